"""Files round-trip, and no damage to one gives anything but a value or one of our errors."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from files import FROZEN, frozen, written
from hypothesis import given, settings
from hypothesis import strategies as st

from hexsolve.analysis.greedy import casual_game
from hexsolve.formats.files.writing import dumps
from hexsolve.formats.text.notation import parse_tiles
from hexsolve.game.answers import Answer, Answers
from hexsolve.game.tiles import FACES, Tile
from hexsolve.puzzles.loading import load
from hexsolve.puzzles.saving import save
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.limits import MAX_COORDINATE
from scripts.audit import fuzz, spellings

PLAYED = [list(casual_game(Random(players), players))[-1] for players in (2, 3)]

texts = st.text(st.characters(codec="utf-8") | st.sampled_from(' #/",;:\\\n'), max_size=12)
coordinates = st.integers(-MAX_COORDINATE, MAX_COORDINATE)
tiles = st.builds(Tile, st.tuples(coordinates, coordinates), st.sampled_from(FACES))
answers = st.builds(Answer, texts, st.lists(tiles, max_size=3).map(tuple))
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


@st.composite
def games(draw):
    whole = draw(st.sampled_from(PLAYED))
    start = draw(st.integers(0, len(whole.laid)))
    position = replace(whole.at(start).position(), title=draw(st.none() | texts))
    return position.play_all(whole.laid[start : draw(st.integers(start, len(whole.laid)))])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("properties")


def assert_round_trip(value, path):
    save(value, path)
    assert load(path).to_json() == value.to_json()


@settings(max_examples=30)
@given(games(), st.sampled_from(["game.json", "game.txt"]))
def test_games_round_trip(folder, game, name):
    assert_round_trip(game, folder / name)


@given(st.lists(answers, max_size=3), st.none() | texts, st.sampled_from(["a.json", "a.txt"]))
def test_answers_round_trip(folder, given_answers, title, name):
    assert_round_trip(Answers(tuple(given_answers), title), folder / name)


@settings(max_examples=40)
@given(texts, st.sampled_from(["pack.json", "pack.jsonl"]))
def test_packs_round_trip(folder, text, name):
    pack = load(FROZEN / "pack-1.json")
    puzzles = tuple(replace(puzzle, id=text + puzzle.id, note=text) for puzzle in pack)
    assert_round_trip(replace(pack, title=text, puzzles=puzzles), folder / name)


@given(anything)
def test_any_document_is_written_as_the_json_that_it_is(document):
    assert json.dumps(json.loads(dumps(document))) == json.dumps(document)


@settings(max_examples=60)
@given(st.sampled_from(["game-1.json", "pack-1.json", "answers-1.json"]), st.data(), anything)
def test_anything_in_any_place(folder, name, data, value):
    document = frozen(name)
    places = list(fuzz.slots(document))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = value
    fuzz.read_and_rewrite(written(folder, json.dumps(document)))


@given(st.binary(max_size=40) | st.text("0123-,.: \n#[]RWBpas", max_size=40).map(str.encode))
def test_any_bytes(folder, data):
    fuzz.read_and_rewrite(written(folder, data))
    fuzz.read_and_rewrite(written(folder, b"players: red, blue\n" + data))
    with suppress(BadRequest):
        parse_tiles(data.decode(errors="surrogateescape"))


def random_document(rng):
    """The start of a game, or answers with its tiles."""
    game = rng.choice(PLAYED).at(rng.randrange(2, 12))
    tiles = [tile.to_json() for tile in game.laid]
    if rng.random() < 0.6:
        players = [{"colour": colour} for colour in game.players]
        return {"title": "Noël", "players": players, "moves": tiles}
    halves = (tiles[::2], tiles[1::2])
    return {"title": "Noël", "answers": [{"id": f"c-{n}", "tiles": halves[n]} for n in (0, 1)]}


def has_slip(answers):
    """Whether the marking would report a tile that it cannot place, or an id that it lacks."""
    tiles = [tile for answer in answers for tile in answer.tiles]
    is_odd = any(answer.labelled or answer.id not in ("c-0", "c-1") for answer in answers)
    return is_odd or any(tile.face not in FACES for tile in tiles)


def test_a_damaged_line_gives_the_clean_result_or_a_refusal_and_never_another(folder):
    outcomes = Counter()
    for seed in range(400):
        rng = Random(seed)
        document = random_document(rng)
        clean = load(document)
        text = rng.choice([spellings.as_record, spellings.as_spreadsheet])(rng, document)
        assert load(written(folder, text)).to_json() == clean.to_json(), text
        try:
            value = load(written(folder, text := spellings.damaged(rng, text)))
        except BadFile as error:
            assert error.where.startswith("line "), text
            outcomes["refused"] += 1
            continue
        is_reported = isinstance(value, Answers) and has_slip(value)
        assert is_reported or value.to_json() == clean.to_json(), text
        outcomes["read"] += 1
    assert min(outcomes["refused"], outcomes["read"]) > 100


def test_the_fuzzer_reaches_every_outcome(folder):
    originals = fuzz.valid_files()
    outcomes = {fuzz.run_case(seed, originals, folder, use_every=0) for seed in range(100)}
    assert outcomes == {"accepted", "refused", "respelt, and read alike"}


@pytest.mark.parametrize("name", ["pack-1.json", "answers-1.json", "game-1.json"])
def test_the_fuzzer_can_hand_each_kind_of_file_on(folder, name):
    before = set(folder.iterdir())
    fuzz.use(load(FROZEN / name), folder)
    assert (set(folder.iterdir()) > before) == (name != "answers-1.json")


@pytest.mark.parametrize("source", [None, 3, b"game.json", ["red"]])
def test_a_source_of_the_wrong_type(source):
    with pytest.raises((BadRequest, BadFile)):
        load(source)
