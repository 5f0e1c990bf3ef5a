"""Finds modules in the packs that the build makes. `zipimport` would take twice as long."""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec

# Start-up makes no garbage worth looking for. The worker turns the collector on afterward.
gc.disable()

packed: dict[str, tuple[bool, bytes]] = {}


class _Packs:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=packed[name][0]) if name in packed else None

    def create_module(self, _: ModuleSpec) -> None:
        pass

    def exec_module(self, module: object) -> None:
        exec(marshal.loads(packed[module.__spec__.name][1]), vars(module))


def install(path: str) -> None:
    with open(path, "rb") as pack:  # noqa: PTH123
        packed.update(marshal.loads(pack.read()))


sys.meta_path.insert(0, _Packs())
# While the build is packing it, the library is still Pyodide's zip of sources.
if __spec__.origin.endswith(".pyc"):
    packed.update(marshal.loads(__spec__.loader.get_data("pack")))
