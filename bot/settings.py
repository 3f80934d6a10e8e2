"""Settings, from the environment and then from `.env` in the working directory."""

import io
import os
import re
from pathlib import Path

from dotenv import set_key
from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import BaseModel, Field, SecretStr, ValidationError, field_validator

from bot.decoding import decode
from bot.shards import Shards

ENV_FILE = Path(".env")
TOKEN = "DISCORD_TOKEN"


class BadSetting(Exception):
    """The message names the setting. It never holds the token."""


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

    @property
    def shards(self) -> Shards:
        return Shards.parse(self.shard_count, self.shard_ids)

    @field_validator("token", mode="before")
    @classmethod
    def _bare_token(cls, value: str) -> str:
        return bare_token(value)

    @field_validator("database")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        if re.search(r"[\x00-\x1f]", str(path)):
            raise ValueError("has a backslash inside double quotes; use single quotes")
        try:
            os.fsencode(path)
        except UnicodeEncodeError:
            raise ValueError("has a letter that this locale lacks; set PYTHONUTF8=1") from None
        path = Path(os.path.expanduser(path)).absolute()  # noqa: PTH111 (Path's raises for ~nobody)
        if path.is_dir():
            raise ValueError("is a folder; name a file in it, such as holdem.db")
        return path


def load_settings() -> Settings:
    """An empty value counts as unset."""
    written = [*_read_env_file().items(), *os.environ.items()]
    try:
        settings = Settings.model_validate({k: v.strip() for k, v in written if v.strip()})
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
    token = pasted.strip().strip("\"'“”‘’").removeprefix("Bot ").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise ValueError("does not look like a token, which has no spaces or accents")
    return token


def save_token(token: str) -> None:
    """The file's other lines are kept."""
    text = _env_text()
    ENV_FILE.touch(mode=0o600)
    ENV_FILE.chmod(0o600)
    ENV_FILE.write_text(text, "utf-8")
    set_key(ENV_FILE, TOKEN, token, quote_mode="never")
    ENV_FILE.chmod(0o600)


def _read_env_file() -> dict[str, str]:
    ours = {field.alias for field in Settings.model_fields.values()}
    values = {}
    for line in parse_stream(io.StringIO(_env_text())):
        if line.error or (line.key and line.value is None):
            written = line.original.string.upper()
            # A broken line that is not ours may be another program's.
            if name := next((name for name in ours if name and name in written), None):
                raise BadSetting(f"{name} in {ENV_FILE} cannot be read. Write it as {name}=value.")
        elif line.key and line.value is not None:
            values[line.key.upper()] = line.value
    return values


def _env_text() -> str:
    try:
        return decode(ENV_FILE.read_bytes()) if ENV_FILE.is_file() else ""
    except OSError as error:
        raise BadSetting(f"Cannot read {ENV_FILE}: {error.strerror}.") from None
