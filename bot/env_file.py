"""Reads `.env` and environment variables as they were meant, whichever shell or editor wrote them.

Docker's `--env-file` and Windows' `set` leave a value's quotes on it, Windows' `echo` keeps those
around a whole line, and none of them expands a variable as a Unix shell would.
"""

import io
import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from dotenv.parser import parse_stream

from bot.decoding import decode

ENV_FILE = Path(".env")

_SHELL_WORD = re.compile(r"^(?:export\s+|set\s+|\$env:)", re.IGNORECASE)
_QUOTED = re.compile(r"""["“„](.*?)["”“](?:\s+#.*)?|['‘](.*?)['’](?:\s+#.*)?""")
# One backslash, or an escaped one. The two that open a Windows network path are both meant.
_BACKSLASH = re.compile(r"""(?<!["'])\\\\|\\\\(?=\\)|\\""")
_VARIABLE = re.compile(
    r"\$\{(?:env:)?(\w+)(?::?-([^}]*))?\}|\$(?:env:)?([a-z_]\w*)|%([a-z_][\w()]*)%", re.IGNORECASE
)
_HOME_NAMES = ("HOME", "USERPROFILE")


class BadSetting(Exception):
    """A setting cannot be used. The message names it, and never holds the token."""


def read_env_file(ours: Collection[str]) -> dict[str, str]:
    """Return the file's values by name in capitals. Refuse a broken line that names one of `ours`.

    Any other broken line may be another program's.
    """
    values = {}
    for number, line in enumerate(env_text(ours).split("\n"), 1):
        for key, value, _, is_broken in parse_stream(io.StringIO(_in_dotenv_form(line))):
            if key and value is not None and re.fullmatch(r"[\w.-]+", key):
                values[key.upper()] = value
            elif (key or is_broken) and (named := [name for name in ours if name in line.upper()]):
                where = f"{named[0]} on line {number} of {ENV_FILE}"
                raise BadSetting(f"{where} cannot be read. Write it as {named[0]}=value.")
    return values


def env_text(ours: Collection[str]) -> str:
    """Return the file's text, or nothing if there is no file."""
    try:
        data = ENV_FILE.read_bytes() if ENV_FILE.is_file() else b""
    except OSError as error:
        raise BadSetting(f"Cannot read {ENV_FILE}: {error.strerror}.") from None
    text = decode(data)
    # Adding a line with `>>` does this, since PowerShell writes UTF-16 and other shells do not.
    if "\0" in text or any(name.encode() in data and name not in text for name in ours):
        raise BadSetting(f"{ENV_FILE} has a mixed or unknown encoding. Write it anew, as UTF-8.")
    return text


def unquoted(text: str) -> str:
    """Take off the spaces and the pair of quotes around a text, and a comment after the quotes."""
    quoted = _QUOTED.fullmatch(text.strip())
    return (quoted[1] or quoted[2] or "" if quoted else text).strip()


def expanded(value: str, in_file: Mapping[str, str]) -> str:
    """Fill in `$A`, `${A}`, `${A:-default}`, `%A%` and `$env:A`. Raises KeyError if A is unset."""

    def fill(found: re.Match[str]) -> str:
        name = found[1] or found[3] or found[4]
        others = {key: text for key, text in in_file.items() if key != name.upper()}
        if known := os.environ.get(name) or expanded(in_file.get(name.upper(), ""), others):
            return known
        if name.upper() in _HOME_NAMES:
            return "~"
        if found[2] is None:
            raise KeyError(name)
        return expanded(found[2], others)

    return _VARIABLE.sub(fill, value)


def _in_dotenv_form(line: str) -> str:
    """Take off what a shell left around `NAME=value`, and keep a quoted path's backslashes."""
    line = unquoted(_SHELL_WORD.sub("", unquoted(line.lstrip("\ufeff"))))
    is_value_quoted = re.match(r"""[^=]*=\s*["']""", line)
    return _BACKSLASH.sub(r"\\\\", line) if is_value_quoted else line
