//go:build !chessrules_system

#include "../../lib/rating/checks.c"
#include "../../lib/rating/csv.c"
#include "../../lib/rating/eligibility.c"
#include "../../lib/rating/fields.c"
#include "../../lib/rating/logistic.c"
#include "../../lib/rating/matching.c"
#include "../../lib/rating/players_file.c"
#include "../../lib/rating/rate.c"
#include "../../lib/rating/regulations.c"
#include "../../lib/rating/report.c"
#include "../../lib/rating/sheet.c"
#include "../../lib/rating/tournament.c"
