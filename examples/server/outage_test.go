package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"
)

// faultyDisk stands between the server and libc. A fault lasts while a file of its name exists.
const faultyDisk = `
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int has(const char *fault, int (*test)(const char *)) {
	char path[4096];
	snprintf(path, sizeof path, "%s/%s", getenv("FAULTS"), fault);
	return test(path) == 0;
}

static int find(const char *path) { return access(path, F_OK); }

ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t offset) {
	ssize_t (*real)(int, const void *, size_t, off64_t) = dlsym(RTLD_NEXT, "pwrite64");
	if (!has("full", find))
		return real(file, bytes, count, offset);
	errno = ENOSPC;
	return -1;
}

int fdatasync(int file) {
	while (has("hang", find))
		usleep(10000);
	if (!has("no-flush", find) && !has("no-flush-once", unlink))
		return 0;
	errno = EIO;
	return -1;
}

int fsync(int file) { return fdatasync(file); }
`

// startOnFaultyDisk also returns a function that begins a fault, and returns one that ends it.
func startOnFaultyDisk(t *testing.T) (*server, func(fault string) func()) {
	if runtime.GOOS != "linux" {
		t.Skip("this needs LD_PRELOAD")
	}
	folder := t.TempDir()
	source, library := filepath.Join(folder, "disk.c"), filepath.Join(folder, "disk.so")
	must(0, os.WriteFile(source, []byte(faultyDisk), 0o644))
	if output, err := exec.Command("cc", "-shared", "-fPIC", "-o", library, source, "-ldl").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return start(t, database(t, ""), "LD_PRELOAD="+library, "FAULTS="+folder), func(fault string) func() {
		must(0, os.WriteFile(filepath.Join(folder, fault), nil, 0o644))
		return func() { os.Remove(filepath.Join(folder, fault)) }
	}
}

func TestNobodyIsChargedWhileTheDiskIsFull(t *testing.T) {
	t.Parallel()
	s, begin := startOnFaultyDisk(t)
	m, untried := s.create("4 sec"), s.create("4 sec")
	unbegun := s.create("5+3", `"first_move_ms": 4000`)
	m.play("e4 e5")
	untried.play("e4 e5")
	next := m.watch()
	end := begin("full")
	refused := m.act(m.White, "move", "Nf3")
	equal(t, "refusal", fmt.Sprint(refused.status, refused.Error), "500internal")
	before := m.state()
	for !next().Stalled { // The streams are told.
	}
	time.Sleep(4 * time.Second)
	equal(t, "White's clock", m.state().White.RemainingMS, before.White.RemainingMS)
	end()
	equal(t, "the move", m.play("Nf3").SAN, []string{"e4", "e5", "Nf3"})
	equal(t, "the other games", []string{untried.state().Ending, unbegun.state().Ending}, []string{"none", "none"})
	equal(t, "the time runs again", m.awaitEnd().Result, "1-0")
}

func TestNobodyIsChargedWhileTheDiskHangs(t *testing.T) {
	t.Parallel()
	s, begin := startOnFaultyDisk(t)
	m := s.create("3 sec")
	m.play("e4 e5")
	time.AfterFunc(3500*time.Millisecond, begin("hang"))
	after := m.act(m.White, "move", "Nf3")
	equal(t, "the move", len(after.Moves), 3)
	between(t, "Black's clock", after.Black.RemainingMS, 2000, 3000)
}

func TestNobodyIsChargedWhileTheServerIsFrozen(t *testing.T) {
	t.Parallel()
	s := start(t, database(t, ""))
	m := s.create("3 sec", `"lag_max_ms": 100`)
	m.connect(m.White, 0)
	m.play("e4 e5")
	s.process.Process.Signal(syscall.SIGSTOP)
	time.AfterFunc(3500*time.Millisecond, func() { s.process.Process.Signal(syscall.SIGCONT) })
	time.Sleep(100 * time.Millisecond)
	after := m.act(m.White, "move", "Nf3")
	equal(t, "the move", len(after.Moves), 3)
	between(t, "White's clock", after.White.RemainingMS, 1500, 3000)
}

func TestAnEventWhoseFlushFailedStaysRefused(t *testing.T) {
	t.Parallel()
	s, begin := startOnFaultyDisk(t)
	for action, move := range map[string]string{"move": "Nf3", "resign": ""} {
		for refused := false; !refused; { // Unless the fault went to the write of the uptime.
			m := s.create("15+10")
			before := m.play("e4 e5")
			begin("no-flush-once")
			reply := m.act(m.White, action, move)
			if refused = reply.status != 200; refused {
				s.stop(os.Kill)
				s.restart()
				equal(t, action, fmt.Sprint(reply.Error, m.state().Version), fmt.Sprint("internal", before.Version))
			}
		}
	}
}

func TestAServerThatCannotFlushSaysThatItDoesNotKnow(t *testing.T) {
	t.Parallel()
	s, begin := startOnFaultyDisk(t)
	m := s.create("15+10")
	m.play("e4 e5")
	end := begin("no-flush")
	for _, reply := range []answer{m.act(m.White, "resign", ""), m.state(), m.act(m.Black, "move", "d6")} {
		equal(t, "while it cannot know", fmt.Sprint(reply.status, reply.Error), "503unconfirmed")
	}
	end()
	equal(t, "once it can", m.state().Ending, "none")
	s.stop(os.Kill)
	s.restart()
	equal(t, "after a restart", m.state().Ending, "none")
}
