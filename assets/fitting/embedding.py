"""Puts tables into Python modules, since the engine reads no files."""

from base64 import b64encode
from pathlib import Path
from textwrap import wrap

PACKAGE = Path(__file__).parents[2] / "engine" / "computer"


def write_module(name: str, docstring: str, **tables: bytes) -> None:
    parts = [f'"""{docstring}"""']
    for constant, data in tables.items():
        lines = "\n".join(wrap(b64encode(data).decode(), 100))
        parts.append(f'{constant} = """\n{lines}\n"""')
    (PACKAGE / f"{name}.py").write_text("\n\n".join(parts) + "\n", encoding="utf-8")
