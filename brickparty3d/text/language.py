"""Defines what a language does for the game. The base class is English, which needs no file."""

from collections.abc import Mapping


class Language:
    """Looks messages up by their English, and fills in their placeholders."""

    code = "en"  # This is a language tag, such as "es" or "pt-BR".

    @property
    def name(self) -> str:
        """Return the language's name for itself."""
        return "English"

    def text(self, english: str, context: str = "") -> str:
        return english

    def counted(self, singular: str, plural: str, n: int) -> str:
        return singular if n == 1 else plural

    def filled(self, text: str, values: Mapping[str, object]) -> str:
        return text.format_map(values)

    def named(self, name: str) -> str:
        """Translate a name, which may be anything that a player has typed."""
        return self.text(name, "name")

    def digits(self, number: str) -> str:
        """Give a number such as "1,234.5" this language's separators."""
        return number


ENGLISH = Language()
