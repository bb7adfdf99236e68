"""Data sets as folders of Parquet files, written so that a job can be interrupted."""

import json
import os
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Any, TypeAlias

import dask.dataframe as dd
import fsspec
import pandas as pd
import pyarrow as pa
import pyarrow.parquet
from dask.base import compute
from dask.delayed import delayed

from .. import _native
from .._errors import InputError
from . import _manifest
from ._stage import check_frame

_Path: TypeAlias = str | os.PathLike[str]

# Readers of Parquet pass over names that begin with a dot or an underscore.
_UNFINISHED = ".ninefold-"


@dataclass(frozen=True)
class _Folder:
    system: fsspec.AbstractFileSystem
    path: str

    @classmethod
    def at(cls, path: _Path, storage_options: dict[str, Any] | None) -> "_Folder":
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

    def check_finished(self) -> None:
        count = self.manifest()["parts"] if _manifest.NAME in (names := self.names()) else 0
        if missing := sum(_part_name(number) not in names for number in range(count)):
            raise InputError(
                f"{self.path} lacks {missing} of its {count} parts\n  help: run its job again to finish it"
            )


def _part_name(number: int) -> str:
    return f"part-{number:06}.parquet"


def _write_part(part: pd.DataFrame, folder: _Folder, number: int) -> None:
    table = pa.Table.from_pandas(part, preserve_index=part.index.name is not None, nthreads=1)
    folder.write(
        _part_name(number), lambda file: pyarrow.parquet.write_table(table, file, compression="zstd")
    )


def to_parquet(frame: dd.DataFrame, path: _Path, *, storage_options: dict[str, Any] | None = None) -> int:
    """Writes a file for each partition into a folder, and returns how many it had to write.

    The same call goes on with an interrupted job, and leaves its finished parts alone. A folder with parts of
    another job, or with other files, raises `InputError`. On a cluster every worker must reach the folder.
    """
    check_frame(frame)
    folder, parts = _Folder.at(path, storage_options), frame.to_delayed()
    manifest, names = _manifest.describe(frame, len(parts)), folder.names()
    has_data = any(not name.startswith(".") and name != _manifest.NAME for name in names)
    if has_data and _manifest.NAME in names:
        _manifest.check_same(folder.manifest(), manifest, folder.path)
    elif has_data or folder.system.isfile(folder.path):
        raise InputError(f"{folder.path} has other data in it\n  help: write to a new or empty folder")
    else:
        folder.system.makedirs(folder.path, exist_ok=True)
        folder.write(_manifest.NAME, lambda file: file.write(json.dumps(manifest, indent=1).encode()))
    write = delayed(_write_part)
    missing = [number for number in range(len(parts)) if _part_name(number) not in names]
    try:
        compute([write(parts[number], folder, number) for number in missing])
    except KeyboardInterrupt:
        # Dask's threads would go on with their parts.
        _native.interrupt()
        raise
    for name in folder.names():
        if name.startswith(_UNFINISHED):
            folder.system.rm_file(f"{folder.path}/{name}")
    return len(missing)


def read_parquet(path: _Path | list[_Path], **options: Any) -> dd.DataFrame:
    """Dask's `read_parquet`, which here refuses a folder that `to_parquet` has not finished."""
    for each in path if isinstance(path, list) else [path]:
        _Folder.at(each, options.get("storage_options")).check_finished()
    frame: dd.DataFrame = dd.read_parquet(path, **options)
    return frame
