import { createParser } from "nuqs/server";
import { readDay } from "@/lib/values/day";

// A value that these cannot read is dropped, so a mistyped address still shows a list.

export const idParam = createParser({
  parse: (text) => (/^[1-9]\d{0,8}$/.test(text) ? Number(text) : null),
  serialize: String,
});

export const pageParam = createParser({
  parse: (text) => (/^[1-9]\d{0,6}$/.test(text) ? Number(text) : null),
  serialize: String,
}).withDefault(1);

export const dayParam = createParser({ parse: readDay, serialize: String });

export const monthParam = createParser({
  parse: (text) => (readDay(`${text}-01`) ? text : null),
  serialize: String,
});

export const toggleParam = createParser({ parse: (text) => text === "true" || null, serialize: String });
