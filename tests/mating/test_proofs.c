/* Each kind of proof, beside the nearest position in which it must not hold. */
#include "../../lib/mating/quick.h"
#include "asking.h"

#define CAN_MATE CR_NO_PROOF

/* White is the side asked about. */
static const struct {
    const char *name, *fen;
    cr_proof want;
    bool quick;
} cases[] = {
    { "a bare king", "4k3/pppppppp/8/8/8/8/8/4K3 w", CR_PROOF_MATERIAL, true },
    { "a knight against a king", "4k3/8/8/8/8/8/8/1N2K3 w", CR_PROOF_MATERIAL, true },
    { "a knight against queens", "qq2k3/8/8/8/8/8/8/4K1N1 w", CR_PROOF_MATERIAL, true },
    { "a knight against a rook", "r3k3/8/8/8/8/8/8/4K1N1 w", CAN_MATE, false },
    { "a knight against a bishop", "2b1k3/8/8/8/8/8/8/4K1N1 w", CAN_MATE, false },
    { "a knight against a pawn", "4k3/4p3/8/8/8/8/8/4K1N1 w", CAN_MATE, false },
    { "two knights", "4k3/8/8/8/8/8/8/1N2K1N1 w", CAN_MATE, false },
    { "a knight and a bishop", "4k3/8/8/8/8/8/8/1NB1K3 w", CAN_MATE, false },
    { "like bishops", "1b2k3/8/8/8/8/8/1B6/2B1K3 w", CR_PROOF_MATERIAL, true },
    { "a bishop against heavy pieces", "r2qk3/8/8/8/8/8/8/2B1K3 w", CR_PROOF_MATERIAL, true },
    { "a bishop against the other colour", "2b1k3/8/8/8/8/8/8/2B1K3 w", CAN_MATE, false },
    { "a bishop against a knight", "1n2k3/8/8/8/8/8/8/2B1K3 w", CAN_MATE, false },
    { "a bishop against a pawn", "4k3/4p3/8/8/8/8/8/2B1K3 w", CAN_MATE, false },
    { "the two bishops", "4k3/8/8/8/8/8/8/2B1KB2 w", CAN_MATE, false },
    { "a composed mate by like bishops", "2rkr3/3r4/1B3B2/8/8/8/8/K7 b", CAN_MATE, false },

    { "the mate stands", "R5k1/8/6K1/8/8/8/8/8 b", CAN_MATE, false },
    { "the side is itself mated", "8/8/8/8/8/6k1/P7/r5K1 w", CR_PROOF_FORCED_LINE, true },
    { "stalemate", "k7/8/1Q6/8/8/8/8/K7 b", CR_PROOF_FORCED_LINE, true },
    { "stalemate of pinned men", "kn5R/n1K5/8/8/8/8/8/R7 b", CR_PROOF_FORCED_LINE, true },
    { "the queen must be taken", "k7/1Q6/8/8/8/8/8/K7 b", CR_PROOF_FORCED_LINE, true },
    { "the queen may be left", "1k6/8/8/8/8/8/1Q6/K7 b", CAN_MATE, false },
    { "the only move stalemates", "k7/2Q5/8/8/8/8/6q1/7K w", CR_PROOF_FORCED_LINE, true },
    { "the only move does not", "k7/3Q4/8/8/8/8/6q1/7K w", CAN_MATE, false },

    { "a wall", "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w", CR_PROOF_BLOCKADE, true },
    { "a wall with a gap", "4k3/8/8/p3p2p/P3P2P/8/8/4K3 w", CAN_MATE, false },
    { "spare steps", "4k3/p2p2p1/8/p2p2p1/P2P2P1/8/P2P2P1/4K3 w", CR_PROOF_BLOCKADE, true },
    { "a wall of zigzag", "4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/4K3 w", CR_PROOF_BLOCKADE, true },
    { "en passant opens it", "4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/4K3 w - b6", CAN_MATE, false },
    { "a later en passant", "4k3/1p6/p1p1p1p1/P1PpPpPp/1P1P1P1P/8/8/4K3 b", CAN_MATE, false },
    { "only castling frees the rook", "k7/8/8/8/8/p1p1p1p1/P1PpP1P1/3B1KRB b G -", CAN_MATE,
      false },
    { "the right is lost", "k7/8/8/8/8/p1p1p1p1/P1PpP1P1/3B1KRB b - -", CR_PROOF_BLOCKADE, true },
    { "bishops that meet nothing", "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 b", CR_PROOF_BLOCKADE,
      true },
    { "a bishop that meets pawns", "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KB2 b", CAN_MATE, false },
    { "one blocker for two flights", "2b1k3/6B1/8/1p1p1p1p/1P1P1P1P/8/8/4K3 b", CR_PROOF_BLOCKADE,
      true },
    { "two blockers for two flights", "b1b1k3/6B1/8/1p1p1p1p/1P1P1P1P/8/8/4K3 b", CAN_MATE, false },
    { "a pawn's last step mates", "8/1p2p1p1/1P2P1P1/Bp2pBp1/1P2P1P1/7k/1P2P3/7K b", CAN_MATE,
      false },

    { "the capture stalemates", "8/8/8/8/8/1p1p4/1P1P4/1KB2k2 b", CR_PROOF_EXHAUSTED_SEARCH,
      false },
    { "idle bishops change nothing", "b1b3k1/8/b5b1/8/b7/1p1p4/1P1P4/1KB4b b",
      CR_PROOF_EXHAUSTED_SEARCH, false },
    { "a spare move avoids the stalemate", "8/8/8/8/8/1p1p4/1P1P3P/1KB2k2 b", CAN_MATE, false },
};

START_TEST(proves_what_holds_and_no_more)
{
    cr_position *position = position_or_fail(cases[_i].fen, 0);
    cr_solver *solver = new_solver();
    const cr_answer answer = ask_within(solver, position, CR_WHITE, 0, 0);

    ck_assert_msg(answer.verdict != CR_VERDICT_UNKNOWN && answer.proof == cases[_i].want,
                  "%s: verdict %d, proof %d", cases[_i].name, answer.verdict, answer.proof);
    ck_assert_msg((cr_position_quick_proof(position, CR_WHITE) != CR_NO_PROOF) == cases[_i].quick,
                  "%s: the quick proof", cases[_i].name);
    cr_solver_free(solver);
    cr_position_free(position);
}
END_TEST

/* The game's test after every move skips lively positions, and must lose nothing real by it. */
START_TEST(dead_means_two_quick_proofs)
{
    table labelled = read_table(data_path("can-mate.tsv"));

    for (int row = 0; row < labelled.rows; row++) {
        cr_position *position = position_or_fail(cell(&labelled, row, "fen"), 0);

        if (cri_is_proven_dead(CRI_CPU_ANY, position) !=
            (cr_position_quick_proof(position, CR_WHITE) &&
             cr_position_quick_proof(position, CR_BLACK)))
            ck_abort_msg("%s", fen_of(position));
        cr_position_free(position);
    }
    free_table(&labelled);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_case("mating proofs", &suite);

    tcase_add_loop_test(tests, proves_what_holds_and_no_more, 0, COUNT(cases));
    tcase_add_test(tests, dead_means_two_quick_proofs);
    return suite;
}
