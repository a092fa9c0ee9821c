"""PATH holds only stand-ins here, so nothing is ever installed."""

import os
import shutil

import pytest

from scripts.system_packages import Need, provide

PRESENT = Need("libGL", lambda: True, ("libgl1", "mesa-libGL", "mesa"))
ABSENT = Need("Xvfb", lambda: False, ("xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"))
INSTALL = "apt-get install -y --no-install-recommends xvfb"
ENV = shutil.which("env")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Set the user and each program's exit status. Gives the log of the programs' calls."""
    log = tmp_path / "log"

    def make(user, statuses):
        log.touch()
        (tmp_path / "env").symlink_to(ENV)
        for name, status in statuses.items():
            (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" >>"{log}"\nexit {status}\n')
            (tmp_path / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(os, "geteuid", lambda: user)
        return log

    return make


def test_nothing_is_said_or_run_when_all_is_there(machine, capfd):
    log = machine(0, {"apt-get": 0})
    assert provide([PRESENT])
    assert (log.read_text(), *capfd.readouterr()) == ("", "", "")


def test_root_installs_only_what_is_missing(machine, capfd):
    log = machine(0, {"apt-get": 0})
    assert provide([PRESENT, ABSENT])
    assert log.read_text().splitlines() == ["apt-get update", INSTALL]
    assert capfd.readouterr().out == ""


def test_sudo_is_used_when_it_asks_for_no_password(machine):
    log = machine(1000, {"apt-get": 0, "sudo": 0})
    assert provide([ABSENT])
    assert log.read_text().splitlines()[-1] == f"sudo env DEBIAN_FRONTEND=noninteractive {INSTALL}"


@pytest.mark.parametrize(
    ("statuses", "command"),
    [
        ({"apt-get": 0, "sudo": 1}, f"sudo apt-get update && sudo {INSTALL}"),
        ({"dnf": 0}, "sudo dnf install -y xorg-x11-server-Xvfb"),
        ({"pacman": 0}, "sudo pacman -S --needed --noconfirm xorg-server-xvfb"),
        ({}, "This machine lacks Xvfb"),
    ],
)
def test_others_are_given_the_exact_command(machine, capfd, statuses, command):
    log = machine(1000, statuses)
    assert not provide([ABSENT])
    assert command in capfd.readouterr().err
    assert log.read_text() in ("", "sudo -n true\n")


def test_a_failed_install_leaves_the_command_to_try(machine, capfd):
    machine(0, {"apt-get": 100})
    assert not provide([ABSENT])
    assert capfd.readouterr().err.endswith(f"apt-get update && {INSTALL}\n")
