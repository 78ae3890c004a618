import { quoteText } from "../../sql/quoting.ts";

/**
 * Gives a role the schemas of the current database and what they hold, one object at a time:
 * REASSIGN OWNED would also give away the old owner's other databases.
 * Foreign tables stay out of reach, because they lead to other databases.
 */
export function handOverStatement(role: string): string {
  return `do $$
declare
  object text;
begin
  for object in
    with schemas as (
      select oid from pg_catalog.pg_namespace where nspname !~ '^pg_' and nspname <> 'information_schema'
    ), objects (step, catalog, id, kind) as (
      select 1, tableoid, oid, 'schema' from pg_catalog.pg_namespace where oid in (table schemas)
      union all
      select 2, tableoid, oid, 'table' from pg_catalog.pg_class
      where relnamespace in (table schemas) and relkind in ('r', 'p', 'v', 'm')
      union all
      -- The sequence of a column has by now followed its table.
      select 3, tableoid, oid, 'sequence' from pg_catalog.pg_class where relnamespace in (table schemas) and relkind = 'S'
      union all
      select 4, tableoid, oid, 'routine' from pg_catalog.pg_proc where pronamespace in (table schemas)
      union all
      select 5, tableoid, oid, 'type' from pg_catalog.pg_type
      where typnamespace in (table schemas)
        and (typtype in ('d', 'e', 'r') or typrelid in (select oid from pg_catalog.pg_class where relkind = 'c'))
    )
    select kind || ' ' || (pg_catalog.pg_identify_object(catalog, id, 0)).identity from objects
    where not exists (select from pg_catalog.pg_depend where classid = catalog and objid = id and deptype = 'e')
    order by step
  loop
    begin
      execute format('alter %s owner to %I', object, ${quoteText(role)});
    exception when insufficient_privilege then
      null;
    end;
    -- One transaction could not hold the locks of thousands of tables.
    commit;
  end loop;
end $$`;
}
