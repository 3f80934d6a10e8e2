"""Other people's data, which is not in the project. docs/testing.md says how to lay it out."""

import os
from pathlib import Path

VARIABLE = "POKER_PUBLIC_DATA"


def _find(name):
    """Absolute, since tests change directory. A folder that lacks `name` is as good as none."""
    folder = os.environ.get(VARIABLE)
    return path if folder and (path := Path(folder, name).resolve()).exists() else None


REAL_HANDS = _find("hands")
NO_REAL_HANDS = f"needs files of github.com/uoftcprg/phh-dataset in ${VARIABLE}/hands"

OPENAPI = _find("discord/openapi.json")
NO_OPENAPI = f"needs openapi.json of github.com/discord/discord-api-spec in ${VARIABLE}/discord"
