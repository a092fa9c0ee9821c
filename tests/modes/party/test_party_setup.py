"""Seating a party, and what is remembered of it."""

from hypothesis import given, settings
from hypothesis import strategies as st

from brickparty3d.protocol.rule_cards import BOX_RULES, OwnRule, Rule
from brickparty3d.storage.settings import Guest, Settings
from tests.support.couch import Couch, painter
from tests.support.party_table import make_teams, view


def at_the_set_up(folder, **remembered):
    couch = Couch(folder, **remembered)
    couch.click("party")
    return couch


def options(couch):
    return couch.services.nav.screen.match._referee.record().setup.options


def test_five_people_type_their_names_round_the_table_and_are_remembered(tmp_path):
    couch = at_the_set_up(tmp_path)
    couch.click("add-a-person")
    couch.click("seat-1")
    for name in ("Ada", "Zoë <b>", "李小龙", "Dev", "Eve"):
        couch.type(name)
        couch.key("Enter")
    couch.key("Enter")
    couch.click("peek")
    assert view(couch).names == ("Ada", "Zoë <b>", "李小龙", "Dev", "Eve")
    again = at_the_set_up(tmp_path)
    again.click("start")
    assert options(again) == options(couch) and options(again).shared_screen


def test_the_order_the_leader_and_every_choice_reach_the_game(tmp_path):
    guests = tuple(map(Guest, ("Ada", "Ben", "Cleo", "Dev")))
    couch = at_the_set_up(
        tmp_path, party_guests=guests, secret="divider", timer_scale=2.0, left_out=BOX_RULES[2:]
    )
    for name in (
        *("seat-2", "leads-first", "move-clockwise", "seat-1", "remove", "seat-3"),
        *(
            "computer:true",
            "options",
            "strength:hard",
            "on-screen:true",
            "any-bricks:true",
            "start",
        ),
    ):
        couch.click(name)
    chosen = options(couch)
    seats = [(seat.name, seat.computer) for seat in chosen.seats]
    assert seats == [("Cleo", None), ("Ben", None), ("Dev", "hard")] and chosen.first_leader == 1
    assert chosen.on_screen and chosen.any_bricks
    assert chosen.timer_scale == 2 and chosen.rules == BOX_RULES[:2]


def test_a_table_has_two_to_nine_seats(tmp_path):
    couch = at_the_set_up(tmp_path)
    for name, clicks in (("add-a-computer", 5), ("remove", 7)):
        for _ in range(clicks):
            couch.click(name)
        assert name not in [spot.id for spot in couch.services.nav.lay_out().spots]


def test_playing_alone_is_one_click_and_leaves_the_table_as_it_was(tmp_path):
    couch = at_the_set_up(tmp_path, player="Pip")
    couch.click("play-alone")
    make_teams(couch)
    assert view(couch).computers == (1, 2, 3) and len(set(view(couch).names)) == 4
    assert couch.sees("Pip builds") and view(couch).values == (5, 6, 7, 8)
    assert couch.services.settings.party_guests == Settings().party_guests


def test_your_rule_is_written_played_and_kept_for_next_time(tmp_path):
    couch = at_the_set_up(tmp_path, secret="divider", left_out=BOX_RULES)
    couch.click("options")
    couch.click("your-rule")
    couch.type("Hum [loudly]")
    for name in ("points:3", "rule:upside-down", "play-with-it", "start"):
        couch.click(name)
    couch.key("Space")
    assert couch.sees("Hum [loudly]") and couch.sees("+3")
    again = at_the_set_up(tmp_path)
    assert again.services.settings.own_rule == OwnRule("Hum [loudly]", Rule.UPSIDE_DOWN)
    again.click("options")
    again.click("your-rule")
    again.click("leave-it-out")
    again.click("start")
    assert options(again).own_rule is None and again.services.settings.own_rule


def test_a_deck_that_has_gone_is_a_warning_and_the_table_stays(tmp_path):
    (deck := tmp_path / "gone.toml").write_text('[[card]]\nheights = "4221426"')
    couch = at_the_set_up(tmp_path, secret="divider", deck=str(deck))
    deck.unlink()
    couch.click("start")
    assert couch.sees("gone.toml") and couch.sees("Who is at the table?")


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(
        st.builds(Guest, st.sampled_from(["", "", "Pip", "Player 2"]), st.booleans()),
        min_size=2,
        max_size=9,
    )
)
def test_a_seat_without_a_name_gets_one_that_nobody_else_has(guests):
    painter()
    from brickparty3d.modes.party.guests import Guests

    names = Guests(Settings(party_guests=tuple(guests))).names
    for guest, name in zip(guests, names, strict=True):
        assert name == guest.name if guest.name else names.count(name) == 1


def test_a_remembered_deck_that_has_gone_is_named_once(tmp_path):
    assert at_the_set_up(tmp_path, secret="divider", deck="gone.toml").sees("gone.toml")
    assert not at_the_set_up(tmp_path).sees("gone.toml")


def test_guests_keep_their_characters_when_they_change_places(tmp_path):
    guests = Guest("Ada"), Guest("Ben"), Guest("Cleo"), Guest(computer=True)
    couch = at_the_set_up(tmp_path, party_guests=guests, secret="divider")
    for name in ("seat-2", "move-back", "character", "character:fox", "preset:expert", "start"):
        couch.click(name)
    chosen = options(couch)
    assert view(couch).names[:2] == ("Ben", "Ada") and chosen.characters[:2] == ("fox", "frog")
    assert chosen.seats[3].rival and chosen.seats[3].computer == "hard" and not chosen.seams
