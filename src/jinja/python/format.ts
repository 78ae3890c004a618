import { checkText, spend, spendText } from "../limits.ts";
import { TemplateError, type Value } from "../values.ts";
import { formatValue } from "./format-spec.ts";
import { escapeHtml, Markup } from "./markup.ts";
import { convertText } from "./percent.ts";

/** Where the fields of a format string get their values. */
export interface FieldSource {
  argument(key: string | number): Value | undefined;
  attribute(target: Value, name: string): Value;
  item(target: Value, key: Value): Value;
  /** Whether values are escaped for HTML, as they are when the format string is Markup. */
  readonly escapes: boolean;
}

const FIELD = /^([^.[!:{]*)((?:\.[^.[!:{]+|\[[^\]]+\])*)(?:!(.))?(?::(.*))?$/s;
const LOOKUP = /\.([^.[]+)|\[([^\]]+)\]/g;

function keyOf(written: string): string | number {
  return /^\d+$/.test(written) ? Number(written) : written;
}

function unbalanced(brace: string): TemplateError {
  return new TemplateError(`The format string has a lone '${brace}'. Write it twice to print it.`);
}

function endOfField(template: string, start: number): number {
  let open = 0;
  for (let index = start; index < template.length; index++) {
    if (template[index] === "{") open++;
    else if (template[index] === "}" && --open === 0) return index;
  }
  throw unbalanced("{");
}

class Formatter {
  private numbering: "automatic" | "manual" | undefined;
  private nextIndex = 0;

  constructor(private readonly source: FieldSource) {}

  format(template: string, depth: number): string {
    if (depth > 2) throw new TemplateError("The fields of this format string are nested too deeply.");
    const braces = /[{}]/g;
    let result = "";
    let end = 0;
    for (let match = braces.exec(template); match; match = braces.exec(template)) {
      const { 0: brace, index } = match;
      const isDoubled = template[index + 1] === brace;
      if (brace === "}" && !isDoubled) throw unbalanced(brace);
      const last = isDoubled ? index + 1 : endOfField(template, index);
      result += template.slice(end, index) + (isDoubled ? brace : this.field(template.slice(index + 1, last), depth));
      end = last + 1;
      braces.lastIndex = end;
      spend(16 + last - index);
      checkText(result.length);
    }
    spendText(result.length + template.length - end);
    return result + template.slice(end);
  }

  private argument(name: string): Value {
    const key = name === "" ? this.nextIndex++ : keyOf(name);
    if (typeof key === "number") {
      const numbering = name === "" ? "automatic" : "manual";
      this.numbering ??= numbering;
      if (this.numbering !== numbering) throw new TemplateError("Number all the fields of a format string, or none.");
    }
    const value = this.source.argument(key);
    if (value === undefined) throw new TemplateError(`The format string has no value for {${key}}. Pass one.`);
    return value;
  }

  private field(written: string, depth: number): string {
    const match = FIELD.exec(written);
    if (!match) throw new TemplateError(`Cannot read the field {${written}}. Write a literal brace twice.`);
    const [, name = "", lookups = "", letter, spec = ""] = match;
    let value = this.argument(name);
    for (const [, attribute, key = ""] of lookups.matchAll(LOOKUP)) {
      value = attribute ? this.source.attribute(value, attribute) : this.source.item(value, keyOf(key));
    }
    const shown = letter === undefined ? value : convertText(value, letter);
    if (shown === undefined) throw new TemplateError(`Unknown conversion !${letter}. Use !s, !r or !a.`);
    const text = formatValue(shown, spec && this.format(spec, depth + 1));
    return this.source.escapes && !(shown instanceof Markup) ? escapeHtml(text) : text;
  }
}

/** Python's `str.format`. */
export function formatFields(template: string, source: FieldSource): string {
  return new Formatter(source).format(template, 0);
}
