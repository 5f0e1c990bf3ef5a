"""The Encounters page: the party against these foes, and those after them, by simulation."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, NotRequired, TypedDict

from pyrules.chance.estimate import CONFIDENCE, Estimate
from pyrules.characters.character import numbered
from pyrules.duel.outcome import SIDES
from pyrules.duel.sharing import shareable
from pyrules.fight import adventure
from pyrules.fight.muster import TITLES, Group
from pyrules.fight.outnumbered import most_foes
from pyrules.fight.simulation import (
    DANGERS,
    OUTCOMES,
    Fate,
    Result,
    Tally,
    assumptions,
    simulate,
    within_reason,
)
from pyrules.fight.steps import NIGHT, NO_REST, SHORT_REST
from pyrules.lab.encounters import FOES, PARTY, Prepared, left_out, prepare, room_for
from pyrules.lab.setups import LabExports, LabHeading, OpenedSetup, figure, heading, opened
from pyrules.lab.table import RulesBySystem
from pyrules.reading.declared import Field
from pyrules.reading.fields import read_whole
from pyrules.reading.requests import RawText, RawWhole
from pyrules.reading.words import counted, listed
from pyrules.reading.writing import as_csv
from pyrules.work import Json, Work, paced

LINK_KIND = "group"
RESTS = {NO_REST: "No rest", SHORT_REST: "A short rest", NIGHT: "A night's rest"}
USUAL_RISK = 10
_FATES: tuple[Fate, ...] = "falls", "dies", "flees"
_TONES: dict[Result, str] = {"a_wins": PARTY, "b_wins": FOES}
_MEETINGS = {
    "surprised": "{} taken by surprise",
    "morale": "morale checked",
    "first": "{} first to act",
    "distance": "{} feet apart",
    "confined": "confined, at −{}",
    "engaged": "already engaged",
}


class Risk(Estimate):
    """`key` stays the same for as long as it is about the same thing, whatever its name."""

    about: str
    key: str


class OutcomeRisk(Risk):
    """`tone` is the side that it favors, or `draw`."""

    tone: str


class BandRisks(TypedDict):
    side: str
    name: str
    count: int | str
    falls: Risk
    dies: Risk
    flees: Risk | None


class Survivor(TypedDict):
    """`left` is what they have on average, if they still stand."""

    name: str
    stands: Risk
    left: list[str]


class Aftermath(TypedDict):
    """Each chance counts the fights before this one too."""

    title: str
    rest: str
    loses: Risk
    any_dies: Risk
    all_die: Risk
    party: list[Survivor]


class EncounterOdds(LabHeading):
    """The three dangers count every fight, but `outcomes`, `mean_rounds` and `fates` the first.

    Only a whole result has `exports`.
    """

    title: str
    fights: int
    loses: Risk
    any_dies: Risk
    all_die: Risk
    outcomes: list[OutcomeRisk]
    mean_rounds: float
    fates: list[BandRisks]
    chain: list[Aftermath]
    left_out: list[str]
    assumptions: list[str]
    confidence: str
    exports: NotRequired[LabExports]


class MostFoes(TypedDict):
    count: int
    verdict: str
    reasons: list[str]


def _risk(found: Estimate, about: str, key: str = "") -> Risk:
    return {**found, "about": about, "key": key or about}


def _stated(found: Estimate) -> str:
    return f"{found['text']} ({found['give_or_take']})"


def _names(group: Group) -> list[str]:
    """A name of its own for each band."""
    names: list[str] = []
    for band in group.bands:
        names += numbered(band.name, 1, names) if band.name in names else [band.name]
    return names


def _foes_in_words(group: Group) -> str:
    bands = (band for band in group.bands if band.side == FOES)
    told = [f"{b.name} × {b.roll or len(b.keys)}" if b.keys[1:] else b.name for b in bands]
    return listed(told, "and")


def _met(meeting: Json) -> str:
    """In brackets, the rest before a fight and all that is unusual in how it starts."""
    told = [f"after {RESTS[meeting['rest']].lower()}"] if "rest" in meeting else []
    for key, value in meeting["scenario"].items():
        if key in _MEETINGS:
            told.append(_MEETINGS[key].format(TITLES.get(value, str(value)).lower()))
        elif key == "abreast":
            told += [f"{TITLES[side].lower()} {width} abreast" for side, width in value.items()]
        elif key == "conditions":
            told += [f"{it['name']} for {TITLES.get(it['on'], 'all').lower()}" for it in value]
        elif key == "approach":
            closing = isinstance(value, int) and f"{counted(value, 'round')} of shooting first"
            told.append(closing or "shooting only")
    return f" ({', '.join(told)})" if told else ""


def _fates(tally: Tally, ids: list[str]) -> Iterator[BandRisks]:
    for band, name, key in zip(tally.group.bands, _names(tally.group), ids, strict=True):
        who = f"{band.side} {key or name}"
        falls, dies, flees = (
            _risk(tally.fate(band, fate), f"{name} {fate}", f"{who} {fate}") for fate in _FATES
        )
        yield {
            "side": band.side,
            "name": name,
            "count": str(band.roll) if band.roll else len(band.keys),
            "falls": falls,
            "dies": dies,
            "flees": flees if tally.group.fight.encounter.morale and band.side == FOES else None,
        }


def _aftermath(
    number: int, title: str, leg: adventure.Leg, ledger: adventure.Ledger, ids: list[str]
) -> Aftermath:
    when = f"after fight {number}"
    bands = zip(leg.group.bands, ids, strict=False)
    keys = [
        f"{key or band.name} {place}"
        for band, key in bands
        if band.side == PARTY
        for place in range(len(band.keys))
    ]
    party: list[Survivor] = [
        {
            "name": each.name,
            "stands": _risk(ledger.stands(each), f"{each.name} stands {when}", f"{key} {when}"),
            "left": [f"{it.label} {it.mean:.1f} of {it.out_of}" for it in ledger.reserves(each)],
        }
        for each, key in zip(ledger.party, keys, strict=True)
    ]
    return {
        "title": f"After fight {number}: {title}",
        "rest": RESTS[leg.rest] if number > 1 else "",
        "loses": _risk(ledger.chance("loses"), f"The party has lost {when}"),
        "any_dies": _risk(ledger.chance("any_dies"), f"Someone is dead {when}"),
        "all_die": _risk(ledger.chance("all_die"), f"All are dead {when}"),
        "party": party,
    }


def _exports(odds: EncounterOdds, prepared: Prepared, undecided: Estimate) -> LabExports:
    risks = [odds["loses"], odds["any_dies"], odds["all_die"], *odds["outcomes"]]
    for fate in odds["fates"]:
        risks += filter(None, (fate["falls"], fate["dies"], fate["flees"]))
    rows = [(each["about"], each["text"], each["give_or_take"]) for each in risks]
    for after in odds["chain"]:
        whole = [after["loses"], after["any_dies"], after["all_die"]]
        rows += [(each["about"], each["text"], each["give_or_take"]) for each in whole]
        for each in after["party"]:
            stands = each["stands"]
            about = ", ".join([stands["about"], *each["left"]])
            rows.append((about, stands["text"], stands["give_or_take"]))
        risks += [*whole, *(each["stands"] for each in after["party"])]
    head = [f"Simulated in {odds['fights']} fights", "Chance", f"Margin, {CONFIDENCE}"]
    verdict = f"over {len(odds['chain'])} fights in a row, " if odds["chain"] else ""
    verdict += f"the party loses {_stated(odds['loses'])}, someone dies "
    verdict += f"{_stated(odds['any_dies'])}, and all do {_stated(odds['all_die'])}."
    verdict += f" It is left undecided {_stated(undecided)}." if undecided["chance"] else ""
    warning = f" This leaves out {'; '.join(odds['left_out'])}." if odds["left_out"] else ""
    gist = f"{odds['title']}: {verdict}{warning}"
    return {
        "verdict": f"A simulation, not exact odds: {verdict}",
        "figures": [figure(it["about"], it["chance"], it["margin"], it["key"]) for it in risks],
        "csv": as_csv([head, *([it["about"], it["chance"], it["margin"]] for it in risks)]),
        "share": shareable(gist, [head, *rows], prepared.baseline.rules, head[0]),
    }


def solve(prepared: Annotated[Prepared, prepare]) -> Work[EncounterOdds]:
    setup, legs = prepared.setup, prepared.legs()
    tally = Tally(legs[0].group)
    ledgers = [adventure.Ledger(leg.group) for leg in legs] if legs[1:] else []
    names = ["", *(each["name"] for each in setup.get("later", ()))]
    titles = [name or _foes_in_words(leg.group) for name, leg in zip(names, legs, strict=True)]
    met = map(_met, [setup, *setup.get("later", ())])
    title = ", then ".join(foes + how for foes, how in zip(titles, met, strict=True))
    whole, first = (ledgers[-1], " in fight 1") if ledgers else (tally, "")
    start = heading(LINK_KIND, setup, prepared.baseline.rules)

    def so_far() -> EncounterOdds:
        outcomes = [
            OutcomeRisk(
                **_risk(tally.chance(key), about + first, key), tone=_TONES.get(key, "draw")
            )
            for key, about in OUTCOMES.items()
        ]
        return {
            "fragment": start["fragment"],
            "departures": start["departures"],
            "title": f"Against {title}",
            "fights": tally.trials,
            "loses": _risk(whole.chance("loses"), DANGERS["loses"]),
            "any_dies": _risk(whole.chance("any_dies"), DANGERS["any_dies"]),
            "all_die": _risk(whole.chance("all_die"), DANGERS["all_die"]),
            "outcomes": [each for each in outcomes if each["tone"] in SIDES or each["chance"]],
            "mean_rounds": round(tally.mean_rounds, 1),
            "fates": list(_fates(tally, prepared.ids)),
            "chain": [
                _aftermath(at + 1, titles[at], legs[at], ledger, prepared.ids)
                for at, ledger in enumerate(ledgers)
            ],
            "left_out": left_out([leg.group for leg in legs]),
            "assumptions": [
                *assumptions(tally.group),
                *(adventure.ASSUMPTIONS if ledgers else ()),
            ],
            "confidence": CONFIDENCE,
        }

    run = partial(adventure.simulate_adventure, legs, ledgers) if ledgers else simulate
    fought = within_reason(
        lambda fights: run(tally, fights, setup["seed"], "fights"),
        [tally, *ledgers],
        setup["fights"],
    )
    yield from paced(fought, so_far)
    odds = so_far()
    if tally.trials < setup["fights"]:
        odds["assumptions"].append("These fights drag on, so fewer were simulated than asked for.")
    odds["exports"] = _exports(odds, prepared, whole.chance("unfinished"))
    return odds


def most(
    prepared: Annotated[Prepared, prepare],
    *,
    band: RawWhole = 1,
    percent: Annotated[int | None, Field(key="risk", span=(1, 99))],
) -> Work[MostFoes]:
    """How many there can be of the foes at place `band`, for a `risk` of defeat or a death."""
    risk = percent or USUAL_RISK
    setup, bands = prepared.setup, prepared.setup[FOES]["fighters"]
    place = read_whole(band, 1, len(bands), "band") - 1
    against, room = partial(prepared.against, place), room_for(bands, place)
    asked = setup["fights"], setup["seed"], "foes"
    count, tried = yield from most_foes(against, room, risk / 100, *asked)
    verdict = {0: "Even one is too many.", room: f"All {room} that a side has room for."}
    risks = {number: each.chance("loses_or_dies") for number, each in tried.items()}
    reasons = [
        f"With {number}, the risk is {_stated(risks[number])}: the party loses "
        f"{each.chance('loses')['text']}, and someone dies {each.chance('any_dies')['text']}."
        for number, each in tried.items()
    ]
    if any(abs(found["chance"] - risk / 100) <= found["margin"] for found in risks.values()):
        reasons.append(f"That is within the margin of {risk}%, so more fights may change it.")
    fights = " and ".join(dict.fromkeys(str(each.trials) for each in tried.values()))
    reasons.append(f"Simulated in {fights} fights{'' if ' ' in fights else ' each'}.")
    return {"count": count, "verdict": verdict.get(count, f"Up to {count}."), "reasons": reasons}


def open_link(*, address: RawText, rulesets: RulesBySystem) -> OpenedSetup:
    return opened(LINK_KIND, address, rulesets, prepare)


OPERATIONS = {"solve": solve, "most": most, "open": open_link}
