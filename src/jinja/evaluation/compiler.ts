import { spend } from "../limits.ts";
import { callValue } from "../python/callables.ts";
import { str } from "../python/protocol.ts";
import type { Arm, Body, Expression, Node, NodeOf, Statement, Target, Template } from "../syntax/tree.ts";
import { children, storedNames } from "../syntax/tree.ts";
import { ExpressionCompiler } from "./expression-compiler.ts";
import type { Routine } from "./frame.ts";
import { Loop } from "./loop.ts";
import { Closure, type Definition, IMPLICIT_PARAMETERS } from "./macro.ts";
import { collectNative } from "./native.ts";
import { Scope } from "./scope.ts";
import * as steps from "./steps.ts";

/** Where `break` and `continue` go, and how many blocks were capturing text when the loop began. */
type LoopExits = Record<"break" | "continue", steps.Label> & { readonly captures: number };

/** Whether the first mention of `name` reads it; undefined if there is none. */
function readsFirst(nodes: readonly Node[], name: string): boolean | undefined {
  for (const node of nodes) {
    const isMention = (node.kind === "name" || node.kind === "store") && node.name === name;
    const reads = isMention ? node.kind === "name" : readsFirst(children(node), name);
    if (reads !== undefined) return reads;
  }
  return undefined;
}

/** Compiles one routine. Between statements its stack is empty, so a jump needs no clearing up. */
class Compiler extends ExpressionCompiler {
  private exits: LoopExits | undefined;
  /** For each open `set` or `filter` block, the slot that keeps the output from before it. */
  private readonly captures: number[] = [];

  template(body: Body): Routine {
    // A native rendering keeps its printed values in the first slot.
    this.newSlot();
    this.declare(0, body);
    this.statements(body);
    return this.routine;
  }

  macro(name: string, { parameters, body, at }: NodeOf<"macro" | "call-block">): Definition {
    const names = parameters.map(({ target }) => target.name);
    const implicit = IMPLICIT_PARAMETERS.filter(
      (special) => this.unit.source.text.includes(special) && !names.includes(special) && readsFirst(body, special),
    );
    for (const parameter of [...names, ...implicit]) this.scope.addParameter(parameter);
    this.declare(at, body);
    for (const [slot, { fallback }] of parameters.entries()) {
      if (!fallback) continue;
      const given = { index: 0 };
      this.emit(at, (frame) => {
        if (frame.slots[slot] !== undefined) frame.next = given.index;
      });
      this.expression(fallback);
      this.emit(at, steps.store(slot));
      this.place(given);
    }
    this.statements(body);
    return { name, parameters: names, implicit, routine: this.routine };
  }

  /** Pushes a routine that sees this one's variables. */
  private closure(at: number, define: (compiler: Compiler) => Definition): void {
    const definition = define(new Compiler(this.unit, "nested", this));
    this.emit(at, (frame) => frame.push(new Closure(definition, frame)));
  }

  /** Pushes a routine of the compiler's own, whose arguments `compile` finds on the stack. */
  private helper(at: number, parameters: string[], compile: (compiler: Compiler) => void): void {
    this.closure(at, (compiler) => {
      for (const _ of parameters) {
        const slot = compiler.newSlot();
        compiler.emit(at, (frame) => frame.push(frame.slots[slot] ?? null));
      }
      compile(compiler);
      return { name: "loop", parameters, implicit: [], routine: compiler.routine };
    });
  }

  /** Gives the names that `body` sets their starting values, anew on each entry. */
  private declare(at: number, body: Body): void {
    const { level } = this;
    const variables = this.scope.addAssigned(body);
    if (variables.length === 0) return;
    this.emit(at, (frame) => {
      for (const { slot, origin } of variables) frame.slots[slot] = origin && steps.readVariable(frame, level, origin);
    });
  }

  private inScope(compile: () => void): void {
    const { scope, conditional } = this;
    this.scope = new Scope(this, scope);
    this.conditional = false;
    compile();
    this.scope = scope;
    this.conditional = conditional;
  }

  private statements(body: Body): void {
    for (const statement of body) this.statement(statement);
  }

  private statement(node: Statement): void {
    const { at } = node;
    switch (node.kind) {
      case "text":
        if (this.collectsValues()) this.output(at, { kind: "constant", at, value: node.text });
        else this.emit(at, steps.write(node.text));
        break;
      case "output":
        this.output(at, node.value);
        break;
      case "do":
        this.expression(node.value);
        this.emit(at, steps.discard);
        break;
      case "set":
        this.expression(node.value);
        this.assign(node.target);
        break;
      case "if":
        this.branches(node);
        break;
      case "for":
        this.forTag(node);
        break;
      case "capture":
        this.capture(node);
        break;
      case "with":
        this.withTag(node);
        break;
      case "macro":
        this.closure(at, (compiler) => compiler.macro(node.name, node));
        this.assign({ kind: "store", at, name: node.name });
        break;
      case "call-block":
        this.operands(node.call.callee, node.call.args);
        this.closure(at, (compiler) => compiler.macro("caller", node));
        this.emit(at, steps.call(node.call.args, true));
        this.print(at);
        break;
      case "refusal":
        this.emit(at, steps.refuse(node.message));
        break;
      default:
        this.leaveIteration(node);
    }
  }

  private collectsValues(): boolean {
    return this.unit.native && this.level === 0 && this.captures.length === 0;
  }

  private output(at: number, value: Expression): void {
    this.expression(value);
    this.print(at, value);
  }

  private print(at: number, printed?: Expression): void {
    const write = printed ? steps.print : steps.printText;
    this.emit(at, this.collectsValues() ? collectNative(printed) : write);
  }

