"""After a round: the cards that were won go onto the score piles, whose tops alone are public."""

from msgspec.structs import replace

from brickparty3d.modes.party.table_view import bottom_button, draw_seats, lay_table
from brickparty3d.play.art.portraits import name_plate
from brickparty3d.play.art.round_table import score_pile
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.motion import ease, mix
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button
from brickparty3d.ui.widgets.surfaces import badge, heading

_WAIT, _FLIGHT = 0.35, 0.6
_ROW = 60


class Piles(AppScreen):
    def __init__(self, services: Services, view: PartyView, proceed: Act) -> None:
        super().__init__(services)
        self._view, self._proceed = view, proceed
        services.speaker.play(Sound.DEAL)

    def draw(self, page: Page) -> None:
        view = self._view
        table, places = lay_table(page, view)
        line = "Only the top card of each pile shows until the final count"
        heading(page, f"After round {view.round + 1} of {view.rounds}", line)
        rows = Rect.around(table.centre, 380, _ROW * len(view.teams)).rows(len(view.teams))
        won: dict[int, Point] = {}
        for team, verdict, tint, row in zip(
            view.teams, view.verdicts, theme.TEAMS, rows, strict=False
        ):
            name_plate(page, view.team_name(team), Rect(row.x, row.y + 6, row.w - 66, 48), tint)
            points = verdict.points
            fill = theme.GOLD if points else theme.SAND
            badge(page, f"+{points}" if points else "0", row.at(0.93, 0.5), 54, fill, theme.INK)
            won |= {seat: row.at(0.77, 0.7) for seat in team.members if points}
        flown = ease(page.progress(self.opened + _WAIT, _FLIGHT))
        tops = tuple(None if seat in won else top for seat, top in enumerate(view.top_cards))
        draw_seats(page, replace(view, top_cards=tops), places, won)
        for seat, (x, y) in won.items():
            if flown:
                at = mix(x, places[seat][0], flown), mix(y, places[seat][1], flown)
                score_pile(page, at, view.top_cards[seat])
        label = "Final count" if view.round + 1 == view.rounds else "Next round"
        button(
            page, slug(label), label, bottom_button(page), self._proceed, Control.DONE, primary=True
        )
