"""Implements the compact board that the search plays on. bits.py shows its layout.

It trusts its caller and knows no history. A property test holds it to the plain `Position`.
"""

from collections.abc import Iterator

from msgspec import Struct

from brickparty3d.bots.brix.bits import (
    FLAT,
    GROUND,
    LINE,
    MARGIN,
    UP,
    UPRIGHT,
    completing,
    each,
    movable,
    spots,
)
from brickparty3d.bricks.brix.lines import Variant
from brickparty3d.bricks.brix.moves import FACES

# A move is four sets of cells: the brick taken (none while placing), the brick laid, its orange
# cube and its X cube.
Step = tuple[int, int, int, int]

# Looking a member up on its enum is slow enough to show in the search.
_SYMBOLS, _COLORS = Variant.SYMBOLS, Variant.COLORS
# A brick that is laid can cover, or wall in, at most this many others.
_MOST_PINNED = 2


class Board(Struct, frozen=True, gc=False):
    variant: Variant
    filled: int
    orange: int
    crosses: int
    uprights: int  # These are the bottom cubes of upright bricks.
    flats: int  # These are the left cubes of flat bricks.
    protected: int  # This is the first cube of the protected brick, or 0.
    left: int  # This is the number of the wall's left column.
    spare: int
    first_moves: bool

    def after(self, step: Step) -> "Board":
        taken, laid, orange, crosses = step
        kept = ~taken
        filled = self.filled & kept | laid
        orange |= self.orange & kept
        crosses |= self.crosses & kept
        uprights, flats = self.uprights & kept, self.flats & kept
        start = laid & -laid
        if laid == start * FLAT:
            flats |= start
        else:
            uprights |= start
        spare = self.spare and self.spare - 1
        masks = filled, orange, crosses, uprights, flats, 0 if spare else start
        left = self.left
        if filled & 0b111 != 1 << MARGIN:
            edge = (filled & -filled).bit_length() - 1
            left += edge - MARGIN
            a, b, c, d, e, f = (mask << MARGIN >> edge for mask in masks)
            masks = a, b, c, d, e, f
        return Board(self.variant, *masks, left, spare, not self.first_moves)

    def steps(self, every_face: bool = True, within: int = -1) -> Iterator[Step]:
        """Yield the legal moves that lay a cube `within` these cells.

        Unless `every_face` is set, moves that differ only in what the variant ignores count as one.
        """
        variant = self.variant
        all_four = every_face or not (variant is _SYMBOLS or variant is _COLORS)
        for taken in self.lifts():
            uprights, flats = spots(self.filled ^ taken)
            uprights &= within | within >> UP
            flats &= within | within >> 1
            for starts, shape in ((uprights, UPRIGHT), (flats, FLAT)):
                while starts:
                    one = starts & -starts
                    starts ^= one
                    laid = one * shape
                    if laid != taken:
                        other = laid ^ one
                        yield taken, laid, one, one
                        yield taken, laid, other, other
                        if all_four:
                            yield taken, laid, one, other
                            yield taken, laid, other, one

    def count_steps(self) -> int:
        places = 0
        for taken in self.lifts():
            uprights, flats = spots(self.filled ^ taken)
            # One of a taken brick's spots is where it came from.
            places += uprights.bit_count() + flats.bit_count() - bool(taken)
        return places * len(FACES)

    def allows(self, step: Step) -> bool:
        """Return whether a move that was legal on some other board is legal here."""
        taken, laid, _, _ = step
        if self.spare:
            if taken:
                return False
        else:
            start = taken & -taken
            shaped = self.flats if taken == start * FLAT else self.uprights
            loose = movable(self.filled, self.uprights, self.flats) & ~self.protected
            if not start & shaped & loose:
                return False
        uprights, flats = spots(self.filled ^ taken)
        start = laid & -laid
        return bool(start & (flats if laid == start * FLAT else uprights))

    def lifts(self) -> list[int]:
        """Return the cells of each brick that may be taken, or one empty set while placing."""
        if self.spare:
            return [0]
        flats = self.flats
        starts = movable(self.filled, self.uprights, flats) & ~self.protected
        return [start * (FLAT if start & flats else UPRIGHT) for start in each(starts)]

    def marked(self, first: bool) -> tuple[int, ...]:
        """Return the cubes of each mark that makes a line for this player."""
        if self.variant is _SYMBOLS:
            return (self.crosses if first else self.filled ^ self.crosses,)
        if self.variant is _COLORS:
            return (self.orange if first else self.filled ^ self.orange,)
        cubes = self.orange if first else self.crosses
        return cubes, self.filled ^ cubes

    def threats(self, first: bool) -> int:
        """Return the cells where one cube would give this player a line, or LINE if it exists."""
        cells = 0
        for cubes in self.marked(first):
            cells |= completing(cubes)
        return cells

    def winning_cells(self) -> int:
        """Return the cells where the mover can complete a line now, or LINE if they have one.

        A brick's two cubes differ in colour and in symbol, so only one of them joins any line, and
        the mover can turn any face to any cell that a brick reaches.
        """
        threats = self.threats(self.first_moves)
        if threats == LINE or not threats:
            return threats
        filled = self.filled
        if self.spare:
            uprights, _ = spots(filled)
            return threats & uprights * UPRIGHT
        # Taking a brick makes no new threat, so most positions need no look at each brick.
        starts = movable(filled, self.uprights, self.flats) & ~self.protected
        tops = (filled << UP | GROUND) ^ filled
        threats &= tops * UPRIGHT | starts | (starts & self.flats) << 1
        if not threats:
            return 0
        cells = 0
        marked = self.marked(self.first_moves)
        for taken in self.lifts():
            uprights, flats = spots(filled ^ taken)
            start = taken & -taken
            if start & self.flats:
                flats &= ~start
            else:
                uprights &= ~start
            if reached := threats & (uprights * UPRIGHT | flats | flats << 1):
                for cubes in marked:
                    cells |= reached & completing(cubes & ~taken)
        return cells

    def wins_at_once(self) -> bool:
        """Return whether the mover was handed a line, can make one, or can leave no move."""
        return bool(self.winning_cells()) or (self.spare <= 1 and self._can_leave_no_move())

    def mover_has_lost(self) -> bool:
        """Return whether the last move won the game."""
        if self.threats(not self.first_moves) == LINE:
            return True
        return not self.lifts() and self.threats(self.first_moves) != LINE

    def is_over(self) -> bool:
        return self.threats(True) == LINE or self.threats(False) == LINE or not self.lifts()

    def _can_leave_no_move(self) -> bool:
        filled, uprights, flats = self.filled, self.uprights, self.flats
        if movable(filled, uprights, flats).bit_count() > _MOST_PINNED + 1:
            return False
        for taken in self.lifts():
            rest = filled ^ taken
            loose = movable(rest, uprights & rest, flats & rest)
            if loose.bit_count() > _MOST_PINNED:
                continue
            for starts, shape in zip(spots(rest), (UPRIGHT, FLAT), strict=True):
                for start in each(starts):
                    laid = start * shape
                    if laid != taken and not movable(rest | laid, uprights & rest, flats & rest):
                        steps = ((taken, laid, o, x) for o in each(laid) for x in each(laid))
                        if any(self.after(step).mover_has_lost() for step in steps):
                            return True
        return False
