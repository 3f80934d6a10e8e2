"""What may lie between the bot and the stand-in: TLS, and a proxy that tunnels to loopback."""

import asyncio
import base64
import contextlib
import ssl
import subprocess
from pathlib import Path


def self_signed(folder: Path) -> tuple[Path, ssl.SSLContext]:
    """A certificate for 127.0.0.1, and the context of a server that has it. Needs `openssl`."""
    root = folder / "root.pem"
    key = folder / "key.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), "-out", root, "-keyout", key], check=True)
    server = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    server.load_cert_chain(root, key)
    return root, server


class Proxy:
    """An HTTP proxy. `password`, if it is to want one, is `user:password`."""

    def __init__(self, password: str = "") -> None:
        self.url = ""
        self.ports: set[int] = set()  # from which its tunnels reach the far end
        self._password = base64.b64encode(password.encode()).decode()

    async def __aenter__(self) -> "Proxy":
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer):
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            method, target, _ = head.split(maxsplit=2)
            assert method == "CONNECT" and target.startswith("127.0.0.1:")
            if self._password and f"Proxy-Authorization: Basic {self._password}\r\n" not in head:
                writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
                return
            far_reader, far_writer = await asyncio.open_connection(*target.split(":"))
            self.ports.add(far_writer.get_extra_info("sockname")[1])
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with contextlib.closing(writer), contextlib.suppress(ConnectionError):
        while data := await reader.read(2**16):
            writer.write(data)
