import { Dict, descend, Float, normalizeInt, spend, spendText, type Value } from "../index.ts";
import { InvalidValue } from "./arguments.ts";

const TOKEN = /[ \t\n\r]*(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|-?Infinity|NaN|null|true|false|.|$)/sy;

/** Python's `json.loads`. `JSON.parse` would lose the order of keys, large integers and the type of `1.0`. */
export function parseJson(text: string): Value {
  let position = 0;
  const invalid = (): InvalidValue => new InvalidValue(`Invalid JSON at character ${position}.`);
  const next = (): string => {
    spend(4);
    TOKEN.lastIndex = position;
    const token = TOKEN.exec(text)?.[1] ?? "";
    position = TOKEN.lastIndex;
    return token;
  };
  const string = (): string => {
    const start = position - 1;
    while (position < text.length && text[position] !== '"') position += text[position] === "\\" ? 2 : 1;
    spendText(position - start);
    try {
      return JSON.parse(text.slice(start, ++position));
    } catch {
      throw invalid();
    }
  };
  const items = <T>(close: string, read: (token: string) => T): T[] => {
    const first = next();
    if (first === close) return [];
    const found = [read(first)];
    for (let token = next(); token !== close; token = next()) {
      if (token !== ",") throw invalid();
      found.push(read(next()));
    }
    return found;
  };
  const entry = (token: string): [string, Value] => {
    const key = token === '"' ? string() : undefined;
    if (key === undefined || next() !== ":") throw invalid();
    return [key, value(next())];
  };
  const value = (token: string): Value => {
    if (token === '"') return string();
    if (token === "[") return descend(() => items("]", value));
    if (token === "{") return descend(() => new Dict(items("}", entry)));
    if (/^(?:null|true|false)$/.test(token)) return JSON.parse(token);
    if (/^-?\d+$/.test(token)) return normalizeInt(BigInt(token));
    if (/\d|Infinity|NaN/.test(token)) return new Float(Number(token));
    throw invalid();
  };
  const result = value(next());
  if (next() !== "") throw invalid();
  return result;
}
