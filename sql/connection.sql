-- Transactions and the state of the file.

-- name: begin_reading
BEGIN DEFERRED;

-- name: begin_writing
BEGIN IMMEDIATE;

-- name: commit
COMMIT;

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

-- name: schema_size
SELECT count(*) FROM sqlite_schema;

-- name: quick_check
PRAGMA quick_check(5);
