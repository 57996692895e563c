"""Gives a Python solution its faceup(), and calls its play().

Usage: grader.py FOLDER, where FOLDER holds the solution's own modules. It starts once a board,
so it imports little, and runs under -S: site, which can be slower than a game, ran in prepare.py.
"""

import builtins
import marshal
import os
import sys

# Moves the judge's pipes out of the solution's way.
_answers = os.fdopen(os.dup(0), "rb")
_calls = os.dup(1)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
sys.stdout = _errors = sys.stderr


def faceup(card: int) -> str:
    if not hasattr(card, "__index__"):
        raise TypeError(f"faceup() takes a whole number, not {card!r}")
    # If this call ends the game, the report should have what was printed before it.
    if not _errors.closed:
        _errors.flush()
    os.write(_calls, b"%d\n" % card.__index__())
    answer = _answers.readline()
    if not answer:
        os._exit(1)
    return chr(answer[0])


def _load(name: str) -> "dict[str, object]":
    module = sys.modules[name] = type(sys)(name)
    return vars(module)


def _main() -> None:
    vars(builtins)["faceup"] = _load("grader")["faceup"] = faceup
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    sys.setrecursionlimit(1_000_000)
    with open("solution.code", "rb") as file:
        path, code = marshal.load(file)
    sys.path[:] = [sys.argv.pop(), *path]
    solution = _load("memory")
    solution["__file__"] = code.co_filename
    try:
        exec(code, solution)  # noqa: S102
        # Unlike a look-up, this explains itself if play is not there.
        eval("play", solution)()
    except Exception as error:  # noqa: BLE001
        # The traceback starts in the solution, not here.
        start = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(start), start)
        sys.exit(1)


_main()
