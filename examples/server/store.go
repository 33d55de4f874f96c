package main

import (
	"fmt"
	"log"
	"sync"
	"sync/atomic"
	"time"

	"example.org/chessrules.git/examples/server/sqlite"
)

// recoveryCommits is how many commits in a row must succeed, after a failure, before the time runs
// again. One is not enough, since a disk with no room for a move may have room for less.
const recoveryCommits = 5

// A store keeps the games, and runs their time for as long as it can store a move.
type store struct {
	uptime uptime
	writes chan write
	unsure atomic.Bool // A commit that failed may be on the disk all the same.

	mu sync.Mutex
	db *sqlite.DB

	commitsOwed int // Before the time runs again. Only the writer uses it.
}

type write struct {
	sql    string // Empty to store only the uptime.
	values []any
	done   chan error
}

// probe changes nothing, but unlike an update to the same value it always reaches the disk.
var probe = write{sql: fmt.Sprintf("PRAGMA user_version = %d", schemaVersion)}

func openStore(path string) (*store, error) {
	db, before, err := openDatabase(path)
	if err != nil {
		return nil, err
	}
	return &store{uptime: uptime{base: before}, writes: make(chan write, 1024), db: db}, nil
}

// start sets the writer going, and with it the time.
func (s *store) start() {
	s.uptime.renew()
	go func() {
		for ticks := time.Tick(lease / 3); ; {
			select {
			case first := <-s.writes:
				batch := s.waitingWith(first)
				err := s.flush(batch)
				for _, write := range batch {
					write.done <- err
				}
			case <-ticks:
				if s.commitsOwed > 0 {
					s.flush(nil)
				}
			}
			if s.commitsOwed == 0 {
				s.uptime.renew()
			}
		}
	}()
}

func (s *store) waitingWith(first write) []write {
	batch := []write{first}
	for waiting := len(s.writes); waiting > 0; waiting-- {
		batch = append(batch, <-s.writes)
	}
	return batch
}

// flush stores a batch at the cost of one flush to the disk. It fails with errNotStored only when that
// is certain, and otherwise with errUnconfirmed.
func (s *store) flush(batch []write) error {
	if s.commitsOwed > 0 {
		batch = append([]write{probe}, batch...)
	}
	err := s.commit(batch)
	if err == nil {
		if s.commitsOwed > 0 {
			s.commitsOwed--
		}
		return nil
	}
	s.uptime.stop()
	if s.commitsOwed == 0 {
		log.Printf("the clocks stand until the database can be written: %v", err)
	}
	s.commitsOwed = recoveryCommits
	// A commit whose flush failed is whole in the -wal file, where a restart would find it. The next
	// commit that succeeds overwrites it.
	if s.unsure.Load() && s.commit([]write{probe}) != nil {
		return errUnconfirmed
	}
	return errNotStored
}

func (s *store) commit(batch []write) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	steps := append([]write{{sql: "BEGIN"}}, batch...)
	steps = append(steps, write{sql: "UPDATE uptime SET ms = ?", values: []any{s.uptime.now().Milliseconds()}})
	for _, step := range steps {
		if step.sql == "" {
			continue
		}
		if _, err := s.db.Query(step.sql, step.values...); err != nil {
			s.db.Script("ROLLBACK") // It fails if SQLite has rolled back already.
			return err
		}
	}
	_, err := s.db.Query("COMMIT")
	if err != nil {
		s.db.Script("ROLLBACK")
	}
	if !sqlite.CouldNotWrite(err) {
		s.unsure.Store(err != nil)
	}
	return err
}

// write returns once the change is on the disk.
func (s *store) write(sql string, values ...any) error {
	done := make(chan error, 1)
	s.writes <- write{sql, values, done}
	return <-done
}

// confirm succeeds once the games in memory are known to be those on the disk.
func (s *store) confirm() error {
	if s.unsure.Load() {
		return s.write("")
	}
	return nil
}

func (s *store) read(sql string, values ...any) ([][]any, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.db.Query(sql, values...)
}

// close keeps the lock, so that a timer which fires as the process ends finds no closed database.
func (s *store) close() {
	s.mu.Lock()
	s.db.Close()
}
