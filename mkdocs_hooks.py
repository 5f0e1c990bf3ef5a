"""MkDocs' events. Each only calls a step from `macros.build`, which another builder could call."""

from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from macros import widgets
from macros.build import assets, head
from macros.edition import edition_of


def on_config(config: MkDocsConfig) -> None:
    config.markdown_extensions.append(widgets.KeepWidgets())  # type: ignore[arg-type]
    config.extra["assets"] = assets.build()


def on_files(files: Files, config: MkDocsConfig) -> None:
    for file in list(files):
        if assets.is_theme_source(file.abs_src_path):
            files.remove(file)
    for address, path in config.extra["assets"].files.items():
        files.append(File.generated(config, address, abs_src_path=str(path)))


def on_pre_page(_page: Page, **_: object) -> None:
    widgets.begin_page()


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    return _with_head(output, get_relative_url("./", page.url), config)


def on_post_template(output: str, template_name: str, config: MkDocsConfig) -> str:
    if Path(template_name).suffix != ".html":
        return output
    # The 404 page is served at any depth, so its links can't be relative.
    return _with_head(output, urlsplit(config.site_url or "/").path, config)


def on_post_build(**_: object) -> None:
    widgets.stop_renderer()


def on_build_error(**_: object) -> None:
    widgets.stop_renderer()


def _with_head(html: str, base: str, config: MkDocsConfig) -> str:
    return head.add_to(html, base, config.extra["assets"], edition_of(config))
