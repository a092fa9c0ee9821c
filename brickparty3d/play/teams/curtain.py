"""The curtain is shown before a team plays, while no timer runs."""

from collections.abc import Callable

from brickparty3d.play.art.portraits import standing
from brickparty3d.play.art.theatre import boards, drapes, spotlight, valance
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.teams.sides import Sides
from brickparty3d.play.teams.stakes import stakes
from brickparty3d.play.widgets.rule_card import rule_card
from brickparty3d.play.widgets.shape_card import dealt_in
from brickparty3d.protocol.rivals import rival_team
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.protocol.views import PublicView
from brickparty3d.scene.characters import Mood
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.formats import minutes
from brickparty3d.text.phrase import Phrase
from brickparty3d.text.scores import pair_name, round_of
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import button, choice_button, main_button
from brickparty3d.ui.widgets.sketch import Drawing, Sketch
from brickparty3d.ui.widgets.surfaces import badge, panel, pill

_COLUMN, _FLOOR, _FRONT, _ABOVE_FIGURE = 360, 92, 216, 96
_SCOREBOARD, _POINTS = (640, 64), 46
_GREETING_SECONDS = 1.6
_RULE_CARD, _TAG_WIDTH, _SWAP_WIDTH = (310, 430), 330, 170


class Curtain(AppScreen):
    """Puts the two partners on a stage, with the rule card between them and the score above."""

    architects_job = Phrase("You see the card. Describe it, and call done.")
    may_swap = True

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
        self._entered_at = self.opened

    def draw(self, page: Page) -> None:
        view, (architect, builder) = self._public.view, self._roles
        swapped = self.services.settings.swap_sides
        by_computer = architect in view.computers
        is_typed = builder in view.computers
        page.cue("curtain", Sound.DEAL)
        # The folder has to go up now: the next screen has the cards face up and the sand running.
        divided = view.secrecy is Secrecy.DIVIDER and not by_computer and not is_typed
        order = -1 if swapped else 1
        sides = Sides.of(page.rect, swapped)
        grounds = [sides.architects, sides.builders] if divided else page.rect.columns(2)[::order]
        _, floor, front = vbox(page.rect, FILL, _FLOOR, _FRONT, gap=0)
        for ground, tint in zip(grounds, (theme.ARCHITECT, theme.BUILDER), strict=True):
            drapes(page, ground._replace(h=floor.y), tint)
        boards(page, floor, front)
        first, middle, second = hbox(page.rect, FILL, _RULE_CARD[0], FILL)[::order]
        job = tr(self.architects_job)
        if is_typed:
            job = tr("You see the card. Type what it shows, and call done.")
        if by_computer:
            job = tr("It sees the card and talks you through it.")
            role = _speech_bubble, tr("Your architect"), job
        elif architect in view.own_screens:
            role = icons.phone, tr("Architect: take your phone"), job
        else:
            role = icons.keyboard, tr("Architect: take the keyboard"), job
        apart = view.secrecy is Secrecy.FRIEND
        if apart and architect in view.own_screens:
            role = (
                icons.keyboard,
                tr("Architect, in the browser"),
                tr("Sees the card, and calls done."),
            )
        self._draw_player(page, first, architect, *role)
        job = tr("You see only the table. Build what you hear.")
        role = icons.mouse, tr("Builder: take the mouse"), job
        if is_typed:
            role = (
                icons.chip,
                tr("Your builder"),
                tr("It never sees the card, and builds what you say."),
            )
        elif apart and builder in view.browser_builders:
            role = icons.mouse, tr("Builder, in the browser"), tr("Sees only the table.")
        elif builder in view.browser_builders:
            role = icons.phone, tr("Builder: take your phone"), job
        self._draw_player(page, second, builder, *role)
        valance(page, page.rect)
        if divided:
            _draw_divider(page, sides.line, swapped)
        in_view = sides.builders if divided and view.setup.duo else page.rect  # of the folder
        self._draw_board(page, aligned(in_view.inset(theme.SPACE), *_SCOREBOARD, down=0))
        self._draw_round(page, middle, by_computer)

    def _draw_board(self, page: Page, board: Rect) -> None:
        _draw_scoreboard(page, board, self._public.view)

    def _draw_card(self, page: Page, rect: Rect) -> None:
        rule_card(page, self._public.view, rect)

    def _draw_player(
        self, page: Page, room: Rect, seat: int, device: Drawing, role: str, job: str
    ) -> None:
        view = self._public.view
        _, figure, front = vbox(aligned(room, _COLUMN), _ABOVE_FIGURE, FILL, _FRONT, gap=0)
        figure = aligned(figure, height=figure.w * 1.15, down=1).moved(0, -theme.SPACE)
        spotlight(page, figure)
        # They greet the house and then stand still, so that a curtain left up costs no frames.
        greeting = page.progress(self._entered_at + _GREETING_SECONDS, 0) < 1 and not page.calm
        mood, since = (Mood.CHEER, self._entered_at) if greeting else (Mood.IDLE, None)
        standing(page, figure, view.setup.characters[seat], mood, since)
        heights = theme.AIRY, theme.CONTROL, theme.AIRY
        name, title, words = vbox(front.moved(0, theme.WIDE), *heights, gap=0)
        page.text(view.names[seat], name, theme.TITLE, theme.CREAM, bold=True)
        width = page.measure(role, theme.BODY, True) + 1
        icon, title = hbox(title, theme.CONTROL, width)
        device(Sketch(page, icon.centre, theme.CONTROL, theme.GOLD))
        page.text(role, title, theme.BODY, theme.GOLD, bold=True)
        page.text(job, words, theme.SMALL, theme.MIST)
        if not view.setup.duo and (top := view.top_cards[seat]):
            place = aligned(figure.moved(0, -theme.SPACE), height=theme.SMALL_CONTROL, down=0)
            won = tr("Last card won: {value}", value=top)
            pill(page, won, place, theme.CREAM, theme.INK, align=0.5, size=theme.SMALL)

    def _draw_round(self, page: Page, column: Rect, by_computer: bool) -> None:
        view, small = self._public.view, theme.SMALL_CONTROL + theme.TIGHT
        heights = _SCOREBOARD[1], FILL, theme.LARGE_CONTROL, small
        _, card, ready, swap = vbox(column.inset(0, theme.EDGE), *heights, gap=theme.SPACE)
        with dealt_in(page, card, self.opened, seconds=0.45, below=-560, tilt=24):
            self._draw_card(page, aligned(card, *_RULE_CARD, down=0.85))
        start = main_button("ready", tr("Ready"), lambda: self._start(self._roles[0]))
        choice_button(page, start, ready)
        if by_computer and not view.effects.allows_typing:
            words = tr("This rule card allows no typing, so the computer describes")
            page.text(words, swap, theme.TINY, theme.MIST, bold=True)
        elif self.may_swap:
            button(page, "swap-roles", tr("Swap roles"), aligned(swap, _SWAP_WIDTH), self._swap)

    def _swap(self) -> None:
        self._roles = self._roles[1], self._roles[0]
        self._entered_at = self.nav.now


