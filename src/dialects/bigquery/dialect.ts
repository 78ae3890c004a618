import { comparisons } from "../common/comparisons.ts";
import { bigQueryGeography } from "../common/geography.ts";
import { typeNames } from "../common/type-names.ts";
import type { Dialect } from "../dialect.ts";
import { aggregates } from "./aggregates.ts";
import { dates } from "./dates.ts";
import { nested } from "./nested.ts";
import { numbers } from "./numbers.ts";
import { lacks, refusals } from "./refusals.ts";
import { regex } from "./regex.ts";
import { strings } from "./strings.ts";

const TYPES = {
  int: "INT64, int, smallint, integer, bigint, tinyint, byteint",
  decimal: "NUMERIC, decimal",
  "decimal(76,38)": "BIGNUMERIC, bigdecimal",
  float: "FLOAT64, float",
  text: "STRING",
  bytes: "BYTES",
  bool: "BOOL, boolean",
  date: "DATE",
  time: "TIME",
  timestamp: "DATETIME",
  instant: "TIMESTAMP",
  interval: "INTERVAL",
  json: "JSON",
  geography: "GEOGRAPHY",
};

export const dialect: Dialect = {
  name: "bigquery",
  ...typeNames("bigquery", TYPES),
  names: {
    aliases: {
      select: "input-only",
      join: "input-only",
      where: "input-only",
      groupBy: "output",
      having: "output",
      qualify: "output",
      orderBy: "output",
    },
    hasFields: true,
    rowWins: true,
    spreadsStructs: true,
  },
  coercions: {
    implicit: { int: ["decimal", "float"], decimal: ["float"], date: ["timestamp"] },
    ofTextLiteral: ["date", "instant", "timestamp", "time"],
    precedence: ["text", "int", "decimal", "float", "date", "timestamp", "instant"],
    ofNull: "int",
  },
  rules: [numbers, strings, regex, dates, nested, aggregates, bigQueryGeography, comparisons],
  refusals,
  lacks,
  fractions: "float",
  unnamed: (_, before) => `f${before.filter((name) => /^f\d+_$/.test(name)).length}_`,
};
