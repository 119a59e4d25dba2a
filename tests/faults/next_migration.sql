-- A migration for the tests alone. It makes a table and changes one that has rows.
CREATE TABLE later (id TEXT) STRICT;
INSERT INTO later SELECT id FROM people;
ALTER TABLE people ADD COLUMN nickname TEXT;
