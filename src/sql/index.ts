export { bind } from "./binder/bind.ts";
export type * from "./binder/binding.ts";
export { Definitions } from "./definitions.ts";
export * from "./dialect.ts";
export { type Difference, differences } from "./difference.ts";
export * from "./errors.ts";
export { type Dependencies, type InputColumn, Lineage } from "./lineage.ts";
export { normalize } from "./normal-form/normalize.ts";
export { negate, simplify } from "./normal-form/simplify.ts";
export { impliedName } from "./postgres/column-names.ts";
export { emit } from "./postgres/emit.ts";
export { loadParser, type Parser } from "./postgres/parser.ts";
export { type SqlType, storedType, typeNamed, UNKNOWN } from "./postgres/types.ts";
export { isAggregate, isBuiltIn, isRoutine, isVolatile, returnsSet } from "./postgres/typing.ts";
export { isSameLogic } from "./same-logic.ts";
export { selectOf } from "./select.ts";
export { isSelect, type Statement } from "./statements.ts";
export * from "./tree.ts";
export {
  childrenOf,
  conjunctsOf,
  fingerprintOf,
  isQuery,
  isSameTree,
  mapChildren,
  nodesIn,
  rewrite,
  storedTablesIn,
} from "./walk.ts";
