"""The page is served as few files. The tests in Chromium run the joined script."""

import re
from graphlib import CycleError

import pytest

from brickparty3d.net import limits
from brickparty3d.net.joining import joined_script
from brickparty3d.play.secrecy.phone_files import loose_files, phone_files


def test_a_full_room_behind_one_address_can_load_the_page_at_once():
    files = phone_files()
    fetched = [name for name in files if not name.startswith("rule-")]
    picture_and_socket = 2
    assert 16 * (len(fetched) + picture_and_socket) <= limits.NEW_CONNECTIONS.each
    assert set(re.findall('(?:href|src)="(.+?)"', files["index.html"].decode())) <= files.keys()


def test_no_style_or_module_is_left_out():
    files = phone_files()
    for name, content in loose_files().items():
        assert not name.endswith(".css") or content in files["theme.css"], name
        assert not name.endswith(".js") or f'["{name}"] = '.encode() in files["main.js"], name


@pytest.mark.parametrize("line", ["export let a = 1;", 'import * as a from "./b.js";'])
def test_what_would_not_survive_joining_is_named(line):
    with pytest.raises(ValueError, match=r"a\.js cannot be joined"):
        joined_script({"a.js": line.encode()}, "a.js")


def test_a_circle_is_refused():
    files = {"a.js": b'import { b } from "./b.js";', "b.js": b'import { a } from "./a.js";'}
    with pytest.raises(CycleError):
        joined_script(files, "a.js")
