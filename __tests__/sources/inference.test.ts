import { describe, expect, it } from "vitest";
import { inferConstraints } from "../../src/sources/constraints/constraints.ts";
import { postgresLanguage } from "../../src/sources/language.ts";
import { inferSchema } from "../../src/sources/schema/infer.ts";
import { sqlTypeOf } from "../../src/sources/schema/schema.ts";
import { tableWith } from "../../src/sources/schema/tables.ts";
import { loadParser } from "../../src/sql/index.ts";
import { runProject } from "../support/gate.ts";
import { ref, source } from "./project.ts";

const parser = await loadParser();

/** Runs the steps with no database or project. The models are `m0`, `m1` and so on, over the tables `a` and `b`. */
async function infer(...models) {
  const tables = ["a", "b"].map((label) => tableWith({ name: `"public"."${label}"`, label, isOpen: true }, []));
  const nodes = models.map((sql, place) => ({
    ...{ node: { id: `m${place}`, kind: "model" }, relation: `"public"."m${place}"`, role: "model" },
    ...{ sql, queries: [parser.query(sql)], declarations: [], listed: [], onBase: true, onHead: true },
  }));
  const { schema, facts } = await inferSchema(tables, async () => nodes, postgresLanguage(parser));
  const columns = schema.tables.flatMap((table) => table.columns).filter(({ readers }) => readers);
  const constraints = inferConstraints(facts);
  return {
    types: Object.fromEntries(columns.map((column) => [column.label, sqlTypeOf(schema, column)])),
    guessed: columns.filter(({ placedByGuess }) => placedByGuess).map(({ label }) => label),
    constraintsOf: (label) => constraints.of(columns.find((column) => column.label === label)),
  };
}

describe("columns", () => {
  it("go to the table that is known to have them, wherever that shows", async () => {
    const { types, guessed } = await infer(
      "select x, y from a join b using (k)",
      "select * from b",
      "select x from m1",
    );
    expect(Object.keys(types).sort()).toEqual(["a.k", "a.y", "b.k", "b.x"]);
    expect(guessed).toEqual(["a.y"]);
  });

  it("are no guess beside a function of an array", async () => {
    expect((await infer("select x, tag from a, unnest(tags) as tag")).guessed).toEqual([]);
  });

  it("stand in one order in tables whose `*` are united", async () => {
    const { types } = await infer(
      "select y + 1 from b",
      "select x from a",
      "select * from a union all select * from b",
    );
    expect(Object.entries(types).join(" ")).toBe("a.x,text a.y,numeric b.x,text b.y,numeric");
  });
});

describe("types", () => {
  it("come from what any built-in function takes", async () => {
    const { types } = await infer("select cbrt(p), chr(q), jsonb_pretty(r), host(s), min(t), lag(t, u) over () from a");
    expect(Object.values(types)).toEqual(["numeric", "integer", "jsonb", "inet", "text", "integer"]);
  });

  it.each([
    ["select x - y from a", "select date_trunc('month', x) from a", "timestamp,timestamp"],
    ["select current_date - x > 30 from a", "select extract(hour from y) from a where x = y", "date,timestamp"],
    ["select avg(case when true then x - y end)::numeric from a", "select x > now(), y > now() from a", "date,date"],
    ["select extract(epoch from avg(x - y)) from a", "select x::date, y::date from a", "timestamp,timestamp"],
    ["select day + y from a", "select sum(day) from a", "numeric,numeric"],
    ["select x + y from a", "select 1 from a where x = date '2024-01-01'", "date,integer"],
  ])("of `%s` follow from `%s`, whichever comes first", async (one, other, expected) => {
    const [forth, back] = [await infer(one, other), await infer(other, one)];
    expect(forth.types).toEqual(back.types);
    expect(Object.values(forth.types).join()).toBe(expected);
  });
});

describe("constraints", () => {
  it.each([
    "select row_number() over w from a window w as (partition by k)",
    "select distinct on (1) k, x from a",
    "select distinct on (k) * from (select * from a) s",
  ])("expect a key to repeat under %s", async (sql) => {
    expect((await infer(sql)).constraintsOf("a.k").key.deduplicated).toBe(true);
  });

  it("join the columns of a natural join", async () => {
    const { constraintsOf } = await infer("select a.k, b.k from a, b", "select 1 from a natural join b");
    expect(constraintsOf("a.k").links.joined.map(({ label }) => label)).toEqual(["b.k"]);
  });
});

describe("a project", () => {
  const build = (files) =>
    runProject({ "models/sources.yml": "sources: [{name: raw, tables: [{name: a}, {name: b}]}]", ...files }, [
      "build",
      "--generate-sources",
    ]);
  const listing = (relation, alias) =>
    `{% for column in adapter.get_columns_in_relation(${relation}) %}${alias}.{{ column.name }}{{ ',' if not loop.last }}{% endfor %}`;

  it("gets a column in the parent that a template lists, not in one that it only joins", async () => {
    const { statuses, output } = await build({
      "models/listed.sql": `select ${listing("source('raw', 'b')", "y")}, x.size as width
        from ${source("a")} x join ${source("b")} y on x.k = y.k`,
      "models/again.sql": `select ${listing("ref('listed')", "l")} from ${ref("listed")} l`,
      "models/reader.sql": `select size, width, colour from ${ref("again")}`,
    });
    expect(statuses, output).toEqual({ listed: "success", again: "success", reader: "success" });
  });

  it("gets rows that obey a test of an expression", async () => {
    const { code, output } = await build({
      "models/pairs.sql": `select kind, size from ${source("a")}`,
      "models/schema.yml": `models: [{name: pairs, data_tests: [unique: {column_name: "kind || '-' || size"}]}]`,
    });
    expect(code, output).toBe(0);
  });

  it("is not stopped by SQL that parses only by itself", async () => {
    const { statuses, output } = await build({
      "models/fine.sql": `select id from ${source("a")}`,
      "snapshots/closed.sql": `{% snapshot closed %}{{ config(strategy='check', unique_key='id', check_cols='all') }}
        select id from ${source("a")};{% endsnapshot %}`,
    });
    expect(statuses, output).toEqual({ fine: "success", closed: "error" });
  });

  it("has a refused type corrected after text that is not ASCII", async () => {
    const { statuses, output } = await build({
      "models/bits.sql": `select 'größe 🙂' as label, lower(note) as note, flags & 3 as bits from ${source("a")}`,
    });
    expect(statuses, output).toEqual({ bits: "success" });
  });
});
