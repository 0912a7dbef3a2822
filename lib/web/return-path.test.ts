import { expect, test } from "vitest";
import { returnPath, withNext } from "./return-path";

const admin = { role: "admin", id: 1 };

test("a link in the role's own area comes back whole", () => {
  const link = "/admin/manage-calldetails?search=%E0%A4%B8%20a%26b&call=7";
  const carried = new URL(withNext("/?notice=x", link), "http://localhost").searchParams.get("next");
  expect(returnPath(admin, carried)).toBe(link);
  expect(returnPath({ role: "engineer", id: 2 }, "/engineer?job=3")).toBe("/engineer?job=3");
  expect(returnPath({ role: "teamLeader", id: 2 }, link)).toBe("/teamleader/dashboard/2");
  const cashPage = "/admin/settlements?engineer=3";
  expect(returnPath({ role: "teamLeader", id: 2, duties: ["cash"] }, cashPage)).toBe(cashPage);
});

test.for([
  undefined,
  ["/admin/backups", "/admin/overview"],
  "",
  "https://example.invalid/admin/backups",
  "//example.invalid/admin/backups",
  "/\\example.invalid/admin/backups",
  "/\t/example.invalid/admin/backups",
  "/.//example.invalid/admin",
  "javascript:/admin/backups",
  "http://[",
  "/admin/../screen/backup",
  "/administrator",
  "/teamleader/dashboard/1",
])("%j leads to the dashboard", (next) => {
  expect(returnPath(admin, next)).toBe("/admin/dashboard");
});
