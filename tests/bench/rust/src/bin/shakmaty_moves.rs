//! shakmaty_moves FILE PASSES: lists the legal moves of each FEN in a file, as c/moves.c does.

use shakmaty::{fen::Fen, CastlingMode, Chess, Position};
use std::{ffi::c_long, hint::black_box};

extern "C" {
    fn clock() -> c_long;
}

fn cpu_seconds() -> f64 {
    // SAFETY: it takes no arguments and only reads the process's clock.
    unsafe { clock() as f64 / 1e6 }
}

/// The same for any order of the moves.
fn checksum(positions: &[Chess]) -> u64 {
    let mut sum = 0;
    for step in positions.iter().flat_map(Position::legal_moves) {
        let uci = step.to_uci(CastlingMode::Standard);
        let code = uci.from().unwrap() as u64
            + 64 * uci.to().unwrap() as u64
            + 4096 * step.promotion().map_or(0, |role| role as u64);
        sum += code * code;
    }
    sum
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let passes: usize = arguments[2].parse().expect("a number of passes");
    let positions: Vec<Chess> = std::fs::read_to_string(&arguments[1])
        .expect("a file")
        .lines()
        .map(|line| line.parse::<Fen>().expect("a FEN"))
        .map(|fen| fen.into_position(CastlingMode::Standard).expect("legal"))
        .collect();

    let mut total = 0;
    let start = cpu_seconds();
    for _ in 0..passes {
        for position in &positions {
            let moves = position.legal_moves();
            total += black_box(&moves).len();
        }
    }
    println!("{} {total} {}", cpu_seconds() - start, checksum(&positions));
}
