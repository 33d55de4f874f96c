package main

import (
	"encoding/base64"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var screenshot = flag.String("screenshot", "", "write a picture of the page to this `file`")

func TestAGameInTheBrowser(t *testing.T) {
	b := openBrowser(t)
	s := start(t, database(t, ""))

	lobby := b.open(s.url, "en")
	lobby.fill("white", "Team North")
	lobby.fill("whiteRating", "1600")
	lobby.fill("black", "Клуб Юг")
	lobby.fill("control", "soon")
	lobby.click("#new button")
	lobby.shows(".refusal", "soon")
	lobby.fill("control", "15+10")
	lobby.click("#new button")
	white := b.open(lobby.await("#white-link", "e.href").(string), "en")
	black := b.open(lobby.await("#black-link", "e.href").(string), "ru")

	white.shows("#near bdi", "Team North")
	black.shows("#far bdi", "Team North")
	equal(t, "each sees his own side", fmt.Sprint(white.evaluate("#board button", "e.id"), black.evaluate("#board button", "e.id")), "a8h1")
	white.click("#g1")
	equal(t, "hints", white.evaluate("#board", "[...e.querySelectorAll('.hint')].map(h => h.id).join()"), any("f3,h3"))
	white.click("#f1", "#c4")
	white.shows(".refusal", "e2")

	play := func(moves string) {
		for i, move := range strings.Fields(moves) {
			[]tab{white, black}[i%2].click("#"+move[:2], "#"+move[2:])
			white.await("#"+move[2:]+".last", "true")
			black.await("#"+move[2:]+".last", "true")
		}
	}
	play("e2e4 d7d5 e4d5 c7c6")
	shown := white.await("#near time.running", "e.textContent")
	white.await("#near time", fmt.Sprintf("e.textContent != %q", shown))

	s.stop(os.Kill)
	white.await("#offline", "true")
	s.restart()
	play("d5c6 g8f6 c6b7 b8d7")

	black.fill("move", "e5") // It is kept through the offer, and sent later.
	black.click("[value=offer]")
	white.click("[value=decline]")
	black.await("[value=offer]", "!e.disabled")
	white.click("#b7", "#a8", "#promotion [value=r]")
	black.shows("#moves", "bxa8=R")
	black.click("[value=move]")
	white.shows("#moves", "e5")
	black.click("#a7", "#a6")
	black.shows(".refusal", "ход соперника")

	play("f1c4 f8c5 d1f3 f6g8")
	if white.click("#f3"); *screenshot != "" {
		picture := white.do("Page.captureScreenshot", fields{})["data"].(string)
		must(0, os.WriteFile(*screenshot, must(base64.StdEncoding.DecodeString(picture)), 0o644))
	}
	white.click("#f7")
	white.shows("#ruling", "1-0")
	white.shows("#near small", "1600 +15.20")
	black.shows("#ruling", "мат")
	black.await("#e8.check", "true")
	contains(t, must(send("GET", white.await("#pgn", "e.href").(string), "")).body, "Qxf7#")

	const markup = "<i>Team</i> &amp; Co"
	old := lobby.await("#watch-link", "e.href")
	lobby.fill("white", markup)
	lobby.click("#new button")
	spectator := b.open(lobby.await("#watch-link", fmt.Sprintf("e.href != %q && e.href", old)).(string), "en")
	spectator.shows("#near bdi", markup)
	equal(t, "a spectator's buttons", spectator.evaluate("#actions", "true"), nil)
}
