"""What a prize tournament says at one of its tables: who is out, and why the table waits."""

from collections.abc import Sequence

from bot.words.labels import Namer
from bot.words.language import Language, phrase
from bot.words.layout import lines, paragraph, small
from bot.words.night.podium import podium_text, points_text
from bot.words.night.public import PAID, REFUNDED, WHY, break_text
from bot.words.table import ending
from engine.game.direction import Direction, Farewell, Hold, News
from engine.game.state import Ending
from engine.tournament.state import Conclusion
from engine.views.public import TableView

_HOLDS = {
    Hold.HAND_FOR_HAND: phrase("🫧 **Hand-for-hand:** waiting for the other tables to finish."),
    Hold.PLAYERS: phrase("⏳ **Waiting for players** who are finishing a hand at another table."),
    Hold.ENDING: phrase("🏁 **That was the last hand.** Waiting for the other tables to finish."),
}
_NEWS = {
    News.FINAL_TABLE: phrase("⭐ **Final table!** Seats and button are drawn afresh."),
    News.HAND_FOR_HAND: phrase("🫧 **Hand-for-hand:** one more bust reaches the prizes."),
    News.IN_THE_MONEY: phrase("💰 **Everyone who is left wins a prize.**"),
    News.ENTRY_CLOSED: phrase("🔒 Late entry has closed."),
}
_WHY = {
    **ending.WHY,
    Ending.HAND_LIMIT: WHY[Conclusion.HAND_LIMIT],
    Ending.STOPPED: WHY[Conclusion.STOPPED],
}
_CLOSED = {
    Ending.DESERTED: phrase("Its players have gone on to other tables."),
    Ending.CLOSED: phrase("Any hand in progress is void. The main channel says what happens next."),
    Ending.VOIDED: phrase("I could not carry on with it, so its last hand is void."),
}


def hold_text(lang: Language, direction: Direction | None) -> str | None:
    if direction is None or direction.hold is None:
        return None
    if direction.break_ends_at:
        return break_text(lang, direction.break_ends_at)
    return lang.say(_HOLDS[direction.hold])


def news_text(lang: Language, direction: Direction) -> str:
    return lines(*(lang.say(_NEWS[news]) for news in direction.news))


def closed_text(lang: Language, view: TableView, name: Namer, has_picture: bool) -> str:
    """Only the night itself says that its game is over."""
    if view.is_at_night:
        ended = phrase("The night has ended. Its result is in the main channel.")
        why = _CLOSED.get(view.ending or Ending.WON, ended)
        return lines("### " + lang.say("This table has closed"), lang.say(why))
    placings, why = view.placings, _WHY.get(view.ending or Ending.WON, "")
    return lines(
        f"### {ending.game_over(lang, None)}",
        why and lang.say(why),
        podium_text(lang, len(placings), placings, name, has_picture) if placings else None,
        small(lang.say(PAID if placings else REFUNDED)) if view.rules.price else None,
    )


def exits_text(lang: Language, exits: Sequence[tuple[str, Farewell]], name: Namer) -> str:
    told = []
    for who, farewell in exits:
        words = phrase("💀 {name} is out in {place} place.")
        if farewell.is_no_show:
            words = phrase("{name} never came, and is removed with a refund.")
        elif not farewell.place:
            words = phrase("💀 {name} is out.")
        elif farewell.prize:
            words = phrase("💰 {name} finishes {place}, and wins **{chips}**.")
        place = lang.ordinal(farewell.place)
        told.append(lang.say(words, name=name(who), place=place, chips=farewell.prize))
    return lines(*told)


def farewell_text(lang: Language, farewell: Farewell) -> str:
    """To the player themselves."""
    if farewell.moved_to:
        moved = phrase("🔀 You have been moved to **table {n}**. **My table** takes you there.")
        return lang.say(moved, n=farewell.moved_to)
    if farewell.is_no_show:
        return lang.say("You never took your seat, so your buy-in was refunded.")
    words = phrase("You're out, in {place} place.")
    if not farewell.place:
        words = phrase(
            "You're out. Your place isn't settled yet: **My table** tells you once it is."
        )
    elif farewell.prize:
        words = phrase("🏆 You finish **{place}**, and win **{chips}**.")
    elif farewell.place == 1:
        words = phrase("🏆 You finish **{place}**!")
    bounties = phrase("Your bounties come to **{chips}**.")
    points = points_text(lang, farewell.points)
    return paragraph(
        lang.say(words, place=lang.ordinal(farewell.place), chips=farewell.prize),
        lang.say(bounties, chips=farewell.bounties) if farewell.bounties else None,
        lang.say("League: {points}.", points=points) if farewell.points else None,
        lang.say("You can enter once more, with a new stack.")
        if farewell.may_enter_again
        else None,
    )
