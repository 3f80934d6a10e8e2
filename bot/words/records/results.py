"""A finished game's result, as it is looked up, and the past champions."""

from collections.abc import Sequence

from babel.dates import format_date

from bot.store.ledger.scores import Page
from bot.store.people.namesakes import told_apart
from bot.store.results.reading import Result
from bot.store.results.recording import Figures, Heading, Kind
from bot.times.zones import wall_time
from bot.words import poker
from bot.words.labels import Namer, place_mark
from bot.words.language import Language, Plural, Term, phrase
from bot.words.layout import dotted, lines, small
from bot.words.night.podium import ENTRIES, points_text
from bot.words.night.public import USUAL_NAME, WHY
from bot.words.records.standings import champion_line
from engine.tournament.state import Conclusion

RESULTS = Term("button", "Results")
CHAMPIONS = Term("button", "Champions")
EARLIER = phrase("Earlier games")
FILE = phrase("Every place of this result, for a spreadsheet")
NAME = Term("column", "Name")
USERNAME = Term("column", "Username")
# By the field of `Figures`.
COLUMNS = {
    "place": Term("column", "Place"),
    "paid": Term("column", "Bought in"),
    "won": Term("column", "Taken out"),
    "bounties": Term("column", "Bounties"),
    "points": Term("column", "Points"),
    "net": Term("column", "Net"),
}
PRIZE_COLUMNS = {**COLUMNS, "won": Term("column", "Prize")}
_KINDS = {
    Kind.CASH: phrase("Cash game"),
    Kind.TOURNAMENT: phrase("Tournament"),
    Kind.PRIZES: phrase("Tournament for prizes"),
    Kind.NIGHT: USUAL_NAME,
}


def kind_text(lang: Language, heading: Heading) -> str:
    return lang.say(_KINDS[heading.kind])


def player_names(lang: Language, result: Result) -> list[str]:
    """One for each line, and no two alike. They are not yet safe to print."""
    people = {at: line.who for at, line in enumerate(result.lines) if not line.computer}
    apart = told_apart(people, lang.say(poker.FORMER_PLAYER))
    return [apart.get(at) or f"🤖 {line.computer}" for at, line in enumerate(result.lines)]


def result_text(
    lang: Language, result: Result, title: str, shown: range, user_id: int | None, name: Namer
) -> str:
    """The `shown` lines. The reader's own is in bold, and comes last if it is not among them."""
    heading = result.heading
    names = player_names(lang, result)
    own = [at for at, line in enumerate(result.lines) if line.who and line.who.id == user_id]

    def told(at: int) -> str:
        figures = result.lines[at].figures
        who = f"**{name(names[at])}**" if at in own else name(names[at])
        mark = place_mark(lang, figures.place) if figures.place else "•"
        return f"{mark} {dotted(who, *_gains(lang, heading, figures))}"

    listed = range(len(names))[shown.start : shown.stop]
    more = len(names) - listed.stop
    return lines(
        f"### 🏁 {title}",
        small(_facts(lang, result)),
        *map(told, listed),
        lang.say("…and {n} more.", n=more) if more else None,
        *(told(at) for at in own if at not in listed),
        *map(small, _notes(lang, heading)),
    )


def entry_text(lang: Language, result: Result, zone: str | None) -> str:
    """Under its title in a menu, where Discord shows no timestamp."""
    at = result.heading.ended_at
    wall = None if at is None else wall_time(at, zone)
    when = f"{format_date(wall, 'medium', lang.locale)}, {wall:%H:%M}" if wall else None
    firsts = [f"🥇 {name}" for name in player_names(lang, result)]
    return dotted(when, *firsts, *_marks(lang, result.heading)) or "–"


def champions_text(lang: Language, finals: Sequence[Page], name: Namer) -> str:
    none = phrase("No season has ended yet. `/holdem leaderboard` shows who is ahead.")
    told = (champion_line(lang, final, name) for final in finals)
    return lines("### 👑 " + lang.say("Past champions"), lines(*told) or lang.say(none))


def _facts(lang: Language, result: Result) -> str:
    heading = result.heading
    players = lang.say(Plural("{n} player", "{n} players"), n=len(result.lines))
    return dotted(
        None if heading.ended_at is None else f"<t:{heading.ended_at}:f>",
        f"<#{heading.channel_id}>" if heading.channel_id else None,
        lang.say(ENTRIES, n=heading.entries) if heading.kind.has_prizes else players,
        *_marks(lang, heading),
    )


def _marks(lang: Language, heading: Heading) -> list[str | None]:
    return [
        lang.say("private") if heading.is_private else None,
        lang.say("practice") if heading.is_practice else None,
    ]


def _notes(lang: Language, heading: Heading) -> list[str | None]:
    stopped = WHY[Conclusion.STOPPED]
    if not heading.kind.has_prizes:
        stopped = phrase("An unfinished tournament counts as nobody's win.")
    partial = phrase("This is from before results were kept, so it has only what was stored then.")
    return [
        lang.say(stopped) if heading.was_stopped else None,
        lang.say(partial) if heading.channel_id is None else None,
    ]


def _gains(lang: Language, heading: Heading, figures: Figures) -> list[str | None]:
    if heading.kind.has_prizes:
        bounties = figures.bounties
        return [
            lang.say(poker.CHIPS, n=figures.won) if figures.won else None,
            lang.say("{chips} in bounties", chips=bounties) if bounties else None,
            points_text(lang, figures.points) if figures.points else None,
        ]
    net = lang.signed(figures.net or 0)
    if figures.won is None:
        return [net]
    if heading.kind is Kind.CASH:
        ledger = phrase("in {bought}, out {chips} ({net})")
        return [lang.say(ledger, bought=figures.paid, chips=figures.won, net=net)]
    return [f"{lang.number(figures.won)} ({net})"]
