"""Files as people type and save them give the right value, a warning, or the reason why not."""

import json
import warnings
from random import Random

import pytest
from files import FROZEN, fault, frozen, written
from samples import DATA

from hexsolve import load, save
from hexsolve.formats.converting import restated
from hexsolve.formats.reading import Document
from scripts.audit import fuzz, spellings

TYPED = DATA / "typed"
CLEAN = load(TYPED / "clean.txt")
MOVES = (TYPED / "clean.txt").read_text().partition("\n")[2]
BOARD = (TYPED / "to-move-clean.txt").read_text().partition("blue\nboard")[2]
PLAYERS = "players: white, blue\n"


def read(path):
    """The value, and the warnings without the file's name."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        value = load(path)
    return value, [str(each.message).removeprefix(f"{path}: ") for each in caught]


@pytest.fixture
def note(tmp_path):
    return lambda text: written(tmp_path, text, "notes.txt")


@pytest.mark.parametrize(
    ("name", "title", "warning"),
    [
        ("title-colours.txt", "Red, white and blue", None),
        ("title-date.txt", "Game 2, 14 March", None),
        ("annotated.txt", None, None),
        ("result-line.txt", None, None),
        ("columns-swapped.csv", None, None),
        ("columns-extra.csv", None, None),
        ("quoted.csv", None, None),
        ("minus.json", None, None),
        ("gap.txt", None, "line 7: the move numbers skip from 5 to 8"),
        ("old-encoding.txt", "Воскресная партия", "its encoding is a guess: as Windows-1251"),
    ],
)
def test_one_game_in_many_spellings(name, title, warning):
    game, doubts = read(TYPED / name)
    assert (game.to_json(), game.title) == (
        CLEAN.to_json() | ({"title": title} if title else {}),
        title,
    )
    assert [warning in doubt for doubt in doubts] == [True] * bool(warning)


def test_marks_notes_and_results_are_kept_as_comments(note):
    moves = restated(Document(TYPED / "annotated.txt"), {})["moves"]
    assert [move.get("comment") for move in moves] == [None, "!", "too early", "??", "!?", "forced"]
    assert restated(Document(TYPED / "result-line.txt"), {})["comment"] == "Result: 0-0"
    text = (
        PLAYERS + "1. white 0,0 RRBBWW {better\nis 1,0 RRWWBB} # hm\n(a pause)\n2. 0,1 BRRWWB good"
    )
    moves = restated(Document(note(text)), {})["moves"]
    assert [move["comment"] for move in moves] == ["better is 1,0 RRWWBB a pause", "good"]


@pytest.mark.parametrize(
    "line",
    [
        *("Blue to move and win", "Side to move: blue", "Problem 3: blue to play (hard)"),
        *("Blue's turn", "turn: blue", "to move,blue", "Trait aux bleus", "À bleu de jouer"),
        *("Puzzle 3\nLes bleus jouent et gagnent", "It is blue's turn now", "Blue to win"),
    ],
)
@pytest.mark.parametrize("form", ["{0}\n{1}board{2}", "{1}board{2}{0}"], ids=["above", "below"])
def test_words_that_say_who_moves(line, form, note):
    game, doubts = read(note(form.format(line, PLAYERS, BOARD)))
    assert (game, game.to_move, doubts) == (load(TYPED / "to-move-clean.txt"), "blue", [])


@pytest.mark.parametrize("title", ["Blue's turn to shine", "Les bleus", "Scoring: a lesson"])
def test_words_that_do_not(title, note):
    game, _ = read(note(f"{title}\n{PLAYERS}board{BOARD}"))
    assert (game.title, game.to_move) == (title, "white")


def test_above_a_record_the_words_may_be_about_its_end(note):
    five = MOVES.rpartition("6.")[0]
    game, doubts = read(note(f"Blue to move and win\n{PLAYERS}{five}"))
    assert (game, game.to_move, doubts) == (CLEAN.at(5), "blue", [])


@pytest.mark.parametrize(
    "table",
    [
        "Face;R (down);Q coordinate;Who\nRRBBWW;0;0;Léa\nBRRWWB!;1;0;Tom\n;;;\nTotal;1;0;",
        ',q,r,face,note\n0,0,0,RRBBWW,"two\nlines"\n1,0,1,BRRWWB,see #3',
        "| face | cell |\n|---|---|\n| RRBBWW | 0,0 |\n| BRRWWB | 0,1 |",
        "cell,face,time\n0,0,RRBBWW,12\n0,1,BRRWWB,40",
        'cell,time,face\n"0,0",,RRBBWW\n"0,1",,BRRWWB',
        "tile,q,r,face\nRWB,0,0,RRBBWW\nRBW,0,1,BRRWWB",
        "#,r,q,face # swapped\n1,0,0,RRBBWW\n2,1,0,BRRWWB",
        "// not x, r, q, face\n0,0 RRBBWW # as in move, q, r, face\n0,1 BRRWWB {a, r, q, b}",
        "r q face\n0 0 RR BB WW\n1,0 BRRWWB",
        "q\tr\tface\n0\t0\t\tRRBBWW\n# 5\t5\tRRBBWW\n0\t1\tBRRWWB # hm",
        "r,q,move\n0,0,RRBBWW\n1,0,BRRWWB",
        "move,q,r,face\n1,0,0,RRBBWW\n,0,1,BRRWWB\n3,,,",
    ],
)
def test_columns_go_by_their_header(table, note):
    assert read(note(PLAYERS + table)) == (CLEAN.at(2), [])


def test_a_column_may_name_the_players_the_puzzles_or_the_pupil(note):
    assert load(note("player,q,r,face\nwhite,0,0,RRBBWW\nblue,0,1,BRRWWB")) == CLEAN.at(2)
    answers = load(note("name;face;r;q;id\nLéa;RRBBWW?;0;0;#1\nLéa;BRRWWB;1;0;\nLéa;RRBBWW;0;0;b"))
    assert (answers.name, answers.answers) == (
        "Léa",
        (("#1", CLEAN.laid[:2]), ("b", CLEAN.laid[:1])),
    )


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (
            "Red, white and blue\n0,0 RRBBWW",
            'line 1: "Red, white and blue" is taken for the players',
        ),
        (PLAYERS + "3. 0,0 RRBBWW", "line 2: the move numbers skip the first, and start at 3"),
        (PLAYERS + "move q r face\n1 0 RRBBWW", "line 3: the row has no number, or else lacks"),
        (
            PLAYERS + "1. blue 0,0 RRBBWW",
            "line 2: this is given as blue's move, but is read as white's",
        ),
        (PLAYERS + MOVES + "Blue to move", "line 8: white is to move, not blue"),
        (f"title: Blue to play\n{PLAYERS}board{BOARD}", '"Blue to play" is not read as the turn'),
        (
            PLAYERS + "0,0 RRBBWW {oh\n0,1 BRRWWB}",
            'line 3: "0,1 BRRWWB" is read as part of the note on line 2',
        ),
        ("puzzle: a\n0,0 RRBBWW {oh\npuzzle: b\n}", 'line 3: "puzzle: b" is read as part of'),
        (
            PLAYERS + 'q,r,face,remark\n0,0,RRBBWW,"bold\n0,1,BRRWWB,fine"',
            "is read as part of the quoted cell on line 3",
        ),
        (f"Scoring: by points\n{PLAYERS}", '"Scoring: by points" is not read as a rule'),
        (PLAYERS + "#1 0,0 RRBBWW", 'there are no moves: "1 0,0 RRBBWW" is in a comment'),
        (
            "name: Léa\npuzzle: a\nname: Tom\npuzzle: a",
            'line 3: all these answers count as those of "Léa"',
        ),
    ],
)
def test_a_doubt_is_a_warning(text, warning, note):
    (doubt,) = read(note(text))[1]
    assert warning in doubt


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ((TYPED / "empty-cell.tsv").read_text(), 'line 3: the column "r" is empty'),
        ((TYPED / "two-games.txt").read_text(), "line 9: the file holds two games, and the second"),
        (
            f"white v blue\n{MOVES}1-0\nRematch\nwhite v blue\n{MOVES}{MOVES}",
            "line 9: the file holds 3",
        ),
        (
            PLAYERS + "1,0,0,RRBBWW\n2,1,,BRRWWB",
            "line 3: this row has two numbers where line 2 has",
        ),
        (PLAYERS + "move q r face\n1 0 0 RRBBWW\n2 1  BRRWWB", "line 4: this row has two numbers"),
        (PLAYERS + "move,q,face\n1,0,RRBBWW", "line 3: the header has no column r"),
        (PLAYERS + "q,r,q,face", "line 2: two columns hold the q"),
        (PLAYERS + "q,r,face\n#REF!,0,RRBBWW", 'line 3: the column "q" holds #REF!'),
        ("id,q,r,face\na,n/a,0,RRBBWW", 'line 2: "n/a" in the column "q" is not a whole number'),
        (
            PLAYERS + "0,0 RRBBWW {oh\n0,1 BRRWWB",
            "line 2: the note that starts here has no closing",
        ),
        (
            PLAYERS + "0,0 RRBBWW {oh\n0,1 BRRWWB {fine}",
            "line 2: the note that starts here has no closing",
        ),
        (PLAYERS + "0,0 RRBBWW! 0,1 BRRWWB", "write one a line"),
        (PLAYERS + "0,0 RRBBWW pass", "is not a face"),
        (
            "red vs blue\nblue vs red\n0,0 RRBBWW",
            "line 2: this and line 1 could each name the players",
        ),
        (f"Blue to move\n{PLAYERS}0,0 RRBBWW", "is before the moves or after them"),
        (
            '{"players": ["red", "blue"]}\n{"players": []}',
            "line 2, column 1: not valid JSON: a second",
        ),
        ('[{"players": []}, {"players": []}]', "the file holds 2 games"),
        ((FROZEN / "pack-1.jsonl").read_text("utf-8") * 2, "line 6: a second pack starts here"),
    ],
    ids=lambda text: text[-25:],
)
def test_what_is_ambiguous_says_why(text, expected, note):
    assert expected in fault(note(text))


def test_typographic_json_leaves_the_text_inside_it_alone(note):
    title = "“Sunday”, it's −1"
    text = f'{{“title”: "{title}", ‘players’: [« red », „blue“], “moves”: [“−1,0 RRWWBB”]}}'
    game = load(note(text))
    assert (game.title, game.players, game.laid[0].at) == (title, ("red", "blue"), (-1, 0))


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        *[(title, "cp1252") for title in ("Cœur à l’ouvrage", "Größe 5 m²", "¿Año?", "Hexagony™")],
        *[("Partie gelée de Léa", encoding) for encoding in ("cp1252", "mac_roman", "cp850")],
        ("Łódź, środa", "cp1250"),
        ("Игра", "cp1251"),
    ],
)
def test_an_old_encoding_is_guessed_and_said_to_be(title, encoding, note):
    text = json.dumps(frozen("pack-1.json") | {"puzzles": [], "title": title}, ensure_ascii=False)
    pack, (doubt,) = read(note(text.encode(encoding)))
    assert (pack.title, "is a guess" in doubt) == (title, True)


def test_a_line_in_an_old_encoding_does_not_garble_the_others(note):
    data = f"{PLAYERS}{MOVES}title: Noël\n".encode() + "# gelée".encode("cp1252")
    assert read(note(data))[0].title == "Noël"


def test_saving_over_a_guess_keeps_the_original(note):
    old = f"日曜日\n{PLAYERS}{MOVES}".encode("cp932")
    game, _ = read(path := note(old))
    with pytest.warns(UserWarning, match="kept in its old encoding"):
        save(game, path)
    save(game, path)
    assert {each.name: each.read_bytes() == old for each in path.parent.iterdir()} == {
        "notes.txt": False,
        "notes.original.txt": True,
    }


def test_a_command_prints_each_warning_once(cli):
    result = cli("convert", TYPED / "gap.txt")
    assert result.stderr.splitlines() == [
        f"warning: {TYPED / 'gap.txt'}: line 7: "
        "the move numbers skip from 5 to 8; is a move missing?"
    ]


@pytest.mark.parametrize("path", fuzz.valid_files(), ids=lambda path: path.name)
def test_every_spelling_of_an_example_gives_the_clean_result(path, note):
    for seed in range(8):
        data, document = spellings.respelt(Random(f"{path.name} {seed}"), fuzz.clean_document(path))
        assert read(note(data))[0].to_json() == load(document).to_json(), data
