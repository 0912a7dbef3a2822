import { z } from "zod";
import { MASTER_KINDS } from "@/lib/directory/masters/master";
import { nameInput } from "@/lib/directory/masters/names";
import { OUTCOMES } from "@/lib/directory/masters/outcome";
import { idInput } from "@/lib/platform/access/inputs";
import { ACTUAL_HOLDS, ADD_ONLY } from "./choices";
import { storable } from "./inputs";
import { STAGED_FIELDS } from "./staged-columns";

const MOST_ANSWERS = 10_000;

/** What one of the file's words stands for: a master's name, which may be new, or an engineer's mobile. */
export const valueInput = z.object({
  kind: z.enum(MASTER_KINDS),
  written: storable,
  target: z.union([z.literal(""), nameInput]),
});

/** What a person says about the rows once they are staged. None of it changes how a cell is read. */
export const answersInput = z.object({
  mode: z.object({ update: z.boolean(), reopen: z.boolean(), overwrite: z.boolean() }).default(ADD_ONLY),
  /** `update` is what the source's later previews start with. */
  source: z
    .object({ id: idInput.optional(), name: nameInput.optional(), update: z.boolean().optional() })
    .optional(),
  values: z.array(valueInput).max(MOST_ANSWERS).default([]),
  /** For words with no answer: offer guesses, or take those that are safe with nobody looking. */
  guess: z.enum(["offer", "unattended"]).optional(),
  /** For each new status that was asked about, its outcome or only whether it closes the call. */
  closes: z
    .array(z.object({ name: storable, closes: z.boolean().optional(), outcome: z.enum(OUTCOMES).optional() }))
    .max(MOST_ANSWERS)
    .default([]),
  brandPays: z
    .array(z.object({ name: storable, pays: z.boolean() }))
    .max(MOST_ANSWERS)
    .default([]),
  /** Held-back changes to make after all: a row's, a field's in every row, or one field of one row. */
  accepted: z
    .array(
      z
        .object({ line: z.int32().optional(), field: z.enum(STAGED_FIELDS).optional() })
        .refine(({ line, field }) => line !== undefined || field !== undefined, "Name a line or a field"),
    )
    .max(MOST_ANSWERS)
    .default([]),
  /** The preview's `historySeen`. Nothing is accepted over an edit that came after it. */
  historySeen: z.int().min(0).optional(),
  /** Whether the cash on new calls that are already closed has been handed in. */
  settled: z.boolean().default(false),
  /** The source remembers it, unless the import is unattended. */
  actualHolds: z.enum(ACTUAL_HOLDS).optional(),
});

export type Answers = z.output<typeof answersInput>;
export type ValueAnswer = Answers["values"][number];
export type Acceptance = Answers["accepted"][number];
