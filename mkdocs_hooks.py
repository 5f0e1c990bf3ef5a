"""MkDocs' events. Each only calls a step from `macros.build`, which another builder could call.

`mkdocs serve` loads this file once, so the steps are imported where used: after each build they
are forgotten, with the rules, and an edit to either shows on the next.
"""

import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

_run = {"preview": False}


def on_startup(command: str, **_: object) -> None:
    _run["preview"] = command == "serve"


def on_config(config: MkDocsConfig) -> None:
    from macros import menu, widgets
    from macros.build import assets
    from macros.edition import edition_of, house_file

    # The theme prints it unescaped in places, and a house edition's is a referee's own text.
    config.site_name = escape(edition_of(config).title)
    config.nav = menu.with_systems(config.nav or [])
    # Not in mkdocs.yml, where each would have to exist: an installed copy has no pyrules/ here.
    watched = (
        Path(__file__).with_name("pyrules"),
        Path(__file__).with_name("macros"),
        house_file(),
    )
    config.watch += [str(path) for path in watched if path and (path.is_dir() or path.is_file())]
    config.markdown_extensions.append(widgets.KeepWidgets())  # type: ignore[arg-type]
    # Not Material's `repo_url`, which has each reader's browser ask GitHub for its stars.
    config.extra["repository"] = os.environ.get("WP_REPOSITORY")
    config.extra["assets"] = assets.build()


def on_files(files: Files, config: MkDocsConfig) -> None:
    from macros.build import assets

    for file in list(files):
        if assets.is_unwanted(file.abs_src_path):
            files.remove(file)
    for address, path in config.extra["assets"].files.items():
        files.append(File.generated(config, address, abs_src_path=str(path)))
    config.extra["pages"] = [file.url for file in files.documentation_pages()]


def on_pre_page(_page: Page, **_: object) -> None:
    from macros import widgets

    widgets.begin_page()


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    from macros.build import search

    entries = search.page_entries(page.url, str(page.title), page.meta, page.content or "")
    config.extra.setdefault("searched", []).extend(entries)
    return _with_head(output, get_relative_url("./", page.url), config)


def on_template_context(context: dict[str, object], config: MkDocsConfig, **_: object) -> None:
    from macros.build import head

    if not config.site_url:
        context["base_url"] = head.UNKNOWN_ROOT


def on_post_template(output: str, template_name: str, config: MkDocsConfig) -> str:
    from macros.build import head

    if Path(template_name).suffix != ".html":
        return output
    # The 404 page is served at any depth, so its links can't be relative.
    html = _with_head(output, urlsplit(config.site_url or head.UNKNOWN_ROOT).path, config)
    return html if config.site_url else head.finding_its_root(html, config.extra["assets"])


def on_post_build(config: MkDocsConfig) -> None:
    from macros.build import books, folder_copy, offline, search
    from macros.edition import edition_of

    site, title = Path(config.site_dir), edition_of(config).title
    search.write(site, config.extra["searched"], edition_of(config))
    offline.write_app_manifest(site, title, config.site_description or "")
    books.write(site, title, config.site_url or "")
    folder_copy.write(site, config.extra["assets"])
    offline.write_service_worker(site, preview=_run["preview"])
    _finish()


def on_build_error(**_: object) -> None:
    _finish()


def _with_head(html: str, base: str, config: MkDocsConfig) -> str:
    from macros.build import head
    from macros.edition import edition_of

    assets, pages = config.extra["assets"], config.extra["pages"]
    return head.add_to(html, base, assets, edition_of(config), pages, preview=_run["preview"])


def _finish() -> None:
    if "macros.widgets" in sys.modules:
        sys.modules["macros.widgets"].stop_renderer()
    if _run["preview"]:
        for name in [name for name in sys.modules if name.split(".")[0] in {"macros", "pyrules"}]:
            del sys.modules[name]
