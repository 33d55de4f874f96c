/* Status names and messages of lib/pgn; see message.h. */
