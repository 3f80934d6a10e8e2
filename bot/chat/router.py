"""Every button and modal, from its id to its handler."""

from collections.abc import Awaitable

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers import personal, settings
from bot.chat.handlers.finding import calling, for_real, opening, room, solo
from bot.chat.handlers.managing import admin, oversight
from bot.chat.handlers.night import nights, organising
from bot.chat.handlers.past import records, replays, results, review
from bot.chat.handlers.playing import (
    buy_ins,
    fair_deal,
    host_page,
    hosting,
    leaving,
    lobby,
    play,
    seats,
    stopping,
)
from bot.chat.interaction import Interaction
from bot.chat.table.screen import ChannelTable
from bot.refusal import BotReason
from bot.words.reasons.refusals import explain
from bot.words.typed import in_english
from engine.game import commands
from engine.game.player import User
from engine.hand.moves import Move
from engine.refusal import Refusal

# A crash can leave a panel behind with these. A tap on one turns it into the live panel.
_ON_PANELS = (ids.Move, ids.AskAmount, ids.Early, ids.Hint, ids.Skip)


async def route(app: App, interaction: Interaction, custom_id: str, typed: str = "") -> None:
    """`typed` is what a modal's box holds."""
    clicked = ids.parse(custom_id)
    if private := solo.own_id(clicked):
        await solo.route(app, interaction, private, typed)
    elif ended := results.outlived_game(app, clicked):
        await results.look_back(app, interaction, clicked, ended)
    elif isinstance(clicked, ids.AboutResults):
        await results.route(app, interaction, clicked)
    elif isinstance(clicked, ids.AboutReplay):
        await replays.route(app, interaction, clicked)
    elif isinstance(clicked, ids.PlayForReal):
        await for_real.answer(app, interaction, clicked)
    elif isinstance(clicked, ids.AtTable):
        table = app.table(interaction, clicked.game)
        try:
            await _at_table(app, interaction, table, clicked, typed)
        except Refusal as refusal:
            if not (isinstance(clicked, _ON_PANELS) and table.screen.panels.is_lost(interaction)):
                raise
            table.screen.panels.answer(interaction, note=explain(interaction.lang, refusal))
    elif isinstance(clicked, ids.AtNight):
        await _at_night(app, interaction, clicked)
    else:
        await _anywhere(app, interaction, clicked)


def _at_table(
    app: App, interaction: Interaction, table: ChannelTable, clicked: ids.AtTable, typed: str
) -> Awaitable[None]:
    user = interaction.user.id
    match clicked:
        case ids.Move(_, decision, verb, to):
            return play.move(interaction, table, decision, Move(verb, to))
        case ids.AskAmount(_, decision):
            return play.ask_amount(interaction, table, decision)
        case ids.TypedAmount(_, decision):
            return play.move(interaction, table, decision, in_english(typed))
        case ids.MyCards():
            return play.my_cards(app, interaction, table)
        case ids.More():
            return play.more(interaction, table)
        case ids.Early():
            return play.choose_early(interaction, table, clicked)
        case ids.SitOut():
            return play.seat_command(interaction, table, commands.SitOut(user))
        case ids.ComeBack():
            return play.seat_command(interaction, table, commands.ComeBack(user))
        case ids.ExtraTime():
            return play.seat_command(interaction, table, commands.ExtraTime(user))
        case ids.TopUp():
            return buy_ins.add_chips(app, interaction, table, commands.TopUp(user))
        case ids.TypedTopUp(_, most):
            return buy_ins.add_chips(
                app, interaction, table, commands.TopUp(user, in_english(typed), most_seen=most)
            )
        case ids.Rebuy():
            return buy_ins.add_chips(app, interaction, table, commands.Rebuy(user))
        case ids.Agree(_, extra, is_on):
            return play.choose(interaction, table, commands.Agree(user, extra, is_on))
        case ids.WaitForBigBlind(_, is_on):
            return play.seat_command(interaction, table, commands.WaitForBigBlind(user, is_on))
        case ids.SitOutAtBigBlind(_, is_on):
            return play.choose(interaction, table, commands.SitOutAtBigBlind(user, is_on))
        case ids.Ledger():
            return hosting.show_ledger(app, interaction, table)
        case ids.Hint():
            return play.hint(app, interaction, table)
        case ids.Skip():
            return play.skip(interaction, table)
        case ids.NextHand(_, after):
            return play.next_hand(interaction, table, after)
        case ids.EndGame(_, is_sure):
            return leaving.end_game(interaction, table, bool(is_sure))
        case ids.FairDeal():
            return fair_deal.show(interaction, table)
        case ids.AskCut():
            return fair_deal.ask_cut(interaction, table)
        case ids.TypedCut(_, deck):
            return fair_deal.cut(interaction, table, deck, typed)
        case ids.CallPlayers():
            return calling.call_players(app, interaction, table)
        case ids.CloseIdle():
            return opening.close_idle(interaction, table)
        case ids.Host():
            return host_page.act(app, interaction, table, clicked, typed)
        case ids.UsePreset(_, preset):
            return lobby.use_preset(interaction, table, preset)
        case ids.Join(_, price, is_risky, code):
            return seats.join(
                app,
                interaction,
                table,
                code or "",
                price_seen=price,
                is_risk_seen=is_risky is not False,
            )
        case ids.TypedBuyIn(_, most, code):
            return seats.join(
                app, interaction, table, code or "", in_english(typed), most_seen=most
            )
        case ids.Leave():
            return leaving.leave(interaction, table)
        case ids.LeaveForGood():
            return leaving.leave(interaction, table, is_sure=True)
        case ids.LeaveWaitingList():
            return leaving.leave_waiting_list(interaction, table)
        case ids.Deal():
            return lobby.deal(app, interaction, table)
        case ids.AddComputer(_, difficulty):
            return lobby.add_computer(interaction, table, difficulty)
        case ids.RemoveComputer():
            return lobby.remove_computer(interaction, table)
        case ids.OpenRules():
            return lobby.open_rules(interaction, table)
        case ids.AboutRule():
            return lobby.rule(app, interaction, table, clicked, typed)
        case ids.Close():
            return admin.close(app, interaction, table)
    raise Refusal(BotReason.OLD_BUTTON)


