import { eq } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { throttles } from "@/db/schema/accounts";
import { calls } from "@/db/schema/calls";
import { testDb, withDatabase } from "@/lib/testing/database";
import { ODD_VALUES } from "@/lib/testing/odd-values";
import { oneOfEverything } from "@/lib/testing/one-of-everything";
import { OPERATIONS } from "@/lib/testing/operations";
import { newPhone } from "@/lib/testing/records";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { GUEST } from "./actor";
import { isRefusal } from "./refusal";

vi.mock("node:crypto", async (original) =>
  (await import("@/lib/testing/quick-passwords")).withQuickScrypt(await original()),
);

withDatabase();

/** The schema under its wrappers, such as `optional` and a trailing `transform`. */
function core({ def }) {
  const inner = def.innerType ?? def.in;
  return inner ? core(inner) : def;
}

const hasParts = (schema) => ["object", "array", "record"].includes(core(schema).type);

/** An ordinary value for a field: the first of these that it takes. */
function plainValue(schema, key) {
  const { type, shape, element, options, entries } = core(schema);
  if (type === "object") {
    const required = Object.entries(shape).filter(([, field]) => !field.safeParse(undefined).success);
    return Object.fromEntries(required.map(([name, field]) => [name, plainValue(field, name)]));
  }
  if (type === "array") return [plainValue(element, key)];
  if (type === "record") return {};
  if (options?.every(hasParts)) return plainValue(options[0], key);
  const guesses = [newPhone(), 1, true, "2026-03-01", "2026-03", "1.00", crypto.randomUUID(), "[]", null];
  if (/amount/.test(key)) guesses.shift();
  return [...Object.values(entries ?? {}), ...guesses].find((guess) => schema.safeParse(guess).success);
}

/** For each field that takes `odd`, however deep: its path, and a plain input with `odd` in that one place. */
function* placings(schema, odd, path) {
  const { type, shape, element, options, valueType } = core(schema);
  function* inside(part, step, wrap) {
    for (const [at, value] of placings(part, odd, path + step)) yield [at, wrap(value)];
  }
  if (type === "object") {
    for (const [key, field] of Object.entries(shape))
      yield* inside(field, `.${key}`, (value) => ({ ...plainValue(schema), [key]: value }));
  } else if (type === "array") yield* inside(element, "[]", (value) => [value]);
  else if (type === "record") {
    yield* inside(valueType, "{}", (value) => ({ key: value }));
    if (typeof odd === "string") yield [`${path}{key}`, { [odd]: plainValue(valueType) }];
  } else if (options?.every(hasParts)) for (const option of options) yield* placings(option, odd, path);
  else if (schema.safeParse(odd).success) yield [path, odd];
}

test("whatever a field lets through, its operation does the work or refuses, and never breaks", async () => {
  vi.stubEnv("DATA_DIR", scratchFolder());
  const actors = { ...(await oneOfEverything()), guest: GUEST };
  const db = await testDb();
  const faults = [];
  const reached = new Set();

  for (const [name, operation] of OPERATIONS) {
    const actor = Object.values(actors).find(({ role }) => operation.roles.includes(role));
    if (!actor) continue;
    // An earlier operation may have taken the call from its engineer.
    await db.update(calls).set({ engineerId: 1 }).where(eq(calls.id, 1));
    for (const odd of ODD_VALUES) {
      if (operation.roles.includes("guest")) await db.delete(throttles);
      for (const [path, input] of placings(operation.input, odd, name)) {
        await operation(actor, input).then(
          () => reached.add(path),
          (error) =>
            isRefusal(error) ||
            faults.push(`${path} = ${JSON.stringify(odd).slice(0, 40)}: ${error.cause ?? error}`),
        );
      }
    }
  }

  expect(faults).toEqual([]);
  // The plain inputs are good enough for odd values to get all the way to the database.
  const deepest = [
    "createCall.values.remarks",
    "updateCall.changes.collected",
    "listCalls.filter.search",
    "saveJob.changes.parts",
    "bookService.address",
    "trackProgress.token",
  ];
  expect(deepest.filter((path) => !reached.has(path))).toEqual([]);
}, 600_000);
