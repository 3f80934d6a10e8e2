"""What everyone reads of a poker night: its sign-up, its live message, its calls and its result."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from bot.words import poker
from bot.words.labels import Namer
from bot.words.language import Language, Plural, Term, phrase
from bot.words.layout import dotted, lines, paragraph, small
from bot.words.night.podium import podium_text
from bot.words.night.prizes import SO_FAR, prizes_text
from bot.words.poker import stakes_text
from bot.words.table import omaha
from bot.words.table.ending import winners_text
from engine.tournament.clock import keeps_its_length
from engine.tournament.commands import following_night
from engine.tournament.night import MOST_EMPTY_NIGHTS, Night, Repeat
from engine.tournament.placing import Placing
from engine.tournament.state import Conclusion, Tournament

USUAL_NAME = phrase("Poker night")
THREAD = phrase("Table {n} · {name}")
PLAIN_THREAD = phrase("Table {n}")
SEND_OFF = phrase("🔀 {players}: your game goes on at **table {n}**. {link}")
REFUNDED = phrase("Every buy-in is back in its bankroll.")
PAID = phrase("Prizes are in the bankrolls. See `/holdem leaderboard`.")
PAUSED = phrase("⏸️ **Paused.** An organiser can carry on with `/holdem-night resume`.")
_ON_BREAK = phrase("☕ **Break.** Play goes on at {time}, {when}.")
WHY = {
    Conclusion.HAND_LIMIT: phrase("That was the last hand, so places go by stack."),
    Conclusion.STOPPED: phrase(
        "It was stopped early, for fair shares of the prizes. Places go by stack."
    ),
    Conclusion.CANCELLED: phrase("It was cancelled."),
    Conclusion.TOO_FEW: phrase("Fewer than two players came, so it is off."),
    Conclusion.MISSED: phrase("I was offline when it should have started, so it is off. Sorry!"),
    Conclusion.LAPSED: phrase("Nobody touched the sign-up for a week, so it has closed."),
    Conclusion.FAILED: phrase("I could not carry on with it. Sorry!"),
}
REPEATS = {
    Repeat.DAILY: Term("a night repeats", "Every day"),
    Repeat.WEEKLY: Term("a night repeats", "Every week"),
    Repeat.FORTNIGHTLY: Term("a night repeats", "Every two weeks"),
}
_NAMED, _LEADERS, _LINKED, _ONE_TO_A_LINE = 20, 3, 40, 6


class Obstacle(Enum):
    """What keeps a table from having a thread, as it is said."""

    PERMISSION = phrase(
        "⚠️ **I can't open a table.** I need Create Public Threads and Send Messages in Threads "
        "here. `/holdem-night cancel` refunds everyone."
    )
    NAME = phrase(
        "⚠️ **I can't open a table.** AutoMod refuses every name that I give its thread. A "
        "moderator can exempt me from the rule. `/holdem-night cancel` refunds everyone."
    )
    TOO_MANY = phrase(
        "⚠️ **I can't open a table.** This server has as many open threads as Discord allows. "
        "I'll go on once a moderator closes some. `/holdem-night cancel` refunds everyone."
    )
    LIMIT = phrase(
        "⏳ **Discord is making me wait to open more threads,** until {time} ({when}). The blinds "
        "wait too, and I'll call each player to their table."
    )


class ThreadTrouble(NamedTuple):
    """Why a table waits for its thread."""

    obstacle: Obstacle
    until: int = 0  # the Unix time at which a limit ends


def sign_up_text(lang: Language, tournament: Tournament, title: str, name: Namer) -> str:
    night, entries = _night(tournament), tournament.entries
    names = [name(entry.user.name) for entry in entries[:_NAMED]]
    if more := len(entries[_NAMED:]):
        names.append(lang.say("…and {n} more.", n=more))
    count = Plural("**{n} player is in**", "**{n} players are in**")
    footer = phrase(
        "Registering sends your cards by DM. You can unregister until the start. Chips are for "
        "play only."
    )
    return lines(
        f"### 🃏 {title}",
        f"<@&{night.ping}>" if night.ping else None,
        dotted(when_text(lang, night), _length(lang, tournament)),
        _game(lang, tournament),
        _cost(lang, tournament),
        small(_format(lang, tournament)),
        lang.say(count, n=len(entries))
        if entries
        else lang.say("**Nobody is in yet.** Be the first!"),
        small(dotted(*names)),
        prizes_text(lang, tournament.ladder, SO_FAR),
        small(lang.say(footer)),
    )


def when_text(lang: Language, night: Night) -> str:
    """Discord shows a timestamp in each reader's own time."""
    if night.starts_at is None:
        return lang.say("Starts when the organiser clicks Start")
    return dotted(
        lang.say("**{date}**, {when}", date=_stamp(night, "F"), when=_stamp(night, "R")),
        lang.say(REPEATS[night.repeat]) if night.repeat in REPEATS else None,
    )


