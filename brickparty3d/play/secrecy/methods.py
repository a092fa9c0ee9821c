"""Lists how each way to keep the secret is offered, and opens its display."""

from collections.abc import Mapping
from typing import NamedTuple

from brickparty3d.play.secrecy.card_display import CardDisplay
from brickparty3d.play.secrecy.second_window import SecondWindow
from brickparty3d.play.services import Services
from brickparty3d.protocol.secrecy import Secrecy
from brickparty3d.text.phrase import Phrase


class SecrecyMethod(NamedTuple):
    """Describes one way to keep the secret to the players who choose it."""

    title: Phrase
    best_for: Phrase
    explanation: Phrase


METHODS = {
    Secrecy.DIVIDER: SecrecyMethod(
        Phrase("Divider"), Phrase("Best on a monitor"),
        Phrase(
            "Tape cardboard along the white line, and sit on either side. The card stays in view."
        ),
    ),
    Secrecy.PEEK: SecrecyMethod(
        Phrase("Peek"), Phrase("Best on a laptop"),
        Phrase("The card lies face down. The architect peeks while the builder looks away."),
    ),
    Secrecy.WINDOW: SecrecyMethod(
        Phrase("Second window"), Phrase("Best with two monitors"),
        Phrase(
            "The card gets a window of its own. Drag it to a monitor that the builder cannot see."
        ),
    ),
    Secrecy.PHONE: SecrecyMethod(
        Phrase("Phone"), Phrase("Best kept secret"),
        Phrase(
            "Scan a code, and your cards are on your own phone. The table gets the whole screen."
        ),
    ),
    Secrecy.PRINTED: SecrecyMethod(
        Phrase("Printed"), Phrase("Best with a printer"),
        Phrase("Print cards in the workshop. The Journey's races and some of its twists use Peek."),
    ),
    Secrecy.FRIEND: SecrecyMethod(
        Phrase("Two computers"), Phrase("Best with a friend far away"),
        Phrase("The second player joins in a browser, and you can type. A party uses phones."),
    ),
}  # fmt: skip


def open_display(services: Services, secrecy: Secrecy, notes: Mapping[str, str]) -> CardDisplay:
    if secrecy.brings_screens:
        from brickparty3d.play.secrecy.phones import Phones  # a web server is slow to import

        return Phones(services, notes=notes, secrecy=secrecy)
    return SecondWindow(services) if secrecy is Secrecy.WINDOW else CardDisplay(services, secrecy)
