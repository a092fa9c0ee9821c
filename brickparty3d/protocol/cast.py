"""Names the brick characters, and shares them out so that no two seats have the same."""

from collections.abc import Sequence

from brickparty3d.text.phrase import Phrase

_ALWAYS_OPEN = {
    "fox": Phrase("Fox"),
    "frog": Phrase("Frog"),
    "owl": Phrase("Owl"),
    "robot": Phrase("Robot"),
    "cat": Phrase("Cat"),
    "bear": Phrase("Bear"),
    "penguin": Phrase("Penguin"),
    "rabbit": Phrase("Rabbit"),
    "pig": Phrase("Pig"),
    "dragon": Phrase("Dragon"),
    "monkey": Phrase("Monkey"),
    "alien": Phrase("Alien"),
    "panda": Phrase("Panda"),
    "duck": Phrase("Duck"),
    "mouse": Phrase("Mouse"),
    "octopus": Phrase("Octopus"),
}
# The Journey's stars open the others, so none of those is given to a seat unasked.
CAST = _ALWAYS_OPEN | {
    "sheep": Phrase("Sheep"),
    "knight": Phrase("Knight"),
    "lion": Phrase("Lion"),
    "astronaut": Phrase("Astronaut"),
}
# People are first given those that no rival team uses.
_FOR_PEOPLE = ("frog", "monkey", "octopus", "panda", *reversed(_ALWAYS_OPEN))
_FOR_COMPUTERS = ("robot", "owl", *_ALWAYS_OPEN)


def shared_out(wishes: Sequence[str], computers: Sequence[bool]) -> tuple[str, ...]:
    """Give each seat the character that it wishes for, or else a free one. People come first."""
    order = sorted(range(len(wishes)), key=computers.__getitem__)
    given: dict[int, str] = {}
    for seat in order:
        if wishes[seat] in CAST and wishes[seat] not in given.values():
            given[seat] = wishes[seat]
    for seat in order:
        if seat not in given:
            offered = _FOR_COMPUTERS if computers[seat] else _FOR_PEOPLE
            given[seat] = next((id for id in offered if id not in given.values()), offered[0])
    return tuple(given[seat] for seat in range(len(wishes)))
