package chessrules_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// These tests compare the binding's source with the headers. The constants are generated and cgo
// takes the layouts, so what is left to check is that each function and field has a wrapper.

var comment = regexp.MustCompile(`(?s)/\*.*?\*/|(?m)//[^\n]*`)

func code(pattern string) (files []string) {
	for _, path := range must(filepath.Glob(pattern)) {
		if !strings.HasSuffix(path, "_test.go") {
			files = append(files, comment.ReplaceAllString(string(must(os.ReadFile(path))), ""))
		}
	}
	return files
}

func declared(t *testing.T, pattern string, atLeast int) [][]string {
	headers := strings.Join(code(root+"/include/chessrules/*.h"), "")
	found := regexp.MustCompile(pattern).FindAllStringSubmatch(headers, -1)
	if len(found) < atLeast {
		t.Fatalf("the headers have only %d matches for %s", len(found), pattern)
	}
	return found
}

func TestEveryFunctionIsBound(t *testing.T) {
	used := map[string]bool{}
	for _, name := range regexp.MustCompile(`\bC\.\w+`).FindAllString(strings.Join(code("*.go"), ""), -1) {
		used[name[2:]] = true
	}
	// These do what another call does, for callers that pay for each argument, which cgo does not.
	needless := regexp.MustCompile(`^cr_\w+_try_\w+$`)
	for _, match := range declared(t, `CR_API [^(;#]*\b(cr_\w+)\(`, 200) {
		if name := match[1]; !used[name] && !needless.MatchString(name) {
			t.Errorf("%s has no binding", name)
		}
	}
}

func TestEveryStructFieldIsBound(t *testing.T) {
	files := code("*.go")
	for _, match := range declared(t, `(?s)typedef struct (cr_\w+) \{(.*?)\}`, 15) {
		if match[1] == "cr_ply" {
			continue // It is the argument of cr_game_try_play.
		}
		var users string
		for _, file := range files {
			if regexp.MustCompile(`C\.` + match[1] + `\b`).MatchString(file) {
				users += file
			}
		}
		if !strings.Contains(users, "C.sizeof_"+match[1]) {
			t.Errorf("the size of %s is never set", match[1])
		}
		for _, field := range regexp.MustCompile(`(\w+)(?:\[\w+\])?;`).FindAllStringSubmatch(match[2], -1) {
			name := field[1]
			if name != "reserved" && !regexp.MustCompile(`\.`+name+`\b|\b`+name+`:`).MatchString(users) {
				t.Errorf("%s.%s has no binding", match[1], name)
			}
		}
	}
}
