import { compileMacro, compileTemplate } from "./evaluation/compiler.ts";
import { type Context, Frame, type RenderOptions, type Routine, type Surroundings } from "./evaluation/frame.ts";
import { type Definition, invoke } from "./evaluation/macro.ts";
import { finishNative } from "./evaluation/native.ts";
import { builtin, PyModule } from "./python/callables.ts";
import { Tuple } from "./python/tuple.ts";
import { type Block, parseBlock } from "./syntax/blocks.ts";
import type { NodeOf, Template } from "./syntax/tree.ts";
import { type Eventual, type Kwargs, PyObject, TemplateError, type Value } from "./values.ts";

const NO_OPTIONS: RenderOptions = {};
const textRoutines = new WeakMap<Template, Routine>();
const nativeRoutines = new WeakMap<Template, Routine>();
const definitions = new WeakMap<Block, Definition>();

function cached<K extends object, V>(cache: WeakMap<K, V>, key: K, make: (key: K) => V): V {
  let value = cache.get(key);
  if (value === undefined) {
    value = make(key);
    cache.set(key, value);
  }
  return value;
}

function compileText(template: Template): Routine {
  return compileTemplate(template, false);
}

function compileNative(template: Template): Routine {
  const routine = compileTemplate(template, true);
  routine.steps.push(finishNative);
  routine.places.push(0);
  return routine;
}

/** The template's text. It is a promise only if something that the template called gave one. */
export function renderTemplate(template: Template, context: Context, options = NO_OPTIONS): Eventual<string> {
  return new Frame(cached(textRoutines, template, compileText), { context, options }, []).run() as Eventual<string>;
}

/** Renders as dbt does for values in YAML: a template that prints just one value gives that value. */
export function renderNative(template: Template, context: Context, options = NO_OPTIONS): Eventual<Value> {
  return new Frame(cached(nativeRoutines, template, compileNative), { context, options }, []).run();
}

function macroNode(block: Block): NodeOf<"macro"> {
  const [node] = parseBlock(block).body;
  if (node?.kind === "macro") return node;
  throw new TemplateError(`The ${block.kind} '${block.name}' cannot be called.`, {
    file: block.file,
    line: block.line,
  });
}

function define(block: Block): Definition {
  return compileMacro(parseBlock(block), block.name, macroNode(block));
}

class BoundMacro extends PyObject implements Surroundings {
  readonly typeName = "macro";

  constructor(
    private readonly block: Block,
    readonly context: Context,
    readonly options: RenderOptions,
  ) {
    super();
  }

  override attribute(name: string): Value | undefined {
    const { kind, name: written, adapter } = this.block;
    // Packages call a macro this way to keep it off dbt's call stack.
    if (name === "call_macro") return this;
    if (name === "get_macro")
      return builtin(
        name,
        [],
        () => new PyModule(written, { name: written, arguments: new Tuple(macroParameters(this.block)) }),
      );
    if (name !== "get_name") return undefined;
    return builtin(name, [], () => (kind === "macro" ? written : [kind, written, adapter].filter(Boolean).join("_")));
  }

  override call(args: Value[], kwargs: Kwargs): Eventual<Value> {
    return invoke(cached(definitions, this.block, define), this, args, kwargs);
  }

  /** Each look-up binds the macro anew, and it must still be found in a list of macros. */
  override equals(other: Value): boolean {
    return other instanceof BoundMacro && other.block === this.block;
  }

  override hashKey(): unknown {
    return this.block;
  }

  override toRepr(): string {
    return `<macro ${this.block.name}>`;
  }
}

/** A callable for a macro, test or materialization. The block is parsed once, on its first call in any context. */
export function bindMacro(block: Block, context: Context, options = NO_OPTIONS): PyObject {
  return new BoundMacro(block, context, options);
}

export function macroParameters(block: Block): string[] {
  return macroNode(block).parameters.map(({ target }) => target.name);
}
