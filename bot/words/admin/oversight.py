"""What managers read about games and players."""

from collections.abc import Sequence

from bot.store.ledger.statements import Movement, Statement
from bot.words.labels import Namer
from bot.words.language import Language, Plural, Term, phrase
from bot.words.layout import dotted, lines, small
from bot.words.poker import BLINDS, FORMER_PLAYER, stakes_text
from bot.words.table.options import game_name
from engine.game.player import User
from engine.game.state import Phase
from engine.hand.betting import Stakes
from engine.views.public import TableView

NO_GAMES = phrase("No game is open in this server.")
BARRED = phrase(
    "{name} is barred from poker in this server. They keep their chips, and may finish a hand or "
    "a prize tournament that has begun. `/holdem-admin unbar` lets them back."
)
UNBARRED = phrase("{name} can play again.")
NOBODY_BARRED = phrase("Nobody is barred.")
ONLY_GRANTS = Term("button", "Grants only")
EVERYTHING = Term("button", "Everything")

# By the journal's own word for each.
_REASONS = {
    "starting bankroll": phrase("Starting bankroll"),
    "daily top-up": phrase("Daily top-up"),
    "grant": phrase("Granted by {name}"),
    "taken": phrase("Taken by {name}"),
    "buy in": phrase("Bought in"),
    "cash out": phrase("Took out"),
    "void": phrase("Returned from a void game"),
}
_TOTALS = {
    "starting bankroll": phrase("Began with {chips}"),
    "daily top-up": phrase("Top-ups {chips}"),
    "grant": phrase("Granted {chips}"),
    "taken": phrase("Taken {chips}"),
}
_STATES = {Phase.LOBBY: phrase("In the lobby"), Phase.WAITING: phrase("Waiting for players")}


def games_heading(lang: Language, games: int) -> str:
    return "### " + lang.say(Plural("{n} open game", "{n} open games"), n=games)


def game_entry(
    lang: Language, channel_id: int, view: TableView, is_frozen: bool, changed_at: int, name: Namer
) -> str:
    rules, felt = view.rules, view.felt
    stakes = felt.stakes if felt else Stakes.of(rules.small_blind, rules.big_blind, rules.ante)
    state = phrase("Paused") if view.paused else _STATES.get(view.phase, phrase("Hand #{n}"))
    when = f"<t:{changed_at}:R>"
    return lines(
        dotted(f"<#{channel_id}>", game_name(lang, rules)),
        small(
            dotted(
                lang.say(phrase("Frozen") if is_frozen else state, n=max(1, view.page)),
                lang.say(BLINDS, stakes=stakes_text(lang, stakes)),
                lang.say("{n} of {seats} seats", n=len(view.seats), seats=rules.seats),
                lang.say("Practice") if view.practice else None,
                lang.say("Host: {name}", name=name(view.host)) if view.host else None,
                lang.say("Active {when}", when=when),
            )
        ),
    )


def barred_lines(lang: Language, barred: Sequence[User], forgotten: int, name: Namer) -> list[str]:
    heading = "### " + lang.say("Barred from poker")
    listed = [dotted(name(who.name), f"<@{who.id}>") for who in barred]
    unnamed = Plural(
        "{n} person who asked to be forgotten, and so cannot be named. `unbar` still works.",
        "{n} people who asked to be forgotten, and so cannot be named. `unbar` still works.",
    )
    return [heading, *listed, *([lang.say(unnamed, n=forgotten)] if forgotten else [])]


def statement_text(lang: Language, statement: Statement, holdings: str, name: Namer) -> str:
    totals = statement.totals
    given = [lang.say(_TOTALS[why], chips=abs(totals[why])) for why in _TOTALS if why in totals]
    won = statement.held.total - sum(totals.get(why, 0) for why in _TOTALS)
    nothing = phrase("No manager has granted or taken any chips.")
    if not totals:
        nothing = phrase("No chips have moved yet.")
    return lines(
        "### " + lang.say("Ledger of {name}", name=name(statement.who.name)),
        lang.say("⛔ Barred from poker") if statement.is_barred else None,
        holdings,
        small(dotted(*given, lang.say("At the tables {net}", net=lang.signed(won))))
        if totals
        else None,
        *(_movement_text(lang, each, name) for each in statement.movements),
        None if statement.movements else lang.say(nothing),
    )


def _movement_text(lang: Language, movement: Movement, name: Namer) -> str:
    by = name(movement.by.name) if movement.by else lang.say(FORMER_PLAYER)
    return dotted(
        f"**{lang.signed(movement.chips)}**",
        lang.say(_REASONS[movement.reason], name=by),
        f"<t:{movement.made_at}:R>",
    )
