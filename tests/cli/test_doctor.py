import subprocess
import sys

import pytest

from brickparty3d.resources import ASSETS
from tests.support.blind import blind


def doctor(folder, **variables):
    """The exit status, and each topic's verdict and text."""
    run = subprocess.run(
        [sys.executable, "-m", "brickparty3d", "doctor", "--data-dir", folder],
        env=blind() | variables,
        cwd=ASSETS.parent,
        capture_output=True,
        text=True,
    )
    assert "Traceback" not in run.stderr
    lines = run.stdout.splitlines()
    return run.returncode, {line[:12].strip(): " ".join(line[12:].split()) for line in lines}


@pytest.mark.linux
def test_a_machine_with_no_display_or_sound_is_fit_and_is_left_as_it_was(tmp_path):
    status, report = doctor(tmp_path / "new", PYGLET_AUDIO="silent")
    assert status == 0
    assert report["Python"].startswith("ok 3.")
    assert report["Display"].startswith("note There is no display")
    assert report["OpenGL"].startswith("ok")
    assert report["Sound"].startswith("note") and "libopenal1" in report["Sound"]
    assert report["Data folder"] == f"ok {tmp_path / 'new'}"
    assert list(tmp_path.iterdir()) == []


def test_a_display_is_tried_with_a_real_window(tmp_path, display):
    status, report = doctor(tmp_path, DISPLAY=display)
    assert status == 0 and "Display" not in report
    assert report["OpenGL"].startswith("ok")


@pytest.mark.linux
def test_every_problem_is_reported_with_its_fix(tmp_path):
    (tmp_path / "file").touch()
    status, report = doctor(tmp_path / "file", MESA_GL_VERSION_OVERRIDE="2.1")
    assert status == 1
    assert report["OpenGL"].startswith("problem") and "Update" in report["OpenGL"]
    assert report["Data folder"].startswith("problem") and "--data-dir" in report["Data folder"]


def test_a_wrong_setting_is_a_note(tmp_path):
    (tmp_path / "settings.toml").write_text('[keys]\ndone = "Spcae"')
    status, report = doctor(tmp_path)
    assert status == 0 and report["Settings"].startswith("note") and "Spcae" in report["Settings"]


@pytest.mark.parametrize(("text", "cause"), [("muted = ", "damaged"), ("format = 9", "format 9")])
def test_bad_settings_are_reported_and_not_touched(tmp_path, text, cause):
    (tmp_path / "settings.toml").write_text(text)
    status, report = doctor(tmp_path)
    assert status == 1 and cause in report["Settings"]
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]
