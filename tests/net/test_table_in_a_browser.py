"""Building in real Chromium, by touch, mouse and keys. PHONE_PICTURES keeps the photographs."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from brickparty3d.bricks.brick import Brick, Colour, Shape, upright
from brickparty3d.bricks.cubes import at_origin, shifted
from brickparty3d.bricks.structure import Laid
from brickparty3d.play.decor import mat_named
from brickparty3d.protocol.rule_cards import Effects
from brickparty3d.protocol.views import Sandtimer
from brickparty3d.rules.table import Kit, Table
from brickparty3d.scene.items import BrickFinish
from tests.support.browser_table import BareTable, bare_table_url
from tests.support.phones import PATIENCE, browser, real_phone

expect.set_options(timeout=PATIENCE * 1000)

UPRIGHT, SIDEWAYS, DESKTOP = (360, 580), (640, 310), (900, 500)
WALL = {
    "four": ((3, 0, 6), (4, 0, 6), (5, 0, 6), (6, 0, 6)),
    "corner": ((6, 1, 6), (7, 0, 6), (7, 1, 6)),
    "two": ((3, 1, 6), (4, 1, 6)),
}
SOLID = {
    "square": ((5, 0, 5), (5, 0, 6), (6, 0, 5), (6, 0, 6)),
    "two": ((5, 1, 6), (5, 2, 6)),
    "dot": ((5, 1, 5),),
}
BAR = Laid(Brick(Shape.FOUR, Colour.RED), WALL["four"])
TWO = Laid(Brick(Shape.TWO, Colour.BLUE), WALL["two"])

_TOO_SMALL = """() => [...document.querySelectorAll("button")].filter((button) => {
    const { width, height, left, top, right, bottom } = button.getBoundingClientRect();
    const isOutside = Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0;
    return width && (Math.min(width, height) < 44 || isOutside);
}).map((button) => button.id)"""


@pytest.fixture(scope="module")
def bare():
    with bare_table_url() as url, browser() as chrome, real_phone(chrome, 1) as page:
        yield BareTable(page, url)


def start(bare, size, *laid, **scene):
    bare.page.set_viewport_size({"width": size[0], "height": size[1]})
    bare.start(Table(Kit(), laid), **scene)


def built(bare):
    return {laid.brick.shape.value: laid.cubes for laid in bare.table.structure}


def says(bare, words):
    expect(bare.page.locator(".reason")).to_have_text(words)


def colour_at(bare, point):
    x, y = bare.seen_at(point)
    picture = bare.page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1})
    return Image.open(io.BytesIO(picture)).getpixel((0, 0))[:3]


def is_red(colour):
    return colour[0] > 1.5 * max(colour[1:])


def press(bare, *keys):
    for key in keys:
        bare.page.keyboard.press(key)


def test_a_thumb_builds_a_wall_and_changes_its_mind(bare):
    start(bare, UPRIGHT)
    bare.tap("#slot-two")
    bare.tap("#palette")
    expect(bare.page.locator("#paint-red")).to_be_visible()
    assert not bare.page.evaluate(_TOO_SMALL)
    bare.tap("#paint-red")
    expect(bare.page.locator("#slot-two")).to_have_accessible_name("red short bar")
    assert bare.table.held == Brick(Shape.TWO, Colour.RED)
    for shape, cubes in WALL.items():
        bare.lay_by_touch(shape, cubes)
    assert built(bare) == WALL
    assert {brick.colour for brick in bare.table.bricks} == {Colour.RED}
    bare.photograph("table-wall")

    bare.drag(bare.seen_at((3.5, 1.5, 7)), bare.seen_at((4.5, 1.5, 7)))
    assert built(bare)["two"] == shifted(WALL["two"], (1, 0, 0))
    bare.drag(bare.seen_at((4.5, 1.5, 7)), bare.middle_of("#slot-ell"))
    assert "two" not in built(bare) and not bare.table.held
    bare.tap("#tool-undo")
    expect(bare.page.locator("#tool-redo")).to_be_enabled()
    bare.tap(bare.seen_at((3.5, 0.5, 7)))
    expect(bare.page.locator("#take-off")).to_have_text("Take off the 2 on top")
    bare.tap("#take-off")
    expect(bare.page.locator("#tool-grab")).to_be_visible()
    assert not built(bare) and bare.table.held == BAR.brick and not bare.refusals


def test_the_tap_after_a_flick_is_not_lost(bare):
    start(bare, UPRIGHT, BAR)
    palette = bare.middle_of("#palette")
    bare.drag((180, 60), (180, 200))
    bare.tap(palette)
    expect(bare.page.locator("#paint-red")).to_be_visible()


@pytest.mark.long
def test_a_refused_brick_says_why_and_waits_to_be_turned_by_a_tap(bare):
    start(bare, UPRIGHT, BAR)
    bare.tap("#slot-corner")
    bare.drag(bare.middle_of("#slot-corner"), bare.finger_for(((4, 1, 6), (4, 2, 6), (5, 1, 6))), 0)
    finger = bare.finger_for(bare.ghost)
    bare.fingers("touchStart", finger, (40, 300))
    bare.fingers("touchEnd")
    says(bare, "Every cube needs something under it")
    assert bare.table.held and at_origin(bare.ghost) == ((0, 0, 0), (0, 1, 0), (1, 1, 0))
    bare.photograph("table-refused")
    bare.tap(".room")
    bare.tap(".room")
    ghost = bare.ghost
    bare.tap("#tool-grab")
    expect(bare.page.locator("#tool-undo")).to_be_visible()
    assert built(bare)["corner"] == ghost and at_origin(ghost) == ((0, 0, 0), (1, 0, 0), (1, 1, 0))


def test_a_solid_is_built_sideways_and_two_fingers_look_round_it(bare):
    start(bare, SIDEWAYS)
    for shape, cubes in SOLID.items():
        bare.lay_by_touch(shape, cubes)
    assert built(bare) == SOLID
    expect(bare.page.locator("#tool-view-solid")).to_have_attribute("aria-pressed", "true")
    bare.photograph("table-solid")
    before, (x, y) = bare.read("sight"), bare.seen_at((5.5, 2.5, 7))
    bare.fingers("touchStart", (x, y), (x + 100, y))
    bare.fingers("touchMove", (x - 60, y), (x + 10, y))
    bare.fingers("touchEnd")
    after = bare.read("sight")
    assert (
        after["yaw"] == pytest.approx(before["yaw"] + 30, abs=0.1)
        and after["zoom"] < before["zoom"]
    )
    assert built(bare) == SOLID and not bare.table.held


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS, (470, 360)])
@pytest.mark.long
def test_every_orientation_is_a_target_of_its_own(bare, size):
    start(bare, size)
    bare.tap("#slot-ell")
    bare.tap("#tool-ring")
    expect(bare.page.locator(".ring button")).to_have_count(24)
    assert not bare.page.evaluate(_TOO_SMALL)
    assert bare.page.locator(".ring button").evaluate_all(
        """(ways) => ways.every((way) => [[-16, 0], [16, 0], [0, -16], [0, 16]].every(([dx, dy]) =>
            way.contains(document.elementFromPoint(way.offsetLeft + dx, way.offsetTop + dy))))"""
    )


@pytest.mark.long
def test_a_mouse_builds_a_solid_and_its_wheel_turns(bare):
    start(bare, DESKTOP, view="solid")
    for shape, cubes in SOLID.items():
        bare.lay_by_mouse(shape, cubes)
    assert built(bare) == SOLID
    mouse, standing = bare.page.mouse, ((6, 1, 6), (6, 2, 6), (6, 3, 6))
    mouse.move(*bare.middle_of("#slot-three .pip.blue"))
    mouse.down()
    mouse.wheel(0, 100)
    bare.page.wait_for_selector('[data-grip="[[0,-1,0],[0,0,0],[0,1,0]]"]')
    mouse.move(*bare.foot_for(standing))
    bare.photograph("table-mouse")
    mouse.up()
    assert bare.table.structure[-1] == Laid(Brick(Shape.THREE, Colour.BLUE), standing)


@pytest.mark.long
def test_keys_alone_build_lift_slide_and_undo(bare):
    start(bare, UPRIGHT, BAR)
    press(bare, "ArrowRight", "ArrowDown", "Enter", "o", "ArrowLeft", "Enter")
    two = Laid(Brick(Shape.TWO, Colour.GREEN), ((4, 1, 6), (4, 2, 6)))
    assert bare.table.structure == (BAR, two)
    press(bare, "Enter", "f", "Escape", "Shift+ArrowUp")
    assert built(bare)["two"] == shifted(two.cubes, (0, 0, -1))
    press(bare, "Backspace")
    assert bare.table.structure == (BAR, two)
    press(bare, "b", "Enter", "Delete", "Shift+Delete", "Shift+Delete")
    says(bare, "The table is empty")
    assert not bare.table.bricks


@pytest.mark.long
def test_off_hand_mirrors_and_crossed_fingers_trade_the_turns(bare):
    start(bare, UPRIGHT, BAR, TWO, effects=Effects(mirrors_hand=True))
    bare.drag(bare.seen_at((4.5, 1.5, 7)), bare.seen_at((2.5, 1.5, 7)))
    assert built(bare)["two"] == shifted(TWO.cubes, (2, 0, 0))
    bare.show(effects=Effects(shuffles_turns=True))

    for _ in range(3):
        bare.tap("#slot-ell")
        before = bare.read("grip")
        press(bare, "o")
        assert bare.read("grip") != sorted([y, -x, z] for x, y, z in before), "it rolled"
        press(bare, "p")
        says(bare, "Crossed fingers: turn it yourself")
        press(bare, "Escape")


@pytest.mark.long
def test_a_brick_that_slips_leaves_the_finger_and_loses_its_turn(bare):
    start(bare, UPRIGHT, effects=Effects(bricks_slip=True))
    bare.tap("#slot-ell")
    bare.tap("#slot-ell")
    bare.drag(bare.middle_of("#slot-ell"), bare.middle_of(".room"), let_go=False)
    bare.show(bare.table, grip=Sandtimer(-4, 4))
    expect(bare.page.locator(".grip.weak")).to_be_visible()
    bare.show(bare.table.let_go(), grip=None)
    says(bare, "It slipped!")
    bare.fingers("touchEnd")
    assert not bare.ghost and not bare.table.bricks
    bare.tap("#slot-ell")
    assert at_origin(bare.ghost) == upright(Shape.ELL)


@pytest.mark.long
def test_closed_eyes_see_nothing_and_feel_the_bricks(bare):
    start(bare, UPRIGHT, effects=Effects(blinds_builder=True))
    empty = bare.page.screenshot(scale="css")
    bare.show(Table(Kit(), (BAR, TWO)), pointer="tee")
    assert bare.page.screenshot(scale="css") == empty
    bare.page.evaluate("() => { window.felt = []; navigator.vibrate = (how) => felt.push(how); }")
    sight = bare.read("sight")
    bare.drag(bare.seen_at((9, 0, 10)), bare.seen_at((6.5, 0.5, 7)))
    assert bare.page.evaluate("felt.length") == 1 and bare.read("sight") == sight
    bare.lay_by_touch("dot", ((6, 1, 6),))
    assert built(bare)["dot"] == ((6, 1, 6),)


@pytest.mark.long
def test_the_picture_rests_and_outlives_its_context_and_a_turn_of_the_phone(bare):
    start(bare, UPRIGHT, BAR)
    assert is_red(colour_at(bare, (5.5, 0.5, 7)))
    assert bare.page.evaluate(
        """async () => {
            const canvas = document.querySelector("canvas"), gl = canvas.getContext("webgl2");
            let frames = 0;
            gl.viewport = () => frames++;
            for (let n = 0; n < 5; n++) await new Promise(requestAnimationFrame);
            delete gl.viewport;
            const context = gl.getExtension("WEBGL_lose_context");
            const told = (name) => new Promise((then) => canvas.addEventListener(name, then));
            context.loseContext();
            await told("webglcontextlost");
            setTimeout(() => context.restoreContext());
            await told("webglcontextrestored");
            return frames === 0;
        }"""
    )
    bare.drag(bare.middle_of("#slot-dot"), bare.seen_at((8, 0, 9)), let_go=False)
    bare.page.set_viewport_size({"width": SIDEWAYS[0], "height": SIDEWAYS[1]})
    expect(bare.page.locator(".hints")).to_be_visible()
    bare.fingers("touchEnd")
    assert is_red(colour_at(bare, (4.5, 0.5, 7))) and bare.table.held and bare.ghost


@pytest.mark.long
def test_a_thumb_on_the_wall_keeps_to_its_row_and_undo_brings_the_view_back(bare):
    start(bare, SIDEWAYS, BAR)
    bare.drag(bare.middle_of("#slot-square"), bare.seen_at((6, 1.5, 6.5)))
    assert {z for _, _, z in built(bare)["square"]} == {6}
    wall = bare.read("sight")["yaw"]
    bare.lay_by_touch("dot", ((5, 0, 8),))
    assert "dot" in built(bare) and bare.read("sight")["yaw"] != wall
    bare.tap("#tool-undo")
    assert "dot" not in built(bare) and bare.read("sight")["yaw"] == wall


@pytest.mark.long
def test_a_known_wall_starts_in_the_middle_and_no_thumb_takes_a_brick_out_of_it(bare):
    start(bare, UPRIGHT, builds_a_wall=True)
    bare.drag(bare.middle_of("#slot-four"), bare.seen_at((6, 0, 1)))
    bare.lay_by_touch("dot", ((1, 0, 10),))
    assert [{z for *_, z in cubes} for cubes in built(bare).values()] == [{5}, {5}]


@pytest.mark.long
def test_a_tapped_brick_that_fits_nowhere_waits_on_the_mat_where_a_turn_will_fit(bare):
    start(bare, UPRIGHT, Laid(BAR.brick, tuple((5, y, 6) for y in range(4))))
    bare.tap("#slot-zigzag")
    assert min(y for _, y, _ in bare.ghost) == 0
    bare.tap("#tool-ring")
    expect(bare.page.locator(".ring button:not(.faint)")).to_have_count(4)


@pytest.mark.long
def test_the_tray_explains_a_used_shape_and_a_wall_has_few_turning_buttons(bare):
    start(bare, UPRIGHT, BAR, view="wall")
    bare.tap("#slot-dot")
    expect(bare.page.locator("#tool-roll")).to_be_visible()
    expect(bare.page.locator("#tool-tip")).to_be_visible()
    expect(bare.page.locator("#tool-spin")).to_be_hidden()
    bare.tap("#tool-back")
    expect(bare.page.locator(".hints")).to_have_text("You may have only one of each shape")
    expect(bare.page.locator("#slot-four .used-up")).to_be_visible()
    expect(bare.page.locator("#slot-two .used-up")).to_be_hidden()
    bare.tap("#tool-view-solid")
    bare.tap("#slot-dot")
    expect(bare.page.locator("#tool-spin")).to_be_visible()


def test_a_watcher_sees_the_table_and_the_hand_but_has_no_controls(bare):
    bare.start(Table(Kit(), (TWO,), held=BAR.brick), mount="mountWatch")
    assert not is_red(colour_at(bare, (6.5, 2.2, 9)))
    bare.show(hover=shifted(BAR.cubes, (1, 0, 2)))
    assert is_red(colour_at(bare, (6.5, 2.2, 9))) and not bare.page.locator("button").count()


@pytest.mark.long
def test_the_warm_up_teaches_three_bricks_with_no_game(bare):
    start(bare, UPRIGHT, mount="mountWarmUp")
    tip = bare.page.locator(".warm-up header p")
    bare.lay_by_touch("dot", ((8, 0, 8),))
    expect(tip).to_contain_text("Drag a brick again")
    bare.tap("#tool-undo")
    expect(tip).to_have_text("Drag the square until its shadow fills the outline")
    bare.drag(bare.middle_of("#slot-square"), bare.seen_at((6, 1, 7)), let_go=False)
    expect(bare.page.locator(".stalk .fingertip")).to_be_visible()
    bare.photograph("stalk")
    bare.fingers("touchEnd")
    expect(tip).to_contain_text("Tap the big L")
    bare.tap("#slot-ell")
    bare.lay_by_touch("ell", ((4, 0, 6), (4, 1, 6), (4, 2, 6), (5, 2, 6)))
    expect(tip).to_contain_text("look round")
    bare.lay_by_touch("two", ((4, 0, 5), (5, 0, 5)))
    expect(tip).to_have_text("That is all there is to it!")
    bare.tap("#once-more")
    expect(tip).to_have_text("Drag the square until its shadow fills the outline")


@pytest.mark.long
def test_every_finish_and_a_printed_mat_are_drawn(bare):
    def look(finish, mat=None):
        bare.page.evaluate(
            "async (decor) => (await import('./table/decor.js')).setDecor(decor)",
            {"finish": finish, "mat": mat and json.loads(json.dumps(mat.uniforms))},
        )
        bare.settle()
        return bare.page.locator("#slot-ell canvas").evaluate("(canvas) => canvas.toDataURL()")

    start(bare, UPRIGHT, BAR)
    mat, rim = mat_named("harbour"), (6.5, 0, -0.25)
    try:
        assert len({look(finish, mat) for finish in BrickFinish}) == len(BrickFinish)
        assert colour_at(bare, rim) == pytest.approx([255 * n for n in mat.rim[:3]], abs=30)
    finally:
        look(BrickFinish.PLASTIC)


def test_a_browser_without_webgl_says_so(bare):
    bare.page.evaluate(
        """() => {
            const { getContext } = HTMLCanvasElement.prototype;
            HTMLCanvasElement.prototype.getContext = () => null;
            mount("mountTable");
            HTMLCanvasElement.prototype.getContext = getContext;
        }"""
    )
    expect(bare.page.locator("#holder")).to_contain_text("WebGL 2 is missing or turned off")
