import copy
import pickle
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import polyfall

KEYS, PLACEMENTS = "Polyfall/Keys-v0", "Polyfall/Placements-v0"
OWN_MODE = str(Path(__file__).parents[2] / "examples" / "pentominoes.ron")
MODES = [*polyfall.Mode.names(), "line-unbuffered", OWN_MODE]
PARTS = ["board", "pieces", "status", "heights", "features"]
VARIANTS = [
    *[(name, {"mode": mode}) for name in (KEYS, PLACEMENTS) for mode in MODES],
    *[(name, {"observation": part}) for name in (KEYS, PLACEMENTS) for part in PARTS],
    *[(name, {"opponent": "easy", "render_mode": "ansi"}) for name in (KEYS, PLACEMENTS)],
    (KEYS, {"reward": "score", "step_ms": 0, "render_mode": "rgb_array"}),
    (PLACEMENTS, {"observation": "afterstates", "features": ["holes", "height"]}),
    (PLACEMENTS, {"observation": [*PARTS, "afterstates", "action_mask"]}),
    (PLACEMENTS, {"mode": "super", "difficulty": "chaos", "opponent": ["easy", "normal"]}),
    (PLACEMENTS, {"mode": "master", "level": 500}),
]


def random_episode(env, seed, steps=3000):
    """Yields each action, and what came of it."""
    env.reset(seed=seed)
    env.action_space.seed(seed)
    for _ in range(steps):
        action = env.action_space.sample()
        transition = env.step(action)
        yield action, transition
        if transition[2] or transition[3]:
            return


@pytest.mark.parametrize(("name", "options"), VARIANTS, ids=str)
def test_gymnasiums_checker_passes_without_a_warning(name, options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(name, **options).unwrapped)
        env = gymnasium.make(name, **options)
        assert all(step[0] in env.observation_space for _, step in random_episode(env, 1, 100))


def assert_same_end(theirs, observation, info, mode):
    board = observation["board"][-polyfall.Mode(mode).height :]
    assert ["".join(".#"[square % 2] for square in row) for row in board] == theirs["board"]
    assert [info[key] for key in ("score", "lines", "attack")] == [
        theirs[key] for key in ("score", "lines", "attack")
    ]


@pytest.mark.parametrize("mode", MODES)
def test_keys_play_as_they_do_in_the_program(mode, cli):
    env = gymnasium.make(KEYS, mode=mode, step_ms=30)
    steps = list(random_episode(env, 5))
    keys = [env.unwrapped.keys[action] for action, _ in steps]
    script = " ".join(("" if key == "wait" else key) + " wait:30" for key in keys)
    theirs = cli("run", "--mode", mode, "--seed", 5, "--commands", "-", stdin=script)
    observation, _, terminated, _, info = steps[-1][1]
    assert_same_end(theirs, observation, info, mode)
    assert terminated == (theirs["ending"] is not None) and info["pieces"] > 2


@pytest.mark.parametrize("mode", MODES)
def test_placements_play_as_they_do_in_the_program_and_the_replay_opens(mode, cli, tmp_path):
    env, bot = gymnasium.make(PLACEMENTS, mode=mode).unwrapped, polyfall.Bot(nodes=300)
    env.reset(seed=6)
    unwatched = gymnasium.make(PLACEMENTS, mode=mode)
    unwatched.reset(seed=6)
    for piece in range(60):
        before, legal = env.game, env.placements()
        assert set(legal.values()) == set(before.placements())
        action = env.action_of(bot.choose(before)) if piece % 8 else max(legal)
        observation, _, terminated, _, info = transition = env.step(action)
        assert data_equivalence(transition, unwatched.step(action), exact=True)
        assert np.array_equal(observation["board"][-before.mode.height :] == 1, env.game.board)
        before.place(legal[action])
        assert mode == "survival" or np.array_equal(before.board, env.game.board)
        if terminated:
            break
    script = env.replay().script()
    theirs = cli("run", "--mode", mode, "--seed", 6, "--commands", "-", stdin=script)
    assert_same_end(theirs, observation, info, mode)
    unwatched.unwrapped.replay().save(tmp_path / "episode.ron")
    assert cli("replay", "episode.ron") == theirs
    assert theirs["elapsed_ms"] > 0 and info["pieces"] > 5


