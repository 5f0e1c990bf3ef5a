"""icepool imports `html` only to escape text, which needs none of this large table."""

html5: dict[str, str] = {}
