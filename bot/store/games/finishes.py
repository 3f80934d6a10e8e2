"""Adds a tournament's places, prizes and bounties to its stored hands, for the exports.

This waits until the tournament has ended: late entries change the places, and a cancelled night
pays no bounty.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from sqlite3 import Connection

from bot.store.games import hands
from bot.store.games.hands import HandKey
from bot.store.people import people
from engine.game.standings import places
from engine.game.state import Game
from engine.hand.moves import Position
from engine.hand.record import Bounty, Finish, HandRecord
from engine.refusal import Refusal
from engine.tournament.placing import Placing
from engine.tournament.state import Tournament

_FURTHEST_BACK = 2000  # hands of one person, in which to look for those of a tournament


def note_game(db: Connection, guild_id: int, game_id: str, game: Game) -> None:
    """Note how a tournament without prizes ended. Each player receives the stack that they had."""
    for place, player in places(game):
        last = min(game.hands_played, player.out.hands_played if player.out else game.hands_played)
        key = (guild_id, game_id, last)
        with suppress(Refusal):  # a hand that cannot be read is not exported either
            found = hands.stored(db, key)
            if found and player.seat in found[1].seats:
                position = found[1].seats.index(player.seat)
                _add_finish(db, key, Finish(position, place, 0 if game.practice else player.taken))


def note_prizes(
    db: Connection, guild_id: int, tournament: Tournament, placings: Sequence[Placing]
) -> None:
    """Note how a prize tournament was paid. Each person's lines add up to what they were paid."""
    numbers = people.numbers(db, guild_id, [placing.who.id for placing in placings])
    collected: Counter[int | None] = Counter()  # in bounties, by person
    for entry in tournament.entries if tournament.bounty else ():
        person = numbers.get(entry.id, 0)
        played = _hands_of(db, guild_id, person, tournament.id)
        busts = (hand for hand in played if not hand[2].result.stacks[hand[1].index(person)])
        for key, dealt, record in islice(busts, entry.buy_ins - bool(entry.stack)):
            bounty = Bounty(dealt.index(person), tournament.bounty)
            hands.rewrite(db, key, replace(record, bounties=(*record.bounties, bounty)))
            collected.update({dealt[at]: chips for at, chips in record.shares_of(bounty).items()})
    for placing in placings:
        person = numbers[placing.who.id]
        for key, dealt, _ in islice(_hands_of(db, guild_id, person, tournament.id), 1):
            # Their own bounty and those that nobody claimed were won in no hand.
            prize = placing.prize + max(0, placing.bounties - collected[person])
            _add_finish(db, key, Finish(dealt.index(person), placing.place, prize))


def _add_finish(db: Connection, key: HandKey, finish: Finish) -> None:
    found = hands.stored(db, key)
    assert found is not None
    by_position: dict[Position, Finish] = {each.position: each for each in found[1].finishes}
    by_position[finish.position] = finish
    hands.rewrite(db, key, replace(found[1], finishes=tuple(by_position.values())))


def _hands_of(
    db: Connection, guild_id: int, person: int, tournament_id: str
) -> Iterator[tuple[HandKey, list[int | None], HandRecord]]:
    """Yield a person's readable hands in a prize tournament, newest first, with who was dealt."""
    latest = "SELECT hand_id FROM hand_players WHERE guild_id = ? AND person = ? ORDER BY 1 DESC"
    among = "SELECT game_id, number FROM hands WHERE guild_id = ? AND id = ? AND instr(record, ?)"
    hand_ids = db.execute(f"{latest} LIMIT {_FURTHEST_BACK}", (guild_id, person)).fetchall()
    for (hand_id,) in hand_ids:
        for game_id, number in db.execute(among, (guild_id, hand_id, tournament_id)).fetchall():
            key = (guild_id, game_id, number)
            with suppress(Refusal):
                dealt, record = hands.stored(db, key) or ([], None)
                level = record and record.for_prizes
                if record and level and level.id == tournament_id and person in dealt:
                    yield key, dealt, record
