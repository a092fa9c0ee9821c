"""Reads and writes a game record as one JSON file."""

import hashlib
import json
from datetime import date
from pathlib import Path

import msgspec

from brickparty3d.cards.deck import printable
from brickparty3d.errors import PlainError
from brickparty3d.protocol.record import FORMAT, Record
from brickparty3d.storage.output import write_output
from brickparty3d.text.catalogue import tr, trn

MOST_MB = 5
_MOST_BYTES = MOST_MB * 1024 * 1024
# Each action is judged again, and 5 MB of them take many seconds. A party has a few hundred.
MOST_ACTIONS = 15_000


class _Header(msgspec.Struct):
    """Holds the one key that every format, however new, will have."""

    format: int


def write_record(record: Record, path: Path) -> Path | None:
    """Write a record. If that replaces something else, return the copy that is kept of it."""
    return write_output(path, msgspec.json.encode(record) + b"\n")


def export_record(record: Record, mode: str, folder: Path) -> Path:
    """Write a record into the data folder's `records`, under a name that is unique to it."""
    digest = hashlib.sha256(msgspec.json.encode(record)).hexdigest()[:8]
    path = folder / "records" / f"{mode}-{date.today()}-{digest}.json"
    write_record(record, path)
    return path


def read_record(path: Path) -> Record:
    """Read a record and check its form. The referee decides whether the game was possible."""
    text = _text(path)
    try:
        # A stray bracket can look like a wrong type, so syntax is judged first.
        msgspec.json.decode(text, type=msgspec.Raw)
        _check_format(path, msgspec.json.decode(text, type=_Header).format)
        record = msgspec.json.decode(text, type=Record)
    except msgspec.ValidationError as error:
        cause = tr("it is not a game record ({cause})", cause=_brief(str(error)))
        raise damaged(path, cause) from None
    except msgspec.DecodeError as error:
        # msgspec's errors have no codes. It reports a cut inside a number as a bad final byte.
        cut = "truncated" in str(error) or f"(byte {len(text.encode())})" in str(error)
        cause = tr("it is cut short") if cut else tr("it is not JSON ({cause})", cause=error)
        raise damaged(path, cause) from None
    except RecursionError:
        raise damaged(path, tr("it is nested far too deeply")) from None
    if len(record.actions) > MOST_ACTIONS:
        cause = trn(
            "it has {n:,} action, over the limit of {most:,}",
            "it has {n:,} actions, over the limit of {most:,}",
            len(record.actions),
            most=MOST_ACTIONS,
        )
        raise damaged(path, cause, tr("Check that it is the record of one game."))
    return record


def damaged(path: Path, cause: str, fix: str | None = None) -> PlainError:
    """Return the error for a record that cannot be opened, given a translated cause and fix."""
    fix = fix or tr("Use a copy as the game wrote it.")
    return PlainError(
        tr("Cannot open the record {path}: {cause}. {fix}", path=path, cause=cause, fix=fix)
    )


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise damaged(path, str(error.strerror), tr("Check the file's name and place.")) from None
    if len(content) > _MOST_BYTES:
        cause = tr("it is over the limit of {most} MB", most=MOST_MB)
        raise damaged(path, cause, tr("Check that it is a record."))
    # An editor may have added a byte-order mark, or saved it as UTF-16 or Windows-1252.
    likely = json.detect_encoding(content)
    for encoding in (likely, "cp1252") if likely == "utf-8" else (likely,):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not text.strip():
            raise damaged(path, tr("it is empty"))
        return text
    raise damaged(path, tr("it is cut short, or not a text file"))


def _check_format(path: Path, number: int) -> None:
    if number > FORMAT:
        cause = tr(
            "it has the newer format {found}, and this version reads {known}",
            found=_brief(str(number)),
            known=FORMAT,
        )
        raise damaged(path, cause, tr("Update Brick Party 3D to open it."))
    if number < 1:
        raise damaged(path, tr("its format number is below 1"))


def _brief(text: str) -> str:
    """Shorten a long error message, keeping its end, which says where the bad value is."""
    return printable(text if len(text) <= 200 else f"{text[:100]}...{text[-80:]}")
