"""A rectangle of pixels."""

from typing import NamedTuple


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def corners(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.x + self.width, self.y + self.height

    def inset(self, across: int, down: int = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def middle(self, width: int) -> "Box":
        return Box(self.x + (self.width - width) // 2, self.y, width, self.height)

    def part(self, skip: int, width: int) -> "Box":
        return Box(self.x + skip, self.y, width, self.height)

    def after(self, skip: int) -> "Box":
        return Box(self.x + skip, self.y, self.width - skip, self.height)

    def band(self, skip: int, height: int) -> "Box":
        return Box(self.x, self.y + skip, self.width, height)
