"""Nothing is lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import settle
from tests.browser.storing import (
    RELEASED_BACKUP,
    STORE,
    add_characters,
    backup_of,
    block_storage,
    button,
    choose_backup,
    downloaded,
    field,
    fill_storage,
    import_backup,
    in_records,
    names,
    open_character,
    visit,
)
from tests.browser.warm import hold_python

pytestmark = pytest.mark.warm

BANDITS = ["Bandit 1", "Bandit 2", "Bandit 3"]


def saved_names(backup):
    return [record["value"]["name"] for record in backup["records"]["characters"]]


@pytest.mark.journey
def test_a_character_outlives_a_reload_and_its_tab(page):
    visit(page, "table/roster/")
    add_characters(page, "Knight", stats={"con": 14})
    open_character(page, "Knight")
    field(page, "HP now").fill("2")
    expect(page.get_by_text("2 of 5 HP", exact=True).first).to_be_visible()
    page.reload()
    expect(field(page, "HP now")).to_have_value("2")
    field(page, "Name").fill("Black knight")
    expect(page.get_by_role("heading", name="Black knight")).to_be_visible()
    later = page.context.new_page()
    page.close()
    visit(later, "table/roster/")
    expect(names(later)).to_have_text(["Black knight"])
    assert later.evaluate("async () => (await indexedDB.databases()).map(({ name }) => name)") == [
        STORE
    ]


def test_the_browser_is_asked_to_keep_storage_once_there_is_something_to_keep(page):
    page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked > 0;")
    visit(page, "table/roster/")
    expect(page.get_by_text("Nobody is in this party yet.").first).to_be_visible()
    assert page.evaluate("asked") == 0
    add_characters(page, *BANDITS)
    expect(names(page)).to_have_text(BANDITS)
    assert page.evaluate("asked") == 1


def test_two_tabs_changing_one_character_at_once_lose_no_change(page):
    visit(page, "table/roster/")
    add_characters(page, "Bandit")
    open_character(page, "Bandit")
    other = page.context.new_page()
    other.goto(page.url)
    expect(field(other, "Level")).to_have_value("1")
    for tab in (page, other):
        button(tab, "Level up").evaluate(
            """(button) => {
              window.go = new BroadcastChannel("go");
              go.onmessage = () => { for (let taps = 0; taps < 10; taps++) button.click(); };
            }"""
        )
    page.evaluate("new BroadcastChannel('go').postMessage('')")
    for tab in (page, other):
        expect(field(tab, "Level")).to_have_value("21")
    other.close()


def test_with_storage_full_work_goes_on_and_is_saved_once_there_is_room(page):
    visit(page, "table/roster/")
    expect(page.get_by_text("Nobody is in this party yet.").first).to_be_visible()
    fill_storage(page, room=1)
    add_characters(page, *BANDITS)
    expect(page.get_by_text("Storage is full.")).to_be_visible()
    expect(names(page)).to_have_text(BANDITS)
    assert in_records(page, "(records) => records.count()") == 0
    assert saved_names(downloaded(page, "Download a backup")) == BANDITS
    button(page.get_by_role("alert"), "Dismiss").click()
    expect(page.get_by_text("Storage is full.")).to_be_hidden()
    button(page, "Changes are not saved").click()
    page.evaluate("makeRoom()")
    button(page, "Try saving again").click()
    expect(page.get_by_text("Storage is full.")).to_be_hidden()
    page.reload()
    expect(names(page)).to_have_text(BANDITS)


def test_with_storage_blocked_the_tools_work_and_say_so(page):
    block_storage(page)
    visit(page, "table/roster/")
    add_characters(page, *BANDITS)
    expect(page.get_by_text("This browser is blocking storage.")).to_be_visible()
    open_character(page, "Bandit 2")
    field(page, "Name").fill("Chief")
    expect(page.get_by_role("heading", name="Chief")).to_be_visible()
    assert saved_names(downloaded(page, "Download a backup")) == ["Bandit 1", "Chief", "Bandit 3"]


def test_damaged_and_newer_records_are_kept_and_the_rest_still_open(page):
    import_backup(page, RELEASED_BACKUP.read_bytes())
    key, rulings = ["characters", "00000000000000a1"], ["rulings", "parry"]
    record = in_records(page, f"(records) => records.get({key})")
    record["text"] = record["text"].replace('"level":2', '"level":7')
    in_records(page, f"(records) => records.put({json.dumps(record)}, {key})")
    in_records(page, f"(records) => records.put({{ version: 2, novel: true }}, {rulings})")

    page.goto("table/roster/")
    expect(names(page)).to_have_text(["Pilgrim"])
    expect(page.get_by_text("comes from a newer version")).to_be_visible()
    damaged = page.get_by_role("alert").filter(has_text="Some saved data is damaged.")
    assert {"key": key, "stored": record} in downloaded(page, "Download the damaged data")[
        "records"
    ]
    button(damaged, "Dismiss").click()
    expect(damaged).to_be_hidden()

    page.goto("table/backup/")
    settle(page)
    choose_backup(page, RELEASED_BACKUP.read_bytes())
    button(page, "Dismiss").click()
    button(page, "Import").click()
    expect(page.get_by_text("It could not be stored, so keep the file.")).to_be_visible()
    assert in_records(page, f"(records) => records.get({rulings})") == {"version": 2, "novel": True}
    assert {"key": key, "stored": record} in downloaded(page, "Download it as it is")["records"]


def test_a_large_backup_can_be_cancelled_and_is_checked_to_its_last_record(page):
    wordy = {"system": "parry", "name": "Bard", "notes": "La. " * 400}
    crowd = [wordy] * 700
    # Python can't start, so the check is still going when Cancel is tapped.
    release_python = hold_python(page)
    visit(page, "table/backup/")
    choose_backup(page, backup_of(characters=crowd))
    button(page, "Cancel").click()
    expect(page.get_by_text("Checking backup.json")).to_be_hidden()
    release_python()
    choose_backup(page, backup_of(characters=[*crowd, {**wordy, "level": 31}]))
    expect(page.get_by_role("alert")).to_contain_text('"Bard" (number 701), at level: 31')
    choose_backup(page, backup_of(characters=crowd).replace(b'"id": "7"', b'"id": "699"'))
    expect(page.get_by_role("alert")).to_contain_text("have the same id")


def test_a_backup_moves_everything_to_another_browser_and_a_bad_one_nothing(page, stranger):
    import_backup(page, RELEASED_BACKUP.read_bytes())
    visit(page, "parry/generator/")
    field(page, "Name").fill("Draft")
    button(page, "Save to the roster").click()
    expect(page.get_by_role("link", name="Open in the roster")).to_be_visible()
    visit(page, "table/backup/")
    backup = downloaded(page, "Download a backup")
    data = json.dumps(backup).encode("utf-16")

    visit(stranger, "table/backup/")
    choose_backup(stranger, json.dumps(backup).replace('"level": 3', '"level": 99').encode())
    expect(stranger.get_by_role("alert")).to_contain_text('"Pilgrim" (number 2), at level: 99 isn')
    assert in_records(stranger, "(records) => records.count()") == 0
    import_backup(stranger, data)
    again = downloaded(stranger, "Download a backup")
    for name, records in backup["records"].items():
        assert again["records"][name] == records

    # A character who has changed since is kept beside the file's, and only once.
    visit(stranger, "table/roster/")
    open_character(stranger, "Pilgrim")
    field(stranger, "Name").fill("Abbot")
    expect(stranger.get_by_role("heading", name="Abbot")).to_be_visible()
    import_backup(stranger, data)
    choose_backup(stranger, data)
    expect(stranger.get_by_text("already has everything")).to_be_visible()
    kept = saved_names(downloaded(stranger, "Download a backup"))
    assert sorted(name.partition(",")[0] for name in kept) == [
        "Abbot",
        "Arbalétrier",
        "Draft",
        "Pilgrim (backup",
    ]

    stranger.get_by_role("radio", name="Use the file's").check()
    button(stranger, "Import").click()
    expect(button(stranger, "Undo the import")).to_be_visible()
    assert "Pilgrim" in saved_names(downloaded(stranger, "Download a backup"))
    button(stranger, "Undo the import").click()
    expect(stranger.get_by_text("Import undone.")).to_be_visible()
    assert saved_names(downloaded(stranger, "Download a backup")) == kept


def test_a_failed_read_makes_no_backup_and_says_so(page):
    import_backup(page, RELEASED_BACKUP.read_bytes())
    page.evaluate(
        """() => {
          const { getAll } = IDBObjectStore.prototype;
          window.mend = () => { IDBObjectStore.prototype.getAll = getAll; };
          IDBObjectStore.prototype.getAll = () => { throw new DOMException("", "UnknownError"); };
        }"""
    )
    button(page, "Download a backup").click()
    expect(page.get_by_text("No file was made.")).to_be_visible()
    expect(page.get_by_text("No backup made here yet.")).to_be_visible()
    page.evaluate("mend()")
    button(page, "Try again").click()
    assert "Pilgrim" in saved_names(downloaded(page, "Download a backup"))


def test_house_numbers_are_never_joined_into_illegal_ones_and_those_can_be_mended(page):
    def numbers(value):
        records = {"numbers": [{"id": "injury", "value": value}]}
        return json.dumps({**json.loads(backup_of()), "records": records}).encode()

    def stored():
        return json.loads(in_records(page, "(it) => it.get(['numbers', 'injury'])")["text"])

    import_backup(page, numbers({"torso-from": 5}))
    choose_backup(page, numbers({"arms-from": 5}))
    problem = "“Torso row starts at”: 5 must be above “Arms row starts at”"
    expect(page.get_by_text(problem)).to_be_visible()
    expect(page.get_by_text("house numbers (No Hit Points) can't be joined")).to_be_visible()
    button(page, "Import").click()
    expect(page.get_by_text("Nothing changed")).to_be_visible()
    assert stored() == {"torso-from": 5}

    text, checksum = '{"arms-from":5,"torso-from":5}', 0x811C9DC5
    for letter in text:
        checksum = (checksum ^ ord(letter)) * 0x01000193 % 2**32
    record = {"version": 1, "created": 5, "updated": 6, "text": text, "sum": checksum}
    in_records(page, f"(it) => it.put({json.dumps(record)}, ['numbers', 'injury'])")
    visit(page, "injury/duel/")
    expect(page.get_by_text("“Torso row starts at” goes from 5 back to 6.")).to_be_visible()
    button(page, "Mend them").click()
    expect(page.get_by_text("Your house numbers work again.")).to_be_visible()
    assert stored() == {"arms-from": 5}


def test_two_tabs_keep_both_edits_of_a_creature_and_several_go_with_one_undo(page):
    visit(page, "table/bestiary/#parry")
    lines = "Imp: HD 1, AC 12, bite 1d4\n\nOgre: HD 4, AC 14, club 1d10"
    field(page, "Paste a stat line, a page of them, or an adventure").fill(lines)
    button(page, "Save all 2").click()
    expect(button(page, "Edit Imp")).to_be_visible()
    field(page, "Paste a stat line, a page of them, or an adventure").fill("")
    other = page.context.new_page()
    other.goto(page.url)
    note = "Note: what its odds leave out"
    for tab in (page, other):
        button(tab, "Edit Imp").click()
    for tab, label, typed in ((page, note, "Flies"), (other, "Attacks", "bite 1d6")):
        field(tab, label).fill(typed)
        button(tab, "Update").click()
        expect(tab.get_by_text("Updated Imp.")).to_be_visible()
    expect(field(other, note)).to_have_value("Flies")
    field(page, "Attacks").fill("bite 1d8")
    button(page, "Update").click()
    button(page, "Open theirs").click()
    expect(field(page, "Attacks")).to_have_value(field(other, "Attacks").input_value())
    other.close()

    button(page, "Delete several…").click()
    page.get_by_label("All 2").check()
    button(page, "Delete 2").click()
    expect(page.get_by_text("Deleted 2 creatures.")).to_be_visible()
    expect(button(page, "Edit Ogre")).to_be_hidden()
    button(page, "Undo").click()
    expect(button(page, "Edit Ogre")).to_be_visible()
