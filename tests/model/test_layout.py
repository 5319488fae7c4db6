from itertools import combinations, product

import pytest
from pysat.formula import CNF
from pysat.solvers import Minisat22

from hexsolve import BadRequest, UnmetRequest
from hexsolve.game.board import Board
from hexsolve.game.hexes import around, corner_at
from hexsolve.game.tiles import COLOURS, FACES, Hexagon, Supply, Tile
from hexsolve.model.layout import Layout
from scripts.audit.check_drat import refutes

ONE_TILE = Board([Tile((0, 0), "RRWWBB")])


def by_exhaustion(board, cells, tray):
    """Every way to lay all of `tray` in `cells`, matching and in one piece."""
    ways = [faces for faces in product(FACES, repeat=tray.total) if Supply.of(faces) == tray]
    for chosen in combinations(cells, tray.total):
        if len(board.with_tiles(Tile(cell, FACES[0]) for cell in chosen).pieces()) == 1:
            for faces in ways:
                tiles = tuple(sorted(map(Tile, chosen, faces)))
                if not any(map(board.with_tiles(tiles).mismatches, tiles)):
                    yield tiles


@pytest.mark.parametrize(("reach", "count"), [(1, 84), (2, 12)])
def test_tilings_of_solid_outlines(reach, count):
    layout = Layout(reach=reach)
    layout.fill_every_cell()
    layout.use_at_most({"RWB": 24, "RBW": 24})
    assert layout.count() == count


@pytest.mark.parametrize(
    ("board", "tray"),
    [
        (ONE_TILE, Supply(RWB=1, B=1)),
        (ONE_TILE.with_tiles([Tile((3, 0), "RRWWBB")]), Supply(1, 1)),
        (Board(), Supply(RBW=1, R=2)),
    ],
)
def test_layouts_in_one_piece_equal_exhaustion(board, tray):
    layout = Layout(board, reach=2 if board else 1)
    layout.use_exactly(tray)
    layout.stay_in_one_piece()
    expected = sorted(by_exhaustion(board, layout.cells, tray))
    assert expected
    assert sorted(layout.solutions()) == expected


def test_a_hexagon_literal_is_true_exactly_when_the_rules_see_one():
    corner = corner_at((0, 0), 1)
    for board in (Board(), ONE_TILE):
        layout = Layout(board, corner)
        made = {colour: layout.completes((colour, corner)) for colour in COLOURS}
        for tiles in layout.solutions():
            seen = board.with_tiles(tiles).hexagons
            exact = [layout.has(*tile) for tile in tiles]
            exact += [-layout.filled(cell) for cell in layout.cells if cell not in dict(tiles)]
            for colour in COLOURS if len(tiles) + len(board) == 3 else ():
                wrong = -made[colour] if Hexagon(colour, corner) in seen else made[colour]
                assert layout.solve(*exact, wrong) is None


def test_cells_may_stay_empty_and_questions_change_nothing():
    layout = Layout(ONE_TILE, [(1, 0)])
    before = layout.to_dimacs()
    assert layout.count() == layout.count() == 1 + len(ONE_TILE.fits((1, 0)))
    assert layout.maximise([layout.filled((1, 0))])[:2] == (1, 1)
    assert layout.to_dimacs() == before


def test_maximise():
    layout = Layout(ONE_TILE, reach=1)
    layout.use_at_most({"RWB": 2, "RBW": 1})
    best = layout.maximise(layout.new_hexagons())
    assert best.low == best.high == ONE_TILE.with_tiles(best.tiles).count() == 1
    everything = Layout(reach=2)
    assert everything.maximise(everything.new_hexagons("red"))[:2] == (24, 24)
    layout.require_at_least(layout.new_hexagons(), 2)
    assert layout.solve() is layout.maximise(layout.new_hexagons()) is None


def test_constraints_of_ones_own():
    layout = Layout(cells={cell: ["R", "W"] for cell in [(0, 0), *around([(0, 0)])]})
    for a, b in layout.touching_pairs():
        layout.forbid(layout.has(a, "R", "W"), layout.has(b, "R", "W"))
    assert layout.maximise(map(layout.filled, layout.cells)).low == 3


def test_out_of_time_is_never_a_no():
    layout = Layout(reach=1)
    for question in (layout.solve, layout.count):
        with pytest.raises(UnmetRequest, match="time ran out"):
            question(time_limit=0)


@pytest.mark.parametrize(
    "slip",
    [
        lambda _: Layout(),
        lambda _: Layout(cells=[(0, 0)], reach=1),
        lambda _: Layout(reach=-1),
        lambda _: Layout(cells=[0, 0]),
        lambda _: Layout("game.json", reach=1),
        lambda _: Layout([((0, 0), "RRWWBB"), ((1, 0), "RRWWBB")], reach=1),
        lambda _: Layout([((0, 0), "RWB")], reach=1),
        lambda layout: layout.has((1, 0), "red"),
        lambda layout: layout.filled("1,0"),
        lambda layout: layout.completes(("red", [(0, 0), (1, 0), (2, 0)])),
        lambda layout: layout.new_hexagons("green"),
        lambda layout: layout.require(not layout.filled((1, 0))),
        lambda layout: layout.require(10**9),
        lambda layout: layout.require_at_least(layout.filled((1, 0)), 1),
        lambda layout: layout.require_at_most([], -1),
        lambda layout: layout.use_exactly({"solid": 1}),
        lambda layout: layout.solve(solver="search"),
        lambda layout: layout.solutions(solver="kissat"),
    ],
)
def test_slips_are_bad_requests(slip):
    with pytest.raises(BadRequest):
        slip(Layout(ONE_TILE, reach=1))


def red_hexagon_layout():
    layout = Layout(ONE_TILE, reach=2)
    layout.use_exactly({"RWB": 2})
    return layout, layout.new_hexagons("red")


def test_a_layout_knows_its_whole_table():
    layout, hexagons = red_hexagon_layout()
    best = layout.maximise(hexagons)
    assert best.board.tiles == (*ONE_TILE.tiles, *best.tiles)
    assert layout.solve(layout.at_least_of(hexagons, 1)).board.count("red") == best.high == 1


def test_only_what_is_impossible_is_proved(tmp_path):
    layout, hexagons = red_hexagon_layout()
    assert layout.prove(layout.at_least_of(hexagons, 1)) is None
    layout.prove(layout.at_least_of(hexagons, 2)).save(tmp_path / "two")
    assert refutes(tmp_path / "two.drat", tmp_path / "two.cnf")
    assert layout.solve() is not None


@pytest.mark.parametrize("form", ["c a solver\ns SATISFIABLE\nv {} 0\n", "SAT\r\n{} 0\r\n"])
def test_an_outside_solver_s_answer_is_read_back_and_checked(form):
    layout, hexagons = red_hexagon_layout()
    layout.require_at_least(hexagons, 1)
    outside = Minisat22(bootstrap_with=CNF(from_string=layout.to_dimacs()).clauses)
    assert outside.solve()
    output = form.format(" ".join(map(str, outside.get_model())))
    tiles = layout.read_answer(output)
    assert (len(tiles), tiles.board.count("red")) == (2, 1)
    assert layout.read_answer("s UNSATISFIABLE") is None
    layout.exclude(tiles)
    with pytest.raises(BadRequest, match="another formula"):
        layout.read_answer(output)
    with pytest.raises(BadRequest, match="no answer"):
        layout.read_answer("s UNKNOWN")
