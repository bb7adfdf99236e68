"""Work on a partition that can say what it is, so that a data set can record how it was made."""

import json
from collections.abc import Mapping
from typing import Any

import dask.dataframe as dd

from .._options import given, to_json


class Stage:
    """The base of the functions that Ninefold puts into a Dask graph."""

    def __init__(self, name: str, options: Mapping[str, object]) -> None:
        self.__name__ = name
        self.options: dict[str, Any] = json.loads(to_json(dict(sorted(given(options).items()))))

    def __dask_tokenize__(self) -> tuple[str, str]:
        return self.__name__, to_json(self.options)


def recipe(frame: dd.DataFrame) -> list[dict[str, Any]]:
    """The stages that a frame comes from, the first one first."""
    operands = (operand for node in frame.expr.walk() for operand in node.operands)
    stages = {operand.__dask_tokenize__(): operand for operand in operands if isinstance(operand, Stage)}
    return [{"stage": stage.__name__, **stage.options} for stage in reversed(stages.values())]
