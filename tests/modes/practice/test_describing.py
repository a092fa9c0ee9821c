import pytest

from brickparty3d.listener.listener import Listener
from brickparty3d.listener.meant import ReplyKind
from brickparty3d.play.describing.examples import FOR_SOLIDS, FOR_WALLS
from brickparty3d.protocol.views import Phase
from brickparty3d.storage.settings import FILE_NAME
from brickparty3d.ui.events import Caret, Key, Motion
from tests.support.couch import Couch, until
from tests.support.describing import chat_of, finish_thinking, let_it_build, tell
from tests.support.real_couch import RealCouch


@pytest.fixture
def couch(tmp_path):
    couch = Couch(tmp_path, describes=True, describing_taught=True)
    couch.click("practice")
    couch.click("next-card")
    return couch


def field_of(couch):
    return couch.nav.screen.stage.conversation.field


def test_the_lesson_comes_once_and_the_fewest_words_are_kept(tmp_path):
    couch = Couch(tmp_path)
    for button in ("practice", "describe:true", "next-card", "start"):
        couch.click(button)
    card = couch.nav.screen.view.card
    assert couch.sees("Try it!") and couch.sees("“2 4 2” is 9 words")
    tell(couch, "1 2 3 4")
    assert couch.sees("Built from 12 words: exactly par.") and couch.sees("Well described")
    couch.click("restart")
    assert couch.sees("Your best")
    for message in ("help", "Stairs, three steps", "No, four steps"):
        tell(couch, message)
    assert couch.sees("Built from 6 words: 6 under par! A new best!")
    couch.click("all-cards")
    assert couch.sees("Described") and couch.sees("1 of ")
    couch.click("all-cards")
    couch.wait(2)
    assert couch.sees("6 words")
    couch.click("next-card")
    assert couch.nav.screen.view.card != card and not couch.sees("Your best")


def test_a_description_over_par_is_not_praised(couch):
    tell(couch, "well then, here we go, the columns are 1, 2, 3, 4")
    assert couch.sees("over par") and couch.sees("We got there")


def test_a_description_can_be_continued(couch):
    tell(couch, "columns 1, 2")
    before = couch.nav.screen.view
    couch.nav.go_home()
    couch.click("continue")
    couch.key("Esc")
    assert couch.nav.screen.view == before
    couch.send(Caret(Motion.UP))
    assert field_of(couch).typed == "columns 1, 2"


def test_typed_keys_work_no_game_keys(couch):
    couch.services.remember(keys={"mute": "M"})
    screen = couch.nav.screen
    couch.key("M", "R", "H", "Space", "Tab", "Backspace")
    assert couch.nav.screen is screen and not couch.services.settings.muted
    couch.key("Esc")
    assert couch.nav.screen is not screen


def test_typing_that_outlasts_the_card_presses_nothing(couch):
    screen = couch.nav.screen
    couch.type("columns 1, 2, 3, 4")
    couch.key("Enter")
    for _ in range(30):
        finish_thinking()
        for name in ("A", "Space"):
            couch.nav.handle(Key(name))
            couch.wait(0.2)
    assert couch.nav.screen is screen and couch.sees("Built from")
    couch.key("Space")
    assert couch.nav.screen is not screen


def test_the_field_edits_like_any_other(couch):
    field = field_of(couch)
    couch.type("a tower four high")
    couch.send(Caret(Motion.WORD_LEFT))
    couch.send(Caret(Motion.WORD_LEFT, selects=True))
    couch.key("Ctrl+X")
    couch.type("six ")
    assert field.typed == "a tower six high"
    couch.send(Caret(Motion.START))
    couch.send(Caret(Motion.DELETE))
    couch.key("Ctrl+V")
    couch.send(Caret(Motion.END))
    couch.key("Ctrl+Backspace")
    assert field.text == "four  tower six"
    couch.key("Ctrl+A")
    couch.type("x\N{THUMBS UP SIGN}\N{EMOJI MODIFIER FITZPATRICK TYPE-4}\b")
    assert field.typed == "x"


