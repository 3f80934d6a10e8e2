"""Tables and finished games to draw."""

from io import BytesIO
from random import Random

from PIL import Image

from bot.pictures.avatar import Avatar, read_avatar
from engine.cards.card import DECK, parse_cards
from engine.cards.ranking import strength
from engine.hand.betting import Stakes
from engine.hand.moves import Action, Street, Verb
from engine.rules.house import Difficulty
from engine.views.felt import Felt, PublicSeat, SeatState
from engine.views.recap import Highlight, Recap, Standing

NAMES = ("Ana", "Ben", "Chloé", "Дмитрий", "Eve", "Farid", "Grace Hopper", "Hugo", "Iris", "Jo")
STAKES = Stakes.of(10, 20)


def player(seat: int, name: str | None = None, **facts) -> PublicSeat:
    name = NAMES[seat] if name is None else name
    plain = PublicSeat(seat, name, f"user{seat}", None, 2000, SeatState.PLAYING, player=100 + seat)
    return plain._replace(**facts)


def png_of(image: Image.Image, **options) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", **options)
    return file.getvalue()


def photographs(rng: Random, seats: int) -> dict[int, Avatar]:
    """Patches of colour under grain, which compress about as badly as photographs do."""

    def noise(side: int) -> Image.Image:
        image = Image.frombytes("RGB", (side, side), rng.randbytes(3 * side**2))
        return image.resize((64, 64), Image.Resampling.BICUBIC)

    pictures = (Image.blend(noise(9), noise(64), 0.25) for _ in range(seats))
    return {100 + at: read_avatar(png_of(picture)) for at, picture in enumerate(pictures)}


def mid_hand(rng: Random, names: list[str]) -> Felt:
    """A likely moment, with a new stack and bet for everyone."""
    street = rng.choice([Street.PREFLOP, *Street])
    button, turn = rng.randrange(len(names)), rng.randrange(len(names))
    seats = []
    for at, name in enumerate(names):
        seat = player(at, name, stack=rng.randrange(1, 12_000), is_button=at == button)
        verb = rng.choice([None, Verb.FOLD, Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.RAISE])
        if at == turn:
            seat = seat._replace(to_act=True)
        elif verb is Verb.FOLD:
            seat = seat._replace(state=SeatState.FOLDED)
        elif verb:
            bet = 0 if verb is Verb.CHECK else rng.randrange(20, 1200)
            seat = seat._replace(bet=bet, last_action=Action(street, at, verb, bet, False))
        seats.append(seat)
    board = tuple(rng.sample(DECK, street.board_size))
    pots = (rng.randrange(40, 5000),) if board else ()
    return Felt(rng.randrange(1, 500), STAKES, tuple(seats), board, pots)


def showdown() -> Felt:
    seats = (
        player(0, stack=1510, shown=parse_cards("Ah Kh")),
        player(1, state=SeatState.FOLDED, is_button=True),
        player(2, stack=1990, state=SeatState.FOLDED, difficulty=Difficulty.HARD),
        player(3, stack=2500, shown=parse_cards("4d Tc"), won=990),
    )
    board, five = parse_cards("Th Kc 4h 4s 2h"), parse_cards("4d 4h 4s Tc Th")
    return Felt(12, STAKES, seats, board, (990,), True, five, strength(five))


def crammed(seats: int, chips: int = 10_000_000, pots: int = 9, **facts) -> Felt:
    """Everything at once, for every seat."""
    deck = Random(seats).sample(DECK, 25)
    everyone = tuple(
        player(at, "W" * 32 if at % 2 else "Bartholomew the Magnificent")._replace(
            difficulty=Difficulty.NORMAL if at % 3 == 0 else None,
            stack=chips,
            bet=chips,
            is_button=at == 1,
            shown=tuple(deck[2 * at : 2 * at + 2]),
            chance=(at + 1) / 55,
        )
        for at in range(seats)
    )
    everyone = tuple(seat._replace(**facts) for seat in everyone)
    stakes = Stakes.of(chips // 20, chips // 10, chips // 100)
    return Felt(9999, stakes, everyone, tuple(deck[20:]), (chips,) * pots)


def finished(rng: Random, players: int, hands: int, chips: int = 2000) -> Recap:
    marks = tuple(sorted({hands * step // 50 for step in range(51)}))
    rows = [[chips] * players]
    for _ in marks[1:]:
        stacks = list(rows[-1])
        for _ in range(3):
            winner, loser = rng.sample(range(players), 2)
            pot = min(stacks[winner], stacks[loser], rng.randrange(chips // 3))
            stacks[winner] += pot
            stacks[loser] -= pot
        rows.append(stacks)
    order = sorted(range(players), key=lambda at: -rows[-1][at])
    standings = tuple(
        Standing(
            place,
            at % 10,
            NAMES[at % 10],
            f"user{at}",
            Difficulty.NORMAL if at == 1 else None,
            rows[-1][at],
            rows[-1][at] - chips,
            tuple(row[at] for row in rows),
        )
        for place, at in enumerate(order, 1)
    )
    pot = Highlight(standings[0], hands, chips, parse_cards("Ah Kh Th 4h 2h"))
    best = Highlight(standings[1], 1, chips, parse_cards("Qd Qh Qs 7c 7h"))
    return Recap(hands, players > 10, standings, marks, pot, best)


def afresh(canvas, box, draw, *facts):
    """In place of `Canvas.kept`, for a test that watches the drawing."""
    draw(canvas, box, *facts)
