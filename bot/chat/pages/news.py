"""What a server's news and log channels are told. Each page takes its facts first."""

from collections.abc import Mapping, Sequence

from bot.chat.escaping import escaped
from bot.chat.message import Message
from bot.chat.pages.night import namer
from bot.chat.pages.results import result_title, results_button
from bot.store.community.notices import Notice
from bot.store.ledger.scores import Page
from bot.store.results.reading import Result
from bot.words.admin.community import LONGEST_REASON, deed_text
from bot.words.language import Language
from bot.words.poker import FORMER_PLAYER
from bot.words.records import results as words
from bot.words.records.standings import season_end_text
from engine.game.player import User
from engine.tournament.night import LONGEST_NAME

_LINES = 10


def result_news(result: Result, lang: Language, has_names: bool) -> Message:
    title = result_title(lang, result) if has_names else words.kind_text(lang, result.heading)
    heading = escaped(lang, title, LONGEST_NAME)
    text = words.result_text(lang, result, heading, range(_LINES), None, namer(lang, has_names))
    return Message(text, [[results_button(lang, result.heading.id)]])


def season_news(finals: Sequence[Page], lang: Language, has_names: bool) -> Message:
    winnings, league = finals
    return Message(season_end_text(lang, winnings, league, namer(lang, has_names)))


def deed_message(
    notice: Notice, known: Mapping[int, User], lang: Language, has_names: bool
) -> Message:
    """It has mentions, which tell namesakes apart and ping nobody."""

    def named(person: int) -> str:
        if (who := known.get(person)) is None:
            return lang.say(FORMER_PLAYER)
        return f"{escaped(lang, who.name)} <@{who.id}>" if has_names else f"<@{who.id}>"

    player = named(notice.player) if notice.player else None
    reason = escaped(lang, notice.reason, LONGEST_REASON) if notice.reason and has_names else None
    command = notice.command if has_names else notice.command.partition("\n")[0]
    return Message(deed_text(lang, named(notice.number), command, player, reason, notice.made_at))
