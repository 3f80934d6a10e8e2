"""What the parts of one night's screen are given."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.chat.message import Message
from bot.chat.night.placement import NIGHT_PLACEMENT, NightPlacement
from bot.chat.pages.night import Where
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.sync.context import Context, Shared
from bot.chat.sync.placement import read_placement
from bot.store.games import tournaments
from bot.tables.director import Director
from bot.tables.job import Job


@dataclass(frozen=True, kw_only=True)
class NightContext(Context[NightPlacement]):
    director: Director

    @property
    def where(self) -> Where:
        channels = {number: thread.id for number, thread in self.placement.threads.items()}
        return Where(self.key.guild_id, self.key.channel_id, channels)

    def job(self, what: str, work: Callable[[], Awaitable[None]]) -> Job:
        """A job for one part of the night. `what` names that part in the log."""

        async def prepared_work() -> bool:
            await self.prepare()
            await work()
            if job.is_failing:
                self.changed()  # which the try that failed may not have reached
            return True

        failure = f"The {what} of night {self.key.id} must wait"
        job = Job(prepared_work, self.services.tasks, failure, may_run=self.is_active)
        return job

    async def tell(self, channel_id: int, message: Message, once_as: str) -> bool:
        """Send a message that stays as it is. False if AutoMod refused it."""
        try:
            await self.api.send(channel_id, message, f"{self.key.id}/{once_as}")
        except ApiError as error:
            if error.kind not in (ErrorKind.MESSAGE_GONE, ErrorKind.AUTOMOD):
                raise
            return error.kind is not ErrorKind.AUTOMOD
        return True


def night_context(
    shared: Shared, director: Director, saved: str | None, changed: Callable[[], None]
) -> NightContext:
    """`saved` is the stored placement, or None for a new night."""
    key = director.key
    write = shared.services.database.write
    return NightContext(
        **vars(shared),
        key=key,
        placement=read_placement(NIGHT_PLACEMENT, saved),
        store=lambda placement: write(
            tournaments.save_screen, key, NIGHT_PLACEMENT.dump(placement)
        ),
        is_new=saved is None,
        is_stopped=lambda: director.is_stopped,
        changed=changed,
        director=director,
    )
