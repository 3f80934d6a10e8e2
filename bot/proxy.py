"""The HTTP proxy through which Discord is reached, if the host has one."""

from base64 import b64encode
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]


@dataclass(frozen=True)
class Proxy:
    """The password is kept out of `url`, which error messages quote."""

    url: str
    headers: dict[str, str] = field(repr=False)
    no_proxy: str

    @classmethod
    def parse(cls, address: str, no_proxy: str = "") -> "Proxy":
        """From the values of `HTTPS_PROXY` and `NO_PROXY`. Raises `ValueError`."""
        parts = urlsplit(address if "://" in address else f"http://{address}")
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("not an HTTP proxy")
        headers = {}
        if parts.username:
            secret = unquote(f"{parts.username}:{parts.password or ''}")
            headers["Proxy-Authorization"] = f"Basic {b64encode(secret.encode()).decode()}"
        return cls(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}", headers, no_proxy)

    def serves(self, host: str) -> bool:
        return not proxy_bypass_environment(host, {"no": self.no_proxy})
