import { MapPin, MessageCircle, Phone } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { SendLink } from "@/components/field/phone-ui/send-link";
import { CARD } from "@/components/field/phone-ui/styles";
import { type Job, OWN_ORIGIN } from "@/lib/field/engineer-jobs/job";
import { formatSlot } from "@/lib/service/visits/visit";
import { formatDay, formatInstant } from "@/lib/values/day";
import { whatsappLink } from "@/lib/values/phone";
import { pincodeIn } from "@/lib/values/pincode";

const ACTION =
  "flex min-h-16 flex-1 flex-col items-center justify-center gap-0.5 rounded-md px-2 bg-primary-tint font-semibold text-primary-strong";

type Props = { job: Job; timeZone: string; children: ReactNode };

/** `children` come straight after the customer. */
export function JobDetails({ job, timeZone, children }: Props): ReactElement {
  const namesRoute = job.route && job.address?.toLowerCase().includes(job.route.toLowerCase());
  const namesPincode = job.pincode === pincodeIn(job.address);
  const place = [job.address, !namesRoute && job.route, !namesPincode && job.pincode]
    .filter(Boolean)
    .join(", ");
  const chat = job.chats?.[job.visit.state];
  const facts = {
    Number: job.callNumber,
    Fault: job.remarks,
    Product: `${job.brand} ${job.product}`,
    Warranty: job.warranty,
    Service: job.serviceType,
    Visit: [formatDay(job.due), job.visit.slot && formatSlot(job.visit.slot)].filter(Boolean).join(", "),
    "Due by": job.dueAt && formatInstant(job.dueAt, timeZone),
    Bought: job.purchaseDate && formatDay(job.purchaseDate),
    Status: job.status,
    Model: job.modelNumber,
    Serial: [job.indoorSerial, job.outdoorSerial].filter(Boolean).join(", "),
    "Work done": job.workDone,
    Parts: job.parts,
    Code: job.closureCode,
    Signature: job.signed && "Taken",
  };
  return (
    <>
      <section className={`${CARD} flex flex-col gap-1 p-3`}>
        <h2 className="font-bold text-xl">{job.customerName}</h2>
        <p className="whitespace-pre-wrap">{place}</p>
        <p className="tabular-nums">{job.contactNumber}</p>
        <div className="mt-2 flex flex-wrap gap-2">
          <a href={`tel:${job.contactNumber}`} className={ACTION}>
            <Phone /> Call
          </a>
          <a
            href={whatsappLink(job.whatsappNumber ?? job.contactNumber)}
            target="_blank"
            rel="noreferrer"
            className={ACTION}
          >
            <MessageCircle /> WhatsApp
          </a>
          {place && (
            <a
              href={`https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(place)}`}
              target="_blank"
              rel="noreferrer"
              className={ACTION}
            >
              <MapPin /> Map
            </a>
          )}
        </div>
      </section>
      {chat && (
        <SendLink
          job={job}
          label="Tell the customer"
          path=""
          message={(origin) => chat.replaceAll(OWN_ORIGIN, origin)}
        />
      )}

      {children}
      <dl className={`${CARD} flex flex-col gap-1.5 p-3`}>
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label} className="flex flex-wrap gap-x-2">
              <dt className="w-[5.5em]">{label}</dt>
              <dd className="min-w-0 flex-[1_1_9em] whitespace-pre-wrap font-semibold">{value}</dd>
            </div>
          ))}
      </dl>
      {job.earlierVisits.length > 0 && (
        <section className={`${CARD} flex flex-col gap-2 p-3`}>
          <h2 className="font-bold">Earlier visits</h2>
          {job.earlierVisits.map(({ day, fault, workDone, parts }, index) => (
            <p key={index} className="whitespace-pre-wrap">
              <span className="font-semibold tabular-nums">{formatDay(day)}</span> {fault}
              {workDone && <span className="block">Work done: {workDone}</span>}
              {parts && <span className="block">Parts: {parts}</span>}
            </p>
          ))}
        </section>
      )}
    </>
  );
}
