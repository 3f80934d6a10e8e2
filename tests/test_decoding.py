import pytest

from bot.decoding import decode

WESTERN = ["Zoë", "José", "Søren Åsa", "Ñandú", "Œuvre", "Šárka", "ÉÈÊ", "ß", "€uro", "O’Neil"]
OTHERS = ["Дима", "李雷", "नमस्ते", "😀", "محمد", "Łukasz"]
MARKED = ["utf-8-sig", "utf-16"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", [*MARKED, "utf-8", "cp1252"])
def test_encodings_and_line_ends(encoding, newline):
    names = WESTERN if encoding == "cp1252" else WESTERN + OTHERS
    for text in [f"variant = 'NT'\nplayers = {some}\n" for some in [names, *([n] for n in names)]]:
        assert decode(text.replace("\n", newline).encode(encoding)) == text


@pytest.mark.parametrize("encoding", [*MARKED, "utf-8", "cp1252"])
def test_a_file_of_one_short_or_blank_line(encoding):
    for text in ["\n", *(f"HOLDEM_DB={name}.db" for name in WESTERN)]:
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_at_the_end_of_a_long_file(encoding):
    assert decode(("# plain\n" * 200_000 + "Zoë").encode(encoding)).endswith("\nZoë")
