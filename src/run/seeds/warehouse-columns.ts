import { loadAdapter } from "../../dialects/adapters.ts";
import { loadTranslator } from "../../dialects/index.ts";
import { kindOf, storageOf } from "../../dialects/types.ts";
import { quotesSeedColumns } from "../../project/config.ts";
import type { RelationNode } from "../../project/nodes.ts";
import { storedIdentifier, type WarehouseName } from "../../sql/dialect.ts";
import { quoteIn } from "../../sql/stored-names.ts";
import { type CellType, INTEGER, TEXT } from "./cell-types.ts";
import type { CsvColumn } from "./csv-table.ts";

/** A seed's column as its file and its config have it. */
export interface SeedColumn {
  readonly name: string;
  readonly inferred: CellType;
  readonly declared: string | undefined;
  /** Whether a cell has more characters than a 64-bit integer is sure to hold. */
  readonly isLong: boolean;
}

/** A warehouse rounds a number that goes into an integer. */
function readWhole(cell: string): string | undefined {
  const rounded = Math.sign(Number(cell)) * Math.round(Math.abs(Number(cell)));
  return INTEGER.read(cell) ?? (Number.isNaN(rounded) ? TEXT.read(cell) : String(rounded));
}

/** A moment that keeps its offset is stored as text, which must have one. */
function readZoned(cell: string): string | undefined {
  const [, day, time = "00:00:00", hours = "+00", minutes = "00"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+))? ?(?:Z|([+-]\d\d):?(\d\d)?)?$/.exec(cell.trim()) ?? [];
  return day ? `${day} ${time}${hours}:${minutes}` : TEXT.read(cell);
}

/** For declared types whose cells Postgres would read differently. */
const READERS: Readonly<Record<string, CellType["read"]>> = { int: readWhole, zoned: readZoned };

/** The columns as Postgres stores them, each with its definition in the warehouse's SQL. */
export async function warehouseColumns(
  warehouse: WarehouseName,
  seed: RelationNode,
  columns: readonly SeedColumn[],
): Promise<(CsvColumn & { readonly definition: string })[]> {
  const [{ dialect, parser }, { seedTypes }] = await Promise.all([loadTranslator(warehouse), loadAdapter(warehouse)]);
  const isQuoted = quotesSeedColumns(warehouse, seed.config.get("quote_columns"));
  return columns.map(({ name, inferred, declared, isLong }) => {
    // Snowflake's `integer` has 38 digits, but is stored in 64 bits.
    const isWide = warehouse === "snowflake" && inferred === INTEGER && isLong;
    const written = declared ?? (isWide ? "number(38, 0)" : seedTypes[inferred.agateType ?? "Text"]);
    const type = dialect.typeOf(parser.type(written));
    const hasOwnQuotes = !isQuoted && /^".*"$/.test(name);
    const stored = storedIdentifier(warehouse, hasOwnQuotes ? name.slice(1, -1) : name, isQuoted || hasOwnQuotes);
    return {
      name: stored,
      sqlType: storageOf(type),
      warehouseType: type,
      read: (declared && READERS[kindOf(type)]) || inferred.read,
      definition: `${isQuoted ? quoteIn(warehouse, name) : name} ${written}`,
    };
  });
}
