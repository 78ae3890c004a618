import { UnsupportedSql } from "../../sql/errors.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { kindOf } from "../types.ts";
import { strict } from "./elements.ts";

export const utf8 = (text: string): string => `convert_to(${text}, 'UTF8')`;

/** The rows of the bytes `$1`: each byte `b`, and its place `i` from 0. */
export const BYTES = "generate_series(0, length($1) - 1) i, get_byte($1, i) b";

/** `$1` as bytes, whether it is a text or bytes. */
export const bytesOf = (call: Call): Value =>
  kindOf(call.arg(0).type) === "bytes" ? call.arg(0) : call.value("bytes", utf8("$1"), call.cast(call.arg(0), "text"));

/** Rules in which `data` is a text, as its UTF-8, or bytes. Their templates get bytes for it. */
export function forData(rules: Readonly<Record<string, string>>): Rules {
  const pairs = Object.entries(rules).flatMap(([signature, template]) => [
    [
      signature.replace("(data", "(text"),
      (call: Call) => call.value(call.returns, template, bytesOf(call), ...call.args.slice(1)),
    ],
    [signature.replace("(data", "(bytes"), template],
  ]);
  return Object.fromEntries(pairs);
}

/** A text with one character for each byte. Postgres has no character 0, so 256 stands for it. */
export const AS_CHARACTERS = strict(
  "byte_characters",
  "(bytea) returns text",
  `select coalesce(string_agg(chr(coalesce(nullif(b, 0), 256)), '' order by i), '') from ${BYTES}`,
);

const FROM_CHARACTERS = strict(
  "character_bytes",
  "(text) returns bytea",
  `select coalesce(string_agg(set_byte('0', 0, ascii(c) % 256), '' order by i), '')
    from unnest(string_to_array($1, null)) with ordinality _c(c, i)`,
);

function byWayOfText(call: Call): Value {
  const args = call.args.map((value) =>
    kindOf(value.type) === "bytes" ? call.value("text", `${AS_CHARACTERS}($1)`, value) : value,
  );
  const result = call.call(call.name, ...args);
  if (call.returns === "bytes") return call.value("bytes", `${FROM_CHARACTERS}($1)`, result);
  if (kindOf(call.returns) !== "array") return result;
  const elements = `jsonb_array_elements_text($1) with ordinality _e(v, i) having $1 is not null`;
  return call.value(
    call.returns,
    `select coalesce(jsonb_agg(${FROM_CHARACTERS}(v) order by i), '[]') from ${elements}`,
    result,
  );
}

/** Overloads that do to bytes what the function of the same name does to a text's characters. */
export const asOnText = (...signatures: string[]): Rules =>
  Object.fromEntries(signatures.map((signature) => [signature, byWayOfText]));

/** Postgres breaks base64 into lines. */
export const base64 = (bytes: string): string => `replace(encode(${bytes}, 'base64'), chr(10), '')`;

/** The padding may be left out. */
export const FROM_BASE64 = strict(
  "from_base64",
  "(text) returns bytea",
  `select decode(rpad(t, (length(t) + 3) / 4 * 4, '='), 'base64') from regexp_replace($1, '\\s|=+\\s*$', '', 'g') t`,
);

/** An odd number of digits has a zero before it. */
export const FROM_HEX = strict(
  "from_hex",
  "(text) returns bytea",
  `select decode(case when $1 !~ '^[0-9a-fA-F]*$' then ${FAIL}('"' || $1 || '" is not hexadecimal.')
    else repeat('0', length($1) % 2) || $1 end, 'hex')`,
);

export const BITS = strict(
  "bits",
  "(bytea) returns text",
  `select coalesce(string_agg(b::bit(8)::text, '' order by i), '') from ${BYTES}`,
);

export const FROM_BITS = strict(
  "from_bits",
  "(text) returns bytea",
  `select coalesce(string_agg(set_byte('0', 0, substr(t, i, 8)::bit(8)::int), '' order by i), '')
    from lpad($1, (length($1) + 7) / 8 * 8, '0') t, generate_series(1, length(t), 8) i`,
);

