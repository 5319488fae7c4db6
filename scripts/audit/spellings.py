"""The same game, pack or answers as people type it and as other programs save it.

Each function takes a clean document and gives the text of a file that must be read as that
document. The fuzzer and the tests both use them.
"""

import csv
import io
import json
import re
from collections.abc import Iterator
from random import Random
from typing import Any

Json = dict[str, Any]

FRENCH = {"red": "rouge", "white": "blanc", "blue": "bleu"}
TITLES = [
    "Red, white and blue",
    "Game 2, 14 March",
    "A4 paper",
    "Blue Monday",
    "Red wins again",
]
MARKS = [
    "!",
    "??",
    " !?",
    " {too early}",
    " (forced)",
    " [or 1,0 RRWWBB]",
    "?! {why # not}",
    " # hm",
    " [notes]",
    " (better is\n2. 1,0 RRWWBB and so on)",
]
RESULTS = [
    "Result: 0-0",
    "1-0",
    "½-½",
    "*",
    "Red wins 3-2",
    "Résultat : nul",
    "{the end}",
    "Winner: blue",
]
TURNS = ["to move: {}", "Side to move: {}", "{} to move", "{}'s turn", "Turn: {}", "{} to play."]
REMARKS = [
    "",
    "",
    "good, I think",
    'the "best"',
    "see #3",
    "#3",
    "title: x",
    "a; b",
    "two\nlines",
    "1",
    "RRWWBB",
]
_TILE_LINE = re.compile(r"(?i)^(?!.*(?:hand|box):)(?=.*\d).*\b(?:[RWB] ?){3}")
ENCODINGS = ["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]


def respelt(rng: Random, document: Json) -> tuple[bytes, Json]:
    """A file, and the document that it holds, which may have been given another title."""
    if "puzzles" in document:
        text = rng.choice([as_json, as_json_lines])(rng, document)
    elif rng.random() < 0.2:
        text = as_json(rng, document)
    else:
        document = document | {"title": rng.choice([*TITLES, document.get("title", "Noël")])}
        text = rng.choice([as_record, as_spreadsheet])(rng, document)
    text = text.replace("\n", rng.choice(["\n", "\r\n"]))
    try:
        return text.encode(rng.choice(ENCODINGS)), document
    except UnicodeEncodeError:
        return text.encode(), document


def as_json(rng: Random, document: Json) -> str:
    return _typeset(rng, json.dumps(document, indent=rng.choice([None, 1]), ensure_ascii=False))


def as_json_lines(rng: Random, document: Json) -> str:
    header = {key: value for key, value in document.items() if key != "puzzles"}
    lines = [json.dumps(line, ensure_ascii=False) for line in (header, *document["puzzles"])]
    return "\n".join(_typeset(rng, line) for line in lines) + rng.choice(["", "\n", "\n# checked"])


def _typeset(rng: Random, text: str) -> str:
    """As a word processor leaves it, which may have changed only some of the quotes."""
    minus, share = rng.choice("-−–"), rng.choice([0, 0.3, 1])
    opening, closing = rng.choice(["“”", "“”", "„“", "‘’", "''", '"”', '“"', ("«\xa0", "\xa0»")])

    def retype(match: re.Match[str]) -> str:
        if match[0] == "-":
            return minus
        return f"{opening}{match[1]}{closing}" if rng.random() < share else match[0]

    return re.sub(r'"((?:[^"\\]|\\.)*)"|-', retype, text)


def _headings(rng: Random, document: Json) -> Iterator[str]:
    yield rng.choice(["title: ", ""]) + document["title"]
    if "answers" in document:
        return
    colours = [player["colour"] for player in document["players"]]
    said = [FRENCH[colour] for colour in colours] if rng.random() < 0.2 else colours
    yield rng.choice(["players: " + ", ".join(said), " vs ".join(said).title()])
    if "to_move" in document:
        yield rng.choice(TURNS if not document.get("moves") else TURNS[:2]).format(
            document["to_move"]
        )
    counted = [(f"{p['colour']} hand", p["hand"]) for p in document["players"] if "hand" in p]
    if "box" in document:
        counted.append(("box", document["box"]))
    for name, counts in counted:
        yield f"{name}: " + ", ".join(f"{kind} {count}" for kind, count in counts.items())
    if "scoring" in document:
        yield f"scoring: {document['scoring']}"


def _sections(document: Json) -> Iterator[tuple[str, list[Any]]]:
    for answer in document.get("answers", ()):
        yield f"puzzle: {answer['id']}", answer["tiles"]
    for key in ("board", "moves"):
        if document.get(key):
            yield f"{key}:", document[key]


def _face(rng: Random, face: str) -> str:
    spaced = " ".join([face[:2], face[2:4], face[4:]])
    return rng.choice([face, face, face[:3], face.lower(), spaced])


def as_record(rng: Random, document: Json) -> str:
    lines = list(_headings(rng, document))
    cell = rng.choice(["{},{}", "[{}, {}]", "({};{})", "{} {}"])
    numbering = rng.choice(["", "{}. ", "{}) ", "{} "])
    for heading, moves in _sections(document):
        lines.append(heading)
        number = "" if heading == "board:" else numbering
        for index, move in enumerate(moves, 1):
            said = move
            if isinstance(move, dict):
                said = f"{cell.format(*move['at'])} {_face(rng, move['face'])}"
            mark = rng.choice(MARKS) if rng.random() < 0.3 else ""
            lines.append(number.format(index) + said.replace("-", rng.choice("-−")) + mark)
            if rng.random() < 0.05:
                lines.append(rng.choice(["{a note that\nruns on}", "(2. 1,-1 BBRRWW)"]))
    results = [] if "answers" in document else rng.sample(RESULTS, rng.randrange(2))
    return "\n".join(lines + results)


def as_spreadsheet(rng: Random, document: Json) -> str:
    columns = ["face", *rng.choice([["q", "r"], ["q", "r"], ["cell"]])]
    columns += rng.sample(["move", "remark", "time"], rng.randrange(4))
    by_column = "answers" in document and all(a["tiles"] for a in document["answers"])
    columns += ["puzzle"] * (by_column := by_column and rng.random() < 0.5)
    rng.shuffle(columns)
    out, delimiter = io.StringIO(), rng.choice(",;\t")
    out.write(rng.choice(["", "", f"sep={delimiter}\n"]))
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    write = csv.writer(out, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerow
    blanks = [""] * (len(columns) - 1)
    for heading in _headings(rng, document):
        write([heading, *blanks])
    write([rng.choice([str, str.upper, str.title])(column) for column in columns])
    for heading, moves in _sections(document):
        if not by_column:
            write([heading, *blanks])
        for number, move in enumerate(moves, 1):
            row = {"move": number, "remark": rng.choice(REMARKS), "time": "12:30", "face": move}
            if isinstance(move, dict):
                q, r = move["at"]
                row |= {"q": q, "r": r, "cell": f"{q},{r}", "face": _face(rng, move["face"])}
            row["puzzle"] = heading.removeprefix("puzzle: ")
            write([row.get(column, "") for column in columns])
    return out.getvalue()


def damaged(rng: Random, text: str) -> str:
    """`text` with a slip in the line of one tile. No such slip spells another game by itself."""
    lines = text.split("\n")
    place = rng.choice([n for n, line in enumerate(lines) if _TILE_LINE.search(line)])
    line = lines[place]

    def without(pattern: str) -> str:
        found = rng.choice([*re.finditer(pattern, line), None])
        return line[: found.start()] + line[found.end() :] if found else line

    match rng.randrange(6):
        case 0:
            lines[place] = line + rng.choice([" {so", " (so", " [so", '"so', ' "so'])
        case 1:
            lines[place] = without(r'[{}()\[\]"]')
        case 2:
            lines[place] = without(r"[-−]?\d+")
        case 3:
            lines[place] = without(r"(?i)(?<![a-z])[RWB](?=[RWB]{2})")
        case 4:
            lines[place] = re.sub(r"(?i)[RWB]{3,6}", "", line, count=1)
        case 5 if "#" not in line:  # or else the next line would only be commented out
            lines[place : place + 2] = [" ".join(lines[place : place + 2])]
    return "\n".join(lines)
