"""Every benchmark, one after another: `python -m tests.benchmarks`."""

import subprocess
import sys

for name in ("engine", "pictures", "growth", "load", "computers"):
    print(f"\n== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
