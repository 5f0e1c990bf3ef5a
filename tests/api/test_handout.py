import base64
import json
import random
import subprocess
from pathlib import Path

import pytest

from pyrules.api.operations import perform
from pyrules.errors import InputError
from pyrules.house import read_house
from pyrules.reading.fields import Fields
from pyrules.systems import SYSTEMS
from pyrules.work import finish
from tests.backups import read_backup
from tests.tables import random_table

ROOT = Path(__file__).parents[2]
RELEASED = ROOT / "tests/released"
ROUND = {"parry": {"rulings": {"parry-refresh": "round"}}}


def weapons(**items):
    return {"parry": {"gear": {"weapons": items}}}


def link(rulesets):
    return finish(perform("handout.link", {"table": rulesets}))


def compare(address, ours=None, edition=None, **more):
    request = {"address": address, "table": ours, "edition": edition, **more}
    return finish(perform("handout.offer", request))


def adopted(comparison):
    """The stored records, put together again as the page does on the stock edition."""
    own = comparison["adopted"]
    parts = [key for key in ("rulings", "numbers", "gear", "notes") if key in own]
    table = {system: {key: own[key][system] for key in parts} for system in SYSTEMS}
    if "titles" in own:
        table |= {"title": own["titles"]["table"]["title"], "notes": own["notes"]["both"]}
    return table


def told(comparison):
    return [(each["what"], each["ours"], each["theirs"]) for each in comparison["differences"]]


def test_a_link_shows_only_what_differs():
    comparison = compare(link(ROUND))
    assert told(comparison) == [("When parry dice return", "After a rest", "Every round")]
    assert comparison["adopted"]["rulings"] == {"injury": {}, "parry": {"parry-refresh": "round"}}
    assert told(compare(link(ROUND), ROUND)) == []


def test_a_link_to_the_defaults_undoes_our_own_choice():
    comparison = compare(link({}), ROUND)
    assert told(comparison) == [("When parry dice return", "Every round", "After a rest")]
    assert adopted(comparison)["parry"]["rulings"] == {}


def test_a_link_overrules_an_edition_even_back_to_the_stock_rules():
    words = {"title": "Thursday", "notes": [{"text": "Be kind."}]}
    rules = ROUND["parry"] | weapons(axe={"damage": "1d8"})["parry"] | {"numbers": {"base-hp": 8}}
    edition = words | {"parry": rules}
    own = adopted(compare(link({}), edition, edition))["parry"]
    assert (own["rulings"], own["numbers"]) == ({"parry-refresh": "rest"}, {"base-hp": 4})
    assert own["gear"]["weapons"]["axe"]["damage"] == "1d6"
    nothing = {"rulings": {}, "numbers": {}, "gear": {}, "notes": []}
    same = adopted(compare(link(edition), edition, edition))
    assert same == {"title": "", "notes": [], "injury": nothing, "parry": nothing}


def test_adopting_takes_their_gear_and_keeps_what_we_added():
    ours = weapons(pike={"reach": 20}, knife={"damage": "1d4"})
    address = link(weapons(maul={"damage": "2d6"}))
    comparison = compare(address, ours)
    assert told(comparison)[0] == ("knife", "Damage: 1d4", "Damage: 1d6")
    described = "A new weapon: Damage: 2d6; Reach in feet: 10; Slots: 2; Adds Strength"
    assert told(comparison)[1][2] == described
    assert set(adopted(comparison)["parry"]["gear"]["weapons"]) == {"pike", "maul"}
    assert told(compare(address, adopted(comparison))) == []


def names(comparison):
    items = adopted(comparison)["parry"]["gear"].get("weapons", {})
    return {key: (item["name"], item.get("damage")) for key, item in items.items()}


@pytest.mark.parametrize(("own_id", "kept_id"), [("maul", "maul-mine"), ("pick", "pick")])
def test_our_own_gear_of_the_same_name_is_kept_beside_theirs(own_id, kept_id):
    ours = weapons(**{own_id: {"name": "Maul", "damage": "1d12"}})
    address = link(weapons(maul={"name": "Maul", "damage": "2d6"}))
    first = compare(address, ours)
    assert names(first) == {"maul": ("Maul", "2d6"), kept_id: ("Maul (mine)", "1d12")}
    assert names(compare(address, adopted(first))) == names(first)
    declined = compare(address, ours, keep={first["spare"][0]["key"]: False})
    assert names(declined) == {"maul": ("Maul", "2d6")}


