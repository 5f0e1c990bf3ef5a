"""icepool and bs4 import `html`, but what we use of them needs none of these large tables."""

html5: dict[str, str] = {}
codepoint2name: dict[int, str] = {}
