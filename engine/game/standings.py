"""Who is ahead, and the story of the game so far."""

from dataclasses import replace

from engine.cards.ranking import strength
from engine.game.chart import Chart, ChartPoint
from engine.game.player import Exit, Player
from engine.game.state import Game, Highlights, NotableHand, Purse
from engine.hand.record import HandRecord

# A snapshot is written on every move, so the stacks' history is thinned to stay this short.
MOST_POINTS = 32


def places(game: Game) -> list[tuple[int, Player]]:
    """Best first. Equal results share a place."""

    def merit(player: Player) -> tuple[int, ...]:
        if game.rules.is_cash:
            return (player.net,)
        if player.entered_after and player.cash.owes_big_blind and not player.net:
            return (-1,)  # a latecomer who was never dealt in
        return player.out or Exit(game.hands_played + 1, True, player.stack + player.taken)

    ranked = sorted(game.everyone, key=merit, reverse=True)
    first_with: dict[tuple[int, ...], int] = {}
    return [(first_with.setdefault(merit(p), place), p) for place, p in enumerate(ranked, 1)]


def lasted(game: Game, player: Player) -> bool:
    """Whether the player has neither busted nor left while there was a hand to play."""
    return player.out is None or player.out.hands_played > game.hands_played


def is_too_short(game: Game) -> bool:
    """Whether too little was played for a result to count: one hand at most, and no showdown."""
    had_showdown = game.highlights.best_hand is not None
    return game.hands_played < 2 and not had_showdown


def counted_winners(game: Game) -> list[Player]:
    """Those in first place whose win was played for. docs/rules.md has the rule."""
    if not game.is_won or game.purse is not Purse.BANKROLL or is_too_short(game):
        return []
    if was_decided_by_kick(game):
        return []
    played = [player for player in game.players if player.has_played]
    rivals = [p for p in played if not p.away and (p.is_busted or lasted(game, p))]

    def has_met_one(winner: Player) -> bool:
        """A latecomer has not beaten those who were out before they came."""
        return any(
            rival.id != winner.id
            and (not rival.out or rival.out.hands_played > winner.entered_after)
            for rival in rivals
        )

    return [p for place, p in places(game) if place == 1 and p.has_played and has_met_one(p)]


def was_decided_by_kick(game: Game) -> bool:
    """Whether the host removed someone who was still playing for the win."""
    kicked = (
        p for p in game.players if p.id in game.access.kicked and not (p.away or lasted(game, p))
    )
    rivals = (player for player in kicked if player.has_played or not player.entered_after)
    return any(player.has_left or game.may_rebuy(player) for player in rivals)


def with_chart_point(game: Game) -> Game:
    """Note everyone's result, and thin the earlier points.

    Each is the stack that one full buy-in would have become, so buying chips is not a win.
    """
    every = 1 << (game.hands_played // MOST_POINTS).bit_length()
    kept = (point for point in game.highlights.chart if point.hand_number % every == 0)
    stacks = tuple((player.id, game.rules.chips + player.net) for player in game.seated)
    chart = Chart.of([*kept, ChartPoint(game.hands_played, stacks)])
    return replace(game, highlights=replace(game.highlights, chart=chart))


def note_hand(game: Game, record: HandRecord) -> Game:
    hand, result = record.hand, record.result
    biggest = game.highlights.biggest_pot
    best = game.highlights.best_hand
    for position, player_id in enumerate(game.dealt):
        won, is_shown = result.won(position), position in result.shown
        made = hand.strengths(position) if is_shown else ()
        is_biggest = won > (biggest.chips if biggest else 0)
        is_best = is_shown and (best is None or max(made) > strength(best.cards))
        if is_biggest or is_best:
            five = hand.best_five(position, made.index(max(made))) if is_shown else ()
            notable = NotableHand(player_id, record.number, won, five)
            biggest = notable if is_biggest else biggest
            best = notable if is_best else best
    highlights = Highlights(game.highlights.chart, biggest, best)
    return with_chart_point(replace(game, highlights=highlights))
