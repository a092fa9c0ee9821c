"""The real scripts, set to work offline on a tiny project that has one tiny dependency."""

import ast
import json
import os
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"
PYTEST = "pytest --numprocesses=3 --dist=loadfile --no-loadscope-reorder"

# ensurepip takes many seconds, so only the first environment gets its pip that way.
LEND_PIP = """
def _create(create=_create):
    create()
    if (lent := ROOT.parent / "lent").exists():
        next(FOLDER.glob("lib/*/site-packages")).joinpath("lent.pth").write_text(str(lent))
"""
GAME = """
import json, os, sys, pebble
print(json.dumps([sys.argv[1:], os.getcwd(), sys.prefix, pebble.VERSION]))
sys.exit(3 if "fail" in sys.argv else 0)
"""
# Stands in for every tool, and finds fault when FAULTY names it.
TOOL = """
import os, sys
from pathlib import Path
def main():
    name = "lint-imports" if __name__ != "__main__" else Path(__file__).stem
    print("ran", name, *sys.argv[1:])
    sys.exit(name == os.environ.get("FAULTY"))
if __name__ == "__main__":
    main()
"""


def write_wheel(folder, name, version, files, entry_points=""):
    info = f"{name}-{version}.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": entry_points,
        f"{info}/RECORD": "",
    }
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)


class Checkout:
    def __init__(self, home):
        self.home = home
        self.root = home / "Brick Pärty"
        shutil.copytree(SCRIPTS, self.root / "scripts")
        # The packages of this machine are tested apart, and no test may install any.
        with (self.root / "scripts/system_packages.py").open("a") as file:
            file.write("FOR_PLAY = FOR_CHECKS = FOR_WINE = FOR_APP = MANAGERS = []\n")
            file.write("FOR_VOICE = []\n")
        with (self.root / "scripts/private_environment.py").open("a") as file:
            file.write(LEND_PIP)
        (self.root / "scripts/pins.txt").write_text("pebble==1\n")
        (self.root / "brickparty3d").mkdir()
        (self.root / "brickparty3d/__main__.py").write_text(GAME)
        self.require("pebble")
        for version in (1, 2):
            write_wheel(home, "pebble", version, {"pebble.py": f"VERSION = {version}"})
        write_wheel(home, "ears", 1, {"ears.py": ""})
        tools = {f"{name}.py": TOOL for name in ("ruff", "mypy", "deno", "pytest")}
        write_wheel(home, "tools", 1, tools, "[console_scripts]\nlint-imports = ruff:main\n")

    def require(self, requirement):
        (self.root / "pyproject.toml").write_text(
            f'[project]\ndependencies = ["{requirement}"]\noptional-dependencies.dev = ["tools"]\n'
            'optional-dependencies.voice = ["ears"]\n'
        )

    def run(self, script, *arguments, **variables):
        pip = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(self.home), "PIP_CONFIG_FILE": os.devnull}
        return subprocess.run(
            [sys.executable, self.root / "scripts" / script, *arguments],
            env={"PATH": os.environ["PATH"], "HOME": str(self.home)} | pip | variables,
            cwd=self.home,
            capture_output=True,
            text=True,
        )


@pytest.fixture(scope="module")
def shared_checkout(tmp_path_factory):
    """Making an environment takes seconds, so tests share one and each leaves it able to run."""
    checkout = Checkout(tmp_path_factory.mktemp("home"))
    assert checkout.run("play.py", "duo").returncode == 0
    shutil.copytree(next(checkout.root.glob(".venv/lib/*/*/pip")), checkout.home / "lent/pip")
    return checkout


@pytest.fixture
def checkout(shared_checkout):
    shared_checkout.require("pebble")
    assert shared_checkout.run("play.py", "duo").returncode == 0
    return shared_checkout


def test_the_extra_comes_only_with_its_flag_and_then_stays(checkout):
    assert not list(checkout.root.glob(".venv/lib/*/*/ears.py"))
    assert json.loads(checkout.run("play.py", "--voice", "duo").stdout)[0] == ["duo"]
    assert not checkout.run("play.py", "duo").stderr
    assert list(checkout.root.glob(".venv/lib/*/*/ears.py"))


def test_arguments_folder_and_status_pass_through_and_a_second_start_is_silent(checkout):
    (checkout.home / "pebble.py").write_text("raise SystemExit('shadowed by the caller')")
    run = checkout.run("play.py", "fail", "our deck.toml", "--json")
    (checkout.home / "pebble.py").unlink()
    arguments, folder, prefix, _ = json.loads(run.stdout)
    assert arguments == ["fail", "our deck.toml", "--json"]
    assert (Path(folder), Path(prefix)) == (checkout.home, checkout.root / ".venv")
    assert (run.returncode, run.stderr) == (3, "")


def test_with_no_display_the_demo_plays_and_says_where_the_pictures_are(checkout):
    run = checkout.run("play.py")
    reason, game, whereabouts = run.stdout.splitlines()
    pictures = str(checkout.root / "demo-pictures")
    assert "no display" in reason and pictures in whereabouts
    assert json.loads(game)[0] == ["demo", "--out", pictures]
    assert run.returncode == 0


