"""`HTTPS_PROXY` and `NO_PROXY`, with the real process and a proxy on loopback."""

import shutil
import sys

import pytest

from bot.chat.rest.session import open_session
from bot.settings import BadSetting, load_settings
from tests.wire.network import Proxy, self_signed
from tests.wire.players import HOLDEM, BotProcess, seat
from tests.wire.stand_in import Discord


@pytest.fixture
def tls(tmp_path, monkeypatch):
    if sys.platform != "linux" or not shutil.which("openssl"):
        pytest.skip("needs openssl, and a system whose roots are a file")
    root, server = self_signed(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(root))
    return server


async def test_calls_the_gateway_and_avatars_all_go_through_the_proxy(tls):
    async with Discord(tls=tls) as discord, Proxy("ana:p@ss%$x") as proxy:
        table = seat(discord, 2)
        address = proxy.url.replace("//", "//ana:p%40ss%25$x@")
        async with BotProcess(discord, HOLDEM, HTTPS_PROXY=address) as bot:
            await table.open(hands=1)
            await table.play()
            assert proxy.url in bot.log and "ana" not in bot.log
    assert discord.cdn.calls and discord.callers <= proxy.ports and not discord.faults


async def test_a_wrong_password_is_told_and_not_quoted(tls):
    async with Discord(tls=tls) as discord, Proxy("ana:right") as proxy:
        bot = BotProcess(discord, HOLDEM, HTTPS_PROXY=proxy.url.replace("//", "//ana:hunter2@"))
        with pytest.raises(AssertionError, match="407"):
            await bot.start()
    assert bot.process.returncode == 1 and not discord.callers
    assert "hunter2" not in bot.log and "Traceback" not in bot.log


@pytest.mark.parametrize(
    ("no_proxy", "is_used"),
    [("", True), ("a.test", True), ("a.test, 127.0.0.1", False), ("*", False)],
)
async def test_no_proxy_exempts_a_host(tls, monkeypatch, no_proxy, is_used):
    async with Discord(tls=tls) as discord, Proxy() as proxy:
        monkeypatch.setenv("https_proxy", proxy.url.removeprefix("http://"))
        monkeypatch.setenv("NO_PROXY", no_proxy)
        async with open_session(load_settings().proxy) as session:
            assert (await session.get(f"{discord.url}/api/v10/users/@me")).status == 401
    assert bool(proxy.ports) == is_used


@pytest.mark.parametrize("address", ["socks5://a:hunter2@host:1080", "http://", "host:port"])
def test_a_proxy_that_cannot_be_used_stops_only_the_bot(monkeypatch, address):
    monkeypatch.setenv("HTTPS_PROXY", address)
    settings = load_settings()
    with pytest.raises(BadSetting, match="HTTPS_PROXY must be") as refused:
        _ = settings.proxy
    assert "hunter2" not in f"{refused.value} {settings!r}"
