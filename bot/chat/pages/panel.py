"""A player's own messages: the private panel, and the DM with their cards."""

from typing import NamedTuple

from bot.chat import ids
from bot.chat.message import Button, File, Message, Style
from bot.chat.pages import buttons
from bot.chat.pages.buttons import Rows, plain
from bot.chat.pages.table import namer
from bot.pictures.cards import hole_picture
from bot.pictures.panel import panel_picture
from bot.store.games.games import GameKey
from bot.words.labels import table_link
from bot.words.language import ENGLISH, Language
from bot.words.layout import lines, small
from bot.words.night.farewell import farewell_text
from bot.words.night.replies import ARRIVED
from bot.words.table import buttons as labels
from bot.words.table import cash
from bot.words.table import panel as words
from bot.words.table.ending import ending_text
from bot.words.table.extras import standing_text
from bot.words.table.hand import Clock, pause_ends_text, seats_text, stakes_line
from engine.game.state import Phase
from engine.hand.moves import Verb
from engine.views.outcome import Outcome
from engine.views.private import PrivateView
from engine.views.public import TableView


class PanelLook(NamedTuple):
    has_picture: bool = True
    has_seats: bool = False  # in words, for someone who does not want the table's picture
    has_names: bool = True
    is_open: bool = False  # at More
    last_hand: Outcome | None = None
    note: str | None = None
    lang: Language = ENGLISH  # the reader's


def dm_message(lang: Language, key: GameKey, view: PrivateView, has_picture: bool) -> Message:
    """It has no buttons, since a DM's clicks reach only the first shard."""
    text = words.dm_text(lang, view, table_link(key.guild_id, key.channel_id))
    return Message(text, files=[File.of(hole_picture(lang, view.hole))] if has_picture else [])


def panel_message(
    lang: Language, game_id: str, table: TableView, own: PrivateView, look: PanelLook, clock: Clock
) -> Message:
    """A chat grows upwards, so a thumb that is on its way lands in the last row. Off the turn that
    is the only row, and on the turn it holds no move."""
    felt, name = table.felt, namer(lang, table, look.has_names)
    files, rows = [], []
    if table.direction and own.farewell:
        rows = [
            buttons.after_farewell(
                lang, table.direction.tournament, own.farewell, table.rules.price
            )
        ]
    if table.phase is Phase.OVER:
        ended = ending_text(lang, table, name) if look.has_seats else lang.say(words.ENDED)
        last = words.outcome_text(lang, look.last_hand) if look.last_hand else None
        return Message(
            lines(
                None if own.farewell else words.bust_text(lang, own),
                farewell_text(lang, own.farewell) if own.farewell else ended,
                last and lang.say(words.LAST_HAND, result=last),
                small(look.note),
            ),
            rows,
        )
    if felt and table.turn and own.turn and not table.paused:
        text = words.turn_text(lang, own, own.turn, felt, name, clock if table.turn.clock else None)
        files = [File.of(panel_picture(lang, own.hole, own.board))] if look.has_picture else []
        rows = [buttons.move_row(lang, game_id, table.turn, table.rules.limit)]
        if not look.is_open:
            rows.append(_sizes(lang, game_id, table))
    elif table.is_at_night and not (own.hand_number or own.farewell or own.away):
        text = lang.say(ARRIVED, chips=own.stack)
    elif table.paused:
        waiting = words.off_turn_text(lang, own._replace(early=own.early._replace(choices=())))
        text = lines(waiting, lang.say(words.PAUSED), pause_ends_text(lang, table))
    else:
        text = words.off_turn_text(lang, own)
    is_fresh = look.last_hand and not (own.outcome or own.board or own.turn)
    text = lines(
        text,
        seats_text(lang, table, felt, name) if felt and look.has_seats else None,
        words.last_hand_text(lang, look.last_hand) if look.last_hand and is_fresh else None,
        _about(lang, table, own, look) if look.is_open else None,
        small(look.note),
    )
    if look.is_open and not (own.has_left or own.farewell):
        return Message(text, [*rows, *_more(lang, game_id, table, own)], files)
    rows.append(_post_or_wait(lang, game_id, own))
    return Message(text, [*rows, _last_row(lang, game_id, table, own)], files)


def resting_message(lang: Language, game_id: str) -> Message:
    return Message(
        lang.say(words.RESTING), [[Button(lang.say(labels.REFRESH), ids.MyCards(game_id))]]
    )


def watcher_message(lang: Language, game_id: str, table: TableView) -> Message:
    felt = table.felt
    text = lines(lang.say(words.WATCHING), small(stakes_line(lang, table, felt)) if felt else None)
    review = [buttons.review(lang, game_id, felt.number)] if felt else []
    review += plain(lang, game_id, ids.Ledger if table.rules.is_cash else None)
    return Message(text, [[*review, Button(lang.say(labels.HELP), ids.OpenHelp())]])


