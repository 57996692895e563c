#!/usr/bin/env python3
"""The testing script that a contestant would write: one process a board, over pipes.

It is the speed baseline for `memo judge`.  Usage: judge.py GAMES COMMAND...
"""
import random
import subprocess
import sys

board = [chr(ord("A") + i // 2) for i in range(50)]
most = 0
for _ in range(int(sys.argv[1])):
    random.shuffle(board)
    calls = 0
    with subprocess.Popen(
        sys.argv[2:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as solution:
        assert solution.stdout is not None
        while line := solution.stdout.readline():
            calls += 1
            print(board[int(line) - 1], file=solution.stdin, flush=True)
    most = max(most, calls)
print(most)
