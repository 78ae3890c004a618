import type { BranchId } from "../evaluation/coverage.ts";
import { type Block, treeOf } from "../syntax/blocks.ts";
import type { BranchSpan, Span, Template } from "../syntax/tree.ts";
import { canonicalPieces, joinPieces, type Piece } from "./fingerprint.ts";

/** The body of an `if`, `elif`, `else` or `for`, or an arm of an inline `if`. */
export interface Branch extends BranchId {
  readonly kind: BranchSpan["kind"];
  readonly file: string;
  readonly line: number;
  /** The fingerprint of what is in the branch, less what is in the branches inside it. */
  readonly content: string;
  /** The fingerprint of its condition; for an `else`, of the condition before it. */
  readonly condition: string;
}

/** The index of the first piece that starts at `offset` or later. */
function pieceAt(pieces: readonly Piece[], offset: number): number {
  let low = 0;
  for (let high = pieces.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((pieces[middle]?.at ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The branches of a template, in the order in which they are written. */
export function branches(subject: Template | Block): Branch[] {
  const { source, branches: spans } = treeOf(subject);
  if (spans.length === 0) return [];
  const pieces = canonicalPieces(source);
  const within = ({ start, end }: Span): Piece[] => pieces.slice(pieceAt(pieces, start), pieceAt(pieces, end));
  const claimed = new Set<Piece>();
  // The parser finishes inner branches first, so they are the first to claim their pieces.
  const described = spans.map((span, index) => {
    const own = within(span.content).filter((piece) => !claimed.has(piece));
    for (const piece of own) claimed.add(piece);
    return { span, index, content: joinPieces(own) };
  });
  return described
    .sort((first, second) => first.span.at - second.span.at)
    .map(({ span: { kind, at, condition }, index, content }) => {
      const { file, line } = source.locate(at);
      return { source, index, kind, file, line, content, condition: joinPieces(within(condition)) };
    });
}
