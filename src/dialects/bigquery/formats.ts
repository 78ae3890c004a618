import { BYTES, ENCODINGS, IN_BASE, IN_BITS, recoding } from "../common/bytes.ts";
import { defined, ELEMENTS, strict } from "../common/elements.ts";
import {
  asFraction,
  asString,
  C_FLOATS,
  type Conversion,
  PLACED,
  printf,
  signed,
  untranslatedFormat,
} from "../common/formats.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { fieldsOf, int, invalid, unpacked, unsupported } from "../rules/values.ts";
import { elementOf, isNumber, kindOf } from "../types.ts";

const BASES: Readonly<Record<string, number>> = { d: 10, i: 10, o: 8, x: 16, X: 16 };

/** A string's literal, in single quotes if that saves an escape. */
const QUOTED = strict(
  "string_literal",
  "(text) returns text",
  `select q || replace(replace(replace(replace(replace($1, '\\', '\\\\'), q, '\\' || q), chr(10), '\\n'), chr(13), '\\r'), chr(9), '\\t') || q
    from (select case when $1 ~ '"' and $1 !~ '''' then '''' else '"' end as q) _q`,
);

/** Bytes that are not printable as `\xab`, with character 1 for that backslash until the others are doubled. */
const ESCAPED = strict(
  "escaped_bytes",
  "(bytea) returns text",
  `select coalesce(string_agg(case when b between 32 and 126 then chr(b) else chr(1) || 'x' || lpad(to_hex(b), 2, '0') end, '' order by i), '') from ${BYTES}`,
);

/** `%t`, and with `isLiteral` `%T`. */
function shown(call: Call, value: Value, isLiteral: boolean): Value {
  const of = (own: Value): string => shown(call, own, isLiteral).sql;
  const orNull = (template: string, own: Value): Value => call.value("text", `coalesce(${template}, 'NULL')`, own);
  const kind = kindOf(value.type);
  if (kind === "array") {
    const list = `coalesce(string_agg(${of(unpacked("v", elementOf(value.type)))}, ', ' order by i), '')`;
    return orNull(
      "$1",
      defined("text", [value], () => `select '[' || ${list} || ']' from ${ELEMENTS}`),
    );
  }
  if (kind === "struct") {
    const open = isLiteral && fieldsOf(value).length < 2 ? "STRUCT(" : "(";
    const fields = (struct: Value): string =>
      `'${open}' || concat_ws(', ', ${fieldsOf(struct).map(of).join(", ")}) || ')'`;
    return orNull("$1", defined("text", [value], fields));
  }
  if (kind === "geography") unsupported(call);
  if (kind === "bytes")
    return orNull(
      isLiteral
        ? `'b' || replace(${QUOTED}(${ESCAPED}($1)), chr(1), '\\')`
        : `replace(replace(${ESCAPED}($1), '\\', '\\\\'), chr(1), '\\')`,
      value,
    );
  const plain =
    kind === "json"
      ? call.value("text", "case when $1 is not null then $2 end", value, call.call("to_json_string", value))
      : call.cast(value, "text");
  if (kind === "float") return orNull("regexp_replace($1, '^-?\\d+$', '\\&.0')", plain);
  if (!isLiteral || ["int", "bool", "null"].includes(kind)) return orNull("$1", plain);
  if (kind === "interval") return orNull(`'INTERVAL "' || $1 || '" YEAR TO SECOND'`, plain);
  return orNull(
    `'${kind === "text" ? "" : `${call.nameOf(value.type).replace(/\(.*/, "")} `}' || ${QUOTED}($1)`,
    plain,
  );
}

function converted(call: Call, conversion: Conversion, given: Value): Value | undefined {
  const { letter, precision, flags } = conversion;
  const expecting = (kind: string, fits = kindOf(given.type) === kind): Value => {
    if (given.type === "null" || given.type === "unknown") return call.cast(given, kind);
    return fits ? given : invalid(`\`%${letter}\` of \`format\` cannot write ${call.nameOf(given.type)}.`);
  };
  if (letter === "t" || letter === "T") return asString(call, conversion, shown(call, given, letter === "T"));
  if (letter === "s") return asString(call, conversion, expecting("text"));
  if (/[feg]/i.test(letter))
    return asFraction(
      call,
      conversion,
      expecting("float", isNumber(given.type) && kindOf(given.type) !== "int"),
      C_FLOATS,
    );
  const base = BASES[letter];
  if (!base || (base !== 10 && flags.includes("'"))) return undefined;
  const value = expecting("int");
  const template = `select lpad(t, greatest(length(t), $2::int), '0') from ${IN_BASE}(abs($1::numeric), ${base}) t`;
  const own = precision ? { ...conversion, flags: flags.replace("0", "") } : conversion;
  return signed(call, own, value, call.value("text", template, value, precision ?? int(1)));
}

function format(call: Call): Value {
  const mismatch = (): never => invalid("`format` has another number of values than its pattern takes.");
  const [result, used] = printf(call, (conversion, value) => converted(call, conversion, value), mismatch);
  return used === call.args.length - 1 ? result : mismatch();
}

const PICTURE = /^(FM)?(S)?([$L])?([09][09,G]*)?(?:([.D])([09]*))?(S|MI|PR)?$/;

/** `cast(x as string format '$9,999.00')`. */
function pictured(call: Call): Value {
  const written = call.constant(2);
  const [, compact, leading, currency, digits = "", point, fraction = "", trailing] =
    PICTURE.exec(written.toUpperCase()) ?? untranslatedFormat(written);
  const whole = digits.replaceAll("G", ",");
  const sign = (minus: string, plus: string): string => `case when $1 < 0 then '${minus}' else '${plus}' end`;
  const before = leading ? sign("-", "+") : trailing === "PR" ? sign("<", " ") : trailing ? "''" : sign("-", " ");
  const after = trailing ? sign(trailing === "PR" ? ">" : "-", trailing === "S" ? "+" : " ") : "''";
  const places = compact ? `rpad(f, greatest(length(rtrim(f, '0')), ${fraction.lastIndexOf("0") + 1}))` : "f";
  const number = `${PLACED}(${fraction ? "ltrim(w, '0')" : "w"}, '${whole}')${point ? ` || '.' || ${places}` : ""}`;
  const overflow = `${whole}${point ? "." : ""}${fraction}`.replace(/\d/g, "#");
  const result = `regexp_replace(coalesce(${number}, '${overflow}'), '^ *', '\\&' || ${before} || '${currency ? "$" : ""}') || ${after}`;
  return call.value(
    "text",
    `select ${compact ? `btrim(${result})` : result}
      from round(abs($1), ${fraction.length}) r, split_part(r::text, '.', 1) w, split_part(r::text, '.', 2) f where $1 is not null`,
    call.value("decimal", "$1::text", call.arg(0)),
  );
}

const OWN_ENCODINGS = {
  base2: IN_BITS,
  base16: ENCODINGS.hex,
  base64m: { ...ENCODINGS.base64, write: "rtrim(encode($1, 'base64'), chr(10))" },
  ascii: ENCODINGS.utf8,
};

export const formats: Rules = {
  "format(text) -> text": format,
  "format(text, any...) -> text": format,
  "cast_format(number, text, text) -> text": pictured,
  "cast_format(bytes, text, text) -> text": recoding("write", OWN_ENCODINGS),
  "cast_format(text, bytes, text) -> bytes": recoding("read", OWN_ENCODINGS),
  "cast_format(text, number, text)": unsupported,
};
