import { DAY, magnitude } from "../../sources/magnitude.ts";
import type { InputTable } from "../../sources/witness/relations.ts";
import { cellsOf, type Field, isKey } from "../../sources/witness/space.ts";
import type { Witness } from "../../sources/witness/witness.ts";
import { clip, counted, number, someOf } from "../../words.ts";
import { quoted, quotedValues } from "../phrases.ts";
import { type Effect, firstChange } from "./shown.ts";

const MOST_TRAITS = 3;
const MOST_VALUES = 4;
const MOST_TABLES = 3;
const LONGEST_SHOWN = 40;

function shownValue(cell: string | null): string {
  if (cell === null) return "NULL";
  if (cell.length > LONGEST_SHOWN && !/^[[{]/.test(cell)) return `a text of ${number(cell.length)} characters`;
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

/** What is special about the field's cells, where they are not just alike. */
function traitOf(witness: Witness, field: Field): string | undefined {
  const cells = cellsOf(witness.input, field);
  const distinct = [...new Set(cells)];
  const isEdge = (cell: string | null): boolean =>
    cell !== null &&
    field.hints.some(({ text, isEdited, isBound }) => isEdited && isBound && magnitude(text) === magnitude(cell));
  if (distinct.length > MOST_VALUES) return undefined;
  const exactly = distinct.length === 1 && distinct.some(isEdge) ? "exactly " : "";
  return `\`${field.column.name}\` is ${exactly}${someOf(distinct.length > 1 && cells.length <= MOST_VALUES ? cells : distinct, MOST_VALUES, shownValue)}`;
}

function describeRows(witness: Witness, table: InputTable): string {
  const { input, unusual } = witness;
  const fields = (witness.fields.get(table) ?? []).toSorted((left, right) => right.weight - left.weight);
  const count = input.get(table)?.length ?? 0;
  const isAlike = (field: Field): boolean => {
    const [first = null, ...others] = cellsOf(input, field);
    const isNamed =
      first === null ||
      field.hints.some(({ text, isBound }) => text === first || (isBound && field.partners.length === 1));
    return others.length > 0 && others.every((cell) => cell === first) && !isNamed;
  };
  const told = fields.filter(
    (field) => unusual.has(field) || (field.isNearest && field.partners.length === 1 && !isKey(field)),
  );
  const alike = told.filter(isAlike).map(({ column }) => column.name);
  const traits = told
    .filter((field) => !isAlike(field))
    .flatMap((field) => traitOf(witness, field) ?? [])
    .slice(0, MOST_TRAITS);
  const lacking = fields.filter(({ isNear }) => isNear).flatMap((field) => missedPartners(witness, field));
  const withs = [
    alike.length > 0 && `the same ${quoted(alike)}`,
    lacking.length > 0 && `no match in ${quoted([...new Set(lacking.map((other) => other.table.label))])}`,
  ].filter(Boolean);
  return [
    `${count === 1 ? "a row" : counted(count, "row")} of \`${table.label}\``,
    withs.length > 0 && `with ${withs.join(" and ")}`,
    traits.length > 0 && `whose ${traits.join(" and whose ")}`,
  ]
    .filter(Boolean)
    .join(" ");
}

function describeCase(witness: Witness): string {
  const tables = [...witness.input].filter(([, rows]) => rows.length > 0).map(([table]) => table);
  const telling = tables.filter((table) =>
    witness.fields.get(table)?.some((field) => witness.unusual.has(field) || field.isNearest),
  );
  const told = (telling.length > 0 ? telling : tables).slice(0, MOST_TABLES);
  if (told.length === 0) return witness.input.size === 0 ? "With any rows" : "With no rows at all";
  return `For ${told.map((table) => describeRows(witness, table)).join(", and ")}`;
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
  const clock = `, at ${witness.now % DAY === 0 ? "midnight" : "noon"} on ${new Date(witness.now).toISOString().slice(0, 10)}`;
  const caveat = { chance: ", by chance or the order of rows", clock };
  return `${describeCase(witness)}, ${describeEffect(witness, effect)}${witness.restsOn ? caveat[witness.restsOn] : ""}.`;
}
