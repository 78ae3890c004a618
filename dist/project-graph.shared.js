"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  Graph: () => Graph,
  spread: () => spread
});
module.exports = stdin_exports;
var NONE = [];
var Graph = class {
  constructor(parents) {
    this.parents = parents;
    for (const [id, own] of parents) {
      for (const parent of own) {
        const siblings = this.children.get(parent);
        if (siblings) siblings.push(id);
        else this.children.set(parent, [id]);
      }
    }
  }
  parents;
  children = /* @__PURE__ */ new Map();
  parentsOf = (id) => this.parents.get(id) ?? NONE;
  childrenOf = (id) => this.children.get(id) ?? NONE;
  /** The given nodes and those above them. */
  withAncestors(ids, depth = Infinity) {
    return new Set(spread(ids, this.parentsOf, depth).keys());
  }
  withDescendants(ids, depth = Infinity) {
    return new Set(spread(ids, this.childrenOf, depth).keys());
  }
  /** Each node after its parents. The nodes on or below a cycle are left out. */
  sorted() {
    const waiting = new Map([...this.parents].map(([id, own]) => [id, own.length]));
    const order = [...this.parents.keys()].filter((id) => waiting.get(id) === 0);
    for (const id of order) {
      for (const child of this.childrenOf(id)) {
        const left = (waiting.get(child) ?? 0) - 1;
        waiting.set(child, left);
        if (left === 0) order.push(child);
      }
    }
    return order;
  }
};
function spread(starts, next, depth = Infinity) {
  const origins = /* @__PURE__ */ new Map();
  for (const id of starts) origins.set(id, id);
  let frontier = [...origins];
  for (let step = 0; step < depth && frontier.length > 0; step++) {
    const reached = [];
    for (const [id, origin] of frontier) {
      for (const neighbour of next(id)) {
        if (origins.has(neighbour)) continue;
        origins.set(neighbour, origin);
        reached.push([neighbour, origin]);
      }
    }
    frontier = reached;
  }
  return origins;
}
