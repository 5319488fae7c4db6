"""A file as people type and save it has one reading, or is refused with the line and the cause."""

import json

import pytest
from files import FROZEN, fault, faults, frozen, written
from samples import DATA, ROOT

from hexsolve import load, save
from hexsolve.formats.converting import restated
from hexsolve.formats.files.writing import write_document
from hexsolve.formats.json.games import continued
from hexsolve.formats.reading import Document
from hexsolve.game.tiles import Supply

pytestmark = pytest.mark.filterwarnings("error")

TYPED = DATA / "typed"
CLEAN = load(TYPED / "clean.txt")
MOVES = (TYPED / "clean.txt").read_text().partition("\n")[2]
BOARD = (TYPED / "to-move-clean.txt").read_text().partition("blue\nboard")[2]
PLAYERS = "players: white, blue\n"


@pytest.fixture
def note(tmp_path):
    return lambda text: written(tmp_path, text, "notes.txt")


def comments(path):
    return [move.get("comment") for move in restated(Document(path), {})["moves"]]


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("title-colours.txt", "Red, white and blue"),
        ("title-date.txt", "Game 2, 14 March"),
        ("annotated.txt", None),
        ("result-line.txt", None),
        ("columns-swapped.csv", None),
        ("columns-extra.csv", None),
        ("quoted.csv", None),
        ("minus.json", None),
    ],
)
def test_one_game_in_many_spellings(name, title):
    game = load(TYPED / name)
    assert game.to_json() == CLEAN.to_json() | ({"title": title} if title else {})


def test_marks_notes_and_results_are_kept_as_comments(note):
    assert comments(TYPED / "annotated.txt") == [None, "!", "too early", "??", "!?", "forced"]
    assert restated(Document(TYPED / "result-line.txt"), {})["result"] == "0-0"
    text = "1. white 0,0 RRBBWW {better\nis 1,0 RRWWBB} # hm\n[a pause]\n2. 0,1 BRR good"
    assert comments(note(PLAYERS + text)) == ["better is 1,0 RRWWBB hm a pause", "good"]


def test_a_move_inside_a_note_is_not_played():
    note = "the usual reply is 2. -1,0 BBRRWW and red is fine"
    assert comments(TYPED / "note-over-lines.txt") == [note]


def test_a_variation_is_a_comment():
    assert comments(TYPED / "variation.txt") == [None, "2. 1,-1 BBRRWW", None]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("open-quote.csv", 'line 3: the note or quoted cell that starts here would take in "2;'),
        ("moves-in-a-note.txt", "line 2: the note or quoted cell that starts here would take in"),
        ("wrong-mover.txt", "line 2: by the rest of the file, the move here is red's; check the"),
        ("skipped-number.txt", "line 4: move 3 is missing; add it, or renumber"),
        ("title-of-colours.txt", 'line 1: a game needs a line such as "players: red, blue"'),
        ("empty-cell.tsv", 'line 3: expected a cell such as [2, -1], not "0,"'),
        ("two-games.txt", "line 9: a second game starts here"),
    ],
)
def test_a_file_that_would_be_another_game_is_refused(name, expected):
    assert expected in fault(TYPED / name)


@pytest.mark.parametrize(
    "line",
    [
        *("Blue to move and win", "Side to move: blue", "Problem 3: blue to play (hard)"),
        *("Blue's turn", "turn: blue", "to move,blue", "Trait aux bleus", "À bleu de jouer"),
        *("Puzzle 3\nLes bleus jouent et gagnent", "It is blue's turn now", "Blue to win"),
        *("Blue to play and draw", "to move blue"),
    ],
)
@pytest.mark.parametrize("form", ["{0}\n{1}board{2}", "{1}board{2}{0}"], ids=["above", "below"])
def test_words_that_say_who_moves(line, form, note):
    game = load(note(form.format(line, PLAYERS, BOARD)))
    assert (game, game.to_move, game.stated_results) == (
        load(TYPED / "to-move-clean.txt"),
        "blue",
        (),
    )


