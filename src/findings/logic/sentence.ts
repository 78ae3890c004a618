import { isMoment, isNumber } from "../../sources/kinds.ts";
import { magnitude } from "../../sources/magnitude.ts";
import type { InputTable } from "../../sources/witness/relations.ts";
import { cellsOf } from "../../sources/witness/shrink.ts";
import type { Field } from "../../sources/witness/space.ts";
import type { Witness } from "../../sources/witness/witness.ts";
import { clip, counted, number, someOf } from "../../words.ts";
import { quoted, quotedValues } from "../phrases.ts";
import { type Effect, firstChange } from "./shown.ts";

const MOST_TRAITS = 3;
const MOST_TABLES = 3;
const LONGEST_SHOWN = 40;

function shownValue(cell: string | null): string {
  if (cell === null) return "NULL";
  if (cell.length > LONGEST_SHOWN) return `a text of ${number(cell.length)} characters`;
  return cell === "" ? "empty" : quotedValues([cell.trim() === cell ? cell : `'${cell}'`]);
}

/** The fields of a joined table in which one of these rows finds no partner. */
export function missedPartners({ input }: Witness, field: Field): Field[] {
  const keys = cellsOf(input, field).filter((key) => key !== null);
  return field.partners.filter(
    (other) =>
      other.table !== field.table && input.has(other.table) && keys.some((key) => !cellsOf(input, other).includes(key)),
  );
}

function traitOf(witness: Witness, field: Field): string {
  const cells = cellsOf(witness.input, field);
  const [first = null] = cells;
  const name = `\`${field.column.name}\``;
  if (new Set(cells).size > 1) return `whose ${name} is ${someOf(cells, 4, shownValue)}`;
  const isEdge =
    first !== null &&
    (isNumber(field.kind) || isMoment(field.kind)) &&
    field.hints.some(({ text, isEdited }) => isEdited && magnitude(text) === magnitude(first));
  if (cells.length > 1 && first !== null && !isEdge && !field.hints.some(({ text }) => text === first))
    return `with the same ${name}`;
  return `whose ${name} is ${isEdge ? "exactly " : ""}${shownValue(first)}`;
}

function describeRows(witness: Witness, table: InputTable, hasTraits: boolean): string {
  const fields = witness.fields.get(table) ?? [];
  const count = witness.input.get(table)?.length ?? 0;
  const told = fields.filter(
    (field) =>
      witness.unusual.has(field) || (field.weight > 2 && field.partners.length === 1 && (!hasTraits || count === 1)),
  );
  const traits = told
    .sort((left, right) => right.weight - left.weight)
    .slice(0, MOST_TRAITS)
    .map((field) => traitOf(witness, field));
  const lacking = [
    ...new Set(
      fields
        .filter(({ isNear }) => isNear)
        .flatMap((field) => missedPartners(witness, field))
        .map((other) => other.table.label),
    ),
  ];
  const parts = [...traits, ...(lacking.length > 0 ? [`with no match in ${quoted(lacking)}`] : [])];
  const rows = `${count === 1 ? "a row" : counted(count, "row")} of \`${table.label}\``;
  return [rows, parts.join(" and ")].filter(Boolean).join(" ");
}

function describeCase(witness: Witness): string {
  const tables = [...witness.input].filter(([, rows]) => rows.length > 0).map(([table]) => table);
  const hasTraits = witness.unusual.size > 0;
  const telling = tables.filter((table) =>
    witness.fields.get(table)?.some((field) => witness.unusual.has(field) || field.weight > 2),
  );
  const told = (telling.length > 0 ? telling : tables).slice(0, MOST_TABLES);
  if (told.length === 0) return witness.input.size === 0 ? "With any rows" : "With no rows at all";
  return `For ${told.map((table) => describeRows(witness, table, hasTraits)).join(", and ")}`;
}

function describeEffect(witness: Witness, effect: Effect): string {
  const { base, head } = witness;
  if (!("rows" in head)) return `the model ran and now fails: ${clip(head.error.replaceAll("`", "'"), 120)}`;
  const change = firstChange(witness, effect);
  if (!change) {
    const [was, now] = [base, head].map(({ rows }) => (rows.length === 0 ? "no row" : counted(rows.length, "row")));
    return was === now ? "the model gives other rows than it did" : `the model gave ${was} and now gives ${now}`;
  }
  const [name, was, now] = change;
  const others = effect.changed.filter((other) => other !== name);
  const also = others.length > 0 ? `, and ${quoted(others)} change${others.length === 1 ? "s" : ""} too` : "";
  return `\`${name}\` was ${shownValue(was)} and ${witness.restsOn === "chance" ? "may now be" : "is now"} ${shownValue(now)}${also}`;
}

/** The case and what the change does to it, in one sentence. */
export function describeWitness(witness: Witness, effect: Effect): string {
  const clock = `, at noon on ${new Date(witness.now).toISOString().slice(0, 10)}`;
  const caveat = { chance: ", by chance or the order of rows", clock };
  return `${describeCase(witness)}, ${describeEffect(witness, effect)}${witness.restsOn ? caveat[witness.restsOn] : ""}.`;
}
