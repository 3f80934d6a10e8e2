import asyncio
import gc
import weakref

from bot import memory


class Cycle:
    def __init__(self):
        self.itself = self


async def test_garbage_is_collected_once_the_heap_has_grown_and_not_before(monkeypatch):
    monkeypatch.setattr(memory, "_LOOK_EVERY", 0)
    collecting = asyncio.create_task(memory.collect_as_it_grows(lambda: 0))
    await asyncio.sleep(0)
    garbage = weakref.ref(Cycle())
    await asyncio.sleep(0.01)
    assert garbage() is not None
    for _ in range(100_000):
        Cycle()
    await asyncio.sleep(0)
    await asyncio.sleep(0)
    assert garbage() is None
    collecting.cancel()
    await asyncio.wait([collecting])
    assert gc.isenabled()


async def test_what_has_lived_through_a_collection_is_walked_again_only_after_a_game_ends(
    monkeypatch,
):
    async def grow():
        for _ in range(100_000):
            Cycle()
        for _ in range(3):
            await asyncio.sleep(0)

    monkeypatch.setattr(memory, "_LOOK_EVERY", 0)
    ended = []
    collecting = asyncio.create_task(memory.collect_as_it_grows(lambda: len(ended)))
    await asyncio.sleep(0)
    table = Cycle()
    await grow()
    garbage = weakref.ref(table)
    del table
    await grow()
    assert garbage() is not None
    ended.append("game")
    await grow()
    assert garbage() is None
    collecting.cancel()
    await asyncio.wait([collecting])
