/**
 * dbt's parser takes layouts that the YAML standard, and so js-yaml, refuses: above all, a bracket or quoted text
 * whose later lines are not indented. This rewrites them without changing any value or line number.
 */
export function standardLayout(original: string): string {
  const text = original.replace(/\r\n?/g, "\n");
  let result = "";
  let copied = 0;
  /** The column of the key or dash that owns the next value. */
  let owner = -1;
  /** The lines that are indented further than this continue a scalar. */
  let scalarBelow = Number.POSITIVE_INFINITY;
  const insertSpace = (at: number): void => {
    result += `${text.slice(copied, at)} `;
    copied = at;
  };
  for (let start = 0; start < text.length; ) {
    let position = start;
    const take = (pattern: RegExp): boolean => {
      pattern.lastIndex = position;
      const found = pattern.test(text);
      if (found) position = pattern.lastIndex;
      return found;
    };
    take(INDENT);
    if (position - start <= scalarBelow && !take(NOTHING)) {
      scalarBelow = Number.POSITIVE_INFINITY;
      for (let column = position - start; ; column = position - start) {
        if (take(ALIAS_KEY)) insertSpace(position);
        if (!take(DASH) && !take(KEY)) break;
        owner = column;
      }
      take(PROPERTIES);
      const isBlock = take(BLOCK_HEADER);
      if (isBlock && text.charAt(position) === "#") insertSpace(position);
      if (isBlock) scalarBelow = owner;
      else if (/["'[{]/.test(text.charAt(position))) {
        const flow = indentFlow(text, position, Math.min(owner + 1, MAX_INDENT));
        result += text.slice(copied, position) + flow.text;
        copied = position = flow.end;
      } else if (!take(NOTHING)) scalarBelow = owner;
    }
    start = text.indexOf("\n", position) + 1 || text.length;
  }
  return result + text.slice(copied);
}

const MAX_INDENT = 48;
const INDENT = / */y;
const NOTHING = /[ \t]*(?=#|\n|$)|---(?=\s|$)/y;
const DASH = /[-?:](?:[ \t]+|(?=\n|$))/y;
const ALIAS_KEY = /\*[\w-]+(?=:\s)/y;
const BLOCK_HEADER = /[|>][-+\d]{0,2}/y;
const PROPERTIES = /(?:[&!]\S*[ \t]*){0,2}/y;
// A key is at most 1,024 characters long.
const KEY =
  /(?:[&!]\S* +){0,2}(?:"(?:[^"\\\n]|\\.){0,1024}" *|'(?:[^'\n]|''){0,1024}' *|[^\s"'[{#|>&!](?:[^\n#]|(?<=\S)#){0,1024}?):(?:[ \t]+|(?=\n|$))/y;
const FLOW_TOKEN = /\s+|#.*|[&!*][^\s,[\]{}]*|[,:[\]{}"']|[^\n,:[\]{}#]+/y;

function indentFlow(text: string, start: number, indent: number): { text: string; end: number } {
  let result = "";
  let position = start;
  let depth = 0;
  let inPlain = false;
  do {
    FLOW_TOKEN.lastIndex = position;
    let token = FLOW_TOKEN.exec(text)?.[0] ?? "";
    const first = token.charAt(0);
    if (!inPlain && /["']/.test(first)) token = text.slice(position, closingQuote(text, position) + 1);
    else if (first === "#" && inPlain && /\S/.test(text.charAt(position - 1))) token = first;
    const isLoneDash = !inPlain && token === "-" && /[,\]}]/.test(text.charAt(position + 1));
    position += token.length;
    if (/[[{]/.test(first)) depth++;
    if (/[\]}]/.test(first)) depth--;
    if (first === ":") inPlain &&= /\S/.test(text.charAt(position));
    else if (/[,[\]{}]/.test(first)) inPlain = false;
    else inPlain ||= /[^\s#&!*"']/.test(first);
    result += isLoneDash ? "'-'" : token.replaceAll("\n", `\n${" ".repeat(indent)}`);
    if (!inPlain && text.charAt(position) === "#") result += " ";
  } while (depth > 0 && position < text.length);
  return { text: result, end: position };
}

function closingQuote(text: string, start: number): number {
  const quote = text[start];
  let position = start + 1;
  for (; position < text.length; position++) {
    const isEscape = quote === '"' ? text[position] === "\\" : text.startsWith("''", position);
    if (isEscape) position++;
    else if (text[position] === quote) break;
  }
  return position;
}
