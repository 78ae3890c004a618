import { EXACT } from "../common/arithmetic.ts";
import { IN_BASE, recoding, UPPER_HEX } from "../common/bytes.ts";
import { orNull } from "../common/dates.ts";
import {
  asFraction,
  asString,
  type Conversion,
  DIGITS,
  type Floats,
  grouped,
  PLACED,
  printf,
  signed,
  untranslatedFormat,
} from "../common/formats.ts";
import { widthOf } from "../common/hashes.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid, text } from "../rules/values.ts";
import { decimalOf, kindOf } from "../types.ts";

const FLOATS: Floats = {
  asDecimal: "$1::text::numeric",
  roundsToEven: false,
  nan: "NaN",
  infinity: "Infinity",
  general: "G",
};

function converted(call: Call, conversion: Conversion, value: Value): Value | undefined {
  const { letter, flags } = conversion;
  const kind = kindOf(value.type);
  if (/[0]/.test(flags) && flags.includes(",")) return undefined;
  if (/s/i.test(letter) || (letter === "b" && kind === "bool") || kind === "null" || kind === "unknown")
    return asString(
      call,
      conversion,
      call.value("text", letter === "S" ? "upper($1)" : "$1", call.cast(value, "text")),
    );
  if (/[feg]/i.test(letter) && (kind === "float" || kind === "decimal"))
    return asFraction(call, conversion, value, FLOATS);
  if (letter === "d" && kind === "int")
    return signed(call, conversion, value, call.value("text", "abs($1::numeric)", value));
  if (/[xo]/i.test(letter) && kind === "int") {
    const unsigned = call.value(
      "decimal",
      `case when $1 < 0 then $1 + ${2n ** BigInt(8 * widthOf(value))} else $1 end`,
      value,
    );
    return signed(
      call,
      conversion,
      unsigned,
      call.value("text", `${IN_BASE}($1, ${letter === "o" ? 8 : 16})`, unsigned),
    );
  }
  return /[fegdxo]/i.test(letter) ? invalid(`\`%${letter}\` cannot write ${call.nameOf(value.type)}.`) : undefined;
}

/** Java writes a NULL as the text `null`, whatever the conversion. */
function formatString(call: Call): Value {
  const write = (conversion: Conversion, value: Value): Value | undefined => {
    const written = converted(call, conversion, value);
    const word = conversion.letter === "b" ? "false" : /[A-Z]/.test(conversion.letter) ? "NULL" : "null";
    return written && call.value("text", "coalesce($1, $2)", written, asString(call, conversion, text(word)));
  };
  return printf(call, write, () => invalid(`\`${call.name}\` has fewer values than its format takes.`))[0];
}

const exactly = (call: Call): Value =>
  call.value("decimal", kindOf(call.arg(0).type) === "float" ? `${EXACT}($1)` : "$1", call.arg(0));
const SIGN = "case when $1 < 0 then '-' else '' end";

