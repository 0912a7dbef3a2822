import type { calls } from "@/db/schema/calls";
import { tatUntilFinished, tatUntilNow } from "@/lib/service/calls/formulas";
import { addDays, type Day } from "@/lib/values/day";
import type { Instant } from "@/lib/values/instant";
import { toMoney } from "@/lib/values/money";
import { Random } from "@/lib/values/random";
import { engineerFor, OUTSKIRTS } from "./crew";
import { demoWorkDone } from "./service/notes";
import * as words from "./vocabulary";

export type DemoCall = typeof calls.$inferInsert;
export type DemoPlan = {
  count: number;
  days: number;
  lastDay: Day;
  seed: number;
  /** The share of the last month's calls that are still open when they should be finished. */
  heldUp?: number;
  /** The share of calls older than a month that are still open. */
  neverFinished?: number;
};

export type DemoIds = {
  of: (kind: "brand" | "product" | "warranty" | "serviceType" | "jobStatus", name: string) => number;
  engineers: number[];
  teamLeaders: number[];
};

type Customer = {
  brand: string;
  appliance: words.Appliance;
  details: Partial<DemoCall> & { customerName: string; contactNumber: string; route: string };
};

const HOUR_MS = 3_600_000;

type Job = { appliance: words.Appliance; inWarranty: boolean; hasPart: boolean; gdDate: Day };

/** Derived from the customer's number alone, so that a repeat customer needs no memory. */
function customerAt(number: number, seed: number): Customer {
  const random = new Random(seed + number * 101);
  const drawn = random.pick(words.ROUTES, 1.4);
  const route = drawn === OUTSKIRTS && number % 4 > 0 ? "Salt Lake" : drawn;
  const brand = random.pick(words.BRANDS, 2.2);
  const appliance = random.pick(words.APPLIANCES, 1.9);
  // Multiplying by a prime scatters the numbers without repeating one.
  const contactNumber = String(9_000_000_000 + ((number * 7_368_787) % 10_000_000));
  const serial = (): string => `${appliance.code}${random.digits(9)}`;
  const details = {
    customerName: random.chance(0.05)
      ? random.pick(words.NAMES_IN_OTHER_SCRIPTS)
      : `${random.pick(words.FIRST_NAMES)} ${random.pick(words.SURNAMES)}`,
    contactNumber,
    whatsappNumber: random.chance(0.6) ? contactNumber : null,
    address: `${random.between(1, 180)} ${random.pick(words.STREETS)}, ${route}`,
    route,
    pincode: words.PINCODES[words.ROUTES.indexOf(route)],
    modelNumber: `${appliance.code}-${random.between(120, 480)}${random.pick(["V", "X", "DX"])}`,
    indoorSerial: serial(),
    outdoorSerial: appliance.name === "Split AC" ? serial() : null,
  };
  return { brand, appliance, details };
}

/** The brand pays for warranty work, and the customer for the rest. */
function moneyFor(random: Random, job: Job, lastDay: Day): Partial<DemoCall> {
  const settledOn = addDays(job.gdDate, random.between(2, 12));
  const commissionDate = settledOn <= lastDay ? settledOn : null;
  const workedOut = addDays(settledOn, -3) <= lastDay;
  const sometimes = (probability: number, amounts: number[]): string | null =>
    random.chance(probability) ? toMoney(random.pick(amounts)) : null;
  const { labour } = job.appliance;
  if (job.inWarranty) {
    return {
      actualReceive: `HC${random.digits(4)}`,
      serviceCharge: toMoney(labour - 100),
      incentive: sometimes(0.4, [25, 50, 75]),
      nps: sometimes(0.3, [20, 40]),
      approval: sometimes(0.08, [150, 300, 500]),
      advance: sometimes(0.05, [50, 100]),
      commissionIw: workedOut ? toMoney((labour - 100) * 0.4) : null,
      commissionDate,
    };
  }
  const partAmount = job.hasPart ? random.between(5, 56) * 50 : 0;
  const collected = labour + partAmount;
  const received = random.chance(0.03) ? collected - random.pick([50, 100, 200]) : collected;
  return {
    collected: toMoney(collected),
    actualReceive: String(received),
    actualAmount: toMoney(received),
    partAmount: job.hasPart ? toMoney(partAmount) : null,
    commissionOw: workedOut ? toMoney(labour * 0.35) : null,
    commissionDate,
  };
}

