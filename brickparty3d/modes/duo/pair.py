"""Seats the pair and their rivals. The title shows them too, so this module is light."""

from collections.abc import Sequence

from brickparty3d.play.cast import person
from brickparty3d.protocol.rivals import RivalTeam, next_rival, rival_seats, rival_team
from brickparty3d.protocol.setup import Seat
from brickparty3d.storage.settings import Settings
from brickparty3d.text.catalogue import unnamed_player


def chosen_rivals(settings: Settings) -> RivalTeam:
    return rival_team(settings.rival_team) or next_rival("")


def duo_seats(settings: Settings, names: Sequence[str]) -> tuple[Seat, Seat, Seat, Seat]:
    """Seat two people, whose names may be empty, against the chosen rivals.

    With one name, a computer is the partner.
    """
    first, *others = (
        person(settings, name.strip() or unnamed_player(n), unnamed_player(n), names)
        for n, name in enumerate(names, 1)
    )
    rivals = rival_seats(chosen_rivals(settings), settings.strength)
    second = others[0] if others else Seat("Tinker", settings.strength, character="panda")
    return first, rivals[0], second, rivals[1]
