import { describe, expect, test } from "vitest";
import { cli } from "../support/gate.ts";
import { editModels, findingsOf, series, TABLE } from "./support.ts";

const FILES = { "models/raw.sql": TABLE + series("n as id, n % 2 as meter, n / 2 as day, n * 10 as kwh", 9) };
const NEWER = "day > (select max(day) from {{ this }})";
const FROM_LAST = NEWER.replace(">", ">=");
const model = ({ columns = "id, meter, day, kwh", filter = NEWER, config = "" } = {}) =>
  `{{ config(materialized='incremental', ${config}) }}
select ${columns} from {{ ref('raw') }}
{% if is_incremental() %} where ${filter} {% endif %}`;

describe.each(["server", "pglite"])("on %s", (engine) => {
  test("a second run that duplicates or loses rows, or a change that never arrives, is drift", async () => {
    const wider = "id, meter, day, kwh, 1 as extra";
    const stamped = { columns: "id, day, now() as at, gen_random_uuid() as token", config: "unique_key='id'" };
    const { findings } = await editModels(
      {
        duplicates: [model(), model({ filter: FROM_LAST })],
        loses: [model(), model({ filter: FROM_LAST, config: "unique_key='meter'" })],
        skips: [model(), model({ filter: `${NEWER} + 1` })],
        ignores: [model(), model({ columns: wider })],
        refuses: [model(), model({ columns: wider, config: "on_schema_change='fail'" })],
        stale: [model(), model({ columns: "id, meter, day, kwh * 2 as kwh" })],
        old_habit: [model({ filter: FROM_LAST }), model({ filter: `(${FROM_LAST})` })],
        harmless: [model(), model({ filter: FROM_LAST, config: "unique_key='id'" })],
        rewrites_all: [
          model(),
          model({ columns: "id, meter, day, kwh * 2 as kwh", filter: "true", config: "unique_key='id'" }),
        ],
        stamped: [model(stamped), model({ ...stamped, filter: FROM_LAST })],
      },
      FILES,
      ["--engine", engine],
    );
    const drifts = findings.filter(({ kind }) => kind === "incremental-drift");
    expect(
      Object.fromEntries(drifts.map(({ node, level, message }) => [node.split(".")[2], `${level} ${message}`])),
    ).toEqual({
      duplicates:
        "warn After a second run on the same inputs, the table has 2 rows too many (11, where a full build has 9).",
      loses: "warn After a second run on the same inputs, the table lacks 7 rows (2, where a full build has 9).",
      skips: expect.stringMatching(
        /^warn After a run that should add the rows of the latest `day`, the table lacks 2 rows/,
      ),
      ignores: expect.stringMatching(/^warn This change needs `--full-refresh`.* never gets `extra`\.$/),
      refuses: expect.stringMatching(/^warn This change needs `--full-refresh`.*`on_schema_change` is `fail`/),
      stale: expect.stringMatching(/^warn This change needs `--full-refresh`.* in 9 rows, in `kwh`\.$/),
      old_habit: expect.stringMatching(/^info .* The base's does so too\.$/),
    });
  });
});

test("a misspelt column inside the is_incremental branch fails the model", async () => {
  const { byName, code } = await findingsOf(
    { ...FILES, "models/readings.sql": model(), "models/below.sql": "select * from {{ ref('readings') }}" },
    { "models/readings.sql": model({ filter: NEWER.replace("max(day)", "max(dya)") }) },
  );
  expect([code, byName.readings.status, byName.below.status]).toEqual([1, "error", "skipped"]);
  expect(byName.readings.message).toMatch(/runs again over its own table.*`dya`/);
});

test("a second run that fails on the base too is preexisting", async () => {
  const broken = (columns) => model({ columns, filter: "dya > 1" });
  const { byName, code } = await editModels({ readings: [broken("id"), broken("id as id")] }, FILES, [
    "--fail-on",
    "new-error",
  ]);
  expect([code, byName.readings.preexisting]).toEqual([0, true]);
});

test("a column that a parent drops breaks the branch of a model that did not change", async () => {
  const { byName } = await findingsOf(
    { ...FILES, "models/readings.sql": model({ columns: "id", filter: "kwh < 0" }) },
    { "models/raw.sql": series("n as id", 9) },
  );
  expect(byName.readings.status).toBe("error");
});

test("the rehearsal leaves the head's table and its views as they were", async () => {
  const { root, found } = await findingsOf(
    { ...FILES, "models/readings.sql": model(), "models/below.sql": "select * from {{ ref('readings') }}" },
    { "models/readings.sql": model({ filter: FROM_LAST }) },
    ["--keep-database"],
  );
  const sql =
    "select (select count(*) from readings) || ' ' || (select count(*) from below) || ' ' || count(*) from pg_namespace where nspname ~ '^dbt_gate'";
  const { stdout } = await cli(root, ["query", sql]);
  await cli(root, ["clean"]);
  expect(found).toEqual(["warn incremental-drift readings"]);
  expect(stdout).toContain("9 9 0");
});

test("a model with a recursive CTE has the same rows when its parent turns ephemeral", async () => {
  const parent = (kind) => ({ "models/start.sql": `{{ config(materialized='${kind}') }} select 1 as n` });
  const walk =
    "with recursive walk as (select n from {{ ref('start') }} union all select n + 1 from walk where n < 5) select * from walk";
  const { comparisons } = await findingsOf({ ...parent("view"), "models/walk.sql": walk }, parent("ephemeral"));
  expect(comparisons.walk).toMatchObject({ identical: true, rows: { head: 5 } });
});

test("a snapshot runs again too, over its own table and the base's", async () => {
  const snapshots = (...configs) => ({
    "snapshots/all.sql": ["misspelt", "deleting", "harmless"]
      .map(
        (name, index) => `{% snapshot ${name} %}{{ config(strategy='check', unique_key='id', ${configs[index]}) }}
          select * from {{ ref('raw') }}{% endsnapshot %}`,
      )
      .join("\n"),
  });
  const all = "check_cols='all'";
  const { byName, found } = await findingsOf(
    { ...FILES, ...snapshots(all, all, "check_cols=['kwh']") },
    snapshots("check_cols=['kw']", `${all}, hard_deletes='new_record'`, all),
  );
  expect([byName.misspelt.status, byName.harmless.status]).toEqual(["error", "success"]);
  expect(found).toEqual(["info column-added deleting", "warn incremental-drift deleting"]);
});
