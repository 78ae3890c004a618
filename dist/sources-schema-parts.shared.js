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
  partOf: () => partOf,
  partTypesOf: () => partTypesOf
});
module.exports = stdin_exports;
var import_sources_facts_comparisons_shared = require("./sources-facts-comparisons.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
function partTypesOf(type) {
  const { kind, parts: parts2 } = (0, import_dialects_types_shared.shapeOf)(type);
  const keys = kind === "array" ? [import_sources_facts_comparisons_shared.ITEM] : kind === "map" ? [import_sources_facts_comparisons_shared.ENTRY.key, import_sources_facts_comparisons_shared.ENTRY.value] : [];
  return new Map(
    parts2.map((part, place) => [keys[place] ?? part.name?.toLowerCase() ?? `_field_${place + 1}`, part.type])
  );
}
function fieldTypesBelow({ fieldTypes }, key) {
  if (!fieldTypes || key === import_sources_facts_comparisons_shared.ITEM) return fieldTypes;
  const below = [...fieldTypes].filter(([path]) => path.startsWith(`${key}.`));
  return new Map(below.map(([path, type]) => [path.slice(key.length + 1), type]));
}
var parts = /* @__PURE__ */ new WeakMap();
function partOf(owner, key) {
  const known = parts.get(owner) ?? /* @__PURE__ */ new Map();
  const found = known.get(key);
  if (found) return found;
  const type = owner.warehouseType ? partTypesOf(owner.warehouseType).get(key) : owner.fieldTypes?.get(key);
  const part = {
    table: owner.table,
    // The name hints at the type and the values. `order_ids` has ids.
    name: key === import_sources_facts_comparisons_shared.ITEM ? owner.name.replace(/s$/, "") : key,
    label: `${owner.label}${key === import_sources_facts_comparisons_shared.ITEM ? "" : "."}${key}`,
    isMember: true,
    within: { owner, key },
    fieldTypes: fieldTypesBelow(owner, key),
    warehouseType: type,
    declaredType: type && (0, import_dialects_types_shared.storageOf)(type)
  };
  parts.set(owner, known.set(key, part));
  return part;
}
