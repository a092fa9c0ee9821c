from datetime import date, datetime, time, timedelta

import pytest

from brickparty3d.text import formats
from brickparty3d.text.catalogue import language
from tests.support.pseudo_language import PseudoLanguage

FRIDAY = date(2021, 9, 3)


def at_five_past_two(day):
    return datetime.combine(day, time(14, 5)).timestamp()


@pytest.mark.parametrize(
    ("formatter", "seconds", "text"),
    [
        (formats.minutes, 0, "0:00"),
        (formats.minutes, 59.6, "1:00"),
        (formats.minutes, 3665, "61:05"),
        (formats.whole_seconds, 59.9, "0:59"),
        (formats.tenths, 65.3, "1:05.3"),
        (formats.tenths, 59.99, "0:59.9"),
        (formats.tenths, 60, "1:00.0"),
        (formats.tenths, 99.99999999, "1:40.0"),
        (formats.round_tenths, 60, "1:00"),
        (formats.round_tenths, 60.5, "1:00.5"),
        (formats.time_apart, -3.24, "3.2 s"),
        (formats.time_apart, 0.01, "0.1 s"),
        (formats.time_apart, 59.99, "59.9 s"),
        (formats.time_apart, -65, "1:05"),
        (formats.signed_time, -3.24, "−3.2"),
        (formats.signed_time, 0, "+0.0"),
        (formats.signed_time, 65, "+1:05"),
    ],
)
def test_times(formatter, seconds, text):
    assert formatter(seconds) == text


def test_dates():
    assert (formats.weekday(FRIDAY), formats.weekday(FRIDAY, short=True)) == ("Friday", "Fri")
    assert formats.day_and_month(FRIDAY) == "3 September"
    assert formats.day_and_time(at_five_past_two(FRIDAY)) == "3 Sep 2021, 14:05"


def test_the_last_two_days_are_named():
    today = date.today()
    assert formats.day_and_time(at_five_past_two(today)) == "Today, 14:05"
    assert formats.day_and_time(at_five_past_two(today - timedelta(1))) == "Yesterday, 14:05"


@pytest.mark.parametrize("seconds", [1e300, float("inf"), float("nan")])
def test_an_impossible_moment_gives_no_text(seconds):
    assert formats.day_and_time(seconds) == ""


def test_lists():
    lists = [formats.listed(list("abc"[:length])) for length in range(4)]
    assert lists == ["", "a", "a and b", "a, b and c"]


def test_every_word_comes_from_the_catalogue():
    with language(PseudoLanguage()):
        texts = [
            formats.time_apart(3),
            formats.weekday(FRIDAY),
            formats.day_and_month(FRIDAY),
            formats.day_and_time(at_five_past_two(FRIDAY)),
            formats.day_and_time(at_five_past_two(date.today())),
            formats.listed(["1", "2"]),
        ]
    assert not [letter for letter in "".join(texts) if letter.isascii() and letter.isalpha()]
