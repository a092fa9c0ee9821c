"""Names each twist, and explains it in a sentence or two to whoever meets it."""

from brickparty3d.protocol.plot import PlotDeal, Twist
from brickparty3d.text.catalogue import tr
from brickparty3d.text.phrase import Phrase

TITLES = {
    Twist.NONE: Phrase("Build the card"),
    Twist.LAID: Phrase("One brick is laid"),
    Twist.MISSING: Phrase("A brick is missing"),
    Twist.MEMORY: Phrase("From memory"),
    Twist.BY_EAR: Phrase("By ear"),
    Twist.DESCRIBING: Phrase("In your own words"),
    Twist.OUTLINES: Phrase("From three outlines"),
}
_ALONE = {
    Twist.LAID: Phrase("The {brick} is stuck to the mat. Find it on the card, and build round it."),
    Twist.MISSING: Phrase("There is no {brick} this time. Make do with the others."),
    Twist.MEMORY: Phrase("Look as long as you like. The card turns over when you take a brick."),
    Twist.BY_EAR: Phrase("I have the card. Build what I say, and ask if you are not sure."),
    Twist.DESCRIBING: Phrase("I cannot see the card. Tell me what to build."),
    Twist.OUTLINES: Phrase("Fill all three outlines, no more. Any shape that fits will do."),
}  # fmt: skip
_IN_A_PAIR = {
    Twist.LAID: Phrase("The {brick} is stuck to the mat. Build round it."),
    Twist.MISSING: _ALONE[Twist.MISSING],
    Twist.MEMORY: Phrase("Wait until {architect} knows the card. The first brick turns it over."),
    Twist.BY_EAR: Phrase("Listen closely, {builder}, and take no brick back."),
    Twist.DESCRIBING: Phrase("Choose your words well, {architect}, so that no brick goes back."),
    Twist.OUTLINES: Phrase("{architect} has only three outlines. Any shape that fits will do."),
}


def rule_of(deal: PlotDeal) -> str:
    """Say what is different about a plot. It is empty for one with no twist."""
    if deal.twist is Twist.NONE:
        return ""
    brick = (deal.missing or deal.plan[0].brick).in_words
    if len(deal.names) == 1:
        return tr(_ALONE[deal.twist], brick=brick)
    architect, builder = deal.names[deal.architect], deal.names[1 - deal.architect]
    return tr(_IN_A_PAIR[deal.twist], brick=brick, architect=architect, builder=builder)
