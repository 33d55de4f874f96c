package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

var (
	screenshot = flag.String("screenshot", "", "write a picture of the page to this `file`")
	gallery    = flag.String("gallery", "", "write a picture at each size and in each language to this `folder`")
	freeze     = flag.Duration("freeze", 4*time.Second, "how long the server is frozen under the page")
)

// Tests that wait for timeouts have a browser of their own, so that the two run side by side.
func TestBrowser(t *testing.T) {
	t.Parallel()
	b := openBrowser(t)
	b.run("a whole game", testAWholeGame)
	b.run("more games than connections", testManyGames)
	for _, size := range []screen{desktop, smallPhone} {
		b.run("double clicks at "+size.String(), func(t *testing.T, b *browser) { testDoubleClicks(t, b, size) })
	}
	b.run("offers and claims", testOffersAndClaims)
	b.run("everything fits", testEverythingFits)
}

func TestBrowserOverTime(t *testing.T) {
	t.Parallel()
	b := openBrowser(t)
	b.run("a frozen server", testAFrozenServer)
	b.run("a stopped server", testAStoppedServer)
	b.run("online rulings", testOnlineRulings)
	b.run("premoves", testPremoves)
	b.run("links", testLinks)
	b.run("Russian", testRussian)
}

func (m match) link(secret string) string {
	return strings.Replace(m.url, "games/", "#", 1) + "/" + secret
}

// toPromotion leaves White to play b7xa8.
const toPromotion = "e4 d5 exd5 c6 dxc6 Nf6 cxb7 Nbd7"

func testAWholeGame(t *testing.T, b *browser) {
	s := start(t, database(t, ""))
	white := b.open(s.url, "en", desktop)
	white.fill("white", "Player A")
	white.fill("whiteRating", "1600")
	white.fill("black", "Игрок 2")
	white.fill("control", "soon")
	white.click("#create")
	white.shows(".refusal", "soon")
	white.click("#controls :last-child")
	white.click("#create")
	black := b.open(white.await(".black-link", "e.href").(string), "ru", phone)
	black.shows("#ruling", "начнётся")
	white.visit(white.await(".white-link", "e.href").(string))

	white.shows("#near bdi", "Player A")
	black.shows("#far bdi", "Player A")
	black.shows("#countdowns", "первый ход за")
	equal(t, "each sees his own side", fmt.Sprint(white.evaluate("#board button", "e.id"), black.evaluate("#board button", "e.id")), "a8h1")
	const hints = "[...e.querySelectorAll('.hint')].map(h => h.id).join()"
	white.click("#g1")
	equal(t, "hints", white.evaluate("#board", hints), any("f3,h3"))
	white.click("#g1")
	equal(t, "after a second click", white.evaluate("#board", hints), any(""))
	white.click("#f1", "#c4")
	white.shows(".refusal", "e2")

	play := func(moves string, move func(player *tab, from, to string)) {
		for i, squares := range strings.Fields(moves) {
			move([]*tab{white, black}[i%2], "#"+squares[:2], "#"+squares[2:])
			white.await("#"+squares[2:]+".last", "!!document.querySelector('#"+squares[:2]+".last')")
			black.await("#"+squares[2:]+".last", "!!document.querySelector('#"+squares[:2]+".last')")
		}
	}
	click := func(player *tab, from, to string) { player.click(from, to) }
	play("e2e4 d7d5 e4d5 c7c6", click)
	shown := white.await("#near time.running", "e.textContent")
	white.await("#near time", fmt.Sprintf("e.textContent != %q", shown))
	play("d5c6 g8f6 c6b7 b8d7", (*tab).drag)

	black.fill("move", "e5") // It is kept through the offer, and sent later.
	black.click("[value=offer]")
	white.click("[value=decline]")
	black.await("[value=offer]", "!e.disabled")
	white.click("#b7", "#a8", "#promotion [value=r]")
	black.shows("#moves", "a8=Л")
	black.click("[value=move]")
	white.shows("#moves", "e5")

	play("f1c4 f8c5", click)
	play("d1f3 f6g8", func(player *tab, from, to string) {
		player.enter(from)
		player.enter(to)
	})
	if white.click("#f3"); *screenshot != "" {
		time.Sleep(200 * time.Millisecond)
		white.photograph(*screenshot)
	}
	white.click("#f7")
	white.shows("#ruling", "1-0 · Black is checkmated")
	white.shows("#near small", "1600 +15.20")
	black.shows("#ruling", "мат")
	black.await("#e8.check", "true")
	white.click("[value=about]")
	contains(t, must(send("GET", white.await("#pgn", "e.href").(string), "")).body, "Qxf7#")
}

