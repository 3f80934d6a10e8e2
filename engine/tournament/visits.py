"""A tournament and one of its tables, changed together.

A visit does whatever is due, so it can be made at any time and as often as one likes:

    the game has ended         the table is lost, and its players get other seats
    the table is not wanted    its game is closed
    a hand has ended           the tournament hears of it at once
    its result has been read   no-shows go, the table is broken or balanced, and then it
                               deals, or holds until a later visit finds that it may

In hand-for-hand a table that has been read waits. When all do, and nobody is left to move, each is
released for one hand.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.cards.deck import Deck
from engine.game import apply, dealing, ending, hosting
from engine.game import commands as at_table
from engine.game.chips import stand_up
from engine.game.direction import Direction, Hold, News
from engine.game.events import BoughtIn, CashedOut
from engine.game.events import Event as GameEvent
from engine.game.hands import rebuy_offers
from engine.game.player import User
from engine.game.standings import lasted
from engine.game.state import Ending, Game, Pause, Phase, Purse
from engine.refusal import Reason, Refusal
from engine.tournament import balancing, entering, no_shows, offers, seats
from engine.tournament.commands import counted, lose_table
from engine.tournament.events import Event, Events
from engine.tournament.reports import report
from engine.tournament.standings import due_conclusion, ended_if_due
from engine.tournament.state import (
    Chance,
    Conclusion,
    Entry,
    Seated,
    Stage,
    Status,
    TableNote,
    Tournament,
)

# The commands of a game that its tournament must hear of in the same save.
SHARED = at_table.NextHand | at_table.Rebuy | at_table.Leave | at_table.Expire | at_table.Close

_ENDINGS = {
    Conclusion.WON: Ending.WON,
    Conclusion.HAND_LIMIT: Ending.HAND_LIMIT,
    Conclusion.STOPPED: Ending.STOPPED,
}


class Visited(NamedTuple):
    """Whichever of the two has not changed is the very same object."""

    tournament: Tournament
    game: Game
    events: tuple[Event, ...] = ()
    game_events: tuple[GameEvent, ...] = ()


def open_table(
    tournament: Tournament, number: int, game_id: str, deck: Deck, chance: Chance, now: float = 0
) -> Visited:
    """The first game of one of a night's tables, with its players seated."""
    direction = Direction(tournament.id, number)
    pause = Pause(since=int(now)) if tournament.paused else None
    game = Game(tournament.rules, 0, deck, phase=Phase.WAITING, pause=pause)
    game = replace(game, purse=Purse.TOURNAMENT, direction=direction)
    after = tournament.with_table(TableNote(number, game_id))
    after, game = seats.seat_arrivals(after, number, game, chance)
    return Visited(counted(tournament, after), game)


def from_lobby(
    tournament_id: str, game_id: str, lobby: Game, start: at_table.Start, now: float
) -> Visited:
    """A game for prizes becomes a tournament of one table, and hands it the buy-ins."""
    game, _ = apply.apply(lobby, start, now=now)
    game = replace(game, purse=Purse.TOURNAMENT, direction=Direction(tournament_id, 0))
    tournament = Tournament(
        tournament_id,
        game.rules,
        stage=Stage.PLAYING,
        entries=tuple(
            Entry(User(p.id, p.name, p.username), Seated(0, p.stack)) for p in game.seated
        ),
        tables=(TableNote(0, game_id),),
        chips_in_play=sum(player.stack for player in game.seated),
        is_entry_open=False,
    )
    paid_in = tuple(BoughtIn(*seat) for seat in tournament.staked.items())
    return Visited(tournament, game, paid_in, tuple(CashedOut(*s) for s in lobby.staked.items()))


def is_due(tournament: Tournament, game: Game) -> bool:
    """Whether a change to the tournament may have given this table something to do."""
    assert game.direction is not None
    is_unwanted = tournament.table(game.direction.table) is None
    is_behind = bool(game.pause) != tournament.paused or game.stopping != bool(tournament.stopping)
    return bool(game.direction.hold) or is_unwanted or is_behind or seats.awaits_place(game)


