"""Reads a vocabulary file, and matches words against its phrases, such as "(long|big) (BAR|1)".

Spelt out, the names of the bricks alone would be a quarter of a million phrases, so they are kept
as a graph with a word on each edge.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from string import Template
from typing import Any, Generic, TypeVar

from brickparty3d.resources import ASSETS

Meaning = TypeVar("Meaning")


def tables_in(name: str) -> dict[str, dict[str, str]]:
    """Return a vocabulary file. In each table a key is a meaning, and its value lists phrases.

    "$left" stands for the list of that name in common.toml.
    """
    common = _read("common")
    return {
        title: {meaning: Template(phrases).substitute(common) for meaning, phrases in table.items()}
        for title, table in _read(name).items()
    }


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "words" / f"{name}.toml").read_text(encoding="utf-8"))


@dataclass(slots=True)
class _Node:
    edges: dict[str, list["_Node"]] = field(default_factory=dict)
    ends: int | None = None  # The entry with this number ends here.


class PhraseBook(Generic[Meaning]):
    def __init__(self, lists: Mapping[str, str]) -> None:
        """Begin with no phrases. A word in capitals will stand for one of the `lists`."""
        self._words: set[str] = set()
        self._lists = lists
        self._start = _Node()
        self._meanings: list[Meaning] = []

    @cached_property
    def words(self) -> frozenset[str]:
        """Return every word of every phrase. Ask only once they have all been added."""
        return frozenset(self._words)

    def add(self, patterns: str, meaning: Meaning) -> None:
        """Add patterns with commas between them. Of two meanings, the earlier added wins."""
        end = _Node(ends=len(self._meanings))
        self._meanings.append(meaning)
        for pattern in filter(str.strip, patterns.split(",")):
            ahead = [end]
            for slot in reversed(re.findall(r"\([^)]*\)|\S+", pattern)):
                ahead = self._before(ahead, slot)
            for word, nodes in (edge for node in ahead for edge in node.edges.items()):
                self._start.edges.setdefault(word, []).extend(nodes)

    def _before(self, ahead: list[_Node], slot: str) -> list[_Node]:
        """Return the nodes from which one of a slot's choices leads to those `ahead`."""
        node, choices = _Node(), list(self._choices(slot))
        for first, *rest in filter(None, choices):
            self._words.update([first, *rest])
            then = ahead
            for word in reversed(rest):
                then = [_Node({word: then})]
            node.edges[first] = node.edges[first] + then if first in node.edges else then
        return [node] if all(choices) else [node, *ahead]

    def _choices(self, slot: str) -> Iterator[list[str]]:
        for choice in slot.strip("()").split("|"):
            name = next((word for word in choice.split() if word in self._lists), None)
            for each in self._lists[name].split("|") if name else [""]:
                yield (choice.replace(name, each) if name else choice).split()

    def matches(self, words: Sequence[str]) -> list[tuple[int, list[Meaning]]]:
        """Return the length and meanings of each phrase that begins some words, longest first."""
        found, nodes = [], [self._start]
        for count, word in enumerate(words, 1):
            nodes = [then for node in nodes for then in node.edges.get(word, ())]
            if not nodes:
                break
            if entries := sorted({node.ends for node in nodes if node.ends is not None}):
                found.append((count, [self._meanings[entry] for entry in entries]))
        return found[::-1]