/** A pattern of Java's `DecimalFormat`, such as `#,##0.00`. */
function byPattern(call: Call): Value {
  const pattern = call.constant(1) || "#,##0";
  const [, before = "", whole = "", zeros = "", optional = "", after = ""] =
    /^([$€£ ]*)((?:[#,]*,(?=[#0]{3}(?![#0,])))?#*0*)(?:\.(?=[0#])(0*)(#*))?([% A-DF-Za-z]*)$/.exec(pattern) ??
    untranslatedFormat(pattern);
  const least = whole.replace(/[^0]/g, "").length || Number(!zeros);
  const digits = `lpad(w, greatest(length(w), ${least}), '0')`;
  const template = `select ${SIGN} || $2 || ${whole.includes(",") ? grouped(digits) : digits}
      || rtrim('.' || rpad(f, greatest(length(f), ${zeros.length}), '0'), '.') || $3
    from ${DIGITS}($1 * ${after.includes("%") ? 100 : 1}, 'f', ${zeros.length + optional.length}, true) t,
      ltrim(split_part(t, '.', 1), '0') w, rtrim(split_part(t, '.', 2), '0') f`;
  return call.value("text", template, exactly(call), text(before), text(after));
}

interface Picture {
  readonly leading: string | undefined;
  readonly currency: string;
  readonly whole: string;
  readonly point: string;
  readonly fraction: string;
  readonly trailing: string | undefined;
}

function pictureOf(call: Call): Picture {
  const [, leading, currency = "", whole = "", point = "", fraction = "", trailing] =
    /^(S|MI)?(\$?)([09][09,]*|)(\.?)([09]*)(S|MI|PR)?$/.exec(
      call.constant(1).toUpperCase().replaceAll("G", ",").replace("D", ".").replace("L", "$"),
    ) ?? untranslatedFormat(call.constant(1));
  // Only a `0` in the first place asks for zeros.
  return { leading, currency, whole: whole[0] === "0" ? whole : whole.replaceAll("0", "9"), point, fraction, trailing };
}

function toCharacters(call: Call): Value {
  const { leading, currency, whole, point, fraction, trailing } = pictureOf(call);
  const sign = (kind: string | undefined, minus: string): string =>
    kind ? `case when $1 < 0 then '${minus}' else '${kind === "S" ? "+" : " "}' end` : "''";
  const before = trailing === "PR" ? "case when $1 < 0 then '<' else '' end" : sign(leading, "-");
  const after = trailing === "PR" ? "case when $1 < 0 then '>' else '  ' end" : sign(trailing, "-");
  const digits = `case when length(f) <= ${fraction.length} then ${PLACED}(${whole && !leading ? "w" : "ltrim(w, '0')"}, '${whole}') || '${point}' || rpad(f, ${fraction.length}, '0') end`;
  const overflow = whole.replace(/\d/g, "#").replaceAll(",", " ") + point + "#".repeat(fraction.length);
  const template = `select regexp_replace('${currency}' || coalesce(${digits}, '${overflow}'), '^ *', '\\&' || ${before}) || ${after}
    from split_part(abs($1)::text, '.', 1) w, rtrim(split_part(abs($1)::text, '.', 2), '0') f where $1 is not null`;
  return call.value("text", template, call.value("decimal", "$1::text", call.arg(0)));
}

function toNumber(call: Call): Value {
  const { leading, currency, whole, point, fraction, trailing } = pictureOf(call);
  const sign = (kind: string | undefined): string => (kind === "S" ? "[-+]?" : kind === "MI" ? "-?" : "");
  const places = whole.match(/[^,],*/g) ?? [];
  const digits = places.reduce(
    (before, place) => `(?:${before}\\d${place.slice(1)})${whole[0] === "0" ? "" : "?"}`,
    "",
  );
  const number = `${currency && "\\$"} *${digits}${point && `(?:\\.\\d{0,${fraction.length}})?`}`;
  const pattern = `^ *(?:${sign(leading)}${number}${trailing === "PR" ? `|<${number}>` : sign(trailing)}) *$`;
  const template = `case when $1 !~ $2 or $1 !~ '\\d' then ${FAIL}('"' || $1 || '" does not match the number format.')::numeric
    else case when $1 ~ '[-<]' then -1 else 1 end * regexp_replace($1, '[^0-9.]', '', 'g')::numeric end`;
  return call.value(decimalOf(places.length + fraction.length, fraction.length), template, call.arg(0), text(pattern));
}

export const formats: Rules = {
  "format_string|printf(text) -> text": formatString,
  "format_string|printf(text, any...) -> text": formatString,
  "format_number(number, int) -> text": (call) =>
    call.value(
      "text",
      `case when $2 >= 0 then ${SIGN} || ${grouped(`${DIGITS}($1, 'f', $2, true)`)} end`,
      exactly(call),
      call.arg(1),
    ),
  "format_number(number, text) -> text": byPattern,
  "to_char|to_varchar(number, text) -> text": toCharacters,
  "to_char|to_varchar(bytes, text) -> text": recoding("write", { hex: UPPER_HEX }),
  "to_number(text, text)": toNumber,
  "try_to_number(text, text)": orNull(toNumber),
};
