"""People at one laptop, from the first rule card to the final count."""

import pytest

from brickparty3d.menus.saved_games import watch_record
from brickparty3d.protocol.views import Phase
from tests.support.couch import Couch, words
from tests.support.party_table import make_teams, party, take_turn, team_up, view
from tests.support.proofreader import faults


def at_the_check(folder, **options):
    """Of five, Ada leads and sits out. Ben and Cleo take 20 s, and Dev and Eve 12."""
    couch = party(folder, "ppppp", **options)
    make_teams(couch)
    take_turn(couch, 20)
    take_turn(couch, 12)
    couch.click("show-the-cards")
    couch.wait(8)
    return couch


def test_eight_seats_pick_their_partners_by_clicking_round_the_table(tmp_path):
    couch = party(tmp_path, "p" * 8)
    couch.click("rule-card")
    for picker, seat in (("Ada", 6), ("Ben", 3), ("Dev", 8)):
        assert couch.sees(f"{picker}, pick a partner")
        couch.click(f"seat-{seat}")
    assert [team.members for team in view(couch).teams] == [(0, 5), (1, 2), (3, 7), (4, 6)]


def test_the_leader_of_an_odd_table_cannot_be_picked(tmp_path):
    couch = party(tmp_path, "ppppp")
    couch.key("Space")
    offered = {spot.id for spot in couch.services.nav.lay_out().spots} - {"pause"}
    assert offered == {"seat-3", "seat-4", "seat-5"} and couch.sees("Sits out")


def test_no_sand_runs_and_no_card_shows_while_people_change_places(tmp_path):
    couch = party(tmp_path, "pppp")
    couch.key("Space", "Enter")
    couch.wait(500)
    couch.key("Space")
    couch.wait(500)
    take_turn(couch, 20)
    couch.wait(500)
    assert couch.sees("The time to beat is 0:20")
    assert not couch.sees(view(couch, 0).card.name)
    couch.click("swap-roles")
    couch.key("Space")
    assert couch.sees("Dev describes") and "30" in couch.ask(words)


def test_the_time_to_beat_is_in_view_and_turns_the_sand(tmp_path):
    couch = party(tmp_path, "pppp")
    make_teams(couch)
    take_turn(couch, 20)
    couch.key("Space", "Space")
    couch.wait(7)
    assert couch.sees("0:07 To beat 0:20")
    couch.wait(14)
    assert couch.sees("That was the time to beat! 30 seconds")


def test_computer_teams_run_first_with_no_wait(tmp_path):
    couch = party(tmp_path, "ppcc")
    make_teams(couch)
    assert couch.clock.seconds == 0 and couch.sees("The time to beat is")
    assert team_up(couch).members == (0, 1)


def test_the_runs_are_replayed_as_a_race_which_leads_to_the_check(tmp_path):
    couch = party(tmp_path, "pppp")
    make_teams(couch)
    take_turn(couch, 40)
    take_turn(couch, 12)
    couch.wait(5)
    assert couch.sees("First! Done in 0:12") and not couch.sees("Done in 0:40")
    couch.wait(4)
    assert couch.sees("Done in 0:40")
    couch.wait(3)
    assert couch.sees("Cards on the table")


def test_a_foul_costs_one_team_its_points(tmp_path):
    couch = at_the_check(tmp_path)
    assert [verdict.points for verdict in view(couch).verdicts] == [5, 8]
    couch.click("call-a-foul-2")
    assert [verdict.points for verdict in view(couch).verdicts] == [5, 0]
    couch.click("no-foul-2")
    assert view(couch).verdicts[1].points == 8


def test_any_teams_card_can_be_tried_again_and_the_party_waits(tmp_path):
    couch = at_the_check(tmp_path)
    game, card = couch.services.nav.screen, view(couch).verdicts[1].card
    couch.click("try-that-card-again-2")
    assert couch.services.nav.screen is not game and view(couch).card.cubes == card.cubes
    assert game.view.phase is Phase.CHECK


def test_a_pile_shows_its_top_card_and_not_its_total(tmp_path):
    couch = at_the_check(tmp_path)
    couch.wait(30)
    numbers = sorted(word for word in couch.ask(words) if word.lstrip("+").isdigit())
    assert view(couch).round == 0 and numbers == ["3", "3", "5", "5"]


def test_three_people_play_to_a_final_count_that_names_the_winner_last(tmp_path):
    couch = party(tmp_path, "ppp")
    for right in (True, True, False):
        make_teams(couch)
        take_turn(couch, right=right)
        couch.wait(8)
        couch.key("Space")
    assert view(couch).totals == (8, 8, 16)
    lines = []
    while not couch.sees("Cleo wins!"):
        assert not couch.sees("With 16 points")
        lines += [word for word in couch.ask(words) if "running" in word or "winner is" in word]
        couch.wait(0.25)
    assert list(dict.fromkeys(lines)) == ["3 still in the running", "And the winner is..."]
    couch.click("play-again")
    assert couch.sees("Round 1 of 3")


def test_whoever_has_described_less_is_offered_the_card(tmp_path):
    couch, architects = party(tmp_path, "pp"), []
    for _ in range(2):
        take_turn(couch, right=False)
        architects.append(view(couch).verdicts[0].architect)
        couch.key("Space", "Space", "Space")
    assert architects == [0, 1]


def test_one_who_sits_out_watches_the_computers_or_skips_the_wait(tmp_path):
    couch = party(tmp_path, "pcc")
    couch.key("Space", "Space")
    couch.wait(20)
    assert couch.sees("The computers build")
    couch.click("skip-wait")
    assert couch.sees("Cards on the table")


@pytest.mark.parametrize(
    ("keys", "seen"), [((), "The time to beat is 0:20"), (("Space",), "Cleo is choosing")]
)
def test_a_party_is_continued_at_a_hand_over_or_just_after_it(tmp_path, keys, seen):
    couch = party(tmp_path, "pppp")
    make_teams(couch)
    take_turn(couch, 20)
    couch.key(*keys)
    couch.wait(10)
    couch.key("Esc")
    couch.click("leave-the-game")
    couch.services.library.close()
    again = Couch(tmp_path)
    again.click("continue")
    again.click("go-on")
    assert again.sees(seen)
    assert view(again).sand.left(again.services.nav.screen.match._referee.now) == pytest.approx(
        20 if keys else 30
    )


def test_a_full_table_can_be_watched_again_to_its_final_count(tmp_path):
    couch = party(tmp_path, "c" * 9, names=["W" * 20] * 9, size=(1024, 640))
    game = couch.services.nav.screen
    while game.view.phase is not Phase.OVER:
        game.go_on()
        game.match.skip_while(lambda: True)
    couch.wait(0)
    couch.wait(30)
    assert couch.offers("play-again") and faults(couch.services) == []
    watch_record(couch.services, game.match.record(), "", couch.services.nav.go_home)
    while not couch.sees("The final count"):
        couch.wait(9)
        assert couch.services.nav.lay_out().cut == []
