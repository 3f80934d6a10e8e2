"""The clicks and commands that wait to be answered with a table. One write can answer only one."""

from bot.chat.delivery.ask import Ask
from bot.tables.tasks import Tasks
from bot.words import replies


class Waiting:
    def __init__(self, tasks: Tasks) -> None:
        self._spawn = tasks.spawn
        self.clicks: list[Ask] = []
        self.commands: list[Ask] = []

    @property
    def command(self) -> Ask | None:
        return self.commands[-1] if self.commands else None

    def click_on(self, message_id: int | None) -> Ask | None:
        """The newest that can still change this message."""
        made_there = (c for c in reversed(self.clicks) if c.origin.message_id == message_id)
        return next((click for click in made_there if click.can_update), None)

    def answered(self, ask: Ask) -> None:
        (self.clicks if ask in self.clicks else self.commands).remove(ask)

    def dismiss(self, ask: Ask) -> None:
        """Answer it without the table."""
        self._spawn(ask.dismiss() if ask in self.clicks else ask.reply(ask.say(replies.POSTING)))
        self.answered(ask)

    def dismiss_all(self, *, but: Ask | None = None) -> None:
        for ask in self.clicks + self.commands:
            if ask is not but:
                self.dismiss(ask)
