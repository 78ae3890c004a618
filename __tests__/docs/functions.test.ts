// The manual's tables of functions follow the translator's rules. `npm test -- -u` writes them again.
import { markdownTable } from "markdown-table";
import { expect, test } from "vitest";
import { loadTranslator } from "../../src/dialects/index.ts";
import { unsupported } from "../../src/dialects/rules/values.ts";
import { DIALECT_TITLES, WAREHOUSES } from "../../src/sql/dialect.ts";
import { read } from "./manual.ts";

const KINDS = { scalar: "Scalar", aggregate: "Aggregate", ordered: "Aggregate", window: "Window", table: "Table" };
/** Rules for syntax, which no one calls by name. */
const SYNTAX = ["cast", "cast_format", "interval", "in", "between"];
const NAMES_IN_A_ROW = 12;

async function sectionOf(warehouse) {
  const { overloads } = (await loadTranslator(warehouse)).caller;
  const names = overloads.names.filter((name) => /^[a-z][\w.]*$/.test(name) && !SYNTAX.includes(name)).sort();
  const isOf = (kind) => (name) =>
    overloads.named(name).some(({ form, rule }) => KINDS[form] === kind && rule !== unsupported);
  const groups = [...new Set(Object.values(KINDS))].map((kind) => [kind, names.filter(isOf(kind))]);
  const rows = groups.flatMap(([kind, own]) =>
    Array.from({ length: Math.ceil(own.length / NAMES_IN_A_ROW) }, (_, row) => [
      row === 0 ? kind : "",
      `\`${own.slice(row * NAMES_IN_A_ROW, (row + 1) * NAMES_IN_A_ROW).join("` `")}\``,
    ]),
  );
  const count = new Set(groups.flatMap(([, own]) => own)).size;
  const table = markdownTable([["Kind", "Functions"], ...rows], { alignDelimiters: false });
  return `<details><summary>${DIALECT_TITLES[warehouse]}: ${count} functions</summary>\n\n${table}\n\n</details>\n`;
}

test("the manual lists each warehouse's functions", async () => {
  const [prose] = read("docs/warehouses.md").split("\n<details>");
  const sections = await Promise.all(WAREHOUSES.map(sectionOf));
  await expect([prose, ...sections].join("\n")).toMatchFileSnapshot("../../docs/warehouses.md");
});
