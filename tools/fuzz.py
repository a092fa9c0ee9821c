"""Feed a reader damaged input.

    python -m tools.fuzz decks|records|codes|words|messages [--seconds S] [--seed N]

A reader may accept an input, or refuse it with a PlainError whose words a terminal can show. Any
other outcome is a finding: its input is saved, and the exit status is 1.
"""

import json
import re
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import click

from brickparty3d.bricks.cubes import GRID, at_origin, off_grid
from brickparty3d.bricks.support import Support
from brickparty3d.cards.check import checked
from brickparty3d.cards.check_codes import CheckedEncoding, grouped
from brickparty3d.cards.codes import CardCode
from brickparty3d.cards.deck import printable
from brickparty3d.cards.reader import read_deck
from brickparty3d.cards.sprint_code import CODED_DECKS, SprintCode
from brickparty3d.errors import PlainError
from brickparty3d.listener.listener import Listener
from brickparty3d.listener.vocabulary import vocabulary
from brickparty3d.referee.replay import replay
from brickparty3d.storage.records import read_record
from tools.fuzz_lobby import JOINING, join_with
from tools.fuzz_messages import builder_messages, play_messages

SAMPLES = Path(__file__).resolve().parents[1] / "tests" / "samples"
DESCRIPTIONS = SAMPLES.parent / "listener" / "descriptions"
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
SCRAPS = (
    *"\"'[]{}=.,;:#xX-+_\\ \t\n\r\0\x1b\x0c\x85\xa0\u2028\u202e\ufeff\ud800²٣ßİ😀",
    *('"""', "'''", "[[card]]\n", "[card]\n", "[card.a]\n", "\\u001b", "\\ud800", "\\u0000"),
    *("layers = ", "heights = ", "front = ", "value = ", "name = ", "format = ", "support = "),
    *("0", "-1", "13", "1e999", "nan", "inf", "0x10", "true", "null", "[]", "{}", "1979-05-27"),
)
VALUES: tuple[Any, ...] = (None, True, 0, 1, -1, 2, 9, 12, 0.5, 1e9, 10**30, "", "\x1b[2J", [], {})
DECK = '''format = 1
name = "Gärten"
support = "studs"

[[card]]
name = "Shed"
value = 3
heights = """
3 2 2
2 1 .
"""

[[card]]
family = "arches"
front = """
  ###
  #.#
"""

[[card]]
layers = ["...\\n.#.", ".#.\\n###"]
'''


def garbled(text: str, luck: Random) -> str:
    for _ in range(luck.choice((1, 1, 2, 3, 8))):
        pieces = [*text] if luck.random() < 0.5 else re.split(r"(\W)", text)
        start = luck.randint(0, len(pieces))
        end = start + luck.choice((0, 1, 1, 2, 10, 100))
        elsewhere = luck.randint(0, len(text))
        new = luck.choice((*luck.sample(SCRAPS, 2), "", text[elsewhere : elsewhere + 30]))
        pieces[start:end] = new * luck.choice((1,) * 12 + (2, 13, 90, 1100))
        text = "".join(pieces)
    return text


def saved(text: str, luck: Random) -> bytes:
    """Encode a text, mostly as UTF-8, and sometimes cut it short or change a byte."""
    if luck.random() < 0.85:
        return text.encode(errors="surrogatepass")
    data = bytearray(text.encode(luck.choice(ENCODINGS), errors="replace"))
    if data and luck.random() < 0.5:
        at = luck.randrange(len(data))
        data[at : luck.choice((at + 1, len(data)))] = luck.randbytes(1)
    return bytes(data)


def damaged_deck(luck: Random) -> bytes:
    return saved(garbled(DECK, luck), luck)


def damaged_record(luck: Random) -> bytes:
    """Damage a record. Most stay valid JSON, so that the rules behind the parser are reached."""
    text = luck.choice(sorted(SAMPLES.rglob("*.json"))).read_text(encoding="utf-8")
    if luck.random() < 0.2:
        return saved(garbled(text, luck), luck)
    return saved(json.dumps(_mutated(json.loads(text), luck)), luck)


def _mutated(record: Any, luck: Random) -> Any:
    for _ in range(luck.choice((1, 1, 2, 4))):
        (holder, key), (donor, its_key) = _place(record, luck), _place(record, luck)
        if luck.random() < 0.2 and holder is not record:
            del holder[key]
        elif isinstance(holder, list) and luck.random() < 0.5:
            holder.insert(key, json.loads(json.dumps(luck.choice(holder))))
        elif type(holder[key]) in (int, float) and luck.random() < 0.7:
            holder[key] += luck.choice((-1, 1, 2, 30, -(10**6), 2**64))
        else:
            holder[key] = json.loads(json.dumps(luck.choice((luck.choice(VALUES), donor[its_key]))))
    return record


def _place(holder: Any, luck: Random) -> tuple[Any, Any]:
    """Pick a list or table somewhere inside a value, and one of its keys."""
    key = luck.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    inner = holder[key]
    if isinstance(inner, dict | list) and inner and luck.random() < 0.88:
        return _place(inner, luck)
    return holder, key


