import { COLUMN_FIELDS, type ColumnField, columnInfo } from "./column-fields";

const ENGINEER_MOBILES = [
  "Engineer",
  "Technician",
  "Service Engineer",
  "Engineer's",
  "Technician's",
  "Engg",
  "Tech",
].flatMap((person) =>
  ["Mobile", "Mob", "Phone", "Contact"].flatMap((word) => [`${person} ${word} No`, `${person} ${word}`]),
);

/** Best first. "No" also stands for "Number", "Num" and "#". */
const SYNONYMS: Partial<Record<ColumnField, string>> = {
  callDate:
    "Complaint Date, Call Log Date, Date of Call, Ticket Date, Job Date, Registration Date, Booking Date, Request Date, Logged On, Created Date, Created On, Date",
  visitDate: "Date of Visit, Appointment Date, Scheduled Date, Schedule Date, Preferred Visit Date",
  callNumber:
    "Call ID, Complaint No, Complaint ID, Ticket No, Ticket ID, Job No, Job ID, Job Sheet No, Case No, Case ID, Service Order No, Service Request No, Work Order No, Docket No",
  brandId: "Brand, Make, Manufacturer",
  customerName: "C. Name, Cust Name, Name of Customer, Consumer Name, Client Name, Customer, Name",
  address: "Customer Address, Full Address, Service Address",
  route: "Area, Locality, Zone",
  contactNumber:
    "Mobile No, Customer Mobile No, Customer Mobile, Customer Contact No, Customer Phone No, Customer Phone, Mobile, Mob No, Phone No, Phone, Contact, Telephone",
  whatsappNumber: "WhatsApp, WA No",
  engineerId: "Engineer Name, Technician, Technician Name, Assigned Engineer, Service Engineer, Assigned To",
  engineerMobile: ENGINEER_MOBILES.join(", "),
  productId: "Product, Appliance, Product Category, Product Type",
  warrantyId: "Warranty, Warranty Type, Warranty Status, Warranty Term",
  tat: "TAT Days, Turnaround Time",
  serviceTypeId: "Call Type, Type of Service, Job Type, Complaint Type, Service",
  remarks: "Remark, Comments, Notes, Problem Description, Complaint Description, Problem, Fault, Description",
  parts: "Part, Parts Used, Spare Parts, Spares, Part Name",
  jobStatusId: "Call Status, Complaint Status, Ticket Status, Status",
  modelNumber: "Model, Model Name",
  indoorSerial:
    "IDU Serial, Indoor Serial No, Indoor Unit Serial, Product Serial No, Unit Serial No, Serial No",
  outdoorSerial: "ODU Serial, Outdoor Serial No, Outdoor Unit Serial",
  actualReceive: "Actual Received, Closure Code",
  purchaseDate: "DOP",
  followUpDate: "Follow-up, Next Follow-up",
  gdDate: "Closed Date, Closure Date, Closing Date, Completion Date, Closed On",
  collected: "Received from Engineer, Amount Collected",
  commissionOw: "OW Commission",
  commissionIw: "IW Commission",
  serviceCharge: "Service Charges",
  partAmount: "Parts Amount",
};

/** Ignores case, spaces, punctuation, and a hint such as `(Rs.)` or `(dd/mm/yyyy)`. */
function headingKey(heading: string): string {
  return heading
    .slice(0, 100)
    .toLowerCase()
    .replace(/\((rs\.?|inr|₹|[dmy/.-]{6,})\)/, "")
    .replace(/[^\p{L}\p{N}#]/gu, "")
    .replace(/(number|num|#)$/, "no");
}

type Match = { field: ColumnField; rank: number };

const KNOWN_HEADINGS = new Map<string, Match>(
  COLUMN_FIELDS.flatMap((field) => {
    const { label, apiName } = columnInfo(field);
    const ownNames = field.endsWith("Id") ? [label, apiName] : [field, label, apiName];
    return [
      ...(SYNONYMS[field]?.split(", ") ?? []).map((name, index) => ({ name, rank: index + 1 })),
      ...ownNames.map((name) => ({ name, rank: 0 })),
    ].map(({ name, rank }): [string, Match] => [headingKey(name), { field, rank }]);
  }),
);

export function fieldOfHeading(heading: string): ColumnField | null {
  return KNOWN_HEADINGS.get(headingKey(heading))?.field ?? null;
}

export function countHeadings(cells: string[]): number {
  return new Set(cells.map(fieldOfHeading).filter(Boolean)).size;
}

/** What every export since the first release has. Never add to it, or older exports would read as a portal's. */
const EXPORT_HEADINGS = `Call Date, Visit Date, Call Number, Brand Name, Customer Name, Address, Route,
  Contact Number, WhatsApp Number, Engineer, Product Name, Warranty Terms, TAT, Service Type, Remarks, Parts,
  Job Status, Model Number, IDU Serial No, ODU Serial No, Actual Receive, Date of Purchase, Follow-up Date, GD Date,
  Receive from Engineer, Commission OW, Amount Received, Service Charge, Incentive, NPS, Approval, Advance,
  Commission IW, Total Amount, Part Amount, Commission Date`.split(/,\s+/);

/** Whether these are the headings of Callbook's own export, whose text is what someone stored. */
export function isExportHeader(cells: string[]): boolean {
  return EXPORT_HEADINGS.every((heading) => cells.includes(heading));
}

/** The field that each column fills. Where several could fill one, the closest name wins, then the leftmost. */
export function matchColumns(headings: string[]): (ColumnField | null)[] {
  const matches = headings.map((heading, index) => {
    const key = headingKey(heading);
    // In the first column, this heading numbers the rows.
    return index === 0 && key === "serialno" ? undefined : KNOWN_HEADINGS.get(key);
  });
  return matches.map((match, index) => {
    const beaten = matches.some(
      (other, at) =>
        match &&
        other?.field === match.field &&
        (other.rank < match.rank || (other.rank === match.rank && at < index)),
    );
    return match && !beaten ? match.field : null;
  });
}
