"""The listener follows the computer architect, and an architect who corrects it cube by cube."""

from functools import cache
from random import Random

from brickparty3d.bots.architect.advice import PlaceBrick
from brickparty3d.bots.architect.completions import centred
from brickparty3d.bots.architect.expression import describe_step, in_two_parts, whole_shape
from brickparty3d.bricks.brick import Brick, Colour
from brickparty3d.bricks.card import best_fit
from brickparty3d.bricks.cubes import Turn, bounds, heights, shifted, turned
from brickparty3d.bricks.structure import Laid
from brickparty3d.cards.reader import read_deck
from brickparty3d.cards.solver import solved_card
from brickparty3d.listener.listener import Listener
from brickparty3d.protocol.speech_wording import in_words
from tests.support.sizes import short_and_long

MISREADINGS = [
    ["a row of 4", "a stack of 3 on the left end"],
    ["a block 3 wide, 3 deep and 2 high"],
    ["columns of 6, 1, 5, 2, 2, 4"],
    ["stand the T on end", "lay the long bar behind it", "blah blah"],
]
ORDINALS = ["first", "second", "third", *(f"{n}th" for n in range(4, 13))]


@cache
def entries():
    return [(e, d.support) for d in map(read_deck, ("walls", "solids")) for e in d.entries]


def sentences_for(card, in_parts):
    plan = centred(card).rest
    laid = tuple(Laid(Brick(step.brick, Colour.RED), step.cubes) for step in plan)
    yield in_words(whole_shape(card))
    for n, step in enumerate(plan):
        told = describe_step(PlaceBrick(step, laid[:n]), last=n == len(plan) - 1)
        yield from map(in_words, in_two_parts(told) if in_parts else [told])


@short_and_long("every", 36, 1)
def test_it_builds_the_cards_from_the_computer_architects_sentences(every):
    wrong = []
    for number, (entry, support) in enumerate(entries()[::every]):
        card = solved_card(entry.name, entry.cubes, support)
        for in_parts in (True, False) if every == 1 else (number % 2,):
            listener, said = Listener(support), list(sentences_for(card, in_parts))
            for sentence in said:
                listener.hear(sentence)
            if not best_fit(listener.shape.cubes, card.cubes).exact:
                wrong.append(said)
    assert wrong == []


def correction(table, card, luck):
    """Say how to mend one column, seeing only the table and the card."""
    fit = best_fit(table, card)
    x, _, z = fit.shift
    on_the_table = turned(shifted(card, (-x, 0, -z)), Turn(1, -fit.turn.quarters))
    have, want = heights(table), heights(on_the_table)
    (left, _, back), _ = bounds(table)
    off = sorted({(x, z) for x, _, z in set(table) ^ set(on_the_table)})
    # What is surplus goes first, so that the shape never outgrows the mat.
    surplus = [spot for spot in off if spot not in want]
    x, z = luck.choice(surplus or off)
    column, row, height = x - left + 1, z - back + 1, want.get((x, z), 0)
    if have.get((x, z), height) != height and luck.random() < 0.5:
        where = f"the {ORDINALS[column - 1]} column of the {ORDINALS[row - 1]} row from the back"
        if height > have[x, z]:
            return f"put one cube on {where}"
        return f"take one cube off {where}"
    return f"column {column}, row {row} should be {height} high".replace("-", "minus ")


@short_and_long("every", 48, 1)
def test_an_architect_who_sees_the_table_corrects_any_misreading(every):
    for number, (entry, support) in enumerate(entries()[::every]):
        listener, luck, said = Listener(support), Random(number), []
        for message in MISREADINGS[number % len(MISREADINGS)]:
            listener.hear(message)
        while not best_fit(listener.shape.cubes, entry.cubes).exact:
            said.append(correction(listener.shape.cubes, entry.cubes, luck))
            listener.hear(said[-1])
            assert len(said) < 60, said
