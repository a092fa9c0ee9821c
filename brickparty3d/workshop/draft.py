"""Defines the card that is being edited, and the JSON in which it survives a crash."""

from collections.abc import Collection, Iterable, Sequence
from itertools import cycle

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick, Colour, orientations
from brickparty3d.bricks.card import Step, best_fit
from brickparty3d.bricks.cubes import (
    GRID,
    Cube,
    Cubes,
    at_origin,
    bounds,
    off_grid,
    ordered,
    shifted,
)
from brickparty3d.bricks.structure import Laid, Structure, occupied
from brickparty3d.bricks.support import Support, hovering
from brickparty3d.cards.deck import LONGEST_NAME, DeckEntry
from brickparty3d.errors import PlainError
from brickparty3d.text.catalogue import tr
from brickparty3d.workshop.history import History

FORMAT = 1
KEPT_STEPS = 50  # This many steps of undo survive a restart.


class Draft(Struct, frozen=True):
    name: str = ""
    support: Support = Support.BRIX
    cubes: Cubes = ()  # These are in the coordinates of the mat.
    bricks: Structure | None = ()  # This is None while the shape is made of single cubes.
    deck: str = ""  # This is the name of the deck file that the card is for.
    replaces: DeckEntry | None = None  # The draft started from this card of that deck.

    @property
    def shape(self) -> Cubes:
        return as_drawn(self.cubes)

    @property
    def unsaved(self) -> bool:
        saved = self.replaces and (self.replaces.name, self.replaces.cubes)
        return bool(self.cubes) and saved != (self.name, self.shape)

    def entry(self, name: str, value: int) -> DeckEntry:
        """Return the card to save. Cubes that stay from the card it replaces keep their paint."""
        entry = DeckEntry(name, self.shape, value)
        if self.replaces is None:
            return entry
        old, (left, _, far) = self.replaces.cubes, bounds(self.cubes)[0]
        # The card was laid in the middle of the mat, but may have been slid or turned since.
        unmoved, fit = shifted(centred(old), (-left, 0, -far)), best_fit(old, entry.cubes)
        if len(set(unmoved) - set(entry.cubes)) <= len(fit.extra):
            return entry.looking_like(
                self.replaces, dict(zip(old, unmoved, strict=True)).__getitem__
            )
        return entry.looking_like(self.replaces, lambda cube: fit.onto_card([cube])[0])

    def with_cubes(self, cubes: Iterable[Cube]) -> "Draft":
        return replace(self, cubes=ordered(cubes), bricks=None)

    def with_bricks(self, bricks: Structure) -> "Draft":
        return replace(self, cubes=ordered(occupied(bricks)), bricks=bricks)

    def with_plan(self, plan: Sequence[Step]) -> "Draft":
        """Return the same shape, made of the bricks of one of its solutions."""
        return self.with_bricks(
            tuple(
                Laid(Brick(step.brick, colour), self.on_mat(step.cubes))
                for step, colour in zip(plan, cycle(Colour))
            )
        )

    def with_support(self, support: Support) -> "Draft":
        """Change the support rule. If it forbids the bricks, they become single cubes."""
        draft = self.with_cubes(self.cubes) if hovering(self.cubes, (), support) else self
        return replace(draft, support=support)

    def on_mat(self, cubes: Iterable[Cube]) -> Cubes:
        """Convert cubes from the coordinates of `shape` to those of the mat."""
        (x, _, z), _ = bounds(self.cubes)
        return shifted(cubes, (x, 0, z))


def as_drawn(cubes: Collection[Cube]) -> Cubes:
    """Shift the least x and z to 0, as in a deck. A shape above the table stays there."""
    if not cubes:
        return ()
    (x, _, z), _ = bounds(cubes)
    return shifted(cubes, (-x, 0, -z))


def centred(shape: Cubes) -> Cubes:
    _, (right, _, near) = bounds(shape)
    return shifted(shape, ((GRID - 1 - right) // 2, 0, (GRID - near) // 2))


class _Version(Struct):
    format: int


class _Kept(_Version):
    drafts: list[Draft]  # The current draft comes last.


def encoded(history: History[Draft]) -> bytes:
    return msgspec.json.encode(_Kept(FORMAT, [*history.past[-KEPT_STEPS:], history.now]))


def decoded(data: bytes) -> History[Draft]:
    """Parse saved drafts. Raise ValueError if damaged, and PlainError if the format is newer."""
    try:
        if (found := msgspec.json.decode(data, type=_Version).format) > FORMAT:
            raise PlainError(
                tr(
                    "it has format {found}, which is newer than this game's {known}",
                    found=found,
                    known=FORMAT,
                )
            )
        *past, now = msgspec.json.decode(data, type=_Kept).drafts
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(error) from None
    if not all(map(_is_sound, (*past, now))):
        raise ValueError("a draft is impossible")
    return History(now, past)


def _is_sound(draft: Draft) -> bool:
    cubes, bricks = draft.cubes, draft.bricks
    if off_grid(cubes) or cubes != ordered(set(cubes)) or len(draft.name) > LONGEST_NAME:
        return False
    return bricks is None or (
        ordered(cube for laid in bricks for cube in laid.cubes) == cubes
        and len({laid.brick.shape for laid in bricks}) == len(bricks)
        and all(b.cubes and at_origin(b.cubes) in orientations(b.brick.shape) for b in bricks)
    )
