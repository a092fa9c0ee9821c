"""The card, laid on the table as a see-through outline."""

from brickparty3d.bricks.card import best_fit
from brickparty3d.bricks.cubes import Cubes, shifted
from brickparty3d.bricks.structure import Structure, occupied
from brickparty3d.cards.hints import in_the_middle, onto_mat
from brickparty3d.scene.items import Finish, Piece
from brickparty3d.scene.paints import MISSING
from brickparty3d.scene.table_animation import slide_between


class Guide:
    """It slides with the structure, and otherwise stays put: a misplaced brick must show."""

    def __init__(self, card: Cubes) -> None:
        self.on = False
        self.outline = in_the_middle(card)
        self._structure: Structure = ()

    def toggle(self) -> None:
        self.on = not self.on
        if self.on:
            self.fit()

    def fit(self) -> None:
        """Move to where it covers most of what is built."""
        built = occupied(self._structure)
        best = best_fit(self.outline, built).onto_card(self.outline)
        if len(built.intersection(best)) > self._covers(self._structure):
            self.outline = best

    def follow(self, structure: Structure) -> None:
        if structure == self._structure:
            return
        if not structure:
            self.outline = shifted(self.outline, onto_mat(self.outline))
        elif by := slide_between(self._structure, structure):
            gain = self._covers(structure) - self._covers(self._structure)
            # A move onto the guide, or of a lone brick within it, is meant to change the fit.
            if gain < 0 or (gain == 0 and len(structure) > 1):
                self.outline = shifted(self.outline, by)
        self._structure = structure

    def marks(self, built: Cubes) -> tuple[Piece, ...]:
        left = tuple(cube for cube in self.outline if cube not in built)
        return (Piece(left, MISSING, Finish.HOLLOW),) if self.on and left else ()

    def _covers(self, structure: Structure) -> int:
        return len(occupied(structure).intersection(self.outline))
