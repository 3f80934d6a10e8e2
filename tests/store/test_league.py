from contextlib import closing

from bot.store import servers
from bot.store.ledger import league, scores
from bot.store.ledger.audit import audit
from bot.store.ledger.scores import Leaderboard
from bot.store.people import people, privacy, stats
from bot.store.upkeep import files
from bot.store.upkeep.resharding import move_servers
from engine.game.player import User
from engine.tournament.placing import Placing

ANA, BEN, CY = (User(n, name, name.lower()) for n, name in enumerate(["Ana", "Ben", "Cy"], 1))


def play(db, night, *order, entries=6, counts_as_win=True):
    for who in (ANA, BEN, CY):
        people.register(db, 1, who)
    placings = [
        Placing(order[0], 1, 390, 351, paid=100),
        Placing(order[1], 2, 210, 249, bounties=50, paid=200),
        Placing(order[2], 3, 0, 0, paid=100),
    ]
    league.record(db, 1, night, entries, placings, counts_as_win)


def board(db, kind, season=None):
    page = scores.past_page(db, 1, kind, season, 1, 0) if season else scores.page(db, 1, kind, 1, 0)
    return [(entry.who and entry.who.name, entry.score) for entry in page.entries]


def test_a_tournament_is_counted_once(db):
    for _ in range(2):
        play(db, "a", ANA, BEN, CY)
        assert board(db, Leaderboard.LEAGUE) == [("Ana", 351), ("Ben", 249)]
        assert board(db, Leaderboard.SEASON) == [("Ana", 290), ("Ben", 60), ("Cy", -100)]
        assert board(db, Leaderboard.WINS) == [("Ana", 1)]


def test_stats_have_nights_cashes_and_the_best_finish(db):
    play(db, "a", ANA, BEN, CY)
    play(db, "b", ANA, CY, BEN, entries=25, counts_as_win=False)
    ana, ben = (stats.profile(db, 1, who.id) for who in (ANA, BEN))
    assert (ana.nights, ben.nights) == (stats.Nights(2, 2, 1, 25), stats.Nights(2, 1, 2, 6))
    assert ana.totals[stats.PEOPLE] == stats.Totals(net=580, tournaments=1)
    assert stats.profile(db, 1, 99).nights is None


def test_a_league_and_its_name_stay_with_their_season(db):
    play(db, "a", ANA, BEN, CY)
    scores.name_season(db, 1, "Winter")
    _, final = scores.end_season(db, 1, 1)
    play(db, "a", ANA, BEN, CY)
    play(db, "b", CY, BEN, ANA)
    assert board(db, Leaderboard.LEAGUE, season=1) == [("Ana", 351), ("Ben", 249)]
    assert board(db, Leaderboard.LEAGUE) == [("Cy", 351), ("Ben", 249)]
    assert (final.season_name, scores.page(db, 1, Leaderboard.LEAGUE, 1, 0).season_name) == (
        "Winter",
        "",
    )
    assert audit(db).problems == []


def test_the_forgotten_leave_the_league_and_do_not_come_back(db):
    play(db, "a", ANA, BEN, CY)
    scores.end_season(db, 1, 1)
    play(db, "b", ANA, BEN, CY)
    privacy.forget(db, 1, ANA.id, 0)
    league.record(db, 1, "c", 6, [Placing(ANA, 1, 390, 351)], True)
    assert board(db, Leaderboard.LEAGUE) == [("Ben", 249)]
    assert board(db, Leaderboard.LEAGUE, season=1) == [(None, 351), ("Ben", 249)]
    assert db.execute("SELECT count(*) FROM finishes").fetchone() == (4,)
    assert audit(db).problems == []


def test_the_audit_finds_points_that_nobody_played_for(db):
    play(db, "a", ANA, BEN, CY)
    scores.add(db, 1, Leaderboard.LEAGUE, 3, 1)
    assert audit(db).problems == ["Server 1: person 3's league points differ from their finishes."]


def test_a_league_moves_with_its_server_and_goes_with_it(db, path):
    play(db, "a", ANA, BEN, CY)
    scores.name_season(db, 1, "Winter")
    scores.end_season(db, 1, 1)
    play(db, "b", CY, BEN, ANA)
    db.commit()
    db.close()
    move_servers(path, path.with_name("other.db"), lambda _: True)
    with closing(files.connect(path.with_name("other.db"))) as other:
        assert board(other, Leaderboard.LEAGUE) == [("Cy", 351), ("Ben", 249)]
        assert board(other, Leaderboard.LEAGUE, season=1) == [("Ana", 351), ("Ben", 249)]
        servers.delete(other, 1)
        for table in ("finishes", "leagues", "season_names"):
            assert not other.execute(f"SELECT * FROM {table}").fetchall()


def test_a_free_tournament_scores_points_and_puts_nobody_among_the_seasons_winners(db):
    people.register(db, 1, ANA)
    league.record(db, 1, "a", 4, [Placing(ANA, 1, 0, 200)], True)
    assert (board(db, Leaderboard.LEAGUE), board(db, Leaderboard.SEASON)) == ([("Ana", 200)], [])
