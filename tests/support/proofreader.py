"""Reads a page for text that is cut, off the page, on top of other text or too faint."""

import re
from itertools import chain, combinations

import numpy as np

from brickparty3d.bricks.card import Card
from brickparty3d.cards.par_words import par_description
from brickparty3d.play.describing.examples import EXERCISE, FOR_SOLIDS, FOR_WALLS
from brickparty3d.protocol.rivals import RIVAL_TEAMS
from brickparty3d.scene.items import Text
from brickparty3d.scene.rect import Rect
from brickparty3d.text.languages import languages

LEAST_CONTRAST = 4.5
_GREYED_OUT = 0.6  # below this opacity, text belongs to a control that cannot be used
# Paths, codes, moves of Brix, and the name under which an unnamed player's progress is kept.
_DATA = re.compile(r"\S*/\S+/\S+|\b[0-9A-Z]{4}-[0-9A-Z]{4,5}\b|BP1\S+|\d[hv][ob][XO]|([A-Z])\1{8,}")


_COMPUTERS = "Tinker", *(name for team in RIVAL_TEAMS for name in team.members)


def _builders_english(services):
    """What is said to and by the computer builder, which is English in every language."""
    view = getattr(services.nav.screen, "view", None)
    seats = getattr(services.nav.screen, "seats", {}).values()
    teams = [team for seat in seats for team in getattr(seat.view, "teams", ())]
    chats = [getattr(each, "chat", None) for each in (view, *teams)]
    said = [
        text
        for chat in filter(None, chats)
        for line in chat.lines
        for text in (line.text, *line.answers)
    ]
    examples = [text for each in (FOR_WALLS, FOR_SOLIDS, EXERCISE) for text in chain(*each)]
    card = getattr(view, "card", None)
    pars = [par_description(card.cubes)] if isinstance(card, Card) else []
    return *examples, *said, *pars, *(chat.trouble for chat in chats if chat)


def untranslated(services, names=()):
    """The plain words on a page in the pseudo-language, other than names and known data."""
    page = services.nav.lay_out()
    drawn = [item.text for item in page.items if isinstance(item, Text)]
    own = [text for text in drawn if not any(text.rstrip("…") in whole for whole in page.texts)]
    known = *names, *_COMPUTERS, *(each.name for each in languages()), *_builders_english(services)
    found = []
    for text in (*page.texts, *own):
        rest = _DATA.sub("", text)
        for name in sorted(known, key=len, reverse=True):
            rest = rest.replace(name, "")
        if re.search("[A-Za-z]{2}", rest):
            found.append(f"untranslated: {text}")
    return found


def faults(services):
    page = services.nav.lay_out()
    shown = _picture(services, page.items)
    behind = _picture(services, [item for item in page.items if not isinstance(item, Text)])
    scale = len(shown) / page.rect.h
    found = [f"cut: {text}" for text in page.cut]
    boxes = {}
    for text in page.items:
        if not isinstance(text, Text) or text.angle or not text.text.strip():
            continue
        width, high = (
            services.desktop.painter.measure(text.text, text.size, text.bold),
            text.size * 0.8,
        )
        box = Rect(text.at[0] - width * text.align, text.at[1] - high / 2, width, high)
        if not all(map(page.rect.inset(-1).has, box.corners)):
            found.append(f"off the page: {text.text}")
            continue
        x, y, w, h = (max(0, round(n)) for n in box.scaled(scale))
        area = np.s_[y : y + h, x : x + w]
        ground = behind[area] / 255
        inked = np.abs(shown[area] / 255 - ground).max(axis=2) > 0.02
        if inked.any(axis=0).mean() < 0.5:
            continue  # something lies over it
        boxes[text] = box
        ratio = _contrast(text.tint, ground[inked])
        if text.tint[3] >= _GREYED_OUT and ratio < LEAST_CONTRAST:
            found.append(f"contrast {ratio:.1f}: {text.text}")
    for (a, first), (b, second) in combinations(boxes.items(), 2):
        if first.inset(1).meets(second.inset(1)):
            found.append(f"overlap: {a.text} and {b.text}")
    return found


def _picture(services, items):
    services.desktop.painter.paint(items)
    rows = services.desktop.painter.rows()
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1, 3)


def _contrast(tint, backgrounds):
    """The WCAG ratio that nine in ten of the letters' pixels reach."""
    ink = np.multiply(tint[:3], tint[3]) + backgrounds * (1 - tint[3])
    a, b = _luminance(ink) + 0.05, _luminance(backgrounds) + 0.05
    return float(np.quantile(np.maximum(a / b, b / a), 0.1))


def linear(colours):
    return np.where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)


def _luminance(colours):
    return linear(colours) @ (0.2126, 0.7152, 0.0722)
