"""The hand-in code: somebody's answers as a short text that survives a chat or a form.

    HEX1-00C9K-2M7QX-...

After `HEX1` come groups of five symbols of Crockford's base 32, five bits to a symbol. Letter case
and everything but letters and digits are ignored, and O, I and L are read as 0, 1 and 1. The first
three symbols count the groups, and the last six are the low 30 bits of the CRC-32 of all the other
symbols. Between them lie these fields, and zeros to fill the last group:

    hand-in = text name, text pupil, text pack, text title, 36 bits saved, number, that many answers
    answer  = text id, 1 bit finished, number hints, number, that many tiles
    tile    = 4 bits face, signed q, signed r  |  4 bits 15, text label, text face
    text    = number length, and unless that is 0: number alphabet, the characters

A number is in the exponential Golomb code, and a signed one counts 0, -1, 1, -2. A cell is given
by its distance from the cell before. `saved` is in seconds since 1970, or 0. An answer that is not
finished is there only for the page to restore. Pupils keep codes, so none of this may change.
The page's twin of this file is web/src/puzzle/state/code.ts.
"""

import re
import unicodedata
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from io import StringIO

from hexsolve.game.answers import Answer, Answers, LabelledTile
from hexsolve.game.tiles import FACES, Tile
from hexsolve.support.errors import BadRequest
from hexsolve.support.limits import MAX_COORDINATE, MAX_COUNT, MAX_TILES
from hexsolve.support.phrases import phrase
from hexsolve.support.text import quoted

PREFIX = "HEX1"
SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
GROUP, COUNT_SYMBOLS, CHECK_SYMBOLS = 5, 3, 6
ALPHABETS = (
    (4, b"0123456789abcdef"),
    (5, b"23456789abcdefghjkmnpqrstvwxyz-1"),
    (8, bytes(range(256))),
)
"""The bits to a character, and the characters: those of keys, of generated ids, and any UTF-8."""
FACE_ORDER = sorted(FACES)
LABELLED = len(FACE_ORDER)
TIME_BITS = 36

_LOOK_ALIKES = str.maketrans("OIL", "011")
_DASH = r"\s*[-‐-―]\s*"
_LIKE_A_CODE = re.compile(
    rf"\b(?:HEX1{_DASH}[0-9]|(?=[A-Z]{{0,4}}[0-9])(?:[0-9A-Z]{{5}}{_DASH}){{3}}[0-9A-Z]{{5}})"
    rf"[0-9A-Z]*(?:{_DASH}[0-9A-Z]+|[\r\n]+[0-9A-Z]{{1,4}}(?=-))*",
    re.IGNORECASE,
)


