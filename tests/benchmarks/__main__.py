"""Every benchmark, one after another: `python -m tests.benchmarks`."""

import subprocess
import sys

for command in (
    "tests.benchmarks.engine",
    "tests.benchmarks.pictures",
    "tests.benchmarks.growth",
    "tests.benchmarks.forgetting",
    "tests.wire.run load --tables 500 --seconds 120",
    "tests.benchmarks.computers",
    "tests.benchmarks.nights",
):
    print(f"\n== {command}", flush=True)
    subprocess.run([sys.executable, "-m", *command.split()], check=True)
