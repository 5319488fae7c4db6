import re

import pytest

from hexsolve.draw.picture.scene import Text
from hexsolve.draw.picture.typeset import unprintable
from hexsolve.draw.style import Style
from hexsolve.support.language import LANGUAGES, vocabulary


def blanks(lang):
    return {key: set(re.findall(r"\{(\w+)\}", str(text))) for key, text in vocabulary(lang).items()}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_language_has_every_phrase_with_the_same_blanks_in_letters_that_print(lang):
    assert blanks(lang) == blanks("en")
    everything = "".join("".join(phrase) for phrase in vocabulary(lang).values())
    assert unprintable([Text((0, 0), everything, 1, "")]) == []


def test_nought_is_plural_in_english_and_singular_in_french():
    said = [Style(lang).say("hexagons.any", n=n) for lang in ("en", "fr") for n in (0, 1, 2)]
    assert said == [
        "0 hexagons",
        "1 hexagon",
        "2 hexagons",
        "0 hexagone",
        "1 hexagone",
        "2 hexagones",
    ]
