import { describeLocation, type Location } from "../../errors.ts";
import { OUTCOME_WORDS, type Outcome } from "../counts.ts";
import { splitAtNames } from "../text.ts";
import { html } from "./dom.ts";
import { addressOf } from "./route.ts";
import type { Content } from "./types.ts";

/** Outcomes differ in shape too, for those who cannot tell the colours apart. */
export const MARKS: Readonly<Record<Outcome, string>> = {
  failed: "✕",
  warned: "!",
  unsupported: "?",
  skipped: "–",
  vacuous: "∅",
  passed: "✓",
};

export function mark(outcome: Outcome | undefined): Content {
  return (
    outcome &&
    html("span", { class: `mark ${outcome}`, role: "img", "aria-label": OUTCOME_WORDS[outcome] }, MARKS[outcome])
  );
}

export function code(text: string): HTMLElement {
  return html("code", {}, text);
}

export function sentence(text: string): Content {
  return splitAtNames(text).map((part, index) => (index % 2 === 1 ? code(part) : part));
}

export function paragraph(text: string | undefined): Content {
  return text ? html("p", {}, sentence(text)) : undefined;
}

export function preformatted(text: string | undefined): Content {
  return text?.trim() ? html("pre", { tabindex: 0 }, text.replace(/^\s*\n/, "").trimEnd()) : undefined;
}

export function place(location: Location | undefined): Content {
  return location && code(describeLocation(location));
}

export function nodeLink(id: string, name: string): HTMLElement {
  return html("a", { href: addressOf(id) }, name);
}

export function separated(items: readonly Content[], separator = ", "): Content {
  return items.length > 0 && items.map((item, index) => [index > 0 && separator, item]);
}

function isEmpty(content: Content): boolean {
  return Array.isArray(content) ? content.every(isEmpty) : !content;
}

/** Absent when it would hold nothing. */
export function section(title: string, ...content: Content[]): Content {
  return !isEmpty(content) && html("section", {}, html("h3", {}, title), content);
}

export function facts(pairs: Readonly<Record<string, Content>>): Content {
  const known = Object.entries(pairs).filter(([, value]) => !isEmpty(value));
  return html(
    "dl",
    {},
    known.map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]),
  );
}

/** Absent when it has no rows. A `null` cell is SQL's NULL. */
export function table(head: readonly string[], rows: readonly (readonly (Content | null)[])[], style = ""): Content {
  if (rows.length === 0) return undefined;
  const heading = (name: string): Content => html("th", { scope: "col" }, name);
  const cell = (value: Content | null): Content => html("td", {}, value === null ? html("em", {}, "NULL") : value);
  const body = rows.map((row) => html("tr", {}, row.map(cell)));
  const element = html("table", {}, html("thead", {}, html("tr", {}, head.map(heading))), html("tbody", {}, body));
  return html("div", { class: `table ${style}` }, element);
}
