from importlib.resources import files
from itertools import pairwise

from PIL import ImageChops, ImageStat

from assets import cards as deck
from assets.cards import draw
from bot.pictures.cards import hole_picture
from bot.pictures.rankings import rankings_picture
from bot.words.cards import hand_name
from bot.words.language import ENGLISH
from bot.words.table.pictures import EXAMPLES, RANKINGS
from engine.cards.card import parse_cards
from engine.cards.ranking import strength
from tests.pictures.geometry import opened


def test_the_committed_cards_are_what_the_script_draws():
    drawn = dict(draw.deck())
    committed = {file.name for file in files(deck).iterdir() if file.name.endswith(".png")}
    assert committed == {f"{name}.png" for name in drawn} and len(committed) == 53
    for name, card in drawn.items():
        difference = ImageStat.Stat(ImageChops.difference(card, deck.load(name)))
        assert max(difference.mean) < 0.5, name  # versions of FreeType differ a little at edges


def test_hole_cards_are_small_and_their_file_name_gives_nothing_away():
    aces, rags = (
        hole_picture(ENGLISH, parse_cards("As Ah")),
        hole_picture(ENGLISH, parse_cards("7d 2c")),
    )
    assert aces.name == rags.name
    assert opened(aces) != opened(rags)
    assert aces.alt == "Your cards: A♠ A♥"
    assert len(aces.png) < 3 * 1024


def test_each_example_is_the_hand_it_is_named_for_and_beats_the_next():
    strengths = [strength(parse_cards(example)) for example, _ in EXAMPLES]
    assert all(better > worse for better, worse in pairwise(strengths))
    for (name, *_), value in zip(RANKINGS, strengths, strict=True):
        assert name.lower().removesuffix(" card") in hand_name(ENGLISH, value)


def test_the_rankings_are_drawn_and_told_in_full(drawing):
    picture = rankings_picture.__wrapped__(ENGLISH)
    drawing.assert_nothing_is_covered()
    for name, meaning, *_ in RANKINGS:
        assert {name, meaning} <= set(drawing.texts) and name in picture.alt
