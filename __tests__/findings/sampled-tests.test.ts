import { expect, test } from "vitest";
import { checkChange } from "../support/gate.ts";
import { series, TABLE } from "./support.ts";

const SAMPLES = {
  by_random: "where random() < 0.5",
  by_tablesample: "tablesample bernoulli (50)",
  by_uuid: "order by gen_random_uuid() limit 500",
  by_limit: "limit 500",
};
const TESTS = Object.fromEntries(
  Object.entries(SAMPLES).map(([name, sample]) => [
    `tests/${name}.sql`,
    `select * from (select * from {{ ref('accounts') }} ${sample}) few where balance < 0`,
  ]),
);
const accounts = (balance, rows, more = "") => ({
  "models/accounts.sql": `${TABLE}${series(`n as id, ${balance} as balance`, rows)} ${more}`,
});
const check = (before, after, failOn = "new-error") =>
  checkChange({ ...TESTS, ...before }, after, ["--fail-on", failOn]);
const ofTests = ({ byName }, key) => Object.keys(SAMPLES).map((name) => byName[name][key]);

test("sampled tests do not blame a change that adds good rows and reorders them, and count the same on every run", async () => {
  const edit = () =>
    check(accounts("600 - n", 1000), accounts("600 - n", 1000, "union all select 0, 1 order by 1 desc"));
  const [first, second] = [await edit(), await edit()];
  expect(first.report.verdict).toBe("warn");
  expect(ofTests(first, "preexisting")).toEqual([true, true, true, true]);
  expect(ofTests(second, "failures")).toEqual(ofTests(first, "failures"));
});

test("a few more bad rows block, though a sample could not tell", async () => {
  const run = await check(accounts("n - 400", 1000), accounts("n - 402", 1000));
  expect(ofTests(run, "blocks")).toEqual([true, true, true, true]);
});

test("a sample that the base passed by luck does not block, and what is below it is still built", async () => {
  const files = {
    "tests/by_limit.sql": TESTS["tests/by_limit.sql"],
    "models/below.sql": "select id from {{ ref('accounts') }}",
  };
  const run = await checkChange(
    { ...files, ...accounts("600 - n", 1000) },
    accounts("600 - n", 1000, "order by n desc"),
  );
  expect([run.report.verdict, run.byName.by_limit.status, run.byName.below.status]).toEqual([
    "warn",
    "fail",
    "success",
  ]);
});

test("a total over a sample is excused only while the columns that it reads stay the same", async () => {
  const total = {
    "tests/total.sql":
      "select 1 from (select * from {{ ref('accounts') }} limit 500) few having count(*) filter (where balance < 0) > 5",
  };
  const edit = (after) => checkChange({ ...total, ...accounts("600 - n", 1000) }, after);
  expect((await edit(accounts("600 - n", 1000, "order by n desc"))).report.verdict).toBe("warn");
  expect((await edit(accounts("100 - n", 1000))).report.verdict).toBe("fail");
});
