"""The rivals as the builder and the architect see them."""

import pytest

from brickparty3d.cards.supply import load_supply
from brickparty3d.play.teams.duo_screen import DuoScreen
from brickparty3d.protocol.actions import Done, PickCard, Ready
from brickparty3d.protocol.rivals import RIVAL_TEAMS, Occasion
from brickparty3d.protocol.rule_cards import Rule
from brickparty3d.protocol.setup import PartySetup, Strength
from brickparty3d.scene.items import Model, Stamp, Text
from brickparty3d.ui.sounds import Sound
from tests.support.couch import Couch, standing
from tests.support.players import facing

TEAM = RIVAL_TEAMS[0]


def race(couch, rule=Rule.OFF_HAND, pick=0):
    setup = PartySetup(facing(TEAM, Strength.HARD), duo=True, rules=(rule,))
    game = DuoScreen.start(couch.services, setup, load_supply("walls"))
    couch.nav.show(game)
    couch.key("Enter")
    couch.wait(2)
    for action in (PickCard(pick), Ready()):
        assert game.match.seat(0).act(action) is None
    couch.wait(0.1)
    return game


def new_couch(folder, **settings):
    return Couch(folder, (1024, 640), warmed_up=True, secret="divider", **settings)


def said(couch):
    texts = couch.nav.lay_out().texts
    return [(o, p.english) for o, all in TEAM.remarks.items() for p in all if p.english in texts]


def boards(couch):
    """Return the items of the board over the builder's table, and of the architect's."""
    items = [item for item in couch.nav.lay_out().items if isinstance(item, Model | Text)]
    pane = couch.nav.screen.stage.surround.pause_corner(couch.nav.page.rect)
    over = [item for item in items if item.at[0] > pane.x and item.at[1] < pane.y]
    return over, [item for item in items if 200 < item.at[0] < pane.x and item.at[1] > 440]


def bricks_in(items):
    models = (item for item in items if isinstance(item, Model))
    return sum(piece.mark != Stamp.NONE for model in models for piece in model.shot.pieces)


def test_both_panes_follow_the_rivals_to_the_flag_whichever_card_the_people_hold(tmp_path):
    films = []
    for pick in (0, 7):
        couch = new_couch(tmp_path / str(pick))
        game, film, captions, remarks = race(couch, pick=pick), [], [], []
        while game.view.teams[1].done_at is None:
            couch.wait(1)
            over, beside = boards(couch)
            film.append(over)
            captions += [i.text for i in over if "Butterflippers" in getattr(i, "text", "")]
            remarks += said(couch)
            table = game.view.teams[1].table
            assert bricks_in(over) == bricks_in(beside) == len(table.structure) + bool(table.held)
        films.append((film, couch.heard[couch.heard.index(Sound.TICK) :]))
    assert films[0] == films[1]
    states = [caption.partition(": ")[2] for caption in dict.fromkeys(captions)]
    assert states == ["", "Nearly done!", "Any second now!", "Done!"]
    first, *between, last = (occasion for occasion, _ in dict.fromkeys(remarks))
    assert (first, last) == (Occasion.START, Occasion.WE_ARE_DONE)
    assert {Occasion.NEARLY, Occasion.FUMBLE} <= set(between) and len(between) < 7


def test_the_next_game_opens_with_another_remark_and_a_done_makes_them_hurry(tmp_path):
    couch = new_couch(tmp_path)
    race(couch)
    before, game = said(couch), race(couch)
    assert before and said(couch) and said(couch) != before
    couch.wait(5)
    brick = game.view.teams[0].table.pool[0]
    couch.lay(brick, standing(brick.shape, 5))
    game.match.seat(0).act(Done())
    couch.wait(0.1)
    assert [occasion for occasion, _ in said(couch)] == [Occasion.THEY_ARE_DONE]


@pytest.mark.parametrize(("rule", "blind"), [(Rule.EYES_CLOSED, 0), (Rule.BACKS_TURNED, 1)])
def test_a_rule_card_that_hides_tables_hides_the_rivals_table_but_not_the_race(
    tmp_path, rule, blind
):
    couch = new_couch(tmp_path)
    game = race(couch, rule)
    while not game.view.teams[1].table.structure:
        couch.wait(1)
    items = boards(couch)[blind]
    assert bricks_in(items) == 0 and sum(isinstance(item, Model) for item in items) == 2


@pytest.mark.parametrize("calm", [False, True])
def test_the_rivals_move_in_a_few_kept_pictures_or_stand_still_with_reduced_motion(tmp_path, calm):
    couch = new_couch(tmp_path, calm=calm)
    race(couch)
    shots = set()
    for _ in range(25):
        couch.wait(1 / 60)
        shots |= {item.shot for item in boards(couch)[0] if isinstance(item, Model)}
    assert len(shots) == 2 if calm else 2 < len(shots) <= 8
