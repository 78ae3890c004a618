import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { html } from "../dom.ts";
import type { Content } from "../types.ts";

const SAFE_SCHEME = /^(https?:\/\/|mailto:)/i;
const INLINE_IMAGE = /^data:image\/(png|jpeg|gif|webp|svg\+xml)[;,]/i;
/** Routes of this page and of dbt's own, which a description may write with the page's name in front. */
const OWN_ROUTE = /^(?:\.?\/)?(?:index\.html)?(#(?:!\/|node=|by=).*)$/;

/** A link that leaves the page, or only its label where the address is not the web's or mail's. */
export function outsideLink(address: string, label: Content = address): HTMLElement {
  if (!SAFE_SCHEME.test(address)) return html("span", { title: address }, label);
  return html("a", { href: address, target: "_blank", rel: "noopener noreferrer" }, label);
}

function checkedLink(anchor: HTMLAnchorElement): HTMLElement {
  const address = anchor.getAttribute("href") ?? "";
  const route = OWN_ROUTE.exec(address)?.[1];
  return route ? html("a", { href: route }, [...anchor.childNodes]) : outsideLink(address, [...anchor.childNodes]);
}

/** Draws descriptions. Raw HTML in them stays text, and nothing is fetched. */
export class Markdown {
  private readonly images: ReadonlyMap<string, string>;

  constructor(images: Readonly<Record<string, string>> = {}) {
    this.images = new Map(
      Object.entries(images).flatMap(([path, url]) => [path, encodeURI(path)].map((key) => [key, url])),
    );
  }

  render(text: string | undefined): Content {
    if (!text?.trim()) return undefined;
    // A template's content loads nothing, so every address can be checked here before the page has it.
    const template = html("template");
    template.innerHTML = micromark(text, {
      allowDangerousProtocol: true,
      extensions: [gfm()],
      htmlExtensions: [gfmHtml()],
    });
    for (const image of template.content.querySelectorAll("img")) image.replaceWith(this.checkedImage(image));
    for (const anchor of template.content.querySelectorAll("a")) anchor.replaceWith(checkedLink(anchor));
    return html("div", { class: "markdown" }, template.content);
  }

  /** Its first paragraph, as plain text. */
  summary(text: string | undefined): Content {
    const paragraphs = text?.trim().split(/\n\s*\n/) ?? [];
    const first = this.render(paragraphs.find((one) => !/^#.*$/.test(one)) ?? paragraphs[0]);
    return first instanceof Node && html("span", { class: "summary" }, first.textContent ?? "");
  }

  private checkedImage(image: HTMLImageElement): HTMLElement {
    const [address, alt] = [image.getAttribute("src") ?? "", image.alt];
    const src = INLINE_IMAGE.test(address) ? address : this.images.get(address.replace(/^\.?\//, ""));
    if (src) return html("img", { src, alt, title: image.title || undefined });
    const label = html("span", { class: "image" }, `Image: ${alt || address}`);
    return image.closest("a") ? label : outsideLink(address, label);
  }
}
