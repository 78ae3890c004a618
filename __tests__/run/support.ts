import { cli, PROJECT } from "../support/gate.ts";
import { makeRepository } from "../support/repository.ts";

export const model = (config, sql) => `{{ config(${config}) }}\n${sql}`;

/** A project whose commands all use one database. */
export function keptProject(files) {
  const repository = makeRepository({ ...PROJECT, ...files });
  const { root } = repository;
  return {
    root,
    write: (edits) => repository.write(edits),
    run: (...args) => cli(root, [...args, "--keep-database"]),
    /** The value of each expression, by its key. */
    async read(expressions) {
      const pairs = Object.entries(expressions).map(([key, sql]) => `'${key}', (${sql})`);
      const json = `convert_to(json_build_object(${pairs.join(", ")})::text, 'utf8')`;
      const { stdout, output } = await cli(root, ["query", `select encode(${json}, 'hex') as answer`]);
      const hex = /\| (7b[\da-f]+) \|/.exec(stdout)?.[1];
      if (!hex) throw new Error(output);
      return JSON.parse(Buffer.from(hex, "hex").toString());
    },
  };
}

/** SQL for a table's rows as sorted text, such as `(1,a) (2,)`. */
export const rows = (table, columns = "*") =>
  `select string_agg(r::text, ' ' order by r::text collate "C") from (select ${columns} from ${table}) r`;

export const columns = (table) =>
  `select string_agg(attname || ' ' || format_type(atttypid, atttypmod), ', ' order by attnum) from pg_attribute
   where attrelid = '${table}'::regclass and attnum > 0 and not attisdropped`;

export const kind = (table) => `select relkind from pg_class where oid = '${table}'::regclass`;

/** The results of a run, by node name. */
export const byName = ({ results }) =>
  Object.fromEntries(
    results.map((result) => [result.unique_id.split(".").at(result.unique_id.startsWith("unit") ? 3 : 2), result]),
  );
