"""The macros of the rulebooks' pages."""

import re

from macros.build.answers import kept_answer
from macros.edition import Edition
from macros.widgets import widget
from pyrules.api.book import COMPARISON, MANY_FIGHTS
from pyrules.rulebook.pages import Part, as_rule
from pyrules.rulebook.prose import badge, plain
from pyrules.rulebook.typeset import disclosure, note
from pyrules.rules.book import RuleKind
from pyrules.systems import SYSTEMS


def chapter(system: str, title: str) -> str:
    """The page's heading. Search and screen readers get the book's name in it too."""
    return f'# <span class="wp-sr">{SYSTEMS[system].title}: </span>{title} {{#top}}'


def rule_page(edition: Edition, system: str, name: str) -> str:
    page = f"{system}/{name}"
    parts = _parts(edition, page)
    contents = _contents(parts) if name in SYSTEMS[system].book.pages else ""
    return contents + "".join(_placed(part, page, system) for part in parts)


def comparison(edition: Edition) -> str:
    return "".join(_placed(it, COMPARISON, " ".join(SYSTEMS)) for it in _parts(edition, COMPARISON))


def _parts(edition: Edition, page: str) -> list[Part]:
    request = {"page": page, "tables": edition.tables(), "fights": MANY_FIGHTS}
    return list(kept_answer("book.page", request)["parts"])


def house_notes(edition: Edition) -> str:
    """The edition's notes that are for both books."""
    common = [each for each in edition.house.notes if not each.system]
    notes = "".join(note(as_rule(count, each)) for count, each in enumerate(common, 1))
    return f"\n\n## House rules\n\n<div>{notes}</div>\n\n" if notes else ""


def kinds_legend() -> str:
    meanings = {
        RuleKind.SOURCE: "Anything unmarked: what the post says, in our words.",
        RuleKind.RULING: "Our reading, where the post is silent or unclear.",
        RuleKind.SUPPLEMENT: "Our own addition. Take it or leave it.",
        RuleKind.HOUSE: "Your table's own change.",
    }
    items = "".join(f"<li>{badge(kind)} {plain(text)}</li>" for kind, text in meanings.items())
    return f'<div class="wp-legend"><ul>{items}</ul></div>'


def post(system: str) -> str:
    post = SYSTEMS[system].book.post
    blog = re.sub("^https://|/.*", "", post.address)
    return f"[“{post.title}”]({post.address}), posted on {post.date} at {blog}"


def _placed(part: Part, page: str, systems: str) -> str:
    """The heading is Markdown, for the table of contents. The page's script may swap the rest."""
    heading = f"## {part['heading']} {{#{part['id']}}}" if part["heading"] else ""
    where = f'data-part="{part["id"]}" data-page="{page}" data-systems="{systems}"'
    html = part["html"] + (widget("lesson", {"steps": part["steps"]}) if "steps" in part else "")
    return f"\n\n{heading}\n\n<div {where}>{html}</div>\n\n"


def _contents(parts: list[Part]) -> str:
    """For a phone, which has no room for the contents beside the text."""
    links = "".join(f'<a href="#{it["id"]}">{it["heading"]}</a>' for it in parts if it["heading"])
    return disclosure("On this page", links, "wp-contents")
