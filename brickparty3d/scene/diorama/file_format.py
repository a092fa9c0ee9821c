"""Defines the tables of diorama.toml as they are typed. docs/dev/worlds.md describes each key."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Cell = tuple[float, float]
Seconds = Annotated[float, Meta(gt=0)]
Share = Annotated[float, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=0, le=600)]
EffectKind = Literal[
    "smoke", "beam", "glow", "sparks", "fire", "splash", "bubbles", "wake", "notes", "hearts",
    "confetti",
]  # fmt: skip
TrickSound = Literal[
    "boing", "horn", "bell", "quack", "whoosh", "splash", "chirp", "growl", "beep", "sparkle"
]


class Table(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Describes a table in which a misspelt key is an error."""


class SkyTable(Table, frozen=True):
    light: Literal["day", "morning", "dusk", "night", "space"] = "day"
    top: str | None = None
    bottom: str | None = None
    sun: str | None = None
    shade: str | None = None
    disc: str | None = None
    disc_at: tuple[Share, Share] | Literal["nowhere"] = (0.085, 0.335)
    clouds: Count | None = None
    stars: Count | None = None


class PaintTable(Table, frozen=True):
    colour: str
    under: str | None = None
    finish: Literal["studs", "smooth", "water", "glow"] = "studs"


class GroundTable(Table, frozen=True):
    heights: str
    paint: str
    base: str = "n"


class EffectTable(Table, frozen=True):
    kind: EffectKind
    at: tuple[float, float, float] | None = None
    colour: str | None = None
    size: Annotated[float, Meta(gt=0, le=8)] = 1


class TrickTable(Table, frozen=True):
    motion: str | None = None
    effect: EffectKind = "sparks"
    sound: TrickSound = "boing"


class PlacingTable(Table, frozen=True, kw_only=True):
    """Holds the keys that cards and scenery share."""

    name: str = ""
    height: Annotated[float, Meta(ge=-16, le=32)] | None = None
    turn: Annotated[float, Meta(ge=-360, le=360)] = 0
    scale: Annotated[float, Meta(ge=0.25, le=3)] = 1
    path: tuple[Annotated[tuple[float, ...], Meta(min_length=2, max_length=3)], ...] = ()
    seconds: Seconds = 30
    nose: Literal["left", "right", "front", "back", "none"] = "right"
    motion: str | None = None
    spin: Literal["x", "y", "z"] | None = None
    spin_seconds: Seconds = 8
    glow: str = ""
    effects: tuple[EffectTable, ...] = ()


class CardTable(PlacingTable, frozen=True, kw_only=True):
    at: Cell | None = None
    trick: TrickTable = TrickTable()


class SceneryTable(PlacingTable, frozen=True, kw_only=True):
    at: tuple[float | Cell, ...] = ()
    front: str | None = None
    depth: Annotated[int, Meta(ge=1, le=32)] = 1
    layers: tuple[str, ...] | None = None
    columns: str | None = None


class DioramaFile(Table, frozen=True):
    ground: GroundTable
    sky: SkyTable = SkyTable()
    paints: dict[str, PaintTable | str] = {}
    scenery: tuple[SceneryTable, ...] = ()
    card: tuple[CardTable, ...] = ()
