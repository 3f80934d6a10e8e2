"""No stored class changes its shape without a version and an upgrade. See docs/storage.md."""

import copy
import dataclasses
import json
from contextlib import closing

import pytest
from pydantic import TypeAdapter

from bot.store.servers import SETTINGS
from bot.store.snapshots import GAME, RULES
from bot.store.snapshots.format import Format
from bot.store.snapshots.versions import Chain, TooNew, Unreadable
from bot.store.upkeep import files
from engine.game.chart import ChartPoint
from engine.rules.house import Rules
from tests.store import rewrite
from tests.store.schemas import schema_of
from tests.store.stored import FIXTURES, RELEASED, STORED, checksums, kept, read, versions

RECIPE = "Give the change an upgrade, and run `python -m tests.store.rewrite`. See docs/storage.md."
# The values that each format's upgrades move or change, by the end of their path. Each needs a
# test of its own here. All others must come through as they were.
RESHAPED = {
    2: ["marks", "last_big_blind", "limit"],
    3: [
        "code", "invited", "kicked", "marks", "biggest_pot", "best_hand", "waiting",
        "next_bomb_pot", "agreed", "paused", "top_up", "taken_earlier", "left_at",
        "owes_big_blind", "owes_small_blind", "missed_big_blinds", "waits_for_big_blind",
        "sits_out_at_big_blind", "agreed_at",
    ],
}  # fmt: skip

each_type = pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored.chain.name)
each_version = pytest.mark.parametrize(
    ("stored", "version"),
    [
        pytest.param(stored, version, id=f"{stored.chain.name}-{version}")
        for stored in STORED
        for version in versions(stored)
    ],
)


def golden(stored, version=None):
    return kept(stored, version or stored.chain.version, "golden").read_bytes()


def parts(value, path=""):
    """Everything in a JSON value, itself included, with its path."""
    yield path, value
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from parts(part, f"{path}/{key}")


def records(saved):
    """Each object that has fixed keys. A server's default rules are whichever options it chose."""
    return [
        (path, part)
        for path, part in parts(saved)
        if isinstance(part, dict) and not ("daily" in saved["state"] and path == "/state/rules")
    ]


def at_default(value, path=""):
    """The paths of whatever is empty, or has its field's default."""
    if value is None or value in ((), [], {}, ""):
        yield path
    elif dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            factory, held = field.default_factory, getattr(value, field.name)
            if held == (field.default if factory is dataclasses.MISSING else factory()):
                yield f"{path}/{field.name}"
            else:
                yield from at_default(held, f"{path}/{field.name}")
    elif isinstance(value, tuple | list | frozenset):
        for name, default in getattr(value, "_field_defaults", {}).items():
            if getattr(value, name) == default:
                yield f"{path}/{name}"
        for item in value:
            yield from at_default(item, path)


def rules_with(**renamed):
    """`Rules` under another name and docstring, with some fields renamed."""
    fields = [
        (renamed.get(old.name, old.name), old.type, copy.copy(old))
        for old in dataclasses.fields(Rules)
    ]
    return dataclasses.make_dataclass("HouseRules", fields, namespace={"__doc__": "New words."})


@each_type
def test_a_class_has_the_schema_of_its_version(stored):
    assert schema_of(stored.kind) == read(kept(stored, stored.chain.version, "schema")), RECIPE


@each_type
def test_a_version_comes_with_a_migration_so_that_older_releases_refuse_the_file(stored):
    assert stored.chain.version <= len(files.migrations())


@each_type
def test_the_newest_golden_is_written_as_it_was_read(stored):
    assert json.loads(stored.dump(stored.load(golden(stored)))) == json.loads(golden(stored))


@each_type
def test_the_newest_golden_has_every_field_off_its_default(stored):
    assert list(at_default(stored.load(golden(stored)))) == []


def test_a_field_at_its_default_is_noticed():
    game = GAME.load(golden(GAME))
    game = dataclasses.replace(game, rules=dataclasses.replace(game.rules, private=False))
    assert list(at_default(game)) == ["/rules/private"]


@each_version
def test_an_upgrade_keeps_every_value(stored, version):
    _, old = stored.chain.unwrap(golden(stored, version))
    new = dict(parts(json.loads(stored.dump(stored.load(golden(stored, version))))["state"]))
    reshaped = [name for number, names in RESHAPED.items() if number > version for name in names]
    for path, value in parts(old):
        is_reshaped = any(f"/{name}/" in f"{path}/" for name in reshaped)
        if not is_reshaped and not isinstance(value, dict | list):
            assert (path, repr(new.get(path))) == (path, repr(value))


@each_type
def test_an_old_golden_upgrades_to_the_recorded_value(stored):
    for version in versions(stored)[:-1]:
        expected = read(kept(stored, stored.chain.version, f"from-{version}"))
        assert json.loads(stored.dump(stored.load(golden(stored, version)))) == expected, RECIPE


def test_format_2_packs_the_chart():
    assert list(GAME.load(golden(GAME, 1)).highlights.chart) == [
        ChartPoint(0, ((2**63 - 1, 2000), (-1, 0))),
        ChartPoint(4, ()),
        ChartPoint(8, ((-1, 10**12),)),
    ]


