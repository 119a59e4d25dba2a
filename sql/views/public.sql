-- The public views, for sqlite3, R and Datasette. They are made anew after each migration, and use
-- nothing but SQLite's own functions. docs/sql.md describes them. A column whose name ends in _key
-- is the book's inner number, which is good for joins and means nothing else.

DROP VIEW IF EXISTS lists;
CREATE VIEW lists AS
SELECT list AS list_key, name AS list, federation
FROM list_facts AS l
WHERE entry = (SELECT max(entry) FROM list_facts WHERE list = l.list);

-- Each record that has been merged away, and the player whom it has become.
DROP VIEW IF EXISTS mergers;
CREATE VIEW mergers AS
WITH RECURSIVE
    step AS (SELECT player, merged_into FROM profile_facts AS p
             WHERE merged_into > 0
               AND entry = (SELECT max(entry) FROM profile_facts
                            WHERE player = p.player AND merged_into IS NOT NULL)),
    path AS (SELECT player, merged_into FROM step
             UNION
             SELECT path.player, step.merged_into
             FROM path JOIN step ON step.player = path.merged_into)
SELECT player AS record_key, merged_into AS player_key
FROM path WHERE merged_into NOT IN (SELECT player FROM step);

DROP VIEW IF EXISTS players;
CREATE VIEW players AS
SELECT id, name,
       nullif((SELECT federation FROM profile_facts WHERE player = p.player
               AND federation IS NOT NULL ORDER BY entry DESC), '') AS federation,
       nullif((SELECT sex FROM profile_facts WHERE player = p.player
               AND sex IS NOT NULL ORDER BY entry DESC), '') AS sex,
       nullif((SELECT birth_year FROM profile_facts WHERE player = p.player
               AND birth_year IS NOT NULL ORDER BY entry DESC), 0) AS birth_year,
       nullif((SELECT club FROM profile_facts WHERE player = p.player
               AND club IS NOT NULL ORDER BY entry DESC), '') AS club,
       nullif((SELECT title FROM profile_facts WHERE player = p.player
               AND title IS NOT NULL ORDER BY entry DESC), '') AS title,
       fide_id,
       coalesce((SELECT retired FROM profile_facts WHERE player = p.player
                 AND retired IS NOT NULL ORDER BY entry DESC), 0) AS retired,
       player AS player_key
FROM people AS p
WHERE player NOT IN (SELECT record_key FROM mergers);

DROP VIEW IF EXISTS editions;
CREATE VIEW editions AS
SELECT l.list, e.period, e.period || '.' || e.revision AS edition,
       CASE WHEN e.edition IN (SELECT edition FROM withdrawal_facts) THEN 'withdrawn'
            WHEN EXISTS (SELECT 1 FROM edition_facts AS later
                         WHERE later.list = e.list AND later.period = e.period
                           AND later.revision > e.revision AND later.last_day = e.last_day)
            THEN 'superseded'
            ELSE 'current' END AS state,
       date(e.first_day) AS period_start, date(e.last_day) AS period_end,
       date(e.published) AS published, date(e.valid_from) AS valid_from,
       date(e.valid_until) AS valid_until, e.players, e.taken_over, e.edition AS edition_key
FROM edition_facts AS e JOIN lists AS l ON l.list_key = e.list;

-- A player's standing is in the edition itself or else in the nearest of its chain of bases, whose
-- keys fall as the chain goes on. `fresh` says that the edition's own period wrote it.
DROP VIEW IF EXISTS all_ratings;
CREATE VIEW all_ratings AS
WITH RECURSIVE
    chain AS (SELECT edition, edition AS link, base FROM edition_facts
              UNION ALL
              SELECT chain.edition, e.edition, e.base
              FROM chain JOIN edition_facts AS e ON e.edition = chain.base),
    links AS MATERIALIZED (SELECT edition, json_group_array(link) AS links
                           FROM chain GROUP BY edition)
SELECT list, period, edition, state, period_end, valid_from, id, name,
       nullif(rating, 0) AS rating,
       CASE WHEN rating > 0 AND NOT fresh THEN 0
            WHEN rating > 0 AND before > 0 THEN rating - before END AS change,
       games, period_games * fresh AS period_games, nullif(peak, 0) AS peak,
       date(nullif(last_game, 0)) AS last_game, marks & 8 <> 0 AS left_off,
       nullif(ro * fresh, 0) AS ro, nullif(k_e4 * fresh, 0) / 1e4 AS k,
       CASE WHEN fresh AND ro > 0 THEN sum_delta_e2 / 1e2 END AS sum_delta,
       nullif(rn_e4 * fresh, 0) / 1e4 AS rn,
       nullif(deviation_e4, 0) / 1e4 AS deviation, edition_key, player AS player_key
FROM (SELECT e.list, e.period, e.edition, e.state, e.period_end, e.valid_from, e.edition_key,
             p.id, p.name, s.player, s.rating, s.games, s.peak, s.last_game, s.marks, s.before,
             s.period_games, s.ro, s.k_e4, s.sum_delta_e2, s.rn_e4, s.deviation_e4,
             date(s.period_last) = e.period_end AS fresh
      FROM editions AS e
      JOIN links AS c ON c.edition = e.edition_key
      JOIN people AS p
      CROSS JOIN standings AS s
      WHERE s.player = p.player
        AND s.edition = (SELECT max(link.value) FROM json_each(c.links) AS link
                         CROSS JOIN standings
                         WHERE edition = link.value AND player = p.player));

DROP VIEW IF EXISTS ratings;
CREATE VIEW ratings AS SELECT * FROM all_ratings WHERE state = 'current';

