"""Names the cause of a failed set-up, and its fix."""

import errno
import platform
import re
import sys
import sysconfig
from pathlib import Path

_DISK_FULL = re.compile(rf"Errno ({errno.ENOSPC}|{errno.EDQUOT})\]|WinError (39|112)\]")
_IN_USE = re.compile(r"WinError (32|33)\]")
_FORBIDDEN = re.compile(rf"Errno ({errno.EPERM}|{errno.EACCES}|{errno.EROFS})\]|WinError 5\]")
_PATH_TOO_LONG = re.compile(r"WinError 206\]|Windows Long Path")
_UNTRUSTED = re.compile(r"CERTIFICATE_VERIFY_FAILED")
# An index answers 404 for a package that it lacks, which is no fault of the network.
_UNREACHABLE = re.compile(
    r"Could not fetch URL \S+ (?!404)|Max retries exceeded|ReadTimeoutError|Read timed out"
    r"|IncompleteRead|incomplete-download|ProtocolError|HTTP error \d+"
)
_NO_WHEEL = re.compile(
    r"(?:No matching distribution found for|no matching distributions available[^:]*:)\s+([\w.-]+)"
)


def explain(error: Exception, folder: Path) -> str:
    """Explain an error that making the environment raised."""
    fix = _trouble_with_files(str(error), folder) or "To start afresh, delete that folder."
    return f"Cannot make the environment in {folder} ({error}). {fix}"


def explain_pip(complaint: str, folder: Path) -> str:
    if cause := _trouble_with_files(complaint, folder) or _trouble_with_the_network(complaint):
        return f"pip could not install the packages. {cause}"
    if found := _NO_WHEEL.search(complaint):
        here = f"Python {platform.python_version()} on {sysconfig.get_platform()}"
        return (
            f"The package {found[1]} has no ready-made build for {here}. {_way_out()} "
            f"Delete {folder} before you try another Python."
        )
    return f"pip failed, and its reason is above. To start afresh, delete {folder}."


def lacks_a_wheel(complaint: str) -> bool:
    return bool(_NO_WHEEL.search(complaint)) and not _trouble_with_the_network(complaint)


def _trouble_with_files(said: str, folder: Path) -> str | None:
    if _DISK_FULL.search(said):
        return f"A disk is full. Free 500 MB for {folder} and for temporary files, and try again."
    if _IN_USE.search(said):
        return "Another program has a file open. Close any running game, and try again."
    if _FORBIDDEN.search(said):
        # Windows also denies access to a library that is loaded.
        return (
            "There is no permission to write a file. Close any running game, and keep the project "
            "in a folder that you can write to."
        )
    if _PATH_TOO_LONG.search(said):
        return "A path is too long for Windows. Move the project to a folder with a shorter one."
    return None


def _trouble_with_the_network(said: str) -> str | None:
    if _UNTRUSTED.search(said):
        return (
            "The package index's certificate is not trusted. Check this computer's date. Behind "
            "a proxy, set PIP_CERT to the file of its certificate."
        )
    if _UNREACHABLE.search(said):
        return "The package index does not answer. Check the network and any proxy, and try again."
    return None


def _way_out() -> str:
    is_intel = platform.machine() == "x86_64"
    if sys.platform == "darwin" and is_intel:
        return (
            "On an Intel Mac, use Python 3.11 to 3.13 from python.org, or run "
            "`xcode-select --install` for a compiler."
        )
    if sys.platform == "darwin":
        return "Use Python 3.11 to 3.15 from python.org."
    if sys.platform == "win32":
        return (
            'Use Python 3.11 to 3.15 from python.org, in its "64-bit" installer. '
            "That is the one for Windows on ARM too."
        )
    compiler = "a C++ compiler and the headers of Python, X11 and OpenGL"
    return (
        f"Use Python 3.11 to 3.15, or install {compiler}." if is_intel else f"Install {compiler}."
    )
