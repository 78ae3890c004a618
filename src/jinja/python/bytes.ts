import { PyObject, TemplateError, type Value } from "../values.ts";
import { asText } from "./arguments.ts";
import { boundMethod, type Methods, method } from "./callables.ts";
import { escapeCodePoint, quoteText, replaceEach } from "./characters.ts";
import { itemAt } from "./tuple.ts";

const ENCODINGS = new Map<string, { name: BufferEncoding; outside?: RegExp }>([
  ["utf8", { name: "utf8" }],
  ["ascii", { name: "latin1", outside: /\P{ASCII}/gu }],
  ["latin1", { name: "latin1", outside: /[\u0100-\u{10ffff}]/gu }],
]);

function encodingOf(written: Value): { name: BufferEncoding; outside?: RegExp } {
  const encoding = ENCODINGS.get(asText(written).toLowerCase().replace(/[-_]/g, ""));
  if (encoding) return encoding;
  throw new TemplateError(`The encoding '${asText(written)}' is not supported. Use utf-8, ascii or latin-1.`);
}

const BYTES_METHODS: Methods<Buffer> = {
  decode: method(["encoding?", "errors?"], (data, encoding = "utf-8") => data.toString(encodingOf(encoding).name)),
  hex: method([], (data) => data.toString("hex")),
};

/** As much of Python's bytes as it takes to count them and to drop accents. */
class Bytes extends PyObject {
  readonly typeName = "bytes";

  constructor(private readonly data: Buffer) {
    super();
  }

  override attribute(name: string): Value | undefined {
    return boundMethod(BYTES_METHODS, this.data, name);
  }

  override item(key: Value): Value | undefined {
    return itemAt(this.data, key);
  }

  override iterate(): Iterable<Value> {
    return this.data;
  }

  override size(): number {
    return this.data.length;
  }

  override equals(other: Value): boolean {
    return other instanceof Bytes && this.data.equals(other.data);
  }

  override toRepr(): string {
    return `b${replaceEach(quoteText(this.data.toString("latin1")), /[^ -~]/g, escapeCodePoint)}`;
  }
}

export function encode(text: string, encoding: Value = "utf-8", errors: Value = "strict"): Value {
  const { name, outside } = encodingOf(encoding);
  const substitute = (character: string): string => {
    if (errors === "ignore" || errors === "replace") return errors === "ignore" ? "" : "?";
    throw new TemplateError(`${asText(encoding)} cannot encode '${character}'. Use utf-8, or errors='ignore'.`);
  };
  return new Bytes(Buffer.from(outside ? replaceEach(text, outside, substitute) : text, name));
}
