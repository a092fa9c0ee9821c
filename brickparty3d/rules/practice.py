"""Implements practice, which shows the card, has no timer and notices when the card is built."""

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import ALL_BRICKS
from brickparty3d.bricks.card import Card, is_exactly
from brickparty3d.bricks.cubes import at_origin
from brickparty3d.bricks.structure import occupied
from brickparty3d.protocol.actions import Action, AskHint, Chatter, TableAction
from brickparty3d.protocol.chat import Chat
from brickparty3d.protocol.plot import JOURNEY, PlotDeal
from brickparty3d.protocol.practice import PracticeDeal, as_practice
from brickparty3d.protocol.record import SandOut
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.result import BrickResult, Result, RoundResult, TeamResult
from brickparty3d.protocol.views import PracticeView
from brickparty3d.rules.card_check import card_fault
from brickparty3d.rules.chat import after_chatter
from brickparty3d.rules.game import Chance
from brickparty3d.rules.plot import PlotState
from brickparty3d.rules.table import Kit, Table, build
from brickparty3d.text.catalogue import tr

BUILDERS_SEAT = 1  # A computer sits here when the player describes.


class Practice(Struct, frozen=True):
    deal: PracticeDeal
    table: Table
    hinted: bool = False
    solved_at: float | None = None
    chat: Chat = Chat()
    plot: PlotState | None = None  # This is set if the card is a plot of the Journey.

    @property
    def seats(self) -> int:
        return 2 if self.deal.described else 1

    @property
    def sand(self) -> None:
        return None

    def after_action(self, seat: int, action: Action, at: float) -> "Practice | Refusal":
        card = self.deal.card
        if self.solved_at is not None:
            return Refusal(Reason.CARD_IS_BUILT)
        if card and isinstance(action, AskHint):
            return replace(self, hinted=True, plot=self.plot and self.plot.after_hint())
        if self.deal.described and isinstance(action, Chatter):
            chat = after_chatter(self.chat, action, seat != BUILDERS_SEAT)
            return chat if isinstance(chat, Refusal) else replace(self, chat=chat)
        if not isinstance(action, TableAction):
            return Refusal(Reason.NOT_IN_PRACTICE)
        if self.deal.described and seat != BUILDERS_SEAT:
            return Refusal(Reason.ONLY_BUILDER_BUILDS)
        table = build(self.table, action)
        if isinstance(table, Refusal):
            return table
        plot = self.plot and self.plot.after_move(self.table, table, self.chat.words)
        if plot.stars if plot else card and is_exactly(occupied(table.structure), card.cubes):
            return replace(self, table=table.let_go(), solved_at=at, plot=plot)
        return replace(self, table=table, plot=plot)

    def sand_out(self, chance: Chance) -> SandOut:
        return SandOut()

    def after_sand(self, out: SandOut, at: float) -> Refusal:
        return Refusal(Reason.SAND_IN_PRACTICE)

    def view(self, seat: int) -> PracticeView:
        table = self.table.view(self.table.bricks, is_open=self.solved_at is None)
        has_card, plot = seat != BUILDERS_SEAT, self.plot
        card = self.deal.card if has_card and not (plot and plot.hides_card) else None
        plot_view = plot.view(has_card) if plot else None
        return PracticeView(card, table, self.hinted, self.solved_at, self.chat, plot_view)

    def public_view(self) -> PracticeView:
        """Return the person's view, since nobody else looks at the screen."""
        return self.view(0)

    def crew(self, seat: int) -> tuple[int, ...]:
        return (seat,)

    def result(self) -> Result:
        name, card = (self.deal.name,), self.deal.card
        mode = JOURNEY if self.plot else "practice"
        if card is None or self.solved_at is None:
            return Result(mode, False, name, totals=(0,), winners=(), rounds=())
        return Result(mode, True, name, (card.value,), (0,), (self._round(card),))

    def _round(self, card: Card) -> RoundResult:
        team = TeamResult(
            architect=0,
            builder=0,
            value=card.value,
            card=at_origin(card.cubes),
            bricks=tuple(
                BrickResult(laid.brick.shape, laid.brick.colour, laid.cubes)
                for laid in self.table.structure
            ),
            done_at=self.solved_at,
            foul=False,
            gave_up=False,
            points=card.value,
        )
        return RoundResult(
            leader=None,
            bonus=0,
            rule=None,
            support=self.deal.support,
            in_turns=False,
            sand_s=0,
            par_s=None,
            fastest=None,
            teams=(team,),
        )


def practice_fault(deal: PracticeDeal) -> str | None:
    if deal.card is None:
        return tr("describing needs a card") if deal.described else None
    if deal.colour is None and not deal.described:
        return tr("a card is built with the nine bricks of one colour")
    return card_fault(deal.card, deal.support)


def new_practice(dealt: PracticeDeal | PlotDeal) -> Practice:
    deal, plot = as_practice(dealt), PlotState(dealt) if isinstance(dealt, PlotDeal) else None
    bricks = tuple(brick for brick in ALL_BRICKS if deal.colour in (None, brick.colour))
    is_free = deal.colour is None and not deal.described
    kit = Kit(bricks, deal.support, any_bricks=is_free, most_bricks=len(bricks))
    return Practice(deal, plot.first_table(kit) if plot else Table(kit), plot=plot)
