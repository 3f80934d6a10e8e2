"""Every benchmark, one after another: `python -m tests.benchmarks`."""

import subprocess
import sys

for name in ("engine", "pictures", "computers", "growth", "load"):
    print(f"\n== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
