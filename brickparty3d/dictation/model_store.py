"""Keeps the speech model in the data folder, where it is either whole or absent."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from brickparty3d.dictation.conversion import convert
from brickparty3d.dictation.download import WHISPER_BASE, Release, bytes_fetched, fetch
from brickparty3d.dictation.extra import MissingExtra
from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Stop
from brickparty3d.text.catalogue import tr


class ModelStore(NamedTuple):
    """Knows the model's place. `install` is a task for a worker."""

    data_folder: Path
    release: Release = WHISPER_BASE
    convert: Callable[[Path, Path], None] = convert

    @property
    def model(self) -> Path:
        return self.data_folder / "voice" / "model"

    @property
    def has_model(self) -> bool:
        return os.path.isfile(self.model / "model.bin")  # noqa: PTH113  This form never raises.

    @property
    def fetched(self) -> int:
        """Return the bytes of the download that have arrived."""
        return bytes_fetched(self.release, self._downloads)

    def install(self, source: Path | None, stop: Stop) -> None:
        """Install the model in a folder, or else download one. A failure keeps the old model."""
        try:
            if source := source or fetch(self.release, self._downloads, stop):
                self._install_from(source, stop)
        except OSError as error:
            words = tr(
                "The model cannot be installed in {folder} ({cause}).",
                folder=self.model.parent,
                cause=error.strerror or error,
            )
            raise PlainError(words) from error

    @property
    def _downloads(self) -> Path:
        return self.model.with_name("download")

    def _install_from(self, source: Path, stop: Stop) -> None:
        source = Path(os.path.expanduser(source))  # noqa: PTH111  This form never raises.
        if not source.is_dir():
            raise PlainError(tr("There is no folder {folder}.", folder=source))
        if lacks := [
            file.name for file in self.release.files if not (source / file.name).is_file()
        ]:
            raise PlainError(tr("That folder lacks {files}.", files=", ".join(lacks)))
        unfinished, old = self.model.with_name("unfinished"), self.model.with_name("old")
        _remove(unfinished, old)
        unfinished.mkdir(parents=True)
        try:
            self._convert(source, unfinished)
            if stop():
                return
            if self.model.exists():
                self.model.rename(old)
            unfinished.rename(self.model)
        finally:
            _remove(unfinished, old)
        if source == self._downloads:
            _remove(source)

    def _convert(self, source: Path, target: Path) -> None:
        try:
            self.convert(source, target)
        except (MissingExtra, OSError):
            raise
        except Exception as error:  # A foreign file can trip the conversion in any way.
            cause = f"{type(error).__name__}: {error}"[:100]
            words = tr("That is not a whole Whisper model ({cause}).", cause=cause)
            raise PlainError(words) from error
        for path in target.iterdir():
            with path.open("rb+") as file:
                os.fsync(file.fileno())


def _remove(*folders: Path) -> None:
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)
