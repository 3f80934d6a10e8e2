from bot.words.cards import hand_name
from bot.words.language import ENGLISH
from engine.cards.card import RANKS, cards_text
from engine.cards.ranking import best_five, strength
from engine.hand.showdown import settle
from tests.engine.dealing import deal, play

CHECKED_DOWN = ["check"] * 6


def test_full_house_beats_flush_and_wins_990():
    hand = deal([2000] * 4, "7s2d 4dTc AhKh 8s3d", "ThKc4h4s2h")
    pots = []
    for street in (
        ["raise 60", "fold", "fold", "call"],
        ["check", "bet 80", "call"],
        ["bet 150", "call"],
        ["check", "bet 200", "call"],
    ):
        hand = play(hand, *street)
        pots.append(hand.betting.pot)
    result = settle(hand)
    assert pots == [130, 290, 590, 990]
    assert [(award.winners, award.chips) for award in result.awards] == [((1,), 990)]
    assert result.stacks == (1990, 2500, 1510, 2000)
    assert result.shown == (2, 1)
    winner, loser = (hand.holes[at] + hand.board for at in (1, 2))
    assert hand_name(ENGLISH, strength(winner)) == "a full house, fours full of tens"
    assert hand_name(ENGLISH, strength(loser)) == "a flush, ace high"
    assert cards_text(best_five(winner)) == "4♠ 4♥ 4♦ 10♥ 10♣"


def test_a_beaten_hand_is_mucked():
    hand = play(deal([500, 500], "AhAd KhKd", "2c7d9hJs3s"), "call", "check", *CHECKED_DOWN)
    assert settle(hand).shown == (0,)


def test_an_all_in_shows_every_live_hand():
    hand = play(deal([500, 900], "AhAd KhKd", "2c7d9hJs3s"), "all-in", "call")
    assert settle(hand).shown == (0, 1)
    assert settle(hand).stacks == (1000, 400)


def test_a_hand_that_can_still_win_a_side_pot_shows():
    hand = deal([100, 500, 500], "AhAd KhKd QhQd", "2c7d9hJs3s")
    result = settle(play(hand, "raise 200", "call", "call", *CHECKED_DOWN))
    assert result.shown == (0, 1)
    assert result.stacks == (300, 500, 300)


def test_nobody_shows_when_all_others_fold():
    result = settle(play(deal([500, 500, 500]), "raise 100", "fold", "fold"))
    assert (result.shown, result.stacks, result.won(2)) == ((), (490, 480, 530), 50)


def test_the_kicker_is_named_only_when_it_decides():
    def kicker(holes):
        hand = play(deal([500, 500], holes, "Ac7d9h4s2s"), "call", "check", *CHECKED_DOWN)
        return settle(hand).awards[0].kicker

    assert kicker("AdQh AhKd") == RANKS.index("K")
    assert kicker("AhKd AdQh") is None  # it would give away the hand that was mucked
    assert kicker("KhQh AhKd") is None
    assert kicker("AhKd AdKh") is None
