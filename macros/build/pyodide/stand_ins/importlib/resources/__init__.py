"""chardet reads its tables through this. They come in its pack, not as files."""

from typing import NamedTuple

from sitecustomize import packed


class _Path(NamedTuple):
    path: str

    def joinpath(self, name: str) -> "_Path":
        return _Path(f"{self.path}/{name}")

    def read_bytes(self) -> bytes:
        return packed[self.path][1]


def files(package: str) -> _Path:
    return _Path(package.replace(".", "/"))
