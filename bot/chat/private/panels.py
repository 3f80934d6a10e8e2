"""The panels of one table: one for each person who has a seat."""

import asyncio

from bot.chat.interaction import Interaction
from bot.chat.private.panel import Panel, Surroundings
from bot.chat.private.private_message import PrivateMessage
from bot.chat.rest.api import Api, Handle, Token
from bot.chat.table.placement import SavedPanel
from bot.tables.services import Services
from bot.tables.table import Screen, Table


class Panels:
    def __init__(
        self,
        table: Table[Screen],
        around: Surroundings,
        *,
        api: Api,
        services: Services,
    ) -> None:
        self._table, self._around = table, around
        self._api, self._tasks = api, services.tasks
        self._now, self._loop = services.now, asyncio.get_running_loop()
        self._panels: dict[int, Panel] = {}
        self._arriving: dict[int, Token] = {}  # of those who may be on their way from another table

    def restore(self, saved: list[SavedPanel]) -> None:
        """After a restart they go on, and none is left with moves that have been made."""
        players = self._table.game.players
        for each in saved:
            token = Token(each.token, each.expires_at - self._now() + self._loop.time())
            if token.is_fresh and each.player < len(players) and players[each.player].id > 0:
                panel = self._panel(players[each.player].id)
                panel.message.restore(Handle(token, each.which), each.message_id)

    def to_save(self) -> list[SavedPanel]:
        saved, to_date = [], self._now() - self._loop.time()
        for place, player in enumerate(self._table.game.players):
            if (panel := self._panels.get(player.id)) and (handle := panel.message.handle):
                secret, expires_at = handle.token.secret, handle.token.expires + to_date
                saved.append(SavedPanel(place, panel.message.id, handle.which, secret, expires_at))
        return saved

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
            self._tasks.spawn(interaction.dismiss())

    def was_clicked(self, interaction: Interaction) -> bool:
        panel = self._panels.get(interaction.user.id)
        return panel is not None and panel.message.was_clicked(interaction)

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
            message = PrivateMessage(self._api, self._tasks)
            self._panels[user_id] = Panel(
                user_id, self._table, self._around, message, tasks=self._tasks
            )
        return self._panels[user_id]
