"""Gives a Python solution its faceup(), and calls its play().

Usage: grader.py SECONDS MEGABYTES CALLS, which are the judge's limits. It starts once a board,
so it imports little, and runs under -S: site, which can be slower than a game, ran in prepare.py.
"""

import _signal  # type: ignore[import-not-found]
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

# The judge stops a solution at a limit, and cannot say where it was. So just short of each, a
# solution that is deeper than Python usually allows is taken to be in endless recursion.
_SECONDS, _MEGABYTES, _CALLS = (0.9 * float(limit) for limit in sys.argv[1:])
_USUAL_DEPTH = 1000
_calls_made = 0
del sys.argv[1:]


def _end_if_deep(limit: str) -> None:
    try:
        sys._getframe(_USUAL_DEPTH)
    except ValueError:
        return
    lines = ["Traceback (most recent call last):", "  ..."]
    for frame in map(sys._getframe, range(6, 0, -1)):
        code = frame.f_code
        if code.co_filename != __file__:
            lines.append(f'  File "{code.co_filename}", line {frame.f_lineno}, in {code.co_name}')
    lines.append(f"RecursionError: over {_USUAL_DEPTH} calls deep, and near the limit on {limit}")
    os.write(2, os.fsencode("\n".join(lines) + "\n"))
    os._exit(1)


def _megabytes_in_use() -> float:
    try:
        with open("/proc/self/statm", "rb") as file:
            return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
    except OSError:
        return 0


def _look_at_limits(*_: object) -> None:
    if sum(os.times()[:2]) > _SECONDS:
        _end_if_deep("time")
    elif _megabytes_in_use() > _MEGABYTES:
        _end_if_deep("memory")


def faceup(card: int) -> str:
    if not hasattr(card, "__index__"):
        raise TypeError(f"faceup() takes a whole number, not {card!r}")
    global _calls_made
    _calls_made += 1
    if _calls_made > _CALLS:
        _end_if_deep("calls")
    # The report shows what was printed in order with the calls.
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
    # More frames than the memory holds, since Python takes seconds to unwind so many.
    sys.setrecursionlimit(min(int(20_000 * _MEGABYTES), 2**31 - 1))
    with open("solution.code", "rb") as file:
        path, code = marshal.load(file)
    sys.path[:] = path
    solution = _load("memory")
    solution["__file__"] = code.co_filename
    _signal.signal(_signal.SIGPROF, _look_at_limits)
    _signal.setitimer(_signal.ITIMER_PROF, 0.005, 0.005)
    try:
        exec(code, solution)  # noqa: S102
        # Unlike a look-up, this explains itself if play is not there.
        eval("play", solution)()
    except Exception as error:  # noqa: BLE001
        # The traceback starts in the solution, not here.
        start = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(start), start)
        sys.exit(1)
    finally:
        # As Python shuts down it drops the handler, and the signal would then kill it.
        _signal.setitimer(_signal.ITIMER_PROF, 0)


_main()
