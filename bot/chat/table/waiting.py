"""The clicks and commands that wait to be answered with a table. One write can answer only one."""

from bot.chat.interaction import Interaction
from bot.tables.tasks import Tasks
from bot.words import replies


class Waiting:
    """Holds interactions until a write answers them, or they are dismissed."""

    def __init__(self, tasks: Tasks) -> None:
        self._spawn = tasks.spawn
        self.clicks: list[Interaction] = []
        self.commands: list[Interaction] = []

    @property
    def command(self) -> Interaction | None:
        return self.commands[-1] if self.commands else None

    def click_on(self, message_id: int | None) -> Interaction | None:
        """The newest that can still change this message."""
        made_there = (c for c in reversed(self.clicks) if c.origin.message_id == message_id)
        return next((click for click in made_there if click.can_update), None)

    def answered(self, interaction: Interaction) -> None:
        (self.clicks if interaction in self.clicks else self.commands).remove(interaction)

    def dismiss(self, interaction: Interaction) -> None:
        """Answer it without the table."""
        self._spawn(
            interaction.dismiss()
            if interaction in self.clicks
            else interaction.reply(interaction.say(replies.POSTING))
        )
        self.answered(interaction)

    def dismiss_all(self, *, but: Interaction | None = None) -> None:
        for interaction in self.clicks + self.commands:
            if interaction is not but:
                self.dismiss(interaction)
