import type { Type } from "../../dialects/types.ts";
import type { Property } from "../facts/fact.ts";
import { type Kind, kindOfType } from "../kinds.ts";

/** A table that the project reads and does not build from SQL: a source or a seed. */
export interface SourceTable {
  /** Its name in SQL. */
  readonly name: string;
  /** Its name in messages, such as `raw.orders`. */
  readonly label: string;
  readonly columns: readonly SourceColumn[];
  /** Whether it may have more columns than those listed. */
  readonly isOpen: boolean;
  /** Reads one column, where the table's rows are given and not generated. */
  readonly given?: ((column: string) => Promise<readonly (string | null)[]>) | undefined;
}

export interface ColumnDefinition {
  readonly name: string;
  /** From the YAML, or from the table when its rows are given. */
  readonly declaredType?: string | undefined;
  /** In a warehouse project, the type that `declaredType` stores. */
  readonly warehouseType?: Type | undefined;
  /** The types that the YAML gives the fields inside it, by paths such as `address.city`. */
  readonly fieldTypes?: ReadonlyMap<string, Type> | undefined;
  /** Whether the YAML lists it or the base reads it. */
  readonly confirmed?: boolean;
  /** Whether the SQL left open which of several tables has it. */
  readonly placedByGuess?: boolean;
  /** Whether it is only there because the table needs a column. */
  readonly isFiller?: boolean;
  /** The ids of the head's nodes that read it from its table, or through a `select *` of that. */
  readonly readers?: ReadonlySet<string>;
  /** What is said of it outside the compiled SQL, as by `loaded_at_field`. */
  readonly properties?: readonly Property[];
}

/** A column of a source table, or a member of one. */
export interface SourceColumn extends ColumnDefinition {
  readonly table: SourceTable;
  readonly label: string;
  readonly isMember?: boolean;
  /** The struct, array or map that it is a part of. */
  readonly within?: { readonly owner: SourceColumn; readonly key: string };
}

export function tableWith(table: Omit<SourceTable, "columns">, definitions: Iterable<ColumnDefinition>): SourceTable {
  const columns: SourceColumn[] = [];
  const made = { ...table, columns };
  for (const definition of definitions)
    columns.push({ ...definition, table: made, label: `${table.label}.${definition.name}` });
  return made;
}

export const columnsIn = (tables: readonly SourceTable[]): SourceColumn[] => tables.flatMap(({ columns }) => columns);

const members = new WeakMap<SourceColumn, Map<string, SourceColumn>>();

/**
 * A part of a column's value, which is generated like a text column: the `size` of `doc ->> 'size'`, or with a
 * separator the 2 of `split_part(code, '-', 2)`. The same arguments give the same object.
 */
export function memberOf(owner: SourceColumn, key: string, separator = ""): SourceColumn {
  const known = members.get(owner) ?? new Map<string, SourceColumn>();
  const id = JSON.stringify([key, separator]);
  const [name, label] = [`${owner.name}.${key}`, `${owner.label}.${key}`];
  const member = known.get(id) ?? { table: owner.table, name, label, declaredType: "text", isMember: true };
  members.set(owner, known.set(id, member));
  return member;
}

export const isInferred = ({ declaredType }: ColumnDefinition): boolean => declaredType === undefined;

/** Whether nothing shows that its table has it. */
export const isUnfounded = ({ placedByGuess, isFiller }: ColumnDefinition): boolean =>
  Boolean(placedByGuess || isFiller);

export function declaredKind({ declaredType }: ColumnDefinition): Kind | undefined {
  return declaredType === undefined ? undefined : (kindOfType(declaredType) ?? "text");
}

/** The column and all that a chain of `next` leads to. */
export function connected(start: SourceColumn, next: (column: SourceColumn) => Iterable<SourceColumn>): SourceColumn[] {
  const found = new Set([start]);
  for (const known of found) for (const other of next(known)) found.add(other);
  return [...found];
}
