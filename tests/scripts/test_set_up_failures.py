import errno
import platform
import sys
from pathlib import Path

import pytest

from scripts.set_up_failures import explain, explain_pip, lacks_a_wheel

FOLDER = Path(".venv")
COULD_NOT = "ERROR: Could not install packages due to an OSError: "
NO_WHEEL = "ERROR: No matching distribution found for moderngl<5.13,>=5.12"
FETCH = "Could not fetch URL https://index.example/moderngl/: "


@pytest.mark.parametrize(
    ("complaint", "cause"),
    [
        (COULD_NOT + "[Errno 28] No space left on device", "disk is full"),
        (COULD_NOT + "[WinError 112] Espace insuffisant sur le disque", "disk is full"),
        (COULD_NOT + "[Errno 13] Permission denied: 'numpy'", "no permission"),
        (COULD_NOT + "[WinError 32] The process cannot access the file", "has a file open"),
        (COULD_NOT + "[WinError 206] The filename or extension is too long", "too long"),
        (f"{FETCH}[SSL: CERTIFICATE_VERIFY_FAILED]\n{NO_WHEEL}", "certificate"),
        (f"{FETCH}503 Server Error\n{NO_WHEEL}", "Check the network"),
        (f"{FETCH}404 Client Error\n{NO_WHEEL}", "moderngl has no ready-made build"),
        ("ERROR: Wheel 'numpy' is invalid.", "its reason is above"),
    ],
)
def test_each_failure_is_put_down_to_its_own_cause(complaint, cause):
    message = explain_pip(complaint, FOLDER)
    assert cause in message
    assert ("network" in message) == ("network" in cause)
    assert lacks_a_wheel(complaint) == ("ready-made" in cause)


def test_a_folder_that_cannot_be_made_is_explained_in_the_same_words():
    assert "no permission" in explain(OSError(errno.EROFS, "Read-only file system"), FOLDER)
    assert "disk is full" in explain(OSError(errno.ENOSPC, "No space left on device"), FOLDER)


@pytest.mark.parametrize(
    ("system", "machine", "way_out"),
    [
        ("darwin", "x86_64", "Python 3.11 to 3.13"),
        ("win32", "ARM64", '"64-bit" installer'),
        ("linux", "aarch64", "Install a C++ compiler"),
    ],
)
def test_a_system_without_wheels_is_told_its_way_out(monkeypatch, system, machine, way_out):
    explain_pip(NO_WHEEL, FOLDER)  # This loads what Python knows of the real system.
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    assert way_out in explain_pip(NO_WHEEL, FOLDER)
