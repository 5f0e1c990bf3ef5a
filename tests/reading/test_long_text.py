"""Normalizing a run of accents takes time by the square of its length."""

import json
import unicodedata
from contextlib import suppress

import pytest

from pyrules import api
from pyrules.reading.words import normalized
from pyrules.reading.writing import as_csv

NAME = "a" + "\u0301\u0316" * 20_000


@pytest.mark.parametrize(
    "use",
    [
        *(
            lambda key=key: api.odds({"system": "parry", "a": {key: NAME}, "b": {}})
            for key in ("name", "weapon", "armor", "defense", "left_out", NAME)
        ),
        lambda: api.odds({"system": "injury", "a": {}, "b": {}, "approach": NAME}),
        lambda: api.read_creatures(f"{NAME}: AC 7, HD 1, Att 1d6", "parry"),
        lambda: as_csv([[NAME]]),
    ],
)
def test_no_long_run_is_normalized_whole(use, monkeypatch):
    lengths = [0]
    monkeypatch.setattr(unicodedata, "normalize", lambda _, it: lengths.append(len(it)) or it)
    with suppress(api.InputError):
        use()
    assert max(lengths) <= 201


@pytest.mark.parametrize("form", ["NFC", "NFKC", "NFKD"])
def test_pieces_give_what_the_whole_would(form):
    text = json.dumps(["Zoe\u0308 ﬁghts ½ Ｏｒｃ, 한 e\u0301\u0316"] * 99, ensure_ascii=False)
    assert normalized(text, form) == unicodedata.normalize(form, text)
