"""The hand-in code, as it arrives through chats and forms."""

import textwrap
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexsolve.formats.codes import SYMBOLS, find_codes, to_code
from hexsolve.game.answers import Answer, Answers, LabelledTile
from hexsolve.game.tiles import FACES, Tile
from hexsolve.support.errors import BadRequest

ZOE = Answers(
    (
        Answer("c-7kq2m9x", (Tile((1, -2), "WWRRBB"), Tile((1, 0), "BWWRRB")), hints=3),
        Answer("s10", (Tile((-7, 0), "RRRRRR"),)),
    ),
    name="Zoé",
    pack="0a1b2c3d",
    saved=datetime(2026, 3, 14, 9, 30, tzinfo=UTC),
    pupil="9f00e1d2",
)
CODE = "HEX1-00E5D-D6ZGX-92EFG-1REJ2-C51PB-1XGD6-TJN63-2JAY5-HN0J7-VJ7NJ-4JJ6W-SH639-RX00P-QEQHB"
"""Pupils keep codes, so this one must be read by every later release."""


def read(text):
    return [answers for _, answers in find_codes(text)]


def test_a_code_is_the_same_in_every_release():
    assert (to_code(ZOE), read(CODE)) == (CODE, [ZOE])


texts = st.text(min_size=1, max_size=12)
coordinates = st.integers(-(10**6), 10**6)
tiles = st.builds(Tile, st.tuples(coordinates, coordinates), st.sampled_from(FACES))
labelled = st.builds(LabelledTile, texts, texts)


def some(items):
    return st.lists(items, max_size=3).map(tuple)


@settings(max_examples=60)
@given(some(st.builds(Answer, texts, some(tiles), st.integers(0, 99), some(labelled))), texts)
def test_any_answers_come_back_whole(answers, name):
    for hand_in in (Answers(answers), Answers(answers, title=name, name=name, pupil=name)):
        assert read(to_code(hand_in)) == [hand_in]


@pytest.mark.parametrize(
    "sent",
    [
        CODE.lower(),
        "\n".join(CODE[i : i + 3] for i in range(0, len(CODE), 3)),
        "\r\n> ".join(textwrap.wrap(CODE, 30)),
        CODE.replace("-", " – "),
        CODE.replace("-", "\u200b"),
        CODE.replace("0", "O").replace("1", "l"),
        "".join(chr(ord(character) + 0xFEE0) for character in CODE),
    ],
)
def test_a_code_survives_the_journey(sent):
    text = f'[09:31] Zoé: the hex is hard, "{sent}" thanks\nBob: {CODE}{CODE}'
    assert read(text) == [ZOE] * 3
    assert find_codes(text)[0][0] == text.index(sent)


def test_every_slip_is_noticed_and_spares_the_next_code():
    for place, symbol in enumerate(CODE):
        if symbol == "-":
            continue
        other = SYMBOLS[SYMBOLS.index(symbol) - 1]
        for slip in ("", other, other + symbol):
            sent = CODE[:place] + slip + CODE[place + 1 :]
            if CODE not in sent:
                assert read(f"Zoé: {sent}\nUna: {CODE}") == [None, ZOE], sent
    assert read(CODE[:40]) == read(CODE[20:]) == [None]


def test_other_text_holds_no_code():
    text = "hex1.html 2026-03-14 123e4567-e89b-12d3-a456-426614174000 three-tiles-about-which"
    assert read(text) == []


def test_a_face_that_does_not_exist_is_refused():
    with pytest.raises(BadRequest, match="RRX"):
        to_code(Answers((Answer("1", (Tile((0, 0), "RRX"),)),)))
