package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.org/chessrules.git/examples/server/sqlite"
)

func file(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "games.db")
	must(0, os.WriteFile(path, []byte(content), 0o644))
	return path
}

// folderOf gives the content of each file in the folder of this one, by name.
func folderOf(path string) map[string]string {
	files := map[string]string{}
	for _, entry := range must(os.ReadDir(filepath.Dir(path))) {
		files[entry.Name()] = string(must(os.ReadFile(filepath.Join(filepath.Dir(path), entry.Name()))))
	}
	return files
}

// crashed gives the files that a program would leave if it died after running some SQL on a database.
func crashed(t *testing.T, path, sql string) string {
	db := must(sqlite.Open(path))
	defer db.Close()
	must(0, db.Script(sql))
	folder := t.TempDir()
	for name, content := range folderOf(path) {
		must(0, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644))
	}
	return filepath.Join(folder, "games.db")
}

const utf16 = "PRAGMA encoding = 'UTF-16'; CREATE TABLE t (x); DROP TABLE t;"

func TestDatabasesThatAreRefused(t *testing.T) {
	const wal, table, foreign = "PRAGMA journal_mode = WAL;", "CREATE TABLE notes (text);", "another program's"
	for _, c := range []struct{ name, path, reason string }{
		{"newer", golden(t, "PRAGMA user_version = 2"), "its schema is version 2"},
		{"newer, in its -wal", crashed(t, golden(t, ""), wal+"PRAGMA user_version = 2"), "its schema is version 2"},
		{"ours, but for a table", golden(t, "DROP TABLE uptime"), "no such table"},
		{"with a table", database(t, "CREATE TABLE games (title TEXT)"), foreign},
		{"in WAL mode", database(t, wal+table), foreign},
		{"with a -wal", crashed(t, database(t, ""), wal+table), foreign},
		{"with a journal", crashed(t, database(t, table),
			"PRAGMA cache_size = 1; BEGIN; INSERT INTO notes VALUES (zeroblob(200000))"), foreign},
		{"empty, with a version", database(t, "PRAGMA user_version = 7"), foreign},
		{"empty, with an id", database(t, "PRAGMA application_id = 7"), foreign},
		{"empty, in UTF-16", database(t, utf16), foreign},
		{"text", file(t, "These are somebody's notes."), "not a database"},
		{"one byte", file(t, "x"), "not a database"},
		{"in use", start(t, database(t, "")).path, "locked"},
	} {
		before := folderOf(c.path)
		process := command("127.0.0.1:0", c.path)
		timeout := time.AfterFunc(20*time.Second, func() { process.Process.Kill() })
		output, err := process.CombinedOutput()
		timeout.Stop()
		equal(t, c.name+": it failed", err != nil, true)
		contains(t, c.name+": "+string(output), c.reason)
		equal(t, c.name+": unchanged", fmt.Sprint(folderOf(c.path)) == fmt.Sprint(before), true)
	}
}

// Release 1.0 adopted an empty database in UTF-16, and so may have stored games in one.
func TestOurDatabaseInUTF16(t *testing.T) {
	s := start(t, database(t, utf16+string(must(os.ReadFile("testdata/v1.sql")))))
	equal(t, "name", goldenMatch(s, "running").state().White.Name, "Клуб Север")
}

func TestAnEmptyPathIsNoDatabase(t *testing.T) {
	_, err := openStore("")
	contains(t, fmt.Sprint(err), "unable to open")
}

func TestCommitsAreFlushedInFull(t *testing.T) {
	db, _, err := openDatabase(filepath.Join(t.TempDir(), "games.db"))
	must(0, err)
	defer db.Close()
	equal(t, "fullfsync", must(db.Query("PRAGMA fullfsync")), [][]any{{int64(1)}})
	equal(t, "synchronous", must(db.Query("PRAGMA synchronous")), [][]any{{int64(2)}})
}
