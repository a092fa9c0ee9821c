"""Shows one person's nine bricks in several colours. The game itself still has them in one."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.cubes import Cube, shifted
from brickparty3d.bricks.structure import Laid
from brickparty3d.protocol.actions import Lift, TableAction, Take, Unload
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.views import TableView

_COLOURS = Colour.RED, Colour.BLUE, Colour.GREEN  # A yellow ghost looks like a hint's golden mark.
_SHOWN = {shape: Brick(shape, _COLOURS[n % len(_COLOURS)]) for n, shape in enumerate(Shape)}
_SIDES = (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)


class Recolouring:
    """Stands between a builder's pane and a seat that has one brick of each shape.

    A brick that lands against one of its own colour takes another.
    """

    def __init__(
        self, table: Callable[[], TableView], act: Callable[[TableAction], Refusal | None]
    ) -> None:
        self._table, self._act = table, act
        self._real = self._shown = TableView()

    def table(self) -> TableView:
        if (real := self._table()) is not self._real:
            self._real, before = real, self._shown
            colours = {laid.brick.shape: laid.brick for laid in before.with_lifted}
            bricks = _SHOWN | _told_apart(real.with_lifted, colours)

            def shown(laid: Laid) -> Laid:
                return Laid(bricks[laid.brick.shape], laid.cubes)

            self._shown = replace(
                real,
                structure=tuple(map(shown, real.structure)),
                pool=tuple(_SHOWN[brick.shape] for brick in real.pool),
                held=real.held and bricks[real.held.shape],
                lifted=real.lifted and shown(real.lifted),
            )
        return self._shown

    def act(self, action: TableAction) -> Refusal | None:
        if isinstance(action, Take | Lift | Unload):
            real = self._table()
            own = (*real.pool, *(laid.brick for laid in real.structure))
            alike = (brick for brick in own if brick.shape is action.brick.shape)
            action = replace(action, brick=next(alike, action.brick))
        return self._act(action)


def _told_apart(structure: Sequence[Laid], before: Mapping[Shape, Brick]) -> dict[Shape, Brick]:
    """Give each brick the colour that it had, unless an earlier one that it touches has that."""
    bricks: dict[Shape, Brick] = {}
    colour_at: dict[Cube, Colour] = {}
    for laid in structure:
        shape = laid.brick.shape
        taken = {colour_at.get(cube) for side in _SIDES for cube in shifted(laid.cubes, side)}
        wishes = before.get(shape, _SHOWN[shape]).colour, *_COLOURS, Colour.YELLOW
        colour = next((wish for wish in wishes if wish not in taken), wishes[0])
        bricks[shape] = Brick(shape, colour)
        colour_at |= dict.fromkeys(laid.cubes, colour)
    return bricks
