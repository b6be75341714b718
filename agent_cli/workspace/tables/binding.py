"""Ties the table and column names in a query to real ones."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlglot import exp

from agent_cli.core.errors import ToolError
from agent_cli.core.text import some
from agent_cli.workspace.tables.catalog import Catalog
from agent_cli.workspace.tables.table import Column, Table

_GENERATORS = ("range", "generate_series", "unnest", "json_each")


@dataclass
class Bound:
    tree: exp.Query
    tables: dict[str, Table] = field(default_factory=dict)
    """By the name that each now has in the tree."""
    notes: list[str] = field(default_factory=list)

    def source(self, node: exp.Expr | None) -> tuple[Table, Column] | None:
        """The stored column that this node is, if it is one."""
        if not isinstance(node, exp.Column):
            return None
        for table in self.visible(node):
            for column in table.columns:
                if column.name == node.name:
                    return table, column
        return None

    def column(self, node: exp.Expr | None) -> Column | None:
        found = self.source(node)
        return found[1] if found else None

    def visible(self, node: exp.Column) -> list[Table]:
        """The stored tables that a column may come from, the nearest first."""
        found, select = [], node.find_ancestor(exp.Select)
        while select:
            found += [
                self.tables[table.name]
                for table in select.find_all(exp.Table)
                if table.name in self.tables
                and table.parent_select is select
                and node.table.lower() in ("", table.alias_or_name.lower())
            ]
            select = select.find_ancestor(exp.Select)
        return found

    def used(self, table: Table) -> list[Column]:
        names = {node.name for node in self.tree.find_all(exp.Column, exp.Identifier)}
        return [column for column in table.columns if column.name in names]

    @property
    def starred(self) -> bool:
        return any(not isinstance(star.parent, exp.Count) for star in self.tree.find_all(exp.Star))

    def runnable(self, tree: exp.Expr | None = None) -> str:
        tree = (tree or self.tree).copy()
        for node in list(tree.find_all(exp.Table)):
            if table := self.tables.get(node.name):
                if not node.alias:
                    node.set("alias", exp.TableAlias(this=node.this.copy()))
                node.set("this", exp.to_identifier(table.stored))
        return tree.sql("duckdb", identify=False)

    def listing(self) -> str:
        return " ".join(
            f"{name} has the columns: {some([column.name for column in table.columns], 40)}."
            for name, table in self.tables.items()
        )


def identifier(name: str) -> exp.Identifier:
    """For the names that tables and columns are given, which need no quotes."""
    return exp.Identifier(this=name, quoted=False)


def bind(tree: exp.Query, catalog: Catalog, among: Sequence[str]) -> Bound:
    bound = Bound(tree)
    own = {cte.alias.lower() for cte in tree.find_all(exp.CTE)}
    aliases = {alias.alias.lower() for alias in tree.find_all(exp.Alias)}
    for select in list(tree.find_all(exp.Select)):
        _complete(select, catalog, among, own | aliases)
    for node in list(tree.find_all(exp.Table)):
        name = _written(node)
        inside = node.find_ancestor(exp.CTE)
        shadowed = (
            inside
            and inside.alias.lower() == name.lower()
            and not (inside.parent and inside.parent.args.get("recursive"))
        )
        if not name or (name.lower() in own and not shadowed):
            continue
        qualifier = node.alias_or_name.lower()
        columns = [
            c for c in (node.parent_select or tree).find_all(exp.Column) if c.table.lower() in ("", qualifier)
        ]
        table = catalog.find(name, among, {c.name for c in columns if c.name.lower() not in aliases})
        short = table.name
        while short in own or bound.tables.get(short, table).stored != table.stored:
            short += "_"
        bound.tables[short] = table
        if not node.alias:
            for column in columns:
                if column.table:
                    column.set("table", identifier(short))
        node.set("this", identifier(short))
        node.set("db", None)
        node.set("catalog", None)
    made = aliases | {c.name.lower() for alias in tree.find_all(exp.TableAlias) for c in alias.columns}
    for column in list(tree.find_all(exp.Column)):
        _respell(column, bound, made)
    return bound


def _complete(select: exp.Select, catalog: Catalog, among: Sequence[str], made: set[str]) -> None:
    """Spells out a folder that is used as a table of files, and a join that was taken for granted."""
    nodes = [node for node in select.find_all(exp.Table) if node.parent_select is select]
    if len(nodes) != 1 or not (name := _written(nodes[0])) or name.lower() in made:
        return
    if "files" in among and (folder := catalog.folder(name)):
        nodes[0].set("this", identifier("files"))
        nodes[0].set("db", None)
        select.where(exp.column("path").like(exp.Literal.string(f"{folder}/%")), copy=False)
    elif len(among) > 1 and "files" not in among:
        used = [c for c in select.find_all(exp.Column) if c.parent_select is select and not c.is_star]
        table = catalog.find(name, among, {column.name for column in used})
        lacking = {c.name for c in used if not table.column(c.name) and c.name.lower() not in made}
        for other in catalog.introduce(among) if lacking else ():
            if (key := catalog.link(table, other)) and all(map(other.column, lacking)):
                select.join(other.name, using=[key], join_type="left", copy=False)
                for column in used:
                    column.set("table", None if column.name in lacking else column.args.get("table"))
                return


def _written(node: exp.Table) -> str:
    """The name of a table, or nothing for a function that only makes rows."""
    if isinstance(node.this, exp.Func):
        function = node.this.sql("duckdb").partition("(")[0].lower()
        if function in _GENERATORS:
            return ""
        path = node.this.find(exp.Literal)
        if not function.startswith("read_") or not path:
            raise ToolError(f"{function}() cannot be used. Name a file: FROM 'data.csv'.")
        return path.name
    return ".".join(part.name for part in node.parts)


def _respell(node: exp.Column, bound: Bound, made: set[str]) -> None:
    if not isinstance(node.this, exp.Identifier):
        return
    tables = bound.visible(node) or list(bound.tables.values())
    real = next((column for table in tables if (column := table.column(node.name))), None)
    compared = isinstance(node.parent, exp.Predicate) and node.arg_key != "this"
    # In status = "Paid", the name of a column `paid` is as good as a coincidence.
    if real and not (
        compared and node.this.quoted and not node.table and node.name not in (real.name, real.heading)
    ):
        if node.name.lower() not in made or node.name.lower() == real.name or node.find_ancestor(exp.AggFunc):
            node.set("this", identifier(real.name))
    elif node.this.quoted and not node.table and node.name.lower() not in made:
        operand = node.arg_key != "this" and isinstance(node.parent, exp.Func | exp.Binary | exp.Predicate)
        if operand or "%" in node.name or node.name == "now":
            node.replace(exp.Literal.string(node.name))
