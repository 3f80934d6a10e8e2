"""A file's bytes as text. Notepad adds a byte-order mark, and PowerShell writes UTF-16."""

import logging

from bs4 import UnicodeDammit

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it calls an empty file undecodable


def decode(data: bytes) -> str:
    """Read UTF-8, Windows-1252 or marked UTF-16, and end every line with a line feed."""
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    return text.replace("\r\n", "\n").replace("\r", "\n")
