/** A cookie, so that the server leaves a hidden checklist out and the call list does not jump. */
export const HIDDEN_COOKIE = "callbook.first-steps-hidden";
