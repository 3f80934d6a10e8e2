"""Settings, from the environment and then from `.env` in the working directory."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from dotenv import set_key
from platformdirs import user_data_path
from pydantic import BaseModel, Field, SecretStr, ValidationError, field_validator

from bot.env_file import ENV_FILE, BadSetting, env_text, expanded, read_env_file, unquoted
from bot.proxy import Proxy
from bot.shards import Shards

TOKEN = "DISCORD_TOKEN"
DATABASE = "HOLDEM_DB"

# Each of these is a legal name for a file, and so would start the bot on an empty database.
_PATH_FAULTS = {
    r"""["“”„]|^['‘]|['’]$""": "has a stray quote",
    r"\$[({]|`": "has shell syntax that is not run here; write the path out",
    r"\s#(\s|[^/\\.]*$)": "has a comment after it; put that on a line of its own",
    r"\s(HOLDEM|DISCORD)_\w+=": "has another setting after it; put that on a line of its own",
    r"[\x00-\x1f]": "has a tab, a line break or another control character",
    r"^(\w\w+://|file:|:memory:)": "must be the path of a file, such as /data/holdem.db",
    r"^~": "starts with a home folder that this system does not know",
    r"[/\\]$": "is a folder; name a file in it, such as holdem.db",
}
if os.name != "nt":
    _PATH_FAULTS[r"\\|^[A-Za-z]:/"] = "has a backslash or a drive letter, which only Windows reads"
_NOT_TOKENS = {
    r"\d{15,22}": "the Application ID (or Client ID)",
    r"[\da-fA-F]{64}": "the Public Key",
    r"[\w-]{32}": "the Client Secret",
    r"https?://.*": "a link",
}


class Address(NamedTuple):
    """Where to listen."""

    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Settings(BaseModel, frozen=True):
    """What the operator has set, each under its variable's name."""

    token: SecretStr | None = Field(None, alias="DISCORD_TOKEN")
    database: Path = Field(
        default_factory=lambda: user_data_path("holdem", appauthor=False) / "holdem.db",
        alias="HOLDEM_DB",
    )
    pace: float = Field(1, alias="HOLDEM_PACE", ge=0, le=100, allow_inf_nan=False)
    shard_count: int | None = Field(None, alias="HOLDEM_SHARD_COUNT", ge=1, le=100_000)
    shard_ids: str = Field("", alias="HOLDEM_SHARD_IDS")
    backups: int = Field(7, alias="HOLDEM_BACKUPS", ge=0, le=10_000)
    metrics: Address | None = Field(None, alias="HOLDEM_METRICS")
    https_proxy: str = Field("", repr=False)
    no_proxy: str = ""

    @property
    def proxy(self) -> Proxy | None:
        """Checked only here, since it may be set for other programs and most commands need none."""
        try:
            return Proxy.parse(self.https_proxy, self.no_proxy) if self.https_proxy else None
        except ValueError:
            raise BadSetting(
                "HTTPS_PROXY must be an HTTP proxy, as http://host:3128 or "
                "http://user:password@host:3128. Unset it to connect directly."
            ) from None

    @property
    def shards(self) -> Shards:
        return Shards.parse(self.shard_count, self.shard_ids)

    @field_validator("token", mode="before")
    @classmethod
    def _bare_token(cls, value: str) -> str:
        return bare_token(value)

    @field_validator("metrics", mode="before")
    @classmethod
    def _address(cls, value: str) -> Address:
        found = re.fullmatch(r"(?:([\w.-]+)|\[([\da-fA-F:.]+)\]):(\d{1,5})", value, re.ASCII)
        if not found or not 0 < int(found[3]) < 2**16:
            raise ValueError("must be a host and a port, such as 127.0.0.1:9108")
        return Address(found[1] or found[2], int(found[3]))

    @field_validator("database", mode="before")
    @classmethod
    def _absolute(cls, value: str) -> Path:
        try:
            os.fsencode(value)
        except UnicodeEncodeError:
            raise ValueError("has a letter that this locale lacks; set PYTHONUTF8=1") from None
        value = os.path.expanduser(value)  # noqa: PTH111 (Path's raises for ~nobody)
        for pattern, fault in _PATH_FAULTS.items():
            if re.search(pattern, value) and not _is_file(value):
                raise ValueError(fault)
        if os.path.isdir(value):  # noqa: PTH112 (Path's raises for a name that is too long)
            raise ValueError("is a folder; name a file in it, such as holdem.db")
        return Path(value).absolute()