def _at_night(app: App, interaction: Interaction, clicked: ids.AtNight) -> Awaitable[None]:
    if isinstance(clicked, ids.AnswerOffer):
        return stopping.answer(app, interaction, clicked)
    if isinstance(clicked, ids.ChooseRegular) and not clicked.is_on:
        return nights.stop_entering(app, interaction, clicked.tournament)
    night = app.night(interaction, clicked.tournament)
    match clicked:
        case ids.Register(_, price):
            return nights.register(app, interaction, night, price)
        case ids.Unregister():
            return nights.unregister(interaction, night)
        case ids.ShowStructure():
            return nights.show_structure(interaction, night)
        case ids.ChooseRegular(_, is_on):
            return nights.choose_regular(interaction, night, is_on)
        case ids.Forfeit():
            return leaving.forfeit(app, interaction, night)
        case ids.StartNight():
            return organising.start(app, interaction, night)
        case ids.StartEarly():
            return organising.start(app, interaction, night, is_sure=True)
        case ids.CancelNight(_, keeps_repeating):
            return organising.cancel_now(app, interaction, night, keeps_repeating)
        case ids.StopNight():
            return stopping.stop_as_manager(app, interaction, night.director)
    return nights.my_table(app, interaction, night)


def _anywhere(app: App, interaction: Interaction, clicked: ids.CustomId | None) -> Awaitable[None]:
    match clicked:
        case ids.Rematch(game):
            return lobby.rematch(app, interaction, game)
        case ids.Show(game, hand_number):
            return play.show(app, interaction, game, hand_number)
        case ids.Rabbit(game, hand_number):
            return play.rabbit(app, interaction, game, hand_number)
        case ids.LeaderboardPage(kind, page, season, owner):
            return records.leaderboard(app, interaction, kind, page, season, owner)
        case ids.HistoryPage(up_to):
            return records.history_page(app, interaction, up_to)
        case ids.OpenHistory():
            return records.open_history(app, interaction)
        case ids.Story(hand_id):
            return records.story(app, interaction, hand_id)
        case ids.Help(page):
            return personal.guide(app, interaction, page)
        case ids.PlayNow():
            return room.play_now(app, interaction)
        case ids.Subscribe(is_on):
            return room.subscribe(app, interaction, is_on)
        case ids.DailyTopUp():
            return room.top_up(app, interaction)
        case ids.StartGame():
            return opening.start(app, interaction, {})
        case ids.OpenHelp():
            return personal.open_guide(app, interaction)
        case ids.Setting(name, is_on):
            return settings.choose(app, interaction, {settings.SWITCHES[name]: is_on})
        case ids.ChoosePings(when):
            return settings.choose(app, interaction, {"turn_pings": when})
        case ids.Review(game, hand_number):
            return review.review(app, interaction, game, hand_number)
        case ids.ReviewGame(game):
            return review.review_game(app, interaction, game)
        case ids.PracticeStyle(user_id):
            return records.show_style(app, interaction, user_id)
        case ids.Forget():
            return personal.forget(app, interaction)
        case ids.Cancel():
            return personal.cancel(interaction)
        case ids.PlayerLedger(person, page, only_managers):
            return oversight.ledger(app, interaction, person, page, only_managers)
        case ids.CheckStep():
            return app.checks.tapped(interaction, clicked)
        case ids.ResetRules():
            return admin.reset_rules(app, interaction)
        case ids.Take(person, chips, key):
            return admin.take(app, interaction, person, chips, key)
        case ids.TakeFromStranger(user_id, chips, key, name):
            return admin.take(app, interaction, User(user_id, name, ""), chips, key)
        case ids.EndSeason(season):
            return admin.end_season(app, interaction, season)
    raise Refusal(BotReason.OLD_BUTTON)
