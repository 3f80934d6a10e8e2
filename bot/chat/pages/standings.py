"""The leaderboards, and one person's stats."""

from bot.chat.escaping import escaped
from bot.chat.message import Button, File, Message, custom_id
from bot.chat.pages.labels import place_mark
from bot.pictures.bankroll import bankroll_picture
from bot.store.scores import Entry, Leaderboard, Page
from bot.store.stats import PEOPLE, Profile, Totals
from bot.wording import counted, dotted, lines, listed, signed
from engine.cards.ranking import describe
from engine.game.state import User
from engine.rules.house import Difficulty

_EMPTY = "Nobody is on this board yet. Start a game with `/holdem start`."
_TABS = {
    Leaderboard.BANKROLL: "Bankrolls",
    Leaderboard.SEASON: "This season",
    Leaderboard.WINS: "Tournament wins",
}


def leaderboard_message(page: Page, asker: User, is_past: bool = False) -> Message:
    season = "final standings" if is_past else "net winnings"
    title = {
        Leaderboard.BANKROLL: "Bankrolls, with chips on seats",
        Leaderboard.SEASON: f"Season {page.season}: {season}",
        Leaderboard.WINS: "Tournament wins",
    }[page.kind]
    own = f"Your rank, {escaped(asker.name)}: "
    own += f"**#{page.own.rank:,}** with {_score(page, page.own)}" if page.own else "not ranked yet"
    text = lines(
        f"### {title}",
        *(_entries(page) or ["Nobody played." if is_past else _EMPTY]),
        f"\n{own}",
        f"-# Page {page.number:,} of {page.pages:,}" if page.pages > 1 else None,
    )

    def turn(label: str, number: int) -> Button:
        to = custom_id("board", page.kind, number, page.season if is_past else 0, asker.id)
        return Button(label, to, disabled=not 1 <= number <= page.pages)

    paging = [turn("Previous", page.number - 1), turn("Next", page.number + 1)]
    tabs = [
        Button(label, custom_id("board", kind, 1, 0, asker.id))
        for kind, label in _TABS.items()
        if kind is not page.kind
    ]
    return Message(text, [paging if page.pages > 1 else [], tabs])


def season_end_text(final: Page) -> str:
    champions = [escaped(entry.name) for entry in final.entries if entry.rank == 1]
    title = "is the champion" if len(champions) == 1 else "share the title"
    crown = f"👑 **{listed(champions)}** {title}!"
    return lines(
        f"### Season {final.season} has ended",
        crown if champions else "Nobody played, so it has no champion.",
        *_entries(final),
        f"Season {final.season + 1} starts now. Bankrolls carry on.",
        f"-# These standings stay at `/holdem leaderboard season: {final.season}`.",
    )


def stats_message(who: User, profile: Profile, has_picture: bool) -> Message:
    real = profile.totals.get(PEOPLE)
    practice = [
        f"{difficulty.title()}: {_record(totals)}"
        for difficulty in Difficulty
        if (totals := profile.totals.get(difficulty))
    ]
    text = lines(
        f"### {escaped(who.name)}'s stats",
        f"Chips now: **{profile.wealth[-1]:,}**",
        *(_real_lines(real) if real and real.hands else ["No hands for bankroll chips yet."]),
        "\n**Practice against computer players**" if practice else None,
        *practice,
    )
    if not (has_picture and real):
        return Message(text)
    return Message(text, files=[File.of(bankroll_picture(who.name, who.username, profile.wealth))])


def _real_lines(totals: Totals) -> list[str]:
    return [
        _record(totals),
        f"Tournament wins: **{totals.tournaments:,}**",
        f"Biggest pot: **{totals.biggest_pot:,}**",
        f"Best hand shown: **{describe(totals.best_hand) if totals.best_hand else 'none yet'}**",
        f"VPIP **{totals.entered / totals.hands:.0%}**: how often they choose to put chips in "
        "before the flop.",
        f"PFR **{totals.raised / totals.hands:.0%}**: how often they raise before the flop.",
        "-# At six seats, strong players are near 26% and 18%.",
    ]


def _record(totals: Totals) -> str:
    hands = f"**{counted(totals.hands, 'hand')}**"
    return dotted(hands, f"{totals.hands_won:,} won", f"net **{signed(totals.net)}**")


def _entries(page: Page) -> list[str]:
    return [
        dotted(f"{place_mark(entry.rank)} {escaped(entry.name)}", _score(page, entry))
        for entry in page.entries
    ]


def _score(page: Page, entry: Entry) -> str:
    if page.kind is Leaderboard.WINS:
        return counted(entry.score, "win")
    return signed(entry.score) if page.kind is Leaderboard.SEASON else f"{entry.score:,}"
