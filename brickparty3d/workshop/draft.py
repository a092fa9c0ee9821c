"""Defines the card that is being edited, and the JSON in which it survives a crash."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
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
    at_the_corner,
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

FORMAT = 2  # Format 1 has no `coat`.
KEPT_STEPS = 50  # This many steps of undo survive a restart.


class Draft(Struct, frozen=True):
    name: str = ""
    support: Support = Support.BRIX
    cubes: Cubes = ()  # These are in the coordinates of the mat.
    bricks: Structure | None = ()  # This is None while the shape is made of single cubes.
    deck: str = ""  # This is the name of the deck file that the card is for.
    replaces: DeckEntry | None = None  # The draft started from this card of that deck.
    # This is the shape as it stood on the mat when it was opened or last painted, with its look.
    coat: DeckEntry | None = None

    @property
    def shape(self) -> Cubes:
        return at_the_corner(self.cubes)

    @property
    def unsaved(self) -> bool:
        old = self.replaces
        return bool(self.cubes) and not (old and old == self.entry(self.name, old.value))

    @property
    def dressed(self) -> DeckEntry:
        """Return the shape with its look. Cubes that stay from the last coat keep their paint."""
        return _dressed(self.cubes, self.coat)

    def entry(self, name: str, value: int | None) -> DeckEntry:
        """Return the card to save."""
        return replace(self.dressed, name=name, value=value)

    def of_card(self, card: DeckEntry) -> "Draft":
        """Lay a card in the middle of the mat, with its name and its look."""
        coat = replace(card, cubes=centred(card.cubes))
        return replace(self, name=card.name, coat=coat).with_cubes(coat.cubes)

    def painted(self, cubes: Collection[Cube], letter: str) -> "Draft":
        """Give these cubes of the mat a colour, or leave them to the scheme with "."."""
        letters = self.dressed.look.letters(self.cubes) | dict.fromkeys(cubes, letter)
        return self._coated(paint="".join(letters.get(c, ".") for c in self.cubes).rstrip("."))

    def hinged(self, cube: Cube) -> "Draft":
        """Make a cube of the mat swing if it does not, and stay if it does."""
        return self._coated(part=tuple(sorted({*self.dressed.part} ^ {self.cubes.index(cube)})))

    def moving_as(self, motion: str) -> "Draft":
        return self._coated(motion=motion)

    def _coated(self, **changes: object) -> "Draft":
        changed = replace(self.dressed, **changes)
        if changed == self.dressed:
            return self
        return replace(self, coat=replace(changed, cubes=self.cubes))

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


@lru_cache(maxsize=8)
def _dressed(cubes: Cubes, coat: DeckEntry | None) -> DeckEntry:
    entry = DeckEntry("", at_the_corner(cubes))
    if not (coat and cubes):
        return entry
    # The shape may have been slid or turned since it got its coat.
    left, _, far = bounds(cubes)[0]
    unmoved, fit = shifted(coat.cubes, (-left, 0, -far)), best_fit(coat.cubes, entry.cubes)
    if len(set(unmoved) - set(entry.cubes)) <= len(fit.extra):
        return entry.looking_like(coat, dict(zip(coat.cubes, unmoved, strict=True)).__getitem__)
    return entry.looking_like(coat, lambda cube: fit.onto_card([cube])[0])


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
        *past, now = map(_upgraded, msgspec.json.decode(data, type=_Kept).drafts)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(error) from None
    if not all(map(_is_sound, (*past, now))):
        raise ValueError("a draft is impossible")
    return History(now, past)


def _upgraded(draft: Draft) -> Draft:
    """In format 1, a draft has the look of the card that it replaces."""
    if draft.coat or not (draft.replaces and draft.replaces.cubes):
        return draft
    return replace(draft, coat=draft.of_card(draft.replaces).coat)


def _is_sound(draft: Draft) -> bool:
    cubes, bricks = draft.cubes, draft.bricks
    if off_grid(cubes) or cubes != ordered(set(cubes)) or len(draft.name) > LONGEST_NAME:
        return False
    if draft.coat and draft.coat.cubes != ordered(set(draft.coat.cubes)):
        return False
    return bricks is None or (
        ordered(cube for laid in bricks for cube in laid.cubes) == cubes
        and len({laid.brick.shape for laid in bricks}) == len(bricks)
        and all(b.cubes and at_origin(b.cubes) in orientations(b.brick.shape) for b in bricks)
    )
