import { shapeOf, storageOf, type Type } from "../../dialects/types.ts";
import { ENTRY, ITEM } from "../facts/json.ts";
import type { SourceColumn } from "./tables.ts";

/** The types inside a struct, array or map, by the keys that their members have. */
export function partTypesOf(type: Type): Map<string, Type> {
  const { kind, parts } = shapeOf(type);
  const keys = kind === "array" ? [ITEM] : kind === "map" ? [ENTRY.key, ENTRY.value] : [];
  return new Map(
    parts.map((part, place) => [keys[place] ?? part.name?.toLowerCase() ?? `_field_${place + 1}`, part.type]),
  );
}

/** The declared fields below the key. An array's element has those of the array. */
function fieldTypesBelow({ fieldTypes }: SourceColumn, key: string): ReadonlyMap<string, Type> | undefined {
  if (!fieldTypes || key === ITEM) return fieldTypes;
  const below = [...fieldTypes].filter(([path]) => path.startsWith(`${key}.`));
  return new Map(below.map(([path, type]) => [path.slice(key.length + 1), type]));
}

const parts = new WeakMap<SourceColumn, Map<string, SourceColumn>>();

/** A field of a struct or the element of an array, which has a type of its own. The same arguments give the same object. */
export function partOf(owner: SourceColumn, key: string): SourceColumn {
  const known = parts.get(owner) ?? new Map<string, SourceColumn>();
  const found = known.get(key);
  if (found) return found;
  const type = owner.warehouseType ? partTypesOf(owner.warehouseType).get(key) : owner.fieldTypes?.get(key);
  const part: SourceColumn = {
    table: owner.table,
    // The name hints at the type and the values. `order_ids` has ids.
    name: key === ITEM ? owner.name.replace(/s$/, "") : key,
    label: `${owner.label}${key === ITEM ? "" : "."}${key}`,
    isMember: true,
    within: { owner, key },
    fieldTypes: fieldTypesBelow(owner, key),
    warehouseType: type,
    declaredType: type && storageOf(type),
  };
  parts.set(owner, known.set(key, part));
  return part;
}
