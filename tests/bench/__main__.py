"""Run the named benchmarks, or all of them: ``python -m tests.bench [NAME ...]``."""

import subprocess
import sys
from pathlib import Path

NAMES = sorted(
    path.stem
    for path in Path(__file__).parent.glob("[a-z]*.py")
    if "def main(" in path.read_text(encoding="utf-8")
)

for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"There is no benchmark called {name}. Choose from: {', '.join(NAMES)}")
    print(f"\n== {name}", flush=True)
    # A process each, so that one benchmark's caches and memory can't flatter the next.
    program = f"from tests.bench.{name} import main; main()"
    subprocess.run([sys.executable, "-c", program], check=True)
