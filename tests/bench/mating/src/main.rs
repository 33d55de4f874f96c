//! chasolver_can_mate full|quick FILE PASSES: asks both sides of each FEN, as c/can_mate.c does.

use chasolver::{is_unwinnable_fast, winnability, Winnability};
use chess::{Board, Color, ALL_COLORS};
use std::{ffi::c_long, hint::black_box};

extern "C" {
    fn clock() -> c_long;
}

fn cpu_seconds() -> f64 {
    // SAFETY: it takes no arguments and only reads the process's clock.
    unsafe { clock() as f64 / 1e6 }
}

/// Numbered like cr_verdict.
fn verdict(board: &Board, side: Color, quick: bool) -> u64 {
    if quick {
        return 2 * u64::from(is_unwinnable_fast(board, side));
    }
    match winnability(board, side) {
        None => 0,
        Some(Winnability::Winnable { .. }) => 1,
        Some(Winnability::Unwinnable) => 2,
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let quick = arguments[1] == "quick";
    let passes: usize = arguments[3].parse().expect("a number of passes");
    let boards: Vec<Board> = std::fs::read_to_string(&arguments[2])
        .expect("a file")
        .lines()
        .map(|line| line.parse().expect("a FEN"))
        .collect();

    let mut checksum = 0u64;
    let start = cpu_seconds();
    for _ in 0..passes {
        for board in &boards {
            for side in ALL_COLORS {
                let answer = verdict(black_box(board), side, quick);
                checksum = checksum.wrapping_mul(3).wrapping_add(answer);
            }
        }
    }
    println!("{} {checksum}", cpu_seconds() - start);
}
