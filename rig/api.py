"""A minimal client for an API server on 127.0.0.1."""

from __future__ import annotations

import http.client
import json
import ssl
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

HOST = "127.0.0.1"
TIMEOUT_SECONDS = 180.0


class MeasurementError(Exception):
    """The measurement broke. This is never turned into a verdict."""


class Api:
    """JSON over HTTPS. `request` and `call` share a connection, so threads take turns."""

    def __init__(self, port: int, certificate: Path, token: str) -> None:
        self._port = port
        self._tls = ssl.create_default_context(cafile=certificate)
        self._headers = {"Authorization": f"Bearer {token}"}
        self._connection = self._connect(TIMEOUT_SECONDS)
        self._last_used = time.monotonic()
        self._turn = threading.Lock()

    def _connect(self, timeout: float | None) -> http.client.HTTPSConnection:
        return http.client.HTTPSConnection(HOST, self._port, context=self._tls, timeout=timeout)

    def request(self, method: str, path: str, body: Json | None = None) -> tuple[int, Json]:
        kind = "application/merge-patch+json" if method == "PATCH" else "application/json"
        payload = None if body is None else json.dumps(body).encode()
        with self._turn:
            if time.monotonic() - self._last_used > 30:  # The server drops idle connections.
                self._connection.close()
            self._last_used = time.monotonic()
            self._connection.request(method, path, payload, {**self._headers, "Content-Type": kind})
            response = self._connection.getresponse()
            text = response.read().decode()
        return response.status, json.loads(text) if text.startswith("{") else {"message": text}

    def call(
        self, method: str, path: str, body: Json | None = None, allow: tuple[int, ...] = ()
    ) -> Json:
        """Like `request`, but an error status that is not in `allow` raises."""
        status, reply = self.request(method, path, body)
        if status >= 300 and status not in allow:
            raise MeasurementError(f"{method} {path}: {status} {reply.get('message')}")
        return reply

    def watch(self, path: str) -> Iterator[Json]:
        """Yield the current objects as ADDED events, then every change in order."""
        connection = self._connect(None)
        try:
            query = "?watch=true&resourceVersion=0&timeoutSeconds=86400"
            connection.request("GET", path + query, headers=self._headers)
            for line in connection.getresponse():
                yield json.loads(line)
        finally:
            connection.close()

    def close(self) -> None:
        self._connection.close()
