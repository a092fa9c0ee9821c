"""Says what is at stake in a round of the two-player game."""

from brickparty3d.protocol.views import PublicView
from brickparty3d.text.catalogue import tr, trn


def stakes(view: PublicView) -> str:
    """Return the pair's position, from the open scores. The first round and a party have none."""
    if not view.setup.duo or not view.round:
        return ""
    lead = sum(view.open_scores[0]) - sum(view.open_scores[1])
    if view.round + 1 < view.rounds:
        if lead > 0:
            return trn("You lead by {n} point", "You lead by {n} points", lead)
        behind = trn("You are {n} point behind", "You are {n} points behind", -lead)
        return behind if lead else tr("All square")
    if lead > 0:
        return trn("Last round! Defend {n} point", "Last round! Defend {n} points", lead)
    if lead:
        return tr("Last round! Beat them by {points} to win", points=1 - lead)
    return tr("Last round! Whoever takes it wins")
