import type { CellType as AgateType } from "../../compile/context/cell-type.ts";

/** One way to read a CSV cell. `read` gives the text for Postgres, or `undefined` when the cell is not of this type. */
export interface CellType {
  readonly sqlType: string;
  /** What agate calls it, by which a warehouse's adapter chooses its own type. Text when absent. */
  readonly agateType?: AgateType;
  read(cell: string): string | undefined;
}

const CURRENCY = "[؋$ƒ៛¥₡₱£€¢﷼₪₩₭₮₦฿₤₫]*";
const DECORATED = new RegExp(`^%*(-?)${CURRENCY}(.*?)${CURRENCY}%*$`, "s");
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d{1,3}))?$/i;
const NOT_FINITE = /^[+-]?(?:nan|inf|infinity)$/i;
const PLAIN_INTEGER = /^-?\d+$/;
const PLAIN_DECIMAL = /^-?\d+\.\d+$/;

/** dbt drops percent signs, currency symbols and group separators. */
function readNumber(cell: string): string | undefined {
  if (PLAIN_INTEGER.test(cell) || PLAIN_DECIMAL.test(cell)) return cell;
  const [, minus = "", decorated = ""] = DECORATED.exec(cell.trim()) ?? [];
  const digits = decorated.replace(/[,_]/g, "").trim();
  if (NOT_FINITE.test(digits)) return "NaN";
  if (!DECIMAL.test(digits)) return undefined;
  return (minus === "-") === digits.startsWith("-") ? digits.replace(/^[+-]/, "") : `-${digits.replace(/^[+-]/, "")}`;
}

/** `1.0` and `1e3` are whole. So is NaN to dbt, which then cannot load it. */
function readInteger(cell: string): string | undefined {
  if (PLAIN_INTEGER.test(cell)) return cell;
  const number = readNumber(cell);
  if (number === undefined || number === "NaN") return number;
  const [, sign, whole = "", fraction = "", exponent = "0"] = DECIMAL.exec(number) ?? [];
  const point = Math.max(0, whole.length + Number(exponent));
  const digits = (whole + fraction).padEnd(point, "0");
  return /[1-9]/.test(digits.slice(point)) ? undefined : `${sign}0${digits.slice(0, point)}`;
}

/** The moment in UTC, when each part is within its range. */
export function momentOf(parts: readonly (string | undefined)[]): Date | undefined {
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = parts.map((part) => Number(part ?? 0));
  const moment = new Date(0);
  moment.setUTCFullYear(year, month - 1, day);
  const isDate = year > 0 && moment.getUTCMonth() === month - 1 && moment.getUTCDate() === day;
  moment.setUTCHours(hour, minute, second);
  return isDate && hour < 24 && minute < 60 && second < 60 ? moment : undefined;
}

/** A day that every month has, which needs no calendar. */
export const PLAIN_DAY = String.raw`[12]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])`;

function reader(pattern: RegExp, plain: RegExp): CellType["read"] {
  return (cell) => {
    if (plain.test(cell)) return cell;
    const parts = pattern.exec(cell.trim());
    return parts && momentOf(parts.slice(1)) ? parts[0] : undefined;
  };
}

const ISO_MOMENT =
  /^(\d{4})-?(\d\d)-?(\d\d)T(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)?(?:Z|([+-])(\d\d)(?::?(\d\d))?)?$/;

function readIsoMoment(cell: string): string | undefined {
  const parts = ISO_MOMENT.exec(cell.trim());
  const moment = parts && momentOf(parts.slice(1, 7));
  if (!parts || !moment) return undefined;
  const [fraction = "0", sign = "+", hours = "0", minutes = "0"] = parts.slice(7);
  moment.setUTCMinutes(moment.getUTCMinutes() - Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)));
  return `${moment.toISOString().slice(0, 19)}.${fraction.slice(0, 6)}`;
}

const COPY_ESCAPES: Readonly<Record<string, string>> = {
  "\\": "\\\\",
  "\t": "\\t",
  "\n": "\\n",
  "\r": "\\n",
  "\r\n": "\\n",
};

export const TEXT: CellType = {
  sqlType: "text",
  read: (cell) => cell.replace(/\r\n?|[\\\t\n]/g, (special) => COPY_ESCAPES[special] ?? special),
};

export const NUMBER: CellType = { sqlType: "float8", agateType: "Number", read: readNumber };
export const INTEGER: CellType = { sqlType: "integer", agateType: "Integer", read: readInteger };
export const ISO_TIMESTAMP: CellType = {
  sqlType: "timestamp without time zone",
  agateType: "DateTime",
  read: readIsoMoment,
};
export const BOOLEAN: CellType = {
  sqlType: "boolean",
  agateType: "Boolean",
  read: (cell) => /^(?:true|false)$/i.exec(cell.replaceAll(",", "").trim())?.[0],
};

/** A column gets the first of these that reads all its cells, as in dbt. */
export const INFERRED_TYPES: readonly CellType[] = [
  INTEGER,
  NUMBER,
  { sqlType: "date", agateType: "Date", read: reader(/^(\d{4})-(\d\d?)-(\d\d?)$/, new RegExp(`^${PLAIN_DAY}$`)) },
  {
    sqlType: "timestamp without time zone",
    agateType: "DateTime",
    read: reader(
      /^(\d{4})-(\d\d?)-(\d\d?)\s+(\d\d?):(\d\d?):(\d\d?)$/,
      new RegExp(String.raw`^${PLAIN_DAY} (?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d$`),
    ),
  },
  ISO_TIMESTAMP,
  BOOLEAN,
];

export function isNull(cell: string): boolean {
  return /^\s*(?:null\s*)?$/i.test(cell);
}
