import { createHash } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { callRequests, customers } from "@/db/schema/customers";
import { serviceTypes } from "@/db/schema/masters";
import { countAttempt, spendAttempt } from "@/lib/directory/accounts/throttle";
import { readBusiness } from "@/lib/directory/business/business";
import { agreeByBooking } from "@/lib/directory/customers/consent";
import { EVERYONE } from "@/lib/platform/access/actor";
import { dayInput, idInput, orEmpty, phoneInput, rawInput, textInput } from "@/lib/platform/access/inputs";
import { procedure, query, transactAs } from "@/lib/platform/access/operation";
import { Refusal } from "@/lib/platform/access/refusal";
import { today } from "@/lib/platform/settings/today";
import { correctRequest, storeRequest } from "@/lib/service/requests/store-request";
import { trackingPath } from "@/lib/service/tracking-links/link";
import { addDays, type Day } from "@/lib/values/day";
import { couldBeMobile } from "@/lib/values/phone";

const DAYS_AHEAD = 90;
// Generous, because a mobile network puts many phones behind one address.
const PER_ADDRESS = { attempts: 20, seconds: 3600 };
const PER_MOBILE = { attempts: 5, seconds: 86_400 };

export type BookingChoices = { services: { id: number; name: string }[]; firstDay: Day; lastDay: Day };

async function readChoices(db: Db): Promise<BookingChoices> {
  const services = await db
    .select({ id: serviceTypes.id, name: serviceTypes.name })
    .from(serviceTypes)
    .where(and(eq(serviceTypes.active, true), eq(serviceTypes.bookable, true)))
    .orderBy(serviceTypes.name);
  return { services, firstDay: today(), lastDay: addDays(today(), DAYS_AHEAD) };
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
  preferredDate: orEmpty(dayInput).default(null),
  remarks: orEmpty(textInput(1000)).default(null),
  wantsOffers: z.boolean().default(false),
  /** Random for each form that is opened. */
  formKey: z.uuid("Reload the page, then try again."),
  clientAddress: textInput(100),
});

async function checkChoices(db: Db, serviceTypeId: number, day: Day | null): Promise<void> {
  const { services, firstDay, lastDay } = await readChoices(db);
  if (!services.some(({ id }) => id === serviceTypeId)) {
    throw Refusal.onField("invalid", "serviceTypeId", "This service is no longer offered. Choose another.");
  }
  if (day && (day < firstDay || day > lastDay)) {
    throw Refusal.onField("invalid", "preferredDate", `Choose today or one of the next ${DAYS_AHEAD} days`);
  }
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
  async run({ db, actor, input: { formKey, clientAddress, wantsOffers, ...values } }): Promise<string> {
    // After a lost reply, a new name, address or day corrects the request. Other remarks may mean another appliance.
    const jobKey = digest([formKey, values.mobile, values.serviceTypeId, values.remarks]);
    const submissionKey = `${jobKey}:${digest(values)}`;
    const isThisSubmission = eq(callRequests.submissionKey, submissionKey);
    if ((await db.$count(callRequests, isThisSubmission)) === 0) {
      await checkChoices(db, values.serviceTypeId, values.preferredDate);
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
