"""Each game in four pictures."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from brickparty3d.app import theme
from brickparty3d.app.bindings import Control
from brickparty3d.app.page import Page
from brickparty3d.app.screens.brix.pictures import small_wall
from brickparty3d.app.screens.brix.setup import BrixMenu
from brickparty3d.app.screens.duo_setup import open_duo
from brickparty3d.app.screens.party.setup import PartyMenu
from brickparty3d.app.screens.practice.gallery import open_tutorial
from brickparty3d.app.screens.warm_up import WarmUp
from brickparty3d.app.shell import Screen, Shell
from brickparty3d.app.widgets.buttons import button, tabs
from brickparty3d.app.widgets.rule_pictures import RULE_PICTURES, person
from brickparty3d.app.widgets.sketch import Drawing, Sketch
from brickparty3d.app.widgets.surfaces import badge, dusk, heading, panel
from brickparty3d.app.widgets.teams import robot
from brickparty3d.app.widgets.toy import toy
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.scene.items import Hourglass, Tint
from brickparty3d.scene.rect import Rect

Picture = Callable[[Page, Rect], None]


class Step(NamedTuple):
    title: str
    words: str
    picture: Picture


class Lesson(NamedTuple):
    steps: tuple[Step, Step, Step, Step]
    trial: tuple[str, Callable[[Shell], Screen]] | None = None


def _toy(drawing: str) -> Picture:
    return lambda page, rect: toy(page, drawing, rect)


def _sketch(drawing: Drawing) -> Picture:
    return lambda page, rect: drawing(Sketch(page, rect.centre, rect.w * 0.8, theme.INK))


def _player_with(tint: Tint, drawing: str) -> Picture:
    def picture(page: Page, rect: Rect) -> None:
        toy(page, drawing, rect.band(0, rect.h - 76), 30)
        person(Sketch(page, (rect.centre[0], rect.bottom - 32), 72, tint))

    return picture


def _wall(moves: str) -> Picture:
    return partial(small_wall, moves, Variant.SYMBOLS)


def _partners(page: Page, rect: Rect) -> None:
    robot(Sketch(page, rect.at(0.25, 0.5), 112, theme.ARCHITECT))
    person(Sketch(page, rect.at(0.75, 0.5), 112, theme.BUILDER))


def _sand(page: Page, rect: Rect) -> None:
    page.add(Hourglass(Rect.around(rect.centre, 112, 180), 0.6, 1))


_DIAGONAL = "0voX 1vbO 2hoO 2hbO 2hoX 3vbX"
_FULL_WALL = (
    "0hbO 1vbX 2voO 2vbX 3hbO 2vbX -1vbX 4voO -1vbO 2vbO 3vbO "
    "-2voO 2voO 0vbX 0vbO -3vbX 0vbX 2voX -1voO 0vbO -3vbO 3voO"
)

LESSONS = {
    "Building": Lesson(
        (
            Step(
                "Drag", "Drag a brick from the tray. It lands on its ghost.", _toy("rr r. .. oo og")
            ),
            Step(
                "Turn",
                "The wheel rolls the brick, and a right click spins it.",
                _toy("....yy b...y. bbb.y."),
            ),
            Step(
                "No overhangs",
                "Every cube needs the table or a cube under it.",
                _toy("/xx g.. g.."),
            ),
            Step(
                "Fill the shape",
                "Any bricks and colours will do, one of each shape.",
                _toy("?..y brry bbrr"),
            ),
        ),
        ("Learn by doing", open_tutorial),
    ),
    "Together": Lesson(
        (
            Step(
                "Describe",
                "The architect picks a card and says what it shows.",
                _player_with(theme.ARCHITECT, "#..# #### ####"),
            ),
            Step(
                "Build",
                "The builder never sees the card, and builds by ear.",
                _player_with(theme.BUILDER, "b... brr. bbrr"),
            ),
            Step("Call done", "The first team to call leaves the others 30 seconds.", _sand),
            Step(
                "Score",
                "The right shape wins the card. First also wins the rule card.",
                _sketch(RULE_PICTURES[Rule.ALL_COLOURS]),
            ),
        ),
        ("Play the warm-up", partial(WarmUp, then=open_duo)),
    ),
    "Party": Lesson(
        (
            Step(
                "Turn up a rule",
                "The leader's rule card binds every team for the round.",
                _sketch(RULE_PICTURES[Rule.NO_THUMBS]),
            ),
            Step(
                "Pick partners",
                "Teams are new each round. A computer partner describes.",
                _partners,
            ),
            Step("Race", "Short of devices, teams take turns against the time to beat.", _sand),
            Step(
                "Count up",
                "Both partners score. Totals stay secret until the end.",
                _toy("..r.. y.r.. y.b.g r.b.g"),
            ),
        ),
        ("Set up a party", PartyMenu),
    ),
    "Brix": Lesson(
        (
            Step(
                "Take turns",
                "Add one brick to the wall. It may be 8 wide at most.",
                _wall("0hoX 2vbO 0hbX"),
            ),
            Step(
                "Both halves count",
                "Every brick has a cube for you and one for your rival.",
                _toy("=0hoX"),
            ),
            Step(
                "Four in a row",
                "Across, up or diagonally. Never finish your rival's line.",
                _wall(_DIAGONAL),
            ),
            Step(
                "Then move them",
                "After 22 bricks, move one that carries nothing, but not the last one laid.",
                _wall(_FULL_WALL),
            ),
        ),
        ("Play Brix", BrixMenu),
    ),
}


class HowToPlay(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._game = next(iter(LESSONS))

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        heading(page, "How to play")
        room = Rect.around(page.rect.at(0.5, 0.53), 1090, 430)
        bar = Rect.around((room.centre[0], room.y - 46), 150 * len(LESSONS), 46)
        tabs(page, bar, list(LESSONS), self._game, self._choose)
        lesson = LESSONS[self._game]
        for number, (step, card) in enumerate(zip(lesson.steps, room.columns(4, 18), strict=True)):
            panel(page, card)
            badge(
                page, str(number + 1), (card.x + 32, card.y + 32), 36, theme.ARCHITECT, theme.CREAM
            )
            step.picture(page, card.inset(24, 0).band(56, 210))
            page.text(step.title, card.inset(16, 0).band(282, 36), theme.LEAD, bold=True)
            page.text(
                step.words, card.inset(20, 0).band(324, 90), theme.SMALL + 1, theme.SOFT_INK, True
            )
        if lesson.trial:
            label, screen = lesson.trial
            place = Rect.around((room.centre[0], room.bottom + 58), 320, 60)
            button(page, label, place, lambda: self.shell.show(screen(self.shell)), primary=True)
        button(page, "Back", Rect(20, 20, 130, 44), self.shell.go_home, Control.BACK)

    def _choose(self, game: str) -> None:
        self._game = game
