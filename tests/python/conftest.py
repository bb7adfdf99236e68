import json
import os
import signal
import subprocess

import pytest

# A shell starts a background job with Ctrl-C ignored, and Python would leave it so.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def command():
    """Runs the `ninefold` command, which the package must agree with, and returns its JSON objects."""

    def run(arguments, lines=()):
        program = os.environ.get("NINEFOLD", "target/debug/ninefold")
        done = subprocess.run(
            [program, *arguments.split(), "--json"],
            input="\n".join(lines),
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.stdout, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
