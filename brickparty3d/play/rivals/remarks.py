"""Chooses what a rival team says next."""

from brickparty3d.play.services import Services
from brickparty3d.protocol.rivals import Occasion, remark
from brickparty3d.storage.progress import last_pair


def next_remark(services: Services, team_id: str, occasion: Occasion) -> str:
    """Go through a team's remarks in turn, from a place that moves on from evening to evening."""
    made, key = services.remarks_made, (team_id, occasion)
    if key not in made:
        made[key] = len(services.library.marks(last_pair(services.settings)))
    made[key] += 1
    return remark(team_id, occasion, made[key] - 1)
