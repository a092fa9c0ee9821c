"""The curtain is shown before a team plays, while no timer runs."""

from collections.abc import Callable

from brickparty3d.play.art.portraits import portrait
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.teams.sides import Sides
from brickparty3d.play.widgets.rule_card import rule_card
from brickparty3d.play.widgets.shape_card import dealt_in
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.views import PublicView
from brickparty3d.scene.items import Box, Tint
from brickparty3d.scene.paints import blend
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import minutes
from brickparty3d.text.scores import round_of
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button, choice_button, main_button
from brickparty3d.ui.widgets.sketch import Drawing, Sketch
from brickparty3d.ui.widgets.surfaces import heading

_COLUMN, _PORTRAIT, _DEVICE = 340, 168, 96
_RULE_CARD, _TAG_WIDTH, _SWAP_WIDTH = (310, 430), 290, 170


class Curtain(AppScreen):
    """Tells the two partners which device each takes, and shows the rule card between them."""

    def __init__(
        self,
        services: Services,
        public: SeatHandle[PublicView],
        roles: tuple[int, int],
        start: Callable[[int], object],
    ) -> None:
        """The roles, architect first, are an offer. `start` is told who describes."""
        super().__init__(services)
        self._public, self._roles, self._start = public, roles, start

    def draw(self, page: Page) -> None:
        view, (architect, builder) = self._public.view, self._roles
        swapped = self.services.settings.swap_sides
        by_computer = architect in view.computers
        page.cue("curtain", Sound.DEAL)
        # The folder has to go up now: the next screen has the cards face up and the sand running.
        divided = view.secrecy is Secrecy.DIVIDER and not by_computer
        order = -1 if swapped else 1
        sides = Sides.of(page.rect, swapped)
        grounds = [sides.architects, sides.builders] if divided else page.rect.columns(2)[::order]
        for ground, tint in zip(grounds, (theme.ARCHITECT, theme.BUILDER), strict=True):
            page.add(Box(ground, tint, fade_to=blend(tint, theme.SHADE, 0.35)))
        first, middle, second = hbox(page.rect, FILL, _RULE_CARD[0], FILL)[::order]
        job = tr("You see the card. Describe it, and call done.")
        if by_computer:
            job = tr("It sees the card and talks you through it.")
            role = _speech_bubble, tr("Your architect"), job
        elif architect in view.own_screens:
            role = icons.phone, tr("Architect: take your phone"), job
        else:
            role = icons.keyboard, tr("Architect: take the keyboard"), job
        self._draw_player(page, first, architect, theme.ARCHITECT, *role)
        job = tr("You see only the table. Build what you hear.")
        role = icons.mouse, tr("Builder: take the mouse"), job
        self._draw_player(page, second, builder, theme.BUILDER, *role)
        if divided:
            _draw_divider(page, sides.line, swapped)
        self._draw_round(page, middle.inset(0, theme.EDGE), by_computer)

    def _draw_player(
        self, page: Page, room: Rect, seat: int, tint: Tint, device: Drawing, role: str, job: str
    ) -> None:
        view = self._public.view
        two_lines = 2 * page.line_height(theme.BODY) + theme.GAP
        heights = _PORTRAIT, theme.LARGE_CONTROL, theme.SMALL_CONTROL, _DEVICE, two_lines
        face, name, title, icon, words = vbox(aligned(room, _COLUMN), *heights, align=0.5)
        portrait(page, face.centre, _PORTRAIT, tint, seat in view.computers)
        page.text(view.names[seat], name.inset(0, theme.GAP), theme.TITLE, theme.CREAM, bold=True)
        page.text(role, title, theme.BODY, theme.GOLD, bold=True)
        device(Sketch(page, icon.centre, _DEVICE, theme.CREAM))
        page.text(job, words.inset(theme.WIDE, 0), theme.BODY, theme.CREAM)

    def _draw_round(self, page: Page, column: Rect, by_computer: bool) -> None:
        view, small = self._public.view, theme.SMALL_CONTROL
        heights = theme.CONTROL, theme.WIDE, FILL, theme.LARGE_CONTROL, small + theme.TIGHT
        _, line, card, ready, swap = vbox(column, *heights)
        heading(page, round_of(view.round + 1, view.rounds))
        page.text(_turn_line(view), line, theme.BODY, theme.CREAM)
        with dealt_in(page, card, self.opened, seconds=0.45, below=-560, tilt=24):
            rule_card(page, view, aligned(card, *_RULE_CARD))
        start = main_button("ready", tr("Ready"), lambda: self._start(self._roles[0]))
        choice_button(page, start, ready)
        if not by_computer:
            button(page, "swap-roles", tr("Swap roles"), aligned(swap, _SWAP_WIDTH), self._swap)

    def _swap(self) -> None:
        self._roles = self._roles[1], self._roles[0]


def _draw_divider(page: Page, line: Rect, swapped: bool) -> None:
    """Draw the line, with a label that hangs on it on the architect's side."""
    reach = line.inset(line.w - _TAG_WIDTH, theme.SMALL_CONTROL)
    tag = aligned(reach, _TAG_WIDTH, theme.CONTROL, across=swapped, down=1)
    page.add(Box(line, theme.CREAM), Box(tag, theme.CREAM, 8))
    words = tr("Tape the folder along this line")
    page.text(words, tag.inset(theme.SPACE, theme.GAP), theme.SMALL, bold=True)


def _turn_line(view: PublicView) -> str:
    if view.time_to_beat is not None:
        return tr("Your turn. The time to beat is {time}", time=minutes(view.time_to_beat))
    return tr("Your turn. Set the time to beat") if view.in_turns and len(view.teams) > 1 else ""


def _speech_bubble(pen: Sketch) -> None:
    pen.box(0, -6, 92, 54, 18, outline=5)
    pen.line((-22, 20), (-30, 34), (-8, 20), width=5)
    for x in (-20, 0, 20):
        pen.dot(x, -6, 10)
