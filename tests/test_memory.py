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
