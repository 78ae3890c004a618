import { UnsupportedSql } from "../../sql/errors.ts";
import { quoteText } from "../../sql/quoting.ts";
import type { Value } from "../rules/rule.ts";
import { ELEMENTS, ITEM, strict } from "./elements.ts";

/** A key, or a place in an array. */
export type Step = string | number;

const STEP =
  /\.(?:"((?:[^"\\]|\\.)*)"|([^.[\]"*]+))|\.?\[\s*(?:(\d{1,9})|'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)")\s*\]/gy;

/** The steps of a path such as `.a."b c"[0]['d']`. Nothing if it has any other kind of step. */
export function stepsOf(path: string): Step[] | undefined {
  const matches = [...path.matchAll(STEP)];
  if (matches.map(([whole]) => whole).join("") !== path) return undefined;
  return matches.map(([, quoted, plain, place, single, double]) =>
    place === undefined ? (plain ?? (quoted ?? single ?? double ?? "").replace(/\\(.)/g, "$1")) : Number(place),
  );
}

export function unsupportedPath(path: string): never {
  throw new UnsupportedSql(`The JSON path \`${path}\` is not translated.`);
}

const keySql = (sql: string, key: string): string => `(${sql} -> ${quoteText(key)}::text)`;

export function followed({ sql }: Value, steps: readonly Step[]): Value {
  const step = (from: string, to: Step): string =>
    typeof to === "number" ? `${ITEM}(${from}, ${to})` : keySql(from, to);
  return { sql: steps.reduce(step, sql), type: "json" };
}

/** The same in Postgres's `json`, which keeps the order of keys and the spelling of numbers. */
export function followedInText(json: string, steps: readonly Step[]): string {
  return steps.reduce<string>((from, to) => (typeof to === "number" ? `(${from} -> ${to})` : keySql(from, to)), json);
}

/** A text as Postgres's `json`, or NULL if it is not JSON. */
export const TRY_JSON = strict(
  "try_json",
  "(text) returns json",
  "begin return $1::json; exception when data_exception then return null; end",
);

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;

/** Rewrites strings in single quotes, and if asked keys in none, as JSON. */
export const REQUOTED = strict(
  "requoted",
  "(text, bare_keys bool) returns text",
  `select string_agg(case
      when t[1] like '''_%' then '"' || regexp_replace(
        replace(substr(t[1], 2, length(t[1]) - 2), ${quoteText("\\'")}, ''''), ${quoteText(String.raw`(?<!\\)"`)}, ${quoteText(String.raw`\\"`)}, 'g') || '"'
      when bare_keys and t[1] ~ '^[A-Za-z_].*:$' then '"' || rtrim(t[1], ': ') || '":'
      else t[1] end, '' order by i)
    from regexp_matches($1, ${quoteText(String.raw`${STRING}|'(?:[^'\\]|\\.)*'|[A-Za-z_]\w* *:|.`)}, 'g') with ordinality _t(t, i)`,
);

/** JSON as it was written, without the space between its tokens. */
export const MINIFIED = strict(
  "minified",
  "(json) returns text",
  `select regexp_replace($1::text, ${quoteText(String.raw`(${STRING})|\s+`)}, ${quoteText("\\1")}, 'g')`,
);

/** Declares the function that writes JSON with no spaces and with sorted keys. `cases` are `when`s that come first. */
export function jsonWriter(cases = ""): string {
  return strict(
    "json_text",
    "(jsonb) returns text",
    `begin return case ${cases}
      when jsonb_typeof($1) = 'array' then
        (select '[' || coalesce(string_agg(SELF(v), ',' order by i), '') || ']' from ${ELEMENTS})
      when jsonb_typeof($1) = 'object' then
        (select '{' || coalesce(string_agg(to_jsonb(key)::text || ':' || SELF(value), ',' order by key collate "C"), '') || '}'
         from jsonb_each($1))
      when jsonb_typeof($1) = 'number' then trim_scale($1::numeric)::text
      else $1::text end; end`,
  );
}

export const JSON_TEXT = jsonWriter();

export const KEYS = strict(
  "keys",
  "(jsonb) returns jsonb",
  `select coalesce(jsonb_agg(k order by k collate "C"), '[]') from jsonb_object_keys($1) k`,
);
