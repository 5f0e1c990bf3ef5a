"""Sets the rulebooks in type: `pyrules.core.book`'s rules and tables in, HTML out."""
