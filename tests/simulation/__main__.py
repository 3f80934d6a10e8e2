"""A long run, as many short ones with consecutive seeds. Exits 1 if any breaks a promise."""

import argparse
import gc
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.simulation.loop import Violation
from tests.simulation.world import FOCUSES, STEPS_PER_SEED, simulate


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000, help="in all")
    parser.add_argument("--seed", type=int, default=0, help="of the first run")
    parser.add_argument("--jobs", type=int, default=1, help="processes to use")
    parser.add_argument("--nights", action="store_true", help="also play for prizes")
    parser.add_argument("--pictures", action="store_true", help="draw them, and read their cards")
    parser.add_argument("--solo", action="store_true", help="also play private games")
    parser.add_argument("--omaha", action="store_true", help="play Omaha and mixed games")
    parser.add_argument("--focus", choices=FOCUSES, help="spend far more steps on this")
    given = parser.parse_args()
    starts = range(0, given.steps, STEPS_PER_SEED)
    began, counts, failures = time.monotonic(), Counter(), 0
    with ProcessPoolExecutor(given.jobs, initializer=gc.set_threshold, initargs=(50_000,)) as pool:
        runs = [
            pool.submit(
                simulate,
                seed,
                min(STEPS_PER_SEED, given.steps - start),
                given.nights,
                given.pictures,
                given.solo,
                given.omaha,
                given.focus,
            )
            for seed, start in enumerate(starts, given.seed)
        ]
        for run in runs:
            try:
                counts += run.result()
            except Violation as violation:
                failures += 1
                print(violation, flush=True)
    for name, count in sorted(counts.items()):
        print(f"{count:>12,}  {name}")
    print(f"{failures} of {len(runs)} seeds failed, in {time.monotonic() - began:.0f} s.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
