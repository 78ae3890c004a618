import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { parseFragment } from "parse5";

/** Markdown as HTML, with raw HTML let through as on GitHub. */
export function toHtml(markdown) {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}

export function elementsOf(node) {
  return (node.childNodes ?? []).filter(({ tagName }) => tagName).flatMap((child) => [child, ...elementsOf(child)]);
}

/** The text of a node, without that of the elements that `skip` picks. */
export function textOf(node, skip = () => false) {
  if (node.nodeName === "#text") return node.value;
  return skip(node) ? " " : (node.childNodes ?? []).map((child) => textOf(child, skip)).join("");
}

export function render(markdown) {
  const root = parseFragment(toHtml(markdown));
  const all = (tag) => elementsOf(root).filter(({ tagName }) => tagName === tag);
  return {
    root,
    all,
    text: textOf(root),
    /** What a reader sees before opening a fold. */
    visible: textOf(root, ({ tagName }) => tagName === "details"),
    fold: (summary) => textOf(all("details").find((details) => textOf(details).startsWith(summary))),
    links: all("a").map(({ attrs }) => attrs.find(({ name }) => name === "href").value),
  };
}
