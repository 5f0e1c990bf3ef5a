"""Plain data in, plain data out."""
