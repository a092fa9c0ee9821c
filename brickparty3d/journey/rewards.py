"""Lists what stars open for every mode: brick finishes, mats and figures."""

from functools import cache
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from brickparty3d.errors import PlainError
from brickparty3d.resources import ASSETS
from brickparty3d.text.catalogue import tr

_FILE = ASSETS / "journey" / "rewards.toml"
_Hex = Annotated[str, Meta(pattern=r"^[0-9A-Fa-f]{6}$")]


class _Reward(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    stars: Annotated[int, Meta(ge=1)]  # This many open it.


class FinishReward(_Reward, frozen=True):
    name: str  # This is English: use `tr`.


class FigureReward(_Reward, frozen=True):
    """Describes a character of the cast, which has its name there."""


class MatReward(_Reward, frozen=True):
    name: str
    ground: _Hex
    rim: _Hex
    ink: _Hex
    motif: Annotated[str, Meta(pattern=r"^\s*([.#]{8}\s+){8}$")]


Reward = FinishReward | FigureReward | MatReward


class Rewards(Struct, frozen=True, forbid_unknown_fields=True):
    finishes: tuple[FinishReward, ...] = msgspec.field(name="finish")
    figures: tuple[FigureReward, ...] = msgspec.field(name="figure")
    mats: tuple[MatReward, ...] = msgspec.field(name="mat")

    @property
    def in_order(self) -> list[Reward]:
        every: tuple[Reward, ...] = *self.finishes, *self.figures, *self.mats
        return sorted(every, key=lambda reward: reward.stars)


@cache
def rewards() -> Rewards:
    try:
        return msgspec.toml.decode(_FILE.read_bytes(), type=Rewards)
    except (OSError, UnicodeError, msgspec.DecodeError) as error:
        raise PlainError(tr("{source}: {cause}", source=_FILE, cause=error)) from None


def newly_opened(stars_before: int, stars_after: int) -> list[Reward]:
    return [each for each in rewards().in_order if stars_before < each.stars <= stars_after]


def next_reward(stars: int) -> Reward | None:
    return next((each for each in rewards().in_order if each.stars > stars), None)


def locked_figures(stars: int) -> dict[str, int]:
    """Map each character that cannot be picked yet to the stars that open it."""
    return {figure.id: figure.stars for figure in rewards().figures if figure.stars > stars}
