import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { renderProblem } from "../../src/report/terminal/problem.ts";
import { createProgressView } from "../../src/report/terminal/progress.ts";
import { renderTerminal } from "../../src/report/terminal/report.ts";
import { awkwardReport } from "./arbitraries.ts";
import { large, oneFailure, parseError, warning } from "./examples.ts";

function output(isTTY) {
  const writes = [];
  return { isTTY, columns: 40, writes, write: (text) => writes.push(text) };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubEnv("NO_COLOR", "").stubEnv("FORCE_COLOR", "").stubEnv("TERM", "xterm");
});
afterEach(() => vi.useRealTimers().unstubAllEnvs());

test("a failure is shown with its place and rows, and the verdict comes last", () => {
  expect(renderTerminal(oneFailure, output(false))).toBe(`FAIL unique_orders_order_id  models/schema.yml:14
  3 \`order_id\` values appear more than once.
    order_id  n_records
    1004      2
    1017      3
    NULL      2

Skipped behind \`unique_orders_order_id\`: \`customers\` and \`revenue\`.

dbt-gate failed: 1 new failure
1 failed · 2 skipped · 3 passed · 1.4 s on local
`);
});

test("every failure is named, however many", () => {
  expect(renderTerminal(large(1000, 2000), output(false)).match(/^FAIL \w+ {2}models\/schema.yml:14$/gm)).toHaveLength(
    2000,
  );
});

test("a movement is told once, with what it reaches", () => {
  expect(renderTerminal(warning, output(false))).toContain("It reaches `orders`, `revenue` and `finance_dashboard`.");
});

test("the caret stands under its column, after tabs and in a long line", () => {
  for (const before of ["", "\tselect\t", "😀 ", "x".repeat(5000)]) {
    const location = { file: "a.sql", line: 12, column: before.length + 1 };
    const [, , line, caret] = renderProblem(
      { message: "No.", location, source_line: `${before}!rest` },
      output(false),
    ).split("\n");
    expect([...line].indexOf("!")).toBe(caret.indexOf("^"));
    expect(line.length).toBeLessThan(140);
  }
  expect(renderProblem(parseError.error, output(false))).toContain("  models/orders.sql:7:9\n");
  expect(renderProblem({ message: "No." }, output(false))).toBe("Error: No.\n");
});

test("only a terminal gets colour, and not with NO_COLOR", () => {
  expect(renderTerminal(oneFailure, output(true))).toContain("\u001b[31m");
  expect(renderTerminal(oneFailure, output(false))).not.toContain("\u001b");
  vi.stubEnv("NO_COLOR", "1");
  expect(renderTerminal(oneFailure, output(true))).not.toContain("\u001b");
});

test("users' text cannot steer the terminal", () => {
  const property = fc.property(awkwardReport, (report) => {
    expect(renderTerminal(report, output(false)).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});

function watch(stream, options, milliseconds) {
  const view = createProgressView(stream, options);
  view.update({ kind: "stage", text: "Building" });
  view.update({ kind: "planned", total: 4000 });
  for (const result of large(1000, 2).results) view.update({ kind: "result", result });
  view.update({ kind: "log", text: "hello\u001b[2J" });
  vi.advanceTimersByTime(milliseconds);
  view.close();
  vi.advanceTimersByTime(60_000);
  return stream.writes;
}

test("a pipe gets a few plain lines", () => {
  expect(watch(output(false), {}, 10_000)).toEqual([
    "Building\n",
    "hello\\u001b[2J\n",
    "Building · 4,000/4,000 · 2 failed · 10.0 s\n",
  ]);
});

test("a terminal gets one line that never wraps and is cleared at the end", () => {
  vi.stubEnv("NO_COLOR", "1");
  const lines = watch(output(true), {}, 100).map((text) => text.replace("\r\u001b[2K", "⌫"));
  expect(lines).toEqual(["⌫Building · 0 ms", "⌫hello\\u001b[2J\n", "⌫Building · 4,000/4,000 · 2 failed · 10…", "⌫"]);
});

test("quiet shows nothing", () => {
  expect(watch(output(true), { quiet: true }, 10_000)).toEqual([]);
});
