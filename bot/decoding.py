"""A file's bytes as text. Notepad adds a byte-order mark, and PowerShell writes UTF-16.

Statistical detectors are no use here. They misread short files, and one stray byte makes them
overrule a byte-order mark, which spoils a file's first line.
"""

from json import detect_encoding


def decode(data: bytes) -> str:
    """Every line ends with a line feed, and a stray byte becomes �."""
    encoding = detect_encoding(data)  # by its mark or its zero bytes, and otherwise UTF-8
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
