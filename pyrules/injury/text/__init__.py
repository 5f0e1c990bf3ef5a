"""The rulebook of No Hit Points. The site is built from it; the browser never loads it."""

from pyrules.core.book import Book, Post
from pyrules.injury.ruleset import Ruleset
from pyrules.injury.text import card, characters, combat, examples, gear, oddities, wounds

BOOK: Book[Ruleset] = Book(
    Post(
        "Somebody stop me",
        "2 March 2019",
        "https://iceandruin.blogspot.com/2019/03/somebody-stop-me.html",
    ),
    {
        "characters": characters.page,
        "combat": combat.page,
        "gear": gear.page,
        "wounds": wounds.page,
    },
    card.panels,
    examples.examples,
    oddities.oddities,
)
