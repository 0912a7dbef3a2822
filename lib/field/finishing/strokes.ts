// Safe in the browser.

/** A signature is an SVG path in this box, in whole numbers: a few kilobytes, so it travels with the facts. */
export const SIGNATURE_BOX = { width: 600, height: 300 };

export const MOST_STROKE_CHARACTERS = 20_000;

export const STROKES = /^M[ML0-9 ]+$/;
