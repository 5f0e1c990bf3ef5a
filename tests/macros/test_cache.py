"""A copy of the sources reuses what was built from the original."""

from macros.build.cache import digest


def test_a_key_follows_what_files_hold_and_not_where_the_sources_are(tmp_path):
    def put(path, text):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
        return tmp_path / path

    library = put("m/library/dice.py", "d6")
    before, after = (digest([library, put(f"{at}/rules/gear.py", "axe")]) for at in "az")
    assert before == after
    assert digest([library, put("a/rules/gear.py", "pick")]) != before
