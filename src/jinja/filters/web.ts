import { stripTags } from "../methods/markup.ts";
import { asIndex, asText } from "../python/arguments.ts";
import { type Methods, method } from "../python/callables.ts";
import { repeatText, replaceEach } from "../python/characters.ts";
import { mappingEntries, pairsOf } from "../python/dict.ts";
import { dumpJson, unicodeEscape } from "../python/json.ts";
import { escapeHtml, Markup } from "../python/markup.ts";
import { brief, isIterable, joinText, plain, str, truthy } from "../python/protocol.ts";
import { Undefined } from "../python/undefined.ts";
import { TemplateError, type Value } from "../values.ts";
import { urlize } from "./urlize.ts";

function toJson(value: Value, width: Value = null): Value {
  const indent = width === null || typeof width === "string" ? (width ?? undefined) : repeatText(" ", asIndex(width));
  return new Markup(replaceEach(dumpJson(value, { sortKeys: true, indent }), /[<>&']/g, unicodeEscape));
}

function percentEncode(value: Value, unsafe: RegExp): string {
  return replaceEach(str(value), unsafe, (character) =>
    Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
}

function urlEncode(value: Value): string {
  if (value instanceof Undefined) return "";
  if (typeof plain(value) === "string" || !isIterable(value)) return percentEncode(value, /[^\w.~/-]/gu);
  return joinText(pairsOf(value), "&", (pair) =>
    pair.map((part) => percentEncode(part, /[^\w.~ -]/gu).replaceAll(" ", "+")).join("="),
  );
}

function xmlAttributes(mapping: Value, leadingSpace: Value = true): string {
  const present = mappingEntries(mapping).filter(([, value]) => value !== null && !(value instanceof Undefined));
  const text = joinText(present, " ", ([key, value]) => {
    if (/[\t-\r />=]/.test(asText(key))) throw new TemplateError(`${brief(key)} cannot be the name of an attribute.`);
    return `${escapeHtml(key)}="${escapeHtml(value)}"`;
  });
  return text && truthy(leadingSpace) ? ` ${text}` : text;
}

const escaping = method<Value>([], (value) => new Markup(escapeHtml(value)));

export const WEB_FILTERS: Methods<Value> = {
  tojson: method(["indent?"], toJson),
  escape: escaping,
  e: escaping,
  forceescape: method([], (value) => new Markup(escapeHtml(str(value)))),
  safe: method([], (value) => new Markup(str(value))),
  striptags: method([], (value) => stripTags(asText(str(value)))),
  urlencode: method([], urlEncode),
  urlize: method(["trim_url_limit?", "nofollow?", "target?", "rel?", "extra_schemes?"], urlize),
  xmlattr: method(["autospace?"], xmlAttributes),
};
