import os
import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import polyfall

KEYS, PLACEMENTS = "Polyfall/Keys-v0", "Polyfall/Placements-v0"
COUNT = 5


def present(info):
    """Each key's values, in the environments that have them."""
    kept = {}
    for key, values in info.items():
        if isinstance(values, dict):
            kept[key] = present(values)
        elif key[0] != "_":
            kept[key] = list(values[info[f"_{key}"]]), info[f"_{key}"]
    return kept


def assert_same(ours, theirs):
    assert data_equivalence(ours[:-1], theirs[:-1], exact=True)
    assert data_equivalence(present(ours[-1]), present(theirs[-1]), exact=True)


@pytest.mark.parametrize("autoreset", list(AutoresetMode))
@pytest.mark.parametrize(
    ("name", "options"),
    [
        (KEYS, {}),
        (KEYS, {"mode": "retro", "observation": "board", "max_episode_steps": 70}),
        (KEYS, {"opponent": "easy"}),
        (PLACEMENTS, {"observation": ["board", "features", "afterstates"], "reward": "score"}),
        (PLACEMENTS, {"mode": "super", "max_episode_steps": 20}),
        (PLACEMENTS, {"opponent": "normal"}),
    ],
    ids=str,
)
def test_it_equals_single_environments_step_for_step(name, options, autoreset):
    ours = gymnasium.make_vec(name, COUNT, threads=3, autoreset_mode=autoreset, **options)
    theirs = gymnasium.make_vec(name, COUNT, "sync", {"autoreset_mode": autoreset}, **options)
    assert isinstance(ours, polyfall.KeysVectorEnv | polyfall.PlacementsVectorEnv)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    assert_same(ours.reset(seed=11), theirs.reset(seed=11))
    ours.action_space.seed(1)
    episodes = 0
    while episodes < 3 * COUNT:
        actions = ours.action_space.sample()
        step = ours.step(actions)
        assert_same(step, theirs.step(actions))
        ended = step[2] | step[3]
        episodes += ended.sum()
        if autoreset is AutoresetMode.DISABLED and ended.any():
            assert_same(*[envs.reset(options={"reset_mask": ended}) for envs in (ours, theirs)])


def test_it_equals_the_program(cli):
    envs = gymnasium.make_vec(KEYS, COUNT, mode="super")
    envs.reset(seed=20)
    actions = np.random.default_rng(0).integers(len(envs.keys), size=(15, COUNT))
    info = [envs.step(row) for row in actions][-1][4]
    for index in range(COUNT):
        keys = (envs.keys[action].replace("wait", "") for action in actions[:, index])
        script = " ".join(f"{key} wait:50" for key in keys)
        theirs = cli("run", "--seed", 20 + index, "--commands", "-", stdin=script)
        board = ["".join(".#"[square] for square in row) for row in envs.game(index).board]
        assert (board, info["pieces"][index] + 1) == (theirs["board"], theirs["pieces"])


def test_an_episode_can_be_saved_after_it_has_been_reset():
    envs = gymnasium.make_vec(PLACEMENTS, COUNT, autoreset_mode="SameStep")
    envs.reset(seed=0)
    while not (step := envs.step(envs.action_space.sample()))[2].any():
        pass
    index = int(step[2].argmax())
    game = envs.replay(index, previous=True).game()
    assert (game.seed, game.ending) == (index, "topped_out")
    assert game.score == step[4]["final_info"]["score"][index]


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([3, 3, 3], r"shape \(5,\)"),
        ([[3]] * 5, r"shape \(5, 1\)"),
        ([3.0] * 5, "float64"),
        ([3, 3, 3, 3, 9], "environment 4: action 9 is not legal"),
        ([3, -3, 3, 3, 3], "environment 1: there is no action -3"),
    ],
)
def test_one_bad_action_changes_no_game(actions, cause):
    envs = gymnasium.make_vec(PLACEMENTS, COUNT, threads=2)
    envs.reset(seed=0)
    with pytest.raises(polyfall.IllegalMove, match=cause):
        envs.step(actions)
    assert envs.step(np.full(COUNT, 3, dtype=np.uint8))[4]["pieces"].tolist() == [1] * COUNT


def test_other_threads_run_during_a_step():
    envs = gymnasium.make_vec(PLACEMENTS, 64, opponent="hard", threads=1)
    envs.reset(seed=0)
    actions, turns, is_done = np.full(64, 3), [0], threading.Event()

    def count():
        while not is_done.wait(0.0001):
            turns[0] += 1

    interval, counter = sys.getswitchinterval(), threading.Thread(target=count)
    # So that this thread keeps the GIL unless it lets go of it.
    sys.setswitchinterval(1000)
    try:
        counter.start()
        before = turns[0]
        for _ in range(3):
            envs.step(actions)
        assert turns[0] > before
    finally:
        is_done.set()
        sys.setswitchinterval(interval)
        counter.join()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_it_steps_in_a_forked_process():
    import signal

    envs = gymnasium.make_vec(KEYS, COUNT, threads=2)
    envs.reset(seed=0)
    if (child := os.fork()) == 0:
        signal.alarm(20)
        os._exit(int(envs.step([envs.keys.index("drop")] * COUNT)[4]["pieces"].sum()))
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == COUNT


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mode", polyfall.Mode.names())
def test_a_running_game_always_has_a_legal_action_and_each_locks_one_piece(mode):
    envs = gymnasium.make_vec(PLACEMENTS, 300, mode=mode)
    (_, info), ended = envs.reset(seed=0), np.zeros(300, dtype=bool)
    for _ in range(60):
        before, was_over = info["pieces"], ended
        *_, ended, _, info = envs.step(envs.action_space.sample())
        assert np.array_equal(info["action_mask"].any(axis=1), ~ended)
        assert (info["pieces"] > before)[~was_over].all()


@pytest.mark.parametrize("autoreset", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        (KEYS, {"opponent": "easy"}),
        (PLACEMENTS, {"observation": ["board", "pieces", "afterstates", "action_mask"]}),
    ],
    ids=str,
)
def test_without_copies_it_writes_the_same_values_over_its_arrays(name, options, autoreset):
    reusing, copying = (
        gymnasium.make_vec(name, COUNT, autoreset_mode=autoreset, copy=copy, **options)
        for copy in (False, True)
    )
    first, kept = reusing.reset(seed=4)[0], copying.reset(seed=4)[0]
    before = kept["board"].copy()
    for _ in range(300):
        actions = copying.action_space.sample()
        step = reusing.step(actions)
        assert_same(step, copying.step(actions))
        assert step[0]["board"] is first["board"]
        # What the caller does to the arrays changes no later step.
        for array in step[0].values():
            array.fill(1)
    assert np.array_equal(kept["board"], before)
