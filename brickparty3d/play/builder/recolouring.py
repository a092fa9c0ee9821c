"""Shows one person's nine bricks in several colours. The game itself still has them in one."""

from collections.abc import Callable

from msgspec.structs import replace

from brickparty3d.bricks.brick import Brick, Colour, Shape
from brickparty3d.bricks.structure import Laid
from brickparty3d.protocol.actions import Lift, TableAction, Take, Unload
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.views import TableView

_COLOURS = Colour.RED, Colour.BLUE, Colour.GREEN  # A yellow ghost looks like a hint's golden mark.
_SHOWN = {shape: Brick(shape, _COLOURS[n % len(_COLOURS)]) for n, shape in enumerate(Shape)}


def _shown(laid: Laid) -> Laid:
    return Laid(_SHOWN[laid.brick.shape], laid.cubes)


class Recolouring:
    """Stands between a builder's pane and a seat that has one brick of each shape.

    A shape has the same colour in the tray, in the hand and on the table.
    """

    def __init__(
        self, table: Callable[[], TableView], act: Callable[[TableAction], Refusal | None]
    ) -> None:
        self._table, self._act = table, act
        self._real = self._shown = TableView()

    def table(self) -> TableView:
        if (real := self._table()) is not self._real:
            self._real = real
            self._shown = replace(
                real,
                structure=tuple(map(_shown, real.structure)),
                pool=tuple(_SHOWN[brick.shape] for brick in real.pool),
                held=real.held and _SHOWN[real.held.shape],
                lifted=real.lifted and _shown(real.lifted),
            )
        return self._shown

    def act(self, action: TableAction) -> Refusal | None:
        if isinstance(action, Take | Lift | Unload):
            real = self._table()
            own = (*real.pool, *(laid.brick for laid in real.structure))
            alike = (brick for brick in own if brick.shape is action.brick.shape)
            action = replace(action, brick=next(alike, action.brick))
        return self._act(action)
