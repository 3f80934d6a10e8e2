"""Short answers to the commands and clicks of a poker night."""

from collections.abc import Sequence

from babel.dates import format_datetime

from bot.times.zones import wall_time, zone_label
from bot.words.language import Language, Plural, phrase
from bot.words.layout import dotted, lines, paragraph, small
from bot.words.night.public import when_text
from engine.tournament.state import Stage, Tournament

CREATE_THREADS = phrase("Create Public Threads")

STARTED = phrase("The night has started. I'm calling each player to their table.")
CANCELLED = phrase("**{title}** is cancelled by {name}, and every buy-in is refunded.")
NO_LONGER_REPEATS = phrase("It no longer repeats.")
STILL_REPEATS = phrase("Sign-up for the next one is open.")
PAUSED = phrase("{name} paused **{title}**. Every table waits for `/holdem-night resume`.")
HANDS_GO_ON = phrase(
    "A player can hold a hand only once, for {time}. Hands in progress are then played out."
)
RESUMED = phrase("{name} resumed **{title}**. Back to your tables!")
NONE_PLANNED = phrase(
    "No poker night is planned. Organisers start one with `/holdem-night create`."
)

INVITATION = phrase("{guest}, {name} invites you to a poker night. You can still enter in {link}.")
UNREGISTERED = phrase("You're no longer registered, and any buy-in is back in your bankroll.")
NOT_IN = phrase("You're not in this tournament. You can watch any of its tables.")
NOT_IN_RESULT = phrase("That night has ended, and you have no place in it.")
YOUR_TABLE = phrase("You're at **table {n}**, with a stack of {chips}: {link}")
TABLE_COMING = phrase("You're at **table {n}**. I'll call you as soon as its thread is open.")
ARRIVED = phrase(
    "You have a seat here, with a stack of {chips}. Your cards will appear with your first hand."
)
FORFEITED = phrase("You've left the tournament. Your stack is out of play, with no refund.")
FORFEITS_LATER = phrase("Your hand stays in for the showdown, and then you leave with no refund.")
CHARGED = phrase("You're in. The buy-in of **{chips}** has been taken from your bankroll.")
YOUR_SHARE = phrase("The offer to stop would pay you **{chips}**.")
ENTER_YES = phrase("Yes, enter")
START_YES = phrase("Yes, start now")
CANCEL_YES = phrase("Yes, cancel it")


def enter_question(lang: Language, tournament: Tournament, title: str) -> str:
    words = phrase(
        "**{title}** is under way. Enter it for **{chips}** from your bankroll? You can't "
        "unregister afterwards."
    )
    if not tournament.rules.price:
        words = phrase("**{title}** is under way. Enter it? It's free.")
    return lang.say(words, title=title, chips=tournament.rules.price)


def start_question(lang: Language, tournament: Tournament, title: str) -> str:
    assert tournament.night is not None
    words = Plural(
        "Start **{title}** now? {n} player signed up for the time below, and may miss it. A night "
        "that has started can't be put back.",
        "Start **{title}** now? {n} players signed up for the time below, and may miss it. A night "
        "that has started can't be put back.",
    )
    asked = lang.say(words, title=title, n=len(tournament.entries))
    return lines(asked, when_text(lang, tournament.night))


def cancel_question(lang: Language, tournament: Tournament, title: str, ends_series: bool) -> str:
    running = phrase("It's being played: every stack, place and prize in it is lost.")
    series = phrase("It will no longer repeat. To skip just this one, use `keep_repeating`.")
    return paragraph(
        lang.say("Cancel **{title}**? Every buy-in is refunded.", title=title),
        lang.say(running) if tournament.stage is Stage.PLAYING else None,
        lang.say(series) if ends_series else None,
    )


def registered_text(lang: Language, tournament: Tournament) -> str:
    assert tournament.night is not None
    held = Plural(
        "Your buy-in of {chips} chip comes back if you unregister.",
        "Your buy-in of {chips} chips comes back if you unregister.",
        "chips",
    )
    price = tournament.rules.price
    return lines(
        paragraph(
            lang.say("You're in! I'll call you to your table when it starts."),
            lang.say(held, chips=price) if price else None,
        ),
        small(when_text(lang, tournament.night)),
    )


def list_text(lang: Language, nights: Sequence[tuple[Tournament, str, str]]) -> str:
    """Each comes with its title and a link."""
    told = []
    for tournament, title, link in nights:
        assert tournament.night is not None
        if tournament.stage is Stage.SIGN_UP:
            state = when_text(lang, tournament.night)
            players = lang.say(Plural("{n} is in", "{n} are in"), n=len(tournament.entries))
        else:
            state = lang.say("Paused") if tournament.paused else lang.say("Playing now")
            players = lang.say(Plural("{n} is left", "{n} are left"), n=len(tournament.alive))
        cost = lang.say("Buy-in {chips}", chips=tournament.rules.price)
        told.append(lines(f"**{title}** {link}", small(dotted(state, players, cost))))
    return lines("### " + lang.say("Poker nights"), *told) if told else lang.say(NONE_PLANNED)


def choice_text(lang: Language, tournament: Tournament, title: str) -> str:
    """Among a command's suggestions, where Discord shows no timestamp."""
    night = tournament.night
    if tournament.stage is not Stage.SIGN_UP:
        return dotted(title, lang.say("Playing now"))
    if night is None or night.starts_at is None:
        return dotted(title, lang.say(Plural("{n} is in", "{n} are in"), n=len(tournament.entries)))
    start = wall_time(night.starts_at, night.timezone)
    when = format_datetime(start, "short", locale=lang.locale)
    return dotted(title, when, zone_label(night.timezone or "UTC"))
