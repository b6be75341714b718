"""Versions of Python code that differ by one slip of the pen, the commonest slips first."""

import ast
import re
from collections.abc import Iterator
from itertools import accumulate, combinations, pairwise

Edit = tuple[int, int, int, str]
"""How rare the slip is, the bytes that it replaces, and their replacement."""
_ALIKE = ["< <= > >= == !=", "+ - * /", "/ // %", "& | ^", "<< >>", "and or", "= += -=", "&= |= ^="]
_OPPOSITES = {"min": "max", "any": "all", "True": "False", "in": "not in", "is": "is not"}
_OPPOSITES |= {"floor": "ceil", "upper": "lower", "startswith": "endswith", "lstrip": "rstrip"}
_OPPOSITES |= {b: a for a, b in _OPPOSITES.items()}
_OPERATOR = re.compile(rb"not in|is not|[^\s()\\]+")


def mutations(text: str, first: int, last: int) -> list[Edit]:
    """Within those lines. Layout and comments stay."""
    source = _Source(text)
    nodes = [node for node in ast.walk(source.tree) if first <= getattr(node, "lineno", 0) <= last]
    stored = [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    names = sorted({*stored, *(node.arg for node in nodes if isinstance(node, ast.arg))} - {"self", "cls"})
    kinds = (source.operators, source.values, source.orders, source.offsets)
    edits = {edit for node in nodes for kind in kinds for edit in kind(node)}
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in names:
            edits |= {(5, *source.span(node), name) for name in names if name != node.id}
    return sorted(edits)


def applied(text: str, edit: Edit) -> str:
    data, (_, start, stop, new) = text.encode(), edit
    return (data[:start] + new.encode() + data[stop:]).decode()


class _Source:
    def __init__(self, text: str) -> None:
        self.tree, self.data = ast.parse(text), text.encode()
        self._starts = [0, *accumulate(map(len, self.data.splitlines(keepends=True)))]

    def span(self, node: ast.expr) -> tuple[int, int]:
        end = self._starts[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0)
        return self._starts[node.lineno - 1] + node.col_offset, end

    def text(self, node: ast.expr) -> str:
        return self.data[slice(*self.span(node))].decode()

    def operators(self, node: ast.AST) -> Iterator[Edit]:
        for left, right in pairwise(_operands(node)):
            if found := _OPERATOR.search(self.data, self.span(left)[1], self.span(right)[0]):
                old = found[0].decode(errors="replace")
                others = {new for group in map(str.split, _ALIKE) if old in group for new in group}
                for new in (others | {_OPPOSITES.get(old, old)}) - {old}:
                    yield 1 if old[0] == new[0] or old.isalpha() else 3, *found.span(), new

    def values(self, node: ast.AST) -> Iterator[Edit]:
        """An opposite, a number that is one off, or a term too many."""
        if isinstance(node, ast.Name | ast.Constant) and self.text(node) in _OPPOSITES:
            yield 1, *self.span(node), _OPPOSITES[self.text(node)]
        elif isinstance(node, ast.Attribute) and node.attr in _OPPOSITES:
            yield 1, (end := self.span(node)[1]) - len(node.attr), end, _OPPOSITES[node.attr]
        elif isinstance(node, ast.Constant) and type(node.value) is int:
            yield from ((2, *self.span(node), str(node.value + step)) for step in (-1, 1))
        elif isinstance(node, ast.UnaryOp):
            yield 2, *self.span(node), self.text(node.operand)
        elif isinstance(node, ast.BinOp | ast.BoolOp):
            slight = isinstance(_operands(node)[-1], ast.Constant)
            for kept in _operands(node)[: 1 if slight else None]:
                yield 1 if slight else 4, *self.span(node), self.text(kept)
        elif isinstance(node, ast.If | ast.While | ast.IfExp) and not isinstance(node.test, ast.Compare):
            yield 3, *self.span(node.test), f"not {self.text(node.test)}"

    def orders(self, node: ast.AST) -> Iterator[Edit]:
        parts = node.args if isinstance(node, ast.Call) else node.elts if isinstance(node, ast.Tuple) else []
        for one, other in combinations(_operands(node) if isinstance(node, ast.BinOp) else parts[:4], 2):
            (a, b), (c, d) = self.span(one), self.span(other)
            yield 2, a, d, self.text(other) + self.data[b:c].decode() + self.text(one)

    def offsets(self, node: ast.AST) -> Iterator[Edit]:
        """A bound, an index or an argument that lacks its + 1."""
        match node:
            case ast.Call():
                parts: list[ast.expr | None] = [*node.args]
            case ast.Slice():
                parts = [node.lower, node.upper]
            case ast.Subscript():
                parts = [*node.slice.elts] if isinstance(node.slice, ast.Tuple) else [node.slice]
            case ast.Return() | ast.Assign():
                parts = [node.value]
            case _:
                parts = []
        for part in parts:
            if isinstance(part, ast.Name | ast.Call | ast.BinOp | ast.Attribute):
                yield from ((4, *self.span(part), f"{self.text(part)} {sign} 1") for sign in "+-")


def _operands(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.BinOp():
            return [node.left, node.right]
        case ast.BoolOp():
            return node.values
        case ast.Compare():
            return [node.left, *node.comparators]
        case ast.AugAssign():
            return [node.target, node.value]
        case ast.Assign():
            return [node.targets[-1], node.value]
    return []
