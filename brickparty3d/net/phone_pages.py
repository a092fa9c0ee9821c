"""Makes the page that one phone shows from its seat's view alone, so it can leak nothing else."""

from enum import Enum, auto

from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.net.page_parts import PhoneButton, PhoneChat, SeatPage, translated
from brickparty3d.net.sideline_pages import watched_teams
from brickparty3d.protocol.actions import (
    Answer,
    AskHint,
    Done,
    NameArchitect,
    NotDone,
    PickPartner,
    PickValue,
    Ready,
)
from brickparty3d.protocol.chat import LONGEST_MESSAGE
from brickparty3d.protocol.plot import PlotView, Twist
from brickparty3d.protocol.refusal import Reason, Refusal
from brickparty3d.protocol.requests import BuildOnOwnScreen
from brickparty3d.protocol.rule_cards import Speech
from brickparty3d.protocol.views import PartyView, Phase, TeamView
from brickparty3d.text.catalogue import is_english, joined, tr, tr_name, trn

_SCORED = (Phase.SCORE, Phase.OVER)


class Halt(Enum):
    """Names the reason that the game is not running."""

    CLOCKS = auto()  # The game stays in view while people change places.
    PAUSE = auto()
    LOBBY = auto()


def seat_page(view: PartyView, halt: Halt | None) -> SeatPage:
    """Return the page for the seat whose view this is, in the current language."""
    total = None if view.plot else sum(view.won)
    unit = "" if total is None else trn("point", "points", total)
    page = SeatPage(view.names[view.seat], view.round, view.rounds, total, unit, sand=view.sand)
    page = replace(page, character=view.setup.characters[view.seat])
    if halt is Halt.LOBBY:
        return replace(page, covered=True, title=tr("You're in!"))
    if halt is Halt.PAUSE:
        return replace(page, covered=True, title=tr("Paused"), line=tr("The cards are covered"))
    page = replace(page, kept=tuple(map(translated, view.kept)), hand_labels=_labels(view.kept))
    # Where teams are picked, the leader has yet to turn the rule card up.
    face_down = view.phase is Phase.RULE and not view.teams
    if not face_down and view.phase not in _SCORED:
        page = replace(page, rule=view.rule_face)
    match view.phase:
        case Phase.RULE:
            return replace(page, title=tr("Get ready"), line=_next_up(view))
        case Phase.TEAMS:
            return _teams_page(page, view)
        case Phase.CHECK:
            return replace(page, title=tr("Is it right?"), line=tr("Watch the big screen"))
        case Phase.SCORE:
            won = view.won[-1]
            title = tr("+{points} this round", points=won) if won else tr("No points this round")
            return replace(page, title=title)
        case Phase.OVER if view.plot:
            return replace(page, title=tr("You built it!"), line=tr("Watch the big screen"))
        case Phase.OVER:
            return replace(page, title=tr("The final count"), line=tr("Watch the big screen"))
    if view.false_alarm:
        return replace(page, title=tr("False alarm!"), line=tr("So the rivals get to finish."))
    if view.team is None:
        return replace(
            page,
            title=tr("You are the judge"),
            line=tr("You see the cards, and call the fouls"),
            teams=watched_teams(view) if view.judged else (),
        )
    team = view.own_team
    if not team.playing:
        return replace(
            page, title=tr("It is another team's turn"), line=_waiting(view, _at_work(view))
        )
    if view.phase is Phase.ROLES:
        return _roles_page(page, view, team, stopped=halt is Halt.CLOCKS)
    return _build_page(page, view, team)


def _next_up(view: PartyView) -> str:
    if view.team is None:
        return tr("{name} leads", name=view.names[view.leader])
    (mate,) = set(view.own_team.members) - {view.seat}
    if view.own_team.architect == view.seat:
        return tr("You describe to {name}", name=view.names[mate])
    return tr("You build what {name} describes", name=view.names[mate])


def _at_work(view: PartyView) -> list[TeamView]:
    """Return the teams that have yet to finish choosing, or building."""
    choosing = view.phase is Phase.ROLES
    return [t for t in view.teams if t.playing and not (t.ready if choosing else t.is_finished)]


def _waiting(view: PartyView, teams: list[TeamView]) -> str:
    return (
        tr("Waiting for {names}", names=joined(", ", map(view.team_name, teams))) if teams else ""
    )


def _labels(cards: tuple[Card, ...]) -> tuple[str, ...]:
    return tuple(
        trn("{card}, {n} point", "{card}, {n} points", card.value, card=tr_name(card.name))
        for card in cards
    )


def _teams_page(page: SeatPage, view: PartyView) -> SeatPage:
    assert view.picker is not None
    if view.picker != view.seat:
        return replace(page, title=tr("{name} picks a teammate", name=view.names[view.picker]))
    taken = {view.seat, *(seat for team in view.teams for seat in team.members)}
    if len(view.names) % 2:
        taken.add(view.leader)
    free = ((seat, name) for seat, name in enumerate(view.names) if seat not in taken)
    choices = tuple(
        PhoneButton(f"partner-{n}", name, (PickPartner(n),), character=view.setup.characters[n])
        for n, name in free
    )
    return replace(page, title=tr("Pick a teammate"), choices=choices)


