"""Holds the notes of the game's music. `music_band.py` plays them.

A part is a row of eighth notes, with `|` between bars, and repeats until its section ends.

    E5, F#4   a note            R, F       the chord's root, and its other bass note
    -         hold the last     1, 2, 3    the chord's upper voices; 13 plays two together
    .         rest              X, x       a hard and a soft stroke on a drum

Everything is in C major or A minor, because the effects keep to their pentatonic scale.
"""

from typing import NamedTuple


class Part(NamedTuple):
    instrument: str
    level: float
    notes: str


class Section(NamedTuple):
    chords: str  # one for each bar
    parts: tuple[Part, ...]


class Piece(NamedTuple):
    tempo: int  # quarter notes a minute
    eighths: int  # in a bar
    sections: tuple[Section, ...]
    swing: float = 0  # Every second eighth comes late by this share of its length.


def section(chords: str, *parts: Part) -> Section:
    return Section(chords, parts)


# R, F, 1, 2 and 3 of each chord. The upper voices move as little as they can between chords.
CHORDS = {
    "C": "C3 G2 G3 C4 E4",
    "Dm": "D3 A2 A3 D4 F4",
    "D": "D3 A2 A3 D4 F#4",
    "Em": "E2 B2 G3 B3 E4",
    "E": "E2 B2 G#3 B3 E4",
    "F": "F2 C3 A3 C4 F4",
    "G": "G2 D3 G3 B3 D4",
    "Am": "A2 E3 A3 C4 E4",
}

# Calm is a slow waltz: a question, its answer, a running middle, a rest, and the answer again.
_QUESTION = """E5 - - G5 C5 - | B4 - - - G4 - | A4 - - C5 F5 - | E5 - - - - - |
               D5 - - F5 A4 - | C5 - - - E5 - | A4 - C5 - E5 - | D5 - - - . ."""
_ANSWER = """E5 - - G5 C5 - | B4 - - - G4 - | A4 - - C5 F5 - | A5 - - - E5 - |
             F5 - - E5 D5 - | G4 - B4 - D5 - | C5 - - - - - | . . . . . ."""
_MIDDLE = """E4 A4 B4 C5 B4 A4 | B4 - G4 - E4 - | F4 A4 C5 D5 C5 A4 | G4 - - - E4 - |
             F4 A4 D5 E5 F5 D5 | E5 - C5 - A4 - | F#4 A4 D5 - C5 - | B4 - - - . ."""
_REST = """A5 - - - - - | G5 - - - E5 - | F5 - - - - - | E5 - - - C5 - |
           . . A4 - C5 - | . . G4 - E5 - | D5 - - - - - | . . . . . ."""
_DESCANT = """. . . . . . | . . E5 - G5 - | A5 - - - - - | . . C5 - - - |
              A5 - - - - - | . . . . F5 - | E5 - - - G5 - | D5 - - - B4 -"""
_SLOW_BASS = Part("bass", 0.7, "R - - - - -")
_WALKING_BASS = Part("bass", 0.7, "R - - - - - | R - - - F -")
_WALTZ = Part("marimba", 0.26, ". . 13 . 23 .")
_RIPPLE = Part("marimba", 0.3, ". 1 2 3 2 . | . 1 2 . 3 .")
_BRUSH = Part("shaker", 0.1, ". . X . x x")
_REEDS = Part("reed", 0.1, "13 - - - - -")

CALM = Piece(100, 6, (
    section("C Em F C Dm Am F G", Part("music box", 0.7, _QUESTION), _WALTZ, _SLOW_BASS),
    section("C Em F Am Dm G C C", Part("music box", 0.7, _ANSWER), _RIPPLE, _WALKING_BASS, _BRUSH),
    section("Am Em F C Dm Am D G", Part("marimba", 0.8, _MIDDLE), _REEDS, _WALKING_BASS, _BRUSH),
    section("F C Dm Am F C Dm G", Part("music box", 0.45, _REST), _REEDS, _SLOW_BASS),
    section("C Em F Am Dm G C G", Part("marimba", 0.8, _ANSWER), Part("music box", 0.35, _DESCANT),
            _WALTZ, _WALKING_BASS, _BRUSH),
))  # fmt: skip

# The race stacks a chord like three bricks, three, three and two eighths apart.
_CALL = """A4 . . C5 . . E5 . | D5 C5 D5 E5 - . . . | A4 . . C5 . . F5 . | E5 D5 B4 D5 - . . . |"""
_OPEN = """A4 . . C5 . . E5 . | D5 C5 D5 E5 - . G5 . | F5 . . E5 . . D5 . | B4 - - - . . . ."""
_CLOSE = """C5 . . E5 . . A5 . | G5 E5 D5 E5 - . C5 . | D5 . . C5 . . B4 . | A4 - - - . . . ."""
_ECHO = """. . . . . . . . | . . . . . A5 G5 E5 | . . . . . . . . | . . . . . G5 D5 B4 |
           . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . C5 - E5 -"""
_BRIDGE = """A5 - - - G5 - F5 - | G5 - - - D5 - - - | E5 - G5 - C6 - B5 - | A5 - - - E5 - - - |
             F5 - - - E5 - F5 - | G5 - - - B4 - D5 - | F5 - E5 - D5 - A4 - | B4 - - - G#4 - - -"""
