"""Compiles a Python solution once, without running any of it.

Usage: prepare.py NAME, where NAME is the original file. The copy that is read, and the two files
that are written, lie beside this one.
"""

import ast
import importlib.util
import marshal
import os
import sys
import traceback
from pathlib import Path


def calls_play(statement: ast.stmt) -> bool:
    return (
        isinstance(statement, ast.Expr)
        and isinstance(statement.value, ast.Call)
        and isinstance(statement.value.func, ast.Name)
        and statement.value.func.id == "play"
    )


def imports_everything(statement: ast.stmt) -> bool:
    """Whether it may bring in a play() that the file never names."""
    return (
        isinstance(statement, ast.ImportFrom)
        and statement.names[0].name == "*"
        and statement.module != "grader"
    )


def search_path(name: str) -> "list[str]":
    """Where the solution's modules are looked for. Its own folder comes first, unless a solution
    there, such as random.py, would then stand in for the library's module of that name."""
    folder = Path(os.path.abspath(name)).parent
    if any(hides_a_module(file, Path(name)) for file in folder.glob("*.py")):
        return [*sys.path, str(folder)]
    return [str(folder), *sys.path]


def hides_a_module(file: Path, solution: Path) -> bool:
    try:
        if not file.stem.isidentifier() or file.stem == "grader":
            return False
        return importlib.util.find_spec(file.stem) is not None and (
            file.name == solution.name or (file.is_file() and b"def play" in file.read_bytes())
        )
    except (OSError, ValueError):
        return False


def main(name: str) -> None:
    here = Path(__file__).parent
    try:
        tree = ast.parse((here / "solution.source").read_bytes(), name)
        # The judge calls play(), so a call of the file's own would play the board twice.
        tree.body = [statement for statement in tree.body if not calls_play(statement)]
        code = compile(tree, os.path.abspath(name), "exec")
    except (SyntaxError, ValueError, RecursionError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    if "play" not in code.co_names and not any(map(imports_everything, tree.body)):
        sys.exit(f"{name} has no `def play():` for the judge to call.")
    (here / "solution.code").write_bytes(marshal.dumps((search_path(name), code)))
    (here / "interpreter").write_bytes(os.fsencode(sys.executable))


main(sys.argv[1])
