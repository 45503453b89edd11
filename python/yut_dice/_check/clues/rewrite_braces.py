"""Makes C, C++ and Java log their additions, by way of tree-sitter. No line moves."""

from tree_sitter import Node

from ..._run.source import Source, nodes, parse, text_of
from .sites import ENTER, LEAVE, LOOP, Site

_FUNCTIONS = "function_definition", "method_declaration", "lambda_expression"
_BODIES = "compound_statement", "block", "constructor_body"
_LOOPS = (
    *("for_statement", "while_statement", "do_statement"),
    *("for_range_loop", "enhanced_for_statement"),
)
# These need constants.
_LEFT_ALONE = "array_declarator", "template_argument_list", "enumerator_list", "switch_label"


class Rewriter:
    """`text` is the rewritten source."""

    def __init__(self, source: Source, grammar: str) -> None:
        self._lines, self._bytes = source.text.split("\n"), source.text.encode()
        self._is_java = grammar == "java"
        self._probe = "YutProbe." if self._is_java else "yut_"
        self.sites: list[Site] = []
        self.tree = parse(source.text, grammar)
        before, after = self._bytes[: self.tree.start_byte], self._bytes[self.tree.end_byte :]
        self.text = before.decode() + self._render(self.tree, False) + after.decode()

    def _render(self, node: Node, is_in_body: bool) -> str:
        if not node.child_count or _needs_constants(node):
            return text_of(node)
        before, operator, opening, closing = len(self.sites), "", "", ""
        if is_in_body and _is_watched(node):
            site, left = self._site(node), node.child_by_field_name("left")
            if node.type == "binary_expression":
                opening, operator = f"{self._probe}add({site}, (", "), ("
            else:
                operator = f"+= {self._probe}gain({site}, ({text_of(left)}), ("
            closing = "))"
        parts, end = [opening], node.start_byte
        for child in node.children:
            parts.append(self._bytes[end : child.start_byte].decode())
            is_replaced = operator and child.type in ("+", "+=")
            is_body = is_in_body or child.type in _BODIES
            parts.append(operator if is_replaced else self._render(child, is_body))
            end = child.end_byte
        text = "".join([*parts, self._bytes[end : node.end_byte].decode(), closing])

        if node.type in _BODIES and _calls_itself(node):
            enter, leave = (f"{self._probe}note({kind}, 0, 0);" for kind in (ENTER, LEAVE))
            if self._is_java:
                return f"{{ {enter} try {text} finally {{ {leave} }} }}"
            return f"{{ {enter} char yut_frame __attribute__((cleanup(yut_leave))); {text} }}"
        if len(self.sites) > before and _is_whole_loop(node):
            return f"{{ {self._probe}note({LOOP}, {before}, 0); {text} }}"
        return text

    def _site(self, node: Node) -> int:
        line, left = node.start_point.row + 1, node.child_by_field_name("left")
        a, b = (" ".join(text_of(node, side).split()) for side in ("left", "right"))
        self.sites.append(Site(line, self._lines[line - 1].strip(), a, b, _is_watched(left)))
        return len(self.sites) - 1


def _needs_constants(node: Node) -> bool:
    words = {text_of(child) for child in node.children if child.child_count == 1}
    is_static = node.type == "declaration" and "static" in words
    return node.type in _LEFT_ALONE or is_static or "constexpr" in words


def _is_watched(node: Node | None) -> bool:
    if node is None or text_of(node, "operator") not in ("+", "+="):
        return False
    left, right = node.child_by_field_name("left"), node.child_by_field_name("right")
    if not left or not right or (node.parent and node.parent.type == "case_statement"):
        return False
    # The target of += is written twice.
    is_unsafe = "\n" in text_of(left) or any(nodes(left, "update_expression"))
    if node.type != "binary_expression" and (is_unsafe or right.type == "initializer_list"):
        return False
    literals = [text_of(each) for each in (left, right) if each.type.endswith("literal")]
    return len(literals) < 2 and all(
        n.isdigit() and (n != "1" or _is_watched(left)) for n in literals
    )


def _calls_itself(body: Node) -> bool:
    function = body.parent
    if function is None or function.type not in _FUNCTIONS:
        return False
    # A lambda goes by the name of the variable that holds it, or of its first parameter.
    holder = (
        function.parent if function.type == "lambda_expression" and function.parent else function
    )
    head = (
        n for n in nodes(holder, "identifier", "field_identifier") if n.end_byte <= body.start_byte
    )
    names = {text_of(name) for name in head}
    calls = nodes(body, "call_expression", "method_invocation")
    return any((text_of(call, "function") or text_of(call, "name")) in names for call in calls)


def _is_whole_loop(node: Node) -> bool:
    """A label must stay on its loop."""
    if node.type == "labeled_statement":
        return node.children[-1].type in _LOOPS
    return node.type in _LOOPS and not (node.parent and node.parent.type == "labeled_statement")
