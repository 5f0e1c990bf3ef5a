"""What both systems share: reading input, rule text, fights and the arithmetic of chance."""
