"""What each picture costs: `python -m tests.benchmarks.pictures`."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from random import Random
from string import ascii_lowercase
from time import process_time

from PIL import Image

from bot.pictures.avatar import read_avatar
from bot.pictures.bankroll import bankroll_picture
from bot.pictures.cards import hole_picture
from bot.pictures.panel import panel_picture
from bot.pictures.picture import Picture
from bot.pictures.rankings import rankings_picture
from bot.pictures.recap import recap_picture
from bot.pictures.table import table_picture
from bot.words.language import ENGLISH
from engine.cards.card import DECK
from tests.pictures.scenes import crammed, finished, mid_hand, photographs, png_of, showdown


def measure(title: str, draw: Callable[..., Picture], views: Sequence, warm_up: int = 0) -> None:
    for view in views[:warm_up]:
        draw(ENGLISH, view)
    started = process_time()
    sizes = [len(draw(ENGLISH, view).png) for view in views[warm_up:]]
    ms = (process_time() - started) * 1000 / len(sizes)
    print(f"{title:<38}{ms:8.2f} ms{sum(sizes) / len(sizes) / 1024:8.1f} KiB")


def first_seats_panel(lang, felt, **rest) -> Picture:
    return panel_picture(lang, felt, felt.seats[0].player, **rest)


def main() -> None:
    rng = Random(1)
    names = ["".join(rng.choices(ascii_lowercase, k=rng.randint(3, 16))) for _ in range(3000)]
    measure("first table, cold caches", table_picture, [mid_hand(rng, names[:6])])
    for seats in (2, 6, 10):
        felts = [mid_hand(rng, rng.sample(names, seats)) for _ in range(1500)]
        measure(f"table, {seats} seats, 3,000 names", table_picture, felts, 500)
        with_avatars = partial(table_picture, avatars=photographs(rng, seats))
        measure(f"table, {seats} seats, with avatars", with_avatars, felts, 500)
    measure("showdown, 4 seats", table_picture, [showdown()] * 101, 1)
    measure("table, 10 all-ins and 9 pots", table_picture, [crammed(10)] * 101, 1)
    holes = [tuple(rng.sample(DECK, 2)) for _ in range(600)]
    measure("hole cards, not cached", hole_picture.__wrapped__, holes, 200)
    for seats in (2, 6, 10):
        felts = [mid_hand(rng, rng.sample(names, seats)) for _ in range(1000)]
        own = partial(first_seats_panel, hole=holes[0], avatars=photographs(rng, seats))
        measure(f"panel, {seats} seats, with avatars", own, felts, 300)
    file, started = (
        png_of(Image.frombytes("RGB", (64, 64), rng.randbytes(3 * 64**2))),
        process_time(),
    )
    for _ in range(50):
        read_avatar(file)
    print(
        f"{'reading an avatar, once a person':<38}{(process_time() - started) * 1000 / 50:8.2f} ms"
    )
    measure(
        "rankings, drawn once",
        lambda lang, _: rankings_picture(lang),
        [None],
    )
    measure("recap, 10 players", recap_picture, [finished(rng, 10, 300) for _ in range(25)], 5)
    walks = [
        list(accumulate((rng.randint(-200, 200) for _ in range(999)), initial=20_000))
        for _ in range(25)
    ]
    measure(
        "bankroll, 1,000 points",
        bankroll_picture,
        walks,
        5,
    )


if __name__ == "__main__":
    main()
