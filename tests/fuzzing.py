"""Ways to spoil good input. `FUZZ=20000 pytest tests/api/test_fuzz.py` makes a long, fresh run."""

import os
import re
from copy import deepcopy

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from pyrules.errors import InputError
from tests.sampling import samples

LONG_RUN = int(os.environ.get("FUZZ", "0"))
fuzzed = settings(
    max_examples=LONG_RUN or samples(120),
    derandomize=not LONG_RUN,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)

AWKWARD = [
    *("", " ", "-", ".", "\0", "\ud800", "\u202e", "\u0301", "²", "٣", "İ", "ß", "ﷺ" * 20, "🗡"),
    *("<img src=x>", "{{ 7*7 }}", "=1+1", "__proto__", "x" * 61, "9" * 5000, "a\nb", "a.b", "a/b"),
    *("none", "shield", "best", "never", "1d6", "0", "-1", "1e3", "NaN", "true", "arm our"),
    *(0, 1, -1, 2, 30, 1000, 2**53, 10**400, 1.0, 0.5, 1e308, float("nan"), float("inf")),
    *(True, False, None, [], {}, [[]], [{}], [None], {"": ""}),
]
texts = st.sampled_from([each for each in AWKWARD if isinstance(each, str)]) | st.text(max_size=8)


def unless_refused(action, *arguments):
    """The result, or None for our own error, whose message must be fit to print."""
    try:
        return action(*arguments)
    except InputError as error:
        message = str(error)
    assert 0 < len(message.encode()) < 3000
    assert not re.search("[\0-\x09\x0b-\x1f\x7f-\x9f\u202e]", message), ascii(message)
    return None


def places(document):
    """Every (container, key) in a document."""
    if isinstance(document, dict | list):
        for key in list(document) if isinstance(document, dict) else range(len(document)):
            yield document, key
            yield from places(document[key])


@st.composite
def spoiled(draw, documents):
    """One of `documents`, with a few parts changed, renamed, lost or borrowed from the rest."""
    known = [(key, holder[key]) for holder, key in places(documents)]
    keys = st.sampled_from(sorted({key for key, _ in known if isinstance(key, str)})) | texts
    values = st.sampled_from(AWKWARD) | st.sampled_from([value for _, value in known]) | texts
    document = deepcopy(draw(st.sampled_from(documents)))
    for _ in range(draw(st.integers(1, 3))):
        if not (spots := list(places(document))):
            break
        holder, key = spots[draw(st.integers(0, len(spots) - 1))]
        how = draw(st.sampled_from(["change", "change", "lose", "rename", "add", "borrow"]))
        if how == "change":
            holder[key] = deepcopy(draw(values))
        elif how == "lose":
            del holder[key]
        elif isinstance(holder, list):
            holder.append(deepcopy(holder[key]))
        elif how == "rename":
            holder[draw(keys)] = holder.pop(key)
        elif how == "add":
            holder[draw(keys)] = deepcopy(draw(values))
        else:
            name, value = known[draw(st.integers(0, len(known) - 1))]
            holder[str(name)] = deepcopy(value)
    return document


@st.composite
def garbled(draw, originals):
    """One of these byte strings, with a few stretches cut, repeated or overwritten."""
    data = draw(st.sampled_from(originals))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        end = start + draw(st.sampled_from([0, 1, 5, 40, len(data)]))
        marks = st.sampled_from([bytes([mark]) for mark in b"\"'[]{}=.,#\n\\\0 -"])
        piece = draw(st.binary(max_size=3) | marks | st.just(data[start:end] * 2))
        data = data[:start] + piece + data[end:]
    return data
