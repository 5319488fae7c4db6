"""JSON as people write it.

The standard parser does all the parsing. When it fails, comments and trailing commas are turned
into spaces, typographic quotes and minus signs into plain ones, and it tries again. Every character
stays where it was, so an error can name the line and column of the user's own file. (The `json5`
package is far too slow for a pack, `json-with-comments` moves the lines, and `python-rapidjson`
knows no `#` comments.)

A large file is never held as one tree, which would take ten times its size: the items of its one
long list are found through a sliding window, and each is parsed only when it is wanted.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from hexsolve.support.errors import BadFile
from hexsolve.support.limits import MAX_ITEM_BYTES, MAX_NESTING

TOO_LARGE = f"one game, puzzle or answer is larger than the limit of {MAX_ITEM_BYTES // 10**6} MB"
TOO_DEEP = f"brackets are nested deeper than the limit of {MAX_NESTING}"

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
_LONG_LIST = re.compile(r'(?<!\\)"(?:puzzles|answers)"\s*:\s*\[\s*', re.IGNORECASE)
_AFTER_ITEM = re.compile(r"\s*(?:,\s*|(?=\]))")

_ADVICE = {
    "Expecting ','": "a comma or a closing bracket is missing before this",
    "Expecting ':'": "a colon is missing after the key",
    "Expecting property": 'expected a key in double quotes, such as "moves"',
    "Expecting value": 'expected a value; text goes in double quotes, such as "red"',
    "Extra data": "there is more after the closing bracket; a file holds one document",
    "Invalid control": "the text has no closing quote, or holds a tab or line break",
    "Invalid \\": "a backslash in text must be doubled",
    "Unterminated": "the text has no closing quote; is the file cut short?",
}


class Repeating(dict[str, object]):
    """An object in which the key `repeated` stood more than once."""

    repeated: str


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        found = Repeating(found)
        found.repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
    return found


_decode = json.JSONDecoder(object_pairs_hook=_object).decode
_skim = json.JSONDecoder().raw_decode


@dataclass(frozen=True)
class LongList:
    """A list whose items are parsed one at a time, from their places in `text`."""

    text: str
    spans: list[slice]

    def __len__(self) -> int:
        return len(self.spans)

    def __iter__(self) -> Iterator[object]:
        return (_decode(self.text[span]) for span in self.spans)


def content_start(text: str) -> int:
    """Where the first thing other than spaces and comments stands."""
    position = 0
    while position <= MAX_ITEM_BYTES and (gap := _GAP.match(text, position)):
        position = gap.end()
    return position


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text, content_start(text)))


def comments(text: str) -> list[str]:
    """What the comments in `text` say."""
    matches = _IGNORED.finditer(_straightened(text))
    found = (match[0].strip("/*# \t\n") for match in matches if not match[1])
    return [comment for comment in found if comment.strip() and not comment.startswith("```")]


def parse(text: str, file: str, first_line: int = 1) -> object:
    try:
        try:
            return _parse(text, file)
        except json.JSONDecodeError:
            text = _TRAILING_COMMA.sub(_blank, _IGNORED.sub(_blank, _straightened(text)))
            text = _SIGN.sub(lambda match: match[1] or (" " if match[0] == "+" else "-"), text)
            return _parse(text, file)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno + first_line - 1}, column {error.colno}"
        raise BadFile(f"not valid JSON: {_advice(error)}", file, where) from None
    except RecursionError:
        raise BadFile(TOO_DEEP, file) from None
    except ValueError:
        raise BadFile("a number has far too many digits", file) from None


def _straightened(text: str) -> str:
    """With plain double quotes for those that a word processor has put around text."""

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
        return "the file ends too soon; is it cut short, or is a closing bracket missing?"
    if found == "{" and error.msg == "Extra data":
        return "a second document starts here; give each game, pack or set of answers its own file"
    if found in "'‘’“”«»":
        return f'use straight double quotes (") in place of {found}'
    return next((text for cause, text in _ADVICE.items() if error.msg.startswith(cause)), error.msg)


def _parse(text: str, file: str) -> object:
    if len(text) <= MAX_ITEM_BYTES:
        return _decode(text)
    opening = _LONG_LIST.search(text, 0, MAX_ITEM_BYTES)
    if opening is None:
        raise BadFile(TOO_LARGE, file)
    spans, end = _item_spans(text, opening.end(), file)
    if len(text) - end > MAX_ITEM_BYTES:
        raise BadFile(TOO_LARGE, file)
    line_ends = "\n" * text.count("\n", opening.end(), end)
    document = _decode(text[: opening.end()] + line_ends + text[end:])
    key = opening[0].split('"')[1]
    if not isinstance(document, dict) or document.get(key) != []:
        raise BadFile(TOO_LARGE, file)
    document[key] = LongList(text, spans)
    return document


def _item_spans(text: str, position: int, file: str) -> tuple[list[slice], int]:
    """Where each item of the list that starts at `position` lies, and where the list closes."""
    spans = []
    base, window = position, ""
    while not text.startswith("]", position):
        if not window or position - base > MAX_ITEM_BYTES:
            base, window = position, text[position : position + 3 * MAX_ITEM_BYTES]
        try:
            end = base + _skim(window, position - base)[1]
        except json.JSONDecodeError as error:
            cut_off = error.msg.startswith("Unterminated")
            end = base + (len(window) if cut_off else error.pos)
            if end - position <= MAX_ITEM_BYTES:
                raise json.JSONDecodeError(error.msg, text, base + error.pos) from None
        if end - position > MAX_ITEM_BYTES:
            raise BadFile(TOO_LARGE, file, f"line {text.count(chr(10), 0, position) + 1}")
        spans.append(slice(position, end))
        if not (gap := _AFTER_ITEM.match(text, end)):
            raise json.JSONDecodeError("Expecting ','", text, end)
        position = gap.end()
    return spans, position
