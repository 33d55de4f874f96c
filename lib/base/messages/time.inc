/* Status names and messages of lib/time; see message.h. */
