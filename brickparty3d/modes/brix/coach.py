"""The coach shows threats, warns of a move that loses or throws a win away, and gives hints."""

from functools import lru_cache
from typing import NamedTuple

from brickparty3d.bots.brix import coach
from brickparty3d.bots.brix.budget import Budget
from brickparty3d.bots.brix.hints import MoveHint
from brickparty3d.bricks.brix.lines import line_in_words
from brickparty3d.bricks.brix.moves import FatalPull, Move
from brickparty3d.match.brix import PuzzleMatch
from brickparty3d.modes.brix.advice import reason_for
from brickparty3d.modes.brix.table import BrixTable
from brickparty3d.modes.brix.wall_view import WallMarks
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.layout import FILL, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.widgets.buttons import Choice, choice_button
from brickparty3d.ui.widgets.surfaces import badge, disc, pill

_THROWN_WINS = {
    1: Phrase("Wait: a different move wins at once!"),
    2: Phrase("Wait: you can force a win in two moves, and that move lets it slip."),
}
_WARNING_NODES = 4000  # The player is waiting for the brick to land.
# Each goal has a second form, for when no new bricks are left.
_GOALS = {
    1: (
        Phrase("Win with this move: make four {marks} in a row"),
        Phrase("Win with this move, by moving a brick of the wall"),
    ),
    2: (Phrase("Win in two"), Phrase("Win in two, by moving bricks of the wall")),
    3: (Phrase("Win in three"), Phrase("Win in three, by moving bricks of the wall")),
}
_HINT_WIDTH, _SIGN, _KEY_WIDTH, _KEY_HEIGHT = 114, 24, 330, 28
_threats = lru_cache(maxsize=1)(coach.threats)


class MoveWarning(NamedTuple):
    """A warning holds back a bad move, until the player insists."""

    move: Move
    words: str
    reply: Move | None = None  # with which the opponent would then win


class BrixCoach:
    """Helps in a game, while the player has it switched on."""

    def __init__(self, table: BrixTable) -> None:
        self._table = table
        self.hint: MoveHint | None = None

    @property
    def is_on(self) -> bool:
        return self._table.services.settings.brix_coach

    def update(self, moment: Moment) -> None:
        search = self._table.match.hint
        self.hint = search.result() if search and search.poll(moment) else None

    def prompt(self) -> str:
        """Return what the mover is told in place of the usual prompt, if anything."""
        if self.hint:
            return reason_for(self.hint, self._rival)
        return tr("The coach is thinking…") if self._table.match.hint else ""

    def warning(self, move: Move) -> MoveWarning | None:
        """Say how a move loses or throws a win away. A fatal pull is always warned of."""
        position = self._table.position
        if isinstance(move, FatalPull):
            words = Phrase("That brick carries others. Pull it, and the wall falls and you lose.")
            return MoveWarning(move, tr(words))
        if not self.is_on:
            return None
        danger, sentences = coach.danger(position, move), []
        if danger:
            words = Phrase("Your move would win the game for {name}.")
            if danger.reply:
                words = Phrase("After your move, {name} could win with the see-through brick.")
            sentences.append(tr(words, name=self._rival))
        most = 1 if danger else max(_THROWN_WINS)
        if win := coach.thrown_win(position, move, most, Budget(nodes=_WARNING_NODES)):
            sentences.insert(0, tr(_THROWN_WINS[win.within]))
        reply = danger.reply if danger else None
        return MoveWarning(move, " ".join(sentences), reply) if sentences else None

    @property
    def _rival(self) -> str:
        return self._table.setup.name_of(self._table.position.mover.other)

    def draw_threats(self, page: Page, marks: WallMarks) -> None:
        """Put a sign on each cell that would complete a line, and a key to the signs."""
        table, mover = self._table, self._table.position.mover
        threats = _threats(table.position) if self.is_on else ()
        for threat in threats:
            x, y = marks.middle_of((threat.cube,))
            own = threat.player is mover
            if sum(other.cube == threat.cube for other in threats) > 1:  # both players' signs
                x += -_SIGN / 2 if own else _SIGN / 2
            _draw_sign(page, (x, y), own)
        rows = vbox(table.layout.stage.inset(theme.GAP, 6), _KEY_HEIGHT, _KEY_HEIGHT, gap=6)
        for player, row in zip(dict.fromkeys(each.player for each in threats), rows, strict=False):
            sign, room = hbox(row, _SIGN, _KEY_WIDTH, gap=6, align=0)
            _draw_sign(page, sign.centre, player is mover)
            words = tr("A line for {name}", name=table.setup.name_of(player))
            pill(page, words, room, theme.CREAM, theme.INK, size=theme.TINY)

    def draw_tools(self, page: Page, rect: Rect, can_ask: bool) -> None:
        ask = self._table.match.ask_for_hint if can_ask else None
        left, right = hbox(rect, FILL, _HINT_WIDTH)
        choice_button(page, self._tool(), left)
        choice_button(page, Choice("hint", tr("Hint"), ask, Control.HINT), right)

    def _tool(self) -> Choice:
        """Return the button beside "Hint"."""
        label = tr("Coach: on") if self.is_on else tr("Coach: off")
        return Choice("coach", label, self._switch, Control.GUIDE)

    def _switch(self) -> None:
        self._table.services.remember(brix_coach=not self.is_on)


class IdleCoach(BrixCoach):
    """Helps nobody, since a friend in a browser has no coach."""

    is_on = False

    def draw_tools(self, page: Page, rect: Rect, can_ask: bool) -> None:
        page.text(tr("No coach for either of you"), rect, theme.SMALL, theme.MIST)


class PuzzleCoach(BrixCoach):
    """States the puzzle's goal, and gives nothing away until it is asked."""

    is_on = False

    def __init__(self, table: BrixTable, match: PuzzleMatch, restart: Act) -> None:
        super().__init__(table)
        self._match, self._restart = match, restart

    def prompt(self) -> str:
        adding, moving = _GOALS[self._match.moves_left]
        position = self._table.position
        marks = line_in_words(position.variant, position.mover)
        return super().prompt() or tr(adding if position.spare else moving, marks=marks)

    def _tool(self) -> Choice:
        return Choice("restart", tr("Restart"), self._restart, Control.RESTART)


def _draw_sign(page: Page, at: Point, own: bool) -> None:
    """Draw a 4 where the mover can make a line, and a ! where the other player could."""
    disc(page, at, _SIGN + 5, theme.CREAM)
    badge(page, "4" if own else "!", at, _SIGN, theme.GOOD if own else theme.BAD, theme.CREAM)
