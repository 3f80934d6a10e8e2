"""A Python with no root certificates, as python.org's for macOS, on a system that has them."""

import shutil
import sys

import aiohttp
import pytest

from bot.chat.rest import session
from tests.wire.network import self_signed
from tests.wire.stand_in import Discord

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("openssl"),
    reason="needs openssl, and a system whose roots are a file",
)


@pytest.fixture
def tls(tmp_path, monkeypatch):
    root, server = self_signed(tmp_path)
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "nothing"))
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [str(root)])
    monkeypatch.setattr(session, "_ASKS_THE_SYSTEM", True)
    return server


async def test_the_systems_roots_serve_the_api_the_gateway_and_answers(bot):
    assert bot.discord.url.startswith("https:") and bot.discord.gateway.url.startswith("wss:")
    table = await bot.playing(2, hands=1)
    await table.play()
    await table.check_chips()


@pytest.mark.parametrize("asks_the_system", [True, False])
async def test_a_certificate_that_nobody_vouches_for_is_refused(tls, monkeypatch, asks_the_system):
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [])
    monkeypatch.setattr(session, "_ASKS_THE_SYSTEM", asks_the_system)
    async with Discord(tls=tls) as discord, session.open_session() as client:
        with pytest.raises(aiohttp.ClientConnectorCertificateError):
            await client.get(discord.url)


async def test_linux_trusts_the_roots_of_openssl(tls, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "root.pem"))
    monkeypatch.setattr(session, "_ASKS_THE_SYSTEM", False)
    async with Discord(tls=tls) as discord, session.open_session() as client:
        assert (await client.get(f"{discord.url}/api/v10/users/@me")).status == 401
