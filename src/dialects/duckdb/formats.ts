import { IN_BASE } from "../common/bytes.ts";
import {
  asFraction,
  asString,
  C_FLOATS,
  type Conversion,
  joined,
  printf,
  signed,
  untranslatedFormat,
} from "../common/formats.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { int, invalid, text } from "../rules/values.ts";
import { isNumber, kindOf } from "../types.ts";

const BASES: Readonly<Record<string, number>> = { d: 10, i: 10, b: 2, o: 8, x: 16, X: 16 };

const tooFew = (): never => invalid("The format takes more values than it is given.");

/** A conversion without a letter writes the value in its type's own way. */
function converted(call: Call, conversion: Conversion, value: Value): Value | undefined {
  const { letter, precision } = conversion;
  const kind = kindOf(value.type);
  const base = BASES[letter || "d"];
  if (kind === "int" && base)
    return precision
      ? undefined
      : signed(call, conversion, value, call.value("text", `${IN_BASE}(abs($1::numeric), ${base})`, value));
  if (!isNumber(value.type))
    return /^s?$/.test(letter) || kind === "null" ? asString(call, conversion, call.cast(value, "text")) : undefined;
  if (kind === "int" || !/^[feg]?$/i.test(letter))
    return invalid(`\`${letter}\` cannot write ${call.nameOf(value.type)}.`);
  const float = call.cast(value, "float");
  if (letter) return asFraction(call, conversion, float, C_FLOATS);
  return precision
    ? undefined
    : signed(call, conversion, float, call.value("text", "ltrim($1, '-')", call.cast(float, "text")));
}

const FIELD = /[^{}]+|\{\{|\}\}|\{(\d*)(?::(?:(.)?([<^>]))?([-+ ]?)(0?)(\d*)(,?)(?:\.(\d+))?([a-zA-Z]?))?\}|(.)/gs;

/** `format('{} {:.2f}', …)`, as in the fmt library. */
function format(call: Call): Value {
  const written = call.constant(0);
  let used = 0;
  const pieces = [...written.matchAll(FIELD)].map((field) => {
    const [token, place, filler, side, sign = "", zero = "", width, comma = "", precision, letter = "", stray] = field;
    if (stray) untranslatedFormat(written);
    if (place === undefined) return text(/^[{}]/.test(token) ? token.slice(1) : token);
    const value = call.args[place ? Number(place) + 1 : ++used] ?? tooFew();
    const alignment = side === "^" ? side : side === "<" || (!side && !isNumber(value.type)) ? "-" : "";
    const conversion = {
      letter,
      filler,
      flags: `${alignment}${sign.replace("-", "")}${zero}${comma}`,
      width: width ? int(Number(width)) : undefined,
      precision: precision ? int(Number(precision)) : undefined,
    };
    return converted(call, conversion, value) ?? untranslatedFormat(written);
  });
  return joined(call, pieces);
}

const printed = (call: Call): Value =>
  printf(call, (conversion, value) => converted(call, conversion, value), tooFew)[0];

/** A size in the largest unit that it reaches, cut to one place. */
const size = (base: number, units: string): string =>
  `select case when $1 < 0 then '-' else '' end || case when k = 0 then abs($1) || case abs($1) when 1 then ' byte' else ' bytes' end
      else trunc(abs($1) / ${base}::numeric ^ k, 1) || ' ' || ('{${units}}'::text[])[k] end
    from generate_series(0, 5) k where k = 0 or abs($1) >= ${base}::numeric ^ k order by k desc limit 1`;

export const formats: Rules = {
  "format(text) -> text": format,
  "format(text, any...) -> text": format,
  "printf(text) -> text": printed,
  "printf(text, any...) -> text": printed,
  "format_bytes|formatreadablesize(int) -> text": size(1024, "KiB,MiB,GiB,TiB,PiB"),
  "formatreadabledecimalsize(int) -> text": size(1000, "kB,MB,GB,TB,PB"),
};
