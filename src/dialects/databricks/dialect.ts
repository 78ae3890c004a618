import { comparisons } from "../common/comparisons.ts";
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
  int: "BIGINT, long",
  "int(32)": "INT, integer",
  "int(16)": "SMALLINT, short",
  "int(8)": "TINYINT, byte",
  "decimal(10,0)": "DECIMAL, dec, numeric",
  float: "DOUBLE",
  "float(32)": "FLOAT, real",
  text: "STRING, varchar, char",
  bytes: "BINARY",
  bool: "BOOLEAN",
  date: "DATE",
  instant: "TIMESTAMP, timestamp_ltz",
  timestamp: "TIMESTAMP_NTZ",
  interval: "INTERVAL",
  json: "VARIANT",
};

export const dialect: Dialect = {
  name: "databricks",
  ...typeNames("databricks", TYPES),
  names: {
    aliases: {
      select: "input",
      join: "input-only",
      where: "input-only",
      groupBy: "input",
      having: "grouped",
      qualify: "grouped",
      orderBy: "output",
    },
    hasFields: true,
    mergesRepeats: true,
    using: "first-key",
    valuesColumn: (place) => `col${place + 1}`,
  },
  coercions: {
    implicit: {
      int: ["decimal", "float", "text"],
      decimal: ["float", "int", "text"],
      float: ["decimal", "int", "text"],
      bool: ["text"],
      bytes: ["text"],
      text: ["float", "int", "decimal", "instant", "date", "timestamp", "bool", "bytes", "interval"],
      date: ["timestamp", "instant", "text"],
      timestamp: ["instant", "date", "text"],
      instant: ["timestamp", "date", "text"],
    },
    ofTextLiteral: [],
    precedence: ["text", "int", "decimal", "float", "bool", "date", "timestamp", "instant"],
    meetings: { "text decimal": "float" },
    dropsPlaces: "always",
    ofNull: "text",
  },
  rules: [numbers, strings, regex, dates, nested, aggregates, comparisons],
  refusals,
  lacks: { "similar to": "rlike" },
  nestsWindows: () => true,
  comparesRowsWhole: true,
  wholes: ["int(32)", "int"],
  fractions: "decimal",
  unnamed: (node, before) =>
    node.kind === "cast" && node.operand.kind === "column"
      ? node.operand.name
      : node.kind === "call" && node.name.startsWith("explode")
        ? "col"
        : `_c${before.length}`,
  unnamedField: (place) => `col${place + 1}`,
};
