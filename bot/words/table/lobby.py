"""The table when no hand is on it: the lobby, the draw for the button, and waiting."""

from bot.words.cards import a_card
from bot.words.labels import Namer, player_text
from bot.words.language import Language, phrase
from bot.words.layout import dotted, lines, paragraph, small, small_if_long
from bot.words.night.prizes import SO_FAR, prizes_text
from bot.words.poker import SEAT_STATES
from bot.words.table import omaha
from bot.words.table.options import brief_rules_text, buy_in_text, game_name
from engine.game.hands import rebuy_seconds
from engine.tournament.prizes import ladder_for
from engine.views.felt import PublicSeat, SeatState
from engine.views.public import TableView

JOINING_SENDS_DMS = phrase("Joining sends your cards by DM.")
REMATCH = phrase("{players}: {name} wants a rematch. Click Join to take your seat.")
OVER_SEASON_CAP = phrase("These stakes are over this server's cap, so the season won't count them.")
_PRIVATE = phrase("🔒 Private: by invitation or code. Join tells the host the code.")
_YET_TO_AGREE = phrase("⚠️ {names}: the stakes have risen. Tap **Join** to be dealt in.")
_FOR_PLAY = phrase("Chips are for play only.")
COMPUTERS = phrase("Add computer players")
ADD_COMPUTER = phrase("Add a computer: {difficulty}")
REMOVE_COMPUTER = phrase("Remove a computer")
MAKES_PRACTICE = phrase("With one, the game is practice and costs nothing")


def lobby_text(lang: Language, view: TableView, name: Namer) -> str:
    seated = dotted(*(_seated_text(lang, view, seat, name) for seat in view.seats))
    count = lang.say("**Seated: {n} of {seats}**", n=len(view.seats), seats=view.rules.seats)
    unwilling = [name(seat.name) for seat in view.seats if not seat.stack]
    watching = lang.say("Host, not playing: {name}", name=name(view.host))
    return lines(
        _heading(lang, view),
        _cost_text(lang, view),
        small_if_long(dotted(count, seated)),
        lang.say(_YET_TO_AGREE, names=lang.listed(unwilling)) if unwilling else None,
        small(lang.say(_PRIVATE)) if view.rules.private else None,
        small(watching) if view.is_host_watching else None,
        small(paragraph(lang.say(JOINING_SENDS_DMS), lang.say(_FOR_PLAY))),
    )


def _cost_text(lang: Language, view: TableView) -> str:
    rules = view.rules
    points = lang.say("No league points.")
    if view.practice:
        return lang.say("Practice: no bankroll or ranking moves.")
    if rules.is_cash:
        return paragraph(lang.say("Your stack comes from your bankroll."), points)
    if not rules.has_prizes:
        return paragraph(lang.say("You bring your stack, and keep what you end with."), points)
    if not rules.private:
        points = lang.say("With four or more, it scores league points.")
    players = sum(seat.stack > 0 for seat in view.seats)  # the others have yet to agree to it
    return lines(
        paragraph(buy_in_text(lang, rules), points),
        prizes_text(lang, ladder_for(rules, rules.price * players, players), SO_FAR),
    )


def draw_text(lang: Language, view: TableView, name: Namer) -> str:
    rounds: list[str] = []
    for drawn in view.draw:
        draws = [
            lang.say("{name} draws {card}", name=name(who), card=a_card(lang, rank))
            for who, rank in drawn
        ]
        words = phrase("Tied, so again: {draws}.") if rounds else phrase("{draws}.")
        rounds.append(lang.say(words, draws=lang.series(draws)))
    winner = max(view.draw[-1], key=lambda drawn: drawn[1])[0]
    return lines(
        _heading(lang, view),
        lang.say("Practice: no bankroll or ranking moves.") if view.practice else None,
        "\n" + lang.say("**High card for the button**"),
        small_if_long(lines(*rounds)),
        lang.say("**{name}** has the button. Good luck, everyone!", name=name(winner)),
    )


def waiting_text(lang: Language, view: TableView, name: Namer) -> str:
    humans = [seat for seat in view.seats if seat.difficulty is None]
    if view.is_at_night:
        headline = phrase("**Take your seats.** The first hand is coming.")
    elif humans and all(seat.state is SeatState.AWAY for seat in humans):
        headline = phrase("**Everyone is away, so the game is paused.** Click I'm back to play on.")
    elif view.rebuy_offers:
        headline = phrase("**Waiting for a rebuy**, or for another player.")
    else:
        headline = phrase(
            "**Waiting for another player.** The next hand is dealt as soon as two can play."
        )
    closing = phrase("After a day of waiting the game closes, and its chips go back.")
    if view.direction:
        closing = phrase("After a day of waiting the game ends, for fair shares of the prizes.")
    seats = (
        dotted(
            player_text(lang, name(seat.name), seat.difficulty),
            lang.number(seat.stack),
            None if seat.state is SeatState.WAITING else lang.say(SEAT_STATES[seat.state]),
        )
        for seat in view.seats
    )
    return lines(
        lang.say(headline),
        small_if_long(lines(*seats)),
        rebuy_text(lang, view, name),
        small(lang.say(JOINING_SENDS_DMS)) if view.rules.is_cash else None,
        None if view.is_at_night else small(lang.say(closing)),
    )


def rebuy_text(lang: Language, view: TableView, name: Namer) -> str | None:
    if not view.rebuy_offers:
        return None
    words = phrase("💸 {names} can click Rebuy for {chips} within {time}.")
    if view.rules.has_buy_in_range:
        words = phrase("💸 {names} can click Rebuy.")
    elif view.rules.is_cash:
        words = phrase("💸 {names} can click Rebuy for {chips}.")
    return lang.say(
        words,
        names=lang.listed([name(player) for player in view.rebuy_offers]),
        chips=view.rules.price if view.direction else view.rules.chips,
        time=lang.duration(rebuy_seconds(view.rules)),
    )


def _seated_text(lang: Language, view: TableView, seat: PublicSeat, name: Namer) -> str:
    who = player_text(lang, name(seat.name), seat.difficulty)
    if seat.name == view.host and not view.is_host_watching:
        who = lang.say("{name} (host)", name=who)
    if view.rules.has_buy_in_range and seat.stack:
        return lang.say("{name}\u00a0{chips}", name=who, chips=seat.stack)
    return who


def _heading(lang: Language, view: TableView) -> str:
    return lines(
        f"### {game_name(lang, view.rules)}",
        brief_rules_text(lang, view.rules),
        small(omaha.table_notes_text(lang, view)),
    )
