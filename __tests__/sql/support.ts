import { afterAll, beforeAll, inject } from "vitest";
import { bind, loadParser, storedType } from "../../src/sql/index.ts";
import { open, run } from "../database/helpers.ts";

export const parser = await loadParser();

/** Rows with NULLs, repeats, ties and keys that have no partner. */
const TABLES = `
  create table orders (id int, customer_id bigint, status varchar(10), amount numeric(8, 2), weight real, placed_at timestamp,
    paid boolean, tags text[], details jsonb);
  insert into orders values
    (1, 1, 'paid', 10.5, 1.1, '2024-01-31 10:00', true, '{a,b}', '{"k": 1, "l": [1, 2]}'),
    (2, 1, 'open', 0, 2.2, '2024-02-29 23:59', false, '{}', '{"k": null}'),
    (3, 2, null, -4, null, null, null, null, null),
    (4, null, 'paid', 10.5, 0, '2024-01-31 10:00', true, '{b,NULL}', '{"l": []}'),
    (4, null, 'paid', 10.5, 0, '2024-01-31 10:00', true, '{b,NULL}', '{"l": []}'),
    (null, 9, '', null, 3, '2023-12-01', false, '{c}', '{}');
  create table customers (customer_id bigint, name text, score double precision, born date, seen_at timestamptz, tier smallint, code char(3));
  insert into customers values
    (1, 'Ann', 0.5, '1990-02-28', '2024-03-01 00:00+00', 1, 'ab'),
    (2, 'bö', null, null, null, 2, null),
    (3, null, 2, '2000-02-29', '2020-01-01 12:00+02', null, 'xyz'),
    (null, 'Ann', -1, '1990-02-28', '2024-03-01 00:00+00', 1, 'ab')`;

/** A database with two small tables for the tests of one file, and the binder's view of them. */
export function useTables() {
  let database: Awaited<ReturnType<typeof open>>;
  const tables = new Map();
  const query = (sql) => run(database, sql);
  beforeAll(async () => {
    database = await open("server", { postgresUrl: inject("postgresUrl") });
    await query(TABLES);
    for (const id of ["orders", "customers"]) {
      const { rows } = await query(`select attname, format_type(atttypid, null) from pg_attribute
        where attrelid = '${id}'::regclass and attnum > 0 order by attnum`);
      tables.set(id, { id, columns: rows.map(([name, type]) => ({ name, type: storedType(type) })) });
    }
  });
  afterAll(() => database.close());
  const catalog = ({ name }) => tables.get(name);
  return {
    query,
    catalog,
    bound: (sql) => bind(parser.query(sql), catalog),
    /** What Postgres gives: each column as `name type`, and the rows in an order of their own. */
    async resultOf(sql) {
      const { columns, rows } = await query(sql);
      const types = await query(`select ${columns.map(({ typeOid }) => `format_type(${typeOid}, null)`)}`);
      return {
        columns: columns.map(({ name }, place) => `${name} ${types.rows[0][place]}`),
        rows: rows.map((row) => JSON.stringify(row)).sort(),
      };
    },
  };
}

export const columnsOf = ({ output }) => output.columns.map(({ name, type }) => `${name} ${type}`);
