"""Of these large tables, only pasted text needs any, and only what a stat line may hold."""

_NAMES = (
    "amp lt gt quot apos nbsp ensp emsp thinsp times minus ndash mdash frac12 frac14 prime Prime"
)
_MORE = "lsquo rsquo ldquo rdquo hellip bull dagger Dagger deg eacute"
_MARKS = "&<>\"'\xa0\u2002\u2003\u2009×−–—½¼′″‘’“”…•†‡°é"

html5 = {f"{name};": it for name, it in zip(f"{_NAMES} {_MORE}".split(), _MARKS, strict=True)}
codepoint2name: dict[int, str] = {}
