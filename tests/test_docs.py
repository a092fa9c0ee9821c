import re
from pathlib import Path

import pytest

from brickparty3d.cli.main import program

ROOT = Path(__file__).parent.parent
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", *MANUAL]
MOST_WORDS = 17_700


def text_of(path):
    return path.read_text("utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    """Each link's or picture's file, and its anchor."""
    for path, anchor in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', text_of(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def commands(group):
    for name, command in getattr(group, "commands", {}).items():
        yield name, command
        yield from commands(command)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_links_every_page():
    linked = {target for target, _ in links(PAGES[0])}
    assert [page.name for page in MANUAL if page.resolve() not in linked] == []


def test_every_picture_is_shown():
    linked = {target for page in PAGES for target, _ in links(page)}
    pictures = (ROOT / "docs/pictures").iterdir()
    assert [picture.name for picture in pictures if picture.resolve() not in linked] == []


def test_every_page_that_the_source_names_exists():
    named = {
        page
        for folder in ("brickparty3d", "assets", "scripts", "tests", "tools")
        for path in (ROOT / folder).rglob("*.*")
        if path.suffix in (".py", ".toml", ".txt", ".js", ".pot")
        for page in re.findall(r"docs/[\w/-]+\.md", text_of(path))
    }
    assert [page for page in named if not (ROOT / page).exists()] == []


def test_the_manual_has_every_command_and_option():
    documented = set(re.findall(r"[\w-]+", text_of(ROOT / "docs/command-line.md")))
    for name, command in commands(program):
        assert name in documented
        for option in command.params:
            if option.param_type_name == "option" and not option.hidden:
                assert documented & {*option.opts, *option.secondary_opts}, (name, option.name)


def test_the_manual_stays_short():
    assert sum(len(text_of(page).split()) for page in MANUAL) <= MOST_WORDS
