"""In these panes a card is worked on one cube at a time. A cube stays where it is put."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import partial

from brickparty3d.bricks.brick import Colour
from brickparty3d.bricks.cubes import GRID, Cube, Cubes, off_grid, shifted
from brickparty3d.cards.cover_problem import MOST_CUBES
from brickparty3d.desktop.sound import Speaker
from brickparty3d.scene.aim import Sight, aim
from brickparty3d.scene.camera import Ray
from brickparty3d.scene.hand import MIDDLE
from brickparty3d.scene.items import Material, Model, Piece, Shadow, Shot, Tabletop
from brickparty3d.scene.orbit_camera import OrbitCamera
from brickparty3d.scene.paints import PAPER, PLASTICS, crossed, plastic
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.bindings import CONTROLS, Control, arrows, key_names
from brickparty3d.ui.events import Away, Button, Event, Key, Move, Press, Release, Scroll
from brickparty3d.ui.gestures import Gestures, view_commands, zoom_steps
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound

_STEPS = {
    Control.LEFT: (-1, 0, 0),
    Control.RIGHT: (1, 0, 0),
    Control.UP: (0, 1, 0),
    Control.DOWN: (0, -1, 0),
    Control.SLIDE_AWAY: (0, 0, -1),
    Control.SLIDE_NEAR: (0, 0, 1),
}
_LAYERS = (Colour.BLUE, Colour.GREEN, Colour.YELLOW, Colour.RED)
_MOST_SINGLY = 2 * MOST_CUBES  # a bigger shape is drawn as one piece, which is quicker


class CubePane(ABC):
    """Shows `cubes()` on the table, and lets a click or the keys touch one cell."""

    def __init__(self, speaker: Speaker, camera: OrbitCamera, cubes: Callable[[], Cubes]) -> None:
        self._speaker, self._camera, self._cubes = speaker, camera, cubes
        self.sight: Sight | None = None
        self._stage = Rect(0, 0, 0, 0)
        self._gestures = Gestures(camera.orbit)
        self._cursor: Cube = (MIDDLE[0], 0, MIDDLE[1])
        self._by_keys = False
        self._commands: dict[Control, Act] = {
            **view_commands(camera, camera.zoom),
            **{control: partial(self._step, by) for control, by in _STEPS.items()},
            Control.GRAB: lambda: self._touch(self._cursor),
        }

    def handle(self, event: Event) -> bool:
        match event:
            case Key(name) if CONTROLS.get(name) in self._commands:
                self._by_keys = True
                self._commands[CONTROLS[name]]()
            case Press(at, button) if self._stage.has(at):
                self._gestures.move(at)
                self._gestures.press(button, orbits=True)
                self._by_keys = False
            case Move(at):
                self._by_keys &= at == self._gestures.pointer
                self._gestures.move(at)
            case Release(_, button) if self._gestures.strokes:
                cell = self._pointed_at(other_button=button is Button.RIGHT)
                self._gestures.cancel()
                if cell:
                    self._cursor = cell
                    self._touch(cell)
            case Scroll(at, amount) if self._stage.has(at):
                self._camera.zoom(zoom_steps(amount))
            case Away():
                self._gestures.cancel()
            case _:
                return False
        return True

    def draw(self, page: Page, rect: Rect, stage: Rect, marks: tuple[Piece, ...]) -> None:
        """Fill `rect` with the table, and frame the cubes and their `marks` in `stage`."""
        self._stage = stage
        cubes = self._cubes()
        camera, at = self.sight = self._camera.sight(page, stage, cubes)
        pieces = self._pieces(page)
        page.add(Tabletop(rect, camera, at, (GRID, GRID), page.mat))
        if cubes:
            page.add(Shadow(cubes, camera, at, rect), Model(Shot(camera, pieces, cubes), at, rect))
        marks += self._marks(self._cursor if self._by_keys else self._pointed_at(False))
        for mark in marks:
            page.add(Model(Shot(camera, (mark,), behind=pieces, x_ray=True), at, rect))

    @property
    @abstractmethod
    def hints(self) -> list[tuple[str, str]]:
        """The controls of the device last used, each with what it does."""

    @abstractmethod
    def _pieces(self, page: Page) -> tuple[Piece, ...]: ...

    @abstractmethod
    def _marks(self, cell: Cube | None) -> tuple[Piece, ...]:
        """Return what is drawn over the cubes while this cell is the one to be touched."""

    @abstractmethod
    def _pointed_at(self, other_button: bool) -> Cube | None:
        """Return the cell that a click would touch."""

    @abstractmethod
    def _touch(self, cell: Cube) -> None: ...

    @property
    def _ray(self) -> Ray | None:
        if not self.sight or self._gestures.orbiting or not self._stage.has(self._gestures.pointer):
            return None
        return self.sight.ray(self._gestures.pointer)

    def _cube_pointed_at(self) -> Cube | None:
        return ray.first_of(self._cubes()) if (ray := self._ray) else None

    def _step(self, by: Cube) -> None:
        [cell] = shifted([self._cursor], self._camera.facing.of(by))
        if not off_grid([cell]):
            self._cursor = cell
            self._speaker.play(Sound.STEP)


class ShapingPane(CubePane):
    """Calls `change` when a click or a key adds or removes a cube."""

    def __init__(
        self,
        speaker: Speaker,
        camera: OrbitCamera,
        cubes: Callable[[], Cubes],
        change: Callable[[Iterable[Cube]], None],
    ) -> None:
        super().__init__(speaker, camera, cubes)
        self._change = change
        self.removing = False  # what the left button does; the right one does the other

    @property
    def hints(self) -> list[tuple[str, str]]:
        add, remove = tr("Add"), tr("Remove")
        if self._by_keys:
            return [
                (arrows(), tr("Move")),
                (key_names(Control.SLIDE_AWAY, Control.SLIDE_NEAR), tr("Depth")),
                (Control.GRAB.key, remove if self._cursor in self._cubes() else add),
            ]
        left, right = (remove, add) if self.removing else (add, remove)
        return [(tr("Click"), left), (tr("Right click"), right), (tr("Drag"), tr("Look round"))]

    def _pointed_at(self, other_button: bool) -> Cube | None:
        """Return the cube that a click would remove, or the empty cell that it would fill."""
        ray, hit, cubes = self._ray, self._cube_pointed_at(), self._cubes()
        if self.removing != other_button or not ray or not self.sight:
            return hit
        if hit:
            [cell] = shifted([hit], _face_met(ray, hit))
        elif column := aim(self.sight, self._gestures.pointer, cubes):
            pile = ((column[0], y, column[1]) for y in range(GRID + 1))
            cell = next(cube for cube in pile if cube not in cubes)
        else:
            return None
        return None if off_grid([cell]) or cell in cubes else cell

    def _pieces(self, page: Page) -> tuple[Piece, ...]:
        cubes = self._cubes()
        if len(cubes) > _MOST_SINGLY:
            return (Piece(cubes, PAPER, Material.PAPER),)
        return tuple(plastic(_colour(cube), (cube,)) for cube in cubes)

    def _marks(self, cell: Cube | None) -> tuple[Piece, ...]:
        if cell is None:
            return ()
        return crossed((cell,)) if cell in self._cubes() else _ghost(cell)

    def _touch(self, cell: Cube) -> None:
        self._speaker.play(Sound.RETURN if cell in self._cubes() else Sound.LAND)
        self._change({*self._cubes()} ^ {cell})


def _face_met(ray: Ray, cube: Cube) -> Cube:
    """Return the outward direction of the face through which the ray enters the cube."""

    def entry(axis: int) -> float:
        slope = ray.direction[axis]
        return (cube[axis] + (slope < 0) - ray.origin[axis]) / slope if slope else -math.inf

    met = max(range(3), key=entry)
    x, y, z = ((axis == met) * (1 if ray.direction[met] < 0 else -1) for axis in range(3))
    return x, y, z


def _ghost(cell: Cube) -> tuple[Piece, ...]:
    return (Piece((cell,), PLASTICS[_colour(cell)], Material.GHOST),)


def _colour(cube: Cube) -> Colour:
    return _LAYERS[cube[1] % len(_LAYERS)]
