package chessrules

// #include "binding.h"
import "C"

import (
	"io"
	"time"
	"unsafe"
)

// A Tournament collects games and facts about players, in any order, to be rated. Players are
// matched by FIDE id, else by name, ignoring letter case, accents, spacing, punctuation and the
// order of the words. Namesakes are told apart by their ratings.
type Tournament struct{ object }

func (t *Tournament) c() *C.cr_tournament { return (*C.cr_tournament)(raw(t.held())) }

func ownTournament(tournament *C.cr_tournament) *Tournament {
	return &Tournament{own(unsafe.Pointer(tournament), func(p unsafe.Pointer) {
		C.cr_tournament_free((*C.cr_tournament)(p))
	})}
}

// NewTournament returns a tournament with no games.
func NewTournament() *Tournament {
	var made *C.cr_tournament
	err := call(func(s *scratch) C.cr_status { return C.cr_tournament_new(&made, &s.err) })
	return orZero(ownTournament(made), err)
}

// Clone returns an independent copy.
func (t *Tournament) Clone() *Tournament {
	var made *C.cr_tournament
	err := call(func(s *scratch) C.cr_status {
		return C.cr_tournament_clone(t.c(), &made, &s.err)
	}, t.held())
	return orZero(ownTournament(made), err)
}

// A Seat is one side of a TournamentGame. It needs a name or an id, unless it is empty in a bye.
type Seat struct {
	Name   string
	ID     int64 // The FIDE id.
	Rating int
	Score  Hundredths
}

// A TournamentGame is a game to be rated. Leave what is unknown at zero.
type TournamentGame struct {
	White, Black Seat
	TimeControl  *TimeControl
	Date         time.Time
	Event        int64 // In games that share this number, a player keeps the rating of the earliest.
	Flags        PairingFlags
}

// AddGame adds a game.
func (t *Tournament) AddGame(g TournamentGame) error {
	game := C.cr_tournament_game{
		size:         C.sizeof_cr_tournament_game,
		flags:        C.uint32_t(g.Flags),
		white_id:     C.int64_t(g.White.ID),
		black_id:     C.int64_t(g.Black.ID),
		event:        C.int64_t(g.Event),
		white_rating: narrow(g.White.Rating),
		black_rating: narrow(g.Black.Rating),
		white_score:  narrow(g.White.Score),
		black_score:  narrow(g.Black.Score),
		date:         date(g.Date),
	}
	return call(func(s *scratch) C.cr_status {
		return C.cr_tournament_add_game(t.c(), chars(g.White.Name), length(g.White.Name),
			chars(g.Black.Name), length(g.Black.Name), &game, g.TimeControl.c(), &s.err)
	}, t.held(), argument(g.TimeControl))
}

// AddRecord adds a game from a PGN file, with the players, ratings, date and time of its tags.
// The report leaves it out if it was added before, or if the board contradicts its result.
func (t *Tournament) AddRecord(record *Record) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_tournament_add_pgn(t.c(), record.c(), &s.err)
	}, t.held(), argument(record))
}

// AddCompetition adds the games and byes of the rounds that are paired, with the players' facts.
func (t *Tournament) AddCompetition(competition *Competition) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_tournament_add_competition(t.c(), competition.c(), &s.err)
	}, t.held(), argument(competition))
}

// A TournamentPlayer is what games do not tell: a player's K, or the facts that decide it.
type TournamentPlayer struct {
	Name  string
	ID    int64        // The FIDE id, or 0. With one, the name may be empty.
	K     int          // 0 to take it from the facts.
	Facts *PlayerFacts // A rating among them replaces those in the games.
}

// AddPlayer adds what is known of a player.
func (t *Tournament) AddPlayer(p TournamentPlayer) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_tournament_add_player(t.c(), chars(p.Name), length(p.Name), C.int64_t(p.ID),
			narrow(p.K), p.Facts.c(), &s.err)
	}, t.held())
}

// ReadPlayers adds the players of a CSV file as a spreadsheet saves it. A header in English or
// Russian names the columns: name or id, and any of k, rating, national rating, birth year, games
// and peak.
func (t *Tournament) ReadPlayers(csv io.Reader) error {
	bytes, err := io.ReadAll(csv)
	if err != nil {
		return err
	}
	table := string(bytes)
	return call(func(s *scratch) C.cr_status {
		return C.cr_tournament_read_players(t.c(), chars(table), length(table), &s.err)
	}, t.held())
}

