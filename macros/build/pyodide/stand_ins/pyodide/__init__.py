"""The worker steps plain generators, so Python needs no event loop."""
