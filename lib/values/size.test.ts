import { expect, test } from "vitest";
import { formatLimit } from "./size";

test.each([
  [16_000, "16 kB"],
  [1_000_000, "1 MB"],
  [4 * 2 ** 20, "4 MB"],
  [11_000_000, "10 MB"],
  [100 * 2 ** 20 + 100_000, "100 MB"],
])("a limit of %i bytes is published as %s", (bytes, text) => {
  expect(formatLimit(bytes)).toBe(text);
});
