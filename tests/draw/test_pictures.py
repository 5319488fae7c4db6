import math
from dataclasses import replace
from io import BytesIO
from random import Random
from xml.etree import ElementTree

import pytest
from PIL import Image

from hexsolve import layout_of, load
from hexsolve.analysis.analyze import analyze
from hexsolve.analysis.greedy import casual_game
from hexsolve.draw.picture import art
from hexsolve.draw.picture.png import PIXELS_PER_UNIT, scene_png
from hexsolve.draw.picture.positions import analysis_scene, game_scene
from hexsolve.draw.picture.scene import Box, Scene, Shape, flattened, texts
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.typeset import width_of, wrapped
from hexsolve.draw.style import BLACK, COLOUR_INKS, MONO_INKS, PAPER, Style
from hexsolve.game.board import Board
from hexsolve.game.hexes import STEPS
from hexsolve.game.puzzles import Pack
from hexsolve.game.rules import Game
from hexsolve.game.threats import threats
from hexsolve.game.tiles import COLOUR_OF, FACES, Supply, Tile
from hexsolve.model.layout import Maximum
from hexsolve.publish.render import render
from hexsolve.puzzles.kinds.fill import Fill
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.errors import BadRequest

HOSTILE = '</script><b>&"'
POSITIONS = list(casual_game(Random(8)))
STARTER = load_pack("starter-0.2")


def words(svg):
    return [element.text for element in ElementTree.fromstring(svg).findall(".//{*}text")]


def strokes(scene, paint):
    return sum(isinstance(item, Shape) and item.stroke == paint for item in flattened(scene.items))


@pytest.mark.parametrize("face", FACES)
def test_each_side_is_painted_towards_its_neighbour(face):
    radius = 40
    scene = Scene(2 * radius, 2 * radius, [art.tile(face, (radius, radius), COLOUR_INKS, radius)])
    image = Image.open(BytesIO(scene_png(scene))).convert("RGB")
    for letter, step in zip(face, STEPS, strict=True):
        pixel = [(1 + 0.43 * axis) * radius * PIXELS_PER_UNIT for axis in art.cell_centre(step)]
        assert "#" + bytes(image.getpixel(pixel)).hex() == COLOUR_INKS.full[COLOUR_OF[letter]].field


def test_no_two_faces_look_alike_in_mono():
    scenes = [Scene(20, 20, [art.tile(face, (10, 10), MONO_INKS, 10)]) for face in FACES]
    assert len(set(map(scene_png, scenes))) == len(FACES)


def test_a_game_has_its_hexagons_outlined_and_its_cells_named_on_request():
    game = POSITIONS[-1]
    scene = game_scene(game, None, Style())
    assert strokes(scene, COLOUR_INKS.made) == len(game.board.hexagons) > 0
    names = {f"{q},{r}" for q, r in [*game.board, *game.board.frontier]}
    assert names <= set(words(render(game, coordinates=True)))
    assert not names & set(words(render(game)))


def test_an_analysis_shows_threats_blocks_dead_cells_and_numbered_lines():
    game = next(g for g in reversed(POSITIONS) if any(threat.blocks for threat in threats(g)))
    analysis = analyze(game)
    scene = analysis_scene(analysis, None, Style())
    said = [text.text for text in texts(scene.items)]
    signs = strokes(scene, COLOUR_INKS.alarm)
    assert signs == 2 * len(analysis.threats), "one on the table and one in the legend"
    assert any("dead cell" in text for text in said)
    lengths = [sum(move != "pass" for move in best.line) for best in analysis.max_hexagons.values()]
    numbers = [str(number) for length in lengths for number in range(1, length + 1)]
    assert numbers and [text for text in said if text.isdigit()][-len(numbers) :] == numbers
    mono = flattened(analysis_scene(analysis, None, Style(mono=True)).items)
    paints = {paint for item in mono for paint in (item.fill, getattr(item, "stroke", None))}
    assert paints == {BLACK, PAPER, None}


def test_users_text_stays_text():
    puzzle = replace(STARTER.puzzles[0], id=HOSTILE, title=HOSTILE, note="a\x00\x1b\uffff\ud800b")
    shown = words(render(puzzle))
    assert sum(HOSTILE in text for text in shown) == 2
    assert "a\\x00\\x1b\ufffd\\ud800b" in shown
    assert HOSTILE in words(render(replace(POSITIONS[3], title=HOSTILE)))


