-- The rows of editions, and of lists that were taken over.

-- name: add_standings
INSERT OR FAIL INTO standings
SELECT :edition, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14, c15, c16, c17, c18,
       c19
FROM batch;

-- name: standings
SELECT player, pool,
       packed(period_last, rating, games, peak, last_game, marks, before, period_games, ro, k_e4,
              sum_delta_e2, rn_e4, q_e2, f_e4, fine_rating_e4, deviation_e4, volatility_e8)
FROM standings WHERE player BETWEEN :first AND :last AND edition = :edition;

-- name: add_audits
INSERT OR FAIL INTO audits SELECT :edition, c1, c2, c3, c4, c5, c6, c7, c8 FROM batch;

-- name: audits
SELECT packed(event, player, games, half_points, rc_e2, expected_e2, performance_e2, change_e2)
FROM audits WHERE edition = :edition AND event BETWEEN :first AND :last ORDER BY event, player;

-- name: add_leaders
INSERT OR FAIL INTO leaders SELECT :edition, c1, c2 FROM batch;

-- name: leaders
SELECT rating, player FROM leaders WHERE edition = :edition ORDER BY rating DESC, player DESC;

-- name: taken
SELECT player, rating, games, peak, k, last_game, half_points, opponents_average_e2, deviation_e4,
       inactive
FROM taken_facts
WHERE takeover = :takeover AND player BETWEEN :first AND :last AND entry <= :as_of
ORDER BY player, entry;
