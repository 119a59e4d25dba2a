-- The register. A statement with :first and :last reads one player or all of them.

-- name: last_player
SELECT coalesce(max(player), 0) FROM people;

-- name: people
SELECT player, id, name, birth_date, fide_id FROM people WHERE player BETWEEN :first AND :last;

-- name: profiles
SELECT player, entry, retroactive, federation, birth_year, sex, club, title, retired, merged_into,
       member
FROM profile_facts WHERE player BETWEEN :first AND :last ORDER BY player, entry;

-- name: mergers
-- Everyone who was ever merged into someone.
SELECT DISTINCT player FROM profile_facts INDEXED BY profiles_by_merger WHERE merged_into > 0;

-- name: outside_ratings
SELECT player, source, day, list, entry, rating
FROM outside_facts WHERE player BETWEEN :first AND :last ORDER BY player, source, day, list, entry;
