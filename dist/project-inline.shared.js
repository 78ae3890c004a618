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
  inlineNodeOf: () => inlineNodeOf,
  withInline: () => withInline
});
module.exports = stdin_exports;
var NAME = "inline_query";
var PLACE = "<inline>";
function withInline(find, owner, text) {
  const file = { owner, path: PLACE, shown: PLACE, directories: [], stem: NAME, extension: ".sql", text };
  return (folders, ...extensions) => {
    const found = find(folders, ...extensions);
    return folders.join() === "analysis" && extensions.includes(".sql") ? [...found, file] : found;
  };
}
function inlineNodeOf({ nodes, disabled }) {
  const node = [...nodes.values(), ...disabled].find(({ path }) => path === PLACE);
  if (node?.kind !== "analysis") throw new Error("The project was read without inline SQL.");
  return node;
}
