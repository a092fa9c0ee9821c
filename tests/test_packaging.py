import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.resolve_wheels import PYTHONS

ROOT = Path(__file__).parent.parent


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


def test_the_wheel_runs_from_another_folder_with_its_shaders_and_assets(tmp_path):
    def python(*arguments):
        environment = {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")

    for name in ("shaders", "assets"):
        ask = f"from brickparty3d import resources; print(resources.{name.upper()})"
        found = Path(python("-c", ask).strip())
        assert found.is_relative_to(tmp_path / "site")
        assert contents(found) == contents(ROOT / name) != {}
    assert "doctor" in python("-m", "brickparty3d", "--help")


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize(
    ("system", "machine"),
    [("linux", "x86_64"), ("win32", "AMD64"), ("darwin", "x86_64"), ("darwin", "arm64")],
)
def test_every_requirement_has_one_pin_that_it_allows(python, system, machine):
    def that_apply(lines):
        target = {"python_version": python, "sys_platform": system, "platform_machine": machine}
        parsed = (Requirement(line) for line in lines if not line.startswith("#"))
        return [each for each in parsed if not each.marker or each.marker.evaluate(target)]

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pins = that_apply((ROOT / "scripts/pins.txt").read_text().splitlines())
    for wanted in that_apply(project["dependencies"] + project["optional-dependencies"]["dev"]):
        name = canonicalize_name(wanted.name)
        found = [str(pin.specifier)[2:] for pin in pins if canonicalize_name(pin.name) == name]
        assert len(found) == 1 and found[0] in wanted.specifier, f"Pin {wanted} in scripts/pins.txt"
