"""Makes what the pause adds in a game of teams: its sheet of keys, and the ways to give up."""

from collections.abc import Mapping
from functools import partial

from brickparty3d.play.architect.computer_architect import question_key
from brickparty3d.play.describing.conversation import typing_keys
from brickparty3d.play.stage.legend import KeyGroup, builder_keys
from brickparty3d.protocol.actions import GiveUp
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.talk_wording import question_words
from brickparty3d.protocol.views import BUILDING, PartyView, PublicView
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.widgets.buttons import Choice

Seats = Mapping[int, SeatHandle[PartyView]]


def team_legend(view: PublicView, seats: Seats) -> list[KeyGroup] | None:
    """List the keys of one who types or who asks a computer. Other games have the usual list."""
    writes = view.types_to_a_friend and view.teams[0].builder in view.browser_builders
    if writes or (view.teams_up and all(map(view.is_typed, view.teams_up))):
        return [typing_keys(calls_done=True)]
    if len(seats) > 1:
        return None
    # Questions share keys, so only those that the rule card allows are listed.
    asked = [
        (question_key(question, seat.view).key, question_words(question))
        for seat in seats.values()
        for question in seat.view.questions
    ]
    going_on = KeyGroup(tr("Between rounds"), [(Control.DONE.key, tr("Go on"))])
    return [KeyGroup(tr("Asking the computer"), asked) if asked else going_on, *builder_keys()]


def give_up_choices(view: PublicView, seats: Seats) -> list[Choice]:
    """Let each person who is still building give up the round."""
    building = {n: seat for n, seat in seats.items() if _may_give_up(seat.view)}
    choices = []
    for n, seat in building.items():
        give_up = partial(seat.act, GiveUp())
        if len(building) == 1:
            return [Choice("give-up", tr("Give up this round"), give_up)]
        label = tr("{name} gives up", name=view.names[n])
        choices.append(Choice(f"give-up-{n + 1}", label, give_up))
    return choices


def _may_give_up(view: PartyView) -> bool:
    """Say whether a seat is a builder who can still ask questions, or a computer's architect."""
    if view.team is None or view.phase not in BUILDING:
        return False
    team = view.own_team
    return bool(view.questions) or (view.is_typed(team) and team.playing and not team.is_finished)
