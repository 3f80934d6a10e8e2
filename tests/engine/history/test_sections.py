import pytest

from engine.history.sections import read_sections

HAND = "variant = 'NT'\nplayers = ['Zoë']\n"
FIELDS = {"variant": "NT", "players": ["Zoë"]}


def read(text):
    return [(each.name, each.fault or each.fields) for each in read_sections(text)]


def test_hands_keep_their_order_and_names_even_in_joined_files():
    text = f"# notes\n[9]\n{HAND}\n [ 'a b' ] # second\n{HAND}\ufeff[9]\n{HAND}"
    assert read(text) == [("9", FIELDS), ("a b", FIELDS), ("9", FIELDS)]


@pytest.mark.parametrize(
    "broken",
    [
        "[2]\nactions = ['p1 f',\n",
        "[2]\nvariant = 'NT\n",
        '[2]\nevent = """never closed\n',
        f"[2\n{HAND}",
        f"[2]\n{HAND}{HAND}",
        "[2]\n" + f"[2.'(at line {'9' * 5000}']\n" * 2,
        '[2]\nx = "' + '\\"' * 200_000 + "\n",
    ],
    ids=range(7),
)
def test_a_broken_hand_does_not_hide_the_others(broken):
    first, (name, fault), last = read(f"[1]\n{HAND}{broken}[3]\n{HAND}")
    assert (first, name, last) == (("1", FIELDS), "2", ("3", FIELDS))
    assert fault.startswith("not valid TOML")


def test_a_fault_gives_its_line_in_the_file():
    assert "line 5" in read(f"[1]\n{HAND}[2]\noops\n")[1][1]


def test_tables_and_long_strings_stay_in_their_hand():
    assert read(f"{HAND}[_notes]\na = 1\n") == [(None, FIELDS | {"_notes": {"a": 1}})]
    assert read(f"[1]\n{HAND}[1._notes]\na = 1\n") == [("1", FIELDS | {"_notes": {"a": 1}})]
    assert read(f"[1]\n{HAND}_a = '''\n[2]\n'''\n") == [("1", FIELDS | {"_a": "[2]\n"})]


@pytest.mark.parametrize("text", ["", "\n\n", "\ufeff", "# only a comment"])
def test_an_empty_file_says_so(text):
    assert read(text) == [(None, "the file holds no hand")]
