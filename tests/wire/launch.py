"""Run a bot against the loopback Discord: `python -P launch.py PORT bot.cli:main run`.

It imports nothing from the tests, so that any environment's Python can run it.
"""

import pkgutil
import sys

import yarl
from discord import gateway, http
from discord.webhook import async_


def main() -> None:
    port, entry, *arguments = sys.argv[1:]
    address = f"127.0.0.1:{int(port)}"
    http.Route.BASE = f"http://{address}/api/v10"
    gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    # Interactions are answered through the webhook adapter, which could grow routes of its own.
    for module in (http, async_):
        if not module.Route("GET", "/").url.startswith(f"http://{address}/"):
            sys.exit(f"{module.__name__} would not send its requests to the loopback Discord.")
    sys.argv = ["homegame", *arguments]
    sys.exit(pkgutil.resolve_name(entry)())


if __name__ == "__main__":
    main()
