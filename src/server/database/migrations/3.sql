CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    room TEXT NOT NULL,
    -- The hash of the host's key.
    host TEXT NOT NULL,
    -- A random number of the server that runs it. No other server can write it.
    owner BIGINT NOT NULL,
    started BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    -- Until then, joining its room brings it back.
    open_until BIGINT NOT NULL,
    -- The players, the bracket and the room's settings, as JSON with a version of its own.
    state TEXT NOT NULL
);
CREATE INDEX tournaments_of_room ON tournaments (room, open_until);

-- A game has the id of its replay.
CREATE TABLE tournament_games (
    id BIGINT PRIMARY KEY,
    tournament BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE
);
CREATE INDEX games_of_tournament ON tournament_games (tournament);

-- Every server reads these each second.
CREATE INDEX banned_players ON players (folded_name) WHERE banned = 1;
