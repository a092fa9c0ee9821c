"""Makes a builder's page, and the table that an architect watches, from one seat's view alone."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from brickparty3d.bricks.brick import Colour, Shape
from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cubes
from brickparty3d.net.friend_pages import is_far_away, typed_in
from brickparty3d.protocol import actions
from brickparty3d.protocol.actions import Answer, Ask, Done, GiveUp, Mime, NotDone, Question
from brickparty3d.protocol.colour_count import colour_count
from brickparty3d.protocol.requests import BuildOnOwnScreen
from brickparty3d.protocol.rule_cards import Effects, RuleFace, Speech
from brickparty3d.protocol.sprint_view import SprintView
from brickparty3d.protocol.talk_wording import (
    lone_words,
    moves_of,
    opening_words,
    question_words,
)
from brickparty3d.protocol.views import BUILDING, PartyView, Sandtimer, TableView
from brickparty3d.text.catalogue import tr, tr_name

BuildAction = actions.RaceAction | Ask | BuildOnOwnScreen
SeatView = PartyView | SprintView


class KnownShapes(Enum):
    """Says what everyone knows about the cards, so that a table may act on it."""

    ANY = auto()
    WALLS = auto()
    SOLIDS = auto()

    @property
    def view(self) -> str:
        """Return the name of the view to start in."""
        return "solid" if self is KnownShapes.SOLIDS else "wall"


class TableScene(Struct, frozen=True):
    """Says what assets/phone/table/table.js shows."""

    table: TableView
    view: str  # This is the view to start in: "wall" or "solid".
    effects: Effects = Effects()
    grip: Sandtimer | None = None
    card: Card | None = None
    pointer: Shape | None = None
    pointed_colour: Colour | None = None
    builds_a_wall: bool = False  # The Wall view then lets no brick leave its row.


class Bubble(Struct, frozen=True):
    """Holds the architect's latest words, answer or gesture."""

    number: int  # A remark that is repeated has a new number.
    words: str
    yes: bool | None = None
    pose: Cubes = ()
    moves: tuple[tuple[str, float], ...] = ()  # Each has its words and an arrow's angle.
    earlier: tuple[str, ...] = ()  # A person typed these before.


class BuildButton(Struct, frozen=True):
    """Describes a button whose action is numbered, so that it cannot overtake the bricks."""

    id: str
    label: str
    action: BuildAction
    look: str = "plain"
    lasts: Sandtimer | None = None


class BuildingPage(Struct, frozen=True):
    """Everything on the page of a seat that builds in its browser."""

    scene: TableScene
    title: str
    sand: Sandtimer | None
    rule: RuleFace | None = None
    speaker: str = ""  # This is the architect's character.
    bubble: Bubble | None = None
    choices: tuple[BuildButton, ...] = ()
    more: tuple[BuildButton, ...] = ()  # These are behind a menu, where no slip can press them.


def own_table(view: SeatView) -> TableView | None:
    """Return the table on which this seat builds in its browser now, if it does."""
    if view.phase not in BUILDING or view.seat not in view.browser_builders:
        return None
    if isinstance(view, SprintView):
        return view.tables[view.seat]
    if view.team is None or view.own_team.builder != view.seat:
        return None
    return view.own_team.table or view.felt


def _rule_now(view: PartyView, table: TableView) -> RuleFace | None:
    """Return the rule card. If it counts colours, its reminder says how they stand."""
    face, count = view.rule_face, colour_count(view.effects, table)
    return replace(face, gist=count.in_words) if face and count and count.used else face


