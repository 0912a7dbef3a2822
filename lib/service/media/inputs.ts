import { z } from "zod";
import { rawInput } from "@/lib/platform/access/inputs";
import { PURPOSES, type Purpose } from "./media-file";

const MOST_AT_ONCE = 100;

export const fileIdInput = z.uuid("Must be a file's id");

export const purposeInput = z.enum(Object.keys(PURPOSES) as Purpose[]);

/** A name is only ever shown, so an odd one is tidied rather than refused. */
export const fileNameInput = rawInput(undefined, 4000).transform((name) => {
  const visible = name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "").trim();
  return [...visible].slice(-120).join("") || "file";
});

export const mediaDeltaInput = z
  .object({
    add: z.array(fileIdInput).max(MOST_AT_ONCE, `Add at most ${MOST_AT_ONCE} files at once`).default([]),
    remove: z.array(fileIdInput).max(10_000).default([]),
  })
  .prefault({});