// RateOptions override what the games say. Leave the rest at zero.
type RateOptions struct {
	List        Category
	TimeControl *TimeControl
	Date        time.Time
	K           int // For players whose own K or facts were not given.
	Flags       RateFlags
}

// A Report is the result of rating a tournament.
type Report struct {
	List    Category
	Notes   Notes          // Those of all its players and games.
	Players []ReportPlayer // By points, then rating, then name.
	Games   []ReportGame   // In the order they were added.
}

// A ReportPlayer is one player's result.
type ReportPlayer struct {
	Name    string
	ID      int64
	Games   int        // All of them, rated or not.
	Points  Hundredths // In all of them.
	Summary RatingSummary
	Notes   Notes

	Line      int64 // Of the player's row in a players file, or 0.
	Number    int   // The start number in a competition, or 0.
	RefusedID int64 // With NoteIDConflict, the id that stood under this name and is another's.
}

// A ReportGame is one game's part in a report. Its arrays are indexed by Color.
type ReportGame struct {
	Players [2]int // Indexes into Report.Players; -1 for the empty seat in a bye, or an unknown player.
	Lines   [2]RatingLine
	Notes   Notes
	Round   int // Or 0 if it is not known.
}

// Rate rates all the games as one rating period.
func (t *Tournament) Rate(o RateOptions) (Report, error) {
	options := C.cr_rate_options{
		size:  C.sizeof_cr_rate_options,
		flags: C.uint32_t(o.Flags),
		list:  C.cr_rating_list(o.List),
		date:  date(o.Date),
		k:     narrow(o.K),
	}
	var report *C.cr_report
	err := call(func(s *scratch) C.cr_status {
		return C.cr_tournament_rate(t.c(), &options, o.TimeControl.c(), &report, &s.err)
	}, t.held(), argument(o.TimeControl))
	if err != nil {
		return Report{}, err
	}
	defer C.cr_report_free(report)
	return Report{
		List:    Category(C.cr_report_list(report)),
		Notes:   Notes(C.cr_report_notes(report)),
		Players: reportPlayers(report),
		Games:   reportGames(report),
	}, nil
}

func reportPlayers(report *C.cr_report) []ReportPlayer {
	players := make([]ReportPlayer, C.cr_report_player_count(report))
	player := C.cr_player_entry{size: C.sizeof_cr_player_entry}
	summary := C.cr_rating_summary{size: C.sizeof_cr_rating_summary}
	for i := range players {
		C.cr_report_player(report, C.size_t(i), &player, &summary, nil)
		players[i] = ReportPlayer{
			Name: orZero(text(func(o output) C.cr_status {
				return C.cr_report_player_name(report, C.size_t(i), o.text(), o.capacity, o.count, o.err)
			})),
			ID:      int64(player.id),
			Games:   int(player.games),
			Points:  Hundredths(player.points),
			Summary: newRatingSummary(&summary),
			Notes:   Notes(player.notes),

			Line:      int64(player.line),
			Number:    int(player.number),
			RefusedID: int64(player.refused_id),
		}
	}
	return players
}

func reportGames(report *C.cr_report) []ReportGame {
	games := make([]ReportGame, C.cr_report_game_count(report))
	game := C.cr_game_entry{size: C.sizeof_cr_game_entry}
	white := C.cr_rating_line{size: C.sizeof_cr_rating_line}
	black := white
	for i := range games {
		C.cr_report_game(report, C.size_t(i), &game, &white, &black, nil)
		games[i] = ReportGame{
			Players: [2]int{int(game.white), int(game.black)},
			Lines:   [2]RatingLine{newRatingLine(&white), newRatingLine(&black)},
			Notes:   Notes(game.notes),
			Round:   int(game.round),
		}
	}
	return games
}

// Message says what was assumed, a line for each note.
func (n Notes) Message(language Language) string {
	return join(n, "\n", func(note Notes) string {
		return orZero(text(func(o output) C.cr_status {
			return C.cr_note_message(C.cr_note(note), C.cr_language(language), o.text(), o.capacity, o.count, o.err)
		}))
	})
}
