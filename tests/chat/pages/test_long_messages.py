"""Nothing that matters is lost to Discord's limits on size."""

from dataclasses import replace

import pytest

from bot.chat.message import LONGEST_TEXT, Message
from bot.chat.pages.table import Look, table_message
from bot.words.language import ENGLISH
from engine.game import commands as do
from engine.game.player import User
from engine.game.state import Phase
from tests.engine.dealing import move
from tests.engine.game.sitting import Sitting, stacked_deck

HOLES = "2c3d 2d3h 2h3s 2s3c 4c5d 4d5h 4h5s 4s5c 6c7d 6d7h"


def size(text):
    return len(text.encode("utf-16-le")) // 2


def sent(message):
    payload = message.payload()
    assert size(payload["content"]) <= LONGEST_TEXT
    return payload["content"], "".join(embed["description"] for embed in payload["embeds"])


def test_a_long_text_goes_on_in_an_embed_at_the_end_of_a_line():
    told = [f"{n} 🃏 A♠" for n in range(400)]
    content, rest = sent(Message("\n".join(told)))
    assert f"{content}\n{rest}".replace("\ufe0e", "").splitlines() == told


@pytest.mark.parametrize("has_picture", [True, False])
@pytest.mark.parametrize("board", ["AsKsQsJsTs", "Kh9d8cJsAc"], ids=["all split", "few split"])
def test_ten_all_ins_with_ten_cuts(board, has_picture):
    """The longest names and cuts, and a side pot for every stack."""
    table = Sitting(1, stacked_deck(HOLES, board), chips=1_000_000)
    for n in range(2, 11):
        table.do(do.Join(User(n, f"{n}" + "*_" * 15, f"u{n}")))
    for n, player in enumerate(table.game.players):
        table.game = table.game.with_player(replace(player, stack=player.stack - 1111 * n))
    table.start()
    cuts = ["𐌰" * 19 + str(n) for n in range(10)]
    for player, word in enumerate(cuts, 1):
        table.do(do.Cut(player, word))
    while table.game.phase is Phase.PLAYING:
        actor = table.game.actor
        table.do(
            do.Act(actor.id, table.game.decision, move(table.game.hand.betting, "all-in"))
            if actor
            else do.RunOut(table.game.version)
        )
        content, rest = sent(table_message(ENGLISH, "g", table.view, Look(0, has_picture)))
        assert table.view.fingerprint[:32] in content and all(word in content for word in cuts)
    assert (content + rest).count("🏆") == 9 and (content + rest).count(" shows ") == 10
