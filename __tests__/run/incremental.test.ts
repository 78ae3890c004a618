import { expect, test } from "vitest";
import { byName, columns, keptProject, kind, model, rows } from "./support.ts";

const ROWS = `{% macro rows() %}select * from (values
  {% if var('run', 1) == 1 %}(1, 'a'::varchar(2), 1), (2, 'b', 1){% else %}(1, 'aaaa'::varchar(5), 2), (3, 'c', 2){% endif %}
) t (id, v, k){% endmacro %}`;
const incremental = (config = "", sql = "{{ rows() }}") => model(`materialized='incremental', ${config}`, sql);
const SECOND = ["--vars", "{run: 2}"];

test("each strategy adds a second run's rows as dbt does, and a full refresh starts anew", async () => {
  const project = keptProject({
    "macros/rows.sql": `${ROWS}
      {% macro get_incremental_only_new_sql(given) %}
        insert into {{ given.target_relation }} select * from {{ given.temp_relation }}
        where id not in (select id from {{ given.target_relation }})
      {% endmacro %}`,
    "models/appended.sql": incremental(),
    "models/keyed.sql": incremental("unique_key='id'"),
    "models/two_keys.sql": incremental("unique_key=['id', 'k'], incremental_strategy='delete+insert'"),
    "models/merged.sql": incremental("unique_key='id', incremental_strategy='merge', merge_exclude_columns=['V']"),
    "models/limited.sql": incremental("unique_key='id', incremental_predicates=['id > 1']"),
    "models/custom.sql": incremental("incremental_strategy='only_new', full_refresh=false"),
    "models/filtered.sql": incremental(
      "",
      "{{ rows() }} {{ 'where id > (select max(id) from %s)' % this if is_incremental() }}",
    ),
    "models/unknown.sql": incremental("incremental_strategy='insert_overwrite'"),
  });
  await project.run("run");
  const second = byName(await project.run("run", ...SECOND));
  expect(second.unknown.message).toContain("no incremental strategy `insert_overwrite`");
  const names = ["appended", "keyed", "two_keys", "merged", "limited", "custom", "filtered"];
  expect(
    await project.read({ ...Object.fromEntries(names.map((name) => [name, rows(name)])), type: columns("keyed") }),
  ).toEqual({
    appended: "(1,a,1) (1,aaaa,2) (2,b,1) (3,c,2)",
    keyed: "(1,aaaa,2) (2,b,1) (3,c,2)",
    two_keys: "(1,a,1) (1,aaaa,2) (2,b,1) (3,c,2)",
    merged: "(1,a,2) (2,b,1) (3,c,2)",
    limited: "(1,a,1) (1,aaaa,2) (2,b,1) (3,c,2)",
    custom: "(1,a,1) (2,b,1) (3,c,2)",
    filtered: "(1,a,1) (2,b,1) (3,c,2)",
    type: "id integer, v character varying, k integer",
  });
  await project.run("run", ...SECOND, "--full-refresh");
  expect(await project.read({ appended: rows("appended"), custom: rows("custom") })).toEqual({
    appended: "(1,aaaa,2) (3,c,2)",
    custom: "(1,a,1) (2,b,1) (3,c,2)",
  });
});

test("a changed model follows on_schema_change, and a relation can change its kind or indexes", async () => {
  const shifting = "select 1 as id, {{ '2 as k, 3 as old' if var('run', 1) == 1 else '2::bigint as k, 4 as new' }}";
  const modes = ["ignore", "fail", "append_new_columns", "sync_all_columns"];
  const project = keptProject({
    ...Object.fromEntries(
      modes.map((mode) => [`models/on_${mode}.sql`, incremental(`on_schema_change='${mode}'`, shifting)]),
    ),
    "models/flips.sql": model("materialized='view' if var('run', 1) == 1 else 'table'", "select 1 as id"),
    "models/refreshed.sql": model(
      "materialized='materialized_view'",
      "select count(*) from {{ ref('on_sync_all_columns') }}",
    ),
    "models/indexed.sql": model(
      "materialized='materialized_view', indexes=[{'columns': ['c%d' % var('run', 1)]}]",
      "select 1 as c1, 2 as c2",
    ),
  });
  await project.run("run");
  const second = await project.run("run", ...SECOND);
  expect(second.statuses).toMatchObject({ on_ignore: "error", on_fail: "error", on_append_new_columns: "success" });
  expect(
    await project.read({
      appended: columns("on_append_new_columns"),
      synced: columns("on_sync_all_columns"),
      flips: kind("flips"),
      refreshed: rows("refreshed"),
      index: "select right(indexdef, 4) from pg_indexes where tablename = 'indexed'",
    }),
  ).toEqual({
    appended: "id integer, k integer, old integer, new integer",
    synced: "id integer, new integer, k bigint",
    flips: "r",
    refreshed: "(2)",
    index: "(c2)",
  });
});

