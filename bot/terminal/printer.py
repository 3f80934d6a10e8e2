"""Lines that scroll, on an output that may lack colour, Unicode or a reader."""

import os
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from bot.terminal.ink import encodable


class Printer(Console):
    is_closed = False

    def tell(self, lines: Iterable[Text]) -> None:
        for line in lines:
            try:
                self.print(encodable(line, self.encoding), soft_wrap=not self.is_terminal)
            except OSError:  # a terminal that has hung up, or a full disk
                self.on_broken_pipe()

    def on_broken_pipe(self) -> None:
        self.is_closed = self.quiet = True
        # Python flushes the output once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())
