"""Holds the fixed text of the phone's page, which its scripts and its HTML ask for by id.

Text that depends on the game or on a count is not here. `phone_pages.py` sends that already filled
in.
"""

from string import Formatter

from brickparty3d.bricks.brick import Shape
from brickparty3d.net.table_text import translated_table_text
from brickparty3d.protocol.cast import CAST
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

PAGE_TEXT = {
    "game_name": Phrase("Brick Party 3D"),
    "needs_scripts": Phrase("This page needs JavaScript."),
    "unnamed": Phrase("Player {number}"),
    # These are shown while joining.
    "type_code": Phrase("Type the four letters on the big screen."),
    "code": Phrase("Code"),
    "language": Phrase("Language"),
    "join": Phrase("Join"),
    "who_are_you": Phrase("Who are you?"),
    "seat_is_kept": Phrase("This phone keeps your seat all game."),
    "seat_taken": Phrase("has a phone"),
    "all_seats_taken": Phrase("Every seat has a phone. Choose Hand over on the big screen."),
    "only_watch": Phrase("Only watch"),
    "your_name": Phrase("Your name"),
    "pick_character": Phrase("Pick a character"),
    "thats_me": Phrase("That's me!"),
    "back": Phrase("Back"),
    "warm_up": Phrase("Warm up"),
    "options": Phrase("Options"),
    "watching": Phrase("Watching"),
    # These are shown when the connection is lost.
    "reconnecting": Phrase("Looking for the game… Your seat is kept."),
    "opened_elsewhere": Phrase("Your seat is open in another tab."),
    "play_here": Phrase("Play here"),
    "wrong_code": Phrase("That is not the code. The big screen shows it between rounds."),
    "too_many_codes": Phrase("Too many wrong codes. Wait a minute, and try again."),
    "no_seat": Phrase("This phone has no seat now. The big screen shows a code between rounds."),
    "full": Phrase("The room is full. Try again when somebody has left."),
    "game_left": Phrase("The game has ended. If it is continued, this page comes back by itself."),
    # These are shown during play.
    "round": Phrase("Round {round} of {rounds}"),
    "play_card": Phrase("Play this card"),
    "printed_card": Phrase("Printed card"),
    "card_number": Phrase("Type your card's number"),
    "pause": Phrase("Pause"),
    "my_cards": Phrase("My cards"),
    "seams": Phrase("Seams"),
    "reset_view": Phrase("Reset"),
    "more": Phrase("More"),
    "message": Phrase("Type or dictate"),
    "send": Phrase("Send"),
    "point": Phrase("Point at a brick"),
    # This is shown to a friend at another computer.
    "what_was_built": Phrase("What was built"),
    # These are shown in Brix.
    "brix_lay": Phrase("Lay it"),
    "brix_take": Phrase("Take it"),
    "brix_put_back": Phrase("Put back"),
    "brix_left": Phrase("Further left"),
    "brix_right": Phrase("Further right"),
    "brix_pick": Phrase("Pick a brick of the wall"),
    "brix_column": Phrase("At {column}"),
    "brix_keys": Phrase("Arrows aim and turn. Enter lays"),
    "brix_fatal": Phrase("That brick carries others. Pull it, and the wall falls and you lose."),
    "brix_pull": Phrase("Pull it anyway"),
    "brix_think": Phrase("Think again"),
}


def translated_page_text() -> dict[str, str]:
    """Translate every message, and leave its placeholders for the page to fill in."""
    fixed = {key: tr(phrase, **_placeholders(phrase)) for key, phrase in PAGE_TEXT.items()}
    fixed |= translated_table_text()
    fixed |= {f"cast_{id}": tr(name) for id, name in CAST.items()}
    # A screen reader says these, one for each shape.
    return fixed | {
        f"point_{shape}": tr("Point at the {brick}", brick=shape.in_words) for shape in Shape
    }


def _placeholders(phrase: Phrase) -> dict[str, str]:
    return {name: f"{{{name}}}" for _, name, _, _ in Formatter().parse(phrase.english) if name}
