import { FAIL } from "../rules/routines.ts";
import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { strict } from "./elements.ts";

/** `concat`, which one NULL makes NULL. */
export const concatenation: Rule = (call) =>
  call.value(call.returns, call.args.map((_, place) => `$${place + 1}`).join(" || "));

export const notNegative = (place: string, template: string): string =>
  `case when ${place} < 0 and $1 is not null then ${FAIL}('A length or count is negative.') else ${template} end`;

/** A length or place as Postgres's functions take it. No text is as long as the bound. */
export const bounded = (sql: string): string => `int8smaller(int8larger(${sql}, -1000000000), 1000000000)::int`;

/** An empty separator gives the text as the one part, and an empty text one empty part. */
export const PARTS = strict(
  "parts",
  "(text, text) returns text[]",
  "select case when $1 = '' then array[''] else string_to_array($1, $2) end",
);

/** As `PARTS`, but an empty separator parts the characters. */
export const PARTS_OR_CHARACTERS = strict(
  "characters",
  "(text, text) returns text[]",
  "select case when $1 = '' then array[''] else string_to_array($1, nullif($2, '')) end",
);

/** The part at a place from 1, or from the end when it is negative. Before version 14, Postgres has no such places. */
export const PART = strict(
  "part",
  "(text[], int8) returns text",
  `select coalesce($1[case when $2 < 0 then cardinality($1) + 1 + ${bounded("$2")} else ${bounded("int8larger($2, 1)")} end], '')`,
);

/** Where the second text stands in the first, searching from a place on. */
export const POSITION = strict(
  "position",
  "(text, text, int8) returns int8",
  `select case when $3 between 1 and length($1) + 1 then coalesce(nullif(strpos(substr($1, $3::int), $2), 0) + $3 - 1, 0) else 0 end`,
);

/** Capitals at the start and after each of the delimiters, which stay as they are. */
export const INITCAP = strict(
  "initcap",
  "(text, text) returns text",
  `select coalesce(string_agg(case when strpos($2, c) > 0 then c when before is null or strpos($2, before) > 0 then upper(c) else lower(c) end, '' order by i), '')
    from (select c, i, lag(c) over (order by i) as before from unnest(string_to_array($1, null)) with ordinality _c(c, i)) _c`,
);

export const WORD_DELIMITERS = ' \t\n\v\f\r!?@"^#$&~_,.:;+-*%/|\\[](){}<>';

/** Unicode's full mapping, in which a letter may become two. Postgres maps one to one. */
export const FULL_UPPER = "upper(replace($1, 'ß', 'SS'))";

/** Postgres has no character 0. One that no text holds stands for it, so that looking for it finds nothing. */
export const characterOf = (point: string): string => `chr(coalesce(nullif(${point}, 0), 65535 + 0 * ${point})::int)`;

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

/** A template on the texts of arguments of any type. */
export const onTexts =
  (template: string) =>
  (call: Call): Value =>
    call.value(call.returns, template, ...call.args.map((value) => call.cast(value, "text")));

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
  "chr(int) -> text": characterOf("$1"),
  "octet_length(text) -> int": "octet_length($1)",
  "octet_length(bytes) -> int": "octet_length($1)",
  "left(text, int) -> text": `left($1, ${bounded("int8larger($2, 0)")})`,
  "right(text, int) -> text": `right($1, ${bounded("int8larger($2, 0)")})`,
  "||(bytes, bytes) -> bytes": "$1 || $2",
};
