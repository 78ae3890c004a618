import { describe, expect, it } from "vitest";
import { pause } from "../../src/runtime/host.ts";
import { loadLanguage } from "../../src/sources/language.ts";
import { Bindings } from "../../src/sources/queries/bindings.ts";
import { inferSchema } from "../../src/sources/schema/infer.ts";
import { tableWith } from "../../src/sources/schema/tables.ts";
import { runProject } from "../support/gate.ts";
import { ref, source } from "./project.ts";

const SOURCES = { "models/raw.yml": "sources: [{name: raw, tables: [{name: visits}]}]" };

describe("generated rows", () => {
  it("keep a calendar short, also where a filter names a day long ago", async () => {
    const { statuses, output } = await runProject(
      {
        ...SOURCES,
        "models/days.sql":
          "select dateadd(day, row_number() over (order by 1) - 1, '2019-03-27') as day from table(generator(rowcount => 9000))",
        "models/since.sql": `select day from (select min(seen_on) as first_on from ${source("visits")} where seen_on >= '2019-03-27')
          join ${ref("days")} on day between first_on and current_date`,
        "tests/is_short.sql": `select count(*) as days from ${ref("since")} having count(*) not between 50 and 101`,
      },
      ["build", "--generate-sources", "--dialect", "snowflake"],
    );
    expect(statuses.is_short, output).toBe("pass");
  });

  it("do not multiply where a model with joins of its own is looked up many times", async () => {
    const roles = ["buyer", "seller", "driver", "packer", "payer"];
    const { statuses, output } = await runProject(
      {
        "models/raw.yml": "sources: [{name: raw, tables: [{name: people}, {name: badges}, {name: deals}]}]",
        "models/badged.sql": `select p.id, b.colour from ${source("people")} p left join ${source("badges")} b on b.holder_id = p.id`,
        "models/parties.sql": `select d.id from ${source("deals")} d
          ${roles.map((role) => `left join ${ref("badged")} ${role} on ${role}.id = d.${role}_id`).join(" ")}`,
        "tests/is_small.sql": `select count(*) from ${ref("parties")} having count(*) <> 40`,
      },
      ["build", "--generate-sources"],
    );
    expect(statuses.is_small, output).toBe("pass");
  });

  it("come with statistics for the planner, as do the tables built on them", async () => {
    const { statuses, output } = await runProject(
      {
        ...SOURCES,
        "models/kept.sql": `{{ config(materialized='table') }} select state from ${source("visits")} where state = 'open'`,
        "tests/are_known.sql": `select count(*) from pg_stats where attname = 'state' having count(*) <> 2 -- ${ref("kept")}`,
      },
      ["build", "--generate-sources"],
    );
    expect(statuses.are_known, output).toBe("pass");
  });
});

it("a query is bound anew only when a table that it reads has changed", async () => {
  const language = await loadLanguage("postgres");
  const [bindings, query] = [new Bindings(language), language.parser.query("select * from visits")];
  const bound = (type, wildcards) =>
    bindings.of(query, () => ({ id: "visits", columns: [{ name: "id", type }], wildcards }));
  const first = bound("text");
  expect(bound("int4").output.columns[0].type).toBe("int4");
  expect(bound("text", [["visits"]]).output.wildcards).toEqual([["visits"]]);
  expect(bound("text")).toBe(first);
});

it("a query is walked anew only when what it reads has another meaning", async () => {
  const language = await loadLanguage("postgres");
  const walked = [];
  const walkOf = (binding, ...rest) => {
    walked.push(binding.output.columns[0].name);
    return language.walkOf(binding, ...rest);
  };
  const nodes = [
    "select extract(day from a) as day, extract(day from b) as other from t",
    "select b - a as gap from t",
    "select gap * 2 as twice from m1",
    "select day + 1 as next from m0",
  ].map((sql, place) => ({
    ...{ node: { id: `m${place}`, kind: "model" }, relation: `"public"."m${place}"`, role: "model", sql },
    ...{ queries: [language.parser.query(sql)], declarations: [], listed: [], onBase: true, onHead: true },
  }));
  const table = tableWith({ name: '"public"."t"', label: "t", isOpen: true }, []);
  await inferSchema([table], async () => nodes, { ...language, walkOf });
  expect(walked).toEqual(["day", "gap", "twice", "next", "gap", "twice"]);
});

it("the inference of sources hears a cancellation that only the event loop can bring", async () => {
  const controller = new AbortController();
  const language = await loadLanguage("postgres");
  setImmediate(() => controller.abort());
  const inferring = inferSchema(
    [],
    async () => [],
    language,
    () => pause(controller),
  );
  await expect(inferring).rejects.toThrow("The run was cancelled.");
});
