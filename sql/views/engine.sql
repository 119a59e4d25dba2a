-- The views through which the engine reads a period. They are made anew on each connection, so they
-- belong to the program and not to the book.
--
-- A view takes no parameter, so each gives every version of a fact with its entry, and its reader
-- asks for those up to the entry that it stands at. The scans come in key order, oldest version
-- first: a later row simply overwrites an earlier one in the reader's array.

-- A version of an event holds from its entry until just before `replaced_by`.
CREATE TEMP VIEW event_versions AS
SELECT e.*, n.name, n.folded,
       coalesce((SELECT min(later.entry) FROM event_facts AS later
                 WHERE later.event = e.event AND later.entry > e.entry), 1 << 62) AS replaced_by
FROM event_facts AS e JOIN event_names AS n USING (event);

CREATE TEMP VIEW entrant_versions AS
SELECT e.*,
       coalesce((SELECT min(later.entry) FROM entrant_facts AS later
                 WHERE later.event = e.event AND later.entrant = e.entrant
                   AND later.entry > e.entry), 1 << 62) AS replaced_by
FROM entrant_facts AS e;

CREATE TEMP VIEW game_versions AS
SELECT event, game, entry, white, black, result, round, day FROM game_facts;

CREATE TEMP VIEW edition_versions AS
SELECT e.*, w.entry AS withdrawn_by, w.day AS withdrawn_on,
       coalesce((SELECT max(c.entry) FROM confirmation_facts AS c WHERE c.edition = e.edition),
                e.entry) AS checked_by
FROM edition_facts AS e LEFT JOIN withdrawal_facts AS w USING (edition);
