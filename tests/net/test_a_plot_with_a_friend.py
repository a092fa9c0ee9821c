import pytest

from brickparty3d.bricks.cubes import to_the_middle
from brickparty3d.journey.deals import deal_plot
from brickparty3d.journey.worlds import worlds
from brickparty3d.match.journey import journey_match
from brickparty3d.play.teams.game_screen import TeamScreen
from brickparty3d.protocol.plot import Twist
from brickparty3d.protocol.secrecy import Secrecy
from tests.support.browsers import sit_down
from tests.support.couch import Couch
from tests.support.travel import PAIR


class BarePlotScreen(TeamScreen):
    def new_stage(self):
        return self.work_stage()


@pytest.mark.usefixtures("patient")
def test_a_friend_builds_a_plot_in_a_browser_and_is_never_sent_its_card(tmp_path):
    couch, world = Couch(tmp_path), worlds()[0]
    plot = next(plot for plot in world.plots if plot.twist is Twist.LAID)
    deal = deal_plot(world, plot, PAIR, secrecy=Secrecy.FRIEND)
    match = journey_match(couch.nav.clock, deal, secrecy=Secrecy.FRIEND)
    couch.nav.show(BarePlotScreen(couch.services, match))
    couch.wait(0)
    friend = sit_down(couch, [1])[1]
    couch.click("play")
    assert not friend.table_page()["more"]
    friend.build(deal.plan[1:-1], at=to_the_middle(deal.card.cubes))
    assert deal.card.name.encode() not in b"".join(friend.heard)
    friend.build(deal.plan[-1:], at=to_the_middle(deal.card.cubes))
    assert len(couch.services.library.journeys.progress(deal.names).stars(plot)) == 3
    couch.nav.go_home()
