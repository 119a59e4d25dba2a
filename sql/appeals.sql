-- Appeals. Every version comes, oldest first.

-- name: appeals
SELECT appeal, entry, list, edition, player, filed, fee_paid, club, claim, state, published,
       corrected, recommended, ground, reasoning, applied, refunded
FROM appeal_facts WHERE appeal BETWEEN :first AND :last ORDER BY appeal, entry;

-- name: next_appeal
SELECT coalesce(max(appeal), 0) + 1 FROM appeal_facts;

-- name: appeal_items
SELECT item, entry, kind, content, title FROM appeal_item_facts
WHERE appeal = :appeal ORDER BY item, entry;
