import { columnTypeOf } from "../../dialects/columns.ts";
import type { Dialect } from "../../dialects/dialect.ts";
import { ROUTINE_SCHEMA, routinesIn } from "../../dialects/rules/routines.ts";
import { composed, isNested, kindOf, shapeOf, type Type } from "../../dialects/types.ts";
import { memoized } from "../../memoized.ts";
import type { Fact } from "../facts/fact.ts";
import { ENTRY, ITEM } from "../facts/json.ts";
import { isNumber, type Kind } from "../kinds.ts";
import type { Cell } from "../rows/column.ts";
import { partOf, partTypesOf } from "../schema/parts.ts";
import type { SourceColumn } from "../schema/tables.ts";
import { familyOf, hasStructs, TINY_INTEGER, wholeType } from "./kinds.ts";

/** How deep types nest. A column that meets its own element would have no end. */
export const DEEPEST = 12;

/** Columns that must have one type, with the keys of the parts that are read from any of them. */
export interface Peers {
  readonly columns: readonly SourceColumn[];
  readonly keys: readonly string[];
  /** The types that they could have, the best first. Few are asked for before the last pass. */
  ranked(): readonly Type[];
}

/** The statement, after those that make the domains that it names. */
export function withDomains(sql: string): string {
  const definitions = routinesIn(sql).map(({ definition }) => definition);
  return definitions.length > 0
    ? [`create schema if not exists ${ROUTINE_SCHEMA}`, ...definitions, sql].join(";\n")
    : sql;
}

/** The warehouse's type of each source column, and of the parts inside it. */
export class WarehouseTypes {
  readonly withDomains = withDomains;

  constructor(
    readonly dialect: Dialect,
    readonly peers: ReadonlyMap<SourceColumn, Peers>,
    /** The types that take the place of the best ones, or of declared ones. */
    readonly corrected: ReadonlyMap<SourceColumn, Type> = new Map(),
  ) {}

  readonly typeOf: (column: SourceColumn) => Type = memoized((column) => {
    const { within } = column;
    return (within && partTypesOf(this.typeOf(within.owner)).get(within.key)) ?? this.composedType(column, 0);
  });

  /** The same types, but for these columns. */
  with(columns: readonly SourceColumn[], type: Type): WarehouseTypes {
    const corrected = new Map([...this.corrected, ...columns.map((column) => [column, type] as const)]);
    return new WarehouseTypes(this.dialect, this.peers, corrected);
  }

  kindOf = (column: SourceColumn): Kind => familyOf(this.typeOf(column)) ?? "text";
  storageOf = (column: SourceColumn): string => columnTypeOf(this.typeOf(column));
  nameOf = (column: SourceColumn): string => this.dialect.nameOf(this.typeOf(column));

  /** The cells as the column stores them. */
  written(column: SourceColumn, cells: readonly Cell[]): readonly Cell[] {
    const kind = kindOf(this.typeOf(column));
    if (kind === "geography") return cells.map((cell, row) => cell && `POINT(${row % 9} ${row % 7})`);
    if (kind !== "zoned" && kind !== "instant") return cells;
    return cells.map(
      (cell) =>
        cell?.replace(/^[\d-]{10}( [\d:]{8})?$/, (own, time) => `${own}${time ? "" : " 00:00:00"}+00:00`) ?? null,
    );
  }

  /**
   * What the types ask of the values: that each part of a nested one is there, that a shard is named for its day, and that
   * a text which meets a number holds one.
   */
  factsAbout(column: SourceColumn): Fact[] {
    const about = { columns: [column], onBase: true };
    if (column.name === "_table_suffix")
      return [{ ...about, kind: "parsed", content: "date", template: "YYYYMMDD", perSecond: 1 }];
    if (this.typeOf(column) === "int(8)") return TINY_INTEGER.map((bound) => ({ ...about, ...bound }));
    const { labels } = shapeOf(this.typeOf(column));
    if (labels) return [{ ...about, kind: "accepted", values: labels, filtered: [] }];
    if (this.corrected.size > 0 && this.typeOf(column) === "text") {
      const meetsNumber = this.peers.get(column)?.columns.some((other) => isNumber(this.kindOf(other)));
      if (meetsNumber) return [{ ...about, kind: "cast", content: "integer" }];
    }
    // Snowflake's `array` and `object` hold variants, whose members the SQL names.
    if (!hasStructs(this.dialect))
      return kindOf(this.typeOf(column)) === "array" ? [{ ...about, kind: "member", key: ITEM }] : [];
    const keys = [...partTypesOf(this.typeOf(column)).keys()];
    return keys.flatMap((key): Fact[] => [{ ...about, kind: "part", key }, ...this.factsAbout(partOf(column, key))]);
  }

  private composedType(column: SourceColumn, depth: number): Type {
    const { keys = [], ranked } = this.peers.get(column) ?? {};
    const known = this.corrected.get(column) ?? column.warehouseType;
    if (known === column.warehouseType && known !== undefined) return known;
    const type = known ?? ranked?.()[0] ?? "text";
    if (!isNested(type)) return wholeType(this.dialect, type);
    if (shapeOf(type).parts.length > 0) return type;
    if (depth >= DEEPEST) return "text";
    const inside = (key: string): Type => this.composedType(partOf(column, key), depth + 1);
    if (type === "array") return composed(type, [{ type: inside(ITEM) }]);
    if (type === "map") return composed(type, [{ type: inside(ENTRY.key) }, { type: inside(ENTRY.value) }]);
    const names = keys.filter((key) => ![ITEM, ENTRY.key, ENTRY.value].includes(key));
    return composed(
      type,
      (names.length > 0 ? names : ["id"]).map((name) => ({ name, type: inside(name) })),
    );
  }
}
