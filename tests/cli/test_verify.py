import random
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine.game import commands as do
from engine.game.events import HandEnded
from engine.history.export import export_phh
from tests.engine.game.sitting import Sitting
from tests.engine.game.test_cuts import WORDS
from tests.engine.random_hands import random_past_hands

HANDS = random_past_hands(random.Random(1), 5)


@pytest.fixture
def verify(tmp_path):
    def verify(text):
        path = tmp_path / "history.phhs"
        if text is not None:
            path.write_text(text, encoding="utf-8")
        return CliRunner().invoke(app, ["verify", str(path)], catch_exceptions=False)

    return verify


def test_it_prints_each_fingerprint_and_its_cuts(verify):
    result = verify(export_phh(HANDS))
    assert result.exit_code == 0
    assert "Verified 5 hands." in result.stdout
    for past in HANDS:
        deck = past.record.deck
        assert f"{deck.fingerprint}\n  cuts: {', '.join(deck.cuts) or '(none)'}\n" in result.stdout
        assert f"in channel  {deck.fingerprint[:32]}\n" in result.stdout


@pytest.mark.parametrize("word", WORDS, ids=ascii)
def test_a_cut_of_any_script_is_proved_and_printed_as_the_channel_had_it(verify, word):
    table = Sitting(2).do(do.Cut(1, word))
    [(_, shown)] = table.view.cuts
    [ended] = [each for each in table.start().check_down().events if isinstance(each, HandEnded)]
    result = verify(export_phh([replace(HANDS[0], viewer=0, record=ended.record)]))
    assert result.exit_code == 0
    assert f"cuts: {shown}\n" in result.stdout


def test_one_changed_salt_fails_that_hand_and_the_run(verify):
    deck = HANDS[2].record.deck
    salt = deck.salt(deck.slots.index(HANDS[2].record.hand.holes[HANDS[2].viewer][0]))
    result = verify(export_phh(HANDS).replace(salt, salt[::-1]))
    assert result.exit_code == 1
    assert result.stdout.count("ok: ") == 4
    assert "FAILED: 1 of 5" in result.stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "cannot read"),
        ("", "no hand"),
        ("variant = 'NT'", "no shuffle proof"),
        ("[1]\noops", "not valid TOML"),
    ],
)
def test_a_file_with_nothing_to_prove_fails(verify, text, cause):
    result = verify(text)
    assert result.exit_code == 1
    assert cause in result.stdout
