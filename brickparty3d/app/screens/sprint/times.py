"""Times as a sprinter reads them."""

from brickparty3d.app.widgets.times import minutes


def clock(seconds: float) -> str:
    return minutes(int(seconds))


def exact(seconds: float) -> str:
    """Cut to the tenth, never rounded up: a time under par must not read as par."""
    return f"{clock(seconds)}.{round(seconds * 1000) % 1000 // 100}"


def target(seconds: float) -> str:
    return exact(seconds).removesuffix(".0")


def gap(seconds: float) -> str:
    """How far apart two times are, whichever is ahead."""
    apart = abs(seconds)
    return f"{min(59.9, max(0.1, apart)) if apart else 0:.1f} s" if apart < 60 else clock(apart)


def split(seconds: float) -> str:
    """Minus is ahead and plus is behind."""
    return ("−" if seconds < 0 else "+") + gap(seconds).removesuffix(" s")
