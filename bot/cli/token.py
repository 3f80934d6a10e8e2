"""Getting a token that Discord accepts."""

import asyncio
import os

import typer

from bot.env_file import ENV_FILE, unquoted
from bot.proxy import Proxy
from bot.settings import TOKEN, bare_token, mistaken_for_token, save_setting

STEPS = f"""\
To get a bot token:
  1. Open https://discord.com/developers/applications and click New Application.
  2. On its Bot page, click Reset Token and copy the token.
  3. Run `holdem` and paste it, or set {TOKEN} in the environment or in {ENV_FILE}.
The bot then prints the link that invites it to your server."""
REJECTED = "Discord rejected the token. It may be cut short, or have been reset since."
WHERE = "The token is on the application's Bot page: click Reset Token, then Copy."
_PROMPT = "Paste the token (it stays hidden), or press Enter to play here without one"


class BadToken(Exception):
    """This is no token, or Discord rejects it. The message never holds it."""


class Unchecked(Exception):
    """Discord could not be asked about a token. The message says why."""


def is_in_environment() -> bool:
    """If so, a token that is saved in `.env` has no effect."""
    return bool(unquoted(os.environ.get(TOKEN, "")))


def place() -> str:
    return f"{TOKEN} in {'the environment' if is_in_environment() else ENV_FILE}"


def check_token(token: str, proxy: Proxy | None) -> str:
    """Give the name of its application. Raises `BadToken` or `Unchecked`."""
    if mistake := mistaken_for_token(token):
        raise BadToken(mistake)
    # Not at the top: other commands, and every worker process, do without discord.py.
    from bot.chat.operations.application import CannotConnect, TokenRejected, application_name

    try:
        return asyncio.run(application_name(token, proxy))
    except TokenRejected:
        raise BadToken(REJECTED) from None
    except CannotConnect as error:
        raise Unchecked(str(error)) from None


def ask_for_token(proxy: Proxy | None) -> bool:
    """Ask until Discord accepts one, and only then save it. False if they just press Enter."""
    while pasted := typer.prompt(_PROMPT, "", show_default=False, hide_input=True).strip():
        try:
            token = bare_token(pasted)
            name = check_token(token, proxy)
        except BadToken as error:
            typer.echo(f"{error} {WHERE}\n")
        except Unchecked as error:
            typer.echo(f"{error} The token could not be checked, so it was not saved.\n")
        else:
            save_setting(TOKEN, token)
            typer.echo(f"That is the token of {name}. Saved to {ENV_FILE.absolute()}.")
            return True
    return False
