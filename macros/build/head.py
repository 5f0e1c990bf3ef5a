"""What the build adds to each page's <head>."""

import json

from macros.build.assets import Assets
from macros.edition import Edition

PRERENDERED_BASE = "wp-root:/"
"""What `siteUrl` starts with in a prerendered widget."""


def add_to(html: str, base: str, assets: Assets, edition: Edition) -> str:
    """`base` leads from the page to the site's root."""
    base = base.rstrip("/") + "/"
    site = {"title": edition.title, "rulesets": edition.rulesets, "runtime": assets.runtime}
    # Ahead of the stylesheets, which an inline script would have to wait for.
    early = (
        f"<script>WP={_script_json(site)};"
        f"WP.base=new URL({_script_json(base)},location).href;{assets.early_code}</script>"
    )
    late = (
        f'<link rel="stylesheet" href="{base}{assets.stylesheet}">'
        f'<script type="module" src="{base}{assets.script}"></script>'
    )
    html = html.replace(PRERENDERED_BASE, base)
    return html.replace("</title>", f"</title>{early}", 1).replace("</head>", f"{late}</head>", 1)


def _script_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
