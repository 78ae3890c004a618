import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

const executablePath = ["chromium", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));
export const browser = executablePath && (await chromium.launch({ executablePath }));
afterAll(() => browser?.close());

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** Opens a page from a file, offline. The test fails if the page logs an error or asks for anything. */
export async function open(html, { at = "", ...options } = {}) {
  const directory = mkdtempSync(join(tmpdir(), "dbt-gate-page-"));
  const url = pathToFileURL(join(directory, "report.html")).href;
  writeFileSync(new URL(url), html);
  const page = await browser.newPage({ offline: true, ...options });
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("request", (request) => request.url() === url || complaints.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    rmSync(directory, { recursive: true });
    expect(complaints).toEqual([]);
  });
  await page.goto(`${url}#${at}`);
  return page;
}

/** Goes to a route, and gives the text that it shows. */
export function visit(page, route) {
  return page.evaluate(async (hash) => {
    if (location.hash.slice(1) !== hash) {
      location.hash = hash;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
    return document.querySelector("main").innerText;
  }, route);
}

export const shown = (page) => expect.poll(() => page.locator("main").innerText(), { timeout: 20_000 });

export const box = (page, name) =>
  page.locator(".box", { has: page.locator("title", { hasText: new RegExp(`^${name}:`) }) });

export const boxNames = (page) => page.locator(".box > .name").allTextContents();

export const listed = (page) => page.locator(".rows .name:visible").allInnerTexts();

/** The elements that stick out of the window, outside any part that scrolls. */
export function outOfReach(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll("body *")]
      .filter((element) => element.getBoundingClientRect().right > innerWidth + 1)
      .filter((element) => !element.parentElement.closest("pre, .frame, .data, .markdown table"))
      .map((element) => element.outerHTML.slice(0, 80)),
  );
}
