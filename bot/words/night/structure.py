"""A night's structure: its levels, its breaks and its payouts."""

from babel.numbers import format_percent

from bot.words.labels import place_mark
from bot.words.language import Language, Plural, Term, phrase
from bot.words.layout import dotted, lines, small
from bot.words.poker import stakes_text
from engine.rules.blinds import Levels
from engine.tournament.clock import BREAK_SECONDS, PLAY_SECONDS, planned_levels
from engine.tournament.prizes import divided
from engine.tournament.state import Stage, Tournament

STRUCTURE = Term("button", "Structure")


def structure_text(lang: Language, tournament: Tournament, title: str) -> str:
    night = tournament.night
    assert night is not None
    levels = tournament.levels or planned_levels(tournament)
    is_playing = tournament.stage is Stage.PLAYING
    now = levels.level_at(tournament.seconds_played) if is_playing else None
    is_fixed = bool(night.levels and night.levels.blinds) or not tournament.is_entry_open
    steeper = phrase("This plan is for the entries so far. More of them make the blinds steeper.")
    breaks = lang.say(
        "☕ A break of {rest} after every {play} of play",
        rest=lang.duration(BREAK_SECONDS),
        play=lang.duration(PLAY_SECONDS),
    )
    return lines(
        "### " + lang.say("Structure: {title}", title=title),
        dotted(
            lang.say("**Levels of {time}**", time=lang.duration(levels.seconds_each)),
            lang.say("Stacks of {chips}", chips=tournament.rules.chips),
        ),
        *(_level(lang, levels, level, level == now) for level in range(len(levels.small_blinds))),
        small(breaks),
        None if is_fixed else small(lang.say(steeper)),
        _payouts(lang, tournament),
    )


def _level(lang: Language, levels: Levels, level: int, is_now: bool) -> str:
    """With the play that comes before it, and a cup if a break comes during it or at its end."""
    begins = level * levels.seconds_each
    has_break = (begins + levels.seconds_each) // PLAY_SECONDS > begins // PLAY_SECONDS
    hours, minutes = divmod(begins // 60, 60)
    stakes = stakes_text(lang, levels.stakes(level))
    text = dotted(lang.say("Level {n}", n=level + 1), stakes, "☕" * has_break)
    return f"`{hours}:{minutes:02}` " + (f"**{text}** ◀️" if is_now else text)


def _payouts(lang: Language, tournament: Tournament) -> str | None:
    assert tournament.night is not None
    if tournament.rules.price == tournament.bounty:
        return lang.say("There is no prize pool.")
    chosen = tournament.night.payouts
    is_open = tournament.is_entry_open
    shares = chosen if chosen and is_open else tournament.shares
    is_short = len(shares) > len(tournament.shares)
    prizes = divided(0 if is_short else tournament.pool, shares)
    told = [
        dotted(
            place_mark(lang, place)
            + " "
            + format_percent(share / sum(shares), "#0.##%", lang.locale),
            f"**{lang.number(prize)}**" if prize else None,
        )
        for place, (share, prize) in enumerate(zip(shares, prizes, strict=True), 1)
    ]
    heading = Plural("**Payouts**, with {n} entry", "**Payouts**, with {n} entries")
    note = phrase("More entries pay more places.")
    if chosen:
        note = phrase("With fewer players than places, the top shares are scaled up to 100%.")
    has_note = is_short or (is_open and not chosen)
    return lines(
        lang.say(heading, n=tournament.field), *told, small(lang.say(note)) if has_note else None
    )
