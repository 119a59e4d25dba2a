-- The book, format 2. migrations/001_book.sql explains the kinds of table and the units.
--
-- A column that this file adds to a fact is NULL in the rows of format 1. A digest leaves out the
-- NULLs at the end of a row, so the digests of those rows stay true.

---------------------------------------------------------------------------------------------------
-- The journal

---------------------------------------------------------------------------------------------------
-- Lists and their rules

---------------------------------------------------------------------------------------------------
-- Players

-- 1: no foreigner, whatever their federation.
ALTER TABLE profile_facts ADD COLUMN member INTEGER;

---------------------------------------------------------------------------------------------------
-- Events and games

-- Results now go up to 15. No stored row is affected, so the check can be changed in place.
PRAGMA writable_schema = ON;
UPDATE sqlite_schema SET sql = replace(sql, 'result BETWEEN 0 AND 12', 'result BETWEEN 0 AND 15')
WHERE name = 'game_facts';
PRAGMA writable_schema = RESET;

-- In these columns NULL stands for "none". A clock is a player's time for 60 moves.
ALTER TABLE event_facts ADD COLUMN clock_seconds INTEGER;
ALTER TABLE entrant_facts ADD COLUMN rating_is_fide INTEGER;
ALTER TABLE entrant_facts ADD COLUMN national_rating INTEGER;
-- struct game_terms in src/base/chess.h
ALTER TABLE game_detail_facts ADD COLUMN clock_seconds INTEGER;
ALTER TABLE game_detail_facts ADD COLUMN exclusion INTEGER;
ALTER TABLE game_detail_facts ADD COLUMN traits INTEGER;

-- Labels: what a report says of its event in words, and each entrant's team.
CREATE TABLE event_notes (
    event INTEGER NOT NULL REFERENCES event_names,
    note  INTEGER NOT NULL,  -- enum event_note in src/base/chess.h
    body  TEXT NOT NULL,
    PRIMARY KEY (event, note)
) STRICT, WITHOUT ROWID;

CREATE TABLE entrant_teams (
    event   INTEGER NOT NULL REFERENCES event_names,
    entrant INTEGER NOT NULL,
    team    TEXT NOT NULL,
    PRIMARY KEY (event, entrant)
) STRICT, WITHOUT ROWID;

---------------------------------------------------------------------------------------------------
-- Editions

---------------------------------------------------------------------------------------------------
-- Appeals
