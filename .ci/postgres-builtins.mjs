// Writes what the binder knows of Postgres's types, functions and operators: node .ci/postgres-builtins.mjs
// They come from the catalog of PGlite, so run this again when that moves to a new Postgres.
import { writeFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";

const database = new PGlite();
const rows = async (sql) => (await database.query(sql, [], { rowMode: "array" })).rows;
const lists = async (sql) =>
  Object.fromEntries(
    await rows(`select key, array_agg(value order by value) from (${sql}) pairs (key, value) group by 1 order by 1`),
  );
const nameOf = (oid) => `btrim(format_type(${oid}, null), '"')`;

// What only the server's own code or its administrators call.
const INNER_TYPE =
  "^(internal|cstring|trigger|event_trigger|.*_handler|pg_.*|aclitem.*|[ctx]id8?|.*vector2|int2vector|oidvector|txid_snapshot)$";
const INNER_FUNCTION =
  "^(pg_(?!typeof|sleep|column_size|size_|backend_pid|input_)|binary_upgrade|has_|lo_|_pg|ts_debug|brin_|gin_|RI_)";

const builtins = {
  types: Object.fromEntries(
    await rows(`select typname, array[${nameOf("oid")}, typcategory::text, typispreferred::text] from pg_type
      where typnamespace = 'pg_catalog'::regnamespace and typtype in ('b', 'r', 'm') and typcategory not in ('A', 'Z')
        and typname !~ '${INNER_TYPE}' order by 1`),
  ),
  implicitCasts: await lists(`select ${nameOf("castsource")}, ${nameOf("casttarget")} from pg_cast
    where castcontext = 'i' and castsource <> casttarget and castsource <> '"char"'::regtype`),
  operators:
    await lists(`select oprname::text, concat_ws(';', concat_ws(',', ${nameOf("nullif(oprleft, 0)")}, ${nameOf("oprright")}), ${nameOf("oprresult")})
    from pg_operator where not exists (select from pg_type where oid in (oprleft, oprright) and typname ~ '${INNER_TYPE}')`),
  functions: await lists(`select proname::text, rtrim(concat_ws(';',
      array_to_string(array(select ${nameOf("case when place = pronargs and provariadic <> 0 then provariadic else type end")}
        || case when place > pronargs - pronargdefaults then '?' else '' end from unnest(proargtypes) with ordinality args (type, place)), ','),
      ${nameOf("prorettype")},
      concat_ws(',', case prokind when 'a' then 'aggregate' when 'w' then 'window' end, case when proretset then 'set' end,
        case when provolatile = 'v' then 'volatile' end, case when provariadic <> 0 then 'variadic' end),
      array_to_string(array(select name || ':' || ${nameOf("type")} from unnest(proargnames, proallargtypes, proargmodes) args (name, type, mode)
        where mode in ('o', 't')), ',')), ';')
    from pg_proc where pronamespace = 'pg_catalog'::regnamespace and proname !~ '${INNER_FUNCTION}'
      and coalesce(obj_description(oid, 'pg_proc'), '') !~ '^(implementation of|I/O|aggregate (trans|final|comb|inverse|serial|deserial)|less-equal|hash$|larger of|smaller of|window RANGE)'
      and not exists (select from pg_type where oid = any (proargtypes::oid[] || prorettype) and typname ~ '${INNER_TYPE}')`),
  keywords: (await rows("select word from pg_get_keywords() where catcode <> 'U' order by 1")).flat(),
};
await database.close();

const section = (value) =>
  Array.isArray(value)
    ? JSON.stringify(value)
    : `{\n${Object.entries(value)
        .map((entry) => `    ${entry.map((part) => JSON.stringify(part)).join(": ")}`)
        .join(",\n")}\n  }`;
const sections = Object.entries(builtins).map(([name, value]) => `  "${name}": ${section(value)}`);
writeFileSync(new URL("../src/sql/postgres/builtins.json", import.meta.url), `{\n${sections.join(",\n")}\n}\n`);
