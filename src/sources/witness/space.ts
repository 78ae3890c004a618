import { addTo } from "../../group.ts";
import { nodesIn } from "../../sql/index.ts";
import { isJson, isMoment, isNumber, type Kind, kindOfLiteral, kindOfType } from "../kinds.ts";
import type { StoredColumn } from "./catalog.ts";
import type { Focus } from "./edit.ts";
import { type Hint, Hints, type Wish } from "./hints.ts";
import { type Encoding, encodingOf } from "./moments.ts";
import { isFreeJson, keysIn, withOnlyKeys } from "./nested.ts";
import {
  type Cells,
  type Input,
  type InputTable,
  isInput,
  isStep,
  type Relation,
  type Step,
  withAncestors,
  withCell,
  withRows,
} from "./relations.ts";
import { addRule, type Rule } from "./rules.ts";
import { Relevance } from "./trace.ts";

/** How many columns of each table are filled only so that other rows or partners show in the output. */
const TELLING_COLUMNS = 5;

/** A rule as it bears on input columns. One that is not `isFirm` holds only after a filter or a join, so rows may break it. */
export type Limit = { readonly isFirm: boolean; readonly fields: readonly Field[] } & (
  | { readonly kind: "not-null" | "unique" }
  | { readonly kind: "accepted-values"; readonly values: readonly string[] }
  | { readonly kind: "range"; readonly least: number; readonly most: number }
  | { readonly kind: "relationship"; readonly parent: Field }
);

/** An input column that the search fills. */
export interface Field {
  readonly table: InputTable;
  readonly column: StoredColumn;
  /** Of its values, which in a text column may be numbers or dates. Absent for a type that has only samples and NULL. */
  kind: Kind | undefined;
  /** Of a moment that is stored as a number. */
  readonly encoding?: Encoding | undefined;
  /** How often it is varied. */
  readonly weight: number;
  /** Whether the expressions around the edit read it, and whether the edited part itself does. */
  readonly isNear: boolean;
  readonly isNearest: boolean;
  readonly isGrouping: boolean;
  /** How many of its unusual values are NULL. */
  readonly nullShare: number;
  /** Its cell in each of the table's samples, and the distinct values among those. */
  readonly atHand: readonly (string | null)[];
  readonly samples: readonly string[];
  readonly hints: readonly Hint[];
  readonly wanted: readonly Wish[];
  /** Whether it is a text that the SQL both casts and tests, so that values of another kind may occur. */
  readonly isAnyText: boolean;
  /** The fields that joins equate it with, itself included. All of them share the list. */
  partners: Field[];
  readonly related: Field[];
  readonly limits: Limit[];
}

/** All that can be varied to tell two queries apart. Every other column is NULL. */
export interface Space {
  readonly tables: ReadonlyMap<InputTable, readonly Field[]>;
  readonly fields: readonly Field[];
  readonly limits: readonly Limit[];
  /** Numbers of rows at which the edit may matter. */
  readonly counts: readonly number[];
}

/** The columns and expressions that decide the focused outputs. */
export function relevanceOf(focus: Focus): Relevance {
  const relevant = new Relevance();
  for (const step of focus.steps) {
    relevant.addRows(step);
    for (const name of focus.columns) relevant.addColumn(step, name);
    for (const node of focus.nodes.get(step) ?? []) if (node.kind === "column") relevant.addExpression(step, node);
  }
  // A window may give the same values as before, but to other rows.
  const hasWindow = (step: Step): boolean =>
    [...(relevant.nodes.get(step) ?? [])].some((node) => node.kind === "call" && node.over);
  if (!focus.hasOtherRows && !focus.steps.some(hasWindow)) return relevant;
  const tables = withAncestors(focus.steps).filter(isInput);
  const room = new Map(tables.map((table) => [table, TELLING_COLUMNS]));
  for (const { name } of focus.steps[0]?.columns ?? []) {
    const read = focus.steps.reduce((all, step) => all.addColumn(step, name), new Relevance()).columns;
    const owners = tables.filter(({ columns }) => columns.some((one) => read.has(one) && !relevant.columns.has(one)));
    if (owners.length > 0 && !owners.some((table) => (room.get(table) ?? 0) > 0)) continue;
    for (const table of owners) room.set(table, (room.get(table) ?? 0) - 1);
    for (const step of focus.steps) relevant.addColumn(step, name);
  }
  return relevant;
}

