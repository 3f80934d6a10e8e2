"""Stopping a night or a prize game early: the offer, and a manager's word."""

from collections.abc import Sequence

from bot.words.labels import Namer
from bot.words.language import Language, Term, phrase
from bot.words.layout import lines, small, small_if_long
from engine.tournament.placing import Placing
from engine.tournament.state import Offer

AGREE = Term("button", "Agree")
TAKE_BACK = Term("button", "Take it back")
WITHDRAWN = phrase("The offer to stop was taken back. Play goes on.")
QUESTION = phrase(
    "Stop **{title}** for everyone, after this hand? Those who are still in get fair shares of the "
    "prizes, by their stacks. It can't be resumed."
)
YES = phrase("Yes, stop it")
STOPPING = phrase("It stops after this hand.")
STOPPED_BY = phrase(
    "{name} stops the tournament after this hand. Those who are still in get fair shares of the "
    "prizes, by their stacks."
)
_LISTED = 30


def offer_text(
    lang: Language, offer: Offer | None, shares: Sequence[tuple[Placing, int]], name: Namer
) -> str:
    """`shares` come with their stacks. With no offer, they have been agreed and paid."""
    listed = [
        lang.say(
            "{mark} {name} gets **{chips}** (stack {stack})",
            mark="✅" if offer is None or placing.who.id in offer.agreed else "⬜",
            name=name(placing.who.name),
            chips=placing.prize + placing.bounties,
            stack=stack,
        )
        for placing, stack in shares[:_LISTED]
    ]
    if rest := shares[_LISTED:]:
        more = phrase("…and {n} more. **My table** tells each of you your share.")
        listed.append(lang.say(more, n=len(rest)))
    if offer is None:
        return lines(lang.say("🤝 **All have agreed to stop.**"), small_if_long(lines(*listed)))
    agreed = sum(placing.who.id in offer.agreed for placing, _ in shares)
    terms = phrase(
        "Once all who are still in agree, this is paid at once, and any hand in progress is void. "
        "The offer lapses when anyone bets or calls, a card is turned, or a stack changes."
    )
    has_bounties = any(placing.bounties for placing, _ in shares)
    return lines(
        lang.say(
            "🤝 **Stop now, for fair shares?** {n} of {all} have agreed.", n=agreed, all=len(shares)
        ),
        small_if_long(lines(*listed)),
        small(lang.say("The amounts include bounties.")) if has_bounties else None,
        small(lang.say(terms)),
    )