NAMES = [field.alias for field in Settings.model_fields.values() if field.alias]


def load_settings() -> Settings:
    """Read and check every setting. An empty value counts as unset."""
    in_file = read_env_file(NAMES)
    both = [*in_file.items(), *os.environ.items()]
    written = {name: value.strip() for name, value in both if unquoted(value)}
    if DATABASE not in written:
        for name in written:
            if re.match(r"\W*HOLDEM.?(DB|DATABASE)", name, re.IGNORECASE):
                raise BadSetting(f"{name!r} is not a setting. Name the database in {DATABASE}.")
    try:
        meant = {name: _meant(name, written[name], in_file) for name in NAMES if name in written}
        for name in ("https_proxy", "no_proxy"):  # in either case, and `%` or `$` is no variable
            meant[name] = unquoted(written.get(name) or written.get(name.upper(), ""))
        settings = Settings.model_validate({name: text for name, text in meant.items() if text})
    except ValidationError as error:
        problems = (
            f"{problem['loc'][0]}: {problem['msg'].removeprefix('Value error, ')}."
            for problem in error.errors()
        )
        raise BadSetting("\n".join(problems)) from None
    try:
        Shards.parse(settings.shard_count, settings.shard_ids)
    except ValueError as error:
        raise BadSetting(f"HOLDEM_SHARD_IDS {error} (HOLDEM_SHARD_COUNT).") from None
    return settings


def bare_token(pasted: str) -> str:
    """Without the quotes or the word `Bot` that get pasted along with it."""
    return pasted.strip().strip("\"'“”‘’").removeprefix("Bot ").strip()


def mistaken_for_token(pasted: str) -> str | None:
    """Say why this is no token. It may be another of the things that the developer portal shows."""
    if not re.fullmatch(r"[!-~]+", pasted):
        return "That does not look like a token, which has no spaces or accents."
    for pattern, name in _NOT_TOKENS.items():
        if re.fullmatch(pattern, pasted):
            return f"That looks like {name}, not the bot's token."
    return None


def save_setting(name: str, value: str) -> None:
    """Write it in `.env`, which is then for its owner alone. The file's other lines are kept."""
    text = env_text(NAMES)
    try:
        ENV_FILE.touch(mode=0o600)
        ENV_FILE.chmod(0o600)
        ENV_FILE.write_text(text, "utf-8")
        set_key(ENV_FILE, name, value, quote_mode="never")
        ENV_FILE.chmod(0o600)
    except OSError as error:
        raise BadSetting(f"Cannot write {ENV_FILE}: {error.strerror}.") from None


def _meant(name: str, written: str, in_file: dict[str, str]) -> str:
    """Take a value's quotes off and fill in its variables, unless it is a database's very name."""
    is_literal = name == DATABASE and _is_file(written)
    try:
        value = expanded(unquoted(written), in_file)
    except KeyError as unset:
        if is_literal:
            return written
        variable = "a variable" if name == TOKEN else f"the variable {unset.args[0]}"
        raise BadSetting(f"{name}: uses {variable}, which is not set.") from None
    if is_literal and value != written and _is_file(value):
        raise BadSetting(
            f"{name}: could be {value} or the file that is literally named {written}, and both "
            "exist. Move away the one that is not your database."
        )
    return written if is_literal else value


def _is_file(path: str) -> bool:
    return os.path.isfile(os.path.expanduser(path))  # noqa: PTH111, PTH113 (Path's can raise)