def building_page(view: SeatView, known: KnownShapes) -> BuildingPage | None:
    """Return a builder's page, if this seat builds in its browser now."""
    if not (table := own_table(view)):
        return None
    if isinstance(view, SprintView):
        return _sprinters_page(view, table)
    team, effects = view.own_team, view.effects
    if not team.playing or (team.is_finished and not team.grace):
        return None
    assert team.architect is not None
    is_a_wall = known is KnownShapes.WALLS
    scene = TableScene(table, known.view, effects, team.grip, builds_a_wall=is_a_wall)
    if not effects.blinds_builder:
        scene = replace(scene, pointer=team.pointer, pointed_colour=team.pointed_colour)
    name = view.names[team.architect]
    mimes = effects.speech is Speech.MIME
    title = tr("Watch {name}", name=name) if mimes else tr("Listen to {name}", name=name)
    title = tr("Hurry!") if view.sand else title
    asked = view.questions if team.architect in view.computers else ()
    return BuildingPage(
        scene,
        tr("Hands off!") if team.grace else title,
        view.sand,
        _rule_now(view, table),
        view.setup.characters[team.architect],
        _bubble(view),
        tuple(map(_question_button, asked)),
        _more(table, is_far_away(view), may_give_up=not view.plot),
    )


def watched_table(view: SeatView) -> tuple[int, TableView] | None:
    """Return the seat and the table of the builder whom this architect may watch, if any."""
    if isinstance(view, SprintView) or view.team is None or not view.setup.browsers:
        return None
    team = view.own_team
    describes = view.phase in BUILDING and team.playing and team.architect == view.seat
    if not describes or view.effects.blinds_architect or not team.table or team.builder is None:
        return None
    return team.builder, replace(team.table, pool=())


def _sprinters_page(view: SprintView, table: TableView) -> BuildingPage | None:
    grace = view.graces[view.seat]
    if not view.card or not (table.open or grace):
        return None
    card = replace(view.card, name=tr_name(view.card.name))
    known = KnownShapes.WALLS if card.is_wall else KnownShapes.SOLIDS
    scene = TableScene(table, known.view, card=card, builds_a_wall=card.is_wall)
    if grace:
        not_done = BuildButton("not-done", tr("Not done!"), NotDone(), "not-done", grace)
        return BuildingPage(scene, tr("Done!"), view.sand, choices=(not_done,))
    title = tr("Hurry!") if view.sand else card.name
    done = BuildButton("done", tr("Done!"), Done(), "primary")
    return BuildingPage(scene, title, view.sand, choices=(done,), more=_more(table))


def _more(
    table: TableView, far_away: bool = False, may_give_up: bool = True
) -> tuple[BuildButton, ...]:
    laptop = BuildButton("at-the-laptop", tr("Build on the big screen"), BuildOnOwnScreen(False))
    give_up = BuildButton("give-up", tr("Give up"), GiveUp(), "no")
    offered = (laptop,) * (not far_away) + (give_up,) * may_give_up
    return offered if table.open else ()


def _question_button(question: Question) -> BuildButton:
    look = "primary" if question in (Question.HERE, Question.NEXT) else "plain"
    return BuildButton(f"ask-{question}", question_words(question), Ask(question), look)


def _bubble(view: PartyView) -> Bubble | None:
    team = view.own_team
    if view.types_to_a_friend:
        invitation = tr("What {name} types shows here", name=view.names[team.architect or 0])
        *earlier, latest = typed_in(team) or (invitation,)
        return Bubble(len(team.chat.lines) if team.chat else 0, latest, earlier=tuple(earlier))
    for remark in reversed(team.talk):
        if isinstance(said := remark.said, Ask):
            continue
        bubble = Bubble(remark.number, lone_words(team.talk))
        if isinstance(said, Mime):
            return replace(bubble, pose=said.pose, moves=tuple(moves_of(said)))
        return replace(bubble, yes=said.yes) if isinstance(said, Answer) else bubble
    if team.architect in view.computers:
        return Bubble(-1, opening_words(view.effects.speech) or tr("Thinking…"))
    # A first answer or mime must not push the table down, so its bubble is there from the start.
    return None if view.effects.speech is Speech.FREE else Bubble(-1, tr("Thinking…"))
