"""Sets up a game of Brix at a table, with the opponents behind it and a wall for each variant."""

from functools import partial
from typing import NamedTuple

from brickparty3d.bricks.brix.lines import Player, Variant
from brickparty3d.cards.check import first_fault
from brickparty3d.errors import PlainError
from brickparty3d.modes.brix.game import Brix
from brickparty3d.modes.brix.options import BrixOptions
from brickparty3d.modes.brix.players import COMPUTERS, chosen_setup, names, whole_cast
from brickparty3d.modes.brix.puzzle_gallery import CURTAIN, PuzzleGallery
from brickparty3d.modes.brix.sidebar import own_lines
from brickparty3d.modes.brix.wall_view import small_wall
from brickparty3d.play.art.portraits import standing
from brickparty3d.play.art.theatre import drapes, spotlight
from brickparty3d.play.forms.screen import start_button
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box
from brickparty3d.scene.paints import faded
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import Choice, back_button, spot
from brickparty3d.ui.widgets.frame import foot_buttons, frame
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.playroom import table_from
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc, heading, panel, speech_bubble

_EXAMPLES = {
    Variant.SYMBOLS: ("0voX 1vbX 2voX 3hbX", Phrase("X against O")),
    Variant.COLORS: ("0voX 1voO 2voO 3hoX", Phrase("Orange against blue")),
    Variant.VERSUS: ("0voX 1voX 2voX 3hoX", Phrase("Colours against symbols")),
}
_WIDTH, _BUBBLE_HEIGHT, _RIVAL_HEIGHT, _PLATE_HEIGHT = 1104, 44, 226, 58
_OWN_WIDTH, _LINE_HEIGHT, _BUBBLE_WIDTH, _PIP = 210, 20, 460, 11
_HOP_SECONDS = 1.2


class _Rival(NamedTuple):
    id: str
    level: int  # This is 0 for a friend.
    in_browser: bool
    character: str
    title: str
    place: str  # where a friend plays
    greeting: str


