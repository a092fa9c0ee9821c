"""Splits text into graphemes: what a reader takes for one letter, with all its marks."""


def graphemes(text: str) -> list[str]:
    """Split a text. The characters that open and close an isolate stay with what they hold."""
    if text.isascii():
        return list(text)
    import regex  # It is slow to import, and most players never need it.

    return list(regex.findall(r"[\u2066-\u2068]*\X\u2069*", text))


def cut_to(text: str, longest: int) -> str:
    """Return the whole graphemes that fit in this many characters."""
    if len(text) <= longest:
        return text
    # One more character shows whether the last grapheme goes on.
    return "".join(graphemes(text[: longest + 1])[:-1])


def without_last(text: str) -> str:
    return "".join(graphemes(text)[:-1])
