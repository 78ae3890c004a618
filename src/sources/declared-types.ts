import { SqlError } from "../database/errors.ts";
import type { Connection } from "../database/types.ts";
import type { Column } from "../project/nodes.ts";
import { quoteText } from "../sql/quoting.ts";

/** Other warehouses' names for types that Postgres has too. */
const FOREIGN_TYPES: readonly (readonly [RegExp, string])[] = [
  [/^(string|varchar\(max\)|varchar\(16777216\))$/, "text"],
  [/^(string|nvarchar|varchar2)\b/, "varchar"],
  [/^(int64|long|tinyint|byteint)$/, "bigint"],
  [/^(float64|double)$/, "double precision"],
  [/^(number|bignumeric)\b/, "numeric"],
  [/^(datetime2?|timestamp_ntz)\b/, "timestamp"],
  [/^timestamp_l?tz\b/, "timestamptz"],
  [/^(variant|object|super)$/, "jsonb"],
];

export function inPostgres(declared: string): string {
  const type = declared.trim().toLowerCase();
  const foreign = FOREIGN_TYPES.find(([pattern]) => pattern.test(type));
  return foreign ? type.replace(...foreign) : declared.trim();
}

/** The name that the catalog has for a column of a schema file. */
export function storedColumn({ name, quote }: Pick<Column, "name" | "quote">): string {
  return /^"(.*)"$/.exec(name)?.[1] ?? (quote || /[^\w$]/.test(name) ? name : name.toLowerCase());
}

/** Turns a `data_type` into a Postgres type. One that Postgres has no match for counts as not declared. */
export class DeclaredTypes {
  private readonly known = new Map<string, string | undefined>();

  constructor(private readonly connection: Connection) {}

  async of({ dataType }: Pick<Column, "dataType">): Promise<string | undefined> {
    if (!dataType) return undefined;
    if (!this.known.has(dataType)) this.known.set(dataType, await this.accepted(inPostgres(dataType)));
    return this.known.get(dataType);
  }

  private async accepted(type: string): Promise<string | undefined> {
    try {
      // The first statement fails unless the text is one type's name, and then the second does not run.
      await this.connection.query(`select ${quoteText(type)}::regtype; select cast(null as ${type})`);
      return type;
    } catch (error) {
      if (error instanceof SqlError) return undefined;
      throw error;
    }
  }
}
