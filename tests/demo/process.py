"""The demo as a program of its own, with no terminal and no standard input."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]


@contextmanager
def started(scratch=None, **arguments):
    """`scratch` is where it keeps its temporary files; the rest is passed to `run`."""
    program = f"import bot.demo; raise SystemExit(bot.demo.run(**{arguments!r}))"
    with subprocess.Popen(
        [sys.executable, "-c", program],
        cwd=ROOT,
        env=os.environ | ({"TMPDIR": str(scratch)} if scratch else {}),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def address_of(process):
    found = re.search(r"http://\S+", process.stdout.readline())
    assert found, process.stderr.read()
    return found[0]
