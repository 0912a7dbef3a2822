import { gistOf, UPDATE_TEMPLATES, zoneAt } from "@/lib/testing/updates";
import { startWhatsAppService } from "@/lib/testing/whatsapp-service";
import { addDays, dayIn, formatShortDay } from "@/lib/values/day";
import { button, choose, field, fillCall, submitCall } from "./support/call-form";
import { openJob } from "./support/engineer";
import { addCall, addMasters, RAVI } from "./support/records";
import { seed } from "./support/seed";
import { expect, expectAccessible, PHONE, signIn, test, withServer } from "./support/test";

const TIME_ZONE = zoneAt(12);
const inDays = (days: number) => addDays(dayIn(TIME_ZONE, new Date()), days);

let service: Awaited<ReturnType<typeof startWhatsAppService>>;
withServer(async () => {
  service = await startWhatsAppService(UPDATE_TEMPLATES);
  return { ...service.settings, TIME_ZONE };
});
test.afterAll(() => service.close());
test.describe.configure({ mode: "serial" });

test("without a provider, the office and the engineer get the words as chat links", async ({
  page,
  server,
}) => {
  await addMasters(server);
  await addCall(server, 9, { visitdate: inDays(0) });
  await signIn(page);
  await page.goto("/admin/manage-calldetails?call=1");
  const link = page.getByRole("link", { name: "Visit booked or moved" });
  await expect(link).toHaveAttribute("href", /wa\.me\/919000000009\?text=Hello%20Asha.*http.*track/);

  await signIn(page, RAVI);
  await page.setViewportSize(PHONE);
  await page.goto("/engineer");
  await openJob(page, "Asha Banerjee");
  await button(page, "On my way").click();
  await expect(page.getByRole("link", { name: "Tell the customer" })).toHaveAttribute(
    "href",
    /Ravi%20is%20on%20the%20way.*http.*track/,
  );
});

for (const [provider, mobile] of [
  ["meta", "9000000001"],
  ["gateway", "9000000002"],
]) {
  test(`a booking is followed through a moved visit to a rating, through ${provider}`, async ({
    page,
    browser,
    server,
  }) => {
    test.slow();
    await server.restart({ env: { WHATSAPP_PROVIDER: provider } });
    await signIn(page);
    await page.goto("/admin/customer-updates");
    const row = page.getByRole("listitem", { name: "Visit booked or moved" });
    await button(row, "Set up").click();
    await field(page, "Template").click();
    await page.getByRole("option", { name: /^visit(?!_|Off)/ }).click();
    if (provider === "gateway") await choose(page, "Kind of message", "Service message");
    await page.getByLabel("Public address").fill(server.url);
    await expect(page.getByText("Customers cannot open this address")).toBeVisible();
    await expect(page.getByRole("region", { name: "Preview" })).toContainText(
      "Asha Banerjee, your visit is booked for Mon 20 Apr",
    );
    await expectAccessible(page);
    await button(page, "Save and turn on").click();
    await expect(button(row, "Change")).toBeVisible();
    for (const kind of ["received", "finished"]) {
      const body = { kind, templateId: kind, marketing: false };
      expect((await server.api("PUT", "v1/customer-updates", { body })).status).toBe(200);
    }

    const received = () => service.received.filter(({ phone }) => phone === mobile).map(gistOf);
    async function nextMessage(count: number) {
      // Only one message sits out its hold, which keeps the journey short.
      if (provider !== "meta" || count !== 2)
        await seed(server, "update outbox set due_at = now() where state = 'waiting'");
      await expect.poll(() => received().length, { timeout: 40_000 }).toBe(count);
      return received()[count - 1];
    }
    const linkIn = (message: string[]) => message.find((value) => value.startsWith(server.url));

    const phone = await browser.newPage({ viewport: PHONE, baseURL: server.url });
    await phone.goto("/book");
    const typed = {
      Name: "Nita Shah",
      "Mobile Number": mobile,
      Address: "4 Lake Road",
      "Preferred Date": inDays(2),
    };
    for (const [label, text] of Object.entries(typed)) await field(phone, label).fill(text);
    for (const [label, option] of Object.entries({
      Service: "Breakdown",
      Brand: "Voltas",
      Appliance: "Split AC",
    }))
      await field(phone, label).selectOption(option);
    await button(phone, "Book service").click();
    await expect(phone.getByRole("heading", { name: "Request received" })).toBeVisible();
    await page.goto("/admin/call-requests");
    await page.getByRole("link", { name: "Add to Call" }).click();
    await fillCall(page, { "Warranty Terms": "AMC" });
    await submitCall(page);
    expect(await nextMessage(1)).toContain("Voltas Split AC");

    const [{ calldetailsId: id }] = (await server.api("GET", `calldetails/get?search=${mobile}`)).body.data;
    const update = (body) => server.api("PUT", `calldetails/update/${id}`, { body });
    await update({ engineer: "1", visitdate: inDays(1) });
    await update({ visitdate: inDays(2) });
    const booked = await nextMessage(2);
    expect(booked).toContain(formatShortDay(inDays(2)));

    await phone.goto(linkIn(booked));
    await button(phone, "Ask for another day").click();
    await field(phone, "Day").fill(inDays(4));
    await field(phone, "Time").selectOption("15:00-17:00");
    await button(phone, "Send request").click();
    await expect(phone.getByText("Nothing changes until we confirm it")).toBeVisible();
    await page.goto(`/admin/manage-calldetails?call=${id}`);
    await button(page, "Accept").click();
    await expect(page.getByRole("region", { name: "History" })).toContainText("accepted the request");
    expect(await nextMessage(3)).toEqual(expect.arrayContaining([formatShortDay(inDays(4)), "15:00–17:00"]));

    await update({ jobStatus: "Closed" });
    await phone.goto(linkIn(await nextMessage(4)));
    await field(phone, "5 stars").check();
    await button(phone, "Send rating").click();
    await expect(phone.getByText("You rated this service 5 out of 5")).toBeVisible();
    await phone.close();

    const read = { statuses: [{ id: service.received.at(-1).id, status: "read" }] };
    if (provider === "meta") await fetch(`${server.url}/api/whatsapp/webhook`, service.webhook(read));
    await page.reload();
    await expect(page.getByRole("region", { name: "History" })).toContainText(
      new RegExp(
        `rated the job 5.*Job finished.*?${provider === "meta" ? "Read" : "Sent"}.*Call received.*Sent`,
        "s",
      ),
    );
    expect(received().map(([kind]) => kind)).toEqual(["received", "visit", "visit", "finished"]);
    await page.goto("/admin/customer-updates");
    await expect(page.getByRole("row", { name: mobile })).toHaveCount(4);
    await expectAccessible(page);
  });
}
