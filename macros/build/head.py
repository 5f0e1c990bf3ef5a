"""What the build adds to each page's <head>."""

import json
import re

from macros.build.assets import Assets
from macros.build.cache import digest
from macros.build.offline import APP_MANIFEST, ICONS
from macros.edition import Edition

PRERENDERED_LINK = 'href="wp-root:/'
"""How a link made by `siteUrl` starts in a prerendered widget."""

UNKNOWN_ROOT = "/wp-unknown-root/"
# The site's root is the nearest folder above this address that holds its stylesheet.
_FIND_ROOT = """
const steps = location.pathname.split("/").slice(0, -1).slice(0, 12);
const folders = steps.map((_, at) => `${steps.slice(0, at + 1).join("/")}/`);
const holds = (folder) => fetch(location.origin + folder + stylesheet).then(
  (answer) => answer.ok && /css/.test(answer.headers.get("Content-Type")), () => false);
Promise.all(folders.map(holds)).then((found) => {
  document.write(pieces.join(folders[found.lastIndexOf(true)] ?? "/"));
  document.close();
});
"""

THEME_SCRIPT = re.compile(r'<script src="[^"]*(assets/javascripts/bundle[^"]+)"></script>')


def add_to(
    html: str, base: str, assets: Assets, edition: Edition, pages: list[str], *, preview: bool
) -> str:
    """`base` leads from the page to the site's root."""
    base = base.rstrip("/") + "/"
    notes = {system: edition.notes_for(system) for system in edition.rulesets}
    build = digest([], *assets.files, assets.early_code, json.dumps([edition.rulesets, notes]))
    needs_python = 'class="wp-runtime"' in html
    site = {
        "title": edition.title,
        "rulesets": edition.rulesets,
        "notes": notes,
        "runtime": assets.runtime,
        "needsPython": needs_python,
        "build": build,
        "preview": preview,
    }
    # Ahead of the stylesheets, which an inline script would have to wait for.
    early = (
        f"<script>WP={_script_json(site)};WP_PAGES={_script_json(pages)};"
        f"WP.base=new URL({_script_json(base)},location).href;{assets.early_code}</script>"
    )
    late = (
        f'<link rel="stylesheet" href="{base}{assets.stylesheet}">'
        f'<script type="module" src="{base}{assets.script}"></script>'
        f'<link rel="manifest" href="{base}{APP_MANIFEST}">'
        f'<link rel="apple-touch-icon" href="{base}{ICONS}/180.png">'
        f'<meta name="wp-build" content="{build}">'
    )
    html = THEME_SCRIPT.sub(r'<script id="wp-doze">WP.doze("\1")</script>', html)
    # The first paint waits for it, and so has the right colors.
    late += '<link rel="expect" href="#wp-doze" blocking="render">'
    # Without it an iPhone reports no safe areas, and its home bar covers ours.
    html = html.replace("initial-scale=1", "initial-scale=1,viewport-fit=cover", 1)
    html = html.replace(PRERENDERED_LINK, f'href="{base}')
    return html.replace("</title>", f"</title>{early}", 1).replace("</head>", f"{late}</head>", 1)


def finding_its_root(html: str, assets: Assets) -> str:
    """A page that works at any depth of any host, from one whose links start at `UNKNOWN_ROOT`."""
    given = _script_json([html.split(UNKNOWN_ROOT), assets.stylesheet])
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Page not found</title>'
        "</head><noscript>There is no page at this address.</noscript>"
        f'<script type="module">const [pieces, stylesheet] = {given};{_FIND_ROOT}</script></html>'
    )


def _script_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
