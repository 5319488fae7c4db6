"""Text that is not UTF-8 does not say what it is, so the likeliest old encoding is guessed.

The evidence is often one word of a title, which is too little for the letter frequencies that
`charset-normalizer` goes by. Here each reading is scored by what no language would write.
"""

import re
from itertools import islice, pairwise

NAMES = {
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "mac_roman": "Mac Roman",
    "cp850": "DOS 850",
}
"""In the order in which they win a tie."""

_UNDECODED = re.compile(r"[\udc80-\udcff]")
_LINE = re.compile(r".+")
_ODD_WORD = re.compile(r"[A-Za-z]{0,2}(?:[^\0-\x7f]{1,40}[A-Za-z]{0,2}){1,20}")
_NEAR_A_LETTER = re.compile(rb"(?:[\x80-\xff]{1,20}[A-Za-z]{0,2}){1,3}")
_MOST_WORDS = 100
_LONGEST_SAMPLE = 5000
_WITHIN_WORDS = "’´·×–—…\xa0\xad"
_BESIDE_WORDS = _WITHIN_WORDS + "‘“”„«»‹›•¡¿€£¥¢§©®™°±²³¹¼½¾÷№"
_CYRILLIC = range(0x400, 0x500)


def is_undecoded(text: str) -> bool:
    """Whether `text`, read with `surrogateescape`, has bytes that were not UTF-8."""
    return not text.isascii() and bool(_UNDECODED.search(text))


def guess(data: bytes) -> str:
    found = islice(_NEAR_A_LETTER.finditer(data), _MOST_WORDS)
    sample = b" ".join(data[max(0, match.start() - 2) : match.end()] for match in found)
    return min(NAMES, key=lambda encoding: _oddness(sample.decode(encoding, "replace")))


def mended(text: str, encoding: str | None = None) -> str:
    """`text`, if some of its bytes could not be decoded, read as UTF-8 or else as `encoding`."""
    if not is_undecoded(text):
        return text
    data = text.encode(errors="surrogateescape")
    if not is_undecoded(text := data.decode(errors="surrogateescape")):
        return text
    old = encoding or guess(data)

    def mend(match: re.Match[str]) -> str:
        """A line pasted in from elsewhere may be UTF-8 where the others are not."""
        if (line := match[0]).isascii():
            return line
        other = line.encode(errors="surrogateescape").decode(old, "replace")
        return other if is_undecoded(line) or _oddness(other) <= _oddness(line) else line

    return _LINE.sub(mend, text)


def guessed_letters(data: bytes) -> set[str]:
    """What is read into a file by a guess. For UTF-8, UTF-16 and UTF-32, nothing is."""
    text = data.decode(errors="surrogateescape")
    if b"\0" in data or not is_undecoded(text):
        return set()
    return {letter for letter in set(mended(text)) if not letter.isascii()}


def _oddness(text: str) -> int:
    return sum(map(_oddities, _ODD_WORD.findall(text, 0, _LONGEST_SAMPLE)))


def _oddities(word: str) -> int:
    count = sum(
        a.isalpha() and b.isalpha() and (ord(a) in _CYRILLIC) != (ord(b) in _CYRILLIC)
        for a, b in pairwise(word)
    )
    for before, this, after in zip(f" {word}", word, f"{word[1:]} ", strict=False):
        if this.isascii():
            continue
        if not this.isalpha() or this in "ƒˆ":
            inside = before.isalpha() and after.isalpha()
            count += this not in (_WITHIN_WORDS if inside else _BESIDE_WORDS)
        elif this.isupper() and (before.islower() or (before.isalpha() and after.islower())):
            count += 1
        elif ord(this) not in _CYRILLIC:
            count += all(near.isalpha() and not near.isascii() for near in (before, after))
    return count
