"""A party in progress at its table, for the stages at which nobody builds."""

from collections.abc import Collection

from brickparty3d.app import theme
from brickparty3d.app.page import Page
from brickparty3d.app.widgets.round_table import draw_seat, round_table, score_pile
from brickparty3d.app.widgets.surfaces import badge, dusk
from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.rect import Point, Rect


def lay_table(page: Page, view: PartyView) -> tuple[Rect, list[Point]]:
    dusk(page, page.rect)
    table = Rect.around((page.rect.centre[0], page.rect.centre[1] + 36), 900, 452)
    return table, round_table(page, table, len(view.names))


def bottom_button(page: Page) -> Rect:
    x, y = page.rect.centre
    return Rect(x + 316, y + 286, 244, 60)


def sits_out(view: PartyView, seat: int) -> bool:
    return seat == view.leader and len(view.names) % 2 == 1


def draw_seats(page: Page, view: PartyView, places: list[Point], lit: Collection[int]) -> None:
    teams = {seat: index for index, team in enumerate(view.teams) for seat in team.members}
    for seat, at in enumerate(places):
        tint = theme.TEAMS[teams[seat]] if seat in teams else theme.SOFT_INK
        score_pile(page, at, view.top_cards[seat])
        computer, leads = seat in view.computers, seat == view.leader
        draw_seat(page, at, view.names[seat], computer, leads, tint, seat in lit)
        if seat in teams:
            badge(page, "ABCD"[teams[seat]], (at[0] - 46, at[1] + 6), 30, theme.CREAM, tint)
