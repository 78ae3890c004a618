// Snowflake's numeric format models, such as `$9,999.00` and `TM9`.
import { FROM_BASE } from "../common/bytes.ts";
import { DECIMAL } from "../common/casts.ts";
import { orNull } from "../common/dates.ts";
import { strict } from "../common/elements.ts";
import { EXPONENT, grouped, joined, PLACED, shifted, untranslatedFormat } from "../common/formats.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid, nullOf, text } from "../rules/values.ts";
import { decimalOf, isNumber, kindOf, type Type } from "../types.ts";

/** A literal, or an element in capitals. The digits with their separators and exponent are one element. */
interface Element {
  readonly literal?: string | undefined;
  readonly name: string;
  readonly written: string;
}

const ELEMENT =
  /"((?:[^"]|"")*)"|(TM9(?:\(\w+,\d+\))?|TME?|(?:[09X][09X,G]*(?:[.D][09]*)?|[.D][09]+)(?:E{2,7})?|FM|FX|MI|[S$B%_])|([-.,;:=/() ])|./gis;
const DIGITS = /^([09X,]*)(?:(\.)([09]*))?(E*)$/;

function elementsOf(format: string): Element[] {
  const elements = [...format.matchAll(ELEMENT)].map(([written, quoted, name = "", symbol]) => {
    if (quoted === undefined && !name && !symbol) invalid(`\`${format}\` is no numeric format.`);
    const plain = name.toUpperCase().replaceAll("G", ",").replace("D", ".");
    return { literal: quoted?.replaceAll('""', '"') ?? symbol, name: plain, written };
  });
  if (elements.filter(isNumeral).length !== 1 || elements.some(({ name }) => name === "FX")) untranslatedFormat(format);
  return elements;
}

const isNumeral = ({ name }: Element): boolean => /^(TM|[09X.])/.test(name);

/** A number without its sign in the places of a picture. A `9` after the point is blank for a last zero. */
const FIXED = strict(
  "fixed",
  "(x numeric, whole text, point text, fraction text, hides_zero bool) returns text",
  `select coalesce(${PLACED}(case when hides_zero or whole = '' then ltrim(w, '0') else w end, whole) || point
      || rpad(rpad(f, greatest(length(f), length(rtrim(fraction, '9'))), '0'), length(fraction)),
      translate(whole || point || fraction, '09', '##'))
    from round(abs(x), length(fraction)) r, split_part(r::text, '.', 1) w, rtrim(split_part(r::text, '.', 2), '0') f`,
);

/** The text-minimal elements, of the numeric `$1`. */
function minimal({ name, written }: Element): string {
  const [, places, size] = /\((\w+),(\d+)\)/.exec(name) ?? [];
  const power = `${EXPONENT}($1)`;
  const scientific = `trim_scale(${shifted("abs($1)", `- ${power}`)}) || '${written[0] === "t" ? "e" : "E"}' || ${power}`;
  if (name === "TME") return scientific;
  if (name === "TM") return "trim_scale(abs($1))::text";
  if (size === undefined) return "abs($1)::text";
  if (size !== "3" || !/^(ALL|\d+)$/.test(places ?? "")) untranslatedFormat(written);
  return grouped(places === "ALL" ? "abs($1)::text" : `round(abs($1), least(scale($1), ${places}))::text`);
}

function fixed({ name, written }: Element, has: (name: string) => boolean): string {
  const [, whole = "", point = "", fraction = "", exponent = ""] = DIGITS.exec(name) ?? [];
  if (whole.includes("X")) {
    const digits =
      has("S") || has("MI")
        ? "to_hex(abs($1)::int8)"
        : `right(to_hex($1::int8), case when $1 < 0 then ${whole.length} else 16 end)`;
    const placed = `coalesce(${PLACED}(${digits}, '${whole}'), repeat('#', ${whole.length}))`;
    return point ? untranslatedFormat(written) : written.includes("x") ? placed : `upper(${placed})`;
  }
  const digitsOf = (x: string): string => `${FIXED}(${x}, '${whole}', '${point}', '${fraction}', ${has("B")})`;
  if (!exponent) return digitsOf("$1");
  if (whole.length !== 1) untranslatedFormat(written);
  const power = `${EXPONENT}(round($1, ${fraction.length} - ${EXPONENT}($1)))`;
  const shown =
    exponent === "EE" ? `rpad(${power}::text, 6)` : `to_char(${power}, 'S${"0".repeat(exponent.length - 2)}')`;
  return `${digitsOf(shifted("$1", `- ${power}`))} || '${written.at(-exponent.length)}' || ${shown}`;
}

