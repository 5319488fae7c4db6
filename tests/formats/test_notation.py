"""The text notation."""

import pytest
from files import fault, faults, written

from hexsolve.formats.text.notation import parse_tiles
from hexsolve.game.tiles import Supply, Tile
from hexsolve.puzzles.loading import load
from hexsolve.support.errors import BadFile, BadRequest

FIRST, SECOND = Tile((0, 0), "RRWWBB"), Tile((-1, 0), "BBRRWW")


@pytest.fixture
def note(tmp_path):
    return lambda text: written(tmp_path, text, "notes.txt")


@pytest.mark.parametrize(
    "line",
    [
        *("-1,0 BBRRWW", "-1 0 bb rr ww", "[-1, 0] BBRRWW", "(-1;0): BB-RR-WW", "-1,0BBRRWW"),
        *("2. -1,0 BBRRWW", "2.-1,0 BBRRWW", "2) [-1,0] BBRRWW", "2 -1 0 BBRRWW", "2[-1,0]BBRRWW"),
        *("2,-1,0,BBRRWW,", "2;-1;0;BBRRWW;;", "2\t-1\t0\tBBRRWW", '"2","-1,0","BBRRWW"'),
        *("−1,\u00a00 BBRRWW", "-1.0,0.0 BBRRWW", "-1,0 BBRRWW # why?", "| 2 | -1,0 | BBRRWW |"),
        *("Move 2: -1,0 BBRRWW", "* -1,0 BBRRWW", "2... blue -1,0 BBRRWW+", "-1,0 BBRRWW - hm"),
    ],
)
def test_ways_to_write_a_move(line, note):
    assert load(note(f"players: red, blue\n0,0 RRWWBB\n{line}")).moves == (FIRST, SECOND)


@pytest.mark.parametrize(
    ("head", "title"),
    [
        ("Game #3, at Léa's\n\nplayers: red blue", "Game #3, at Léa's"),
        ("# rainy\nJoueurs\u00a0: rouge contre bleu\nTitre : Noël\ndate: today\ncoups :", "Noël"),
        ("Red vs Blue", None),
        ("Red vs Blue\nplayers;red;blue\nmove;q;r;face\n;;;", "Red vs Blue"),
        ("Puzzle night\n25/12/2026\nplayers: red, blue", "Puzzle night"),
        ("Red: the rematch\nplayers = red, blue", "Red: the rematch"),
        ('```text\ntitle: " a\\n"  # odd\nplayers: red, blue', " a\n"),
    ],
)
def test_ways_to_begin(head, title, note):
    game = load(note(f"{head}\n1. 0,0 RRWWBB\n"))
    assert (game.title, game.players, game.moves) == (title, ("red", "blue"), (FIRST,))


def test_a_position_with_hands(note):
    game = load(
        note(
            "players: red, blue\nred's\u00a0hand:\nblue: 2 rwb, 1 solid\nto move: red\n"
            "board:\n0,0 RRWWBB\nmoves:\n1. passe\n2. -1,0 BBRRWW"
        )
    )
    assert (game.hands, game.moves) == ((Supply(), Supply(RWB=1, B=1)), ("pass", SECOND))


