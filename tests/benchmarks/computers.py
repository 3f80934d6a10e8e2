"""Measures the computer players: `python -m tests.benchmarks.computers [targets] [sparring]`.

Prints the rows of the tables in docs/computer-players.md, and exits 1 if a target is missed.
"""

import asyncio
import os
import sys

from bot.arena import PLAYERS, Match, run_match
from engine.hand.structure import Structure
from tests.engine.computer.sparring import PARTNERS

SEED = 2026  # tuning uses seed 1
EVERYONE = PLAYERS | PARTNERS
# Who plays whom, for how many hands, at what table, and what the interval's lower end must pass.
TARGETS = [
    ("hard", "normal", 48_000, {}, 10),
    ("hard", "normal", 48_000, {"stack_bb": 10}, 0),
    ("hard", "normal", 12_000, {"seats": 2}, 0),
    ("hard", "normal", 14_400, {"structure": Structure.LIMIT}, 0),
    ("normal", "easy", 4_800, {}, 20),
    *(
        (level, wild, 1_200 if wild == "call" else 2_400, {}, 200)
        for level in ("hard", "normal")
        for wild in ("call", "shove", "random")
    ),
    ("hard", "hard", 2_400, {}, None),
]
SPARRING = [
    ("hard", "maniac", 800, {"seats": 2, "stack_bb": 250}, None),
    ("hard", "maniac", 1_200, {"seats": 3, "structure": Structure.LIMIT}, None),
    ("hard", "station", 1_200, {"seats": 3}, None),
    ("hard", "station", 2_000, {"seats": 10, "stack_bb": 3, "ante_bb": 0.1}, None),
    ("hard", "nit", 4_000, {"seats": 2}, None),
    ("hard", "nit", 3_600, {"seats": 9, "stack_bb": 25, "ante_bb": 0.1}, None),
    ("hard", "min_raiser", 1_600, {"seats": 4, "stack_bb": 40}, None),
    ("hard", "barreller", 3_600, {"seats": 3, "stack_bb": 50}, None),
    ("hard", "three_bettor", 2_400, {}, None),
    ("hard", "over_bettor", 2_400, {}, None),
    ("hard", "trapper", 3_600, {"seats": 3, "stack_bb": 50}, None),
]


def measure(name, opponent, hands, table, target):
    """Print one row, and say whether it meets its target."""
    match = Match(EVERYONE[name], EVERYONE[opponent], hands, seed=SEED, **table)
    score = asyncio.run(run_match(match, os.cpu_count() or 1, lambda hands: None))
    met = target is None or score.low > target
    if name == opponent:
        met = 22 <= score.vpip <= 31 and 14 <= score.pfr <= 22 and score.ms_p99 < 200
    setting = f"{match.stack_bb} bb" + ", limit" * (match.structure is Structure.LIMIT)
    setting += ", antes" * bool(match.ante_bb)
    print(
        f"| {name} | {match.seats - 1} {opponent} | {setting} | {score.hands:,} "
        f"| {score.bb_per_100:+,.1f} | {score.low:+,.1f} to {score.high:+,.1f} "
        f"| {score.vpip:.0f} / {score.pfr:.0f} | {score.ms_p99:.0f} |" + " MISSED" * (not met),
        flush=True,
    )
    return met


if __name__ == "__main__":
    parts = {"targets": TARGETS, "sparring": SPARRING}
    rows = [row for part in sys.argv[1:] or parts for row in parts[part]]
    sys.exit(sum(not measure(*row) for row in rows) > 0)