def to_code(answers: Answers) -> str:
    """Return the code for `answers`. It keeps their time to the second."""
    texts = (answers.name, answers.pupil, answers.pack, answers.title)
    seconds = max(int(answers.saved.timestamp()), 1) if answers.saved else 0
    bits = "".join(_text(text or "") for text in texts)
    bits += _fixed(min(seconds, 2**TIME_BITS - 1), TIME_BITS) + _number(len(answers))
    bits += "".join(map(_answer, answers))
    groups = -(-(len(bits) + 5 * (COUNT_SYMBOLS + CHECK_SYMBOLS)) // (5 * GROUP))
    if groups >= len(SYMBOLS) ** COUNT_SYMBOLS:
        raise BadRequest(phrase("these answers are too many for a hand-in code"))
    bits = _fixed(groups, 5 * COUNT_SYMBOLS) + bits
    body = _symbols(bits.ljust(5 * (GROUP * groups - CHECK_SYMBOLS), "0"))
    body += _checksum(body)
    return "-".join([PREFIX, *(body[i : i + GROUP] for i in range(0, len(body), GROUP))])


def find_codes(text: str) -> list[tuple[int, Answers | None]]:
    """Return the offset and the answers of each code in `text`; None for one that is damaged."""
    places, letters = [], []
    for match in re.finditer(r"[^\W_]", text):
        places.append(match.start())
        letters.append(unicodedata.normalize("NFKC", match[0]).upper()[0])
    symbols = "".join(letters).translate(_LOOK_ALIKES)
    found: dict[int, Answers | None] = {}
    gaps, last_end = [], 0
    for prefix in re.finditer(PREFIX, symbols):
        start = places[prefix.start()]
        with suppress(ValueError):
            body = _checked(symbols, prefix.end())
            found[start] = _CodeReader(body[COUNT_SYMBOLS:-CHECK_SYMBOLS]).hand_in()
            gaps.append((last_end, start))
            last_end = places[prefix.end() + len(body) - 1] + 1
    for gap in (*gaps, (last_end, len(text))):
        found |= {damaged.start(): None for damaged in _LIKE_A_CODE.finditer(text, *gap)}
    return [(start, found[start]) for start in sorted(found)]


def _fixed(value: int, width: int) -> str:
    return format(value, f"0{width}b")


def _number(value: int) -> str:
    return _fixed(value + 1, 2 * (value + 1).bit_length() - 1)


def _signed(value: int) -> str:
    return _number(2 * value if value >= 0 else -2 * value - 1)


def _text(text: str) -> str:
    data = text.encode(errors="replace")
    if not data:
        return _number(0)
    choice = next(n for n, (_, alphabet) in enumerate(ALPHABETS) if set(data) <= set(alphabet))
    width, alphabet = ALPHABETS[choice]
    characters = "".join(_fixed(alphabet.index(byte), width) for byte in data)
    return _number(len(data)) + _number(choice) + characters


def _answer(answer: Answer) -> str:
    bits = _text(answer.id) + "1" + _number(answer.hints)
    bits += _number(len(answer.tiles) + len(answer.labelled))
    last_q = last_r = 0
    for (q, r), face in answer.tiles:
        if face not in FACE_ORDER:
            raise BadRequest(phrase("{face} is not a face", face=quoted(face)))
        bits += _fixed(FACE_ORDER.index(face), 4) + _signed(q - last_q) + _signed(r - last_r)
        last_q, last_r = q, r
    for label, face in answer.labelled:
        bits += _fixed(LABELLED, 4) + _text(label) + _text(face)
    return bits


def _symbols(bits: str) -> str:
    return "".join(SYMBOLS[int(bits[i : i + 5], 2)] for i in range(0, len(bits), 5))


def _bits(symbols: str) -> str:
    return "".join(_fixed(SYMBOLS.index(symbol), 5) for symbol in symbols)


def _checksum(symbols: str) -> str:
    width = 5 * CHECK_SYMBOLS
    return _symbols(_fixed(zlib.crc32(symbols.encode()) % 2**width, width))


def _checked(symbols: str, start: int) -> str:
    """Return the groups that begin at `start`. Raise `ValueError` if they are damaged."""
    groups = int(_bits(symbols[start : start + COUNT_SYMBOLS]), 2)
    body = symbols[start : start + GROUP * groups]
    if body[-CHECK_SYMBOLS:] != _checksum(body[:-CHECK_SYMBOLS]):
        raise ValueError("wrong checksum")
    return body


class _CodeReader:
    """Reads the fields of a code in turn. Each method raises `ValueError` if it cannot."""

    def __init__(self, symbols: str) -> None:
        self._stream = StringIO(_bits(symbols))

    def fixed(self, width: int) -> int:
        bits = self._stream.read(width)
        if len(bits) < width:
            raise ValueError("cut short")
        return int(bits or "0", 2)

    def number(self, most: int = MAX_COUNT) -> int:
        zeros = 0
        while not self.fixed(1):
            zeros += 1
        value = (1 << zeros) + self.fixed(zeros) - 1
        if value > most:
            raise ValueError("too large")
        return value

    def signed(self) -> int:
        half, odd = divmod(self.number(4 * MAX_COORDINATE), 2)
        return -half - 1 if odd else half

    def text(self) -> str:
        if not (length := self.number()):
            return ""
        width, alphabet = ALPHABETS[self.number(len(ALPHABETS) - 1)]
        return bytes(alphabet[self.fixed(width)] for _ in range(length)).decode()

    def answer(self) -> Answer | None:
        name, finished, hints = self.text(), self.fixed(1), self.number()
        tiles, labelled = [], []
        q = r = 0
        for _ in range(self.number(MAX_TILES)):
            if (face := self.fixed(4)) == LABELLED:
                labelled.append(LabelledTile(self.text(), self.text()))
            else:
                q, r = q + self.signed(), r + self.signed()
                tiles.append(Tile((q, r), FACE_ORDER[face]))
        return Answer(name, tuple(tiles), hints, tuple(labelled)) if finished else None

    def hand_in(self) -> Answers:
        name, pupil, pack, title = (self.text() or None for _ in range(4))
        seconds = self.fixed(TIME_BITS)
        saved = datetime.fromtimestamp(seconds, UTC) if seconds else None
        answers = [self.answer() for _ in range(self.number())]
        finished = tuple(answer for answer in answers if answer is not None)
        return Answers(finished, title=title, name=name, pack=pack, saved=saved, pupil=pupil)
