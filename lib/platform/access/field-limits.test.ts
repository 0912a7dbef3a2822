import { expect, test } from "vitest";
import { z } from "zod";
import { eventInput } from "@/lib/field/job-events/inputs";
import { OPERATIONS } from "@/lib/testing/operations";
import { recordInput, textInput } from "./inputs";

/** The places in a JSON schema that take text, items or keys without end. */
function openEnds(node, at) {
  const options = node.anyOf ?? node.oneOf ?? node.allOf;
  if (options) return options.flatMap((option) => openEnds(option, at));
  if ("enum" in node || "const" in node || node.format === "uuid") return [];
  const unless = (limit) => (limit === undefined ? [at] : []);
  const types = [node.type ?? "anything"].flat();
  if (types.includes("anything")) return [at];
  if (types.includes("string")) return unless(node.maxLength);
  if (types.includes("array")) return [...unless(node.maxItems), ...openEnds(node.items, `${at}[]`)];
  const named = Object.entries(node.properties ?? {}).flatMap(([key, each]) =>
    openEnds(each, `${at}.${key}`),
  );
  if (!node.additionalProperties) return named;
  return [
    ...named,
    ...unless(node.maxProperties ?? node.propertyNames?.enum),
    ...openEnds(node.propertyNames ?? {}, `${at}{key}`),
    ...openEnds(node.additionalProperties, `${at}{}`),
  ];
}

const unbounded = (name, schema) =>
  openEnds(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), name);

test("every text, list and record that a user can send has a limit", () => {
  const found = OPERATIONS.filter(([, { roles }]) => roles.some((role) => role !== "system")).flatMap(
    (
      [name, { input }], // A phone's events are checked one by one, so that a bad one holds up no other.
    ) => unbounded(name, name === "deliverEvents" ? eventInput : input),
  );
  // These two are bytes, which are counted as they arrive.
  expect(found.sort()).toEqual(["receiveWebhook.body", "uploadFile.content"]);
});

test("the walk finds each kind of open end, however deep", () => {
  const schema = z.object({
    short: textInput(5),
    list: z.array(z.object({ note: z.union([z.int(), z.string().optional()]) })),
    map: z.record(z.string(), z.unknown()),
  });
  expect(unbounded("x", schema)).toEqual(["x.list", "x.list[].note", "x.map", "x.map{key}", "x.map{}"]);
});

test("limits are enforced, and text is measured as it is stored", () => {
  const record = recordInput(z.string(), z.int(), 1);
  expect(record.safeParse({ a: 1, b: 2 }).error.issues[0].message).toBe("Must have at most 1 entries");
  expect(textInput(3).parse("  a\r\nb ")).toBe("a\nb");
  expect(textInput(3).safeParse("abcd").error.issues[0].message).toBe("Must be at most 3 characters");
});
