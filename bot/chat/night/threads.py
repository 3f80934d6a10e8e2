"""A night's threads. Each has its own chore, so trouble with one holds up no other:

    make it --> open its table --> call who is to come, and say where others went --> archive it

Making a thread takes no nonce. So each has a fixed name, and after a restart or a lost reply we
look for that name first.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from math import ceil

from bot.chat.night.chore import Chore
from bot.chat.night.context import NightPlace
from bot.chat.night.placement import SavedThread
from bot.chat.pages.night import call_message, send_off_message, thread_name
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.refusal import BotReason
from engine.refusal import Refusal
from engine.tournament.state import Stage

# A channel takes about five new threads in five seconds, so a large night makes the rest early.
_MADE_AT_THE_START = 5


class Threads:
    def __init__(
        self, place: NightPlace, is_in_use: Callable[[int], bool], *, is_new: bool
    ) -> None:
        """`is_in_use` says whether a channel has a table."""
        self._place, self._director, self._is_in_use = place, place.director, is_in_use
        self._saved, self._making = place.placement.threads, asyncio.Lock()
        self._chores: dict[int, Chore] = {}
        self._must_look, self._looking = not is_new, place.chore("threads", self._look_alone)
        self._has_names = True

    @property
    def are_done(self) -> bool:
        return not self._must_look and all(thread.is_archived for thread in self._saved.values())

    @property
    def is_refused(self) -> bool:
        """Whether a table waits for a thread that Discord will not let us make."""
        unmade = (chore for number, chore in self._chores.items() if number not in self._saved)
        return any(chore.back_off.has_met(ErrorKind.NO_ACCESS) for chore in unmade)

    def start(self) -> None:
        if self._must_look:
            self._looking.start()
        for number in sorted({*self._wanted(), *self._saved}):
            if self._has_work(number):
                if number not in self._chores:
                    work = partial(self._update, number)
                    self._chores[number] = self._place.chore(f"thread of table {number}", work)
                self._chores[number].start()

    def try_again(self) -> None:
        for chore in (self._looking, *self._chores.values()):
            chore.back_off.cut_short()

    def _wanted(self) -> list[int]:
        tournament = self._director.tournament
        if tournament.stage is not Stage.SIGN_UP or tournament.night is None:
            return [table.number for table in tournament.tables]
        is_soon = tournament.is_near or tournament.night.starts_at is None
        tables = ceil(len(tournament.entries) / tournament.rules.seats) if is_soon else 0
        return list(range(1, tables - _MADE_AT_THE_START + 1))

    def _has_work(self, number: int) -> bool:
        tournament, thread = self._director.tournament, self._saved.get(number)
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
        place, key, tournament = self._place, self._director.key, self._director.tournament
        numbers = {*self._wanted(), *range(1, tournament.tables_made + 1)} - set(self._saved)
        if self._must_look and numbers:
            found = await place.api.own_threads(key.guild_id, key.channel_id)
            for number in numbers:
                names = (thread_name(place.lang, tournament, number, has) for has in (True, False))
                made = max(found.get(name, 0) for name in names)  # the newer
                if made and not self._is_in_use(made):
                    self._saved[number] = SavedThread(made)
            await place.save()
        if self._must_look:
            self._must_look = False
            place.changed()

    async def _look_alone(self) -> None:
        async with self._making:
            await self._look()

    async def _make(self, number: int) -> None:
        place = self._place
        name = thread_name(place.lang, self._director.tournament, number, self._has_names)
        try:
            made = await place.api.make_thread(self._director.key.channel_id, name)
        except ApiError as error:
            self._has_names &= error.kind is not ErrorKind.AUTOMOD
            self._must_look = error.kind is ErrorKind.PASSING
            asyncio.get_running_loop().call_soon(place.changed)  # once the chore has noted it
            raise
        self._saved[number] = SavedThread(made)
        await place.save()
        place.changed()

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
        place, tournament = self._place, self._director.tournament
        here = tournament.by_table.get(number, [])
        calls = sorted({entry.call for entry in here if entry.call > thread.called})
        for call in calls:
            coming = [entry for entry in here if entry.call == call]
            message = call_message(place.lang, tournament, number, coming, place.where)
            await place.tell(thread.id, message, f"call/{number}/{call}")
        thread.called = tournament.calls
        if calls:
            await place.save()

    async def _send_off(self, number: int, thread: SavedThread) -> None:
        place, tournament = self._place, self._director.tournament
        gone = [
            entry
            for entries in tournament.by_table.values()
            for entry in entries
            if entry.came_from == number and entry.call > thread.sent_off
        ]
        if any(entry.table not in self._saved for entry in gone):
            return  # there is nowhere to link to yet
        if gone:
            message = send_off_message(place.lang, gone, place.where)
            await place.tell(thread.id, message, f"gone/{number}/{max(e.call for e in gone)}")
        thread.sent_off = tournament.calls
        if gone:
            await place.save()

    async def _archive(self, number: int, thread: SavedThread) -> None:
        """Once its last message is there, since a message would reopen it."""
        place, tournament = self._place, self._director.tournament
        is_past = tournament.stage is Stage.OVER or number <= tournament.tables_made
        is_empty = all(t.key.channel_id != thread.id for t in self._director.tables.values())
        is_told = thread.sent_off >= tournament.calls
        if is_past and is_empty and is_told and tournament.table(number) is None:
            await place.api.archive(thread.id)
            await self._note_archived(thread)

    async def _note_archived(self, thread: SavedThread) -> None:
        thread.is_archived = True
        await self._place.save()
        self._place.changed()
