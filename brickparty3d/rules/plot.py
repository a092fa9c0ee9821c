"""Applies a plot's twist and awards its stars, whether one person builds or a team does."""

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.card import is_exactly
from brickparty3d.bricks.cubes import shifted, to_the_middle
from brickparty3d.bricks.outlines import outlines_of
from brickparty3d.bricks.structure import Laid, occupied
from brickparty3d.protocol.plot import PlotDeal, PlotView, Skill, Star, Twist
from brickparty3d.rules.card_check import card_fault
from brickparty3d.rules.table import Kit, Table
from brickparty3d.text.catalogue import tr


class PlotState(Struct, frozen=True):
    deal: PlotDeal
    hinted: bool = False
    took_back: bool = False
    card_is_away: bool = False
    stars: tuple[Star, ...] = ()

    @property
    def hides_card(self) -> bool:
        """Say whether the twist keeps the card even from the seat that would have it."""
        return not self.stars and (self.card_is_away or self.deal.twist is Twist.OUTLINES)

    def first_table(self, kit: Kit) -> Table:
        """Return the table at the start, for a builder who would otherwise have this kit."""
        deal, laid = self.deal, self._laid
        bricks = tuple(brick for brick in kit.bricks if brick.shape is not deal.missing)
        return Table(
            replace(kit, bricks=bricks, fixed=laid.brick if laid else None), (laid,) if laid else ()
        )

    def after_hint(self) -> "PlotState":
        return replace(self, hinted=True, card_is_away=False)

    def after_move(self, before: Table, after: Table, words: int = 0) -> "PlotState":
        """Follow a builder's action. `words` is the length of the description so far."""
        # Moving a brick takes none back, so an architect's "one further right" is free to obey.
        lost = len(after.settled) < len(before.settled)
        state = replace(
            self,
            took_back=self.took_back or lost,
            card_is_away=self.deal.twist is Twist.MEMORY,
        )
        return state._awarded(after, words) if self._is_right(after) else state

    def view(self, has_card: bool) -> PlotView:
        deal, laid = self.deal, self._laid
        is_outlined = has_card and deal.twist is Twist.OUTLINES
        return PlotView(
            deal.twist, laid.brick if laid else None, deal.missing, self.hinted, self.took_back,
            self.card_is_away, self.stars, outlines_of(deal.card.cubes) if is_outlined else None,
        )  # fmt: skip

    @property
    def _laid(self) -> Laid | None:
        """Place the brick that is there from the start, so that the card is in the middle."""
        deal = self.deal
        if deal.twist is not Twist.LAID:
            return None
        cubes = shifted(deal.plan[0].cubes, to_the_middle(deal.card.cubes))
        return Laid(Brick(deal.plan[0].brick, deal.colour), cubes)

    def _is_right(self, table: Table) -> bool:
        built, card = occupied(table.structure), self.deal.card.cubes
        if self.deal.twist is Twist.OUTLINES:
            return outlines_of(card).fit(built)
        return is_exactly(built, card)

    def _awarded(self, table: Table, words: int) -> "PlotState":
        is_skilled = {
            Skill.FEW_BRICKS: len(table.structure) <= len(self.deal.plan),
            Skill.FEW_WORDS: words <= self.deal.words,
            Skill.NOTHING_TAKEN_BACK: not self.took_back,
        }[self.deal.skill]
        earned = {Star.BUILT: True, Star.UNAIDED: not self.hinted, Star.SKILLED: is_skilled}
        return replace(self, card_is_away=False, stars=tuple(filter(earned.get, Star)))


def plot_fault(deal: PlotDeal) -> str | None:
    """Return what is wrong with a deal. Following its plan proves that the plot can be built."""
    if fault := card_fault(deal.card, deal.support) or card_fault(deal.planned, deal.support):
        return fault
    if (deal.missing is not None) != (deal.twist is Twist.MISSING):
        return tr("a brick is missing under the twist brick-missing, and under no other")
    if any(step.brick is deal.missing for step in deal.plan):
        return tr("the plan needs the brick that is missing")
    if deal.twist is Twist.LAID and len(deal.plan) == 1:
        return tr("the laid brick leaves nothing to build")
    if not _has_its_travellers(deal):
        return tr("a plot is for one traveller, or for a team of two whose builder is a person")
    return None


def _has_its_travellers(deal: PlotDeal) -> bool:
    if deal.team is None:
        return len(deal.names) == 1 and deal.twist is not Twist.BY_EAR
    seats, people = deal.team.seats, deal.team.people
    if len(seats) != 2 or deal.team.rules or deal.team.support is not deal.support:
        return False
    if deal.architect not in (0, 1) or 1 - deal.architect not in people:
        return False
    is_paired = len(people) == 2 or deal.twist is Twist.BY_EAR
    return is_paired and deal.names == tuple(seats[n].name for n in people)
