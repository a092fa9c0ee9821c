"""Formats times, dates and lists in the player's language."""

from collections.abc import Sequence
from datetime import date, datetime

from brickparty3d.text.catalogue import current_language, joined, tr, trc
from brickparty3d.text.phrase import Phrase

# Each month and weekday has a full name and a short one.
_MONTHS = (
    (Phrase("January"), Phrase("Jan")), (Phrase("February"), Phrase("Feb")),
    (Phrase("March"), Phrase("Mar")), (Phrase("April"), Phrase("Apr")),
    (Phrase("May"), Phrase("May", context="short month")), (Phrase("June"), Phrase("Jun")),
    (Phrase("July"), Phrase("Jul")), (Phrase("August"), Phrase("Aug")),
    (Phrase("September"), Phrase("Sep")), (Phrase("October"), Phrase("Oct")),
    (Phrase("November"), Phrase("Nov")), (Phrase("December"), Phrase("Dec")),
)  # fmt: skip
_WEEKDAYS = (
    (Phrase("Monday"), Phrase("Mon")), (Phrase("Tuesday"), Phrase("Tue")),
    (Phrase("Wednesday"), Phrase("Wed")), (Phrase("Thursday"), Phrase("Thu")),
    (Phrase("Friday"), Phrase("Fri")), (Phrase("Saturday"), Phrase("Sat")),
    (Phrase("Sunday"), Phrase("Sun")),
)  # fmt: skip


def grouped(number: float) -> str:
    """Format a number as 12,345 or 0.5, with the language's separators."""
    return current_language().digits(f"{number:,}")


def minutes(seconds: float) -> str:
    """Format a time as 1:05, rounded to the nearest second."""
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def whole_seconds(seconds: float) -> str:
    """Format a running clock as 1:05, counting only the seconds that have passed."""
    return minutes(int(seconds))


def tenths(seconds: float) -> str:
    """Format a time as 1:05.3. It is never rounded up, so a time under par cannot read as par."""
    whole, thousandths = divmod(round(seconds * 1000), 1000)
    return current_language().digits(f"{minutes(whole)}.{thousandths // 100}")


def round_tenths(seconds: float) -> str:
    """Format a time like `tenths`, but leave out a tenth of zero."""
    return tenths(seconds).removesuffix(current_language().digits(".0"))


def time_apart(seconds: float) -> str:
    """Format the distance between two times as 3.2 s or 1:05, whichever is ahead."""
    distance = _distance(seconds)
    return tr("{seconds} s", seconds=distance) if abs(seconds) < 60 else distance


def signed_time(seconds: float) -> str:
    """Format the difference from another time, with minus for ahead and plus for behind."""
    return ("−" if seconds < 0 else "+") + _distance(seconds)


def _distance(seconds: float) -> str:
    apart = abs(seconds)
    return current_language().digits(
        f"{min(59.9, max(0.1, apart)) if apart else 0:.1f}" if apart < 60 else whole_seconds(apart)
    )


def weekday(day: date, short: bool = False) -> str:
    return tr(_WEEKDAYS[day.weekday()][short])


def day_and_month(day: date) -> str:
    return tr("{day} {month}", day=day.day, month=tr(_MONTHS[day.month - 1][0]))


def day_and_time(seconds_since_1970: float) -> str:
    """Format a moment as "Today, 14:05". One that the system cannot represent gives no text."""
    try:
        then = datetime.fromtimestamp(seconds_since_1970)
    except (OverflowError, OSError, ValueError):
        return ""
    time = trc("time of day", "{hour:02}:{minute:02}", hour=then.hour, minute=then.minute)
    days_ago = (date.today() - then.date()).days
    if days_ago == 0:
        return tr("Today, {time}", time=time)
    if days_ago == 1:
        return tr("Yesterday, {time}", time=time)
    month = tr(_MONTHS[then.month - 1][1])
    return tr("{day} {month} {year}, {time}", day=then.day, month=month, year=then.year, time=time)


def listed(items: Sequence[str]) -> str:
    """Join items as "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    others = joined(trc("list separator", ", "), items[:-1])
    return tr("{others} and {last}", others=others, last=items[-1])
