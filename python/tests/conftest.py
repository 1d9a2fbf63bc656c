import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def program():
    """The `polyfall` program: `$POLYFALL`, or else the one that `cargo build` made."""
    built = shutil.which("polyfall", path=Path(__file__).parents[2] / "target" / "debug")
    found = os.environ.get("POLYFALL") or built
    assert found, "run `cargo build` in the folder above, or set POLYFALL to the program"
    return os.path.abspath(found)


@pytest.fixture
def cli(program, tmp_path):
    """Runs the program in a folder of its own, and returns its JSON."""

    def run(*arguments, stdin=""):
        command = [program, *map(str, arguments), "--json", "--config-dir", tmp_path / "config"]
        done = subprocess.run(
            command, input=stdin, capture_output=True, text=True, cwd=tmp_path, timeout=120
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run
