-- Lists, their rules and their editions.

-- name: list_versions
SELECT list, entry, name, federation FROM list_facts ORDER BY list, entry;

-- name: rule_versions
SELECT first_day, entry, yaml FROM rule_facts WHERE list = :list ORDER BY first_day, entry;

-- name: editions
SELECT edition, entry, period, first_day, last_day, revision, closed_by, taken_over, rules_entry,
       engine, published, valid_from, valid_until, players, base, own_rows, rows_digest,
       withdrawn_by, withdrawn_on, checked_by, superseded_by
FROM edition_versions WHERE list = :list ORDER BY edition;

-- name: edition_superseded
SELECT edition FROM edition_versions
WHERE list = :list AND last_day = :last_day AND superseded_by = :edition;

-- name: edition_state
SELECT state FROM edition_versions WHERE edition = :edition;

-- name: first_out_of_date
SELECT edition FROM edition_versions WHERE list = :list AND state = 'out of date' ORDER BY last_day;

-- name: next_edition
SELECT coalesce(max(edition), 0) + 1 FROM edition_facts;

-- name: next_revision
SELECT coalesce(max(revision), 0) + 1 FROM edition_facts WHERE list = :list AND period = :period;

-- name: next_correction
SELECT coalesce(max(correction), 0) + 1 FROM correction_facts;

-- name: corrections_since
SELECT entry, first_day, event, player FROM correction_facts
WHERE list = :list AND entry > :entry ORDER BY correction;

-- name: default
SELECT value FROM defaults WHERE name = :name;

-- name: set_default
INSERT INTO defaults (name, value) VALUES (:name, :value)
ON CONFLICT DO UPDATE SET value = excluded.value WHERE value <> excluded.value;
