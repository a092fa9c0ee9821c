import gc
import tempfile
from functools import partial

import pytest

from brickparty3d.launch import stand_in
from brickparty3d.menus.preloader import Preloader
from brickparty3d.menus.title import LEADING
from brickparty3d.modes.registry import MODES
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.scene.items import Tabletop
from brickparty3d.ui.bindings import Control
from tests.support.couch import Couch
from tests.support.couch import painter as shared_painter

RETURNING = {"warmed_up": True, "tutored": True, "secret": Secrecy.DIVIDER}


@pytest.fixture(autouse=True)
def nothing_stays():
    """Later tests share the painter and the garbage collector."""
    yield
    shared_painter().drop_prepared()
    gc.unfreeze()


def preloader_of(couch):
    return Preloader(couch.services, partial(stand_in, couch.services))


def finish(preloader):
    steps = 0
    while preloader.step():
        steps += 1
    return steps


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def prepared(monkeypatch):
    """Every item that the painter is asked to prepare."""
    from brickparty3d.render.painter import Painter

    items, prepare = [], Painter.prepare
    monkeypatch.setattr(Painter, "prepare", lambda p, item: (items.append(item), prepare(p, item)))
    return items


@pytest.mark.parametrize(
    ("settings", "tiles"), [({}, ["duo", "tutorial"]), (RETURNING, list(MODES))]
)
def test_every_item_of_a_first_frame_has_been_prepared(tmp_path, prepared, settings, tiles):
    couch = Couch(tmp_path, **settings)
    finish(preloader_of(couch))
    for tile in tiles:
        couch.services.title_submenu = "" if tile in MODES and tile not in LEADING else None
        couch.nav.go_home()
        next(spot for spot in couch.nav.lay_out().spots if spot.id == tile).act()
        assert set(couch.nav.lay_out().items) <= set(prepared), tile
    assert not (tmp_path / "errors.log").exists()


def test_a_first_frame_makes_only_its_table_and_looks_as_it_would_have(tmp_path, monkeypatch):
    couch = Couch(tmp_path)
    painter, preloader = couch.services.desktop.painter, preloader_of(couch)
    finish(preloader)
    couch.click("sprint")
    items = couch.nav.lay_out().items
    with monkeypatch.context() as patch:
        made, strokes = [], painter._maker.strokes
        patch.setattr(
            painter._maker, "strokes", lambda *args: made.append(args[0]) or strokes(*args)
        )
        painter.paint(items)
    assert [type(item) for item in made] == [Tabletop]  # which is too large to keep
    preloaded = painter.rows()
    preloader.step()
    assert not painter._prepared
    painter.paint([])
    painter.paint(items)
    assert painter.rows() == preloaded


def test_what_was_prepared_is_dropped_in_a_mode_that_is_never_idle(tmp_path):
    couch = Couch(tmp_path)
    finish(preloader_of(couch))
    couch.click("sprint")
    couch.nav.lay_out()
    assert couch.services.desktop.painter._prepared
    couch.wait(1)
    couch.nav.lay_out()
    assert not couch.services.desktop.painter._prepared


def test_preloading_leaves_the_title_and_the_players_data_alone(tmp_path):
    couch = Couch(tmp_path, deck=str(tmp_path / "gone.toml"), keys={"undo": "F7"})
    (tmp_path / "workshop.json").write_text("damaged")
    painter, nav = couch.services.desktop.painter, couch.nav
    for _ in range(3):  # until the diorama shows
        couch.wait(1)
    painter.paint(items := nav.lay_out().items)
    before = files_in(tmp_path), couch.services.settings, nav.screen, painter.rows()
    undo = Control.UNDO.bound_key
    assert undo == "F7" and finish(preloader_of(couch))
    assert (files_in(tmp_path), couch.services.settings, nav.screen, painter.rows()) == before
    assert nav.lay_out().items == items and not painter.paint(items)
    assert couch.services.seed() == 1 and not couch.heard and Control.UNDO.bound_key == undo


def test_it_works_once_for_each_title_and_size_and_never_in_a_mode(tmp_path):
    couch = Couch(tmp_path)
    preloader = preloader_of(couch)
    assert finish(preloader) and not finish(preloader)
    couch.nav.resize(1024, 640)
    assert preloader.step()
    couch.click("party")
    assert not finish(preloader)
    couch.nav.go_home()
    assert finish(preloader)


def test_leaving_the_title_removes_the_temporary_folder(tmp_path, monkeypatch, prepared):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    couch = Couch(tmp_path / "data")
    preloader = preloader_of(couch)
    while not prepared:
        assert preloader.step()
    assert any(scratch.iterdir())
    couch.click("brix")
    assert not preloader.step() and not any(scratch.iterdir())


def test_an_error_is_logged_and_the_title_goes_on(tmp_path):
    couch = Couch(tmp_path)
    preloader, title = Preloader(couch.services, lambda folder: 1 / 0), couch.nav.screen
    finish(preloader)
    assert not preloader.step() and couch.nav.screen is title and not couch.sees("error")
    assert (tmp_path / "errors.log").read_text().count("ZeroDivisionError") == 1