def test_an_action_names_the_hold_the_turns_and_the_column():
    position = polyfall.Position(board="###.......\n..........\n.......###", queue="LI")
    env = gymnasium.make(
        PLACEMENTS, position=position, observation="afterstates", features=["holes"]
    )
    holes, info = env.reset()
    legal = env.unwrapped.placements()
    assert list(np.flatnonzero(info["action_mask"])) == sorted(legal)
    assert legal[(4 * 0 + 1) * 10 + 4] == polyfall.Placement(polyfall.Piece("L").turned(), 4, 17)
    assert legal[(4 * 1 + 0) * 10 + 0] == polyfall.Placement("I", 0, 16, hold=True)
    tuck = env.unwrapped.action_of(polyfall.Placement("I", 0, 19, hold=True))
    assert tuck >= 80 and (holes[tuck, 0], holes[40, 0]) == (3, 9)


def test_every_placement_has_an_action_however_many_overhangs_there_are():
    shelves = "\n".join(["...#######", "..........", ".........."] * 6)
    position = polyfall.Position(board=shelves, queue="TL")
    env = gymnasium.make(PLACEMENTS, position=position)
    _, info = env.reset()
    legal = env.unwrapped.placements()
    assert sum(action >= 80 for action in legal) > 160
    assert set(legal.values()) == set(env.unwrapped.game.placements())
    assert list(np.flatnonzero(info["action_mask"])) == sorted(legal)
    assert env.step(max(legal))[4]["pieces"] == 1


def test_too_few_spare_actions_are_reported():
    position = polyfall.Position(board="###.......\n..........\n..........", queue="LI")
    with pytest.warns(RuntimeWarning, match="spare_actions"):
        gymnasium.make(PLACEMENTS, position=position, spare_actions=1).reset()


def test_the_observation_shows_the_board_the_pieces_and_the_status():
    position = polyfall.Position(board="#.........", queue="OT", held="I", combo=2, waiting=[1] * 3)
    env = gymnasium.make(KEYS, observation=PARTS, features=["height", "landing_height"], level=4)
    seen, _ = env.reset(options={"start": position})
    assert (seen["board"] == 2).sum() == 4 and seen["board"][-1].tolist() == [1] + [0] * 9
    assert [grid[:2].tolist() for grid in seen["pieces"][:3]] == [
        [[1, 1, 0, 0], [1, 1, 0, 0]],
        [[1, 1, 1, 1], [0, 0, 0, 0]],
        [[0, 1, 0, 0], [1, 1, 1, 0]],
    ]
    assert seen["status"].tolist() == [1, 2, 0, 3, 4]
    assert (seen["heights"].tolist(), seen["features"].tolist()) == ([1] + [0] * 9, [1, 0])
    assert (env.reset()[0]["board"] == 1).sum() == 0


def test_the_reward_is_the_weighted_sum_that_was_asked_for():
    weights = {"score": 0.5, "pieces": 2, "step": -0.25, "top_out": -100}
    steps = [step for _, step in random_episode(gymnasium.make(KEYS, reward=weights), 2)]
    info = steps[-1][4]
    expected = info["score"] / 2 + 2 * info["pieces"] - len(steps) / 4 - 100
    assert sum(step[1] for step in steps) == expected


def test_a_timed_mode_ends_by_its_clock():
    env, bot = (
        gymnasium.make(PLACEMENTS, mode="ultra", step_ms=900, reward="goal").unwrapped,
        polyfall.Bot(nodes=200),
    )
    env.reset(seed=1)
    while not (step := env.step(env.action_of(bot.choose(env.game))))[2]:
        pass
    assert (step[1], env.game.ending, env.game.elapsed_ms) == (1, "goal", 120_000)


