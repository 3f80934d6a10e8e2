"""What a host does to a table, and the table's ledger."""

from bot.words.labels import Namer, player_text
from bot.words.language import Language, Plural, Term, phrase
from bot.words.layout import dotted, lines, small
from engine.tournament.placing import Placing
from engine.views.ledger import LedgerLine

KICKED = phrase("{name} removed {player} from this game.")
KICKED_AFTER_HAND = phrase("{name} is removing {player} from this game, once this hand is over.")
STACK_RETURNS = phrase("Their stack goes back to their bankroll.")
NEW_HOST = phrase("{name} made {player} the host.")
NEW_BLINDS = phrase("{players}: {name} changed the blinds to **{stakes}**, from the next hand.")
BLINDS_NEXT_ORBIT = phrase(
    "{players}: {name} changed the blinds to **{stakes}**, from the next orbit, so that everyone "
    "pays each level alike."
)
BLINDS_STAY = phrase("{players}: {name} took the change back. The blinds stay at **{stakes}**.")
NOW_HOST = phrase("{mention}, you are now the host of this game.")
HAND_GOES_ON = phrase("{mention}, the pause is over for this hand, and it's your turn.")
NOT_DEALT_IN = phrase(
    "{players}: you had not agreed to the new stakes, so the game began without you. "
    "It cost you nothing."
)
DEALT_FOR_HOST = phrase("{host}, you were away, so {name} started your game.")

PAGE = phrase("### Host\n-# To invite someone, use `/holdem invite`.")
PAUSE = Term("button", "Pause")
RESUME = Term("button", "Resume")
STOP = Term("button", "Stop game")
BLINDS = Term("button", "Change blinds")
BLINDS_BOX = phrase("The small and big blind")
BLINDS_HINT = phrase("They change with the next orbit.")
PLAYERS = phrase("Remove a player, or hand over")
REMOVE = phrase("Remove {player}")
MAKE_HOST = phrase("Make {player} the host")
ASK_TO_STOP = phrase("Stop the game for everyone? A hand in progress is played out first.")
YES_STOP = phrase("Yes, stop it")
ASK_TO_REMOVE = phrase("Remove {player}? They take their stack, and cannot come back uninvited.")
YES_REMOVE = phrase("Yes, remove")
ASK_TO_END = phrase("End this game now? Places go by chips, and a hand in progress doesn't count.")
YES_END = phrase("Yes, end it")


def ledger_lines(
    lang: Language, ledger: list[LedgerLine], name: Namer, is_in_hand: bool, is_practice: bool
) -> list[str]:
    return [
        "### " + lang.say("Ledger"),
        *(_entry(lang, each, name) for each in ledger),
        lines(
            None if ledger else lang.say("Nobody has sat down yet."),
            small(lang.say("This hand is counted once it is over.")) if is_in_hand else None,
            small(lang.say("Practice: no bankroll or ranking moves.")) if is_practice else None,
        ),
    ]


def prize_ledger_lines(lang: Language, ledger: list[tuple[Placing, int]], name: Namer) -> list[str]:
    apart = lang.say("Only buy-ins, prizes and bounties move bankrolls, once the tournament ends.")
    entries = (_prize_entry(lang, placing, stack, name) for placing, stack in ledger)
    return ["### " + lang.say("Ledger"), *entries, lines(small(apart))]


def _prize_entry(lang: Language, placing: Placing, stack: int, name: Namer) -> str:
    who, paid = name(placing.who.name), lang.say("Paid {chips}", chips=placing.paid)
    if stack:
        holds = Plural("Holds {n} tournament chip", "Holds {n} tournament chips")
        return lines(who, small(dotted(paid, lang.say(holds, n=stack))))
    won = placing.prize + placing.bounties
    return lines(
        dotted(who, f"**{lang.signed(placing.net)}**"),
        small(dotted(paid, lang.say("Won {chips}", chips=won) if won else None, lang.say("Out"))),
    )


def _entry(lang: Language, line: LedgerLine, name: Namer) -> str:
    holds = phrase("Left") if line.holds is None else phrase("Holds {chips}")
    return lines(
        dotted(player_text(lang, name(line.name), line.difficulty), f"**{lang.signed(line.net)}**"),
        small(
            dotted(
                lang.say("Bought {chips}", chips=line.bought),
                lang.say("Took out {chips}", chips=line.taken) if line.taken else None,
                lang.say(holds, chips=line.holds),
            )
        ),
    )
