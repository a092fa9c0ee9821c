import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from brickparty3d import __version__
from brickparty3d.cli.main import main, program

ROOT = Path(__file__).parents[2]
PRINTING = ["cards list figures", "simulate duo --json", "brix analyse"]


class FullDisk(io.StringIO):
    def flush(self):
        raise OSError(errno.ENOSPC, "No space left on device")


def python(*arguments, **variables):
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=os.environ | variables, cwd=ROOT, capture_output=True)


def ending(monkeypatch, command, output):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as end:
        patch.setattr(sys, "argv", ["brickparty3d", *command.split()])
        patch.setattr(sys, "stdout", output)
        main()
    return end.value.code


@pytest.mark.parametrize("command", [*PRINTING, "--help"])
def test_output_to_a_full_disk_ends_in_a_plain_sentence(monkeypatch, command):
    assert "(No space left on device). Check" in ending(monkeypatch, command, FullDisk())


@pytest.mark.parametrize("command", PRINTING)
def test_a_command_runs_with_no_standard_output(monkeypatch, command):
    assert ending(monkeypatch, command, None) == 0


def test_the_list_of_commands_cuts_no_sentence_short():
    listed = python("-m", "brickparty3d", "--help").stdout.decode().partition("Commands:")[2]
    assert "doctor" in listed and "..." not in listed


def test_the_doctor_names_a_folder_that_the_console_cannot_spell(tmp_path):
    folder = tmp_path / "積木"
    done = python("-m", "brickparty3d", "doctor", "--data-dir", folder, PYTHONIOENCODING="cp1252")
    assert b"??" in done.stdout and b"Database" in done.stdout
    assert b"Traceback" not in done.stderr


def test_an_interrupt_while_the_program_loads_leaves_no_traceback():
    script = """
import runpy, sys

def interrupt(event, details):
    if event == "import" and details[0] == "click":
        raise KeyboardInterrupt

sys.addaudithook(interrupt)
runpy.run_module("brickparty3d", run_name="__main__")
"""
    done = python("-c", script)
    assert (done.returncode, done.stderr.strip()) == (1, b"Aborted!")


@pytest.mark.parametrize("command", ["", "duo", "simulate", "cards list", "brix analyse"])
def test_the_version_is_told_after_any_command(command):
    done = CliRunner().invoke(program, [*command.split(), "--version"])
    assert done.exit_code == 0 and __version__ in done.stdout
