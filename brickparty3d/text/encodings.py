"""Decodes a text file, in whichever common encoding it was saved."""

import codecs

# UTF-32 comes first, because its mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def decoded(data: bytes) -> str | None:
    """Return the text with plain line ends, or None if the bytes are not text."""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            # Files joined end to end keep their byte-order marks, and DOS ends one with Ctrl-Z.
            text = text.replace("\ufeff", "").removesuffix("\x1a")
            return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return None


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data:
        # This is UTF-16 with no byte-order mark, where the high byte of each ASCII character is 0.
        return ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    return ["utf-8", "cp1252"]
