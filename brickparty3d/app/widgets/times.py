"""Times, in words."""

from datetime import date, datetime


def minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def day_and_time(seconds_since_1970: float) -> str:
    try:
        then = datetime.fromtimestamp(seconds_since_1970)
    except (OverflowError, OSError, ValueError):
        return ""
    near = {0: "Today", 1: "Yesterday"}.get((date.today() - then.date()).days)
    return f"{near or f'{then.day} {then:%b %Y}'}, {then:%H:%M}"
