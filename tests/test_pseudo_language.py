"""With the pseudo-language, no command, picture or book shows a word of English."""

import re

from pseudo_language import CYRILLIC, add_language, disguised, english_words, run_in
from pypdf import PdfReader

from hexsolve.cli.main import COMMANDS

QUICKLY = "--time-limit 0.3"
REFUSED = ["sovle", "show", "show none.json", "show bad.txt", "best end.json --at x"]
LINES = [
    *("--help", *(f"{name} --help" for name in COMMANDS)),
    *REFUSED,
    *("analyze middle.json --picture 1.svg", "analyze finished.json", "analyze guess.txt"),
    *("best end.json --all", "show middle.json", f"review finished.json {QUICKLY}"),
    *("play -o 2.json --seed 1 --red person --blue beginner", "learn", "packs"),
    *("max --rwb 3 --rbw 3", "model middle.json --question blocks -o 3.cnf"),
    *("show starter", "show complete-0.1 --id 1", "hint starter --id 9 --stage 3"),
    *(f"solve {pack} --id 20 --explain" for pack in ("complete", "fill", "block", "duel")),
    *("generate --count 2 --seed 1 -o 4.pdf", "verify 4.json", "pick starter -o 5.json"),
    *("verify starter 1.txt", "verify starter 1.txt 2.txt --csv 6.csv"),
    "render starter -o 8.pdf --book --paper 6x9 --worked --cover 9.pdf",
]
FILES = {
    "bad.txt": "red vs blue\n0,0 RRWWBB\n1,0 RRWWBB",
    "guess.txt": "red vs blue\n0,0 RRWWBB\n-1,0 BBRRWW",
    "1.txt": "name: Аня\npuzzle: 1\n9,9 RRWWBB",
    "2.txt": "name: Боря\npuzzle: 2\n0,0 RRX",
}
TYPED = "help\nhint\nnonsense\n0,0 RRWWBB\nmoves\nundo\nquit\n"


def written(path):
    if path.suffix == ".pdf":
        return "\n".join(page.extract_text() for page in PdfReader(path).pages)
    text = path.read_text(encoding="utf-8")
    return (
        "\n".join(re.findall(r">([^<]+)</(?:text|title)", text)) if path.suffix == ".svg" else text
    )


def test_no_command_picture_or_book_shows_an_english_word(tmp_path):
    add_language(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    shown = dict(zip(LINES, run_in(tmp_path, LINES, TYPED), strict=True))
    shown |= {
        name: written(tmp_path / name) for name in ("1.svg", "4.pdf", "6.csv", "8.pdf", "9.pdf")
    }
    assert [source for source, text in shown.items() if not set(text) & set(CYRILLIC)] == []
    assert [source for source, text in shown.items() if disguised("error:") in text] == REFUSED
    assert {source: words for source, text in shown.items() if (words := english_words(text))} == {}


def test_an_untranslated_word_would_be_noticed():
    assert english_words(disguised("Wrote {n} tiles.").format(n="two") + " Red") == ["Red", "two"]