function kindOf(
  { bareType, remembered, labels }: StoredColumn,
  samples: readonly string[],
  content?: Kind,
): Kind | undefined {
  const stored = labels ? "text" : kindOfType(bareType);
  if (stored !== "text" || labels) return stored;
  if (remembered === "zoned") return "timestamp";
  if (bareType === "bytea") return undefined;
  // Samples in a format of their own, such as `31/12/2024`, are all that is known to survive the cast.
  const kinds = new Set(samples.map(kindOfLiteral));
  if (kinds.size === 1 && kinds.has("jsonb") && !isJson(content)) return "jsonb";
  if (content) return kinds.has("text") ? "text" : content;
  return kinds.size === 1 && (kinds.has("date") || kinds.has("timestamp")) ? [...kinds][0] : "text";
}

const familyOf = ({ kind }: Field): string => (isNumber(kind) ? "number" : isMoment(kind) ? "moment" : `${kind}`);

export const areAlike = (one: Field, other: Field): boolean => familyOf(one) === familyOf(other);

function join(one: Field | undefined, other: Field | undefined): void {
  if (!one || !other || one.partners === other.partners) return;
  const families = [one, other].map(familyOf);
  if (!areAlike(one, other) && !(families.includes("text") && families.includes("number"))) return;
  const partners = [...one.partners, ...other.partners];
  for (const field of partners) field.partners = partners;
}

/** Whether each row of its input tables is one row of the relation. */
function keepsRows(relation: Relation): boolean {
  return withAncestors([relation])
    .filter(isStep)
    .flatMap(({ query }) => nodesIn(query))
    .every((node) => {
      if (node.kind !== "select") return node.kind !== "join" && node.kind !== "set-operation";
      return !node.where && !node.distinct && !node.limit && node.groupBy.length === 0 && node.from.length < 2;
    });
}

function limitsOf(rule: Rule, { carried, origins }: Hints, fields: ReadonlyMap<StoredColumn, Field>): Limit[] {
  const { subject, columns, demand } = rule;
  if (!demand) return [];
  const behind = (found: readonly StoredColumn[]): Field[] => found.flatMap((column) => fields.get(column) ?? []);
  const own = behind(columns.flatMap((name) => carried.ofName(subject, name)));
  const isFirm = !rule.isPartial && own.length === columns.length && keepsRows(subject);
  if (demand.kind === "unique") {
    const byTable = new Map<InputTable, Field[]>();
    for (const field of behind(columns.flatMap((name) => origins.ofName(subject, name))))
      addTo(byTable, field.table, field);
    return [...byTable.values()].map((key) => ({ kind: "unique", fields: key, isFirm }));
  }
  if (demand.kind === "not-null" && own.length === 0) {
    // Most expressions of one column, such as `nullif(trim(name), '')`, are NULL where that is.
    const read = behind(columns.flatMap((name) => origins.ofName(subject, name)));
    return read.length === 1 ? [{ kind: "not-null", fields: read, isFirm: false }] : [];
  }
  if (demand.kind !== "relationship") return own.map((field) => ({ ...demand, fields: [field], isFirm }));
  const [parent] = behind(carried.ofName(demand.parent, demand.target));
  return parent
    ? own
        .filter((field) => field !== parent)
        .map((field) => ({ kind: "relationship", parent, fields: [field], isFirm }))
    : [];
}

/** All that decides the focused outputs, or whether an input keeps the rules. */
export function relevanceWithRules(focus: Focus, rules: readonly Rule[]): Relevance {
  const relevant = relevanceOf(focus);
  for (const rule of rules) {
    addRule(relevant, rule);
    if (!rule.demand) relevant.addRows(rule.check);
  }
  return relevant;
}

