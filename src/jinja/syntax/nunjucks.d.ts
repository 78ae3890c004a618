/** The part of nunjucks's parser that is used here. The package has no typings of its own. */
declare module "nunjucks/src/parser.js" {
  /** A node that nunjucks's own rules build around the operands that a subclass supplies. */
  export type OperatorNode<Operand> =
    | { typename: "Or" | "And" | "Pow"; left: Parsed<Operand>; right: Parsed<Operand> }
    | { typename: "Not"; target: Parsed<Operand> };
  export type Parsed<Operand> = Operand | OperatorNode<Operand>;

  export class Parser<Token extends { type: string }, Operand> {
    constructor(tokens: { nextToken(): Token });
    protected nextToken(): Token;
    protected peekToken(): Token;
    protected skip(type: Token["type"]): boolean;
    protected skipValue(type: Token["type"], value: string): boolean;
    protected skipSymbol(value: string): boolean;
    /** `or` over `and` over `parseNot`. */
    protected parseOr(): Parsed<Operand>;
    /** `not` over `parseIn`. */
    protected parseNot(): Parsed<Operand>;
    protected parseIn(): Operand;
    /** `**` over `parseUnary`. */
    protected parsePow(): Parsed<Operand>;
    protected parseUnary(): Operand;
  }
}
