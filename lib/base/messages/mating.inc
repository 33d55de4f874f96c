/* Status names and messages of lib/mating; see message.h. */
