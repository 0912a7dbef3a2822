import { z } from "zod";
import type { Actor } from "@/lib/platform/access/actor";
import type { Problem } from "@/lib/platform/access/refusal";
import type { SaveRefusalDetail } from "@/lib/service/calls/call";
import { ALL_FIELDS, type CallField, fieldInfo, isPartTwo, isWritable } from "@/lib/service/calls/fields";
import type { callValuesInput } from "@/lib/service/calls/inputs";
import { CALL_NUMBER_TAKEN_MESSAGE } from "@/lib/service/calls/rules";
import { masterLookup } from "./master-ids";

const scalar = z.union([z.string(), z.number()], "Must be text or a number");

// The object that a reply holds is taken too, so that a call can be sent back as it came.
const engineer = z.union(
  [
    scalar,
    z.object({ engineerId: scalar }).transform(({ engineerId }) => engineerId),
    z.object({ _id: scalar }).transform(({ _id }) => _id),
  ],
  "Must be an engineer's id",
);

/** Checks only the JSON types. The rules are the operations', which the screens share. Other keys are ignored. */
function bodyOf(fields: CallField[]) {
  const shape = fields.map((field) => [
    fieldInfo(field).apiName,
    (field === "engineerId" ? engineer : scalar).nullish(),
  ]);
  return z.object(Object.fromEntries(shape) as Record<never, never>);
}

const WRITABLE = ALL_FIELDS.filter(isWritable);
const allowRepeat = z.union([z.boolean(), z.stringbool()], "Must be true or false").nullish();
const serviceImages = z
  .unknown()
  .optional()
  .describe("In a multipart body: new files, and JSON that lists the media to keep. Ignored in a JSON body.");
const version = scalar.nullish();

export const createBody = bodyOf(WRITABLE).extend({ allowRepeat, service_images: serviceImages });
export const updateBody = createBody.extend({ version });
export const partTwoBody = bodyOf(
  WRITABLE.filter((field) => isPartTwo(field) || field === "collected"),
).extend({ version });

type SentValues = z.input<typeof callValuesInput> & { callNumber: string };

/** The fields that a body holds, under the operations' names and with masters as ids. */
export async function valuesOf(actor: Actor, body: Record<string, unknown>): Promise<SentValues> {
  const idOf = masterLookup(actor);
  const values: Record<string, unknown> = {};
  for (const field of WRITABLE) {
    const info = fieldInfo(field);
    const sent = body[info.apiName];
    if (sent === undefined) continue;
    values[field] = info.kind === "master" && sent !== null ? await idOf(info.master, String(sent)) : sent;
  }
  return values as SentValues;
}

/** Existing clients look for these words in an error that is plain text. */
function uniquenessError({ kind, fields, detail }: Problem): object | undefined {
  const why = detail as SaveRefusalDetail | undefined;
  if (why?.reason === "repeatMobile") return { error: "contactNumber must be unique" };
  if (kind !== "conflict" || !fields?.callNumber?.startsWith(CALL_NUMBER_TAKEN_MESSAGE)) return undefined;
  const inBin = why?.reason === "callNumberTaken" && why.inBin;
  return { error: `callNumber must be unique.${inBin ? " The call that has it is in the bin." : ""}` };
}

export const SAVE_WORDING = {
  fieldNames: Object.fromEntries(ALL_FIELDS.map((field) => [field, fieldInfo(field).apiName])),
  refusalBody: uniquenessError,
};
