import { MOST_STROKE_CHARACTERS, SIGNATURE_BOX } from "@/lib/field/finishing/strokes";

export type Point = { x: number; y: number };

/** `contacts` holds the last point of each pointer that may write, and `pen` is the one that is writing. */
export type Ink = { path: string; contacts: Record<number, Point>; pen?: number };

export const NO_INK: Ink = { path: "", contacts: {} };

// Distances are in the units of SIGNATURE_BOX.
const LEAST_STEP = 3;
/** A resting hand trembles by less than this. */
const LEAST_FIRST_STEP = 8;
const LEAST_SIGNATURE = 60;
const LONGEST_PIECE = "M600 300L600 300".length;

const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);
const clamp = (value: number, most: number): number => Math.round(Math.min(Math.max(value, 0), most));
const pair = ({ x, y }: Point): string => `${x} ${y}`;

function inBox({ x, y }: Point): Point {
  return { x: clamp(x, SIGNATURE_BOX.width), y: clamp(y, SIGNATURE_BOX.height) };
}

export function isFull(path: string): boolean {
  return path.length + LONGEST_PIECE > MOST_STROKE_CHARACTERS;
}

function extended(path: string, piece: string): string {
  return isFull(path) ? path : path + piece;
}

export function press(ink: Ink, id: number, at: Point): Ink {
  return ink.pen === undefined ? { ...ink, contacts: { ...ink.contacts, [id]: inBox(at) } } : ink;
}

/** The first contact to move writes and the others are forgotten, since a palm often lands before the finger. */
export function move(ink: Ink, id: number, to: Point): Ink {
  const contact = ink.contacts[id];
  const last = inBox(to);
  const writing = ink.pen === id;
  if (!contact || distance(contact, last) < (writing ? LEAST_STEP : LEAST_FIRST_STEP)) return ink;
  return {
    path: extended(ink.path, `${writing ? "" : `M${pair(contact)}`}L${pair(last)}`),
    contacts: { [id]: last },
    pen: id,
  };
}

/** Forgets a contact without leaving a dot. */
export function drop({ path, contacts, pen }: Ink, id: number): Ink {
  const { [id]: _gone, ...others } = contacts;
  return { path, contacts: others, pen: pen === id ? undefined : pen };
}

/** A tap leaves a line of no length, which round caps show as a dot. */
export function lift(ink: Ink, id: number): Ink {
  const contact = ink.contacts[id];
  if (!contact || ink.pen === id) return drop(ink, id);
  return { ...drop(ink, id), path: extended(ink.path, `M${pair(contact)}L${pair(contact)}`) };
}

/** Whether some line was drawn and the lines reach further than a slip of the finger. Dots do not count. */
export function isSignature(path: string): boolean {
  const points = path.split("M").flatMap((stroke) => {
    const pairs = new Set(stroke.split("L"));
    return pairs.size > 1 ? [...pairs].map((each) => each.split(" ").map(Number)) : [];
  });
  const span = (axis: number): number => {
    const values = points.map((point) => point[axis] ?? 0);
    return Math.max(...values) - Math.min(...values);
  };
  return points.length > 0 && Math.hypot(span(0), span(1)) >= LEAST_SIGNATURE;
}
