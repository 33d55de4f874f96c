package main

import (
	"bufio"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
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
		if reply.ID == b.sent && method == "Runtime.evaluate" && strings.Contains(fmt.Sprint(reply.Error), "navigated") {
			return fields{"result": fields{}} // The page that was asked is gone, and so has nothing.
		}
		if reply.Method == "Runtime.exceptionThrown" || reply.Error != nil {
			b.t.Fatalf("%s: %s", method, message)
		}
		if reply.ID == b.sent {
			return reply.Result
		}
	}
}

// A screen is a size in CSS pixels. One that is small is a phone's, and is touched.
type screen struct{ width, height int }

var desktop, smallPhone, phone, turnedPhone = screen{1000, 620}, screen{360, 640}, screen{390, 844}, screen{844, 390}

func (s screen) String() string { return fmt.Sprintf("%dx%d", s.width, s.height) }

type tab struct {
	*browser
	session   string
	screen    screen
	clock     time.Time // Of the input that is sent, unless it is zero.
	lastClick struct {
		at   string
		time time.Time
	}
}

// run runs a test that opens its own tabs in this browser.
func (b *browser) run(name string, test func(*testing.T, *browser)) {
	parent := b.t
	parent.Run(name, func(t *testing.T) {
		b.t = t
		test(t, b)
	})
	b.t = parent
}

func (b *browser) open(url, language string, size screen) *tab {
	target := b.call("", "Target.createTarget", fields{"url": "about:blank", "newWindow": true})
	b.t.Cleanup(func() { b.call("", "Target.closeTarget", target) })
	session := b.call("", "Target.attachToTarget", fields{"targetId": target["targetId"], "flatten": true})
	t := &tab{browser: b, session: session["sessionId"].(string)}
	t.do("Runtime.enable", fields{})
	t.do("Emulation.setUserAgentOverride", fields{"userAgent": "test", "acceptLanguage": language})
	t.resize(size)
	t.visit(url)
	return t
}

func (t *tab) resize(size screen) {
	t.screen = size
	t.do("Emulation.setDeviceMetricsOverride",
		fields{"width": size.width, "height": size.height, "deviceScaleFactor": 1, "mobile": size != desktop})
	t.do("Emulation.setTouchEmulationEnabled", fields{"enabled": size != desktop})
}

func (t *tab) visit(url string) { t.do("Page.navigate", fields{"url": url}) }

func (t *tab) photograph(path string) {
	picture := t.do("Page.captureScreenshot", fields{})["data"].(string)
	must(0, os.WriteFile(path, must(base64.StdEncoding.DecodeString(picture)), 0o644))
}

func (t *tab) do(method string, parameters fields) fields {
	t.t.Helper()
	return t.call(t.session, method, parameters)
}

// evaluate runs JavaScript about the first element that matches a selector and is shown.
func (t *tab) evaluate(selector, script string) any {
	t.t.Helper()
	expression := fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility({visibilityProperty: true})).map(e => %s)[0]`, selector, script)
	return t.do("Runtime.evaluate", fields{"expression": expression, "returnByValue": true})["result"].(fields)["value"]
}

// await repeats evaluate until it gives something other than nothing or false.
func (t *tab) await(selector, script string) any {
	t.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if value := t.evaluate(selector, script); value != nil && value != false {
			return value
		}
	}
	t.t.Fatalf("%s never had %s; the page says:\n%s", selector, script, t.evaluate("body", "e.innerText"))
	return nil
}

func (t *tab) shows(selector, text string) {
	t.t.Helper()
	t.await(selector, fmt.Sprintf("e.innerText.includes(%q)", text))
}

func (t *tab) lacks(selector, text string) {
	t.t.Helper()
	t.await(selector, fmt.Sprintf("!e.innerText.includes(%q)", text))
}

func (t *tab) centre(selector string) fields {
	t.t.Helper()
	return t.await(selector, `!e.disabled && (e.scrollIntoView({block: "nearest", behavior: "instant"}),
		(r => ({x: r.x + r.width / 2, y: r.y + r.height / 2}))(e.getBoundingClientRect()))`).(fields)
}

// stroke puts the mouse or a finger down at the first point, and lifts it at the last.
func (t *tab) stroke(clickCount int, points ...fields) {
	t.t.Helper()
	send := func(mouse, touch string, at fields) {
		method, event := "Input.dispatchTouchEvent", fields{"type": touch, "touchPoints": []fields{at}}
		if t.screen == desktop {
			method = "Input.dispatchMouseEvent"
			event = fields{"type": mouse, "x": at["x"], "y": at["y"], "button": "left", "clickCount": clickCount}
		} else if touch == "touchEnd" {
			event["touchPoints"] = []fields{}
		}
		if !t.clock.IsZero() {
			event["timestamp"] = float64(t.clock.UnixMilli()) / 1000
		}
		t.do(method, event)
	}
	send("mousePressed", "touchStart", points[0])
	for _, at := range points[1:] {
		send("mouseMoved", "touchMove", at)
		time.Sleep(150 * time.Millisecond) // Lifted in motion it is a fling, and Chromium drops the next tap.
	}
	send("mouseReleased", "touchEnd", points[len(points)-1])
}

// click is a real one, so that it fails on what is hidden or covered.
func (t *tab) click(selectors ...string) {
	t.t.Helper()
	for _, selector := range selectors {
		at := t.centre(selector)
		if fmt.Sprint(at) == t.lastClick.at { // Any sooner, it would be a double click.
			time.Sleep(time.Until(t.lastClick.time.Add(550 * time.Millisecond)))
		}
		t.stroke(1, at)
		t.lastClick.at, t.lastClick.time = fmt.Sprint(at), time.Now()
	}
}

// doubleClick leaves the page time to change between the clicks, and to act on the second.
func (t *tab) doubleClick(selector string) {
	t.t.Helper()
	at := t.centre(selector)
	// Time is stated rather than measured, so that a busy machine does not make two clicks of it.
	t.clock = time.Now()
	for clickCount := 1; clickCount <= 2; clickCount++ {
		t.stroke(clickCount, at)
		time.Sleep(100 * time.Millisecond)
		t.clock = t.clock.Add(100 * time.Millisecond)
	}
	t.clock = time.Time{}
	t.lastClick.at, t.lastClick.time = fmt.Sprint(at), time.Now()
}

func (t *tab) drag(from, to string) {
	t.t.Helper()
	t.stroke(1, t.centre(from), t.centre(to))
}

// enter presses that key on an element.
func (t *tab) enter(selector string) {
	t.t.Helper()
	t.await(selector, "(e.focus(), true)")
	t.do("Input.dispatchKeyEvent", fields{"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13})
}

func (t *tab) fill(name, text string) {
	t.t.Helper()
	t.await("[name="+name+"]", "(e.focus(), e.select(), true)")
	t.do("Input.insertText", fields{"text": text})
}
