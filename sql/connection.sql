-- Transactions and the state of the file.

-- name: begin_reading
BEGIN DEFERRED;

-- name: begin_writing
BEGIN IMMEDIATE;

-- name: commit
COMMIT;

-- name: rollback
ROLLBACK;

-- name: begin_rehearsal
SAVEPOINT rehearsal;

-- name: undo_rehearsal
ROLLBACK TO rehearsal;

-- name: end_rehearsal
RELEASE rehearsal;

-- name: application_id
PRAGMA application_id;

-- name: format_version
PRAGMA user_version;

-- name: quick_check
PRAGMA quick_check(5);

-- name: integrity_check
PRAGMA integrity_check(5);

-- name: page_size
PRAGMA page_size;

-- name: journal_mode
PRAGMA main.journal_mode;
