"""Games, hands, rules and tournaments as versioned JSON. See docs/storage.md."""

from bot.store.snapshots import upgrades
from bot.store.snapshots.format import Format
from engine.game.player import Player
from engine.game.state import Game
from engine.hand.record import HandRecord
from engine.rules.house import Rules
from engine.tournament.state import Tournament

GAME = Format(Game, upgrades.GAME)
LEAVER = Format(Player, upgrades.LEAVER)
HAND = Format(HandRecord, upgrades.HAND)
RULES = Format(Rules, upgrades.RULES)
TOURNAMENT = Format(Tournament, upgrades.TOURNAMENT)
