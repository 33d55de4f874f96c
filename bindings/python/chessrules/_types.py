# Written by ./dev generate; do not edit.
"""The handles and structs of the C headers, under their C names."""

import ctypes

from ._handles import Handle, Struct


class cr_position(Handle): ...


class cr_competition(Handle): ...


class cr_fide_list(Handle): ...


class cr_game(Handle): ...


class cr_solver(Handle): ...


class cr_proposal(Handle): ...


class cr_judgement(Handle): ...


class cr_pgn_record(Handle): ...


class cr_pgn_reader(Handle): ...


class cr_pgn_tree(Handle): ...


class cr_rating_sheet(Handle): ...


class cr_rules(Handle): ...


class cr_standings(Handle): ...


class cr_time_control(Handle): ...


class cr_tournament(Handle): ...


class cr_report(Handle): ...


class cr_error(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("code", ctypes.c_int32),
        ("offset", ctypes.c_int64),
        ("line", ctypes.c_int64),
        ("column", ctypes.c_int64),
        ("ply", ctypes.c_int64),
        ("message", ctypes.c_char * 320),
        ("detail", ctypes.c_uint8 * 280),
    )


class cr_setup(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("turn", ctypes.c_int32),
        ("white", ctypes.c_uint64),
        ("pawns", ctypes.c_uint64),
        ("knights", ctypes.c_uint64),
        ("bishops", ctypes.c_uint64),
        ("rooks", ctypes.c_uint64),
        ("queens", ctypes.c_uint64),
        ("kings", ctypes.c_uint64),
        ("castling", ctypes.c_uint64),
        ("en_passant", ctypes.c_int32),
        ("halfmove_clock", ctypes.c_int32),
        ("move_number", ctypes.c_int32),
        ("flags", ctypes.c_uint32),
    )


class cr_participant(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("rating", ctypes.c_int32),
        ("fide_id", ctypes.c_int64),
        ("national_rating", ctypes.c_int32),
        ("k", ctypes.c_int32),
        ("birth_date", ctypes.c_int32),
        ("sex", ctypes.c_int32),
        ("title", ctypes.c_int32),
        ("federation", ctypes.c_char * 4),
        ("tie_order", ctypes.c_int32),
        ("rank", ctypes.c_int32),
        ("id", ctypes.c_int32),
        ("number", ctypes.c_int32),
        ("points", ctypes.c_int32),
        ("withdrawn_from", ctypes.c_int32),
    )


class cr_encounter(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("white", ctypes.c_int32),
        ("black", ctypes.c_int32),
        ("white_number", ctypes.c_int32),
        ("black_number", ctypes.c_int32),
        ("white_outcome", ctypes.c_int32),
        ("black_outcome", ctypes.c_int32),
    )


class cr_participant_round(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("opponent", ctypes.c_int32),
        ("opponent_number", ctypes.c_int32),
        ("board", ctypes.c_int32),
        ("color", ctypes.c_int32),
        ("outcome", ctypes.c_int32),
        ("points", ctypes.c_int32),
        ("virtual_points", ctypes.c_int32),
    )


class cr_ply(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("length", ctypes.c_uint32),
        ("now_ms", ctypes.c_int64),
        ("text", ctypes.c_char * 16),
    )


class cr_clock(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("running", ctypes.c_int32),
        ("remaining_ms", ctypes.c_int64 * 2),
        ("delay_ms", ctypes.c_int64),
        ("period", ctypes.c_int32 * 2),
        ("moves_to_go", ctypes.c_int32 * 2),
        ("started", ctypes.c_int32),
        ("paused", ctypes.c_int32),
    )


class cr_answer(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("verdict", ctypes.c_int32),
        ("proof", ctypes.c_int32),
        ("plies", ctypes.c_int32),
        ("nodes", ctypes.c_int64),
    )


