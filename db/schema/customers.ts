import { sql } from "drizzle-orm";
import { boolean, check, index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { calls } from "./calls";
import { createdAt, day, id, instant, isPhone, isTrimmedText } from "./columns";
import { brands, products, serviceTypes } from "./masters";

const contactColumns = () => ({
  mobile: text().notNull(),
  name: text().notNull(),
  address: text(),
  area: text(),
  pincode: text(),
});

/** Filled by the triggers on `calls` and by `settle_customers()`. Calls and requests find theirs by mobile. */
export const customers = pgTable(
  "customers",
  {
    id: id(),
    ...contactColumns(),
    mobile: text().notNull().unique("customers_mobile_unique"),
    active: boolean().notNull().default(true),
    /** The import that brought the customer, whose undo may remove them. */
    importId: integer(),
    gstin: text(),
    /** Makes this row another number of that customer, as after a merge. It keeps its details, for a way back. */
    mainMobile: text(),
    /** When staff last corrected the details, which from then on count for more than those of calls. */
    correctedAt: instant(),
    createdAt: createdAt(),
  },
  (t) => [
    index("customers_main_mobile").on(t.mainMobile).where(sql`main_mobile is not null`),
    check("customers_mobile_digits", isPhone(t.mobile)),
    index("customers_search").using("gin", sql`mobile gin_trgm_ops`),
    index("customers_name_search").using("gin", sql`name gin_trgm_ops`),
  ],
);

/**
 * Customers on their way in. Inserting a mobile that an unfinished import also holds would wait on the unique
 * index, so only one transaction at a time adds customers and the others leave theirs here.
 */
export const customerArrivals = pgTable("customer_arrivals", {
  id: id(),
  ...contactColumns(),
  createdAt: createdAt(),
});

/** Holds the details as they were typed. The mobile is unverified, so they never overwrite the customer's. */
export const callRequests = pgTable(
  "call_requests",
  {
    id: id(),
    ...contactColumns(),
    serviceTypeId: integer()
      .notNull()
      .references(() => serviceTypes.id),
    brandId: integer().references(() => brands.id, { onDelete: "set null" }),
    productId: integer().references(() => products.id, { onDelete: "set null" }),
    preferredDate: day(),
    preferredSlot: text(),
    remarks: text(),
    status: text({ enum: ["Pending", "Accepted", "Rejected"] })
      .notNull()
      .default("Pending"),
    callId: integer().references(() => calls.id, { onDelete: "set null" }),
    /** Chosen by the booking form, so that a form sent twice makes one request. */
    submissionKey: text().notNull().unique("call_requests_submission_key_unique"),
    createdAt: createdAt(),
  },
  (t) => [
    check("call_requests_mobile_digits", isPhone(t.mobile)),
    check("call_requests_name_trimmed", isTrimmedText(t.name)),
    check("call_requests_status_known", sql`${t.status} in ('Pending', 'Accepted', 'Rejected')`),
    check("call_requests_call_when_accepted", sql`${t.callId} is null or ${t.status} = 'Accepted'`),
    index("call_requests_status").on(t.status, t.id),
    index("call_requests_mobile").on(t.mobile),
    index("call_requests_call").on(t.callId),
  ],
);

/** What a number has said about WhatsApp offers. It outlives the customer, and no row means not asked. */
export const phoneConsents = pgTable(
  "phone_consents",
  {
    phone: text().primaryKey(),
    state: text({ enum: ["agreed", "optedOut"] }).notNull(),
    source: text({ enum: ["staff", "booking", "reply"] }).notNull(),
    /** The staff member's name, when one recorded it. */
    recordedBy: text(),
    recordedAt: instant().notNull().defaultNow(),
  },
  (t) => [
    check("phone_consents_phone_digits", isPhone(t.phone)),
    check("phone_consents_state_known", sql`${t.state} in ('agreed', 'optedOut')`),
  ],
);

/** Numbers that take service messages but no marketing. It is apart from consent, which stands again on a resume. */
export const offerStops = pgTable(
  "offer_stops",
  {
    phone: text().primaryKey(),
    stopped: boolean().notNull(),
    /** The staff member's name. Empty when WhatsApp told us. */
    recordedBy: text(),
    recordedAt: instant().notNull().defaultNow(),
    /** WhatsApp's time for its latest word, since its events repeat and arrive out of order. */
    saidAt: instant(),
  },
  (t) => [check("offer_stops_phone_digits", isPhone(t.phone))],
);

/** Whose WhatsApp number `phone` was when it refused. The refusal stays theirs, whatever becomes of the call. */
export const refusalLinks = pgTable(
  "refusal_links",
  { mobile: text().notNull(), phone: text().notNull() },
  (t) => [primaryKey({ columns: [t.mobile, t.phone] })],
);

/** The STOPs heard so far, so that one which Meta delivers again cannot undo a later answer. */
export const stopReplies = pgTable(
  "stop_replies",
  { phone: text().notNull(), saidAt: instant().notNull() },
  (t) => [primaryKey({ columns: [t.phone, t.saidAt] })],
);
