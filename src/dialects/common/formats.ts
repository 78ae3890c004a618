// Numbers as text: C's `printf`, and the pictures such as `9,999.00`.
import { UnsupportedSql } from "../../sql/errors.ts";
import type { Call, Value } from "../rules/rule.ts";
import { int, literal, text } from "../rules/values.ts";
import { kindOf } from "../types.ts";
import { EXACT } from "./arithmetic.ts";
import { strict } from "./elements.ts";
import { HALF_EVEN } from "./rounding.ts";

/** The power of ten of a number's first digit. */
export const EXPONENT = strict(
  "exponent",
  "(numeric) returns int",
  `select case when $1 = 0 then 0 when abs($1) >= 1 then length(trunc(abs($1))::text) - 1
    else -1 - length(substring($1::text from '\\.(0*)')) end`,
);

export const shifted = (x: string, places: string): string => `(${x} * ('1e' || ${places})::numeric)`;

/** Commas between the thousands. */
export const grouped = (digits: string): string =>
  `regexp_replace(${digits}, '(?<![.e][-+]?\\d*)(\\d)(?=(?:\\d{3})+(?!\\d))', '\\1,', 'g')`;

/** A number without its sign, as `%f`, `%e` or `%g` write it. Java's `%g`, `G` here, keeps the zeros at its end. */
export const DIGITS = strict(
  "digits",
  "(x numeric, style text, places int8, is_even bool) returns text",
  `declare e int; written text; begin
    x := abs(x);
    if style = 'f' then return round(case when is_even then ${HALF_EVEN}(x, places::int) else x end, places::int); end if;
    if style <> 'e' then places := greatest(places - 1, 0); end if;
    e := ${EXPONENT}(x);
    if SELF(${shifted("x", "- e")}, 'f', places, is_even) like '10%' then e := e + 1; end if;
    written := case when style <> 'e' and e between -4 and places then SELF(x, 'f', places - e, is_even)
      else SELF(${shifted("x", "- e")}, 'f', places, is_even) || 'e' || to_char(e, 'FMS900') end;
    return case when style = 'g' then regexp_replace(written, '(?:\\.0+|(\\.\\d*[1-9])0+)(e|$)', '\\1\\2') else written end;
  end`,
);

/** A sign and a text in a width. The flags `-` and `^` put it left and in the middle, and `0` fills with zeros. */
const PADDED = strict(
  "padded",
  "(sign text, body text, flags text, width int8, filler text) returns text",
  `select case when flags ~ '-' or width < 0 then sign || body || repeat(filler, gap)
      when flags ~ '\\^' then repeat(filler, gap / 2) || sign || body || repeat(filler, gap - gap / 2)
      when flags ~ '0' then sign || repeat('0', gap) || body
      else repeat(filler, gap) || sign || body end
    from (select abs(width)::int - length(sign || body) as gap) _g`,
);

/** One conversion of a format, such as `%-8.2f`. */
export interface Conversion {
  readonly letter: string;
  readonly flags: string;
  readonly width?: Value | undefined;
  readonly precision?: Value | undefined;
  readonly filler?: string | undefined;
}

/** How a library takes a float's digits, and writes what is no number. */
export interface Floats {
  /** A template of the float `$1` as a numeric. */
  readonly asDecimal: string;
  readonly roundsToEven: boolean;
  readonly nan: string;
  readonly infinity: string;
  readonly general: "g" | "G";
}

export const C_FLOATS: Floats = {
  asDecimal: `${EXACT}($1)`,
  roundsToEven: true,
  nan: "nan",
  infinity: "inf",
  general: "g",
};

function padded(call: Call, { flags, width, filler = " " }: Conversion, body: Value, sign = text("")): Value {
  return call.value("text", `${PADDED}($1, $2, $3, $4, $5)`, sign, body, text(flags), width ?? int(0), text(filler));
}

