"""Set up what is missing and start the game: `python3 scripts/play.py [--voice] [arguments]`."""

# Any Python must be able to parse this file, to reach the message below: no new syntax here.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Brick Party 3D needs Python 3.11 or later, from python.org. This is "
        + sys.version.split()[0]
    )

import bootstrap

bootstrap.main(bootstrap.play)
