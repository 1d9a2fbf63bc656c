import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import polyfall

EXAMPLES = Path(__file__).parents[1] / "examples"


def player(path):
    return f"tbp:{shlex.quote(sys.executable)} {shlex.quote(str(path))}"


def write(tmp_path, agent):
    (tmp_path / "agent.py").write_text(f"import polyfall\npolyfall.serve({agent})")
    return player("agent.py")


@pytest.mark.parametrize("mode", ["super", "league", "line", "master"])
def test_the_example_plays_a_match_in_any_mode(mode, cli):
    bots = player(EXAMPLES / "player.py"), "easy"
    result = cli(
        "match", "--mode", mode, "--games", 1, "--max-pieces", 60, "--record", "m.ron", *bots
    )
    assert result["forfeits"] == []
    assert cli("replay", "m.ron", "--player", 1)["lines"] > 3


def test_an_agent_sees_what_our_bot_would(cli, tmp_path):
    agent = write(
        tmp_path, "lambda game, _: print('noise') or polyfall.Bot(nodes=900).choose(game)"
    )
    cli("bot", "--mode", "sprint", "--seed", 2, "--games", 1, "--record", "game.ron", agent)
    game = polyfall.Game("sprint", 2)
    polyfall.Bot(nodes=900).play(game, 1000)
    assert polyfall.Replay.load(tmp_path / "game.ron").game().position == game.position
    assert game.ending == "goal"


def test_a_policy_plays_as_it_does_in_its_environment(cli, tmp_path):
    act = "lambda seen, mask: ((seen @ [-1, -4] + 1000) * mask).argmax()"
    options = {"observation": "afterstates", "features": ["landing_height", "holes"]}
    agent = write(tmp_path, f"polyfall.Policy({act}, **{options})")
    cli("bot", "--mode", "super", "--seed", 3, "--games", 1, "--record", "game.ron", agent)
    env = polyfall.PlacementsEnv(mode="super", **options)
    seen, info = env.reset(seed=3)
    while env.game.ending is None:
        seen, *_, info = env.step(eval(act)(seen, info["action_mask"]))
    assert polyfall.Replay.load(tmp_path / "game.ron").game().position == env.game.position
    assert info["pieces"] > 50


@pytest.mark.parametrize(
    ("agent", "reason"),
    [
        ("lambda game, legal: 1 / 0", "ZeroDivisionError"),
        ("lambda game, legal: 3", "TypeError"),
        ("lambda game, legal: polyfall.Placement('I', 0, 0)", "IllegalMove"),
    ],
)
def test_an_agent_that_fails_forfeits_with_the_reason(agent, reason, cli, tmp_path):
    result = cli("match", "--games", 1, write(tmp_path, agent), "easy")
    assert result["wins"] == [0, 1] and reason in result["forfeits"][0]


def test_an_agents_traceback_is_shown(program, tmp_path):
    agent = write(tmp_path, "lambda game, legal: 1 / 0")
    command = [program, "match", "--games", "1", "--config-dir", ".", agent, "easy"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert 'agent.py", line 2' in done.stderr


def test_an_agent_plays_under_its_name_and_sees_its_rivals(cli, tmp_path):
    note = "print(*(rival.board.sum() for rival in rivals), file=open('seen.txt', 'a'))"
    agent = write(tmp_path, f"lambda game, legal, rivals: {note}, name='Ada', rivals=True")
    result = cli(
        "match", "--mode", "marathon", "--games", 1, "--max-pieces", 3, agent, *["easy"] * 2
    )
    assert result["names"] == ["Ada", "easy", "easy"]
    assert (tmp_path / "seen.txt").read_text().splitlines() == ["0 0", "4 4", "8 8"]


def test_a_policy_sees_its_rival_as_it_does_in_its_environment(cli, tmp_path):
    note = "print(*((seen['rivals'] == n).sum() for n in (1, 2)), file=open('seen.txt', 'a'))"
    policy = f"polyfall.Policy(lambda seen, mask: {note} or mask.argmax(), opponent='easy')"
    cli(
        "match",
        "--mode",
        "marathon",
        "--games",
        1,
        "--max-pieces",
        3,
        write(tmp_path, policy),
        "easy",
    )
    assert (tmp_path / "seen.txt").read_text().splitlines() == ["0 4", "4 4", "8 4"]
