import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import type { Connection, Database, Row } from "../../database/types.ts";
import { withScratch } from "../../findings/context.ts";
import { reading } from "../../findings/trees.ts";
import { emit, type Query } from "../../sql/index.ts";
import { quoteName, quoteText } from "../../sql/quoting.ts";
import { kindOfType } from "../kinds.ts";
import type { StoredColumn } from "./catalog.ts";
import { ofTrial, pinned } from "./instrument.ts";
import { type Input, type InputTable, isInput, type Relation, type Step, withAncestors } from "./relations.ts";
import { outputOf } from "./trace.ts";

/** The most rows that the joins of one trial may make. It also ends a recursion that would go on for ever. */
const MOST_WORK = 30_000;
/** Digits beyond this place are what floats and divisions leave. */
const PLACES = 8;

const SET_UP = `
  create temporary sequence dbt_gate_work minvalue 0 maxvalue ${MOST_WORK};
  create function pg_temp.dbt_gate_probe(number int, outcome boolean) returns boolean
  stable language plpgsql cost 1 as $$
  declare
    seen text := current_setting('dbt_gate.seen');
    mark text := concat(' ', number, case when outcome then 't' when not outcome then 'f' else 'n' end);
  begin
    if strpos(seen, mark) = 0 then
      seen := set_config('dbt_gate.seen', seen || mark, true);
    end if;
    return outcome;
  end $$;
  create function pg_temp.dbt_gate_value(query text) returns text language plpgsql as $$
  declare
    result text;
  begin
    execute 'select (' || query || ')::text' into result;
    return result;
  exception when others then
    return null;
  end $$`;

/** Lends a connection on which harnesses can be opened. They last until the work ends. */
export function withHarnesses<T>(database: Database, work: (connection: Connection) => Promise<T>): Promise<T> {
  return withScratch(database, async (connection) => {
    await connection.query(SET_UP);
    return work(connection);
  });
}

/** The one value of each query, or NULL where it fails. */
export async function valuesOf(connection: Connection, queries: readonly string[]): Promise<Row> {
  if (queries.length === 0) return [];
  const calls = queries.map((sql) => `pg_temp.dbt_gate_value(${quoteText(sql.replaceAll("\0", "?"))})`);
  return (await connection.query(`select ${calls}`)).rows[0] ?? [];
}

export interface Trial {
  readonly input: Input;
  /** Decides ties and chance. */
  readonly draw?: bigint;
  /** In place of the search's own clock. */
  readonly now?: number;
  /** Which of the harness's expressions to work out. All, when it is absent. */
  readonly only?: readonly number[];
}

export interface Answer {
  /** By expression. Empty after an error. */
  readonly values: Row;
  readonly error?: { readonly code: string; readonly message: string };
  /** What the probes noted, such as `3t` or `4f`. */
  readonly marks: readonly string[];
  /** How many rows its joins made. */
  readonly work: number;
}

export interface HarnessRequest {
  /** All that the expressions read. */
  readonly relations: readonly Relation[];
  /** Scalar SQL over their aliases. */
  readonly expressions: readonly string[];
  /** The columns that inputs fill. */
  readonly filled: { has(column: StoredColumn): boolean };
  readonly now: number;
  readonly queryOf?: (step: Step) => Query;
}

/** A cell as a text that is the same for equal values, whatever their scale. */
function comparable({ name, bareType }: StoredColumn): string {
  const sql = quoteName(name);
  if (kindOfType(bareType) === "numeric") return `trim_scale(round(${sql}::numeric, ${PLACES}))::text`;
  return bareType === "json" ? `${sql}::jsonb::text` : `${sql}::text`;
}

/** For each set of columns, the count of the relation's rows and a hash of them in whatever order, with `;` between. */
export function digestSql({ alias, columns }: Relation, sets: readonly (readonly string[])[]): string {
  const digests = sets.map((names) => {
    const cells = names.flatMap((name) => columns.filter((column) => column.name === name).map(comparable));
    return `concat(count(*), ' ', sum(hashtextextended(array[${cells}]::text[]::text collate "C", 0)))`;
  });
  return `(select concat_ws(';', ${digests}) from ${alias})`;
}

function inputSql(table: InputTable, place: number, filled: readonly StoredColumn[]): string {
  const cells = table.columns.map((column) => {
    const cell = filled.includes(column) ? `(cells ->> ${filled.indexOf(column)})` : "null";
    // A domain may refuse NULL.
    return `${cell}::${cell === "null" && !column.remembered ? column.bareType : column.type} as ${quoteName(column.name)}`;
  });
  if (table.isKnown && table.node?.kind !== "seed") return `select * from ${table.stored}`;
  const rows = `${ofTrial("tables")} -> ${place}`;
  const made = `select ${cells} from jsonb_array_elements(nullif(${rows}, 'null')) cells`;
  return table.isKnown ? `${made} union all select * from ${table.stored} where ${rows} = 'null'` : made;
}

function stepSql(step: Step, query: Query): string {
  const aliases = new Map([...step.reads].map(([name, { alias }]) => [name, { schema: undefined, name: alias }]));
  const sql = emit(reading(pinned(query), aliases));
  if (step.columns.length === 0) return sql;
  const isKnown = step.binding.output.wildcards.length === 0;
  // The table has the types of a contract or a warehouse, and a hook may have added columns to it.
  const cells = step.columns.map(
    ({ name, type }) =>
      `${isKnown && !outputOf(step, name) ? "null" : quoteName(step.writtenNames?.get(name) ?? name)}::${type} as ${quoteName(name)}`,
  );
  return `select ${cells} from (${sql}) step`;
}

