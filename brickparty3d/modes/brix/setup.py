"""Sets up a game of Brix."""

from functools import partial
from typing import NamedTuple

from brickparty3d.bricks.brix.lines import Player, Variant, line_in_words
from brickparty3d.modes.brix.game import Brix
from brickparty3d.modes.brix.puzzle_gallery import PuzzleGallery
from brickparty3d.modes.brix.sidebar import own_lines
from brickparty3d.modes.brix.wall_view import small_wall
from brickparty3d.play.forms.cells import Cell, Column, Custom, Note, Row, Sheet
from brickparty3d.play.forms.rows import setting_row
from brickparty3d.play.forms.screen import FormScreen, start_button
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.services import Services
from brickparty3d.protocol.brix import LEVELS, BrixSeat, BrixSetup
from brickparty3d.scene.items import Box
from brickparty3d.scene.rect import Rect
from brickparty3d.storage.progress import unnamed_player
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.layout import FILL, Fill, aligned, vbox
from brickparty3d.ui.page import Page
from brickparty3d.ui.screen import Screen
from brickparty3d.ui.widgets import icons
from brickparty3d.ui.widgets.buttons import Choice, spot
from brickparty3d.ui.widgets.labels import Label, labels
from brickparty3d.ui.widgets.sketch import Sketch
from brickparty3d.ui.widgets.surfaces import disc, panel


class _Level(NamedTuple):
    option: Phrase
    name: Phrase  # of the computer
    style: Phrase  # how it plays


_LEVELS = {
    1: _Level(Phrase("1 · Beginner"), Phrase("Beginner computer"),
              Phrase("It never sees your threats")),
    2: _Level(Phrase("2 · Casual"), Phrase("Casual computer"),
              Phrase("It overlooks a threat now and then")),
    3: _Level(Phrase("3 · Sharp"), Phrase("Sharp computer"),
              Phrase("It never misses a win or a threat")),
    4: _Level(Phrase("4 · Master"), Phrase("Master computer"),
              Phrase("It plans several moves ahead")),
}  # fmt: skip
_EXAMPLES = {
    Variant.SYMBOLS: ("0voX 1vbX 2voX 3hbX", Phrase("X against O")),
    Variant.COLORS: ("0voX 1voO 2voO 3hoX", Phrase("Orange against blue")),
    Variant.VERSUS: ("0voX 1voX 2voX 3hoX", Phrase("Colours against symbols")),
}
_VARIANT_HEIGHT, _WALL_HEIGHT = 206, 126
_SIDE_WIDTH, _LINE_HEIGHT = 270, 36
_FOOT_WIDTHS = 220, 320, 220  # Start is in the middle, with Puzzles beside it


class BrixMenu(FormScreen):
    """Asks for the variant and the opponent, and leads to a game or to the puzzles."""

    title = Phrase("Brix")
    line = Phrase("Take turns to build one wall. The first line of four wins")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        first, second = services.settings.names
        own = services.settings.player or first
        self._you = TextField(self.nav, "your-name", tr("Your name"), unnamed_player(1), own)
        title = tr("Your friend's name")
        self._friend = TextField(self.nav, "your-friends-name", title, unnamed_player(2), second)

    def form(self) -> Cell:
        row = partial(setting_row, self.services)
        level = self.services.settings.brix_level
        rivals = {0: tr("A friend")} | {n: tr(_LEVELS[n].option) for n in LEVELS}
        against = row("brix_level", tr("Against a friend or the computer"), rivals)
        coach = row("brix_coach", tr("Coach"), {False: tr("Off"), True: tr("On")})
        places = {False: tr("Here"), True: tr("In a browser")}
        friend = Row(self._friend, row("brix_browser", tr("Your friend plays"), places))
        other = Note(tr(_LEVELS[level].style), align=0) if level else friend
        no_coach = Note(tr("No coach for either of you"))
        starters = {0: tr("You"), 1: tr("Computer") if level else tr("Friend")}
        starter = row("brix_starter", tr("Who starts"), starters)
        variants = (Custom(partial(self._draw_variant, each), _VARIANT_HEIGHT) for each in Variant)
        sheet = Sheet(
            Row(against, no_coach if self._invites else coach, widths=(FILL, _SIDE_WIDTH)),
            Row(self._you, other, starter, widths=(FILL, Fill(2.4), _SIDE_WIDTH)),
            Row(*map(self._winning_lines, Player)),
        )
        start = start_button(partial(self.launch, self._game), self._you, self._friend)
        puzzles = Choice("puzzles", tr("Puzzles"), partial(self.launch, self._puzzles))
        foot = Row(Column(), start, Column(Column(), puzzles, Column(), gap=0), widths=_FOOT_WIDTHS)
        return Column(Row(*variants, gap=theme.MARGIN), sheet, foot)

    @property
    def _invites(self) -> bool:
        return self.services.settings.brix_browser and not self.services.settings.brix_level

    def _winning_lines(self, player: Player) -> Cell:
        setup = self._setup()
        marks = line_in_words(setup.variant, player)
        words = tr("{name}: four {marks}", name=setup.name_of(player), marks=marks)
        lines = Custom(partial(own_lines, variant=setup.variant, player=player), _LINE_HEIGHT)
        return Column(Note(words, ink=theme.INK, align=0), lines, gap=theme.GAP)

    def _draw_variant(self, variant: Variant, page: Page, card: Rect) -> None:
        chosen = variant is self.services.settings.brix_variant
        choose = partial(self.services.remember, brix_variant=variant)
        lit = spot(page, f"brix-variant:{variant}", card, choose)
        panel(page, card, theme.GOLD if chosen else theme.CREAM if lit else theme.SAND)
        inside = card.inset(theme.MARGIN)
        if chosen:
            page.add(Box(card.inset(6), theme.CREAM, 11))
            corner = aligned(inside, theme.SMALL_CONTROL, theme.SMALL_CONTROL, across=1, down=0)
            disc(page, corner.centre, corner.w, theme.GOOD)
            icons.tick(Sketch(page, corner.centre, 30, theme.CREAM))
        moves, words = _EXAMPLES[variant]
        wall, below = vbox(card.inset(theme.AIRY, theme.SPACE), _WALL_HEIGHT, FILL, gap=0)
        small_wall(moves, variant, page, wall, most=42)
        name = Label(variant.in_words, theme.LEAD)
        labels(page, below, name, Label(tr(words), theme.SMALL, theme.SOFT_INK), gap=0)

    def _setup(self) -> BrixSetup:
        settings = self.services.settings
        you, other = (BrixSeat(field.text or field.blank) for field in (self._you, self._friend))
        if level := settings.brix_level:
            other = BrixSeat(tr(_LEVELS[level].name), level)
        return BrixSetup((you, other), settings.brix_variant, settings.brix_starter)

    def _game(self) -> Screen:
        self.services.remember(player=self._you.text)
        if not self.services.settings.brix_level:
            self.services.remember(names=(self._you.text, self._friend.text))
        game = Brix(self.services, self._setup(), BrixMenu)
        if self._invites:
            game.invite()
        return game

    def _puzzles(self) -> Screen:
        self.services.remember(player=self._you.text)
        return PuzzleGallery(self.services, BrixMenu)
