import type { Token } from "./lexer.ts";
import { Source } from "./source.ts";
import { TargetParser } from "./target-parser.ts";
import type {
  Arm,
  Body,
  BranchSpan,
  Expression,
  NodeOf,
  Parameter,
  Span,
  Statement,
  Target,
  Template,
} from "./tree.ts";

/** A tag's body, and the name of the tag that ended it. */
interface Section {
  readonly body: Body;
  readonly content: Span;
  readonly closer: Token;
}

class TemplateParser extends TargetParser {
  parseTemplate(): Template {
    return { source: this.source, body: this.parseStatements([]).body, branches: this.branches };
  }

  /** Reads up to the end of the template, or just past the name of a tag that is one of `closers`. */
  private parseStatements(closers: readonly string[]): Section {
    const body: Statement[] = [];
    const start = this.here();
    for (;;) {
      const token = this.nextToken();
      const { type, at } = token;
      if (type === "end") return { body, content: { start, end: at }, closer: token };
      if (type === "data") body.push({ kind: "text", at, text: token.value });
      else if (type === "variable-start") {
        body.push({ kind: "output", at, value: this.parseValues() });
        this.demand("variable-end", "'}}'");
      } else {
        const tag = this.demand("symbol", "the name of a tag");
        if (closers.includes(tag.value)) return { body, content: { start, end: at }, closer: tag };
        body.push(this.parseTag(tag, closers));
        this.demand("block-end", "'%}'");
      }
    }
  }

  /** Ends the opening tag and reads its body. The first of `closers` is the end tag. */
  private parseSection(tag: Token, closers = [`end${tag.value}`]): Section {
    this.skipOperator(":");
    this.demand("block-end", "'%}'");
    this.enter();
    const section = this.leave(this.parseStatements(closers));
    if (section.closer.type !== "end") return section;
    throw this.source.error(`This {% ${tag.value} %} is never closed. Add {% ${closers[0]} %}.`, tag.at);
  }

  private arm(kind: BranchSpan["kind"], at: number, condition: Span, { body, content }: Section): Arm<Body> {
    return { body, branch: this.addBranch({ kind, at, content, condition }) };
  }

  private parseValues(): Expression {
    return this.whole(() => this.parseTuple());
  }

  private parseConditions(): Expression {
    return this.whole(() => this.parseTuple(() => this.parseCondition()));
  }

  private parseTag(tag: Token, closers: readonly string[]): Statement {
    const { value: name, at } = tag;
    switch (name) {
      case "if":
        return this.parseIfTag(tag);
      case "for":
        return this.parseForTag(tag);
      case "set":
        return this.parseSetTag(tag);
      case "do":
        return { kind: "do", at, value: this.parseValues() };
      case "print":
        return { kind: "output", at, value: this.parsePrinted(at) };
      case "break":
      case "continue":
        return { kind: name, at };
      case "call":
        return this.parseCallTag(tag);
      case "filter":
        return this.parseCapture(tag, undefined, this.parseOneFilter({ kind: "captured", at }));
      case "with":
        return this.parseWithTag(tag);
      case "block":
        return this.parseBlockTag(tag);
      case "autoescape":
        return this.parseAutoescapeTag(tag);
      case "macro":
        return this.parseDefinition(tag, "dbt_macro__", () => this.parseParameters());
      case "test":
      case "data_test":
        return this.parseDefinition(tag, "dbt_macro__test_", () => this.parseParameters());
      case "materialization":
        return this.parseDefinition(tag, "dbt_macro__materialization_", () => this.parseMaterializationOptions(at));
      case "docs":
        return this.parseDefinition(tag, "dbt_docs__", () => []);
      case "include":
      case "import":
      case "from":
      case "extends":
        while (this.peekToken().type !== "block-end") this.nextToken();
        return { kind: "refusal", at, message: `dbt cannot load other templates with {% ${name} %}. Use a macro.` };
      default: {
        const advice = closers[0] ? `The open block needs {% ${closers[0]} %}.` : "Correct or remove it.";
        throw this.source.error(`Unknown tag '${name}'. ${advice}`, at);
      }
    }
  }

  private parsePrinted(at: number): Expression {
    const value = this.parseValues();
    return value.kind === "tuple" ? { kind: "concat", at, items: value.items } : value;
  }