/** `%s`, whose precision cuts the text. */
export function asString(call: Call, conversion: Conversion, value: Value): Value {
  const { precision, flags, width } = conversion;
  const cut = precision ? call.value("text", "left($1, $2::int)", value, precision) : value;
  return width ? padded(call, { ...conversion, flags: flags.replace("0", "") }, cut) : cut;
}

/** A number's digits with its sign, in capitals for a capital letter. */
export function signed(call: Call, conversion: Conversion, value: Value, digits: Value): Value {
  const { letter, flags } = conversion;
  const plus = flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
  const sign = call.value("text", `case when $1::text like '-%' then '-' else '${plus}' end`, value);
  const body = /[,']/.test(flags) ? grouped("$1") : "$1";
  return padded(call, conversion, call.value("text", /[A-Z]/.test(letter) ? `upper(${body})` : body, digits), sign);
}

/** `%f`, `%e` and `%g`. */
export function asFraction(call: Call, conversion: Conversion, value: Value, floats: Floats): Value {
  const isFloat = kindOf(value.type) === "float";
  const style = conversion.letter.toLowerCase().replace("g", floats.general);
  const finite = `${DIGITS}(${isFloat ? floats.asDecimal : "$1"}, '${style}', $2, $3)`;
  const digits = call.value(
    "text",
    isFloat
      ? `case abs($1) when 'NaN' then '${floats.nan}' when 'Infinity' then '${floats.infinity}' else ${finite} end`
      : finite,
    value,
    conversion.precision ?? int(6),
    literal("bool", String(isFloat && floats.roundsToEven)),
  );
  return signed(call, conversion, value, digits);
}

export const joined = (call: Call, pieces: readonly Value[]): Value =>
  call.value("text", "$1", { sql: ["''", ...pieces.map(({ sql }) => sql)].join(" || "), type: "text" });

export function untranslatedFormat(format: string): never {
  throw new UnsupportedSql(`The format \`${format}\` is not translated.`);
}

/**
 * The text of a call whose first argument is a format of `printf`, and how many values that took. `write` gives nothing
 * for a conversion that it does not translate.
 */
export function printf(
  call: Call,
  write: (conversion: Conversion, value: Value) => Value | undefined,
  onTooFew: () => never,
): [Value, number] {
  const format = call.constant(0);
  let used = 0;
  const next = (place = ++used): Value => call.args[place] ?? onTooFew();
  const count = (written: string | undefined): Value | undefined =>
    written === undefined ? undefined : written === "*" ? next() : int(Number(written));
  const tokens = format.matchAll(/[^%]+|%(?:(\d+)\$)?([-+ #0,'(]*)(\d+|\*)?(?:\.(\*|\d*))?[lh]*([A-Za-z%])|%/g);
  const pieces = [...tokens].map(([token, place, flags = "", width, precision, letter]) => {
    if (token === "%" || /[#(]/.test(flags)) untranslatedFormat(format);
    if (letter === undefined || letter === "%") return text(letter ?? token);
    const conversion = { letter, flags, width: count(width), precision: count(precision) };
    return write(conversion, next(place ? Number(place) : undefined)) ?? untranslatedFormat(format);
  });
  return [joined(call, pieces), used];
}

/**
 * Digits in the places of a picture of `0`, `9` and `,`, or NULL where they do not fit. What is left before the first
 * digit and the first `0` is blank.
 */
export const PLACED = strict(
  "placed",
  "(digits text, picture text) returns text",
  `declare written text := ''; begin
    for i in reverse length(picture) .. 1 loop
      if digits = '' and left(picture, i) !~ '0' then return lpad(written, length(picture)); end if;
      if substr(picture, i, 1) = ',' then written := ',' || written; continue; end if;
      written := coalesce(nullif(right(digits, 1), ''), '0') || written;
      digits := left(digits, -1);
    end loop;
    return case when digits = '' then written end;
  end`,
);
