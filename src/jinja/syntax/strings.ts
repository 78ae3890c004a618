import { escapeCodePoint } from "../python/characters.ts";

const BACKSLASH = 92;
const ESCAPE = /\\(?:[0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)/gsu;
const SIMPLE_ESCAPES: Record<string, string> = {
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** The offset just after the string literal that opens at `start`, or -1 if it is never closed. */
export function endOfString(text: string, start: number): number {
  const quote = text.charAt(start);
  for (let end = text.indexOf(quote, start + 1); end !== -1; end = text.indexOf(quote, end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
  return -1;
}

/** Python's escapes. One that it does not know keeps its backslash, which regular expressions rely on. */
export function decodeEscapes(written: string, refuse: (sequence: string) => never): string {
  return written.replace(ESCAPE, (sequence) => {
    const body = sequence.slice(1);
    const simple = SIMPLE_ESCAPES[body];
    if (simple !== undefined) return simple;
    if (/^[0-7]/.test(body)) return String.fromCodePoint(Number.parseInt(body, 8));
    if (/^[xuUN]/.test(body)) {
      const code = Number.parseInt(body.slice(1), 16);
      return code <= 0x10ffff ? String.fromCodePoint(code) : refuse(sequence);
    }
    // Jinja spells out non-ASCII characters before it decodes, so such a character stays spelled out.
    return body.charCodeAt(0) < 0x80 ? sequence : escapeCodePoint(body);
  });
}
