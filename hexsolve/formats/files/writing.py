"""Values to files, in such a way that no mishap leaves a file half written."""

import json
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal

from hexsolve.formats.files.locking import check_unlocked, has_changed, note_written
from hexsolve.formats.files.places import PathLike as PathLike
from hexsolve.formats.files.places import (
    descriptor,
    is_stream,
    open_stream,
    real,
    same_file,
    unwritable,
)
from hexsolve.formats.files.sources import is_utf8
from hexsolve.formats.json import jsontext
from hexsolve.game.tiles import Json
from hexsolve.support.errors import BadFile, BadRequest, warn
from hexsolve.support.interrupts import ctrl_c_deferred
from hexsolve.support.limits import MAX_FILE_BYTES, MAX_ITEM_BYTES
from hexsolve.support.phrases import phrase

Work = Literal["game", "pack", "answers"]

_FORMS = {".json": "json", ".txt": "text", ".jsonl": "jsonl", ".ndjson": "jsonl"}
_PICTURES = (".pdf", ".html", ".htm", ".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")
_TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_LINE_WIDTH = 100
_INDENT = "  "


def json_line(document: object, *, ascii_only: bool = False) -> str:
    """`document` as JSON on one line, with no line break after it."""
    line = json.dumps(document, ensure_ascii=ascii_only)
    if ascii_only or line.isprintable():
        return line
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in line)


def dumps(document: object, *, ascii_only: bool = False) -> str:
    """`document` as JSON for people to read and edit: whatever is short stays on one line."""

    def lay_out(value: object, indent: str, taken: int) -> str:
        line = None if _is_tall(value) else json_line(value, ascii_only=ascii_only)
        inner = indent + _INDENT
        if line is not None and (taken + len(line) < _LINE_WIDTH or _is_flat(value)):
            return line
        if isinstance(value, dict):
            keys = [f"{inner}{json_line(str(key), ascii_only=ascii_only)}: " for key in value]
            pairs = zip(keys, value.values(), strict=True)
            rows = [key + lay_out(item, inner, len(key)) for key, item in pairs]
            return "{\n" + ",\n".join(rows) + f"\n{indent}}}"
        assert isinstance(value, list | tuple)
        rows = [inner + lay_out(item, inner, len(inner)) for item in value]
        return "[\n" + ",\n".join(rows) + f"\n{indent}]"

    return lay_out(document, "", 0) + "\n"


def _is_tall(value: object) -> bool:
    """Whether `value` is or holds a list of several objects, which get a line each."""
    if isinstance(value, dict):
        return any(map(_is_tall, value.values()))
    if isinstance(value, list | tuple):
        return any((isinstance(v, dict) and len(value) > 1) or _is_tall(v) for v in value)
    return False


def _is_flat(value: object) -> bool:
    """Whether breaking `value` over lines would gain nothing, as for text or a list of cells."""
    if isinstance(value, list | tuple):
        return all(not isinstance(item, dict | str) and _is_flat(item) for item in value)
    return not (isinstance(value, dict) and value)


class EditedMeanwhile(BadFile):
    """Another program changed a reserved file, so the output went to `saved_as` instead."""

    def __init__(self, file: PathLike, saved_as: Path) -> None:
        message = phrase(
            "the file was changed while this command ran, and is left as it is; "
            "the command's own version is in {other}",
            other=saved_as,
        )
        super().__init__(message, os.fspath(file))
        self.saved_as = saved_as


def check_saving(
    path: PathLike,
    work: Work,
    *,
    inputs: Iterable[PathLike] = (),
    force: bool = True,
    named: bool = True,
) -> None:
    check_form(path, work)
    if check_output(path, inputs=inputs) and not force:
        raise BadFile(phrase("the file exists; give --force to replace it"), os.fspath(path))


def check_form(path: PathLike, work: Work) -> None:
    _check_form(form_of(path), work == "pack", os.fspath(path))


