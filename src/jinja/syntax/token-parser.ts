import { type Parsed, Parser } from "nunjucks/src/parser.js";
import { LIMITS, overLimit } from "../limits.ts";
import { Lexer, type Token, type TokenType } from "./lexer.ts";
import type { Source } from "./source.ts";
import { type BranchSpan, children, type Expression, type Node } from "./tree.ts";

function describe({ type, value }: Token): string {
  if (type === "end") return "the end of the template";
  return type === "string" ? "a string" : `'${value.slice(0, 40)}'`;
}

/** Nunjucks's parser on our tokens, with located errors and a limit on nesting. */
export abstract class TokenParser extends Parser<Token, Expression> {
  protected readonly branches: BranchSpan[] = [];
  protected readonly lexer: Lexer;
  private nesting = 0;

  constructor(protected readonly source: Source) {
    const lexer = new Lexer(source);
    super(lexer);
    this.lexer = lexer;
  }

  /** The offset of the next token. */
  protected here(): number {
    return this.peekToken().at;
  }

  protected sees(type: TokenType, value: string): boolean {
    const token = this.peekToken();
    return token.value === value && token.type === type;
  }

  protected skipOperator(operator: string): boolean {
    return this.skipValue("operator", operator);
  }

  protected unexpected(wanted: string, token = this.peekToken()): Error {
    const advice = token.value === "{" ? " Inside a tag, leave out the inner {{ }}." : "";
    return this.source.error(`Expected ${wanted} but found ${describe(token)}.${advice}`, token.at);
  }

  protected demand(type: TokenType, wanted: string): Token {
    if (this.peekToken().type !== type) throw this.unexpected(wanted);
    return this.nextToken();
  }

  protected demandOperator(operator: string): void {
    if (!this.skipOperator(operator)) throw this.unexpected(`'${operator}'`);
  }

  /** Items with commas between them, up to and including `closing`. A comma may follow the last one. */
  protected parseSeparated(closing: string, parseItem: () => void): void {
    while (!this.skipOperator(closing)) {
      parseItem();
      if (!this.skipOperator(",") && !this.sees("operator", closing)) throw this.unexpected(`',' or '${closing}'`);
    }
  }

  protected addBranch(branch: BranchSpan): number {
    return this.branches.push(branch) - 1;
  }

  private checkNesting(depth: number, at: number): void {
    if (depth <= LIMITS.nesting) return;
    const { message } = overLimit("The nesting here", LIMITS.nesting, "Move some of it into {% set %} or a macro.");
    throw this.source.error(message, at);
  }

  protected enter(): void {
    this.checkNesting(++this.nesting, this.here());
  }

  protected leave<T>(result: T): T {
    this.nesting--;
    return result;
  }

  /** A chain such as `a + b + c` is read in a loop, yet its tree is as deep as it is long. */
  protected checkHeight(node: Node, depth = 0): void {
    this.checkNesting(depth, node.at);
    for (const child of children(node)) this.checkHeight(child, depth + 1);
  }

  protected override parseNot(): Parsed<Expression> {
    this.enter();
    return this.leave(super.parseNot());
  }

  /** Our node for what one of nunjucks's rules gave. */
  protected adopt(node: Parsed<Expression>, depth = 0): Expression {
    if ("kind" in node) return node;
    this.checkNesting(depth, this.here());
    if (node.typename === "Not") {
      const operand = this.adopt(node.target, depth + 1);
      return { kind: "unary", at: operand.at, operator: "not", operand };
    }
    const left = this.adopt(node.left, depth + 1);
    const right = this.adopt(node.right, depth + 1);
    if (node.typename === "Pow") return { kind: "binary", at: left.at, operator: "**", left, right };
    return { kind: node.typename === "Or" ? "or" : "and", at: left.at, left, right };
  }
}
