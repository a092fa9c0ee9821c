"""Checks that every message in the source can be extracted and translated."""

import ast
from functools import cache
from string import Formatter

import pytest

from tools.extract_messages import ROOT, alternatives, called_name, message_calls

TRANSLATORS = ("tr", "trn", "trc", "tr_name")
STRING_BUILDERS = ("format", "format_map", "join", "title", "capitalize", "lower", "upper")


def built_messages(tree):
    """Yield the calls whose message is put together when the program runs."""
    for call in message_calls(tree):
        branches = [each for argument in call.text_arguments for each in alternatives(argument)]
        if call.function == "tr":  # only it also takes a Phrase, which may come from anywhere
            faulty = any(map(is_built_string, branches))
        else:
            faulty = not all(isinstance(each, ast.Constant) for each in branches)
        if faulty or not branches:
            yield call.node


def is_built_string(node):
    if isinstance(node, ast.Call):
        return called_name(node) in STRING_BUILDERS
    return isinstance(node, ast.JoinedStr | ast.BinOp)


def wrong_placeholders(tree):
    """Yield the calls whose placeholders are unnamed, or differ from their keywords."""
    for call in message_calls(tree):
        forms = [form for message in call.messages() for form in message.forms]
        fields = {name for form in forms for _, name, _, _ in Formatter().parse(form)} - {None}
        given = {keyword.arg for keyword in call.node.keywords}
        if not all(name.isidentifier() for name in fields):
            yield call.node
        elif forms and call.function != "Phrase":
            if call.function == "trn":
                fields.discard("n")
            # What `**values` holds is not known, but it cannot excuse a keyword that is unused.
            if not (given - {None} <= fields if None in given else given == fields):
                yield call.node


def translations_at_import(node):
    """Yield the translations outside any function's body, which would never change language."""
    if isinstance(node, ast.Call) and called_name(node) in TRANSLATORS:
        yield node
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            children = [*node.decorator_list, node.args]
        case ast.Lambda():
            children = [node.args]
        case _:
            children = ast.iter_child_nodes(node)
    for child in children:
        yield from translations_at_import(child)


@cache
def sources():
    paths = sorted((ROOT / "brickparty3d").rglob("*.py"))
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes()) for path in paths}


@pytest.mark.parametrize("check", [built_messages, wrong_placeholders, translations_at_import])
def test_the_source_has_no(check):
    faults = [
        f"{path}:{node.lineno}: {ast.unparse(node)}"
        for path, tree in sources().items()
        for node in check(tree)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("check", "code"),
    [
        (built_messages, 'tr(f"Round {n}")'),
        (built_messages, 'tr("Round " + n)'),
        (built_messages, 'tr("Round %d" % n)'),
        (built_messages, 'tr("Round {}".format(n))'),
        (built_messages, 'tr("Go" if n else f"Wait {n}")'),
        (built_messages, 'trn("{n} card", "{n} card" + "s", n)'),
        (built_messages, 'catalogue.trc("verb", word)'),
        (built_messages, 'Phrase(f"Round {n}")'),
        (wrong_placeholders, 'Phrase("Round {}")'),
        (wrong_placeholders, 'Phrase("Round {0}")'),
        (wrong_placeholders, 'tr("Hello, {seat.name}", seat=seat)'),
        (wrong_placeholders, 'tr("Round {round}")'),
        (wrong_placeholders, 'tr("Round", round=1)'),
        (wrong_placeholders, 'tr("Round", round=1, **values)'),
        (wrong_placeholders, 'trc("noun", "Round {round}", number=1)'),
        (wrong_placeholders, 'trn("{n} card", "{n} cards of {deck}", n)'),
        (wrong_placeholders, 'trn("{n} card", "{n} cards", 2, n=2)'),
        (translations_at_import, 'NAMES = [tr("Quit")]'),
        (translations_at_import, 'class Menu:\n title = trc("noun", "Play")'),
        (translations_at_import, 'def button(label=tr("Quit")): pass'),
    ],
)
def test_a_fault_is_found(check, code):
    assert len(list(check(ast.parse(code)))) == 1


@pytest.mark.parametrize("check", [built_messages, wrong_placeholders, translations_at_import])
def test_good_code_passes(check):
    code = """
HELLO = Phrase("Hello, {name}")
QUIT = lambda: tr("Quit")

def words(n):
    tr(HELLO, name="Ada")
    tr("Round " "{round:,}" if n else "Warm-up", round=n)
    trn("A card of {deck}", "{n} cards of {deck}", n, deck=tr_name("Walls"))
"""
    assert not list(check(ast.parse(code)))
