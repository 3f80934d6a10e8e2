"""Reading hand histories for a command, and printing what it finds in them."""

import io
import os
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer

from bot.decoding import decode
from engine.history.sections import Section, read_sections

LARGEST_FILE_BYTES = 100_000_000
LONG_FILE_BYTES = 1_000_000
_JOINERS = "\u200c\u200d"  # part of the spelling of a name or a cut


def hands_in(paths: Sequence[Path]) -> Iterator[tuple[str, Section]]:
    """Each hand with its name. A file that cannot be read counts as one faulty hand."""
    for path in paths:
        try:
            data = _read(path)
        except OSError as error:
            fault = f"cannot read {path}: {error.strerror or error}"
            yield path.stem or str(path), Section(None, {}, fault, 1)
            continue
        sections = read_sections(decode(data))
        if len(data) >= LONG_FILE_BYTES and sys.stderr:
            sections = _with_progress(printable(path.name), sections)
        for section in sections:
            yield path.stem if section.name is None else section.name, section


def printable(text: str) -> str:
    """A file's own text must not steer the terminal, start a line or reverse the rest of one."""
    if text.isprintable():
        return text
    return "".join(
        char
        if char.isprintable() or char in _JOINERS or unicodedata.category(char) in ("Zs", "Cn")
        else "�"
        for char in text
    )


@contextmanager
def printing() -> Iterator[None]:
    """Copes with an output that has no suits in its encoding, or is closed early as by `head`."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        yield
        print(end="", flush=True)
    except OSError as error:
        # Python flushes once more as it exits, and would report the same error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print(f"Cannot write the output: {error.strerror}.", file=sys.stderr)
        raise typer.Exit(1) from None


def _read(path: Path) -> bytes:
    if path.is_dir():
        raise OSError(f"it is a directory; name the files in it, as in {path / '*.phh'}")
    if path.stat().st_size <= LARGEST_FILE_BYTES:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE_BYTES + 1)  # a pipe does not tell its size
        if len(data) <= LARGEST_FILE_BYTES:
            return data
    raise OSError("it is over 100 MB; split it into smaller files")


def _with_progress(name: str, sections: Iterator[Section]) -> Iterator[Section]:
    # Hands that scroll past on the same terminal would tear a bar.
    if sys.stderr.isatty() and not os.isatty(1):
        yield from _with_bar(name, sections)
        return
    told = 0
    for count, section in enumerate(sections, 1):
        yield section
        if (tenths := int(section.progress * 10)) > told:
            told = tenths
            print(f"{name}: {tenths * 10}%, hand {count:,}", file=sys.stderr)


def _with_bar(name: str, sections: Iterator[Section]) -> Iterator[Section]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(name), total=1)
        for section in sections:
            yield section
            bar.update(task, completed=section.progress)
