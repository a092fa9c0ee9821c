"""Chooses the music of a race from what everyone can see: the phase and the sand."""

from brickparty3d.protocol.views import BUILDING, Phase, Sandtimer
from brickparty3d.ui.sounds import Music

URGENT_SECONDS = 30


def race_music(phase: Phase, sand: Sandtimer | None, now: float) -> Music:
    if phase not in BUILDING:
        return Music.PODIUM if phase is Phase.OVER else Music.CALM
    # In a sprint the sand is set in advance, to turn at par.
    running_out = sand and now >= sand.turned_at and sand.left(now) <= URGENT_SECONDS
    return Music.URGENT if running_out else Music.RACE
