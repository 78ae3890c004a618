import { describe, expect, test } from "vitest";
import { editModels, findingsOf, keyed, series, TABLE } from "./support.ts";

const warnings = ({ found }) => found.filter((line) => !line.startsWith("info")).sort();
const warnedNodes = (run) => [...new Set(warnings(run).map((line) => line.split(" ")[2]))].sort();

test("only what arithmetic can cause counts as float noise", async () => {
  const edit = (before, after) => [before, after].map((value) => series(`n as id, ${value} as value`, 50));
  const harmful = {
    tiny: edit("n * 1e-11::float8 / 7", "n * 1e-11::float8 / 6"),
    tinier: edit("n * 1e-18::float8", "n * 2e-18::float8"),
    flushed: edit("(2 + n % 2) * 1e-10::float8 / 7", "0::float8"),
    decimal: edit("0.000000000021", "0.000000000023"),
    epoch: edit("1740819600.101::float8", "1740819600.1::float8"),
  };
  const harmless = {
    tenth: edit("n::float8 / 10", "n * 0.1::float8"),
    tiny_tenth: edit("n * 1e-15::float8 / 10", "n * 1e-15::float8 * 0.1"),
    cancelled: edit("(n * 1000.1::float8 + 0.2) - n * 1000.1::float8 - 0.2", "0::float8"),
    scaled: edit("((n * 1.1::float8 + 0.2) - n * 1.1::float8 - 0.2) / 7", "(n * 0.1::float8 - n / 10::float8) / 7"),
    remainder: edit("(n * 1000::float8 + 0.01) - n * 1000", "0.01::float8"),
    thirds: edit("n * 1000 / 3.0 * 3 - n * 1000", "0.0"),
  };
  expect(warnedNodes(await editModels({ ...harmful, ...harmless }))).toEqual(Object.keys(harmful).sort());
});

describe("code that is edited along with a fixture", () => {
  const FIXTURE = "fixtures/app/orders.csv";
  const from = (columns, rest = "") => `select id, ${columns} from {{ source('app', 'orders') }} ${rest}`;
  const files = {
    "models/sources.yml": "sources: [{name: app, tables: [{name: orders}]}]",
    [FIXTURE]: "id,amount,items\n1,10,2\n2,20,0\n3,30,5\n",
  };

  test("is judged on the base's rows too", async () => {
    const run = await findingsOf(
      {
        ...files,
        "models/filtered.sql": from("now() as at", "where items > 0"),
        "models/guarded.sql": from("amount / nullif(items, 0) as price"),
        "models/split.sql": from("amount", "where items > 0"),
        "models/reworded.sql": from("random() as lot", "where items > 0"),
      },
      {
        [FIXTURE]: "id,amount,items\n1,10,2\n3,30,5\n",
        "models/filtered.sql": from("now() as at"),
        "models/guarded.sql": from("amount / items as price"),
        "models/step.sql": from("amount"),
        "models/split.sql": "select * from {{ ref('step') }}",
        "models/reworded.sql": from("random() as lot", "where 0 < items"),
      },
    );
    expect(warnedNodes(run)).toEqual(["filtered", "guarded", "split"]);
  });

  test("may take up a new or renamed column", async () => {
    const run = await findingsOf(
      {
        ...files,
        "models/wider.sql": from("amount"),
        "models/renamed.sql": from("items"),
        "models/unfiltered.sql": from("amount", "where amount <> 20"),
      },
      {
        [FIXTURE]: "id,amount,pieces,note\n1,10,2,a\n2,25,0,c\n3,30,5,b\n",
        "models/wider.sql": from("amount, note"),
        "models/renamed.sql": from("pieces as items"),
        "models/unfiltered.sql": from("amount, note"),
      },
    );
    expect(warnedNodes(run)).toEqual(["unfiltered"]);
  });
});

