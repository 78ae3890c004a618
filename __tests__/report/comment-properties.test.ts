import fc from "fast-check";
import { expect, test } from "vitest";
import { renderComment } from "../../src/report/markdown/comment.ts";
import { code, prose, table } from "../../src/report/markdown/syntax.ts";
import { awkwardReport, awkwardText } from "./arbitraries.ts";
import { LINKS } from "./examples.ts";
import { elementsOf, render, textOf, toHtml } from "./rendered.ts";

const OUR_TAGS = "h3 h4 p br strong em code pre a ul li table thead tbody tr th td details summary sub".split(" ");
const LINKED_BY_GITHUB = /[@#<>&$`|\\*_~[\]]|GH-\d|:\w+:|:\/\/|www\.|deadbeef/;
const outsideCode = (root) => textOf(root, ({ tagName }) => tagName === "code");

test("a comment fits, leads with its verdict, is well formed and keeps users' text as text", () => {
  const property = fc.property(awkwardReport, fc.constantFrom(200, 1500, 5000, 65_000), (report, most) => {
    const markdown = renderComment(report, LINKS, most);
    const { root, all, links } = render(markdown);
    const html = toHtml(markdown);

    expect(markdown.length).toBeLessThanOrEqual(most);
    expect(markdown).toMatch(report.verdict === "fail" ? /^### ❌ dbt-gate failed/ : /^### \S+ dbt-gate /);
    expect(markdown.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
    expect(elementsOf(root).filter(({ tagName }) => !OUR_TAGS.includes(tagName))).toEqual([]);
    expect(outsideCode(root)).not.toMatch(LINKED_BY_GITHUB);
    expect(links.filter((url) => !url.startsWith("https://github.example/acme/shop/"))).toEqual([]);
    expect(html.split("<details>").length).toBe(html.split("</details>").length);
    expect(all("details").filter(({ parentNode }) => parentNode !== root)).toEqual([]);
    // An open fence or fold would swallow the footer.
    if (!markdown.includes("left out for length")) expect(textOf(root.childNodes.at(-1))).toMatch(/^Commit 3f9c2ab/);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
}, 60_000);

test("a sentence is one paragraph of words and code", () => {
  const property = fc.property(awkwardText, (text) => {
    const { root } = render(prose(text));
    expect(elementsOf(root).filter(({ tagName }) => tagName !== "code").length).toBeLessThanOrEqual(1);
    expect(elementsOf(root)[0]?.tagName ?? "p").toBe("p");
    expect(outsideCode(root)).not.toMatch(LINKED_BY_GITHUB);
  });
  fc.assert(property, { seed: 2, numRuns: 1500 });
}, 60_000);

test("a value fills one cell, and reads as it was", () => {
  const value = fc.string({ unit: fc.constantFrom(..."`|\\ a*<&"), minLength: 1 });
  const property = fc.property(value, (text) => {
    const cells = render(table(["a", "b"], [[code(text), "next"]])).all("td");
    expect(cells.map((cell) => textOf(cell).replaceAll("\u2060", ""))).toEqual([text, "next"]);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
}, 60_000);
