//go:build !chessrules_system

/* Written by ./dev generate; do not edit. */
#include "../../lib/rating/checks.c"
#include "../../lib/rating/eligibility.c"
#include "../../lib/rating/logistic.c"
#include "../../lib/rating/regulations.c"
#include "../../lib/rating/sheet.c"
