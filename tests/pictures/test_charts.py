from dataclasses import replace
from random import Random

import pytest

from bot.pictures.bankroll import bankroll_picture
from bot.pictures.chart import grid_levels
from bot.pictures.picture import MAX_ALT
from bot.pictures.recap import recap_picture
from bot.words.language import ENGLISH
from tests.pictures.geometry import opened
from tests.pictures.scenes import finished


@pytest.mark.parametrize(
    ("low", "high"), [(0, 0), (0, 1), (7, 7), (-30, 45), (9_990, 10_010), (0, 2**63 - 1)]
)
def test_the_grid_covers_the_values_with_a_few_lines(low, high):
    levels = grid_levels(low, high)
    assert levels[0] <= low and high <= levels[-1] and 2 <= len(levels) <= 5


@pytest.mark.parametrize(
    ("players", "hands", "chips"), [(2, 0, 2000), (2, 1, 20), (10, 500, 10**7), (40, 9999, 10**16)]
)
def test_a_recap_has_room_for_any_game(players, hands, chips, drawing):
    recap = finished(Random(1), players, hands, chips)
    named = tuple(replace(each, name="Game over " + "W" * 22) for each in recap.standings)
    picture = recap_picture(ENGLISH, replace(recap, standings=named))
    drawing.assert_nothing_is_covered()
    assert opened(picture).height < 1200
    assert len(picture.alt) <= MAX_ALT and "Game over" not in picture.alt
    assert ("and 30 more" in drawing.texts) == (players == 40)


def test_a_recap_names_the_winner_and_the_highlights(drawing):
    recap = finished(Random(1), 4, 30)
    recap_picture(ENGLISH, recap)
    expected = {
        f"{recap.standings[0].name} wins",
        "2,000 chips",
        "Full house, queens full of sevens",
    }
    assert expected <= set(drawing.texts)


def test_a_recap_copes_with_a_tie_absences_and_no_highlights(drawing):
    recap = finished(Random(1), 3, 3)
    stacks = ((None, 5, None, 9), (None,) * 4, (4, 0, 0, 0))
    standings = tuple(
        replace(each, place=1, stacks=line)
        for each, line in zip(recap.standings, stacks, strict=True)
    )
    recap_picture(ENGLISH, replace(recap, standings=standings, biggest_pot=None, best_hand=None))
    assert "3 players share first place" in drawing.texts


@pytest.mark.parametrize(
    "bankrolls", [[0], [10_000] * 50, [5, 0], [0, 2**63 - 1], Random(1).sample(range(10**6), 1000)]
)
def test_any_bankroll_can_be_charted(bankrolls, drawing):
    picture = bankroll_picture(ENGLISH, bankrolls)
    drawing.assert_nothing_is_covered()
    assert opened(picture).size == (560, 256)
    assert f"the bankroll, from {bankrolls[0]:,} chips to {bankrolls[-1]:,}" in picture.alt
