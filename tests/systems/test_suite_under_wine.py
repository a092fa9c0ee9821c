"""The tests that need no window, run by Windows Python."""

import re
from pathlib import Path

import pytest

from tools import wine

# These draw, try the tools for developers, or are long sums that no system can change. A folder
# that is added later is run.
LEFT_OUT = """
    menus modes play render tour cli/test_play.py
    scripts systems tools test_extending.py test_packaging.py
    bots/test_ cards/test_generator.py cards/test_solver.py text/test_message_calls.py
""".split()  # noqa: SIM905
# These draw too, but they are the screens that read and write files.
TAKEN_BACK = "play/test_continuing.py", "play/test_released_folder.py"
NEEDS_A_BROWSER = re.compile(r"(playwright|support\.browsers|import deno|\bbrowser\(\))")


@pytest.mark.long
def test_the_tests_pass_on_windows_python(wine_display):
    tests = Path(__file__).parents[1]
    files = [
        path.relative_to(tests).as_posix()
        for path in sorted(tests.rglob("test_*.py"))
        if not NEEDS_A_BROWSER.search(path.read_text("utf-8"))
    ]
    chosen = [file for file in files if not file.startswith(tuple(LEFT_OUT)) or file in TAKEN_BACK]
    options = "-q", "--tb=short", "--numprocesses=2", "--dist=loadfile", "--color=no"
    # A window that opens by mistake would wait for ever.
    patience = "-o", "faulthandler_timeout=300", "-o", "faulthandler_exit_on_timeout=true"
    paths = [f"tests/{file}" for file in chosen]
    assert wine.run_python("-m", "pytest", *options, *patience, *paths, DISPLAY=wine_display) == 0
