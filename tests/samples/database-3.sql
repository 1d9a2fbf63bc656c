SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.bests (
    player bigint NOT NULL,
    board text NOT NULL,
    sort_key bigint NOT NULL,
    handed_in_at bigint NOT NULL,
    result bigint NOT NULL
);
CREATE TABLE public.dailies (
    day bigint NOT NULL,
    mode text NOT NULL,
    seed bigint NOT NULL
);
CREATE TABLE public.fingerprints (
    digest text NOT NULL,
    result bigint NOT NULL
);
CREATE TABLE public.matches (
    id bigint NOT NULL,
    player bigint NOT NULL,
    played_at bigint NOT NULL,
    points bigint NOT NULL,
    rating_before bigint NOT NULL,
    rating_after bigint NOT NULL,
    seat bigint NOT NULL
);
CREATE TABLE public.players (
    id bigint NOT NULL,
    name text NOT NULL,
    folded_name text NOT NULL,
    secret_hash text NOT NULL,
    created_at bigint NOT NULL,
    banned bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.polyfall (
    id text NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE public.queue (
    player bigint NOT NULL,
    search bigint NOT NULL,
    seat_key text NOT NULL,
    rating bigint NOT NULL,
    since bigint NOT NULL,
    seen_at bigint NOT NULL,
    room text NOT NULL
);
CREATE TABLE public.ratings (
    player bigint NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    rated_at bigint NOT NULL
);
CREATE TABLE public.replays (
    id bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.results (
    id bigint NOT NULL,
    player bigint NOT NULL,
    mode text NOT NULL,
    difficulty text NOT NULL,
    daily bigint NOT NULL,
    bot bigint NOT NULL,
    issued_at bigint NOT NULL,
    handed_in_at bigint NOT NULL,
    value bigint NOT NULL,
    sort_key bigint NOT NULL,
    digest text NOT NULL
);
CREATE TABLE public.rooms (
    code text NOT NULL,
    server bigint NOT NULL,
    claimed_at bigint NOT NULL,
    listing text NOT NULL
);
CREATE TABLE public.servers (
    id bigint NOT NULL,
    url text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE public.tallies (
    board text NOT NULL,
    node bigint NOT NULL,
    tally bigint NOT NULL
);
CREATE TABLE public.tickets (
    id bigint NOT NULL,
    player bigint NOT NULL,
    mode text NOT NULL,
    difficulty text NOT NULL,
    seed bigint NOT NULL,
    daily bigint NOT NULL,
    bot bigint NOT NULL,
    issued_at bigint NOT NULL
);
CREATE TABLE public.tournament_games (
    id bigint NOT NULL,
    tournament bigint NOT NULL
);
CREATE TABLE public.tournaments (
    id bigint NOT NULL,
    room text NOT NULL,
    host text NOT NULL,
    owner bigint NOT NULL,
    started bigint NOT NULL,
    finished bigint NOT NULL,
    created_at bigint NOT NULL,
    open_until bigint NOT NULL,
    state text NOT NULL
);
INSERT INTO public.bests VALUES (7246184901886658, 'ratings', 281474976708993, 1798577307953, 7246184901886658);
INSERT INTO public.bests VALUES (7246184901886658, '2974/0/survival/normal', 281474976710155, 1798577304586, 6516545549324379);
INSERT INTO public.bests VALUES (7246184901886658, 'all/0/survival/normal', 281474976710155, 1798577304586, 6516545549324379);
INSERT INTO public.bests VALUES (7246184901886658, 'daily/0/20816', 281474976710655, 1798577304700, 2343121716556024);
INSERT INTO public.bests VALUES (2861897392927498, 'ratings', 281474976709317, 1798577307953, 2861897392927498);
INSERT INTO public.bests VALUES (2861897392927498, '2974/0/survival/normal', 281474976709955, 1798577304639, 8794264112832027);
INSERT INTO public.bests VALUES (2861897392927498, 'all/0/survival/normal', 281474976709955, 1798577304639, 8794264112832027);
INSERT INTO public.bests VALUES (3181599924484473, 'daily/1/20818', 281474976710196, 1798700835653, 2166041671614374);
INSERT INTO public.dailies VALUES (20816, 'ascent', 987813565);
INSERT INTO public.dailies VALUES (20818, 'marathon', 1);
INSERT INTO public.fingerprints VALUES ('KAVnOUpuSbF4UG4KXLTJKvD6_P4S2n5q2Bl_Q7cDs6E', 2166041671614374);
INSERT INTO public.matches VALUES (3450909024861074, 7246184901886658, 1798577307953, 2, 1500, 1662, 0);
INSERT INTO public.matches VALUES (3450909024861074, 2861897392927498, 1798577307953, 0, 1500, 1338, 1);
INSERT INTO public.players VALUES (7246184901886658, 'al', 'al', 'st9L5cqxjp4qgwybA_uVxDbuDqiAaAAUX1-JdUgnLxM', 1798577304524, 0);
INSERT INTO public.players VALUES (2861897392927498, 'bo', 'bo', '66mwNfALEbH_i1zyPPNzddMLxJE2QzKKgFXxKRYRfLk', 1798577304535, 0);
INSERT INTO public.players VALUES (3181599924484473, 'hal', 'hal', 'UCJfDiftGEOCQrPQXUSgTVXDVKPQT3AK8MjytesZBeA', 1798700834804, 0);
INSERT INTO public.polyfall VALUES ('02053ef078271a', 3);
INSERT INTO public.ratings VALUES (7246184901886658, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 1798577307953);
INSERT INTO public.ratings VALUES (2861897392927498, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 1798577307953);
INSERT INTO public.replays VALUES (6516545549324379, '(
    version: 4,
    mode: (
        version: 2,
        name: "survival",
        title: "Survival",
        summary: "Garbage rises, faster and faster. Last as long as you can.",
        keys: "modern",
        board: (width: 10, height: 20, hidden: 20, garbage: 0),
        pieces: [every(4)],
        deal: bag,
        mix: [],
        difficulties: [(name: "normal", level: 1)],
        previews: 5,
        appear: above,
        rotation: srs,
        kicks: [],
        commands: [left, right, cw, ccw, flip, fall, drop, hold],
        buffered: false,
        gravity: modern,
        lines_per_level: None,
        lock: timer(ms: 500, resets: 15),
        top_out: [above_board],
        scoring: (rows: [100, 300, 500, 800], mini: [100, 200, 400], spin: [400, 800, 1200, 1600], empty_board: [800, 1200, 1800, 2000], empty_board_back_to_back: 3200, back_to_back_percent: 50, combo: 50, fall: 1, drop: 2),
        goal: None,
        ranked_by: survival,
        countdown_ms: 1500,
        versus: attacks,
        garbage: (delay_ms: 0, delay_frames: 0, cap: None, cancels: true, held_by_clears: true, messiness_percent: 0, timer: (ms: 4000, percent: 2, least_ms: 400), refill: None),
    ),
    difficulty: "normal",
    seed: 415287664,
    moves: [
        "500q",
    ],
)
');
INSERT INTO public.replays VALUES (8794264112832027, '(
    version: 4,
    mode: (
        version: 2,
        name: "survival",
        title: "Survival",
        summary: "Garbage rises, faster and faster. Last as long as you can.",
        keys: "modern",
        board: (width: 10, height: 20, hidden: 20, garbage: 0),
        pieces: [every(4)],
        deal: bag,
        mix: [],
        difficulties: [(name: "normal", level: 1)],
        previews: 5,
        appear: above,
        rotation: srs,
        kicks: [],
        commands: [left, right, cw, ccw, flip, fall, drop, hold],
        buffered: false,
        gravity: modern,
        lines_per_level: None,
        lock: timer(ms: 500, resets: 15),
        top_out: [above_board],
        scoring: (rows: [100, 300, 500, 800], mini: [100, 200, 400], spin: [400, 800, 1200, 1600], empty_board: [800, 1200, 1800, 2000], empty_board_back_to_back: 3200, back_to_back_percent: 50, combo: 50, fall: 1, drop: 2),
        goal: None,
        ranked_by: survival,
        countdown_ms: 1500,
        versus: attacks,
        garbage: (delay_ms: 0, delay_frames: 0, cap: None, cancels: true, held_by_clears: true, messiness_percent: 0, timer: (ms: 4000, percent: 2, least_ms: 400), refill: None),
    ),
    difficulty: "normal",
    seed: 471984218,
    moves: [
        "700q",
    ],
)
');
INSERT INTO public.replays VALUES (2343121716556024, '(
    version: 2,
    mode: (
        version: 1,
        name: "ascent",
        title: "Ascent",
        summary: "Modern handling, with pieces of 5, 6 and 7 squares joining as you climb.",
        keys: "modern",
        board: (width: 14, height: 24, hidden: 20, garbage: 0),
        pieces: [every(4), every(5), every(6), every(7)],
        deal: bag,
        mix: [(level: 1, weights: [7, 0, 0, 0]), (level: 2, weights: [7, 1, 0, 0]), (level: 3, weights: [7, 2, 0, 0]), (level: 4, weights: [7, 2, 1, 0]), (level: 5, weights: [7, 3, 1, 0]), (level: 6, weights: [7, 3, 1, 1]), (level: 8, weights: [7, 4, 2, 1]), (level: 10, weights: [7, 4, 3, 2]), (level: 13, weights: [7, 5, 4, 3]), (level: 16, weights: [7, 6, 6, 6]), (level: 20, weights: [7, 8, 10, 12])],
        difficulties: [(name: "normal", level: 1), (name: "hard", level: 5), (name: "expert", level: 10)],
        previews: 5,
        appear: above,
        rotation: srs,
        kicks: [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1), (-2, 0), (2, 0), (0, -2), (0, 2), (-2, -1), (2, -1), (-1, -2), (1, -2), (-2, 1), (2, 1), (-1, 2), (1, 2), (-3, 0), (3, 0), (0, -3), (0, 3), (-2, 2), (2, 2), (-3, 1), (3, 1), (-1, 3), (1, 3), (-3, 2), (3, 2), (-2, 3), (2, 3), (-3, 3), (3, 3)],
        commands: [left, right, cw, ccw, flip, fall, drop, hold],
        buffered: false,
        gravity: table([1000, 900, 800, 720, 640, 570, 500, 440, 380, 330, 280, 240, 200, 170, 140, 115, 95, 80, 65, 50]),
        lines_per_level: 10,
        lock: timer(ms: 500, resets: 15),
        top_out: [above_board],
        scoring: (rows: [100, 300, 500, 800, 1200, 1700, 2300], mini: [100, 200, 400], spin: [400, 800, 1200, 1600], empty_board: [800, 1200, 1800, 2000], empty_board_back_to_back: 3200, back_to_back_percent: 50, combo: 50, fall: 1, drop: 2),
        goal: None,
        ranked_by: score,
        countdown_ms: 1500,
        versus: attacks,
    ),
    difficulty: "normal",
    seed: 987813565,
    moves: [
        "300q",
    ],
)
');
INSERT INTO public.replays VALUES (3450909024861074, '(
    version: 2,
    mode: (
        version: 1,
        name: "super",
        title: "Super",
        summary: "Every piece of 4 to 7 squares, all 281, on a playground of 20 × 30.",
        keys: "super",
        board: (
            width: 20,
            height: 30,
            hidden: 0,
            garbage: 0,
        ),
        pieces: [
            every(4),
            every(5),
            every(6),
            every(7),
        ],
        deal: random,
        mix: [],
        difficulties: [
            (name: "easy", level: 1, weights: [27, 9, 3, 1]),
            (name: "normal", level: 1, weights: [8, 4, 2, 1]),
            (name: "hard", level: 1, weights: [1, 1, 1, 1]),
            (name: "chaos", level: 1, weights: [7, 18, 60, 196]),
        ],
        previews: 1,
        appear: centred,
        rotation: boxed,
        kicks: [],
        commands: [
            left,
            right,
            cw,
            fall,
            drop,
        ],
        buffered: false,
        gravity: table([
            500,
        ]),
        lines_per_level: None,
        lock: on_fall,
        top_out: [],
        scoring: (
            rows: [100, 300, 500, 800, 1200, 1700, 2300],
            mini: [],
            spin: [],
            empty_board: [],
            empty_board_back_to_back: 0,
            back_to_back_percent: 0,
            combo: 0,
            fall: 0,
            drop: 0,
        ),
        goal: None,
        ranked_by: score,
        countdown_ms: 0,
        versus: rows,
    ),
    difficulty: "normal",
    seed: 130159410,
    teams: [
        0,
        1,
    ],
    targeting: even,
    logs: [
        [
            "d5w",
        ],
        [
            "dq5",
        ],
    ],
)
');
INSERT INTO public.replays VALUES (2166041671614374, '(
    version: 2,
    mode: (
        version: 1,
        name: "marathon",
        title: "Marathon",
        summary: "The modern game: clear 150 lines as the speed rises.",
        keys: "modern",
        board: (width: 10, height: 20, hidden: 20, garbage: 0),
        pieces: [every(4)],
        deal: bag,
        mix: [],
        difficulties: [(name: "normal", level: 1), (name: "hard", level: 5), (name: "expert", level: 10)],
        previews: 5,
        appear: above,
        rotation: srs,
        kicks: [],
        commands: [left, right, cw, ccw, flip, fall, drop, hold],
        buffered: false,
        gravity: modern,
        lines_per_level: 10,
        lock: timer(ms: 500, resets: 15),
        top_out: [above_board],
        scoring: (rows: [100, 300, 500, 800], mini: [100, 200, 400], spin: [400, 800, 1200, 1600], empty_board: [800, 1200, 1800, 2000], empty_board_back_to_back: 3200, back_to_back_percent: 50, combo: 50, fall: 1, drop: 2),
        goal: lines(150),
        ranked_by: score,
        countdown_ms: 1500,
        versus: attacks,
    ),
    difficulty: "normal",
    seed: 1,
    moves: [
        "h27l8l8l8d27a8r8r8r8r8r8d27c8r8r2f2f2f2f2f2f2f2f2f2f2f2f2f2f2f2f2f2f8r8d27c8l8l8d27f2f2f",
        "2f2f2f2f2f2f2f2f2f2f2f2f2f2f2f2f8l8d27r8r8r8d27c8l8l8l8l8d27r8r8r8d27a8r2f2f2f2f2f2f2f2f",
        "2f2f2f2f2f2f2f2f2f8x2f8a8dq",
    ],
)
');
INSERT INTO public.replays VALUES (5122659583038028, '(
    version: 6,
    mode: (
        version: 2,
        name: "sudden",
        title: None,
        summary: "",
        keys: "modern",
        board: (
            width: 6,
            height: 6,
            hidden: 0,
            garbage: 0,
        ),
        pieces: [
            every(5),
        ],
        deal: random,
        mix: [],
        difficulties: [
            (name: "normal", level: 1),
        ],
        previews: 1,
        appear: centred,
        rotation: boxed,
        kicks: [],
        commands: [
            left,
            right,
            cw,
            fall,
            drop,
        ],
        buffered: false,
        gravity: table([
            400,
        ]),
        lines_per_level: None,
        lock: on_fall,
        top_out: [],
        scoring: (
            rows: [100, 300, 500, 800, 1200, 1700, 2300],
            mini: [],
            spin: [],
            empty_board: [],
            empty_board_back_to_back: 0,
            back_to_back_percent: 0,
            combo: 0,
            fall: 0,
            drop: 0,
        ),
        goal: None,
        ranked_by: score,
        countdown_ms: 0,
        versus: rows,
    ),
    difficulty: "normal",
    seed: 102075541,
    teams: [
        0,
        1,
    ],
    targeting: even,
    logs: [
        [
            "650l130d650c130d211",
        ],
        [
            "1515cc256w",
        ],
    ],
)
');
INSERT INTO public.results VALUES (6516545549324379, 7246184901886658, 'survival', 'normal', 0, 0, 1798577304545, 1798577304586, 500, 281474976710155, 'ozGCBe5FnU3DeQfju3eGo3sZ9eBew9l6PlVnUcg66UY');
INSERT INTO public.results VALUES (8794264112832027, 2861897392927498, 'survival', 'normal', 0, 0, 1798577304600, 1798577304639, 700, 281474976709955, 'I7gS9fUHJUNxbrWEmys6vgc4_B8m8N6_kp5U5E0q5vw');
INSERT INTO public.results VALUES (2343121716556024, 7246184901886658, 'ascent', 'normal', 1, 0, 1798577304655, 1798577304700, 0, 281474976710655, 'QS-cIrbndC2XId66dl9DeStUdnVkv0d07riKVQFCWv4');
INSERT INTO public.results VALUES (2166041671614374, 3181599924484473, 'marathon', 'normal', 1, 1, 1798700834847, 1798700835653, 459, 281474976710196, 'SqyT1rSOFLKx9gZVX4kFN8lSFldoKiBQSFwCOin5OVw');
INSERT INTO public.tallies VALUES ('2974/0/survival/normal', 1970324836974655, 2);
INSERT INTO public.tallies VALUES ('all/0/survival/normal', 281474976709955, 1);
INSERT INTO public.tallies VALUES ('all/0/survival/normal', 285873023221749, 1);
INSERT INTO public.tallies VALUES ('all/0/survival/normal', 563018672898047, 2);
INSERT INTO public.tallies VALUES ('all/0/survival/normal', 844426003873791, 2);
INSERT INTO public.tallies VALUES ('all/0/survival/normal', 1125899923619839, 2);
INSERT INTO public.tallies VALUES ('all/0/survival/normal', 1407374883815423, 2);
INSERT INTO public.tallies VALUES ('all/0/survival/normal', 1688849860268031, 2);
INSERT INTO public.tallies VALUES ('all/0/survival/normal', 1970324836974655, 2);
INSERT INTO public.tallies VALUES ('ratings', 281474976708993, 1);
INSERT INTO public.tallies VALUES ('ratings', 285873023221734, 1);
INSERT INTO public.tallies VALUES ('2974/0/survival/normal', 281474976710155, 1);
INSERT INTO public.tallies VALUES ('2974/0/survival/normal', 285873023221752, 1);
INSERT INTO public.tallies VALUES ('all/0/survival/normal', 281474976710155, 1);
INSERT INTO public.tallies VALUES ('all/0/survival/normal', 285873023221752, 1);
INSERT INTO public.tallies VALUES ('daily/0/20816', 281474976710655, 1);
INSERT INTO public.tallies VALUES ('daily/0/20816', 285873023221759, 1);
INSERT INTO public.tallies VALUES ('daily/0/20816', 563018672898047, 1);
INSERT INTO public.tallies VALUES ('daily/0/20816', 844426003873791, 1);
INSERT INTO public.tallies VALUES ('daily/0/20816', 1125899923619839, 1);
INSERT INTO public.tallies VALUES ('daily/0/20816', 1407374883815423, 1);
INSERT INTO public.tallies VALUES ('daily/0/20816', 1688849860268031, 1);
INSERT INTO public.tallies VALUES ('daily/0/20816', 1970324836974655, 1);
INSERT INTO public.tallies VALUES ('ratings', 281474976709317, 1);
INSERT INTO public.tallies VALUES ('ratings', 285873023221739, 1);
INSERT INTO public.tallies VALUES ('ratings', 563018672898047, 2);
INSERT INTO public.tallies VALUES ('ratings', 844426003873791, 2);
INSERT INTO public.tallies VALUES ('ratings', 1125899923619839, 2);
INSERT INTO public.tallies VALUES ('ratings', 1407374883815423, 2);
INSERT INTO public.tallies VALUES ('ratings', 1688849860268031, 2);
INSERT INTO public.tallies VALUES ('ratings', 1970324836974655, 2);
INSERT INTO public.tallies VALUES ('2974/0/survival/normal', 281474976709955, 1);
INSERT INTO public.tallies VALUES ('2974/0/survival/normal', 285873023221749, 1);
INSERT INTO public.tallies VALUES ('2974/0/survival/normal', 563018672898047, 2);
INSERT INTO public.tallies VALUES ('2974/0/survival/normal', 844426003873791, 2);
INSERT INTO public.tallies VALUES ('2974/0/survival/normal', 1125899923619839, 2);
INSERT INTO public.tallies VALUES ('2974/0/survival/normal', 1407374883815423, 2);
INSERT INTO public.tallies VALUES ('2974/0/survival/normal', 1688849860268031, 2);
INSERT INTO public.tallies VALUES ('daily/1/20818', 281474976710196, 1);
INSERT INTO public.tallies VALUES ('daily/1/20818', 285873023221752, 1);
INSERT INTO public.tallies VALUES ('daily/1/20818', 563018672898047, 1);
INSERT INTO public.tallies VALUES ('daily/1/20818', 844426003873791, 1);
INSERT INTO public.tallies VALUES ('daily/1/20818', 1125899923619839, 1);
INSERT INTO public.tallies VALUES ('daily/1/20818', 1407374883815423, 1);
INSERT INTO public.tallies VALUES ('daily/1/20818', 1688849860268031, 1);
INSERT INTO public.tallies VALUES ('daily/1/20818', 1970324836974655, 1);
INSERT INTO public.tickets VALUES (3151738775361819, 2861897392927498, 'sprint', 'normal', 693152898, 0, 0, 1798577304711);
INSERT INTO public.tournament_games VALUES (5122659583038028, 1158362979281791);
INSERT INTO public.tournaments VALUES (1158362979281791, 'CLUB', 'ac10LUaVn0QoO-NlRuh7rij04GURzNAZNb_anoJsQpo', 7252386969734655, 1, 0, 1798756351259, 1801348357900, '{"version":1,"id":1158362979281791,"room":"CLUB","mode":"(\n    version: 2,\n    name: \"sudden\",\n    title: None,\n    summary: \"\",\n    keys: \"modern\",\n    board: (width: 6, height: 6, hidden: 0, garbage: 0),\n    pieces: [every(5)],\n    deal: random,\n    mix: [],\n    difficulties: [(name: \"normal\", level: 1)],\n    previews: 1,\n    appear: centred,\n    rotation: boxed,\n    kicks: [],\n    commands: [left, right, cw, fall, drop],\n    buffered: false,\n    gravity: table([400]),\n    lines_per_level: None,\n    lock: on_fall,\n    top_out: [],\n    scoring: (rows: [100, 300, 500, 800, 1200, 1700, 2300], mini: [], spin: [], empty_board: [], empty_board_back_to_back: 0, back_to_back_percent: 0, combo: 0, fall: 0, drop: 0),\n    goal: None,\n    ranked_by: score,\n    countdown_ms: 0,\n    versus: rows,\n)\n","settings":{"listed":false,"kind":"free_for_all","targeting":"even","first_to":1,"difficulty":null,"min_players":2,"max_players":16,"host_starts":false,"winner_stays":false,"auto_handicap":false},"host_key":"ac10LUaVn0QoO-NlRuh7rij04GURzNAZNb_anoJsQpo","host_name":"host","locked":false,"muted":false,"paused":false,"roll":{"visitors":[{"key":"GVOh4Ir2CWLKjR4EqDg0mGazF6VaFI5ocXkygklczb4","name":null,"muted":false,"form":{"level":0,"streak":0}},{"key":"KGenbNk-nsnR2vbW5-CMPLvM-Z6Nx5IlVe2ecDgcvqw","name":null,"muted":false,"form":{"level":0,"streak":0}},{"key":"qPpiGp8WrfdY2Sn2cZMXpQ6Wbmz7bEzFZarMISPOV_c","name":null,"muted":false,"form":{"level":0,"streak":0}},{"key":"ac10LUaVn0QoO-NlRuh7rij04GURzNAZNb_anoJsQpo","name":null,"muted":false,"form":{"level":0,"streak":0}}],"removed":[]},"handicaps":[0,0,0],"bracket":{"rules":{"format":"double_elimination","seeding":"lot","first_to":[2,1]},"phase":"playing","players":[{"name":"cy","key":"qPpiGp8WrfdY2Sn2cZMXpQ6Wbmz7bEzFZarMISPOV_c","bot":null,"attendance":"playing"},{"name":"di","key":"KGenbNk-nsnR2vbW5-CMPLvM-Z6Nx5IlVe2ecDgcvqw","bot":null,"attendance":"playing"},{"name":"ed","key":"GVOh4Ir2CWLKjR4EqDg0mGazF6VaFI5ocXkygklczb4","bot":null,"attendance":"playing"}],"games":[{"replay":5122659583038028,"match":1,"players":[1,2],"winner":2,"counts":true}],"pairings":[{"section":"main","round":1,"rounds_left":2,"sources":[{"player":0},"nobody"],"slots":[{"player":0},"empty"],"wins":[0,0],"draws":0,"first_to":null,"outcome":null},{"section":"main","round":1,"rounds_left":2,"sources":[{"player":1},{"player":2}],"slots":[{"player":1},{"player":2}],"wins":[0,1],"draws":0,"first_to":1,"outcome":{"side":1,"how":"played"}},{"section":"main","round":2,"rounds_left":1,"sources":[{"winner":0},{"winner":1}],"slots":[{"player":0},{"player":2}],"wins":[0,0],"draws":0,"first_to":null,"outcome":null},{"section":"losers","round":1,"rounds_left":2,"sources":[{"loser":0},{"loser":1}],"slots":["empty",{"player":1}],"wins":[0,0],"draws":0,"first_to":null,"outcome":null},{"section":"losers","round":2,"rounds_left":1,"sources":[{"loser":2},{"winner":3}],"slots":["unknown",{"player":1}],"wins":[0,0],"draws":0,"first_to":null,"outcome":null},{"section":"grand_final","round":1,"rounds_left":0,"sources":[{"winner":2},{"winner":4}],"slots":["unknown","unknown"],"wins":[0,0],"draws":0,"first_to":null,"outcome":null},{"section":"grand_final","round":2,"rounds_left":0,"sources":[{"winner":5},{"loser":5}],"slots":["unknown","unknown"],"wins":[0,0],"draws":0,"first_to":null,"outcome":null}],"rounds":0}}');
ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_pkey PRIMARY KEY (player, board);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.fingerprints
    ADD CONSTRAINT fingerprints_pkey PRIMARY KEY (digest, result);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id, player);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_folded_name_key UNIQUE (folded_name);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_secret_hash_key UNIQUE (secret_hash);
ALTER TABLE ONLY public.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (board, node);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
CREATE INDEX banned_players ON public.players USING btree (folded_name) WHERE (banned = 1);
CREATE INDEX bests_in_order ON public.bests USING btree (board, sort_key, handed_in_at, result);
CREATE INDEX fingerprints_of_result ON public.fingerprints USING btree (result);
CREATE INDEX games_of_tournament ON public.tournament_games USING btree (tournament);
CREATE INDEX matches_of_player ON public.matches USING btree (player, played_at);
CREATE INDEX results_of_player ON public.results USING btree (player, handed_in_at);
CREATE INDEX tickets_of_player ON public.tickets USING btree (player, issued_at);
CREATE INDEX tournaments_of_room ON public.tournaments USING btree (room, open_until);
ALTER TABLE ONLY public.fingerprints
    ADD CONSTRAINT fingerprints_result_fkey FOREIGN KEY (result) REFERENCES public.results(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.queue
    ADD CONSTRAINT queue_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_server_fkey FOREIGN KEY (server) REFERENCES public.servers(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_tournament_fkey FOREIGN KEY (tournament) REFERENCES public.tournaments(id) ON DELETE CASCADE;
