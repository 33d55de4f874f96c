package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"
)

// A browser is headless Chromium, driven by the DevTools protocol over a pair of pipes.
type browser struct {
	t        *testing.T
	commands *os.File
	replies  *os.File
	reader   *bufio.Reader
	sent     int
}

type fields = map[string]any

func openBrowser(t *testing.T) *browser {
	program, err := exec.LookPath("chromium")
	if err != nil || testing.Short() {
		t.Skip("this needs chromium on the path, and no -short")
	}
	profile := must(os.MkdirTemp("", "chromium"))
	process := exec.Command(program, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--disable-dev-shm-usage", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		"--remote-debugging-pipe", "--user-data-dir="+profile)
	if os.Geteuid() == 0 {
		process.Args = append(process.Args, "--no-sandbox") // It refuses to start as root otherwise.
	}
	input, commands, err := os.Pipe()
	must(0, err)
	replies, output, err := os.Pipe()
	must(0, err)
	process.ExtraFiles = []*os.File{input, output}
	must(0, process.Start())
	input.Close()
	output.Close()
	t.Cleanup(func() {
		commands.Close() // This asks it to quit.
		defer time.AfterFunc(10*time.Second, func() { process.Process.Kill() }).Stop()
		process.Wait()
		os.RemoveAll(profile)
	})
	return &browser{t: t, commands: commands, replies: replies, reader: bufio.NewReader(replies)}
}

func (b *browser) call(session, method string, parameters fields) fields {
	b.t.Helper()
	b.sent++
	command := fields{"id": b.sent, "method": method, "params": parameters}
	if session != "" {
		command["sessionId"] = session
	}
	must(b.commands.Write(append(must(json.Marshal(command)), 0)))
	b.replies.SetReadDeadline(time.Now().Add(2 * time.Minute))
	for {
		var reply struct {
			ID            int
			Method        string
			Result, Error fields
		}
		message, err := b.reader.ReadBytes(0)
		if err != nil {
			b.t.Fatalf("%s: %v", method, err)
		}
		must(0, json.Unmarshal(message[:len(message)-1], &reply))
		if reply.Method == "Runtime.exceptionThrown" || reply.Error != nil {
			b.t.Fatalf("%s: %s", method, message)
		}
		if reply.ID == b.sent {
			return reply.Result
		}
	}
}

type tab struct {
	*browser
	session string
}

func (b *browser) open(url, language string) tab {
	target := b.call("", "Target.createTarget", fields{"url": "about:blank", "newWindow": true})
	session := b.call("", "Target.attachToTarget", fields{"targetId": target["targetId"], "flatten": true})
	t := tab{b, session["sessionId"].(string)}
	t.do("Runtime.enable", fields{})
	t.do("Emulation.setUserAgentOverride", fields{"userAgent": "test", "acceptLanguage": language})
	t.do("Emulation.setDeviceMetricsOverride", fields{"width": 940, "height": 580, "deviceScaleFactor": 1, "mobile": false})
	t.do("Page.navigate", fields{"url": url})
	return t
}

func (t tab) do(method string, parameters fields) fields {
	t.t.Helper()
	return t.call(t.session, method, parameters)
}

// evaluate runs JavaScript about the first element that matches a selector and is shown.
func (t tab) evaluate(selector, script string) any {
	t.t.Helper()
	expression := fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => %s)[0]`, selector, script)
	return t.do("Runtime.evaluate", fields{"expression": expression, "returnByValue": true})["result"].(fields)["value"]
}

// await repeats evaluate until it gives something other than nothing or false.
func (t tab) await(selector, script string) any {
	t.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if value := t.evaluate(selector, script); value != nil && value != false {
			return value
		}
	}
	t.t.Fatalf("%s never had %s; the page says:\n%s", selector, script, t.evaluate("body", "e.innerText"))
	return nil
}

func (t tab) shows(selector, text string) {
	t.t.Helper()
	t.await(selector, fmt.Sprintf("e.textContent.includes(%q)", text))
}

// click uses the mouse, so that it fails on what is hidden or covered.
func (t tab) click(selectors ...string) {
	t.t.Helper()
	for _, selector := range selectors {
		at := t.await(selector, "(r => ({x: r.x + r.width / 2, y: r.y + r.height / 2}))(e.getBoundingClientRect())").(fields)
		for _, kind := range []string{"mousePressed", "mouseReleased"} {
			t.do("Input.dispatchMouseEvent", fields{"type": kind, "x": at["x"], "y": at["y"], "button": "left", "clickCount": 1})
		}
	}
}

func (t tab) fill(name, text string) {
	t.t.Helper()
	t.await("[name="+name+"]", "(e.focus(), e.select(), true)")
	t.do("Input.insertText", fields{"text": text})
}
