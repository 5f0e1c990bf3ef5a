"""A fight at a table, in either system: any number a side, one input at a time."""
