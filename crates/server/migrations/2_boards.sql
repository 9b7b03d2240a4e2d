-- Once this has run, the server fills `places` and `blocks` in the same transaction.

-- One row: the id that players know this database by, at whichever address they reach it.
CREATE TABLE community (id TEXT PRIMARY KEY);

-- A rating is provisional until `duels_to_go` is 0. Whoever was listed in format 1 stays listed.
-- `last_daily` is the day of their latest try at the daily game. Days count from 1970, in UTC.
DROP INDEX players_by_rating;
ALTER TABLE players ADD COLUMN duels_to_go BIGINT NOT NULL DEFAULT 15;
ALTER TABLE players ADD COLUMN last_daily BIGINT NOT NULL DEFAULT 0;
UPDATE players SET duels_to_go = 0 WHERE last_duel <> '';

CREATE TABLE daily_seeds (day BIGINT PRIMARY KEY, seed BIGINT NOT NULL);

-- How often two players have met in a day. `one` is the lesser id.
CREATE TABLE meetings (
    day BIGINT NOT NULL,
    one TEXT NOT NULL,
    other TEXT NOT NULL,
    duels BIGINT NOT NULL,
    PRIMARY KEY (day, one, other)
);

-- Players who have deleted their data, until the last of their matches has been cleared away.
CREATE TABLE forgotten (player TEXT PRIMARY KEY);

-- Each player's matches, by date.
CREATE TABLE history (player TEXT NOT NULL, date BIGINT NOT NULL, match_id TEXT NOT NULL);
INSERT INTO history
SELECT player, date, match_id FROM seats JOIN matches ON matches.id = match_id WHERE player <> '';
CREATE INDEX history_by_player ON history (player, date, match_id);
DROP INDEX seats_by_player;

-- The matches that are deleted once they are old.
CREATE TABLE expiring (date BIGINT NOT NULL, match_id TEXT NOT NULL, PRIMARY KEY (date, match_id));
INSERT INTO expiring
SELECT date, id FROM matches
WHERE kind IN ('room', 'solo') AND NOT EXISTS (SELECT 1 FROM entries WHERE match_id = matches.id);
DROP INDEX matches_by_age;

-- Every stored game that can stand on a leaderboard. A lower cost is better: it is a time in
-- milliseconds, or a score made negative. It has no foreign keys, so that deleting a player is quick.
CREATE TABLE new_entries (
    match_id TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    mode TEXT NOT NULL,
    date BIGINT NOT NULL,
    cost BIGINT NOT NULL
);
INSERT INTO new_entries SELECT * FROM entries;
DROP TABLE entries;
ALTER TABLE new_entries RENAME TO entries;
CREATE INDEX entries_by_player ON entries (player, mode, date);

-- Format 1 made no entry for a game that did not beat an earlier one of its week, or of its day for the
-- daily game. Those get theirs now. Any other game without one was taken off by the operator.
INSERT INTO entries
SELECT match_id, player, mode, date, cost
FROM (
    SELECT seats.match_id, player, mode, matches.date,
        CASE WHEN mode IN ('sprint', 'daily', 'dig') THEN CASE WHEN won = 1 THEN time_ms END
            WHEN score > 0 THEN -score END AS cost,
        CASE WHEN mode = 'daily' THEN matches.date - matches.date % 86400
            ELSE matches.date - (matches.date + 3 * 86400) % (7 * 86400) END AS since
    FROM expiring
    JOIN matches ON matches.id = expiring.match_id AND kind = 'solo'
    JOIN seats ON seats.match_id = expiring.match_id AND seat = 0
) AS game
WHERE EXISTS (
    SELECT 1 FROM entries AS better
    WHERE better.player = game.player AND better.mode = game.mode
        AND better.date BETWEEN game.since AND game.date AND better.cost <= game.cost
);

-- Each player's row on each leaderboard. A `sort_key` begins with its `board`.
CREATE TABLE places (
    player TEXT NOT NULL,
    board BYTEA NOT NULL,
    sort_key BYTEA NOT NULL,
    match_id TEXT NOT NULL,
    date BIGINT NOT NULL,
    value BIGINT NOT NULL,
    PRIMARY KEY (player, board)
);
CREATE INDEX places_in_order ON places (sort_key);

-- How many places there are from `low_key` up to the next block's. A board's first is the board itself.
CREATE TABLE blocks (low_key BYTEA PRIMARY KEY, size INTEGER NOT NULL);

CREATE INDEX public_rooms ON rooms (is_playing, players DESC, code) WHERE seats > 0;

-- From 1. It is 0 until the seat's figures have been worked out again from the replay, which happens when the match
-- is first asked for: older matches have no place, and the score of their last round only.
ALTER TABLE seats ADD COLUMN place BIGINT NOT NULL DEFAULT 0;

-- The date by which all the rated duels that the player left before their start are forgiven.
ALTER TABLE players ADD COLUMN dodges_forgiven BIGINT NOT NULL DEFAULT 0;
