import { describe, expect, it } from "vitest";
import { TABLE } from "../findings/support.ts";
import { checkChange, runProject } from "../support/gate.ts";
import { edit, INN, ref, source, uncheckedIn } from "./project.ts";

const uniqueTest = (model, column) => `models: [{name: ${model}, columns: [{name: ${column}, data_tests: [unique]}]}]`;

describe("on generated rows", () => {
  it("a harmless change passes, over rows", async () => {
    const { report, byName } = await checkChange(INN, edit("models/bookings.sql", " join", " inner join"));
    expect(report.verdict).toBe("pass");
    expect(byName.unique_bookings_stay_id).toMatchObject({ status: "pass" });
    expect(byName.unique_bookings_stay_id.vacuous).toBeUndefined();
    expect(report.sources.map(({ name, origin }) => `${name} ${origin}`)).toEqual([
      "raw.rooms generated",
      "raw.stays generated",
    ]);
  });

  it.each([
    ["a column that a model lacks", "bookings", "r.label", "r.lable"],
    ["a declared type that is misused", "stg_guests", "name,", "name * 2 as twice,"],
    ["a function that does not exist", "stg_guests", "lower(", "lowr("],
    ["a function with too many arguments", "stg_rooms", "trim(label)", "upper(label, 1)"],
    ["a division by a literal zero", "bookings", "select s.stay_id", `${TABLE}select s.stay_id / 0 as stay_id`],
    ["a faulty regular expression", "bookings", /^.*/, `${TABLE}$& where r.label ~ '(a'`],
  ])("%s blocks", async (_, model, from, to) => {
    const { byName } = await checkChange(INN, edit(`models/${model}.sql`, from, to));
    expect(byName[model]).toMatchObject({ status: "error", blocks: true });
  });

  it("an inferred type that is misused is advisory, and leaves the model unchecked", async () => {
    const run = await checkChange(INN, edit("models/stg_guests.sql", "lower(email)", "email * 2"));
    expect(run.report.verdict).toBe("warn");
    expect(run.byName.stg_guests.advisory).toContain("`raw.guests.email` is text");
    expect(uncheckedIn(run).stg_guests).toContain("data_type");
  });

  it("a test that fails on more rows than on the base blocks, and names the assumption", async () => {
    const { byName } = await checkChange(INN, edit("models/stg_stays.sql", "coalesce(nights, 1) as nights", "nights"));
    expect(byName.not_null_bookings_nights.blocks).toBe(true);
    expect(byName.not_null_bookings_nights.message).toMatch(
      /`raw.stays.nights` can be NULL.*`not_null`.*fixtures\/raw/,
    );
  });

  it("a key of two columns repeats where the base picks one row for it", async () => {
    const rates = (picking) => ({
      "models/rates.sql": `select ${picking} upper(trim(unit)) || day::date as k from ${source("rooms")}`,
      "models/rates.yml": uniqueTest("rates", "k"),
    });
    const { byName } = await checkChange({ ...INN, ...rates("distinct on (unit, day)") }, rates(""));
    expect(byName.unique_rates_k).toMatchObject({ failures: 1, blocks: true });
    expect(byName.unique_rates_k.base_failures).toBeUndefined();
  });

  it("rows are not bent to a key that the change swapped", async () => {
    const { byName } = await checkChange(INN, edit("models/stg_stays.sql", "id as stay_id", "guest_id as stay_id"));
    expect(byName.unique_bookings_stay_id.blocks).toBe(true);
  });

  it("a failure that the base shares skips nothing, until it gets worse", async () => {
    const files = { ...INN, "tests/adds_up.sql": `select * from ${ref("stg_stays")} where net + tax <> gross` };
    const same = await checkChange(files, edit("models/stg_stays.sql", "not is_void", "is_void = false"));
    expect(same.code).toBe(0);
    expect(same.byName.adds_up).toMatchObject({ status: "fail", preexisting: true });
    expect(same.byName.bookings.status).toBe("success");
    const worse = await checkChange(files, edit("models/stg_stays.sql", "not is_void and", ""));
    expect(worse.byName.adds_up.blocks).toBe(true);
    expect(worse.byName.bookings.status).toBe("skipped");
  });

  it("a test that is new or tightened is advisory", async () => {
    const test = (length) => ({
      "tests/long.sql": `select * from ${ref("stg_rooms")} where length(label) < ${length}`,
    });
    for (const files of [INN, { ...INN, ...test(1) }]) {
      const { code, byName } = await checkChange(files, test(400));
      expect(code).toBe(0);
      expect(byName.long.advisory).toContain("only real data");
    }
  });

  it("a new model that repeats a key blocks only if its join keys are declared", async () => {
    const declared = await checkChange(INN, {
      "models/visits.sql": `select g.guest_id from ${ref("stg_guests")} g join ${ref("stg_stays")} s on s.guest_id = g.guest_id`,
      "models/visits.yml": uniqueTest("visits", "guest_id"),
    });
    expect(declared.byName.unique_visits_guest_id.blocks).toBe(true);
    const assumed = await checkChange(INN, {
      "models/uses.sql": `select r.room_id from ${ref("stg_rooms")} r join ${ref("stg_stays")} s on s.room_id = r.room_id`,
      "models/uses.yml": uniqueTest("uses", "room_id"),
    });
    expect(assumed.code).toBe(0);
    expect(assumed.byName.unique_uses_room_id.advisory).toContain("`raw.stays.room_id` can repeat");
  });

  it("a new model that only filters a table may well have a key of its own", async () => {
    const { code, byName } = await checkChange(INN, {
      "models/long_stays.sql": `select guest_id from ${ref("stg_stays")} where nights > 0`,
      "models/long_stays.yml": uniqueTest("long_stays", "guest_id"),
    });
    expect([code, byName.unique_long_stays_guest_id.status]).toEqual([0, "fail"]);
  });

  it("a constraint that the base keeps blocks", async () => {
    const keyed = (key) => ({
      "models/keyed.sql": `{{ config(materialized='table', post_hook='alter table {{ this }} add unique (k)') }}
        select ${key} as k from ${ref("stg_stays")}`,
    });
    const { byName } = await checkChange({ ...INN, ...keyed("stay_id") }, keyed("guest_id"));
    expect(byName.keyed).toMatchObject({ status: "error", blocks: true });
  });

  it("a contract's constraint that fails on the base too is left out, and one that the change breaks blocks", async () => {
    const model = (name, key) => ({
      [`models/${name}.sql`]: `${TABLE}select (${key})::int as k from ${ref("stg_stays")}`,
      [`models/${name}.yml`]: `models: [{name: ${name}, config: {contract: {enforced: true}},
        columns: [{name: k, data_type: int, constraints: [{type: primary_key}]}]}]`,
    });
    const { byName, report } = await checkChange(
      { ...INN, ...model("old", "stay_id % 2"), ...model("kept", "stay_id") },
      { ...model("old", "stay_id % 3"), ...model("kept", "stay_id % 2") },
    );
    expect([byName.old.status, byName.kept.blocks]).toEqual(["success", true]);
    const told = report.findings.filter(({ message }) => message.includes("without constraints"));
    expect(told.map(({ kind, node }) => `${kind} ${node}`)).toEqual(["unchecked model.shop.old"]);
  });

  it("no test blocks without a base", async () => {
    const { code, report } = await runProject({ ...INN, "tests/none.sql": `select * from ${ref("bookings")}` }, [
      "check",
    ]);
    expect(code).toBe(0);
    expect(report.results.find(({ name }) => name === "none").advisory).toContain("no base");
  });

  it("a column that the change drops from beside `*` is missing, not generated", async () => {
    const files = {
      ...INN,
      "models/wide.sql": `select *, 1 as extra from ${source("rooms")}`,
      "models/reader.sql": `select extra from ${ref("wide")}`,
    };
    const { byName } = await checkChange(files, { "models/wide.sql": `select * from ${source("rooms")}` });
    expect(byName.reader.blocks).toBe(true);
  });
});

