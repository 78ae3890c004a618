import { spend } from "../limits.ts";
import { splitWords } from "../methods/splitting.ts";
import { asIndex, asText } from "../python/arguments.ts";
import { codePoints, replaceEach, sliceText } from "../python/characters.ts";
import { escapeHtml } from "../python/markup.ts";
import { toList, truthy } from "../python/protocol.ts";
import type { Value } from "../values.ts";

/** Longer words are left alone, which keeps the patterns below quick. */
const LONGEST_LINK = 2048;
const LABEL = "[\\p{L}\\p{N}_%-]";
const HOSTS = [
  `(?:https?://|www\\.)(?:${LABEL}+\\.)*(?:[a-z]{2,63}|xn--[\\w%]{2,59})`,
  `(?:${LABEL}{2,63}\\.)+(?:com|net|int|edu|gov|org|info|mil)`,
  "https?://(?:\\d{1,3}(?:\\.\\d{1,3}){3}|\\[(?:[\\da-f]{0,4}:){2}(?:[\\da-f]{0,4}:?){1,6}\\])",
];
const EMAIL = /^\S+@\w[\w.-]*\.\w+$/;
const BRACKETS = [
  ["(", ")"],
  ["&lt;", "&gt;"],
] as const;

/** Sets apart the punctuation around a word, except for closing brackets that the word itself opened. */
function splitPunctuation(word: string): [head: string, middle: string, tail: string] {
  const head = /^(?:[(<]|&lt;)*/.exec(word)?.[0] ?? "";
  const rest = word.slice(head.length);
  let end = rest.search(/(?:[)>.,]|&gt;)*$/);
  for (const [opening, closing] of BRACKETS) {
    const count = (part: string): number => rest.slice(0, end).split(part).length - 1;
    const wanted = count(opening) > count(closing) ? count(opening) : 0;
    for (let moved = 0; moved < wanted && rest.includes(closing, end); moved++) {
      end = rest.indexOf(closing, end) + closing.length;
    }
  }
  return [head, rest.slice(0, end), rest.slice(end)];
}

export function urlize(
  input: Value,
  limit: Value = null,
  noFollow: Value = false,
  target: Value = null,
  rel: Value = null,
  extraSchemes: Value = null,
): string {
  const relations = new Set([
    ...splitWords(asText(rel ?? ""), -1),
    "noopener",
    ...(truthy(noFollow) ? ["nofollow"] : []),
  ]);
  const attributes = ` rel="${escapeHtml([...relations].sort().join(" "))}"${truthy(target) ? ` target="${escapeHtml(target)}"` : ""}`;
  const schemes = toList(extraSchemes ?? []).map(asText);
  const webAddress = new RegExp(`^(?:${HOSTS.join("|")})(?::\\d{1,5})?(?:[/?#]\\S*)?$`, "iu");
  const link = (word: string): string => {
    if (webAddress.test(word)) {
      const isLong = limit !== null && codePoints(word).length > asIndex(limit);
      const label = isLong ? `${sliceText(word, 0, asIndex(limit))}...` : word;
      return `<a href="${/^https?:\/\//.test(word) ? "" : "https://"}${word}"${attributes}>${label}</a>`;
    }
    const address = word.replace(/^mailto:/, "");
    if (EMAIL.test(address) && (address !== word || !/^www\.|^@|:/.test(word))) {
      return `<a href="mailto:${address}">${address}</a>`;
    }
    const hasScheme = schemes.some((scheme) => word !== scheme && word.startsWith(scheme));
    return hasScheme ? `<a href="${word}"${attributes}>${word}</a>` : word;
  };
  return replaceEach(escapeHtml(input), /\S+/g, (word) => {
    if (word.length > LONGEST_LINK) return word;
    spend(word.length * word.length + schemes.length);
    const [head, middle, tail] = splitPunctuation(word);
    return head + link(middle) + tail;
  });
}
