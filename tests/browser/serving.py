"""Builds the site and serves it as GitHub Pages does: under a sub-path, gzipped, over HTTP/1.1."""

import contextlib
import gzip
import mimetypes
import os
import shutil
import socket
import subprocess
import sys
import threading
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted(
    f"{file.relative_to(ROOT / 'docs').with_suffix('').as_posix()}/".removesuffix("index/")
    for file in (ROOT / "docs").rglob("*.md")
)
SUB_PATH = "/some/fork/"
BUILT_FOR = "http://built.invalid"
TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".gz": "application/gzip",
}
NO_DOWNLOADS = {"WP_PDF": "skip", "WP_ZIP": "skip"}
COMPRESSED = {".html", ".js", ".mjs", ".css", ".json", ".svg", ".xml", ".wasm"}


def build_site(folder, sources=ROOT, *, downloads=False, url=BUILT_FOR + SUB_PATH):
    settings = {"WP_PDF": "required", "WP_ZIP": ""} if downloads else NO_DOWNLOADS
    done = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", str(folder)],
        cwd=sources,
        env={**os.environ, "SITE_URL": url or "", "WP_HOUSE": os.devnull, **settings},
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        raise RuntimeError(f"The site didn't build:\n{done.stdout}{done.stderr}")
    return folder


def copy_sources(folder):
    """A copy to edit, for tests of what follows a change."""
    for name in ("docs", "macros", "pyrules"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("mkdocs.yml", "mkdocs_hooks.py", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, folder)
    if (ROOT / "node_modules").is_dir():
        (folder / "node_modules").symlink_to(ROOT / "node_modules")
    return folder


def append(file, text):
    file.write_text(f"{file.read_text(encoding='utf-8')}\n{text}\n", encoding="utf-8")


def reword_a_rule(sources):
    """Always the same edit, so that builds share their slow steps. Gives the new words."""
    file = sources / "pyrules/parry/book/death.py"
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace('"Never"', '"Not ever"'), encoding="utf-8")
    return "Not ever"


@lru_cache(maxsize=256)
def _gzipped(body):
    return gzip.compress(body, compresslevel=6)


class Server(ThreadingHTTPServer):
    """`url` is the site's root. `sent` lists (path, bytes). Paths holding a `broken` word fail."""

    def __init__(self, folder, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = Path(folder)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        self.sent = []
        self.broken = set()
        self.is_busy = lambda _path: False
        self.altered = lambda _file, body: body
        self.packets = lambda body: iter([body])
        self.caching = "max-age=600"
        self.connections = set()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.shutdown()
        self.server_close()
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.connections.add(self.connection)
        super().handle()
        self.server.connections.discard(self.connection)

    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        file = (self.server.folder / path.removeprefix(SUB_PATH)).resolve()
        inside = path.startswith(SUB_PATH) and file.is_relative_to(self.server.folder.resolve())
        if any(word in path for word in self.server.broken):
            return self.answer(503, b"", {})
        if self.server.is_busy(path):
            return self.answer(429, b"", {"Retry-After": 2})
        if inside and file.is_dir():
            if not path.endswith("/"):
                return self.answer(301, b"", {"Location": path + "/"})
            file /= "index.html"
        if inside and file.is_file():
            return self.send_file(200, file)
        return self.send_file(404, self.server.folder / "404.html")

    def send_file(self, status, file):
        body = self.server.altered(file, file.read_bytes())
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        headers = {"Content-Type": kind, "Cache-Control": self.server.caching}
        if file.suffix in COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _gzipped(body)
            headers["Content-Encoding"] = "gzip"
        self.answer(status, body, headers)

    def answer(self, status, body, headers):
        self.server.sent.append((self.path.removeprefix(SUB_PATH), len(body)))
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        for packet in self.server.packets(body):
            self.wfile.write(packet)

    def log_message(self, *_):
        pass
