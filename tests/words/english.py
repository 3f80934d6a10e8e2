"""What a player would read."""

import re
from contextlib import contextmanager

import pytest

from bot.words.language import ENGLISH
from bot.words.reasons.refusals import explain
from engine.refusal import Refusal


@contextmanager
def refused(match):
    with pytest.raises(Refusal) as caught:
        yield
    assert re.search(match, explain(ENGLISH, caught.value))
