"""Figures as HTML. One with dials carries every state, so that the page only swaps values in."""

import re
from itertools import product

from pyrules.chance.percent import percent
from pyrules.reading.words import capital
from pyrules.rulebook.prose import as_data, plain
from pyrules.rules.figures import Bars, Body, Dial, Faces, Figure, Grid, Picture, Ratings

_PIECES = re.compile(r'(["<>])')
# Each place's outline, and where the line to its label starts.
_BODY = {
    "head": ("M70 4c10 0 15 7 15 16s-6 18-15 18-15-9-15-18S60 4 70 4z", (85, 20)),
    "torso": ("M52 43h36c3 0 5 3 4 7l-6 36 3 18H51l3-18-6-36c-1-4 1-7 4-7z", (84, 62)),
    "arms": (
        (
            "M44 46c-6 1-8 5-10 11L19 106c-2 8 8 11 11 4l17-44z"
            "M96 46c6 1 8 5 10 11l15 49c2 8-8 11-11 4L93 66z"
        ),
        (121, 104),
    ),
    "legs": (
        (
            "M50 108h19l-5 72c0 3-1 5-4 5H44c-3 0-3-4 0-6l6-4zM90 108H71l5 72c0 3 1 5 4 5h16"
            "c3 0 3-4 0-6l-6-4z"
        ),
        (90, 150),
    ),
}
# A place that is hit this often is fully dark.
_DARKEST = 0.4


def figure_html(figure: Figure) -> str:
    places = list(product(*(range(len(dial.settings)) for dial in figure.dials)))

    def state(place: tuple[int, ...]) -> str:
        values = (dial.settings[at][1] for dial, at in zip(figure.dials, place, strict=True))
        picture, reading = figure.draw(*values)
        return f'{picture_html(picture)}<p role="status">{plain(reading)}</p>'

    states = {place: state(place) for place in places}
    table = as_data("states", _tabled(states)) if figure.dials else ""
    dials = "".join(_dial(f"{figure.rule}-{at}", dial) for at, dial in enumerate(figure.dials))
    return (
        f'<figure class="wp-plate" {table}>'
        f"<figcaption>{plain(figure.title)}</figcaption>"
        f'<div class="wp-plate__picture">{states[tuple(it.start for it in figure.dials)]}</div>'
        f'<div class="wp-plate__dials">{dials}</div></figure>'
    )


def _tabled(states: dict[tuple[int, ...], str]) -> dict[str, object]:
    """The HTML that all states share, and for each state what goes in its gaps."""
    shared, gaps = [""], []
    for piece in zip(*map(_PIECES.split, states.values()), strict=True):
        if len(set(piece)) == 1:
            shared[-1] += piece[0]
        else:
            shared.append("")
            gaps.append(piece)
    filled = {",".join(map(str, it)): [gap[at] for gap in gaps] for at, it in enumerate(states)}
    return {"shared": shared, "filled": filled}


def _dial(name: str, dial: Dial) -> str:
    options = "".join(
        f'<label><input type="radio" name="{name}" value="{at}" autocomplete="off"'
        f"{' checked' if at == dial.start else ''}><span>{plain(label)}</span></label>"
        for at, (label, _) in enumerate(dial.settings)
    )
    legend = f'<legend class="wp-label">{dial.label}</legend>'
    return f'<fieldset class="wp-segmented">{legend}<div>{options}</div></fieldset>'


def picture_html(picture: Picture) -> str:
    match picture:
        case Bars():
            return _bars(picture)
        case Body():
            return _body(picture)
        case Faces():
            return _faces(picture)
        case Ratings():
            return _ratings(picture)
    return _grid(picture)


def _rounded(chance: float) -> str:
    return f"{chance:.0%}" if 0.01 < chance < 0.99 else percent(chance)


def _bars(chart: Bars) -> str:
    # The first key is solid and the last is blank, however many lie between.
    tones = [*range(len(chart.keys) - 1), "rest"]
    keys = "".join(
        f'<span><i data-tone="{tone}"></i>{plain(key)}</span> '
        for tone, key in zip(tones, chart.keys, strict=True)
    )

    def segments(shares: tuple[float, ...]) -> str:
        return "".join(
            f'<i data-tone="{tone}" style="flex-grow:{100 * share:.1f}">'
            f'<b class="wp-sr">{plain(key)} </b><span>{plain(_rounded(share))}</span> </i>'
            for tone, key, share in zip(tones, chart.keys, shares, strict=True)
        )

    bars = "".join(f"<dt>{plain(it.label)}</dt><dd>{segments(it.shares)}</dd>" for it in chart.bars)
    return f'<div class="wp-keys" aria-hidden="true">{keys}</div><dl class="wp-bars">{bars}</dl>'


def _body(body: Body) -> str:
    parts = []
    for place, (outline, (x, y)) in _BODY.items():
        chance = body.chances[place]
        parts.append(
            f'<path d="{outline}" style="fill-opacity:{min(1, chance / _DARKEST):.2f}"></path>'
            f'<line x1="{x + 4}" y1="{y}" x2="148" y2="{y}"></line>'
            f'<text x="154" y="{y + 5}">{capital(place)} </text>'
            f'<text x="262" y="{y + 6}">{plain(percent(chance))} </text>'
        )
    return f'<svg class="wp-body" viewBox="0 0 266 190">{"".join(parts)}</svg>'


def _faces(die: Faces) -> str:
    faces = "".join(
        f'<i data-tone="{0 if good else "rest"}">{face}</i> '
        for face, good in enumerate(die.succeed, 1)
    )
    return f'<div class="wp-faces" aria-hidden="true">{faces}</div>'


def _ratings(scale: Ratings) -> str:
    def pips(score: int, kept: int) -> str:
        marks = "".join(f'<i data-tone="{0 if at < kept else "rest"}"></i>' for at in range(score))
        return f"<td><div>{marks}<span>{kept}</span></div></td> "

    left, right = scale.headings
    rows = "".join(
        f'<tr>{pips(it.left, it.left)}<th scope="row">{plain(it.label)}</th> '
        f"{pips(it.right, it.kept)}</tr>"
        for it in scale.ratings
    )
    head = f'<tr><th scope="col">{left}</th> <td></td><th scope="col">{right}</th> </tr>'
    return f'<table class="wp-ratings"><thead>{head}</thead><tbody>{rows}</tbody></table>'


def _grid(grid: Grid) -> str:
    head = "".join(f'<th scope="col">{plain(each)}</th> ' for each in grid.headings)
    rows = "".join(
        f'<tr><th scope="row">{plain(label)}</th> '
        + "".join(f'<td style="--depth:{it.depth:.0%}">{plain(it.text)}</td> ' for it in cells)
        + "</tr>"
        for label, cells in grid.rows
    )
    return f'<table class="wp-shades"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>'
