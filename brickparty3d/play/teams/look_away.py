"""Tells a builder to look away, before and while their architect's card is uncovered."""

from brickparty3d.protocol.views import Phase, PublicView, TeamView
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.sketch import Sketch, arc
from brickparty3d.ui.widgets.surfaces import badge, disc, panel

_SIGN, _SMALL_SIGN = (470, 310), (330, 190)


class LookAway:
    """Draws the sign over a builder's table, and sounds the countdown."""

    def __init__(self) -> None:
        self._since: float | None = None  # when the sign went up, which tells its ticks apart

    def draw(self, page: Page, cell: Rect, view: PublicView, team: TeamView, small: bool) -> None:
        if team.architect not in view.looking:
            self._since = None
            return
        self._since = page.now if self._since is None else self._since
        count = next((each.count for each in view.warnings if each.seat == team.architect), 0)
        page.cue(("look-away", self._since, count), Sound.TICK if count else Sound.DEAL)
        sign = aligned(cell.inset(theme.GAP), *(_SMALL_SIGN if small else _SIGN), down=0.55)
        panel(page, sign, theme.BUILDER, theme.WIDE)
        top, words = vbox(sign.inset(theme.SPACE if small else theme.WIDE), sign.h * 0.34, FILL)
        if count:
            badge(page, str(count), top.centre, top.h, theme.GOLD, theme.INK)
        else:
            disc(page, top.centre, top.h, theme.CREAM)
            _shut_eye(Sketch(page, top.centre, top.h * 0.8, theme.INK))
        warning = tr("Look away, {name}!", name=view.names[team.builder or 0])
        headline = Label(warning, theme.BODY if small else theme.TITLE, theme.CREAM)
        cost = Label(_cost(view, team), theme.TINY if small else theme.BODY, theme.CREAM)
        labels(page, words, headline, cost)


def _cost(view: PublicView, team: TeamView) -> str:
    if view.phase is Phase.ROLES:
        return tr("{name} is choosing a card", name=view.names[team.architect or 0])
    if all(seat in view.paying for seat in view.looking):
        return tr("This look costs time: your hand rests, and the clocks go on")
    if view.setup.free_peeks:
        return tr("The clocks have stopped")
    return tr("The clocks stop for the first look only")


def _shut_eye(pen: Sketch) -> None:
    pen.line(*arc(0, -22, 42, 34, 20, 160), width=8)
    for lash in (((-26, 6), (-34, 20)), ((0, 13), (0, 29)), ((26, 6), (34, 20))):
        pen.line(*lash, width=7)
