import { FAIL, routine } from "../rules/routines.ts";
import type { Rule, Rules } from "../rules/rule.ts";

/** `concat`, which one NULL makes NULL. */
export const concatenation: Rule = (call) =>
  call.value(call.returns, call.args.map((_, place) => `$${place + 1}`).join(" || "));

export const UTF8 = "convert_to($1, 'UTF8')";

/** Postgres breaks base64 into lines. */
export const base64 = (bytes: string): string => `replace(encode(${bytes}, 'base64'), chr(10), '')`;

export const notNegative = (place: string, template: string): string =>
  `case when ${place} < 0 then ${FAIL}('A length or count is negative.') else ${template} end`;

/** An empty separator gives the text as the one part, and an empty text one empty part. */
export const PARTS = routine(
  "parts",
  "(text, text) returns text[]",
  "select case when $1 = '' then array[''] else string_to_array($1, $2) end",
  "stable strict",
);

/** The part at a place from 1, or from the end when it is negative. Before version 14, Postgres has no such places. */
export const PART = routine(
  "part",
  "(text, text, int8) returns text",
  `select coalesce(p[case when $3 < 0 then cardinality(p) + 1 + $3 else greatest($3, 1) end], '') from ${PARTS}($1, $2) p`,
  "stable strict",
);

/** Where the text to find stands, searching from a place on. */
export const positionFrom = (within: string, sought: string, start: string): string =>
  `coalesce(nullif(strpos(substr(${within}, ${start}::int), ${sought}), 0) + ${start} - 1, 0 * length(${within} || ${sought}) * ${start})`;

/** `escaper` is the warehouse's default, as Postgres's SQL. */
export function likes(escaper: string, operators = "~~ ~~*"): Rules {
  const rules = operators.split(" ").flatMap((sign) => {
    const word = sign === "~~" ? "like" : "ilike";
    const plain = escaper === "'\\'" ? `$1 ${word} $2` : `$1 ${word} $2 escape ${escaper}`;
    return [
      [`${sign}|${word}(text, text) -> bool`, plain],
      [`${word}(text, text, text) -> bool`, `$1 ${word} $2 escape $3`],
    ];
  });
  return Object.fromEntries(rules);
}

/** `listagg` of any value as its text. */
export function joining(template: string): Rule {
  return (call) => call.value("text", template, call.cast(call.arg(0), "text"), call.arg(1));
}

/** What most warehouses have with Postgres's meaning. Each lists its own after them. */
export const strings: Rules = {
  "||(text, text) -> text": "$1 || $2",
  "length(text) -> int": "length($1)",
  "lower(text) -> text": "lower($1)",
  "upper(text) -> text": "upper($1)",
  "trim(text, text = ' ') -> text": "btrim($1, $2)",
  "ltrim(text, text = ' ') -> text": "ltrim($1, $2)",
  "rtrim(text, text = ' ') -> text": "rtrim($1, $2)",
  "lpad(text, int, text = ' ') -> text": "lpad($1, $2::int, $3)",
  "rpad(text, int, text = ' ') -> text": "rpad($1, $2::int, $3)",
  "replace(text, text, text) -> text": "replace($1, $2, $3)",
  "translate(text, text, text) -> text": "translate($1, $2, $3)",
  "repeat(text, int) -> text": "repeat($1, $2::int)",
  "reverse(text) -> text": "reverse($1)",
  "ascii(text) -> int": "ascii($1)",
  "chr(int) -> text": "chr($1::int)",
  "octet_length(text) -> int": "octet_length($1)",
  "octet_length(bytes) -> int": "octet_length($1)",
  "left(text, int) -> text": "left($1, int8larger($2, 0)::int)",
  "right(text, int) -> text": "right($1, int8larger($2, 0)::int)",
};
