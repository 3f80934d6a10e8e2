"""Every table and every prize tournament that this process runs."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Generic

from bot.refusal import BotReason
from bot.store import servers
from bot.store.games import games, tournaments
from bot.store.games.games import GameKey
from bot.store.people import people, privacy, tokens
from bot.store.solo import upkeep as solo
from bot.store.upkeep.scrubbing import PERSONAL, TOKENS, Scrubber
from bot.tables.director import Director, NightDisplay
from bot.tables.services import Services
from bot.tables.table import ScreenT, Table, voided_game
from engine.game import commands
from engine.game.apply import open_game
from engine.game.direction import Direction
from engine.game.player import User
from engine.game.state import Access, Game, Phase
from engine.refusal import Refusal
from engine.rules.house import Rules
from engine.tournament import commands as night_commands
from engine.tournament import visits
from engine.tournament.night import Night
from engine.tournament.state import Stage, Tournament

log = logging.getLogger(__name__)

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that look alike
CODE_LENGTH = 6
TRIES_TO_FORGET = 3


class Room(Generic[ScreenT]):
    def __init__(
        self,
        services: Services,
        make_screen: Callable[[Table[ScreenT], str | None], ScreenT],
        on_server_deleted: Callable[[int], None] = lambda _: None,
        make_display: Callable[[Director, str | None], NightDisplay | None] = lambda *_: None,
    ) -> None:
        """`make_screen` gets a table and what its screen last saved, or None for a new game.
        `make_display` does the same for a night."""
        self._services, self._make_screen = services, make_screen
        self._on_server_deleted, self.scrubber = on_server_deleted, Scrubber(services.database)
        self._make_display = make_display
        self.directors: dict[str, Director] = {}
        self._tables: dict[str, Table[ScreenT]] = {}
        self._newest_in: dict[int, Table[ScreenT]] = {}

    def __iter__(self) -> Iterator[Table[ScreenT]]:
        return iter(list(self._tables.values()))

    def __len__(self) -> int:
        return len(self._tables)

    def find(self, game_id: str) -> Table[ScreenT] | None:
        return self._tables.get(game_id)

    def in_channel(self, channel_id: int) -> Table[ScreenT] | None:
        table = self._newest_in.get(channel_id)
        return table if table and table.game.phase is not Phase.OVER else None

    def in_server(self, guild_id: int) -> list[Table[ScreenT]]:
        return [table for table in self if table.key.guild_id == guild_id]

    def directors_in(self, guild_id: int) -> list[Director]:
        return [each for each in self.directors.values() if each.key.guild_id == guild_id]

    def director_of(self, table: Table[ScreenT]) -> Director | None:
        return self.directors.get(table.game.direction.tournament) if table.game.direction else None

    async def load(self, is_ours: Callable[[int], bool] = lambda _: True) -> None:
        """Take up the saved games of our servers. Nothing moves until a screen has shown it."""
        database = self._services.database
        directions: dict[str | None, Direction] = {}
        for kept in await database.read(tournaments.load_all):
            if not is_ours(kept.key.guild_id):
                continue
            if (tournament := kept.tournament) is None:
                log.warning("Tournament %s cannot be read. Its buy-ins go back.", kept.key.id)
                tournament = await database.write(tournaments.void, kept)
            self._add_director(kept.key, tournament, kept.screen)
            directions |= {t.game: Direction(tournament.id, t.number) for t in tournament.tables}
        for saved in await database.read(games.load_all):
            if not is_ours(saved.key.guild_id):
                continue
            if (game := saved.game) is None:
                log.warning("Game %s cannot be read. Its hand is void.", saved.key.id)
                game = voided_game(self._services, directions.get(saved.key.id))
                await database.write(games.void, saved.key, game, self._services.now())
            self._add(saved.key, game, saved.changed_at, saved.screen)

    async def open(
        self,
        guild_id: int,
        channel_id: int,
        rules: Rules,
        host: User,
        invited: tuple[int, ...] = (),
        stack: int | None = None,
        rematch_of: str = "",
    ) -> Table[ScreenT]:
        """The caller gives the new table's screen its first showing. `stack` is the host's."""
        rng, now = self._services.rng, self._services.now()
        key = GameKey(self._services.new_id(), guild_id, channel_id)
        code = "".join(rng.choices(CODE_LETTERS, k=CODE_LENGTH))
        deck = self._services.new_deck()
        game, events = open_game(
            rules, host, deck, Access(code, invited, (), rematch_of), stack, now
        )
        game = await self._services.database.write(games.create, key, game, events, host, now)
        return self._add(key, game, now, None)

    async def open_night(
        self, guild_id: int, channel_id: int, night: Night, rules: Rules
    ) -> Director:
        key = GameKey(self._services.new_id(), guild_id, channel_id)
        tournament = night_commands.open_night(key.id, night, rules, self._services.now())
        await self._services.database.write(tournaments.create_night, key, tournament)
        return self.add_night(key, tournament)

    async def start(self, table: Table[ScreenT], command: commands.Start) -> None:
        """A lobby that is for prizes becomes a tournament of one table."""

        async def step(game: Game, seconds: float) -> Game:
            if not game.holds_buy_ins:
                return await table.apply(command, game, seconds)
            key, now = replace(table.key, id=self._services.new_id()), self._services.now()
            made = visits.from_lobby(key.id, table.key.id, game, command, now)
            director = Director(key, Tournament(key.id, game.rules), self._services, self)
            await director.save_visit(table.key, made)
            self.directors[key.id] = table.director = director
            director.tables[table.key.id] = table
            return made.game

        await table.change(step)

    def add_table(self, key: GameKey, game: Game) -> Table[ScreenT]:
        return self._add(key, game, self._services.now(), None)

    def add_night(self, key: GameKey, tournament: Tournament) -> Director:
        director = self._add_director(key, tournament, None)
        director.look_again()
        return director

    async def retire_tournament(self, director: Director) -> None:
        """Drop a tournament whose end has been shown, or never can be."""
        await self._services.database.write(tournaments.retire, director.key)
        director.stop()
        self.directors.pop(director.key.id, None)
        if director.display:
            director.display.changed()

    async def abandon_tournament(self, director: Director) -> None:
        """Its channel is gone: refund it, close its tables and say nothing."""
        try:
            await director.submit(night_commands.Cancel())
        except Refusal:
            if director.tournament.stage is not Stage.OVER:
                raise
        for table in list(director.tables.values()):
            await table.close()
        await self.retire_tournament(director)

    async def retire(self, table: Table[ScreenT]) -> None:
        """Drop a game whose end has been shown, or never can be."""
        await self._services.database.write(games.retire, table.key)
        table.stop()
        self._tables.pop(table.key.id, None)
        if self._newest_in.get(table.key.channel_id) is table:
            del self._newest_in[table.key.channel_id]
        if director := self.director_of(table):
            director.table_gone(table)

    async def abandon(self, table: Table[ScreenT]) -> None:
        """The table's channel is gone: return its chips and say nothing."""
        await table.close()
        await self.retire(table)

    async def forget(self, guild_id: int, user_id: int) -> bool:
        """False if there was nothing to forget."""
        is_known = await self._services.database.read(people.number, guild_id, user_id)
        if not (
            is_known or self._remembering(guild_id, user_id) or self._naming(guild_id, user_id)
        ):
            return False
        for _ in range(TRIES_TO_FORGET - 1):
            with suppress(privacy.StillInGame):  # a game took them in meanwhile
                await self._forget(guild_id, user_id)
                return True
        await self._forget(guild_id, user_id)
        return True

    async def check_servers(self, is_member: Callable[[int], bool | None]) -> None:
        """Close the games of servers that removed the bot, and delete whatever data is due to go.

        `is_member` gives None for a server that this process cannot speak for just now.
        """
        database, now = self._services.database, int(self._services.now())
        for guild_id, removed_at in (await database.read(servers.removal_times)).items():
            if (is_in := is_member(guild_id)) is None:
                continue
            for director in [] if is_in else self.directors_in(guild_id):
                await self.abandon_tournament(director)
            for table in [] if is_in else self.in_server(guild_id):
                await self.abandon(table)
            if is_in != (removed_at is None):
                await database.write(servers.mark_removed, guild_id, None if is_in else now)
            elif removed_at and now - removed_at >= servers.KEPT_AFTER_REMOVAL_SECONDS:
                await self.scrubber.erase(PERSONAL, servers.delete, guild_id)
                self._on_server_deleted(guild_id)
                log.info("Deleted the data of server %s, which removed the bot.", guild_id)
        if await database.read(tokens.any_expired, now):
            await self.scrubber.erase([TOKENS], tokens.drop_expired, now)
        if any(await database.read(solo.expired, now)):
            await database.write(solo.drop_expired, now)
        await self.scrubber.resume()

    async def close(self, seconds: float) -> None:
        """Stop every timer and let work in hand finish. All games are already saved."""
        for table in self:
            table.stop()
        for director in self.directors.values():
            director.stop()
        self.scrubber.stop()
        await self._services.tasks.finish(seconds)
        self._services.worker.close()
        self._services.exporter.close()

    def _add(
        self, key: GameKey, game: Game, changed_at: float, screen: str | None
    ) -> Table[ScreenT]:
        table: Table[ScreenT] = Table(key, game, changed_at, self._services)
        self._tables[key.id] = table
        table.screen = self._make_screen(table, screen)
        if game.phase is not Phase.OVER:
            self._newest_in[key.channel_id] = table
        if director := self.director_of(table):
            table.director, director.tables[key.id] = director, table
        return table

    def _add_director(self, key: GameKey, tournament: Tournament, screen: str | None) -> Director:
        director = self.directors[key.id] = Director(key, tournament, self._services, self)
        if tournament.night:
            director.display = self._make_display(director, screen)
        return director

    async def _forget(self, guild_id: int, user_id: int) -> None:
        tables, directors = self._remembering(guild_id, user_id), self._naming(guild_id, user_id)
        for director in directors:
            if director.tournament.find(user_id) and director.tournament.stage is not Stage.OVER:
                raise Refusal(BotReason.ENTERED_IN, channel=str(director.key.channel_id))
        for table in tables:
            if (player := table.game.find(user_id)) and player.seated:
                reason = BotReason.LEAVING_IN if player.leaving else BotReason.SEATED_IN
                raise Refusal(reason, channel=str(table.key.channel_id))
        for director in directors:
            await director.submit(night_commands.Forget(user_id))
        for table in tables:
            await table.submit(commands.Forget(user_id))
        now = self._services.now()
        await self.scrubber.erase(PERSONAL, privacy.forget, guild_id, user_id, now)

    def _remembering(self, guild_id: int, user_id: int) -> list[Table[ScreenT]]:
        return [each for each in self.in_server(guild_id) if privacy.remembers(each.game, user_id)]

    def _naming(self, guild_id: int, user_id: int) -> list[Director]:
        here = self.directors_in(guild_id)
        return [each for each in here if privacy.is_named_in(each.tournament, user_id)]
