"""Reading and writing a game record as one JSON file."""

import hashlib
import json
from datetime import date
from pathlib import Path

import msgspec

from brickparty3d.cards.deck import printable
from brickparty3d.errors import PlainError
from brickparty3d.protocol.record import FORMAT, Record
from brickparty3d.storage.folder import write_atomically

MOST_MB = 5
_MOST_BYTES = MOST_MB * 1024 * 1024
# Each action is judged again, and 5 MB of them take many seconds. A party has a few hundred.
MOST_ACTIONS = 15_000
_UNEDITED = "Use a copy as the game wrote it."


class _Header(msgspec.Struct):
    """The one key that every format, however new, will have."""

    format: int


def write_record(record: Record, path: Path) -> None:
    content = msgspec.json.encode(record) + b"\n"
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, never replaced.
            path.write_bytes(content)
        else:
            write_atomically(path, content)
    except OSError as error:
        raise PlainError(
            f"Cannot write the record {path}: {error.strerror}. "
            "Name a file in a folder that you can write to."
        ) from None


def export_record(record: Record, mode: str, folder: Path) -> Path:
    """Write into the data folder's `records`, under a name that only this record can have."""
    digest = hashlib.sha256(msgspec.json.encode(record)).hexdigest()[:8]
    path = folder / "records" / f"{mode}-{date.today()}-{digest}.json"
    write_record(record, path)
    return path


def read_record(path: Path) -> Record:
    """Only the form is checked here. Whether the game was possible is for the referee to say."""
    text = _text(path)
    try:
        # A stray bracket can look like a wrong type, so syntax is judged first.
        msgspec.json.decode(text, type=msgspec.Raw)
        _check_format(path, msgspec.json.decode(text, type=_Header).format)
        record = msgspec.json.decode(text, type=Record)
    except msgspec.ValidationError as error:
        raise damaged(path, f"it is not a game record ({_brief(str(error))})") from None
    except msgspec.DecodeError as error:
        # A cut in the middle of a number is reported as a bad number at the very end.
        cut = "truncated" in str(error) or f"(byte {len(text.encode())})" in str(error)
        raise damaged(path, "it is cut short" if cut else f"it is not JSON ({error})") from None
    except RecursionError:
        raise damaged(path, "it is nested far too deeply") from None
    if len(record.actions) > MOST_ACTIONS:
        cause = f"it has {len(record.actions):,} actions, over the limit of {MOST_ACTIONS:,}"
        raise damaged(path, cause, "Check that it is the record of one game.")
    return record


def damaged(path: Path, cause: str, fix: str = _UNEDITED) -> PlainError:
    return PlainError(f"Cannot open the record {path}: {cause}. {fix}")


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise damaged(path, str(error.strerror), "Check the file's name and place.") from None
    if len(content) > _MOST_BYTES:
        raise damaged(path, f"it is over the limit of {MOST_MB} MB", "Check that it is a record.")
    # An editor may have added a byte-order mark, or saved it as UTF-16 or Windows-1252.
    likely = json.detect_encoding(content)
    for encoding in (likely, "cp1252") if likely == "utf-8" else (likely,):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not text.strip():
            raise damaged(path, "it is empty")
        return text
    raise damaged(path, "it is cut short, or not a text file")


def _check_format(path: Path, number: int) -> None:
    if number > FORMAT:
        cause = f"it has the newer format {_brief(str(number))}, and this version reads {FORMAT}"
        raise damaged(path, cause, "Update Brick Party 3D to open it.")
    if number < 1:
        raise damaged(path, "its format number is below 1")


def _brief(text: str) -> str:
    """A message may quote any value, of any length. Its end says where the value is."""
    return printable(text if len(text) <= 200 else f"{text[:100]}...{text[-80:]}")
