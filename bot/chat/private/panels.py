"""The panels of one table: one for each person who has a seat."""

import asyncio

from bot.chat.game.context import GameContext
from bot.chat.game.placement import SavedPanel
from bot.chat.interaction import Interaction
from bot.chat.private.panel import Panel
from bot.chat.rest.api import Handle, Token
from bot.tables.job import Job


class Panels:
    """Makes a panel for each player who gives us a token, and drops it when they have gone."""

    def __init__(self, context: GameContext) -> None:
        self._context = context
        self._table = context.table
        self._panels: dict[int, Panel] = {}
        self._arriving: dict[int, Token] = {}  # of those who may be on their way from another table
        self._saving = Job(
            self._save,
            context.services.tasks,
            f"The panels of game {context.key.id} could not be saved",
            may_run=lambda: not context.shed,
        )
        self._restore()

    def refresh(self) -> None:
        for player in self._table.game.seated if self._arriving else ():
            if token := self._arriving.pop(player.id, None):
                self.take_token(player.id, token)
        for user_id, panel in list(self._panels.items()):
            panel.refresh()
            if panel.is_finished:
                self._panels.pop(user_id).close()

    def take_token(self, user_id: int, token: Token) -> None:
        if (player := self._table.game.find(user_id)) and player.seated:
            panel = self._panel(user_id)
            panel.message.token = token
            panel.refresh()

    def expect(self, user_id: int, token: Token) -> None:
        """Their panel appears when they are seated."""
        self._arriving = {who: kept for who, kept in self._arriving.items() if kept.is_fresh}
        self._arriving[user_id] = token
        self.refresh()

    def answer(
        self, interaction: Interaction, *, more: bool = False, note: str | None = None
    ) -> None:
        """With their panel: in place if that is what they clicked, and otherwise anew."""
        if self._table.game.find(interaction.user.id):
            self._panel(interaction.user.id).answer(interaction, more=more, note=note)
        else:
            self._context.services.tasks.spawn(interaction.dismiss())

    def was_clicked(self, interaction: Interaction) -> bool:
        panel = self._panels.get(interaction.user.id)
        return panel is not None and panel.message.was_clicked(interaction)

    def is_lost(self, interaction: Interaction) -> bool:
        """Whether a seated player clicked a private message that we do not know as their panel."""
        player = self._table.game.find(interaction.user.id)
        if not (interaction.origin.is_ephemeral and player and player.seated):
            return False
        message = self._panel(player.id).message
        return not (message.was_clicked(interaction) or message.is_superseded(interaction))

    def hint(self, interaction: Interaction, decision: int, text: str) -> None:
        """Answer with their panel, which has the hint for as long as that decision is open."""
        self._panel(interaction.user.id).hint(decision, text)
        self.answer(interaction)

    def replied(self, interaction: Interaction) -> None:
        if interaction.private_replies and (panel := self._panels.get(interaction.user.id)):
            panel.replied(interaction.private_replies)

    def note(self, user_id: int, text: str) -> None:
        """Small print for the rest of this hand."""
        if panel := self._panels.get(user_id):
            panel.note(text)

    def reaches(self, user_id: int) -> bool:
        return user_id in self._panels and self._panels[user_id].reaches

    async def old_moves_gone(self) -> None:
        """From the panel of whoever is to act."""
        actor = self._table.game.actor
        if actor and (panel := self._panels.get(actor.id)):
            await panel.old_moves_gone()

    def chatted(self) -> None:
        for panel in self._panels.values():
            panel.chatted()

    def close(self) -> None:
        for panel in self._panels.values():
            panel.close()

    def _panel(self, user_id: int) -> Panel:
        if user_id not in self._panels:
            self._panels[user_id] = Panel(user_id, self._context, on_moved=self._saving.start)
        return self._panels[user_id]

    def _restore(self) -> None:
        """After a restart they go on, and none is left with moves that have been made."""
        players = {player.number: player for player in self._table.game.everyone}
        for each in self._context.placement.panels:
            token = Token(each.token, each.expires_at - self._loop_time_zero())
            if token.is_fresh and each.player in players and players[each.player].id > 0:
                panel = self._panel(players[each.player].id)
                panel.message.restore(Handle(token, each.which), each.message_id)

    async def _save(self) -> bool:
        """At worst, a save that is shed or fails lets a restart leave a panel behind."""
        self._context.placement.panels = saved = []
        for player in self._table.game.players:
            if (panel := self._panels.get(player.id)) and (handle := panel.message.handle):
                token = handle.token
                ends = token.expires + self._loop_time_zero()
                saved.append(
                    SavedPanel(player.number, panel.message.id, handle.which, token.secret, ends)
                )
        await self._context.try_to_save()
        return True

    def _loop_time_zero(self) -> float:
        """As a Unix time."""
        return self._context.services.now() - asyncio.get_running_loop().time()
