"""Show me: a way to finish, played brick by brick. The player's own table is left as it is."""

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.structure import Laid, slid
from brickparty3d.cards.hints import Advice
from brickparty3d.protocol.views import TableView
from brickparty3d.scene.motion import Moment

BEAT_SECONDS = 1.0


class Showing:
    def __init__(self, table: TableView, advice: Advice, start: float) -> None:
        """Times are game times, so a pause stops the show."""
        self._start, self._support = start, table.support
        self._kit = (*table.pool, *(laid.brick for laid in table.structure))
        structure = table.structure
        self._beats = [("Watch", structure)]
        for gone in reversed(advice.take_back):
            structure = tuple(laid for laid in structure if laid != gone)
            self._beats.append((f"Take back the {gone.brick.shape}", structure))
        if (moved := slid(structure, advice.slide)) != structure:
            structure = moved
            self._beats.append(("Slide away from the edge", structure))
        for step in advice.steps:
            structure += (Laid(Brick(step.brick, self._kit[0].colour), step.cubes),)
            self._beats.append((f"Lay the {step.brick}", structure))
        self._beats.append(("That is one way. Now you try", structure))
        self._beat = 0

    def advance(self, moment: Moment, now: float) -> None:
        beats, into = divmod(now - self._start + BEAT_SECONDS / 2, BEAT_SECONDS)
        self._beat = min(int(beats), len(self._beats) - 1)
        if self._beat < len(self._beats) - 1:
            moment.wake_in(BEAT_SECONDS - into)

    @property
    def words(self) -> str:
        return self._beats[self._beat][0]

    @property
    def table(self) -> TableView:
        structure = self._beats[self._beat][1]
        laid = [each.brick for each in structure]
        pool = tuple(brick for brick in self._kit if brick not in laid)
        barred = tuple(brick.shape for brick in laid)
        return TableView(structure, support=self._support, pool=pool, barred=barred)
