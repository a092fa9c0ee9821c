"""Provides a table outside any game, for building a card that does not exist yet."""

from brickparty3d.bricks.structure import Structure
from brickparty3d.bricks.support import Support
from brickparty3d.protocol.actions import TableAction
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.views import TableView
from brickparty3d.rules.table import Kit, Table, build


class Sandbox:
    """Allows one brick of each shape on its table, so that whatever is built can be a card."""

    def __init__(self, structure: Structure, support: Support) -> None:
        self._table = Table(Kit(support=support), structure)

    @property
    def settled(self) -> Structure:
        """Return the structure, including a lifted brick until it is laid or returned."""
        return self._table.settled

    def view(self) -> TableView:
        return self._table.view(self._table.bricks, is_open=True)

    def act(self, action: TableAction) -> Refusal | None:
        after = build(self._table, action)
        if isinstance(after, Refusal):
            return after
        self._table = after
        return None
