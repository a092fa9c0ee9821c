"""What every game's screen does: keep the referee going, change stage with the phase, and pause."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Generic, TypeVar, cast

from brickparty3d.bricks.brick import Brick
from brickparty3d.bricks.structure import Laid, Structure
from brickparty3d.match.match import Match
from brickparty3d.play.secrecy.methods import chosen_way
from brickparty3d.play.secrecy.picker import Secret
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.stage.legend import KeyGroup, architect_keys, builder_keys
from brickparty3d.play.stage.pause import Pause
from brickparty3d.protocol.result import Result
from brickparty3d.protocol.views import PartyView
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.rect import Point, Rect
from brickparty3d.storage.games import SavedGame, new_game_id
from brickparty3d.ui.bindings import Control, control_of, hints_for
from brickparty3d.ui.devices import Device
from brickparty3d.ui.events import Away, Event, Plug
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import Choice, icon_button

View = TypeVar("View")
Keys = tuple[str, list[tuple[str, str]]]
Legend = list[Keys]


class NoWayBack(partial[object]):
    """A choice that cannot be taken back, so the pause asks again."""


class GameScreen(AppScreen, Generic[View]):
    """A stage lives for one part of one round, so nothing of it can linger into the next."""

    # Each action goes to the library. To be continued and watched, a mode is in saved_modes.py.
    is_saved = True
    # A party of any size. It starts the chosen way to keep the secret, and its pause offers others.
    has_secrets = False
    pause_line = "The clocks have stopped and the cards are covered"

    def __init__(self, services: Services, match: Match[View]) -> None:
        super().__init__(services)
        self.match, self.referee = match, match.referee
        self._stage: tuple[Hashable, Screen] | None = None
        self._id = new_game_id()
        services.nav.on_leaving.callback(services.library.games.leave)
        services.nav.on_leaving.callback(services.close_annex)
        self._saved: SavedGame | None = None
        self.referee.subscribe(lambda _: self._save())

    def summary(self) -> tuple[str, str]:
        """For the list of past games: who plays, and how it stands. Asked after every action."""
        result = self.referee.result()
        if not isinstance(result, Result):
            return "", ""
        totals = " : ".join(map(str, result.totals))
        return ", ".join(
            result.seats
        ), totals if result.finished else f"Round {len(result.rounds) + 1}"

    def picture(self) -> Structure:
        """For the list of past games: the last thing that seat 0 was seen to have built."""
        result = self.referee.result()
        rounds = result.rounds if isinstance(result, Result) else ()
        ours = (t for r in reversed(rounds) for t in r.teams if 0 in (t.architect, t.builder))
        bricks = next((team.bricks for team in ours if team.bricks), ())
        return tuple(Laid(Brick(laid.brick, laid.colour), laid.cubes) for laid in bricks)

    def stage_key(self) -> Hashable:
        """Changes whenever it is time for a new stage."""
        return None

    def new_stage(self) -> Screen:
        return AppScreen(self.services)

    def pause_choices(self) -> dict[str, Act]:
        """What the pause screen offers in this game, besides going on and leaving."""
        return {}

    def pause_keys(self) -> Keys | Legend | None:
        """The keys of a game that has no architect."""
        return None

    def pause_button_at(self, page: Page) -> Point:
        return 32, 36

    @property
    def stage(self) -> Screen:
        key = self.stage_key()
        if self._stage is None or self._stage[0] != key:
            self._stage = key, self.new_stage()
            self.services.nav.focus(None)
        return self._stage[1]

    @property
    def is_menu(self) -> bool:
        return self.stage.is_menu

    def update(self, moment: Moment) -> None:
        if self.has_secrets:
            services = self.services
            services.annex = services.annex or chosen_way(services).annex(services)
            services.nav.listeners[:] = [services.annex]
            services.annex.follow(cast("GameScreen[PartyView]", self))
            if services.nav.screen is not self:
                return
        self.match.advance(moment)
        if self._saved is None:
            self._save()
        self.stage.update(moment)

    def draw(self, page: Page) -> None:
        self.stage.draw(page)
        place = Rect.around(self.pause_button_at(page), 40, 40)
        icon_button(page, "pause", icons.pause, place, self.pause)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Away):
            # A menu has no clock and no secret, so looking elsewhere does no harm.
            if not self.is_menu:
                self.pause()
            return True
        if isinstance(event, Plug) and not event.connected and not self.is_menu:
            if self.services.nav.devices.was_used(event.device):
                self.pause(missing=event.device)
            return True
        if self.stage.handle(event):
            return True
        if control_of(event) is Control.BACK:
            self.pause()
            return True
        return False

    def heartbeat(self) -> None:
        # Keeps the sand's place. In a menu no time counts.
        if self._saved and self._saved.clock != self.referee.now and not self.is_menu:
            self._save()

    def carry_on(self, game: SavedGame) -> None:
        """Become this saved game, whose record the match was made from, and show it paused."""
        self._id, self.match.notes = game.id, game.notes | self.match.notes
        self.match.pick_up_at(game.clock)
        self.pause()

    def pause(self, missing: Device | None = None) -> None:
        with hints_for(self.services.nav.devices.last.is_pad):
            choices, keys = self._secret_choices() | self.pause_choices(), self.pause_keys()
        if isinstance(keys, list):
            legend = [KeyGroup(*group) for group in keys]
        else:
            legend = [KeyGroup(*keys) if keys else architect_keys(), *builder_keys()]
        entries = [Choice(slug(label), label, act) for label, act in choices.items()]
        confirmed = {each.id for each in entries if isinstance(each.act, NoWayBack)}
        line = self.pause_line
        self.step_aside(
            lambda resume: Pause(self.services, line, resume, entries, legend, missing, confirmed)
        )

    def choose_way(self) -> None:
        self.step_aside(lambda resume: Secret(self.services, resume, resume))

    def step_aside(self, screen: Callable[[Act], Screen]) -> None:
        """Stop the clocks, and show a screen that is told how to come back."""
        self.referee.pause("menu")
        self.stage.handle(Away())
        self._save()
        self.services.nav.show(screen(self.resume))

    def _secret_choices(self) -> dict[str, Act]:
        if not self.has_secrets:
            return {}
        own = self.services.annex.pause_choices() if self.services.annex else {}
        return {f"Secret: {chosen_way(self.services).title}": self.choose_way, **own}

    def resume(self) -> None:
        self.referee.resume("menu")
        self.services.nav.show(self)

    def _save(self) -> None:
        if not self.is_saved:
            return
        games, referee, result = self.services.library.games, self.referee, self.referee.result()
        self._saved = SavedGame(
            self._id,
            result.mode,
            games.time(),
            result.finished,
            referee.now,
            *self.summary(),
            dict(self.match.notes),
            self.picture(),
        )
        games.save(self._saved, referee.record())
