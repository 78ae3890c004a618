import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { inferConstraints } from "../../src/sources/constraints/constraints.ts";
import { rowMakerFor } from "../../src/sources/rows/generator.ts";
import { tableWith } from "../../src/sources/schema/tables.ts";
import { editModels, TABLE } from "../findings/support.ts";
import { runProject } from "../support/gate.ts";
import { INN, ref, source } from "./project.ts";

const SOURCES = "sources: [{name: raw, tables: [{name: a}, {name: b}]}]";
const [A, B] = [source("a"), source("b")];

/** Each query must build, and give rows. */
const QUERIES = {
  "casts of text": `select trim(n)::int, trim(day)::date, trim(doc)::jsonb, trim(ok)::boolean, trim(u)::uuid from ${A}`,
  "formats and epochs": `select to_date(born, 'DD/MM/YYYY'), to_timestamp(seen),
    to_timestamp((doc ->> 'at')::bigint / 1000000.0), split_part(code, '-', 2)::int from ${A}`,
  "JSON members": `select (doc -> 'size' ->> 'width')::int from ${A}, jsonb_array_elements(doc -> 'tags') tag
    where doc ->> 'kind' = 'box' and (tag ->> 'weight')::numeric > 500`,
  filters: `select * from ${A} where state in ('new', 'paid') and total between 900 and 950 and note like 'x-%'
    and removed_at is null and not hidden and kind <> 'test'`,
  "recent days": `select * from ${A} where seen_at > now() - interval '2 days' and seen_at <= now()`,
  "today and days ahead": `select * from ${A} where sold_on = current_date and due_at > now()
    and current_date between valid_from and valid_to`,
  "dates kept as numbers": `select to_date(day_key::text, 'YYYYMMDD') from ${A}`,
  "a filter on the start of a text": `select * from ${A} where left(code, 2) = 'AB'`,
  "a filter on a small given table": `select * from ${A} join ${ref("lands")} using (land_code) where land = 'Chad'`,
  "fixed dates": `select * from ${A} where day between '2011-03-01' and '2011-03-09' and extract(year from paid_at) = 2009`,
  "filtered joins": `select x.v from ${A} x join ${B} y on x.k = y.k and x.m = y.m where x.state = 'on' and y.state = 'off'`,
  "correlated subqueries": `select * from ${A} x where exists (select 1 from ${B} y where y.a_id = x.id and y.big)`,
  "united stars": `select price * 2 from (select * from ${A} union all select * from ${B}) both_of_them`,
  "a hierarchy": `with recursive tree as (select id from ${A} where parent_id is null
    union all select c.id from ${A} c join tree on c.parent_id = tree.id) select * from tree offset 5`,
  "a type that only Postgres can tell": `select isfinite(x), y & 3 as bits from ${A}`,
  "regular expressions": String.raw`select * from ${A} where path ~ '^/p/[[:digit:]]+?$' and agent !~* 'bot'
    and code similar to '[A-Z]{2}-_%' and n ~ '^-?\d+$' and n::int > 0 and tag ilike any (array['%x%'])`,
  "parts cut out of a text": String.raw`select * from ${A} where substring(path from '/p/(.+)')::int > 0
    and (regexp_match(query, 'n=(\d+)'))[1]::int > 0 and substring(code, 4, 5)::int > 0`,
  lengths: `select * from ${A} where length(zip) = 5 and length(phone) > 9`,
  containment: `select * from ${A} where doc @> '{"kind": "box", "is": {"paid": true}, "sizes": [3]}'
    and tags @> array['red'] and 'blue' = any (labels)`,
  "entries of JSON objects": `select key::date, (value ->> 'price')::numeric from ${A}, jsonb_each(doc -> 'days')`,
  "network types": `select trim(ip)::inet, net::cidr, mac::macaddr, place::point from ${A}`,
  "a cast of a `case`": `select case when stars = 'none' then null else stars end::numeric from ${A}`,
  "a uuid by way of text": `select nullif(x.b_id::text, '')::uuid from ${A} x join ${B} y on x.b_id = y.id`,
  "filters on arithmetic": `select * from ${A} where cents / 100 > 9000 and price * qty > 5000
    and to_timestamp(millis / 1000) > now() - interval '9 days'`,
  "joins on computed keys": `select x.v from ${A} x join ${B} y on x.code = 'b-' || y.id
    join ${ref("lands")} l on x.hash = md5(l.land)`,
  "a seed": `select * from ${A} join ${ref("lands")} using (land_code)`,
  "a template that lists columns": `with listed as (select {% for column in adapter.get_columns_in_relation(source('raw', 'a')) %}
    {{ column.name }}{{ ',' if not loop.last }}{% endfor %} from ${A}) select * from listed`,
};

