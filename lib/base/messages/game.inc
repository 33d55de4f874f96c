/* Status names and messages of lib/game; see message.h. */
