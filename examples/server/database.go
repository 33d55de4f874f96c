package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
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
    running INTEGER NOT NULL, -- whether the game has a deadline, or gets one if a player stays away
    saved BLOB NOT NULL       -- as libchessrules saves it; its instants are uptime
) STRICT;
CREATE INDEX running_games ON games (id) WHERE running;
CREATE TABLE uptime (ms INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);`
)

var errForeignDatabase = errors.New("this is another program's database")

// openDatabase opens or creates the server's database, locks it for this process, and returns it with
// its uptime. Any other file is refused and left as it is.
func openDatabase(path string) (*sqlite.DB, time.Duration, error) {
	// SQLite would take "" or ":memory:" for a database that is lost at exit.
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, 0, err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // SQLite keeps its other files beside this.
	}
	if err := checkHeader(path); err != nil {
		return nil, 0, err
	}
	hadWAL := exists(path + "-wal")
	db, err := sqlite.Open(path)
	if err != nil {
		return nil, 0, err
	}
	uptime, err := prepare(db)
	if err != nil {
		if hadWAL {
			db.KeepWAL()
		}
		db.Close()
		return nil, 0, err
	}
	return db, uptime, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// checkHeader refuses what SQLite would change merely by opening it: it takes a one-byte file for an
// empty one, and rolls back any journal that it finds.
func checkHeader(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("unable to open it as a database: it is not a regular file")
	case info.Size() == 0:
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	header := make([]byte, 100)
	if _, err := io.ReadFull(file, header); err != nil || !bytes.HasPrefix(header, []byte("SQLite format 3\x00")) {
		return errors.New("the file is not a database")
	}
	if binary.BigEndian.Uint32(header[68:]) != applicationID && exists(path+"-journal") {
		return errForeignDatabase
	}
	return nil
}

// prepare changes the database only if it is ours, or bears no mark of any program.
func prepare(db *sqlite.DB) (uptime time.Duration, err error) {
	// Without fullfsync, macOS leaves a commit in the drive's cache.
	err = db.Script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; BEGIN EXCLUSIVE")
	if err != nil {
		return 0, err
	}
	rows, err := db.Query(`SELECT application_id, user_version, encoding, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version, pragma_encoding`)
	if err != nil {
		return 0, err
	}
	id, version, encoding, tables := rows[0][0].(int64), rows[0][1].(int64), rows[0][2].(string), rows[0][3].(int64)
	switch {
	case id == 0 && version == 0 && encoding == "UTF-8" && tables == 0:
		err = db.Script(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d; %s",
			applicationID, schemaVersion, schema))
	case id != applicationID || version < 1:
		err = errForeignDatabase
	case version > schemaVersion:
		err = fmt.Errorf("a newer server wrote this database: its schema is version %d, and this server reads up to %d",
			version, schemaVersion)
	}
	if err == nil {
		rows, err = db.Query("SELECT coalesce(max(ms), 0) FROM uptime")
	}
	if err == nil {
		err = db.Script("COMMIT; PRAGMA journal_mode = WAL")
	}
	if err != nil {
		return 0, err
	}
	return time.Duration(rows[0][0].(int64)) * time.Millisecond, nil
}