DROP VIEW IF EXISTS current_ratings;
CREATE VIEW current_ratings AS
SELECT r.list, r.period, r.edition, r.id, r.name, p.federation, p.sex, p.birth_year, p.club,
       p.title, r.rating, r.change, r.games, r.period_games, r.peak, r.last_game, r.player_key
FROM all_ratings AS r CROSS JOIN players AS p USING (player_key)
WHERE r.edition_key IN (SELECT edition_key
                        FROM (SELECT edition_key, max(period_end) FROM editions
                              WHERE state = 'current' GROUP BY list))
  AND r.rating IS NOT NULL AND NOT r.left_off AND NOT p.retired;

DROP VIEW IF EXISTS events;
CREATE VIEW events AS
SELECT l.list, e.event AS number, n.name AS event, date(e.start_day) AS start_date,
       date(e.end_day) AS end_date,
       CASE e.system WHEN 1 THEN 'swiss' WHEN 2 THEN 'round-robin' WHEN 3 THEN 'match'
                     WHEN 4 THEN 'team' WHEN 5 THEN 'scheveningen' WHEN 6 THEN 'knockout'
                     WHEN 7 THEN 'card' END AS system,
       e.class, e.entrants AS players, e.played AS games, e.forfeits
FROM event_facts AS e
JOIN event_names AS n USING (event)
JOIN lists AS l ON l.list_key = e.list
WHERE NOT e.withdrawn AND e.entry = (SELECT max(entry) FROM event_facts WHERE event = e.event);

DROP VIEW IF EXISTS entrants;
CREATE VIEW entrants AS
SELECT e.event AS number, e.entrant, p.id, p.name, nullif(e.rating, 0) AS report_rating,
       p.player AS player_key, e.player AS record_key
FROM entrant_facts AS e
CROSS JOIN people AS p
WHERE p.player = CASE WHEN e.player IN (SELECT record_key FROM mergers)
                      THEN (SELECT player_key FROM mergers WHERE record_key = e.player)
                      ELSE e.player END
  AND e.entry = (SELECT max(entry) FROM entrant_facts WHERE event = e.event AND entrant = e.entrant)
  AND NOT (SELECT withdrawn FROM event_facts WHERE event = e.event ORDER BY entry DESC);

-- The results are numbered as in src/base/chess.h; 10 and above are byes and games that never were.
DROP VIEW IF EXISTS games;
CREATE VIEW games AS
SELECT e.list, e.number, e.event, coalesce(date(nullif(g.day, 0)), e.end_date) AS date,
       nullif(g.round, 0) AS round, w.id AS white_id, w.name AS white, b.id AS black_id,
       b.name AS black,
       CASE WHEN g.result IN (1, 7) THEN '1-0' WHEN g.result IN (2, 8) THEN '1/2-1/2'
            WHEN g.result IN (3, 9) THEN '0-1' WHEN g.result = 4 THEN '+-'
            WHEN g.result = 5 THEN '-+' WHEN g.result = 6 THEN '--' ELSE '*' END AS result,
       CASE WHEN g.result IN (1, 7) THEN 1.0 WHEN g.result IN (2, 8) THEN 0.5
            WHEN g.result IN (3, 9) THEN 0.0 END AS white_score,
       g.result BETWEEN 1 AND 3 AS played, g.white AS white_entrant, g.black AS black_entrant
FROM events AS e
CROSS JOIN game_facts AS g ON g.event = e.number
CROSS JOIN entrants AS w ON w.number = g.event AND w.entrant = g.white
CROSS JOIN entrants AS b ON b.number = g.event AND b.entrant = g.black
WHERE g.result < 10
  AND g.entry = (SELECT max(entry) FROM game_facts WHERE event = g.event AND game = g.game);

-- The same games from each side, and found from the player, which is quick for one of them.
DROP VIEW IF EXISTS player_games;
CREATE VIEW player_games AS
SELECT p.id, p.name, g.list, g.number, g.event, g.date, g.round,
       iif(g.white_entrant = e.entrant, 'white', 'black') AS colour,
       iif(g.white_entrant = e.entrant, g.black_id, g.white_id) AS opponent_id,
       iif(g.white_entrant = e.entrant, g.black, g.white) AS opponent, g.result,
       iif(g.white_entrant = e.entrant, g.white_score, 1 - g.white_score) AS score, g.played
FROM players AS p
CROSS JOIN entrants AS e
CROSS JOIN games AS g
WHERE e.record_key IN (SELECT p.player_key
                       UNION ALL SELECT record_key FROM mergers WHERE player_key = p.player_key)
  AND g.number = e.number AND e.entrant IN (g.white_entrant, g.black_entrant);

DROP VIEW IF EXISTS calculations;
CREATE VIEW calculations AS
SELECT e.list, e.period, e.edition, e.state, a.event AS number, n.name AS event, p.id, p.name,
       a.games, a.half_points / 2.0 AS points, a.rc_e2 / 1e2 AS opponents_average,
       CASE WHEN a.expected_e2 OR a.change_e2 THEN a.expected_e2 / 1e2 END AS expected,
       nullif(a.performance_e2, 0) / 1e2 AS performance,
       CASE WHEN a.expected_e2 OR a.change_e2 THEN a.change_e2 / 1e2 END AS change,
       e.edition_key, a.player AS player_key
FROM editions AS e
JOIN audits AS a ON a.edition = e.edition_key
JOIN event_names AS n ON n.event = a.event
JOIN people AS p ON p.player = a.player;
