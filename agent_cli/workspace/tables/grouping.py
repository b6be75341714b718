"""Gives a meaning to columns beside an aggregate, and keeps currencies and units apart."""

from sqlglot import exp

from agent_cli.workspace.tables.binding import Bound, identifier


def regroup(bound: Bound) -> None:
    for select in list(bound.tree.find_all(exp.Select)):
        _split_units(select, bound)
        _place_bare_columns(select)
    _name_groups(bound.tree)


def _name_groups(select: exp.Query) -> None:
    """A figure for each group says nothing without the group."""
    group = select.args.get("group")
    if not (isinstance(select, exp.Select) and group and not select.args.get("distinct")):
        return
    positions = select.find(exp.Ordered) and any(o.this.is_number for o in select.find_all(exp.Ordered))
    if all(_aggregates(item, select) for item in select.expressions) and not positions:
        keys = [key.copy() for key in group.expressions if key.find(exp.Column)]
        select.set("expressions", [*keys, *select.expressions])


def _aggregates(node: exp.Expr, select: exp.Select) -> list[exp.AggFunc]:
    found = node.find_all(exp.AggFunc)
    return [f for f in found if f.parent_select is select and not isinstance(f.parent, exp.Window)]


def _split_units(select: exp.Select, bound: Bound) -> None:
    """One sum for each currency, unless the query deals with the currency itself."""
    if select is not bound.tree:
        return
    summed = [
        node
        for aggregate in _aggregates(select, select)
        if not isinstance(aggregate, exp.Count)
        for node in aggregate.find_all(exp.Column)
    ]
    for node in summed:
        column = bound.column(node)
        if not column or not column.units_in:
            continue
        mentions = [other for other in select.find_all(exp.Identifier) if other.name == column.units_in]
        group = select.args.get("group")
        filters = [m.find_ancestor(exp.Predicate) for m in mentions if m.find_ancestor(exp.Where)]
        if len(filters) < len(mentions) or any(
            isinstance(f, exp.EQ) and not f.find_ancestor(exp.Or, exp.Not) for f in filters
        ):
            continue
        unit = node.copy()
        unit.set("this", identifier(column.units_in))
        select.select(unit, copy=False)
        if not (group and group.args.get("all")):
            select.group_by(unit.copy(), copy=False)


def _place_bare_columns(select: exp.Select) -> None:
    group = select.args.get("group")
    aggregates = [found for item in select.expressions for found in _aggregates(item, select)]
    if (group and group.args.get("all")) or not (group or aggregates):
        return
    keys = list(group.expressions) if group else []
    if any(
        isinstance(key, exp.Rollup | exp.Cube | exp.GroupingSets)
        for key in (group.iter_expressions() if group else ())
    ):
        return
    names = {key.name.lower() for key in keys if isinstance(key, exp.Column | exp.Literal)}
    aliases = {item.alias.lower() for item in select.expressions if _aggregates(item, select)}
    bare = [
        item
        for place, item in enumerate(select.expressions, 1)
        if not item.find(
            exp.AggFunc, exp.Window, exp.Select, exp.Anonymous if _is_macro(item) else exp.Window
        )
        and item.find(exp.Column, exp.Star)
        and item.unalias() not in keys
        and not {str(place), item.alias_or_name.lower()} & names
        and (item.is_star or not {c.name.lower() for c in item.find_all(exp.Column)} <= names | aliases)
    ]
    if not bare:
        return
    extreme = aggregates[0] if len(aggregates) == 1 and isinstance(aggregates[0], exp.Max | exp.Min) else None
    if extreme and not select.args.get("having") and not any(isinstance(k, exp.Literal) for k in keys):
        # The rows that hold the extreme, and all of them if there is a tie.
        window = exp.Window(this=extreme.copy(), partition_by=[key.copy() for key in keys])
        select.set("qualify", exp.Qualify(this=exp.EQ(this=extreme.this.copy(), expression=window)))
        select.set("group", None)
        for same in [found for found in _aggregates(select, select) if found == extreme]:
            same.replace(same.this.copy())
        select.set("distinct", exp.Distinct())
    elif not keys:
        select.set("group", exp.Group(all=True))
    else:
        for item in bare:
            if not item.is_star:
                value = exp.Anonymous(this="if_same", expressions=[item.unalias().copy()])
                item.replace(exp.alias_(value, item.alias_or_name) if item.alias_or_name else value)


def _is_macro(item: exp.Expr) -> bool:
    return any(call.name.lower() == "total" for call in item.find_all(exp.Anonymous))
