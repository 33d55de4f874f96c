// Package sqlite is the little of the system's SQLite that the server needs. It stands in for a
// database/sql driver, whose current releases do not build with Go 1.19.
package sqlite

/*
#cgo LDFLAGS: -lsqlite3
#include <sqlite3.h>
#include <stdlib.h>

static int bind_text(sqlite3_stmt *statement, int index, _GoString_ text) {
	const char *bytes = _GoStringLen(text) ? _GoStringPtr(text) : "";
	return sqlite3_bind_text(statement, index, bytes, _GoStringLen(text), SQLITE_TRANSIENT);
}

static int bind_blob(sqlite3_stmt *statement, int index, _GoString_ blob) {
	const char *bytes = _GoStringLen(blob) ? _GoStringPtr(blob) : "";
	return sqlite3_bind_blob(statement, index, bytes, _GoStringLen(blob), SQLITE_TRANSIENT);
}

static void keep_wal(sqlite3 *db) {
	sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, (int *)0);
}
*/
import "C"

import (
	"errors"
	"fmt"
	"unsafe"
)

// A DB is one connection, for one goroutine at a time.
type DB struct {
	c        *C.sqlite3
	prepared map[string]*C.sqlite3_stmt
}

// Open opens a database file, or creates it.
func Open(path string) (*DB, error) {
	name := C.CString(path)
	defer C.free(unsafe.Pointer(name))
	var c *C.sqlite3
	code := C.sqlite3_open(name, &c)
	db := &DB{c, map[string]*C.sqlite3_stmt{}}
	if err := db.failure(code); err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

// Close releases the file.
func (db *DB) Close() {
	for _, statement := range db.prepared {
		C.sqlite3_finalize(statement)
	}
	C.sqlite3_close(db.c)
	*db = DB{}
}

// KeepWAL has Close leave the -wal file as it is, rather than merge it into the database.
func (db *DB) KeepWAL() { C.keep_wal(db.c) }

type failure struct {
	code    C.int
	message string
}

func (f failure) Error() string { return f.message }

// CouldNotWrite says whether an error is that of a write which the system refused, as on a full
// disk. A commit that fails in this way is incomplete, whereas any other may be on the disk.
func CouldNotWrite(err error) bool {
	var f failure
	return errors.As(err, &f) && (f.code == C.SQLITE_FULL || f.code == C.SQLITE_IOERR_WRITE)
}

func (db *DB) failure(code C.int) error {
	if code == C.SQLITE_OK || code == C.SQLITE_DONE {
		return nil
	}
	return failure{C.sqlite3_extended_errcode(db.c), C.GoString(C.sqlite3_errmsg(db.c))}
}

// Script runs statements that take no values.
func (db *DB) Script(sql string) error {
	text := C.CString(sql)
	defer C.free(unsafe.Pointer(text))
	return db.failure(C.sqlite3_exec(db.c, text, nil, nil, nil))
}

// Query runs one statement and returns its rows. Values are int64, string or []byte both ways.
func (db *DB) Query(sql string, values ...any) (rows [][]any, err error) {
	statement, err := db.prepare(sql)
	if err != nil {
		return nil, err
	}
	defer C.sqlite3_reset(statement)
	for i, value := range values {
		if err := db.bind(statement, C.int(i+1), value); err != nil {
			return nil, err
		}
	}
	for {
		if code := C.sqlite3_step(statement); code != C.SQLITE_ROW {
			return rows, db.failure(code)
		}
		row := make([]any, C.sqlite3_column_count(statement))
		for i := range row {
			row[i] = column(statement, C.int(i))
		}
		rows = append(rows, row)
	}
}

func (db *DB) prepare(sql string) (*C.sqlite3_stmt, error) {
	if statement := db.prepared[sql]; statement != nil {
		return statement, nil
	}
	text := C.CString(sql)
	defer C.free(unsafe.Pointer(text))
	var statement *C.sqlite3_stmt
	if err := db.failure(C.sqlite3_prepare_v2(db.c, text, -1, &statement, nil)); err != nil {
		return nil, err
	}
	db.prepared[sql] = statement
	return statement, nil
}

func (db *DB) bind(statement *C.sqlite3_stmt, index C.int, value any) error {
	switch value := value.(type) {
	case int64:
		return db.failure(C.sqlite3_bind_int64(statement, index, C.sqlite3_int64(value)))
	case string:
		return db.failure(C.bind_text(statement, index, value))
	case []byte:
		return db.failure(C.bind_blob(statement, index, string(value)))
	}
	return fmt.Errorf("cannot store a %T", value)
}

func column(statement *C.sqlite3_stmt, index C.int) any {
	switch C.sqlite3_column_type(statement, index) {
	case C.SQLITE_INTEGER:
		return int64(C.sqlite3_column_int64(statement, index))
	case C.SQLITE_TEXT: // In UTF-8, whatever the database's encoding.
		text := unsafe.Pointer(C.sqlite3_column_text(statement, index))
		return C.GoStringN((*C.char)(text), C.sqlite3_column_bytes(statement, index))
	}
	return C.GoBytes(C.sqlite3_column_blob(statement, index), C.sqlite3_column_bytes(statement, index))
}