def test_gear_that_was_handed_to_us_follows_the_referees_changes_and_deletions():
    first = compare(link(weapons(maul={"damage": "2d6"}, pick={})), weapons(pike={}))
    ours, handed = adopted(first), first["adopted"]["settings"]["handed-gear"]
    address = link(weapons(maul={"damage": "2d8"}))
    second = compare(address, ours, handed=handed)
    assert {it["name"]: it["keep"] for it in second["spare"]} == {"pick": False, "pike": True}
    assert names(second) == {"maul": ("maul", "2d8"), "pike": ("pike", None)}
    # With no record of what was handed, all of it is listed, and stays until unticked.
    unsure = compare(address, ours)["spare"]
    assert {it["name"]: it["keep"] for it in unsure} == {"maul": True, "pick": True, "pike": True}


def test_gear_that_would_pass_the_limit_is_not_adopted():
    ours, theirs = (weapons(**{f"{stem}{n}": {} for n in range(30)}) for stem in "ab")
    assert len(compare(link(theirs), ours)["spare"]) == 30
    with pytest.raises(InputError, match="Keep fewer"):
        compare(link(theirs), ours, keep={})


def test_a_change_to_the_longsword_alone_is_handed_on_without_the_mace():
    gear = {"weapons": {"medium": {"reach": 4, "alone": True}}}
    assert adopted(compare(link({"injury": {"gear": gear}})))["injury"]["gear"] == gear


def test_a_link_cut_anywhere_is_called_damaged():
    address = link(ROUND)
    for length in range(len("#rulings"), len(address)):
        with pytest.raises(InputError, match="damaged"):
            compare(address[:length])
    assert told(compare(f"{address}).")) == told(compare(address))


def test_a_released_link_means_the_posts_numbers_and_leaves_our_words_alone():
    released = json.loads((RELEASED / "rulings-link-1.json").read_bytes())
    ours = {"title": "Ours", "parry": {"numbers": {"base-hp": 8}, "notes": ["Be kind."]}}
    table = adopted(compare(released["link"], ours))
    assert table.keys() == SYSTEMS.keys()
    for key, system in SYSTEMS.items():
        assert table[key].keys() == {"rulings", "numbers", "gear"}
        now, then = (system.read_ruleset(Fields(it[key])) for it in (table, released["rulesets"]))
        assert now == then


def test_a_version_2_link_still_holds_the_whole_table():
    released = json.loads((RELEASED / "rulings-link-2.json").read_bytes())
    table = read_house((RELEASED / "house-2.toml").read_bytes()).document()
    assert told(compare(released["link"], table)) == []
    assert [what for what, _, _ in told(compare(released["link"]))] == released["changes"]


def test_a_note_that_the_link_lacks_is_listed_before_it_goes():
    comparison = compare(link({}), {"parry": {"notes": [{"title": "Mule", "text": "Ours."}]}})
    assert told(comparison) == [("Mule", "Ours.", "No such note")]
    assert comparison["adopted"]["notes"]["parry"] == []


def test_rules_too_long_for_a_link_are_pointed_to_the_file():
    notes = [random.Random(at).randbytes(2000).hex() for at in range(4)]
    with pytest.raises(InputError, match=r"too much for a link.*house\.toml"):
        link({"notes": notes})


def as_toml(documents):
    """By the library that the page writes with."""
    script = """import { stringify } from "smol-toml";
      import { json } from "node:stream/consumers";
      console.log(JSON.stringify((await json(process.stdin)).map((each) => stringify(each))));"""
    command = ["node", "--input-type=module", "--eval", script]
    given = json.dumps(documents).encode()
    return json.loads(subprocess.check_output(command, input=given, cwd=ROOT, timeout=60))


def meaning(table):
    keys = "rulings", "numbers", "gear"
    rules = [
        system.read_ruleset(Fields({key: table[system.id][key] for key in keys}))
        for system in SYSTEMS.values()
    ]
    return table["title"], table["notes"], [table[each]["notes"] for each in SYSTEMS], rules


def test_any_table_comes_back_whole_from_its_file_its_link_and_a_backup():
    tables = [random_table(random.Random(seed)) for seed in range(40)]
    files = [finish(perform("handout.file", {"table": each}))["contents"] for each in tables]
    for table, text in zip(tables, as_toml(files), strict=True):
        opened = finish(
            perform("handout.offer", {"file": base64.b64encode(text.encode()).decode()})
        )
        assert meaning(adopted(opened)) == meaning(table), text
        assert meaning(adopted(compare(link(table)))) == meaning(table)
        records = {
            name: [{"id": key, "value": value} for key, value in by_id.items()]
            for name, by_id in opened["adopted"].items()
        }
        backup = {"format": "wound-and-parry-backup", "version": 2, "records": records}
        assert read_backup(json.dumps(backup).encode()).items() >= records.items()
