"""On this screen a player makes one card, with bricks or with single cubes, and paints it."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cube
from brickparty3d.bricks.support import Support
from brickparty3d.cards.cover_problem import MOST_CUBES
from brickparty3d.cards.deck import LONGEST_NAME
from brickparty3d.modes.workshop.card_checker import CardChecker
from brickparty3d.modes.workshop.cube_editor import CubePane, ShapingPane
from brickparty3d.modes.workshop.paint_pane import PaintPane
from brickparty3d.modes.workshop.sharing import Sharing
from brickparty3d.modes.workshop.store import FIRST_DECK, WorkshopStore
from brickparty3d.modes.workshop.verdict_card import verdict_card
from brickparty3d.play.builder import toolbar
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.decks.deck_list import DeckFile, DeckList
from brickparty3d.play.decks.picker import DeckPicker
from brickparty3d.play.forms.text_field import TextField
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.play.widgets.side_pane import side_and_table
from brickparty3d.protocol import actions
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.views import TableView
from brickparty3d.referee.sandbox import Sandbox
from brickparty3d.scene.items import Material, Piece
from brickparty3d.scene.motion import Moment
from brickparty3d.scene.paints import MISSING, crossed
from brickparty3d.scene.rect import Rect
from brickparty3d.text.catalogue import tr, trc
from brickparty3d.text.phrase import Phrase
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event, Key, Press
from brickparty3d.ui.layout import FILL, aligned, hbox, vbox
from brickparty3d.ui.page import Act, Page
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice, button, button_row, choices, hints
from brickparty3d.ui.widgets.surfaces import banner, panel
from brickparty3d.workshop.draft import Draft

_UNNAMED = Phrase("My card")
_THINKING_SECONDS = 0.3  # for which the last verdict stays, so that the card does not blink
_MOST_MARKS = 12
_TOOLS_SIZE, _OVERHANGS_WIDTH = (660, 76), 160
_HISTORY_WIDTH, _BANNER_HEIGHT = 222, 64
_BACK_WIDTH, _TALLEST_CARD, _FORM_HEIGHT = 120, 470, 140


class Tool(StrEnum):
    """A tool is what a click on the table works with."""

    BRICKS = "bricks"
    ADD = "add"
    REMOVE = "remove"
    PAINT = "paint"


class Editor(AppScreen):
    """Edits the store's draft. `saved` is told the deck and the index of the saved card."""

    def __init__(
        self, services: Services, store: WorkshopStore, saved: Callable[[DeckFile, int], object]
    ) -> None:
        super().__init__(services)
        self._store, self._drafts, self._saved = store, store.drafts, saved
        self._back = services.nav.screen
        self._sharing = Sharing(services)
        self.builder = BuilderPane(services, self._table, self._act)
        self.builder.controller.camera.closes_in = False
        table = services.speaker, self.builder.controller.camera
        self._shaping = ShapingPane(*table, lambda: self.draft.cubes, self._set_cubes)
        self._paint = PaintPane(*table, lambda: self.nav.now, lambda: self.draft, self._do)
        self._wants_paint = False
        self._name = TextField(services.nav, "name", tr("Name"), tr(_UNNAMED), longest=LONGEST_NAME)
        self._naming = False  # the last step of undo is a run of typing
        self._refused: tuple[Draft, str] | None = None  # why a tool cannot be used on this draft
        self._checker = self._shown = CardChecker((), Support.BRIX)
        self._asked_at = services.nav.now
        self._follow_draft()

    @property
    def draft(self) -> Draft:
        return self._drafts.now

    @property
    def cubes(self) -> CubePane:
        return self._paint if self._tool is Tool.PAINT else self._shaping

    @property
    def _can_paint(self) -> bool:
        return 0 < len(self.draft.cubes) <= MOST_CUBES

    @property
    def _tool(self) -> Tool:
        if self._wants_paint and self._can_paint:
            return Tool.PAINT
        if self.draft.bricks is not None:
            return Tool.BRICKS
        return Tool.REMOVE if self._shaping.removing else Tool.ADD

    @property
    def is_menu(self) -> bool:
        """Tab hands the keys to the buttons, and Esc gives them back to the table."""
        return self.nav.focused is not None

    def heartbeat(self) -> bool:
        return self._store.files.refresh()

    def update(self, moment: Moment) -> None:
        checker = self._checker
        self._store.files.collect(moment)
        checker.update(moment)
        settled = checker.card or checker.obstacle or not checker.cubes
        if settled or moment.progress(self._asked_at, _THINKING_SECONDS) == 1:
            self._shown = checker

    def draw(self, page: Page) -> None:
        side, table = side_and_table(page)
        heights = _TOOLS_SIZE[1], FILL, theme.SMALL_CONTROL
        top, stage, footer = vbox(table.inset(theme.SPACE, theme.GAP), *heights, gap=theme.TIGHT)
        if self._tool is Tool.BRICKS:
            self.builder.draw(page, table)
        else:
            self._draw_cubes(page, table, stage, footer)
        # The left end of the row is the builder's own.
        self._draw_tools(page, aligned(top.indented(toolbar.SIZE[0] + theme.WIDE), *_TOOLS_SIZE))
        if self._refused and self._refused[0] is self.draft:
            words = self._refused[1]
            room = stage.inset(theme.WIDE, theme.GAP)
            banner(page, words, aligned(room, height=_BANNER_HEIGHT, down=0))
        self._draw_side(page, side)
        self._sharing.draw_notice(page)

    def handle(self, event: Event) -> bool:
        control = control_of(event)
        if self._name.handle(event):
            self._rename()
            return True
        if isinstance(event, Press):
            self.nav.focus(None)
        if self.is_menu and isinstance(event, Key):
            leaves = control is Control.BACK or (control is Control.GRAB and self._name.focused)
            if leaves:
                self.nav.focus(None)
            return leaves
        if isinstance(event, Key) and (event.name == "Tab" or control is Control.PEEK):
            self._name.focus()
            return True
        if (self.builder if self._tool is Tool.BRICKS else self.cubes).handle(event):
            return True
        commands: dict[Control, Act] = {
            Control.BACK: self._leave,
            Control.UNDO: self._undo,
            Control.REDO: self._redo,
            Control.CLEAR: partial(self._set_cubes, ()),
        }
        if control in commands:
            commands[control]()
        return control in commands

    def _draw_cubes(self, page: Page, table: Rect, stage: Rect, footer: Rect) -> None:
        repair = self._checker.repair
        added = (Piece(repair.add, MISSING, Material.HOLLOW),) if repair and repair.add else ()
        marks = added + crossed(repair.remove[:_MOST_MARKS] if repair else ())
        self.cubes.draw(page, table, stage, marks)
        keys, buttons = hbox(footer, FILL, _HISTORY_WIDTH)
        hints(page, keys, self.cubes.hints, theme.INK)
        clear = partial(self._set_cubes, ()) if self.draft.cubes else None
        button_row(
            page,
            buttons,
            Choice("undo", tr("Undo"), self._undo if self._drafts.past else None),
            Choice("redo", tr("Redo"), self._redo if self._drafts.future else None),
            Choice("clear", tr("Clear"), clear),
        )

    def _draw_tools(self, page: Page, rect: Rect) -> None:
        panel(page, rect, radius=14, lift=3)
        left, right = hbox(rect.inset(theme.SPACE, 6), FILL, _OVERHANGS_WIDTH, gap=theme.MARGIN)
        labels = tr("Bricks"), tr("Add cubes"), tr("Remove cubes"), trc("tool", "Paint")
        tools = list(zip(labels, Tool, strict=True))
        choices(page, "build-with", tr("Build with"), left, tools, self._tool, self._use)
        supports = (tr("Off"), Support.BRIX), (tr("On"), Support.STUDS)
        support = self.draft.support
        choices(page, "overhangs", tr("Overhangs"), right, supports, support, self._set_support)

    def _draw_side(self, page: Page, side: Rect) -> None:
        card, target = self._checker.card, self._store.target
        card = card and replace(card, name=self._card_name)
        heights = theme.CONTROL, FILL, _FORM_HEIGHT, theme.CONTROL, theme.LARGE_CONTROL
        top, verdict, form, sharing, foot = vbox(side, *heights, gap=theme.SPACE)
        back, hint = hbox(top, _BACK_WIDTH, FILL, gap=theme.AIRY)
        button(page, "back", tr("Back"), back, self._leave, key=Control.BACK.key)
        tab = Control.PEEK.key if page.device.is_pad else trc("key", "Tab")
        keys = (Control.BACK.key, tr("To the table")) if self.is_menu else (tab, tr("Buttons"))
        hints(page, hint, [keys], theme.MIST)
        verdict = aligned(verdict, height=_TALLEST_CARD, down=0)
        mend = self._mend if self._checker.repair else None
        if self._tool is Tool.PAINT:
            self._paint.draw_box(page, verdict)
        else:
            verdict_card(page, verdict, self._shown, self._card_name, mend)
        panel(page, form)
        form = form.inset(theme.SPACE, theme.GAP)
        field, deck = vbox(form, FILL, theme.CONTROL - theme.TIGHT, gap=theme.SPACE)
        self._name.draw(page, field)
        label = tr("Deck: {deck}", deck=target.name if target else tr(FIRST_DECK))
        button(page, "deck", label, deck, self._pick_deck if target else None)
        button_row(page, sharing, *self._sharing.buttons(card, self.draft.support))
        can_save = card and (target is None or target.is_read)
        save = partial(self._store.attempt, self._save, card) if can_save else None
        # On a gamepad, the one button leads to the others first and saves from there.
        control = None if page.device.is_pad and not self.is_menu else Control.SAVE
        button(page, "save-the-card", tr("Save the card"), foot, save, control, primary=True)

    @property
    def _card_name(self) -> str:
        return self.draft.name or tr(_UNNAMED)

    def _do(self, draft: Draft) -> None:
        self._drafts.do(draft)
        self._follow_draft()

    def _follow_draft(self) -> None:
        """Bring the table, the name, the verdict and the file in line with the draft."""
        draft = self.draft
        self._naming = False
        self._sandbox = Sandbox(draft.bricks or (), draft.support)
        self._name.put(draft.name)
        if (draft.cubes, draft.support) != (self._checker.cubes, self._checker.support):
            self._checker.cancel()
            self._checker = CardChecker(draft.cubes, draft.support)
            self._asked_at = self.nav.now
        self._store.keep_drafts()

    def _undo(self) -> None:
        self._drafts.undo()
        self._follow_draft()

    def _redo(self) -> None:
        self._drafts.redo()
        self._follow_draft()

    def _rename(self) -> None:
        """Put the typed name in the draft. A run of typing is one step of undo."""
        draft = replace(self.draft, name=self._name.text)
        if self._naming:
            self._drafts.now = draft
        elif draft != self.draft:
            self._drafts.do(draft)
            self._naming = True
        self._store.keep_drafts()

    def _table(self) -> TableView:
        view = self._sandbox.view()
        can_undo, can_redo = bool(self._drafts.past or view.held), bool(self._drafts.future)
        return replace(view, can_undo=can_undo, can_redo=can_redo)

    def _act(self, action: actions.TableAction) -> Refusal | None:
        """Apply an action of the builder. Undo goes through the drafts, past the first brick."""
        if isinstance(action, actions.Undo) and self._drafts.past and not self._table().held:
            self._undo()
        elif isinstance(action, actions.Redo) and self._drafts.future:
            self._redo()
        elif refusal := self._sandbox.act(action):
            return refusal
        elif self._sandbox.settled != self.draft.bricks:
            self._do(self.draft.with_bricks(self._sandbox.settled))
        return None

    def _set_cubes(self, cubes: Iterable[Cube]) -> None:
        self._do(self.draft.with_cubes(cubes))

    def _set_support(self, support: Support) -> None:
        self.builder.put_down()
        self._do(self.draft.with_support(support))

    def _use(self, tool: Tool) -> None:
        self.builder.put_down()
        draft, card = self.draft, self._checker.card
        self._wants_paint = tool is Tool.PAINT and self._can_paint
        # With the other tools, every click changes the shape and would move the camera.
        self.builder.controller.camera.closes_in = self._wants_paint
        if tool is Tool.PAINT:
            if not self._wants_paint:
                self._refuse(tr("First make a shape that can be built. Then paint it"))
        elif tool is not Tool.BRICKS:
            self._shaping.removing = tool is Tool.REMOVE
            self._set_cubes(draft.cubes)
        elif draft.bricks is None and draft.cubes and not card:
            self._refuse(tr("Only a shape that can be built turns into bricks. Mend it first"))
        elif draft.bricks is None:
            self._do(draft.with_plan(card.plan if card else ()))

    def _refuse(self, reason: str) -> None:
        self._refused = self.draft, reason
        self.services.speaker.play(Sound.REFUSE)

    def _mend(self) -> None:
        if mend := self._checker.repair:
            self.services.speaker.play(Sound.LAND)
            self._set_cubes(mend.of(self.draft.cubes))

    def _pick_deck(self) -> None:
        def choose(key: str) -> None:
            self._do(replace(self.draft, deck=Path(key).name))

        self.builder.put_down()
        own = DeckList(self.services.decks.files)
        self.nav.show(DeckPicker(self.nav, tr("Into which deck?"), "", own, choose))

    def _save(self, card: Card) -> None:
        deck, at = self._store.save_draft(card)
        self.services.speaker.play(Sound.RIGHT)
        self._leave()
        self._saved(deck, at)

    def _leave(self) -> None:
        self._checker.cancel()
        self.nav.show(self._back)
