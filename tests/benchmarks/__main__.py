"""Every benchmark, one after another: `python -m tests.benchmarks`."""

import subprocess
import sys

for command in (
    "tests.benchmarks.engine",
    "tests.benchmarks.pictures",
    "tests.benchmarks.replays",
    "tests.benchmarks.growth",
    "tests.benchmarks.results",
    "tests.benchmarks.forgetting",
    "tests.benchmarks.backups",
    "tests.wire.run load --tables 1000 --seconds 60",
    "tests.benchmarks.computers",
    "tests.benchmarks.best_response",
    "tests.benchmarks.push_or_fold",
    "tests.benchmarks.lines",
    "tests.benchmarks.hints",
    "tests.benchmarks.nights",
):
    print(f"\n== {command}", flush=True)
    subprocess.run([sys.executable, "-m", *command.split()], check=True)