def _draw_scoreboard(page: Page, board: Rect, view: PublicView) -> None:
    """Show the round between the two scores. A party's scores are secret, so it shows the turn."""
    title, line = round_of(view.round + 1, view.rounds), _turn_line(view)
    if not view.setup.duo:
        board = aligned(board, _RULE_CARD[0] + theme.EDGE)
    panel(page, board, theme.CREAM, board.h / 2)
    inner = board.inset(theme.GAP + 2, theme.TIGHT)
    if not view.setup.duo:
        upper, lower = vbox(inner, FILL, theme.WIDE if line else 0, gap=0)
        page.text(title, upper, theme.LEAD, bold=True)
        page.text(line, lower, theme.SMALL, theme.SOFT_INK, bold=True)
        return
    ours, our_name, middle, their_name, theirs = hbox(inner, _POINTS, FILL, FILL, FILL, _POINTS)
    page.text(title, middle, theme.LEAD, bold=True)
    if at_stake := stakes(view):
        tint = theme.GOLD if view.round + 1 == view.rounds else theme.SAND
        place = board.band(board.h + theme.TIGHT, theme.SMALL_CONTROL + theme.TIGHT)
        pill(page, at_stake, place, tint, theme.INK, align=0.5)
    for index, (points, name) in enumerate(((ours, our_name), (theirs, their_name))):
        seats = sorted(view.teams[index].members)
        total = sum(view.open_scores[seats[0]])
        badge(page, str(total), points.centre, _POINTS, theme.TEAMS[index], theme.CREAM)
        names = [view.names[seat] for seat in seats]
        words = _rivals_name(view) if index else pair_name(names)
        page.text(words, name, theme.SMALL, theme.TEAMS[index], bold=True, align=index)


def _rivals_name(view: PublicView) -> str:
    team = rival_team(view.setup.rival_team)
    return tr(team.name) if team else tr("The rivals")


def _draw_divider(page: Page, line: Rect, swapped: bool) -> None:
    """Draw the line, with a label that hangs on it on the architect's side."""
    reach = line.inset(line.w - _TAG_WIDTH, theme.SPACE)
    tag = aligned(reach, _TAG_WIDTH, theme.SMALL_CONTROL, across=swapped, down=1)
    page.add(Box(line, theme.CREAM), Box(tag, theme.CREAM, 8))
    words = tr("Tape cardboard here to hide the card")
    page.text(words, tag.inset(theme.SPACE, theme.TIGHT), theme.SMALL, bold=True)


def _turn_line(view: PublicView) -> str:
    if view.time_to_beat is not None:
        return tr("Your turn. The time to beat is {time}", time=minutes(view.time_to_beat))
    return tr("Your turn. Set the time to beat") if view.in_turns and len(view.teams) > 1 else ""


def _speech_bubble(pen: Sketch) -> None:
    pen.box(0, -6, 92, 54, 18, outline=5)
    pen.line((-22, 20), (-30, 34), (-8, 20), width=5)
    for x in (-20, 0, 20):
        pen.dot(x, -6, 10)
