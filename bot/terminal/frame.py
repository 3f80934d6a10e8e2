"""One whole screen, fitted to the terminal's size."""

from collections.abc import Sequence
from math import ceil

from rich.console import Console
from rich.text import Text

from bot.terminal import felt
from bot.terminal.ink import ACCENT, BAD, QUIET
from bot.terminal.player_view import PlayerView
from bot.terminal.requests import amount_question, keys_at, move_offers, other_offers, standstill
from bot.words.language import Language
from bot.words.terminal import screen as words
from engine.views.public import Turn

_FEWEST_NEWS = 2
_PROMPT_ROWS = 4  # kept when fewer are needed, so that the news does not jump about
_CLOCK_CELLS = 20
_HURRY_SECONDS = 10


def table_frame(
    console: Console, seen: PlayerView, news: Sequence[Text], notice: Text, prompt: list[Text]
) -> list[Text]:
    """What does not fit goes in this order: old news, blank rows, large cards, the last seats."""
    width, height = console.size
    rule = Text("─" * width, QUIET)
    bottom = [*_wrapped(console, [notice] if notice else []), rule, *prompt]
    bottom += [Text()] * (_PROMPT_ROWS - len(prompt))
    title, seats = felt.heading(seen, width), felt.seat_rows(seen, width)
    compact = [title, *felt.small_cards(seen), *seats]
    tops = [[*compact, rule], compact]
    if width >= felt.LARGE_CARDS_WIDTH:
        cards = felt.large_cards(seen, has_colour=not console.no_color)
        tops[:0] = [[title, Text(), *cards, Text(), *seats, rule], [title, *cards, *seats, rule]]
    top = next((top for top in tops if len(top) + len(bottom) + _FEWEST_NEWS <= height), tops[-1])
    top = top[: max(0, height - len(bottom))]
    room = max(0, height - len(top) - len(bottom))
    recent = _wrapped(console, [line for line in news if line][-room:])[-room:] if room else []
    return [*top, *recent, *[Text()] * (room - len(recent)), *bottom][-height:]


def page_frame(lang: Language, console: Console, title: str, lines: list[Text]) -> list[Text]:
    heading = Text(f" {lang.say(title)}".ljust(console.width), "bold reverse")
    return [heading, *_wrapped(console, lines)]


def key_list(seen: PlayerView) -> list[Text]:
    lang, keys = seen.lang, keys_at(seen.table.rules)
    return [Text.assemble(_cap(key), " ", lang.say(words.KEY_MEANINGS[key])) for key in keys]


def key_prompt(seen: PlayerView, seconds: float | None, is_asking: bool, width: int) -> list[Text]:
    """Who is to act, and the keys that do something now."""
    lang, turn, others = seen.lang, seen.turn, other_offers(seen)
    if turn and is_asking:
        moves, sizes = move_offers(seen, turn)
        rows = [row for keys in (moves, sizes, others) for row in _key_rows(keys, width)]
        return [_your_turn(lang, turn, seconds, width), *rows]
    if reason := standstill(seen):
        status = Text(f" {reason}", ACCENT)
    else:
        actor = None if turn else seen.table.turn
        status = Text(f" {lang.say(words.THINKING, name=actor.name)}" if actor else "", QUIET)
    waiting = {key: label for key, label in others.items() if key not in "hx"}
    return [status, Text(), Text(), *_key_rows(waiting, width)]


def amount_prompt(
    lang: Language, turn: Turn, typed: str, seconds: float | None, width: int
) -> list[Text]:
    return [
        _your_turn(lang, turn, seconds, width),
        Text.assemble(f" {amount_question(lang, turn)} ", (typed, "bold"), ("_", ACCENT)),
        Text(f" {lang.say(words.AMOUNT_HELP)}", QUIET),
    ]


def _your_turn(lang: Language, turn: Turn, seconds: float | None, width: int) -> Text:
    return Text.assemble(
        (f" {lang.say(words.YOUR_TURN)}", ACCENT), _clock(lang, seconds, turn.clock, width)
    )


def _clock(lang: Language, seconds: float | None, allowed: int, width: int) -> Text:
    if not allowed:
        return Text()
    left = allowed if seconds is None else min(allowed, max(0, ceil(seconds)))
    cells = min(_CLOCK_CELLS, width // 3)
    full, style = ceil(cells * left / allowed), BAD if left <= _HURRY_SECONDS else ACCENT
    return Text.assemble(
        "  ",
        ("━" * full, style),
        ("─" * (cells - full), QUIET),
        (f" {lang.say(words.SECONDS, n=left)}", style),
    )


def _cap(key: str) -> Text:
    return Text.assemble(("[", QUIET), (key, ACCENT), ("]", QUIET))


def _key_rows(offers: dict[str, str], width: int) -> list[Text]:
    rows = [Text()]
    for key, label in offers.items():
        offer = Text.assemble(" ", _cap(key), f" {label} ")
        if rows[-1] and len(rows[-1]) + len(offer) > width + 1:
            rows.append(Text())
        rows[-1].append(offer)
    return rows


def _wrapped(console: Console, lines: Sequence[Text]) -> list[Text]:
    width = max(1, console.width - 2)
    return [Text.assemble(" ", row) for line in lines for row in line.wrap(console, width)]
