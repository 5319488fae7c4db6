"""JSON as people write it.

The standard parser does all the parsing. When it fails, comments and trailing commas are turned
into spaces, typographic quotes and minus signs into plain ones, and it tries again. Every character
stays where it was, so an error can name the line and column of the user's own file. (The `json5`
package is far too slow for a pack, `json-with-comments` moves the lines, and `python-rapidjson`
knows no `#` comments.)

A large file is never held as one tree, which would take ten times its size. Its one long list is
parsed through a sliding window, an item at a time, and only a window that needs it is mended.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from hexsolve.support.errors import BadFile
from hexsolve.support.limits import MAX_ITEM_BYTES, MAX_NESTING
from hexsolve.support.phrases import phrase

_STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?'
_COMMENT = r"(?://|#|```)[^\n]*|/\*(?s:.*?)(?:\*/|\Z)"
"""Three kinds of comment, and the fence that comes along with text copied from Markdown."""
_ODD_SPACE = r"[^\S \t\n]|[\u200b\ufeff]"
_IGNORED = re.compile(rf"({_STRING})|{_COMMENT}|{_ODD_SPACE}")
_SIGN = re.compile(rf"({_STRING})|[−‐‑‒–—](?=[0-9])|(?<![eE])\+(?=[0-9])")
_THEN = r"(?=[\s\u200b\ufeff]*+(?:[:,\]}]|/[/*]|#|```|\Z))"
_QUOTED = re.compile(
    rf'"(?:[^"\\\n]|\\.)*+"{_THEN}|{_COMMENT}'
    rf'|(["“”„]|«\s?)((?:[^\\\n]|\\.)*?)(?:(["“”]|\s?»){_THEN}|\\?$)'
    rf"|(['‘’])((?:[^\\\n]|\\.)*?)(?:(['‘’]){_THEN}|\\?$)",
    re.MULTILINE,
)
"""Text ends at the first quote that punctuation follows, so it may hold quotes of its own."""
_OTHER_QUOTE = re.compile("[“”„«»‘’']")
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*[\]}}])")
_GAP = re.compile(rf"\s+|{_COMMENT}|{_ODD_SPACE}")
_OPENING = re.compile(
    r'\{(?![^\W\d][^{}:"\n]*\})|\[\s*(?:[\[\]{"“]|\Z)|"[^"\n]*"\s*:'  # not a {note in braces}
)
_LONG_LIST = re.compile(r'(?<!\\)"(puzzles|answers)"\s*:\s*\[', re.IGNORECASE)
_SPACE = re.compile(r"\s*")
_AFTER_ITEM = re.compile(r"\s*(?:,|(?=\]))")

_MOST_ITEMS = 1_000_000
"""More than fit in a file, if each is a puzzle."""


def too_large() -> str:
    limit = MAX_ITEM_BYTES // 10**6
    return phrase("one game, puzzle or answer is larger than the limit of {limit} MB", limit=limit)


def too_deep() -> str:
    return phrase("brackets are nested deeper than the limit of {limit}", limit=MAX_NESTING)


def line_named(number: int) -> str:
    return phrase("line {number}", number=number)


class Repeating(dict[str, object]):
    """An object in which the key `repeated` stood more than once."""

    repeated: str


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        found = Repeating(found)
        found.repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


@dataclass(frozen=True)
class LongList:
    """A list that begins at `start` in `text`, and whose items are parsed as they are wanted."""

    text: str
    start: int
    length: int

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[object]:
        return (item for item, _ in _items(self.text, self.start, _DECODER))


def _content_start(text: str) -> int:
    """Where the first thing other than spaces and comments stands."""
    position = 0
    while position <= MAX_ITEM_BYTES and (gap := _GAP.match(text, position)):
        position = gap.end()
    return position


def is_blank(text: str) -> bool:
    return _content_start(text) == len(text)


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text, _content_start(text)))


def comments(text: str) -> list[str]:
    """What the comments in `text` say."""
    if not re.search(r"#|/[/*]", text):
        return []
    found = (
        match[0].strip("/*# \t\n")
        for match in _IGNORED.finditer(_straightened(text))
        if not match[1]
    )
    return [comment for comment in found if comment.strip() and not comment.startswith("```")]


def parse(text: str, file: str, first_line: int = 1) -> object:
    try:
        return _parse_long(text) if len(text) > MAX_ITEM_BYTES else _parse(text)
    except json.JSONDecodeError as error:
        line = error.lineno + first_line - 1
        where = phrase("line {line}, column {column}", line=line, column=error.colno)
        message = phrase("not valid JSON: {cause}", cause=_advice(error))
        raise BadFile(message, file, where) from None
    except BadFile as fault:
        raise BadFile(fault.message, file, fault.where) from None
    except RecursionError:
        raise BadFile(too_deep(), file) from None
    except ValueError:
        raise BadFile(phrase("a number has far too many digits"), file) from None


def _parse(text: str) -> object:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError:
        return _DECODER.decode(_mended(text))


def _mended(text: str) -> str:
    text = _TRAILING_COMMA.sub(_blank, _IGNORED.sub(_blank, _straightened(text)))
    return _SIGN.sub(lambda match: match[1] or (" " if match[0] == "+" else "-"), text)


def _straightened(text: str) -> str:
    """`text` with plain double quotes for those that a word processor has put around text."""

    def straighten(match: re.Match[str]) -> str:
        opening, said, closing = match.group(1, 2, 3) if match[1] else match.group(4, 5, 6)
        if not closing or ('"' in said.replace('\\"', "")):
            return match[0]
        return '"'.rjust(len(opening)) + said + '"'.ljust(len(closing))

    return _QUOTED.sub(straighten, text) if _OTHER_QUOTE.search(text) else text


def _blank(match: re.Match[str]) -> str:
    return match[1] or re.sub(".", " ", match[0])


def _advice(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 1]
    if not found:
        return phrase("the file ends too soon; is it cut short, or is a closing bracket missing?")
    if found in "'‘’“”«»":
        return phrase('use straight double quotes (") in place of {mark}', mark=found)
    advice = {
        "Expecting ','": phrase("a comma or a closing bracket is missing before this"),
        "Expecting ':'": phrase("a colon is missing after the key"),
        "Expecting prop": phrase('expected a key in double quotes, such as "moves"'),
        "Expecting value": phrase('expected a value; text goes in double quotes, such as "red"'),
        "Extra data": phrase("a second document starts here; give each its own file"),
        "Invalid control": phrase("the text has no closing quote, or holds a tab or line break"),
        "Invalid \\": phrase("a backslash in text must be doubled"),
        "Unterminated": phrase("the text has no closing quote; is the file cut short?"),
    }
    return next((text for cause, text in advice.items() if error.msg.startswith(cause)), error.msg)


def _parse_long(text: str) -> object:
    if not (opening := _LONG_LIST.search(text, 0, MAX_ITEM_BYTES)):
        raise BadFile(too_large())
    start = end = opening.end()
    length = 0
    for _, end in _items(text, start, json.JSONDecoder()):  # noqa: B007
        if (length := length + 1) > _MOST_ITEMS:
            raise BadFile(phrase("the list is longer than the limit of {n}", n=_MOST_ITEMS))
    if len(text) - end > MAX_ITEM_BYTES:
        raise BadFile(too_large())
    document = _parse(text[:start] + "\n" * text.count("\n", start, end) + text[end:])
    if not isinstance(document, dict) or document.get(opening[1]) != []:
        raise BadFile(too_large())
    document[opening[1]] = LongList(text, start, length)
    return document


def _items(text: str, position: int, decoder: json.JSONDecoder) -> Iterator[tuple[object, int]]:
    """Each item of the list that starts at `position`, with the place of what follows it."""
    base, window, tries = position, "", 0
    while True:
        start = _SPACE.match(window, position - base).end()  # type: ignore[union-attr]
        if window.startswith("]", start):
            return
        try:
            item, end = decoder.raw_decode(window, start)
            if not (gap := _AFTER_ITEM.match(window, end)):
                raise json.JSONDecodeError("Expecting ','", window, end)
        except json.JSONDecodeError as error:
            end = len(window) if error.msg.startswith("Unterminated") else error.pos
            if (tries := tries + 1) <= 2:  # move the window to this item, and then also mend it
                base, window = position, text[position : position + 2 * MAX_ITEM_BYTES]
                window = _mended(window) if tries == 2 else window
                continue
            if end - start <= MAX_ITEM_BYTES:
                raise json.JSONDecodeError(error.msg, text, base + error.pos) from None
        if end - start > MAX_ITEM_BYTES or not gap:
            raise BadFile(too_large(), None, line_named(text.count("\n", 0, position) + 1))
        position, tries = base + gap.end(), 0
        yield item, position
