"""Holds where the reading of one brick's words has got to, and the clues that it has found."""

from dataclasses import replace

from brickparty3d.listener.laying.clues import Clue, ClueList, Says
from brickparty3d.listener.laying.subjects import Subject
from brickparty3d.listener.laying.things import Cursor, Item, Thing


class Talk:
    def __init__(self, items: list[Item]) -> None:
        self.cursor, self.found, self.subject = Cursor(items), ClueList(), Subject()
        self.verb = ""
        self.aside = ""  # These words began a remark that tells of no place.
        self.is_denied = self.is_named = False
        self.hole: Thing | None = None  # This gap was remarked on, so "there" may mean it.
        named = (i for i in items if isinstance(i, Thing) and i.shapes and i.det != "a")
        self.focus = next((replace(each, picks=()) for each in named), None)

    def say(self, clue: Clue) -> None:
        for thing in (clue.thing, *clue.others):
            self.focus = replace(thing, picks=()) if thing.shapes else self.focus
        is_a_check = clue.kind is Says.SIZE or clue.value == "level"
        if self.is_denied or (self.aside and not is_a_check):
            return
        for each in self.subject.told(replace(clue, verb=self.verb)):
            self.found.add(replace(each, focus=self.focus))

    def turn_to_the_brick(self) -> None:
        self.subject.become(None)
        self.aside, self.is_denied = "", False
