"""Tells PyInstaller what goes into the app, and what form it takes on each system."""

import re
import sys
from pathlib import Path

import pyglet
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from brickparty3d import __version__
from tools.app import licences
from tools.package import NAME, ROOT

_HERE = Path(__file__).parent
_COMMAND = "brickparty3d"
# The game needs none of these, though some library mentions each. readline is under the GPL, and
# an old copy of lzma's or zstd's library could keep a newer graphics driver from loading.
_LEFT_OUT = """
    _lzma _zstd _curses readline tkinter pydoc setuptools pkg_resources distutils
    pytest hypothesis mypy pygments rich PIL._avif PIL._imagingtk
    certifi ctranslate2 miniaudio
""".split()  # noqa: SIM905
# Python's own libraries are all that a Linux app takes from the system that builds it. OpenGL, X11,
# sound, zlib and libstdc++ must be the player's, or their drivers would not load.
_PYTHONS_LIBRARIES = re.compile(r"lib(python|ssl|crypto|sqlite3|icu|ffi|bz2|uuid|mpdec)")
# Babel only parses catalogues for the game, and needs two of its thousand locales for that.
_BABELS_LOCALES = re.compile(r"babel.locale-data.(?!(root|en)\.dat)")
_MAC_PROPERTIES = {
    "CFBundleVersion": __version__,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "Phones on your network can show the secret cards.",
    "NSPrincipalClass": "NSApplication",
}


def build(scratch: Path) -> None:
    found = Analysis(
        [str(_HERE / "entry.py")],
        pathex=[str(ROOT)],
        datas=[
            (str(ROOT / name), f"brickparty3d/bundled/{name}") for name in ("assets", "shaders")
        ],
        hiddenimports=[*_pyglets_modules(), "glcontext"],
        excludes=_LEFT_OUT,
        # These are under the LGPL, so they stay plain files that a player can replace.
        module_collection_mode={"fpdf": "py", "bidi": "py"},
    )
    binaries = [entry for entry in found.binaries if _is_ours_to_carry(*entry[:2])]
    everything = [*found.pure, *found.scripts, *binaries, *found.datas]
    sources = {Path(source) for _, source, kind in everything if kind != "SYMLINK"}
    # base_library.zip is made from Python's own modules. A package with no code has "-".
    sources = {path for path in sources if path.is_file() and path.name != "base_library.zip"}
    texts = licences.write(sources, scratch / "licences")
    datas = [entry for entry in found.datas if not _BABELS_LOCALES.search(entry[0])]
    datas += [(str(text.relative_to(scratch)), str(text), "DATA") for text in texts]
    _assemble(PYZ(found.pure), found.scripts, [*binaries, *datas])


def _assemble(modules: PYZ, scripts: object, files: object) -> None:
    # PyInstaller converts the picture to .ico or .icns. On Linux only a window has an icon.
    icon = None if sys.platform == "linux" else str(_HERE / "icon.png")

    def program(name: str, console: bool) -> EXE:
        return EXE(modules, scripts, exclude_binaries=True, name=name, console=console, icon=icon)

    # A Windows program either always has a console or never has one, so there are two.
    programs = [program(_COMMAND, console=sys.platform != "darwin")]
    if sys.platform == "win32":
        programs.append(program(NAME, console=False))
    folder = COLLECT(*programs, files, name=NAME)
    if sys.platform == "darwin":
        BUNDLE(
            folder,
            name=f"{NAME}.app",
            icon=icon,
            bundle_identifier="org.brickparty3d.game",
            version=__version__,
            info_plist=_MAC_PROPERTIES,
        )


def _pyglets_modules() -> list[str]:
    """List them from their files. pyglet imports by name, and many load only on one system."""
    package = Path(pyglet.__file__).parent
    paths = (path.relative_to(package.parent).with_suffix("") for path in package.rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def _is_ours_to_carry(name: str, source: str) -> bool:
    if sys.platform != "linux" or Path(name).parent != Path() or ".cpython-" in name:
        return True
    return bool(_PYTHONS_LIBRARIES.match(name) or licences.wheel_of(Path(source)))
