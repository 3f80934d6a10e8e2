"""Every button and modal, from its id to its handler."""

from collections.abc import Awaitable

from bot.chat import ids
from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.delivery.screen import ChannelTable
from bot.chat.handlers import (
    admin,
    buy_ins,
    hosting,
    lobby,
    nights,
    organising,
    oversight,
    personal,
    play,
    records,
    review,
    seats,
    settings,
)
from bot.refusal import BotReason
from bot.words.typed import in_english
from engine.game import commands
from engine.game.state import User
from engine.hand.moves import Move
from engine.refusal import Refusal


async def route(app: App, ask: Ask, custom_id: str, typed: str = "") -> None:
    """`typed` is what a modal's box holds."""
    clicked = ids.parse(custom_id)
    if isinstance(clicked, ids.AtTable):
        await _at_table(app, ask, app.table(ask, clicked.game), clicked, typed)
    elif isinstance(clicked, ids.AtNight):
        await _at_night(app, ask, clicked)
    else:
        await _anywhere(app, ask, clicked)


def _at_table(
    app: App, ask: Ask, table: ChannelTable, clicked: ids.AtTable, typed: str
) -> Awaitable[None]:
    user = ask.user.id
    match clicked:
        case ids.Move(_, decision, verb, to):
            return play.move(ask, table, decision, Move(verb, to))
        case ids.AskAmount(_, decision):
            return play.ask_amount(ask, table, decision)
        case ids.TypedAmount(_, decision):
            return play.move(ask, table, decision, in_english(typed))
        case ids.MyCards():
            return play.my_cards(app, ask, table)
        case ids.More():
            return play.more(ask, table)
        case ids.Early():
            return play.choose_early(ask, table, clicked)
        case ids.SitOut():
            return play.seat_command(ask, table, commands.SitOut(user))
        case ids.ComeBack():
            return play.seat_command(ask, table, commands.ComeBack(user))
        case ids.ExtraTime():
            return play.seat_command(ask, table, commands.ExtraTime(user))
        case ids.TopUp():
            return buy_ins.add_chips(ask, table, commands.TopUp(user))
        case ids.TypedTopUp():
            return buy_ins.add_chips(ask, table, commands.TopUp(user, in_english(typed)))
        case ids.Rebuy():
            return buy_ins.add_chips(ask, table, commands.Rebuy(user))
        case ids.Agree(_, extra, is_on):
            return play.agree(ask, table, extra, is_on)
        case ids.WaitForBigBlind(_, is_on):
            return play.seat_command(ask, table, commands.WaitForBigBlind(user, is_on))
        case ids.SitOutAtBigBlind(_, is_on):
            return play.seat_command(ask, table, commands.SitOutAtBigBlind(user, is_on))
        case ids.Ledger():
            return hosting.show_ledger(app, ask, table)
        case ids.Hint():
            return play.hint(app, ask, table)
        case ids.Skip():
            return play.skip(ask, table)
        case ids.AskCut():
            return play.ask_cut(ask, table)
        case ids.TypedCut():
            return play.cut(ask, table, typed)
        case ids.Join():
            return seats.join(app, ask, table)
        case ids.TypedBuyIn(_, code):
            return seats.join(app, ask, table, code or "", in_english(typed))
        case ids.Leave():
            return seats.leave(ask, table)
        case ids.LeaveWaitingList():
            return seats.leave_waiting_list(ask, table)
        case ids.Deal():
            return seats.deal(app, ask, table)
        case ids.AddComputer(_, difficulty):
            return seats.add_computer(ask, table, difficulty)
        case ids.RemoveComputer():
            return seats.remove_computer(ask, table)
        case ids.OpenRules():
            return lobby.open_rules(ask, table)
        case ids.AboutRule():
            return lobby.rule(app, ask, table, clicked, typed)
        case ids.Close():
            return admin.close(ask, table)
    raise Refusal(BotReason.OLD_BUTTON)


def _at_night(app: App, ask: Ask, clicked: ids.AtNight) -> Awaitable[None]:
    if isinstance(clicked, ids.AgreeToStop):
        return nights.stop(app, ask, app.director(ask, clicked.tournament), as_manager=False)
    night = app.night(ask, clicked.tournament)
    match clicked:
        case ids.Register():
            return nights.register(app, ask, night)
        case ids.Unregister():
            return nights.unregister(ask, night)
        case ids.StartNight():
            return organising.start(app, ask, night)
    return nights.my_table(app, ask, night)


def _anywhere(app: App, ask: Ask, clicked: ids.CustomId | None) -> Awaitable[None]:
    match clicked:
        case ids.Rematch(game):
            return lobby.rematch(app, ask, game)
        case ids.Show(game, hand_number):
            return play.show(app, ask, game, hand_number)
        case ids.Rabbit(game, hand_number):
            return play.rabbit(app, ask, game, hand_number)
        case ids.LeaderboardPage(kind, page, season, owner):
            return records.leaderboard(app, ask, kind, page, season, owner)
        case ids.HistoryPage(up_to):
            return records.history_page(app, ask, up_to)
        case ids.OpenHistory():
            return records.open_history(app, ask)
        case ids.Story(hand_id):
            return records.story(app, ask, hand_id)
        case ids.Help(page):
            return personal.guide(app, ask, page)
        case ids.OpenHelp():
            return personal.open_guide(app, ask)
        case ids.Setting(name, is_on):
            return settings.choose(app, ask, {settings.SWITCHES[name]: is_on})
        case ids.ChoosePings(when):
            return settings.choose(app, ask, {"turn_pings": when})
        case ids.Review(game, hand_number):
            return review.review(app, ask, game, hand_number)
        case ids.ReviewGame(game):
            return review.review_game(app, ask, game)
        case ids.PracticeStyle(user_id):
            return records.show_style(app, ask, user_id)
        case ids.Forget():
            return personal.forget(app, ask)
        case ids.Cancel():
            return personal.cancel(ask)
        case ids.PlayerLedger(person, page, only_managers):
            return oversight.ledger(app, ask, person, page, only_managers)
        case ids.ResetRules():
            return admin.change(app, ask, rules={})
        case ids.Take(person, chips, key):
            return admin.take(app, ask, person, chips, key)
        case ids.TakeFromStranger(user_id, chips, key, name):
            return admin.take(app, ask, User(user_id, name, ""), chips, key)
        case ids.EndSeason(season):
            return admin.end_season(app, ask, season)
    raise Refusal(BotReason.OLD_BUTTON)
