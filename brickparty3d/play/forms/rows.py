"""Makes rows of options that are bound to a setting, and those that several set-ups offer."""

from collections.abc import Mapping
from typing import Any

from brickparty3d.play.forms.cells import Explanation, Options
from brickparty3d.play.services import Services
from brickparty3d.protocol.setup import SAND_SECONDS, TIMER_SCALES, Strength
from brickparty3d.text.catalogue import tr


def setting_row(
    services: Services,
    name: str,
    title: str,
    labels: Mapping[Any, str],
    explanation: Explanation = "",
) -> Options:
    """Return options that show and change a setting. Their id is its name, with hyphens."""

    def choose(value: object) -> None:
        services.remember(**{name: value})

    chosen = getattr(services.settings, name)
    return Options(name.replace("_", "-"), title, labels, chosen, choose, explanation)


def twists_row(services: Services) -> Options:
    labels = {False: tr("For real"), True: tr("On screen")}
    explanations = {
        False: tr("Each round has a twist, which you keep on your honour"),
        True: tr("Each round has a twist, and the game enforces it"),
    }
    return setting_row(services, "on_screen", tr("Play the rule cards"), labels, explanations)


def rule_order_row(services: Services) -> Options:
    labels = {
        "gentle-at-first": tr("Gentle at first"),
        "gentle": tr("Always gentle"),
        "shuffled": tr("Shuffled"),
    }
    explanations = {
        "gentle-at-first": tr("The gentlest come first in your first game, and any after that"),
        "gentle": tr("The gentlest come first in every game"),
        "shuffled": tr("Any can come up, from colours to closed eyes"),
    }
    return setting_row(services, "rule_order", tr("Deal the rule cards"), labels, explanations)


def seams_row(services: Services) -> Options:
    labels = {True: tr("Allowed"), False: tr("Hidden")}
    why = tr("Seams show the architect which bricks make the shape")
    return setting_row(services, "seams", tr("Seams on the card"), labels, why)


def by_the_book_row(services: Services) -> Options:
    labels = {False: tr("False alarm"), True: tr("By the book")}
    explanations = {
        False: tr("Call done and be wrong, and the computers get to finish"),
        True: tr("The sand stops the computers even if you were wrong"),
    }
    return setting_row(services, "by_the_book", tr("A wrong Done"), labels, explanations)


def free_peeks_row(services: Services) -> Options:
    labels = {False: tr("Cost time"), True: tr("Free")}
    explanations = {
        False: tr("After the first look, the rivals go on while you peek"),
        True: tr("Every look at the card stops the clocks"),
    }
    return setting_row(services, "free_peeks", tr("Peeks"), labels, explanations)


def sandtimer_row(services: Services) -> Options:
    labels = {n: tr("{seconds} s", seconds=round(SAND_SECONDS * n)) for n in TIMER_SCALES}
    why = tr("The time to choose a card, and to catch up once another team is done")
    return setting_row(services, "timer_scale", tr("Sandtimer"), labels, why)


def strength_row(services: Services, title: str) -> Options:
    labels = {
        Strength.MATCHED: tr("Matched"),
        Strength.EASY: tr("Easy"),
        Strength.NORMAL: tr("Normal"),
        Strength.HARD: tr("Hard"),
    }
    explanations = {
        Strength.MATCHED: tr("They race at your own recent pace"),
        Strength.EASY: tr("They are slow, and often wrong"),
        Strength.NORMAL: tr("They keep a steady pace"),
        Strength.HARD: tr("They are quick, and seldom wrong"),
    }
    return setting_row(services, "strength", title, labels, explanations)
