from bot.terminal.commentary import commentary
from bot.terminal.player_view import PlayerView
from bot.words.language import ENGLISH
from engine.game import commands as do
from tests.engine.game.sitting import Sitting


def test_nobody_is_said_to_have_a_dead_button():
    def title(table):
        return commentary(None, PlayerView.of(ENGLISH, table.game))[1].plain

    table = Sitting(4).start()
    assert title(table).endswith("Blinds 10/20 · Button: Ana")
    table.fold_around().do(do.Leave(2)).next_hand()
    assert title(table).endswith("Blinds 10/20 · Last to act: Ana")
