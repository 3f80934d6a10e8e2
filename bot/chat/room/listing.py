"""The games of a server that a reader may be told of."""

from collections.abc import Callable
from typing import NamedTuple

from bot.chat.pages.night import title
from bot.chat.pages.room import Listing
from bot.chat.table.screen import ChannelScreen, ChannelTable
from bot.tables.room import Room
from bot.words.language import Language
from bot.words.room import Entry, NightLine, TableLine
from engine.game import late_entry, waiting_list
from engine.game.price import least_price
from engine.game.state import Game, Phase
from engine.tournament.state import Stage

# Says whether the reader can see a channel.
CanSee = Callable[[int], bool]


class Viewpoint(NamedTuple):
    """One server's games, as some reader sees them."""

    room: Room[ChannelScreen]
    guild_id: int
    can_see: CanSee

    def tables(self) -> list[ChannelTable]:
        """Those that are open, and are neither private nor a night's."""
        return [
            table
            for table in self.room.in_server(self.guild_id)
            if not (table.game.ending or table.game.rules.private or table.game.is_at_night)
            and not table.is_frozen
            and self.can_see(table.screen.parent_id or table.key.channel_id)
        ]

    def has_timed_entry(self) -> bool:
        """Whether the listing can change with no move made."""
        games = (table.game_by_now for table in self.tables() if table.game.rules.level_minutes)
        return any(map(late_entry.is_open, games))

    def listing(self, lang: Language, has_names: bool = True) -> Listing:
        tables = [_line(table.key.channel_id, table.game_by_now) for table in self.tables()]
        nights = [
            NightLine(
                director.key.channel_id,
                title(lang, tournament, has_names),
                tournament.night.starts_at,
                tournament.stage is Stage.PLAYING,
            )
            for director in self.room.directors_in(self.guild_id)
            if (tournament := director.tournament).night
            and tournament.stage is not Stage.OVER
            and self.can_see(director.key.channel_id)
        ]
        soonest = min(nights, key=lambda n: (not n.is_playing, n.starts_at or 0), default=None)
        return Listing(tables, soonest)


def _line(channel_id: int, game: Game) -> TableLine:
    is_lobby = game.phase is Phase.LOBBY
    admits = is_lobby or late_entry.is_open(game) or (game.rules.is_cash and not game.is_last_hand)
    gives_way = (is_lobby and game.practice) or waiting_list.giving_way(game) is not None
    entry = Entry.WAITING if game.phase in (Phase.LOBBY, Phase.WAITING) else Entry.OPEN
    if not (admits and (gives_way or waiting_list.has_seat_for(game, 0))):
        entry = Entry.CLOSED
    price = None if game.practice else least_price(game.rules, is_practice=False)
    return TableLine(channel_id, game.rules, price, len(game.humans), entry)
