"""Decides which language a browser is answered in."""

import re

from aiohttp import web

from brickparty3d.text.catalogue import current_language
from brickparty3d.text.language import Language
from brickparty3d.text.languages import language_for

_WISH = re.compile(r"([\w-]+)\s*(?:;\s*q=([01](?:\.\d*)?))?")


def language_of(request: web.BaseRequest) -> Language:
    """Prefer the page's own language, then its switch, then the browser's, and last the game's."""
    chosen = request.query.get("language", ""), request.cookies.get("language", "")
    wishes = *chosen, *_accepted(request.headers.get("Accept-Language", ""))
    return language_for(wishes) or current_language()


def _accepted(header: str) -> list[str]:
    """Return the tags of a header such as "de-CH, en;q=0.8", with the most wanted first."""
    weights = {tag: float(weight or 1) for tag, weight in _WISH.findall(header[:500])}
    return sorted(filter(weights.get, weights), key=lambda tag: -weights[tag])
