"""Defines the one palette, type scale and spacing scale. Sizes are layout units."""

from brickparty3d.scene.paints import tint

# The page is scaled so that it is never smaller than this.
LEAST_PAGE = 1152, 720

CREAM = tint(0xFFF8EA)
SAND = tint(0xF1E5CB)
RULED = tint(0xE2D2AE)
INK = tint(0x2B2733)
SOFT_INK = tint(0x655B50)
WHITE = tint(0xFFFFFF)
SHADE = tint(0x1E1208)
GOLD = tint(0xFFC531)
DEEP_GOLD = tint(0xF3AE17)
SILVER = tint(0xC9CFD8)
BRONZE = tint(0xDD9A5F)
GOOD = tint(0x1F7A43)
BAD = tint(0xB3263A)
# The architect is blue and the builder red, everywhere.
ARCHITECT = tint(0x27528F)
BUILDER = tint(0xBA3524)
DUSK = tint(0x2C5797)
NIGHT = tint(0x1A3260)
MIST = tint(0xE2EBFA)  # quiet text on dusk and night
DARK = tint(0x12111A)
WOOD = tint(0xDDB077)
DARK_WOOD = tint(0xB97C42)
# A party's teams, in none of the roles' colours.
TEAMS = tint(0x7A3FA8), tint(0x0B7474), tint(0xA8500A), tint(0xB02A72)

TINY, SMALL, BODY, LEAD, TITLE, HUGE = 13, 15, 18, 23, 34, 56

# The spacing scale, for gaps and padding. EDGE is the distance from the window's edge.
TIGHT, GAP, SPACE, MARGIN, EDGE, WIDE, AIRY = 4, 8, 12, 16, 20, 24, 48
# The heights of buttons, fields and rows of choices.
SMALL_CONTROL, CONTROL, LARGE_CONTROL = 32, 44, 62
RADIUS = 16
