"""The type of every function in the C headers."""

from ctypes import POINTER as ptr
from ctypes import c_char_p
from ctypes import c_int32 as i32
from ctypes import c_int64 as i64
from ctypes import c_size_t as usize
from ctypes import c_uint16 as u16
from ctypes import c_uint32 as u32
from ctypes import c_uint64 as u64
from typing import Any

from . import _types as c

TEXT = (c_char_p, usize)
TEXT_OUT = (c_char_p, usize, ptr(usize))
MOVES_OUT = (ptr(u16), usize, ptr(usize))
EVENT = (i64, ptr(c.cr_ruling))

# These return a status, and take a cr_error after the arguments that are listed.
FALLIBLE: dict[str, list[Any]] = {
    # base.h
    "cr_error_message": [ptr(c.cr_error), i32, *TEXT_OUT],
    # encoding.h
    "cr_encoding_parse": [*TEXT, ptr(i32)],
    # board.h
    "cr_position_new": [ptr(c.cr_position)],
    "cr_position_clone": [c.cr_position, ptr(c.cr_position)],
    "cr_position_set": [c.cr_position, c.cr_position],
    "cr_position_set_chess960": [c.cr_position, i32],
    "cr_position_set_setup": [c.cr_position, ptr(c.cr_setup)],
    "cr_position_setup": [c.cr_position, ptr(c.cr_setup)],
    "cr_position_legal_moves": [c.cr_position, *MOVES_OUT],
    "cr_position_legal_moves_from": [c.cr_position, i32, *MOVES_OUT],
    "cr_position_validate_move": [c.cr_position, u16],
    "cr_position_play": [c.cr_position, u16],
    "cr_position_perft": [c.cr_position, i32, ptr(u64)],
    # notation.h
    "cr_repair_message": [u32, i32, *TEXT_OUT],
    "cr_position_set_fen": [c.cr_position, *TEXT, u32, ptr(u32)],
    "cr_position_fen": [c.cr_position, u32, *TEXT_OUT],
    "cr_position_parse_move": [c.cr_position, *TEXT, i32, u32, ptr(u16)],
    "cr_position_move_candidates": [c.cr_position, *TEXT, i32, *MOVES_OUT],
    "cr_position_format_move": [c.cr_position, u16, i32, i32, *TEXT_OUT],
    "cr_position_format_line": [c.cr_position, ptr(u16), usize, i32, i32, u32, *TEXT_OUT],
    "cr_move_parse_uci": [*TEXT, ptr(u16)],
    "cr_move_uci": [u16, *TEXT_OUT],
    "cr_position_diagram": [c.cr_position, u32, *TEXT_OUT],
    "cr_position_svg": [c.cr_position, u16, u32, *TEXT_OUT],
    # mating.h
    "cr_proof_message": [i32, i32, i32, *TEXT_OUT],
    "cr_solver_new": [ptr(c.cr_solver)],
    "cr_solver_clone": [c.cr_solver, ptr(c.cr_solver)],
    "cr_solver_can_mate": [c.cr_solver, c.cr_position, i32, i64, i64, ptr(c.cr_answer)],
    "cr_solver_line": [c.cr_solver, *MOVES_OUT],
    # time.h
    "cr_time_control_new": [i32, ptr(c.cr_time_period), ptr(c.cr_time_control)],
    "cr_time_control_add_period": [c.cr_time_control, ptr(c.cr_time_period)],
    "cr_time_control_parse": [*TEXT, ptr(c.cr_time_control)],
    "cr_time_control_from_pgn": [*TEXT, ptr(c.cr_time_control)],
    "cr_time_control_clone": [c.cr_time_control, ptr(c.cr_time_control)],
    "cr_time_control_period": [c.cr_time_control, usize, ptr(c.cr_time_period)],
    "cr_time_control_pgn": [c.cr_time_control, *TEXT_OUT],
    "cr_time_control_describe": [c.cr_time_control, i32, *TEXT_OUT],
    # rating.h
    "cr_rating_expected": [i32, i32, i32, i32, ptr(i32)],
    "cr_rating_logistic_expected": [i32, i32, ptr(i32)],
    "cr_rating_logistic_change": [i32, i32, i32, i32, ptr(i32)],
    "cr_rating_k": [ptr(c.cr_player_facts), i32, ptr(i32)],
    "cr_exclusion_message": [i32, i32, *TEXT_OUT],
    "cr_rating_eligibility": [
        ptr(c.cr_pairing),
        c.cr_time_control,
        c.cr_time_control,
        ptr(c.cr_eligibility),
    ],
    "cr_rating_sheet_new": [i32, i32, i32, i32, ptr(c.cr_rating_sheet)],
    "cr_rating_sheet_clone": [c.cr_rating_sheet, ptr(c.cr_rating_sheet)],
    "cr_rating_sheet_add_event": [c.cr_rating_sheet, i32, i32],
    "cr_rating_sheet_add_game": [c.cr_rating_sheet, i32, i32],
    "cr_rating_sheet_line": [c.cr_rating_sheet, usize, ptr(c.cr_rating_line)],
    "cr_rating_sheet_summary": [c.cr_rating_sheet, ptr(c.cr_rating_summary)],
    "cr_rating_sheet_event_summary": [c.cr_rating_sheet, usize, ptr(c.cr_rating_summary)],
    # tournament.h
    "cr_tournament_new": [ptr(c.cr_tournament)],
    "cr_tournament_clone": [c.cr_tournament, ptr(c.cr_tournament)],
    "cr_tournament_add_game": [
        c.cr_tournament,
        *TEXT,
        *TEXT,
        ptr(c.cr_tournament_game),
        c.cr_time_control,
    ],
    "cr_tournament_add_pgn": [c.cr_tournament, c.cr_pgn_record],
    "cr_tournament_add_player": [c.cr_tournament, *TEXT, i64, i32, ptr(c.cr_player_facts)],
    "cr_tournament_read_players": [c.cr_tournament, *TEXT],
    "cr_tournament_rate": [
        c.cr_tournament,
        ptr(c.cr_rate_options),
        c.cr_time_control,
        ptr(c.cr_report),
    ],
    "cr_note_message": [u32, i32, *TEXT_OUT],
    "cr_report_player": [c.cr_report, usize, ptr(c.cr_player_entry), ptr(c.cr_rating_summary)],
    "cr_report_player_name": [c.cr_report, usize, *TEXT_OUT],
    "cr_report_game": [
        c.cr_report,
        usize,
        ptr(c.cr_game_entry),
        ptr(c.cr_rating_line),
        ptr(c.cr_rating_line),
    ],
    # ruling.h
    "cr_ruling_message": [ptr(c.cr_ruling), i32, *TEXT_OUT],
    # rules.h
    "cr_rules_new": [i32, ptr(c.cr_rules)],
    "cr_rules_clone": [c.cr_rules, ptr(c.cr_rules)],
    "cr_rules_set": [c.cr_rules, i32, i64],
    # game.h
    "cr_game_new": [
        c.cr_position,
        c.cr_rules,
        c.cr_time_control,
        c.cr_time_control,
        ptr(c.cr_game),
    ],
    "cr_game_clone": [c.cr_game, ptr(c.cr_game)],
    "cr_game_play": [c.cr_game, u16, *EVENT],
    "cr_game_play_text": [c.cr_game, *TEXT, *EVENT],
    "cr_game_take_back": [c.cr_game, i32, *EVENT],
    "cr_game_start": [c.cr_game, *EVENT],
    "cr_game_pause": [c.cr_game, *EVENT],
    "cr_game_resume": [c.cr_game, *EVENT],
    "cr_game_add_time": [c.cr_game, i32, i64, *EVENT],
    "cr_game_set_time": [c.cr_game, i32, i64, *EVENT],
    "cr_game_check_flag": [c.cr_game, c.cr_solver, *EVENT],
    "cr_game_clock": [c.cr_game, i64, ptr(c.cr_clock)],
    "cr_game_offer_draw": [c.cr_game, i32, *EVENT],
    "cr_game_accept_draw": [c.cr_game, i32, *EVENT],
    "cr_game_decline_draw": [c.cr_game, i32, *EVENT],
    "cr_game_claim_draw": [c.cr_game, i32, u32, u16, *EVENT],
    "cr_game_repetitions": [c.cr_game, u16, ptr(i32), usize, ptr(usize)],
    "cr_game_resign": [c.cr_game, i32, c.cr_solver, *EVENT],
    "cr_game_forfeit": [c.cr_game, i32, *EVENT],
    "cr_game_adjudicate": [c.cr_game, i32, *EVENT],
    "cr_game_outcome": [c.cr_game, ptr(c.cr_ruling)],
    "cr_game_mating_line": [c.cr_game, *MOVES_OUT],
    "cr_game_position": [c.cr_game, c.cr_position],
    "cr_game_allowed_moves": [c.cr_game, *MOVES_OUT],
    "cr_game_time_control": [c.cr_game, i32, ptr(c.cr_time_control)],
    # arbiter.h
    "cr_game_make_move": [c.cr_game, u16, *EVENT],
    "cr_game_press": [c.cr_game, i32, *EVENT],
    "cr_game_touch": [c.cr_game, i32, *EVENT],
    "cr_game_adjust": [c.cr_game, i32, *EVENT],
    "cr_game_release": [c.cr_game, u16, *EVENT],
    "cr_game_touch_promotion": [c.cr_game, i32, i32, *EVENT],
    "cr_game_penalize": [c.cr_game, i32, u16, c.cr_solver, *EVENT],
    "cr_game_play_unnoticed": [c.cr_game, i32, u16, *EVENT],
    "cr_game_correct": [c.cr_game, c.cr_solver, *EVENT],
    "cr_game_mark_absent": [c.cr_game, i32, *EVENT],
    "cr_game_arrive": [c.cr_game, i32, *EVENT],
    "cr_game_report_wrong_start": [c.cr_game, i32, *EVENT],
    "cr_game_request_quickplay": [c.cr_game, i32, *EVENT],
    "cr_game_answer_quickplay": [c.cr_game, i32, *EVENT],
    "cr_game_report_both_flags": [c.cr_game, *EVENT],
    # record.h
    "cr_game_moves": [c.cr_game, *MOVES_OUT],
    "cr_game_move_clocks": [c.cr_game, ptr(i64), usize, ptr(usize)],
    "cr_game_position_at": [c.cr_game, i32, c.cr_position],
    "cr_game_event": [c.cr_game, usize, ptr(c.cr_event), ptr(c.cr_ruling)],
    "cr_game_save": [c.cr_game, *TEXT_OUT],
    "cr_game_load": [*TEXT, ptr(c.cr_game)],
    # pgn.h
    "cr_pgn_record_new": [ptr(c.cr_pgn_record)],
    "cr_pgn_record_clone": [c.cr_pgn_record, ptr(c.cr_pgn_record)],
    "cr_pgn_record_summary": [c.cr_pgn_record, ptr(c.cr_pgn_summary)],
    "cr_pgn_record_fault": [c.cr_pgn_record],
    "cr_pgn_record_tags": [c.cr_pgn_record, *TEXT_OUT],
    "cr_pgn_record_tag": [c.cr_pgn_record, *TEXT, *TEXT_OUT],
    "cr_pgn_record_moves": [c.cr_pgn_record, *MOVES_OUT],
    "cr_pgn_record_position": [c.cr_pgn_record, i32, c.cr_position],
    "cr_pgn_record_elements": [c.cr_pgn_record, ptr(u32), usize, ptr(usize)],
    "cr_pgn_record_comments": [c.cr_pgn_record, *TEXT_OUT],
    "cr_pgn_record_times": [c.cr_pgn_record, i32, ptr(i64), usize, ptr(usize)],
    "cr_pgn_record_source": [c.cr_pgn_record, *TEXT_OUT],
    "cr_pgn_record_set_game": [c.cr_pgn_record, c.cr_game],
    "cr_pgn_record_set_tag": [c.cr_pgn_record, *TEXT, *TEXT],
    "cr_pgn_record_add_comment": [c.cr_pgn_record, i32, *TEXT],
    "cr_pgn_record_write": [c.cr_pgn_record, u32, *TEXT_OUT],
    "cr_pgn_record_audit": [c.cr_pgn_record, c.cr_solver, ptr(c.cr_pgn_audit)],
    "cr_pgn_record_finding": [c.cr_pgn_record, i32],
    "cr_pgn_reader_new": [ptr(c.cr_pgn_options), ptr(c.cr_pgn_reader)],
    "cr_pgn_reader_clone": [c.cr_pgn_reader, ptr(c.cr_pgn_reader)],
    "cr_pgn_reader_feed": [c.cr_pgn_reader, *TEXT],
    "cr_pgn_reader_finish": [c.cr_pgn_reader],
    "cr_pgn_reader_next": [c.cr_pgn_reader, c.cr_pgn_record, ptr(i32)],
}

