import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1]


def python(*arguments, cwd):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, cwd=cwd)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_cross_entropy_example_learns_to_clear_a_hundred_lines(tmp_path):
    output = python(FOLDER / "examples" / "cross_entropy.py", cwd=tmp_path)
    before, after = map(float, re.findall(r"(?:Before|After) training: ([\d.]+)", output))
    assert before < 5 and after >= 100


@pytest.mark.parametrize("page", [FOLDER / "README.md", FOLDER.parent / "docs" / "python.md"])
def test_the_code_in_the_docs_runs(page, tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    assert python("-c", "\n".join(blocks), cwd=tmp_path)


def test_the_versus_agent_learns_and_then_plays_a_match_under_its_name(cli, tmp_path):
    script = FOLDER / "examples" / "versus_agent.py"
    output = python(script, "train", "agent.npz", "--steps", "1000", "--games", "10", cwd=tmp_path)
    assert re.search(r"Won \d+ of 10 against normal", output)
    agent = "tbp:" + shlex.join([sys.executable, str(script), "play", "agent.npz"])
    result = cli("match", "--mode", "marathon", "--games", 4, agent, "easy")
    assert (result["names"][0], result["forfeits"]) == ("Learner", [])
    assert result["wins"][0] >= 3
