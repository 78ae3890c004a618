import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { chromium } from "playwright-core";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { renderDocsPage, renderReportPage } from "../../src/report/html.ts";
import { renderJunit } from "../../src/report/junit.ts";
import { awkwardReport } from "./arbitraries.ts";
import { docs, failure, large, node, oneFailure, parseError, report, warning } from "./examples.ts";

const executablePath = ["chromium", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));
const browser = executablePath && (await chromium.launch({ executablePath }));
afterAll(() => browser?.close());

/** Opens a page from a file, offline. The test fails if the page logs an error or asks for anything. */
async function open(html, options = {}) {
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
  await page.goto(url);
  return page;
}

const shown = (page) => expect.poll(() => page.locator("main").innerText(), { timeout: 10_000 });
const box = (page, name) =>
  page.locator(".box", { has: page.locator("title", { hasText: new RegExp(`^${name}(:|$)`) }) });

describe.skipIf(!browser)("in Chromium", { timeout: 60_000 }, () => {
  test("a failure leads to its reason, rows, SQL and time, and Back leads back", async () => {
    const page = await open(renderReportPage(oneFailure));
    expect(await page.locator("h1").innerText()).toContain("dbt-gate failed: 1 new failure");
    await page.locator("main").getByText("unique_orders_order_id").click();
    await shown(page).toMatch(/fail, blocks the merge.*tests orders.*3 ms.*1004.*NULL.*having count/s);
    expect(await box(page, "orders").getAttribute("class")).toMatch(/failed.*chosen/);
    await page.goBack();
    await shown(page).toContain("Repeat this run");
  });

  test("a box in the graph leads to its figures", async () => {
    const page = await open(renderReportPage(warning));
    await box(page, "stg_orders").click();
    await shown(page).toMatch(/sums to 100 times.*1,200 changed.*16720.5\s+1672050.*Read by\s+orders, revenue/s);
  });

  test("the graph pans and zooms by mouse and by keys, and a drag chooses nothing", async () => {
    const page = await open(renderReportPage(warning));
    const place = () => box(page, "orders").boundingBox();
    const start = await place();
    await page.mouse.move(start.x + 10, start.y + 10);
    await page.mouse.down();
    await page.mouse.move(start.x + 60, start.y + 10, { steps: 3 });
    await page.mouse.up();
    expect((await place()).x).toBeCloseTo(start.x + 50, 0);
    expect(page.url()).not.toContain("node=");
    await page.keyboard.press("ArrowRight");
    expect((await place()).x).toBeCloseTo(start.x - 10, 0);
    await page.keyboard.press("+");
    expect((await place()).width).toBeGreaterThan(start.width * 1.2);
    await page.mouse.wheel(0, 400);
    await expect.poll(async () => (await place()).width).toBeLessThan(start.width);
    await page.getByRole("button", { name: "Fit" }).click();
    expect((await place()).x).toBeCloseTo(start.x, 0);
  });

  test("the keyboard alone finds a node", async () => {
    const page = await open(renderReportPage(warning));
    await page.keyboard.type("/customers model");
    expect(await page.locator(".rows .name").allInnerTexts()).toContain("stg_customers");
    expect(await page.locator(".box:not(.dimmed)").count()).toBe(2);
    await page.locator("input[type=search]").fill("customers");
    await page.keyboard.press("Enter");
    await shown(page).toMatch(/^✓\s*customers/);
    await page.keyboard.press("ArrowDown");
    await shown(page).toMatch(/^✕\s*unique_customers_email/);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Escape");
    await shown(page).toContain("Repeat this run");
  });

  test("it follows the system's theme, which a button switches", async () => {
    const page = await open(renderReportPage(parseError), { colorScheme: "dark" });
    const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await shown(page).toContain("Did you mean stg_orders?");
    expect(await ground()).toBe("rgb(13, 17, 23)");
    await page.getByRole("button", { name: "Light or dark" }).click();
    expect(await ground()).toBe("rgb(255, 255, 255)");
  });

  test("a thousand models are drawn, and a chosen one narrows the graph to its lineage", async () => {
    const page = await open(renderReportPage(large(1000, 500)));
    expect(await page.locator(".box").count()).toBe(1000);
    await page.keyboard.type("/model_777\n");
    await shown(page).toContain("unique_model_777_id");
    expect(await page.locator(".box").count()).toBeLessThanOrEqual(80);
    const chosen = await box(page, "model_777").boundingBox();
    expect(chosen.height).toBeGreaterThan(30);
    expect(chosen.x + chosen.width).toBeLessThan(page.viewportSize().width);
  });

  test("a very long chain overflows nothing, and the graph says what it leaves out", async () => {
    const lineage = Array.from({ length: 2500 }, (_, at) =>
      node("model", `m${String(at).padStart(4, "0")}`, [`m${String(at - 1).padStart(4, "0")}`]),
    );
    const page = await open(renderReportPage(report({ lineage })));
    expect(await page.locator(".tools").innerText()).toContain("2,000 of 2,500 nodes");
  });

  test("users' text stays text", async () => {
    const name = '</script><img src=x onerror="console.log(1)"><!--';
    const results = [failure(name, { sql: name, message: name, sample: { columns: [name], rows: [[name]] } })];
    const page = await open(renderReportPage(report({ results, lineage: [node("model", name)] })));
    await page.locator("main a").click();
    await expect.poll(async () => (await page.locator("main").innerText()).split(name).length - 1).toBe(5);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("documentation shows descriptions, columns, types and tests, and is searched by column", async () => {
    const overview = "# Welcome\n\n<b>raw</b> [bad](javascript:alert(1))";
    const page = await open(renderDocsPage({ ...docs, overview }));
    await shown(page).toContain("<b>raw</b>");
    expect(await page.locator("main a").getAttribute("href")).toBe("");
    await page.keyboard.type("/postage\n");
    await shown(page).toMatch(
      /One row for each order.*order_id\s+integer\s+The key.\s+unique not_null.*numeric\(8,2\)/s,
    );
    expect(await page.locator("main strong").innerText()).toBe("order");
  });

  test("the browser's XML parser accepts every junit.xml", async () => {
    const page = await open("<!doctype html>");
    const documents = fc.sample(awkwardReport, { seed: 5, numRuns: 60 }).map(renderJunit);
    const errors = await page.evaluate(
      (all) =>
        all.flatMap(
          (xml) => new DOMParser().parseFromString(xml, "text/xml").querySelector("parsererror")?.textContent ?? [],
        ),
      documents,
    );
    expect(errors).toEqual([]);
  });
});
