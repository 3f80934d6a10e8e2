"""The end of a game."""

from bot.words.cards import hand_name
from bot.words.labels import Namer, place_mark, player_text
from bot.words.language import Language, Plural, phrase
from bot.words.layout import dotted, lines, small, small_if_long
from engine.cards.card import cards_text
from engine.game.state import Ending
from engine.views.public import TableView
from engine.views.recap import Recap

MOST_STANDINGS = 15
PICTURED = 10  # the standings that the picture has room for

WHY = {
    Ending.HAND_LIMIT: phrase("That was the last hand."),
    Ending.STOPPED: phrase("The game was stopped."),
    Ending.DESERTED: phrase("Not enough people are left in the game."),
    Ending.IDLE: phrase("Nobody played for a day."),
    Ending.CLOSED: phrase("The game was closed, and any hand in progress is void."),
    Ending.VOIDED: phrase("I could not carry on with this game, so its last hand is void."),
}
# By whether it was a cash game, and whether the player had left it.
_STANDINGS = {
    (False, False): phrase("{place} {name} · {chips} ({net})"),
    (False, True): phrase("{place} {name} left with {chips} ({net})"),
    (True, False): phrase("{place} {name} · in {bought}, out {chips} ({net})"),
    (True, True): phrase("{place} {name} · in {bought}, left with {chips} ({net})"),
}


def game_over(lang: Language, recap: Recap | None) -> str:
    if recap is None:
        return lang.say("Game over")
    return lang.say(Plural("Game over after {n} hand", "Game over after {n} hands"), n=recap.hands)


def winners_text(lang: Language, names: list[str]) -> str:
    words = phrase("{names} wins!") if len(names) == 1 else phrase("{names} share first place!")
    return lang.say(words, names=lang.listed(names))


def ending_text(lang: Language, view: TableView, name: Namer, has_picture: bool = False) -> str:
    """What the recap's picture shows is not said again."""
    recap = view.recap
    chips = phrase("Chips are back in the bankrolls. See `/holdem leaderboard`.")
    if view.practice:
        chips = phrase("It was practice, so no bankroll moved.")
    return lines(
        f"### {game_over(lang, recap)}",
        _why(lang, view, name),
        *(_recap_lines(lang, recap, name) if recap and not has_picture else ()),
        small(dotted(*_standings(lang, recap, name)[PICTURED:])) if recap and has_picture else None,
        small(_uncounted_text(lang, view, name)),
        small(lang.say(chips)),
    )


def _why(lang: Language, view: TableView, name: Namer) -> str | None:
    if view.ending is Ending.DESERTED and view.practice and view.recap:
        people = [each for each in view.recap.standings if each.difficulty is None]
        if len(people) == 1 and not people[0].chips and not people[0].has_left:
            return lang.say("{name} is out of chips, so the game ends.", name=name(people[0].name))
    return lang.say(WHY[view.ending]) if view.ending in WHY else None


def _uncounted_text(lang: Language, view: TableView, name: Namer) -> str | None:
    if not view.recap or not view.recap.uncounted:
        return None
    if view.ending not in (Ending.WON, Ending.HAND_LIMIT):
        return lang.say("An unfinished tournament counts as nobody's win.")
    if view.recap.was_decided_by_kick:
        return lang.say("This counts as nobody's win, since a player was removed from it.")
    if not view.recap.is_won:
        return lang.say("This counts as nobody's win, since too little of it was really played.")
    names = lang.listed([name(each.name) for each in view.recap.uncounted])
    return lang.say("It is not counted as a win for {names}: too little was played.", names=names)


def _standings(lang: Language, recap: Recap, name: Namer) -> list[str]:
    told = [
        lang.say(
            _STANDINGS[recap.is_cash, each.has_left],
            place=place_mark(lang, each.place),
            name=player_text(lang, name(each.name), each.difficulty),
            bought=each.bought,
            chips=each.chips,
            net=lang.signed(each.net),
        )
        for each in recap.standings[:MOST_STANDINGS]
    ]
    more = len(recap.standings[MOST_STANDINGS:])
    return [*told, lang.say("…and {n} more.", n=more)] if more else told


def _recap_lines(lang: Language, recap: Recap, name: Namer) -> list[str]:
    told = []
    if recap.is_won:
        firsts = [name(standing.name) for standing in recap.standings if standing.place == 1]
        told.append(f"**{winners_text(lang, firsts)}**")
    told.append(small_if_long(lines(*_standings(lang, recap, name))))
    if pot := recap.biggest_pot:
        words = phrase("💰 Biggest pot: {chips} to {name}, in hand {n}.")
        told.append(
            lang.say(words, chips=pot.chips, name=name(pot.standing.name), n=pot.hand_number)
        )
    if best := recap.best_hand:
        words = phrase("✨ Best hand shown: {name}, with {hand} ({cards}).")
        hand, cards = hand_name(lang, best.made), cards_text(best.cards)
        told.append(lang.say(words, name=name(best.standing.name), hand=hand, cards=cards))
    return told
