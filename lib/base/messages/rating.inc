/* Status names and messages of lib/rating; see message.h. */
