"""The leaderboards, and one person's stats."""

from unicodedata import east_asian_width

from bot.store.namesakes import told_apart
from bot.store.scores import Entry, Leaderboard, Page
from bot.store.stats import PEOPLE, Profile, Totals
from bot.words import poker
from bot.words.cards import hand_name
from bot.words.labels import Namer, place_mark
from bot.words.language import Language, Plural, phrase
from bot.words.layout import dotted, lines, small
from engine.rules.house import Difficulty

TABS = {
    Leaderboard.BANKROLL: phrase("Bankrolls"),
    Leaderboard.SEASON: phrase("This season"),
    Leaderboard.WINS: phrase("Tournament wins"),
}
_TITLES = {
    Leaderboard.BANKROLL: phrase("Bankrolls, with chips on seats"),
    Leaderboard.SEASON: phrase("Season {season}: net winnings"),
    Leaderboard.WINS: phrase("Tournament wins"),
}
_EMPTY = phrase("Nobody is on this board yet. Start a game with `/holdem start`.")
_VPIP = phrase("Hands entered (VPIP): **{share}**")
_PFR = phrase("Raised before the flop (PFR): **{share}**")
_LONGEST_NAME = 18  # so that a place takes one line on a phone


def leaderboard_text(lang: Language, page: Page, asker: str, is_past: bool, name: Namer) -> str:
    """The asker's place is in bold, or else is told below."""
    title = phrase("Season {season}: final standings") if is_past else _TITLES[page.kind]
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
        f"### {lang.say(title, season=page.season)}",
        _entries(lang, page, names) or lang.say(phrase("Nobody played.") if is_past else _EMPTY),
        own,
        small(paging) if page.pages > 1 else None,
    )


def season_end_text(lang: Language, final: Page, name: Namer) -> str:
    names = _names(lang, final, name)
    champions = [names[entry.person] for entry in final.entries if entry.rank == 1]
    crown = {
        0: phrase("Nobody played, so it has no champion."),
        1: phrase("👑 **{names}** is the champion!"),
    }.get(len(champions), phrase("👑 **{names}** share the title!"))
    kept = phrase("These standings stay at `/holdem leaderboard season: {season}`.")
    return lines(
        "### " + lang.say("Season {season} has ended", season=final.season),
        lang.say(crown, names=lang.listed(champions)),
        _entries(lang, final, names),
        lang.say("Season {season} starts now. Bankrolls carry on.", season=final.season + 1),
        small(lang.say(kept, season=str(final.season))),
    )


def stats_text(lang: Language, name: str, profile: Profile) -> str:
    real = profile.totals.get(PEOPLE)
    practice = [
        f"{lang.say(poker.DIFFICULTIES[difficulty])}: {_record(lang, totals)}"
        for difficulty in Difficulty
        if (totals := profile.totals.get(difficulty))
    ]
    return lines(
        "### " + lang.say("{name}'s stats", name=name),
        lang.say("Chips now: **{chips}**", chips=profile.wealth[-1]),
        _real(lang, real) if real and real.hands else lang.say("No hands for bankroll chips yet."),
        lang.say("**Practice against computer players**") if practice else None,
        *practice,
    )


def _real(lang: Language, totals: Totals) -> str:
    best = hand_name(lang, totals.best_hand) if totals.best_hand else lang.say("none yet")
    return lines(
        _record(lang, totals),
        lang.say("Tournament wins: **{n}**", n=totals.tournaments),
        lang.say("Biggest pot: **{chips}**", chips=totals.biggest_pot),
        lang.say("Best hand shown: **{hand}**", hand=best),
        lang.say(_VPIP, share=lang.percent(totals.entered / totals.hands)),
        lang.say(_PFR, share=lang.percent(totals.raised / totals.hands)),
        small(lang.say("At six seats, strong players are near 26% and 18%.")),
    )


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
    if page.kind is Leaderboard.WINS:
        return lang.say(Plural("{n} win", "{n} wins"), n=entry.score)
    return (lang.signed if page.kind is Leaderboard.SEASON else lang.number)(entry.score)
