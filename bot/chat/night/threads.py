"""A night's threads. Each has its own job, so trouble with one holds up no other:

    make it --> open its table --> call who is to come, and say where others went --> archive it

Making a thread takes no nonce. So each has a fixed name, and after a restart or a lost reply we
look for that name first.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from math import ceil

from bot.chat.night.context import NightContext
from bot.chat.night.placement import SavedThread
from bot.chat.pages.night import call_message, send_off_message, thread_name
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.sync.fallbacks import Fallbacks
from bot.refusal import BotReason
from bot.tables.job import Job
from engine.refusal import Refusal
from engine.tournament.state import Stage

# A channel takes about five new threads in five seconds, so a large night makes the rest early.
_MADE_AT_THE_START = 5


class Threads:
    """Makes, fills and archives the thread of each table."""

    def __init__(self, context: NightContext, is_in_use: Callable[[int], bool]) -> None:
        """`is_in_use` says whether a channel has a table."""
        self._context = context
        self._director = context.director
        self._is_in_use = is_in_use
        self._saved = context.placement.threads
        self._making = asyncio.Lock()
        self._jobs: dict[int, Job] = {}
        self._must_look = not context.is_new
        self._looking = context.job("threads", self._look_alone)
        self._fallbacks = Fallbacks(self._written)

    @property
    def are_done(self) -> bool:
        return not self._must_look and all(thread.is_archived for thread in self._saved.values())

    @property
    def is_refused(self) -> bool:
        """Whether a table waits for a thread that Discord will not let us make."""
        unmade = (job for number, job in self._jobs.items() if number not in self._saved)
        return any(job.has_met(ErrorKind.NO_ACCESS) for job in unmade)

    def start(self) -> None:
        if self._must_look:
            self._looking.start()
        for number in sorted({*self._wanted(), *self._saved}):
            if self._has_work(number):
                if number not in self._jobs:
                    work = partial(self._update, number)
                    self._jobs[number] = self._context.job(f"thread of table {number}", work)
                self._jobs[number].start()

    def try_again(self) -> None:
        for job in (self._looking, *self._jobs.values()):
            job.try_again()

    def _wanted(self) -> list[int]:
        tournament = self._director.tournament
        if tournament.stage is not Stage.SIGN_UP or tournament.night is None:
            return [table.number for table in tournament.tables]
        is_soon = tournament.is_near or tournament.night.starts_at is None
        tables = ceil(len(tournament.entries) / tournament.rules.seats) if is_soon else 0
        return list(range(1, tables - _MADE_AT_THE_START + 1))

    def _has_work(self, number: int) -> bool:
        tournament = self._director.tournament
        thread = self._saved.get(number)
        if thread is None or thread.is_archived:
            return thread is None
        note = tournament.table(number)
        is_told = min(thread.called, thread.sent_off) >= tournament.calls
        return not (note and note.game and is_told)

    async def _update(self, number: int) -> None:
        if number not in self._saved:
            async with self._making:
                await self._look()
                if number not in self._saved and number in self._wanted():
                    await self._make(number)
        if (thread := self._saved.get(number)) is None or thread.is_archived:
            return
        try:
            await self._open(number, thread)
            await self._send_off(number, thread)
            await self._archive(number, thread)
        except ApiError as error:
            is_wanted = self._director.tournament.table(number) is not None
            if is_wanted or error.kind is ErrorKind.PASSING:
                raise
            await self._note_archived(thread)  # it is gone, or locked

    async def _look(self) -> None:
        """Take up the threads that we made without hearing so, even those no longer wanted."""
        context = self._context
        key = self._director.key
        tournament = self._director.tournament
        numbers = {*self._wanted(), *range(1, tournament.tables_made + 1)} - set(self._saved)
        if self._must_look and numbers:
            found = await context.api.own_threads(key.guild_id, key.channel_id)
            for number in numbers:
                names = (
                    thread_name(context.lang, tournament, number, has) for has in (True, False)
                )
                made = max(found.get(name, 0) for name in names)  # the newer
                if made and not self._is_in_use(made):
                    self._saved[number] = SavedThread(made)
            await context.save()
        if self._must_look:
            self._must_look = False
            context.changed()

    async def _look_alone(self) -> None:
        async with self._making:
            await self._look()

    async def _make(self, number: int) -> None:
        context = self._context
        has_names = self._fallbacks.has_names
        name = thread_name(context.lang, self._director.tournament, number, has_names)
        try:
            made = await context.api.make_thread(self._director.key.channel_id, name)
        except ApiError as error:
            if self._fallbacks.explains(error, None, has_names):
                return await self._make(number)
            self._must_look = error.kind is ErrorKind.PASSING
            asyncio.get_running_loop().call_soon(context.changed)  # once the job has noted it
            raise
        self._saved[number] = SavedThread(made)
        await context.save()
        return context.changed()

    def _written(self) -> set[str]:
        night = self._director.tournament.night
        return {night.name} if night else set()

    async def _open(self, number: int, thread: SavedThread) -> None:
        """The call comes first, so that the table lies below it."""
        note = self._director.tournament.table(number)
        if note is None:
            return
        try:
            if note.game is None:
                await self._director.open_table(number, thread.id)
            await self._call(number, thread)
        except Refusal as refusal:
            if refusal.reason is BotReason.CHANNEL_TAKEN:  # someone started a game in it
                del self._saved[number]
            raise
        finally:
            if note.game is None and (table := self._director.table(number)):
                table.screen.changed()

    async def _call(self, number: int, thread: SavedThread) -> None:
        """One message for each time that people were given this table, so that a repeat of it has
        the same name."""
        context = self._context
        tournament = self._director.tournament
        here = tournament.by_table.get(number, [])
        calls = sorted({entry.call for entry in here if entry.call > thread.called})
        for call in calls:
            coming = [entry for entry in here if entry.call == call]
            message = call_message(context.lang, tournament, number, coming, context.where)
            await context.tell(thread.id, message, f"call/{number}/{call}")
        thread.called = tournament.calls
        if calls:
            await context.save()

    async def _send_off(self, number: int, thread: SavedThread) -> None:
        context = self._context
        tournament = self._director.tournament
        gone = [
            entry
            for entries in tournament.by_table.values()
            for entry in entries
            if entry.came_from == number and entry.call > thread.sent_off
        ]
        if any(entry.table not in self._saved for entry in gone):
            return  # there is nowhere to link to yet
        if gone:
            message = send_off_message(context.lang, gone, context.where)
            await context.tell(thread.id, message, f"gone/{number}/{max(e.call for e in gone)}")
        thread.sent_off = tournament.calls
        if gone:
            await context.save()

    async def _archive(self, number: int, thread: SavedThread) -> None:
        """Once its last message is there, since a message would reopen it."""
        context = self._context
        tournament = self._director.tournament
        is_past = tournament.stage is Stage.OVER or number <= tournament.tables_made
        is_empty = all(t.key.channel_id != thread.id for t in self._director.tables.values())
        is_told = thread.sent_off >= tournament.calls
        if is_past and is_empty and is_told and tournament.table(number) is None:
            await context.api.archive(thread.id)
            await self._note_archived(thread)

    async def _note_archived(self, thread: SavedThread) -> None:
        thread.is_archived = True
        await self._context.save()
        self._context.changed()
