import subprocess
import sys

import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

import polyfall

VARIANTS = [
    *[
        {"mode": mode, "actions": actions}
        for mode in polyfall.Mode.names()
        for actions in ("placements", "keys")
    ],
    {"players": 4, "teams": [0, 0, 1, 1], "observation": ["board", "action_mask"]},
    {"players": 3, "observation": "afterstates", "max_cycles": 5},
    {"players": 1, "opponent": "easy", "render_mode": "ansi"},
    {"players": 2, "opponent": "normal", "actions": "keys", "render_mode": "rgb_array"},
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_pettingzoos_tests_pass(options):
    parallel_api_test(polyfall.versus_env(**options), num_cycles=300)
    parallel_seed_test(lambda: polyfall.versus_env(**options), num_cycles=30)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("actions", ["placements", "keys"])
def test_it_can_be_played_in_turns(actions):
    api_test(parallel_to_aec(polyfall.versus_env(actions=actions, observation="board")))


def test_the_better_agent_wins_by_its_attacks_and_the_replay_agrees():
    env = polyfall.versus_env()
    bots = {"player_0": polyfall.Bot("easy"), "player_1": polyfall.Bot(nodes=2000)}
    env.reset(seed=4)
    most_waiting = 0
    while env.agents:
        actions = {}
        for agent in env.agents:
            choice, legal = bots[agent].choose(env.game(agent)), env.placements(agent)
            actions[agent] = next((a for a in legal if legal[a] == choice), min(legal))
        seen, rewards, _, _, infos = env.step(actions)
        most_waiting = max(most_waiting, seen["player_0"]["status"][3])
        assert (seen["player_0"]["rivals"][0] == seen["player_1"]["board"]).all()
    assert rewards == {"player_0": -1, "player_1": 1} and most_waiting > 0
    replay = polyfall.Replay.parse(str(env.replay()))
    assert replay.game(1).attack == infos["player_1"]["attack"] > 10


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ({"player_0": 3}, "player_1: an action is one whole number"),
        ({"player_0": 3, "player_1": 9}, "player_1: action 9 is not legal"),
        ({"player_0": 3, "player_1": 3, "player_2": 3}, "no agent 'player_2'"),
    ],
)
def test_an_illegal_action_changes_nobodys_game(actions, cause):
    env = polyfall.versus_env()
    env.reset(seed=1)
    with pytest.raises(polyfall.IllegalMove, match=cause):
        env.step(actions)
    assert env.game("player_0").pieces == 0


def test_the_rest_of_the_package_does_without_pettingzoo(tmp_path):
    script = "import sys, polyfall; polyfall.KeysEnv(); sys.exit('pettingzoo' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == 0
