"""Runs a party."""

from collections.abc import Hashable
from functools import partial

from brickparty3d.modes.party.partner_picker import PartnerPicker
from brickparty3d.modes.party.role_picker import RolePicker
from brickparty3d.play.replay.race_replay import RaceReplay, team_runners
from brickparty3d.play.results.finale import seats_finale
from brickparty3d.play.teams.check import team_check
from brickparty3d.play.teams.curtain import Curtain
from brickparty3d.play.teams.game_screen import TeamScreen
from brickparty3d.protocol.requests import ChangeDevices
from brickparty3d.protocol.views import AT_WORK, Phase, PublicView, TeamView, Wait
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets.buttons import Choice


class PartyScreen(TeamScreen):
    """Chooses the stage for each phase of a round, and for each wait between two phases."""

    def stage_key(self) -> Hashable:
        view = self.view
        if self._at_the_table:
            return view.round
        up = tuple((team.members, team.architect) for team in view.teams_up)
        part = (up, self.places) if view.phase in AT_WORK else bool(view.verdicts)
        return view.round, view.waits_for, part

    def new_stage(self) -> Screen:
        services, view = self.services, self.view
        if self._at_the_table:
            return PartnerPicker(services, self.public, self.seats)
        roles = [_roles_offered(view, team) for team in view.teams_up]
        match view.waits_for, view.phase:
            case Wait.DEVICES, _:
                return RolePicker(services, view, self.seating, roles, self._take_places)
            case Wait.HAND_OVER, _:
                return Curtain(services, self.public, roles[0], self._take_places)
            case Wait.RACE, _:
                return RaceReplay(services, team_runners(view), view.runs, self.go_on)
            case _, Phase.CHECK | Phase.SCORE:
                return team_check(services, self.public)
            case _, Phase.OVER:
                return seats_finale(services, view, self.play_again)
        return self.work_stage()

    def pause_choices(self) -> list[Choice]:
        view = self.view
        choices = super().pause_choices()
        if view.phase in AT_WORK and len(view.teams_up) > 1:
            change = partial(self.public.act, ChangeDevices())
            choices.append(Choice("change-devices", tr("Change devices"), change))
        return choices

    @property
    def _at_the_table(self) -> bool:
        return self.view.waits_for is Wait.TEAMS or self.view.phase in (Phase.RULE, Phase.TEAMS)

    def _take_places(self, *architects: int) -> None:
        self.name_architects(architects)
        self.go_on()


def _roles_offered(view: PublicView, team: TeamView) -> tuple[int, int]:
    """Return the architect, then the builder. Whoever has described less is offered the card."""
    if team.architect is not None and team.builder is not None:
        return team.architect, team.builder
    architect, builder = sorted(team.members, key=view.times_described.__getitem__)
    return architect, builder
