"""The size of a replay, and the time to draw it. `--readme` redraws the README's."""

import random
import statistics
import sys
import time
from pathlib import Path

from bot.chat.pages.replay import replay_file
from engine.game.events import HandEnded
from tests.engine.game.sitting import Sitting, stacked_deck
from tests.engine.random_hands import random_past_hands


def record_of(table):
    return next(event.record for event in table.events if isinstance(event, HandEnded))


def longest():
    """Ten players, and two hundred raises."""
    table = Sitting(10, chips=1_000_000).start()
    for raises in range(200):
        table.play(f"raise {40 + 20 * raises}")
    return record_of(table.check_down())


def measure(name, records):
    sizes, times = [], []
    for record in records:
        began = time.perf_counter()
        sizes.append(len(replay_file("en", record, 0).data) // 1000)
        times.append(round(1000 * (time.perf_counter() - began)))
    middle = statistics.median_low
    print(f"{name}: {middle(sizes)} KB in {middle(times)} ms; at most {max(sizes)}, {max(times)}")


if __name__ == "__main__":
    if "--readme" in sys.argv:
        deck = stacked_deck("7c2d AhKh 9s4c QsQd", "Qh7h2cJsTh")
        moves = ("fold", "raise 60", "fold", "call", "check", "raise 90", "raise 300")
        table = Sitting(4, deck).start().play(*moves, "raise 1940", "call")
        Path("docs/pictures/replay.gif").write_bytes(replay_file("en", record_of(table), 1).data)
    else:
        measure(
            "100 random hands", [past.record for past in random_past_hands(random.Random(0), 100)]
        )
        measure("Ten players and 200 raises", [longest()])
