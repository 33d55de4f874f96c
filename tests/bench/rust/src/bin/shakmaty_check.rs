//! shakmaty_check FILE [--positions]: checks that every game is legal, and counts games and plies.

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::{fen::Fen, CastlingMode, Chess, EnPassantMode, Position};
use std::ops::ControlFlow::{self, Break, Continue};

struct Referee {
    plies: u64,
    prints_positions: bool,
}

impl Visitor for Referee {
    type Tags = Option<Chess>;
    type Movetext = Chess;
    /// Whether the game is legal.
    type Output = bool;

    fn begin_tags(&mut self) -> ControlFlow<bool, Self::Tags> {
        Continue(None)
    }

    fn tag(&mut self, start: &mut Self::Tags, name: &[u8], value: RawTag<'_>) -> ControlFlow<bool> {
        if name == b"FEN" {
            *start = Fen::from_ascii(value.as_bytes())
                .ok()
                .and_then(|fen| fen.into_position(CastlingMode::Standard).ok());
            if start.is_none() {
                return Break(false);
            }
        }
        Continue(())
    }

    fn begin_movetext(&mut self, start: Self::Tags) -> ControlFlow<bool, Chess> {
        Continue(start.unwrap_or_default())
    }

    fn san(&mut self, position: &mut Chess, text: SanPlus) -> ControlFlow<bool> {
        let Ok(step) = text.san.to_move(position) else {
            return Break(false);
        };
        position.play_unchecked(step);
        self.plies += 1;
        Continue(())
    }

    fn end_game(&mut self, position: Chess) -> bool {
        if self.prints_positions {
            println!("{}", Fen::from_position(&position, EnPassantMode::Legal));
        }
        true
    }
}

fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let mut reader = Reader::new(std::fs::File::open(&arguments[1])?);
    let mut referee = Referee {
        plies: 0,
        prints_positions: arguments.len() > 2,
    };

    let mut games = 0;
    while let Some(legal) = reader.read_game(&mut referee)? {
        games += 1;
        assert!(legal, "game {games} is illegal");
    }
    println!("{games} {}", referee.plies);
    Ok(())
}