class cr_player_state(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("has_moved", ctypes.c_int32),
        ("away", ctypes.c_int32),
        ("berserk", ctypes.c_int32),
        ("may_abort", ctypes.c_int32),
        ("may_berserk", ctypes.c_int32),
        ("lag_allowance_ms", ctypes.c_int64),
        ("first_move_deadline_ms", ctypes.c_int64),
        ("absence_deadline_ms", ctypes.c_int64),
    )


class cr_proposed_board(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("white", ctypes.c_int32),
        ("black", ctypes.c_int32),
        ("white_number", ctypes.c_int32),
        ("black_number", ctypes.c_int32),
        ("white_score", ctypes.c_int32),
        ("black_score", ctypes.c_int32),
        ("bracket", ctypes.c_int32),
        ("color_rule", ctypes.c_int32),
    )


class cr_pairing_state(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("preference", ctypes.c_int32),
        ("preferred_color", ctypes.c_int32),
        ("may_get_bye", ctypes.c_int32),
        ("last_float", ctypes.c_int32),
        ("earlier_float", ctypes.c_int32),
    )


class cr_pairing_fault(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("criterion", ctypes.c_int32),
        ("is_absolute", ctypes.c_int32),
        ("board", ctypes.c_int32),
        ("bracket", ctypes.c_int32),
    )


class cr_pgn_summary(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("fault", ctypes.c_int32),
        ("offset", ctypes.c_int64),
        ("line", ctypes.c_int64),
        ("plies", ctypes.c_int32),
        ("result", ctypes.c_int32),
        ("encoding", ctypes.c_int32),
        ("letters", ctypes.c_int32),
    )


class cr_pgn_audit(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("ending", ctypes.c_int32),
        ("ending_plies", ctypes.c_int32),
        ("category", ctypes.c_int32),
        ("findings", ctypes.c_int32),
        ("time_doubts", ctypes.c_uint32),
    )


class cr_pgn_options(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("flags", ctypes.c_uint32),
        ("encoding", ctypes.c_int32),
        ("letters", ctypes.c_int32),
        ("start", ctypes.c_int64),
        ("end", ctypes.c_int64),
    )


class cr_pgn_node_summary(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("move", ctypes.c_uint32),
        ("parent", ctypes.c_uint64),
        ("ply", ctypes.c_int32),
        ("nesting", ctypes.c_int32),
        ("clock_ms", ctypes.c_int64),
        ("elapsed_ms", ctypes.c_int64),
        ("is_evaluated", ctypes.c_int32),
        ("is_mate", ctypes.c_int32),
        ("evaluation", ctypes.c_int32),
        ("search_depth", ctypes.c_int32),
    )


class cr_player_facts(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("rating", ctypes.c_int32),
        ("peak", ctypes.c_int32),
        ("birth_year", ctypes.c_int32),
        ("games", ctypes.c_int32),
        ("games_known", ctypes.c_int32),
    )


class cr_pairing(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("flags", ctypes.c_uint32),
        ("white_rating", ctypes.c_int32),
        ("black_rating", ctypes.c_int32),
        ("date", ctypes.c_int32),
    )


class cr_eligibility(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("list", ctypes.c_int32),
        ("white", ctypes.c_int32),
        ("black", ctypes.c_int32),
        ("rating_limit", ctypes.c_int32),
    )


class cr_rating_line(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("event", ctypes.c_int32),
        ("rating", ctypes.c_int32),
        ("opponent", ctypes.c_int32),
        ("score", ctypes.c_int32),
        ("exclusion", ctypes.c_int32),
        ("difference", ctypes.c_int32),
        ("expected", ctypes.c_int32),
        ("change", ctypes.c_int32),
    )


