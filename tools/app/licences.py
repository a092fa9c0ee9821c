"""Finds the licence of every file in the app, by asking whatever installed that file."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
_LICENCE = re.compile(r"(^|/)(licen[cs]e|copying|copyright|notice|authors)", re.IGNORECASE)
_MICROSOFTS = re.compile(r"vcruntime|msvcp|ucrtbase|api-ms-win", re.IGNORECASE)
_README = """\
Brick Party 3D is bundled with the works below. Each has its licence in the folder of its name.

{works}

fpdf2 and python-bidi are under the GNU Lesser General Public License 3, which builds on
GPL-3.0.txt. They are unchanged, and lie as plain files in the app's folders fpdf and bidi, where
you may replace them with other versions. Their sources, and those of tqdm (Mozilla Public License
2), are at https://pypi.org/ under the names and versions above.

freetype-py and uharfbuzz contain FreeType and HarfBuzz. The licences of those two, and of the
bzip2, libpng and zlib that FreeType may use, are in Pillow's file. Portions of this software are
copyright The FreeType Project (www.freetype.org). All rights reserved.

Python's modules may contain Expat, libmpdec, libffi and others. Where they have no folder here,
their notices are at https://docs.python.org/3/license.html.
"""


class Work(NamedTuple):
    """Something that others wrote, and the files of its licence."""

    name: str
    texts: tuple[Path, ...]


def write(sources: Iterable[Path], folder: Path) -> list[Path]:
    """Write the licences of these files into a folder, and list them. Exit if any is unknown."""
    works = {_python(), *_inside_other_works()}
    unknown = []
    for source in sorted(source for source in sources if not _is_the_games(source)):
        if work := _work_of(source):
            works.add(work)
        else:
            unknown.append(str(source))
    if unknown := unknown + [work.name for work in works if not work.texts]:
        sys.exit("No licence was found for:\n  " + "\n  ".join(unknown))
    for work in works:
        (folder / work.name).mkdir(parents=True, exist_ok=True)
        for text in work.texts:
            # A work can have many files of one name, so the folders above them tell them apart.
            alike = sum(other.name == text.name for other in work.texts) > 1
            name = "-".join(text.parts[-3:]) if alike else text.name
            shutil.copyfile(text, folder / work.name / name)
    shutil.copyfile(Path(__file__).with_name("GPL-3.0.txt"), folder / "GPL-3.0.txt")
    names = sorted({f"    {work.name}" for work in works}, key=str.lower)
    (folder / "README.txt").write_text(_README.format(works="\n".join(names)), "utf-8")
    return [path for path in folder.rglob("*") if path.is_file()]


def wheel_of(path: Path) -> Work | None:
    return _files_of_wheels().get(path.resolve())


def _is_the_games(path: Path) -> bool:
    folders = "assets", "brickparty3d", "shaders", "tools"
    return any(path.is_relative_to(ROOT / folder) for folder in folders)


def _work_of(path: Path) -> Work | None:
    if work := wheel_of(path) or _files_of_conda().get(path.resolve()):
        return work
    if _is_pythons(path):
        return _python()
    return _system_package_of(path) or _homebrew_keg_of(path)


def _inside_other_works() -> list[Work]:
    """Return the font, and the modules that pyglet has copied, whose notices are their headers."""
    copied = Path(str(metadata.distribution("pyglet").locate_file("pyglet")))
    modules = "extlibs/png.py", "extlibs/earcut.py", "libs/darwin/cocoapy/__init__.py"
    return [
        Work("Comfortaa", (ROOT / "assets/fonts/OFL.txt",)),
        Work("pyglet's parts", tuple(copied / module for module in modules)),
    ]


@cache
def _python() -> Work:
    home, library = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    places = [home / "LICENSE.txt", home / "LICENSE_PYTHON.txt", library / "LICENSE.txt"]
    # python.org's Mac installer has the notices of the libraries in its copy of the manual.
    places.append(home / "Resources/English.lproj/Documentation/license.html")
    return Work(f"Python {sys.version.split()[0]}", tuple(filter(Path.is_file, places)))


def _is_pythons(path: Path) -> bool:
    if _MICROSOFTS.match(path.name):
        return True  # Python's licence for Windows has the terms of Microsoft's runtime.
    # A Python that came with the system shares its folder with everything else.
    shared = sys.base_prefix in ("/usr", "/usr/local")
    home = Path(sysconfig.get_path("stdlib") if shared else sys.base_prefix).resolve()
    is_inside = path.resolve().is_relative_to(home) and "site-packages" not in path.parts
    return is_inside or path.name.startswith("libpython")


@cache
def _files_of_wheels() -> dict[Path, Work]:
    owners: dict[Path, Work] = {}
    for wheel in metadata.distributions():
        files, home = wheel.files or [], Path(str(wheel.locate_file(""))).resolve()
        texts = (file for file in files if _LICENCE.search(str(file)) and ".py" not in file.suffix)
        work = Work(f"{wheel.name} {wheel.version}", tuple(home / text for text in texts))
        owners |= {home / file: work for file in files}
    return owners


@cache
def _files_of_conda() -> dict[Path, Work]:
    home = Path(sys.base_prefix).resolve()
    owners: dict[Path, Work] = {}
    for record in home.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        unpacked = Path(package.get("extracted_package_dir") or package["link"]["source"])
        texts = tuple(filter(Path.is_file, (unpacked / "info/licenses").rglob("*")))
        if package["name"] == "libsqlite":  # It is in the public domain, and so has no licence.
            texts = texts or (unpacked / "info/about.json",)
        work = Work(f"{package['name']} {package['version']}", texts)
        owners |= {
            home / file: _python() if package["name"] == "python" else work
            for file in package["files"]
        }
    return owners


def _system_package_of(path: Path) -> Work | None:
    """Ask dpkg, rpm or pacman. dpkg may know a file by its name under /lib or under /usr/lib."""
    real = str(path.resolve())
    if found := _ask("dpkg-query", "-S", real) or _ask(
        "dpkg-query", "-S", real.removeprefix("/usr")
    ):
        name = found.partition(":")[0]
        notice = Path("/usr/share/doc", name, "copyright")
        cited = set(re.findall(r"/usr/share/common-licenses/[\w.+-]*\w", notice.read_text("utf-8")))
        return Work(name, (notice, *filter(Path.is_file, map(Path, sorted(cited)))))
    if name := _ask("rpm", "-qf", "--queryformat=%{NAME}", real) or _ask("pacman", "-Qqo", real):
        places = (
            *Path("/usr/share/licenses", name).glob("*"),
            *Path("/usr/share/doc", name).glob("*"),
        )
        return Work(name, tuple(text for text in places if _LICENCE.search(str(text))))
    return None


def _homebrew_keg_of(path: Path) -> Work | None:
    for keg in path.resolve().parents:
        if keg.parent.parent.name == "Cellar":
            texts = [text for text in keg.iterdir() if _LICENCE.match(text.name)]
            # Without a file, as for SQLite, the formula names the licence.
            return Work(f"{keg.parent.name} {keg.name}", tuple(texts or keg.glob(".brew/*.rb")))
    return None


def _ask(*command: str) -> str:
    if not shutil.which(command[0]):
        return ""
    answer = subprocess.run(command, capture_output=True, text=True)
    return answer.stdout.strip() if answer.returncode == 0 else ""
