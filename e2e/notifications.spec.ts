import { startPushService } from "@/lib/testing/push-service";
import { seed } from "./support/seed";
import { expect, expectAccessible, signIn, test, withServer } from "./support/test";

let service: Awaited<ReturnType<typeof startPushService>>;
withServer(async () => {
  service = await startPushService();
  return { PUSH_HOSTS: service.host };
});
test.afterAll(() => service.close());

test("a notification outlives a crash, and the office sees what became of each", async ({ page, server }) => {
  const device = service.newDevice();
  const { endpoint, keys } = device.subscription;
  await seed(
    server,
    `insert into engineers (id, name, phone, password_hash)
      values (1, 'Ravi Das', '9830012345', 'none'), (2, 'Imran Ali', '9830012346', 'none');
    insert into push_devices (engineer_id, credential_version, endpoint, p256dh, auth)
      values (1, 1, '${endpoint}', '${keys.p256dh}', '${keys.auth}');
    insert into brands (id, name) values (90, 'Voltas');
    insert into products (id, name) values (90, 'Split AC');
    insert into calls (id, call_number, call_date, customer_name, contact_number,
        brand_id, product_id, warranty_id, service_type_id, job_status_id, closed)
      select n, 'V-' || n, current_date, 'Asha Banerjee', '980000000' || n, 90, 90, 1, 1, 1, false
      from generate_series(1, 2) n`,
  );
  await signIn(page);
  const notice = page.getByRole("region", { name: "Notification", exact: true });
  const assign = async (id: number) => {
    const { status } = await server.api("PUT", `calldetails/update/${id}`, {
      body: { engineer: String(id) },
    });
    expect(status).toBe(200);
    await page.goto(`/admin/manage-calldetails?call=${id}`);
  };

  device.replies.push(...Array(9).fill({ status: 503 }));
  await assign(1);
  await expect(notice).toContainText("The push service is busy (503). Trying again", { timeout: 10_000 });
  await server.stop("SIGKILL");
  device.replies.length = 0;
  await server.start();
  await expect.poll(() => device.received, { timeout: 30_000 }).toMatchObject([{ url: "/engineer?job=1" }]);
  await page.reload();
  await expect(notice).toContainText("Accepted");
  await expect(notice).toContainText("Ravi Das has not opened the job");
  await expect(notice.getByRole("link")).toHaveCount(0);

  await assign(2);
  await expect(notice).toContainText("No device");
  await expect(notice.getByRole("link", { name: "Send lead on WhatsApp" })).toHaveAttribute(
    "href",
    /919830012346.*V-2/,
  );
  await expectAccessible(page);

  await page.goto("/admin/add-and-manage-engineer");
  const cell = (name: string, text: string) =>
    page.getByRole("row", { name }).getByText(text, { exact: true });
  await expect(cell("Ravi Das", "On")).toBeVisible();
  await expect(cell("Imran Ali", "Off")).toBeVisible();
});
