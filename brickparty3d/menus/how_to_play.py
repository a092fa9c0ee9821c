"""Each game in four pictures."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.modes.brix.pictures import small_wall
from brickparty3d.modes.brix.setup import BrixMenu
from brickparty3d.modes.duo.setup import open_duo
from brickparty3d.modes.duo.warm_up import WarmUp
from brickparty3d.modes.party.setup import PartyMenu
from brickparty3d.modes.practice.gallery import Gallery, open_tutorial
from brickparty3d.modes.sprint.pictures import ticket
from brickparty3d.modes.sprint.setup import SprintMenu
from brickparty3d.modes.workshop.home import Workshop
from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.play.art.portraits import robot
from brickparty3d.play.art.rule_pictures import RULE_PICTURES, person
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.medals import MEDALS
from brickparty3d.scene.items import Hourglass, Tint
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page, slug
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import back_button, button, main_place, tabs
from brickparty3d.ui.widgets.sketch import Drawing, Sketch
from brickparty3d.ui.widgets.surfaces import badge, dusk, heading, panel

Picture = Callable[[Page, Rect], None]


class Step(NamedTuple):
    title: str
    words: str
    picture: Picture


class Lesson(NamedTuple):
    steps: tuple[Step, Step, Step, Step]
    trial: tuple[str, Callable[[Services], Screen]] | None = None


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


def _medals(page: Page, rect: Rect) -> None:
    for medal, place in zip(MEDALS, ((0.5, 0.27), (0.26, 0.68), (0.74, 0.68)), strict=True):
        medal.draw(page, rect.at(*place), 88)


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
    "Play together": Lesson(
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
            Step("Call done", "The first team to call turns the sand on the others.", _sand),
            Step(
                "Score",
                "The right shape wins the card. First also wins the rule card.",
                _sketch(RULE_PICTURES["all-colours"]),
            ),
        ),
        ("Play the warm-up", partial(WarmUp, then=open_duo)),
    ),
    "Party": Lesson(
        (
            Step(
                "Turn up a rule",
                "The leader's rule card binds every team for the round.",
                _sketch(RULE_PICTURES["no-thumbs"]),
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
    "Sprint": Lesson(
        (
            Step(
                "See the card",
                "You build ten cards, with the nine bricks of one colour.",
                _toy("..## .### ####"),
            ),
            Step(
                "Beat par", "Finish before par to win the card and a bonus.", _toy("..bb .BBB bbbb")
            ),
            Step(
                "Beat the sand", "After par the sand runs. In time, the card is still yours.", _sand
            ),
            Step("Race others", "Run against your ghost, computers or friends.", _partners),
        ),
        ("Set up a sprint", SprintMenu),
    ),
    "Practice": Lesson(
        (
            Step(
                "Pick any card",
                "Or follow the path, which starts with the easiest.",
                _toy("...# ..## .### ####"),
            ),
            Step(
                "Take your time",
                "No sand runs. The game sees when you have the shape.",
                _toy("...? ..?? .ggg bbbb"),
            ),
            Step(
                "Ask for a hint",
                "It names the next brick, and then shows where it goes.",
                _toy("..oo ..oo .ggg bbbb"),
            ),
            Step("Earn marks", "Solve it, use no hint, and use the fewest bricks.", _medals),
        ),
        ("Practise", Gallery),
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
    "Workshop": Lesson(
        (
            Step("Make a shape", "Build it from bricks, or cube by cube.", _toy("r..y rggy rbbb")),
            Step(
                "Have it checked",
                "The game finds its value, or shows what to mend.",
                _toy("#xx #.. ###"),
            ),
            Step(
                "Fill a deck",
                "Choose your deck under Cards when you set up a game.",
                _toy("#..# #### ####"),
            ),
            Step("Share it", "Every card has a code that a friend can paste.", ticket),
        ),
        ("Open the workshop", Workshop),
    ),
}


class HowToPlay(AppScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._game = next(iter(LESSONS))

    def draw(self, page: Page) -> None:
        dusk(page, page.rect)
        heading(page, "How to play")
        room = Rect.around(page.rect.at(0.5, 0.535), 1090, 456)
        bar = Rect.around((room.centre[0], room.y - 42), room.w, 46)
        tabs(page, "tab", bar, [(each, each) for each in list(LESSONS)], self._game, self._choose)
        lesson = LESSONS[self._game]
        for number, (step, card) in enumerate(zip(lesson.steps, room.columns(4, 18), strict=True)):
            panel(page, card)
            badge(
                page, str(number + 1), (card.x + 32, card.y + 32), 36, theme.ARCHITECT, theme.CREAM
            )
            step.picture(page, card.inset(24, 0).band(56, 210))
            page.text(step.title, card.inset(16, 0).band(282, 36), theme.LEAD, bold=True)
            page.text(
                step.words, card.inset(14, 0).band(322, 122), theme.SMALL + 1, theme.SOFT_INK, True
            )
        if lesson.trial:
            label, screen = lesson.trial
            place = main_place(page)
            button(
                page,
                slug(label),
                label,
                place,
                lambda: self.nav.show(screen(self.services)),
                primary=True,
            )
        back_button(page, self.nav.go_home)

    def _choose(self, game: str) -> None:
        self._game = game
