import hashlib
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from brickparty3d.dictation.download import File, Release

FILES = {"config.json": b"{}", "model.safetensors": bytes(range(251)) * 12_000}


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, name = self.server, self.path.removeprefix("/toy/whisper/resolve/abc/")
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.resumes else 0
        hub.asked.append((name, start))
        if name not in hub.files:
            self.send_error(404)
            return
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", len(hub.files[name]) - start)
        self.end_headers()
        self.wfile.write(hub.files[name][start : hub.breaks_at])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """A small Hugging Face on loopback."""
    with HTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.files, hub.asked, hub.resumes, hub.breaks_at = dict(FILES), [], True, None
        files = (File(n, len(data), hashlib.sha256(data).hexdigest()) for n, data in FILES.items())
        hub.release = Release("toy/whisper", "abc", tuple(files))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}/")
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        Thread(target=hub.serve_forever, args=(0.01,)).start()
        yield hub
        hub.shutdown()
