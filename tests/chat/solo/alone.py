"""One person with a private game, who knows only what is on their screen."""

from bot.store.solo import challenges
from bot.store.upkeep import files
from tests.chat.asking import say


class Alone:
    def __init__(self, bot, table=None, user=None):
        self.bot = bot
        self.table = table or bot.seat(1)
        self.user = user or self.table.players[0]

    @property
    def screen(self):
        """Their newest private message."""
        return [each for each in self.table.view(self.user) if not each.is_public][-1]

    async def enter(self, door):
        return await self.tap(door, await say(self.table, self.user, "holdem play"))

    async def tap(self, label, message=None):
        message = message or self.screen
        return await self.forge(message, message.button(label))

    async def forge(self, message, button):
        """Also for a button that is not there, given by its id."""
        if button and not isinstance(button, dict):
            button = {"custom_id": str(button)}
        await (await self.table.click(self.user, message, button)).answered()
        await self.settle()
        return self.screen

    async def settle(self):
        """Until the game waits for them."""
        await self.bot.until(lambda: not self.bot.client.app._asking)
        await self.bot.services.tasks.finish(20)
        await self.bot.until(lambda: not self.screen.button("refresh"))

    async def finish_hand(self, *moves):
        while self.screen.button("fold"):
            await self.tap(next(m for m in (*moves, "check", "call") if self.screen.button(m)))
        return self.screen

    async def finish_challenge(self, *moves):
        while "Streak" not in (await self.finish_hand(*moves)).text:
            await self.tap("next hand")
        return self.screen

    async def to_a_turn(self):
        while not self.screen.button("fold"):
            await self.tap("next hand")
        return self.screen

    @property
    def game_id(self):
        return self.screen.button("more")["custom_id"].split(":")[1]


async def to_the_next_day(bot, seconds_into=60):
    now = bot.now()
    await bot.skip(challenges.ends_at(challenges.day_of(now)) + seconds_into - now)


def rows(bot, table):
    with files.reading(bot.path) as db:
        return db.execute(f"SELECT * FROM {table}").fetchall()