def reminder_text(lang: Language, tournament: Tournament, title: str) -> str:
    night = _night(tournament)
    starts = phrase(
        "⏰ **{title}** starts {when}, at {time}. I'll call each player to their table."
    )
    return paragraph(
        f"<@&{night.ping}>" if night.ping else None,
        lang.say(starts, title=title, when=_stamp(night, "R"), time=_stamp(night, "t")),
    )


def event_text(lang: Language, tournament: Tournament, link: str) -> str:
    invitation = phrase("A Texas hold'em tournament, for play chips. Register here: {link}")
    if tournament.rules.has_omaha:
        invitation = phrase("A poker tournament, for play chips. Register here: {link}")
    return lines(
        lang.say(invitation, link=link),
        _game(lang, tournament),
        _cost(lang, tournament),
        _format(lang, tournament),
    )


def call_text(lang: Language, players: str, table: int, link: str, is_move: bool) -> str:
    call = phrase("🃏 {players}: you play here, at **table {n}**. {link}")
    if is_move:
        call = phrase("🔀 {players}: you have been moved here, to **table {n}**. {link}")
    return lines(
        lang.say(call, players=players, n=table, link=link),
        small(lang.say("Tap **Take my seat** to get your cards in this thread.")),
    )


def live_text(
    lang: Language,
    tournament: Tournament,
    title: str,
    name: Namer,
    threads: Mapping[int, int],
    trouble: ThreadTrouble | None,
) -> str:
    alive = sorted(tournament.alive, key=lambda entry: entry.stack, reverse=True)
    left = Plural("**{n} of {all} left**", "**{n} of {all} left**")
    average = tournament.chips_in_play // max(1, len(alive))
    leaders = [
        lang.say("{name} {chips}", name=name(entry.user.name), chips=entry.stack)
        for entry in alive[:_LEADERS]
        if entry.stack > average
    ]
    links = [f"<#{threads[t.number]}>" for t in tournament.tables if t.number in threads]
    return lines(
        f"### 🃏 {title}",
        _trouble(lang, trouble) if trouble else _happening(lang, tournament),
        _level(lang, tournament),
        dotted(
            lang.say(left, n=len(alive), all=len(tournament.entries)),
            lang.say("Average stack {chips}", chips=average),
        ),
        lang.say("👑 Leading: {leaders}", leaders=dotted(*leaders)) if leaders else None,
        prizes_text(lang, tournament.ladder, phrase("🏆 Prizes: {prizes}")),
        _next_prize(lang, tournament),
        lines(*links) if len(links) <= _ONE_TO_A_LINE else " ".join(links[:_LINKED]),
        small(_late_entry(lang, tournament)),
    )


def result_text(
    lang: Language,
    tournament: Tournament,
    title: str,
    placings: Sequence[Placing],
    name: Namer,
    has_picture: bool,
) -> str:
    is_given_up = _night(tournament).repeat is not Repeat.NEVER and not following_night(tournament)
    given_up = Plural(
        "That makes {n} night in a row with too few players, so it no longer repeats.",
        "That makes {n} nights in a row with too few players, so it no longer repeats.",
    )
    return lines(
        "### " + lang.say("Game over: {title}", title=title),
        _why_over(lang, tournament, name),
        podium_text(lang, tournament.field, placings, name, has_picture) if placings else None,
        lang.say(given_up, n=MOST_EMPTY_NIGHTS) if is_given_up else None,
        small(lang.say(PAID if placings else REFUNDED)) if tournament.rules.price else None,
    )


def champion_text(lang: Language, tournament: Tournament, title: str, names: list[str]) -> str:
    if tournament.conclusion is Conclusion.STOPPED:
        ahead = phrase("🏁 **{title}** was stopped early, with **{names}** in first place.")
        return lang.say(ahead, title=title, names=lang.listed(names[:_NAMED]))
    return dotted(f"🏆 **{winners_text(lang, names[:_NAMED])}**", title)


def no_shows_text(lang: Language, tournament: Tournament, title: str) -> str:
    """Above the mentions of those whom it is for."""
    words = phrase("You never took your seat in **{title}**, so you've been taken out of it.")
    refund = phrase("Your buy-in of {chips} is back in your bankroll.")
    price = tournament.rules.price
    return paragraph(lang.say(words, title=title), lang.say(refund, chips=price) if price else None)


def break_text(lang: Language, ends_at: int) -> str:
    time, when = f"<t:{ends_at}:t>", f"<t:{ends_at}:R>"
    return lang.say(_ON_BREAK, time=time, when=when)