def test_seeds_repeat_and_episodes_differ():
    def chain(seed):
        env = gymnasium.make(KEYS)
        env.reset(seed=seed)
        return [(env.unwrapped.game.seed, env.reset())[0] for _ in range(4)]

    assert chain(2**64 - 1) == chain(2**64 - 1) and chain(7)[0] == 7
    assert len({*chain(1), *chain(2), *chain(None), *chain(None)}) == 16


@pytest.mark.parametrize(
    ("name", "action", "cause"),
    [
        (KEYS, 9, "from 0 to 8"),
        (KEYS, -1, "no action -1"),
        (KEYS, 1.0, "whole number"),
        (KEYS, np.array([1, 2]), "whole number"),
        (KEYS, "left", "whole number"),
        (PLACEMENTS, 9, "action_mask"),
        (PLACEMENTS, 2**16, "no action 65536"),
    ],
)
def test_an_illegal_action_raises_and_changes_nothing(name, action, cause):
    env = gymnasium.make(name)
    env.reset(seed=1)
    env.step(3)
    before = env.unwrapped.replay()
    with pytest.raises(polyfall.IllegalMove, match=cause):
        env.step(action)
    assert env.unwrapped.replay() == before
    assert not env.step(3)[2]


def test_a_step_needs_an_episode_in_progress():
    env = polyfall.KeysEnv()
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    assert list(random_episode(env, 1))[-1][1][2]
    with pytest.raises(polyfall.IllegalMove, match="call reset"):
        env.step(0)
    env.reset()
    assert env.replay(previous=True).game().ending == "topped_out"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"observation": "bored"}, "choose from board"),
        ({"observation": "afterstates"}, "only an environment of placements"),
        ({"observation": "rivals"}, "without an opponent"),
        ({"observation": []}, "at least one"),
        ({"reward": "rows"}, "choose from score"),
        ({"reward": {"lines": float("nan")}}, "NaN"),
        ({"step_ms": -1}, "step_ms is -1"),
        ({"opponent": "hrad"}, "hard"),
        ({"render_mode": "human"}, "rgb_array"),
        ({"mod": "super"}, "did you mean 'mode'"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises((polyfall.Error, TypeError), match=cause):
        polyfall.KeysEnv(**options)


@pytest.mark.parametrize("name", [KEYS, PLACEMENTS])
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("opponent", [None, "normal"])
def test_a_copy_goes_on_alike(name, duplicate, opponent):
    env = gymnasium.make(name, opponent=opponent)
    list(random_episode(env, 4, steps=6))
    twin, action = duplicate(env), env.action_space.sample()
    assert data_equivalence(env.step(action), twin.step(action), exact=True)
    assert data_equivalence(env.reset(), twin.reset(), exact=True)


@pytest.mark.parametrize("name", [KEYS, PLACEMENTS])
def test_a_bot_beats_random_play_and_the_match_opens_in_the_program(name, cli, tmp_path):
    env = gymnasium.make(name, opponent="hard")
    steps = [step for _, step in random_episode(env, 3)]
    assert sum(step[1] for step in steps) == -1 and (steps[-1][0]["rivals"] == 1).any()
    replay = env.unwrapped.replay()
    assert [replay.game(player).ending for player in (0, 1)] == ["topped_out", "goal"]
    replay.save(tmp_path / "match.ron")
    assert cli("replay", "match.ron", "--player", 1)["score"] == steps[-1][4]["score"]


def test_frames_keep_their_size_and_show_the_game():
    env = gymnasium.make(PLACEMENTS, mode="super", render_mode="rgb_array")
    frames = [env.render() for _ in random_episode(env, 1, steps=5)]
    assert len({frame.shape for frame in frames}) == 1
    assert len({frame.tobytes() for frame in frames}) == 5
