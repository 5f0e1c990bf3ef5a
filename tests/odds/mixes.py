"""A few tables that between them have every pair of settings."""

from itertools import combinations, product
from random import Random

_TRIES = 30


def pairwise(options):
    """Dicts with one of each key's `options`, in which any two options meet at least once."""
    pick, mixes = Random(0).choice, []
    settings = [[(key, value) for value in values] for key, values in options.items()]
    unmet = dict.fromkeys(pair for two in combinations(settings, 2) for pair in product(*two))
    while unmet:
        wanted = dict(next(iter(unmet)))
        tried = [{key: pick(each) for key, each in options.items()} | wanted for _ in range(_TRIES)]
        mix = max(tried, key=lambda it: sum(pair in unmet for pair in combinations(it.items(), 2)))
        for pair in combinations(mix.items(), 2):
            unmet.pop(pair, None)
        mixes.append(mix)
    return mixes


def tables(stock, numbers, **more):
    """Each as its `rulings` and `numbers`, and its pick of `more`. A new switch joins by itself."""
    switches = {each.id: [option.id for option in each.options] for each in stock.switches}
    return [
        (
            {
                "rulings": {key: mix[key] for key in switches},
                "numbers": {key: mix[key] for key in numbers},
            },
            *(mix[key] for key in more),
        )
        for mix in pairwise(switches | numbers | more)
    ]