/** `deciding` is the part of `relevant` that the outputs rest on. */
export function spaceOf(focus: Focus, deciding: Relevance, relevant: Relevance, rules: readonly Rule[]): Space {
  const relations = withAncestors([...focus.steps, ...rules.map(({ check }) => check)]);
  const hints = new Hints(relations.filter(isStep), deciding, relevant, focus);
  const fields = new Map<StoredColumn, Field>();
  const isKeyed = new Set(hints.joined.flat().filter(({ name }) => /(^|_)id$/.test(name)));
  for (const table of relations.filter(isInput))
    for (const [place, column] of table.columns.entries()) {
      if (!relevant.columns.has(column)) continue;
      const cells = table.samples.map((row) => row[place] ?? null);
      const distinct = (all: typeof cells): readonly string[] =>
        column.labels ?? [...new Set(all.filter((cell) => cell !== null))];
      const encoding = isKeyed.has(column) ? undefined : encodingOf(distinct(cells));
      const kind = encoding ? "timestamp" : kindOf(column, distinct(cells), hints.contents.get(column));
      const keys = isFreeJson({ kind, column }) && new Set(keysIn(hints.literals.get(column) ?? []));
      const atHand = keys ? cells.map((cell) => cell && withOnlyKeys(cell, keys)) : cells;
      const isNear = focus.near.has(column);
      const wishes = hints.wanted.get(column) ?? [];
      const field: Field = {
        table,
        column,
        kind,
        encoding,
        weight: focus.nearest.has(column)
          ? 24 / focus.nearest.size + 2
          : isNear
            ? 12 / focus.near.size + 1
            : deciding.columns.has(column)
              ? 0.5
              : 0.1,
        isNear,
        isNearest: focus.nearest.has(column),
        isGrouping: hints.grouping.has(column),
        nullShare: focus.isAboutNull && focus.nearest.has(column) && !isJson(kind) ? 0.3 : 0.12,
        atHand,
        samples: distinct(atHand),
        hints: hints.literals.get(column) ?? [],
        wanted: wishes.filter(({ value }) => value === null || (kind && !isJson(kind) && kind !== "text[]")),
        isAnyText: !encoding && !column.labels && kindOfType(column.bareType) === "text" && hints.tested.has(column),
        partners: [],
        related: [],
        limits: [],
      };
      field.partners.push(field);
      fields.set(column, field);
    }
  for (const [one, other] of hints.joined) join(fields.get(one), fields.get(other));
  for (const [column, others] of hints.related)
    fields.get(column)?.related.push(...[...new Set(others)].flatMap((other) => fields.get(other) ?? []));
  const limits = rules.flatMap((rule) => limitsOf(rule, hints, fields));
  for (const limit of limits) {
    for (const field of limit.fields) field.limits.push(limit);
    if (limit.kind === "relationship") join(limit.fields[0], limit.parent);
  }
  const all = [...fields.values()];
  // A text that is joined to a number holds one.
  for (const field of all)
    if (field.kind === "text" && field.partners.some(({ kind }) => isNumber(kind))) field.kind = "integer";
  const tables = relations
    .filter(isInput)
    .map((table) => [table, all.filter((field) => field.table === table)] as const);
  return { tables: new Map(tables), fields: all, limits, counts: [...new Set(hints.counts)] };
}

export const isKey = ({ limits }: Field): boolean =>
  limits.some(({ kind, fields }) => kind === "unique" && fields.length === 1);

export const cellOf = (row: Cells | undefined, { column }: Field): string | null => row?.get(column) ?? null;

export function cellsOf(input: Input, field: Field): (string | null)[] {
  return (input.get(field.table) ?? []).map((row) => cellOf(row, field));
}

/** The input with other cells in one field. */
export function withCells(
  input: Input,
  field: Field,
  replace: (cell: string | null, place: number) => string | null,
): Input {
  const rows = input.get(field.table)?.map((row, place) => {
    const cell = replace(cellOf(row, field), place);
    return cell === cellOf(row, field) ? row : withCell(row, field.column, cell);
  });
  return rows ? withRows(input, field.table, rows) : input;
}

export function withValue(
  input: Input,
  field: Field,
  isMeant: (place: number) => boolean,
  value: string | null,
): Input {
  return withCells(input, field, (cell, place) => (isMeant(place) ? value : cell));
}
