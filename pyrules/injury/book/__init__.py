"""The rulebook of No Hit Points."""

from pyrules.injury.book import (
    card,
    characters,
    combat,
    creatures,
    examples,
    figures,
    gear,
    lesson,
    oddities,
    wounds,
    yardstick,
)
from pyrules.injury.book.words import WORDS
from pyrules.injury.rules.ruleset import Ruleset
from pyrules.rules.book import Book, Post

BOOK: Book[Ruleset] = Book(
    Post(
        "Somebody stop me",
        "2 March 2019",
        "https://iceandruin.blogspot.com/2019/03/somebody-stop-me.html",
    ),
    "Both fighters roll at once. The gap between their best dice says where the blow lands.",
    lesson.lesson,
    {
        "characters": characters.page,
        "combat": combat.page,
        "gear": gear.page,
        "wounds": wounds.page,
        "creatures": creatures.page,
    },
    card.panels,
    examples.examples,
    figures.figures,
    oddities.ODDITIES,
    yardstick.YARDSTICK,
    words=WORDS,
    describe=gear.describe,
)
