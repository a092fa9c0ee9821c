"""Gives each character its manner of speaking as an architect.

A manner only adds a remark before an instruction. No remark names a brick, a colour, a number or
a direction, so none can be taken for a part of the instruction.
"""

from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase


class AsideKind(StrEnum):
    GREETING = "greeting"
    PRAISE = "praise"
    CORRECTION = "correction"
    HABIT = "habit"


class Manner(NamedTuple):
    """Holds a remark of each kind, and the voice in steps of -3 to 3 from the system's own."""

    greeting: Phrase
    praise: Phrase
    correction: Phrase
    habit: Phrase
    pitch: int
    rate: int


class Aside(Struct, frozen=True):
    """Describes a character's remark, which comes before what it has to say."""

    character: Annotated[str, Meta(max_length=40)]
    kind: AsideKind

    @property
    def in_words(self) -> str:
        """Return the remark, or nothing for a character that this version does not know."""
        manner = MANNERS.get(self.character)
        return tr(getattr(manner, self.kind)) if manner else ""


MANNERS = {
    "fox": Manner(
        Phrase("Psst! I have a cunning plan."), Phrase("Very sly!"),
        Phrase("Hmm, outfoxed."), Phrase("Heh heh."), pitch=0, rate=1,
    ),
    "frog": Manner(
        Phrase("Hello! Let's hop to it."), Phrase("Toad-ally!"),
        Phrase("Oops, slippery!"), Phrase("Ribbit!"), pitch=-2, rate=0,
    ),
    "owl": Manner(
        Phrase("Good evening, my pupil."), Phrase("Most wise."),
        Phrase("Ahem, if I may."), Phrase("Hoo-hoo."), pitch=-1, rate=-2,
    ),
    "robot": Manner(
        Phrase("Hello, human. Program loaded."), Phrase("Correct."),
        Phrase("Error found."), Phrase("Beep boop."), pitch=-3, rate=0,
    ),
    "cat": Manner(
        Phrase("Oh, it's you. Very well."), Phrase("Purr-fect."),
        Phrase("Hiss!"), Phrase("Miaow."), pitch=1, rate=-1,
    ),
    "bear": Manner(
        Phrase("Hello, little cub. No hurry."), Phrase("Sweet as honey."),
        Phrase("Oh, bother."), Phrase("Hrrrm."), pitch=-3, rate=-2,
    ),
    "penguin": Manner(
        Phrase("Welcome aboard, sailor!"), Phrase("Shipshape!"),
        Phrase("Iceberg ahoy!"), Phrase("Brrr!"), pitch=0, rate=0,
    ),
    "rabbit": Manner(
        Phrase("Hi, hi! Quick, let's go!"), Phrase("Hop hop hooray!"),
        Phrase("Oh, my ears!"), Phrase("Boing!"), pitch=2, rate=2,
    ),
    "pig": Manner(
        Phrase("Hello, dear! Let's get mucky."), Phrase("Delicious!"),
        Phrase("Oh, crumbs."), Phrase("Oink!"), pitch=-1, rate=0,
    ),
    "dragon": Manner(
        Phrase("Behold! Our quest begins."), Phrase("Magnificent!"),
        Phrase("Smoke and cinders!"), Phrase("Roar!"), pitch=-2, rate=-1,
    ),
    "monkey": Manner(
        Phrase("Hey, buddy! Playtime!"), Phrase("Go bananas!"),
        Phrase("Whoops, banana skin!"), Phrase("Ooh ooh aah!"), pitch=1, rate=2,
    ),
    "alien": Manner(
        Phrase("Greetings, Earthling."), Phrase("Cosmic!"),
        Phrase("How odd, Earthling."), Phrase("Zib zib."), pitch=3, rate=0,
    ),
    "panda": Manner(
        Phrase("Hello, friend. Breathe in."), Phrase("So peaceful."),
        Phrase("No worries, friend."), Phrase("Munch munch."), pitch=-1, rate=-1,
    ),
    "duck": Manner(
        Phrase("Morning, ducky!"), Phrase("Just ducky!"),
        Phrase("Oh, puddles!"), Phrase("Quack!"), pitch=2, rate=1,
    ),
    "mouse": Manner(
        Phrase("Um, hello. May I help?"), Phrase("Oh, lovely!"),
        Phrase("Eek, sorry!"), Phrase("Squeak!"), pitch=3, rate=1,
    ),
    "octopus": Manner(
        Phrase("Ahoy! All arms ready."), Phrase("Ink-credible!"),
        Phrase("What a tangle!"), Phrase("Blub blub."), pitch=0, rate=-1,
    ),
    "sheep": Manner(
        Phrase("Hello! Just follow me."), Phrase("Baa-rilliant!"),
        Phrase("That was a bit woolly."), Phrase("Baa!"), pitch=1, rate=0,
    ),
    "knight": Manner(
        Phrase("Hail, brave builder!"), Phrase("Nobly done!"),
        Phrase("Alas and alack!"), Phrase("Clank, clank."), pitch=-2, rate=1,
    ),
    "lion": Manner(
        Phrase("Welcome to the show!"), Phrase("A roaring success!"),
        Phrase("By my mane!"), Phrase("Grrr!"), pitch=-3, rate=-1,
    ),
    "astronaut": Manner(
        Phrase("Mission control, we are go."), Phrase("A perfect landing."),
        Phrase("We have a problem."), Phrase("Do you copy?"), pitch=-1, rate=1,
    ),
}  # fmt: skip
