"""Compiles a Python solution once, without running any of it.

Usage: prepare.py NAME, where NAME is the original file. The copy that is read, and the two files
that are written, lie beside this one.
"""

import ast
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
        sys.exit(
            f"{name} has no `def play():` for the judge to call.\n"
            "If it speaks the line protocol, run it with `memo judge -- python3 FILE`."
        )
    (here / "solution.code").write_bytes(marshal.dumps((sys.path, code)))
    (here / "interpreter").write_bytes(os.fsencode(sys.executable))


main(sys.argv[1])