func testManyGames(t *testing.T, b *browser) {
	s := start(t, database(t, ""))
	var m match
	var last *tab
	for count := 0; count < 7; count++ {
		m = s.create("5+3")
		last = b.open(m.link(m.White), "en", smallPhone)
		m.play("e4 e5")
		last.shows("#moves", "e5")
	}
	last.click("#g1", "#f3")
	m.await("the move", func(a answer) bool { return len(a.Moves) == 3 })
}

func testDoubleClicks(t *testing.T, b *browser, size screen) {
	s := start(t, database(t, ""))
	page := b.open(s.url, "en", size)
	page.doubleClick("#create")
	page.await("#games", "e.children.length > 0")
	equal(t, "games created", page.evaluate("#games", "e.children.length"), any(1.0))

	m := s.create("5+3")
	m.play("e4 d5 exd5 c6 dxc6 Nf6")
	page.visit(m.link(m.White))
	const places = "JSON.stringify([...e.querySelectorAll('#actions button, #typed *, #board')].map(b => b.getBoundingClientRect()))"
	before := page.await("#game", places)
	once := func(selector, decision string) {
		t.Helper()
		version := m.state().Version
		page.doubleClick(selector)
		m.await(selector, func(a answer) bool { return a.Version > version })
		page.lacks("#status", "Sending")
		state := m.state()
		equal(t, selector, fmt.Sprint(state.Version-version, state.Decision), "1"+decision)
		equal(t, selector+" leaves nothing", page.evaluate("#game .refusal:not(:empty), .selected, .premove, dialog", "e.outerHTML"), nil)
		equal(t, selector+" moves nothing", page.evaluate("#game", places), before)
	}
	m.act(m.Black, "offer", "")
	page.await("[value=decline]", "!e.disabled")
	equal(t, "an offer moves nothing", page.evaluate("#game", places), before)
	once("[value=decline]", "draw_declined")
	page.doubleClick("[value=claim]")
	once("#answers button", "claim_incorrect")
	page.click("#c6")
	once("#b7", "move_completed")
	m.play("Nbd7")
	page.shows("#moves", "Nbd7")
	page.click("#b7")
	page.doubleClick("#a8")
	once("#promotion [value=n]", "move_completed")
	m.play("e5")
	page.fill("move", "Nf3")
	once("[value=move]", "move_completed")
	equal(t, "moves", m.state().SAN[6:], []string{"cxb7", "Nbd7", "bxa8=N", "e5", "Nf3"})
}

func testOffersAndClaims(t *testing.T, b *browser) {
	m := start(t, database(t, "")).create("5+3")
	white, black := b.open(m.link(m.White), "en", desktop), b.open(m.link(m.Black), "en", smallPhone)
	spectator := b.open(m.link(""), "en", turnedPhone)
	all := func(check func(*tab, string, string), selector, text string) {
		t.Helper()
		for _, page := range []*tab{white, black, spectator} {
			check(page, selector, text)
		}
	}
	m.play("Nf3 Nf6")
	white.click("[value=offer]")
	black.await("[value=accept]", "!e.disabled")
	m.play("Ng1")
	all((*tab).shows, "#status", "Black to move. White offers a draw.")
	m.play("Ng8")
	all((*tab).lacks, "#status", "offers")
	equal(t, "a spectator's buttons", spectator.evaluate("#actions", "e.innerText"), any("Links"))

	white.click("[value=claim]")
	white.shows("#asked", "counts as an offer")
	white.click("#answers button")
	all((*tab).shows, "#status", "incorrect")
	m.play("Nf3")
	all((*tab).shows, "#status", "Black to move. White offers a draw.")

	m.play("Nf6 Ng1")
	black.shows("#status", "with Ng8; that move is then compulsory")
	black.fill("move", "Ke4")
	black.click("[value=move]")
	black.shows("#game .refusal", "king")
	black.click("[value=claim]")
	black.shows("#asked", "compulsory")
	black.click("#answers button")
	all((*tab).shows, "#ruling", "threefold")

	m = start(t, database(t, "")).create("5+3")
	m.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")
	white.visit(m.link(m.White))
	white.shows("#status", "You can claim a draw")
	white.fill("move", "Ke4")
	white.click("[value=claim]")
	white.shows("#ruling", "threefold")
}

