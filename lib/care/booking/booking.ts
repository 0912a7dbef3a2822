import { createHash } from "node:crypto";
import { and, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { callRequests, customers } from "@/db/schema/customers";
import { brands, products, serviceTypes } from "@/db/schema/masters";
import { countAttempt, spendAttempt } from "@/lib/directory/accounts/throttle";
import { readBusiness } from "@/lib/directory/business/business";
import { agreeByBooking } from "@/lib/directory/customers/consent";
import { EVERYONE } from "@/lib/platform/access/actor";
import { dayInput, idInput, orEmpty, phoneInput, rawInput, textInput } from "@/lib/platform/access/inputs";
import { procedure, query, transactAs } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { correctRequest, storeRequest } from "@/lib/service/requests/store-request";
import { trackingPath } from "@/lib/service/tracking-links/link";
import { usualSlotInput } from "@/lib/service/visits/inputs";
import type { Slot } from "@/lib/service/visits/visit";
import type { Day } from "@/lib/values/day";
import { couldBeMobile } from "@/lib/values/phone";
import { type BookableDays, bookableDays, checkBookable } from "./bookable-days";

// Generous, because a mobile network puts many phones behind one address.
const PER_ADDRESS = { attempts: 20, seconds: 3600 };
const PER_MOBILE = { attempts: 5, seconds: 86_400 };

type Offered = { id: number; name: string }[];

export type BookingChoices = BookableDays & { services: Offered; brands: Offered; products: Offered };

async function readChoices(db: Db): Promise<BookingChoices> {
  const active = (
    table: typeof brands | typeof products | typeof serviceTypes,
    also?: SQL,
  ): Promise<Offered> =>
    db
      .select({ id: table.id, name: table.name })
      .from(table)
      .where(and(eq(table.active, true), also))
      .orderBy(sql`lower(${table.name})`);
  return {
    services: await active(serviceTypes, eq(serviceTypes.bookable, true)),
    brands: await active(brands),
    products: await active(products),
    ...bookableDays(),
  };
}

export const getBookingChoices = query({
  roles: EVERYONE,
  input: z.object({}),
  run: ({ db }): Promise<BookingChoices> => readChoices(db),
});

const pincodeInput = rawInput()
  .transform((text) => text.replace(/\s/g, ""))
  .refine((text) => /^[1-9]\d{5}$/.test(text), "Must be a 6-digit pincode");

const bookingInput = z.object({
  name: textInput(100),
  mobile: phoneInput("Mobile Number must be exactly 10 digits.").refine(
    couldBeMobile,
    "This is not a real mobile number. Enter the one that we can call you on.",
  ),
  address: textInput(500),
  area: orEmpty(textInput(100)).default(null),
  pincode: orEmpty(pincodeInput).default(null),
  serviceTypeId: idInput,
  brandId: orEmpty(idInput).default(null),
  productId: orEmpty(idInput).default(null),
  preferredDate: orEmpty(dayInput).default(null),
  preferredSlot: usualSlotInput.default(null),
  remarks: orEmpty(textInput(1000)).default(null),
  wantsOffers: z.boolean().default(false),
  /** Random for each form that is opened. */
  formKey: z.uuid("Reload the page, then try again."),
  clientAddress: textInput(100),
});

const NOUNS = { serviceTypeId: "service", brandId: "brand", productId: "appliance" };

const notOffered = (field: keyof typeof NOUNS): Refusal =>
  Refusal.onField("invalid", field, `This ${NOUNS[field]} is no longer offered. Choose another.`);

type Chosen = Record<keyof typeof NOUNS, number | null> & {
  preferredDate: Day | null;
  preferredSlot: Slot | null;
};

async function checkChoices(db: Db, chosen: Chosen): Promise<void> {
  const choices = await readChoices(db);
  function check(field: keyof typeof NOUNS, offered: Offered): void {
    if (chosen[field] !== null && !offered.some(({ id }) => id === chosen[field])) throw notOffered(field);
  }
  check("serviceTypeId", choices.services);
  check("brandId", choices.brands);
  check("productId", choices.products);
  if (chosen.preferredDate)
    checkBookable("preferredDate", chosen.preferredDate, "preferredSlot", chosen.preferredSlot);
}

/** A mobile over its limit and a deactivated customer get one refusal, so that it gives neither away. */
async function checkMobile(db: Db, mobile: string): Promise<void> {
  const { attempts } = await countAttempt(db, {
    key: `booking-mobile:${mobile}`,
    seconds: PER_MOBILE.seconds,
  });
  const deactivated = await db.$count(
    customers,
    and(eq(customers.mobile, mobile), eq(customers.active, false)),
  );
  if (attempts <= PER_MOBILE.attempts && deactivated === 0) return;
  const { phone } = await readBusiness(db);
  const help = phone ? `Please call us on ${phone}.` : "Please call us.";
  const limit = `We take at most ${PER_MOBILE.attempts} online bookings a day for one number.`;
  throw new Refusal("throttled", `This booking could not be made online. ${limit} ${help}`);
}

const digest = (facts: object): string =>
  createHash("sha256").update(JSON.stringify(facts)).digest("base64url");

/** Makes a Pending request, and returns the path of its tracking page. */
export const bookService = procedure({
  roles: EVERYONE,
  input: bookingInput,
  // A merge or a delete may come between the check and the save.
  constraints: {
    call_requests_service_type_id_service_types_id_fk: () => notOffered("serviceTypeId"),
    call_requests_brand_id_brands_id_fk: () => notOffered("brandId"),
    call_requests_product_id_products_id_fk: () => notOffered("productId"),
  },

  async run({ db, actor, input: { formKey, clientAddress, wantsOffers, ...values } }): Promise<string> {
    // After a lost reply, a new name, address or day corrects the request. Other remarks may mean another appliance.
    const jobKey = digest([formKey, values.mobile, values.serviceTypeId, values.productId, values.remarks]);
    const submissionKey = `${jobKey}:${digest(values)}`;
    const isThisSubmission = eq(callRequests.submissionKey, submissionKey);
    if ((await db.$count(callRequests, isThisSubmission)) === 0) {
      await checkChoices(db, values);
      await spendAttempt(db, { key: `booking-address:${clientAddress}`, ...PER_ADDRESS });
      await checkMobile(db, values.mobile);
    }
    return transactAs(db, actor, async (tx) => {
      const request = { ...values, submissionKey };
      const { id } = (await correctRequest(tx, jobKey, request)) ?? (await storeRequest(tx, request));
      if (wantsOffers) await agreeByBooking(tx, values.mobile);
      return trackingPath(tx, "request", id);
    });
  },
});
