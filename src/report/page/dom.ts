import type { Content } from "./types.ts";

type Attributes = Readonly<Record<string, string | number | undefined>>;

function append(parent: Element, content: Content): void {
  if (typeof content === "string" || content instanceof Node) parent.append(content);
  else if (content) for (const part of content) append(parent, part);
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
