"""Makes the buttons that the screens between rounds have in common."""

from brickparty3d.protocol.views import PublicView
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.bindings import Control
from brickparty3d.ui.navigator import Navigator
from brickparty3d.ui.page import Act
from brickparty3d.ui.widgets.buttons import Choice, main_button


def skip_ahead(act: Act) -> Choice:
    return main_button("skip-ahead", tr("Skip ahead"), act)


def next_round(view: PublicView, proceed: Act) -> Choice:
    if view.round + 1 == view.rounds:
        return main_button("final-count", tr("Final count"), proceed)
    return main_button("next-round", tr("Next round"), proceed)


def title_screen(nav: Navigator) -> Choice:
    return Choice("title-screen", tr("Title screen"), nav.go_home, Control.BACK)
