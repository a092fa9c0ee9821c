"""What one phone shows. It is made from that seat's view alone, so it can leak nothing else."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import Shape
from brickparty3d.bricks.card import Card
from brickparty3d.protocol.actions import (
    Answer,
    Done,
    NameArchitect,
    PickCard,
    PickPartner,
    PickValue,
    Point,
    Ready,
)
from brickparty3d.protocol.rule_cards import RuleFace, Speech
from brickparty3d.protocol.views import PartyView, Phase, Sandtimer, TeamView

# Bricks are moved, and the game is moved on, at the main screen only.
PhoneAction = PickPartner | NameArchitect | PickCard | PickValue | Ready | Point | Answer | Done


_SCORED = (Phase.SCORE, Phase.OVER)


class Halt(Enum):
    """Why the game is not running."""

    CLOCKS = auto()  # it is in view, while people change places or someone peeks
    PAUSE = auto()
    LOBBY = auto()


class Choice(Struct, frozen=True):
    """A button, and what a tap on it sends."""

    label: str
    actions: tuple[PhoneAction, ...]
    look: str = "plain"  # a class in the style sheet


class SeatPage(Struct, frozen=True):
    name: str
    round: int
    rounds: int
    total: int
    title: str = ""
    line: str = ""
    builds: bool = False
    covered: bool = False
    rule: RuleFace | None = None
    sand: Sandtimer | None = None
    hand: tuple[Card, ...] = ()  # to pick from
    card: Card | None = None
    upside_down: bool = False
    can_point: bool = False
    pointer: Shape | None = None
    choices: tuple[Choice, ...] = ()


def seat_page(view: PartyView, halt: Halt | None) -> SeatPage:
    page = SeatPage(view.names[view.seat], view.round, view.rounds, sum(view.won), sand=view.sand)
    if halt is Halt.LOBBY:
        return replace(page, covered=True, title="You're in!", line="Press Play on the big screen")
    if halt is Halt.PAUSE:
        return replace(page, covered=True, title="Paused", line="The cards are covered")
    # Where teams are picked, the leader has yet to turn the rule card up.
    face_down = view.phase is Phase.RULE and not view.teams
    if not face_down and view.phase not in _SCORED:
        page = replace(page, rule=view.rule_face)
    match view.phase:
        case Phase.RULE:
            return replace(page, title="Get ready", line="Start the round on the big screen")
        case Phase.TEAMS:
            return _teams(page, view)
        case Phase.CHECK:
            return replace(page, title="Is it right?", line="Watch the big screen")
        case Phase.SCORE:
            won = view.won[-1]
            return replace(page, title=f"+{won} this round" if won else "No points this round")
        case Phase.OVER:
            title = "You win!" if view.seat in view.winners else "Well played"
            return replace(page, title=title, line="The standings are on the big screen")
    if view.team is None:
        return replace(page, title="You sit this round out", line="Watch out for fouls")
    team = view.own_team
    if not team.playing:
        return replace(page, title="It is another team's turn")
    if view.phase is Phase.ROLES:
        return _roles(page, view, team, stopped=halt is Halt.CLOCKS)
    return _build(page, view, team)


def _teams(page: SeatPage, view: PartyView) -> SeatPage:
    assert view.picker is not None
    if view.picker != view.seat:
        return replace(page, title=f"{view.names[view.picker]} picks a teammate")
    taken = {view.seat, *(seat for team in view.teams for seat in team.members)}
    if len(view.names) % 2:
        taken.add(view.leader)
    free = ((seat, name) for seat, name in enumerate(view.names) if seat not in taken)
    choices = tuple(Choice(name, (PickPartner(seat),)) for seat, name in free)
    return replace(page, title="Pick a teammate", choices=choices)


def _roles(page: SeatPage, view: PartyView, team: TeamView, stopped: bool) -> SeatPage:
    (mate,) = set(team.members) - {view.seat}
    name = view.names[mate]
    if team.architect is None:
        roles = (
            Choice("I describe", (NameArchitect(view.seat),), "architect"),
            Choice("I build", (NameArchitect(mate),), "builder"),
        )
        return replace(page, title="Pick your role", line=f"You play with {name}", choices=roles)
    page = replace(page, builds=team.builder == view.seat)
    if team.ready:
        return replace(page, title="Ready", line="The other teams are choosing", card=view.card)
    other_way_round = NameArchitect(view.seat if page.builds else mate)
    # Where several teams of people play at once, the devices are shared out before the sand runs.
    others = (t for t in view.teams if t != team and t.playing)
    alone = all({*other.members} <= {*view.computers} for other in others)
    may_swap = mate not in view.computers and (stopped or alone)
    swap = (Choice("Swap roles", (other_way_round,), "quiet"),) if may_swap else ()
    if stopped:  # the hand is seen only on the sand
        title = "You build" if page.builds else "You describe"
        return replace(page, title=title, line="Go on at the big screen", choices=swap)
    if view.values:
        choices = tuple(Choice(f"{n} points", (PickValue(n), Ready())) for n in view.values)
        return replace(page, title="Pick a value", line=f"{name} describes", choices=choices)
    if page.builds:
        return replace(page, title="You build", line=f"{name} is choosing a card")
    return replace(page, title="Pick a card", hand=view.hand, choices=swap)


def _build(page: SeatPage, view: PartyView, team: TeamView) -> SeatPage:
    (mate,) = set(team.members) - {view.seat}
    name = view.names[mate]
    page = replace(
        page,
        builds=team.builder == view.seat,
        card=view.card,
        upside_down=view.effects.card_upside_down,
    )
    if team.done_at is not None or team.gave_up:
        return replace(page, title="Hands off!", line="The others are still building")
    if page.builds:
        return replace(page, title="You build", line=f"Listen to {name}, at the big screen")
    title = "Hurry!" if view.sand else f"{name} builds"
    done = Choice("Done!", (Done(),), "primary")
    if view.effects.speech is Speech.YES_OR_NO:
        answers = Choice("Yes", (Answer(True),), "yes"), Choice("No", (Answer(False),), "no")
        return replace(page, title=title, choices=(*answers, done))
    return replace(page, title=title, can_point=True, pointer=team.pointer, choices=(done,))
