import { LIMITS } from "../limits.ts";
import type { BinaryOperator } from "../values.ts";
import { OperandParser } from "./operand-parser.ts";
import type { Comparison, Expression, NodeOf } from "./tree.ts";

const COMPARISONS: readonly Comparison[] = ["==", "!=", "<", "<=", ">", ">="];
const SUMS: readonly BinaryOperator[] = ["+", "-"];
const PRODUCTS: readonly BinaryOperator[] = ["*", "/", "//", "%"];

/** Operators. Nunjucks's rules for `or`, `and`, `not` and `**` are Jinja's; the others bind differently there. */
export class ExpressionParser extends OperandParser {
  /** Reads an expression that is not part of another one. */
  protected whole<T extends Expression>(parse: () => T): T {
    const before = this.lexer.count;
    const node = parse();
    if (this.lexer.count - before > LIMITS.nesting) this.checkHeight(node);
    return node;
  }

  /** An expression without an inline `if`. */
  protected parseCondition(): Expression {
    return this.adopt(this.parseOr());
  }

  protected override parseExpression(): Expression {
    const at = this.here();
    let node = this.parseCondition();
    while (this.sees("symbol", "if")) node = this.parseConditional(node, at);
    return node;
  }

  private parseConditional(body: Expression, at: number): Expression {
    const content = { start: at, end: this.nextToken().at };
    const start = this.here();
    const test = this.parseCondition();
    const condition = { start, end: this.here() };
    const chosen = { body, branch: this.addBranch({ kind: "if", at, content, condition }) };
    if (!this.skipSymbol("else")) return { kind: "conditional", at, test, chosen, otherwise: undefined };
    const elseAt = this.here();
    this.enter();
    const other = this.leave(this.parseExpression());
    const branch = this.addBranch({
      kind: "else",
      at: elseAt,
      content: { start: elseAt, end: this.here() },
      condition,
    });
    return { kind: "conditional", at, test, chosen, otherwise: { body: other, branch } };
  }

  private takeOperator<T extends string>(operators: readonly T[]): T | undefined {
    const { type, value } = this.peekToken();
    if (type !== "operator" || !operators.includes(value as T)) return undefined;
    return this.nextToken().value as T;
  }

  private takeComparison(): Comparison | undefined {
    if (this.peekToken().type !== "symbol") return this.takeOperator(COMPARISONS);
    if (this.skipSymbol("in")) return "in";
    if (!this.skipSymbol("not")) return undefined;
    if (!this.skipSymbol("in")) throw this.unexpected("'in' after 'not'");
    return "not in";
  }

  protected override parseIn(): Expression {
    const first = this.parseSum();
    const at = this.here();
    const rest: NodeOf<"compare">["rest"][number][] = [];
    for (let operator = this.takeComparison(); operator; operator = this.takeComparison()) {
      rest.push({ operator, operand: this.parseSum() });
    }
    return rest.length > 0 ? { kind: "compare", at, first, rest } : first;
  }

  private parseSum(): Expression {
    let left = this.parseJoined();
    for (;;) {
      const at = this.here();
      const operator = this.takeOperator(SUMS);
      if (!operator) return left;
      left = { kind: "binary", at, operator, left, right: this.parseJoined() };
    }
  }

  private parseJoined(): Expression {
    const first = this.parseProduct();
    if (!this.sees("operator", "~")) return first;
    const items = [first];
    while (this.skipOperator("~")) items.push(this.parseProduct());
    return { kind: "concat", at: first.at, items };
  }

  private parseProduct(): Expression {
    let left = this.adopt(this.parsePow());
    for (;;) {
      const at = this.here();
      const operator = this.takeOperator(PRODUCTS);
      if (!operator) return left;
      left = { kind: "binary", at, operator, left, right: this.adopt(this.parsePow()) };
    }
  }
}
