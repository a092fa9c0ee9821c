"""Holds the notes of a piece for each world of the Journey, written as in `music_score.py`."""

from tools.music_score import Part, Piece, section

# The harbour rocks in six-eight, like a boat at its mooring.
_TIDE = """G4 - C5 E5 - C5 | D5 - C5 A4 - - | G4 - C5 E5 - G5 | D5 - - - - . |
           E5 - D5 C5 - A4 | C5 - A4 F4 - A4 |"""
_OUT, _HOME = "G4 - C5 B4 - C5 | D5 - - - . .", "G4 - E5 D5 - B4 | C5 - - - . ."
_GULLS = """E5 - - A5 - - | G5 - E5 B4 - - | C5 - F5 A5 - F5 | E5 - - C5 - . |
            D5 - F5 A5 - F5 | E5 - C5 A4 - C5 | D5 - A4 F#4 - A4 | B4 - - D5 - ."""
_OARS = Part("bass", 0.7, "R - - F - -")
_WAVES = Part("lute", 0.3, "1 2 3 . 3 2")
_SPRAY = Part("shaker", 0.08, "x . . X . x")

HARBOUR = Piece(108, 6, (
    section("C F C G Am F C G", Part("reed", 0.3, _TIDE + _OUT), _OARS, _WAVES),
    section("C F C G Am F G C", Part("reed", 0.3, _TIDE + _HOME), _OARS, _WAVES, _SPRAY),
    section("Am Em F C Dm Am D G", Part("flute", 0.3, _GULLS), _OARS, _WAVES, _SPRAY),
    section("C F C G Am F G C", Part("marimba", 0.7, _TIDE + _HOME), _OARS, _SPRAY,
            Part("reed", 0.1, "13 - - - - -")),
))  # fmt: skip

# The farm is a barn dance over a pony's hooves.
_JIG = """
    C4 E4 G4 . A4 G4 E4 G4 | C5 . C5 . G4 - . . | A4 C5 A4 F4 A4 . C5 A4 | G4 . E4 . G4 - . . |
    C4 E4 G4 . A4 G4 E4 G4 | C5 . E5 . C5 - A4 . | D5 C5 B4 G4 A4 . B4 . | C5 . G4 . C4 . . ."""
_MEADOW = """F5 - - E5 F5 - A5 - | G5 - E5 - C5 - - . | D5 - - C5 D5 - F5 - | E5 - C5 - A4 - - . |
             A4 - C5 - F5 - A5 - | G5 - - E5 C5 - E5 - | D5 - A4 - F#5 - D5 - | G5 - - - . . . ."""
_WHISTLE = """. . . . . . . . | . . . . . E5 G5 E5 | F5 - - - . . . . | . . . . . D5 E5 D5 |
              C5 - - - . . . . | . . . . . . E5 - | F5 - - - D5 - - - | E5 - - - . . . ."""
_TROT = (
    Part("bass", 0.75, "R - . . F - . ."),
    Part("marimba", 0.2, ". . 13 . . . 23 ."),
    Part("block", 0.1, "X . x . X . x x"),
)

FARM = Piece(116, 8, swing=0.12, sections=(
    section("C C F C C Am G C", Part("lute", 0.8, _JIG), *_TROT),
    section("F C Dm Am F C D G", Part("flute", 0.3, _MEADOW), Part("lute", 0.25, "1 3 2 3 1 3 2 3"),
            *_TROT),
    section("C C F C C Am G C", Part("lute", 0.8, _JIG), Part("flute", 0.2, _WHISTLE), *_TROT),
))  # fmt: skip

# The town strolls and swings, and a car toots in the gaps.
_STROLL = """. E5 . C5 D5 E5 . G4 | A4 - . C5 - . . . | . F5 . D5 E5 F5 . A4 | B4 - . D5 - . . . |
             . G5 . E5 D5 B4 . G4 | A4 C5 E5 A5 - . E5 . |"""
_CORNER = "F#5 - D5 A4 . C5 . A4 | B4 - G4 . . . . ."
_DOORSTEP = "F5 E5 D5 B4 . G4 . B4 | C5 - . . . . . ."
_WINDOWS = """A4 - - C5 - - F5 - | E5 D5 - C5 - - . . | G4 - - C5 - - E5 - | D5 C5 - A4 - - . . |
              F#4 - A4 - D5 - E5 - | F#5 - - D5 - - A4 - | B4 - D5 - G5 - F5 - | D5 - - - . . . ."""
_TOOT = Part("reed", 0.14, ". . . . . . . . | . . . . . 23 23 .")
_WALK = (
    Part("bass", 0.75, "R - F - 1 - F -"),
    Part("shaker", 0.11, "x . X x x . X x"),
    Part("lute", 0.2, "123 . . 123 . . . ."),
)

TOWN = Piece(112, 8, swing=0.33, sections=(
    section("C Am Dm G Em Am D G", Part("marimba", 0.85, _STROLL + _CORNER), _TOOT, *_WALK),
    section("F F C Am D D G G", Part("reed", 0.26, _WINDOWS), *_WALK),
    section("C Am Dm G Em Am G C", Part("marimba", 0.85, _STROLL + _DOORSTEP), _TOOT,
            Part("snare", 0.08, ". . X . . . X ."), *_WALK),
))  # fmt: skip

