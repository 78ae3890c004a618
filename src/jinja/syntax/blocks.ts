import { skipSpace, skipSpaceBack } from "../python/characters.ts";
import { TemplateError } from "../values.ts";
import { OPENING, RAW_CLOSING } from "./lexer.ts";
import { parseSource, parseTemplate } from "./parser.ts";
import { LineCounter, Source } from "./source.ts";
import { endOfString } from "./strings.ts";
import type { Template } from "./tree.ts";

export type BlockKind = "macro" | "test" | "materialization" | "snapshot" | "docs";

/** A top-level block of a file, found but not yet parsed. */
export interface Block {
  readonly kind: BlockKind;
  readonly name: string;
  /** Of a materialization: "default" or the name of an adapter. */
  readonly adapter: string | undefined;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The whole block, with its tags. */
  readonly source: string;
  /** The text between the tags, less the white space that they trim. */
  readonly body: string;
  readonly bodyLine: number;
}

interface Tag {
  readonly name: string;
  readonly start: number;
  readonly nameEnd: number;
  readonly end: number;
}

const ALL_KINDS: readonly BlockKind[] = ["macro", "test", "materialization", "snapshot", "docs"];
const TAG_NAME = /[-+]?\s*([A-Za-z_]\w*)/y;
const BLOCK_NAME = /^\s+([A-Za-z_]\w*)/;
const ADAPTER = /,\s*adapter\s*=\s*["']([^"']*)/;
const STATEMENT_STOP = /['"]|%\}/g;
const EXPRESSION_STOP = /['"]|\}\}/g;

function isCallable(kind: BlockKind): boolean {
  return kind !== "snapshot" && kind !== "docs";
}

/** Finds tags by their delimiters alone, which is many times quicker than reading their tokens. */
class BlockScanner {
  private offset = 0;
  private readonly lines: LineCounter;

  constructor(
    private readonly text: string,
    private readonly file: string,
  ) {
    this.lines = new LineCounter(text, file);
  }

  private error(message: string, at: number): TemplateError {
    return new TemplateError(message, this.lines.locate(at));
  }

  private moveAfter(pattern: RegExp, start: number, closing: string): void {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) throw this.error(`This tag is never closed. End it with ${closing}.`, start);
    this.offset = pattern.lastIndex;
  }

  private moveAfterTag(stop: RegExp, start: number, closing: string): void {
    for (;;) {
      this.moveAfter(stop, start, closing);
      const last = this.offset - 1;
      if (this.text[last] === "}") return;
      this.offset = endOfString(this.text, last);
      if (this.offset === -1) throw this.error(`This string is never closed. End it with ${this.text[last]}.`, last);
    }
  }

  private nextTag(): Tag | undefined {
    const { text } = this;
    for (OPENING.lastIndex = this.offset; OPENING.test(text); OPENING.lastIndex = this.offset) {
      this.offset = OPENING.lastIndex;
      const start = this.offset - 2;
      if (text[start + 1] === "{") this.moveAfterTag(EXPRESSION_STOP, start, "}}");
      else if (text[start + 1] === "#") this.moveAfter(/#\}/g, start, "#}");
      else {
        TAG_NAME.lastIndex = this.offset;
        const name = TAG_NAME.exec(text)?.[1];
        if (name === "raw") this.moveAfter(RAW_CLOSING, start, "{% endraw %}");
        else if (name) {
          const nameEnd = TAG_NAME.lastIndex;
          this.moveAfterTag(STATEMENT_STOP, start, "%}");
          return { name, start, nameEnd, end: this.offset };
        }
      }
    }
    return undefined;
  }

  private block(kind: BlockKind, opening: Tag, closing: Tag): Block {
    const { text, file } = this;
    const header = text.slice(opening.nameEnd, opening.end);
    const name = BLOCK_NAME.exec(header)?.[1];
    if (!name) throw this.error(`This ${kind} has no name. Write {% ${opening.name} its_name ... %}.`, opening.start);
    const bodyStart = text[opening.end - 3] === "-" ? skipSpace(text, opening.end) : opening.end;
    const bodyEnd = text[closing.start + 2] === "-" ? skipSpaceBack(text, closing.start, bodyStart) : closing.start;
    const { line, column } = this.lines.locate(opening.start);
    return {
      kind,
      name,
      adapter: kind === "materialization" ? (ADAPTER.exec(header)?.[1] ?? "default") : undefined,
      file,
      line,
      column,
      source: text.slice(opening.start, closing.end),
      body: text.slice(bodyStart, bodyEnd),
      bodyLine: this.lines.locate(bodyStart).line,
    };
  }

  private unclosed({ name, start }: Tag): TemplateError {
    return this.error(`This {% ${name} %} is never closed. Add {% end${name} %}.`, start);
  }

  private closeControl(tag: Tag, opening: Tag | undefined): void {
    if (!opening) throw this.error(`This {% ${tag.name} %} closes nothing. Remove it.`, tag.start);
    if (tag.name.slice(3) !== opening.name) throw this.unclosed(opening);
  }

  scan(kinds: readonly BlockKind[]): Block[] {
    const blocks: Block[] = [];
    const controls: Tag[] = [];
    let open: { kind: BlockKind; tag: Tag; closer: string } | undefined;
    for (let tag = this.nextTag(); tag; tag = this.nextTag()) {
      const { name } = tag;
      const kind = (name === "data_test" ? "test" : name) as BlockKind;
      if (name === "if" || name === "for") controls.push(tag);
      else if (name === "endif" || name === "endfor") this.closeControl(tag, controls.pop());
      else if (name === open?.closer) {
        blocks.push(this.block(open.kind, open.tag, tag));
        open = undefined;
      } else if (kinds.includes(kind)) {
        // dbt looks for snapshots and docs in files of their own, where it passes over other blocks.
        if (open && open.kind !== kind && !(isCallable(open.kind) && isCallable(kind))) continue;
        if (open) throw this.unclosed(open.tag);
        const control = controls.at(-1);
        if (control) {
          throw this.error(`A ${kind} cannot be inside {% ${control.name} %}. Close that tag first.`, control.start);
        }
        open = { kind, tag, closer: `end${name}` };
      }
    }
    if (open) throw this.unclosed(open.tag);
    return blocks;
  }
}

/** The top-level blocks of a file. Tags of other kinds than `kinds` are passed over. */
export function scanBlocks(source: string, file: string, kinds = ALL_KINDS): Block[] {
  return new BlockScanner(source, file).scan(kinds);
}

const parsedBlocks = new WeakMap<Block, Template>();

/** A block's tree, parsed once: the whole of a macro, test or materialization, and the body of any other. */
export function parseBlock(block: Block): Template {
  let template = parsedBlocks.get(block);
  if (!template) {
    template = isCallable(block.kind)
      ? parseSource(new Source(block.source, block.file, block.line, block.column))
      : parseTemplate(block.body, block.file, block.bodyLine);
    parsedBlocks.set(block, template);
  }
  return template;
}

export function treeOf(subject: Template | Block): Template {
  return "kind" in subject ? parseBlock(subject) : subject;
}