class BrixMenu(AppScreen):
    """Starts a game with one press, or leads to the options or the puzzles."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._chosen_at = -_HOP_SECONDS

    def draw(self, page: Page) -> None:
        body, foot = frame(page, _WIDTH)
        talk, far, _, near = vbox(body, _BUBBLE_HEIGHT, _RIVAL_HEIGHT, theme.SPACE, FILL, gap=0)
        horizon = far.bottom - _PLATE_HEIGHT - theme.WIDE - theme.GAP
        drapes(page, page.rect.band(0, horizon), CURTAIN)
        table_from(page, horizon)
        heading(page, tr("Brix"), tr("Take turns to build one wall. The first line of four wins"))
        settings = self.services.settings
        own, *others = whole_cast(settings, names(settings))
        rivals = self._rivals(*others)
        for rival, place in zip(rivals, far.columns(len(rivals), theme.MARGIN), strict=True):
            self._draw_rival(page, place, talk, rival)
        yours, *places = hbox(near, _OWN_WIDTH, FILL, FILL, FILL, gap=theme.WIDE)
        self._draw_own(page, yours, own)
        for variant, place in zip(Variant, places, strict=True):
            self._draw_variant(page, place, variant)
        options = Choice("options", tr("Names and options"), self._open_options)
        puzzles = Choice("puzzles", tr("Puzzles"), self._open_puzzles)
        foot_buttons(page, foot, options, start_button(self._start), puzzles)
        back_button(page, self.nav.go_home)

    def _rivals(self, friend: str, *computers: str) -> list[_Rival]:
        name = names(self.services.settings)[1]
        here = tr("Let's take turns at this screen.")
        away = tr("I'll play on my own phone or computer.")
        return [
            _Rival("brix-level:0", 0, False, friend, name, tr("A friend, here"), here),
            _Rival("brix-browser:true", 0, True, friend, name, tr("In a browser"), away),
            *(
                _Rival(f"brix-level:{n}", n, False, id, tr(level.title), "", tr(level.boast))
                for (n, level), id in zip(COMPUTERS.items(), computers, strict=True)
            ),
        ]

    def _draw_rival(self, page: Page, place: Rect, talk: Rect, rival: _Rival) -> None:
        settings = self.services.settings
        chosen = rival.level == settings.brix_level
        if not rival.level:
            chosen &= rival.in_browser == settings.brix_browser
        figure, plate = vbox(place, FILL, _PLATE_HEIGHT, gap=0)
        lit = spot(page, rival.id, place, partial(self._choose, rival))
        if chosen:
            spotlight(page, figure)
            room = Rect.around((place.centre[0], talk.centre[1]), _BUBBLE_WIDTH, talk.h)
            room = room._replace(x=min(max(room.x, talk.x), talk.right - room.w))
            speech_bubble(page, rival.greeting, room, figure, theme.BODY)
        if rival.in_browser:
            figure = _draw_phone(page, figure)
        left = self._chosen_at + _HOP_SECONDS - page.now
        since = self._chosen_at if chosen and left > 0 else None
        standing(page, figure, rival.character, Mood.CHEER if chosen or lit else Mood.IDLE, since)
        upper, lower = vbox(_draw_plate(page, plate, chosen, lit), FILL, _LINE_HEIGHT, gap=0)
        page.text(rival.title, upper, theme.BODY, bold=True)
        if rival.level:
            for n, pip in enumerate(hbox(lower, *[_PIP] * len(COMPUTERS), gap=theme.TIGHT)):
                ring = 0 if n < rival.level else 1.5
                page.add(Box(aligned(pip, height=_PIP), theme.INK, _PIP, outline=ring))
        else:
            page.text(rival.place, lower, theme.TINY, bold=True)

    def _draw_own(self, page: Page, place: Rect, character: str) -> None:
        """Draw the player, over the line that would win for them."""
        setup = chosen_setup(self.services.settings)
        figure, plate = vbox(place, FILL, _PLATE_HEIGHT, gap=0)
        lit = spot(page, "you", place, self._open_options)
        standing(page, figure, character, Mood.CHEER if lit else Mood.IDLE)
        upper, lower = vbox(_draw_plate(page, plate, False, lit), FILL, _LINE_HEIGHT, gap=0)
        page.text(tr("You: {name}", name=setup.seats[0].name), upper, theme.BODY, bold=True)
        player = Player.SECOND if setup.starter else Player.FIRST
        own_lines(page, lower, setup.variant, player, align=0.5)

    def _draw_variant(self, page: Page, place: Rect, variant: Variant) -> None:
        chosen = variant is self.services.settings.brix_variant
        choose = partial(self.services.remember, brix_variant=variant)
        lit = spot(page, f"brix-variant:{variant}", place, choose)
        wall, plate = vbox(place, FILL, _PLATE_HEIGHT, gap=0)
        if chosen:
            page.add(Box(wall.inset(theme.MARGIN), faded(theme.CREAM, 0.6), wall.h / 2, blur=30))
        moves, words = _EXAMPLES[variant]
        small_wall(moves, variant, page, wall.inset(theme.GAP), most=48 if chosen else 38)
        inside = _draw_plate(page, plate, chosen, lit)
        labels(page, inside, Label(variant.in_words), Label(tr(words), theme.TINY), gap=0)

    def _choose(self, rival: _Rival) -> None:
        self._chosen_at = self.nav.now
        self.services.remember(brix_level=rival.level, brix_browser=rival.in_browser)

    def _start(self) -> None:
        settings = self.services.settings
        try:
            game = Brix(self.services, chosen_setup(settings), BrixMenu)
            if settings.brix_browser and not settings.brix_level:
                game.invite()
        except PlainError as error:
            self.nav.warn(first_fault(error))
        else:
            self.nav.show(game)

    def _open_options(self) -> None:
        self.nav.show(BrixOptions(self.services, self, self._start))

    def _open_puzzles(self) -> None:
        self.nav.show(PuzzleGallery(self.services, BrixMenu))


def _draw_plate(page: Page, plate: Rect, chosen: bool, lit: bool) -> Rect:
    """Draw a name plate, with a tick if it is chosen, and return the room for its words."""
    panel(page, plate, theme.GOLD if chosen else theme.WHITE if lit else theme.CREAM, 12, lift=3)
    if chosen:
        corner = plate.right - theme.TIGHT, plate.y
        disc(page, corner, theme.WIDE + theme.TIGHT, theme.GOOD)
        icons.tick(Sketch(page, corner, theme.WIDE + 2, theme.CREAM))
    return plate.inset(theme.GAP, 6)


def _draw_phone(page: Page, place: Rect) -> Rect:
    """Draw a phone that stands on the table, and return the place for a figure on its screen."""
    case = aligned(place.inset(0, theme.GAP), place.h * 0.66)
    screen = case.inset(6, theme.SPACE)
    panel(page, case, theme.DARK)
    page.add(Box(screen, theme.MIST, theme.GAP))
    return aligned(screen, height=screen.w * 1.2)
