"""Follows two recipes of docs/dev/extending.md on a copy of the source, and plays the result."""

import shutil
import subprocess
import sys
from textwrap import dedent

import pytest

from tests.support.saved import ROOT

ELEVENTH_CARD = """
    BLIND_MIME = "blind-mime", RuleCard(
        Phrase("Blind mime"), points=3, picture="no-talking", drag=2.0,
        for_real=Form(
            Phrase("No words, no looking"),
            Phrase("The architect mimes, and cannot see the table."),
            Effects(speech=Speech.MIME, blinds_architect=True, all_colours=False),
        ),
    )
"""

TOY_MODE = """
from brickparty3d.bricks.support import Support
from brickparty3d.cards.solver import solved_card
from brickparty3d.match.practice import PracticeMatch
from brickparty3d.play.architect.card_holder import CardHolder
from brickparty3d.play.builder.pane import BuilderPane
from brickparty3d.play.lessons import Lesson
from brickparty3d.play.mode import Mode, ModeScreens
from brickparty3d.play.stage.build_stage import BuildStage, Surround
from brickparty3d.play.stage.game_screen import GameScreen
from brickparty3d.play.stage.station import Station
from brickparty3d.protocol.practice import PracticeDeal
from brickparty3d.text.phrase import Phrase


class TowerGame(GameScreen):
    def __init__(self, services, record=None, notes=None):
        card = solved_card("Tower", tuple((0, y, 0) for y in range(7)), Support.BRIX)
        match = PracticeMatch(services.nav.clock, record or PracticeDeal(services.player, card))
        match.mode = "tower"
        super().__init__(services, match)

    def new_stage(self):
        seat = self.match.seat(0)
        builder = BuilderPane(self.services, lambda: seat.view.table, seat.act)
        return BuildStage(self.services, [Station(0, builder, CardHolder(seat.now))], Surround())


def _screens():
    lesson = Lesson([("Stack", "r r r", "Build upwards.")], "Build a tower", TowerGame)
    return ModeScreens(TowerGame, lesson, resume=TowerGame)


TOWER = Mode(
    "tower", Phrase("Tower"), Phrase("As high as you can"), "r b", "Build a tower.", _screens,
    lambda game: (game.names[0], "Built" if game.finished else "Rising"),
)
"""


@pytest.fixture
def source(tmp_path):
    for folder in ("brickparty3d", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for folder in ("assets", "shaders"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    return tmp_path


def change(path, old, new):
    text = path.read_text("utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), "utf-8")


def play(source, script):
    start = "from pathlib import Path\nfrom tests.support.couch import *\n"
    done = subprocess.run([sys.executable, "-c", start + dedent(script)], cwd=source)
    assert done.returncode == 0


def test_an_eleventh_rule_card_is_one_record(source):
    last = "    # The players write this card's words"
    change(source / "brickparty3d/protocol/rule_cards.py", last, ELEVENTH_CARD + last)
    play(
        source,
        """
        from brickparty3d.play.secrecy.phone_files import phone_files
        from brickparty3d.protocol.actions import Say
        from brickparty3d.protocol.rule_cards import BOX_RULES
        from tests.support.proofreader import faults

        couch = Couch(Path("data"), warmed_up=True, secret="divider", deck="walls")
        couch.click("settings"), couch.click("tab:rules")
        assert couch.sees("Blind mime") and not faults(couch.services)
        for rule in BOX_RULES[:10]:
            couch.click(f"rule:{rule}")
        couch.key("Esc")
        couch.click("party"), couch.click("options")
        couch.click("your-rule"), couch.click("points:3")
        assert couch.sees("Blind mime") and not faults(couch.services)
        couch.nav.go_home()
        couch.click("duo"), couch.click("start"), couch.wait(1)
        assert couch.sees("The architect mimes") and phone_files()["rule-no-talking.svg"]
        couch.key("Space", "Space")
        architect = couch.nav.screen.seats[0]
        assert couch.sees("Your back is turned") and architect.view.own_team.table is None
        assert architect.act(Say("A wall")).code == "no-talking"
        couch.build(architect.view.card, colours=tuple(Colour)[:3])
        couch.call_done()
        assert couch.nav.screen.view.verdicts[0].points == 5 + 3
        couch.nav.go_home()
        couch.services.library.close()
        again = Couch(Path("data"))
        again.click("continue"), again.click("go-on"), again.wait(9)
        assert again.sees("for first")
        """,
    )


def test_a_mode_is_one_folder_and_its_line_in_the_registry(source):
    modes = source / "brickparty3d/modes"
    (modes / "tower").mkdir()
    (modes / "tower/mode.py").write_text(TOY_MODE, "utf-8")
    change(
        modes / "registry.py",
        "\nMODES =",
        "from brickparty3d.modes.tower.mode import TOWER\nMODES =",
    )
    change(modes / "registry.py", "WORKSHOP)", "WORKSHOP, TOWER)")
    play(
        source,
        """
        from brickparty3d.bricks.brick import Shape
        from brickparty3d.cli.main import program
        from tests.support.proofreader import faults

        assert program.commands["tower"].help == "Build a tower."
        couch = Couch(Path("data"))
        couch.wait(5)
        couch.click("more")
        assert couch.sees("As high as you can") and not faults(couch.services)
        couch.click("how-to-play"), couch.click("lesson:tower"), couch.click("try")
        couch.lay(Brick(Shape.FOUR, Colour.RED), tuple((5, y, 6) for y in range(4)))
        couch.key("Esc"), couch.click("leave-the-game")
        assert couch.sees("Tower · Player 1 · Rising")
        couch.click("continue"), couch.click("go-on")
        couch.lay(Brick(Shape.THREE, Colour.RED), tuple((5, y, 6) for y in range(4, 7)))
        assert [mark.solved for mark in couch.services.library.marks("Player 1").values()] == [True]
        couch.nav.go_home(), couch.click("past-games")
        assert couch.sees("Built")
        couch.click("watch-1")
        assert couch.sees("Export")
        """,
    )
