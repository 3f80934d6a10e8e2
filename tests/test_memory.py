"""When garbage is collected."""

import asyncio
import gc
import weakref

import pytest

from bot import memory


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
async def collections(monkeypatch):
    monkeypatch.setattr(memory, "_LOOK_EVERY", 0)
    collect, made = gc.collect, []
    monkeypatch.setattr(gc, "collect", lambda: made.append(collect()))
    collecting = asyncio.create_task(memory.collect_as_it_grows())
    await asyncio.sleep(0)
    yield made
    collecting.cancel()
    await asyncio.wait([collecting])
    assert gc.isenabled()


async def test_objects_that_only_replace_others_cause_no_collection(collections):
    for _ in range(50):
        state = [[] for _ in range(5000)]
        await asyncio.sleep(0)
    assert state and not collections


async def test_garbage_is_collected_once_it_has_piled_up(collections):
    first = weakref.ref(Cycle())
    for _ in range(50):
        [Cycle() for _ in range(1000)]
        await asyncio.sleep(0)
    assert first() is None and len(collections) < 5
