"""The macros that pages call, one module a subject."""
