"""The buttons of a player's panel.

A chat grows upwards, so a thumb that is on its way lands in the last row, wherever the game has got
to meanwhile. That row therefore always starts with More, and never holds a move. The places beside
More are the early moves' own: what a result offers is behind More, and under the table's result.
"""

from collections.abc import Iterator

from bot.chat import ids
from bot.chat.message import Button, Style, fits_across
from bot.chat.pages import buttons
from bot.chat.pages.buttons import Rows, plain
from bot.words.language import Language
from bot.words.table import buttons as labels
from bot.words.table import cash
from bot.words.table.extras import standing_text
from engine.cards.variant import Variant
from engine.hand.moves import Verb
from engine.hand.sizes import Size, SizeKind
from engine.views.private import PrivateView
from engine.views.public import TableView, Turn


def rows(lang: Language, game_id: str, table: TableView, own: PrivateView, is_open: bool) -> Rows:
    """`is_open` is whether they are at More."""
    if own.has_left or own.farewell:
        return [*farewell_rows(lang, table, own), _after_hand(lang, game_id, own)]
    turn = table.turn if own.turn and not table.paused else None
    moves = [buttons.move_row(lang, game_id, turn, table.rules.limit)] if turn else []
    if is_open:
        return [*moves, *_more(lang, game_id, table, own)]
    sizes = [size_row(lang, game_id, turn)] if turn else []
    return [*moves, *sizes, _last_row(lang, game_id, table, own)]


def farewell_rows(lang: Language, table: TableView, own: PrivateView) -> Rows:
    if not (table.direction and own.farewell):
        return []
    tournament = table.direction.tournament
    return [buttons.after_farewell(lang, tournament, own.farewell, table.rules.price)]


def size_row(lang: Language, game_id: str, turn: Turn) -> list[Button]:
    """The fullest choice that fits one row of a phone."""
    row: list[Button] = []
    for sizes, bare in _ways_to_offer(turn.sizes):
        row = [
            Button(
                lang.say(labels.SIZES[kind], chips="" if kind in bare else to).strip(),
                ids.Move(game_id, turn.decision, Verb.RAISE, to),
            )
            for kind, to in sizes
        ]
        if fits_across(row):
            break
    return row


def _ways_to_offer(sizes: tuple[Size, ...]) -> Iterator[tuple[tuple[Size, ...], set[SizeKind]]]:
    """Each with the kinds that go without their amounts, which the picture gives away."""
    all_but_min = set(SizeKind) - {SizeKind.MIN}
    for offered in (sizes, sizes[:2] + sizes[2:][-1:]):
        for bare in (set(), {SizeKind.ALL_IN}, all_but_min):
            yield offered, bare
    yield sizes[:1] + sizes[1:][-1:], all_but_min


def _last_row(lang: Language, game_id: str, table: TableView, own: PrivateView) -> list[Button]:
    row = plain(lang, game_id, ids.More)
    if table.waits_for_player:
        review = buttons.review(lang, game_id, own.hand_number)
        row += [review, buttons.next_hand(lang, game_id, own.hand_number)]
    elif not table.paused:
        row += _early_moves(lang, game_id, own)[: _early_in_sight(table, own)]
    has_coach = own.practice and table.felt and table.felt.variant is Variant.HOLDEM
    row += plain(
        lang,
        game_id,
        ids.Rebuy if own.may_rebuy else None,
        ids.ComeBack if own.away else None,
        ids.Hint if has_coach and own.turn and not table.paused else None,
        ids.Skip if own.may_skip else None,
    )
    return row + (_post_or_wait(lang, game_id, own) if table.rules.is_cash else [])


def _after_hand(lang: Language, game_id: str, own: PrivateView) -> list[Button]:
    if own.outcome is None:
        return []
    row = [buttons.show(lang, game_id, own.hand_number)] if own.outcome.may_show else []
    return row + [buttons.rabbit(lang, game_id, own.hand_number)] * own.outcome.may_hunt


def _post_or_wait(lang: Language, game_id: str, own: PrivateView) -> list[Button]:
    if not own.cash.price_to_play:
        return []
    waits = own.cash.waits_for_big_blind
    label = lang.say(cash.POST if waits else cash.WAIT, chips=own.cash.price_to_play)
    return [Button(label, ids.WaitForBigBlind(game_id, not waits))]


def _early_in_sight(table: TableView, own: PrivateView) -> int:
    """How many early moves are beside More. Call any is behind it, and so is the call of a bet or
    a raise, which would take the place of Check or of a cheaper call under a thumb."""
    bet = max((choice.bet for choice in own.early.choices), default=0)
    is_first_price = (
        table.felt is not None and not table.felt.board and bet <= table.felt.stakes.big_blind
    )
    return 2 if len(own.early.choices) > 2 and (is_first_price or not own.owed) else 1


def _early_moves(lang: Language, game_id: str, own: PrivateView) -> list[Button]:
    """A second tap takes the choice back."""
    row = []
    for choice in own.early.choices:
        label = lang.say(labels.EARLY[choice.move], chips=own.owed)
        chosen = ids.Early(game_id, choice.move, choice.hand_number, choice.street, choice.bet)
        is_on = choice.move is own.early.chosen
        row.append(_switch(label, ids.Early(game_id) if is_on else chosen, is_on))
    return row


def _more(lang: Language, game_id: str, table: TableView, own: PrivateView) -> Rows:
    choices = [
        _switch(standing_text(lang, extra, is_on), ids.Agree(game_id, extra, not is_on), is_on)
        for extra, is_on in own.standing
    ]
    if table.rules.is_cash and not own.away:
        is_on = own.cash.sits_out_at_big_blind
        later = ids.SitOutAtBigBlind(game_id, not is_on)
        choices.append(_switch(lang.say(cash.SIT_OUT_AT_BIG_BLIND), later, is_on))
    choices += (
        [] if table.paused else _early_moves(lang, game_id, own)[_early_in_sight(table, own) :]
    )
    seat = plain(
        lang,
        game_id,
        ids.ComeBack if own.away else ids.SitOut,
        ids.EndGame if table.has_lone_player else ids.Leave,
        ids.Rebuy if own.may_rebuy else None,
    )
    if own.cash.top_up:
        label = cash.TOP_UP if table.rules.has_buy_in_range else labels.TOP_UP
        seat.append(Button(lang.say(label, chips=own.cash.top_up), ids.TopUp(game_id)))
    seat += plain(lang, game_id, ids.ExtraTime if own.has_extra_time and own.turn else None)
    records = [buttons.review(lang, game_id, table.felt.number)] if table.felt else []
    records += plain(lang, game_id, ids.Ledger if table.rules.is_cash else None)
    last = [
        Button(lang.say(labels.BACK), ids.MyCards(game_id)),
        Button(lang.say(labels.HELP), ids.OpenHelp()),
        *plain(lang, game_id, ids.FairDeal, ids.Host if own.is_host else None),
    ]
    return [choices, seat, records + _after_hand(lang, game_id, own), last]


def _switch(label: str, to: ids.CustomId, is_on: bool) -> Button:
    return Button(label, to, Style.BLUE if is_on else Style.GREY)