def _trouble(lang: Language, trouble: ThreadTrouble) -> str:
    time = f"<t:{trouble.until}:T>"
    when = f"<t:{trouble.until}:R>"
    return lang.say(trouble.obstacle.value, time=time, when=when)


def _why_over(lang: Language, tournament: Tournament, name: Namer) -> str | None:
    if tournament.cancelled_by:
        return lang.say("It was cancelled by {name}.", name=name(tournament.cancelled_by.name))
    return lang.say(WHY[tournament.conclusion]) if tournament.conclusion in WHY else None


def _night(tournament: Tournament) -> Night:
    assert tournament.night is not None
    return tournament.night


def _stamp(night: Night, style: str) -> str:
    return f"<t:{night.starts_at}:{style}>"


def _length(lang: Language, tournament: Tournament) -> str | None:
    if not keeps_its_length(tournament):
        return None
    return lang.say("About {time}", time=lang.duration(60 * _night(tournament).minutes))


def _cost(lang: Language, tournament: Tournament) -> str:
    cost = phrase("Buy-in **{chips}**") if tournament.rules.price else phrase("**Free to enter**")
    if tournament.bounty:
        cost = phrase("Buy-in **{chips}**, of which {bounty} goes to whoever knocks you out")
    return lang.say(cost, chips=tournament.rules.price, bounty=tournament.bounty)


def _game(lang: Language, tournament: Tournament) -> str | None:
    if not tournament.rules.has_omaha:
        return None
    name = omaha.game_text(lang, tournament.rules)
    return dotted(f"**{name}**", omaha.notes_text(lang, tournament.rules))


def _format(lang: Language, tournament: Tournament) -> str:
    rules, late = tournament.rules, _night(tournament).late_minutes
    return dotted(
        lang.say("Stacks of {chips}", chips=rules.chips),
        lang.say("Tables of {n}", n=rules.seats),
        lang.say("Clock: {time}", time=lang.duration(rules.clock)),
        lang.say("Late entry and one re-entry for {time}", time=lang.duration(60 * late))
        if late
        else lang.say("No late entry"),
    )


def _next_prize(lang: Language, tournament: Tournament) -> str | None:
    ladder, left = tournament.ladder, len(tournament.alive)
    if not tournament.pool or left < 2:
        return None
    if left <= len(ladder):
        words = phrase("💰 In the money: the next player out is {place}, and wins {chips}.")
        return lang.say(words, place=lang.ordinal(left), chips=ladder[left - 1])
    to_go = Plural(
        "Next prize: {chips} for {place}, once {n} more player is out.",
        "Next prize: {chips} for {place}, once {n} more players are out.",
    )
    return lang.say(to_go, n=left - len(ladder), chips=ladder[-1], place=lang.ordinal(len(ladder)))


def _happening(lang: Language, tournament: Tournament) -> str | None:
    if tournament.paused:
        return lang.say(PAUSED)
    if tournament.stopping:
        return lang.say("🏁 **Last hand.** Then the prizes are shared fairly, by stack.")
    if tournament.break_ends_at:
        return break_text(lang, tournament.break_ends_at)
    if tournament.is_hand_for_hand:
        return lang.say(
            "🫧 **Hand-for-hand:** the tables deal together until the prizes are reached."
        )
    if not all(table.game for table in tournament.tables):
        return lang.say("Setting out the tables. I'll call each player to theirs.")
    is_final = len(tournament.tables) == 1 < tournament.tables_made and not tournament.is_entry_open
    return lang.say("⭐ **Final table**") if is_final else None


def _level(lang: Language, tournament: Tournament) -> str:
    assert tournament.levels is not None
    level = tournament.levels.level_at(tournament.seconds_played)
    following = tournament.levels.next_level(tournament.seconds_played)
    rising = Plural("{stakes} in {n} minute", "{stakes} in {n} minutes")
    return dotted(
        lang.say("**Level {n}**", n=level + 1),
        lang.say(poker.BLINDS, stakes=stakes_text(lang, tournament.levels.stakes(level))),
        lang.say(rising, stakes=stakes_text(lang, following.stakes), n=following.minutes)
        if following
        else None,
    )


def _late_entry(lang: Language, tournament: Tournament) -> str | None:
    if not tournament.is_entry_open:
        return None
    words = Plural(
        "You can still register, or re-enter once, for {n} more minute. The buy-in is {chips}.",
        "You can still register, or re-enter once, for {n} more minutes. The buy-in is {chips}.",
    )
    minutes = _night(tournament).late_minutes - int(tournament.seconds_played // 60)
    return lang.say(words, n=minutes, chips=tournament.rules.price)
