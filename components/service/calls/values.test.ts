import { expect, test } from "vitest";
import { StatusBadge } from "./values";

test.each([
  ["Cancellation Avoided", "finished", "success"],
  ["Customer Refused", "cancelled", "neutral"],
])("a call closed as %s, which is %s, has a %s badge", (name, outcome, tone) => {
  expect(StatusBadge({ name, closed: true, statuses: [{ name, outcome }] })).toMatchObject({
    props: { tone },
  });
});