describe("generated rows", () => {
  it.each(Object.entries(QUERIES))("survive %s", async (_, sql) => {
    const { statuses, output } = await runProject(
      {
        "models/sources.yml": SOURCES,
        "seeds/lands.csv": "land_code,land\nNO,Norway\nPE,Peru\nTD,Chad\nFJ,Fiji\n",
        "models/subject.sql": `{{ config(materialized='table') }} select to_jsonb(q) as whole from (${sql}\n) q`,
        "tests/has_rows.sql": `select 1 where not exists (select from ${ref("subject")})`,
      },
      ["build", "--generate-sources"],
    );
    expect(statuses, output).toMatchObject({ subject: "success", has_rows: "pass" });
  });

  it("obey the tests of a staging model", async () => {
    const { code, output, results } = await runProject(
      {
        "models/sources.yml": SOURCES,
        "models/stg_a.sql": `select pk as a_id, lower(st) as state from ${A}`,
        "models/stg_b.sql": `select fk as a_id, line, md5(fk::text || line::text) as line_key from ${B}`,
        "models/schema.yml": `models:
  - name: stg_a
    columns:
      - {name: a_id, data_tests: [unique, not_null]}
      - {name: state, data_tests: [not_null, accepted_values: {arguments: {values: [open, shut]}}]}
  - name: stg_b
    columns:
      - {name: line_key, data_tests: [unique, not_null]}
      - {name: a_id, data_tests: [relationships: {arguments: {to: "ref('stg_a')", field: a_id}}]}`,
      },
      ["build", "--generate-sources"],
    );
    expect(code, output).toBe(0);
    expect(results).toHaveLength(9);
  });

  it("obey tests on patterns, on the order of moments, and on a key that passes through a join", async () => {
    const { code, output, results } = await runProject(
      {
        "models/sources.yml": SOURCES,
        "models/sent.sql": `select x.id, x.code, x.booked, x.arrived, y.label from ${A} x left join ${B} y on y.kind = x.kind`,
        "models/rated.sql": `select x.id from ${A} x left join ${B} y on y.unit = x.unit and y.size = x.size`,
        "models/recent.sql": `select id from ${A} where booked > now()`,
        "models/schema.yml": `models: [${["sent", "rated"].map((name) => `{name: ${name}, columns: [{name: id, data_tests: [unique]}]}`)}]`,
        "tests/coded.sql": `select * from ${ref("sent")} where code !~ '^[A-Z]{3}$'`,
        "tests/ordered.sql": `select * from ${A} where arrived < booked`,
      },
      ["build", "--generate-sources"],
    );
    expect([code, results.length], output).toEqual([0, 7]);
  });

  it("show what a change does to the values that the base guards against", async () => {
    const edit = (select, from, to) => [select, select.replace(from, to)];
    const { said } = await editModels(
      {
        repeats: edit(`select day::date, shop, count(distinct buyer) as n from ${A} group by 1, 2`, "distinct", ""),
        blanks: edit(`select nullif(note, '') as note from ${A}`, "nullif(note, '')", "note"),
        zeros: edit(`${TABLE}select 100 / nullif(units, 0) as each from ${A}`, "nullif(units, 0)", "units"),
        capped: edit(`select least(size, 9000) as size from ${A}`, "9000", "8000"),
        large: edit(`select grams / 1000.0 > 500 as is_large from ${A}`, "500", "300"),
        cleaned: edit(`select land from ${A} join ${ref("lands")} on land_code = upper(dest)`, "upper(dest)", "dest"),
      },
      { "models/sources.yml": SOURCES, "seeds/lands.csv": "land_code,land\nNO,Norway\nPE,Peru\n" },
    );
    expect(Object.fromEntries(Object.entries(said).map(([name, [first]]) => [name, first?.split(":")[0]]))).toEqual({
      repeats: "warn value-shift",
      blanks: "warn null-rate",
      zeros: "warn unchecked",
      capped: "warn value-shift",
      large: "warn value-shift",
      cleaned: "warn row-count",
    });
  });

  it("are made by `build` only on request", async () => {
    const { statuses } = await runProject(INN, ["build"]);
    expect(statuses.stg_rooms).toBe("error");
  });

  it("have parents with no child and with several, NULLs, and the same values each time", async () => {
    const name = fc.stringMatching(/^[a-z]{1,8}(_id|_at|_date)?$/);
    const type = fc.constantFrom("integer", "text", "uuid", "numeric", "date", "varchar(3)");
    const property = fc.asyncProperty(name, name, type, async (keyName, linkName, declaredType) => {
      const tableOf = (name, column) =>
        tableWith({ name, label: `raw.${name}`, isOpen: true }, [{ name: column, declaredType }]);
      const tables = [tableOf("p", keyName), tableOf("c", linkName)];
      const [key, link] = tables.map(({ columns }) => columns[0]);
      const constraints = inferConstraints([
        { kind: "unique", columns: [key], isOnSource: true },
        { kind: "references", columns: [link], parent: key },
        { kind: "joined", columns: [key], other: link },
        { kind: "joined", columns: [link], other: key },
      ]);
      const make = async () => {
        const schema = { tables, inferred: new Map() };
        const rows = (await rowMakerFor(tables, schema, constraints, new Date("2024-05-06T07:08:09Z")))(
          tables,
          new Map(),
        );
        return tables.map((table) => rows.get(table).flat());
      };
      const [keys, links] = await make();
      const counts = keys.map((value) => links.filter((other) => other === value).length);
      expect(new Set(keys).size).toBe(keys.length);
      expect(links.filter((value) => value !== null && !keys.includes(value))).toEqual([]);
      expect([Math.min(...counts), Math.max(...counts) > 1, links.includes(null)]).toEqual([0, true, true]);
      expect(await make()).toEqual([keys, links]);
    });
    await fc.assert(property, { seed: 4, numRuns: 100 });
  });
});