@pytest.mark.parametrize("title", ["Blue Monday", "Les bleus", "A4 paper", "Red wins again"])
def test_words_that_are_only_a_title(title, note):
    game = load(note(f"{title}\n{PLAYERS}board{BOARD}"))
    assert (game.title, game.to_move, game.stated_results) == (title, "white", ())


def test_above_a_record_the_words_may_be_about_its_end(note):
    game = load(note(f"Blue to move and win\n{PLAYERS}{MOVES.rpartition('6.')[0]}"))
    assert (game, game.to_move) == (CLEAN.at(5), "blue")


def test_what_hexsolve_wrote_is_never_second_guessed(note):
    title, comment = "Blue to play, scoring by points", "q,r,face\n0,0 RRWWBB\nBlue to move"
    document = {"players": ["white", "blue"], "title": title, "comment": comment}
    board = [tile.to_json() for tile in CLEAN.board.tiles]
    for stated in (document, document | {"board": board}):
        clean = restated(Document(stated), {})
        write_document(clean, path := note(""))
        assert restated(Document(path), {}) == clean


@pytest.mark.parametrize(
    "table",
    [
        "Face;R (down);Q coordinate;Who\nRRBBWW;0;0;Léa\nBRRWWB!;1;0;Tom\n;;;\nTotal;1;0;",
        ',q,r,face,note\n0,0,0,RRBBWW,"two\nlines"\n1,0,1,BRRWWB,see #3',
        'note,q,r,face\n"two\nlines",0,0,RRBBWW\n# hm,0,1,BRR',
        "| face | cell |\n|---|---|\n| RRBBWW | 0,0 |\n| BRRWWB | 0,1 |",
        "cell,face,time\n0,0,RRBBWW,12\n0,1,BRRWWB,40",
        'cell,time,face\n"0,0",,RRBBWW\n"0,1",,BRRWWB',
        "tile,q,r,face\nRWB,0,0,RRBBWW\nRBW,0,1,BRRWWB",
        "#,r,q,face # swapped\n1,0,0,RRBBWW\n2,1,0,BRRWWB",
        "No.;r;q;Tile\n1.;0;0;rr bb ww\n2.;1;0;BRR",
        "// not x, r, q, face\n0,0 RRBBWW # as in move, q, r, face\n0,1 BRRWWB {a, r, q, b}",
        "r q face\n0 0 RRBBWW\n1  0 BRRWWB",
        "q\tr\tface\n0\t0\tRRBBWW\n# 5\t5\tRRBBWW\n0\t1\tBRRWWB # hm",
        "move,q,r,face\n1,0,0,RRBBWW\n,0,1,BRRWWB\n3,,,",
        "Club night;;\nq;r;face\n0;0;RRB\n0;1;BRR",
        "move;q;r;face\n1. 0,0 RRBBWW\n2. 0,1 BRRWWB",
        "1.0,0.0,0.0,RRBBWW\n2.0,0.0,1.0,BRRWWB",
    ],
)
def test_columns_go_by_their_header(table, note):
    assert load(note(PLAYERS + table)) == CLEAN.at(2)


def test_a_column_may_name_the_players(note):
    assert load(note("player,q,r,face\nwhite,0,0,RRBBWW\nblue,0,1,BRRWWB")) == CLEAN.at(2)


