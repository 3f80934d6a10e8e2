"""Stopping a night or a prize game early, for fair shares."""

from functools import partial

from bot.chat import ids
from bot.chat.app import App
from bot.chat.escaping import escaped
from bot.chat.handlers.access import check_manager
from bot.chat.handlers.managing import deeds
from bot.chat.handlers.night.organising import may_organise
from bot.chat.handlers.personal import question
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Message, Style
from bot.chat.pages.night import title
from bot.tables.director import Director
from bot.words.language import Language
from bot.words.night import stopping as words
from bot.words.reasons.refusals import explain
from engine.refusal import Reason, Refusal
from engine.tournament import commands, offers
from engine.tournament.state import Stage


async def stop_from_main_channel(app: App, interaction: Interaction, director: Director) -> None:
    """A manager may have meant some other game here. So one who is still in only makes an offer,
    and any other is asked first."""
    tournament = director.tournament
    is_in = any(entry.id == interaction.user.id for entry in tournament.alive)
    if is_in or not interaction.is_manager:
        return await stop(app, interaction, director, as_manager=False)
    text = interaction.say(words.QUESTION, title=title(interaction.lang, tournament))
    yes = ids.StopNight(tournament.id)
    return await interaction.reply(question(interaction, text, words.YES, yes))


async def stop_as_manager(app: App, interaction: Interaction, director: Director) -> None:
    check_manager(interaction)
    await stop(app, interaction, director, as_manager=True)


async def stop(app: App, interaction: Interaction, director: Director, *, as_manager: bool) -> None:
    night = director.tournament.night
    is_organiser = night is not None and await may_organise(app, interaction, night)
    tournament = await director.submit(commands.Stop(interaction.user.id, as_manager, is_organiser))
    if as_manager:
        await deeds.note(
            app, interaction, "holdem stop", {"channel": deeds.channel(director.key.channel_id)}
        )
    if tournament.stopping:
        if interaction.origin.is_ephemeral:
            await interaction.turn_page(Message(interaction.say(words.STOPPING)))
        await interaction.reply(interaction.say_in_public(words.STOPPED_BY), public=True)
    else:
        await interaction.reply(_offer(interaction.public_lang, director), public=True)


async def offer(app: App, interaction: Interaction, director: Director) -> None:
    """Make an offer, or show the one that is open without agreeing to it."""
    if offers.unless_lapsed(director.tournament, director.games).offer is None:
        return await stop(app, interaction, director, as_manager=False)
    return await interaction.reply(_offer(interaction.public_lang, director), public=True)


async def answer(app: App, interaction: Interaction, clicked: ids.AnswerOffer) -> None:
    """The offer's message is brought up to date, and loses its buttons once it is not open."""
    lang = interaction.public_lang
    try:
        director = app.director(interaction, clicked.tournament)
        await director.submit(
            commands.AnswerOffer(interaction.user.id, clicked.number, clicked.agrees)
        )
    except Refusal as refusal:
        if refusal.reason in (Reason.OFFER_LAPSED, Reason.NIGHT_OVER):
            await interaction.turn_page(Message(explain(lang, refusal)))
        raise
    await interaction.turn_page(_offer(lang, director))


def _offer(lang: Language, director: Director) -> Message:
    tournament = director.tournament
    offer = tournament.offer
    if offer is None and tournament.stage is not Stage.OVER:
        return Message(lang.say(words.WITHDRAWN))
    shares = offers.shares(tournament, director.games)
    text = words.offer_text(lang, offer, shares, partial(escaped, lang))
    if offer is None:
        return Message(text)
    answer = partial(ids.AnswerOffer, tournament.id, offer.number)
    agree = Button(lang.say(words.AGREE), answer(agrees=True), Style.GREEN)
    return Message(text, [[agree, Button(lang.say(words.TAKE_BACK), answer(agrees=False))]])
