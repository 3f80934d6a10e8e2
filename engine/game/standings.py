"""Who is ahead, and the story of the game so far."""

from dataclasses import replace

from engine.game.marks import Mark, Marks
from engine.game.state import Exit, Feat, Game, Player, PlayerId
from engine.ranking import best_five, strength
from engine.record import HandRecord
from engine.views import Highlight, Recap, Standing

# A snapshot is written on every move, so the stacks' history is thinned to stay this short.
MOST_MARKS = 32


def places(game: Game) -> list[tuple[int, Player]]:
    """Best first. Equal results share a place."""

    def merit(player: Player) -> tuple[int, ...]:
        if game.rules.is_cash:
            return (_net(player),)
        return player.out or Exit(game.hands_played + 1, True, player.stack + player.taken)

    ranked = sorted(game.players, key=merit, reverse=True)
    merits = [merit(player) for player in ranked]
    return [(merits.index(merit(player)) + 1, player) for player in ranked]


def with_mark(game: Game) -> Game:
    """Note everyone's stack as it is now, and thin the earlier marks."""
    every = 1 << (game.hands_played // MOST_MARKS).bit_length()
    kept = (mark for mark in game.marks if mark.hand_number % every == 0)
    stacks = tuple((player.id, player.stack) for player in game.seated)
    return replace(game, marks=Marks.of([*kept, Mark(game.hands_played, stacks)]))


def note_hand(game: Game, record: HandRecord) -> Game:
    hand, result = record.hand, record.result
    biggest, best = game.biggest_pot, game.best_hand
    for position, player_id in enumerate(game.dealt):
        won, is_shown = result.won(position), position in result.shown
        seven = hand.holes[position] + hand.board
        is_biggest = won > (biggest.chips if biggest else 0)
        is_best = is_shown and (best is None or strength(seven) > strength(best.cards))
        if is_biggest or is_best:
            feat = Feat(player_id, record.number, won, best_five(seven) if is_shown else ())
            biggest, best = feat if is_biggest else biggest, feat if is_best else best
    return with_mark(replace(game, biggest_pot=biggest, best_hand=best))


def recap(game: Game) -> Recap:
    stacks = [dict(mark.stacks) for mark in game.marks]
    standings: dict[PlayerId, Standing] = {
        player.id: Standing(
            place=place,
            seat=player.seat,
            name=player.name,
            username=player.username,
            level=player.level,
            chips=player.stack + player.taken,
            net=_net(player),
            stacks=tuple(at_mark.get(player.id) for at_mark in stacks),
        )
        for place, player in places(game)
    }

    def highlight(feat: Feat | None) -> Highlight | None:
        if feat is None:
            return None
        return Highlight(standings[feat.player], feat.hand_number, feat.chips, feat.cards)

    return Recap(
        hands=game.hands_played,
        is_cash=game.rules.is_cash,
        standings=tuple(standings.values()),
        marks=tuple(mark.hand_number for mark in game.marks),
        biggest_pot=highlight(game.biggest_pot),
        best_hand=highlight(game.best_hand),
        is_won=game.is_won,
    )


def _net(player: Player) -> int:
    return player.stack + player.top_up + player.taken - player.bought
