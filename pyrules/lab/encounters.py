"""An encounter as the page gives it, as a link keeps it, and as the referee saves it.

Each side has `fighters` and `targeting`. The `scenario` says only how the sides meet, and `later`
lists the fights that follow, each with the `rest` before it. A link notes the `roster` ids of those
who go and are `out`, so that the device that has them can take them as they are by then.
"""

from typing import NamedTuple, cast

from pyrules.duel.outcome import SIDES
from pyrules.errors import InputError
from pyrules.fight.adventure import Leg
from pyrules.fight.joining import begin, kit_of
from pyrules.fight.muster import (
    SIDE_LIMIT,
    SPREAD,
    TARGETING,
    TITLES,
    Group,
    check_size,
    enlist,
    read_encounter,
    read_group,
    unattended,
)
from pyrules.fight.steps import NO_REST, RESTS
from pyrules.lab.matchups import Baseline, legal_duel
from pyrules.lab.simulated import TRIALS_LIMIT, USUAL_SEED
from pyrules.reading.fields import NAME_LIMIT, Fields, read_text
from pyrules.reading.words import gist, shown
from pyrules.systems import SYSTEMS, Duel
from pyrules.work import Json

VERSION = 1
FEWEST_FIGHTS, USUAL_FIGHTS = 100, 500
LATER_LIMIT = 7
# A party's list has its dead too.
_LISTED_LIMIT = 10 * SIDE_LIMIT
_ID_LIMIT = 100
PARTY, FOES = SIDES


class Prepared(NamedTuple):
    """`setup` is what a link keeps. `ids` tell the first fight's bands apart, where given."""

    baseline: Baseline
    setup: Json
    ids: list[str]

    def group(self, meeting: Json) -> Group:
        """The party against the foes of `meeting`: the set-up itself, or a later fight."""
        sides = {PARTY: self.setup[PARTY], FOES: meeting[FOES]}
        setting = meeting["scenario"] | {"targeting": {k: e["targeting"] for k, e in sides.items()}}
        scenario = self.baseline.table | setting
        for side, own in sides.items():
            scenario[side] = [
                each["fighter"] | {"count": each["count"]} for each in own["fighters"]
            ]
        referee, party = self.baseline.system.referee, sides[PARTY]["fighters"]
        group = read_group(referee, Fields(scenario))
        opening = {"allies": party, "foes": sides[FOES]["fighters"], "setting": setting}
        fight, _ = begin(unattended(referee, group.fight.rules), referee, {}, Fields(opening))
        plain = len(fight.members) == len(SIDES) and not any("kit" in each for each in party)
        solvable = plain and self.baseline.system.fits_a_page(cast(Duel, group.duel))
        return group._replace(fight=fight, solvable=solvable)

    def legs(self) -> list[Leg]:
        later = (Leg(self.group(each), each["rest"]) for each in self.setup.get("later", ()))
        return [Leg(self.group(self.setup)), *later]


def _as_fighter(baseline: Baseline, given: object) -> Json:
    duel = legal_duel({**baseline.table, "a": given, "b": {}})
    fighter: Json = baseline.system.duel_document(duel)["a"]
    return fighter


def _read_fighter(baseline: Baseline, entry: Fields) -> Json | None:
    """A `fighter` with any `kit`, or a `character` made into those. None if they can't fight."""
    if entry.has("character"):
        rules, sheet = baseline.system.character_rules(baseline.rules), entry.section("character")
        try:
            character, referee = rules.read(sheet), baseline.system.referee
            member = enlist(referee, unattended(referee, baseline.rules), character, "1", PARTY)
            if not member.stands:
                return None
            fighter, kit = _as_fighter(baseline, rules.fighter(character)), kit_of(member)
        except InputError as fault:
            problem = f"{shown(sheet.raw('name'))} can't join. {fault.brief}"
            raise entry.error("character", problem) from None
    else:
        try:
            fighter = _as_fighter(baseline, entry.raw("fighter"))
        except InputError as fault:
            field = entry.at("fighter") + fault.field.removeprefix("a")
            raise InputError(fault.brief, field) from None
        given = entry.section("kit")
        kit = {key: given.raw(key) for key in given.names()}
    return {"fighter": fighter, "kit": kit} if kit else {"fighter": fighter}