def test_games_and_puzzles_display_themselves():
    assert "0,0" in words(POSITIONS[5]._repr_svg_())
    assert "Red to play" in words(Game.new()._repr_svg_())
    for puzzle in STARTER:
        assert puzzle.id in " ".join(words(puzzle._repr_svg_()))


def test_a_missing_or_wrong_solution_is_replaced_by_the_true_one():
    puzzle, warnings = load_pack("fill").puzzles[0], []
    true = render(puzzle, solutions=True)
    assert true != render(puzzle)
    for stored in (None, puzzle.solution[1:]):
        drawn = render(replace(puzzle, solution=stored), solutions=True, warn=warnings.append)
        assert drawn == true
    assert warnings == [f'puzzle "{puzzle.id}": its stored solution is wrong and is not used']


@pytest.mark.parametrize("name", ["a.svg", "a.pdf", "a.html"])
def test_a_puzzle_with_no_solution_is_refused(name, tmp_path):
    puzzle = Fill(Board([Tile((0, 0), "RRRRRR")]), ((1, 0),), Supply(B=1), (), id="x")
    with pytest.raises(BadRequest, match='puzzle "x" has no solution'):
        render(puzzle, tmp_path / name)


def test_the_key_of_a_duel_is_its_proved_move():
    duel = load_pack("duel-0.2").puzzles[0]
    losing = next(move for move in duel.game.legal_moves() if (move,) != duel.solution)
    with pytest.warns(UserWarning, match="stored solution is wrong"):
        drawn = render(replace(duel, solution=(losing,)), solutions=True)
    assert drawn == render(duel, solutions=True)


def test_a_picture_says_when_the_hands_are_a_guess():
    document = POSITIONS[6].to_json()
    assert "a guess" not in render(load(document))
    assert "a guess" in render(load(document | {"hands_assumed": True}))


def test_what_the_model_adds_is_drawn_on_its_table():
    added = layout_of(STARTER.puzzles[0]).solve()
    drawn = render(added)
    assert "1 red hexagon" in words(drawn) and drawn != render(added.board)
    assert render(Maximum(1, 1, added)) == drawn


def test_a_cells_name_leaves_the_dot_of_its_tile_in_sight():
    table = draw_table(
        Diagram(Board([Tile((0, 0), "RRBBWW")])), Box(-2, -2, 4, 4), Style(coordinates=True), 1
    )
    *_, tag, _ = flattened([table])
    assert min(y for _, y in tag.paths[0]) > 0.2


def test_pieces_far_apart_make_a_picture_of_ordinary_size(tmp_path):
    puzzle = Fill(Board(), ((0, 0), (10**6, -(10**6))), Supply(2), ())
    render(puzzle, tmp_path / "far.png", coordinates=True)
    assert math.prod(Image.open(tmp_path / "far.png").size) < 5_000_000


@pytest.mark.parametrize(
    ("value", "options", "fault"),
    [
        (Game.new(), {"out": "x.gif"}, "must end in"),
        (Game.new(), {"solutions": True}, "for puzzles"),
        (Game.new(), {"lang": "de"}, "one of 'en', 'fr'"),
        (STARTER, {"per_page": 3}, "one of 1, 2, 4, 6"),
        (STARTER, {"id": "nope"}, "no puzzle has the id"),
        (STARTER, {"out": "x.pdf", "key": "./x.pdf"}, "their own file"),
        (Pack(()), {}, "no puzzles"),
        (STARTER.puzzles * 20, {}, "at most 100"),
        (Board(), {"out": "x.html"}, "no page"),
        ("game.json", {}, "`load` reads"),
        (None, {}, "cannot draw"),
    ],
)
def test_a_bad_request_is_refused_and_writes_nothing(value, options, fault, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadRequest, match=fault):
        render(value, **options)
    assert list(tmp_path.iterdir()) == []


def test_lines_are_broken_to_fit_and_lose_nothing_until_they_run_out():
    text = "un deux trois " * 5 + "x" * 60
    lines = wrapped(text, 10, 80)
    assert max(width_of(line, 10) for line in lines) <= 80
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert wrapped(text, 10, 80, most=2)[1].endswith("…")
