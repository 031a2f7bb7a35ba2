"""Write docs/api.md from the docstrings: `python docs/make_api.py`."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from pathlib import Path

from irfuzz import ir

PAGE = Path(__file__).with_name("api.md")
PACKAGE = PAGE.parents[1] / "irfuzz"
FIRST = "types values constants instruction operations memory control calls attributes metadata block module"
INTRODUCTION = """# API reference

The names that passes are written with. [Writing passes](writing-passes.md) shows them in use, and has the patterns and
contracts. `python docs/make_api.py` makes this page from the docstrings.
"""


def page() -> str:
    files = sorted((PACKAGE / "ir").rglob("*.py"))
    constants = listed([name for name in ir.__all__ if name.isupper()])
    lines = [INTRODUCTION, f"## irfuzz.ir\n\nIts constants are {constants}.\n"]
    for path in dict.fromkeys([*(PACKAGE / "ir" / f"{name}.py" for name in FIRST.split()), *files]):
        tree = ast.parse(path.read_text())
        module = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
        exported = [node for node in definitions(tree) if is_exported(node.name, module)]
        lines += section(module.rpartition(".")[2], tree, exported)
    lines.append("## irfuzz.analysis\n")
    for path in sorted((PACKAGE / "analysis").glob("*.py")):
        tree = ast.parse(path.read_text())
        lines += section(f"irfuzz.analysis.{path.stem}", tree, definitions(tree))
    return "\n".join(lines)


def is_exported(name: str, module: str) -> bool:
    return name in ir.__all__ and getattr(ir, name).__module__ == module


def definitions(scope: ast.Module | ast.ClassDef) -> list[ast.FunctionDef | ast.ClassDef]:
    """The public ones, each once: a property's setter repeats its name."""
    found: dict[str, ast.FunctionDef | ast.ClassDef] = {}
    for node in scope.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_"):
            found.setdefault(node.name, node)
    return list(found.values())


def section(title: str, tree: ast.Module, nodes: list[ast.FunctionDef | ast.ClassDef]) -> Iterator[str]:
    if nodes:
        yield f"### {title}\n\n{text(tree)}\n"
        for node in nodes:
            if isinstance(node, ast.ClassDef):
                yield from class_entry(node)
        functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        yield from documented(functions)
        if bare := undocumented(functions):
            yield f"- {listed(bare)}"
        yield ""


def class_entry(node: ast.ClassDef) -> Iterator[str]:
    made_by = next((each for each in node.body if isinstance(each, ast.FunctionDef) and each.name == "__init__"), None)
    bases = "".join(f" extends `{ast.unparse(base)}`" for base in node.bases if ast.unparse(base) in ir.__all__)
    methods = [each for each in definitions(node) if isinstance(each, ast.FunctionDef)]
    bare = listed([*fields(node, made_by), *undocumented(methods)])
    heading = f"- **`{node.name}{parameters(made_by) if made_by else ''}`**{bases}."
    positions = listed(list(vars(getattr(ir, node.name, object)).get("__match_args__", ()))) if bases else ""
    has, matches = bare and f"Has {bare}.", positions and f"A `case` matches {positions}."
    yield " ".join(filter(None, [heading, text(node), has, matches]))
    yield from (f"  {entry}" for entry in documented(methods))


def fields(node: ast.ClassDef, made_by: ast.FunctionDef | None) -> list[str]:
    """What the class body assigns or lists in `__slots__`, and what `__init__` sets."""
    found = []
    for statement in node.body:
        match statement:
            case ast.Assign(targets=[ast.Name("__slots__")]):
                found += ast.literal_eval(statement.value)
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                found += [name.id for name in ast.walk(target) if isinstance(name, ast.Name)]
    for part in ast.walk(made_by) if made_by else ():
        match part:
            case ast.Attribute(value=ast.Name("self"), ctx=ast.Store()):
                found.append(part.attr)
    return [name for name in dict.fromkeys(found) if not name.startswith("_")]


def documented(nodes: list[ast.FunctionDef]) -> list[str]:
    return [f"- `{usage(node)}`: {text(node)}" for node in nodes if text(node)]


def undocumented(nodes: list[ast.FunctionDef]) -> list[str]:
    return [usage(node) for node in nodes if not text(node)]


def listed(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def usage(node: ast.FunctionDef) -> str:
    is_property = any(ast.unparse(each).endswith("property") for each in node.decorator_list)
    return node.name if is_property else node.name + parameters(node)


def parameters(node: ast.FunctionDef) -> str:
    for part in ast.walk(node.args):
        if isinstance(part, ast.arg):
            part.annotation = None
    return f"({ast.unparse(node.args).removeprefix('self').removeprefix(', ').replace(', /', '')})"


def text(node: ast.Module | ast.FunctionDef | ast.ClassDef) -> str:
    return " ".join((ast.get_docstring(node) or "").split())


if __name__ == "__main__":
    PAGE.write_text(page())