def test_a_click_places_the_caret(couch):
    couch.type("tower")
    [box] = (spot.rect for spot in couch.nav.page.spots if spot.id == "message")
    couch.click_at((box.x + 2, box.centre[1]))
    couch.type("a ")
    assert field_of(couch).typed == "a tower"


def test_the_history_gives_the_draft_back(couch):
    tell(couch, "hello")
    tell(couch, "thanks")
    couch.type("draft")
    seen = []
    for way in (Motion.UP,) * 3 + (Motion.DOWN,) * 3:
        couch.send(Caret(way))
        seen.append(field_of(couch).typed)
    assert seen == ["thanks", "hello", "hello", "thanks", "draft", "draft"]


def test_a_long_paste_is_cut_and_says_so(couch):
    couch.services.desktop.clipboard.set_clipboard_text("two\r\nhigh " + "w" * 100_000)
    couch.key("Ctrl+V")
    assert field_of(couch).typed == "two high " + "w" * 291
    assert couch.sees("A message has at most 300 characters") and not couch.nav.page.cut


def test_one_person_plays_together_with_the_computer_and_they_take_turns(tmp_path):
    couch = Couch(tmp_path, deck="walls", secret="printed")
    for button in ("duo", "play-alone", "start", "ready", "play-card"):
        couch.click(button)
    game = couch.nav.screen
    card = game.seats[0].view.card
    couch.wait(5)
    heights = [sum(cube[0] == x for cube in card.cubes) for x in sorted({c[0] for c in card.cubes})]
    couch.type(f"columns {str(heights)[1:-1]}")
    couch.key("Ctrl+Enter")
    assert couch.sees("Finishing…") and game.view.teams[0].done_at is None
    let_it_build(couch)
    assert game.view.teams[0].done_at and chat_of(couch).messages
    couch.wait(40)
    assert game.view.verdicts[0].card_points == card.value
    while game.view.phase is not Phase.RULE:
        game.proceed()
    couch.wait(0)
    couch.click("ready")
    assert game.view.teams[0].builder == 0
    couch.click("other-role")
    assert game.view.teams[0].architect == 0 and couch.offers("play-card")
    couch.nav.go_home()
    assert couch.sees("Player 1 & Tinker")


def typed(services):
    return services.nav.screen.stage.conversation.field.typed


@pytest.mark.long
def test_a_real_keyboard_edits_recalls_and_sends(display, tmp_path):
    (tmp_path / FILE_NAME).write_text("describes = true\ndescribing_taught = true\n")
    with RealCouch(display, tmp_path, "practice") as couch:
        couch.click("next-card")
        couch.xdotool("type", "Columns 1, 2, 9 rubbish")
        for key in (
            "ctrl+BackSpace",
            "Left",
            "shift+Left",
            "3",
            "End",
            "BackSpace",
            "Return",
            "Up",
        ):
            couch.xdotool("key", key)
        until(couch, lambda: couch.ask(typed) == "Columns 1, 2, 3")
        couch.xdotool("key", "ctrl+a")
        couch.xdotool("type", "Start again\rColumns 1, 2, 3, 4\r")
        until(couch, lambda: couch.sees("Built from 13 words"))


@pytest.mark.parametrize("examples", [FOR_WALLS, FOR_SOLIDS])
def test_the_builder_acts_on_every_example(examples):
    begun = (examples.openings[0], "A tower of two on the front right corner")
    trials = [((), each) for each in examples.openings]
    for earlier, example in trials + [(begun, each) for each in examples.follow_ups]:
        listener = Listener()
        for message in earlier:
            listener.hear(message)
        before = listener.shape.cubes
        assert listener.hear(example).kind is not ReplyKind.LOST, example
        assert listener.shape.cubes != before, example
