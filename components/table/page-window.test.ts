import { expect, test } from "vitest";
import { pageWindow } from "./page-window";

test.each([
  [1, 1, [1]],
  [2, 3, [1, 2, 3]],
  [3, 20, [1, 2, 3, 4, 5]],
  [4, 20, [2, 3, 4, 5, 6]],
  [19, 20, [16, 17, 18, 19, 20]],
])("page %i of %i", (page, totalPages, pages) => {
  expect(pageWindow(page, totalPages)).toEqual(pages);
});
