"""Everyone's stack after some of a game's hands, from which its recap draws a chart."""

from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Annotated, Any

from pydantic import AfterValidator, GetCoreSchemaHandler, PlainSerializer


@dataclass(frozen=True, slots=True)
class ChartPoint:
    hand_number: int
    stacks: tuple[tuple[int, int], ...]  # a player's id, and their stack


@dataclass(frozen=True, slots=True)
class Chart:
    """Packed in memory, where as tuples they would outweigh the rest of a long game."""

    _packed: bytes = b""

    @classmethod
    def of(cls, points: Iterable[ChartPoint]) -> "Chart":
        numbers = array("q")
        for point in points:
            numbers.extend(chain((point.hand_number, len(point.stacks)), *point.stacks))
        return cls(numbers.tobytes())

    def __iter__(self) -> Iterator[ChartPoint]:
        numbers = iter(array("q", self._packed))
        pairs = zip(numbers, numbers, strict=True)
        for hand_number, seated in pairs:
            yield ChartPoint(hand_number, tuple(islice(pairs, seated)))

    @classmethod
    def __get_pydantic_core_schema__(cls, _: type, schema_of: GetCoreSchemaHandler) -> Any:
        """Stored as a plain list of points."""
        unpacked = PlainSerializer(list, return_type=list[ChartPoint])
        return schema_of.generate_schema(
            Annotated[list[ChartPoint], AfterValidator(cls.of), unpacked]
        )
