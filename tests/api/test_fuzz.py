"""Any input gives a result or our own error, and what is accepted reads back the same."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules import api
from pyrules.api.backup import FORMAT
from pyrules.api.operations import perform
from pyrules.chance.parse import parse
from pyrules.errors import InputError
from pyrules.house import read_house
from pyrules.reading import links
from pyrules.reading.documents import load
from pyrules.reading.fields import Fields
from pyrules.systems import SYSTEMS
from tests.backups import read_backup
from tests.fuzzing import fuzzed, garbled, spoiled, texts, unless_refused

TESTS = Path(__file__).parents[1]
STEPS = 20


def stored(path):
    return json.loads((TESTS / path).read_bytes())


def ask(operation, request):
    """An operation's answer as a page gets it. Long work is only begun."""
    work = perform(operation, request)
    try:
        for _ in range(STEPS):
            next(work)
    except StopIteration as stop:
        return json.loads(json.dumps(stop.value, allow_nan=False))
    return None


REQUESTS = {}
for file in sorted((TESTS / "operations").glob("*.json")):
    for sample in stored(file):
        if sample["request"]:
            REQUESTS.setdefault(sample["operation"], []).append(sample["request"])

BACKUP = stored("released/backup-1.json")
HOUSE = (TESTS / "released/house-1.toml").read_bytes()
RULESETS = {system: load(HOUSE)[system] for system in SYSTEMS}
SCENARIOS = [case["scenario"] for system in SYSTEMS for case in stored(f"cases/{system}.json")]
SCENARIOS += [request for request in REQUESTS["duel.odds"] if "system" in request]
CHARACTERS = [entry["value"] for entry in BACKUP["records"]["characters"]]
NOTATION = [*"0123456789dD%+-−<>=≥ ６", "kh", "kl", "dl", "dh", "2d6", "4d6", "d20", "100", "drop"]


@fuzzed
@given(st.lists(st.sampled_from(NOTATION) | texts, max_size=8).map("".join))
def test_dice_notation(typed):
    roll = unless_refused(ask, "dice.roll", {"expression": typed})
    unless_refused(ask, "distribution.odds", {"expressions": [typed]})
    assert roll is None or parse(roll["expression"]) == parse(typed)


@fuzzed
@given(st.binary(max_size=30) | garbled([HOUSE, json.dumps(SCENARIOS[0]).encode("utf-16")]))
def test_files(data):
    unless_refused(load, data)
    unless_refused(read_house, data)


@fuzzed
@given(spoiled([load(HOUSE)]))
def test_house_files(house):
    def toml(value):
        if isinstance(value, dict):
            return f"{{{', '.join(f'{toml(key)} = {toml(each)}' for key, each in value.items())}}}"
        if isinstance(value, list):
            return f"[{', '.join(map(toml, value))}]"
        return str(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)

    unless_refused(read_house, "\n".join(f"{toml(k)} = {toml(v)}" for k, v in house.items()))


@fuzzed
@given(spoiled(SCENARIOS))
def test_scenarios(scenario):
    unless_refused(ask, "duel.odds", scenario)
    if link := unless_refused(api.link, scenario):
        assert api.link(api.read_link(link)) == link


@pytest.mark.parametrize("system", SYSTEMS)
def test_custom_gear(system):
    def read(document):
        return SYSTEMS[system].read_ruleset(Fields(document))

    named = st.dictionaries(texts, st.just({}) | st.fixed_dictionaries({"name": texts}), max_size=2)

    @fuzzed
    @given(spoiled([RULESETS[system]]) | named.map(lambda items: {"gear": {"weapons": items}}))
    def check(document):
        if rules := unless_refused(read, document):
            assert read(rules.document()) == rules
            for rack in rules.racks:
                assert all(rack.pick(Fields({"it": item.id}), "it") == item for item in rack)

    check()


@fuzzed
@given(spoiled(CHARACTERS))
def test_characters(character):
    if sheet := unless_refused(ask, "characters.sheet", {"character": character}):
        assert ask("characters.sheet", {"character": sheet["character"]}) == sheet


@fuzzed
@given(
    spoiled([BACKUP, stored("released/dice-history-1.json")]).map(
        lambda backup: json.dumps(backup).encode()
    )
    | garbled([json.dumps(BACKUP).encode()])
)
def test_backups(data):
    if records := unless_refused(read_backup, data):
        again = json.dumps({"format": FORMAT, "version": 1, "records": records})
        assert read_backup(again.encode()) == records


@fuzzed
@given(garbled([api.link(SCENARIOS[0]).encode()]))
def test_a_garbled_link_never_holds_another_fight(link):
    fight = unless_refused(api.read_link, link.decode("latin-1"))
    assert fight in (None, api.read_link(api.link(SCENARIOS[0])))


@pytest.mark.parametrize(
    ("kind", "operation", "key", "link"),
    [
        ("fight", "calculator.open", "address", api.link(SCENARIOS[0])),
        ("dice", "dice.open", "address", stored("released/dice-link-1.json")["link"]),
        ("rulings", "handout.offer", "address", REQUESTS["handout.offer"][0]["address"]),
        (
            "character",
            "characters.open",
            "link",
            stored("released/character-links-1.json")[0]["link"],
        ),
    ],
    ids=["fight", "dice", "rulings", "character"],
)
def test_a_sound_link_with_spoiled_contents(kind, operation, key, link):
    @fuzzed
    @given(spoiled([links.unpack(kind, link)]))
    def check(document):
        if address := unless_refused(links.pack, kind, document):
            unless_refused(ask, operation, {key: address})

    check()


@fuzzed
@given(st.data())
def test_any_request_from_a_page(data):
    operation = data.draw(st.sampled_from(sorted(REQUESTS)))
    unless_refused(ask, operation, data.draw(spoiled(REQUESTS[operation])))


@pytest.mark.parametrize("operation", REQUESTS)
def test_every_operation_refuses_a_key_that_it_never_reads(operation):
    def refusal(request):
        with pytest.raises(InputError) as refused:
            ask(operation, request | {"stray": 1})
        return str(refused.value)

    assert any('"stray" isn\'t a setting' in refusal(each) for each in REQUESTS[operation])
