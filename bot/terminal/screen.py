"""The table's screen. It gathers news for whichever display is in use, and wakes it."""

import asyncio

from rich.text import Text

from bot.tables.table import Table
from bot.terminal.commentary import commentary
from bot.terminal.ink import BAD
from bot.terminal.player_view import YOU, PlayerView
from bot.words.language import Language
from bot.words.terminal import screen as words
from engine.game.state import Game

# The table shows for this long before its prompt, to let a doubled or early key fall harmlessly.
SETTLE_SECONDS = 0.3


class TerminalScreen:
    def __init__(self, lang: Language, table: Table["TerminalScreen"]) -> None:
        self.lang, self.table = lang, table
        self.seen = PlayerView.of(lang, table.game)
        self.has_changed = asyncio.Event()
        self.is_short_of_time = False
        self._timeouts = _timeouts(table.game)
        self._news = commentary(None, self.seen)

    @property
    def is_finished(self) -> bool:
        return self.table.is_frozen or self.seen.table.ending is not None

    def take_news(self) -> list[Text]:
        news, self._news = self._news, []
        return news

    def changed(self) -> None:
        before, self.seen = self.seen, PlayerView.of(self.lang, self.table.game)
        timeouts, self._timeouts = self._timeouts, _timeouts(self.table.game)
        if self._timeouts > timeouts:
            self._news.append(Text(self.lang.say(words.TIME_IS_UP), BAD))
        self._news += commentary(before, self.seen)
        self.is_short_of_time = False
        self.has_changed.set()

    def nudge(self) -> None:
        self.is_short_of_time = self.table.deadline is not None
        self.has_changed.set()

    def froze(self) -> None:
        self.has_changed.set()


def _timeouts(game: Game) -> int:
    return game.player(YOU.id).timeouts if game.humans else 0
