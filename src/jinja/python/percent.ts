import { checkText, spend, spendText } from "../limits.ts";
import { PyObject, TemplateError, type Value } from "../values.ts";
import { asIndex, wrongType } from "./arguments.ts";
import { codePoints, escapeCodePoint, replaceEach, sliceText } from "./characters.ts";
import { toFloat, toInt } from "./convert.ts";
import { alignText, characterOf, type FormatSpec, formatFloat, formatInteger } from "./format-spec.ts";
import { escapeHtml } from "./markup.ts";
import { isInteger, plain, repr, str } from "./protocol.ts";
import { Tuple } from "./tuple.ts";

const DIRECTIVE = /%(?:\(([^)]*)\))?([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?[hlL]?(.?)/gsu;

/** What `%s`, `%r` and `%a` show, and `!s`, `!r` and `!a`; undefined for any other letter. */
export function convertText(value: Value, letter: string): string | undefined {
  if (letter === "s") return str(value);
  if (letter === "r") return repr(value);
  return letter === "a" ? replaceEach(repr(value), /\P{ASCII}/gu, escapeCodePoint) : undefined;
}

function formatOne(value: Value, spec: FormatSpec, escapes: boolean): string {
  const { type } = spec;
  const asText = { ...spec, fill: " ", align: spec.align === "<" ? "<" : ">" };
  const text = escapes && type === "s" ? escapeHtml(value) : convertText(value, type);
  if (text !== undefined) return alignText(sliceText(text, 0, spec.precision), asText);
  const subject = plain(value);
  const isText = typeof subject === "string";
  if (type === "c") {
    return alignText(isText && codePoints(subject).length === 1 ? subject : characterOf(asIndex(value)), asText);
  }
  if (/[diuoxX]/.test(type)) {
    const integer = isText || (/[oxX]/.test(type) && !isInteger(value)) ? undefined : toInt(value);
    if (integer !== undefined) return formatInteger(integer, spec);
  } else if (/[eEfFgG]/.test(type)) {
    const float = isText ? undefined : toFloat(value);
    if (float !== undefined) return formatFloat(float, spec);
  } else throw new TemplateError(`'%${type}' is not a format. Write a per cent sign as %%.`);
  throw wrongType(`a number for %${type}`, value, "Convert it, or use %s.");
}

function specOf(flags: string, width: number, precision: number | undefined, type: string): FormatSpec {
  const isLeft = flags.includes("-") || width < 0;
  const hasZeros = flags.includes("0") && !isLeft;
  return {
    fill: hasZeros ? "0" : " ",
    align: isLeft ? "<" : hasZeros ? "=" : ">",
    sign: ["+", " "].find((sign) => flags.includes(sign)) ?? "",
    alternate: flags.includes("#"),
    width: Math.abs(width),
    grouping: "",
    precision,
    type,
  };
}

/** Python's `template % values`. */
export function percentFormat(template: string, values: Value, escapes = false): string {
  const queue = values instanceof Tuple ? values.items : [values];
  // Whatever can be indexed might be a mapping, so Python does not mind if it goes unused.
  const isIndexable =
    Array.isArray(values) || (values instanceof PyObject && values.item && !(values instanceof Tuple));
  let used = 0;
  const take = (): Value => {
    const value = queue[used++];
    if (value === undefined) throw new TemplateError("Not enough values for the format string. Give one for each %.");
    return value;
  };
  const named = (key: string): Value => {
    const value = values instanceof PyObject ? values.item?.(key) : undefined;
    used = queue.length;
    if (value === undefined) throw new TemplateError(`The format string needs a dict with the key '${key}'.`);
    return value;
  };
  const amount = (written: string): number => (written === "*" ? asIndex(take()) : Number(written));
  let result = "";
  let end = 0;
  for (const match of template.matchAll(DIRECTIVE)) {
    const [whole, key, flags = "", width = "", precision, type = ""] = match;
    result += template.slice(end, match.index);
    end = match.index + whole.length;
    if (whole === "%%") result += "%";
    else {
      const spec = specOf(
        flags,
        amount(width),
        precision === undefined ? undefined : Math.max(0, amount(precision)),
        type,
      );
      result += formatOne(key === undefined ? take() : named(key), spec, escapes);
    }
    spend(16);
    checkText(result.length);
  }
  if (used < queue.length && !isIndexable) {
    throw new TemplateError("Not all values were used by the format string. Give it a %s for each.");
  }
  spendText(result.length + template.length - end);
  return result + template.slice(end);
}
