"""Everyone's stack after some of a game's hands, from which its recap draws a chart."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

_POINTS = re.compile(r"(?:\d{1,19}(?: \d{1,9}:-?\d{1,19})*;)*", re.ASCII)
_COLUMN = re.compile(r" (\d+):")


@dataclass(frozen=True, slots=True)
class ChartPoint:
    hand_number: int
    stacks: tuple[tuple[int, int], ...]  # a player's id, and their stack


@dataclass(frozen=True, slots=True)
class Chart:
    """Packed as text. As tuples, it would outweigh the rest of a long game, and slow every save."""

    players: tuple[int, ...] = ()
    # `8 0:1980 1:2020;` is hand 8, then each stack after its owner's index in `players`.
    points: str = ""

    def __post_init__(self) -> None:
        if not _POINTS.fullmatch(self.points) or any(
            int(column) >= len(self.players) for column in set(_COLUMN.findall(self.points))
        ):
            raise ValueError("not a packed chart")

    @classmethod
    def of(cls, points: Iterable[ChartPoint]) -> "Chart":
        columns: dict[int, int] = {}
        packed = []
        for point in points:
            stacks = [
                f" {columns.setdefault(who, len(columns))}:{stack}" for who, stack in point.stacks
            ]
            packed.append(f"{point.hand_number}{''.join(stacks)};")
        return cls(tuple(columns), "".join(packed))

    def __iter__(self) -> Iterator[ChartPoint]:
        for point in self.points.split(";")[:-1]:
            hand_number, *numbers = map(int, point.replace(":", " ").split())
            owners = [self.players[column] for column in numbers[::2]]
            yield ChartPoint(hand_number, tuple(zip(owners, numbers[1::2], strict=True)))