test("a microbatch model sees one period at a time, and later only its lookback", async () => {
  const begin = `${new Date().getUTCFullYear() - 2}-01-01`;
  const project = keptProject({
    "models/events.sql": model(
      "materialized='table', event_time='at'",
      "select age, date_trunc('year', now()) - age * interval '1 year' as at, {{ var('run', 1) }} as run from generate_series(0, 3) age",
    ),
    "models/batched.sql": incremental(
      `incremental_strategy='microbatch', unique_key='age', event_time='at', begin='${begin}', batch_size='year'`,
      "select *, count(*) over () as seen, '{{ model.batch.id if model.batch }}' = to_char(at, 'YYYY') as named from {{ ref('events') }}",
    ),
  });
  await project.run("run");
  await project.run("run", ...SECOND);
  expect(await project.read({ rows: rows("batched", "age, run, seen, named") })).toEqual({
    rows: "(0,2,1,t) (1,2,1,t) (2,1,1,t)",
  });
});

test("snapshots record changes, deletions and returns over three runs", async () => {
  const snapshot = (name, config) =>
    `{% snapshot ${name} %}${model(`unique_key='id', ${config}`, "select * from {{ ref('people') }}")}{% endsnapshot %}`;
  const timed = "strategy='timestamp', updated_at='at'";
  const project = keptProject({
    "seeds/people.csv": "id,v,at\n1,a,2020-01-01 00:00:00\n2,b,2020-01-01 00:00:00\n",
    "snapshots/all.sql": [
      snapshot("timed", timed),
      snapshot("checked", "strategy='check', check_cols='all', hard_deletes='invalidate'"),
      snapshot("marked", "strategy='check', check_cols=['v'], hard_deletes='new_record'"),
      snapshot(
        "renamed",
        `${timed}, dbt_valid_to_current="'9999-01-01'::date", snapshot_meta_column_names={'dbt_valid_to': 'until'}`,
      ),
      snapshot("switched", `${timed}, hard_deletes='new_record' if var('run', 1) > 1 else 'ignore'`),
      snapshot("both", `${timed}, hard_deletes='new_record', invalidate_hard_deletes=true`),
    ].join("\n"),
  });
  await project.run("build");
  project.write({ "seeds/people.csv": "id,v,at\n1,z,2020-01-02 00:00:00\n" });
  const second = byName(await project.run("build", ...SECOND));
  expect(second.switched.message).toContain("no column `dbt_is_deleted`");
  expect(second.both.message).toContain("cannot have both");
  project.write({ "seeds/people.csv": "id,v,at\n1,z,2020-01-02 00:00:00\n2,b,2020-01-01 00:00:00\n" });
  await project.run("build");
  expect(
    await project.read({
      timed: rows("timed", "id, v, dbt_valid_to::date"),
      checked: rows("checked", "id, v, dbt_valid_to is null"),
      marked: rows("marked", "id, v, dbt_is_deleted, dbt_valid_to is null"),
      renamed: rows("renamed", "id, until::date"),
    }),
  ).toEqual({
    timed: "(1,a,2020-01-02) (1,z,) (2,b,)",
    checked: "(1,a,f) (1,z,t) (2,b,f) (2,b,t)",
    marked: "(1,a,False,f) (1,z,False,t) (2,b,False,f) (2,b,False,t) (2,b,True,f)",
    renamed: "(1,2020-01-02) (1,9999-01-01) (2,9999-01-01)",
  });
});

test("a project's own first build of a snapshot can call dbt's helpers", async () => {
  const project = keptProject({
    "macros/m.sql": `{% macro build_snapshot_table(strategy, sql) %}{{ check_time_data_types(sql) }}
      select *, {{ get_dbt_valid_to_current(strategy, get_snapshot_table_column_names()) }} from ({{ sql }}) q{% endmacro %}`,
    "snapshots/s.sql": `{% snapshot s %}
      ${model("unique_key='id', strategy='timestamp', updated_at='at'", "select 1 as id, date '2020-01-01' as at")}
      {% endsnapshot %}`,
  });
  await project.run("snapshot");
  expect(await project.read({ s: rows("s") })).toEqual({ s: "(1,2020-01-01,)" });
});