# The castle has a court dance in the Dorian mode, for recorder, lute and drum.
_PAVANE = """D5 - - - A4 - | C5 - D5 - E5 - | F5 - - E5 D5 - | E5 - - - C5 - |
             D5 - F5 - A5 - | G5 - - D5 B4 - | C5 - B4 A4 C5 - | D5 - - - . ."""
_BANNERS = """A4 - C5 A4 F4 - | G4 - E4 G4 C5 - | B4 - D5 B4 G4 - | A4 - - - D4 - |
              F4 G4 A4 - C5 - | E5 - D5 C5 G4 - | A4 B4 C5 - E5 - | A4 - - - . ."""
_COURT = Part("bass", 0.7, "R - - - F -"), Part("drum", 0.3, "X . . . x x")
_STRUM = Part("lute", 0.26, "13 . 2 3 12 .")

CASTLE = Piece(92, 6, (
    section("Dm C Dm Am Dm G Am Dm", Part("flute", 0.34, _PAVANE), _STRUM, *_COURT),
    section("F C G Dm F C Am Am", Part("lute", 0.8, _BANNERS), Part("reed", 0.09, "13 - - - - -"),
            *_COURT),
    section("Dm C Dm Am Dm G Am Dm", Part("flute", 0.26, _PAVANE), Part("music box", 0.25, _PAVANE),
            _STRUM, Part("shaker", 0.09, ". . X . x x"), *_COURT),
))  # fmt: skip

# The fair has a roundabout's organ, which slips a semitone on its way to each high note.
_ROUND = """E5 - D#5 - E5 - | G5 - - - E5 - | C5 - B4 - C5 - | D5 - - - G4 - |
            D5 - C#5 - D5 - | F5 - - - D5 - | B4 - A4 - B4 - | C5 - - - . . |
            E5 - D#5 - E5 - | G5 - - - C5 - | F5 - G5 - G#5 - | A5 - - - F5 - |
            E5 - G5 - E5 - | D5 - F5 - B4 - | C5 - - - G4 - | C5 - . . . ."""
_SWINGS = """A4 B4 C5 - E5 - | A5 - - - E5 - | G#4 A4 B4 - D5 - | E5 - - - B4 - |
             G#4 - B4 - E5 - | D5 - C5 - B4 - | C5 - A4 - E4 - | A4 - - - . . |
             A4 C5 F5 - C5 - | A4 C5 F5 - A5 - | G5 - E5 - C5 - | G4 - - - . . |
             F#4 A4 D5 - A4 - | F#4 A4 D5 - F#5 - | G5 - D5 - B4 - | G4 - A4 - B4 -"""
_ROUND_CHORDS = "C C C G G G G C C C F F C G C C"
_OOM_PAH = Part("bass", 0.8, "R - . . . . | F - . . . ."), Part("organ", 0.1, ". . 123 . 123 .")

FAIR = Piece(168, 6, (
    section(_ROUND_CHORDS, Part("organ", 0.3, _ROUND), *_OOM_PAH),
    section("Am Am E E E E Am Am F F C C D D G G", Part("marimba", 0.75, _SWINGS), *_OOM_PAH,
            Part("shaker", 0.09, ". . X . X .")),
    section(_ROUND_CHORDS, Part("organ", 0.24, _ROUND), Part("music box", 0.25, _ROUND), *_OOM_PAH,
            Part("drum", 0.3, "X . . . . ."), Part("snare", 0.08, ". . X . X . | . . X x X .")),
))  # fmt: skip

# The moon floats in the Lydian mode, and its bass comes down as slowly as a leap there does.
_DRIFT = """C5 - - - E5 - A5 - | G5 - - - - - D5 - | C5 - - - A4 - F5 - | D5 - - - B4 - - - |
            E5 - - - A4 - C5 - | B4 - - - G4 - E5 - | A4 - C5 - F5 - E5 - | D5 - - - - - . ."""
_EARTHRISE = """A4 - - - - - F5 - | E5 - - - - - C5 - | A4 - - - C5 - A5 - | G5 - - - E5 - - - |
                F5 - - - D5 - A4 - | B4 - - - E5 - G5 - | A5 - - - F5 - C5 - | B4 - - - - - . ."""
_WEIGHTLESS = Part("bass", 0.55, "R - - - - - F -"), Part("flute", 0.08, "123 - - - - - - -")

MOON = Piece(72, 8, (
    section("F G F G Am Em F G", Part("music box", 0.55, _DRIFT), *_WEIGHTLESS,
            Part("marimba", 0.2, ". 1 . 2 . 3 . 2")),
    section("Dm Am F C Dm Em F G", Part("flute", 0.24, _EARTHRISE), *_WEIGHTLESS,
            Part("music box", 0.2, "1 2 3 2 . 3 2 ."), Part("shaker", 0.05, ". . . x . . X .")),
))  # fmt: skip

PIECES = {
    "harbour": HARBOUR,
    "farm": FARM,
    "town": TOWN,
    "castle": CASTLE,
    "fair": FAIR,
    "moon": MOON,
}
