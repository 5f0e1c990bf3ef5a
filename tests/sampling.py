"""`make quick` runs each sampling test on a third of the cases that `make test` gives it."""

import os


def samples(count):
    return max(1, count // 3) if os.environ.get("WP_QUICK") else count
