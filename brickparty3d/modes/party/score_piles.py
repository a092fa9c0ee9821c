"""Shows a party's scores after a round."""

from msgspec.structs import replace

from brickparty3d.modes.party.table_view import bottom_button, draw_seats, lay_table
from brickparty3d.play.art.portraits import name_plate
from brickparty3d.play.art.round_table import score_pile
from brickparty3d.play.results.buttons import next_round
from brickparty3d.play.results.verdict_pane import points_badge
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol.views import PublicView
from brickparty3d.scene.motion import ease, mix
from brickparty3d.scene.rect import Point
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import choice_button
from brickparty3d.ui.widgets.surfaces import heading

_WAIT, _FLIGHT = 0.35, 0.6  # seconds
_ROW_WIDTH, _ROW_HEIGHT = 380, 48


class ScorePiles(AppScreen):
    """Flies the cards that were won onto the score piles, whose tops alone are public."""

    def __init__(self, services: Services, view: PublicView, proceed: Act) -> None:
        super().__init__(services)
        self._view, self._proceed = view, proceed

    def draw(self, page: Page) -> None:
        view = self._view
        page.cue("opening", Sound.DEAL)
        table, places = lay_table(page, view)
        title = tr("After round {round} of {rounds}", round=view.round + 1, rounds=view.rounds)
        heading(page, title, tr("Only the top card of each pile shows until the final count"))
        heights = [_ROW_HEIGHT] * len(view.teams)
        rows = vbox(aligned(table, _ROW_WIDTH), *heights, gap=theme.SPACE, align=0.5)
        won: dict[int, Point] = {}  # where each winner's card starts its flight
        for n, (team, row) in enumerate(zip(view.teams, rows, strict=True)):
            plate, score = hbox(row, FILL, row.h, gap=theme.MARGIN)
            name_plate(page, view.team_name(team), plate, theme.TEAMS[n])
            points = view.verdicts[n].points
            points_badge(page, points, score.centre)
            won |= {seat: row.at(0.77, 0.75) for seat in team.members if points}
        tops = tuple(None if seat in won else top for seat, top in enumerate(view.top_cards))
        draw_seats(page, replace(view, top_cards=tops), places, won)
        if flown := ease(page.progress(self.opened + _WAIT, _FLIGHT)):
            for seat, (x, y) in won.items():
                at = mix(x, places[seat][0], flown), mix(y, places[seat][1], flown)
                score_pile(page, at, view.top_cards[seat])
        choice_button(page, next_round(view, self._proceed), bottom_button(page))
