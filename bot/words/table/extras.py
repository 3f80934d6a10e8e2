"""The house rules that a host can add: their names, and what each means."""

from itertools import chain

from bot.words.labels import Namer
from bot.words.language import Language, Term, phrase
from bot.words.poker import stakes_text
from engine.cards.card import cards_text
from engine.hand.moves import Street
from engine.hand.structure import Structure
from engine.rules.extras import BOMB_POT_BLINDS, Extra
from engine.rules.house import Rules
from engine.views.felt import Felt

NAMES = {
    Extra.STRADDLE: Term("house rule", "Straddle"),
    Extra.RUN_IT_TWICE: Term("house rule", "Run it twice"),
    Extra.BOMB_POT: Term("house rule", "Bomb pots"),
    Extra.SEVEN_DEUCE: Term("house rule", "7-2 bounty"),
    Extra.BIG_BLIND_ANTE: Term("house rule", "Big-blind ante"),
    Extra.RABBIT_HUNT: Term("house rule", "Rabbit hunt"),
}
RUNS = (phrase("First run"), phrase("Second run"))
RUNNING_TWICE = phrase("The board is run twice.")
RABBIT = phrase("Rabbit hunt: {cards} would have come.")
LATE_RABBIT = phrase("🐇 {name} hunts the rabbit of hand {n}: **{cards}** would have come.")
RABBIT_TURNED = phrase("The cards that would have come are on the table.")
BOMB_POT_NEXT = phrase("💣 The next hand is a bomb pot.")

_STRADDLES = (phrase("{name} straddles for {chips}."), phrase("You straddle for {chips}."))
_SEVEN_DEUCE_BESIDE_OMAHA = Term("house rule", "7-2 bounty (not in Omaha)")
_POT_LIMIT = phrase("**Pot-limit**: raise by the pot at most.")
_MEANINGS = {
    Extra.STRADDLE: phrase(
        "**Straddle**: turn it on under **More** to post double when left of the big blind, and "
        "act last before the flop."
    ),
    Extra.RUN_IT_TWICE: phrase(
        "**Run it twice**: if all in an all-in have it on under **More**, two boards each play for "
        "half the pot."
    ),
    Extra.BOMB_POT: phrase(
        "**Bomb pots**: about once an orbit, all ante two big blinds and start on the flop."
    ),
    Extra.SEVEN_DEUCE: phrase(
        "**7-2 bounty**: win with 7-2, and it is shown and all pay you two big blinds."
    ),
    Extra.BIG_BLIND_ANTE: phrase("**Big-blind ante**: the big blind antes as much again, for all."),
    Extra.RABBIT_HUNT: phrase(
        "**Rabbit hunt**: after an early finish, **Rabbit** turns the rest of the board."
    ),
}


def extras_text(lang: Language, rules: Rules) -> str:
    named = NAMES | ({Extra.SEVEN_DEUCE: _SEVEN_DEUCE_BESIDE_OMAHA} if rules.has_omaha else {})
    names = [lang.say(named[extra]) for extra in rules.extras]
    return lang.say("House rules: {names}", names=lang.series(names)) if names else ""


def standing_text(lang: Language, extra: Extra, is_on: bool) -> str:
    words = phrase("{rule}: on") if is_on else phrase("{rule}: off")
    return lang.say(words, rule=lang.say(NAMES[extra]))


def meanings(lang: Language, rules: Rules) -> list[str]:
    """A sentence for each thing that this table does its own way."""
    is_pot_limit = rules.structure is Structure.POT_LIMIT and not rules.has_omaha  # it has a page
    told = [lang.say(_POT_LIMIT)] if is_pot_limit else []
    return told + [lang.say(_MEANINGS[extra]) for extra in rules.extras]


def boards_text(felt: Felt) -> str:
    """What two runs share is written once."""
    first, *second = (run.board for run in felt.runs)
    apart = [card for card in chain(*second) if card not in first]
    if not apart:
        return cards_text(first)
    shared, both = first[: -len(apart)], f"{cards_text(first[-len(apart) :])} / {cards_text(apart)}"
    return f"{cards_text(shared)} ({both})" if shared else both


def stakes_in_hand(lang: Language, felt: Felt) -> str:
    stakes = stakes_text(lang, felt.stakes)
    if felt.big_blind_ante:
        return lang.say("{stakes}, big-blind ante {ante}", stakes=stakes, ante=felt.big_blind_ante)
    return stakes


def news(lang: Language, felt: Felt, name: Namer, you: str | None = None) -> list[str]:
    """What is unusual in a hand that is being played, for as long as it is new."""
    told = [
        lang.say(_STRADDLES[seat.name == you], name=name(seat.name), chips=seat.bet)
        for seat in felt.seats
        if seat.has_straddled and seat.bet and not seat.last_action
    ]
    if felt.is_bomb_pot and len(felt.board) <= Street.FLOP.board_size:
        ante = BOMB_POT_BLINDS * felt.stakes.big_blind
        told.append(lang.say("Bomb pot! Everyone antes {chips}.", chips=ante))
    return [*told, lang.say(RUNNING_TWICE)] if felt.second_run else told


def bounty_text(lang: Language, felt: Felt, name: Namer) -> str | None:
    words = phrase("💰 {name} collects a 7-2 bounty of {chips}.")
    winner = next((seat for seat in felt.seats if seat.bounty > 0), None)
    return lang.say(words, name=name(winner.name), chips=winner.bounty) if winner else None


def rabbit_text(lang: Language, felt: Felt) -> str:
    return lang.say(RABBIT, cards=cards_text(felt.rabbit))
