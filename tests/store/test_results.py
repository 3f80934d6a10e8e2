"""Results in the file: of games that ended before they were kept, and in the audit."""

import shutil
from contextlib import closing

import pytest

from bot.store.ledger.audit import audit
from bot.store.results import reading
from bot.store.results.reading import Reader
from bot.store.results.recording import Kind
from bot.store.upkeep import files
from engine.refusal import Refusal
from tests.store.saving import Saved
from tests.store.stored import FIXTURES


def upgraded(name, path):
    shutil.copy(FIXTURES / f"format-{name}.sqlite", path)
    files.migrate(path, files.migrations())
    return closing(files.connect(path))


def test_an_old_private_game_has_its_nets_and_stays_private(path):
    with upgraded("1-house-rules", path) as db:
        result = reading.find(db, Reader(1, 1, False)).result
        assert (result.heading.id, result.heading.is_private) == ("game1-5", True)
        assert [(line.figures.place, line.figures.net) for line in result.lines] == [
            (None, 23),
            (None, -23),
        ]
        assert reading._visible(db, Reader(1, 3, False), reading.NEWEST, 5) == []


def test_an_old_night_is_one_result_with_its_places_and_prizes(path):
    with upgraded("2-nights", path) as db:
        found = reading.find(db, Reader(1, 99, False))
        stored = db.execute("SELECT place, prize, points FROM finishes").fetchall()
        kept = [(it.figures.place, it.figures.won, it.figures.points) for it in found.result.lines]
        assert found.result.heading.kind is Kind.PRIZES and not found.older
        assert stored and sorted(kept) == sorted(stored) and kept[0][0] == 1
        assert reading.of_game(db, Reader(1, 99, False), f"{found.result.heading.id}-1") == found


def test_the_audit_finds_a_result_that_does_not_add_up(db):
    Saved(db, 3, hands=1).start().check_down().next_hand()
    assert audit(db).problems == []
    db.execute("UPDATE result_lines SET net = net + 1 WHERE line = 1")
    assert audit(db).problems == ["Server 1: the result of game1-1 does not add up."]


def test_a_result_that_went_with_its_server_is_refused_and_is_no_bug(db):
    with pytest.raises(Refusal):
        reading.load(db, 1, 1)
