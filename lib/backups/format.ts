import { z } from "zod";

// A backup is a gzipped tar: the manifest, the tables' pieces, the uploads, and last the summary.

export const FORMAT = 1;
export const MANIFEST = "callbook-backup.json";
export const SUMMARY = "summary.json";

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  createdAt: z.iso.datetime(),
  /** How many migrations the database had had. */
  level: z.int().positive(),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.record(z.string(), z.string().regex(/^-?\d{1,19}$/)),
});

export const summarySchema = z.object({
  rows: z.record(z.string(), z.int()),
  uploads: z.int(),
  /** Uploads that the database lists and the disk did not have. */
  missingUploads: z.int(),
  /** Of every earlier entry, in order: its name, a line feed, its length, a line feed and its bytes. */
  sha256: z.string(),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type Summary = z.infer<typeof summarySchema>;

export const PIECE_NAME = /^tables\/([^/]+)\/\d+\.csv$/;
export const UPLOAD_NAME = /^uploads\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

export function pieceName(table: string, number: number): string {
  return `tables/${encodeURIComponent(table)}/${String(number).padStart(6, "0")}.csv`;
}
