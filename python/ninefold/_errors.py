"""The exceptions. A puzzle with no solution or several raises none: that is its `status`."""

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._arrays import GeneratedBatch


class Error(Exception):
    """The base of Ninefold's exceptions."""

    __module__ = "ninefold"


class InputError(Error, ValueError):
    """A puzzle that cannot be read, a wrong option or array, or an order that cannot be met."""

    __module__ = "ninefold"


class Shortfall(Error):
    """An order was too rare for its `attempts` or `timeout`."""

    __module__ = "ninefold"

    made: "GeneratedBatch | None" = None
    """The puzzles that `generate_many` had made before that."""


def refusal(reply: str) -> InputError:
    """The exception for the engine's error object."""
    error = json.loads(reply)
    place = f"line {error['line']}: " if error.get("line", 1) > 1 else ""
    advice = f"\n  help: {error['help']}" if "help" in error else ""
    return InputError(f"{place}{error['message']}{advice}")


def shortfall(cause: str, made: "GeneratedBatch | None" = None) -> Shortfall:
    error = Shortfall(f"{cause}\n  help: ask for something less rare, or raise `attempts` or `timeout`")
    error.made = made
    return error
