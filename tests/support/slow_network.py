"""A proxy on loopback, in front of a test's own server, that delays bytes and drops connections."""

import queue
import socket
import threading
import time
from contextlib import suppress

from tests.support.phones import HOST, connect


class SlowNetwork:
    def __init__(self, port, round_trip=0.2):
        self._port, self._delay, self._sockets = port, round_trip / 2, []
        self._listener = socket.create_server((HOST, 0))
        self.host = f"{HOST}:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def drop(self):
        """Cut every connection. Whatever was on its way is lost."""
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as each:
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.drop()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, far = self._listener.accept()[0], connect(self._port)
                self._sockets += near, far
                for ends in ((near, far), (far, near)):
                    late = queue.SimpleQueue()
                    for job, end in zip((self._read, self._write), ends, strict=True):
                        threading.Thread(target=job, args=(end, late), daemon=True).start()

    def _read(self, source, late):
        with suppress(OSError):
            while data := source.recv(65536):
                # Deno sends no Origin, and has been given the proxy's address for the game's.
                own = f"{HOST}:{self._port}"
                data = data.replace(self.host.encode(), f"{own}\r\nOrigin: http://{own}".encode())
                late.put((time.monotonic() + self._delay, data))
        late.put((time.monotonic() + self._delay, b""))

    def _write(self, sink, late):
        with suppress(OSError):
            while True:
                due, data = late.get()
                time.sleep(max(0, due - time.monotonic()))
                if not data:
                    return sink.shutdown(socket.SHUT_RDWR)
                sink.sendall(data)
