"""A supplement: another game's adventure as rooms, each weighed here and as it was printed."""
