"""Build an app that needs no Python, for the system that this runs on.

python tools/package.py [--out DIR]

It needs the game's packages and PyInstaller: `pip install ".[package]"`.
"""

import argparse
import importlib.util
import os
import platform
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NAME = "Brick Party 3D"
_SYSTEMS = {"win32": "windows", "darwin": "macos"}


def main() -> None:
    parser = argparse.ArgumentParser(description="Build an app that needs no Python.")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR")
    out = parser.parse_args().out.resolve()
    if not importlib.util.find_spec("PyInstaller"):
        sys.exit('PyInstaller is missing. In the clone, run: pip install ".[package]"')
    try:
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=out, ignore_cleanup_errors=True) as scratch:
            print(_pack(_build(Path(scratch)), out))
    except OSError as error:
        sys.exit(f"Cannot build the app in {out}: {error}")


def _build(scratch: Path) -> Path:
    """Run PyInstaller, and return the app's folder."""
    places = [f"--distpath={scratch}", f"--workpath={scratch / 'work'}"]
    spec = str(ROOT / "tools/app/app.spec")
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places, spec]
    if subprocess.call(command, env=os.environ | {"PYTHONPATH": str(ROOT)}) != 0:
        sys.exit("The app could not be built. The reason is above.")
    if sys.platform == "darwin":
        return scratch / f"{NAME}.app"
    # Here PyInstaller keeps all data in _internal, where nobody would look.
    (scratch / NAME / "_internal/licences").rename(scratch / NAME / "licences")
    return scratch / NAME


def _pack(app: Path, out: Path) -> Path:
    """Put the app into the kind of archive that its system opens with links and modes intact."""
    version = runpy.run_path(str(ROOT / "brickparty3d/__init__.py"))["__version__"]
    system = _SYSTEMS.get(sys.platform, sys.platform)
    stem = str(out / f"brickparty3d-{version}-{system}-{platform.machine().lower()}")
    if sys.platform == "darwin":
        # Python's zip files hold no symbolic links, and without those the signature is broken.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, f"{stem}.zip"], check=True)
        return Path(f"{stem}.zip")
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(stem, kind, app.parent, app.name))


if __name__ == "__main__":
    main()
