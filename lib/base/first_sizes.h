/* The size of each public struct in its first release. Written by ./dev generate; do not edit. */
#ifndef CRI_FIRST_SIZES_H
#define CRI_FIRST_SIZES_H

enum {
    CRI_FIRST_SIZE_cr_answer = 24,
    CRI_FIRST_SIZE_cr_clock = 56,
    CRI_FIRST_SIZE_cr_eligibility = 20,
    CRI_FIRST_SIZE_cr_encounter = 28,
    CRI_FIRST_SIZE_cr_error = 640,
    CRI_FIRST_SIZE_cr_event = 40,
    CRI_FIRST_SIZE_cr_game_entry = 16,
    CRI_FIRST_SIZE_cr_pairing = 20,
    CRI_FIRST_SIZE_cr_pairing_fault = 20,
    CRI_FIRST_SIZE_cr_pairing_state = 24,
    CRI_FIRST_SIZE_cr_participant = 64,
    CRI_FIRST_SIZE_cr_participant_round = 32,
    CRI_FIRST_SIZE_cr_pgn_audit = 20,
    CRI_FIRST_SIZE_cr_pgn_node_summary = 56,
    CRI_FIRST_SIZE_cr_pgn_options = 32,
    CRI_FIRST_SIZE_cr_pgn_summary = 40,
    CRI_FIRST_SIZE_cr_player_entry = 24,
    CRI_FIRST_SIZE_cr_player_facts = 24,
    CRI_FIRST_SIZE_cr_player_state = 48,
    CRI_FIRST_SIZE_cr_ply = 32,
    CRI_FIRST_SIZE_cr_proposed_board = 36,
    CRI_FIRST_SIZE_cr_rate_options = 20,
    CRI_FIRST_SIZE_cr_rating_line = 36,
    CRI_FIRST_SIZE_cr_rating_summary = 64,
    CRI_FIRST_SIZE_cr_ruling = 40,
    CRI_FIRST_SIZE_cr_setup = 88,
    CRI_FIRST_SIZE_cr_standings_options = 288,
    CRI_FIRST_SIZE_cr_standings_row = 24,
    CRI_FIRST_SIZE_cr_standings_summary = 32,
    CRI_FIRST_SIZE_cr_tiebreak_term = 24,
    CRI_FIRST_SIZE_cr_tiebreak_value = 16,
    CRI_FIRST_SIZE_cr_time_period = 32,
    CRI_FIRST_SIZE_cr_tournament_game = 56,
};

#endif
