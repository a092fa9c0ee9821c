"""Lets a test run small for every change, and large under `scripts/check.py --long`."""

import pytest


def short_and_long(name, short, long):
    """A decorator that runs a test with each value of its parameter `name`."""
    return pytest.mark.parametrize(name, [short, pytest.param(long, marks=pytest.mark.long)])