func testEverythingFits(t *testing.T, b *browser) {
	// What is off the screen, covered or too small to touch, and what has to be scrolled.
	const faults = `[...document.querySelectorAll("#promotion button, time, #status, #typed *, #actions button")].filter(e => {
			const r = e.getBoundingClientRect();
			return r.left < 0 || r.top < 0 || r.right > innerWidth || r.bottom > innerHeight || r.height < 36 ||
				!e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2));
		}).concat([...document.querySelectorAll("html, #status, #actions button")].filter(
			e => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth)
		).map(e => e.cloneNode().outerHTML).join()`
	s := start(t, database(t, ""))
	for _, language := range []string{"en", "ru"} {
		m := s.create("90 min + 30 sec")
		m.play(toPromotion)
		m.act(m.White, "claim", "") // The longest of the usual statuses.
		page := b.open(m.link(m.White), language, smallPhone)
		page.click("#b7", "#a8")
		page.await("#promotion", "true")
		for _, size := range []screen{smallPhone, phone, turnedPhone, desktop} {
			page.resize(size)
			page.await("html", fmt.Sprintf("innerWidth == %d && innerHeight == %d", size.width, size.height))
			what := fmt.Sprint(language, "-", size)
			equal(t, what, page.evaluate("html", faults), any(""))
			equal(t, what+": the board", page.evaluate("#board",
				"(r => r.width >= 340 && r.width == r.height && r.left >= 0 && r.top >= 0 && r.right <= innerWidth && r.bottom <= innerHeight)(e.getBoundingClientRect())"), any(true))
			if *gallery != "" {
				page.photograph(filepath.Join(*gallery, what+".png"))
			}
		}
	}
}

func testRussian(t *testing.T, b *browser) {
	// All that is shown or read out, but for addresses and squares. Latin letters stand for files too.
	const words = `[document.title, e.innerText, ...[...e.querySelectorAll("*")].flatMap(e => [e.ariaLabel, e.placeholder])].join(" ")`
	allowed, latin := regexp.MustCompile(`http\S+|PGN|Team South|[a-h]?x?[a-h][1-8]|(?m)^[a-h]$`), regexp.MustCompile(`[A-Za-z]+`)
	s := start(t, database(t, ""))
	page := b.open(s.url, "ru", smallPhone)
	check := func(shown string) {
		t.Helper()
		page.await(shown, "true")
		equal(t, shown, latin.FindAllString(allowed.ReplaceAllString(page.evaluate("body", words).(string), ""), -1), nil)
	}
	page.click("#create")
	check(".watch-link")
	if *gallery != "" {
		page.photograph(filepath.Join(*gallery, "lobby.png"))
	}
	m := s.create("5+3")
	m.play(toPromotion)
	page.visit(m.link(m.White))
	page.click("#b7", "#a8")
	check("#promotion")
	page.shows("#moves", "Кf6")
	equal(t, "a square's label", page.evaluate("#a8", "e.ariaLabel"), any("a8, чёрная ладья"))
	page.fill("move", "Крe3")
	page.click("[value=move]")
	check("#game .refusal:not(:empty)")
	page.click("[value=claim]")
	check("#question")
	page.click("#question form > button", "[value=resign]", "#answers button")
	page.shows("#ruling", "сдались")
	page.click("[value=about]")
	check("#about")
	if *gallery != "" {
		page.photograph(filepath.Join(*gallery, "about.png"))
	}
	late := must(send("POST", m.url, `{"action": "offer"}`, "Authorization", "Bearer "+m.Black, "Accept-Language", "ru"))
	equal(t, late.body, fmt.Sprint(late.Error, latin.FindAllString(late.Message, -1)), "game_over[]")
}

func testLinks(t *testing.T, b *browser) {
	const markup, links = "<i>Team</i> &amp; Co", "[...e.querySelectorAll('.link a')].map(a => a.href).join(' ')"
	page := b.open(start(t, database(t, "")).url, "en", phone)
	page.fill("white", markup)
	page.click("#create")
	first := page.await("#games details", links).(string)
	page.click("#create")
	page.await("#games", "e.children.length == 2")
	both := page.evaluate("#games", links)
	contains(t, both.(string), first)

	page.evaluate("body", "(e.hidden = true, location.reload())")
	equal(t, "after a reload", page.await("#games:has(a)", links), both)
	page.shows("#games", markup)
	page.visit(strings.Fields(first)[0])
	page.shows("#near bdi", markup)
	page.click("[value=about]")
	equal(t, "on a seat's page", page.await("#links", links), any(first))
	page.evaluate("body", "history.back()")
	equal(t, "after going back", page.await("#games:has(a)", links), both)
}