  private parseIfTag(tag: Token): Statement {
    const arms: NodeOf<"if">["arms"][number][] = [];
    for (let opener = tag; ; ) {
      const start = this.here();
      const test = this.parseConditions();
      const condition = { start, end: this.here() };
      const section = this.parseSection(tag, ["endif", "elif", "else"]);
      arms.push({ test, ...this.arm(opener === tag ? "if" : "elif", opener.at, condition, section) });
      opener = section.closer;
      if (opener.value === "else") {
        arms.push({ test: undefined, ...this.arm("else", opener.at, condition, this.parseSection(tag)) });
      }
      if (opener.value !== "elif") return { kind: "if", at: tag.at, arms };
    }
  }

  private parseForTag(tag: Token): Statement {
    const start = this.here();
    const target = this.parseTarget();
    if (!this.skipSymbol("in")) throw this.unexpected("'in'");
    const items = this.parseConditions();
    const filter = this.skipSymbol("if") ? this.parseValue() : undefined;
    const recursive = this.skipSymbol("recursive");
    const condition = { start, end: this.here() };
    const section = this.parseSection(tag, ["endfor", "else"]);
    const { closer } = section;
    const each = this.arm("for", tag.at, condition, section);
    const otherwise =
      closer.value === "else" ? this.arm("else", closer.at, condition, this.parseSection(tag)) : undefined;
    return { kind: "for", at: tag.at, target, items, filter, recursive, each, otherwise };
  }

  private parseSetTag(tag: Token): Statement {
    const target = this.parseTarget(true);
    if (this.skipOperator("=")) return { kind: "set", at: tag.at, target, value: this.parseValues() };
    if (this.sees("operator", "[")) {
      throw this.source.error("{% set %} cannot assign to an item. Use {% do d.update({key: value}) %}.", this.here());
    }
    return this.parseCapture(tag, target, { kind: "captured", at: tag.at });
  }

  private parseCapture(tag: Token, target: Target | undefined, input: Expression): Statement {
    let value = input;
    while (this.skipOperator("|")) value = this.parseOneFilter(value);
    this.checkHeight(value);
    return { kind: "capture", at: tag.at, target, value, body: this.parseSection(tag).body };
  }

  private parseCallTag(tag: Token): Statement {
    const parameters = this.sees("operator", "(") ? this.parseParameters() : [];
    const call = this.parseValue();
    if (call.kind !== "call") throw this.source.error("{% call %} needs a call. Add () after the name.", tag.at);
    return { kind: "call-block", at: tag.at, call, parameters, body: this.parseSection(tag).body };
  }

  private parseWithTag(tag: Token): Statement {
    const bindings: NodeOf<"with">["bindings"][number][] = [];
    while (this.peekToken().type !== "block-end") {
      if (bindings.length > 0) this.demandOperator(",");
      const target = this.parseTarget();
      this.demandOperator("=");
      bindings.push({ target, value: this.parseValue() });
    }
    return { kind: "with", at: tag.at, bindings, body: this.parseSection(tag).body };
  }

  /** With no template to extend, a block renders where it stands. */
  private parseBlockTag(tag: Token): Statement {
    const { name } = this.parseName();
    this.skipSymbol("scoped");
    const { body } = this.parseSection(tag);
    this.skipSymbol(name);
    return { kind: "with", at: tag.at, bindings: [], body };
  }

  private parseAutoescapeTag(tag: Token): Statement {
    const setting = this.parseValue();
    const { body } = this.parseSection(tag);
    if (setting.kind === "constant" && setting.value === false) return { kind: "with", at: tag.at, bindings: [], body };
    return { kind: "refusal", at: tag.at, message: "{% autoescape %} is not supported. Use the escape filter." };
  }

  /** dbt prefixes these names, which is why a model cannot call a macro that it defines itself. */
  private parseDefinition(tag: Token, prefix: string, parseParameters: () => Parameter[]): Statement {
    const name = prefix + this.parseName().name;
    return { kind: "macro", at: tag.at, name, parameters: parseParameters(), body: this.parseSection(tag).body };
  }
}

export function parseSource(source: Source): Template {
  return new TemplateParser(source).parseTemplate();
}

/** `firstLine` is the line of `file` on which `source` starts. */
export function parseTemplate(source: string, file: string, firstLine = 1): Template {
  return parseSource(new Source(source, file, firstLine));
}