def test_a_clone_that_cannot_hold_the_pictures_puts_them_elsewhere(checkout, tmp_path):
    # A file in the way stops even root, whom a read-only folder would not.
    shutil.rmtree(checkout.root / "demo-pictures", ignore_errors=True)
    (checkout.root / "demo-pictures").write_text("mine")
    _, game, whereabouts = checkout.run("play.py", TMPDIR=str(tmp_path)).stdout.splitlines()
    *command, pictures = json.loads(game)[0]
    assert command == ["demo", "--out"] and pictures in whereabouts
    assert Path(pictures).parent.parent == tmp_path
    assert json.loads(checkout.run("play.py", "--out", "x").stdout)[0] == ["demo", "--out", "x"]


def test_with_a_display_the_game_starts(checkout, display):
    assert json.loads(checkout.run("play.py", DISPLAY=display).stdout)[0] == []


def test_the_other_scripts_find_the_game_in_the_private_environment(checkout):
    command = [checkout.root / ".venv/bin/python", "-I", "-m", "brickparty3d", "duo"]
    assert json.loads(subprocess.check_output(command, cwd=checkout.home))[0] == ["duo"]


def test_a_failed_install_is_explained_and_a_new_requirement_is_met(checkout):
    checkout.require("pebble>=3")
    run = checkout.run("play.py", "duo")
    assert (run.returncode, run.stdout) == (1, "")
    assert "pebble has no ready-made build" in run.stderr
    assert "network" not in run.stderr and "Traceback" not in run.stderr
    checkout.require("pebble>=2")
    assert json.loads(checkout.run("play.py", "duo").stdout)[-1] == 2


def move(checkout):
    checkout.root = checkout.root.rename(checkout.home / "moved")


def lose_python(checkout):
    (checkout.root / ".venv/bin/python").unlink()


def lose_a_package(checkout):
    next(checkout.root.glob(".venv/lib/*/site-packages/pebble.py")).unlink()


@pytest.mark.parametrize("mishap", [move, lose_python, lose_a_package])
def test_a_broken_environment_is_made_anew_with_nothing_on_standard_output(checkout, mishap):
    mishap(checkout)
    run = checkout.run("play.py", "duo")
    assert "Making a private environment" in run.stderr
    assert json.loads(run.stdout)[0] == ["duo"]


def tools_in(run):
    return [line[4:] for line in run.stdout.splitlines() if line.startswith("ran ")]


SLOW_TESTS = f"{PYTEST} -m long --ignore=tests/systems"


def test_long_adds_the_long_checks_to_the_usual_ones(checkout):
    usual, long = (tools_in(checkout.run("check.py", *flag)) for flag in ([], ["--long"]))
    assert set(long) - set(usual) >= {SLOW_TESTS} and set(usual) < set(long)


def test_one_long_check_runs_alone_and_a_wrong_name_is_told_the_right_ones(checkout):
    assert tools_in(checkout.run("check.py", "--long=slow-tests", "-x")) == [f"{SLOW_TESTS} -x"]
    run = checkout.run("check.py", "--long=whine")
    assert (run.returncode, run.stdout) == (1, "") and "wine-tests" in run.stderr


def test_an_index_that_does_not_answer_is_the_networks_fault(checkout):
    checkout.require("pebble>=3")
    with socket.socket() as deaf:  # It is bound and does not listen, so it refuses.
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        run = checkout.run("play.py", "duo", PIP_NO_INDEX="0", PIP_INDEX_URL=index, PIP_RETRIES="0")
    assert "Check the network" in run.stderr and "ready-made" not in run.stderr


def test_check_runs_every_tool_at_its_pinned_version_and_fails_if_one_does(checkout):
    run = checkout.run("check.py", "-k", "brick", FAULTY="mypy")
    assert tools_in(run) == [
        f"{PYTEST} -k brick",
        "ruff check .",
        "ruff format --check .",
        "mypy",
        "lint-imports",
        "deno check assets/phone",
        "deno lint",
        "deno fmt --check",
    ]
    assert run.returncode == 1 and "Failed: mypy." in run.stdout
    played = checkout.run("play.py", "duo")
    assert (json.loads(played.stdout)[-1], played.stderr) == (1, "")
    again = checkout.run("check.py")
    assert (again.returncode, again.stderr) == (0, "")


@pytest.mark.parametrize("script", ["play.py", "check.py"])
def test_an_old_python_is_told_what_is_needed(script):
    source = (SCRIPTS / script).read_text()
    ast.parse(source, feature_version=(3, 4))
    pretend = f"import sys; sys.version_info = (3, 10); exec({source!r})"
    run = subprocess.run([sys.executable, "-c", pretend], capture_output=True, text=True)
    assert run.returncode == 1 and run.stderr.startswith("Brick Party 3D needs Python 3.11")
