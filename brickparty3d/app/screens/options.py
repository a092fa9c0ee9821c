"""Choices that more than one set-up offers."""

from collections.abc import Sequence

from brickparty3d.app.page import Page
from brickparty3d.app.shell import Shell
from brickparty3d.app.widgets.buttons import choices
from brickparty3d.scene.rect import Rect


def setting_choices(
    page: Page,
    shell: Shell,
    title: str,
    rect: Rect,
    setting: str,
    options: Sequence[tuple[str, object]],
) -> None:
    chosen = getattr(shell.settings, setting)
    choices(page, title, rect, options, chosen, lambda value: shell.remember(**{setting: value}))


def twist_choices(page: Page, shell: Shell, rect: Rect) -> None:
    options = [("For real", False), ("On screen", True)]
    setting_choices(page, shell, "Play the rule cards", rect, "on_screen", options)
