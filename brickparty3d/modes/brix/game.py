"""Runs a game of Brix or a puzzle, and chooses its stage and what comes after it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from brickparty3d.bots.brix.puzzles import Puzzle, shelf
from brickparty3d.bricks.brix.position import Position
from brickparty3d.match.brix import BrixMatch, PuzzleMatch
from brickparty3d.match.events import MatchEvent, Played
from brickparty3d.modes.brix.coach import BrixCoach, IdleCoach, PuzzleCoach
from brickparty3d.modes.brix.controls import LEGEND
from brickparty3d.modes.brix.players import own_name
from brickparty3d.modes.brix.review import TurningPointStage
from brickparty3d.modes.brix.stages import MoveStage, OutcomeStage, explanation
from brickparty3d.modes.brix.table import BrixTable
from brickparty3d.play.builder.hints import in_legend
from brickparty3d.play.secrecy.card_display import PHONES_NOTE
from brickparty3d.play.services import Services
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.play.stage.legend import KeyGroup
from brickparty3d.protocol.actions import TakeBack
from brickparty3d.protocol.brix import BrixSetup, BrixView
from brickparty3d.protocol.record import Record
from brickparty3d.scene.motion import Moment
from brickparty3d.storage.games import SavedGame
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.sounds import Music, Sound
from brickparty3d.ui.widgets.buttons import Choice

Menu = Callable[[Services], Screen]


class BrixScreen(GameScreen[BrixView]):
    """Does what a game and a puzzle share. `menu` is where the players go for another."""

    match: BrixMatch
    pause_line = Phrase("The wall stays as it is")

    def __init__(
        self, services: Services, match: BrixMatch, menu: Menu, title: Callable[[], str]
    ) -> None:
        # A puzzle is three moves at most, so only its mark is kept.
        super().__init__(services, match, saved=not isinstance(match, PuzzleMatch))
        self.table = BrixTable(services, match, title)
        self._menu = menu
        match.subscribe(self._sound)

    def legend(self) -> list[KeyGroup]:
        return [KeyGroup(tr(title), in_legend(rows)) for title, rows in LEGEND.items()]

    def music(self) -> Music:
        won = isinstance(self.stage, OutcomeStage) and self.match.person_won
        return Music.PODIUM if won else Music.CALM

    def _go_to(self, screen: Menu) -> None:
        self.nav.leave_game()
        self.nav.show(screen(self.services))

    def _sound(self, event: MatchEvent) -> None:
        if isinstance(event, Played):
            play = self.services.speaker.play
            play(Sound.RETURN if isinstance(event.entry.action, TakeBack) else Sound.LAND)
            if self.match.is_over:
                play(Sound.FANFARE if self.match.person_won else Sound.WRONG)


class Brix(BrixScreen):
    """Runs a whole game, from a set-up or a saved record, and the review after it."""

    def __init__(self, services: Services, game: BrixSetup | Record, menu: Menu) -> None:
        match = BrixMatch(services.nav.clock, game, services.seed())
        variant = match.public.view.setup.variant
        super().__init__(
            services, match, menu, lambda: tr("Brix · {variant}", variant=variant.in_words)
        )
        self._reviewing = False

    @property
    def needs_focus(self) -> bool:
        return not self.table.friend

    def invite(self, notes: Mapping[str, str] = {}) -> None:
        """Give the second seat to a browser. The `notes` of a saved game know it again."""
        from brickparty3d.modes.brix.friend import BrixFriend  # a web server is slow to import

        self.table.friend = BrixFriend(self.services, self, notes)

    def play_at_one_screen(self) -> None:
        if self.table.friend:
            self.table.friend.close()
        self.table.friend = None
        self.match.notes.pop(PHONES_NOTE, None)
        self.resume()

    def carry_on(self, game: SavedGame) -> None:
        if PHONES_NOTE in game.notes:
            self.match.notes[PHONES_NOTE] = game.notes[PHONES_NOTE]
            self.invite(game.notes)
        super().carry_on(game)

    def update(self, moment: Moment) -> None:
        if (friend := self.table.friend) and not friend.has_joined:
            friend.open_lobby()
        else:
            super().update(moment)

    def pause_choices(self) -> list[Choice]:
        friend = self.table.friend
        invite = [Choice("invite", tr("Invite again"), friend.open_lobby)] if friend else []
        return [*invite, self._new_game]

    @property
    def _new_game(self) -> Choice:
        return Choice("new-game", tr("New game"), partial(self._go_to, self._menu))

    def stage_key(self) -> Hashable:
        return self.match.is_over, self._reviewing and self.match.is_over, self.table.friend

    def new_stage(self) -> Screen:
        table, setup = self.table, self.view.setup
        self._reviewing &= self.match.is_over  # A friend may take the last move back.
        if self._reviewing:
            return TurningPointStage(table, self._retry, partial(self.review, wanted=False))
        outcome = table.position.outcome
        if not outcome:
            return MoveStage(table, (IdleCoach if table.friend else BrixCoach)(table))
        headline = tr("A draw")
        if outcome.winner:
            headline = tr("{name} wins", name=setup.name_of(outcome.winner))
        review = Choice("where-it-turned", tr("Where it turned"), self.review)
        choices = review, Choice("rematch", tr("Rematch"), self.rematch), self._new_game
        return OutcomeStage(table, headline, explanation(self.view), *choices)

    def rematch(self) -> None:
        setup = self.view.setup
        self._start(replace(setup, starter=1 - setup.starter, opening=()))

    def review(self, wanted: bool = True) -> None:
        self.table.look_at_now()
        self._reviewing = wanted

    def _retry(self, position: Position) -> None:
        self._start(replace(self.view.setup, opening=tuple(map(str, position.moves))))

    def _start(self, setup: BrixSetup) -> None:
        if not (friend := self.table.friend):
            self._go_to(partial(Brix, game=setup, menu=self._menu))
            return
        self.match.close()  # Leaving the game would close the friend's connection too.
        friend.game = game = Brix(self.services, setup, self._menu)
        game.table.friend = friend
        self.nav.show(game)


class PuzzleGame(BrixScreen):
    """Plays the first of some puzzles. The others come next."""

    match: PuzzleMatch

    def __init__(
        self, services: Services, puzzles: Sequence[Puzzle], menu: Menu, hinted: bool = False
    ) -> None:
        self._puzzles = puzzles
        puzzle = puzzles[0]
        match = PuzzleMatch(services.nav.clock, puzzle, own_name(services.settings), hinted)
        number = shelf(puzzle.within, puzzle.variant).index(puzzle) + 1
        super().__init__(
            services,
            match,
            menu,
            lambda: tr(
                "Puzzle {number} · {variant}", number=number, variant=puzzle.variant.in_words
            ),
        )

    def pause_choices(self) -> list[Choice]:
        return [Choice("all-puzzles", tr("All puzzles"), partial(self._go_to, self._menu))]

    def stage_key(self) -> Hashable:
        return self.match.is_over

    def new_stage(self) -> Screen:
        table, match = self.table, self.match
        if not match.is_over:
            return MoveStage(table, PuzzleCoach(table, match, self._restart))
        words, choices = explanation(self.view), self.pause_choices()
        headline = tr("Solved, with a hint") if match.hinted else tr("Solved!")
        if not match.person_won:
            headline, words = tr("Not yet"), words or self._why_unsolved()
            choices.insert(0, Choice("try-again", tr("Try again"), self._restart, Control.RESTART))
        elif later := self._puzzles[1:]:
            onward = partial(self._go_to, partial(PuzzleGame, puzzles=later, menu=self._menu))
            choices.insert(0, Choice("next-puzzle", tr("Next puzzle"), onward))
        return OutcomeStage(table, headline, words, *choices)

    def _why_unsolved(self) -> str:
        if self.match.has_slipped:
            return tr("The computer has an answer to that move, and now no win comes in time.")
        return tr("That was your last move, and it makes no line of four.")

    def _restart(self) -> None:
        self._go_to(lambda s: PuzzleGame(s, self._puzzles, self._menu, self.match.hinted))
