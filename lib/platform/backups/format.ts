import { z } from "zod";

// A backup is a gzipped tar: the manifest, the tables' pieces, the uploads, and last the summary.
// A daily one lists its uploads in the manifest instead of holding them.

/** Every version reads this one, so going back to an older version stays possible. */
export const WHOLE_FORMAT = 1;
export const DAILY_FORMAT = 2;
export const MANIFEST = "callbook-backup.json";
export const SUMMARY = "summary.json";

const storedUploadSchema = z.object({
  id: z.guid(),
  size: z.int(),
  sha256: z.string().regex(/^[0-9a-f]{64}$/),
});

export const manifestSchema = z.object({
  format: z.literal([WHOLE_FORMAT, DAILY_FORMAT]),
  createdAt: z.iso.datetime(),
  /** How many migrations the database had had. */
  level: z.int().positive(),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.record(z.string(), z.string().regex(/^-?\d{1,19}$/)),
  storedUploads: z.array(storedUploadSchema).optional(),
});

export const summarySchema = z.object({
  rows: z.record(z.string(), z.int()),
  uploads: z.int(),
  /** Uploads that the database lists and the disk did not have. */
  missingUploads: z.int(),
  /** Of every earlier entry, in order: its name, a line feed, its length, a line feed and its bytes. */
  sha256: z.string(),
});

export type StoredUpload = z.infer<typeof storedUploadSchema>;
export type Manifest = z.infer<typeof manifestSchema>;
export type Summary = z.infer<typeof summarySchema>;

export const PIECE_NAME = /^tables\/([^/]+)\/\d+\.csv$/;
export const UPLOAD_NAME = /^uploads\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

export function pieceName(table: string, number: number): string {
  return `tables/${encodeURIComponent(table)}/${String(number).padStart(6, "0")}.csv`;
}
