import { beforeEach, expect, test } from "vitest";
import { read, utils } from "xlsx";
import type { SignedIn } from "@/lib/platform/access/actor";
import { deleteCall } from "@/lib/service/calls/bin";
import { createCall } from "@/lib/service/calls/create-call";
import { api, requestApi } from "@/lib/testing/api";
import { withDatabase } from "@/lib/testing/database";
import { anActor, callValues, masterId } from "@/lib/testing/records";

withDatabase();

let admin: SignedIn;
let leader: SignedIn;
let engineer: SignedIn;
const add = async (values, actor = admin) => createCall(actor, { values: await callValues(values) });

beforeEach(async () => {
  admin = await anActor("admin");
  leader = await anActor("teamLeader");
  engineer = await anActor("engineer", { name: "Ravi Das" });
  await add({
    callNumber: "A",
    contactNumber: "9000000001",
    address: "12 Park Street",
    pincode: "700016",
    brandId: await masterId("brand", "Blue Star & Co"),
    engineerId: engineer.id,
    visitDate: "2026-03-03",
    commissionOw: "0",
  });
  await add({
    callNumber: "B",
    callDate: "2026-03-10",
    gdDate: "2026-03-12",
    jobStatusId: await masterId("jobStatus", "Closed"),
    warrantyId: await masterId("warranty", "Extended"),
    actualReceive: "500",
    collected: "600",
  });
  const serviceTypeId = await masterId("serviceType", "Gas Charging");
  await add(
    {
      callNumber: "C",
      callDate: "2026-03-05",
      visitDate: "2026-03-06",
      followUpDate: "2026-03-20",
      serviceTypeId,
    },
    leader,
  );
});

async function found(line) {
  const { body } = await api(admin, `GET calldetails/${line}`);
  return body.data.map(({ callNumber }) => callNumber).join("");
}

test("the list and the export take every filter", async () => {
  const cases = {
    "brand=&number=%20&startDate=&notClose=&page=&limit=&sortBy=&noEngineer=false": "ABC",
    "brand=blue+star+%26+co": "A",
    "brand=Nobody": "",
    "jobStatus=Closed": "B",
    "warrantyTerms=Extended": "B",
    "serviceType=Gas+Charging": "C",
    [`engineer=${engineer.id}`]: "A",
    "engineer=abc": "",
    [`teamleaderId=${leader.id}`]: "C",
    "number=%2B91+90000+00001": "A",
    "search=700016+street+park": "A",
    "number=park": "",
    "noEngineer=true": "BC",
    "commissionOw=true": "BC",
    "notClose=true&noEngineer=true": "C",
    "followup=true": "C",
    "amountmissmatched=true": "B",
    "startDate=2026-03-02&endDate=2026-03-05T00:00:00.000Z": "C",
    "startGdDate=2026-03-12&endGdDate=2026-03-12": "B",
    "startVisitDate=2026-03-01&endVisitDate=2026-03-05": "A",
    "chooseFollowupstartdate=2026-03-20&chooseFollowupenddate=2026-03-21": "C",
  };
  for (const [query, numbers] of Object.entries(cases)) {
    expect([...(await found(`get?${query}`))].sort().join(""), query).toBe(numbers);
    expect(await found(`export?${query}`), query).toBe(numbers);
  }
});

test("the list is ordered and paged, and its badges count all calls", async () => {
  expect([await found("get?sortBy=gddate"), await found("get/?sortBy=visitdate")]).toEqual(["CAB", "ACB"]);
  expect((await api(admin, "GET calldetails/get?notClose=true&limit=1&page=2")).body).toEqual({
    data: [expect.objectContaining({ callNumber: "A" })],
    totalPages: 2,
    totalRecords: 2,
    noEngineerCount: 2,
    amountMissMatchedCount: 1,
  });
});

test.each([
  ...["get?limit=1001", "get?page=0", "get?sortBy=name", "get?notClose=yes", "get?endGdDate=2026-02-30"],
  ...["get?number=%00", "get?brand=a&brand=b", "export?limit=40001", "export?skip=-1", "export?format=pdf"],
  "export?startDate=today",
])("%s is refused on that parameter", async (line) => {
  const { status, body } = await api(admin, `GET calldetails/${line}`);
  expect([status, Object.keys(body.error)]).toEqual([400, [line.split(/[?=]/)[1]]]);
});

test("filters lists the enabled choices", async () => {
  await masterId("brand", "Retired", { active: false });
  const id = String(engineer.id);
  expect((await api(leader, "GET calldetails/filters")).body).toEqual({
    brands: ["Blue Star & Co", "Voltas"],
    engineers: [{ _id: id, engineerId: id, engineername: "Ravi Das" }],
    warrantyTerms: expect.arrayContaining(["Extended"]),
    serviceTypes: expect.arrayContaining(["Gas Charging"]),
    jobStatuss: ["Open", "Engineer Assigned", "Part Pending", "Closed", "Cancelled"],
  });
});

test("an export goes on by skip, or by afterId even when an earlier call is deleted", async () => {
  const { body } = await api(admin, "GET calldetails/export?limit=1");
  const [{ calldetailsId }] = body.data;
  expect([body.totalRecords, body.data.length]).toEqual([3, 1]);
  expect([await found("export?skip=1&limit=1"), await found("export?skip=9")]).toEqual(["B", ""]);
  await deleteCall(admin, { id: calldetailsId });
  expect(await found(`export?afterId=${calldetailsId}`)).toBe("BC");
});

test("format=xlsx sends that batch as a workbook", async () => {
  const response = await requestApi(admin, "GET calldetails/export?format=xlsx&skip=2&limit=2");
  expect(response.headers.get("content-disposition")).toMatch(
    /^attachment; filename="call_details_.*_Batch2\.xlsx"$/,
  );
  const sheet = read(await response.arrayBuffer()).Sheets["Call Details"];
  expect(utils.sheet_to_json(sheet).map((row) => row["Call Number"])).toEqual(["C"]);
});
