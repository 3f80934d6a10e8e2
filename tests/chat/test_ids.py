import pytest

from bot.chat import ids
from bot.store.ledger.scores import Leaderboard
from bot.store.people.people import Pings
from engine.game.state import EarlyMove
from engine.hand.moves import Street, Verb
from engine.rules.extras import Extra
from engine.rules.house import Difficulty

# Every form that a release has sent. Add to this list, and never change it.
RELEASED = {
    "join:g": ids.Join("g"),
    "leave:g": ids.Leave("g"),
    "leave-for-good:g": ids.LeaveForGood("g"),
    "forfeit:t": ids.Forfeit("t"),
    "deal:g": ids.Deal("g"),
    "computer:g:hard": ids.AddComputer("g", Difficulty.HARD),
    "no-computer:g": ids.RemoveComputer("g"),
    "move:g:7:fold:0:": ids.Move("g", 7, Verb.FOLD),
    "move:g:7:raise:2000:all": ids.Move("g", 7, Verb.RAISE, 2000, "all"),
    "raise:g:7": ids.AskAmount("g", 7),
    "amount:g:7": ids.TypedAmount("g", 7),
    "cards:g": ids.MyCards("g"),
    "early:g": ids.Early("g"),
    "early:g:check/fold:3:1:40": ids.Early("g", EarlyMove.CHECK_FOLD, 3, Street.FLOP, 40),
    "away:g": ids.SitOut("g"),
    "back:g": ids.ComeBack("g"),
    "time:g": ids.ExtraTime("g"),
    "top-up:g": ids.TopUp("g"),
    "rebuy:g": ids.Rebuy("g"),
    "hint:g": ids.Hint("g"),
    "cut:g": ids.AskCut("g"),
    "word:g": ids.TypedCut("g"),
    "close:g": ids.Close("g"),
    "rules:g": ids.OpenRules("g"),
    "rule:g:chips": ids.ShowRule("g", "chips"),
    "ask-rule:g:chips": ids.AskRule("g", "chips"),
    "typed-rule:g:chips": ids.TypedRule("g", "chips"),
    "set-rule:g:blinds:25/50": ids.SetRule("g", "blinds", "25/50"),
    "set-rule:g:hands": ids.SetRule("g", "hands"),
    "rematch:0123": ids.Rematch("0123"),
    "show:g:12": ids.Show("g", 12),
    "board:season:2:1:99": ids.LeaderboardPage(Leaderboard.SEASON, 2, 1, 99),
    "history": ids.HistoryPage(),
    "history:41": ids.HistoryPage(41),
    "hands": ids.OpenHistory(),
    "story:41": ids.Story(41),
    "help:2": ids.Help(2),
    "guide": ids.OpenHelp(),
    "setting:dm:1": ids.Setting("dm", True),
    "setting:pings:0": ids.Setting("pings", False),
    "setting:text:1": ids.Setting("text", True),
    "pings:2": ids.ChoosePings(Pings.ALWAYS),
    "more:g": ids.More("g"),
    "skip:g": ids.Skip("g"),
    "review-game:g": ids.ReviewGame("g"),
    "style:7": ids.PracticeStyle(7),
    "review:g:12": ids.Review("g", 12),
    "forget": ids.Forget(),
    "cancel": ids.Cancel(),
    "check:c:tap": ids.CheckStep("c", "tap"),
    "reset-rules": ids.ResetRules(),
    "take:3:500:1234": ids.Take(3, 500, "1234"),
    "take-new:99:500:1234:Ana B": ids.TakeFromStranger(99, 500, "1234", "Ana:B"),
    "season:2": ids.EndSeason(2),
    "agree:g:run it twice:1": ids.Agree("g", Extra.RUN_IT_TWICE, True),
    "rabbit:g:12": ids.Rabbit("g", 12),
    "buy-in:g": ids.TypedBuyIn("g"),
    "buy-in:g:CODE42": ids.TypedBuyIn("g", "CODE42"),
    "top-up-to:g": ids.TypedTopUp("g"),
    "wait:g:1": ids.WaitForBigBlind("g", True),
    "away-later:g:0": ids.SitOutAtBigBlind("g", False),
    "stop-waiting:g": ids.LeaveWaitingList("g"),
    "ledger:g": ids.Ledger("g"),
    "statement:3:1:0": ids.PlayerLedger(3, 1, False),
    "result:g": ids.OpenResult("g"),
    "results:7:1": ids.ResultPage(7, 1),
    "result-before:7": ids.OlderResult(7),
    "champions:3": ids.Champions(3),
    "structure:t": ids.ShowStructure("t"),
    "regular:t:1": ids.ChooseRegular("t", True),
    "register:t": ids.Register("t"),
    "unregister:t": ids.Unregister("t"),
    "start-night:t": ids.StartNight("t"),
    "my-table:t": ids.MyTable("t"),
    "offer:t:7:1": ids.AnswerOffer("t", 7, True),
    "start-early:t": ids.StartEarly("t"),
    "stop-night:t": ids.StopNight("t"),
    "cancel-night:t:0": ids.CancelNight("t", False),
}


@pytest.mark.parametrize("sent", RELEASED)
def test_a_released_id_keeps_its_meaning(sent):
    assert (ids.parse(sent), str(RELEASED[sent])) == (RELEASED[sent], sent)


def test_every_kind_of_id_is_listed():
    assert {type(each) for each in RELEASED.values()} == set(ids.KINDS.values())


@pytest.mark.parametrize("sent", ["", "dance:g", "join", "leave:g:1", "move:g:x:fold:0:", "help:"])
def test_an_id_that_was_never_sent_is_not_guessed_at(sent):
    assert ids.parse(sent) is None