function formatted(call: Call): Value {
  // A bare NULL may have a date's format.
  if (call.arg(0).sql.startsWith("null::")) return nullOf("text");
  const elements = elementsOf(call.constant(1));
  const has = (name: string): boolean => elements.some((element) => element.name === name);
  const at = elements.findIndex(isNumeral);
  const x = call.value("decimal", has("%") ? "trim_scale($1::text::numeric * 100)" : "$1::text", call.arg(0));
  const sign = (plus: string): string => `case when $1 < 0 then '-' else '${plus}' end`;
  // `S` and `$` before the digits stand right before the first that is not blank.
  const floats = (name: string): boolean => elements.slice(0, at).some((element) => element.name === name);
  let isCompact = false;
  const pieces = elements.map((element, place) => {
    const { name, literal } = element;
    if (name === "FM") isCompact = !isCompact;
    if (literal !== undefined || name === "%") return text(literal ?? name);
    if (name === "MI") return call.value("text", sign(isCompact ? "" : " "), x);
    if (place > at && (name === "S" || name === "$"))
      return name === "S" ? call.value("text", sign("+"), x) : text(name);
    if (place !== at) return text("");
    const isMinimal = name.startsWith("TM");
    const isSigned = !has("S") && !has("MI") && !name.includes("X");
    const lead = `${floats("S") ? sign("+") : isSigned ? sign(isMinimal ? "" : " ") : "''"} || '${floats("$") ? "$" : ""}'`;
    const written = `regexp_replace(${isMinimal ? minimal(element) : fixed(element, has)}, '^ *', '\\&' || ${lead})`;
    return call.value("text", isCompact ? `replace(${written}, ' ', '')` : written, x);
  });
  return joined(call, pieces);
}

/** The digits that a picture reads. Separators may be left out, as may all before the first `0` and the last place. */
function numeralPattern({ name }: Element, hidesZero: boolean): string {
  if (name.startsWith("TM")) return name === "TME" || name === "TM" ? DECIMAL : "\\d+\\.?\\d*|\\.\\d+";
  const [, whole = "", point, fraction = "", exponent] = DIGITS.exec(name) ?? [];
  const digit = whole.includes("X") ? "[\\da-f]" : "\\d";
  const places = whole.match(/[^,],*/g) ?? [];
  const required = whole.includes("0")
    ? places.findIndex((place) => place[0] === "0")
    : places.length - Number(!hidesZero);
  const before = places.reduce((pattern, place, index) => {
    const longer = `${pattern}${digit}${place.includes(",") ? ",?" : ""}`;
    return index < required ? `(?:${longer})?` : longer;
  }, "");
  const least = fraction.lastIndexOf("0") + 1;
  const after = point ? `(?:\\.\\d{${least},${fraction.length}})${least > 0 ? "" : "?"}` : "";
  return `${before}${after}${exponent ? "e[-+]?\\d{1,3}" : ""}`;
}

/** A template of the number that `$1` is in one format, or NULL, and the pattern `$2` that it needs. */
function reading(format: string): [string, string] {
  if (format.toUpperCase() === "AUTO") return ["(regexp_match($1, $2, 'i'))[1]::numeric", `^\\s*(${DECIMAL})\\s*$`];
  const elements = elementsOf(format);
  const names = elements.map(({ name }) => name);
  const [at, signAt] = [elements.findIndex(isNumeral), names.findIndex((name) => name === "S" || name === "MI")];
  const firstAt = names.includes("$") ? Math.min(at, names.indexOf("$")) : at;
  const parts = elements.map((element, place) => {
    const sign = place === (signAt < 0 ? firstAt : signAt) ? "([-+]?) *" : "";
    if (place === at) return `${sign}(${numeralPattern(element, names.includes("B"))})`;
    const literal = element.literal ?? element.name.replace(/[^$%]/g, "");
    return element.name === "_" ? " *" : sign + literal.replace(/[^\w\s]/g, "\\$&").replace(/ +/g, " +");
  });
  const [sign, digits] = signAt > at ? ["m[cardinality(m)]", "m[1]"] : ["m[1]", "m[2]"];
  const number = names[at]?.includes("X") ? `${FROM_BASE}(${digits}, 16)` : `replace(${digits}, ',', '')::numeric`;
  return [
    `select (${sign} || 1)::int * ${number}${names.includes("%") ? " * 0.01" : ""} from regexp_match($1, $2, 'i') m`,
    `^\\s*${parts.join("")}\\s*$`,
  ];
}

function parsed(call: Call, type: Type): Value {
  if (isNumber(call.arg(0).type)) return call.cast(call.arg(0), type);
  const written = call.cast(call.arg(0), "text");
  const tries = call
    .constant(1)
    .split("|")
    .map(reading)
    .map(([template, pattern]) => call.value("decimal", template, written, text(pattern)));
  const failure = `${FAIL}('Can''t parse ''' || $1 || ''' as number with format ''' || $2 || '''')::numeric`;
  const template = `case when $1 is not null then coalesce($3, ${failure}) end`;
  return call.value(type, template, written, call.arg(1), call.call("coalesce", ...tries));
}

function toNumber(call: Call): Value {
  const [precision, scale] = [2, 3].map((place) => Number(call.constant(place)));
  return parsed(call, decimalOf(precision ?? 38, scale ?? 0));
}

const toDouble = (call: Call): Value => parsed(call, kindOf(call.returns));

export const formats: Rules = {
  "to_char|to_varchar(number, text) -> text": formatted,
  "to_number|to_decimal|to_numeric(any, text, int = 38, int = 0)": toNumber,
  "try_to_number|try_to_decimal|try_to_numeric(any, text, int = 38, int = 0)": orNull(toNumber),
  "to_double(any, text) -> float": toDouble,
  "try_to_double(any, text) -> float": orNull(toDouble),
};
