"""Types to the computer builder, and waits for it."""

from brickparty3d.bots.follower.mind import WORKER
from brickparty3d.cards.par_words import par_description


def finish_thinking():
    WORKER.start(lambda stop: None).result()


def chat_of(couch):
    screen = couch.services.nav.screen
    if not hasattr(screen, "seats"):
        return screen.view.chat
    views = (seat.view for seat in screen.seats.values() if seat.view.team is not None)
    return next((view.own_team.chat for view in views if view.own_team.chat), None)


def let_it_build(couch):
    """Pass the time until the builder rests, or the card is built."""
    for _ in range(40):
        finish_thinking()
        couch.wait(1)
        chat, view = chat_of(couch), couch.services.nav.screen.view
        if chat.resting or getattr(view, "solved_at", None):
            return couch.wait(0.5)
    raise AssertionError("The builder never came to rest")


def tell(couch, message):
    couch.services.desktop.clipboard.set_clipboard_text(message)
    couch.key("Ctrl+V", "Enter")
    let_it_build(couch)


def describe(couch, card):
    tell(couch, par_description(card.cubes))
