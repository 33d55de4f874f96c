//! cozy_perft DEPTH FEN: perft with bulk counting.

use cozy_chess::Board;

fn count_moves(board: &Board) -> u64 {
    let mut count = 0;
    board.generate_moves(|moves| {
        count += moves.len() as u64;
        false
    });
    count
}

fn perft(board: &Board, depth: u8) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        for step in moves {
            let mut next = board.clone();
            next.play_unchecked(step);
            nodes += if depth == 2 {
                count_moves(&next)
            } else {
                perft(&next, depth - 1)
            };
        }
        false
    });
    nodes
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let depth = arguments[1].parse().expect("a depth");
    let board = arguments[2].parse().expect("a FEN");
    assert!(depth >= 2);
    println!("{}", perft(&board, depth));
}
