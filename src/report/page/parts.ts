import { describeLocation, type Location } from "../../errors.ts";
import { number } from "../../words.ts";
import { splitAtNames } from "../text.ts";
import { append, button, html, isEmpty } from "./dom.ts";
import { addressOf, type Route } from "./route.ts";
import type { Content, Standing, Tone } from "./types.ts";

/** From worst to best. They differ in shape too, for those who cannot tell the colours apart. */
export const MARKS: Readonly<Record<Tone, string>> = {
  blocking: "⊘",
  failed: "✕",
  warned: "!",
  unsupported: "?",
  skipped: "–",
  vacuous: "○",
  passed: "✓",
};

const TONES = Object.keys(MARKS);
const ITEMS_IN_A_LINE = 12;

export function worstFirst(left: Standing | undefined, right: Standing | undefined): number {
  const rank = (standing: Standing | undefined): number => (standing ? TONES.indexOf(standing.tone) : TONES.length);
  return rank(left) - rank(right);
}

export function mark(standing: Standing | undefined): Content {
  if (!standing) return undefined;
  const { tone, words } = standing;
  return html("span", { class: `mark ${tone}`, role: "img", "aria-label": words, title: words }, MARKS[tone]);
}

export function badge(text: Content, tone?: Tone, title?: string): HTMLElement {
  return html("span", { class: `badge ${tone ?? ""}`, title }, text);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A long name may break after `_`, `.` or `/`, where it would else widen a table or split anywhere. */
export function breakable(name: string): Content {
  return name.length < 24 ? name : name.split(/(?<=[_./])(?!_)/).map((part, index) => [index > 0 && html("wbr"), part]);
}

export function code(text: string): HTMLElement {
  return html("code", {}, breakable(text));
}

export function muted(...content: Content[]): HTMLElement {
  return html("span", { class: "muted" }, content);
}

export function sentence(text: string): Content {
  return splitAtNames(text).map((part, index) => (index % 2 === 1 ? code(part) : part));
}

export function paragraph(text: string | false | undefined, style?: string): Content {
  return text ? html("p", { class: style }, sentence(text)) : undefined;
}

export function preformatted(text: string | undefined): Content {
  return text?.trim() ? html("pre", { tabindex: 0 }, text.replace(/^\s*\n/, "").trimEnd()) : undefined;
}

export function place(location: Location | undefined): Content {
  return location && code(describeLocation(location));
}

export function link(route: Route, label: string): HTMLAnchorElement {
  return html("a", { href: addressOf(route) }, breakable(label));
}

export function separated(items: readonly Content[], separator = ", "): Content {
  return items.length > 0 && items.map((item, index) => [index > 0 && separator, item]);
}

/** The first few, and a button that shows the rest. */
export function someItems<T>(items: readonly T[], render: (item: T) => Content): Content {
  if (items.length <= ITEMS_IN_A_LINE + 1) return separated(items.map(render));
  const rest = items.slice(ITEMS_IN_A_LINE);
  const more = button(
    `${number(rest.length)} more`,
    () => {
      const shown = html("span", { tabindex: -1 }, separated(rest.map(render)));
      more.replaceWith(shown);
      shown.focus();
    },
    { class: "plain" },
  );
  return separated([...items.slice(0, ITEMS_IN_A_LINE).map(render), more]);
}

/** Absent when it would hold nothing. */
export function section(title: string, ...content: Content[]): Content {
  return !isEmpty(content) && html("section", {}, html("h3", {}, title), content);
}

/** What is inside is made when it is first opened. */
export function fold(title: Content, render: () => Content): HTMLDetailsElement {
  const element = html("details", { class: "fold" }, html("summary", {}, title));
  element.addEventListener("toggle", () => append(element, render()), { once: true });
  return element;
}

export function callout(tone: Tone | undefined, ...content: Content[]): Content {
  return !isEmpty(content) && html("div", { class: `callout ${tone ?? ""}` }, content);
}

export function facts(pairs: Readonly<Record<string, Content>>): Content {
  const known = Object.entries(pairs).filter(([, value]) => !isEmpty(value));
  const rows = known.map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]);
  return rows.length > 0 && html("dl", {}, rows);
}
