"""Every page of a challenge, in a language that shows up any English."""

from bot.chat.pages.solo import SoloLook, hands_message, scorecard_message, solo_message
from bot.store.solo.challenges import Standing, Try
from bot.store.solo.games import SoloKey
from bot.tables.solo.results import Scorecard
from bot.words.language import ENGLISH
from engine.game.names import COMPUTER_NAMES
from engine.solo.challenge import Draw, as_past, judge
from engine.solo.table import YOU
from engine.views.private import private_view
from engine.views.public import table_view
from tests.engine.solo.test_daily_hands import play, scored, shove
from tests.words.made_up import MADE_UP, english_in
from tests.words.test_no_english import all_of

DRAW = Draw("monday", "ana")


def pages(lang):
    states = []
    records = play(DRAW, shove, states.append)
    chips = tuple(scored(DRAW, records))

    def tried(hands):
        return Try(SoloKey(1, 1, "challenge-1"), 20_000, DRAW, 3, chips[:hands])

    for at, game in enumerate(states):
        look = SoloLook(lang, False, at % 7 == 0, today=20_001, has_yesterday=True)
        own = private_view(game, YOU.id)
        for kind in (tried(game.hands_played), None):
            yield solo_message("g", table_view(game), own, kind, look)
    past = [as_past(DRAW, record) for record in records]
    card = Scorecard(tried(10), past, judge(DRAW, records), Standing(2, 9), 20_000, True)
    yield from (scorecard_message(lang, card), hands_message(lang, card))


def test_nothing_goes_round_the_catalogue():
    read = " ".join(text for page in pages(MADE_UP) for text in all_of(page))
    assert english_in(read) <= {*COMPUTER_NAMES, "Oct"}


def test_an_all_in_says_what_it_counts_for_and_the_person_is_never_a_third():
    read = "\n".join(page.text for page in pages(ENGLISH))
    assert "An all-in counts by its odds" in read
    assert not any(f"You {verb}" in read for verb in ("raises", "calls", "folds", "wins", "is "))