def test_scoring_in_words(note):
    assert load(note(f"Scoring: by points\n{PLAYERS}")).scoring == "points"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (PLAYERS + "3. 0,0 RRBBWW", "line 2: move 1 is missing"),
        (PLAYERS + "move q r face\n1 0 RRBBWW", "line 3: expected a cell such as"),
        (
            PLAYERS + MOVES + "Blue to move",
            "line 8: by the rest of the file, the move here is white",
        ),
        (f"to move: white\nBlue to move\n{PLAYERS}board{BOARD}", "line 2: by the rest of the file"),
        (f"title: Blue to play\n{PLAYERS}board{BOARD}", 'a line such as "to move: blue"'),
        (f"{PLAYERS}# scoring by points", 'settle it by a line such as "scoring: points"'),
        (PLAYERS + "#1 0,0 RRBBWW", '"1 0,0 RRBBWW" is only a title or a comment'),
        (PLAYERS + "0,0 RRBBWW {oh\n0,1 BRRWWB}", 'would take in "0,1 BRRWWB}"'),
        (PLAYERS + "1) 0,0 RRBBWW (oh\n2) 0,1 BRRWWB", 'would take in "2) 0,1 BRRWWB"'),
        ("puzzle: a\n0,0 RRBBWW {oh\npuzzle: b\n}", 'would take in "puzzle: b"'),
        (PLAYERS + 'q,r,face,remark\n0,0,RRBBWW,"bold\n0,1,BRRWWB,fine"', "line 3: the note or"),
        (PLAYERS + 'remark,q,r,face\n"bold,0,0,RRBBWW\n"fine",0,1,BRRWWB', "line 3: a cell that"),
        (f"white v blue\n{MOVES}1-0\nwhite v blue\n{MOVES}", "line 9: a second game starts here"),
        (f"white v blue\n{MOVES}{MOVES}", "line 8: a second game starts here"),
        (PLAYERS + "1,0,0,RRBBWW\n2,1,,BRRWWB", "line 3: this row has two numbers where line 2"),
        (PLAYERS + "move,q,face\n1,0,RRBBWW", 'line 2: the header lacks a column "r"'),
        (PLAYERS + "r;q;face\n1,0 RRBBWW", "line 3: this move is not laid out in the columns"),
        (
            PLAYERS + "q,r,face\n#REF!,0,RRBBWW",
            'line 3: expected a cell such as [2, -1], not "#REF',
        ),
        (PLAYERS + "q,r,face\n0,0,", 'line 3: "" is not a face'),
        (PLAYERS + "0,0 RRBBWW {oh\n0,1 BRRWWB {fine}", "line 2: the note that starts here has no"),
        (PLAYERS + "0,0 RRBBWW! 0,1 BRRWWB", "write one a line"),
        (PLAYERS + "0,0 RRBBWW pass", "is not a move"),
        (PLAYERS + "0,0 RRB BW", "is not a face"),
        (PLAYERS + "(0,0)", "is not a move"),
        ("red vs blue\nblue vs red\n0,0 RRBBWW", 'line 2: "players" is repeated: see line 1'),
        (f"Blue to move\n{PLAYERS}0,0 RRBBWW", "is before the moves or after them"),
        ("tray: RWB 2, RBW 1\nboard:\n0,0 RRWWBB", "line 1: this is part of a puzzle, and puzzles"),
        (
            '{"players": ["red", "blue"]}\n{"players": []}',
            "line 2, column 1: not valid JSON: a sec",
        ),
        ('[{"players": []}, {"players": []}]', "this is a list of games"),
        ((FROZEN / "pack-1.jsonl").read_text("utf-8") * 2, "line 6: a second pack starts here"),
    ],
    ids=lambda text: text[-25:],
)
def test_what_is_ambiguous_says_why(text, expected, note):
    assert expected in faults(note(text))[0]


FINISHED = load(ROOT / "examples" / "finished.json")


def finished_with(result, tmp_path):
    save(FINISHED, path := tmp_path / "game.txt")
    return written(tmp_path, path.read_text("utf-8") + result, path.name)


def test_a_result_that_the_game_contradicts_is_reported(cli, tmp_path):
    (winner,) = FINISHED.winners()
    loser, first = FINISHED.rivals(winner)[0], winner == FINISHED.players[0]
    score = "-".join(str(FINISHED.score(colour).hexagons) for colour in FINISHED.players)
    for result in (f"Winner: {winner}", f"{winner} wins {score}", score, "1-0" if first else "0-1"):
        assert load(finished_with(result, tmp_path)).contradicted_result is None
    for result in ("½-½", "Red 20, blue 0", "0-1" if first else "1-0", f"Winner: {loser}"):
        assert load(path := finished_with(result, tmp_path)).contradicted_result == result
    for command in ("analyze", "review"):
        assert f"Winner: {loser}" in cli(command, path).stdout


