import { test as base, expect } from "@playwright/test";
import { App, seeded } from "./app.js";
import { serve } from "./server.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: [async ({}, use) => {
    const server = await serve();
    await use(server);
    server.close();
  }, { scope: "worker" }],

  /** Errors that a test brings about on purpose. */
  expectedErrors: [/^$/, { option: true }],

  /** Not yet open. Every test fails on a console error or a request to another host. */
  blank: async ({ page, context, server, expectedErrors }, use) => {
    // The page draws its seeds from here, so every run tries the same boards.
    await context.addInitScript(`{ const next = (${seeded})(1); Math.random = () => next(2 ** 30) / 2 ** 30; }`);
    const faults = [];
    const report = (text) => expectedErrors.test(text) || faults.push(text);
    context.on("console", (message) => message.type() === "error" && report(message.text()));
    context.on("weberror", (error) => report(String(error.error())));
    context.on("request", (request) => {
      const url = request.url();
      if (/^(http|ws)/.test(url) && !url.startsWith(server.url)) faults.push(`A request to ${url}`);
    });
    await use(new App(page));
    expect(faults).toEqual([]);
  },

  app: async ({ blank, server }, use) => use(await blank.open(server.url)),

  /** Opens another tab of the same browser. */
  newTab: async ({ context, server }, use) => use(async (fragment = "") => new App(await context.newPage()).open(server.url + fragment)),
});
