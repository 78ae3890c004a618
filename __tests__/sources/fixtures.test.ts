import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, inject, it } from "vitest";
import { checkChange, cli, runProject } from "../support/gate.ts";
import { edit, INN, ref, SOURCES, source } from "./project.ts";

const GUESTS = "id,name,email\n7001,007,A@example.com\n7002,12,b@example.com\n";

describe("a fixture", () => {
  it.each([
    ["csv", GUESTS],
    ["sql", "select '7001' as id, '007' as name, 'A@example.com' as email;\n-- The end"],
  ])("in %s has the declared types, and generated rows meet it", async (extension, text) => {
    const { code, output } = await runProject(
      {
        ...INN,
        [`fixtures/raw/guests.${extension}`]: text,
        "tests/meets.sql": `select 1 where not exists (
          select from ${ref("stg_guests")} join ${ref("stg_stays")} using (guest_id) where name = '007' and guest_id + 1 = 7002)`,
      },
      ["build", "--generate-sources"],
    );
    expect(code, output).toBe(0);
  });

  it("makes an unknown column an error", async () => {
    const files = { ...INN, "fixtures/raw/guests.csv": GUESTS };
    const { byName } = await checkChange(files, edit("models/stg_guests.sql", "name,", "name, phone,"));
    expect(byName.stg_guests).toMatchObject({ status: "error", blocks: true });
  });

  it("that does not load is named with its line", async () => {
    const { code, output } = await runProject({ ...INN, "fixtures/raw/guests.csv": `${GUESTS}many,x,y\n` });
    expect(code).toBe(2);
    expect(output).toContain("fixtures/raw/guests.csv:4");
  });

  const FEES = {
    "models/sources.yml": "sources: [{name: raw, tables: [{name: fees}]}]",
    "models/fees.sql": `select reason as "Reason" from ${source("fees")}`,
    "tests/as_meant.sql": `select 1 from ${source("fees")}
      having string_agg((id + 1) || ':' || coalesce(reason, '-'), '|' order by id) is distinct from '2:late|3:-'`,
  };

  it.each([
    ["empty rows", "\nid,reason\n1,late\n\n,\n2,\n \n"],
    ["a header in capitals", "ID,Reason\n1,late\n2,\n"],
    ["spaces around its names", " id ,reason \n1,late\n2,\n"],
    ["a space after each comma", "id, reason\n1, late\n2, \n"],
    ["a comma after each row", "id,reason,\n1,late,\n2,,\n"],
    ["its header repeated", "id,reason\n1,late\nid,reason\n2,\n"],
  ])("with %s gives the clean file's rows", async (_, text) => {
    const { code, output } = await runProject({ ...FEES, "fixtures/raw/fees.csv": text }, ["build"]);
    expect(code, output).toBe(0);
  });

  it.each([
    ["id;reason\n1;late\n1.234;lost\n", 3, "can mean 1.234 or 1234"],
    ["Fees\n\nid,reason\n1,late\n2,late, again\n", 5, "3 values"],
    ["id,reason\n1,late\n\n2,late, again\n", 4, "3 values"],
    ["name,city\nDoe, Jo,Rome\nRoe, Al,Oslo\n", 2, "3 values"],
    ['id,reason\n1,"two\nlines"\n2,late, again\n', 4, "3 values"],
    [",reason\n1,late\n", 1, "blank name"],
    ["", 1, "empty"],
    ['id,reason\n1,"late\n2,lost\n', 2, "quote is not closed"],
  ])("%j is refused with its line and cause", async (text, line, cause) => {
    const { code, output } = await runProject({ ...FEES, "fixtures/raw/fees.csv": text }, ["build"]);
    expect(code).toBe(2);
    expect(output).toContain(`fixtures/raw/fees.csv:${line}`);
    expect(output).toContain(cause);
  });

  it("keeps the capitals of a name that the base quotes, so dropping the quotes fails", async () => {
    const files = {
      "models/sources.yml": FEES["models/sources.yml"],
      "fixtures/raw/fees.csv": "ID,Reason\n1,late\n",
      "models/fees.sql": `select id, "Reason" as reason from ${source("fees")}`,
    };
    const { byName } = await checkChange(files, { "models/fees.sql": `select id, Reason from ${source("fees")}` });
    expect(byName.fees).toMatchObject({ status: "error", blocks: true });
    expect(byName.fees.preexisting).toBeUndefined();
  });

  it("that stands in for a model shows its notices, and keeps the capitals that the base quotes", async () => {
    const files = {
      "models/scores.sql": "select 1 as id",
      "fixtures/scores.csv": "ID,Grade,day\n1,a,01/02/2024\n",
      "models/grades.sql": `select id, "Grade" as grade from ${ref("scores")}`,
    };
    const { byName, output } = await checkChange(files, {
      "models/grades.sql": `select id, Grade from ${ref("scores")}`,
    });
    expect(byName.grades).toMatchObject({ status: "error", blocks: true });
    expect(output).toContain("fixtures/scores.csv:2");
  });

  it("that changed keeps, in its old version too, the capitals that the head quotes", async () => {
    const files = {
      "models/sources.yml": FEES["models/sources.yml"],
      "fixtures/raw/fees.csv": "id,Reason,day\n1,late,01/02/2024\n",
      "models/fees.sql": `select * from ${source("fees")}`,
    };
    const { report, output } = await checkChange(files, {
      "fixtures/raw/fees.csv": "id,Reason,day\n1,late,2024-02-01\n",
      "models/reasons.sql": `select "Reason" from ${ref("fees")}`,
    });
    expect(report.findings.map(({ kind }) => kind)).not.toContain("column-removed");
    expect(output).not.toContain("can mean");
  });

  it("that changed is compared with its own old version", async () => {
    const files = { ...INN, "fixtures/raw/guests.csv": GUESTS };
    const { report, byName } = await checkChange(files, {
      "fixtures/raw/guests.csv": `${GUESTS}7002,twin,c@example.com\n`,
    });
    expect(byName.source_unique_raw_guests_id.blocks).toBe(true);
    expect(byName.source_unique_raw_guests_id.preexisting).toBeUndefined();
    expect(report.results.map(({ name }) => name)).not.toContain("bookings");
  });

  it("ages, so its freshness is advisory", async () => {
    const { code, report } = await runProject(
      {
        "models/sources.yml": `sources: [{name: raw, tables: [{name: log, config: {loaded_at_field: at,
          freshness: {error_after: {count: 1, period: day}}}}]}]`,
        "fixtures/raw/log.csv": "at\n2020-01-01 10:00:00\n",
        "models/entries.sql": `select * from ${source("log")}`,
      },
      ["check", "--freshness"],
    );
    expect(code).toBe(0);
    expect(report.results.find(({ kind }) => kind === "source").advisory).toContain("ages");
  });

  it("gives way to a table of `setup-sql` or of a hook", async () => {
    const { report } = await runProject(
      {
        ...INN,
        "dbt_project.yml": "name: shop\non-run-start: create table raw.rooms as select 1 as id, 'a'::text as label\n",
        "setup.sql":
          "create schema raw; create table raw.guests (id int, name text, email text); insert into raw.guests values (1, 'a', 'b');",
        "fixtures/raw/guests.csv": "wrong\n1\n",
      },
      ["check", "--setup-sql", "setup.sql"],
    );
    expect(report.verdict).toBe("pass");
    expect(report.sources.map(({ origin }) => origin)).toEqual(["setup-sql", "setup-sql", "generated"]);
  });

  it("is loaded anew by each check in a kept database", async () => {
    const { root } = await runProject({ ...INN, "fixtures/raw/guests.csv": GUESTS }, ["check", "--keep-database"]);
    const { report } = await cli(root, ["check", "--keep-database"]);
    await cli(root, ["clean"]);
    expect(report.verdict).toBe("pass");
    expect(report.sources.map(({ origin }) => origin)).toEqual(["fixture", "generated", "generated"]);
  });
});

