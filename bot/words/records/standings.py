"""The leaderboards, and one person's stats."""

from dataclasses import replace
from typing import NamedTuple
from unicodedata import east_asian_width

from bot.store.ledger.scores import Entry, Leaderboard, Page
from bot.store.people.namesakes import told_apart
from bot.store.people.stats import COMPUTERS, PEOPLE, Nights, Profile, Totals, row_name
from bot.words import poker
from bot.words.cards import hand_kind, hand_name
from bot.words.labels import Namer, place_mark
from bot.words.language import Language, Plural, Term, Words, phrase
from bot.words.layout import dotted, lines, small
from bot.words.markup import without_markup
from bot.words.night.podium import points_text
from bot.words.table import omaha
from engine.cards.variant import Variant
from engine.rules.house import Difficulty, GameChoice

TABS: dict[Leaderboard, Words] = {
    Leaderboard.BANKROLL: phrase("Bankrolls"),
    Leaderboard.SEASON: phrase("This season"),
    Leaderboard.LEAGUE: phrase("League"),
    Leaderboard.WINS: Term("button: tournaments won", "Wins"),
}
_TITLES = {
    Leaderboard.BANKROLL: phrase("Bankrolls, with chips on seats"),
    Leaderboard.SEASON: phrase("{season}: net winnings"),
    Leaderboard.LEAGUE: phrase("{season}: league points"),
    Leaderboard.WINS: phrase("Tournament wins"),
}
_FINAL_TITLES = {
    Leaderboard.SEASON: phrase("{season}: final standings"),
    Leaderboard.LEAGUE: phrase("{season}: final league"),
}
_NO_POINTS = phrase(
    "Nobody has scored yet. Points go to the best places in a poker night, or in any prize "
    "tournament of four or more."
)
_EMPTY = phrase("Nobody is on this board yet. Start a game with `/holdem play`.")
_VPIP = phrase("Hands entered (VPIP): **{share}**")
_PFR = phrase("Raised before the flop (PFR): **{share}**")
_BESIDE_PICTURE = 3
_LONGEST_NAME = 18  # so that a place takes one line on a phone


class Place(NamedTuple):
    """One row of a leaderboard's picture."""

    rank: int
    user_id: int  # 0 once they are forgotten
    name: str
    username: str
    score: str


def title_text(lang: Language, page: Page, is_past: bool, name: Namer) -> str:
    title = (_FINAL_TITLES if is_past else _TITLES)[page.kind]
    return lang.say(title, season=_season(lang, page, name))


def places(lang: Language, page: Page) -> dict[Entry, Place]:
    """Of the page's entries, and the asker's own."""
    names = _names(lang, page, str)
    return {
        entry: Place(
            entry.rank,
            entry.who.id if entry.who else 0,
            names[entry.person],
            entry.who.username if entry.who else "",
            _score(lang, page, entry),
        )
        for entry in (*page.entries, page.own)
        if entry
    }


def leaderboard_text(
    lang: Language, page: Page, asker: str, is_past: bool, name: Namer, has_picture: bool = False
) -> str:
    """The asker's place is in bold, or else is told below. A picture leaves only the first few
    places to the text."""
    if has_picture:
        page = replace(page, entries=page.entries[:_BESIDE_PICTURE])
    empty = phrase("Nobody played.") if is_past else _EMPTY
    if page.kind is Leaderboard.LEAGUE:
        empty = phrase("Nobody scored.") if is_past else _NO_POINTS
    names, own = _names(lang, page, name), None
    if page.own is None and page.entries:
        own = lang.say("{name} is not ranked.", name=name(asker))
    elif page.own and page.own not in page.entries:
        own = lang.say(
            "{name} is **#{rank}** with {score}.",
            name=names[page.own.person],
            rank=page.own.rank,
            score=_score(lang, page, page.own),
        )
    paging = lang.say("Page {n} of {pages}", n=page.number, pages=page.pages)
    return lines(
        f"### {title_text(lang, page, is_past, name)}",
        _entries(lang, page, names) or lang.say(empty),
        own,
        small(paging) if page.pages > 1 else None,
    )


def season_end_text(lang: Language, winnings: Page, league: Page, name: Namer) -> str:
    """Where there was a league, it decides the champion."""
    final = league if league.entries else winnings
    names = _names(lang, final, name)
    champions = [names[entry.person] for entry in final.entries if entry.rank == 1]
    crown = {
        0: phrase("Nobody played, so it has no champion."),
        1: phrase("👑 **{names}** is the champion!"),
    }.get(len(champions), phrase("👑 **{names}** share the title!"))
    kept = phrase("These standings stay at `/holdem leaderboard season: {season}`.")
    richest = None
    if league.entries and winnings.entries:
        tops, top = _names(lang, winnings, name), winnings.entries[0].score
        richest = lang.say(
            "💰 Most winnings: {names}, with {chips}.",
            names=lang.listed([tops[each.person] for each in winnings.entries if each.rank == 1]),
            chips=lang.signed(top),
        )
        kept = phrase("These standings stay at `/holdem leaderboard by: league season: {season}`.")
    return lines(
        "### " + lang.say("{season} has ended", season=_season(lang, final, name)),
        lang.say(crown, names=lang.listed(champions)),
        _entries(lang, final, names),
        richest,
        lang.say("Season {season} starts now. Bankrolls carry on.", season=final.season + 1),
        small(lang.say(kept, season=str(final.season))),
    )


def champion_line(lang: Language, final: Page, name: Namer) -> str:
    """A past season on one line, from the standings that decided it."""
    names = _names(lang, final, name)
    firsts = [entry for entry in final.entries if entry.rank == 1]
    return dotted(
        f"**{_season(lang, final, name)}**",
        lang.listed([names[entry.person] for entry in firsts]),
        _score(lang, final, firsts[0]) if firsts else lang.say("Nobody played."),
    )