def _about(lang: Language, table: TableView, own: PrivateView, look: PanelLook) -> str:
    host = lang.say(words.HOST, name=namer(lang, table, look.has_names)(table.host))
    return lines(
        small(stakes_line(lang, table, table.felt)) if table.felt and not look.has_seats else None,
        None
        if table.is_at_night
        else small(lang.say(words.CODE, code=own.code) if own.code else host),
    )


def _sizes(lang: Language, game_id: str, table: TableView) -> list[Button]:
    assert table.turn is not None
    return [
        Button(
            lang.say(labels.SIZES[kind], chips=to),
            ids.Move(game_id, table.turn.decision, Verb.RAISE, to),
        )
        for kind, to in table.turn.sizes
    ]


def _last_row(lang: Language, game_id: str, table: TableView, own: PrivateView) -> list[Button]:
    row = []
    if own.outcome:
        row = [buttons.show(lang, game_id, own.hand_number)] if own.outcome.may_show else []
        last = buttons.rabbit if own.outcome.may_hunt else buttons.review  # More has Review too
        row.append(last(lang, game_id, own.hand_number))
    elif not table.paused:
        row = _early_moves(lang, game_id, own)[:-1]  # Call any is behind More
    if own.has_left or own.farewell:
        return row
    return row + plain(
        lang,
        game_id,
        ids.Rebuy if own.may_rebuy else None,
        ids.ComeBack if own.away else None,
        ids.Hint if own.practice and own.turn and not table.paused else None,
        ids.Skip if own.may_skip else None,
        ids.More,
    )


def _post_or_wait(lang: Language, game_id: str, own: PrivateView) -> list[Button]:
    if not own.cash.price_to_play or own.has_left:
        return []
    waits = own.cash.waits_for_big_blind
    label = lang.say(cash.POST if waits else cash.WAIT, chips=own.cash.price_to_play)
    return [Button(label, ids.WaitForBigBlind(game_id, not waits))]


def _cash_row(lang: Language, game_id: str, own: PrivateView) -> list[Button]:
    """A second tap takes the choice back."""
    is_on = own.cash.sits_out_at_big_blind
    later = Button(
        lang.say(cash.SIT_OUT_AT_BIG_BLIND),
        ids.SitOutAtBigBlind(game_id, not is_on),
        Style.BLUE if is_on else Style.GREY,
    )
    return ([] if own.away else [later]) + plain(lang, game_id, ids.Ledger)


def _early_moves(lang: Language, game_id: str, own: PrivateView) -> list[Button]:
    """A second tap takes the choice back."""
    row = []
    for choice in own.early.choices:
        label = lang.say(labels.EARLY[choice.move], chips=own.owed)
        if choice.move is own.early.chosen:
            row.append(Button(label, ids.Early(game_id), Style.BLUE))
        else:
            row.append(
                Button(
                    label,
                    ids.Early(game_id, choice.move, choice.hand_number, choice.street, choice.bet),
                )
            )
    return row


def _more(lang: Language, game_id: str, table: TableView, own: PrivateView) -> Rows:
    seat = plain(
        lang,
        game_id,
        ids.ComeBack if own.away else ids.SitOut,
        ids.ExtraTime if own.has_extra_time and own.turn else None,
        ids.Rebuy if own.may_rebuy else None,
    )
    if own.cash.top_up:
        label = cash.TOP_UP if table.rules.has_buy_in_range else labels.TOP_UP
        seat.append(Button(lang.say(label, chips=own.cash.top_up), ids.TopUp(game_id)))
    other = plain(lang, game_id, None if table.is_last_hand else ids.AskCut)
    if table.felt:
        other.append(buttons.review(lang, game_id, table.felt.number))
    last = [
        Button(lang.say(labels.BACK), ids.MyCards(game_id)),
        Button(lang.say(labels.HELP), ids.OpenHelp()),
    ]
    early = [] if table.paused else _early_moves(lang, game_id, own)[-1:]
    standing = [
        Button(
            standing_text(lang, extra, is_on),
            ids.Agree(game_id, extra, not is_on),
            Style.BLUE if is_on else Style.GREY,
        )
        for extra, is_on in own.standing
    ]
    in_cash = _cash_row(lang, game_id, own) if table.rules.is_cash else []
    if own.turn and standing:  # with the moves there would be six rows, and Discord allows five
        other = []
    return [[*standing, *early], [*seat, *plain(lang, game_id, ids.Leave)], in_cash, other, last]
