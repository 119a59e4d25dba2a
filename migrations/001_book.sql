-- The book, format 1.
--
-- There are three kinds of table:
--   Facts are only ever added. Each row carries the journal entry that added it, and that entry's
--     digest covers it. A later row with the same key replaces an earlier one, so "the book as of
--     entry N" is the rows with entry <= N.
--   Editions hold what was published. They too are only added, and a digest covers each.
--   Labels (names, outside IDs, free text, original files) can be changed or erased, and no
--     calculation reads them.
--
-- A day is a Julian day number, which date() reads. A suffix _e2, _e4 or _e8 means hundredths,
-- ten-thousandths or hundred-millionths. Unless a comment says otherwise, 0 stands for "none".
-- The numbers for results, systems, sources and causes are those of src/base/chess.h.
-- Foreign keys are declared but not enforced, which would halve the speed of an import; the
-- digests guard the rows instead. The views for people and other programs are in sql/views/.

---------------------------------------------------------------------------------------------------
-- The journal

-- One row for each command that changed the book.
CREATE TABLE journal (
    entry   INTEGER PRIMARY KEY,
    time    INTEGER NOT NULL,  -- seconds since 1970
    command TEXT NOT NULL,     -- 'import', 'correct result'; its arguments are a document
    cause   INTEGER NOT NULL,
    digest  BLOB NOT NULL      -- of the previous entry's digest, this row and its seals
) STRICT;

-- The digest of an entry's facts of one kind, so that `verify` can say which kind was altered.
CREATE TABLE seals (
    entry  INTEGER NOT NULL REFERENCES journal,
    kind   TEXT NOT NULL,
    digest BLOB NOT NULL,
    PRIMARY KEY (entry, kind)
) STRICT, WITHOUT ROWID;

-- Anything that may hold a person's name. The fact is only its digest; the content is a label.
CREATE TABLE documents (
    document INTEGER PRIMARY KEY,
    entry    INTEGER NOT NULL REFERENCES journal,
    role     INTEGER NOT NULL,  -- enum document_role in src/book/documents.h
    digest   BLOB NOT NULL
) STRICT;
CREATE INDEX documents_by_digest ON documents (digest);
CREATE INDEX documents_by_entry ON documents (entry);

CREATE TABLE document_texts (
    document INTEGER PRIMARY KEY REFERENCES documents,
    salt     BLOB NOT NULL,  -- without it, nobody can test a guess against the digest
    body     TEXT NOT NULL
) STRICT;

CREATE TABLE document_parts (
    document INTEGER NOT NULL REFERENCES documents,
    part     INTEGER NOT NULL,
    body     BLOB NOT NULL,  -- a zstd frame
    UNIQUE (document, part)
) STRICT;

-- The documents whose content was deleted on purpose.
CREATE TABLE erasures (
    document INTEGER PRIMARY KEY REFERENCES documents,
    entry    INTEGER NOT NULL REFERENCES journal
) STRICT;

---------------------------------------------------------------------------------------------------
-- Lists and their rules

CREATE TABLE list_facts (
    list       INTEGER NOT NULL,
    entry      INTEGER NOT NULL REFERENCES journal,
    name       TEXT NOT NULL,
    federation TEXT,  -- players of any other are foreigners; NULL if nobody is
    PRIMARY KEY (list, entry)
) STRICT, WITHOUT ROWID;

-- A version holds from its first day until that of the next.
CREATE TABLE rule_facts (
    list      INTEGER NOT NULL,
    first_day INTEGER NOT NULL,
    entry     INTEGER NOT NULL REFERENCES journal,
    yaml      TEXT NOT NULL,
    PRIMARY KEY (list, first_day, entry)
) STRICT, WITHOUT ROWID;

