import { loadTranslator } from "../../src/dialects/index.ts";
import { InvalidSql, UnsupportedSql } from "../../src/sql/errors.ts";

const AS_TEXT = { getTypeParser: () => (text) => text };
/** Postgres's classes of error for SQL that it cannot read, which only a fault of the translation can cause. */
const UNREADABLE = /^(42(?!803|P20|701)|0A|XX)/;

/** Translates a query that reads no table, and runs it: `{ rows }`, `{ error }`, `{ unsupported }` or `{ fault }`. */
export async function answerOf(client, warehouse, sql) {
  const translator = await loadTranslator(warehouse);
  let translation: unknown;
  try {
    translation = translator.query(translator.parser.query(sql), { catalog: () => undefined });
    client.installed ??= new Set();
    for (const { name, definition } of translation.routines) {
      if (!client.installed.has(name)) await client.query(`create schema if not exists dbt_gate; ${definition}`);
      client.installed.add(name);
    }
    const { rows } = await client.query({ text: translation.sql, rowMode: "array", types: AS_TEXT });
    return { rows, translation };
  } catch (error) {
    if (error instanceof UnsupportedSql) return { unsupported: error.message };
    if (error instanceof InvalidSql) return { error: error.message };
    if (error.where?.includes("dbt_gate.unsupported_")) return { unsupported: error.message };
    if (error.severity === undefined) return { fault: error.stack };
    return { [UNREADABLE.test(error.code) ? "fault" : "error"]: error.message, translation };
  }
}

/** A cell without what only its engine's way of printing decides. */
function plain(cell) {
  if (cell === null) return null;
  const text = String(cell);
  if (/^-?(0|[1-9]\d{0,14})(\.\d+)?(e[-+]?\d+)?$/i.test(text))
    return Number(Number(text).toPrecision(Number.isInteger(Number(text)) ? 15 : 10)) + 0;
  return { t: "true", f: "false" }[text] ?? text.replace(/(:\d\d(\.\d+)?)\+00$/, "$1");
}

/** What two answers must share. Rows are in no order, and errors may be worded in any way. */
export function gistOf({ rows, error, unsupported, fault }) {
  if (rows) return rows.map((row) => JSON.stringify(row.map(plain))).sort();
  return fault ?? (error ? "error" : unsupported && "unsupported");
}
