"""Draws a party at its table, for the stages at which nobody builds."""

from collections.abc import Collection

from brickparty3d.play.art.brick_illustration import toy
from brickparty3d.play.art.round_table import draw_seat, party_room, round_table, score_pile
from brickparty3d.protocol.views import PublicView
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import badge, disc, pill

_TABLE_SIZE, _BUTTON_SIZE = (900, 416), (280, 60)
_TABLE_DOWN, _BUTTON_DOWN = 8, 321  # from the middle of the page


def lay_table(page: Page, view: PublicView) -> tuple[Rect, list[Point]]:
    """Draw the backdrop and the table, and return its rectangle and where each seat is."""
    party_room(page, round(_table(page).at(0, 0.3)[1]))
    return _table(page), round_table(page, _table(page), len(view.names))


def _table(page: Page) -> Rect:
    return Rect.around(page.rect.moved(0, _TABLE_DOWN).centre, *_TABLE_SIZE)


def bottom_button(page: Page) -> Rect:
    """Return the place of the button under the table, clear of the nearest seat."""
    return Rect.around(page.rect.moved(0, _BUTTON_DOWN).centre, *_BUTTON_SIZE)


def sits_out(view: PublicView, seat: int) -> bool:
    return seat == view.leader and len(view.names) % 2 == 1


def draw_seats(page: Page, view: PublicView, places: list[Point], lit: Collection[int]) -> None:
    for across, heap in ((0.205, "r... rr.g ybbg"), (0.795, "..y. byyy bggr")):
        toy(page, heap, Rect.around(_table(page).at(across, 0.5), 104, 96), 26)
    teams = {seat: index for index, team in enumerate(view.teams) for seat in team.members}
    characters = view.setup.characters
    for seat, at in enumerate(places):
        score_pile(page, (at[0] + 64, at[1] - 14), view.top_cards[seat])
        computer, leads = seat in view.computers, seat == view.leader
        is_free = view.picker is not None and seat not in teams and not sits_out(view, seat)
        mood = Mood.THINK if seat == view.picker else Mood.CHEER if is_free else Mood.IDLE
        draw_seat(page, at, view.names[seat], characters[seat], leads, computer, seat in lit, mood)
        if sits_out(view, seat):
            label = Rect.around((at[0], at[1] + 14), 100, 24)
            pill(page, tr("Sits out"), label, theme.CREAM, theme.INK, align=0.5, size=theme.TINY)
        elif seat in teams:
            team, corner = teams[seat], (at[0] - 52, at[1] + 8)
            disc(page, corner, 34, theme.CREAM)
            badge(page, "ABCD"[team], corner, 30, theme.TEAMS[team], theme.CREAM)
