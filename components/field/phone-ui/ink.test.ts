import { expect, test } from "vitest";
import { MOST_STROKE_CHARACTERS, STROKES } from "@/lib/field/finishing/strokes";
import { isFull, isSignature, lift, move, NO_INK, press } from "./ink";

test("points are whole, inside the box and not crowded", () => {
  let ink = press(NO_INK, 1, { x: 10.4, y: 9.6 });
  for (const point of [
    { x: 50, y: 50 },
    { x: 51, y: 51 },
    { x: 900, y: -20 },
  ])
    ink = move(ink, 1, point);
  expect(lift(ink, 1).path).toBe("M10 10L50 50L600 0");
});

test("a tap leaves a dot", () => {
  expect(lift(press(NO_INK, 1, { x: 5, y: 6 }), 1).path).toBe("M5 6L5 6");
});

test("a palm leaves nothing, whether it lands before the finger or after", () => {
  let ink = press(NO_INK, 1, { x: 500, y: 250 });
  ink = move(press(ink, 2, { x: 10, y: 10 }), 2, { x: 90, y: 10 });
  ink = press(ink, 3, { x: 400, y: 250 });
  for (const palm of [1, 3]) ink = lift(move(ink, palm, { x: 300, y: 200 }), palm);
  expect(lift(move(ink, 2, { x: 90, y: 90 }), 2).path).toBe("M10 10L90 10L90 90");
});

test("endless scribbling stays within what the server takes", () => {
  let ink = press(NO_INK, 1, { x: 0, y: 0 });
  for (let step = 0; step < 5000; step++) ink = move(ink, 1, { x: step % 2 ? 100 : 600, y: 300 });
  expect(isFull(ink.path)).toBe(true);
  expect(ink.path.length).toBeLessThanOrEqual(MOST_STROKE_CHARACTERS);
  expect(ink.path).toMatch(STROKES);
});

test.each([
  ["", false],
  ["M5 6L5 6", false],
  ["M5 6L5 6M500 200L500 200", false],
  ["M10 10L30 20L10 30", false],
  ["M10 10L90 40", true],
])("isSignature(%j) is %s", (path, expected) => {
  expect(isSignature(path)).toBe(expected);
});