# The result, then the arguments.
PLAIN: dict[str, list[Any]] = {
    # base.h
    "cr_version": [i32],
    "cr_version_string": [c_char_p],
    "cr_status_name": [c_char_p, i32],
    # encoding.h
    "cr_encoding_name": [c_char_p, i32],
    # board.h
    "cr_status_is_illegal_move": [i32, i32],
    "cr_square_make": [i32, i32, i32],
    "cr_square_name": [c_char_p, i32],
    "cr_square_color": [i32, i32],
    "cr_square_regions": [u32, i32],
    "cr_move_make": [u16, i32, i32, i32],
    "cr_move_from": [i32, u16],
    "cr_move_to": [i32, u16],
    "cr_move_promotion": [i32, u16],
    "cr_position_free": [None, c.cr_position],
    "cr_position_turn": [i32, c.cr_position],
    "cr_position_piece_at": [i32, c.cr_position, i32],
    "cr_position_color_at": [i32, c.cr_position, i32],
    "cr_position_attackers": [u64, c.cr_position, i32, i32],
    "cr_position_attacks": [u64, c.cr_position, i32],
    "cr_position_checkers": [u64, c.cr_position],
    "cr_position_is_check": [i32, c.cr_position],
    "cr_position_is_checkmate": [i32, c.cr_position],
    "cr_position_is_stalemate": [i32, c.cr_position],
    "cr_position_equal": [i32, c.cr_position, c.cr_position],
    "cr_position_key": [u64, c.cr_position],
    "cr_position_is_legal": [i32, c.cr_position, u16],
    "cr_position_move_effects": [u32, c.cr_position, u16],
    # notation.h
    "cr_repair_name": [c_char_p, u32],
    "cr_letters_name": [c_char_p, i32],
    "cr_notation_name": [c_char_p, i32],
    # mating.h
    "cr_verdict_name": [c_char_p, i32],
    "cr_proof_name": [c_char_p, i32],
    "cr_position_quick_proof": [i32, c.cr_position, i32],
    "cr_solver_free": [None, c.cr_solver],
    # time.h
    "cr_time_kind_name": [c_char_p, i32],
    "cr_bonus_name": [c_char_p, i32],
    "cr_time_control_free": [None, c.cr_time_control],
    "cr_time_control_equal": [i32, c.cr_time_control, c.cr_time_control],
    "cr_time_control_kind": [i32, c.cr_time_control],
    "cr_time_control_period_count": [usize, c.cr_time_control],
    "cr_time_control_doubts": [u32, c.cr_time_control],
    "cr_time_control_total_ms": [i64, c.cr_time_control, i32],
    "cr_scheme_name": [c_char_p, i32],
    "cr_category_name": [c_char_p, i32],
    "cr_time_control_category": [i32, c.cr_time_control, i32],
    "cr_time_control_is_bullet": [i32, c.cr_time_control],
    # rating.h
    "cr_exclusion_name": [c_char_p, i32],
    "cr_rating_sheet_free": [None, c.cr_rating_sheet],
    "cr_rating_sheet_event_count": [usize, c.cr_rating_sheet],
    "cr_rating_sheet_game_count": [usize, c.cr_rating_sheet],
    "cr_listing_name": [c_char_p, i32],
    # tournament.h
    "cr_tournament_free": [None, c.cr_tournament],
    "cr_report_free": [None, c.cr_report],
    "cr_report_list": [i32, c.cr_report],
    "cr_note_name": [c_char_p, u32],
    "cr_report_notes": [u32, c.cr_report],
    "cr_report_player_count": [usize, c.cr_report],
    "cr_report_game_count": [usize, c.cr_report],
    # ruling.h
    "cr_ending_name": [c_char_p, i32],
    "cr_result_name": [c_char_p, i32],
    "cr_decision_name": [c_char_p, i32],
    "cr_decision_article": [c_char_p, i32],
    # rules.h
    "cr_rule_name": [c_char_p, i32],
    "cr_rules_free": [None, c.cr_rules],
    "cr_rules_get": [i64, c.cr_rules, i32],
    # game.h
    "cr_game_free": [None, c.cr_game],
    "cr_game_try_play": [u32, ptr(c.cr_game), ptr(c.cr_ply)],
    "cr_game_deadline": [i64, c.cr_game],
    "cr_game_last_time": [i64, c.cr_game],
    "cr_game_has_offered": [i32, c.cr_game, i32],
    "cr_game_claims": [u32, c.cr_game, u16],
    "cr_game_points": [i32, c.cr_game, i32],
    "cr_game_turn": [i32, c.cr_game],
    "cr_game_rule": [i64, c.cr_game, i32],
    # arbiter.h
    "cr_offence_name": [c_char_p, i32],
    "cr_game_illegal_moves": [i32, c.cr_game, i32],
    # record.h
    "cr_game_plies": [i32, c.cr_game],
    "cr_game_legal_plies": [i32, c.cr_game],
    "cr_event_kind_name": [c_char_p, i32],
    "cr_game_event_count": [usize, c.cr_game],
    # pgn.h
    "cr_pgn_record_free": [None, c.cr_pgn_record],
    "cr_pgn_reader_free": [None, c.cr_pgn_reader],
    "cr_pgn_reader_offset": [i64, c.cr_pgn_reader],
}

PROTOTYPES = PLAIN | {name: [i32, *types, ptr(c.cr_error)] for name, types in FALLIBLE.items()}
