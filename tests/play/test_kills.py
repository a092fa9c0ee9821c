import json
import subprocess
import sys
from itertools import pairwise

from brickparty3d.storage import database
from tests.support.saved import ROOT
from tests.support.sizes import short_and_long


@short_and_long("kills", 25, 100)
def test_a_game_killed_at_any_moment_goes_on_with_at_most_a_second_missing(tmp_path, kills):
    command = [sys.executable, "-m", "tests.support.kills", str(tmp_path), str(kills + 1)]
    lives = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert len(lives) == kills + 1
    for (start, *beats), (resumed, *_) in pairwise(lives):
        played = start["found"] + [entry for beat in beats for entry in beat["new"]]
        last = max(news["clock"] for news in (start, *beats) if news.get("timed", True))
        found = resumed["found"]
        assert resumed["warnings"] == []
        assert found[: len(played)] == played[: len(found)]
        assert all(entry["at"] >= last - 1 for entry in played[len(found) :])
        assert last - 1 <= resumed["clock"] <= (start, *beats)[-1]["clock"] + 0.501
    # The kills span whole rounds. Whether the sand ever runs out depends on where they fall.
    assert sum(entry["action"]["do"] == "done" for entry in found) >= kills // 50
    assert database.examine(tmp_path / database.FILE_NAME) == 1
