import io

import pytest

from bot.terminal.printer import Printer
from bot.terminal.requests import understand
from bot.terminal.scrolling import Scrolling
from engine.cards.card import cards_text
from engine.game import commands as do


@pytest.fixture
def play(seat, services):
    async def play(*lines, is_typed=False, **given):
        screen, greeting = await seat(**given)
        script = io.BytesIO("".join(f"{line}\n" for line in lines).encode())
        printer = Printer(file=io.StringIO())
        await Scrolling(screen, services, printer, script.readline, is_typed).run(greeting)
        return printer.file.getvalue(), screen.table.game

    return play


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        (["c"], "You call 10."),
        (["CALL\r"], "You call 10."),
        (["fold"], "You fold."),
        (["r 100"], "You raise to 100."),
        (["raise to 5bb"], "You raise to 100."),
        (["r", "1,000"], "You raise to 1,000."),
        (["r", "7", "100"], "You raise to 100."),
        (["min"], "You raise to 40."),
        (["all in"], "You raise to 2,000 and are all-in."),
        (["h"], "this seat"),
        (["rankings"], "Full house · Three of a kind and a pair"),
        (["skip"], "when only computer players are left"),
    ],
)
async def test_a_line_is_a_move(play, lines, told):
    assert told in (await play(*lines))[0]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("dance", "I don't know that move"),
        ("1", "I don't know that move"),
        ("check", "You can't check: it costs 10 to call."),
        ("r 7", "between 40 and 2,000"),
        ("r lots", "I can't read that amount"),
        ("rebuy", "A rebuy is for a player who has run out of chips."),
    ],
)
async def test_a_bad_line_is_explained_and_changes_nothing(play, line, told):
    _, before = await play()
    output, after = await play(line)
    assert told in output
    assert after == before


async def test_a_limit_raise_needs_no_amount(play):
    assert "You raise to 40." in (await play("r", betting="limit"))[0]


async def test_all_in_calls_when_no_raise_is_open(play):
    output, game = await play(*["a"] * 40, computers=2, chips=100, blinds="50/100", hands=6)
    assert "can't raise" not in output
    assert game.ending


async def test_every_action_is_told_once(play):
    output, game = await play("c", "r 50", "c", computers=9)
    told = [line for line in output.splitlines() if line.endswith(".") and "!" not in line]
    assert len(told) == len(game.hand.betting.actions)


async def test_hidden_cards_never_appear(play):
    output, game = await play("c", "c", "c")
    for player, hole in zip(game.dealt, game.hand.holes, strict=True):
        assert [cards_text([card]) in output for card in hole] == [player > 0] * 2


async def test_a_run_out_gives_the_chances(play):
    assert (await play("a", computers=1, hands=1))[0].count("To win: ") >= 3


async def test_a_script_that_goes_broke_plays_on(play):
    output, game = await play(*["a"] * 40, mode="cash", hands=6)
    assert "You add 2,000 chips." in output
    assert game.hands_played == 6


async def test_endless_nonsense_ends(play):
    assert "so I'm stopping" in (await play(*[""] * 1001))[0]


async def test_lines_typed_before_the_question_are_dropped(play):
    _, before = await play()
    assert (await play("a", "a", is_typed=True))[1] == before


async def test_other_flags_resume_and_offer_new(play):
    _, before = await play("c")
    output, after = await play(level="hard")
    assert after == before
    assert "Resuming" in output and "`holdem play --new --level hard`" in output
    output, fresh = await play(level="hard", is_new=True)
    assert fresh.rules.difficulty == "hard" and "Resuming" not in output


async def test_an_unreadable_game_gives_way_to_a_new_one(play, services):
    await play()
    await services.database.write(lambda db: db.execute("UPDATE games SET snapshot = '{'").close())
    output, game = await play()
    assert "could not be read" in output and game.hand_number == 1


@pytest.mark.parametrize(
    ("line", "command"),
    [("Top-up to 1,500", do.TopUp(1, "1,500")), ("rebuy 40 bb", do.Rebuy(1, "40 bb"))],
)
async def test_a_line_can_name_the_stack_to_buy(seat, line, command):
    screen, _ = await seat(mode="cash", min_chips=400)
    assert understand(line, screen.seen) == command


async def test_a_review_of_the_last_hand_and_of_the_game(play):
    told, _ = await play("all in", "rebuy", "review", "game", mode="cash", computers=1)
    assert "Your decisions in hand 1" in told and "You raised to 2,000. Better, by about" in told
    assert "Your decisions over" in told
