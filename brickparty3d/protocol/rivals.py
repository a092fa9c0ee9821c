"""Defines the six rival teams, from which every computer player is drawn."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from typing import NamedTuple

from brickparty3d.protocol.remarks import (
    butterflippers,
    cat_burglars,
    flying_sorcerers,
    hare_brains,
    nuts_and_hoots,
    slow_cookers,
)
from brickparty3d.protocol.remarks.occasion import Occasion as Occasion
from brickparty3d.protocol.remarks.occasion import Remarks
from brickparty3d.protocol.setup import Seat, Strength
from brickparty3d.text.catalogue import tr
from brickparty3d.text.names import folded
from brickparty3d.text.phrase import Phrase


class Style(StrEnum):
    """Names a way of playing. `bots/styles.py` has the figures for each."""

    CLUMSY = "clumsy"
    HASTY = "hasty"
    CAREFUL = "careful"
    SLEEPY = "sleepy"
    GREEDY = "greedy"
    SHOWY = "showy"


class RivalTeam(NamedTuple):
    id: str  # Records and settings keep this, so it never changes.
    name: Phrase
    members: tuple[str, str]  # Records keep these names, so they are not translated.
    characters: tuple[str, str]
    style: Style
    habit: Phrase  # This tells the players what the style means.
    motto: Phrase
    remarks: Remarks


RIVAL_TEAMS = (
    RivalTeam(
        "butterflippers", Phrase("The Butterflippers"), ("Pip", "Puddle"),
        ("penguin", "duck"), Style.CLUMSY, Phrase("Clumsy: they drop nearly everything"),
        Phrase("What goes up must fall off"), butterflippers.REMARKS,
    ),
    RivalTeam(
        "hare-brains", Phrase("The Hare Brains"), ("Dash", "Squeak"),
        ("rabbit", "mouse"), Style.HASTY, Phrase("Hasty: small cards, and they never check"),
        Phrase("Leap first, look later"), hare_brains.REMARKS,
    ),
    RivalTeam(
        "nuts-and-hoots", Phrase("Nuts and Hoots"), ("Bolt", "Hoot"),
        ("robot", "owl"), Style.CAREFUL, Phrase("Careful: they check, and are hardly ever wrong"),
        Phrase("Measure twice, then measure again"), nuts_and_hoots.REMARKS,
    ),
    RivalTeam(
        "slow-cookers", Phrase("The Slow Cookers"), ("Bruno", "Truffle"),
        ("bear", "pig"), Style.SLEEPY, Phrase("Sleepy: a slow start, then a stampede"),
        Phrase("Wake us for the finish"), slow_cookers.REMARKS,
    ),
    RivalTeam(
        "cat-burglars", Phrase("The Cat Burglars"), ("Sly", "Velvet"),
        ("fox", "cat"), Style.GREEDY, Phrase("Greedy: they go for the highest cards"),
        Phrase("If it shines, it's ours"), cat_burglars.REMARKS,
    ),
    RivalTeam(
        "flying-sorcerers", Phrase("The Flying Sorcerers"), ("Ember", "Zib"),
        ("dragon", "alien"), Style.SHOWY, Phrase("Show-offs: they shoot ahead, then pose"),
        Phrase("Why build when you can dazzle?"), flying_sorcerers.REMARKS,
    ),
)  # fmt: skip
_BY_ID = {team.id: team for team in RIVAL_TEAMS}


def rival_team(team_id: str) -> RivalTeam | None:
    """Return the team with this id. The computers of an old record belong to none."""
    return _BY_ID.get(team_id)


def next_rival(team_id: str) -> RivalTeam:
    """Return the team to offer after this one, or the first team for an unknown id."""
    ids = list(_BY_ID)
    return RIVAL_TEAMS[(ids.index(team_id) + 1) % len(ids) if team_id in ids else 0]


def rival_seats(team: RivalTeam, strength: Strength) -> tuple[Seat, Seat]:
    first, second = (
        Seat(name, strength, character=character, rival=team.id)
        for name, character in zip(team.members, team.characters, strict=True)
    )
    return first, second


def lone_rivals(strength: Strength, taken: Collection[str] = ()) -> Iterator[Seat]:
    """Yield seats for a party or a sprint, each from another team for as long as that is possible.

    `taken` holds the names that people have.
    """
    pairs = [rival_seats(team, strength) for team in RIVAL_TEAMS]
    names = set(map(folded, taken))
    return (pair[n] for n in (0, 1) for pair in pairs if folded(pair[n].name) not in names)


def remark(team_id: str, occasion: Occasion, count: int) -> str:
    """Return a team's remark, or nothing for an unknown team.

    Consecutive counts go through all the remarks for the occasion before one comes again.
    """
    if team := rival_team(team_id):
        return tr(team.remarks[occasion][count % len(team.remarks[occasion])])
    return ""
