"""Fetches the rest of one file over HTTP."""

import os
import ssl
from contextlib import suppress
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import URLError
from urllib.request import Request, urlopen

from brickparty3d.errors import PlainError
from brickparty3d.jobs.job import Stop
from brickparty3d.text.catalogue import tr

_CHUNK, _USUAL_TIMEOUT = 1 << 16, 20


def fetch_the_rest(url: str, path: Path, start: int, size: int, stop: Stop) -> None:
    with _opened(url, start) as response:
        # A server that cannot resume sends the whole file.
        resumes = response.status == HTTPStatus.PARTIAL_CONTENT
        with path.open("ab" if resumes else "wb") as file:
            while file.tell() < size and not stop():
                try:
                    chunk = response.read1(_CHUNK)
                except (OSError, HTTPException):
                    chunk = b""
                if not chunk:
                    raise PlainError(tr("The download broke off. What has arrived is kept."))
                file.write(chunk)


def _opened(url: str, start: int) -> HTTPResponse:
    if os.environ.get("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE"):
        raise PlainError(tr("HF_HUB_OFFLINE forbids the download. Unset it, or use a folder."))
    seconds = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    timeout = int(seconds) if seconds.isdecimal() and int(seconds) else _USUAL_TIMEOUT
    try:
        request = Request(url, headers={"Range": f"bytes={start}-"} if start else {})
        response: HTTPResponse = urlopen(request, timeout=timeout, context=_trust())
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        words = tr("The model cannot be fetched ({cause}). Check the connection.", cause=cause)
        raise PlainError(words) from error
    return response


def _trust() -> ssl.SSLContext:
    context = ssl.create_default_context()
    with suppress(ImportError):  # The Python from python.org knows no authorities on a Mac.
        import certifi

        context.load_verify_locations(certifi.where())
    return context
