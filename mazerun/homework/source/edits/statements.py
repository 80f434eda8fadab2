"""Rules that change when a line runs, or what becomes of its result."""

import ast

from mazerun.homework.source.edits.code import Change, Changes, Code
from mazerun.homework.source.files import called, own_nodes


def own_if(node: ast.AST, code: Code) -> Changes:
    """`if` for `elif`, in one branch. The others may be on other lines."""
    match node:
        case ast.If(_, _, [ast.If() as branch]) if code.of(branch).text.startswith("elif"):
            yield {code.first_word_of(branch): "if"}


def other_indent(node: ast.AST, code: Code) -> Changes:
    """The last line of a block moves out of it, or the line after the block moves in."""
    if not isinstance(node, ast.For | ast.While | ast.If) or node.orelse:
        return
    if len(node.body) > 1:
        yield indented_like(node, node.body[-1], code)
    statements: list[ast.stmt] = getattr(code.parent[node], "body", [])
    if node in statements[:-1]:
        yield indented_like(node.body[0], statements[statements.index(node) + 1], code)


def indented_like(model: ast.stmt, statement: ast.stmt, code: Code) -> Change:
    indent = code.lines[model.lineno - 1][: model.col_offset]
    whole_line = code.part(code.line_starts[statement.lineno - 1], code.of(statement).end)
    return {whole_line: indent + code.of(statement).text}


def used_result(node: ast.AST, code: Code) -> Changes:
    match node:
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            yield {code.between(left, right): "="}
        case ast.Expr(ast.Call(ast.Name("sorted"), [items, *_])):
            yield {code.of(node): f"{code.of(items).text} = {code.of(node).text}"}
        case ast.Expr(ast.YieldFrom(call) | call) if called(call) in code.functions:
            part = code.of(node)
            value = part.text if call is node.value else f"({part.text})"
            yield {part: f"return {value}"}
            yield {part: f"if found := {value}: return found"}


def call_it(node: ast.AST, code: Code) -> Changes:
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Attribute):
        yield {code.of(node): f"{code.of(node).text}()"}


def later_return(node: ast.AST, code: Code) -> Changes:
    """A recursion must try its other neighbors, if this one leads nowhere."""
    match node:
        case ast.Return(ast.YieldFrom(call) | call) if call and called(call) in code.functions:
            value = code.of(node).text.removeprefix("return").lstrip()
            yield {code.of(node): f"if found := {value}: return found"}


def yield_from(node: ast.AST, code: Code) -> Changes:
    """A call of a generator does nothing until something takes its steps."""
    function, parent = code.functions.get(called(node)), code.parent[node]
    if not (function and isinstance(node, ast.Call)) or isinstance(parent, ast.YieldFrom):
        return
    if any(isinstance(each, ast.Yield | ast.YieldFrom) for each in own_nodes(function)):
        taken = f"yield from {code.of(node).text}"
        needs_brackets = not isinstance(parent, ast.Expr | ast.Assign)
        yield {code.of(node): f"({taken})" if needs_brackets else taken}
