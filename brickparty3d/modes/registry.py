"""Lists every mode by its name, in the order of the title screen."""

from brickparty3d.modes.brix.mode import BRIX
from brickparty3d.modes.duo.mode import DUO
from brickparty3d.modes.journey.mode import JOURNEY
from brickparty3d.modes.party.mode import PARTY
from brickparty3d.modes.practice.mode import PRACTICE
from brickparty3d.modes.sprint.mode import SPRINT
from brickparty3d.modes.workshop.mode import WORKSHOP

MODES = {mode.name: mode for mode in (DUO, JOURNEY, PARTY, SPRINT, PRACTICE, BRIX, WORKSHOP)}
SAVED_MODES = {name: mode for name, mode in MODES.items() if mode.describe}