def _read_side(baseline: Baseline, side: str, request: Fields, ids: list[str]) -> Json:
    """Each who joins is added to `ids`."""
    fields, bands = request.section(side), list[Json]()
    entries = fields.sections("fighters", _LISTED_LIMIT)
    for entry in entries:
        key, count = entry.text("id", limit=_ID_LIMIT), entry.optional_whole("count", 1, SIDE_LIMIT)
        if key and key in ids:
            raise entry.error("id", "Someone is listed twice, and can join only once.")
        if (band := _read_fighter(baseline, entry)) is not None:
            bands.append({"count": count or 1, **band})
            ids.append(key)
        entry.done()
    targeting = fields.choice("targeting", TARGETING, SPREAD)
    fields.done()
    if entries and not bands:
        raise fields.error("fighters", f"None of {TITLES[side].lower()} is in a state to fight.")
    check_size(side, sum(band["count"] for band in bands), fields.at("fighters"))
    return {"fighters": bands, "targeting": targeting}


def _read_scenario(baseline: Baseline, request: Fields) -> Json:
    fields = Fields(request.raw("scenario") or {})
    encounter = read_encounter(fields)
    switches = {"surprised": encounter.surprised, "morale": encounter.morale}
    given = {key: fields.raw(key) for key in fields.names() if gist(key) not in switches}
    duel = baseline.system.duel_document(legal_duel({**given, **baseline.table, "a": {}, "b": {}}))
    meeting = {key: value for key, value in duel.items() if key not in {*baseline.table, *SIDES}}
    return meeting | {key: value for key, value in switches.items() if value}


def _read_later(baseline: Baseline, number: int, fields: Fields) -> Json:
    try:
        later: Json = {"name": fields.text("name"), "rest": fields.choice("rest", RESTS, NO_REST)}
        later[FOES] = _read_side(baseline, FOES, fields, [])
        later["scenario"] = _read_scenario(baseline, fields)
        fields.done()
    except InputError as fault:
        raise InputError(f"In fight {number}: {fault.brief}", fields.path) from None
    return later


def read(request: Fields) -> Prepared:
    baseline, ids = Baseline(request), list[str]()
    sides = {side: _read_side(baseline, side, request, ids) for side in SIDES}
    setup = baseline.table | sides | {"scenario": _read_scenario(baseline, request)}
    setup["fights"] = request.optional_whole("fights", FEWEST_FIGHTS, TRIALS_LIMIT) or USUAL_FIGHTS
    setup["seed"] = request.text("seed") or USUAL_SEED
    if later := request.sections("later", LATER_LIMIT):
        setup["later"] = [_read_later(baseline, *each) for each in enumerate(later, 2)]
    for key in ("roster", "out"):
        if listed := request.values(key, _LISTED_LIMIT):
            setup[key] = [read_text(each, _ID_LIMIT, key) for each in listed]
    request.done()
    return Prepared(baseline, setup, ids)


def _check_meeting(fields: Fields) -> None:
    fields.text("name", None, NAME_LIMIT)
    fields.section("scenario", required=True)
    foes = fields.section(FOES, required=True)
    foes.choice("targeting", TARGETING)
    if not foes.has("fighters"):
        raise foes.error("fighters", "This is missing.")
    for band in foes.sections("fighters", _LISTED_LIMIT):
        band.text("id", None, _ID_LIMIT)
        band.raw("count")
        band.section("fighter", required=True)
        band.text("creature", limit=_ID_LIMIT)
        band.section("tweaks")
        band.done()
    foes.done()


def check_saved(record: object) -> object:
    """Only its shape: it is kept as typed, and what is legal depends on the table's gear.

    A band may follow one of the referee's creatures, with `tweaks`, and a later fight may be
    another saved `encounter`.
    """
    fields = Fields(record)
    fields.version(VERSION)
    system = fields.choice("system", SYSTEMS)
    _check_meeting(fields)
    if not fields.has("later"):
        raise fields.error("later", "This is missing.")
    for later in fields.sections("later", LATER_LIMIT):
        later.choice("rest", RESTS)
        later.text("encounter", limit=_ID_LIMIT)
        if later.has(FOES):
            _check_meeting(later)
        later.done()
    fields.done()
    return {gist(key): fields.raw(key) for key in fields.names()} | {"system": system}