_PULSE = (
    Part("bass", 0.8, "R - . R . . F . | R - . R . R F ."),
    Part("drum", 0.5, "X . . . X . . ."),
    Part("shaker", 0.14, "x X x X x X x X"),
)
_OFFBEATS = Part("marimba", 0.24, ". . 13 . . 23 . 13")
_BACKBEAT = Part("block", 0.2, ". . X . . . X . | . . X . . . X x")

RACE = Piece(128, 8, (
    section("Am Am F G Am Am Dm E", Part("marimba", 0.9, _CALL + _OPEN), _OFFBEATS, *_PULSE),
    section("Am Am F G Am C G Am", Part("marimba", 0.9, _CALL + _CLOSE),
            Part("music box", 0.35, _ECHO), _OFFBEATS, _BACKBEAT, *_PULSE),
    section("F G C Am F G Dm E", Part("music box", 0.55, _BRIDGE),
            Part("marimba", 0.3, "1 2 3 1 2 3 1 2"), _BACKBEAT, *_PULSE),
))  # fmt: skip

# Urgent stammers the race's motif over a ticking clock, and climbs. It lasts just 30 seconds.
_HURRY = """
    A4 . A4 C5 . C5 E5 . | D5 C5 D5 E5 . E5 E5 . | A4 . A4 C5 . C5 F5 . | E5 D5 C5 B4 . B4 B4 . |
    A4 . A4 C5 . C5 E5 . | D5 C5 D5 E5 . E5 G5 . | F5 . F5 E5 . E5 D5 . | E5 . B4 . G#4 . E4 ."""
_CLIMB = """
    A4 . A4 C5 . C5 E5 . | B4 . B4 D5 . D5 G5 . | C5 . C5 E5 . E5 G5 . | D5 . D5 F5 . F5 A5 . |
    E5 . E5 G5 . G5 B5 . | F5 . F5 A5 . A5 C6 . | A5 F5 D5 F5 A5 F5 D5 F5 | G#5 - - - E5 - - -"""
_ALARM = """A5 F5 A5 F5 A5 F5 A5 F5 | G#5 E5 G#5 E5 G#5 E5 G#5 E5 |
            A5 F5 A5 F5 C6 A5 C6 A5 | B5 . G#5 . E5 . B4 ."""
_DRIVE = (
    Part("bass", 0.8, "R R R R R R F R"),
    Part("drum", 0.5, "X . X . X . X ."),
    Part("block", 0.22, "X . x . X . x ."),
    Part("shaker", 0.16, "x X x X x X x X"),
)
_STABS = Part("marimba", 0.24, ". 13 . 13 . 13 . 23")
_SWELL = Part("reed", 0.13, "123 - - - - - - -")

URGENT = Piece(160, 8, (
    section("Am Am F E Am Am Dm E", Part("marimba", 0.85, _HURRY), _STABS, *_DRIVE),
    section("Am G C Dm Em F Dm E", Part("marimba", 0.85, _CLIMB), _STABS, _SWELL, *_DRIVE),
    section("F E F E", Part("marimba", 0.8, _ALARM), Part("snare", 0.2, "X x x X x x X x"),
            _STABS, _SWELL, *_DRIVE),
))  # fmt: skip

# The podium turns the race's motif to the major, as a swung march.
_MARCH = """
    C5 - - E5 - - G5 - | A5 G5 A5 C6 - - A5 - | G5 - E5 - C5 - E5 - | D5 - - - G4 - A4 B4 |
    C5 - - E5 - - G5 - | A5 G5 A5 C6 - - A5 - | G5 - F5 E5 D5 - B4 - | C5 - - - . . G4 ."""

PODIUM = Piece(120, 8, swing=0.3, sections=(
    section("C F C G C F G C", Part("marimba", 0.6, _MARCH), Part("music box", 0.35, _MARCH),
            Part("reed", 0.2, ". . 123 . . . 123 ."), Part("bass", 0.85, "R - . . F - . ."),
            Part("drum", 0.5, "X . . . X . . ."), Part("shaker", 0.12, "X . X x X . X x"),
            Part("snare", 0.2, ". . X . . . X . | . . X . . x X x")),
))  # fmt: skip

PIECES = {"calm": CALM, "race": RACE, "urgent": URGENT, "podium": PODIUM}

STING_RIGHT = Piece(400, 16, (
    section("C", Part("marimba", 0.8, "G4 C5 E5 G5 . E5 C6 - - - - - - - - -"),
            Part("music box", 0.5, ". . . . . . E5 G5 C6 - - - - - - -"),
            Part("reed", 0.3, "123 - . . . . 123 - - - - - - - . ."),
            Part("bass", 0.8, "F - - - . . R - - - - - - - . ."),
            Part("snare", 0.3, "X . . . . x X . . . . . . . . .")),
))  # fmt: skip

# It slides down by semitones, as a circus band does when the clown falls over.
STING_WRONG = Piece(280, 12, (
    section("Am", Part("reed", 0.8, "C4 - B3 - A#3 - A3 - - - - ."),
            Part("marimba", 0.4, "C5 . B4 . A#4 . A4 . . . . ."),
            Part("bass", 0.7, ". . . . . . R - - - . ."),
            Part("drum", 0.5, ". . . . . . X . . . . .")),
))  # fmt: skip
