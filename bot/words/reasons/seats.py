"""Why poker says no to a host, or to a seat in a cash game."""

from enum import Enum

from bot.words.language import Plural, Words, phrase
from engine.refusal import Reason

SEAT_REASONS: dict[Enum, Words] = {
    Reason.RANGE_NEEDS_CASH: phrase(
        "`{option}` is for cash games, since a tournament's stacks start equal. Try `{example}`."
    ),
    Reason.RANGE_OUT_OF_BOUNDS: phrase(
        "`{option}` is {least}, and must lie between the big blind, {big_blind}, and a full "
        "stack, {chips}."
    ),
    Reason.HOST_DEALS: phrase(
        "Only the host or a server manager can deal for now. If the host does nothing here, you "
        "can <t:{at}:R>."
    ),
    Reason.NO_PERSON_SEATED: phrase("A game needs a person in it. Click Join, or wait for one."),
    Reason.AGREE_FIRST: phrase("The stakes have risen. Tap **Join** to agree to them, then deal."),
    Reason.TOO_FEW_AGREED: phrase(
        "It takes two to play. The others must tap **Join** to agree to the new stakes."
    ),
    Reason.PRICE_HAS_RISEN: phrase(
        "The price has gone up: a seat now takes {chips} from your bankroll. Nothing was taken. "
        "Tap **Join** here if you agree."
    ),
    Reason.KICKING_YOURSELF: phrase("To give up your own seat, use `/holdem leave`."),
    Reason.THEY_HAVE_NO_SEAT: phrase("They have no seat in this game."),
    Reason.KICK_COSTS_A_PRIZE: phrase(
        "Nobody can be removed from a prize tournament that has begun, since it would cost them "
        "their buy-in. A player who is away is folded until their chips run out."
    ),
    Reason.TABLE_HAS_NO_HOST: phrase("A poker night's tables have no host."),
    Reason.ALREADY_KICKED: phrase("They already leave when this hand is over."),
    Reason.KICKED: phrase(
        "You were removed from this game. Its host can let you back with `/holdem invite`."
    ),
    Reason.ONLY_HOST_FORGIVES: phrase(
        "They were removed from this game, so only the host or a manager can invite them back."
    ),
    Reason.ALREADY_HOST: phrase("They are already the host."),
    Reason.BLINDS_RISE_ALONE: phrase(
        "A tournament's blinds keep to their schedule. Only a cash game's can be changed."
    ),
    Reason.SAME_BLINDS: phrase("Those are the blinds already."),
    Reason.BLINDS_TOO_STEEP: phrase(
        "Once a game has begun, its big blind can go up to a tenth of a full stack. Here the most "
        "is {most}."
    ),
    Reason.NO_BLINDS_OWED: phrase("You owe no blinds, so there is nothing to post or wait for."),
    Reason.BLINDS_ARE_TAKEN: phrase("A tournament takes your blinds even while you sit out."),
    Reason.ALREADY_WAITING: phrase(
        "You're number {place} on the waiting list. `/holdem leave` takes you off it."
    ),
    Reason.NOT_WAITING: phrase("You're not on this game's waiting list."),
    Reason.WAITING_LIST_FULL: phrase("The table and its waiting list are full. You can watch."),
    Reason.STACK_RANGE: phrase("You can choose a stack between {least} and {most}."),
    Reason.STACK_EXACTLY: Plural(
        "The stack here is exactly {most} chip.", "The stack here is exactly {most} chips.", "most"
    ),
    Reason.RETURN_RANGE: phrase(
        "You left with {left_with} in the last hour, so bring between {least} and {most}."
    ),
    Reason.RETURN_EXACTLY: phrase(
        "You left with {left_with} in the last hour, so you come back with {most}."
    ),
    Reason.UNREADABLE_STACK: phrase(
        "I can't read that amount. Try 1000, 1.2k, 50bb, min or max. {allowed}"
    ),
    Reason.EXTRA_TIME_COMES_BACK: phrase(
        "You have used your extra time. It comes back with hand #{hand_number}."
    ),
}
