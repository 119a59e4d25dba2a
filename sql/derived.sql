-- What is derived from the facts and labels, and can be made anew from them.

-- name: derived_version
SELECT version FROM derived WHERE part = :part;

-- name: set_derived_version
REPLACE INTO derived (part, version) VALUES (:part, :version);

-- name: add_result_code
REPLACE INTO result_codes
VALUES (:result, :name, :is_game, :played, :forfeit, :white_half_points, :black_half_points);

-- name: add_system_code
REPLACE INTO system_codes VALUES (:system, nullif(:name, ''));

-- name: add_source_code
REPLACE INTO source_codes VALUES (:source, :name);

-- name: add_cause_code
REPLACE INTO cause_codes VALUES (:cause, nullif(:name, ''));

-- name: drop_survivors
DELETE FROM survivors;

-- name: add_survivors
INSERT INTO survivors SELECT record, entry, replaced_by, player FROM merger_versions;

-- name: survivors_altered
SELECT (SELECT count(*) FROM merger_versions) <> (SELECT count(*) FROM survivors)
       OR EXISTS (SELECT * FROM merger_versions EXCEPT SELECT * FROM survivors);

-- name: add_calendar
INSERT INTO main.calendars VALUES (:edition, :first, :last, :dated_from_days, :closing_days);

-- name: add_chain
INSERT INTO chains SELECT :edition, :edition
UNION ALL SELECT :edition, link FROM chains WHERE edition = :base;

-- name: add_listing_turns
INSERT INTO listing_turns (list, player, edition, turns)
SELECT e.list, c1, e.edition, c2 FROM edition_facts AS e CROSS JOIN batch WHERE e.edition = :edition;

-- name: listing_turns
-- Each player's newest comes last.
SELECT player, turns FROM listing_turns WHERE list = :list ORDER BY player, edition;

-- name: add_revisions
INSERT INTO revisions (edition, player, was, became) SELECT :edition, c1, c2, c3 FROM batch;

-- name: all_names
SELECT player, name FROM people WHERE name NOT IN (id, :erased)
UNION ALL SELECT player, name FROM spellings;

-- name: drop_calendars
DELETE FROM main.calendars;

-- name: drop_chains
DELETE FROM chains;

-- name: drop_listing_turns
DELETE FROM listing_turns;

-- name: drop_revisions
DELETE FROM revisions;

-- name: empty_name_keys
DELETE FROM name_keys;

-- name: empty_name_pairs
DELETE FROM name_pairs;
