"""One system's rulebook as a table has it, page by page."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NotRequired, TypedDict

from pyrules.errors import InputError
from pyrules.reading.fields import Fields
from pyrules.reading.words import counted, slug
from pyrules.rulebook.branching import LessonStep, every_step
from pyrules.rulebook.drawing import figure_html
from pyrules.rulebook.examples import events_block
from pyrules.rulebook.marking import Marker, PartT
from pyrules.rulebook.prose import ROOT, plain
from pyrules.rulebook.typeset import Typesetter, fold, note
from pyrules.rules.book import FIRST_PAGE, HouseNote, Line, Oddity, Rule, RuleKind
from pyrules.rules.fates import DuelOdds
from pyrules.rules.figures import Figure
from pyrules.rules.ruleset import Ruleset
from pyrules.system import System
from pyrules.work import Json, finish


class Part(TypedDict):
    """A stretch of a page, whose `heading` is the same under any rules. `steps` are a lesson's."""

    id: str
    html: str
    heading: str
    steps: NotRequired[list[LessonStep]]


def part(part_id: str, html: str, heading: str = "") -> Part:
    return {"id": part_id, "html": html, "heading": heading}


def as_rule(count: int, written: HouseNote) -> Rule:
    paragraphs = tuple(line for line in written.text.splitlines() if line.strip())
    return Rule(f"house-note-{count}", written.title, RuleKind.HOUSE, paragraphs)


def _drawn(figure: Figure) -> str:
    try:
        return figure_html(figure)
    except InputError:
        return ""  # The table's gear forbids a duel that it rests on.


class Rulebook:
    def __init__(
        self, system: System[Any, Any], rules: Ruleset, notes: Sequence[HouseNote] = ()
    ) -> None:
        self.system = system
        self.book = system.book
        self.rules = rules
        self.notes = [(each.rule, as_rule(count, each)) for count, each in enumerate(notes, 1)]
        self.typesetter = Typesetter(self.link)

    @cached_property
    def places(self) -> dict[str, str]:
        """The page that each rule is on."""
        return {rule.id: page for page, rule in self.book.rules(self.rules)}

    def link(self, rule_id: str) -> str:
        page = self.places.get(rule_id)
        return f"{ROOT}{self.system.id}/{page}/#{rule_id}" if page else ""

    def page(self, name: str) -> list[Part]:
        others = {FIRST_PAGE: self._first_page, "examples": self._examples, "card": self._card}
        parts = others[name]() if name in others else self._chapter(name)
        return [changes_in_force([self]), *parts]

    def _marked(self, write: Callable[[Any], Sequence[PartT]]) -> Sequence[PartT]:
        """What `write` gives, marked where this table's rules change it."""
        parts, document = write(self.rules), self.rules.document()
        without = {
            RuleKind.HOUSE: {"rulings": document["rulings"]},
            RuleKind.RULING: document | {"rulings": {}},
        }
        for by, settings in without.items():
            if (usual := self.system.read_ruleset(Fields(settings))) != self.rules:
                parts = Marker(by).parts(parts, write(usual))
        return parts

    def _annotated(self, rule: Rule) -> Rule:
        """With the house numbers that it states, and each note just after the rule it names."""
        numbers, ids = self.rules.numbers, [each.id for each in (rule, *rule.beside)]
        whose = "The post has" if rule.kind == RuleKind.SOURCE else "Usually it is"
        lines = (
            Line(RuleKind.HOUSE, f"{each.title}: {numbers[each.id]}. {whose} {each.default}.")
            for each in numbers.changed()
            if each.rule in ids
        )
        beside = self._notes_on(rule.id)
        for each in rule.beside:
            beside += [each, *self._notes_on(each.id)]
        return rule._replace(body=(*rule.body, *lines), beside=tuple(beside))

    def _notes_on(self, rule_id: str) -> list[Rule]:
        return [written for anchor, written in self.notes if anchor == rule_id]

    def _loose_notes(self) -> list[Rule]:
        """Those that stand beside no rule."""
        return [written for anchor, written in self.notes if anchor not in self.places]

    def _chapter(self, name: str) -> Iterator[Part]:
        figures = self.book.figures(self.rules, self.odds)
        for rule in self._marked(lambda rules: self.book.page(name, rules)):
            drawn = "".join(_drawn(each) for each in figures if each.rule == rule.id)
            yield part(rule.id, self.typesetter.rule(self._annotated(rule), drawn), rule.title)

    def _card(self) -> Iterator[Part]:
        panels, typesetter = self._marked(self.book.card), Typesetter(self.link, keyed=True)
        for side, back in (("front", False), ("back", True)):
            html = "".join(typesetter.panel(each) for each in panels if each.back == back)
            yield part(side, f'<div class="wp-crib">{html}</div>')

    def _examples(self) -> Iterator[Part]:
        for each in self.book.examples(self.rules):
            told = self.typesetter.block(each.setting) + events_block(each.events, self.link)
            yield part(each.id, told, each.title)

    def _first_page(self) -> Iterator[Part]:
        yield part("notes", "".join(map(note, self._loose_notes())))
        for passage in self._marked(lambda rules: self.book.lesson(rules).passages):
            html = f'<div class="wp-rule">{self.typesetter.blocks(passage.body)}</div>'
            yield part(slug(passage.title), html, passage.title)
        _, setting, exchange = self.book.lesson(self.rules)
        told = part("try-it", self.typesetter.block(setting), "Try it")
        yield {**told, "steps": every_step(exchange)}
        oddities = "".join(
            fold("topic", key, title, "", self.typesetter.block(text))
            for key, title, text in self._oddities()
        )
        none = "<p>Your table's rules have mended every oddity that we know of.</p>"
        yield part("odd-but-true", oddities or none, "Odd but true")

    def _oddities(self) -> Iterator[Oddity]:
        for find in self.book.oddities:
            # A table's gear may forbid the very duel that would show it.
            with suppress(InputError):
                if oddity := find(self.rules, self.odds):
                    yield oddity

    def odds(self, scenario: Json) -> DuelOdds:
        duel = self.system.read_duel(Fields(scenario | self.rules.document()))
        return finish(self.system.duel_odds(duel, lengths=False))


def changes_in_force(books: Sequence[Rulebook]) -> Part:
    changes = [
        f'<li><a href="{book.link(each["rule"])}">{plain(each["text"])}</a></li>'
        if each["rule"]
        else f"<li>{plain(each['text'])}</li>"
        for book in books
        for each in book.rules.departures()
    ]
    title = f"This table plays with {counted(len(changes), 'change')}"
    listing = fold(RuleKind.HOUSE, "in-force", title, "", f"<ul>{''.join(changes)}</ul>")
    html = f'<div class="wp-in-force">{listing}</div>'
    return part("in-force", html if changes else "")
