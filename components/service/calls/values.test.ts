import { expect, test } from "vitest";
import { StatusBadge } from "./values";

test.each([
  ["Completed", "success"],
  ["Cancelled", "neutral"],
  ["Customer Cancelled", "neutral"],
])("a call closed as %s has a %s badge", (name, tone) => {
  expect(StatusBadge({ name, closed: true, statuses: [] })).toMatchObject({ props: { tone } });
});
