export const FAILED = 1;

/** The work was done, but the output names something that was left out. */
export const INCOMPLETE = 2;
