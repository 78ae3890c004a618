import { LIMITS } from "../limits.ts";
import { Float, normalizeInt } from "../python/numbers.ts";
import type { Value } from "../values.ts";
import type { Token } from "./lexer.ts";
import { TokenParser } from "./token-parser.ts";
import type { Arguments, Expression } from "./tree.ts";

const NO_ARGUMENTS: Arguments = { positional: [], keywords: [], spread: undefined, spreadKeywords: undefined };
const LITERAL_TOKENS = ["string", "int", "float"];

export function namedConstant(name: string): Value | undefined {
  if (name === "true" || name === "True") return true;
  if (name === "false" || name === "False") return false;
  return name === "none" || name === "None" ? null : undefined;
}

/** Literals and names, and the look-ups, calls, filters and tests that follow them. */
export abstract class OperandParser extends TokenParser {
  protected abstract parseExpression(): Expression;

  /** One item, or a tuple when there are commas. Only in brackets may it be empty. */
  protected parseTuple(parseItem: () => Expression = () => this.parseExpression()): Expression {
    const at = this.here();
    const first = parseItem();
    if (!this.sees("operator", ",")) return first;
    const items = [first];
    while (this.skipOperator(",") && !this.atTupleEnd()) items.push(parseItem());
    return { kind: "tuple", at, items };
  }

  protected atTupleEnd(): boolean {
    const { type } = this.peekToken();
    return type === "variable-end" || type === "block-end" || this.sees("operator", ")");
  }

  protected override parseUnary(): Expression {
    let node = this.parseSigned();
    for (;;) {
      const { at } = this.peekToken();
      if (this.skipOperator("|")) node = this.parseOneFilter(node);
      else if (this.skipSymbol("is")) node = this.parseTest(node);
      else if (this.sees("operator", "(")) node = { kind: "call", at, callee: node, args: this.parseArguments() };
      else return node;
    }
  }

  private parseSigned(): Expression {
    const { type, value, at } = this.peekToken();
    if (type !== "operator" || (value !== "-" && value !== "+")) return this.parseLookups(this.parseAtom());
    this.nextToken();
    this.enter();
    return this.leave({ kind: "unary", at, operator: value, operand: this.parseSigned() });
  }

  private parseAtom(): Expression {
    const token = this.nextToken();
    const { type, value, at } = token;
    if (type === "symbol") {
      const constant = namedConstant(value);
      return constant === undefined ? { kind: "name", at, name: value } : { kind: "constant", at, value: constant };
    }
    if (type === "string") {
      let text = value;
      while (this.peekToken().type === "string") text += this.nextToken().value;
      return { kind: "constant", at, value: text };
    }
    if (type === "int") return this.integer(token);
    if (type === "float") return { kind: "constant", at, value: new Float(Number(value.replaceAll("_", ""))) };
    if (type === "operator" && value === "(") return this.parseGroup(at);
    if (type === "operator" && (value === "[" || value === "{")) return this.parseCollection(token);
    throw this.unexpected("an expression", token);
  }

  private integer({ value, at }: Token): Expression {
    const digits = value.replaceAll("_", "");
    const small = Number(digits);
    if (Number.isSafeInteger(small)) return { kind: "constant", at, value: small };
    if (digits.length * 4 > LIMITS.integerBits) throw this.source.error("This number is too long. Quote it.", at);
    return { kind: "constant", at, value: normalizeInt(BigInt(digits)) };
  }

  private parseGroup(at: number): Expression {
    if (this.skipOperator(")")) return { kind: "tuple", at, items: [] };
    const node = this.parseTuple();
    this.demandOperator(")");
    return node;
  }

  private parseCollection({ value, at }: Token): Expression {
    const isList = value === "[";
    const items: Expression[] = [];
    this.parseSeparated(isList ? "]" : "}", () => {
      if (!isList && this.sees("operator", "{")) throw this.unexpected("a key");
      items.push(this.parseExpression());
      if (isList) return;
      this.demandOperator(":");
      items.push(this.parseExpression());
    });
    return { kind: isList ? "list" : "dict", at, items };
  }