test("a seed's config is code, also when its file is edited", async () => {
  const side = (rows, configs) => ({
    ...Object.fromEntries(Object.keys(configs).map((name) => [`seeds/${name}.csv`, `id,rate\n${rows}`])),
    "seeds/seeds.yml": JSON.stringify({ seeds: Object.entries(configs).map(([name, config]) => ({ name, config })) }),
  });
  const run = await findingsOf(
    side("1,0.19\n", { rounded: {}, pinned: {}, hooked: {}, indexed: {} }),
    side("1,0.19\n2,0.21\n", {
      rounded: { column_types: { rate: "numeric(3, 1)" } },
      pinned: { column_types: { id: "integer" } },
      hooked: { "post-hook": "update {{ this }} set rate = 0" },
      indexed: { "post-hook": "create index on {{ this }} (id)" },
    }),
  );
  expect(warnedNodes(run)).toEqual(["hooked", "rounded"]);
});

test("an edited hook that writes noisy values is unchecked", async () => {
  const hooked = (hook) =>
    `{{ config(materialized='table', post_hook="${hook}") }}${series("n as id, random() as lot")}`;
  const scale = "update {{ this }} set lot = lot * 2";
  const run = await editModels({
    scaled: [hooked(scale), hooked(`${scale}00`)],
    restyled: [hooked(scale), hooked("UPDATE {{ this }}  SET lot = lot*2")],
    granted: [hooked(scale), hooked(`${scale}; grant select on {{ this }} to public; create index on {{ this }} (id)`)],
  });
  expect(warnings(run)).toEqual(["warn unchecked scaled"]);
});

test("a test on a model that draws has one result", async () => {
  const unlucky = (model) => `{{ config(severity='warn') }} select * from {{ ref('${model}') }} where lot < 0.5`;
  const edits = {
    "models/stored.sql": TABLE + series("random() as lot", 9000),
    "models/viewed.sql": series("random() as lot", 9000),
    "models/below.sql": "select * from {{ ref('viewed') }}",
    "tests/on_table.sql": unlucky("stored"),
    "tests/on_view.sql": unlucky("below"),
  };
  const failures = async () =>
    (await findingsOf({ "models/other.sql": "select 1 as id" }, edits)).report.results
      .filter(({ kind }) => kind === "test")
      .map(({ name, failures }) => [name, failures])
      .sort();
  const first = await failures();
  expect(first.map(([, count]) => count > 4000)).toEqual([true, true]);
  expect(await failures()).toEqual(first);
});

test("an edit to YAML's Jinja that does something else elsewhere is unchecked", async () => {
  const choice = (yes, condition, no) => `{{ '${yes}' if ${condition} else '${no}' }}`;
  const isProd = "target.name == 'prod'";
  const cases = {
    by_target: ["error", choice("warn", "target.name in ['live']", "error")],
    by_var: ["error", choice("warn", "var('lenient', false)", "error")],
    by_env: ["error", choice("warn", "env_var('STAGE', '') == 'nightly'", "error")],
    dropped: [choice("error", isProd, "warn"), "warn"],
    edited_here: [choice("error", isProd, "warn"), choice("error", isProd, "error")],
    reworded: [choice("error", isProd, "warn"), choice("warn", "target.name != 'prod'", "error")],
    into_var: ["error", "{{ var('severity', 'error') }}"],
    added: [undefined, choice("warn", isProd, "error")],
  };
  const side = (index) =>
    Object.fromEntries(
      Object.entries(cases).flatMap(([name, severities]) => {
        const severity = severities[index];
        const data_tests = severity ? [{ unique: { config: { severity } } }] : [];
        return [
          [`models/${name}.sql`, "select 1 as id"],
          [`models/${name}.yml`, JSON.stringify({ models: [{ name, columns: [{ name: "id", data_tests }] }] })],
        ];
      }),
    );
  const { findings } = await findingsOf(side(0), side(1));
  expect(findings.map(({ kind, location }) => `${kind} ${location.file}`)).toEqual(
    ["by_env", "by_target", "by_var", "dropped"].map((name) => `unchecked models/${name}.yml`),
  );
});

