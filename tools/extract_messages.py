"""Write the template for translators, assets/locales/messages.pot.

    python -m tools.extract_messages

The template has no dates and no line numbers, so it seldom changes unless a message does. Messages
are found in the syntax tree, because Babel's own extractor reads tokens: it takes the "linux"
of `tr(FIXES["linux"])` for a message, and misses a call inside an f-string.
"""

import ast
import tomllib
from collections.abc import Iterator
from io import BytesIO
from itertools import chain, product
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from brickparty3d.cards.reader import read_deck
from brickparty3d.journey.worlds import worlds
from tools.translator_notes import notes_on

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ROOT / "assets" / "locales" / "messages.pot"
_MOTIONS, _REWARDS = "assets/paint/motions.toml", "assets/journey/rewards.toml"

# This many of each function's first arguments identify the message.
_TEXT_ARGUMENTS = {"tr": 1, "Phrase": 1, "trc": 2, "trn": 2}
# The computer builder understands only English, and so speaks it too.
_NEVER_TRANSLATED = tuple(
    f"brickparty3d/{part}"
    for part in ("listener/", "bots/follower/", "bots/bricks_for", "cards/par_words")
)
# Babel's own header has the date and Babel's version in it.
_HEADER = rb"""# The messages of Brick Party 3D, written by `python -m tools.extract_messages`.
msgid ""
msgstr ""
"Project-Id-Version: Brick Party 3D\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


class Message(NamedTuple):
    """Describes one entry of the template."""

    forms: tuple[str, ...]  # This is one text, or a singular and a plural.
    context: str | None = None


# A language's name and separators are messages that the catalogue looks up for itself.
_ABOUT_A_LANGUAGE = (
    Message(("English",), "language"),
    Message((".",), "decimal separator"),
    Message((",",), "thousands separator"),
)


class MessageCall(NamedTuple):
    """Describes a call of `tr`, `trn`, `trc` or `Phrase`."""

    function: str
    node: ast.Call

    @property
    def text_arguments(self) -> list[ast.expr]:
        return self.node.args[: _TEXT_ARGUMENTS[self.function]]

    def messages(self) -> Iterator[Message]:
        """Yield the literal messages. A call that only translates a `Phrase` has none."""
        keywords = self.node.keywords if self.function == "Phrase" else []
        context = next((text for each in keywords for text in _literals(each.value)), None)
        for texts in product(*map(_literals, self.text_arguments)):
            if texts and all(texts):
                yield (
                    Message(texts[1:], texts[0])
                    if self.function == "trc"
                    else Message(texts, context)
                )


def called_name(call: ast.Call) -> str | None:
    """Return the name of the function that is called, without any module before it."""
    match call.func:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
    return None


def message_calls(tree: ast.AST) -> Iterator[MessageCall]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and (name := called_name(node)) in _TEXT_ARGUMENTS:
            yield MessageCall(name, node)


def alternatives(expression: ast.expr) -> list[ast.expr]:
    """Return the branches of a conditional expression, or else the expression itself."""
    match expression:
        case ast.IfExp(body=body, orelse=orelse):
            return alternatives(body) + alternatives(orelse)
        case ast.BoolOp(values=values):
            return [branch for value in values for branch in alternatives(value)]
    return [expression]


def template(root: Path = ROOT) -> bytes:
    """Return the contents of the template for the source and the decks of a clone."""
    catalog = Catalog()
    found = {*_source_messages(root)}
    found |= {(path, message, "") for path, message in (*_names(root), *_journey_texts(root))}
    found |= {("brickparty3d/text/translation.py", message, "") for message in _ABOUT_A_LANGUAGE}
    uses: dict[Message, list[tuple[str, str]]] = {}
    # The sort makes the result the same on every file system.
    for path, message, line in sorted(found, key=lambda use: (use[0], _sort_key(use[1]), use[2])):
        uses.setdefault(message, []).append((path, line))
    for (forms, context), own in uses.items():
        catalog.add(
            forms if len(forms) > 1 else forms[0],
            locations=[(path, 0) for path in dict(own)],
            auto_comments=list(notes_on(forms[0], context, own)),
            context=context,
        )
    file = BytesIO()
    write_po(file, catalog, width=100, omit_header=True, include_lineno=False)
    return _HEADER + file.getvalue()


def _source_messages(root: Path) -> Iterator[tuple[str, Message, str]]:
    """Yield each message with its file and the line that uses it."""
    for path in (root / "brickparty3d").rglob("*.py"):
        if not (name := path.relative_to(root).as_posix()).startswith(_NEVER_TRANSLATED):
            lines = (source := path.read_bytes()).splitlines()
            for call in message_calls(ast.parse(source)):
                line = lines[call.node.lineno - 1].decode().strip()
                yield from ((name, message, line) for message in call.messages())


def _names(root: Path) -> Iterator[tuple[str, Message]]:
    """Yield the names of the built-in decks, cards and motions, as `tr_name` looks them up."""
    for motion in _toml(root / _MOTIONS):
        yield _MOTIONS, Message((motion.capitalize(),), "name")
    for path in (root / "assets" / "decks").glob("*.toml"):
        deck = read_deck(str(path))
        for name in (deck.name, *(entry.name for entry in deck.entries)):
            yield path.relative_to(root).as_posix(), Message((name,), "name")


def _journey_texts(root: Path) -> Iterator[tuple[str, Message]]:
    for world in worlds(root / "assets" / "journey"):
        for text in world.texts:
            yield f"assets/journey/{world.id}/world.toml", Message((text,))
    for reward in chain.from_iterable(_toml(root / _REWARDS).values()):
        if "name" in reward:
            yield _REWARDS, Message((reward["name"],))


def _toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


def _literals(expression: ast.expr) -> list[str]:
    constants = (each for each in alternatives(expression) if isinstance(each, ast.Constant))
    return [each.value for each in constants if isinstance(each.value, str)]


def _sort_key(message: Message) -> tuple[str, ...]:
    return message.context or "", *message.forms


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_bytes(template())
    print(f"Wrote {TEMPLATE.relative_to(ROOT)}")
