from engine.tournament.points import points


def test_six_entries_score_two_places():
    assert [points(6, place) for place in (1, 2, 3)] == [351, 249, 0]


def test_small_games_score_for_the_winner_or_not_at_all():
    assert [points(entries, 1) for entries in (2, 3, 4, 5)] == [0, 0, 200, 300]
    assert points(5, 2) == 0


def test_the_top_34_percent_share_a_point_for_each_entry():
    for entries, scoring in [(8, 2), (9, 3), (25, 8), (50, 17), (150, 51), (200, 68)]:
        scores = [points(entries, place) for place in range(1, entries + 1)]
        assert scores == sorted(scores, reverse=True) and scores.index(0) == scoring
        assert abs(sum(scores) - 100 * entries) <= scoring / 2


def test_a_tie_scores_the_mean_of_its_places():
    assert points(6, 1, tied=2) == 300
    assert points(6, 2, tied=2) == 124
    assert points(4, 1, tied=2) == 100
