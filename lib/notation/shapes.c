#include "shapes.h"

/* The plinth that every piece but the pawn stands on, from its top right to its top left. */
#define PLINTH "H72Q78 77 78 83V87H22V83Q22 77 28 77"

const cri_piece_shape *cri_shape_of_piece(cr_piece piece)
{
    static const cri_piece_shape shapes[] = {
        { "pawn", "",
          "M43 41A12.5 12.5 0 1 1 57 41Q64 43 64 50H57Q57 66 69 75Q73 78 73 83V87H27V83Q27 78 31 75"
          "Q43 66 43 50H36Q36 43 43 41Z",
          "" },
        { "knight", "",
          "M32 77Q33 66 42 59Q49 53 49 46Q43 51 35 52Q32 53 28 58Q25 61 20 57Q14 53 17 48"
          "Q25 37 28 29Q30 25 35 22L35 11L44 19L49 11L53 20Q78 25 73 77" PLINTH "Z",
          "M33 77H71M56 28Q68 36 66 68M37 31L35 35M23 50L22.5 51" },
        { "bishop", "M45 15A5 5 0 1 1 55 15A5 5 0 1 1 45 15Z",
          "M50 20Q68 33 68 46Q68 55 60 60H63Q67 64 63 68H58Q59 74 65 77" PLINTH
          "H35Q41 74 42 68H37Q33 64 37 60H40Q32 55 32 46Q32 33 50 20Z",
          "M38 77H62M43 60H57M44 68H56M57 35L48 46" },
        { "rook", "",
          "M27 17H37V25H45V17H55V25H63V17H73V34L65 41L67 69L71 77" PLINTH "H29L33 69L35 41L27 34Z",
          "M32 77H68M36 69H64M38 41H62M31 34H69" },
        { "queen",
          "M9 29A4.5 4.5 0 1 1 18 29A4.5 4.5 0 1 1 9 29Z"
          "M26 20A4.5 4.5 0 1 1 35 20A4.5 4.5 0 1 1 26 20Z"
          "M45.5 15A4.5 4.5 0 1 1 54.5 15A4.5 4.5 0 1 1 45.5 15Z"
          "M65 20A4.5 4.5 0 1 1 74 20A4.5 4.5 0 1 1 65 20Z"
          "M82 29A4.5 4.5 0 1 1 91 29A4.5 4.5 0 1 1 82 29Z",
          "M15 34L31 52L31 25L43 49L50 20L57 49L69 25L69 52L85 34L71 68L70 77" PLINTH "H30L29 68Z",
          "M33 77H67M32 68Q50 63 68 68" },
        { "king", "M47 8H53V14H59V20H53V32H47V20H41V14H47Z",
          "M50 29Q58 29 59 39Q68 31 78 36Q88 43 82 54Q78 61 71 68L70 77" PLINTH
          "H30L29 68Q22 61 18 54Q12 43 22 36Q32 31 41 39Q42 29 50 29Z",
          "M33 77H67M32 68Q50 63 68 68M42 42Q48 50 50 60Q52 50 58 42" },
    };

    return &shapes[piece - CR_PAWN];
}

const char *cri_shape_of_coordinate(char coordinate)
{
    static const char *const files[] = {
        "M2 5Q9 2 9 8V14M9 8.5Q1 8 1 11.5Q2 16 9 12",
        "M1 0V14M1 9A4 5 0 0 1 9 9A4 5 0 0 1 1 9",
        "M8.5 5.5A4.5 5 0 1 0 8.5 12.5",
        "M9 0V14M1 9A4 5 0 0 1 9 9A4 5 0 0 1 1 9",
        "M1 9H9A4 5 0 1 0 8 12.5",
        "M8 0Q4 -1 4 4V14M1 5H8",
        "M9 4V13Q9 20 2 17M1 8.5A4 4.5 0 0 1 9 8.5A4 4.5 0 0 1 1 8.5",
        "M1 0V14M1 8Q3 4 6 4Q9 4 9 8V14",
    };
    static const char *const ranks[] = {
        "M2 3L6 0V14",
        "M1 3Q2 0 5 0Q11 1 8 6L1 14H9",
        "M1 1.5C9 -3 12 6 4 6.5C13 7 9 18 1 12.5",
        "M7 14V0L0 10H10",
        "M8.5 0H2L1.5 6C12 2 11 18 1 13",
        "M8 0Q1 0 1 9.5A4 4.5 0 0 0 9 9.5A4 4 0 0 0 1 9.5",
        "M1 0H9L4 14",
        "M5 6A3.5 3 0 0 1 5 0A3.5 3 0 0 1 5 6A4 4 0 0 0 5 14A4 4 0 0 0 5 6",
    };

    return coordinate >= 'a' ? files[coordinate - 'a'] : ranks[coordinate - '1'];
}