def test_answers(note):
    answers = load(
        note("Class 4\npuzzle: no #1 # hm\n0,0 RRWWBB\n\nPuzzle 2:\n-1,0 bbrrww\nid: “x”")
    )
    assert answers.title == "Class 4"
    read = [(answer.id, answer.tiles) for answer in answers]
    assert read == [("no #1", (FIRST,)), ("2", (SECOND,)), ("“x”", ())]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0,0 RRWWBB", 'a game needs a line such as "players: red, blue"'),
        ("playres: red, blue", 'line 1: unknown heading "playres"; did you mean "players"?'),
        ("red v blue\n0,O RRWWBB", 'line 2: "0,O RRWWBB" is not a move'),
        ("red v blue\n0,0", 'line 2: "0,0" is not a move'),
        ("red v blue\n3. 1 RRWWBB", "is not a move"),
        ("red v blue\n0,0 RRWWBB -1,0 BBRRWW", "write one a line"),
        ("red v blue\n1.0,0 RRWWBB", "unclear whether 1 is the move's number"),
        ("red v blue\nboard:\n3. 0,0 RRW\n2. -1,0 BBR", "line 4: move 2 comes after move 3"),
        ("red v blue\n\n0,0 RRBBBB", 'line 3: "RRBBBB" is not a face: white is W'),
        ("red v blue\n0,0 RRWWBB\n#\n4,4 RRWWBB", "line 4: move 2, [4,4]: it touches no tile"),
        ("players: red, blue\nplayers: red, white", 'line 2: "players" is repeated: see line 1'),
        ("players: red, blue\nwhite: RWB 1", "line 2: this hand is that of none of the players"),
        ("players: red, blue\nbox: RWB 1, RWB 2", "each once"),
        ("players: red, green", 'line 1: "green" is not a colour'),
        ("0,0 RRWWBB\npuzzle: a", "line 1: this belongs to no puzzle"),
        ("format: hexsolve-game/9\nred v blue", "line 1: hexsolve-game/9 is the format of a newer"),
    ],
)
def test_refusals_name_the_line(text, expected, note):
    assert expected in fault(note(text))


def test_several_bad_lines_are_listed_at_once(note):
    found = faults(note("players: red, blue\nhm\n0,0 RRWWBB\nwhat"))
    assert [text.split(":")[0] for text in found] == ["line 2", "line 4"]


@pytest.mark.parametrize(
    "text", ["0,0 RRWWBB; [-1,0] bbrrww", "0 0 rr ww bb -1 0 bb rr ww", "0,0,RRWWBB,-1,0,BBRRWW;"]
)
def test_typed_tiles(text):
    assert parse_tiles(text) == (FIRST, SECOND)


@pytest.mark.parametrize("text", ["RRWWBB", "0,0", "0,0 RRWWBB; 1", "1 RRWWBB", "0,0 RRWWBB; x"])
def test_typed_tiles_that_make_no_sense(text):
    with pytest.raises(BadRequest, match="a cell and a face"):
        parse_tiles(text)


@pytest.mark.parametrize("form", ["red vs blue\n{}", "Sunday\n{}\nplayers: red, blue"])
@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("à bleu de jouer", "to move: blue"),
        ("red hand RWB 3, RBW 2", "red hand: RWB"),
        ("box 25 RWB, 23 RBW", "box: RWB"),
        ("0.0 RRWWB", "is not a move"),
    ],
)
def test_a_slip_before_the_moves_passes_for_no_title_or_comment(note, form, line, advice):
    with pytest.raises(BadFile, match=f"line 2: .*{advice}"):
        load(note(form.format(line) + "\n0,0 RRWWBB"))


@pytest.mark.parametrize("title", ["Game of May 3, 14:00", "Blue Monday", "Red's first win"])
def test_a_title_may_hold_a_colour_or_a_time(note, title):
    assert load(note(f"{title}\nred vs blue\n0,0 RRWWBB")).title == title


def test_french_headings_for_hands_and_the_turn(note):
    game = load(
        note("bleu contre blanc\nau trait : blanc\nmain bleue: RWB 2\nmain de blanc: RBW 3")
    )
    assert (game.to_move, game.hand("blue").RWB, game.hand("white").RBW) == ("white", 2, 3)


def test_numbered_moves_do_not_join_the_board(note):
    text = "players: red, blue\nboard:\n{}0,0 RRWWBB\n2. 1,0 WWBBRR"
    with pytest.raises(BadFile, match=r'line 4: .*"moves:"'):
        load(note(text.format("")))
    assert len(load(note(text.format("1. "))).board) == 2


@pytest.mark.parametrize("players", ["Léa (rouge), Tom (bleu)", "red (Ann) and blue (Ben)"])
def test_the_players_may_have_names(players, note):
    assert load(note(f"players: {players}")).players == ("red", "blue")