@pytest.mark.parametrize("line", ["Match nul", "Résultat : 20 à 0", "20-0\nGame over"])
def test_a_converted_game_is_still_checked_against_its_result(line, cli, tmp_path):
    path = finished_with(line, tmp_path)
    assert (stated := load(path).contradicted_result)
    for name in ("one.json", "two.txt"):
        cli("convert", path, "-o", path := tmp_path / name)
        assert load(path).contradicted_result == stated


def test_a_result_goes_with_the_moves_that_it_spoke_of(tmp_path):
    source = restated(Document(finished_with("1-0", tmp_path)), {})
    assert continued(source, FINISHED)["result"] == "1-0"
    assert "result" not in continued(source, FINISHED.at(30))


@pytest.mark.parametrize(
    "moves",
    [
        "White 1. 0,0 RRB\nBlue 2. 0,1 BRR",
        "0,0 - RRB\n0,1 -> BRR",
        "move;tile\n1;0,0 RRB\n2;0,1 BRR",
        "move,tile\n1,0,0 RRB\n2,0,1 BRR",
    ],
)
def test_more_ways_to_write_moves(moves, note):
    assert load(note(PLAYERS + moves)).laid == CLEAN.laid[:2]


def test_a_position_in_french(note):
    text = """Date : 3 mars\nDimanche\njoueurs : rouge, bleu\ndécompte : aux hexagones
        main rouge : 2 x RWB et 1 tuile unie\nmain bleue : RBW x3\nmains supposées : oui"""
    game = load(note(text))
    assert (game.title, game.scoring, game.hands_assumed) == ("Dimanche", "hexagons", True)
    assert (game.hand("red"), game.hand("blue")) == (Supply(RWB=2, R=1), Supply(RBW=3))


def test_typographic_json_leaves_the_text_inside_it_alone(note):
    title = "“Sunday”, it's −1"
    text = f'{{“title”: "{title}", ‘players’: [« red », „blue“], “moves”: [“−1,0 RRWWBB”]}}'
    game = load(note(text))
    assert (game.title, game.players, game.laid[0].at) == (title, ("red", "blue"), (-1, 0))


WESTERN = [
    *("Cœur à l’ouvrage", "Größe 5 m²", "¿Año?", "Hexagony™", "Léa", "Océane", "Nuñez", "Guðrún"),
    *("à", "“first”", "Léa Théo Hélène Océane Jérôme Zoé", "Þór", "Inês", "CAFÉ\xa0! déjà €"),
]


@pytest.mark.parametrize(
    ("titles", "encoding"),
    [
        *((WESTERN, name) for name in ("utf-8", "utf-16", "utf-16-le", "cp1252")),
        (["Pazar günü oyunu ışık"], "cp1254"),
        (["日曜日のゲーム"], "euc-jp"),
        (["일요일 경기"], "euc-kr"),
        (["星期天的游戏"], "gb18030"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_encodings(titles, encoding, note):
    for title in titles:
        pack = json.dumps(
            frozen("pack-1.json") | {"puzzles": [], "title": title}, ensure_ascii=False
        )
        for text in (pack, f"{title}\n{PLAYERS}{MOVES}", f"titre;{title}\npuzzle;1\nC4;RRW"):
            assert load(note(text.encode(encoding))).title == title


def test_saving_over_another_encoding_keeps_the_original(note):
    game = load(path := note(old := (TYPED / "old-encoding.txt").read_bytes()))
    with pytest.warns(UserWarning, match="and the original as"):
        save(game, path)
    save(game, path)
    assert {each.name: each.read_bytes() == old for each in path.parent.iterdir()} == {
        "notes.txt": False,
        "notes.original.txt": True,
    }
