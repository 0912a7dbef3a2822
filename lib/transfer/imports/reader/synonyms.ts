import type { ColumnField } from "./column-fields";

/** Every pairing of a word from each list, such as "Technician Mobile". */
function pairs(firsts: string, seconds: string): string {
  return firsts
    .split(", ")
    .flatMap((first) => seconds.split(", ").map((second) => `${first} ${second}`))
    .join(", ");
}

const PHONE = "Mobile No, Mobile, Mob No, Mob, Phone No, Phone, Contact No, Contact";

/**
 * Best first, with what the first release knew before the rest, so that its files are read as they were.
 * "No" also stands for "Number", "Num" and "#", and "Date" for "Date & Time".
 */
export const SYNONYMS: Partial<Record<ColumnField, string>> = {
  callDate: `Complaint Date, Call Log Date, Date of Call, Ticket Date, Job Date, Registration Date, Booking Date,
    Request Date, Logged On, Created Date, Created On, Date, Receipt Date, Call Book Date, Call Booking Date,
    Call Registration Date, Call Logged Date, Call Received Date, Date of Complaint, Open Date, Opened Date, Opened On,
    ${pairs("SR, Call, Case, Ticket, Job", "Open Date, Created Date, Created On, Creation Date")}, SR Date, Case Date,
    Service Order Date, Service Request Date, Creation Date, Created At, Registered On, Registered Date, Reg Date,
    Logged Date, Log Date, Reported On, Reported Date, Booked On`,
  visitDate: `Date of Visit, Appointment Date, Scheduled Date, Schedule Date, Preferred Visit Date, Appt Date,
    Scheduled On, Preferred Date, Engineer Visit Date`,
  callNumber: `Call ID, Complaint No, Complaint ID, Ticket No, Ticket ID, Job No, Job ID, Job Sheet No, Case No, Case ID,
    Service Order No, Service Request No, Work Order No, Docket No, SR No, SR ID, Service Order, Service Order ID,
    Service Request ID, Work Order, Work Order ID, SO No, WO No, Job Card No, Request No, Request ID, Incident No,
    Incident ID, Notification No, Call Ref No, Service Call No, CRM No, Receipt No, RNN No`,
  brandId: "Brand, Make, Manufacturer, Product Brand, OEM, Company",
  customerName: `C. Name, Cust Name, Name of Customer, Consumer Name, Client Name, Customer, Name, Customer Full Name,
    Contact Name, Contact Person, Sold-To Party, Sold-To Party Name, Sold-To Name, End User Name, Party Name, Consumer`,
  address: `Customer Address, Full Address, Service Address, Cust Address, Consumer Address, Complete Address,
    Installation Address, Site Address, Addr`,
  route: "Area, Locality, Zone, Area Name, Beat",
  contactNumber: `Mobile No, Customer Mobile No, Customer Mobile, Customer Contact No, Customer Phone No, Customer Phone,
    Mobile, Mob No, Phone No, Phone, Contact, Telephone, Cellular No, Cellular, Cell No, Cell Phone, Mobile Phone,
    ${pairs("Cust, Consumer, Registered, Primary", PHONE)}, RMN, Contact Mobile, Contact Phone, Customer Contact,
    ${pairs(PHONE, "1")}, Telephone No, Tel No, Ph No`,
  alternateNumber: `${pairs("Alternate, Alternative, Alt, Secondary, Other, Customer Alternate", `No, ${PHONE}`)},
    ${pairs(PHONE, "2, 3")}, Landline, Landline No, Home Phone, Residence Phone, Office Phone`,
  whatsappNumber: "WhatsApp, WA No",
  engineerId: `Engineer Name, Technician, Technician Name, Assigned Engineer, Service Engineer, Assigned To,
    Assigned Technician, Service Engineer Name, Engg Name, Tech Name, Field Engineer, Attended By`,
  engineerMobile: pairs(
    "Engineer, Technician, Service Engineer, Engineer's, Technician's, Engg, Tech",
    PHONE,
  ),
  productId: `Product, Appliance, Product Category, Product Type, Product Group, Product Line, Product Family,
    Appliance Type, Machine Type`,
  warrantyId: `Warranty, Warranty Type, Warranty Status, Warranty Term, Warranty Flag, Warranty Category, In Warranty,
    Under Warranty, IW/OW, Unit Status, Machine Status`,
  tat: "TAT Days, Turnaround Time",
  serviceTypeId: `Call Type, Type of Service, Job Type, Complaint Type, Service, SR Type, Service Request Type,
    Service Order Type, Work Order Type, Request Type, Ticket Type, Case Type, Order Type, Type of Call, Nature of Call,
    Call Category`,
  remarks: `Remark, Comments, Notes, Problem Description, Complaint Description, Problem, Fault, Description, Symptom,
    Symptoms, Symptom Description, Customer Comments, Customer Complaint, Customer Remarks, Customer Voice,
    Nature of Complaint, Complaint Details, Problem Reported, Reported Problem, Fault Description, Fault Reported,
    Defect, Defect Description, Issue, Issue Description, Comment`,
  workDone: `Action Taken, Work Carried Out, Work Performed, Job Done, Repair Done, Repair Action, Corrective Action,
    ${pairs("Engineer, Engineer's, Engg, Technician, Technician's, Tech", "Remarks, Remark, Comments, Notes, Report")},
    ${pairs("Closing, Closure, Resolution, Repair", "Remarks, Remark, Comments, Notes, Details")}, Resolution, Solution`,
  parts: `Part, Parts Used, Spare Parts, Spares, Part Name, Part Description, Part Used, Parts Replaced, Part Replaced,
    Parts Consumed, Spare Part, Spare Name, Spare Part Name, Spare`,
  partQuantity: "Part Qty, Parts Qty, Spare Qty, Qty Used, Consumed Qty, Qty, Quantity",
  jobStatusId: `Call Status, Complaint Status, Ticket Status, Status, SR Status, Case Status, User Status,
    Service Order Status, Work Order Status, Order Status, Request Status, Service Status, Current Status`,
  modelNumber: "Model, Model Name, Model Code, Product Model",
  indoorSerial: `IDU Serial, Indoor Serial No, Indoor Unit Serial, Product Serial No, Unit Serial No, Serial No,
    Machine Serial No, Product Serial, Product Sr No, Machine Sr No`,
  outdoorSerial: "ODU Serial, Outdoor Serial No, Outdoor Unit Serial",
  actualReceive: "Actual Received, Closure Code",
  purchaseDate: "DOP, Purchased On",
  followUpDate: "Follow-up, Next Follow-up",
  gdDate: `Closed Date, Closure Date, Closing Date, Completion Date, Closed On, Close Date, Call Closed Date,
    Call Closure Date, SR Closed Date, Completed Date, Completed On, Repair Completed Date, Resolved Date, Resolved On`,
  collected: "Received from Engineer, Amount Collected",
  commissionOw: "OW Commission",
  commissionIw: "IW Commission",
  serviceCharge: "Service Charges",
  partAmount: "Parts Amount, Spare Amount, Part Value",
  pincode:
    "Pin, Postal Code, Post Code, Zip, Zip Code, Customer Pincode, Customer Pin, Area Pincode, Pin No, Pincode No",
  dueAt: `${pairs("Promise, Promised, SLA Due, SLA, Due, Target, Commitment, Committed", "Date, Time")}, SLA Due, Due On,
    Due, SLA Deadline, SLA End Date, SLA End Time, SLA Expiry, SLA Breach Time, SLA Target, Deadline, Resolve By,
    ${pairs("Target, Expected, Promised", "Closure Date, Completion Date, Resolution Date")}, TAT Due Date`,
};

/** Pieces of an address, which join each other and any whole address. */
export const STREET_PARTS = `${pairs("Address, Address Line, Addr, Add, Customer Address, Street", "1, 2, 3, 4")},
  ${pairs("House, Flat, Door, Plot, House/Flat, Flat/House", "No")}, House, Flat, House/Flat, Floor, Building,
  Building Name, Apartment, Society, Street, Street Name, Street Address, Road, Colony, Sector, Landmark,
  Nearest Landmark`;

/** These join only a street: alone they would lead no engineer to a door, and "State" may be a status. */
export const REGION_PARTS = `Village, Town, City, City Name, City/Town, Customer City, Taluka, Tehsil, District, State,
  Customer State`;
