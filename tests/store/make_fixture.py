"""Writes the database that later releases must open: `python -m tests.store.make_fixture`.

Run it once for each new format. A released fixture is never written again.
"""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store import bankrolls, files, games, scores, servers
from engine.game import commands as do
from engine.game.private import private_view
from tests.engine.game.sitting import person
from tests.store.saving import Saved

FIXTURES = Path(__file__).parent / "fixtures"


def fill(db):
    servers.change_settings(db, 1, daily=3000, rules={"blinds": "25/50"})
    ended = Saved(db, 2, channel=3, hands=1).start().check_down().next_hand()
    games.retire(db, ended.key)
    scores.end_season(db, 1, 1)
    bankrolls.adjust(db, 1, person(2), 500, person(1), "1")
    Saved(db, 1, channel=2, computers=2, level="hard").start().check_down().next_hand()
    cash = Saved(db, 3, mode="cash", ante=2).do(do.Cut(2, "fig")).start().check_down().next_hand()
    cash.play("raise 60", "call", "call", "bet 100").do(do.Cut(1, "plum"))
    cash.do(do.ChooseEarly(2, private_view(cash.game, 2).early_choices[-1]))
    games.save_screen(db, cash.key, '{"message_id":77,"page":2,"posts":3,"cards_sent":2}')


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        files.migrate(path := Path(folder) / "holdem.db", files.migrations())
        with closing(files.connect(path)) as connection:
            fill(connection)
            fixture = FIXTURES / f"format-{len(files.migrations())}.sqlite"
            connection.execute("VACUUM INTO ?", [str(fixture)])
