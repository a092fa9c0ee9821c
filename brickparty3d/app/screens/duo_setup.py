"""Names and choices for the two-player game."""

import unicodedata
from functools import partial
from pathlib import Path

from brickparty3d.app.bindings import Control
from brickparty3d.app.events import Event, Key, Typed
from brickparty3d.app.page import Page
from brickparty3d.app.screens.duo import Duo
from brickparty3d.app.screens.secret import Secret
from brickparty3d.app.screens.warm_up import WarmUp
from brickparty3d.app.shell import Screen, Shell
from brickparty3d.app.widgets.buttons import button, choices, field
from brickparty3d.app.widgets.surfaces import dusk, heading, panel
from brickparty3d.cards.supply import MIXED, load_supply
from brickparty3d.errors import PlainError
from brickparty3d.protocol.setup import TIMER_SCALES, PartySetup, Seat, Strength
from brickparty3d.scene.rect import Rect

LONGEST_NAME = 20
_FIELDS = ("First player", "Second player")
_NAMELESS = ("Player 1", "Player 2")


def open_duo(shell: Shell) -> Screen:
    """The way into a game. The first time, it leads through the warm-up and the secret."""
    if not shell.settings.warmed_up:
        return WarmUp(shell, open_duo)
    if shell.settings.secret is None:
        return Secret(shell, open_duo)
    return DuoSetup(shell)


class DuoSetup(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._names = [_tidy(name) for name in shell.settings.names]
        self._deck = shell.deck or shell.settings.deck
        self._greeted = any(self._names)

    def draw(self, page: Page) -> None:
        shell, settings = self.shell, self.shell.settings
        if not self._greeted:
            self._greeted = True
            shell.focus(_FIELDS[0])
            page.wake_in()
        dusk(page, page.rect)
        heading(page, "Who is playing?", "You two are a team, and you take turns to describe")
        sheet = Rect.around(page.rect.at(0.5, 0.5), 880, 470)
        panel(page, sheet)
        rows = [row.columns(2, 36) for row in sheet.inset(36, 28).rows(4, 30)]
        for title, cell, name, blank in zip(_FIELDS, rows[0], self._names, _NAMELESS, strict=True):
            field(page, title, cell, name, blank, partial(shell.focus, title))
        decks = {"Mixed": MIXED, "Walls": "walls", "Solids": "solids"}
        if own := shell.deck or settings.deck:
            decks.setdefault(Path(own).stem if own not in decks.values() else "Mixed", own)
        choices(page, "Cards", rows[1][0], list(decks.items()), self._deck, self._choose_deck)
        for title, cell, setting, options in (
            ("The rivals", rows[1][1], "strength", [(s.title(), s) for s in Strength]),
            ("Rounds", rows[2][0], "long_game", [("Four", False), ("Eight", True)]),
            (
                "Sandtimer",
                rows[2][1],
                "timer_scale",
                [(f"{30 * n:.0f} s", n) for n in TIMER_SCALES],
            ),
            ("Secret", rows[3][0], "secret", [("Divider", "divider"), ("Peek", "peek")]),
            ("Seams on the card", rows[3][1], "seams", [("Allowed", True), ("Hidden", False)]),
        ):
            choose = partial(self._remember, setting)
            choices(page, title, cell, options, getattr(settings, setting), choose)
        start = Rect.around((sheet.centre[0], sheet.bottom + 60), 320, 66)
        button(
            page,
            "Start",
            start,
            self._start,
            Control.GRAB if self._typing is not None else None,
            True,
            Control.GRAB.key,
        )
        button(page, "Back", Rect(20, 20, 130, 44), shell.go_home, Control.BACK)

    def handle(self, event: Event) -> bool:
        if (index := self._typing) is None:
            return False
        match event:
            case Typed("\b"):
                self._names[index] = self._names[index][:-1]
            case Typed(text):
                self._names[index] = _tidy(self._names[index] + text)
            case Key("Space"):
                pass
            case _:
                return False
        return True

    @property
    def _typing(self) -> int | None:
        focus = self.shell.focused
        return _FIELDS.index(focus) if focus in _FIELDS else None

    def _remember(self, setting: str, value: object) -> None:
        self.shell.remember(**{setting: value})

    def _choose_deck(self, deck: str) -> None:
        self._deck = deck

    def _start(self) -> None:
        shell, settings = self.shell, self.shell.settings
        if self._typing == 0 and not self._names[1]:
            shell.focus(_FIELDS[1])
            return
        typed = tuple(name.strip() for name in self._names)
        first, second = (Seat(name or blank) for name, blank in zip(typed, _NAMELESS, strict=True))
        rivals = [Seat(f"Rival {n}", settings.strength) for n in (1, 2)]
        setup = PartySetup(
            (first, rivals[0], second, rivals[1]),
            duo=True,
            laps=2 if settings.long_game else 1,
            seams=settings.seams,
            timer_scale=settings.timer_scale,
            shared_screen=settings.secret == "peek",
        )
        try:
            game = Duo(shell, setup, load_supply(self._deck))
        except PlainError as error:
            shell.warn(str(error))
            return
        shell.remember(names=typed, deck=self._deck)
        shell.show(game)


def _tidy(name: str) -> str:
    kept = (c for c in name if unicodedata.category(c) not in ("Cc", "Cs", "Zl", "Zp"))
    return unicodedata.normalize("NFC", "".join(kept)).lstrip()[:LONGEST_NAME]
