-- The register. A statement with :first and :last reads one player or all of them.

-- name: last_player
SELECT coalesce(max(player), 0) FROM people;

-- name: people
SELECT player, id, name, birth_date, fide_id FROM people WHERE player BETWEEN :first AND :last;

-- name: profiles
SELECT player, entry, retroactive, federation, birth_year, sex, club, title, retired, merged_into,
       member
FROM profile_facts WHERE player BETWEEN :first AND :last ORDER BY player, entry;

-- name: survivors
SELECT record, player FROM survivors WHERE entry <= :as_of AND replaced_by > :as_of;

-- name: any_outside_rating
SELECT 1 FROM outside_facts;
