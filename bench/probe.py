"""Times one first call. It runs in a fresh process, or in a fresh copy of the browser's runtime."""

import json
import sys
from importlib import import_module
from time import perf_counter


def first_call(function: str, scenario_json: str, options_json: str, modules_json: str) -> float:
    for module in json.loads(modules_json):
        import_module(module)
    module, _, name = function.rpartition(".")
    call, scenario = getattr(import_module(module), name), json.loads(scenario_json)
    options = json.loads(options_json)
    start = perf_counter()
    call(scenario, **options)
    return 1000 * (perf_counter() - start)


def peak_bytes() -> int:
    from pathlib import Path
    from resource import RUSAGE_SELF, getrusage

    # On Linux, getrusage would count the parent that this process was forked from.
    status = Path("/proc/self/status")
    if status.exists():
        return 1024 * int(status.read_text().split("VmHWM:")[1].split()[0])
    return getrusage(RUSAGE_SELF).ru_maxrss


if __name__ == "__main__":
    print(json.dumps([first_call(*sys.argv[1:]), peak_bytes()]))
