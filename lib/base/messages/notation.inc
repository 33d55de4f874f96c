/* Status names and messages of lib/notation; see message.h. */
