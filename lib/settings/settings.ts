import { z } from "zod";

const schema = z.object({
  DATA_DIR: z.string().default("./data"),
  DATABASE_URL: z.string().optional(),
  TIME_ZONE: z.string().default("Asia/Kolkata"),
});

export type Settings = z.infer<typeof schema>;

export function settings(): Settings {
  return schema.parse(process.env);
}