def check_output(path: PathLike, *, inputs: Iterable[PathLike] = (), force: bool = True) -> bool:
    """Refuse now what could not be written later. True if writing would replace a file."""
    name = os.fspath(path)
    target = Path(name)
    try:
        if not name or target.is_dir() or name.endswith(("/", os.sep)):
            raise BadFile(phrase("this is a folder; name a file to write"), name)
        if is_stream(target):
            _check_permission(target)
            return False
        if target.exists() and any(same_file(target, source) for source in inputs):
            raise BadFile(phrase("this is also an input; write to another file"), name)
        _check_permission(target)
        check_unlocked(path)
        with ctrl_c_deferred():
            (probe := _temporary(target)).touch(exist_ok=False)
            probe.unlink()
        return target.exists()
    except (OSError, ValueError) as error:
        raise unwritable(name, error) from None


def write_atomic(
    path: PathLike, data: str | bytes | Iterable[str | bytes], *, like: Path | None = None
) -> None:
    """Write beside the file and then rename, so that it is always the old one or the new one.

    It keeps the old one's mode and owner, or takes those of `like`.
    """
    target = Path(path)
    chunks = [data] if isinstance(data, str | bytes) else data
    encoded = (c if isinstance(c, bytes) else c.encode(errors="backslashreplace") for c in chunks)
    try:
        if is_stream(target):
            with open_stream(target) as stream:
                stream.writelines(encoded)
        else:
            _check_permission(target)
            check_unlocked(path)
            _replace(target, encoded, like or target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise unwritable(path, error) from None


def _replace(target: Path, chunks: Iterable[bytes], like: Path) -> None:
    temporary = _temporary(target)
    try:
        with temporary.open("xb") as stream:
            _copy_access(like, temporary)
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        move_into_place(temporary, target)
    finally:
        with suppress(OSError):
            temporary.unlink()


def move_into_place(finished: Path, target: Path) -> None:
    """Rename a file to `target`, or to a name beside it if somebody has changed that meanwhile."""
    if has_changed(target):
        raise EditedMeanwhile(target, finished.rename(free_name(real(target), ".new")))
    finished.replace(real(target))
    note_written(target)


def free_name(path: Path, tag: str = "") -> Path:
    """The first of `NAME{tag}.EXT`, `NAME{tag}-1.EXT` and so on that does not exist."""
    stems = (f"{path.stem}{tag}-{n}" if n else path.stem + tag for n in count())
    return next(name for name in map(path.with_stem, stems) if not os.path.lexists(name))


def _copy_access(old: Path, new: Path) -> None:
    """Give `new` the mode of `old`, and its group and owner as far as the system allows."""
    with suppress(OSError):
        status = old.stat()
        if hasattr(os, "chown"):
            with suppress(OSError):
                os.chown(new, -1, status.st_gid)
                os.chown(new, status.st_uid, -1)
        new.chmod(stat.S_IMODE(status.st_mode))


def _temporary(target: Path) -> Path:
    return real(target).parent / f".hexsolve-{os.urandom(6).hex()}.tmp"


def _check_permission(target: Path) -> None:
    """Renaming would replace even a read-only file, against its owner's wish."""
    if (number := descriptor(target)) is not None:
        os.fstat(number)
    elif target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(phrase("the file is read-only"))


def form_of(path: PathLike, default: str = "json") -> str:
    """The form that the ending of `path` asks for: `json`, `jsonl` or `text`."""
    ending = Path(path).suffix.lower()
    if ending in _PICTURES:
        message = phrase(
            "this names a picture, a booklet or a page: save it as .json, "
            "and `hexsolve render` then makes a .pdf, .html, .svg or .png of it"
        )
    elif ending in _TABLES:
        message = phrase("hexsolve does not write a spreadsheet: save this as .txt or .json")
    else:
        return _FORMS.get(ending, default)
    raise BadRequest(message, os.fspath(path))


def _check_form(form: str, is_pack: bool, file: str | None = None) -> None:
    if is_pack and form not in ("json", "jsonl"):
        raise BadRequest(phrase("a pack has no text notation: write it as .json or .jsonl"), file)
    if not is_pack and form == "jsonl":
        raise BadRequest(phrase("only a pack can be JSON lines: write this as .json or .txt"), file)


def puzzle_text(puzzle: Json, form: str, *, ascii_only: bool = False) -> str:
    """One puzzle, laid out for its place in a pack."""
    if form == "jsonl":
        return _readable(json_line(puzzle, ascii_only=ascii_only) + "\n", MAX_ITEM_BYTES)
    nested = dumps([[puzzle]], ascii_only=ascii_only)
    if nested.startswith("[["):  # it is short enough for one line
        return f"    {nested[2:-3]}"
    return _readable("\n".join(nested.split("\n")[2:-3]), MAX_ITEM_BYTES)


def pack_text(
    header: Json, puzzles: Iterable[str], form: str, *, ascii_only: bool = False
) -> Iterator[str]:
    """A pack in pieces, so that it need never be in memory. Each puzzle is a `puzzle_text`."""
    _check_form(form, is_pack=True)
    if form == "jsonl":
        yield puzzle_text(header, form, ascii_only=ascii_only)
        yield from puzzles
        return
    opening = dumps(header | {"puzzles": [{}, {}]}, ascii_only=ascii_only).rpartition("[")[0]
    yield opening + "["
    for place, puzzle in enumerate(puzzles):
        yield f",\n{puzzle}" if place else f"\n{puzzle}"
    yield "\n  ]\n}\n"


def as_text(document: Json, form: str, *, ascii_only: bool = False) -> str:
    """The whole file for the document of a game, a pack or answers."""
    _check_form(form, "puzzles" in document)
    if form == "jsonl":
        header = {key: value for key, value in document.items() if key != "puzzles"}
        lines = (header, *document["puzzles"])
        return "".join(puzzle_text(line, form, ascii_only=ascii_only) for line in lines)
    if form == "text":
        from hexsolve.formats.text.transcript import transcript

        return _readable(transcript(document, ascii_only=ascii_only), MAX_ITEM_BYTES)
    text = _readable(dumps(document, ascii_only=ascii_only), MAX_FILE_BYTES)
    try:
        if len(text) > MAX_ITEM_BYTES:
            jsontext.parse(text, "")
    except BadFile:
        raise _unreadable(MAX_ITEM_BYTES) from None
    return text


def _readable(text: str, limit: int) -> str:
    if len(text.encode(errors="replace")) > limit:
        raise _unreadable(limit)
    return text


def _unreadable(limit: int) -> BadRequest:
    message = phrase(
        "this would be past the limit of {limit} MB, and could not be read back; write a large "
        "pack as .jsonl and long answers as .json, and shorten any long comment",
        limit=limit // 10**6,
    )
    return BadRequest(message)


def write_document(document: Json, path: PathLike, form: str | None = None) -> None:
    """Write a game, a pack or answers, in `form` or else the one that `path` ends in."""
    write_work(path, [as_text(document, form or form_of(path))], form or form_of(path))


def write_work(path: PathLike, pieces: Iterable[str], form: str, like: Path | None = None) -> None:
    """Write the text of a game, a pack or answers. A file that was not UTF-8 is first copied,
    since its encoding may have been taken for another."""

    def readable() -> Iterator[str]:
        size = 0
        for piece in pieces:
            if form == "json" and (size := size + len(piece)) > MAX_FILE_BYTES:
                raise _unreadable(MAX_FILE_BYTES)
            yield piece
        if target.is_file() and not is_stream(target) and os.access(target, os.R_OK):
            with target.open("rb") as old:
                is_safe = is_utf8(old.read(MAX_ITEM_BYTES))
            if not is_safe:
                write_atomic(
                    copy := free_name(target, ".original"), target.read_bytes(), like=target
                )
                kept = phrase(
                    "it is saved as UTF-8, and kept in its old encoding as {copy}", copy=copy
                )
                warn(kept, os.fspath(path))

    target = Path(path)
    write_atomic(path, readable(), like=like)
