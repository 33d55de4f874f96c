package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"example.org/chessrules.git/examples/server/sqlite"
)

const (
	applicationID = 0x43524753 // "CRGS"
	schemaVersion = 1
	schema        = `
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    created INTEGER NOT NULL, -- Unix seconds
    white_name TEXT NOT NULL, white_rating INTEGER NOT NULL, white_secret_sha256 BLOB NOT NULL,
    black_name TEXT NOT NULL, black_rating INTEGER NOT NULL, black_secret_sha256 BLOB NOT NULL,
    running INTEGER NOT NULL, -- whether the game has a deadline
    saved BLOB NOT NULL       -- as libchessrules saves it; its instants are uptime
) STRICT;
CREATE INDEX running_games ON games (id) WHERE running;
CREATE TABLE uptime (ms INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);`
)

// A store keeps the games, and the time by which they are played.
type store struct {
	mu sync.Mutex
	db *sqlite.DB

	writes  chan write
	before  time.Duration // The uptime of earlier runs.
	started time.Time
}

type write struct {
	sql    string // Empty to store only the uptime.
	values []any
	done   chan error
}

func openStore(path string) (*store, error) {
	// SQLite would take "" or ":memory:" for a database that is lost at exit.
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	db, err := sqlite.Open(path)
	if err != nil {
		return nil, err
	}
	uptime, err := prepare(db)
	if err != nil {
		db.Close()
		return nil, err
	}
	return &store{db: db, writes: make(chan write, 1024), before: uptime}, nil
}

// prepare locks the database for this process, and changes it only if it is empty or ours.
func prepare(db *sqlite.DB) (uptime time.Duration, err error) {
	if err := db.Script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; BEGIN EXCLUSIVE"); err != nil {
		return 0, err
	}
	rows, err := db.Query(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`)
	if err != nil {
		return 0, err
	}
	switch id, version, tables := rows[0][0].(int64), rows[0][1].(int64), rows[0][2].(int64); {
	case id == 0 && tables == 0:
		err = db.Script(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d; %s",
			applicationID, schemaVersion, schema))
	case id != applicationID:
		err = errors.New("this is another program's database")
	case version > schemaVersion:
		err = fmt.Errorf("a newer server wrote this database: its schema is version %d, and this server reads up to %d",
			version, schemaVersion)
	}
	if err == nil {
		err = db.Script("COMMIT; PRAGMA journal_mode = WAL")
	}
	if err == nil {
		rows, err = db.Query("SELECT coalesce(max(ms), 0) FROM uptime")
	}
	if err != nil {
		return 0, err
	}
	return time.Duration(rows[0][0].(int64)) * time.Millisecond, nil
}

// start sets the time going, and with it the writer.
func (s *store) start() {
	s.started = time.Now()
	go func() {
		for first := range s.writes {
			batch := []write{first}
			for waiting := len(s.writes); waiting > 0; waiting-- {
				batch = append(batch, <-s.writes)
			}
			err := s.commit(batch)
			for _, write := range batch {
				write.done <- err
			}
		}
	}()
}

// now is how long servers have run on this database. It stands still while none does, so nobody is
// charged for downtime, and setting the wall clock does not move it.
func (s *store) now() time.Duration { return s.before + time.Since(s.started) }

// commit stores all the writes that were waiting, at the cost of one flush to the disk.
func (s *store) commit(batch []write) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	steps := append([]write{{sql: "BEGIN"}}, batch...)
	steps = append(steps, write{sql: "UPDATE uptime SET ms = ?", values: []any{s.now().Milliseconds()}})
	for _, step := range append(steps, write{sql: "COMMIT"}) {
		if step.sql == "" {
			continue
		}
		if _, err := s.db.Query(step.sql, step.values...); err != nil {
			s.db.Script("ROLLBACK") // It fails if SQLite has rolled back already.
			return err
		}
	}
	return nil
}

// write returns once the change is on the disk.
func (s *store) write(sql string, values ...any) error {
	done := make(chan error, 1)
	s.writes <- write{sql, values, done}
	return <-done
}

func (s *store) read(sql string, values ...any) ([][]any, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.db.Query(sql, values...)
}

func (s *store) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.db.Close()
}