class cr_rating_summary(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("rating", ctypes.c_int32),
        ("games", ctypes.c_int32),
        ("score", ctypes.c_int32),
        ("average", ctypes.c_int32),
        ("performance", ctypes.c_int32),
        ("expected", ctypes.c_int32),
        ("k", ctypes.c_int32),
        ("change", ctypes.c_int32),
        ("rounded", ctypes.c_int32),
        ("calculated", ctypes.c_int32),
        ("new_rating", ctypes.c_int32),
        ("listing", ctypes.c_int32),
        ("first_average", ctypes.c_int32),
        ("first_fraction", ctypes.c_int32),
        ("first_difference", ctypes.c_int32),
    )


class cr_event(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("kind", ctypes.c_int32),
        ("player", ctypes.c_int32),
        ("move", ctypes.c_uint32),
        ("now_ms", ctypes.c_int64),
        ("value", ctypes.c_int64),
        ("ply", ctypes.c_int64),
    )


class cr_ruling(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("ending", ctypes.c_int32),
        ("result", ctypes.c_int32),
        ("decision", ctypes.c_int32),
        ("player", ctypes.c_int32),
        ("move", ctypes.c_uint32),
        ("verdict", ctypes.c_int32),
        ("proof", ctypes.c_int32),
        ("awarded_ms", ctypes.c_int64),
    )


class cr_standings_options(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("after_round", ctypes.c_int32),
        ("edition", ctypes.c_int32),
        ("unrated_rating", ctypes.c_int32),
        ("sex", ctypes.c_int32),
        ("born_since", ctypes.c_int32),
        ("born_until", ctypes.c_int32),
        ("rating_below", ctypes.c_int32),
        ("club", ctypes.c_char * 256),
    )


class cr_standings_summary(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("rows", ctypes.c_int32),
        ("tiebreaks", ctypes.c_int32),
        ("rounds", ctypes.c_int32),
        ("edition", ctypes.c_int32),
        ("unfinished_games", ctypes.c_int32),
        ("ratings_dropped", ctypes.c_int32),
        ("unknown_to_group", ctypes.c_int32),
    )


class cr_standings_row(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("id", ctypes.c_int32),
        ("number", ctypes.c_int32),
        ("rank", ctypes.c_int32),
        ("overall_rank", ctypes.c_int32),
        ("points", ctypes.c_int32),
    )


class cr_tiebreak_value(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("denominator", ctypes.c_int32),
        ("numerator", ctypes.c_int64),
    )


class cr_tiebreak_term(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("use", ctypes.c_int32),
        ("opponent_number", ctypes.c_int32),
        ("is_dummy", ctypes.c_int32),
        ("amount", ctypes.c_int64),
    )


class cr_time_period(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("moves", ctypes.c_int32),
        ("time_ms", ctypes.c_int64),
        ("bonus_ms", ctypes.c_int64),
        ("bonus", ctypes.c_int32),
        ("reserved", ctypes.c_int32),
    )


class cr_tournament_game(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("flags", ctypes.c_uint32),
        ("white_id", ctypes.c_int64),
        ("black_id", ctypes.c_int64),
        ("event", ctypes.c_int64),
        ("white_rating", ctypes.c_int32),
        ("black_rating", ctypes.c_int32),
        ("white_score", ctypes.c_int32),
        ("black_score", ctypes.c_int32),
        ("date", ctypes.c_int32),
        ("reserved", ctypes.c_int32),
    )


class cr_rate_options(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("flags", ctypes.c_uint32),
        ("list", ctypes.c_int32),
        ("date", ctypes.c_int32),
        ("k", ctypes.c_int32),
    )


class cr_player_entry(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("notes", ctypes.c_uint32),
        ("id", ctypes.c_int64),
        ("games", ctypes.c_int32),
        ("points", ctypes.c_int32),
        ("line", ctypes.c_int64),
        ("refused_id", ctypes.c_int64),
        ("number", ctypes.c_int32),
        ("reserved", ctypes.c_int32),
    )


class cr_game_entry(Struct):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("notes", ctypes.c_uint32),
        ("white", ctypes.c_int32),
        ("black", ctypes.c_int32),
        ("round", ctypes.c_int32),
    )
