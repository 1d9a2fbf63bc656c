-- Times are milliseconds since 1970, and flags are 0 or 1.

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    secret_hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL,
    banned BIGINT NOT NULL DEFAULT 0
);

-- Games that have been handed out, and have not come back.
CREATE TABLE tickets (
    id BIGINT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    mode TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    seed BIGINT NOT NULL,
    daily BIGINT NOT NULL,
    bot BIGINT NOT NULL,
    issued_at BIGINT NOT NULL
);
CREATE INDEX tickets_of_player ON tickets (player, issued_at);

CREATE TABLE dailies (
    day BIGINT PRIMARY KEY,
    mode TEXT NOT NULL,
    seed BIGINT NOT NULL
);

-- A result has the id of its ticket.
CREATE TABLE results (
    id BIGINT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    mode TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    daily BIGINT NOT NULL,
    bot BIGINT NOT NULL,
    issued_at BIGINT NOT NULL,
    handed_in_at BIGINT NOT NULL,
    value BIGINT NOT NULL,
    -- Lower is better.
    sort_key BIGINT NOT NULL,
    digest TEXT NOT NULL UNIQUE
);
CREATE INDEX results_of_player ON results (player, handed_in_at);

-- A replay has the id of its result or match.
CREATE TABLE replays (
    id BIGINT PRIMARY KEY,
    body TEXT NOT NULL
);

-- Each player's best result on each board. On the board of ratings, `result` repeats the player.
CREATE TABLE bests (
    player BIGINT NOT NULL,
    board TEXT NOT NULL,
    sort_key BIGINT NOT NULL,
    handed_in_at BIGINT NOT NULL,
    result BIGINT NOT NULL,
    PRIMARY KEY (player, board)
);
CREATE INDEX bests_in_order ON bests (board, sort_key, handed_in_at, result);

-- How many of a board's bests have a sort key with each prefix.
CREATE TABLE tallies (
    board TEXT NOT NULL,
    node BIGINT NOT NULL,
    tally BIGINT NOT NULL,
    PRIMARY KEY (board, node)
);

CREATE TABLE ratings (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    rated_at BIGINT NOT NULL
);

-- A row for each side of a rated match.
CREATE TABLE matches (
    id BIGINT NOT NULL,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    played_at BIGINT NOT NULL,
    -- 2 for a win, 1 for a draw.
    points BIGINT NOT NULL,
    rating_before BIGINT NOT NULL,
    rating_after BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    PRIMARY KEY (id, player)
);
CREATE INDEX matches_of_player ON matches (player, played_at);

CREATE TABLE queue (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    search BIGINT NOT NULL,
    seat_key TEXT NOT NULL,
    rating BIGINT NOT NULL,
    since BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    -- Empty until they are paired.
    room TEXT NOT NULL
);

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    url TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    claimed_at BIGINT NOT NULL,
    -- As JSON, or empty if it is not listed.
    listing TEXT NOT NULL
);
