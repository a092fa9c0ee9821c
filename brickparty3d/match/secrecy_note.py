"""Notes in a saved game how its cards are kept secret, and works that out for older games."""

from collections.abc import Mapping

from brickparty3d.protocol import actions
from brickparty3d.protocol.record import PartyDeal, Record
from brickparty3d.protocol.secrecy import Secrecy

_SECRET = "secret"
_PAPER = "paper"  # Earlier versions noted Printed for a party too, and played it as Peek.


def noted_secrecy(notes: Mapping[str, str]) -> Secrecy | None:
    return Secrecy(notes[_SECRET]) if notes.get(_SECRET) in list(Secrecy) else None


def secrecy_note(way: Secrecy) -> dict[str, str]:
    """Return the notes that a game needs to keep its secret in this way."""
    return {_SECRET: way.value, _PAPER: "yes"} if way.is_on_paper else {_SECRET: way.value}


def with_secrecy(notes: Mapping[str, str], otherwise: Secrecy) -> Mapping[str, str]:
    """Return a game's notes with a way to keep the secret, which they may already have."""
    return {**notes, **secrecy_note(noted_secrecy(notes) or otherwise)}


def resumed_secrecy(record: Record, notes: Mapping[str, str], usual: Secrecy | None) -> Secrecy:
    """Tell how a saved game was played. `usual` only helps with one that has no note of it."""
    way = noted_secrecy(notes) or _likeliest(record, usual)
    is_party = isinstance(record.setup, PartyDeal) and not record.setup.options.duo
    on_paper = _PAPER in notes or _has_printed_cards(record)
    return Secrecy.PEEK if way is Secrecy.PRINTED and is_party and not on_paper else way


def _has_printed_cards(record: Record) -> bool:
    return any(isinstance(entry.action, actions.PlayPrinted) for entry in record.actions)


def _likeliest(record: Record, usual: Secrecy | None) -> Secrecy:
    """Choose among the ways that fit the set-up: the usual one, or else the plainest."""
    assert isinstance(record.setup, PartyDeal)
    setup = record.setup.options
    fitting = [
        way
        for way in Secrecy
        if way.shares_screen == setup.shared_screen
        and (setup.duo or way.brings_screens == setup.own_screens)
    ]
    if _has_printed_cards(record):
        return Secrecy.PRINTED
    return usual if usual in fitting else next(iter(fitting), Secrecy.PHONE)
