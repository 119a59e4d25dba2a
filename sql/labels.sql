-- The texts, other than names and documents, in which an erasure looks for a person.

-- name: event_notes_to_search
SELECT event, note, body FROM event_notes;

-- name: reword_event_note
UPDATE event_notes SET body = :text WHERE event = :event AND note = :note;

-- name: teams_to_search
SELECT event, entrant, team FROM entrant_teams;

-- name: reword_team
UPDATE entrant_teams SET team = :text WHERE event = :event AND entrant = :entrant;

-- name: dropped_spellings_to_search
SELECT player, name, name FROM dropped_spellings;

-- name: reword_dropped_spelling
UPDATE OR REPLACE dropped_spellings SET name = :text WHERE player = :player AND name = :name;

-- name: lasting_texts
-- Those that are facts, or another player's: what each is, whose, and the text.
SELECT 'the club of player', min(id), club FROM profile_facts JOIN people USING (player)
WHERE club <> '' GROUP BY club
UNION ALL SELECT 'the name of player', id, name FROM people WHERE name <> id
UNION ALL SELECT 'a spelling of player', id, spellings.name FROM spellings JOIN people USING (player)
UNION ALL SELECT 'the ID', id, id FROM people WHERE id GLOB '*[^0-9][^0-9]*'
UNION ALL SELECT 'the former ID', id, id FROM former_ids WHERE id GLOB '*[^0-9][^0-9]*'
UNION ALL SELECT 'the class of event', min(event) || '', class FROM event_facts WHERE class NOTNULL
          GROUP BY class
UNION ALL SELECT DISTINCT 'the name of the list', name, name FROM list_facts
UNION ALL SELECT 'the rules stored by journal entry', entry || '', yaml FROM rule_facts;
