import type * as Pg from "libpg-query";
import { type Expression, type Query, type TypeName, UnreadableSql } from "../tree.ts";

/** Every reader of the tree recurses, and Node's stack holds a few times this many levels. */
const DEEPEST_NESTING = 1000;

/** What the readers of Postgres's parse tree share. */
export interface Reader {
  /** The offset in the text of a location, which counts bytes. */
  at(location: number | undefined): number | undefined;
  expression(node: Pg.Node | undefined): Expression;
  query(node: Pg.Node | undefined): Query;
  /** The `window` clause of the select that is being read. */
  readonly windows: readonly Pg.WindowDef[];
}

export function namesIn(nodes: readonly Pg.Node[] | undefined): string[] {
  return (nodes ?? []).flatMap((node) => ("String" in node ? (node.String.sval ?? "") : []));
}

export function itemsOf(node: Pg.Node | undefined): Pg.Node[] {
  return node && "List" in node ? (node.List.items ?? []) : [];
}

export function optional(reader: Reader, node: Pg.Node | undefined): Expression | undefined {
  return node && reader.expression(node);
}

export function expressions(reader: Reader, nodes: readonly Pg.Node[] | undefined): Expression[] {
  return (nodes ?? []).map((node) => reader.expression(node));
}

export function typeName(reader: Reader, { names, typmods, arrayBounds }: Pg.TypeName = {}): TypeName {
  const [name = "", schema] = namesIn(names).reverse();
  const modifiers = expressions(reader, typmods).map((modifier) => {
    if (modifier.kind === "literal") return modifier.value;
    if (modifier.kind === "column") return modifier.name;
    throw new UnreadableSql(`A modifier of the type ${name} is no constant.`);
  });
  return { schema, name, modifiers, isArray: arrayBounds !== undefined };
}

export function offsetsIn(sql: string): Reader["at"] {
  if (Buffer.byteLength(sql) === sql.length) return (location = 0) => (location < 0 ? undefined : location);
  const offsets = new Uint32Array(Buffer.byteLength(sql) + 1);
  let [byte, offset] = [0, 0];
  for (const character of sql) {
    offsets[byte] = offset;
    byte += Buffer.byteLength(character);
    offset += character.length;
  }
  return (location = 0) => offsets[location];
}

/** Gives a function that runs one level of a recursion, and refuses to go too deep. */
export function depthLimit(): <T>(level: () => T) => T {
  let depth = 0;
  return (level) => {
    if (++depth > DEEPEST_NESTING) throw new UnreadableSql(`The SQL nests more than ${DEEPEST_NESTING} levels deep.`);
    const result = level();
    depth--;
    return result;
  };
}