test("what only tests read is part of those tests", async () => {
  const allowed = (name) =>
    `select * from {{ ref('orders') }} o where not exists (select from {{ ref('${name}') }} l where l.id = o.id)`;
  const lists = ["grown", "shrunk", "relabelled", "wrapped", "used", "denied"];
  const run = await findingsOf(
    {
      "models/orders.sql": "select 1 as id",
      "models/schema.yml": keyed("orders"),
      "models/wrapper.sql": "select * from {{ ref('wrapped') }}",
      "models/reader.sql": "select * from {{ ref('used') }}",
      ...Object.fromEntries(lists.map((name) => [`seeds/${name}.csv`, "id,label\n1,a\n2,b\n"])),
      ...Object.fromEntries(lists.map((name) => [`tests/in_${name}.sql`, allowed(name)])),
      "tests/in_wrapped.sql": allowed("wrapper"),
      "tests/in_denied.sql": "select o.id from {{ ref('orders') }} o join {{ ref('denied') }} d on d.id = -o.id",
    },
    {
      ...Object.fromEntries(lists.map((name) => [`seeds/${name}.csv`, "id,label\n1,a\n2,b\n3,c\n"])),
      "seeds/shrunk.csv": "id,label\n1,a\n",
      "seeds/relabelled.csv": "id,label\n1,x\n2,y\n",
    },
  );
  expect(warnings(run)).toEqual(["warn test-weakened in_grown", "warn test-weakened in_wrapped"]);
  expect(run.messages.join()).toContain("The test is weaker: `grown`, which only tests read, gains 1 row.");
});

test("looser settings weaken the gate, and stricter ones do not", async () => {
  const set = (settings) => `{{ config(meta={'dbt_gate': ${settings}}) }} select 1 as id, 2 as amount`;
  const { said } = await editModels({
    raised: [set("{'threshold': 5}"), set("{'threshold': {'row-count': 10}}")],
    ignored: [set("{}"), set("{'ignore_columns': ['amount']}")],
    stricter: [set("{'threshold': 5, 'ignore_columns': ['amount']}"), set("{'threshold': 1}")],
  });
  const weaker = (how) => [
    `warn test-weakened: The gate is weaker for later changes: under \`meta.dbt_gate\`, ${how}.`,
  ];
  expect(said).toEqual({
    raised: weaker("`threshold` rises to 10% for `row-count`"),
    ignored: weaker("`ignore_columns` gains `amount`"),
    stricter: [],
  });
});

test("a rewritten model is known by what stays of it, and an unrelated one is not taken for it", async () => {
  const run = await findingsOf(
    {
      "models/orders.sql": series("n as id, n * 10 as amount", 6),
      "models/large.sql": "select id, amount from {{ ref('orders') }} where amount > 20",
      "models/reader.sql": "select max(amount) as most from {{ ref('large') }}",
      "models/fees.sql": "select id, round(amount * 0.04, 2) as fee from {{ ref('orders') }}",
      "models/schema.yml": keyed("fees"),
    },
    {
      "models/large.sql": null,
      "models/big.sql":
        "with o as (select * from {{ ref('orders') }}), final as (select o.id, o.amount from o where 20 < o.amount and o.id > 3) table final",
      "models/reader.sql": "select max(amount) as most from {{ ref('big') }}",
      "models/fees.sql": null,
      "models/flags.sql": "with o as (table {{ ref('orders') }}) select o.id, o.id % 2 = 0 as is_even from o",
      "models/schema.yml": keyed("flags"),
    },
  );
  expect(run.found.filter((one) => one.startsWith("warn"))).toEqual([
    "warn row-count big",
    "warn value-shift big",
    "warn breaking-change fees",
  ]);
  expect(run.notices).toContain("This change removes `fees`.");
});

test("an `or` that becomes a union is not said to be weaker for certain", async () => {
  const where = (condition) => `select id from {{ ref('orders') }} where ${condition}`;
  const { messages } = await findingsOf(
    { "models/orders.sql": "select 1 as id, 2 as amount", "tests/sane.sql": where("id < 0 or amount < 0") },
    { "tests/sane.sql": `${where("id < 0")} union ${where("amount < 0")}` },
  );
  expect(messages).toEqual([expect.stringContaining("The test may be weaker")]);
});
