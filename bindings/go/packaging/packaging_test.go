// Package packaging tests how the binding reaches its users. It does not import the binding, so it
// can say what is wrong when that does not link.
package packaging

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

const (
	root   = "../../.."
	module = "example.org/chessrules.git"
)

func read(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func write(t *testing.T, path, content string) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

// A user has a project, and can reach a Git repository of ours but nothing else.
type user struct {
	t                   *testing.T
	repository, project string
	environment         []string
}

func (u user) run(folder, program string, arguments ...string) string {
	u.t.Helper()
	if program == "go" {
		program = filepath.Join(runtime.GOROOT(), "bin", "go")
	}
	command := exec.Command(program, arguments...)
	command.Dir, command.Env = folder, append(os.Environ(), u.environment...)
	output, err := command.CombinedOutput()
	if err != nil {
		u.t.Fatalf("%s %v: %v\n%s", program, arguments, err, output)
	}
	return string(output)
}

func newUser(t *testing.T) user {
	home := t.TempDir()
	u := user{t, home + "/repository", home + "/project", []string{
		"GIT_CONFIG_GLOBAL=" + home + "/gitconfig", "GIT_CONFIG_NOSYSTEM=1",
		"GOPROXY=off", "GOPRIVATE=" + module, "GOMODCACHE=" + home + "/modules", "GOWORK=off",
		"GOFLAGS=-modcacherw -buildvcs=false", "CGO_CFLAGS=-O0", "PKG_CONFIG=false", "LD_LIBRARY_PATH=",
	}}
	write(t, home+"/gitconfig", `
[user]
	name = Test
	email = test@example.org
[protocol]
	allow = never
[protocol "file"]
	allow = always
[url "file://`+u.repository+`"]
	insteadOf = https://example.org/chessrules
	insteadOf = https://example.org/chessrules.git
`)
	derived := regexp.MustCompile(`^(\..+|build.*|dist|target|__pycache__)$`)
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != root && entry.IsDir() && derived.MatchString(entry.Name()) {
			return filepath.SkipDir
		}
		if err == nil && entry.Type().IsRegular() && entry.Name() != ".git" {
			write(t, u.repository+strings.TrimPrefix(path, root), read(t, path))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	u.run(u.repository, "git", "init")
	u.run(u.repository, "git", "add", ".")
	u.run(u.repository, "git", "commit", "-m", "Release")
	u.run(u.repository, "git", "tag", "v1.0.0")
	write(t, u.project+"/go.mod", "module project\n\ngo 1.19\n")
	return u
}

// program returns the Go block of a page, and the output that its comments promise.
func program(t *testing.T, page string) (source, output string) {
	block := regexp.MustCompile("(?s)```go\n(package main\n.*?)```").FindStringSubmatch(read(t, root+page))
	if block == nil {
		t.Fatalf("%s has no Go program", page)
	}
	for _, line := range regexp.MustCompile(`fmt\.Print.* // (.*\n)`).FindAllStringSubmatch(block[1], -1) {
		output += line[1]
	}
	if output == "" {
		t.Fatalf("the program in %s does not say what it prints", page)
	}
	return block[1], output
}

func TestAsADependency(t *testing.T) {
	u := newUser(t)
	expect := func(name, want string) {
		t.Helper()
		if got := u.run(u.project, "go", "run", "./"+name); got != want {
			t.Errorf("%s printed\n%s\nand not\n%s", name, got, want)
		}
	}
	readme, readmeOutput := program(t, "/README.md")
	write(t, u.project+"/readme/main.go", readme)
	manual, manualOutput := program(t, "/docs/go.md")
	write(t, u.project+"/manual/main.go", manual)
	write(t, u.project+"/v1/main.go", read(t, "testdata/v1/main.go"))
	write(t, u.project+"/v1.1/main.go", read(t, "testdata/v1.1/main.go"))

	u.run(u.project, "go", "get", module+"/bindings/go@v1.0.0")
	expect("readme", readmeOutput)
	expect("manual", manualOutput)
	expect("v1", read(t, "testdata/v1/output.txt"))
	expect("v1.1", read(t, "testdata/v1.1/output.txt"))

	withoutCgo := exec.Command(filepath.Join(runtime.GOROOT(), "bin", "go"), "build", module+"/bindings/go")
	withoutCgo.Dir, withoutCgo.Env = u.project, append(append(os.Environ(), u.environment...), "CGO_ENABLED=0")
	complaint, _ := withoutCgo.CombinedOutput()
	if text := string(complaint); strings.Count(text, ".go:") != 1 || !strings.Contains(text, "needs_a_C_compiler") {
		t.Errorf("without cgo, the one error should name the cause:\n%s", text)
	}

	u.run(u.project, "go", "mod", "vendor")
	u.run(u.project, "go", "clean", "-modcache")
	expect("readme", readmeOutput)

	// The go command promises nothing about C files outside a package, so see that it notices.
	stale := func() bool {
		return strings.Contains(u.run(u.project, "go", "build", "-n", module+"/bindings/go"), "lib_base.c")
	}
	source, before := u.project+"/vendor/"+module+"/lib/base/version.c", stale()
	write(t, source, read(t, source)+"/* changed */\n")
	if after := stale(); before || !after {
		t.Errorf("the cached binding was stale before a change to the C: %t, and after it: %t", before, after)
	}
}
