"""Links to the copies that the build makes once every page is written."""

from typing import Any

from macros.build import books, folder_copy


def define_env(env: Any) -> None:
    env.macro(rulebook_downloads)
    env.macro(folder_download)


def rulebook_downloads() -> str:
    return f'<p class="wp-row">{" ".join(map(books.pdf_link, books.BOOKS))}</p>'


def folder_download() -> str:
    link = f'<a class="wp-button" href="../../{folder_copy.ZIP}" download>The whole site (zip)</a>'
    return f"<p data-online-only>{link}</p>"