function statusOf(random: Random, age: number, finished: boolean, hasPart: boolean): string {
  if (finished) return random.chance(0.05) ? "Cancelled" : "Closed";
  if (hasPart && age > 1) return "Part Pending";
  return random.chance(age < 2 ? 0.4 : 0.12) ? "Open" : "Engineer Assigned";
}

/** Calls come from 9 to 6 in India, on the half hour. */
function dueAt(callDate: Day, brand: string, index: number): Instant | null {
  const hours = words.DUE_HOURS[brand];
  if (!hours) return null;
  return new Date(Date.parse(`${callDate}T03:30:00Z`) + (hours + (index % 19) / 2) * HOUR_MS).toISOString();
}

/** Invented calls, oldest first, one at a time so that a million need no more memory than one. */
export function* generateCalls(plan: DemoPlan, ids: DemoIds): Generator<DemoCall> {
  const { count, days, lastDay, seed, heldUp = 0.1, neverFinished = 0.004 } = plan;
  const random = new Random(seed);
  let customers = 0;
  for (let index = 0; index < count; index++) {
    const age = Math.floor(((count - 1 - index) * days) / count);
    const callDate = addDays(lastDay, -age);
    const customer = customers > 0 && random.chance(0.15) ? random.between(1, customers) : ++customers;
    const { brand, appliance, details } = customerAt(customer, seed);
    const serviceType = random.pick(["Breakdown", "Service", "Installation", "Demo"], 2.8);
    const isRepair = serviceType === "Breakdown";
    const warranty = random.pick(["In Warranty", "Out of Warranty", "Extended Warranty", "AMC"], 1.9);
    const hasPart = isRepair && random.chance(0.45);
    const daysToVisit = random.pick([0, 1, 1, 2, 3], 1.3);
    const daysToFinish = daysToVisit + (hasPart ? random.between(1, 8) : 0);
    const forgotten = random.chance(age < 30 ? heldUp : neverFinished);
    const finished = daysToFinish <= age && !forgotten && (age > daysToFinish || random.chance(0.4));
    const status = statusOf(random, age, finished, hasPart);
    const gdDate = status === "Closed" ? addDays(callDate, daysToFinish) : null;
    const visitDate = addDays(callDate, daysToVisit);
    const work = { route: details.route, product: appliance.name, brand, day: visitDate };
    const engineer = engineerFor(work, random.next()) % ids.engineers.length;
    const inWarranty = warranty !== "Out of Warranty";
    const monthsOwned = warranty === "In Warranty" ? random.between(0, 11) : random.between(13, 70);

    const call: DemoCall = {
      ...details,
      callNumber: `${brand.slice(0, 2).toUpperCase()}${callDate.slice(2, 7).replace("-", "")}${10_001 + index}`,
      callDate,
      createdAt: new Date(Math.min(Date.parse(`${callDate}T04:00:00Z`), Date.now())),
      visitDate: status === "Open" ? null : visitDate,
      brandId: ids.of("brand", brand),
      productId: ids.of("product", appliance.name),
      warrantyId: ids.of("warranty", warranty),
      serviceTypeId: ids.of("serviceType", serviceType),
      jobStatusId: ids.of("jobStatus", status),
      closed: finished,
      engineerId: status === "Open" ? null : ids.engineers[engineer],
      teamLeaderId: random.chance(0.7) ? random.pick(ids.teamLeaders) : null,
      remarks: isRepair ? random.pick(appliance.faults) : null,
      parts: hasPart && (gdDate || status === "Part Pending") ? random.pick(appliance.parts) : null,
      purchaseDate: addDays(callDate, -30 * monthsOwned - 2),
      followUpDate:
        !finished && random.chance(0.35) ? addDays(lastDay, random.between(-Math.min(age, 3), 6)) : null,
      gdDate,
      dueAt: dueAt(callDate, brand, index),
      tat: finished ? tatUntilFinished(callDate, gdDate ?? callDate) : tatUntilNow(callDate, lastDay),
      ...(gdDate && moneyFor(random, { appliance, inWarranty, hasPart, gdDate }, lastDay)),
    };
    yield Object.assign(call, { workDone: gdDate && demoWorkDone(call) });
  }
}
