"""Defines a world and its plots, as world.toml states them. Their texts are English: use `tr`."""

from msgspec import Struct

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import extent
from brickparty3d.bricks.support import Support
from brickparty3d.cards.deck import DeckEntry
from brickparty3d.cards.solver import solved_card
from brickparty3d.errors import PlainError
from brickparty3d.protocol.plot import Twist
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.text.catalogue import tr


class Plot(Struct, frozen=True):
    id: str  # This is such as "harbour/rowing-boat". Stars are kept under it.
    entry: DeckEntry  # This has the card's name, cubes and look, and needs no solver.
    support: Support
    twist: Twist = Twist.NONE
    brick: Shape | None = None  # This one is laid or missing. If None, the solver chooses.
    words: int | None = None  # This many earn the third star for describing. If None, par does.
    line: str = ""  # The guide says this before the plot is built.

    @property
    def card(self) -> Card:
        """Return the card, which is solved at the first use."""
        entry = self.entry
        if card := solved_card(entry.name, entry.cubes, self.support, entry.look):
            return card
        raise PlainError(
            tr("The plot {plot} cannot be built. Change its card or its support.", plot=self.id)
        )


class Guide(Struct, frozen=True, forbid_unknown_fields=True):
    """Describes the figure who shows travellers round a world."""

    character: str
    name: str
    welcome: str
    race: str  # This is said when the race is open.
    farewell: str  # This is said when every plot is built and the race is run.


class World(Struct, frozen=True):
    id: str  # This is the name of its folder.
    name: str
    order: int
    stars: int  # This many open it.
    support: Support
    guide: Guide
    rival: str
    rules: tuple[Rule, ...]  # A pair's race has these rule cards.
    music: str
    mat: str
    plots: tuple[Plot, ...]

    @property
    def is_of_walls(self) -> bool:
        return all(extent(plot.entry.cubes)[2] == 1 for plot in self.plots)

    @property
    def race_id(self) -> str:
        return race_id(self.id)

    @property
    def texts(self) -> tuple[str, ...]:
        """Return every text that a player reads, for the translators' template."""
        guide = self.guide
        said = guide.name, guide.welcome, guide.race, guide.farewell
        return tuple(filter(None, (self.name, *said, *(plot.line for plot in self.plots))))


def race_id(world: str) -> str:
    """Return the id under which the outcome of a world's race is kept. No plot has it."""
    return f"{world}:race"
