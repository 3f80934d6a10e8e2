"""What a server's managers read."""

from bot.store.servers import ServerSettings
from bot.times.zones import zone_label
from bot.words.choices import language_name
from bot.words.language import Language, Plural, phrase
from bot.words.layout import dotted, lines
from bot.words.poker import DIFFICULTIES
from bot.words.settings import STATES
from bot.words.table.options import buy_in_text, game_name, rules_text
from engine.rules.house import Rules
from engine.rules.options import parse_rules

RESET_QUESTION = phrase("Drop this server's default table rules, and go back to the standard ones?")
RESET_YES = phrase("Yes, reset them")
GRANTED = Plural("Granted {chips} chip to {name}.", "Granted {chips} chips to {name}.", "chips")
TAKE_QUESTION = Plural(
    "Take {chips} chip from {name}? The ledger will record that you did.",
    "Take {chips} chips from {name}? The ledger will record that you did.",
    "chips",
)
TAKE_YES = phrase("Yes, take them")
TAKEN = Plural("Took {chips} chip from {name}.", "Took {chips} chips from {name}.", "chips")
CLOSE_QUESTION = phrase(
    "Close the game in <#{channel}> now? A hand in progress is void, and everyone gets back "
    "the stack that they began it with. `/holdem stop` lets the hand finish first."
)
CLOSE_PRIZES_QUESTION = phrase(
    "Close the tournament in <#{channel}> now? No prize is paid, and every buy-in is refunded. "
    "`/holdem stop` pays the prizes by stack instead."
)
CLOSE_TABLE_QUESTION = phrase(
    "Close the night's table in <#{channel}> now? A hand in progress is void, and its players get "
    "other seats, with the stacks that they began it with. `/holdem-night cancel` ends the night."
)
TABLE_CLOSED = phrase("The table is closed, and its players have other seats.")
CLOSE_YES = phrase("Yes, close it")
CLOSED = phrase("The game is closed, and its chips are back.")
SEASON_QUESTION = phrase(
    "End season {season}? Its champion is named, its standings are kept, and everyone's "
    "season winnings and league points start again from zero. Bankrolls stay. It can't be undone."
)
SEASON_NAMED = phrase("Season {season} is now called **{name}**.")
SEASON_UNNAMED = phrase("Season {season} has no name now. Give it one with the `name` option.")
SEASON_YES = phrase("Yes, end the season")
SEASON_ENDED = phrase("Season {season} has ended.")
_COMPUTERS = Plural("{n} {difficulty} computer player", "{n} {difficulty} computer players")
_UNAFFORDABLE = phrase(
    "⚠️ **Newcomers can't afford the default table:** a seat takes {chips}, and they start with "
    "{bankroll}. Lower `chips` in `/holdem-admin rules`, or raise `starting_bankroll` in "
    "`/holdem-admin settings`."
)
_NEEDS_DAILY = phrase(
    "⚠️ **Newcomers must use `/holdem daily` before they can sit** at the default table: a seat "
    "takes {chips}, and they start with {bankroll}."
)


def server_text(lang: Language, settings: ServerSettings) -> str:
    rules = parse_rules(settings.rules)
    daily = phrase("Daily top-up: to {chips}") if settings.daily else phrase("Daily top-up: off")
    cap = phrase("Season: counts games whose seat costs up to {chips}")
    cap = cap if settings.season_cap else phrase("Season: counts every game")
    places = (
        phrase("Games can start in {channels}.")
        if settings.channels
        else phrase("Games can start in any channel.")
    )
    organisers = phrase("Managers can run poker nights. `/holdem-admin organisers` adds a role.")
    if settings.organiser_role:
        organisers = phrase("Managers and {role} can run poker nights.")
    speaks = phrase("Language: {language}")
    speaks = (
        speaks
        if settings.language
        else phrase("Language: {language}, as the server's is in Discord")
    )
    role = f"<@&{settings.organiser_role}>"
    channels = lang.listed([f"<#{each}>" for each in settings.channels])
    computers = lang.say(
        _COMPUTERS, n=rules.computers, difficulty=lang.say(DIFFICULTIES[rules.difficulty])
    )
    table = dotted(
        lang.say("**Default table:** {game}", game=game_name(lang, rules)),
        lang.say(Plural("{n} seat", "{n} seats"), n=rules.seats),
        computers if rules.computers else None,
        lang.say("private") if rules.private else None,
    )
    return lines(
        "### " + lang.say("This server's poker settings"),
        lang.say("Starting bankroll: {chips}", chips=settings.starting_bankroll),
        lang.say(daily, chips=settings.daily),
        lang.say("Pictures: {state}", state=lang.say(STATES[settings.pictures])),
        lang.say(speaks, language=language_name(settings.speaks)),
        _zone_text(lang, settings),
        lang.say(cap, chips=settings.season_cap),
        f"\n{table}",
        rules_text(lang, rules),
        buy_in_text(lang, rules) if rules.has_prizes else None,
        _warning(lang, settings, rules),
        "\n" + lang.say(organisers, role=role),
        lang.say(places, channels=channels),
    )


def _zone_text(lang: Language, settings: ServerSettings) -> str:
    if settings.timezone is None:
        return lang.say("Time zone: not set")
    last = phrase("Time zone: `{zone}`, the last that a night was given")
    said = phrase("Time zone: `{zone}`") if settings.is_timezone_set else last
    return lang.say(said, zone=zone_label(settings.timezone))


def _warning(lang: Language, settings: ServerSettings, rules: Rules) -> str | None:
    cheapest = rules.min_chips or rules.price
    if rules.computers or cheapest <= settings.starting_bankroll:  # practice is free
        return None
    words = _NEEDS_DAILY if cheapest <= settings.daily else _UNAFFORDABLE
    return lang.say(words, chips=cheapest, bankroll=settings.starting_bankroll)
