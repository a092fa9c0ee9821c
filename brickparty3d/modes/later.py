"""Naming a screen without importing it, so that the title does not wait for every mode."""

import pkgutil
from collections.abc import Callable
from typing import Any


def later(name: str) -> Callable[..., Any]:
    """Stands in for `module:name` under app/screens, which is imported at the first call."""
    return lambda *arguments: pkgutil.resolve_name(f"brickparty3d.{name}")(*arguments)
