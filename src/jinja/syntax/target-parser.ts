import { ExpressionParser } from "./expression-parser.ts";
import { namedConstant } from "./operand-parser.ts";
import type { Expression, NodeOf, Parameter, Target } from "./tree.ts";

/** What tags bind: the targets of `set`, `for` and `with`, and the parameters of macros. */
export class TargetParser extends ExpressionParser {
  protected parseName(): NodeOf<"store"> {
    const { value: name, at } = this.demand("symbol", "a name");
    if (namedConstant(name) !== undefined) throw this.source.error(`Cannot assign to '${name}'. Use another name.`, at);
    return { kind: "store", at, name };
  }

  protected parseTarget(allowsMembers = false): Target {
    const first = this.parseSingleTarget(allowsMembers);
    if (!this.sees("operator", ",")) return first;
    const items = [first];
    while (this.skipOperator(",") && !this.atTupleEnd()) items.push(this.parseSingleTarget(allowsMembers));
    return { kind: "unpack", at: first.at, items };
  }

  private parseSingleTarget(allowsMembers: boolean): Target {
    if (this.skipOperator("(")) {
      this.enter();
      const inner = this.leave(this.parseTarget());
      this.demandOperator(")");
      return inner;
    }
    const store = this.parseName();
    if (!allowsMembers || !this.skipOperator(".")) return store;
    const namespace: Expression = { kind: "name", at: store.at, name: store.name };
    return { kind: "member", at: store.at, namespace, name: this.demand("symbol", "a name").value };
  }

  protected parseValue(): Expression {
    return this.whole(() => this.parseExpression());
  }

  protected parseParameters(): Parameter[] {
    const parameters: Parameter[] = [];
    const names = new Set<string>();
    this.demandOperator("(");
    if (this.skipOperator(")")) return parameters;
    do {
      const target = this.parseName();
      const { name, at } = target;
      if (names.has(name)) throw this.source.error(`There are two parameters called '${name}'. Rename one.`, at);
      names.add(name);
      if (this.skipOperator(":")) this.skipTypeHint();
      const fallback = this.skipOperator("=") ? this.parseValue() : undefined;
      if (!fallback && parameters.at(-1)?.fallback) {
        throw this.source.error(`'${name}' follows a parameter with a default. Give it one too, or move it up.`, at);
      }
      parameters.push({ target, fallback });
    } while (this.skipOperator(","));
    this.demandOperator(")");
    return parameters;
  }

  private skipTypeHint(): void {
    this.enter();
    this.demand("symbol", "the name of a type");
    if (this.skipOperator("[")) this.parseSeparated("]", () => this.skipTypeHint());
    this.leave(undefined);
  }

  /** What follows a materialization's name. Its one parameter is `supported_languages`. */
  protected parseMaterializationOptions(at: number): Parameter[] {
    let fallback: Expression = { kind: "list", at, items: [{ kind: "constant", at, value: "sql" }] };
    while (this.skipOperator(",")) {
      if (this.skipSymbol("default")) continue;
      const isAdapter = this.skipSymbol("adapter");
      if (!isAdapter && !this.skipSymbol("supported_languages")) {
        throw this.unexpected("'default', 'adapter' or 'supported_languages'");
      }
      this.demandOperator("=");
      const value = this.parseValue();
      if (!isAdapter) fallback = value;
    }
    return [{ target: { kind: "store", at, name: "supported_languages" }, fallback }];
  }
}
