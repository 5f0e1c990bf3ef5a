"""The service worker, with the list of files that it keeps, and the manifest of the app."""

import json
from pathlib import Path

from macros.build import bundle
from macros.build.assets import FOLDER
from macros.build.cache import files_in, fingerprint

APP_MANIFEST = "app.webmanifest"
SERVICE_WORKER = "sw.js"
ICONS = "assets/icons"
DOWNLOADS = "downloads"
PAPER = "#f7f1e4"

# A built site may once have been served at the preview's address. This evicts its worker.
STEP_ASIDE = """
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil((async () => {
  await registration.unregister();
  for (const page of await clients.matchAll()) page.navigate(page.url);
})()));
"""


def write_app_manifest(site: Path, title: str, description: str) -> None:
    icons = [
        {"src": f"{ICONS}/{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": title,
        "short_name": title,
        "description": description,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [{**icon, "type": "image/png"} for icon in icons],
    }
    (site / APP_MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")


def kept_files(site: Path) -> dict[str, Path]:
    """All that pages may ask for, by address."""
    files = {file.relative_to(site).as_posix(): file for file in files_in(site)}
    return {
        path: file
        for path, file in files.items()
        if not path.startswith((f"{DOWNLOADS}/", ".", SERVICE_WORKER, "sitemap.xml"))
    }


def _stamped(file: Path) -> str:
    """Its hash. A page is given that as a tag, which outlasts whatever a host does to its HTML."""
    stamp = fingerprint(file)
    if file.suffix == ".html":
        tag = f'<meta name="wp-page" content="{stamp}"></head>'.encode()
        file.write_bytes(file.read_bytes().replace(b"</head>", tag, 1))
    return stamp


def write_service_worker(site: Path, *, preview: bool) -> None:
    """The last step, since it records every other file's hash."""
    code = STEP_ASIDE
    if not preview:
        # Python and the tools first, since a reader's next tap may wait for them.
        in_order = sorted(kept_files(site).items(), key=lambda each: not each[0].startswith(FOLDER))
        files = {path: [_stamped(file), file.stat().st_size] for path, file in in_order}
        script = (bundle.build() / "service-worker.js").read_text(encoding="utf-8")
        code = f"const FILES={json.dumps(files, separators=(',', ':'))};{script}"
    (site / SERVICE_WORKER).write_text(code, encoding="utf-8")
