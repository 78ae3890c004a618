import { groupBy } from "../../group.ts";
import { type Column, type Table, withoutClock } from "./tables.ts";

/** How a column's values are compared. `nested` is JSON, an array or a composite, and `other` is compared as text. */
export type Family = "integer" | "decimal" | "float" | "real" | "moment" | "label" | "nested" | "other";

/** A column that both sides have, as their copies hold it: in one type, and under a name that SQL need not quote. */
export interface SharedColumn {
  readonly name: string;
  readonly family: Family;
  /** For a `nested` one, how the numbers inside it are compared. */
  readonly inner?: Family;
  /** Its type in the copies. */
  readonly type: string;
  readonly sql: string;
}

const FAMILIES: Readonly<Record<string, Family>> = {
  smallint: "integer",
  integer: "integer",
  bigint: "integer",
  numeric: "decimal",
  money: "decimal",
  "double precision": "float",
  real: "real",
  date: "moment",
  "timestamp without time zone": "moment",
  "timestamp with time zone": "moment",
  text: "label",
  character: "label",
  "character varying": "label",
  boolean: "label",
  json: "nested",
  jsonb: "nested",
};
/** From the least exact, which decides how two of them are compared. */
const NUMBERS: readonly Family[] = ["real", "float", "decimal", "integer"];
/** A stored row holds 8 kB, and a join 1,664 columns. Past this many, values travel in arrays. */
const MOST_UNPACKED = 250;
const VALUES_IN_A_PACK = 16;

export function isNumber({ family }: Pick<SharedColumn, "family">): boolean {
  return NUMBERS.includes(family);
}

export function familyOf({ bareType, isCompound }: Column): Family {
  return isCompound ? "nested" : (FAMILIES[bareType] ?? "other");
}

function commonFamily(before: Column, after: Column): Family {
  const families = [before, after].map(familyOf);
  const [first = "other", second] = families;
  if (first === second) return first;
  return families.every((family) => isNumber({ family }))
    ? (NUMBERS.find((family) => families.includes(family)) ?? first)
    : "other";
}

function commonForm(before: Column, after: Column): Pick<SharedColumn, "family" | "inner" | "type"> {
  const family = commonFamily(before, after);
  if (isNumber({ family })) return { family, type: family === "integer" ? "bigint" : "numeric" };
  if (family === "moment") return { family, type: before.bareType === after.bareType ? after.bareType : "timestamptz" };
  if (family !== "nested") return { family, type: "text" };
  const elements = [before, after].map(({ bareType }) => FAMILIES[bareType.replace("[]", "")]);
  const inner = NUMBERS.find((number) => elements.includes(number)) ?? "nested";
  return { family, inner, type: "jsonb" };
}

function converted(value: string, type: string): string {
  // As jsonb, spacing, the order of keys and trailing zeros are no part of a value.
  if (type === "jsonb") return `to_jsonb(${value})`;
  return type === "text" ? `${value}::text collate "C"` : `${value}::${type}`;
}

/** A select list that carries the values, and the SQL that reads each of them from its result. */
export function carried(
  values: readonly Pick<SharedColumn, "sql" | "type">[],
  prefix: string,
): { list: string[]; names: string[] } {
  const names = values.map((_, index) => `${prefix}${index}`);
  if (values.length <= MOST_UNPACKED)
    return { list: values.map(({ sql }, index) => `${sql} as ${names[index]}`), names };
  const list: string[] = [];
  for (const ofType of groupBy(values.entries(), ([, { type }]) => type).values()) {
    for (let start = 0; start < ofType.length; start += VALUES_IN_A_PACK) {
      const [pack, name] = [ofType.slice(start, start + VALUES_IN_A_PACK), `${prefix}${list.length}`];
      for (const [place, [index]] of pack.entries()) names[index] = `${name}[${place + 1}]`;
      list.push(`array[${pack.map(([, { sql }]) => sql)}] as ${name}`);
    }
  }
  return { list, names };
}

/** The columns that two tables share, and how to copy both tables into that shape. */
export class Layout {
  readonly columns: readonly SharedColumn[];
  private readonly selects: readonly string[];

  constructor(before: Table, after: Table, startedAt: Date | undefined) {
    const earlier = new Map(before.columns.map((column) => [column.name, column]));
    const shared = after.columns.flatMap((now) => {
      const was = earlier.get(now.name);
      return was ? [{ was, now, form: commonForm(was, now) }] : [];
    });
    const valuesOf = (side: "was" | "now"): ReturnType<typeof carried> =>
      carried(
        shared.map(({ [side]: column, form: { type } }) => ({
          type,
          sql: converted(withoutClock(column, startedAt), type),
        })),
        "c",
      );
    const [was, now] = [valuesOf("was"), valuesOf("now")];
    this.columns = shared.map(({ now: { name }, form }, index) => ({ name, ...form, sql: now.names[index] ?? "" }));
    this.selects = [`select ${was.list} from ${before.sql}`, `select ${now.list} from ${after.sql}`];
  }

  /** A copy is read once, so a view is not worked out again for each question, and gives each the same answer. */
  copyInto(names: readonly [before: string, after: string]): string {
    return names
      .map((name, side) => `drop table if exists pg_temp.${name}; create temp table ${name} as ${this.selects[side]}`)
      .join(";");
  }
}