  private assign(target: Target): void {
    const { at } = target;
    if (target.kind === "store" && target.name === "loop" && this.exits) {
      throw this.unit.source.error("'loop' cannot be assigned to inside a for loop. Use another name.", at);
    }
    if (target.kind === "store") this.emit(at, steps.store(this.scope.write(target.name, this.conditional).slot));
    else if (target.kind === "member") {
      this.expression(target.namespace);
      this.emit(at, steps.storeMember(target.name));
    } else {
      this.emit(at, steps.unpack(target.items.length));
      for (const item of target.items) this.assign(item);
    }
  }

  /** Assigns to names that belong to the present scope from its start. */
  private bind(target: Target): void {
    for (const name of storedNames(target)) this.scope.addParameter(name);
    this.assign(target);
  }

  private arm(at: number, { body, branch }: Arm<Body>): void {
    this.markReached(at, branch);
    this.statements(body);
  }

  private branches({ arms, at }: NodeOf<"if">): void {
    const { conditional } = this;
    const end = { index: 0 };
    this.conditional = true;
    for (const arm of arms) {
      const next = { index: 0 };
      if (arm.test) {
        this.expression(arm.test);
        this.emit(arm.test.at, steps.jumpUnless(next));
      }
      this.arm(at, arm);
      if (arm !== arms.at(-1)) this.emit(at, steps.jump(end));
      this.place(next);
    }
    this.place(end);
    this.conditional = conditional;
  }

  private forTag(node: NodeOf<"for">): void {
    const { at } = node;
    this.expression(node.items);
    this.emit(at, steps.constant(0));
    if (!node.recursive) {
      this.emit(at, steps.constant(null));
      this.loop(node);
      return;
    }
    this.helper(at, ["items", "depth", "recurse"], (compiler) => compiler.loop(node));
    this.emit(at, (frame) => {
      const args = frame.popMany(3);
      return frame.pushEventual(callValue(args[2] ?? null, args));
    });
    this.print(at);
  }

  /** Starts with the items, the depth and the routine for recursion on the stack. */
  private loop({ target, filter, each, otherwise, at }: NodeOf<"for">): void {
    const { exits } = this;
    const own = { break: { index: 0 }, continue: { index: 0 }, captures: this.captures.length };
    if (filter) this.helper(at, ["item"], (compiler) => compiler.loopFilter(target, filter));
    else this.emit(at, steps.constant(null));
    let slot = 0;
    this.inScope(() => {
      slot = this.scope.addParameter("loop").slot;
      this.emit(at, (frame) => {
        const [items = null, depth, recurse = null, test = null] = frame.popMany(4);
        frame.slots[slot] = new Loop(items, test, Number(depth), recurse);
      });
      this.place(own.continue);
      this.emit(at, (frame) => frame.pushEventual((frame.slots[slot] as Loop).advance()));
      this.emit(at, (frame) => {
        spend(own.break.index - own.continue.index);
        if (frame.pop()) frame.push((frame.slots[slot] as Loop).current);
        else frame.next = own.break.index;
      });
      this.exits = own;
      this.bind(target);
      this.declare(at, each.body);
      this.arm(at, each);
      this.exits = exits;
    });
    this.emit(at, (frame) => {
      (frame.slots[slot] as Loop).completed = true;
      frame.next = own.continue.index;
    });
    this.place(own.break);
    if (otherwise) this.loopElse(at, slot, otherwise);
  }

  private loopFilter(target: Target, filter: Expression): void {
    this.bind(target);
    this.expression(filter);
    this.emit(filter.at, (frame) => frame.finish(frame.pop()));
  }

  private loopElse(at: number, slot: number, otherwise: Arm<Body>): void {
    const end = { index: 0 };
    this.emit(at, (frame) => {
      if ((frame.slots[slot] as Loop).completed) frame.next = end.index;
    });
    this.inScope(() => {
      this.declare(at, otherwise.body);
      this.arm(at, otherwise);
    });
    this.place(end);
  }

  private leaveIteration({ kind, at }: NodeOf<"break" | "continue">): void {
    if (!this.exits) throw this.unit.source.error(`{% ${kind} %} is outside of a loop. Remove it.`, at);
    const abandoned = this.captures[this.exits.captures];
    if (abandoned !== undefined) {
      this.emit(at, (frame) => {
        frame.output = str(frame.slots[abandoned] ?? "");
      });
    }
    this.emit(at, steps.jump(this.exits[kind]));
  }

  private capture({ target, body, value, at }: NodeOf<"capture">): void {
    const slot = this.newSlot();
    this.emit(at, (frame) => {
      frame.slots[slot] = frame.output;
      frame.output = "";
    });
    this.inScope(() => {
      this.captures.push(slot);
      this.declare(at, body);
      this.statements(body);
      this.captures.pop();
      this.emit(at, (frame) => {
        frame.push(frame.takeOutput());
        frame.output = str(frame.slots[slot] ?? "");
      });
      this.expression(value);
    });
    if (target) this.assign(target);
    else this.print(at);
  }

  private withTag({ bindings, body, at }: NodeOf<"with">): void {
    for (const { value } of bindings) this.expression(value);
    this.inScope(() => {
      for (const { target } of bindings.toReversed()) this.bind(target);
      this.declare(at, body);
      this.statements(body);
    });
  }
}

export function compileTemplate({ source, body }: Template, native: boolean): Routine {
  return new Compiler({ source, native }, "template").template(body);
}

/** Compiles a block of a macro file, which is where `return` stops. */
export function compileMacro({ source }: Template, name: string, macro: NodeOf<"macro">): Definition {
  return new Compiler({ source, native: false }, "macro").macro(name, macro);
}
