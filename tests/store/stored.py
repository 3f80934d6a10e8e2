"""The stored types, where their schemas and goldens are kept, and which are released."""

import json
from hashlib import sha256
from pathlib import Path

from bot.chat.game.placement import GAME_PLACEMENT
from bot.chat.night.placement import NIGHT_PLACEMENT
from bot.chat.room.card import ROOM_CARD
from bot.store.servers import SETTINGS
from bot.store.snapshots import GAME, HAND, LEAVER, RULES, TOURNAMENT

STORED = (
    ROOM_CARD,
    GAME,
    LEAVER,
    HAND,
    RULES,
    SETTINGS,
    GAME_PLACEMENT,
    TOURNAMENT,
    NIGHT_PLACEMENT,
)

ROOT = Path(__file__).parents[2]
FORMATS = ROOT / "tests/store/formats"
FIXTURES = ROOT / "tests/store/fixtures"
RELEASED = FORMATS / "released.json"  # each released format's files, with their checksums


def kept(stored, version, ending):
    return FORMATS / str(version) / f"{stored.chain.name}.{ending}.json"


def versions(stored):
    """Oldest first. A type that is younger than format 1 has no golden there."""
    first = [1] if kept(stored, 1, "golden").exists() else []
    return [*first, *sorted(stored.chain.steps)]


def read(path):
    return json.loads(path.read_bytes())


def last_released():
    return max(map(int, read(RELEASED)))


def checksums(version):
    paths = [
        *ROOT.glob(f"bot/store/migrations/{version:04}_*.sql"),
        *FIXTURES.glob(f"format-{version}[.-]*"),
        *FORMATS.glob(f"{version}/*.json"),
    ]
    # Git may change line endings on Windows.
    contents = {path: path.read_bytes().replace(b"\r\n", b"\n") for path in sorted(paths)}
    return {
        path.relative_to(ROOT).as_posix(): sha256(content).hexdigest()
        for path, content in contents.items()
    }
