"""Writes the game's sketches as SVG, for the page in a browser."""

from collections.abc import Mapping
from html import escape

from brickparty3d.scene.items import Box, Item, Polyline, Text, Tint
from brickparty3d.ui import theme
from brickparty3d.ui.widgets.sketch import Drawing, sketched

_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -60 120 120">{}</svg>'


def css_colour(tint: Tint) -> str:
    return "#" + "".join(f"{round(255 * share):02x}" for share in tint)


def svg_picture(drawing: Drawing) -> bytes:
    return _SVG.format(_shapes(drawing)).encode()


def svg_icons(drawings: Mapping[str, Drawing]) -> bytes:
    """Return one file with a group for each name. Its ink is the colour of the text round it."""
    groups = "".join(f'<g id="{n}">{_shapes(icon)}</g>' for n, icon in drawings.items())
    return _SVG.format(groups.replace(css_colour(theme.INK), "currentColor")).encode()


def _shapes(drawing: Drawing) -> str:
    return "".join(map(_svg, sketched(drawing, (0, 0), 100, theme.INK)))


def _svg(item: Item) -> str:
    match item:
        case Box(rect, tint, radius):
            (x, y, w, h), (cx, cy) = rect.inset(item.outline / 2), rect.centre
            paint = f'stroke-width="{item.outline}" fill="none" stroke' if item.outline else "fill"
            return (
                f'<rect x="{x:.3g}" y="{y:.3g}" width="{w:.3g}" height="{h:.3g}"'
                f' rx="{min(radius, w / 2, h / 2):.3g}" {paint}="{css_colour(tint)}"'
                f' transform="rotate({item.angle:.3g} {cx:.3g} {cy:.3g})"/>'
            )
        case Polyline(points, width, tint):
            return (
                f'<polyline points="{" ".join(f"{x:.3g},{y:.3g}" for x, y in points)}" fill="none"'
                f' stroke="{css_colour(tint)}" stroke-width="{width:.3g}"'
                ' stroke-linecap="round" stroke-linejoin="round"/>'
            )
        case Text(text, (x, y), size, tint):
            return (
                f'<text x="{x}" y="{y}" dy=".35em" font-size="{size}" fill="{css_colour(tint)}"'
                f' font-family="sans-serif" font-weight="bold" text-anchor="middle">'
                f"{escape(text)}</text>"
            )
    raise TypeError(f"A sketch holds no {type(item).__name__}")