def stats_text(lang: Language, name: str, profile: Profile) -> str:
    rows = {str(each): poker.DIFFICULTIES[each] for each in Difficulty}
    rows[row_name(COMPUTERS, GameChoice.OMAHA)] = omaha.VARIANTS[Variant.OMAHA]
    practice = [
        f"{lang.say(name)}: {_record(lang, totals)}"
        for row, name in rows.items()
        if (totals := profile.totals.get(row))
    ]
    return lines(
        "### " + lang.say("{name}'s stats", name=name),
        lang.say("Chips now: **{chips}**", chips=profile.wealth[-1]),
        _nights(lang, profile.nights) if profile.nights else None,
        _real_games(lang, profile) or lang.say("No hands for bankroll chips yet."),
        lang.say("**Practice against computer players**") if practice else None,
        *map(small, practice),
    )


def _real_games(lang: Language, profile: Profile) -> str:
    """Whoever has played only hold'em needs no headings."""
    holdem, at_omaha, mixed = (profile.totals.get(row_name(PEOPLE, game)) for game in GameChoice)
    if not (at_omaha or mixed):
        return _real(lang, holdem) if holdem and holdem.hands else ""
    return lines(
        _in_brief(lang, Variant.HOLDEM, holdem) if holdem else None,
        _in_brief(lang, Variant.OMAHA, at_omaha) if at_omaha else None,
        _mixed(lang, mixed) if mixed else None,
    )


def _in_brief(lang: Language, variant: Variant, totals: Totals) -> str:
    """Short enough for both games to fit a phone."""
    best = hand_kind(lang, totals.best_hand) if totals.best_hand else lang.say("none yet")
    shares = {"vpip": totals.entered, "pfr": totals.raised}
    shown = {name: lang.percent(times / max(1, totals.hands)) for name, times in shares.items()}
    details = dotted(
        lang.say("Tournament wins: **{n}**", n=totals.tournaments),
        lang.say("Biggest pot: **{chips}**", chips=totals.biggest_pot)
        if totals.biggest_pot
        else None,
        lang.say("Best hand shown: **{hand}**", hand=best),
        lang.say("Played {vpip}, raised {pfr}", **shown),
    )
    heading = f"**{lang.say(omaha.VARIANTS[variant])}**"
    return lines(dotted(heading, _record(lang, totals)), small(details))


def _mixed(lang: Language, totals: Totals) -> str:
    return dotted(
        lang.say("**Mixed tournaments**"),
        lang.say(Plural("{n} win", "{n} wins"), n=totals.tournaments),
        lang.say("net **{chips}**", chips=lang.signed(totals.net)) if totals.net else None,
    )


def _real(lang: Language, totals: Totals) -> str:
    best = hand_name(lang, totals.best_hand) if totals.best_hand else lang.say("none yet")
    return lines(
        _record(lang, totals),
        lang.say("Tournament wins: **{n}**", n=totals.tournaments),
        lang.say("Biggest pot: **{chips}**", chips=totals.biggest_pot)
        if totals.biggest_pot
        else None,
        lang.say("Best hand shown: **{hand}**", hand=best),
        lang.say(_VPIP, share=lang.percent(totals.entered / totals.hands)),
        lang.say(_PFR, share=lang.percent(totals.raised / totals.hands)),
        small(lang.say("At six seats, strong players are near 26% and 18%.")),
    )


def _nights(lang: Language, nights: Nights) -> str:
    played = lang.say(Plural("**{n} poker night**", "**{n} poker nights**"), n=nights.played)
    cashes = lang.say(Plural("{n} cash", "{n} cashes"), n=nights.cashes)
    place = lang.ordinal(nights.best_place)
    best = lang.say("best **{place}** of {entries}", place=place, entries=nights.best_of)
    return dotted(played, cashes, best)


def _season(lang: Language, page: Page, name: Namer) -> str:
    called = without_markup(page.season_name)
    return name(called) if called else lang.say("Season {n}", n=page.season)


def _record(lang: Language, totals: Totals) -> str:
    return dotted(
        f"**{lang.say(poker.HANDS, n=totals.hands)}**",
        lang.say("{n} won", n=totals.hands_won),
        lang.say("net **{chips}**", chips=lang.signed(totals.net)),
    )


def _names(lang: Language, page: Page, name: Namer) -> dict[int, str]:
    named = {entry.person: entry.who for entry in (*page.entries, page.own) if entry}
    apart = told_apart(named, lang.say(poker.FORMER_PLAYER), _LONGEST_NAME, size=_width)
    return {person: name(each) for person, each in apart.items()}


def _width(name: str) -> int:
    """In ordinary letters."""
    return sum(2 if char in "MW" or east_asian_width(char) in "WF" else 1 for char in name)


def _entries(lang: Language, page: Page, names: dict[int, str]) -> str:
    def line(entry: Entry) -> str:
        text = dotted(names[entry.person], _score(lang, page, entry))
        return f"{place_mark(lang, entry.rank)} " + (f"**{text}**" if entry == page.own else text)

    return lines(*map(line, page.entries))


def _score(lang: Language, page: Page, entry: Entry) -> str:
    if page.kind is Leaderboard.LEAGUE:
        return points_text(lang, entry.score)
    if page.kind is Leaderboard.WINS:
        return lang.say(Plural("{n} win", "{n} wins"), n=entry.score)
    return (lang.signed if page.kind is Leaderboard.SEASON else lang.number)(entry.score)