/** The templates that read bytes from a text in an encoding, and write them in it. */
export type Encoding = Readonly<Record<"read" | "write", string>>;

export const ENCODINGS = {
  hex: { read: `${FROM_HEX}($1)`, write: "encode($1, 'hex')" },
  base64: { read: `${FROM_BASE64}($1)`, write: base64("$1") },
  utf8: { read: utf8("$1"), write: "convert_from($1, 'UTF8')" },
} as const;
export const IN_BITS: Encoding = { read: `${FROM_BITS}($1)`, write: `${BITS}($1)` };
export const UPPER_HEX: Encoding = { ...ENCODINGS.hex, write: "upper(encode($1, 'hex'))" };

/** The rule that converts the first argument in the encoding which the last names. A warehouse has `own` ones besides. */
export function recoding(way: keyof Encoding, own: Readonly<Record<string, Encoding>> = {}): (call: Call) => Value {
  const encodings = new Map<string, Encoding>(Object.entries({ ...ENCODINGS, ...own }));
  return (call) => {
    const name = call.constant(call.args.length - 1);
    const encoding = encodings.get(name.toLowerCase().replace("-", ""));
    if (!encoding) throw new UnsupportedSql(`The binary format \`${name}\` is not translated.`);
    return call.value(call.returns, encoding[way], call.arg(0));
  };
}

/** UTF-8, with U+FFFD for each byte that is none. */
export const LENIENT_TEXT = strict(
  "lenient_text",
  "(bytea) returns text",
  `select coalesce(string_agg(coalesce(convert_from(decode(m[1], 'hex'), 'UTF8'), chr(65533)), '' order by i), '')
    from regexp_matches(encode($1, 'hex'),
      '([0-7].|(?:c[2-9a-f]|d.|(?:e0[ab]|ed[89]|e[1-9a-cef][89ab]|(?:f0[9ab]|f[1-3][89ab]|f48).[89ab]).)[89ab].)|..', 'g')
      with ordinality _m(m, i)`,
);

/** Percent-encodes all but letters, digits and the characters of `$2`. */
export const URL_ENCODED = strict(
  "url_encoded",
  "(text, text) returns text",
  `select coalesce(string_agg(case when c ~ '[A-Za-z0-9]' or strpos($2, c) > 0 then c
      else regexp_replace(upper(encode(${utf8("c")}, 'hex')), '..', '%\\&', 'g') end, '' order by i), '')
    from unnest(string_to_array($1, null)) with ordinality _c(c, i)`,
);

/** The bytes of a percent-encoded text. A `%` that starts no code stays. */
export const URL_DECODED = strict(
  "url_decoded",
  "(text) returns bytea",
  `select coalesce(string_agg(coalesce(decode(m[1], 'hex'), ${utf8("m[2]")}), '' order by i), '')
    from regexp_matches($1, '%([0-9a-fA-F]{2})|([^%]+|%)', 'g') with ordinality _m(m, i)`,
);

const DIGITS = "'0123456789abcdefghijklmnopqrstuvwxyz'";

/** A whole number that is not negative, in a base up to 36. */
export const IN_BASE = strict(
  "in_base",
  "(x numeric, base int8) returns text",
  `declare written text := ''; begin
    loop
      written := substr(${DIGITS}, (x % base)::int + 1, 1) || written;
      x := div(x, base);
      if x = 0 then return written; end if;
    end loop;
  end`,
);

/** The number that the digits at the start of a text make. */
export const FROM_BASE = strict(
  "from_base",
  "(written text, base int8) returns numeric",
  `declare x numeric := 0; digit int; begin
    for i in 1 .. length(written) loop
      digit := strpos(${DIGITS}, lower(substr(written, i, 1))) - 1;
      exit when digit not between 0 and base - 1;
      x := x * base + digit;
    end loop;
    return x;
  end`,
);
