import { expect, test } from "vitest";
import { judgeFindings } from "../../src/check/verdict.ts";
import { findingsOf, series, TABLE } from "./support.ts";

const FINDINGS = [
  { kind: "row-count", node: "a", level: "warn", message: "" },
  { kind: "value-shift", node: "a", level: "warn", message: "" },
  { kind: "row-count", node: "b", level: "info", message: "" },
];
const blocking = ({ findings }) => findings.map(({ blocks }) => blocks === true);

const judged = (failOn, blockOn, findings = FINDINGS, label = undefined) =>
  judgeFindings({ failOn, blockOn }, { findings, label });

test("findings block only under fail-on: warn or block-on", () => {
  expect(blocking(judged("error", []))).toEqual([false, false, false]);
  expect(blocking(judged("warn", []))).toEqual([true, true, false]);
  expect(blocking(judged("error", ["row-count"]))).toEqual([true, false, false]);
});

test("a comparison that was not made blocks whoever blocks on what it looks for", () => {
  const unchecked = { kind: "unchecked", node: "a", level: "warn", message: "" };
  const findings = [unchecked, { ...unchecked, may_hide: ["row-count"] }];
  expect(blocking(judged("error", [], findings))).toEqual([false, false]);
  expect(blocking(judged("error", ["test-removed"], findings))).toEqual([false, false]);
  expect(blocking(judged("error", ["row-count"], findings))).toEqual([false, true]);
  expect(blocking(judged("error", ["unchecked"], findings))).toEqual([true, true]);
});

test("accepted findings do not block, and the label is named when it made the difference", () => {
  const findings = FINDINGS.map((finding) => ({ ...finding, accepted: true }));
  expect(judged("warn", [], findings, "intended")).toEqual({ findings, accepted_by_label: "intended" });
  expect(judged("error", [], findings, "intended")).toEqual({ findings });
  expect(judged("warn", [], findings)).toEqual({ findings });
});

test("a test that fails on the same generated rows on both sides is already failing, and stops nothing", async () => {
  const columns = ["net", "tax", "gross"].map((name) => `{name: ${name}, data_type: integer}`);
  const invoices = (list) => ({ "models/invoices.sql": `select ${list} from {{ source('raw', 'invoices') }}` });
  const { code, byName } = await findingsOf(
    {
      ...invoices("net, tax, gross"),
      "models/sources.yml": `sources: [{name: raw, tables: [{name: invoices, columns: [${columns}]}]}]`,
      "models/below.sql": "select * from {{ ref('invoices') }}",
      "tests/adds_up.sql": "select * from {{ ref('invoices') }} where net + tax <> gross",
    },
    invoices("gross, net, tax"),
  );
  expect([code, byName.adds_up.preexisting, byName.below.status]).toEqual([0, true, "success"]);
});

test("a test that fails on both sides lets the models below build, and more bad rows fail the check", async () => {
  const invoices = (wrong) => ({
    "models/invoices.sql": TABLE + series(`n as net, 1 as tax, n + (n > ${wrong})::int as gross`, 9),
  });
  const files = {
    ...invoices(2),
    "models/below.sql": "select * from {{ ref('invoices') }}",
    "tests/adds_up.sql": "select * from {{ ref('invoices') }} where net + tax <> gross",
  };
  const same = await findingsOf(files, invoices("1 + 1"), ["--fail-on", "new-error"]);
  expect([same.code, same.byName.adds_up.preexisting, same.byName.below.status]).toEqual([0, true, "success"]);
  expect((await findingsOf(files, invoices(3), ["--fail-on", "new-error"])).code).toBe(1);
  expect((await findingsOf(files, invoices(0))).report.fixed).toMatchObject([{ name: "adds_up" }]);
});
