import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  boolean,
  check,
  integer,
  pgTable,
  text,
  unique,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { credentialColumns } from "./accounts";
import { createdAt, id, isPhone, isTrimmedText } from "./columns";

const masterColumns = () => ({
  id: id(),
  name: text().notNull(),
  /** Names from before a rename or a merge, which imports still recognise. */
  formerNames: text().array().notNull().default(sql`'{}'`),
  active: boolean().notNull().default(true),
  createdAt: createdAt(),
});

const nameRules = (table: string, name: AnyPgColumn) => [
  uniqueIndex(`${table}_name_unique`).on(sql`lower(${name})`),
  check(`${table}_name_trimmed`, isTrimmedText(name)),
];

export const brands = pgTable(
  "brands",
  {
    ...masterColumns(),
    /** How long the brand allows for a call. It fills a new call's empty Due by. */
    dueHours: integer(),
  },
  (t) => [...nameRules("brands", t.name), check("brands_due_hours_positive", sql`${t.dueHours} >= 1`)],
);

export const products = pgTable(
  "products",
  {
    ...masterColumns(),
    /** How long the maker's warranty runs from the purchase date. */
    warrantyMonths: integer().notNull().default(12),
  },
  (t) => [
    ...nameRules("products", t.name),
    check("products_warranty_months_positive", sql`${t.warrantyMonths} >= 1`),
  ],
);

export const serviceTypes = pgTable(
  "service_types",
  { ...masterColumns(), bookable: boolean().notNull().default(true) },
  (t) => nameRules("service_types", t.name),
);

export const warranties = pgTable(
  "warranties",
  { ...masterColumns(), brandPays: boolean().notNull().default(false) },
  (t) => nameRules("warranties", t.name),
);

export const jobStatuses = pgTable(
  "job_statuses",
  {
    ...masterColumns(),
    outcome: text({ enum: ["open", "finished", "cancelled"] })
      .notNull()
      .default("open"),
    /** Follows from the outcome. It is a column so that calls can copy it through their foreign key. */
    closesCall: boolean().notNull().default(false),
    /** Marks the statuses that have behaviour, so that renaming them changes nothing. */
    meaning: text({ enum: ["open", "assigned", "partPending"] }).unique("job_statuses_meaning_unique"),
    /** Whether engineers can choose it on their phones. */
    forEngineers: boolean().notNull().default(true),
  },
  (t) => [
    ...nameRules("job_statuses", t.name),
    unique("job_statuses_id_closes_call").on(t.id, t.closesCall),
    check("job_statuses_meaning_known", sql`${t.meaning} in ('open', 'assigned', 'partPending')`),
    check("job_statuses_outcome_known", sql`${t.outcome} in ('open', 'finished', 'cancelled')`),
    check("job_statuses_closes_by_outcome", sql`${t.closesCall} = (${t.outcome} <> 'open')`),
  ],
);

export const engineers = pgTable(
  "engineers",
  {
    ...masterColumns(),
    phone: text().notNull().unique("engineers_phone_unique"),
    city: text(),
    /** Two engineers may share a name. Stored, so that finding a namesake costs little. */
    nameKey: text().generatedAlwaysAs(sql`name_key(name)`),
    /** Of the engineers merged into this one, since a former name may be someone else's too. */
    formerIds: integer().array().notNull().default(sql`'{}'`),
    formerPhones: text().array().notNull().default(sql`'{}'`),
    ...credentialColumns(),
  },
  (t) => [
    check("engineers_name_trimmed", isTrimmedText(t.name)),
    check("engineers_phone_digits", isPhone(t.phone)),
  ],
);
