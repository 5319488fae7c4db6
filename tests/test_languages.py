"""The catalogues are whole, and the language is chosen as the guide says."""

import json
import re
import sys

import pytest
from samples import ROOT

from hexsolve.cli.language import language_for
from hexsolve.draw.picture.scene import Text
from hexsolve.draw.picture.typeset import unprintable
from hexsolve.game.wording import counted_hexagons
from hexsolve.support.language import CONTEXT_END, LANGUAGES, catalogue
from hexsolve.support.phrases import spoken
from scripts.catalogue import python_calls, template, typescript_calls

OTHERS = [lang for lang in LANGUAGES if lang != "en"]
MIDDLE = ROOT / "examples" / "middle.json"


def blanks(forms):
    """A form may spell its number out, so `{n}` is free."""
    return {blank for form in forms for blank in re.findall(r"\{[^{}]*\}", form)} - {"{n}"}


@pytest.mark.parametrize("lang", OTHERS)
def test_every_sentence_has_a_translation_with_the_same_blanks(lang):
    """To mend a failure, run `python -m scripts.catalogue` and translate what it adds."""
    wanted, in_pages = {}, set()
    for message in filter(lambda message: message.id, template()):
        forms = message.id if message.pluralizable else [message.id]
        key = CONTEXT_END.join(filter(None, (message.context, forms[0])))
        wanted[key] = blanks(forms)
        if any(file.startswith("web/") for file, _ in message.locations):
            in_pages.add(key)
    found = catalogue(lang)
    assert {key: blanks(forms) for key, forms in found.translations.items()} == wanted
    assert found.in_pages == in_pages


@pytest.mark.parametrize("lang", OTHERS)
def test_the_font_has_every_letter(lang):
    forms = [form for forms in catalogue(lang).translations.values() for form in forms]
    letters = "".join(filter(str.isalpha, sorted(set("".join(forms)))))
    assert not unprintable([Text((0, 0), letters, 1, "")])


def test_nought_is_plural_in_english_and_singular_in_french():
    said = {lang: [spoken(counted_hexagons(n), lang) for n in range(3)] for lang in ("en", "fr")}
    assert said["en"] == ["0 hexagons", "1 hexagon", "2 hexagons"]
    assert said["fr"] == ["0 hexagone", "1 hexagone", "2 hexagones"]


@pytest.mark.parametrize(
    ("line", "variable", "terminal", "lang"),
    [
        ("show", "", True, "fr"),
        ("show", "", False, "en"),
        ("analyze --json", "", True, "en"),
        ("analyze --json", "fr", False, "fr"),
        ("show --lang en", "fr", True, "en"),
        ("show --lang=FR", "en", False, "fr"),
    ],
)
def test_the_option_then_the_variable_then_a_terminal_s_locale(
    line, variable, terminal, lang, monkeypatch
):
    monkeypatch.setenv("LC_ALL", "fr_CA.UTF-8")
    monkeypatch.setenv("HEXSOLVE_LANG", variable)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    assert language_for(line.split()) == lang


def test_codes_and_keys_are_never_translated(cli):
    def without_sentences(value):
        if isinstance(value, dict):
            return {key: without_sentences(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(without_sentences, value))
        return "..." if isinstance(value, str) and " " in value else value

    english, french = (
        without_sentences(json.loads(cli("analyze", MIDDLE, "--json", "--lang", lang).stdout))
        for lang in ("en", "fr")
    )
    assert english == french


def test_click_s_own_errors_are_french_too(cli):
    assert cli("show", "--lang", "fr").stderr.startswith("erreur\xa0: Il manque l’argument")
    assert cli("show").stderr.startswith("error: Missing argument")


def test_a_phrase_within_a_phrase_is_found():
    call = """phrase("It's {a}.", f(plural('one "x"', "many", n)))"""
    expected = [("phrase", ["It's {a}."]), ("plural", ['one "x"', "many"])]
    assert list(python_calls(call)) == list(typescript_calls(call)) == expected
