"""Who plays at which table. Someone who is on their way already counts at the new one."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil
from typing import TypeVar

from engine.game.player import PlayerId
from engine.tournament.state import Chance, Entry, Moving, Seated, TableNote, Tournament

T = TypeVar("T")

_WAITS_WHEN_SHORT_BY = 3


def shuffled(items: Iterable[T], chance: Chance) -> list[T]:
    left = list(items)
    return [left.pop(chance(len(left))) for _ in range(len(left))]


def sizes(tournament: Tournament) -> dict[int, int]:
    return {number: len(entries) for number, entries in tournament.by_table.items()}


def tables_needed(tournament: Tournament) -> int:
    return max(1, ceil(len(tournament.alive) / tournament.rules.seats))


def seat(
    tournament: Tournament, entries: list[Entry], chance: Chance, *, is_next_big_blind: bool = False
) -> Tournament:
    """Each draws a place at a shortest table. More are added only if there is no room."""
    while len(tournament.tables) < tables_needed(tournament):
        made = tournament.tables_made + 1
        tournament = replace(tournament, tables_made=made).with_table(TableNote(made))
    size, call, placed = sizes(tournament), tournament.calls + 1, []
    for entry in shuffled(entries, chance):
        fewest = min(size.values())
        shortest = [number for number in size if size[number] == fewest]
        number = shortest[chance(len(shortest))]
        size[number] += 1
        where = Moving(number, entry.stack, is_next_big_blind)
        placed.append(replace(entry, where=where, call=call, came_from=entry.table or 0))
    return replace(tournament, calls=call).with_entries(placed)


def without_table(tournament: Tournament, number: int, chance: Chance) -> Tournament:
    others = tuple(table for table in tournament.tables if table.number != number)
    tournament, homeless = replace(tournament, tables=others), tournament.by_table[number]
    return seat(tournament, homeless, chance) if homeless else tournament


def rearranged(
    tournament: Tournament, number: int, big_blinds: list[PlayerId], chance: Chance
) -> Tournament:
    """Break or balance a table that is between hands, whose big blind comes in this order.

    A table that has not been opened is always between hands.
    """
    while len(tournament.tables) > tables_needed(tournament):
        highest = tournament.tables[-1]
        if highest.game and highest.number != number:
            return tournament
        tournament = without_table(tournament, highest.number, chance)
    while _must_give(tournament, number):
        here = {entry.id: entry for entry in tournament.by_table[number]}
        seated = (who for who in big_blinds if who in here and isinstance(here[who].where, Seated))
        mover = here[next(seated, next(iter(here)))]
        tournament = seat(tournament, [mover], chance, is_next_big_blind=True)
    return tournament


def is_arranged(tournament: Tournament) -> bool:
    if len(tournament.tables) > tables_needed(tournament):
        return False
    size = sizes(tournament)
    return _fullest(tournament, size) - min(size.values()) < 2


def waits_for_players(tournament: Tournament, number: int) -> bool:
    size = sizes(tournament)
    is_merging = tables_needed(tournament) == 1 < len(size)
    is_short = _fullest(tournament, size) - size[number] >= _WAITS_WHEN_SHORT_BY
    return size[number] < 2 or is_short or is_merging


def _must_give(tournament: Tournament, number: int) -> bool:
    size, table = sizes(tournament), tournament.table(number)
    if table is None or table.game is None:
        return False
    return size[number] == _fullest(tournament, size) >= min(size.values()) + 2


def _fullest(tournament: Tournament, size: dict[int, int]) -> int:
    """One that cannot be opened must hold up no other."""
    return max(size[table.number] for table in tournament.tables if table.game)
