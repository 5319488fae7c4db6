"""Collecting a class's work: the hand-ins in its files and folders, and its list of names."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from hexsolve.formats.files.places import real
from hexsolve.formats.files.sources import STANDARD_INPUT, label, read_text, shown_name
from hexsolve.formats.packs.marks import first_headings, spreadsheet
from hexsolve.formats.reading import load_hand_ins
from hexsolve.game.answers import Answers
from hexsolve.support.errors import BadFile, cause_of
from hexsolve.support.language import LANGUAGES, speaking
from hexsolve.support.phrases import listing, phrase

ENDINGS = (".json", ".txt", ".csv", ".tsv")
"""The files in a folder that end like this are taken for answers."""


class HandIn(NamedTuple):
    """One pupil's answers, and the file that held them."""

    name: str
    file: str
    answers: Answers


class Collected(NamedTuple):
    """What `answer_files` found."""

    files: dict[str, str]
    """Each file has the name that its answers go by if they state none."""
    passed_over: list[str]


def answer_files(names: Iterable[str], besides: Iterable[str]) -> Collected:
    """Find the files that are named, or are in the folders that are named, each once.

    An inner folder is one pupil's. Hidden files, earlier marks and the files `besides` are not even
    listed as passed over.
    """
    found = Collected({}, [])
    ignored, seen = set(map(real, besides)), set()
    for name in names:
        paths = {name: Path(shown_name(label(name))).stem}
        if name != STANDARD_INPUT and Path(name).is_dir():
            paths = {}
            for path in _files_under(Path(name), ignored):
                inner = path.relative_to(name).parts[:-1]
                if path.suffix.lower() not in ENDINGS:
                    found.passed_over.append(str(path))
                elif not _holds_marks(path):
                    paths[str(path)] = shown_name(inner[-1] if inner else path.stem)
            if not paths:
                message = phrase(
                    "this folder has no file of answers: none ends in {endings}",
                    endings=listing(ENDINGS, "or"),
                )
                raise BadFile(message, name)
        for file, pupil in paths.items():
            if real(file) not in seen:
                seen.add(real(file))
                found.files[file] = pupil
    return found


def _files_under(folder: Path, ignored: set[Path]) -> Iterator[Path]:
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
    except OSError as error:
        message = phrase("cannot be read: {cause}", cause=cause_of(error))
        raise BadFile(message, str(folder)) from None
    for path in paths:
        if path.name.startswith((".", "__MACOSX")) or real(path) in ignored:
            continue
        if path.is_dir():  # a link may lead back up
            yield from _files_under(path, ignored | {real(folder), real(path)})
        else:
            yield path


def _holds_marks(path: Path) -> bool:
    """Whether `spreadsheet` wrote this file, in any language."""
    if path.suffix.lower() != ".csv" or not path.is_file():
        return False
    try:
        with path.open("rb") as file:
            start = file.read(200)
    except OSError:
        return False
    for lang in LANGUAGES:
        with speaking(lang):
            if start.startswith(spreadsheet([first_headings()]).rstrip().encode()):
                return True
    return False


def read_hand_ins(files: dict[str, str]) -> tuple[list[HandIn], list[tuple[str, BadFile]]]:
    """Read the `files` of a `Collected`. Return the hand-ins, and what could not be read."""
    hand_ins, unreadable = [], []
    folders = Counter(name for name, _ in {(name, Path(f).parent) for f, name in files.items()})
    for file, usual_name in files.items():
        try:
            found = load_hand_ins(file)
        except BadFile as fault:
            found = [fault]
        for answers in found:
            if isinstance(answers, BadFile):
                unreadable.append((shown_name(file), answers))
                continue
            name = " ".join((answers.name or "").split())
            if not name and folders[usual_name] > 1:  # a/answers.txt is not b/answers.txt
                answers = replace(answers, pupil=answers.pupil or str(Path(file).parent))
            hand_ins.append(HandIn(name or usual_name, shown_name(file), answers))
    return hand_ins, unreadable


def read_class_list(file: str) -> list[str]:
    """Read one name from each line. A spreadsheet's column may have put it in quotes."""
    lines = (line.strip(' \t,;"') for line in read_text(file).splitlines())
    names = [" ".join(line.split()) for line in lines if line.strip()]
    if not names:
        raise BadFile(phrase("the class list has no names: write one on each line"), file)
    return names
