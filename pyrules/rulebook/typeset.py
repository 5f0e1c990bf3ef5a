"""Rules and tables as HTML. A random table has a button with `data-roll` and `data-results`."""

import json

from pyrules.rulebook.prose import ROOT, Link, badge, plain, prose, rollable
from pyrules.rules.book import Block, Draw, Line, Pairs, Panel, Row, Rule, RuleKind, Steps, Table
from pyrules.rules.rulings import Switch


def _draw_button(draw: Draw) -> str:
    return (
        f'<button type="button" class="wp-button" {rollable(draw.roll)} '
        f'data-results="{plain(json.dumps(draw.results))}">{draw.label}</button>'
    )


def disclosure(summary: str, body: str, *classes: str) -> str:
    return (
        f'<details class="{" ".join(("wp-disclosure", *classes))}"><summary>{summary}</summary>'
        f'<div class="wp-disclosure__body">{body}</div></details>'
    )


def fold(kind: str, anchor: str, title: str, gist: str, body: str) -> str:
    """One line that opens. The anchor is inside, where a browser opens the fold to show it."""
    tag = badge(kind) if kind in set(RuleKind) else ""
    return disclosure(
        f"<span><b>{plain(title)}</b>{gist and ' · '}{gist}</span>{tag}",
        f'<h3 id="{anchor}" class="wp-sr">{plain(title)}</h3>{body}',
        "wp-fold",
        f"wp-fold--{kind}",
    )


def note(rule: Rule) -> str:
    """The referee's own words are never folded, and never markup."""
    paragraphs = "".join(f"<p>{plain(text)}</p>" for text in rule.body)
    return (
        f'<div class="wp-note"><h3 id="{rule.id}"><bdi>{plain(rule.title)}</bdi></h3>'
        f'{badge(RuleKind.HOUSE)}<div dir="auto">{paragraphs}</div></div>'
    )


class Typesetter:
    def __init__(self, link: Link, *, keyed: bool = False) -> None:
        """A `keyed` page has a key to its rulings, and no room for a badge on each."""
        self.link = link
        self.keyed = keyed

    def rule(self, rule: Rule, figures: str = "") -> str:
        """All but the heading: the rule straight through, then a line for each one beside it."""
        tag = "" if rule.kind == RuleKind.SOURCE else badge(rule.kind)
        silent = "".join(
            f'<li><h3 id="{each.id}">{each.title}</h3><p hidden>{self.text(each.body[0])}</p></li>'
            for each in rule.beside
            if each.silent
        )
        topics = f'<ul class="wp-silences">{silent}</ul>' if silent else ""
        beside = "".join(self.beside(each) for each in rule.beside if not each.silent)
        return (
            f'<div class="wp-rule wp-rule--{rule.kind}">{tag}{self.body(rule)}'
            f"{topics}{figures}{beside}</div>"
        )

    def beside(self, rule: Rule) -> str:
        if rule.kind == RuleKind.HOUSE:
            return note(rule)
        chosen = rule.switch and rule.gist != rule.switch.options[0].label
        gist = f'<mark data-mark="ruling">{plain(rule.gist)}</mark>' if chosen else plain(rule.gist)
        return fold(rule.kind, rule.id, rule.title, gist, self.body(rule))

    def body(self, rule: Rule) -> str:
        if not rule.switch:
            return self.blocks(rule.body)
        question, *answer = rule.body
        return (
            f'<p class="wp-question">{plain(question)}</p>{self.blocks(tuple(answer))}'
            + self.other_readings(rule.switch, rule.gist)
        )

    def other_readings(self, switch: Switch, in_force: str) -> str:
        options = "".join(
            f"<li><b>{plain(option.label)}{'' if place else ' (default)'}.</b> "
            f"{plain(option.text)}</li>"
            for place, option in enumerate(switch.options)
            if option.label != in_force
        )
        return (
            '<div class="wp-readings"><p>Your table can '
            f'<a href="{ROOT}table/rulings/#{switch.id}">read it another way</a>:</p>'
            f"<ul>{options}</ul></div>"
        )

    def panel(self, panel: Panel) -> str:
        heading = f'<h2><a href="{self.link(panel.rule)}">{panel.title}</a></h2>'
        return f"<section>{heading}{self.blocks(panel.body)}</section>"

    def blocks(self, blocks: tuple[Block, ...]) -> str:
        return "".join(map(self.block, blocks))

    def block(self, block: Block) -> str:
        if isinstance(block, Table):
            return self.table(block)
        if isinstance(block, Steps):
            return f"<ol>{''.join(f'<li>{self.text(step)}</li>' for step in block.items)}</ol>"
        if isinstance(block, Pairs):
            pairs = (
                f"<div><dt>{plain(name)}</dt> <dd>{self.text(figure)}</dd></div>"
                for name, figure in block.pairs
            )
            return f"<dl>{' '.join(pairs)}</dl>"
        if isinstance(block, Line):
            badged = block.kind == RuleKind.HOUSE or not self.keyed
            kind = badge(block.kind) if badged else f'<span class="wp-sr">{block.kind}:</span>'
            return f'<p class="wp-line--{block.kind}">{kind} {self.text(block.text)}</p>'
        return f"<p>{self.text(block)}</p>"

    def text(self, text: object) -> str:
        return prose(text, self.link)

    def table(self, table: Table) -> str:
        classes = "wp-table wp-table--grid" if table.grid else "wp-table"
        # The rule's own heading names any table but a grid, whose axes need explaining.
        caption = "<caption>" if table.grid else '<caption class="wp-sr">'
        headings = " ".join(f'<th scope="col">{plain(each)}</th>' for each in table.headings)
        html = (
            f'<table class="{classes}">{caption}{plain(table.caption)} </caption>'
            f"<thead><tr>{headings} </tr></thead>"
            f"<tbody>{''.join(map(self.row, table.rows))}</tbody></table>"
        )
        return (
            f'<div class="wp-draw">{_draw_button(table.draw)}{html}</div>' if table.draw else html
        )

    def row(self, row: Row) -> str:
        # Spaces between cells keep their words apart for search.
        name, *cells = row.cells
        heading = (
            f"<bdi>{plain(name)}</bdi> {badge(RuleKind.HOUSE)}" if row.house else self.text(name)
        )
        data = " ".join(f"<td>{self.text(cell)}</td>" for cell in cells)
        line = f'<th scope="row">{heading}</th> {data} '
        if not row.note:
            return f"<tr>{line}</tr>"
        remark = f'<td colspan="{len(row.cells)}">{self.text(row.note)}</td> '
        return f'<tr class="wp-table__noted">{line}</tr><tr class="wp-table__note">{remark}</tr>'
