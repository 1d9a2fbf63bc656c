-- A digest of each run of placements in a daily's game, by which a copy is known.
CREATE TABLE fingerprints (
    digest TEXT NOT NULL,
    result BIGINT NOT NULL REFERENCES results ON DELETE CASCADE,
    PRIMARY KEY (digest, result)
);
CREATE INDEX fingerprints_of_result ON fingerprints (result);
