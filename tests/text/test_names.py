"""Checks that no message spells out a key, or calls a shape by its stored value."""

import ast
import re

from brickparty3d.bricks.brick import Shape
from brickparty3d.net.page_text import translated_page_text
from tools.extract_messages import ROOT, message_calls

KEYS = r"\b(Backspace|Enter|Esc|Space|Tab|Shift|Ctrl|Arrows|PageUp|PageDown|F\d+)\b"
# A text field and the focus answer to these whatever is bound, so their caps never change.
FIXED_CAPS = {"Backspace", "Tab"}
# A browser's keys cannot be changed.
IN_A_BROWSER = {"Arrows aim and turn. Enter lays"}


def sources():
    for path in sorted((ROOT / "brickparty3d").rglob("*.py")):
        if path.name != "bindings.py":
            yield path.name, ast.parse(path.read_bytes())


def messages_with(pattern):
    return {
        form
        for _, tree in sources()
        for call in message_calls(tree)
        for message in call.messages()
        for form in message.forms
        if re.search(pattern, form)
    }


def keys_read_early(node):
    """Yield each reading of a key's name at import or in a constructor."""
    if isinstance(node, ast.Lambda | ast.FunctionDef) and getattr(node, "name", "") != "__init__":
        return
    if isinstance(node, ast.Attribute | ast.Call):
        code = ast.unparse(node)
        if re.fullmatch(r"\w+\.[A-Z_]+\.key|(key_names|arrows|slide_keys)\(.*", code):
            yield code
    for child in ast.iter_child_nodes(node):
        yield from keys_read_early(child)


def test_no_message_spells_out_a_key_that_can_be_changed():
    assert messages_with(KEYS) <= FIXED_CAPS | IN_A_BROWSER


def test_no_key_is_named_before_it_is_drawn():
    assert list(keys_read_early(ast.parse("TIP = Control.UNDO.key")))
    assert not [(name, code) for name, tree in sources() for code in keys_read_early(tree)]


def test_no_message_calls_a_shape_by_its_value():
    assert not messages_with(r"\b(dot|ell|tee)\b")


def test_a_phone_names_each_shape_in_words():
    messages = translated_page_text()
    assert all(messages[f"point_{shape}"] == f"Point at the {shape.in_words}" for shape in Shape)
