"""Values to files, in such a way that no mishap leaves a file half written."""

import json
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Literal

from hexsolve.formats.files import places
from hexsolve.formats.files.locking import check_unlocked, has_changed, note_written
from hexsolve.formats.files.places import PathLike as PathLike
from hexsolve.formats.files.places import is_stream, real, unwritable
from hexsolve.formats.files.sources import is_utf8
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
    return _laid_out(document, "", 0, ascii_only) + "\n"


def _laid_out(value: object, indent: str, taken: int, ascii_only: bool) -> str:
    line = None if _is_tall(value) else json_line(value, ascii_only=ascii_only)
    inner = indent + _INDENT
    if line is not None and (taken + len(line) < _LINE_WIDTH or _is_flat(value)):
        return line
    if isinstance(value, dict):
        keys = [f"{inner}{json_line(str(key), ascii_only=ascii_only)}: " for key in value]
        pairs = zip(keys, value.values(), strict=True)
        rows = [key + _laid_out(item, inner, len(key), ascii_only) for key, item in pairs]
        return "{\n" + ",\n".join(rows) + f"\n{indent}}}"
    assert isinstance(value, list | tuple)
    rows = [inner + _laid_out(item, inner, len(inner), ascii_only) for item in value]
    return "[\n" + ",\n".join(rows) + f"\n{indent}]"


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


def check_form(path: PathLike, work: Work) -> None:
    _check_form(form_of(path), work == "pack", os.fspath(path))


def check_output(path: PathLike, *, inputs: Iterable[PathLike] = ()) -> bool:
    """Refuse now what could not be written later. True if writing would replace a file."""
    name = os.fspath(path)
    target = Path(name)
    try:
        if not name or target.is_dir() or name.endswith(("/", os.sep)):
            raise BadFile(phrase("this is a folder; name a file to write"), name)
        if (number := places.descriptor(target)) is not None:
            os.fstat(number)
        if is_stream(target):
            return False
        if target.exists() and any(places.same_file(target, source) for source in inputs):
            raise BadFile(phrase("this is also an input; write to another file"), name)
        _check_writable(target)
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

    It keeps the old one's mode and owner, or takes those of `like`. If somebody has changed the
    file since it was locked, the new one gets a name beside it.
    """
    target, temporary = Path(path), None
    chunks = [data] if isinstance(data, str | bytes) else data
    encoded = (c if isinstance(c, bytes) else c.encode(errors="backslashreplace") for c in chunks)
    try:
        if is_stream(target):
            with places.open_stream(target) as stream:
                return stream.writelines(encoded)
        _check_writable(target)
        with (temporary := _temporary(target)).open("xb") as stream:
            _copy_access(like or target, temporary)
            stream.writelines(encoded)
            stream.flush()
            os.fsync(stream.fileno())
        if has_changed(target):
            raise EditedMeanwhile(target, temporary.rename(free_name(real(target), ".new")))
        temporary.replace(real(target))
        return note_written(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        if temporary:
            with suppress(OSError):
                temporary.unlink()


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


def _check_writable(target: Path) -> None:
    """Renaming would replace even a read-only file, against its owner's wish."""
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(phrase("the file is read-only"))
    check_unlocked(target)


def form_of(path: PathLike, default: str = "json") -> str:
    """The form that the ending of `path` asks for: `json`, `jsonl` or `text`."""
    ending = Path(path).suffix.lower()
    if ending in _PICTURES:
        message = phrase(
            "this names a picture, a booklet or a page: save it as .json, "
            "and `hexsolve render` then makes a .pdf, .html, .svg or .png of it"
        )
    elif ending in _TABLES:
        message = phrase("hexsolve reads a spreadsheet but does not write one: use .txt or .json")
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
        text = json_line(puzzle, ascii_only=ascii_only) + "\n"
    else:
        text = _laid_out(puzzle, 2 * _INDENT, 2 * len(_INDENT), ascii_only)
    _check_size(len(text.encode(errors="replace")), MAX_ITEM_BYTES)
    return text


def pack_text(
    header: Json, puzzles: Iterable[str], form: str, *, ascii_only: bool = False
) -> Iterator[str]:
    """A pack in pieces, so that it need never be in memory. Each puzzle is a `puzzle_text`."""
    _check_form(form, is_pack=True)
    first_line = puzzle_text(header, "jsonl", ascii_only=ascii_only)
    if form == "jsonl":
        yield from chain([first_line], puzzles)
        return
    yield dumps(header | {"puzzles": [{}, {}]}, ascii_only=ascii_only).rpartition("[")[0] + "["
    for place, puzzle in enumerate(puzzles):
        yield f",\n    {puzzle}" if place else f"\n    {puzzle}"
    yield "\n  ]\n}\n"


def as_text(document: Json, form: str, *, ascii_only: bool = False) -> str:
    """The whole file for the document of a game, a pack or answers."""
    from hexsolve.formats.text.transcript import transcript

    if "puzzles" in document:
        header = {key: value for key, value in document.items() if key != "puzzles"}
        texts = (puzzle_text(each, form, ascii_only=ascii_only) for each in document["puzzles"])
        return "".join(pack_text(header, texts, form, ascii_only=ascii_only))
    _check_form(form, is_pack=False)
    text = (transcript if form == "text" else dumps)(document, ascii_only=ascii_only)
    if form == "text" or "players" in document:
        _check_size(len(text.encode(errors="replace")), MAX_ITEM_BYTES)
    return text


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        message = phrase(
            "this would be past the limit of {limit} MB, and could not be read back; write a large "
            "pack as .jsonl and long answers as .json, and shorten any long comment",
            limit=limit // 10**6,
        )
        raise BadRequest(message)


def write_document(document: Json, path: PathLike, form: str | None = None) -> None:
    """Write a game, a pack or answers, in `form` or else the one that `path` ends in."""
    form = form or form_of(path)
    write_work(path, [as_text(document, form)], form)


def write_work(path: PathLike, pieces: Iterable[str], form: str, like: Path | None = None) -> None:
    """Write a game, a pack or answers. An old file whose encoding was a guess is copied first."""

    def checked() -> Iterator[str]:
        size, old = 0, Path(path)
        for piece in pieces:
            _check_size(size := size + (len(piece) if form == "json" else 0), MAX_FILE_BYTES)
            yield piece
        if old.is_file() and not is_stream(old) and not is_utf8(old):
            write_atomic(copy := free_name(old, ".original"), old.read_bytes(), like=old)
            warn(phrase("it is saved as UTF-8, and the original as {copy}", copy=copy), str(old))

    write_atomic(path, checked(), like=like)
