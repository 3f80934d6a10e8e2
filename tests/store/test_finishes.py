"""What the exports say of a hand's table and time, and of how its tournament ended."""

import re
import tomllib
from collections import Counter
from datetime import time
from zoneinfo import ZoneInfo

import pytest
from pokerkit import HandHistory

from bot.store.games import games, hands
from engine.game import commands
from engine.game.apply import apply
from engine.game.state import Ending, Game, Phase
from engine.hand.moves import FOLD
from engine.history.export import export_phh
from engine.history.pokerstars import TIME_ZONE, export_pokerstars
from engine.rules.house import Rules
from engine.tournament import commands as at_night
from engine.tournament.night import Night
from engine.tournament.standings import standings
from engine.tournament.state import Out
from tests.engine.game.sitting import person
from tests.engine.tournament.evening import shove
from tests.store.saved_night import SavedNight
from tests.store.saving import Saved


def text_of(db, user=1):
    return export_pokerstars(hands.history(db, 1, user, 1000).hands(), ZoneInfo(TIME_ZONE))


def told(text, name):
    """The places that a text gives one name, and all that it says they received."""
    places = re.findall(rf"^{name} finished the tournament in (\d+)\w\w place", text, re.M)
    places += ["1"] * text.count(f"\n{name} wins the tournament")
    chips = Counter(prize=sum(map(int, re.findall(rf"^{name} .+ receive[sd] (\d+)", text, re.M))))
    for who, bounty in re.findall(r"^(.+) (?:wins|split) the (\d+) bounty for", text, re.M):
        if name in who.split(", "):
            chips["bounties"] += int(bounty) // len(who.split(", "))
    return [int(place) for place in places], chips


def test_both_exports_give_the_time_of_the_deal_and_the_size_of_the_table(db):
    table = Saved(db, players=2, seats=6, mode="cash").start()
    table.do(commands.Act(table.game.actor.id, table.game.decision, FOLD))
    dealt, events = apply(table.game, commands.NextHand(table.game.version, table.game.deck))
    games.save(db, table.key, dealt, events, None, 3600)
    ended, events = apply(dealt, commands.Act(dealt.actor.id, dealt.decision, FOLD))
    games.save(db, table.key, ended, events, None, 3700)
    fields = tomllib.loads(export_phh(hands.history(db, 1, 1, 1).hands()))["2"]
    assert (fields["time"], fields["seat_count"]) == (time(1, 0, 0), 6)
    assert "1970/01/01 01:00:00 UTC" in text_of(db)
    assert re.findall(r"\d+-max", text_of(db)) == ["6-max"] * 2


def test_a_voided_tournament_is_still_one(db):
    table = Saved(db, seats=4).start().check_down()
    before = text_of(db)
    void = Game(Rules(), 0, table.game.deck, phase=Phase.OVER, ending=Ending.VOIDED)
    games.void(db, table.key, void, 0)
    assert text_of(db) == before and "Tournament #" in before


@pytest.mark.filterwarnings("ignore:The field 'time_zone_abbreviation'")
def test_a_tournament_for_its_stacks_pays_the_winner_all(db):
    table = Saved(db, players=3).start()
    while (game := table.game).phase is not Phase.OVER:
        if game.phase is not Phase.PLAYING:
            table.next_hand()
        else:
            move = game.actor and commands.Act(game.actor.id, game.decision, shove(game))
            table.do(move or commands.RunOut(game.version))
    results = sorted(
        (places, chips.total())
        for places, chips in (told(text_of(db, n), person(n).name) for n in (1, 2, 3))
    )
    assert results[0] == ([1], 3 * table.game.rules.chips)
    assert all(places in ([2], [3]) and not chips for places, chips in results[1:])
    assert list(HandHistory.from_pokerstars(text_of(db), error_status=True))


def one_all_in_a_hand(game):
    """So that entry is still open after the first bust."""
    betting = game.hand.betting
    return shove(game) if sum(not stack for stack in betting.stacks) < 2 else FOLD


def test_each_person_of_a_night_has_one_place_and_lines_that_add_up_to_their_pay(db):
    night = SavedNight.planned(db, 1, Night("Friday", 1), 9, seats=4, bounty=240)
    night.do(at_night.Start())
    while not (out := [e for e in night.tournament.entries if isinstance(e.where, Out)]):
        night.step(one_all_in_a_hand)
    assert "finished the" not in text_of(db, out[0].id)  # a late entry could still change it
    night.do(at_night.Enter(out[0].user)).finish()
    assert night.tournament.buy_ins == 10
    in_bounties = 0
    for placing in standings(night.tournament):
        text = text_of(db, placing.who.id)
        places, chips = told(text, placing.who.name)
        assert (places, chips.total()) == ([placing.place], placing.prize + placing.bounties)
        assert "1000+0 Hold'em" in text and "4-max" in text
        in_bounties += chips["bounties"]
    assert in_bounties == 9 * 240
