import { expect, test } from "vitest";
import { headline } from "./headlines";
import { timelineOf } from "./timeline";
import { stepsOffered, whatIsMissing } from "./visit-words";

const at = (hour) => `2026-04-20T0${hour}:00:00.000Z`;
const change = (field, from, to) => ({ field, from, to });
const entry = (hour, rest) => ({ at: at(hour), action: "updated", source: null, changes: [], ...rest });

test("changes of engineer and day read as bookings, with steps and notes in between", () => {
  const visit = { engineer: "Bimal Roy", day: "2026-04-22", slot: "09:00-11:00" };
  const history = [
    entry(8, { source: "board", visit: { ...visit, deed: "needsPart" } }),
    entry(8, { changes: [change("jobStatusId", "Engineer Assigned", "Part Pending")] }),
    entry(6, { source: "board", visit: { ...visit, deed: "slot" } }),
    entry(6, { source: "board", changes: [change("visitDate", "2026-04-21", "2026-04-22")] }),
    entry(5, { source: "merge", changes: [change("engineerId", "Bimal", "Bimal Roy")] }),
    entry(4, { source: "plan", changes: [change("engineerId", "Ravi Das", "Bimal")] }),
    entry(3, { changes: [change("visitDate", null, "2026-04-21")] }),
    entry(2, { changes: [change("engineerId", null, "Ravi Das")] }),
    entry(1, { action: "created" }),
  ];
  const notes = [7, 7, 9].map((hour, id) => ({ id, createdAt: at(hour), body: `Note ${id}` }));
  const moments = timelineOf({ names: { engineerId: "Bimal Roy" }, visitDate: "2026-04-22" }, history, notes);
  expect(moments.map(({ note, deed }) => note?.body ?? headline(deed))).toEqual([
    "Note 2",
    "marked Bimal Roy's visit as Needs a part",
    "Note 1",
    "Note 0",
    "booked Bimal Roy for 22/04/2026, 09:00–11:00 on the board",
    "edited the call by merging two values",
    "booked Bimal for 21/04/2026 by a plan",
    "booked Ravi Das for 21/04/2026",
    "gave the visit to Ravi Das with no day",
    "added the call",
  ]);
  expect(moments[1].deed.changes).toMatchObject([{ to: "Part Pending" }]);
});

test.each([
  [null, null, "planned", "No engineer or day yet.", undefined],
  [null, "2026-04-20", "planned", "No engineer yet.", undefined],
  [1, null, "planned", "No day yet.", "onTheWay"],
  [1, "2026-04-21", "planned", null, undefined],
  [1, "2026-04-20", "onTheWay", null, "reached"],
  [1, "2026-04-19", "planned", "The day has passed with nothing recorded.", "onTheWay"],
  [1, "2026-04-19", "reached", "The day has passed with no outcome recorded.", "done"],
  [1, "2026-04-20", "notHome", "The next visit is not booked yet.", "onTheWay"],
])("engineer %s on %s, %s: %s", (engineerId, day, state, missing, next) => {
  const visit = { engineerId, day, state };
  expect(whatIsMissing(visit, "2026-04-20")).toBe(missing);
  expect(stepsOffered(visit, { closed: false }, "2026-04-20", "UTC")[0]).toBe(next);
});