func testPremoves(t *testing.T, b *browser) {
	m := start(t, database(t, "")).create("5+3")
	m.play("e4 e5 d4")
	page := b.open(m.link(m.White), "en", smallPhone)
	page.click("#d1", "#d4") // Onto his own pawn.
	page.await("#d4.premove", "true")
	m.act(m.Black, "move", "exd4")
	page.shows("#moves", "Qxd4")

	page.drag("#d4", "#d5")
	page.await("#d5.premove", "true")
	page.click("#h4")
	page.await("#d5", "!e.matches('.premove')")
	page.drag("#b1", "#c3")
	page.await("#c3.premove", "true")
	page.click("#d4", "#d7")
	page.await("#d7.premove", "true")
	m.act(m.Black, "move", "Bd6") // This blocks it.
	page.shows("#moves", "Bd6")
	equal(t, "what is left of it", page.evaluate(".premove, .pending, #game .refusal:not(:empty)", "e.outerHTML"), nil)
	equal(t, "moves", len(m.state().Moves), 6)
}

func testOnlineRulings(t *testing.T, b *browser) {
	s := start(t, database(t, ""))
	m := s.create("10+0", `"first_move_ms": 60000`, `"absence_ms": 2000`, `"lag_max_ms": 2000`)
	white, black := b.open(m.link(m.White), "en", smallPhone), b.open(m.link(m.Black), "ru", smallPhone)
	white.shows("#status", "s for a first move, or the game is aborted")
	black.click("[value=berserk]", "#answers button")
	white.shows("#far", "berserk")
	white.shows("#far time", "5:00")
	if *gallery != "" {
		white.photograph(filepath.Join(*gallery, "berserk.png"))
	}
	m.play("e4 e5")
	white.await("[value=abort]", "e.disabled")
	black.shows("#moves", "e5")

	aborted := s.create("5+3", `"first_move_ms": 60000`)
	black.visit(aborted.link(aborted.Black))
	black.shows("#near time", "5:03")
	black.click("[value=abort]")
	black.shows("#ruling", "отменена")
	white.shows("#status", "s to come back")
	white.shows("#ruling", "1-0 · Black has left the game")
	if *gallery != "" {
		white.photograph(filepath.Join(*gallery, "over.png"))
	}
	white.click("#again")
	white.await("#create", "true")
}

func testAFrozenServer(t *testing.T, b *browser) {
	s := start(t, database(t, ""))
	m := s.create("5+0")
	page := b.open(m.link(m.White), "en", smallPhone)
	m.play("e4 e5")
	page.shows("#moves", "e5")
	page.click("#g1")
	before := m.state().White.RemainingMS
	s.process.Process.Signal(syscall.SIGSTOP)
	thaw := time.Now().Add(*freeze)
	page.click("#f3")
	page.await("#f3.pending", "e.ariaLabel == 'f3, white knight'")
	page.shows("#status", "No connection")
	page.shows("#status", "Sending")
	time.Sleep(time.Until(thaw))
	s.process.Process.Signal(syscall.SIGCONT)
	page.shows("#moves", "Nf3")
	page.await("#status", "e.innerText.trim() == 'Black to move.'")
	between(t, "White's clock", m.state().White.RemainingMS, before-2000, before)
}

func testAStoppedServer(t *testing.T, b *browser) {
	s := start(t, database(t, ""))
	m := s.create("5+0")
	page := b.open(m.link(m.White), "en", smallPhone)
	seconds := func() int64 {
		return int64(page.await("#near time", "e.innerText.split(':').reduce((m, s) => 60 * m + +s)").(float64))
	}
	m.play("e4 e5")
	page.await("#near time", "e.innerText < '4:57'")
	s.stop(os.Interrupt)
	page.shows("#status", "No connection")
	stopped := seconds()
	between(t, "the clock when it stops", stopped, 280, 296)
	page.click("#g1", "#f3")
	page.shows("#status", "did not answer")
	equal(t, "the clock meanwhile", seconds(), stopped)
	s.restart()
	page.await("#status", "e.innerText.trim() == 'White to move.'")
	between(t, "the clock afterwards", seconds(), stopped-10, stopped+1)
	page.click("#g1", "#f3")
	page.shows("#moves", "Nf3")
}
