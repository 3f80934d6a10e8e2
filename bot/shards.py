"""Which servers one process serves, by Discord's own sharding."""

from dataclasses import dataclass


def shard_of(guild_id: int, count: int) -> int:
    return (guild_id >> 22) % count


@dataclass(frozen=True, slots=True)
class Shards:
    count: int | None = None  # None lets Discord choose
    ids: tuple[int, ...] = ()  # empty is all of them

    @classmethod
    def parse(cls, count: int | None, ids: str) -> "Shards":
        """Read ids such as `0,1`, `0 1` or `0-3`. The `ValueError` says what is wrong."""
        if not (parts := ids.strip("[] ").replace(",", " ").split()):
            return cls(count)
        if count is None:
            raise ValueError("needs the number of shards to be set too")
        chosen: set[int] = set()
        for part in parts:
            ends = part.split("-")
            if len(ends) > 2 or not all(end.isdecimal() and len(end) < 9 for end in ends):
                raise ValueError("must be shard numbers, such as 0,1 or 0-3")
            if not int(ends[0]) <= int(ends[-1]) < count:
                raise ValueError(f"must be between 0 and {count - 1}, with {count} shards")
            chosen.update(range(int(ends[0]), int(ends[-1]) + 1))
        return cls(count, tuple(sorted(chosen)))

    @property
    def share(self) -> float:
        return len(self.ids) / self.count if self.ids and self.count else 1

    def serves(self, guild_id: int) -> bool:
        return not self.ids or shard_of(guild_id, self.count or 1) in self.ids
