import pytest

from bot.chat.escaping import escaped
from bot.words.language import ENGLISH


@pytest.mark.parametrize("name", ["Ana", "Mary-Jane O'Neil (2)", "José", "👩‍👩‍👧", "李雷"])
def test_ordinary_names_are_left_alone(name):
    assert escaped(ENGLISH, name) == name


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("**a**_b_", r"\*\*a\*\*\_b\_"),
        ("# big\n> quote", "\\#\u200b big \\> quote"),
        ("1. first", r"1\. first"),
        ("@here", "@\u200bhere"),
        ("discord.gg/x", "discord.\u200bgg/x"),
        ("A♠", "A\u200b♠"),
        ("\u202eevil", "evil"),
        ("שלום", "\u2068שלום\u2069"),
        ("z" + "\u0301" * 30, "z\u0301\u0301"),
        ("\u200b\u2060", "Player"),
    ],
)
def test_anything_that_would_act_is_made_text(name, safe):
    assert escaped(ENGLISH, name) == safe
