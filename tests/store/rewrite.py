"""`python -m tests.store.rewrite` writes the unreleased format's schemas, goldens and fixtures.

With `--release` it writes only the record that they are released, which locks them.
"""

import json
from argparse import ArgumentParser

from bot.store.snapshots.versions import Unreadable
from bot.store.upkeep import files
from tests.store import make_fixture
from tests.store.schemas import example_of, schema_of
from tests.store.stored import (
    FIXTURES,
    RELEASED,
    STORED,
    checksums,
    kept,
    last_released,
    read,
    versions,
)


def unreleased():
    if (newest := len(files.migrations())) <= last_released():
        raise SystemExit(f"Format {newest} is released. Start the next: see docs/storage.md.")
    return newest


def rewrite():
    newest, contents = unreleased(), {}
    for stored in STORED:
        if stored.chain.version == newest:
            contents |= described(stored)
    for path, content in contents.items():
        write(path, content)
    for ending, fill in make_fixture.FILLS.items():
        make_fixture.write(fill, FIXTURES / f"format-{newest}{ending}.sqlite")


def release():
    newest = unreleased()
    write(RELEASED, read(RELEASED) | {str(newest): checksums(newest)})


def described(stored):
    """Each file of the type's newest version, as today's code gives it."""
    name, version = stored.chain.name, stored.chain.version
    example = json.dumps({"format": version, "state": example_of(stored.kind, name)})
    sources = {"golden": example} | {
        f"from-{old}": kept(stored, old, "golden").read_bytes() for old in versions(stored)[:-1]
    }
    contents = {kept(stored, version, "schema"): schema_of(stored.kind)}
    for ending, saved in sources.items():
        try:
            contents[kept(stored, version, ending)] = json.loads(stored.dump(stored.load(saved)))
        except Unreadable as error:
            # A golden holds no real cards, so its cause may be shown.
            cure = "BY_HAND in tests/store/schemas.py" if ending == "golden" else "its upgrade"
            raise SystemExit(f"Mend {cure} for {name}.{ending}: {error.__context__!r}") from None
    return contents


def write(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(content, indent=1) + "\n", newline="\n")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--release", action="store_true")
    release() if parser.parse_args().release else rewrite()