def visit(
    tournament: Tournament,
    game: Game,
    command: SHARED | None,
    deck: Deck,
    chance: Chance,
    seconds: float = 0,
    now: float = 0,
    others: Sequence[Game] = (),
) -> Visited:
    """`NextHand` says that the table has been read. `deck` follows the one that may be dealt,
    `seconds` have passed since the game's last command, and `others` are the other tables."""
    assert game.direction is not None
    if command:
        apply.check_stands(game, command)
    begun = apply.counted(game, seconds, now)
    made = _Visit(tournament, begun, game.direction.table, others, deck, chance, [], [])
    made.run(command)
    changed = game if made.game == begun else replace(made.game, version=begun.version)
    after = counted(tournament, made.tournament)
    return Visited(after, changed, tuple(made.events), tuple(made.game_events))


@dataclass
class _Visit:
    tournament: Tournament
    game: Game
    number: int
    others: Sequence[Game]
    deck: Deck
    chance: Chance
    events: Events
    game_events: list[GameEvent]

    @property
    def direction(self) -> Direction:
        assert self.game.direction is not None
        return self.game.direction

    @property
    def is_wanted(self) -> bool:
        return self.tournament.table(self.number) is not None

    def run(self, command: SHARED | None) -> None:
        if isinstance(command, at_table.Leave):
            self._leave(command)
        if self.is_wanted and self.game.phase is not Phase.OVER:
            self._play_on(command)
        if self.game.phase is Phase.OVER or isinstance(command, at_table.Close):
            self.tournament = lose_table(self.tournament, self.number, self.chance, self.events)
        self.tournament = ended_if_due(self.tournament, self.events)
        self.tournament = offers.reviewed(self.tournament, [self.game, *self.others], self.events)
        if self.game.phase is not Phase.OVER and not self.is_wanted:
            self._close()

    def _play_on(self, command: SHARED | None) -> None:
        if isinstance(command, at_table.Rebuy):
            self._rebuy(command)
        if isinstance(command, at_table.Expire):
            self.tournament = replace(self.tournament, stopping=Conclusion.STOPPED)
        self._keep_in_step()
        if self.game.phase is Phase.PLAYING:
            return
        is_idle = self.game.phase is Phase.WAITING and not self.game.is_at_night
        is_read = isinstance(command, at_table.NextHand) or is_idle or self.direction.hold
        if is_read and not self.game.paused and not isinstance(command, at_table.Close):
            self._between_hands()
        elif not rebuy_offers(self.game):
            self._report()

    def _leave(self, command: at_table.Leave) -> None:
        """An offer to stop is judged as things stood, since the leaver's fold may end the hand."""
        if not self.is_wanted:
            raise Refusal(Reason.MOVED_ON)
        games = [self.game, *self.others]
        self.game, events = apply.apply(self.game, command)
        self.game_events += events
        player = self.game.find(command.player)  # a host need not play
        if player and player.has_left and not lasted(self.game, player):
            self.tournament = offers.reviewed(self.tournament, games, self.events, player.id)

    def _rebuy(self, command: at_table.Rebuy) -> None:
        self.game, _ = apply.apply(self.game, command)
        tournament, rules = self.tournament, self.tournament.rules
        entry = tournament.find(command.player)
        assert entry is not None
        where = Seated(self.number, entry.stack + rules.chips)
        tournament = tournament.with_entries(
            [replace(entry, where=where, buy_ins=entry.buy_ins + 1)]
        )
        self.tournament = replace(tournament, chips_in_play=tournament.chips_in_play + rules.chips)
        if rules.price:
            self.events.append(BoughtIn(entry.id, rules.price))

    def _keep_in_step(self) -> None:
        """A game in its own channel is paused by its host, and a night's by the tournament."""
        tournament, game = self.tournament, self.game
        if tournament.stopping:
            game = replace(game, stopping=True)
        if (game.is_at_night or tournament.stopping) and bool(game.pause) != tournament.paused:
            if tournament.paused:
                game = hosting.pause(game, tournament.is_paused_by_player)
            else:
                game = hosting.unpaused(game, self.game_events)
        self.game = game

    def _report(self) -> None:
        self.tournament = report(self.tournament, self.number, self.game, self.events)
        self.game = seats.with_places(self.tournament, self.game)

    def _between_hands(self) -> None:
        for player in self.game.seated:
            if not player.stack:
                self.game = stand_up(self.game, player, [])
        self._report()
        if self.game.hands_played == self.game.rules.hands:
            self.tournament = replace(self.tournament, stopping=Conclusion.HAND_LIMIT)
        table = self.tournament.table(self.number)
        is_released = table is not None and table.status is Status.RELEASED
        self.tournament = self.tournament.with_status(self.number, Status.WAITING)
        hold = self._make_ready(is_released)
        if hold:
            ends_at = self.tournament.break_ends_at if hold is Hold.BREAK else None
            direction = replace(self.direction, hold=hold, break_ends_at=ends_at)
            self.game = replace(self.game, direction=direction)
        else:
            self._deal()

    def _make_ready(self, is_released: bool) -> Hold | None:
        """Move whoever must go, and say why the table cannot deal yet, if it cannot."""
        statuses = {table.status for table in self.tournament.tables if table.game}
        is_bound = self.tournament.is_hand_for_hand and not is_released
        if is_bound and statuses != {Status.WAITING}:
            return Hold.HAND_FOR_HAND
        if not due_conclusion(self.tournament):
            self._remove_no_shows()
        if due_conclusion(self.tournament):
            return Hold.ENDING
        if not self.game.is_at_night:
            return None
        order = seats.big_blind_order(self.game)
        tournament = balancing.rearranged(self.tournament, self.number, order, self.chance)
        self.tournament, self.game = tournament, seats.send_off(tournament, self.number, self.game)
        if tournament.break_ends_at is not None:
            return Hold.BREAK
        if not self.is_wanted or balancing.waits_for_players(tournament, self.number):
            return Hold.PLAYERS
        if is_bound and not balancing.is_arranged(tournament):
            return Hold.HAND_FOR_HAND
        if is_bound:
            self.tournament = replace(
                tournament,
                tables=tuple(replace(each, status=Status.RELEASED) for each in tournament.tables),
                round=tournament.round + 1,
                is_hand_for_hand=entering.is_on_bubble(tournament),
            )
        return None

    def _remove_no_shows(self) -> None:
        if overdue := no_shows.overdue(self.tournament, self.number):
            self.tournament = no_shows.removed(self.tournament, overdue, self.events)
            self.game = seats.send_off(self.tournament, self.number, self.game)

    def _deal(self) -> None:
        tournament, game = seats.seat_arrivals(self.tournament, self.number, self.game, self.chance)
        table = tournament.table(self.number)
        assert table is not None
        news = tuple(each for each in _news(tournament) if each not in table.heard)
        if game.is_at_night and (News.FINAL_TABLE in news or not game.hands_played):
            game = seats.drawn_afresh(game, self.chance)
        direction = replace(self.direction, hold=None, break_ends_at=None, news=news)
        if levels := tournament.levels:
            stakes = levels.stakes_at(tournament.seconds_played)
            game = replace(game, level=levels.level_at(tournament.seconds_played))
            if direction.stakes not in (None, stakes):
                game = replace(game, level_began=game.hands_played + 1)
            following = levels.next_level(tournament.seconds_played)
            direction = replace(direction, stakes=stakes, next_level=following)
        game = dealing.next_hand(replace(game, direction=direction), self.deck, self.game_events)
        heard = (*table.heard, *(each for each in news if each is not News.HAND_FOR_HAND))
        status = Status.SHOWING if game.phase is Phase.WAITING else Status.DEALT
        self.tournament = tournament.with_table(replace(table, status=status, heard=heard))
        self.game = game
        if game.phase is Phase.BETWEEN and not rebuy_offers(game):  # nobody had a move to make
            self._report()

    def _close(self) -> None:
        tournament, game, conclusion = self.tournament, self.game, self.tournament.conclusion
        if conclusion is None:
            game = seats.send_off(tournament, self.number, game)
        elif conclusion.is_paid:
            game = seats.with_places(tournament, game)
        why = _ENDINGS.get(conclusion, Ending.CLOSED) if conclusion else Ending.DESERTED
        game = replace(game, direction=replace(self.direction, hold=None, news=()))
        self.game = ending.end(game, why, self.game_events)


def _news(tournament: Tournament) -> list[News]:
    """What is so now. Each table tells it once, but hand-for-hand with every hand."""
    if tournament.night is None:
        return []
    is_closed = not tournament.is_entry_open
    is_paid = tournament.pool > 0 and len(tournament.alive) <= len(tournament.ladder)
    facts = {
        News.FINAL_TABLE: is_closed and len(tournament.tables) == 1 < tournament.tables_made,
        News.HAND_FOR_HAND: tournament.is_hand_for_hand,
        News.IN_THE_MONEY: is_paid,
        News.ENTRY_CLOSED: is_closed and tournament.night.late_minutes > 0 and not is_paid,
    }
    return [news for news, is_so in facts.items() if is_so]
