"""A night's threads. Each has its own job, so trouble with one holds up no other:

    get it --> open its table --> call who is to come, and say where others went --> archive it

Discord can limit new threads for minutes, so they are got before the start where that is known.
"""

from collections.abc import Callable
from functools import partial
from math import ceil

from bot.chat.night.context import NightContext
from bot.chat.night.placement import SavedThread
from bot.chat.night.thread_supply import ThreadSupply
from bot.chat.pages.night import call_message, champion_message, send_off_message
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.refusal import BotReason
from bot.tables.job import Job
from bot.words.night.public import ThreadTrouble
from engine.refusal import Refusal
from engine.tournament.state import Stage


class Threads:
    """Gets, fills and archives the thread of each table."""

    def __init__(self, context: NightContext, is_in_use: Callable[[int], bool]) -> None:
        """`is_in_use` says whether a channel has a table."""
        self._context = context
        self._director = context.director
        self._saved = context.placement.threads
        self._supply = ThreadSupply(context, is_in_use, self.try_again)
        self._jobs: dict[int, Job] = {}
        self._looking = context.job("threads", self._supply.look)

    @property
    def are_done(self) -> bool:
        are_archived = all(thread.is_archived for thread in self._saved.values())
        return are_archived and not self._supply.must_look

    @property
    def trouble(self) -> ThreadTrouble | None:
        """Why a table has no thread, if Discord has said."""
        is_lacking = any(number not in self._saved for number in self._wanted())
        return self._supply.trouble if is_lacking else None

    def start(self) -> None:
        if self._supply.must_look:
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
        entries = len(tournament.entries)
        tables = ceil(entries / tournament.rules.seats)
        is_large = tournament.night.starts_at is None and tables > 1  # and may start at any moment
        is_early = entries > 1 and (tournament.is_near or is_large)
        return list(range(1, tables + 1)) if is_early else []

    def _has_work(self, number: int) -> bool:
        tournament = self._director.tournament
        thread = self._saved.get(number)
        if thread is None or thread.is_archived:
            return thread is None
        if tournament.stage is Stage.SIGN_UP:
            return False
        note = tournament.table(number)
        is_told = min(thread.called, thread.sent_off) >= tournament.calls
        return not (note and note.game and is_told)

    async def _update(self, number: int) -> None:
        note = self._director.tournament.table(number)
        early = self._saved.get(number) if note and note.game is None else None
        if early and not await self._supply.reopen(early.id):
            del self._saved[number]
        if number not in self._saved:
            await self._supply.provide(number, lambda: number in self._wanted())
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
            is_paid = tournament.conclusion is not None and tournament.conclusion.is_paid
            if is_paid and thread.called and not thread.names_champion:
                for has_names in (True, False):
                    message = champion_message(context.lang, tournament, has_names)
                    if await context.tell(thread.id, message, f"champion/{number}"):
                        break
                thread.names_champion = True
                await context.save()
            await context.api.archive(thread.id)
            await self._note_archived(thread)

    async def _note_archived(self, thread: SavedThread) -> None:
        thread.is_archived = True
        await self._context.save()
        self._context.changed()
