//go:build !chessrules_system

#include "../../lib/base/cpu.c"
#include "../../lib/base/encoding.c"
#include "../../lib/base/error.c"
#include "../../lib/base/message.c"
#include "../../lib/base/text.c"
#include "../../lib/base/utf8.c"
#include "../../lib/base/version.c"
#include "../../lib/base/words.c"