  private parseLookups(atom: Expression): Expression {
    let node = atom;
    for (;;) {
      const { type, value } = this.peekToken();
      if (type !== "operator") return node;
      if (value === "(") node = { kind: "call", at: node.at, callee: node, args: this.parseArguments() };
      else if (value === ".") node = this.parseDotted(node);
      else if (value === "[") node = this.parseSubscript(node);
      else return node;
    }
  }

  private parseDotted(target: Expression): Expression {
    this.nextToken();
    const token = this.nextToken();
    if (token.type === "symbol") return { kind: "attribute", at: token.at, target, name: token.value };
    if (token.type !== "int") throw this.unexpected("a name after the dot", token);
    return { kind: "item", at: token.at, target, key: this.integer(token) };
  }

  private parseSubscript(target: Expression): Expression {
    const { at } = this.nextToken();
    if (this.skipOperator("]")) return { kind: "item", at, target, key: { kind: "tuple", at, items: [] } };
    const none: Expression = { kind: "constant", at, value: null };
    const bound = (): Expression =>
      this.sees("operator", ":") || this.sees("operator", "]") ? none : this.parseExpression();
    const start = this.sees("operator", ":") ? none : this.parseTuple();
    const node: Expression = this.skipOperator(":")
      ? { kind: "slice", at, target, bounds: [start, bound(), this.skipOperator(":") ? bound() : none] }
      : { kind: "item", at, target, key: start };
    this.demandOperator("]");
    return node;
  }

  private parseArguments(): Arguments {
    const positional: Expression[] = [];
    const keywords: { name: string; value: Expression }[] = [];
    const named = new Set<string>();
    let spread: Expression | undefined;
    let spreadKeywords: Expression | undefined;
    this.nextToken();
    this.parseSeparated(")", () => {
      const first = this.peekToken();
      if (spreadKeywords) throw this.unexpected("')' after the ** argument");
      if (this.skipOperator("**")) spreadKeywords = this.parseExpression();
      else if (!spread && this.skipOperator("*")) spread = this.parseExpression();
      else {
        const value = this.parseExpression();
        const isWord = first.type === "symbol" && (value.kind === "name" || value.kind === "constant");
        if (isWord && this.skipOperator("=")) {
          if (named.has(first.value)) throw this.source.error(`'${first.value}' is given twice. Keep one.`, first.at);
          named.add(first.value);
          keywords.push({ name: first.value, value: this.parseExpression() });
        } else if (spread || keywords.length > 0) {
          throw this.source.error("A positional argument cannot come this late. Name it or move it up.", first.at);
        } else positional.push(value);
      }
    });
    return { positional, keywords, spread, spreadKeywords };
  }

  private parseDottedName(wanted: string): string {
    let name = this.demand("symbol", wanted).value;
    while (this.skipOperator(".")) name += `.${this.demand("symbol", wanted).value}`;
    return name;
  }

  protected parseOneFilter(input: Expression): Expression {
    const at = this.here();
    const name = this.parseDottedName("the name of a filter");
    return { kind: "filter", at, input, name, args: this.sees("operator", "(") ? this.parseArguments() : NO_ARGUMENTS };
  }

  private parseTest(input: Expression): Expression {
    const negated = this.skipSymbol("not");
    const at = this.here();
    const name = this.parseDottedName("the name of a test");
    const test: Expression = { kind: "test", at, input, name, args: this.parseTestArguments() };
    return negated ? { kind: "unary", at, operator: "not", operand: test } : test;
  }

  /** A test may take one argument without brackets, as in `n is divisibleby 3`. */
  private parseTestArguments(): Arguments {
    if (this.sees("operator", "(")) return this.parseArguments();
    if (this.sees("symbol", "is")) throw this.unexpected("'and' or 'or' between two tests");
    const { type, value } = this.peekToken();
    const startsOperand =
      LITERAL_TOKENS.includes(type) ||
      (type === "symbol" && value !== "else" && value !== "or" && value !== "and") ||
      (type === "operator" && (value === "[" || value === "{"));
    return startsOperand ? { ...NO_ARGUMENTS, positional: [this.parseLookups(this.parseAtom())] } : NO_ARGUMENTS;
  }
}
