"""One check, from its command to its result.

1. The command tries all that takes no tap, and its private reply then asks for one.
2. That tap is answered with a picture, and followed up. Its token deletes the first reply, and a
   public message is posted with the next button.
3. That button opens a box. Its submit is answered with a picture, and followed up once the public
   message is deleted.

A step goes on past a failure, by the private reply if it must. The check ends early at a rate
limit, or when a tap does not come. However it ends, it cleans up and then shows its result.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat import ids
from bot.chat.check import report, trials
from bot.chat.check.context import CheckContext, expect_files, picture
from bot.chat.check.private_reply import PrivateReply
from bot.chat.check.record import Failed, Failure, Stopped
from bot.chat.interaction import Interaction
from bot.chat.message import Button, File, Json, Message, Modal, Style
from bot.chat.rest.api import Handle
from bot.words.admin import check as words
from bot.words.admin.check import Cause, Point
from bot.words.layout import lines, small
from bot.words.table.fair_deal import CUT_EXAMPLE

log = logging.getLogger(__name__)

SECONDS_TO_TAP = 60
_SLOWEST_ANSWER = 2  # seconds, of Discord's three
_FIRST_REPLY = "first private reply"


class Check:
    """Takes the check's steps one at a time, as the manager's taps arrive."""

    def __init__(self, context: CheckContext, on_end: Callable[[], None]) -> None:
        self.context = context
        self._record = context.record
        self._say = context.lang.say
        self._on_end = on_end
        self._reply = PrivateReply(context)
        self._lock = asyncio.Lock()
        self._awaited: Point | None = None  # whose tap comes next
        self._is_over = False

    async def begin(self, interaction: Interaction, commands: list[Json]) -> None:
        await self._step(interaction, None, partial(self._commanded, interaction, commands))

    async def tapped(self, interaction: Interaction, step: ids.CheckStepName) -> None:
        point, work = {
            "tap": (Point.TAP, self._tapped),
            "open": (Point.BOX, self._opened),
            "typed": (Point.BOX, self._typed),
        }[step]
        await self._step(interaction, point, partial(work, interaction))

    async def end(self) -> None:
        """End it now, as when the process is stopping."""
        async with self._lock:
            await self._finish()

    async def _step(
        self, interaction: Interaction, point: Point | None, work: Callable[[], Awaitable[bool]]
    ) -> None:
        """`work` says whether there is another tap to wait for."""
        async with self._lock:
            if self._is_over or point is not self._awaited:  # a double tap
                await interaction.dismiss()
                return
            goes_on = False
            try:
                with suppress(Stopped):
                    goes_on = await work()
            finally:
                if not goes_on:
                    await interaction.acknowledge()
                    await self._finish()

    async def _commanded(self, interaction: Interaction, commands: list[Json]) -> bool:
        check = self.context
        self._reply.heard(interaction)
        trials.try_permissions(check)
        with self._record.trying(Point.PRIVATE_PICTURES):
            self._reply.handle, _ = await interaction.reply_to_keep(self._running())
            await trials.change_pictures(check, self._reply.handle)
        await trials.try_commands(check, commands)
        await trials.try_dm(check)
        if check.can_hold_night:
            await trials.try_thread(check)
        await trials.try_event(check)
        button = Button(self._say(words.CONTINUE), ids.CheckStep(check.id, "tap"), Style.BLUE)
        text = self._say(words.FIRST_TAP, time=check.lang.duration(SECONDS_TO_TAP))
        self._wait_for(Point.TAP)
        return await self._reply.show(Message(text, [[button]], [picture(check.lang, 3)]))

    async def _tapped(self, interaction: Interaction) -> bool:
        check = self.context
        await self._answer(Point.TAP, interaction, self._running(picture(check.lang, 4)))
        instruction = Message(self._say(words.SECOND_TAP))
        with self._record.trying(Point.FOLLOW_UP):
            await self._reply.move(interaction, instruction, leaving=_FIRST_REPLY)
        if self._record.has_passed(Point.FOLLOW_UP):
            with self._record.trying(Point.PRIVATE_DELETION):
                await check.api.delete_by_token(Handle(interaction.token))
                check.leftovers.discard(_FIRST_REPLY)
        button = Button(self._say(words.OPEN_BOX), ids.CheckStep(check.id, "open"), Style.BLUE)
        await trials.try_posting(check, button)
        self._wait_for(Point.BOX)
        if not self._record.has_passed(Point.EDIT):
            return await self._reply.show(replace(instruction, rows=[[button]]))
        return self._record.has_passed(Point.FOLLOW_UP) or await self._reply.show(instruction)

    async def _opened(self, interaction: Interaction) -> bool:
        typed = ids.CheckStep(self.context.id, "typed")
        texts = map(self._say, (words.NAME, words.BOX, words.BOX_HINT, CUT_EXAMPLE))
        title, label, hint, example = texts
        with self._record.trying(Point.BOX, is_all=False):
            await interaction.open_modal(Modal(title, typed, label, hint, example, longest=100))
            self._record.expect_accepted()
        return Point.BOX not in self._record.outcomes

    async def _typed(self, interaction: Interaction) -> bool:
        check = self.context
        is_public = not interaction.origin.is_ephemeral
        lang = check.public_lang if is_public else check.lang
        message = Message(lang.say(words.TEST_MESSAGE), files=[picture(lang, 7)])
        await self._answer(Point.BOX, interaction, message)
        if is_public:
            with self._record.trying(Point.LATE_FOLLOW_UP):
                await check.leftovers.remove(trials.PUBLIC_MESSAGE)
                await self._reply.move(interaction, self._running(), leaving="second private reply")
        return False

    async def _answer(self, point: Point, interaction: Interaction, message: Message) -> None:
        """Answer by changing the message that was tapped, and read that back."""
        self._reply.heard(interaction)
        with self._record.trying(point):
            await interaction.update(message)
            if (seconds := interaction.age) > _SLOWEST_ANSWER:
                raise Failed(f"answered in {seconds:.1f} s", Cause.SLOW)
            shown = await self.context.api.read_by_token(Handle(interaction.token))
            expect_files(shown, *message.files)
        await interaction.acknowledge()

    def _running(self, *files: File) -> Message:
        return Message(self._say(words.RUNNING), files=files)

    def _wait_for(self, point: Point) -> None:
        async def give_up() -> None:
            async with self._lock:
                if self._awaited is point and not self._is_over:
                    self._record.outcomes[point] = Failure(Cause.NO_TAP, "no tap came")
                    await self._finish()

        self._awaited = point
        spawn = self.context.services.tasks.spawn
        asyncio.get_running_loop().call_later(SECONDS_TO_TAP, lambda: spawn(give_up()))

    async def _finish(self) -> None:
        if self._is_over:
            return
        self._is_over = True
        try:
            with self._record.noting(Point.CLEAN_UP):
                left = await self.context.leftovers.clear()
            failure = Failure(Cause.LEFTOVERS, f"left {', '.join(left)}") if left else None
            self._record.outcomes[Point.CLEAN_UP] = failure
            await self._show_result()
        finally:
            self._on_end()

    async def _show_result(self) -> None:
        check = self.context
        text = report.result_text(check)
        details = report.report_text(check)
        file = File("holdem-check.txt", details.encode(), self._say(words.REPORT))
        passed = sum(map(self._record.has_passed, Point))
        log.info("Check in server %s: %d of %d passed.", check.origin.guild_id, passed, len(Point))
        with_file = Message(lines(text, small(self._say(words.REPORT))), files=[file])
        if not await self._reply.show(with_file, needs_files=True):
            log.warning("The check's file could not be sent, so here it is.\n%s", details)
            await self._reply.show(Message(lines(text, small(self._say(words.IN_THE_LOG)))))