@pytest.mark.parametrize("paused", [False, True])
def test_format_3_gathers_a_games_fields(paused):
    saved = json.loads(golden(GAME, 2))
    old = saved["state"]
    old["paused"] = paused
    old["players"][0]["seated"] = True
    new = json.loads(GAME.dump(GAME.load(json.dumps(saved))))["state"]
    assert (new["pause"] is not None) == paused
    gathered = new["access"] | new["highlights"] | new["cash"] | new["extras"]
    for key in old.keys() - new.keys() - {"paused"}:
        assert gathered[key] == old[key]
    [before], [after] = old["players"], new["players"]
    assert gathered["agreed"] == [[before["id"], extra] for extra in before["agreed"]]
    for key in before.keys() - after.keys() - {"agreed"}:
        assert after["cash"][key] == before[key]


@each_version
def test_an_upgrade_leaves_its_argument_alone(stored, version):
    _, state = stored.chain.unwrap(golden(stored, version))
    for target in versions(stored):
        if target > version:
            before = copy.deepcopy(state)
            upgraded = stored.chain.steps[target](state)
            assert state == before
            state = upgraded


@each_version
def test_an_unknown_key_is_refused_at_every_depth(stored, version):
    saved = json.loads(golden(stored, version))
    for _, record in records(saved) if "state" in saved else [("", saved)]:
        record["hat"] = 1
        for text in (json.dumps(saved), json.dumps(saved, separators=(",", ":"))):
            with pytest.raises(Unreadable):
                stored.load(text)
        del record["hat"]


@each_version
def test_a_missing_key_is_refused_at_every_depth(stored, version):
    saved = json.loads(golden(stored, version))
    if (stored.chain.name, version) == ("placement", 1):
        del saved["page"]  # that format could leave keys out
        assert stored.load(json.dumps(saved)).page == 0
        return
    for _, record in records(saved) if "state" in saved else [("", saved)]:
        for key in [key for key in record if not key.isdecimal()]:  # a mapping needs no one key
            value = record.pop(key)
            with pytest.raises(Unreadable):
                stored.load(json.dumps(saved))
            record[key] = value


def test_a_short_named_tuple_takes_no_defaults():
    saved = json.loads(golden(GAME))
    saved["state"]["players"][0]["habits"]["tallies"][0].pop()
    with pytest.raises(Unreadable):
        GAME.load(json.dumps(saved))


@each_type
@pytest.mark.parametrize(
    "saved", ["", "{", "[]", "null", b"\xff{", '{"format":0,"state":{}}', '{"format":1,"state":3}']
)
def test_junk_is_unreadable(stored, saved):
    with pytest.raises(Unreadable):
        stored.load(saved)


@each_type
def test_a_newer_version_is_not_mistaken_for_damage(stored):
    newer = stored.chain.version + 1
    with pytest.raises(TooNew, match=f"{stored.chain.name} format {newer}"):
        stored.load(json.dumps({"format": newer, "any": "shape"}))


def test_settings_that_format_1_never_wrote_are_its_standard_ones():
    standard = SETTINGS.load("{}")
    assert (standard.starting_bankroll, standard.daily, standard.pictures) == (10_000, 2_000, True)


def test_a_class_name_or_docstring_is_not_schema():
    assert schema_of(rules_with()) == schema_of(Rules)


def test_renaming_private_is_caught_and_an_upgrade_mends_it():
    renamed, version = rules_with(private="is_private"), RULES.chain.version
    saved = RULES.dump(Rules(private=True))
    assert TypeAdapter(renamed).validate_python(json.loads(saved)["state"]).is_private is False
    assert schema_of(renamed) != read(kept(RULES, version, "schema"))
    for private_game in (saved, golden(RULES, 1)):
        with pytest.raises(Unreadable):
            Format(renamed, RULES.chain).load(private_game)

    def rename(old):
        return {"is_private" if key == "private" else key: value for key, value in old.items()}

    mended = Format(renamed, Chain("rules", {**RULES.chain.steps, version + 1: rename}))
    assert mended.load(saved).is_private and mended.load(golden(RULES, 1)).is_private


@pytest.mark.parametrize(("limit", "structure"), [(False, "no-limit"), (True, "limit")])
def test_format_2_names_the_betting_structure(limit, structure):
    old = json.loads(golden(GAME, 1))
    old["state"]["rules"]["limit"] = old["state"]["hand"]["betting"]["stakes"]["limit"] = limit
    game = GAME.load(json.dumps(old))
    assert game.rules.structure == game.hand.betting.stakes.structure == structure


def test_released_files_never_change():
    released = read(RELEASED)
    assert {version: checksums(int(version)) for version in released} == released


@pytest.mark.parametrize("command", [rewrite.rewrite, rewrite.release])
def test_a_released_format_cannot_be_rewritten(command, monkeypatch):
    first = files.migrations()[:1]
    monkeypatch.setattr(files, "migrations", lambda: first)
    with pytest.raises(SystemExit, match="Format 1 is released"):
        command()


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.sqlite")), ids=lambda path: path.stem)
def test_a_fixture_migrates_to_the_tables_of_a_new_file(fixture, db, tmp_path):
    (old := tmp_path / "old.db").write_bytes(fixture.read_bytes())
    query = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with files.owned(old), closing(files.connect(old)) as migrated:
        assert migrated.execute(query).fetchall() == db.execute(query).fetchall(), RECIPE
