import { expect, type Page } from "@playwright/test";
import { button } from "./call-form";

/** Opens the pad, draws a zigzag and presses Done. */
export async function sign(page: Page): Promise<void> {
  await page.getByRole("button", { name: /^(Take signature|Sign again)$/ }).click();
  const pad = page.getByRole("img", { name: "Signature pad" });
  const box = await pad.boundingBox();
  if (!box) throw new Error("The signature pad is not visible");
  const moveTo = (across: number, down: number) =>
    page.mouse.move(box.x + box.width * across, box.y + box.height * down, { steps: 3 });
  await moveTo(0.1, 0.7);
  await page.mouse.down();
  for (const [index, across] of [0.25, 0.4, 0.55, 0.7, 0.9].entries())
    await moveTo(across, index % 2 ? 0.7 : 0.3);
  await page.mouse.up();
  await button(page, "Done").click();
  await expect(pad).toBeHidden();
}
