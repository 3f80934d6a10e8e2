"""The slash commands that a release offered stay, and take at least what they took."""

import json
from pathlib import Path

RELEASED = json.loads(Path(__file__).with_name("released_commands.json").read_text())


def by_path(level, path=""):
    for each in level:
        name = f"{path} {each['name']}".strip()
        yield name, each | {"choices": [choice["value"] for choice in each.get("choices", [])]}
        yield from by_path(each.get("options", []), name)


async def test_every_released_command_and_option_is_still_offered(bot):
    offered = dict(by_path(bot.discord.commands))
    for path, was in RELEASED.items():
        now = offered[path]
        assert set(was.get("choices", [])) <= set(now["choices"]), path
        assert all(now[key] == was[key] for key in was.keys() - {"choices"}), path
    required = {path for path, now in offered.items() if now.get("required")} - RELEASED.keys()
    assert not [path for path in required if path.rpartition(" ")[0] in RELEASED]
