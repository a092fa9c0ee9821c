import pytest

from tests.support.couch import Couch, ids
from tests.support.saved import save


def listing(folder, count):
    couch = Couch(folder)
    for number in range(1, count + 1):
        save(couch.services.library, number, finished=number > 1, players=f"Pair {number}.")
    couch.click("past-games")
    return couch


@pytest.mark.parametrize("count", [6, 12, 13, 25])
def test_turning_pages_reaches_every_game_once(tmp_path, count):
    couch, seen = listing(tmp_path, count), []
    while True:
        seen += [number for number in range(count, 0, -1) if couch.sees(f"Pair {number}.")]
        if not couch.offers("games-later-by-1"):
            break
        couch.click("games-later-by-1")
    assert seen == list(range(count, 0, -1))
    couch.services.library.close()


def test_a_filter_starts_again_from_the_first_page(tmp_path):
    couch = listing(tmp_path, 8)
    couch.key("PageDown")
    couch.click("show:unfinished")
    assert couch.sees("Pair 1.") and "watch-2" not in couch.ask(ids)
    couch.click("show:brix")
    assert couch.sees("Nothing here yet")
    couch.click("show:duo")
    assert couch.sees("Pair 8.")
    couch.services.library.close()
