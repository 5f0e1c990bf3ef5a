"""What a rule page says when it differs from the stock rules."""

from macros.rulebook.typeset import Link, badge, plain
from macros.rulebook.volume import Volume
from pyrules.core.book import Kind


def _table_rulings(volume: Volume) -> list[tuple[str, str, str]]:
    """Each option that the table could choose over the edition's: its token, switch and name."""
    readings = volume.readings
    return [
        (readings.token(switch.id, option.id), switch.id, f"{switch.title}: {option.label}")
        for switch in volume.switches
        for option in switch.options
        if option.id != readings.edition[switch.id]
    ]


def notices(volume: Volume, link: Link) -> str:
    chosen = "".join(
        f'<a data-if="{token}" href="{link(switch)}">{plain(name)}.</a> '
        for token, switch, name in _table_rulings(volume)
    )
    table = (
        f'<div class="wp-notice wp-notice--warning wp-in-force" data-book="{volume.system}" '
        f"data-search-exclude><div><b>Your table's rulings apply.</b> {chosen}</div></div>"
    )
    house = [
        f'<a href="{link(switch.id)}">{plain(switch.title)}</a>'
        for switch in volume.ruleset.rulings.changed()
    ] + [plain(name) for name in volume.house_gear()]
    if not house:
        return table
    return (
        f'{table}<p class="wp-housed" data-search-exclude>{badge(Kind.HOUSE)} '
        f"This edition changes: {', '.join(house)}.</p>"
    )


def stylesheet(volume: Volume) -> str:
    """Shows the notice when any of the table's own rulings is in force."""
    chosen = ",".join(f'[data-rulings~="{token}"]' for token, _, _ in _table_rulings(volume))
    return f'html:is({chosen}) .wp-in-force[data-book="{volume.system}"]{{display:flex}}'
