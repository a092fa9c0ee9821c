"""Reads and validates a world's diorama.toml."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.card import Look
from brickparty3d.bricks.cubes import Cubes, extent, heights
from brickparty3d.cards.deck import DeckFault, quoted
from brickparty3d.cards.deck_text import tables
from brickparty3d.cards.motions import motions
from brickparty3d.cards.paint_drawings import motion_named
from brickparty3d.cards.reader import contents, faults_of
from brickparty3d.cards.schemes import letters_of, motion_of
from brickparty3d.scene.camera import Vec3
from brickparty3d.scene.diorama.drawings import PaintBox, colour, ground_of, scenery_of, sky_of
from brickparty3d.scene.diorama.file_format import (
    CardTable,
    Cell,
    DioramaFile,
    EffectTable,
    PlacingTable,
    SceneryTable,
)
from brickparty3d.scene.diorama.resident import Effect, Resident, Trick
from brickparty3d.scene.diorama.route import Route
from brickparty3d.scene.items import Paint, Sculpture, Sky, Surface
from brickparty3d.text.catalogue import tr

_STILL = "still"
_DRAUGHT = 0.3  # A card on water sinks by this much.

Shapes = Mapping[str, tuple[Cubes, Look]]


class Layout(Struct, eq=False):
    """Holds all that a diorama can show."""

    sky: Sky
    ground: Sculpture
    levels: dict[tuple[int, int], int]  # This is the height of the ground in each cell.
    water: tuple[Vec3, ...]  # These are the middles of the tops of the water's cubes.
    scenery: tuple[Resident, ...]
    cards: dict[str, Resident]
    tricks: dict[str, Trick]


def read_layout(path: Path, shapes: Shapes) -> Layout:
    """Read a diorama that has a place for each of these cards, which are given by name."""
    with faults_of(str(path)):
        try:
            file = msgspec.convert(tables(contents(path)), DioramaFile)
        except msgspec.ValidationError as error:
            raise DeckFault(f"{error}.") from None
        box = PaintBox(file.paints)
        with _inside("[ground]"):
            site = _Site(ground_of(file.ground, box))
        scenery: list[Resident] = []
        for number, table in enumerate(file.scenery, 1):
            with _inside(f"[[scenery]] {quoted(table.name) if table.name else number}"):
                sculpture = scenery_of(table, box, table.glow)
                look = Look(motion=_motion(table.motion or _STILL))
                scenery += (site.resident(table, sculpture, look, at) for at in _cells(table))
        cards, tricks = {}, {}
        for card in file.card:
            with _inside(f"[[card]] {quoted(card.name)}"):
                if card.name not in shapes or card.name in cards:
                    left = ", ".join(name for name in shapes if name not in cards)
                    raise DeckFault(tr("the cards that need a place are: {names}.", names=left))
                cards[card.name], tricks[card.name] = _card(card, *shapes[card.name], site)
        if missing := [name for name in shapes if name not in cards]:
            raise DeckFault(
                tr("the cards that need a place are: {names}.", names=", ".join(missing))
            )
        sky = sky_of(file.sky)
    return Layout(sky, site.ground, site.levels, site.water, tuple(scenery), cards, tricks)


@contextmanager
def _inside(table: str) -> Iterator[None]:
    try:
        yield
    except DeckFault as fault:
        raise DeckFault(f"{table}: {fault}") from None


class _Site:
    """Gives things their places on the ground."""

    def __init__(self, ground: Sculpture) -> None:
        self.ground, self.levels = ground, heights(ground.paints)
        self.water = tuple(
            (x + 0.5, level, z + 0.5) for (x, z), level in self.levels.items() if self._is_wet(x, z)
        )

    def resident(
        self, table: PlacingTable, sculpture: Sculpture, look: Look, at: Cell | None
    ) -> Resident:
        if len(table.path) == 1 or not (at or table.path):
            raise DeckFault(tr("it needs a cell `at`, or a `path` of two cells or more."))
        x, z = at or table.path[0][:2]
        first = table.path[0] if table.path else (x, z)
        if not all(abs(part) <= 100 for point in ((x, z), *table.path) for part in point):
            raise DeckFault(tr("it is too far from the ground."))
        cell = math.floor(first[0] + 0.5), math.floor(first[1] + 0.5)
        if cell not in self.levels and table.height is None:
            raise DeckFault(
                tr("there is no ground at {cell}. Move it, or give it a height.", cell=list(cell))
            )
        sinks = isinstance(table, CardTable) and cell in self.levels and self._is_wet(*cell)
        y = self.levels.get(cell, 0) + (table.height or 0) - _DRAUGHT * sinks
        wide, _, deep = extent(sculpture.paints)
        if table.turn % 180 == 90:
            wide, deep = deep, wide
        # A side of even length has no middle cube, so it moves half a cube to meet the studs.
        home = x + wide * table.scale % 2 / 2, y, z + deep * table.scale % 2 / 2
        points = [(p[0] + 0.5, y + sum(p[2:]), p[1] + 0.5) for p in table.path]
        # A trip there and back starts half way, since at its ends a wall is seen edge on.
        start = (
            home
            if at or len(points) != 2
            else (sum(p[0] for p in points) / 2, y, 0.4 + sum(p[2] for p in points) / 2)
        )
        route = Route(points, start) if points else None
        effects = tuple(_effect(effect, sculpture) for effect in table.effects)
        return Resident(table, sculpture, look, route.place(0) if route else home, route, effects)

    def _is_wet(self, x: int, z: int) -> bool:
        return self.ground.paints[x, self.levels[x, z] - 1, z].surface is Surface.WATER


def _card(table: CardTable, cubes: Cubes, look: Look, site: _Site) -> tuple[Resident, Trick]:
    sculpture = Sculpture(
        {
            cube: Paint(colour(letter), Surface.GLOW if letter in table.glow else Surface.STUDS)
            for cube, letter in letters_of(cubes, look).items()
        }
    )
    own = next(name for name, motion in motions().items() if motion == motion_of(cubes, look))
    motion = _motion(table.motion or own)
    trick = motion_named(table.trick.motion) or (own if motion != own else "spin")
    # A trick's smoke comes from the funnel, if the card has one.
    burst = next((each for each in table.effects if each.kind == table.trick.effect), None)
    effect = _effect(burst or EffectTable(table.trick.effect), sculpture)
    resident = site.resident(table, sculpture, replace(look, motion=motion), table.at)
    return resident, Trick(trick, effect, table.trick.sound)


def _motion(name: str) -> str:
    return "" if name == _STILL else motion_named(name)


def _cells(table: SceneryTable) -> list[Cell | None]:
    match table.at:
        case ():
            return [None]
        case (float(x), float(z)):
            return [(x, z)]
    cells: list[Cell | None] = [cell for cell in table.at if isinstance(cell, tuple)]
    if len(cells) < len(table.at):
        raise DeckFault(tr("`at` must be a cell such as [3, 4], or a list of cells."))
    return cells


def _effect(table: EffectTable, sculpture: Sculpture) -> Effect:
    top = max(y for _, y, _ in sculpture.paints)
    highest = [cube for cube in sculpture.paints if cube[1] == top]
    x, y, z = table.at or (sum(parts) / len(highest) for parts in zip(*highest, strict=True))
    tint = colour(table.colour) if table.colour else None
    return Effect(table.kind, (x + 0.5, y + 0.5, z + 0.5), tint, table.size)
