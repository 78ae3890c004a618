import { comparisons } from "../common/comparisons.ts";
import { snowflakeGeography } from "../common/geography.ts";
import { typeNames } from "../common/type-names.ts";
import type { Dialect } from "../dialect.ts";
import { aggregates } from "./aggregates.ts";
import { dates } from "./dates.ts";
import { nested } from "./nested.ts";
import { numbers } from "./numbers.ts";
import { refusals } from "./refusals.ts";
import { regex } from "./regex.ts";
import { strings } from "./strings.ts";

const TYPES = {
  "decimal(38,0)": "NUMBER, decimal, numeric, dec",
  int: "NUMBER(38,0), int, integer, bigint, smallint, tinyint, byteint",
  float: "FLOAT, float4, float8, double, double precision, real",
  text: "VARCHAR, string, text, char, character, nchar, nvarchar, nvarchar2, varchar2, char varying, character varying, nchar varying, uuid",
  bytes: "BINARY, varbinary",
  bool: "BOOLEAN, bool",
  date: "DATE",
  time: "TIME",
  timestamp: "TIMESTAMP_NTZ, timestampntz, timestamp, datetime, timestamp without time zone",
  instant: "TIMESTAMP_LTZ, timestampltz, timestamp with local time zone",
  zoned: "TIMESTAMP_TZ, timestamptz, timestamp with time zone",
  json: "VARIANT",
  "array<json>": "ARRAY",
  "map<text, json>": "OBJECT",
  geography: "GEOGRAPHY",
  geometry: "GEOMETRY",
};

export const dialect: Dialect = {
  name: "snowflake",
  ...typeNames("snowflake", TYPES, { limitsText: true, isUntyped: true }),
  names: {
    aliases: {
      select: "input",
      join: "input",
      where: "input",
      groupBy: "input",
      having: "grouped",
      qualify: "grouped",
      orderBy: "output",
    },
    using: "first-column",
    hasFields: false,
    recursesUnasked: true,
  },
  coercions: {
    implicit: {
      bool: ["text", "json", "int"],
      int: ["decimal", "float", "text", "bool", "json"],
      decimal: ["float", "int", "text", "bool", "json"],
      float: ["decimal", "int", "text", "bool", "json"],
      text: ["decimal", "float", "int", "timestamp", "date", "instant", "zoned", "time", "bool", "json"],
      date: ["timestamp", "instant", "zoned", "text", "json"],
      time: ["text", "json"],
      timestamp: ["instant", "zoned", "date", "text", "time", "json"],
      instant: ["zoned", "timestamp", "date", "text", "time", "json"],
      zoned: ["instant", "timestamp", "date", "text", "time", "json"],
      json: [
        "text",
        "float",
        "decimal",
        "int",
        "array",
        "map",
        "timestamp",
        "date",
        "instant",
        "zoned",
        "time",
        "bool",
      ],
      array: ["json"],
      map: ["json"],
    },
    ofTextLiteral: [],
    precedence: [
      "json",
      "text",
      "int",
      "decimal",
      "float",
      "bool",
      "time",
      "date",
      "timestamp",
      "instant",
      "zoned",
      "array",
      "map",
    ],
    meetings: { "text int": "decimal", "json int": "float" },
    ofNull: "text",
  },
  rules: [numbers, strings, regex, dates, nested, aggregates, snowflakeGeography, comparisons],
  refusals,
  nestsWindows: ({ name }) => name.startsWith("conditional_"),
  fractions: "decimal",
  unnamed: (_, before) => `$${before.length + 1}`,
  skipsUnusedCtes: true,
};