-- Options of `import` that this book takes for granted.
CREATE TABLE defaults (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

---------------------------------------------------------------------------------------------------
-- Players

-- The labels of a player. Everything else knows only the key.
CREATE TABLE people (
    player     INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    name       TEXT NOT NULL,
    birth_date INTEGER,
    fide_id    INTEGER
) STRICT;
CREATE INDEX people_by_new_number ON people (CAST(substr(id, 2) AS INTEGER))
    WHERE id GLOB 'N[1-9]*';
CREATE INDEX people_by_fide_id ON people (fide_id) WHERE fide_id IS NOT NULL;

-- An ID goes on working after `players renumber`.
CREATE TABLE former_ids (
    id     TEXT PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES people
) STRICT, WITHOUT ROWID;
CREATE INDEX former_ids_by_player ON former_ids (player);

-- A player's other names: earlier ones, and those that the officer has said are theirs.
CREATE TABLE spellings (
    player INTEGER NOT NULL REFERENCES people,
    name   TEXT NOT NULL,
    PRIMARY KEY (player, name)
) STRICT, WITHOUT ROWID;

-- Two indexes of every name and spelling: by the keys of src/base/name.h, which find the same name,
-- and by the pairs of words of src/book/register_index.c, which find a part or a near match.
CREATE TABLE name_keys (
    name_key INTEGER NOT NULL,
    player   INTEGER NOT NULL REFERENCES people,
    PRIMARY KEY (name_key, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE name_pairs (
    pair   TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES people,
    PRIMARY KEY (pair, player)
) STRICT, WITHOUT ROWID;

-- What lists and calculations read of a player. NULL leaves a column as earlier rows have it.
CREATE TABLE profile_facts (
    player      INTEGER NOT NULL REFERENCES people,
    entry       INTEGER NOT NULL REFERENCES journal,
    retroactive INTEGER NOT NULL,  -- 1: it was always so; 0: only for periods still open
    federation  TEXT,
    birth_year  INTEGER,
    sex         TEXT,
    club        TEXT,
    title       TEXT,
    retired     INTEGER,
    merged_into INTEGER,           -- a player
    PRIMARY KEY (player, entry)
) STRICT, WITHOUT ROWID;
CREATE INDEX profiles_by_merger ON profile_facts (merged_into) WHERE merged_into > 0;

-- Ratings from FIDE, another federation or a committee. A rating of 0 takes one back.
CREATE TABLE outside_facts (
    player INTEGER NOT NULL REFERENCES people,
    source INTEGER NOT NULL,
    day    INTEGER NOT NULL,
    list   INTEGER NOT NULL,  -- 0 for every list
    entry  INTEGER NOT NULL REFERENCES journal,
    rating INTEGER NOT NULL CHECK (rating BETWEEN 0 AND 4000),
    PRIMARY KEY (player, source, day, list, entry)
) STRICT, WITHOUT ROWID;

-- The rows of a list that was published elsewhere. -1 is "not given" for games and half_points.
CREATE TABLE taken_facts (
    takeover             INTEGER NOT NULL REFERENCES journal,  -- the entry that loaded the list
    player               INTEGER NOT NULL REFERENCES people,
    entry                INTEGER NOT NULL REFERENCES journal,
    rating               INTEGER NOT NULL CHECK (rating BETWEEN 0 AND 4000),
    games                INTEGER NOT NULL,
    peak                 INTEGER NOT NULL,
    k                    INTEGER NOT NULL,
    last_game            INTEGER NOT NULL,
    half_points          INTEGER NOT NULL,
    opponents_average_e2 INTEGER NOT NULL,
    deviation_e4         INTEGER NOT NULL,
    inactive             INTEGER NOT NULL,
    PRIMARY KEY (takeover, player, entry)
) STRICT, WITHOUT ROWID;

---------------------------------------------------------------------------------------------------
-- Events and games

CREATE TABLE event_names (
    event  INTEGER PRIMARY KEY,
    name   TEXT NOT NULL,
    folded TEXT NOT NULL
) STRICT;
CREATE INDEX event_names_by_folded ON event_names (folded);

-- An event gets a new row whenever it, an entrant or a game changes.
CREATE TABLE event_facts (
    event     INTEGER NOT NULL REFERENCES event_names,
    entry     INTEGER NOT NULL REFERENCES journal,
    list      INTEGER NOT NULL,
    start_day INTEGER NOT NULL,
    end_day   INTEGER NOT NULL CHECK (end_day >= start_day),
    system    INTEGER NOT NULL,
    class     TEXT,
    withdrawn INTEGER NOT NULL,
    received  INTEGER NOT NULL,  -- the day on which its first report came; 0 if in time
    first_day INTEGER NOT NULL,  -- under any rules, its games are rated between these two days
    last_day  INTEGER NOT NULL,
    entrants  INTEGER NOT NULL,
    played    INTEGER NOT NULL,
    forfeits  INTEGER NOT NULL,
    PRIMARY KEY (event, entry)
) STRICT, WITHOUT ROWID;
CREATE INDEX events_by_last_day ON event_facts (list, last_day, first_day);

-- Which reports told of an event.
CREATE TABLE report_facts (
    event     INTEGER NOT NULL REFERENCES event_names,
    file      INTEGER NOT NULL REFERENCES documents,
    entry     INTEGER NOT NULL REFERENCES journal,
    file_name INTEGER NOT NULL REFERENCES documents,
    PRIMARY KEY (event, file)
) STRICT, WITHOUT ROWID;
CREATE INDEX reports_by_file ON report_facts (file);

-- Who is who in an event. Putting right the wrong person is one row here.
CREATE TABLE entrant_facts (
    event   INTEGER NOT NULL REFERENCES event_names,
    entrant INTEGER NOT NULL,  -- from 1, without gaps
    entry   INTEGER NOT NULL REFERENCES journal,
    player  INTEGER NOT NULL,  -- 0 once a replacement report has dropped the entrant
    rating  INTEGER NOT NULL,  -- as the report gives it
    PRIMARY KEY (event, entrant, entry)
) STRICT, WITHOUT ROWID;

-- An index of the entrants: every event that has ever named a player. It is a table so that an
-- import can fill it in order, and the journal covers it.
CREATE TABLE appearance_facts (
    player INTEGER NOT NULL REFERENCES people,
    event  INTEGER NOT NULL REFERENCES event_names,
    entry  INTEGER NOT NULL REFERENCES journal,
    PRIMARY KEY (player, event, entry)
) STRICT, WITHOUT ROWID;

-- A player's games are found through these, so the games need no index.
CREATE TABLE game_facts (
    event  INTEGER NOT NULL REFERENCES event_names,
    game   INTEGER NOT NULL,  -- from 1, without gaps
    entry  INTEGER NOT NULL REFERENCES journal,
    white  INTEGER NOT NULL,  -- entrants; a bye has no black
    black  INTEGER NOT NULL,
    result INTEGER NOT NULL CHECK (result BETWEEN 0 AND 12),
    round  INTEGER NOT NULL,
    day    INTEGER NOT NULL,  -- on which it finished
    PRIMARY KEY (event, game, entry)
) STRICT, WITHOUT ROWID;

-- The rest of the row of game_facts with the same key, for the few games that have more to say.
CREATE TABLE game_detail_facts (
    event          INTEGER NOT NULL REFERENCES event_names,
    game           INTEGER NOT NULL,
    entry          INTEGER NOT NULL REFERENCES journal,
    white_replaced INTEGER NOT NULL,  -- the entrant who began the game
    black_replaced INTEGER NOT NULL,
    not_before     INTEGER NOT NULL,  -- a late game is rated no earlier than this day's period
    marks          INTEGER NOT NULL,  -- enum game_mark in src/book/events.h
    PRIMARY KEY (event, game, entry)
) STRICT, WITHOUT ROWID;

-- What an entry changed in periods that were closed. The editions from first_day on are out of
-- date until `republish` has replaced or confirmed them.
CREATE TABLE correction_facts (
    correction INTEGER PRIMARY KEY,
    entry      INTEGER NOT NULL REFERENCES journal,
    list       INTEGER NOT NULL,
    first_day  INTEGER NOT NULL,
    event      INTEGER NOT NULL,
    player     INTEGER NOT NULL
) STRICT;

---------------------------------------------------------------------------------------------------
-- Editions

-- An edition was calculated from the book as of its entry.
CREATE TABLE edition_facts (
    edition     INTEGER PRIMARY KEY,
    entry       INTEGER NOT NULL REFERENCES journal,
    list        INTEGER NOT NULL,
    period      TEXT NOT NULL,
    first_day   INTEGER NOT NULL,
    last_day    INTEGER NOT NULL,
    revision    INTEGER NOT NULL,
    closed_by   INTEGER NOT NULL REFERENCES journal,  -- the close or takeover that it revises
    taken_over  INTEGER NOT NULL,
    rules_entry INTEGER NOT NULL REFERENCES journal,  -- of its row in rule_facts
    engine      INTEGER NOT NULL,
    published   INTEGER NOT NULL,
    valid_from  INTEGER NOT NULL,
    valid_until INTEGER NOT NULL,
    players     INTEGER NOT NULL,  -- on the list
    base        INTEGER NOT NULL,  -- the edition whose standings it shares; see below
    own_rows    INTEGER NOT NULL,  -- in standings
    rows_digest BLOB NOT NULL,     -- of all its standings, shared ones too, and its audits
    UNIQUE (list, period, revision)
) STRICT;

-- `republish` recomputed the edition and found nothing to change.
CREATE TABLE confirmation_facts (
    edition INTEGER NOT NULL REFERENCES edition_facts,
    entry   INTEGER NOT NULL REFERENCES journal,
    PRIMARY KEY (edition, entry)
) STRICT, WITHOUT ROWID;

-- `reopen` took the edition back.
CREATE TABLE withdrawal_facts (
    edition INTEGER PRIMARY KEY REFERENCES edition_facts,
    entry   INTEGER NOT NULL REFERENCES journal,
    day     INTEGER NOT NULL
) STRICT;

-- An edition with no base stores everyone's standings. One with a base stores those that its period
-- changed: for anyone else, look in the base, and so on back.
-- src/rating/standing.h describes the figures.
CREATE TABLE standings (
    edition        INTEGER NOT NULL REFERENCES edition_facts,
    player         INTEGER NOT NULL REFERENCES people,
    period_last    INTEGER NOT NULL,  -- the last day of the period that the audit figures are of
    rating         INTEGER NOT NULL,
    games          INTEGER NOT NULL,
    peak           INTEGER NOT NULL,
    last_game      INTEGER NOT NULL,
    marks          INTEGER NOT NULL,
    before         INTEGER NOT NULL,
    period_games   INTEGER NOT NULL,
    ro             INTEGER NOT NULL,
    k_e4           INTEGER NOT NULL,
    sum_delta_e2   INTEGER NOT NULL,
    rn_e4          INTEGER NOT NULL,
    q_e2           INTEGER NOT NULL,
    f_e4           INTEGER NOT NULL,
    fine_rating_e4 INTEGER NOT NULL,
    deviation_e4   INTEGER NOT NULL,
    volatility_e8  INTEGER NOT NULL,
    pool           TEXT,  -- JSON: [[period_last, games, half_points, opponents_sum_e2], ...]
    PRIMARY KEY (edition, player)
) STRICT, WITHOUT ROWID;

-- One player's counted games in one event. The figures of each game are recomputed when asked for.
CREATE TABLE audits (
    edition        INTEGER NOT NULL REFERENCES edition_facts,
    event          INTEGER NOT NULL REFERENCES event_names,
    player         INTEGER NOT NULL REFERENCES people,
    games          INTEGER NOT NULL,
    half_points    INTEGER NOT NULL,
    rc_e2          INTEGER NOT NULL,
    expected_e2    INTEGER NOT NULL,
    performance_e2 INTEGER NOT NULL,
    change_e2      INTEGER NOT NULL,
    PRIMARY KEY (edition, event, player)
) STRICT, WITHOUT ROWID;

-- An index of each edition's best few hundred players, so that its top is found without reading
-- the rest. Players of equal rating are all in it or all out.
CREATE TABLE leaders (
    edition INTEGER NOT NULL REFERENCES edition_facts,
    rating  INTEGER NOT NULL,
    player  INTEGER NOT NULL REFERENCES people,
    PRIMARY KEY (edition, rating, player)
) STRICT, WITHOUT ROWID;

---------------------------------------------------------------------------------------------------
-- Appeals

-- An appeal gets a new row at each step. Its texts are documents.
CREATE TABLE appeal_facts (
    appeal      INTEGER NOT NULL,
    entry       INTEGER NOT NULL REFERENCES journal,
    list        INTEGER NOT NULL,
    edition     INTEGER NOT NULL REFERENCES edition_facts,
    player      INTEGER NOT NULL REFERENCES people,
    filed       INTEGER NOT NULL,
    fee_paid    INTEGER NOT NULL,
    club        INTEGER NOT NULL,
    claim       INTEGER NOT NULL,
    state       INTEGER NOT NULL,  -- enum appeal_state in src/book/appeals.h
    -- The assessment, as it stood at the decision.
    published   INTEGER NOT NULL,
    corrected   INTEGER NOT NULL,
    recommended INTEGER NOT NULL,  -- enum verdict in src/rating/appeal.h
    ground      INTEGER NOT NULL,
    reasoning   INTEGER NOT NULL,
    applied     INTEGER NOT NULL,  -- whether its corrections took effect
    refunded    INTEGER NOT NULL,
    PRIMARY KEY (appeal, entry)
) STRICT, WITHOUT ROWID;

-- An appeal's evidence, and the corrections held for it. A held correction is a description, in
-- JSON, of what to do; it becomes facts only when a decision applies it.
CREATE TABLE appeal_item_facts (
    appeal  INTEGER NOT NULL,
    item    INTEGER NOT NULL,
    entry   INTEGER NOT NULL REFERENCES journal,
    kind    INTEGER NOT NULL,  -- enum appeal_item_kind in src/book/appeals.h
    content INTEGER NOT NULL REFERENCES documents,
    title   INTEGER NOT NULL REFERENCES documents,
    PRIMARY KEY (appeal, item, entry)
) STRICT, WITHOUT ROWID;

---------------------------------------------------------------------------------------------------
-- Facts and editions are never changed or deleted

CREATE TRIGGER journal_no_update BEFORE UPDATE ON journal
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER journal_no_delete BEFORE DELETE ON journal
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER seals_no_update BEFORE UPDATE ON seals
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER seals_no_delete BEFORE DELETE ON seals
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER documents_no_update BEFORE UPDATE ON documents
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER documents_no_delete BEFORE DELETE ON documents
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER erasures_no_update BEFORE UPDATE ON erasures
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER erasures_no_delete BEFORE DELETE ON erasures
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER list_facts_no_update BEFORE UPDATE ON list_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER list_facts_no_delete BEFORE DELETE ON list_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER rule_facts_no_update BEFORE UPDATE ON rule_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER rule_facts_no_delete BEFORE DELETE ON rule_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER profile_facts_no_update BEFORE UPDATE ON profile_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER profile_facts_no_delete BEFORE DELETE ON profile_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER outside_facts_no_update BEFORE UPDATE ON outside_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER outside_facts_no_delete BEFORE DELETE ON outside_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER taken_facts_no_update BEFORE UPDATE ON taken_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER taken_facts_no_delete BEFORE DELETE ON taken_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER event_facts_no_update BEFORE UPDATE ON event_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER event_facts_no_delete BEFORE DELETE ON event_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER report_facts_no_update BEFORE UPDATE ON report_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER report_facts_no_delete BEFORE DELETE ON report_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER entrant_facts_no_update BEFORE UPDATE ON entrant_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER entrant_facts_no_delete BEFORE DELETE ON entrant_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER game_facts_no_update BEFORE UPDATE ON game_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER game_facts_no_delete BEFORE DELETE ON game_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER game_detail_facts_no_update BEFORE UPDATE ON game_detail_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER game_detail_facts_no_delete BEFORE DELETE ON game_detail_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER correction_facts_no_update BEFORE UPDATE ON correction_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER correction_facts_no_delete BEFORE DELETE ON correction_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER edition_facts_no_update BEFORE UPDATE ON edition_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER edition_facts_no_delete BEFORE DELETE ON edition_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER confirmation_facts_no_update BEFORE UPDATE ON confirmation_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER confirmation_facts_no_delete BEFORE DELETE ON confirmation_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER withdrawal_facts_no_update BEFORE UPDATE ON withdrawal_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER withdrawal_facts_no_delete BEFORE DELETE ON withdrawal_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER standings_no_update BEFORE UPDATE ON standings
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER standings_no_delete BEFORE DELETE ON standings
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER audits_no_update BEFORE UPDATE ON audits
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER audits_no_delete BEFORE DELETE ON audits
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER leaders_no_update BEFORE UPDATE ON leaders
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER leaders_no_delete BEFORE DELETE ON leaders
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER appeal_facts_no_update BEFORE UPDATE ON appeal_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER appeal_facts_no_delete BEFORE DELETE ON appeal_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER appeal_item_facts_no_update BEFORE UPDATE ON appeal_item_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER appeal_item_facts_no_delete BEFORE DELETE ON appeal_item_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER appearance_facts_no_update BEFORE UPDATE ON appearance_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
CREATE TRIGGER appearance_facts_no_delete BEFORE DELETE ON appearance_facts
    BEGIN SELECT RAISE(ABORT, 'the book is append-only'); END;
