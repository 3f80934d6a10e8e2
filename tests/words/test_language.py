from decimal import Decimal
from gettext import NullTranslations
from io import BytesIO

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.support import Translations

from bot.words.language import ENGLISH, Language, Plural, Term

HANDS = Plural("{n} hand", "{n} hands")


def test_english():
    assert [ENGLISH.say(HANDS, n=n) for n in (1, 1200)] == ["1 hand", "1,200 hands"]
    assert (ENGLISH.listed("abc"), ENGLISH.series("abc")) == ("a, b and c", "a, b, c")
    assert [ENGLISH.signed(n) for n in (1200, 0, -5)] == ["+1,200", "0", "-5"]
    assert [ENGLISH.duration(s) for s in (60, 120, 3600)] == ["60 seconds", "2 minutes", "1 hour"]
    assert ENGLISH.decimal(Decimal("1234.70")) == "1,234.70"


def test_a_fact_is_never_read_as_part_of_the_sentence():
    assert ENGLISH.say("{name} bets {chips}.", name="{chips}", chips=5) == "{chips} bets 5."


def test_numbers_and_lists_follow_the_locale():
    german = Language("de", NullTranslations())
    assert (german.number(1200), german.listed("abc")) == ("1.200", "a, b und c")


def test_a_catalogue_gives_the_plurals_and_the_terms():
    catalog, compiled = Catalog("ru", fuzzy=False), BytesIO()
    catalog.add(HANDS[:2], ("{n} one", "{n} few", "{n} many"))
    catalog.add("Turn", "fourth street", context="street")
    write_mo(compiled, catalog)
    lang = Language("ru", Translations(BytesIO(compiled.getvalue())))
    assert [lang.say(HANDS, n=n) for n in (21, 3, 5)] == ["21 one", "3 few", "5 many"]
    assert (lang.say(Term("street", "Turn")), lang.say("Turn")) == ("fourth street", "Turn")
