// What must hold for the page as a whole.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import puppeteer from "puppeteer-core";
import { rowsOf, seeded } from "./app.js";
import { PHONE, expect, test } from "./fixtures.js";
import { BASE } from "./server.js";
import { mistakes } from "./solutions.js";

const SCREENS = { 1440: {}, 1280: { viewport: { width: 1280, height: 720 } }, 390: PHONE };

async function expectSound(page, state) {
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)), state).toEqual([]);
  const { width, height } = page.viewportSize();
  const [across, down] = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  expect(across, state).toBeLessThanOrEqual(width);
  if (width > 1000) expect(down, state).toBeLessThanOrEqual(height);
}

for (const [width, screen] of Object.entries(SCREENS)) {
  for (const colorScheme of ["light", "dark"]) {
    for (const locale of ["en-US", "ko-KR"]) {
      test.describe(`${width}, ${colorScheme}, ${locale}`, () => {
        test.use({ ...screen, colorScheme, locale });

        test("no axe-core violation and no stray scrolling, in any mode", async ({ app, page }) => {
          await page.evaluate(axe.source);
          await expectSound(page, "Edit");
          for (const menu of await page.locator(".menus > button").all()) {
            await menu.click();
            await expectSound(page, await menu.getAttribute("popovertarget"));
            await page.keyboard.press("Escape");
          }
          await app.paste("[[0,1],[1,0]] # 100\n[[0,0]]");
          await app.paste("2");
          await expectSound(page, "No route, with notices");
          await page.getByTestId("mode-check").click();
          await expectSound(page, "Check");
          await app.check(mistakes("javascript")[6]);
          await expectSound(page, "A verdict");
          await page.locator(".cause button").click();
          await expectSound(page, "Watching one's own code");
          await page.getByTestId("algorithm").selectOption("cell-queue");
          await page.getByTestId("watch-end").click();
          await expectSound(page, "Watch");
          await page.locator(".search .segments button").last().click();
          if (screen === PHONE) await page.locator(".tabs button").last().click();
          await expectSound(page, "Compare");
          await app.startCheck("fun solution(board: Array<IntArray>) = 0");
          await page.getByTestId("check-output").waitFor();
          await expectSound(page, "Boards for the judge");
          await page.getByTestId("mode-edit").click();
          await expectSound(page, "A badged entry");
          await app.paste("[[0]*300]*300");
          await app.settled();
          await expectSound(page, "A canvas");
        });
      });
    }
  }
}

/** The text that is cut off by its own box or by the window. */
function clippedText() {
  const isClipped = (element) => {
    const { left, right, width } = element.getBoundingClientRect();
    const overflows = element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0 && element.tagName !== "SELECT";
    return width > 1 && (overflows || left < 0 || right > document.documentElement.clientWidth + 1);
  };
  return [...document.querySelectorAll("button:not(.skip, .entry), select, p, h1, h2, .hint, .key, .arithmetic, .origin")].filter(isClipped).map((element) => element.textContent);
}

for (const locale of ["en-US", "ko-KR"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("from 320 to 1920 px, no view has an axe-core violation, sideways scrolling or text cut off", async ({ app, page }) => {
      await page.evaluate(axe.source);
      await app.paste("00000/01010/00100/10001/01000");
      for (const [width, height] of [[320, 640], [390, 720], [600, 900], [720, 480], [768, 1024], [820, 1180], [1093, 614], [1366, 650], [1920, 1080]]) {
        await page.setViewportSize({ width, height });
        const expectFine = async (state) => {
          await expectSound(page, `${state} at ${width}`);
          expect(await page.evaluate(clippedText), `${state} at ${width}`).toEqual([]);
        };
        await page.getByTestId("mode-edit").click();
        for (const index of [3, 2, 1, 0]) {
          await page.locator(".board select").selectOption({ index });
          await expectFine(`View ${index}`);
        }
        await page.getByTestId("mode-watch").click();
        await page.getByTestId("algorithm").selectOption("cell-queue");
        await page.getByTestId("watch-end").click();
        await page.locator(".judgement button").click();
        await expectFine("The losing step");
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every control is at least 44 px each way", async ({ app, page }) => {
    for (const mode of ["edit", "watch", "check"]) {
      await app.page.getByTestId(`mode-${mode}`).click();
      const small = await page.locator("button:visible, select:visible, input:visible").evaluateAll((controls) =>
        controls.filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44).map((control) => control.outerHTML),
      );
      expect(small).toEqual([]);
    }
  });
});

