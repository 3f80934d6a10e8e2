"""Each row is a game, what then happened and when, and the timer that must be set."""

from dataclasses import replace

import pytest

from bot.tables import timers
from bot.tables.timers import Due, Timer
from engine.game import commands as do
from engine.hand.moves import CALL
from tests.engine.game.sitting import Sitting, person, stacked_deck

DAY = 86_400


def turn(**options):
    return Sitting(3, **options).start()


def result():
    return turn(mode="cash").check_down()


def run_out():
    table = Sitting(2).start().play("all-in")
    return table.do(do.Act(2, table.game.decision, CALL))


def busted():
    return (
        Sitting(2, stacked_deck("AhAd KhKd", "2c7d9hJs3s"), rebuys=1).start().play("all-in", "call")
    )


def timer_after(table, happenings):
    watch = None
    for now, what in happenings:
        if what == "shown":
            watch = timers.shown(watch, table.game, now)
        elif what in ("offline", "trouble"):
            watch = timers.stopped(watch, table.game, now, grace=30 if what == "trouble" else 0)
        elif what == "nudged":
            watch = replace(watch, has_nudged=True)
        elif what == "restart":
            watch = None
        elif what == "call":
            table.play("call")
        else:
            table.do(what(table.game) if callable(what) else what)
    return timers.next_timer(table.game, watch, changed_at=0, pace=1)


def note(seconds):
    return lambda game: do.NoteClock(game.decision, seconds)


SHOWN = [(100, "shown")]
NUDGED = [*SHOWN, (115, "nudged")]
CASES = {
    "a lobby expires unseen": (lambda: Sitting(2), [], Timer(Due.EXPIRE, DAY)),
    "too few to deal": (
        lambda: Sitting(2, mode="cash").start().do(do.Leave(2)).next_hand(),
        SHOWN,
        Timer(Due.EXPIRE, DAY),
    ),
    "a second player comes": (
        lambda: Sitting(2, mode="cash").start().do(do.Leave(2)).next_hand(),
        [*SHOWN, (500, do.Join(person(3)))],
        Timer(Due.MOVE_ON, 100),
    ),
    "a game that is over": (lambda: turn().do(do.Close()), SHOWN, None),
    "a paused game": (turn, [*SHOWN, (101, do.Pause(1, False))], None),
    "a turn not yet shown": (turn, [], None),
    "the next turn not yet shown": (turn, [*SHOWN, (101, "call")], None),
    "a turn": (turn, SHOWN, Timer(Due.NUDGE, 115)),
    "a short turn": (lambda: turn(clock=10), SHOWN, Timer(Due.NUDGE, 105)),
    "after the nudge": (turn, NUDGED, Timer(Due.TIME_OUT, 130)),
    "no clock": (lambda: turn(clock=0), NUDGED, None),
    "shown again": (turn, [*NUDGED, (120, "shown")], Timer(Due.TIME_OUT, 130)),
    "extra time": (turn, [*NUDGED, (120, do.ExtraTime(1))], Timer(Due.TIME_OUT, 160)),
    "offline": (turn, [*NUDGED, (120, "offline")], None),
    "a resume gives back just what was lost": (
        turn,
        [*NUDGED, (120, "offline"), (127, "shown")],
        Timer(Due.TIME_OUT, 137),
    ),
    "trouble gives a short clock back whole": (
        turn,
        [*NUDGED, (129, "trouble"), (200, "shown")],
        Timer(Due.TIME_OUT, 230),
    ),
    "a long clock is saved": (lambda: turn(clock=DAY), NUDGED, Timer(Due.NOTE_CLOCK, 160)),
    "a long clock goes on after trouble": (
        lambda: turn(clock=600),
        [*NUDGED, (640, note(540)), (650, "trouble"), (1000, "shown")],
        Timer(Due.TIME_OUT, 1050),
    ),
    "and after a restart, with no second nudge": (
        lambda: turn(clock=DAY),
        [(0, note(DAY - 60)), (0, "restart"), *SHOWN],
        Timer(Due.TIME_OUT, 160),
    ),
    "a computer's turn": (
        lambda: Sitting(1, computers=1).start(),
        [*SHOWN, (101, "call")],
        Timer(Due.THINK, 100),
    ),
    "a run-out": (run_out, SHOWN, Timer(Due.MOVE_ON, 102.5)),
    "the loser of an all-in fidgets": (
        run_out,
        [*SHOWN, (101, do.SitOut(1)), (101, "shown"), (102, do.ComeBack(1)), (102, "shown")],
        Timer(Due.MOVE_ON, 102.5),
    ),
    "a result": (result, SHOWN, Timer(Due.MOVE_ON, 106)),
    "a watcher invites": (
        result,
        [*SHOWN, (105, do.Invite(9, 8)), (105, "shown")],
        Timer(Due.MOVE_ON, 106),
    ),
    "someone sits down": (
        result,
        [*SHOWN, (105, do.Join(person(4))), (105, "shown")],
        Timer(Due.MOVE_ON, 106),
    ),
    "a cut must be seen before the deal": (result, [*SHOWN, (105, do.Cut(1, "fig"))], None),
    "and gets a glance": (
        result,
        [*SHOWN, (105, do.Cut(1, "fig")), (105, "shown")],
        Timer(Due.MOVE_ON, 106.5),
    ),
    "a result that was hidden is read again": (
        result,
        [*SHOWN, (105, "trouble"), (200, "shown")],
        Timer(Due.MOVE_ON, 206),
    ),
    "a rebuy is on offer": (busted, SHOWN, Timer(Due.MOVE_ON, 130)),
    "and is taken": (busted, [*SHOWN, (102, do.Rebuy(1)), (102, "shown")], Timer(Due.MOVE_ON, 106)),
}


@pytest.mark.parametrize("case", CASES)
def test_the_next_timer(case):
    make, happenings, expected = CASES[case]
    assert timer_after(make(), happenings) == expected


@pytest.mark.parametrize(("shown_since", "at"), [(100, 560), (530, 590), (None, None)])
def test_a_held_seat_gets_a_whole_minute_on_screen(shown_since, at):
    table = Sitting(2, mode="cash", seats=2).do(do.Join(person(3)))
    assert not list(timers.deadlines(table.game, -8500, shown_since))
    game = table.do(do.Leave(2), now=9000).do(do.Cut(1, "fig"), now=9020).game
    assert list(timers.deadlines(game, -8500, shown_since)) == (
        [(Due.RELEASE_SEAT, at, 3)] if at else []
    )
