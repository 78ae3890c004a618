import { comparisons } from "../common/comparisons.ts";
import { distinctOrder, refusals, repeatedCte } from "../common/refusals.ts";
import { typeNames } from "../common/type-names.ts";
import type { Dialect } from "../dialect.ts";
import { HUGE_INTEGER } from "../widths.ts";
import { aggregates } from "./aggregates.ts";
import { dates } from "./dates.ts";
import { enums, ownType } from "./enums.ts";
import { nested } from "./nested.ts";
import { numbers } from "./numbers.ts";
import { regex } from "./regex.ts";
import { spatial } from "./spatial.ts";
import { strings } from "./strings.ts";

const TYPES = {
  int: "BIGINT, int8, long, int64, ubigint, uinteger",
  "int(32)": "INTEGER, int, int4, signed, int32, usmallint",
  "int(16)": "SMALLINT, int2, short, int16, utinyint",
  "int(8)": "TINYINT, int1",
  "decimal(18,3)": "DECIMAL, numeric",
  [HUGE_INTEGER]: "HUGEINT, int128, uhugeint",
  // A sum of integers, which is worked out in 64 bits.
  "int(128)": "HUGEINT",
  float: "DOUBLE, float8, double precision",
  "float(32)": "FLOAT, float4, real",
  text: "VARCHAR, text, string, char, bpchar, character, character varying, nvarchar, uuid",
  bytes: "BLOB, bytea, binary, varbinary",
  bool: "BOOLEAN, bool, logical",
  date: "DATE",
  time: "TIME",
  timestamp: "TIMESTAMP, datetime, timestamp without time zone, timestamp_us, timestamp_s, timestamp_ms, timestamp_ns",
  instant: "TIMESTAMP WITH TIME ZONE, timestamptz",
  interval: "INTERVAL",
  jsontext: "JSON",
  geography: "GEOMETRY",
};

export const dialect: Dialect = {
  name: "duckdb",
  ...typeNames("duckdb", TYPES, {
    other: ownType,
    nested: (kind, parts) => (kind === "array" ? `${parts[0]}[]` : `${kind.toUpperCase()}(${parts.join(", ")})`),
  }),
  names: {
    aliases: {
      select: "input",
      join: "input-only",
      where: "input",
      groupBy: "input",
      having: "grouped",
      qualify: "grouped",
      orderBy: "grouped",
    },
    hasFields: true,
    picksColumns: true,
    unnestsStructs: true,
    numbersRepeats: true,
    mergesRepeats: true,
    using: "key-wins",
    lateralUnasked: true,
    valuesColumn: (place) => `col${place}`,
  },
  coercions: {
    implicit: {
      bool: ["int"],
      int: ["decimal", "float", "bool"],
      decimal: ["float"],
      date: ["timestamp", "instant"],
      timestamp: ["instant"],
      json: ["text"],
      jsontext: ["text"],
      text: ["jsontext"],
    },
    ofTextLiteral: [
      "int",
      "float",
      "decimal",
      "timestamp",
      "date",
      "instant",
      "time",
      "interval",
      "bool",
      "bytes",
      "array",
    ],
    precedence: ["text", "json", "jsontext", "bool", "int", "decimal", "float", "date", "timestamp", "instant"],
    inUnions: {
      ...Object.fromEntries(
        "int decimal float date time timestamp instant interval array struct map"
          .split(" ")
          .map((kind) => [kind, ["text"]]),
      ),
      bool: ["decimal", "float", "text"],
    },
    inConditions: ["decimal", "float", "text", "jsontext"],
    keepsNarrowFloats: true,
    dropsPlaces: "unless-compared",
    literalsYield: true,
    ofNull: "int(32)",
  },
  rules: [numbers, strings, regex, dates, nested, aggregates, spatial, enums, comparisons],
  refusals: [...refusals, repeatedCte, distinctOrder],
  comparesRowsWhole: true,
  wholes: ["int(32)", "int", HUGE_INTEGER],
  fractions: "decimal",
  unnamed: (_, before) => `column${before.length}`,
  skipsUnusedCtes: true,
};
