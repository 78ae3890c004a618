import {
  bindMacro,
  builtin,
  iterate,
  PySet,
  parseTemplate,
  renderTemplate,
  scanBlocks,
} from "../../src/jinja/index.ts";

/** A context of `names`, the macros of one file, and `set`. */
export function contextOf({ names = {}, macros = "", options = {} } = {}) {
  const members = new Map(
    Object.entries({ set: builtin("set", ["items"], (items) => new PySet(iterate(items))), ...names }),
  );
  const context = { lookup: (name) => members.get(name) };
  for (const block of scanBlocks(macros, "macros.sql")) members.set(block.name, bindMacro(block, context, options));
  return context;
}

export function render(source, setting = {}) {
  return renderTemplate(parseTemplate(source, "model.sql"), contextOf(setting), setting.options);
}

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Expected an error.");
}