def damaged_code(luck: Random) -> bytes:
    side = luck.choice((2, 4, GRID))
    cubes = {(luck.randrange(side), luck.randrange(side), luck.randrange(side)) for _ in range(29)}
    # A random number with valid check characters tests the code that unpacks a card.
    forged = grouped(
        CheckedEncoding(3, 32749).encode(luck.getrandbits(luck.choice((4, 20, 60, 1800))))
    )
    code = luck.choice(
        (
            str(
                SprintCode(
                    luck.choice((*CODED_DECKS, "daily")), luck.getrandbits(28), luck.random() < 0.5
                )
            ),
            str(CardCode(at_origin(cubes), luck.choice(list(Support)))),
            f"BP1-{forged}",
        )
    )
    return (garbled(code, luck) if luck.random() < 0.7 else code).encode(errors="surrogatepass")


def damaged_messages(luck: Random) -> bytes:
    """Damage what a builder's browser sends, one message to a line."""
    sent = _mutated(builder_messages(luck), luck)
    text = "\n".join(map(json.dumps, sent))
    return saved(garbled(text, luck) if luck.random() < 0.2 else text, luck)


def open_deck(path: Path) -> None:
    checked(read_deck(str(path)), path.name)


def open_record(path: Path) -> None:
    replay(read_record(path)).result()


def open_code(path: Path) -> None:
    text = path.read_bytes().decode(errors="surrogatepass")
    with suppress(PlainError):
        code = SprintCode.read(text)
        assert SprintCode.read(str(code)).day == code.day
        return
    card = CardCode.read(text)
    assert CardCode.read(str(card)).cubes == card.cubes and not off_grid(card.cubes)


def jumbled_description(luck: Random) -> bytes:
    """Return messages that mix real sentences with any words of the listener's, and with scraps."""
    path = luck.choice(sorted(DESCRIPTIONS.glob("*.json")))
    phrases = [" ".join(words) for words in vocabulary().meanings]
    messages = []
    for message in luck.choice(json.loads(path.read_bytes())["cases"])["say"]:
        words = message.split()
        for _ in range(luck.choice((0, 1, 2, 6))):
            at = luck.randrange(len(words) + 1)
            pool = luck.choice((phrases, phrases, SCRAPS, ("0", "1", "12", "13", "99", ","), words))
            words[at : at + luck.randrange(3)] = [luck.choice(pool or ["a"])]
        messages.append(" ".join(words))
    if luck.random() < 0.3:
        luck.shuffle(messages)
    return "\n".join(messages).encode(errors="replace")


def open_description(path: Path) -> None:
    listener = Listener(list(Support)[path.stat().st_size % 2])
    for message in path.read_bytes().decode().split("\n"):
        reply = listener.hear(message)
        assert reply.text and not off_grid(listener.shape.cubes)
    if reply.kind == "lost":  # This is the listener's way to refuse.
        raise PlainError(reply.text)


class Reader(NamedTuple):
    damaged: Callable[[Random], bytes]
    open: Callable[[Path], None]


READERS = {
    "decks": Reader(damaged_deck, open_deck),
    "records": Reader(damaged_record, open_record),
    "lobby": Reader(lambda luck: saved(garbled(JOINING, luck), luck), join_with),
    "codes": Reader(damaged_code, open_code),
    "words": Reader(jumbled_description, open_description),
    "messages": Reader(damaged_messages, play_messages),
}


def outcome(reader: Reader, data: bytes, path: Path) -> str:
    """Read an input and return "accepted", "refused", or what went wrong and where."""
    path.write_bytes(data)
    try:
        reader.open(path)
    except PlainError as error:
        words = str(error).replace("\n", " ")
        showable = printable(words).encode(errors="replace").decode() == words
        return "refused" if showable else "a refusal that a terminal cannot show"
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__} at {Path(where.filename).name}:{where.lineno}"
    return "accepted"


@click.command()
@click.argument("kind", type=click.Choice(list(READERS)))
@click.option("--seconds", default=600.0, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(kind: str, seconds: float, seed: int) -> None:
    """Fuzz one reader. The same seed gives the same inputs in the same order."""
    reader, folder = READERS[kind], Path(tempfile.mkdtemp(prefix="fuzz-"))
    outcomes: Counter[str] = Counter()
    end = time.monotonic() + seconds
    for number in count():
        data = reader.damaged(Random(f"{seed} {number}"))
        found = outcome(reader, data, folder / "input")
        if found not in (*outcomes, "accepted", "refused"):
            click.echo(f"{found}: {(folder / 'input').rename(folder / f'finding-{number}')}")
        outcomes[found] += 1
        if time.monotonic() > end:
            break
    click.echo(", ".join(f"{times:,} {found}" for found, times in outcomes.most_common()))
    (folder / "input").unlink(missing_ok=True)
    if any(folder.iterdir()):
        raise SystemExit(1)
    folder.rmdir()


if __name__ == "__main__":
    main()