test("the first load is at most 400 kB gzipped, without Python, the sandbox or the worker", async ({ blank, server }) => {
  server.requests.length = 0;
  await (await blank.open(server.url)).expectTotal(3800);
  const files = [...new Set(server.requests)].map((path) => path.slice(BASE.length) || "index.html");
  expect(files.filter((file) => /pyodide|sandbox|worker/.test(file))).toEqual([]);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  expect(bytes).toBeLessThanOrEqual(400_000);
});

test("after random actions the total equals a fresh solve, and undoing them all gives the first board", async ({ app, page }) => {
  const [random, first] = [seeded(1), await app.walls()];
  const somewhere = async () => {
    const { x, y, width, height } = await app.board.boundingBox();
    return [x + random(width), y + random(height)];
  };
  const actions = [
    async () => app.drag(await somewhere(), await somewhere()),
    async () => page.mouse.click(...(await somewhere())),
    () => app.board.press(["Space", "Shift+ArrowLeft", "ArrowUp", "s", "g"][random(5)]),
    () => app.paste(Array.from({ length: 2 + random(6) }, () => Array.from({ length: 5 }, () => Number(random(5) === 0)).join(" ")).join("\n")),
    () => app.make("Resize", 1 + random(12), 1 + random(12)),
    () => app.board.press(random(3) ? "Control+z" : "Control+y"),
    async () => {
      await app.button(/^Rules/).click();
      await page.locator("#rules-menu .item").nth(random(4)).click();
      await page.keyboard.press("Escape");
    },
    async () => {
      await page.getByTestId(random(2) ? "mode-watch" : "mode-check").click();
      await page.getByTestId("mode-edit").click();
    },
  ];
  for (let count = 0; count < 150; count++) {
    await actions[random(actions.length)]();
    const cost = await page.evaluate((board) => {
      const end = (name) => document.querySelector(`.drawing .${name}`).getAttribute("transform").match(/\d+/g).slice(0, 2).map((at) => (at - 10) / 20).reverse();
      const [straight, corner] = [...document.querySelectorAll("#rules-menu input")].map((input) => Number(input.value));
      const [heading, uTurn] = document.querySelectorAll("#rules-menu .segments [aria-pressed=true]");
      const options = { straight, corner, start: end("start"), goal: end("goal"), startHeading: heading.ariaLabel, uTurnCorners: Number(uTurn.textContent) };
      return window.racetrack.solve(board, options)?.cost ?? "none";
    }, rowsOf(await app.walls()));
    await app.expectTotal(cost);
  }
  while (await app.button("Undo").isEnabled()) await app.button("Undo").click();
  await app.expectWalls(first);
  await app.expectTotal(3800);
});

// Playwright drives only its own build of Firefox. Puppeteer drives the one that users have.
test("the three modes and the worker run in Firefox", async ({ server }) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, defaultViewport: { width: 1440, height: 900 } });
  try {
    const [page, errors] = [await firefox.newPage(), []];
    page.on("pageerror", (error) => errors.push(String(error)));
    const click = (id, inside = "") => page.locator(`[data-testid=${id}] ${inside}`).click();
    const shows = (selector) => page.waitForSelector(selector, { timeout: 90_000 });
    await page.goto(server.url);
    await click("board", '[data-row="0"][data-col="3"]');
    await shows('[data-testid=total][data-cost="4300"]');
    await page.reload();
    await shows('[data-testid=total][data-cost="4300"]');
    await click("menu-open");
    await click("saved-board");
    await click("mode-watch");
    await click("watch-end");
    await shows('[data-testid=watch-result][data-cost="4300"]');
    await click("mode-check");
    for (const [language, number, got, line] of [["javascript", 6, 3300, 16], ["python", 9, 1400, 8]]) {
      await (await shows(".prism-code-editor [data-testid=check-code]")).evaluate((area, code) => {
        area.value = code;
        area.dispatchEvent(new InputEvent("input", { bubbles: true }));
      }, mistakes(language)[number]);
      await click("check-run");
      await shows(`[data-verdict=wrong][data-got="${got}"][data-line="${line}"]`);
    }
    await page.locator("[popovertarget=open-menu]").click();
    await page.type("#open-menu textarea", "[[0]*300]*300");
    await page.locator("#open-menu .primary").click();
    await shows('[data-testid=total][data-cost="60300"][aria-busy=false]');
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