/**
 * PL/pgSQL that gives an answer for each trial. To start a large plan costs more than to run it on a few rows, so the
 * trials are the rows of one cursor. An error closes that, and it is opened again for the rest.
 */
function functionBody(ctes: readonly string[], expressions: readonly string[]): string {
  const wanted = expressions.map(
    (sql, place) => `case when coalesce(${ofTrial("wanted")} @> '{${place}}', true) then (${sql})::text end`,
  );
  return `#variable_conflict use_column
    declare
      dbt_gate_done int := 0;
      dbt_gate_cursor refcursor;
      dbt_gate_values text[];
    begin
      while dbt_gate_done < cardinality($1) loop
        begin
          dbt_gate_values := array[setval('pg_temp.dbt_gate_work', 0)::text];
          open dbt_gate_cursor no scroll for
            select (
              with dbt_gate_trial as materialized (
                select dbt_gate_given -> 0 as tables, (dbt_gate_given ->> 1)::int8 as draw,
                  (dbt_gate_given ->> 2)::timestamptz as clock, (dbt_gate_given ->> 3)::int[] as wanted
              )${ctes.map((cte) => `,\n${cte}`).join("")}
              select array[${wanted}]::text[])
            from unnest($1[dbt_gate_done + 1:]) dbt_gate_given;
          while dbt_gate_done < cardinality($1) loop
            dbt_gate_values := array[set_config('dbt_gate.seen', '', true), setval('pg_temp.dbt_gate_work', 0)::text];
            fetch dbt_gate_cursor into dbt_gate_values;
            return next json_build_array(currval('pg_temp.dbt_gate_work'), current_setting('dbt_gate.seen'), dbt_gate_values);
            dbt_gate_done := dbt_gate_done + 1;
          end loop;
          close dbt_gate_cursor;
        exception when others then
          return next json_build_array(currval('pg_temp.dbt_gate_work'), '', '{}'::text[], sqlstate, sqlerrm);
          dbt_gate_done := dbt_gate_done + 1;
        end;
      end loop;
    end`;
}

/** Runs queries on many inputs in one round trip. They are planned once, and no table is touched. */
export class Harness {
  private static made = 0;

  private constructor(
    private readonly connection: Connection,
    private readonly name: string,
    private readonly tables: ReadonlyMap<InputTable, readonly StoredColumn[]>,
    private readonly now: number,
  ) {}

  /** Gives Postgres's refusal of queries that it cannot plan. */
  static async open(connection: Connection, request: HarnessRequest): Promise<Harness | SqlError> {
    const { expressions, filled, now, queryOf = ({ query }) => query } = request;
    const relations = withAncestors(request.relations);
    const tables = new Map(
      relations.filter(isInput).map((table) => [table, table.columns.filter((one) => filled.has(one))]),
    );
    const ctes = relations.map((one) => {
      const sql =
        one.kind === "step"
          ? stepSql(one, queryOf(one))
          : inputSql(one, [...tables.keys()].indexOf(one), tables.get(one) ?? []);
      return `${one.alias} as ${isInput(one) && one.isKnown ? "not " : ""}materialized (${sql})`;
    });
    const body = functionBody(ctes, expressions);
    const name = `pg_temp.dbt_gate_trial_${++Harness.made}`;
    const refusal = await orRefusal(
      connection.query(`
        create function ${name}(jsonb[]) returns setof json language plpgsql
        set plan_cache_mode = force_generic_plan as ${quoteText(body)}`),
    );
    if (refusal instanceof SqlError) return refusal;
    const harness = new Harness(connection, name, tables, now);
    const [{ error } = { error: undefined }] = await harness.run([{ input: new Map(), only: [] }]);
    return error ? new SqlError(error.message, { code: error.code, sql: body }) : harness;
  }

  async run(trials: readonly Trial[]): Promise<Answer[]> {
    if (trials.length === 0) return [];
    const written = trials.map(({ input, draw = 0n, now = this.now, only }) => {
      const tables = [...this.tables].map(([table, columns]) => {
        const rows = input.get(table)?.map((row) => columns.map((column) => row.get(column) ?? null));
        return rows ? (draw < 0n ? rows.reverse() : rows) : table.isKnown ? null : [];
      });
      return [tables, String(draw), new Date(now).toISOString(), only && `{${only}}`];
    });
    // Postgres's JSON holds neither a NUL nor half of a surrogate pair.
    const json = JSON.stringify(written).replace(/(?<!\\)((?:\\\\)*)\\u(?:0000|d[89a-f]..)/g, "$1?");
    const { rows } = await this.connection.query(
      `select ${this.name}(array(select jsonb_array_elements(${quoteText(json)})))`,
    );
    return rows.map(([cell]) => {
      const [work, seen, values, code, message] = JSON.parse(cell ?? "") as [number, string, Row, string?, string?];
      return {
        values,
        work,
        marks: seen.split(" ").slice(1),
        ...(code && { error: { code, message: message ?? "" } }),
      };
    });
  }
}
