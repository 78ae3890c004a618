import { PyText, type Value } from "../values.ts";
import { quoteText, replaceEach } from "./characters.ts";
import { str } from "./protocol.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "'": "&#39;", '"': "&#34;" };

/** Text that counts as safe HTML, which is what `tojson` and `escape` give. Plain text added to it is escaped. */
export class Markup extends PyText {
  readonly typeName = "Markup";

  override toRepr(): string {
    return `Markup(${quoteText(this.text)})`;
  }
}

export function escapeHtml(value: Value): string {
  if (value instanceof Markup) return value.text;
  return replaceEach(str(value), /[&<>'"]/g, (character) => ENTITIES[character] ?? character);
}

/** Text made from Markup is Markup. */
export function likeText(original: Value, text: string): Value {
  return original instanceof Markup ? new Markup(text) : text;
}
