import re
from pathlib import Path

import pytest

from brickparty3d.cli.main import program

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_links_every_page_and_the_manual_has_every_command():
    readme, commands = (
        path.read_text("utf-8") for path in (PAGES[0], ROOT / "docs/command-line.md")
    )
    assert [
        page.name for page in PAGES[1:] if f"{page.relative_to(ROOT).as_posix()}" not in readme
    ] == []
    assert [name for name in program.commands if f"`{name}" not in commands] == []
