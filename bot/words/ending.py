"""The end of a game."""

from bot.words.cards import hand_name
from bot.words.labels import Namer, place_mark, player_text
from bot.words.language import Language, Plural, phrase
from bot.words.layout import dotted, lines, small
from engine.cards.card import cards_text
from engine.cards.ranking import strength
from engine.game.state import Ending
from engine.views.public import TableView
from engine.views.recap import Recap

MOST_STANDINGS = 15

WHY = {
    Ending.HAND_LIMIT: phrase("That was the last hand."),
    Ending.STOPPED: phrase("The game was stopped."),
    Ending.DESERTED: phrase("Not enough people are left in the game."),
    Ending.IDLE: phrase("Nobody played for a day."),
    Ending.CLOSED: phrase("The game was closed, and any hand in progress is void."),
    Ending.VOIDED: phrase("I could not carry on with this game, so its last hand is void."),
}


def game_over(lang: Language, recap: Recap | None) -> str:
    if recap is None:
        return lang.say("Game over")
    return lang.say(Plural("Game over after {n} hand", "Game over after {n} hands"), n=recap.hands)


def winners_text(lang: Language, names: list[str]) -> str:
    words = phrase("{names} wins!") if len(names) == 1 else phrase("{names} share first place!")
    return lang.say(words, names=lang.listed(names))


def ending_text(lang: Language, view: TableView, name: Namer) -> str:
    chips = phrase("Chips are back in the bankrolls. See `/holdem leaderboard`.")
    if view.practice:
        chips = phrase("It was practice, so no bankroll moved.")
    return lines(
        f"### {game_over(lang, view.recap)}",
        lang.say(WHY[view.ending]) if view.ending in WHY else None,
        *(_recap_lines(lang, view.recap, name) if view.recap else ()),
        small(lang.say(chips)),
    )


def _recap_lines(lang: Language, recap: Recap, name: Namer) -> list[str]:
    told = []
    if recap.is_won:
        firsts = [name(standing.name) for standing in recap.standings if standing.place == 1]
        told.append(f"**{winners_text(lang, firsts)}**")
    told += [
        dotted(
            f"{place_mark(lang, each.place)} {player_text(lang, name(each.name), each.difficulty)}",
            f"{lang.number(each.chips)} ({lang.signed(each.net)})",
        )
        for each in recap.standings[:MOST_STANDINGS]
    ]
    if more := len(recap.standings[MOST_STANDINGS:]):
        told.append(lang.say("…and {n} more.", n=more))
    if pot := recap.biggest_pot:
        words = phrase("💰 Biggest pot: {chips} to {name}, in hand {n}.")
        told.append(
            lang.say(words, chips=pot.chips, name=name(pot.standing.name), n=pot.hand_number)
        )
    if best := recap.best_hand:
        words = phrase("✨ Best hand shown: {name}, with {hand} ({cards}).")
        hand, cards = hand_name(lang, strength(best.cards)), cards_text(best.cards)
        told.append(lang.say(words, name=name(best.standing.name), hand=hand, cards=cards))
    return told
