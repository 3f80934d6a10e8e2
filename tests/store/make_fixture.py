"""The databases that later releases must open. `python -m tests.store.rewrite` writes them."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.game.placement import GAME_PLACEMENT, GamePlacement, SavedPanel
from bot.chat.night.placement import NIGHT_PLACEMENT, NightPlacement, SavedThread
from bot.store import servers
from bot.store.games import games, tournaments
from bot.store.ledger import bankrolls, scores
from bot.store.people import bars, people
from bot.store.upkeep import files
from engine.game import commands as do
from engine.rules.extras import Extra
from engine.tournament.commands import Start
from engine.tournament.night import Night, Repeat
from engine.views.private import private_view
from tests.engine.game.sitting import person, stacked_deck
from tests.store.saved_night import SavedNight
from tests.store.saving import Saved


def plain_games(db):
    servers.change_settings(db, 1, daily=3000, rules={"blinds": "25/50"})
    ended = Saved(db, 2, channel=3, hands=1).start().check_down().next_hand()
    games.retire(db, ended.key)
    scores.end_season(db, 1, 1)
    bankrolls.adjust(db, 1, person(2), 500, person(1), "1")

    Saved(db, 1, channel=2, computers=2, level="hard").start().check_down().next_hand()
    cash = Saved(db, 3, mode="cash", ante=2).do(do.Cut(2, "fig")).start().check_down().next_hand()
    cash.play("raise 60", "call", "call", "bet 100").do(do.Cut(1, "plum"))
    cash.do(do.ChooseEarly(2, private_view(cash.game, 2).early.choices[-1]))
    games.save_screen(
        db, cash.key, GAME_PLACEMENT.dump(GamePlacement(77, page=2, posts=3, cards_sent=2))
    )


def house_rules(db):
    servers.change_settings(
        db,
        1,
        channels=[1, 2, 3, 4, 5],
        rules={"betting": "limit", "clock": 45, "private": True},
        starting_bankroll=20_000,
        daily=0,
        pictures=False,
        language="en",
    )
    people.choose(db, 1, person(3), {"cards_by_dm": False, "turn_pings": people.Pings.NEVER})
    ended = Saved(db, 2, channel=5, hands=1, betting="limit", ante=3, private=True)
    games.retire(db, ended.start().check_down().next_hand().key)
    scores.end_season(db, 1, 1)

    limit = Saved(db, 4, betting="limit", ante=5, blinds="25/50", blinds_up="15 min", private=True)
    limit.do(do.Invite(1, 5)).start().check_down().next_hand()
    limit.play("raise 100", "call", "fold", "call", "bet 50").do(do.ExtraTime(1), seconds=90)

    aces_second = stacked_deck("AhAd KhKd QhQd", "2c7d9hJs3s")
    rebuy = Saved(db, 3, channel=2, deck=aces_second, chips=500, rebuys=2, hands=40, clock=0)
    rebuy.start().play("all-in", "call", "fold").do(do.Rebuy(1)).next_hand().play("raise 60")

    paused = Saved(db, 4, channel=3, mode="cash", seats=6).start().fold_around().next_hand()
    paused.do(do.SitOut(2)).do(do.Leave(4)).do(do.Pause(1, False))

    Saved(db, 2, channel=4, chips=1000, seats=3, private=True).do(do.Cut(2, "quince"))


def poker_nights(db):
    servers.change_settings(db, 1, organiser_role=55, timezone="Europe/Berlin", language="de")
    scores.name_season(db, 1, "Winter")
    db.execute("UPDATE servers SET token_key = zeroblob(32)")  # or it would be drawn at random
    bars.bar(db, 1, person(12))
    SavedNight.planned(db, 1, Night("Last week", 1), 5, late=0).do(Start()).finish()

    running = SavedNight.planned(db, 2, Night("Tonight", 1), 7, seats=4, bounty=200).do(Start())
    running.step().step()
    threads = {1: SavedThread(201, called=1), 2: SavedThread(202, called=1)}
    hall = NightPlacement(88, page=1, posts=2, threads=threads)
    tournaments.save_screen(db, running.key, NIGHT_PLACEMENT.dump(hall))

    friday = 1_799_434_800
    weekly = Night("Fridays", 2, friday, friday, "Europe/Berlin", Repeat.WEEKLY, ping=56)
    SavedNight.planned(db, 3, weekly, 3, buy_in=500)

    extras = "straddle, run it twice, 7-2, rabbit hunt"
    cash = Saved(db, 3, channel=4, mode="cash", seats=3, betting="pot-limit", extras=extras)
    cash.do(do.Agree(1, Extra.STRADDLE, True)).start().do(do.Join(person(4))).play("call")
    panel = SavedPanel(0, 78, "@original", "token", 900)
    games.save_screen(db, cash.key, GAME_PLACEMENT.dump(GamePlacement(77, panels=[panel])))


FILLS = {"": plain_games, "-house-rules": house_rules, "-nights": poker_nights}


def write(fill, fixture):
    """The same code gives the same bytes, so git sees a change only when there is one."""
    with TemporaryDirectory() as folder:
        files.migrate(path := Path(folder) / "holdem.db", files.migrations())
        with closing(files.connect(path)) as connection:
            fill(connection)
            connection.execute("UPDATE transfers SET made_at = 0")
            fixture.unlink(missing_ok=True)
            connection.execute("VACUUM INTO ?", [str(fixture)])
