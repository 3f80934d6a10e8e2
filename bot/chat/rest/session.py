"""The connections to Discord, the proxy that they go through, and whose certificates they trust."""

import ssl
import sys
from typing import Any

import aiohttp
import truststore
from aiohttp.connector import Connection
from yarl import URL

from bot.proxy import Proxy

# python.org's macOS builds come with no root certificates, so the system is asked instead. On Linux
# the roots are OpenSSL's either way, and truststore would read them again for every connection,
# which holds up the event loop for 30 ms.
_ASKS_THE_SYSTEM = sys.platform != "linux"


class _Connector(aiohttp.TCPConnector):
    """Chooses the proxy host by host. discord.py takes only one for all hosts, and aiohttp's
    `trust_env` reads `.netrc` in a thread for every call."""

    proxy: Proxy | None = None

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        if self.proxy and req.is_ssl() and self.proxy.serves(f"{req.url.host}:{req.url.port}"):
            req.update_proxy(URL(self.proxy.url), None, self.proxy.headers)
        return await super().connect(req, *args, **kwargs)


def open_session(proxy: Proxy | None = None) -> aiohttp.ClientSession:
    """Its connector is for discord.py too, whose own would trust only what Python comes with."""
    tls = (
        truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        if _ASKS_THE_SYSTEM
        else ssl.create_default_context()
    )
    connector = _Connector(limit=0, ssl=tls)
    connector.proxy = proxy
    return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
