"""Calls a file's `solution` as Programmers does, which looks only at what it returns."""

import contextlib
import json
import runpy
import sys

n = int(input())
with contextlib.redirect_stdout(sys.stderr):
    moves = runpy.run_path(sys.argv[1])["solution"](n)
print(json.dumps(moves, default=repr))
