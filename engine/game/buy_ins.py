"""How many chips a player may bring to a seat."""

from dataclasses import dataclass, replace

from engine.game.player import Player, PlayerId
from engine.game.state import Game, Phase
from engine.hand.amounts import parse_chips, plain
from engine.refusal import Reason, Refusal

RETURN_SECONDS = 3600  # for which someone who left keeps their debts and must bring their stack


@dataclass(frozen=True, slots=True)
class Range:
    """Of a whole stack."""

    least: int
    most: int
    left_with: int = 0  # the stack that they took away, if that is what sets `least`

    def within(self, most: int) -> "Range":
        """What is left of it for someone who can afford `most`. The least is always offered."""
        return replace(self, most=max(self.least, min(self.most, most)))

    @property
    def refusal(self) -> Refusal:
        is_exact = self.least == self.most
        if self.left_with:
            reason = Reason.RETURN_EXACTLY if is_exact else Reason.RETURN_RANGE
        else:
            reason = Reason.STACK_EXACTLY if is_exact else Reason.STACK_RANGE
        return Refusal(reason, least=self.least, most=self.most, left_with=self.left_with)

    def chosen(self, given: str | int | None, big_blind: int) -> int:
        """Text is as it was typed, and None is the most."""
        words = {"min": self.least, "max": self.most}
        if given is None or (isinstance(given, str) and plain(given) in words):
            return words[plain(given or "max")]
        chips = parse_chips(given, big_blind) if isinstance(given, str) else given
        if chips is None:
            raise Refusal(Reason.UNREADABLE_STACK, allowed=self.refusal)
        if chips.denominator != 1:
            raise Refusal(Reason.FRACTION_OF_A_CHIP, allowed=self.refusal)
        if not self.least <= chips <= self.most:
            raise self.refusal
        return int(chips)


class MustChoose(Refusal):
    """A buy-in was left out where there is a choice."""

    def __init__(self, allowed: Range) -> None:
        super().__init__(allowed.refusal.reason, **allowed.refusal.facts)
        self.allowed = allowed


def is_returning(game: Game, player_id: PlayerId) -> bool:
    player = game.find(player_id)
    left_at = player.cash.left_at if player else None
    return left_at is not None and game.now - left_at < RETURN_SECONDS


def joining_range(game: Game, player_id: PlayerId, bankroll: int | None) -> Range:
    """Whoever comes back brings what they took away, or else all their `bankroll`."""
    rules = game.rules
    left_with = game.player(player_id).taken if is_returning(game, player_id) else 0
    least = left_with if bankroll is None or game.practice else min(left_with, bankroll)
    allowed = Range(rules.least_chips, rules.chips)
    if least > rules.least_chips:
        allowed = Range(least, max(least, rules.chips), left_with)
    return allowed if bankroll is None or game.practice else allowed.within(bankroll)


def top_up_range(game: Game, player: Player, bankroll: int | None = None) -> Range:
    """In the lobby, a stack can also be made smaller."""
    rules = game.rules
    held = counted_stack(game, player)
    allowed = Range(rules.least_chips, rules.chips)
    if game.phase is not Phase.LOBBY:
        if held >= rules.chips:
            raise Refusal(Reason.STACK_IS_FULL, chips=rules.chips)
        allowed = Range(max(rules.least_chips, held + 1), rules.chips)
    return allowed if bankroll is None or game.practice else allowed.within(held + bankroll)


def counted_stack(game: Game, player: Player) -> int:
    """What a top-up adds to. Chips in a live hand's pot still count."""
    if game.hand and game.is_in_hand(player.id) and not game.is_live(player.id):
        return game.hand.betting.stacks[game.dealt.index(player.id)] + player.cash.top_up
    return player.stack + player.cash.top_up