describe("dbt-gate fixtures", () => {
  it("writes rows that build, and overwrites nothing", async () => {
    const { root, stdout } = await runProject({ ...INN, "fixtures/raw/guests.csv": GUESTS }, ["fixtures"]);
    expect(stdout).toContain("Kept fixtures/raw/guests.csv");
    expect(readdirSync(join(root, "fixtures/raw"))).toEqual(["guests.csv", "rooms.csv", "stays.sql"]);
    expect(readFileSync(join(root, "fixtures/raw/guests.csv"), "utf8")).toBe(GUESTS);
    const { code, output } = await cli(root, ["build"]);
    expect(code, output).toBe(0);
  });

  it("takes columns and types, and no rows, from a database", async () => {
    const url = inject("postgresUrl");
    const client = new pg.Client({ connectionString: url });
    await client.connect();
    try {
      await client.query(`create schema real_inn; create table real_inn.rooms (id bigint, label varchar(9), "Floor" smallint);
        insert into real_inn.rooms values (1, 'private', 3)`);
      const files = { ...INN, "models/sources.yml": SOURCES.replace("name: raw", "name: raw\n    schema: real_inn") };
      const { root, output } = await runProject(files, ["fixtures", "--from", url]);
      const written = readFileSync(join(root, "fixtures/raw/rooms.sql"), "utf8");
      expect(written).toContain('cast("Floor" as smallint)');
      expect(written).not.toContain("private");
      expect(output).toContain("`raw.guests` gets no fixture");
    } finally {
      await client.query("drop schema if exists real_inn cascade");
      await client.end();
    }
  });
});
