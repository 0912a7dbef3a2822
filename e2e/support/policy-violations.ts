import { type Browser, expect, test } from "@playwright/test";

/** What the content security policy has blocked during this test. A test that provokes it takes its entries out. */
export const policyViolations: string[] = [];

/** Watches every context that the browser opens, those that a test opens by itself included. */
function watchPolicy(browser: Browser) {
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => {
    const context = await newContext(options);
    // Chromium prints most violations itself, but not a blocked `eval` that the page catches.
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile }) =>
        console.error(
          `Content Security Policy: ${effectiveDirective} blocked ${blockedURI} in ${sourceFile}`,
        ),
      ),
    );
    context.on("console", (message) => {
      if (/Content.Security.Policy/.test(message.text())) policyViolations.push(message.text());
    });
    return context;
  };
  return browser;
}

/** Playwright's `test`, which also fails on any violation. */
export const policyTest = test.extend<{ keepsToPolicy: undefined }>({
  browser: [({ browser }, use) => use(watchPolicy(browser)), { scope: "worker" }],
  keepsToPolicy: [
    async ({ browser: _ }, use) => {
      await use(undefined);
      expect(policyViolations.splice(0), "content security policy violations").toEqual([]);
    },
    { auto: true },
  ],
});
