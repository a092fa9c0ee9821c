"""Fetches a model's files from Hugging Face, resuming where it left off, and verifies them."""

import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Stop
from brickparty3d.text.catalogue import tr


class File(NamedTuple):
    name: str
    size: int
    sha256: str


class Release(NamedTuple):
    """Describes one commit of a repository, so that its files are known to the byte."""

    repository: str
    commit: str
    files: tuple[File, ...]

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


WHISPER_BASE = Release(
    "openai/whisper-base",
    "e37978b90ca9030d5170a5c07aadb050351a65bb",
    (
        File(
            "config.json",
            1_983,
            "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
        ),
        File(
            "tokenizer.json",
            2_480_466,
            "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
        ),
        File(
            "model.safetensors",
            290_403_936,
            "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
        ),
    ),
)


def fetch(release: Release, folder: Path, stop: Stop) -> Path | None:
    """Return a folder that has the verified files, or None if told to stop."""
    # Every game with a typist imports this module, and HTTP and TLS take megabytes.
    from brickparty3d.dictation.transfer import fetch_the_rest

    cached = _in_the_hub_cache(release)
    if all(_is_whole(cached / file.name, file) for file in release.files):
        return cached
    folder.mkdir(parents=True, exist_ok=True)
    endpoint = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    for file in release.files:
        path = folder / file.name
        if _size(path) < file.size:
            url = f"{endpoint}/{release.repository}/resolve/{release.commit}/{file.name}"
            fetch_the_rest(url, path, _size(path), file.size, stop)
        if stop():
            return None
        if not _is_whole(path, file):
            path.unlink()
            raise PlainError(tr("{file} arrived damaged. Try again.", file=file.name))
    return folder


def bytes_fetched(release: Release, folder: Path) -> int:
    return sum(min(file.size, _size(folder / file.name)) for file in release.files)


def _in_the_hub_cache(release: Release) -> Path:
    """Return where Hugging Face's own tools would have put these files."""
    caches = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache")
    home = Path(os.environ.get("HF_HOME") or caches / "huggingface")
    hub = Path(os.environ.get("HF_HUB_CACHE") or home / "hub").expanduser()
    return hub / f"models--{release.repository.replace('/', '--')}" / "snapshots" / release.commit


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _is_whole(path: Path, file: File) -> bool:
    if _size(path) != file.size:
        return False
    with path.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest() == file.sha256
