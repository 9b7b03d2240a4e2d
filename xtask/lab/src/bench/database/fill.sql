-- Fills a database of format 1, on SQLite or PostgreSQL. PLAYERS and TODAY are replaced by numbers.
-- Each player has two games of Sprint, one of them today. Seven tenths of the matches are duels, and
-- player 1 is in a tenth of those. The last tenth are old matches of rooms. 1,000 more players have none.
CREATE TEMPORARY TABLE numbers AS
WITH RECURSIVE up (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n < 10 * PLAYERS)
SELECT n, CAST(1000000000000000 + n * 2654435761 % 4294967296 AS TEXT) AS id,
    CASE WHEN n <= 2 * PLAYERS THEN 'solo' WHEN n <= 9 * PLAYERS THEN 'rated' ELSE 'room' END AS kind,
    CASE WHEN n <= PLAYERS THEN TODAY + n % 60 ELSE TODAY - 86400 * 31 - n * 7919 % 30000000 END AS date,
    20000 + n * 7919 % 100003 AS time_ms,
    CASE WHEN n > 2 * PLAYERS AND n % 10 = 0 THEN 1 ELSE 1 + n % PLAYERS END AS one,
    2 + (n + PLAYERS / 2) % (PLAYERS - 1) AS other
FROM up ORDER BY id;

INSERT INTO players (id, key_hash, name, rating, deviation, volatility, last_duel, last_duel_date)
SELECT CAST(1000000000000000 + n AS TEXT), id, 'Player ' || CAST(n AS TEXT),
    1000 + time_ms / 100.0, 80, 0.06, id, TODAY
FROM numbers WHERE n <= PLAYERS + 1000;

INSERT INTO matches
SELECT id, kind, CASE WHEN kind = 'solo' THEN 'sprint' ELSE 'league' END, date, time_ms, id,
    (SELECT checksum FROM _sqlx_migrations)
FROM numbers;

INSERT INTO seats
SELECT id, seat,
    CASE WHEN kind = 'room' THEN '' ELSE CAST(1000000000000000 + CASE seat WHEN 0 THEN one ELSE other END AS TEXT) END,
    '', 0, 1 - seat, 0, 1000, 40, 100, 1500, 1500
FROM numbers JOIN (SELECT 0 AS seat UNION ALL SELECT 1) AS two ON seat = 0 OR kind <> 'solo';

INSERT INTO entries
SELECT id, CAST(1000000000000000 + one AS TEXT), 'sprint', date, time_ms FROM numbers WHERE kind = 'solo';
