"""Makes Python log its additions, by way of its own syntax tree."""

import ast
from collections.abc import Sequence
from copy import deepcopy

from .sites import ENTER, LEAVE, LOOP, Site

_NEVER_NUMBERS = ast.List, ast.Tuple, ast.ListComp, ast.JoinedStr


class Rewriter(ast.NodeTransformer):
    """Appends to `sites`. Every node keeps its line, which is an index into `lines` from 1."""

    def __init__(self, lines: Sequence[str], sites: list[Site]) -> None:
        self._lines, self._sites = lines, sites

    def rewrite(self, tree: ast.Module) -> ast.Module:
        """The tree, ready to compile."""
        self.visit(tree)
        return ast.fix_missing_locations(tree)

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        """`a + b` becomes `_yut_add(site, a, b)`."""
        site = self._site(node, node.left, node.right)
        self.generic_visit(node)
        if site is None:
            return node
        return ast.copy_location(_call("_yut_add", site, node.left, node.right), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        """`x += e` becomes `x += _yut_gain(site, x, e)`, which still adds in place."""
        site, target = self._site(node, node.target, node.value), deepcopy(node.target)
        self.generic_visit(node)
        if site is not None:
            target.ctx = ast.Load()
            node.value = _call("_yut_gain", site, target, node.value)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        """A function that calls itself marks its beginning and its end."""
        inside = list(ast.walk(node))
        called = (each.func for each in inside if isinstance(each, ast.Call))
        calls_itself = any(
            node.name in (getattr(f, "id", 0), getattr(f, "attr", 0)) for f in called
        )
        self.generic_visit(node)
        if calls_itself and not any(isinstance(each, ast.Yield | ast.YieldFrom) for each in inside):
            node.body = [_mark(ENTER), ast.Try(node.body, [], [], [_mark(LEAVE)])]
        return node

    def visit_For(self, node: ast.For | ast.While) -> list[ast.stmt]:
        """A loop that holds an addition marks its beginning."""
        before = len(self._sites)
        self.generic_visit(node)
        return [_mark(LOOP, node.lineno % 2**15), node] if len(self._sites) > before else [node]

    visit_While = visit_For

    def _site(self, node: ast.BinOp | ast.AugAssign, left: ast.expr, right: ast.expr) -> int | None:
        if not _is_watched(node):
            return None
        code = self._lines[node.lineno - 1].strip()
        texts = ast.unparse(left), ast.unparse(right)
        self._sites.append(Site(node.lineno, code, *texts, _is_watched(left)))
        return len(self._sites) - 1


def _is_watched(node: ast.AST) -> bool:
    if not isinstance(node, ast.BinOp | ast.AugAssign) or not isinstance(node.op, ast.Add):
        return False
    operands = (node.left, node.right) if isinstance(node, ast.BinOp) else (node.target, node.value)
    constants = [each.value for each in operands if isinstance(each, ast.Constant)]
    if any(isinstance(each, _NEVER_NUMBERS) for each in operands) or len(constants) == 2:
        return False
    return all(type(n) is int and (n != 1 or _is_watched(operands[0])) for n in constants)


def _call(name: str, number: int, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(number), *arguments], [])


def _mark(kind: int, number: int = 0) -> ast.stmt:
    return ast.Expr(_call("_yut_gain", kind, ast.Constant(number), ast.Constant(0)))
