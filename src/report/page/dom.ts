import type { Content } from "./types.ts";

type Attributes = Readonly<Record<string, string | number | undefined>>;

function nodesOf(content: Content): (Node | string)[] {
  if (!content) return [];
  return typeof content === "string" || content instanceof Node ? [content] : content.flatMap(nodesOf);
}

export function isEmpty(content: Content): boolean {
  return Array.isArray(content) ? content.every(isEmpty) : !content;
}

export function append(parent: Element, content: Content): void {
  // One call for all would overflow the stack on a long list.
  for (const node of nodesOf(content)) parent.append(node);
}

export function replace(parent: Element, ...content: Content[]): void {
  parent.replaceChildren();
  append(parent, content);
}

function fill<T extends Element>(element: T, attributes: Attributes, content: Content): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  append(element, content);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...content: Content[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, content);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...content: Content[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, content);
}

export function button(label: string, action: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** A menu that calls `onChoice` with the place of the chosen label. */
export function menu(
  title: string,
  labels: readonly string[],
  chosen: number,
  onChoice: (index: number) => void,
): HTMLElement {
  const select = html(
    "select",
    {},
    labels.map((label) => html("option", {}, label)),
  );
  select.selectedIndex = chosen;
  select.addEventListener("change", () => onChoice(select.selectedIndex));
  return html("label", { class: "menu" }, title, select);
}
