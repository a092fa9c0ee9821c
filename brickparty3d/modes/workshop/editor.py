"""Making one card, with bricks or with single cubes."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from brickparty3d.bricks.card import Card
from brickparty3d.bricks.cubes import Cube
from brickparty3d.bricks.support import Support
from brickparty3d.cards.deck import LONGEST_NAME
from brickparty3d.modes.practice.building import side_and_table
from brickparty3d.modes.workshop.card_checker import Judge
from brickparty3d.modes.workshop.cube_editor import CubePane
from brickparty3d.modes.workshop.sharing import Sharing
from brickparty3d.modes.workshop.store import FIRST_DECK, Desk
from brickparty3d.modes.workshop.verdict_card import verdict_card
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.decks.deck_list import DeckFile, DeckList
from brickparty3d.play.decks.picker import DeckPicker
from brickparty3d.play.services import AppScreen, Services
from brickparty3d.protocol import actions
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.views import TableView
from brickparty3d.referee.sandbox import Sandbox
from brickparty3d.scene.items import Finish, Piece
from brickparty3d.scene.paints import MISSING, crossed
from brickparty3d.scene.rect import Rect
from brickparty3d.ui import theme
from brickparty3d.ui.bindings import Control, control_of
from brickparty3d.ui.events import Event, Key, Press
from brickparty3d.ui.page import Act, Page, slug
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import button, choices, hints
from brickparty3d.ui.widgets.surfaces import banner, panel
from brickparty3d.ui.widgets.text_field import TextField
from brickparty3d.workshop.draft import Draft

_UNNAMED = "My card"
_SUPPORTS = (("Off", Support.BRIX), ("On", Support.STUDS))
_THINKING_SECONDS = 0.3  # for which the last verdict stays, so that the card does not blink
_MOST_MARKS = 12


class Tool(StrEnum):
    BRICKS = "Bricks"
    ADD = "Add cubes"
    REMOVE = "Remove cubes"


class Editor(AppScreen):
    def __init__(
        self, services: Services, desk: Desk, saved: Callable[[DeckFile, int], object]
    ) -> None:
        super().__init__(services)
        self._desk, self._drafts, self._saved = desk, desk.drafts, saved
        self._back = services.nav.screen
        self._sharing = Sharing(services)
        self.builder = BuilderPane(services, self._table, self._act)
        self.cubes = CubePane(
            services.speaker, self.builder.controller.rig, lambda: self.draft.cubes, self._set_cubes
        )
        self._name = TextField(services.nav, "name", "Name", _UNNAMED, longest=LONGEST_NAME)
        self._naming = False
        self._needs_mending: Draft | None = None  # bricks were asked for, and cannot build it
        self.judge = self._shown = Judge((), Support.BRIX)
        self._asked_at = services.nav.now
        self._follow()

    @property
    def draft(self) -> Draft:
        return self._drafts.now

    @property
    def is_menu(self) -> bool:
        """Tab hands the keys to the buttons, and Esc gives them back to the table."""
        return self.nav.focused is not None

    def heartbeat(self) -> bool:
        return self._desk.list.refresh()

    def draw(self, page: Page) -> None:
        self._desk.list.collect(page)
        self.judge.collect(page)
        judge = self.judge
        settled = judge.card or judge.obstacle or not judge.cubes
        if settled or page.progress(self._asked_at, _THINKING_SECONDS) == 1:
            self._shown = judge
        side, table = side_and_table(page)
        if self.draft.bricks is None:
            self._draw_cubes(page, table)
        else:
            self.builder.draw(page, table)
        self._draw_tools(page, Rect.around((table.centre[0] + 44, 46), 660, 76))
        if self._needs_mending is self.draft:
            words = "Only a shape that can be built turns into bricks. Mend it first"
            banner(page, words, table.inset(40, 0).band(96, 64))
        self._draw_side(page, side)

    def handle(self, event: Event) -> bool:
        control = control_of(event)
        if self._name.handle(event):
            self._rename()
            return True
        if isinstance(event, Press):
            self.nav.focus(None)
        if self.is_menu and isinstance(event, Key):
            if leaves := control is Control.BACK or (
                control is Control.GRAB and self._name.focused
            ):
                self.nav.focus(None)
            return leaves
        if isinstance(event, Key) and (event.name == "Tab" or control is Control.PEEK):
            self._name.focus()
            return True
        if (self.cubes if self.draft.bricks is None else self.builder).handle(event):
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

    def _draw_cubes(self, page: Page, table: Rect) -> None:
        mend = self.judge.mend
        added = (Piece(mend.add, MISSING, Finish.HOLLOW),) if mend and mend.add else ()
        self.cubes.marks = added + crossed(mend.remove[:_MOST_MARKS] if mend else ())
        footer = table.inset(12, 0).band(table.h - 39, 32)
        stage = table.band(88, table.h - 134)
        self.cubes.draw(page, table, stage, footer._replace(w=footer.w - 230))
        acts = {
            "Undo": self._undo if self._drafts.past else None,
            "Redo": self._redo if self._drafts.future else None,
            "Clear": partial(self._set_cubes, ()) if self.draft.cubes else None,
        }
        cells = Rect(footer.right - 222, footer.y, 222, footer.h).columns(3, 6)
        for (label, act), cell in zip(acts.items(), cells, strict=True):
            button(page, slug(label), label, cell, act)

    def _draw_tools(self, page: Page, rect: Rect) -> None:
        panel(page, rect, radius=14, lift=3)
        row = rect.inset(12, 6)
        by_cubes = Tool.REMOVE if self.cubes.removing else Tool.ADD
        tool = by_cubes if self.draft.bricks is None else Tool.BRICKS
        tools = [(each.value, each) for each in Tool]
        choices(
            page, "build-with", "Build with", row._replace(w=row.w - 176), tools, tool, self._use
        )
        place = Rect(row.right - 160, row.y, 160, row.h)
        choices(
            page, "overhangs", "Overhangs", place, _SUPPORTS, self.draft.support, self._set_support
        )

    def _draw_side(self, page: Page, side: Rect) -> None:
        card, target = self._card, self._desk.target
        button(
            page, "back", "Back", Rect(side.x, side.y, 120, 40), self._leave, key=Control.BACK.key
        )
        tab = Control.PEEK.key if page.device.is_pad else "Tab"
        keys = (Control.BACK.key, "To the table") if self.is_menu else (tab, "Buttons")
        hints(page, Rect(side.x + 170, side.y, 160, 40), [keys], theme.MIST)
        controls = side.band(side.h - 268, 268)
        mend = self._mend if self.judge.mend else None
        place = side.band(54, min(controls.y - side.y - 66, 470))
        verdict_card(page, place, self._shown, self.draft.name or _UNNAMED, mend)
        panel(page, controls.band(0, 140))
        form = controls.inset(12, 8)
        self._name.draw(page, form.band(0, 70))
        deck = f"Deck: {target.name if target else FIRST_DECK}"
        button(page, "deck", deck, form.band(80, 40), self._pick_deck if target else None)
        self._sharing.draw(page, controls.band(152, 44), card, self.draft.support)
        ready = card and (target is None or target.is_read)
        save = partial(self._save, card) if card and ready else None
        # On a gamepad, the one button leads to the others first and saves from there.
        control = None if page.device.is_pad and not self.is_menu else Control.SAVE
        button(page, "save-the-card", "Save the card", controls.band(208, 60), save, control, True)

    @property
    def _card(self) -> Card | None:
        card = self.judge.card
        return card and replace(card, name=self.draft.name or _UNNAMED)

    def _do(self, draft: Draft) -> None:
        self._drafts.do(draft)
        self._follow()

    def _follow(self) -> None:
        """Bring the table, the name, the verdict and the file in line with the draft."""
        draft, self._naming = self.draft, False
        self._sandbox = Sandbox(draft.bricks or (), draft.support)
        self._name.put(draft.name)
        if (draft.cubes, draft.support) != (self.judge.cubes, self.judge.support):
            self.judge.cancel()
            self.judge, self._asked_at = Judge(draft.cubes, draft.support), self.nav.now
        self._desk.keep_drafts()

    def _undo(self) -> None:
        self._drafts.undo()
        self._follow()

    def _redo(self) -> None:
        self._drafts.redo()
        self._follow()

    def _rename(self) -> None:
        """A run of typing is one step of undo."""
        draft = replace(self.draft, name=self._name.text)
        if self._naming:
            self._drafts.now = draft
        elif draft != self.draft:
            self._drafts.do(draft)
            self._naming = True
        self._desk.keep_drafts()

    def _table(self) -> TableView:
        view = self._sandbox.view()
        can_undo, can_redo = bool(self._drafts.past or view.held), bool(self._drafts.future)
        return replace(view, can_undo=can_undo, can_redo=can_redo)

    def _act(self, action: actions.TableAction) -> Refusal | None:
        """Undo is the workshop's own, so that it reaches further back than the bricks."""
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
        draft, card = self.draft, self.judge.card
        if tool is not Tool.BRICKS:
            self.cubes.removing = tool is Tool.REMOVE
            self._set_cubes(draft.cubes)
        elif draft.bricks is None and draft.cubes and not card:
            self._needs_mending = draft
            self.services.speaker.play(Sound.REFUSE)
        elif draft.bricks is None:
            self._do(draft.with_plan(card.plan if card else ()))

    def _mend(self) -> None:
        if mend := self.judge.mend:
            self.services.speaker.play(Sound.LAND)
            self._set_cubes(mend.of(self.draft.cubes))

    def _pick_deck(self) -> None:
        def choose(key: str) -> None:
            self._do(replace(self.draft, deck=Path(key).name))

        self.builder.put_down()
        own = DeckList(self.services.decks.files)
        self.nav.show(DeckPicker(self.services, "Into which deck?", "", own, choose))

    def _save(self, card: Card) -> None:
        with self._desk.telling_faults():
            deck, at = self._desk.save_draft(card)
            self.services.speaker.play(Sound.RIGHT)
            self._leave()
            self._saved(deck, at)

    def _leave(self) -> None:
        self.judge.cancel()
        self.nav.show(self._back)
