"""Places a team whose person types and whose computer builds."""

from collections.abc import Callable

from brickparty3d.play.architect.pane import draw_small_architect
from brickparty3d.play.describing.architect import TypingArchitect
from brickparty3d.play.describing.bench import Bench
from brickparty3d.play.describing.conversation import DOCK_HEIGHT
from brickparty3d.play.secrecy.card_display import CardDisplay
from brickparty3d.play.services import Services
from brickparty3d.play.teams.station import TeamStation
from brickparty3d.play.widgets.name_tag import name_tag
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PartyView, Phase, PublicView
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui import theme
from brickparty3d.ui.devices import KEYBOARD
from brickparty3d.ui.layout import FILL, Fill, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.widgets.surfaces import dusk, panel, pill

_SMALL_DONE, _SMALL_REPLY, _SMALL_CARD = 232, 52, (240, 300)


class TypedStation(TeamStation):
    """Works through the architect's seat, and shows the computer's bench for a builder's pane."""

    takes_input = False
    describer: TypingArchitect

    def __init__(
        self,
        services: Services,
        public: SeatHandle[PublicView],
        architect: SeatHandle[PartyView],
        display: Callable[[], CardDisplay],
    ) -> None:
        super().__init__(services, public, architect, display)
        view = architect.view
        self.describer = TypingArchitect(services, architect)
        self.bench = Bench(services.speaker, view.setup.characters[view.own_team.builder or 0])

    @property
    def in_the_dark(self) -> bool:
        return False

    def update(self, moment: Moment) -> None:
        self.describer.update(moment)
        self.bench.follow(moment, self.view.own_team.table, self.describer.chat())

    def draw(self, page: Page, cell: Rect) -> None:
        if self.builder.compact:
            self._draw_small(page, cell)
            return
        table, dock = vbox(cell, FILL, DOCK_HEIGHT, gap=0)
        self.bench.draw(page, table)
        if self.describer.is_typing:
            self.describer.conversation.draw_dock(page, dock)
            return
        dusk(page, dock)
        if self.view.phase is Phase.ROLES:
            words = tr("Choose a card, and then type what it shows")
            page.text(words, dock.inset(theme.MARGIN), theme.LEAD, theme.MIST, bold=True)

    def _draw_small(self, page: Page, cell: Rect) -> None:
        view, architect = self.view, self.describer
        dusk(page, cell)
        head, body = vbox(cell.inset(theme.GAP), theme.SMALL_CONTROL, FILL, gap=theme.TIGHT)
        name, done = hbox(head, FILL, _SMALL_DONE)
        name_tag(page, name, view.names[view.seat], self.tint)
        if view.phase is Phase.ROLES:
            draw_small_architect(page, architect, body, lambda _: None, False)
            return
        if not architect.draw_main_button(page, done, small=True):
            words = tr("Gave up") if view.own_team.gave_up else tr("Done!")
            pill(page, words, done, theme.NIGHT, theme.CREAM, align=1, size=theme.SMALL)
        above, reply, field = vbox(body, FILL, _SMALL_REPLY, theme.CONTROL, gap=theme.TIGHT)
        card, table = hbox(above, FILL, Fill(1.1), gap=theme.TIGHT)
        self.bench.draw_small(page, table)
        architect.draw_card(page, aligned(card, *_SMALL_CARD))
        talk = architect.conversation.talk
        if talk.is_busy:
            talk.draw_sign(page, aligned(reply, height=theme.SMALL_CONTROL))
        else:
            panel(page, reply, radius=12, lift=2)
            words = architect.conversation.warning or self.bench.words
            page.text(words, reply.inset(theme.GAP, 2), theme.SMALL, bold=True)
        if architect.is_typing and self.builder.device == KEYBOARD:
            field, speak = hbox(field, FILL, field.h, gap=theme.TIGHT)
            architect.conversation.field.draw(page, field)
            talk.draw_button(page, speak)
        elif architect.is_typing:
            words = tr("Typing needs the keyboard. Pause to change devices.")
            page.text(words, field, theme.SMALL, theme.GOLD, bold=True)
