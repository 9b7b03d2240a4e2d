-- One row: the id that players know this database by, at whichever address they reach it.
CREATE TABLE community (id TEXT PRIMARY KEY);

-- From 1. It is 0 until the seat's figures have been worked out again from the replay, which happens when the match
-- is first asked for: older matches have no place, and the score of their last round only.
ALTER TABLE seats ADD COLUMN place BIGINT NOT NULL DEFAULT 0;

-- The date by which all the rated duels that the player left before their start are forgiven.
ALTER TABLE players ADD COLUMN dodges_forgiven BIGINT NOT NULL DEFAULT 0;