def _roles_page(page: SeatPage, view: PartyView, team: TeamView, stopped: bool) -> SeatPage:
    (mate,) = set(team.members) - {view.seat}
    name = view.names[mate]
    if team.architect is None:
        roles = (
            PhoneButton("describe", tr("I describe"), (NameArchitect(view.seat),), "architect"),
            PhoneButton("build", tr("I build"), (NameArchitect(mate),), "builder"),
        )
        return replace(
            page,
            title=tr("Pick your role"),
            line=tr("You play with {name}", name=name),
            choices=roles,
        )
    page = replace(page, builds=team.builder == view.seat)
    if team.ready:
        return replace(
            page,
            title=tr("Ready"),
            line=_waiting(view, _at_work(view)),
            card=_played_card(view),
        )
    other_way_round = NameArchitect(view.seat if page.builds else mate)
    # Where several teams of people play at once, the devices are shared out before the sand runs.
    others = (t for t in view.teams if t != team and t.playing)
    alone = all({*other.members} <= {*view.computers} for other in others)
    may_swap = (mate not in view.computers or view.may_type(team)) and (stopped or alone)
    swap = (
        (PhoneButton("swap-roles", tr("Swap roles"), (other_way_round,), "quiet"),)
        if may_swap
        else ()
    )
    if stopped:  # The hand is shown only while the sand runs.
        title = tr("You build") if page.builds else tr("You describe")
        return replace(page, title=title, line=tr("You play with {name}", name=name), choices=swap)
    if view.values:
        choices = tuple(
            PhoneButton(f"value-{n}", trn("{n} point", "{n} points", n), (PickValue(n), Ready()))
            for n in view.values
        )
        return replace(
            page,
            title=tr("Pick a value"),
            line=tr("{name} describes", name=name),
            choices=choices + swap,
        )
    if page.builds:
        return replace(page, title=tr("You build"), line=tr("{name} is choosing a card", name=name))
    hand = tuple(map(translated, view.hand))
    labels = _labels(view.hand)
    page = replace(page, takes_number=mate not in view.computers and not view.setup.world)
    return replace(
        page, title=tr("Pick a card"), hand=hand, kept=(), hand_labels=labels, choices=swap
    )


def _build_page(page: SeatPage, view: PartyView, team: TeamView) -> SeatPage:
    (mate,) = set(team.members) - {view.seat}
    name = view.names[mate]
    page = replace(
        page,
        builds=team.builder == view.seat,
        card=_played_card(view),
        upside_down=view.effects.card_upside_down,
    )
    if team.grace and not page.builds:
        undo = PhoneButton("not-done", tr("Not done!"), (NotDone(),), "not-done", team.grace)
        return replace(page, title=tr("Done!"), choices=(undo,))
    if team.grace:
        return replace(page, title=tr("Hands off!"))
    if team.is_finished:
        return replace(page, title=tr("Hands off!"), line=_waiting(view, _at_work(view)))
    if page.builds:
        line = tr("Listen to {name}, at the big screen", name=name)
        here = PhoneButton("build-here", tr("Build on this screen"), (BuildOnOwnScreen(True),))
        offered = (here,) if view.setup.browsers and view.seat in view.own_screens else ()
        return replace(page, title=tr("You build"), line=line, choices=offered)
    title = tr("Hurry!") if view.sand else tr("{name} builds", name=name)
    if team.by_chance and not view.sand:
        title = tr("Chance picked this card")
    done = PhoneButton("done", tr("Done!"), (Done(),), "primary done")
    too_long = Refusal(Reason.MESSAGE_TOO_LONG, count=LONGEST_MESSAGE).reason
    if (chat := team.chat) and view.is_typed(team):
        blank = "" if is_english() else tr("Type in English")
        typing = PhoneChat(
            chat.saying, chat.answers, not chat.resting, LONGEST_MESSAGE, too_long, blank
        )
        return replace(page, title=title, chat=typing, choices=(done,))
    if view.types_to_a_friend:
        sent = tr("Sent: {words}", words=chat.messages[-1]) if chat else tr("Type to your builder")
        page = replace(page, chat=PhoneChat(sent, (), False, LONGEST_MESSAGE, too_long))
    if view.effects.speech is Speech.YES_OR_NO:
        answers = (
            PhoneButton("yes", tr("Yes"), (Answer(True),), "yes"),
            PhoneButton("no", tr("No"), (Answer(False),), "no"),
        )
        return replace(page, title=title, choices=(*answers, done))
    page = replace(page, title=title, can_point=True, pointer=team.pointer, choices=(done,))
    return _plot_page(page, view.plot) if view.plot else page


def _plot_page(page: SeatPage, plot: PlotView) -> SeatPage:
    """Adapt an architect's page to a plot of the Journey, in which nobody calls done."""
    if plot.card_is_away:
        look = PhoneButton("look-again", tr("Look again"), (AskHint(),), note=tr("That is a hint"))
        return replace(page, covered=True, choices=(look,))
    if plot.outlines:
        page = replace(page, title=tr("Front, side and top"))
    elif plot.twist is Twist.MEMORY:
        page = replace(page, title=tr("Remember it! It goes when the building starts"))
    return replace(page, choices=())


def _played_card(view: PartyView) -> Card | None:
    return translated(view.card) if view.card else None
