import { parse as parseArray } from "postgres-array";
import type { QueryResult } from "../../database/types.ts";
import { dumpJson, Float, normalizeInt, str, type Value } from "../../jinja/index.ts";
import {
  Decimal,
  dateFromPostgres,
  dateTimeFromPostgres,
  parseJson,
  timeDeltaFromPostgres,
} from "../../jinja/modules/index.ts";
import type { CellType } from "./cell-type.ts";
import { Table } from "./table.ts";

interface PostgresType {
  /** What dbt's driver calls the type, which is how contracts compare types. */
  readonly label: string;
  readonly cellType: CellType;
  readonly read: (text: string) => Value;
}

const integer = (text: string): Value => (text.length < 16 ? Number(text) : normalizeInt(BigInt(text)));
const float = (text: string): Value => Decimal.parse(/^-?\d+$/.test(text) ? `${text}.0` : text);
const fraction = (text: string): Value => new Float(Number(text));
const asText = (label: string, read: (text: string) => Value = (text) => text): PostgresType => ({
  label,
  cellType: "Text",
  read,
});
/** dbt hands arrays and JSON to templates as JSON text. */
const array = (label: string, item: (text: string) => Value): PostgresType =>
  asText(label, (text) => dumpJson(parseArray(text, item)));
const json = (label: string): PostgresType =>
  asText(label, (text) => (/^\s*[[{]/.test(text) ? dumpJson(parseJson(text) ?? null) : (parseJson(text) ?? null)));

/** By type id. */
const TYPES: Readonly<Record<number, PostgresType>> = {
  16: { label: "BOOLEAN", cellType: "Boolean", read: (text) => text === "t" },
  20: { label: "LONGINTEGER", cellType: "Integer", read: integer },
  21: { label: "INTEGER", cellType: "Integer", read: integer },
  23: { label: "INTEGER", cellType: "Integer", read: integer },
  26: { label: "ROWID", cellType: "Integer", read: integer },
  700: { label: "FLOAT", cellType: "Number", read: float },
  701: { label: "FLOAT", cellType: "Number", read: float },
  1700: { label: "DECIMAL", cellType: "Number", read: (text) => Decimal.parse(text) },
  1082: { label: "DATE", cellType: "Date", read: dateFromPostgres },
  1114: { label: "DATETIME", cellType: "DateTime", read: dateTimeFromPostgres },
  1184: { label: "DATETIMETZ", cellType: "DateTime", read: dateTimeFromPostgres },
  1186: asText("INTERVAL", (text) => str(timeDeltaFromPostgres(text))),
  17: asText("BINARY"),
  18: asText("TEXT"),
  19: asText("TEXT"),
  25: asText("TEXT"),
  1042: asText("TEXT"),
  1043: asText("TEXT"),
  1083: asText("TIME"),
  1266: asText("TIME"),
  114: json("JSON"),
  3802: json("JSONB"),
  1000: array("BOOLEANARRAY", (text) => text === "t"),
  1005: array("INTEGERARRAY", integer),
  1007: array("INTEGERARRAY", integer),
  1016: array("LONGINTEGERARRAY", integer),
  1003: array("STRINGARRAY", String),
  1009: array("STRINGARRAY", String),
  1014: array("STRINGARRAY", String),
  1015: array("STRINGARRAY", String),
  1021: array("FLOATARRAY", fraction),
  1022: array("FLOATARRAY", fraction),
  1231: array("DECIMALARRAY", fraction),
};

function typeOf(oid: number): PostgresType {
  return TYPES[oid] ?? asText(`unknown type_code ${oid}`);
}

export function typeLabel(oid: number): string {
  return typeOf(oid).label;
}

export function tableOf({ columns, rows }: QueryResult): Table {
  const types = columns.map((column) => typeOf(column.typeOid));
  const uses = new Map<string, number>();
  const described = columns.map(({ name }, index) => {
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return { name: use === 1 ? name : `${name}_${use}`, type: types[index]?.cellType ?? "Text" };
  });
  return new Table(
    described,
    rows.map((row) => row.map((cell, index) => (cell === null ? null : (types[index]?.read(cell) ?? null)))),
  );
}
