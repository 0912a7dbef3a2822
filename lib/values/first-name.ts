const TITLE_OR_INITIAL = /^(mr|mrs|ms|md|mohd|sk|shri|sri|smt|er|[a-z](\.[a-z])*)\.?$/i;

/** "Mr. S. Ravi Das" is Ravi. */
export const firstName = (name: string): string =>
  name.split(/\s+/).find((word) => !TITLE_OR_INITIAL.test(word)) ?? name;