describe("a changed model is unchecked", () => {
  it("when it reads a column that nothing confirms", async () => {
    const run = await checkChange(INN, edit("models/stg_guests.sql", "name,", "name, phone,"));
    expect(run.report.verdict).toBe("warn");
    expect(uncheckedIn(run).stg_guests).toContain("`raw.guests.phone`");
  });

  it("but not when another model reads that column on the base", async () => {
    const run = await checkChange(INN, { "models/mails.sql": `select email from ${source("guests")}` });
    expect(uncheckedIn(run)).toEqual({});
  });

  it("when it has no rows", async () => {
    const run = await checkChange(
      { ...INN, "fixtures/raw/guests.csv": "id,name,email\n" },
      {
        "models/stg_guests.sql": `select id as guest_id, name from ${source("guests")}`,
      },
    );
    expect(uncheckedIn(run).stg_guests).toContain("fixtures/raw/guests.csv");
  });

  it("when its edit, or its macro's, is in a branch that did not run", async () => {
    const macro = (live, other) => ({
      "macros/pick.sql": `{% macro pick() %}{% if target.name == 'prod' %}${other}{% else %}${live}{% endif %}{% endmacro %}`,
    });
    const files = { ...macro(1, 1), "models/picked.sql": "select {{ pick() }} as n" };
    expect(uncheckedIn(await checkChange(files, macro(1, 2))).picked).toContain("macros/pick.sql:1");
    expect(uncheckedIn(await checkChange(files, macro("(1)", 1)))).toEqual({});
  });

  it("as is a test that was edited in such a branch", async () => {
    const rule = (more) => ({ "tests/rule.sql": `select 1 where 1 > 2 ${more}` });
    const run = await checkChange(rule(""), rule("{% if target.name == 'prod' %} and false {% endif %}"));
    expect(uncheckedIn(run).rule).toContain("tests/rule.sql:1");
  });

  it("when a fixture stands in for it", async () => {
    const files = {
      "models/scores.sql": "select iff(true, 1, 2) as n",
      "fixtures/scores.csv": "n\n1\n",
      "models/doubled.sql": `select n * 2 as n from ${ref("scores")}`,
    };
    const run = await checkChange(files, { "models/scores.sql": "select iff(true, 1, 3) as n" });
    expect(run.byName.doubled.status).toBe("success");
    expect(uncheckedIn(run).scores).toContain("fixtures/scores.csv");
  });
});
