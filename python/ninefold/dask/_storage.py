"""Data sets as folders of Parquet files, written so that a job can be interrupted."""

import json
import os
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Any

import dask.dataframe as dd
import fsspec
import pandas as pd
import pyarrow as pa
import pyarrow.parquet
from dask.base import compute
from dask.delayed import delayed

from .._errors import InputError
from . import _manifest

# Readers of Parquet pass over names that begin with a dot or an underscore.
_UNFINISHED = ".ninefold-"


@dataclass(frozen=True)
class _Folder:
    system: fsspec.AbstractFileSystem
    path: str

    @classmethod
    def at(cls, path: str | os.PathLike[str], storage_options: dict[str, Any] | None) -> "_Folder":
        return cls(*fsspec.url_to_fs(os.fspath(path), **(storage_options or {})))

    def names(self) -> set[str]:
        self.system.invalidate_cache(self.path)
        paths = self.system.ls(self.path, detail=False) if self.system.isdir(self.path) else []
        return {path.rpartition("/")[2] for path in paths}

    def write(self, name: str, fill: Callable[[IO[bytes]], object]) -> None:
        """A file has its name only once it is whole."""
        temporary = f"{self.path}/{_UNFINISHED}{uuid.uuid4().hex}"
        with self.system.open(temporary, "wb") as file:
            fill(file)
        self.system.mv(temporary, f"{self.path}/{name}")

    def manifest(self) -> dict[str, Any]:
        try:
            manifest = json.loads(self.system.cat_file(f"{self.path}/{_manifest.NAME}"))
        except ValueError as error:
            raise InputError(f"{self.path}: {_manifest.NAME} is damaged: {error}") from None
        _manifest.check_version(manifest, self.path)
        return dict(manifest)


def _part_name(number: int) -> str:
    return f"part-{number:06}.parquet"


def _write_part(part: pd.DataFrame, folder: _Folder, number: int) -> None:
    table = pa.Table.from_pandas(part, preserve_index=part.index.name is not None, nthreads=1)
    folder.write(
        _part_name(number), lambda file: pyarrow.parquet.write_table(table, file, compression="zstd")
    )


def to_parquet(
    frame: dd.DataFrame, path: str | os.PathLike[str], *, storage_options: dict[str, Any] | None = None
) -> int:
    """Writes a file for each partition into a folder, and returns how many it had to write.

    The same call goes on with an interrupted job, and leaves its finished parts alone. A folder with parts of
    another job, or with other files, raises `InputError`. On a cluster every worker must reach the folder.
    """
    folder, parts = _Folder.at(path, storage_options), frame.to_delayed()
    manifest, names = _manifest.describe(frame, len(parts)), folder.names()
    if _manifest.NAME in names:
        _manifest.check_same(folder.manifest(), manifest, folder.path)
    elif folder.system.isfile(folder.path) or any(not name.startswith(".") for name in names):
        raise InputError(f"{folder.path} has other data in it\n  help: write to a new or empty folder")
    else:
        folder.system.makedirs(folder.path, exist_ok=True)
        folder.write(_manifest.NAME, lambda file: file.write(json.dumps(manifest, indent=1).encode()))
    write = delayed(_write_part)
    missing = [number for number in range(len(parts)) if _part_name(number) not in names]
    compute([write(parts[number], folder, number) for number in missing])
    for name in folder.names():
        if name.startswith(_UNFINISHED):
            folder.system.rm_file(f"{folder.path}/{name}")
    return len(missing)


def read_parquet(path: str | os.PathLike[str], **options: Any) -> dd.DataFrame:
    """Dask's `read_parquet`, which here refuses a folder that `to_parquet` has not finished."""
    folder = _Folder.at(path, options.get("storage_options"))
    if _manifest.NAME in (names := folder.names()):
        count = folder.manifest()["parts"]
        if missing := sum(_part_name(number) not in names for number in range(count)):
            raise InputError(
                f"{folder.path} lacks {missing} of its {count} parts\n  help: run its job again to finish it"
            )
    frame: dd.DataFrame = dd.read_parquet(path, **options)
    return frame
