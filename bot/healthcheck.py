"""`python -m bot.healthcheck`, the image's health check: asks the bot's `/healthz`.

It is apart from the `holdem` program, which takes several times as long to start.
"""

import sys
from http.client import HTTPConnection, HTTPException

from bot.settings import load_settings

_SECONDS = 5


def main() -> int:
    if (address := load_settings().metrics) is None:
        print("HOLDEM_METRICS is off, so there is nothing to ask.")
        return 0
    connection = HTTPConnection(*address, timeout=_SECONDS)  # which goes by no proxy
    try:
        connection.request("GET", "/healthz")
        reply = connection.getresponse()
        print(reply.read().decode().strip())
    except (OSError, HTTPException) as error:
        print(f"No answer from {address}: {error}")
        return 1
    return int(reply.status != 200)


if __name__ == "__main__":
    sys.exit(main())
