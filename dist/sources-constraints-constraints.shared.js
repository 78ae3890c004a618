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
  columnsSql: () => columnsSql,
  generate: () => generate,
  loadGenerated: () => loadGenerated,
  tuplesOf: () => tuplesOf
});
module.exports = stdin_exports;
var import_sources_magnitude_shared = require("./sources-magnitude.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_compile_compiler_shared = require("./compile-compiler.shared.js");
var import_run_seeds_seed_table_shared = require("./run-seeds-seed-table.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_group_shared = require("./group.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_crypto = require("node:crypto");
var require_types = (0, import_runtime_shared.__commonJS)({
  "node_modules/ret/lib/types.js"(exports, module2) {
    module2.exports = {
      ROOT: 0,
      GROUP: 1,
      POSITION: 2,
      SET: 3,
      RANGE: 4,
      REPETITION: 5,
      REFERENCE: 6,
      CHAR: 7
    };
  }
});
var require_sets = (0, import_runtime_shared.__commonJS)({
  "node_modules/ret/lib/sets.js"(exports) {
    var types = require_types();
    var INTS = function() {
      return [{ type: types.RANGE, from: 48, to: 57 }];
    };
    var WORDS2 = function() {
      return [
        { type: types.CHAR, value: 95 },
        { type: types.RANGE, from: 97, to: 122 },
        { type: types.RANGE, from: 65, to: 90 }
      ].concat(INTS());
    };
    var WHITESPACE = function() {
      return [
        { type: types.CHAR, value: 9 },
        { type: types.CHAR, value: 10 },
        { type: types.CHAR, value: 11 },
        { type: types.CHAR, value: 12 },
        { type: types.CHAR, value: 13 },
        { type: types.CHAR, value: 32 },
        { type: types.CHAR, value: 160 },
        { type: types.CHAR, value: 5760 },
        { type: types.CHAR, value: 6158 },
        { type: types.CHAR, value: 8192 },
        { type: types.CHAR, value: 8193 },
        { type: types.CHAR, value: 8194 },
        { type: types.CHAR, value: 8195 },
        { type: types.CHAR, value: 8196 },
        { type: types.CHAR, value: 8197 },
        { type: types.CHAR, value: 8198 },
        { type: types.CHAR, value: 8199 },
        { type: types.CHAR, value: 8200 },
        { type: types.CHAR, value: 8201 },
        { type: types.CHAR, value: 8202 },
        { type: types.CHAR, value: 8232 },
        { type: types.CHAR, value: 8233 },
        { type: types.CHAR, value: 8239 },
        { type: types.CHAR, value: 8287 },
        { type: types.CHAR, value: 12288 },
        { type: types.CHAR, value: 65279 }
      ];
    };
    var NOTANYCHAR = function() {
      return [
        { type: types.CHAR, value: 10 },
        { type: types.CHAR, value: 13 },
        { type: types.CHAR, value: 8232 },
        { type: types.CHAR, value: 8233 }
      ];
    };
    exports.words = function() {
      return { type: types.SET, set: WORDS2(), not: false };
    };
    exports.notWords = function() {
      return { type: types.SET, set: WORDS2(), not: true };
    };
    exports.ints = function() {
      return { type: types.SET, set: INTS(), not: false };
    };
    exports.notInts = function() {
      return { type: types.SET, set: INTS(), not: true };
    };
    exports.whitespace = function() {
      return { type: types.SET, set: WHITESPACE(), not: false };
    };
    exports.notWhitespace = function() {
      return { type: types.SET, set: WHITESPACE(), not: true };
    };
    exports.anyChar = function() {
      return { type: types.SET, set: NOTANYCHAR(), not: true };
    };
  }
});
var require_util = (0, import_runtime_shared.__commonJS)({
  "node_modules/ret/lib/util.js"(exports) {
    var types = require_types();
    var sets = require_sets();
    var CTRL = "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^ ?";
    var SLSH = { "0": 0, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13 };
    exports.strToChars = function(str) {
      var chars_regex = /(\[\\b\])|(\\)?\\(?:u([A-F0-9]{4})|x([A-F0-9]{2})|(0?[0-7]{2})|c([@A-Z\[\\\]\^?])|([0tnvfr]))/g;
      str = str.replace(chars_regex, function(s, b, lbs, a16, b16, c8, dctrl, eslsh) {
        if (lbs) {
          return s;
        }
        var code = b ? 8 : a16 ? parseInt(a16, 16) : b16 ? parseInt(b16, 16) : c8 ? parseInt(c8, 8) : dctrl ? CTRL.indexOf(dctrl) : SLSH[eslsh];
        var c = String.fromCharCode(code);
        if (/[\[\]{}\^$.|?*+()]/.test(c)) {
          c = "\\" + c;
        }
        return c;
      });
      return str;
    };
    exports.tokenizeClass = function(str, regexpStr) {
      var tokens = [];
      var regexp = /\\(?:(w)|(d)|(s)|(W)|(D)|(S))|((?:(?:\\)(.)|([^\]\\]))-(?:\\)?([^\]]))|(\])|(?:\\)?(.)/g;
      var rs, c;
      while ((rs = regexp.exec(str)) != null) {
        if (rs[1]) {
          tokens.push(sets.words());
        } else if (rs[2]) {
          tokens.push(sets.ints());
        } else if (rs[3]) {
          tokens.push(sets.whitespace());
        } else if (rs[4]) {
          tokens.push(sets.notWords());
        } else if (rs[5]) {
          tokens.push(sets.notInts());
        } else if (rs[6]) {
          tokens.push(sets.notWhitespace());
        } else if (rs[7]) {
          tokens.push({
            type: types.RANGE,
            from: (rs[8] || rs[9]).charCodeAt(0),
            to: rs[10].charCodeAt(0)
          });
        } else if (c = rs[12]) {
          tokens.push({
            type: types.CHAR,
            value: c.charCodeAt(0)
          });
        } else {
          return [tokens, regexp.lastIndex];
        }
      }
      exports.error(regexpStr, "Unterminated character class");
    };
    exports.error = function(regexp, msg) {
      throw new SyntaxError("Invalid regular expression: /" + regexp + "/: " + msg);
    };
  }
});
var require_positions = (0, import_runtime_shared.__commonJS)({
  "node_modules/ret/lib/positions.js"(exports) {
    var types = require_types();
    exports.wordBoundary = function() {
      return { type: types.POSITION, value: "b" };
    };
    exports.nonWordBoundary = function() {
      return { type: types.POSITION, value: "B" };
    };
    exports.begin = function() {
      return { type: types.POSITION, value: "^" };
    };
    exports.end = function() {
      return { type: types.POSITION, value: "$" };
    };
  }
});
var require_lib = (0, import_runtime_shared.__commonJS)({
  "node_modules/ret/lib/index.js"(exports, module2) {
    var util = require_util();
    var types = require_types();
    var sets = require_sets();
    var positions = require_positions();
    module2.exports = function(regexpStr) {
      var i = 0, l, c, start = { type: types.ROOT, stack: [] }, lastGroup = start, last = start.stack, groupStack = [];
      var repeatErr = function(i2) {
        util.error(regexpStr, "Nothing to repeat at column " + (i2 - 1));
      };
      var str = util.strToChars(regexpStr);
      l = str.length;
      while (i < l) {
        c = str[i++];
        switch (c) {
          // Handle escaped characters, inclues a few sets.
          case "\\":
            c = str[i++];
            switch (c) {
              case "b":
                last.push(positions.wordBoundary());
                break;
              case "B":
                last.push(positions.nonWordBoundary());
                break;
              case "w":
                last.push(sets.words());
                break;
              case "W":
                last.push(sets.notWords());
                break;
              case "d":
                last.push(sets.ints());
                break;
              case "D":
                last.push(sets.notInts());
                break;
              case "s":
                last.push(sets.whitespace());
                break;
              case "S":
                last.push(sets.notWhitespace());
                break;
              default:
                if (/\d/.test(c)) {
                  last.push({ type: types.REFERENCE, value: parseInt(c, 10) });
                } else {
                  last.push({ type: types.CHAR, value: c.charCodeAt(0) });
                }
            }
            break;
          // Positionals.
          case "^":
            last.push(positions.begin());
            break;
          case "$":
            last.push(positions.end());
            break;
          // Handle custom sets.
          case "[":
            var not;
            if (str[i] === "^") {
              not = true;
              i++;
            } else {
              not = false;
            }
            var classTokens = util.tokenizeClass(str.slice(i), regexpStr);
            i += classTokens[1];
            last.push({
              type: types.SET,
              set: classTokens[0],
              not
            });
            break;
          // Class of any character except \n.
          case ".":
            last.push(sets.anyChar());
            break;
          // Push group onto stack.
          case "(":
            var group = {
              type: types.GROUP,
              stack: [],
              remember: true
            };
            c = str[i];
            if (c === "?") {
              c = str[i + 1];
              i += 2;
              if (c === "=") {
                group.followedBy = true;
              } else if (c === "!") {
                group.notFollowedBy = true;
              } else if (c !== ":") {
                util.error(
                  regexpStr,
                  "Invalid group, character '" + c + "' after '?' at column " + (i - 1)
                );
              }
              group.remember = false;
            }
            last.push(group);
            groupStack.push(lastGroup);
            lastGroup = group;
            last = group.stack;
            break;
          // Pop group out of stack.
          case ")":
            if (groupStack.length === 0) {
              util.error(regexpStr, "Unmatched ) at column " + (i - 1));
            }
            lastGroup = groupStack.pop();
            last = lastGroup.options ? lastGroup.options[lastGroup.options.length - 1] : lastGroup.stack;
            break;
          // Use pipe character to give more choices.
          case "|":
            if (!lastGroup.options) {
              lastGroup.options = [lastGroup.stack];
              delete lastGroup.stack;
            }
            var stack = [];
            lastGroup.options.push(stack);
            last = stack;
            break;
          // Repetition.
          // For every repetition, remove last element from last stack
          // then insert back a RANGE object.
          // This design is chosen because there could be more than
          // one repetition symbols in a regex i.e. `a?+{2,3}`.
          case "{":
            var rs = /^(\d+)(,(\d+)?)?\}/.exec(str.slice(i)), min, max;
            if (rs !== null) {
              if (last.length === 0) {
                repeatErr(i);
              }
              min = parseInt(rs[1], 10);
              max = rs[2] ? rs[3] ? parseInt(rs[3], 10) : Infinity : min;
              i += rs[0].length;
              last.push({
                type: types.REPETITION,
                min,
                max,
                value: last.pop()
              });
            } else {
              last.push({
                type: types.CHAR,
                value: 123
              });
            }
            break;
          case "?":
            if (last.length === 0) {
              repeatErr(i);
            }
            last.push({
              type: types.REPETITION,
              min: 0,
              max: 1,
              value: last.pop()
            });
            break;
          case "+":
            if (last.length === 0) {
              repeatErr(i);
            }
            last.push({
              type: types.REPETITION,
              min: 1,
              max: Infinity,
              value: last.pop()
            });
            break;
          case "*":
            if (last.length === 0) {
              repeatErr(i);
            }
            last.push({
              type: types.REPETITION,
              min: 0,
              max: Infinity,
              value: last.pop()
            });
            break;
          // Default is a character that is not `\[](){}?+*^$`.
          default:
            last.push({
              type: types.CHAR,
              value: c.charCodeAt(0)
            });
        }
      }
      if (groupStack.length !== 0) {
        util.error(regexpStr, "Unterminated group");
      }
      return start;
    };
    module2.exports.types = types;
  }
});
var require_discontinuous_range = (0, import_runtime_shared.__commonJS)({
  "node_modules/discontinuous-range/index.js"(exports, module2) {
    function _SubRange(low, high) {
      this.low = low;
      this.high = high;
      this.length = 1 + high - low;
    }
    _SubRange.prototype.overlaps = function(range) {
      return !(this.high < range.low || this.low > range.high);
    };
    _SubRange.prototype.touches = function(range) {
      return !(this.high + 1 < range.low || this.low - 1 > range.high);
    };
    _SubRange.prototype.add = function(range) {
      return this.touches(range) && new _SubRange(Math.min(this.low, range.low), Math.max(this.high, range.high));
    };
    _SubRange.prototype.subtract = function(range) {
      if (!this.overlaps(range)) return false;
      if (range.low <= this.low && range.high >= this.high) return [];
      if (range.low > this.low && range.high < this.high) return [new _SubRange(this.low, range.low - 1), new _SubRange(range.high + 1, this.high)];
      if (range.low <= this.low) return [new _SubRange(range.high + 1, this.high)];
      return [new _SubRange(this.low, range.low - 1)];
    };
    _SubRange.prototype.toString = function() {
      if (this.low == this.high) return this.low.toString();
      return this.low + "-" + this.high;
    };
    _SubRange.prototype.clone = function() {
      return new _SubRange(this.low, this.high);
    };
    function DiscontinuousRange(a, b) {
      if (this instanceof DiscontinuousRange) {
        this.ranges = [];
        this.length = 0;
        if (a !== void 0) this.add(a, b);
      } else {
        return new DiscontinuousRange(a, b);
      }
    }
    function _update_length(self) {
      self.length = self.ranges.reduce(function(previous, range) {
        return previous + range.length;
      }, 0);
    }
    DiscontinuousRange.prototype.add = function(a, b) {
      var self = this;
      function _add(subrange) {
        var new_ranges = [];
        var i = 0;
        while (i < self.ranges.length && !subrange.touches(self.ranges[i])) {
          new_ranges.push(self.ranges[i].clone());
          i++;
        }
        while (i < self.ranges.length && subrange.touches(self.ranges[i])) {
          subrange = subrange.add(self.ranges[i]);
          i++;
        }
        new_ranges.push(subrange);
        while (i < self.ranges.length) {
          new_ranges.push(self.ranges[i].clone());
          i++;
        }
        self.ranges = new_ranges;
        _update_length(self);
      }
      if (a instanceof DiscontinuousRange) {
        a.ranges.forEach(_add);
      } else {
        if (a instanceof _SubRange) {
          _add(a);
        } else {
          if (b === void 0) b = a;
          _add(new _SubRange(a, b));
        }
      }
      return this;
    };
    DiscontinuousRange.prototype.subtract = function(a, b) {
      var self = this;
      function _subtract(subrange) {
        var new_ranges = [];
        var i = 0;
        while (i < self.ranges.length && !subrange.overlaps(self.ranges[i])) {
          new_ranges.push(self.ranges[i].clone());
          i++;
        }
        while (i < self.ranges.length && subrange.overlaps(self.ranges[i])) {
          new_ranges = new_ranges.concat(self.ranges[i].subtract(subrange));
          i++;
        }
        while (i < self.ranges.length) {
          new_ranges.push(self.ranges[i].clone());
          i++;
        }
        self.ranges = new_ranges;
        _update_length(self);
      }
      if (a instanceof DiscontinuousRange) {
        a.ranges.forEach(_subtract);
      } else {
        if (a instanceof _SubRange) {
          _subtract(a);
        } else {
          if (b === void 0) b = a;
          _subtract(new _SubRange(a, b));
        }
      }
      return this;
    };
    DiscontinuousRange.prototype.index = function(index) {
      var i = 0;
      while (i < this.ranges.length && this.ranges[i].length <= index) {
        index -= this.ranges[i].length;
        i++;
      }
      if (i >= this.ranges.length) return null;
      return this.ranges[i].low + index;
    };
    DiscontinuousRange.prototype.toString = function() {
      return "[ " + this.ranges.join(", ") + " ]";
    };
    DiscontinuousRange.prototype.clone = function() {
      return new DiscontinuousRange(this);
    };
    module2.exports = DiscontinuousRange;
  }
});
var require_randexp = (0, import_runtime_shared.__commonJS)({
  "node_modules/randexp/lib/randexp.js"(exports, module2) {
    var ret = require_lib();
    var DRange = require_discontinuous_range();
    var types = ret.types;
    function toOtherCase(code) {
      return code + (97 <= code && code <= 122 ? -32 : 65 <= code && code <= 90 ? 32 : 0);
    }
    function randBool() {
      return !this.randInt(0, 1);
    }
    function randSelect(arr) {
      if (arr instanceof DRange) {
        return arr.index(this.randInt(0, arr.length - 1));
      }
      return arr[this.randInt(0, arr.length - 1)];
    }
    function expand(token) {
      if (token.type === ret.types.CHAR) {
        return new DRange(token.value);
      } else if (token.type === ret.types.RANGE) {
        return new DRange(token.from, token.to);
      } else {
        var drange = new DRange();
        for (var i = 0; i < token.set.length; i++) {
          var subrange = expand.call(this, token.set[i]);
          drange.add(subrange);
          if (this.ignoreCase) {
            for (var j = 0; j < subrange.length; j++) {
              var code = subrange.index(j);
              var otherCaseCode = toOtherCase(code);
              if (code !== otherCaseCode) {
                drange.add(otherCaseCode);
              }
            }
          }
        }
        if (token.not) {
          return this.defaultRange.clone().subtract(drange);
        } else {
          return drange;
        }
      }
    }
    function checkCustom(randexp, regexp) {
      if (typeof regexp.max === "number") {
        randexp.max = regexp.max;
      }
      if (regexp.defaultRange instanceof DRange) {
        randexp.defaultRange = regexp.defaultRange;
      }
      if (typeof regexp.randInt === "function") {
        randexp.randInt = regexp.randInt;
      }
    }
    var RandExp2 = module2.exports = function(regexp, m) {
      this.defaultRange = this.defaultRange.clone();
      if (regexp instanceof RegExp) {
        this.ignoreCase = regexp.ignoreCase;
        this.multiline = regexp.multiline;
        checkCustom(this, regexp);
        regexp = regexp.source;
      } else if (typeof regexp === "string") {
        this.ignoreCase = m && m.indexOf("i") !== -1;
        this.multiline = m && m.indexOf("m") !== -1;
      } else {
        throw new Error("Expected a regexp or string");
      }
      this.tokens = ret(regexp);
    };
    RandExp2.prototype.max = 100;
    RandExp2.prototype.gen = function() {
      return gen.call(this, this.tokens, []);
    };
    RandExp2.randexp = function(regexp, m) {
      var randexp;
      if (regexp._randexp === void 0) {
        randexp = new RandExp2(regexp, m);
        regexp._randexp = randexp;
      } else {
        randexp = regexp._randexp;
      }
      checkCustom(randexp, regexp);
      return randexp.gen();
    };
    RandExp2.sugar = function() {
      RegExp.prototype.gen = function() {
        return RandExp2.randexp(this);
      };
    };
    RandExp2.prototype.defaultRange = new DRange(32, 126);
    RandExp2.prototype.randInt = function(a, b) {
      return a + Math.floor(Math.random() * (1 + b - a));
    };
    function gen(token, groups) {
      var stack, str, n, i, l;
      switch (token.type) {
        case types.ROOT:
        case types.GROUP:
          if (token.followedBy || token.notFollowedBy) {
            return "";
          }
          if (token.remember && token.groupNumber === void 0) {
            token.groupNumber = groups.push(null) - 1;
          }
          stack = token.options ? randSelect.call(this, token.options) : token.stack;
          str = "";
          for (i = 0, l = stack.length; i < l; i++) {
            str += gen.call(this, stack[i], groups);
          }
          if (token.remember) {
            groups[token.groupNumber] = str;
          }
          return str;
        case types.POSITION:
          return "";
        case types.SET:
          var expandedSet = expand.call(this, token);
          if (!expandedSet.length) {
            return "";
          }
          return String.fromCharCode(randSelect.call(this, expandedSet));
        case types.REPETITION:
          n = this.randInt(
            token.min,
            token.max === Infinity ? token.min + this.max : token.max
          );
          str = "";
          for (i = 0; i < n; i++) {
            str += gen.call(this, token.value, groups);
          }
          return str;
        case types.REFERENCE:
          return groups[token.value - 1] || "";
        case types.CHAR:
          var code = this.ignoreCase && randBool.call(this) ? toOtherCase(token.value) : token.value;
          return String.fromCharCode(code);
      }
    }
  }
});
function factsOf(facts, kind) {
  return facts.filter((fact) => fact.kind === kind);
}
function factsByColumn(facts) {
  const byColumn = /* @__PURE__ */ new Map();
  for (const fact of facts) for (const column of fact.columns) (0, import_group_shared.addTo)(byColumn, column, fact);
  return byColumn;
}
function knownTo({ onBase }, facts) {
  return onBase ? facts.filter((fact) => fact.onBase) : facts;
}
function rangeOf(bounds) {
  let [least, most] = [-Infinity, Infinity];
  for (const { side, bound } of bounds) {
    if (side === "least" && bound <= most) least = Math.max(least, bound);
    if (side === "most" && bound >= least) most = Math.min(most, bound);
  }
  return { least, most };
}
var isWithin = ({ least, most }, value) => value >= least && value <= most;
function filtersOf(facts) {
  const valuesOf = (kind) => new Set(factsOf(facts, kind).map(({ value }) => value));
  const dues = factsOf(facts, "due").map(({ when }) => when);
  return {
    wanted: valuesOf("wanted"),
    unwanted: valuesOf("unwanted"),
    mentioned: valuesOf("mentioned"),
    kept: rangeOf(factsOf(facts, "kept")),
    due: dues.includes("ahead") ? "ahead" : dues[0],
    placeholders: new Set(factsOf(facts, "placeholder").flatMap(({ value, onBase }) => onBase ? value : [])),
    untidy: new Set(factsOf(facts, "cleaned").map(({ of }) => of))
  };
}
function acceptedValues(column, facts) {
  let accepted;
  for (const test of factsOf(facts, "accepted")) {
    const dropped = test.filtered.includes(column) ? filtersOf(knownTo(test, facts)).unwanted : [];
    const values = [.../* @__PURE__ */ new Set([...test.values, ...dropped])].filter((value) => value !== null);
    const common = accepted?.filter((value) => values.includes(value)) ?? [];
    accepted = common.length > 0 ? common : values;
  }
  return accepted;
}
function allowedRange(column, facts) {
  const isEnforced = (test) => {
    if (!test.filtered.includes(column)) return false;
    const { least, most } = filtersOf(knownTo(test, facts)).kept;
    return test.side === "least" ? least >= test.bound : most <= test.bound;
  };
  return rangeOf(factsOf(facts, "allowed").filter((test) => !isEnforced(test)));
}
function declaredLength({ declaredType = "" }) {
  const size = (0, import_sources_kinds_shared.kindOfType)(declaredType) === "text" && /\((\d+)\)/.exec(declaredType)?.[1];
  if (size) return Number(size);
  return /^char(acter)?$/i.test(declaredType) ? 1 : Infinity;
}
function domainOf(column, facts, { placeholders }) {
  return {
    notNull: factsOf(facts, "not-null").length > 0,
    accepted: acceptedValues(column, facts),
    allowed: allowedRange(column, facts),
    longest: Math.min(declaredLength(column), ...factsOf(facts, "longest").map(({ length }) => length)),
    // A change that drops the base's `nullif(x, 0)` is to meet the zero.
    nonZero: factsOf(facts, "divisor").some(({ onBase }) => onBase || !placeholders.has("0"))
  };
}
function contentOf(facts) {
  let content = factsOf(facts, "json-scalar")[0]?.content;
  for (const fact of facts)
    if (fact.kind === "parsed" || fact.kind === "cast" && content !== "integer") content = fact.content;
  return content;
}
function patternsOf(facts) {
  const roles = /* @__PURE__ */ new Map();
  for (const { pattern, role } of factsOf(facts, "pattern"))
    if (role === "rule" || (roles.get(pattern) ?? "seen") === "seen") roles.set(pattern, role);
  return roles;
}
function formatOf(column, facts) {
  const parsed = factsOf(facts, "parsed").at(-1);
  const members = factsOf(facts, "member");
  const separator = members[0]?.separator;
  const keys = members.filter((member) => member.separator === separator).map(({ key }) => key);
  return {
    content: contentOf(facts),
    template: parsed?.template,
    perSecond: parsed?.perSecond ?? 1,
    digits: Math.max(0, ...factsOf(facts, "digits").map(({ count }) => count)),
    patterns: patternsOf(facts),
    isExtracted: factsOf(facts, "extracted").length > 0,
    members: new Map(keys.map((key) => [key, (0, import_sources_magnitude_shared.memberOf)(column, key, separator)])),
    separator
  };
}
var has = (facts, ...kinds) => facts.some(({ kind }) => kinds.includes(kind));
function isUniqueLookup(fact, about) {
  if (fact.kind !== "looked-up") return false;
  return !fact.columns.some((column) => has(knownTo(fact, about(column)), "deduplicated", "fans-out"));
}
function keyOf(column, about) {
  const facts = about(column);
  const tests = factsOf(facts, "unique");
  const isTested = tests.some((test) => test.isOnSource || !has(knownTo(test, facts), "deduplicated"));
  return {
    unique: isTested || facts.some((fact) => fact.columns.length === 1 && isUniqueLookup(fact, about)),
    firstSerial: tests.find(({ firstSerial }) => firstSerial > 0)?.firstSerial ?? 0,
    isDeclared: has(facts, "unique", "references", "referenced"),
    deduplicated: has(facts, "deduplicated"),
    deduplicatedJointly: factsOf(facts, "deduplicated-jointly").some(({ onBase }) => onBase)
  };
}
function tableKeysOf(facts, about) {
  const uniqueSets = [];
  for (const fact of facts) {
    const { kind, columns } = fact;
    const isKey = kind === "unique-together" || columns.length > 1 && isUniqueLookup(fact, about);
    if (isKey && !uniqueSets.some((known) => known.every((column) => columns.includes(column))))
      uniqueSets.push(columns);
  }
  const twins = factsOf(facts, "twins");
  return { uniqueSets, hasTwins: twins.length > 0 ? twins.every(({ exist }) => exist) : void 0 };
}
function orderOfMoments(facts) {
  const follows = /* @__PURE__ */ new Map();
  for (const { columns, earlier } of factsOf(facts, "follows"))
    for (const later of columns) if (!follows.get(earlier)?.includes(later)) (0, import_group_shared.addTo)(follows, later, earlier);
  return follows;
}
function linksOf(facts, follows) {
  return {
    joined: [...new Set(factsOf(facts, "joined").map(({ other }) => other))],
    parent: factsOf(facts, "references")[0]?.parent,
    formula: factsOf(facts, "computed")[0]?.formula,
    follows: [...new Set(follows)]
  };
}
function inferConstraints(facts) {
  const ofValues = facts.filter(({ kind }) => kind !== "type" && kind !== "same-type" && kind !== "addition");
  const byColumn = factsByColumn(ofValues);
  const byTable = /* @__PURE__ */ new Map();
  for (const fact of ofValues)
    for (const table of new Set(fact.columns.map((column) => column.table))) (0, import_group_shared.addTo)(byTable, table, fact);
  const follows = orderOfMoments(ofValues);
  const about = (column) => byColumn.get(column) ?? [];
  return {
    of: (0, import_sources_magnitude_shared.memoized)((column) => {
      const own = about(column);
      const filters = filtersOf(own);
      return {
        domain: domainOf(column, own, filters),
        format: formatOf(column, own),
        key: keyOf(column, about),
        links: linksOf(own, follows.get(column) ?? []),
        filters
      };
    }),
    ofTable: (0, import_sources_magnitude_shared.memoized)((table) => tableKeysOf(byTable.get(table) ?? [], about))
  };
}
var SNAPSHOT_MOMENTS = ["dbt_updated_at", "dbt_valid_from", "dbt_valid_to"];
var SNAPSHOT_COLUMNS = ["dbt_scd_id", ...SNAPSHOT_MOMENTS, "dbt_is_deleted"];
function viewSql({ kind }, sql) {
  if (kind !== "snapshot") return sql;
  const moments = SNAPSHOT_MOMENTS.map((name) => `localtimestamp as ${name}`);
  return `select *, ''::text as dbt_scd_id, ${moments.join(", ")} from (${sql}
) snapshot`;
}
var Sandbox = class _Sandbox {
  constructor(connection, parser, waiting) {
    this.connection = connection;
    this.parser = parser;
    this.waiting = waiting;
  }
  connection;
  parser;
  waiting;
  /** The statements of each message that templates have sent. */
  questions = [];
  isOpen = false;
  /** Lends a sandbox with the schema's tables. The transaction starts only if the work needs it. */
  static async with(settings, schema, work) {
    const { connection, parser, namespaces } = settings;
    const sandbox = new _Sandbox(connection, parser, [
      ...[...namespaces].map((name) => `create schema if not exists ${(0, import_sql_quoting_shared.quoteName)(name)}`),
      ...schema.tables.map((table) => (0, import_sources_magnitude_shared.createTableSql)(schema, table))
    ]);
    try {
      return await work(sandbox);
    } finally {
      if (sandbox.isOpen) await connection.query("rollback");
    }
  }
  /** Adds a view, in time for the next question. */
  addView(name, sql) {
    this.waiting.push(`create view ${name} as ${sql}
`);
  }
  /** Makes a view, or with no name only plans the query. Gives Postgres's error, and its offset in `sql`. */
  async tryView(name, sql) {
    await this.catchUp();
    const start = name === void 0 ? "explain " : `create view ${name} as `;
    const error = await this.attempt(`${start}${sql}
`);
    if (!error) return void 0;
    const { position, sql: sent } = error.fields;
    if (position === void 0) return { error };
    const before = [...sent].slice(0, position - 1).join("");
    return { error, at: before.length - sent.indexOf(start) - start.length };
  }
  /** Whether the function takes so many arguments, of whatever types. */
  async hasFunction(name, count) {
    const { rows } = await this.connection.query(`select 1 from pg_catalog.pg_proc where proname = ${(0, import_sql_quoting_shared.quoteText)(name)}
      and pronargs - pronargdefaults <= ${count} and (pronargs >= ${count} or provariadic <> 0)`);
    return rows.length > 0;
  }
  /** A template may only read here, as anything else could end the transaction. */
  async query(sql) {
    const statements = this.parser.statements(sql);
    this.questions.push(statements ?? []);
    if (!statements?.every(import_sql_binder_bind_shared.isSelect)) throw new import_errors_shared.UserError("Only a `select` can run while source columns are inferred.");
    await this.catchUp();
    try {
      return await this.connection.query(sql);
    } finally {
      await this.connection.query("rollback to sound");
    }
  }
  async begin() {
  }
  async commit() {
  }
  async catchUp() {
    if (!this.isOpen) await this.connection.query("begin; savepoint sound");
    this.isOpen = true;
    for (const sql of this.waiting.splice(0)) await this.attempt(sql);
  }
  /** The savepoint is made beforehand, as a syntax error keeps all the statements of a message from running. */
  async attempt(sql) {
    try {
      await this.connection.query(`${sql}; release sound; savepoint sound`);
      return void 0;
    } catch (error) {
      if (!(error instanceof import_database_errors_shared.SqlError)) throw error;
      await this.connection.query("rollback to sound");
      return error;
    }
  }
};
var NO_SQL = { sql: void 0, queries: [], introspects: false, listed: [] };
var isBuiltFromSql = (node) => node.kind === "model" || node.kind === "snapshot";
function isNearSource(project, id) {
  const node = project.nodes.get(id ?? "");
  if (!node) return false;
  const isSource = (other) => (0, import_project_project_shared.nodeOf)(project, other).kind === "source";
  return /^(stg|base|src)_/.test(node.name) || [node.id, ...node.parents].some(isSource);
}
function parentsAskedAbout(node, project, questions) {
  const parts = questions.flatMap((question) => question.kind === "query" ? (0, import_sql_binder_bind_shared.nodesIn)(question.query) : []);
  const texts = new Set(parts.flatMap((part) => part.kind === "literal" ? part.value : []));
  const parents = node.parents.map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter(import_project_nodes_shared.hasRelation);
  const named = parents.filter(({ relation }) => texts.has((0, import_project_nodes_shared.storedName)(relation).name));
  return (named.length > 0 ? named : parents).map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation));
}
var QueryCompiler = class {
  constructor(versions, sandbox) {
    this.versions = versions;
    this.sandbox = sandbox;
    this.parser = sandbox.parser;
  }
  versions;
  sandbox;
  settled = /* @__PURE__ */ new Map();
  parser;
  /** The nodes as they compile on this schema: the base's, then the head's own, each after its parents. */
  async compile(schema) {
    const { base, head, affected } = this.versions;
    const unchanged = new Map(head.nodes.filter(({ id }) => !affected.has(id)).map((node) => [node.id, node]));
    const parsed = /* @__PURE__ */ new Map();
    const compileAll = async (version, sandbox) => {
      const tests = version.nodes.filter((node) => node.kind === "test" || node.kind === "unit_test");
      for (const own of [...version.nodes.filter(isBuiltFromSql), ...tests]) {
        const node = unchanged.get(own.id) ?? own;
        const { compiler } = unchanged.has(own.id) ? head : version;
        const onBase = version === (base ?? head);
        const one = parsed.get(node) ?? this.settled.get(node) ?? await this.parse(node, compiler, onBase, sandbox);
        parsed.set(node, one);
        if (!one.introspects) this.settled.set(node, one);
        if (one.sql !== void 0 && one.relation && !(0, import_project_nodes_shared.isEphemeral)(node))
          sandbox.addView(one.relation, viewSql(node, one.sql));
      }
    };
    for (const version of base ? [base, head] : [head])
      await Sandbox.with(this.sandbox, schema, (sandbox) => compileAll(version, sandbox));
    return [...parsed.values()];
  }
  /** The base's tests pass on real data, however far down they are. A change's tests are yet to prove themselves. */
  reachOf(node, project, onBase) {
    if (onBase || node.kind === "snapshot") return "all";
    if (node.kind !== "test" || this.versions.base?.compiler.project.nodes.has(node.id)) return "unconfirmed";
    return isNearSource(project, node.attachedTo) ? "unjoined" : "none";
  }
  async parse(node, compiler, onBase, sandbox) {
    const { project } = compiler;
    const isStoodIn = project.fixtures.has(node.id);
    const isSkipped = node.kind === "unit_test" || (node.kind === "test" ? (0, import_sources_magnitude_shared.needsNoSql)(node, this.parser) : isStoodIn);
    const compiled = isSkipped ? NO_SQL : await this.compiledSql(node, compiler, sandbox);
    const reach = this.reachOf(node, project, onBase);
    const testRole = reach === "all" || reach === "unjoined" ? "obeyed test" : "ignored test";
    const isUnread = isBuiltFromSql(node) && compiled.sql === void 0;
    return {
      ...compiled,
      node,
      role: node.kind === "test" ? testRole : "model",
      onBase,
      onHead: compiler === this.versions.head.compiler,
      relation: isBuiltFromSql(node) && !isStoodIn ? (0, import_run_warehouse_shared.sqlName)(node.relation) : void 0,
      declarations: isUnread ? [] : (0, import_sources_magnitude_shared.declarationsOf)(node, { project, parser: this.parser, reach, onBase })
    };
  }
  async compiledSql(node, compiler, sandbox) {
    const asked = sandbox.questions.length;
    const first = await this.render(node, compiler, sandbox, "first");
    const introspects = sandbox.questions.length > asked;
    const listed = introspects ? parentsAskedAbout(node, compiler.project, sandbox.questions.slice(asked).flat()) : [];
    if (!first) return { ...NO_SQL, introspects, listed };
    const isIncremental = (0, import_project_config_shared.configText)(node, "materialized") === "incremental";
    const later = isIncremental ? await this.render(node, compiler, sandbox, "later") : void 0;
    return { sql: first.sql, queries: later ? [first.query, later.query] : [first.query], introspects, listed };
  }
  /** A node that does not compile or parse teaches nothing here, and fails when it runs. */
  async render(node, compiler, sandbox, run) {
    try {
      const sql = await compiler.compile(compiler.scopeOfRun(node, sandbox, run));
      const query = this.parser.query(sql);
      return query && { sql, query };
    } catch (error) {
      return (0, import_database_refusals_shared.unlessFatal)(error);
    }
  }
};
function versionOf(project, sources, { invocation, templates }) {
  const names = new Set(sources.map(({ relation }) => (0, import_run_warehouse_shared.sqlName)(relation)));
  const nodes = [...project.nodes.values()];
  const own = nodes.filter((node) => node.kind === "source" && names.has((0, import_run_warehouse_shared.sqlName)(node.relation)));
  const { buildGraph } = project;
  const involved = buildGraph.withAncestors(buildGraph.withDescendants(own.map(({ id }) => id)));
  const isInvolved = ({ id, kind, parents }) => involved.has(id) || kind === "test" && parents.every((parent) => involved.has(parent));
  const compiler = new import_compile_compiler_shared.Compiler(project, { ...invocation, log: () => {
  }, notice: () => {
  } }, templates, {
    mayExist: () => false
  });
  return { compiler, nodes: nodes.filter(isInvolved) };
}
function namespacesOf(versions) {
  const relations = versions.flatMap(({ nodes }) => nodes).filter(import_project_nodes_shared.hasRelation);
  return new Set(relations.filter(({ kind }) => kind !== "test").map(({ relation }) => (0, import_project_nodes_shared.storedName)(relation).schema));
}
var FUNCTIONS = {
  concat: (...texts) => texts.join(""),
  concat_ws: (separator, ...texts) => texts.join(separator),
  md5: (text2) => (0, import_node_crypto.createHash)("md5").update(text2).digest("hex"),
  lpad: (text2, length, fill = " ") => text2.padStart(Math.min(Number(length), 255), fill),
  left: (text2, length) => text2.slice(0, Number(length)),
  right: (text2, length) => text2.slice(-Number(length))
};
var isKeyFunction = (name) => Object.hasOwn(FUNCTIONS, name);
function formulaOf(call, values) {
  if (!isKeyFunction(call)) return void 0;
  const args = values.flatMap(({ formula, carries, literal }) => formula ?? carries[0] ?? literal ?? []);
  if (args.length === 0 || args.length < values.length) return void 0;
  const columns = values.flatMap(({ formula, carries }) => formula?.columns ?? carries.slice(0, 1));
  return { call, args, columns: [...new Set(columns)] };
}
function evaluate({ call, args }, cellOf) {
  const texts = args.map((arg) => {
    if (typeof arg === "string") return arg;
    return "call" in arg ? evaluate(arg, cellOf) : cellOf(arg);
  });
  const apply = FUNCTIONS[call];
  return apply(...texts);
}
var ROWS = 40;
var PASSING_ROWS = 24;
var EARLY = /start|creat|begin|open|order|first|from|sign|purchase|pickup/;
var LATE = /(^|_)end|updat|modif|clos|deliver|complet|finish|return|cancel|delet|expir|last|_to$|load|sync|drop/;
var distinct = (cells) => [...new Set(cells)].filter((cell) => cell !== null);
function kindInText(column, constraints, keys) {
  const { format, filters } = constraints.of(column);
  if (format.members.size > 0 && format.separator === void 0) return "jsonb";
  const [cast2] = keys.joinedWith(column).flatMap((member) => constraints.of(member).format.content ?? []);
  if (cast2) return cast2;
  const isSpokenOf = filters.mentioned.size + filters.wanted.size + format.patterns.size > 0;
  const named = (0, import_sources_kinds_shared.kindOfName)(column.name);
  return isSpokenOf || named === "boolean" ? "text" : named;
}
function ageShareOf(column, constraints) {
  const earlier = (0, import_sources_magnitude_shared.connected)(column, (one) => constraints.of(one).links.follows);
  const byName = (name) => LATE.test(name) ? 0.5 : EARLY.test(name) ? 1 : 0.75;
  return Math.min(...earlier.map(({ name }) => byName((0, import_sources_kinds_shared.snakeCase)(name)))) * 0.9 ** (earlier.length - 1);
}
function specOf(column, schema, constraints, keys) {
  const storedKind = (0, import_sources_magnitude_shared.kindOf)(schema, column);
  return {
    ...constraints.of(column),
    label: column.label,
    words: (0, import_sources_kinds_shared.snakeCase)(column.name),
    storedKind,
    kind: storedKind === "text" ? kindInText(column, constraints, keys) : storedKind,
    ageShare: ageShareOf(column, constraints)
  };
}
function draw(...words) {
  let hash = 2166136261;
  const text2 = words.join(" ");
  for (let place = 0; place < text2.length; place++) hash = Math.imul(hash ^ text2.charCodeAt(place), 16777619);
  hash = Math.imul(hash ^ hash >>> 16, 2246822507);
  return (hash ^ hash >>> 13) >>> 0;
}
function usable({ kind, domain, format }, literals) {
  const isMeasured = (0, import_sources_kinds_shared.isNumber)(kind) || (0, import_sources_kinds_shared.isMoment)(kind);
  return distinct(literals).filter((value) => (0, import_sources_kinds_shared.fits)(value, format.content === "integer" ? "integer" : kind) && value.length <= domain.longest).filter((value) => !isMeasured || format.template === void 0 && isWithin(domain.allowed, (0, import_sources_magnitude_shared.magnitude)(value))).filter((value) => (domain.accepted?.includes(value) ?? true) && !(domain.nonZero && Number(value) === 0)).sort();
}
function ownCells(spec, values, filters, given) {
  const { kind, domain } = spec;
  const literals = (role) => usable(
    spec,
    filters.flatMap((one) => [...one[role]])
  );
  const [wanted, unwanted] = [literals("wanted"), literals("unwanted")];
  const mentioned = [...literals("mentioned"), ...given.slice(0, ROWS)];
  const accepted = domain.accepted?.filter((value) => (0, import_sources_kinds_shared.fits)(value, spec.storedKind)) ?? [];
  const listed = accepted.length > 0 ? accepted : kind === "boolean" ? ["true", "false"] : void 0;
  const isMeasured = (0, import_sources_kinds_shared.isNumber)(kind) || (0, import_sources_kinds_shared.isMoment)(kind);
  const passes = (value) => !unwanted.includes(value) && (!isMeasured || isWithin(spec.filters.kept, (0, import_sources_magnitude_shared.magnitude)(value)));
  const passing = wanted.length > 0 ? wanted : (listed ?? mentioned).filter(passes);
  const others = listed ?? [...unwanted, ...mentioned, ...wanted];
  const isClosed = listed !== void 0;
  const turn = draw(spec.label);
  const [placeholder] = domain.notNull ? [] : usable(spec, spec.filters.placeholders);
  return (row, redraw) => {
    if (placeholder !== void 0 && row >= PASSING_ROWS && row % 4 === 2 && redraw === 0) return placeholder;
    const isPassing = row < PASSING_ROWS && redraw === 0;
    const choices = isPassing && (passing.length > 0 || !isClosed) ? passing : others;
    const isListed = isClosed || isPassing && wanted.length > 0 || redraw === 0 && row % (isMeasured ? 4 : 3) === 1 || !isMeasured && row % 3 === 0 && redraw === 0;
    const index = isClosed && row < choices.length ? row + turn + redraw : draw(turn, row, redraw);
    if (isListed && choices.length > 0) return choices[index % choices.length] ?? null;
    if (spec.key.deduplicated && !(0, import_sources_kinds_shared.isMoment)(kind)) return values.of(spec, { row, serial: row % 32, passes: true });
    return values.of(spec, { row, serial: redraw > 0 ? redraw : void 0, passes: isPassing });
  };
}
var NONE = [];
var UNTRACED = { typedBy: NONE, suspects: NONE, carries: NONE, parts: NONE, nullWith: NONE };
function ofColumn(column) {
  const own = [column];
  const suspects = (0, import_sources_magnitude_shared.isInferred)(column) ? own : NONE;
  return { kind: (0, import_sources_magnitude_shared.declaredKind)(column), typedBy: own, suspects, carries: own, parts: own, nullWith: own };
}
function gather(values, list) {
  const lists = values.map((value) => value[list]).filter(({ length }) => length > 0);
  return lists.length > 1 ? [...new Set(lists.flat())] : lists[0] ?? NONE;
}
var derivedAs = ({ derived }, as) => derived?.as === as ? derived.from : NONE;
function computed(values, kind) {
  return {
    kind,
    typedBy: NONE,
    suspects: kind === void 0 || (0, import_sources_kinds_shared.isNumber)(kind) ? gather(values, "suspects") : NONE,
    carries: NONE,
    parts: gather(values, "parts"),
    nullWith: gather(values, "nullWith"),
    joined: values.some(({ joined }) => joined),
    regrouped: values.some(({ regrouped }) => regrouped)
  };
}
function anyOf(values) {
  const typedBy = gather(values, "typedBy");
  const isText = typedBy.length === 0 && values.every(({ literal }) => literal !== void 0);
  const kind = values.find((value) => value.kind)?.kind ?? (isText ? "text" : void 0);
  return {
    ...computed(values, kind),
    typedBy,
    suspects: gather(values, "suspects"),
    carries: gather(values, "carries")
  };
}
function converted(value, kind) {
  return { ...value, kind, typedBy: NONE, suspects: NONE };
}
function scaled({ scale, carries }, factor) {
  const own = scale ?? { columns: carries, factor: 1, rough: false };
  return { columns: own.columns, factor: own.factor * (factor ?? 1), rough: own.rough || factor === void 0 };
}
var opposite = (keeps) => keeps === void 0 ? void 0 : !keeps;
var MIRRORED = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };
var NEGATED = { "<>": "=", "<": ">=", "<=": ">" };
var SHORTEST_TEXT = 5;
var isComparison = (operator) => operator in MIRRORED || ["=", "<>"].includes(operator);
function recordValue(recorder, subject, value, keeps) {
  if (recorder.isTest) return;
  const columns = subject.derived?.as === "affix" ? subject.derived.from : subject.carries;
  if (keeps !== void 0) recorder.add(columns, { kind: keeps ? "wanted" : "unwanted", value });
  else if (value !== null) recorder.add(columns, { kind: "mentioned", value });
}
function recordAllowed(recorder, subject, { side, bound }) {
  if (Number.isNaN(bound)) return;
  const { carries, scale, filtered = [] } = subject;
  if (scale && !scale.rough && scale.factor > 0)
    recorder.add(scale.columns, { kind: "allowed", side, bound: bound / scale.factor, filtered });
  recorder.add(carries, { kind: "allowed", side, bound, filtered });
}
function boundOf(operator, literal, holds, gap) {
  const isStrict = operator.endsWith("=") !== holds;
  const step = isStrict ? (0, import_sources_kinds_shared.isMoment)((0, import_sources_kinds_shared.kindOfLiteral)(literal)) ? import_sources_magnitude_shared.DAY : gap : 0;
  if (operator.startsWith(">") === holds) return { side: "least", bound: (0, import_sources_magnitude_shared.magnitude)(literal) + step };
  return { side: "most", bound: (0, import_sources_magnitude_shared.magnitude)(literal) - step };
}
function recordKept(recorder, columns, operator, literal, keeps = true) {
  const { side, bound } = boundOf(operator, literal, keeps, 1);
  if (Number.isNaN(bound)) return;
  recorder.add(columns, { kind: "kept", side, bound });
  if (!(0, import_sources_kinds_shared.isMoment)((0, import_sources_kinds_shared.kindOfLiteral)(literal)))
    recorder.add(columns, { kind: "mentioned", value: String(side === "least" ? bound - 1 : bound + 1) });
}
function recordLength(recorder, subject, operator, length, keeps) {
  const { role, isTest } = recorder;
  if (keeps === void 0 || role === "ignored test") return;
  const asked = keeps === isTest ? NEGATED[operator] : operator;
  if (asked !== "=" && !(asked?.startsWith(">") && length >= SHORTEST_TEXT)) return;
  const pattern = `\\d{${length + Number(asked === ">")}}`;
  recorder.add(derivedAs(subject, "length"), { kind: "pattern", pattern, role: isTest ? "rule" : "kept" });
}
function compareWithLiteral(recorder, subject, operator, literal, keeps) {
  recordLength(recorder, subject, operator, Number(literal), keeps);
  const isOrdering = operator in MIRRORED;
  if (recorder.isTest) {
    if (recorder.role === "obeyed test" && isOrdering && keeps !== void 0)
      recordAllowed(recorder, subject, boundOf(operator, literal, !keeps, 0.01));
    return;
  }
  if (!isOrdering) {
    if (keeps && operator === "=" && subject.derived?.as === "year") {
      recordKept(recorder, subject.derived.from, ">=", `${literal}-01-01`);
      recordKept(recorder, subject.derived.from, "<=", `${literal}-12-31`);
    }
    recordValue(recorder, subject, literal, operator === "=" ? keeps : opposite(keeps));
    return;
  }
  const { scale } = subject;
  if (scale && scale.factor > 0) {
    const unscaled = Number((Number(literal) / scale.factor).toFixed(2));
    if (Number.isFinite(unscaled))
      compareWithLiteral(recorder, { ...UNTRACED, carries: scale.columns }, operator, String(unscaled), keeps);
  }
  recordValue(recorder, subject, literal, void 0);
  if (keeps !== void 0) recordKept(recorder, subject.carries, operator, literal, keeps);
  else if (operator === ">" && Number(literal) > 0)
    recordValue(recorder, subject, String(Number(literal) + 1), void 0);
}
function compareWithClock(recorder, { carries }, operator) {
  if (operator === "=") recorder.add(carries, { kind: "due", when: "today" });
  if (operator.startsWith(">")) recorder.add(carries, { kind: "due", when: "ahead" });
}
function recordComputed(recorder, { carries }, { formula }) {
  if (!formula || formula.columns.length === 0) return;
  const others = carries.filter((column) => !formula.columns.includes(column));
  recorder.add(others, { kind: "computed", formula });
}
function recordJoin(recorder, left, right) {
  for (const one of left.carries) for (const other of right.carries) recorder.join(one, other);
  recordComputed(recorder, left, right);
  recordComputed(recorder, right, left);
  const areSurrogates = left.carries.length + right.carries.length === 0 && left.kind === "text";
  if (areSurrogates && left.parts.length === right.parts.length)
    for (const [place, one] of left.parts.entries()) recorder.join(one, right.parts[place] ?? one);
  if (left.parts.length > 0 && right.parts.length > 0)
    for (const column of [...left.parts, ...right.parts]) recorder.joinKeys.add(column);
}
function compare(recorder, left, operator, right, keeps) {
  const mirrored = MIRRORED[operator] ?? operator;
  recorder.unify([left, right]);
  if (keeps && !recorder.isTest) {
    if (right.isNow) compareWithClock(recorder, left, operator);
    if (left.isNow) compareWithClock(recorder, right, mirrored);
  }
  if (right.literal !== void 0) compareWithLiteral(recorder, left, operator, right.literal, keeps);
  else if (left.literal !== void 0) compareWithLiteral(recorder, right, mirrored, left.literal, keeps);
  else if (operator === "=" && keeps) recordJoin(recorder, left, right);
  else if (operator in MIRRORED && keeps !== void 0 && recorder.role !== "ignored test") {
    const holds = keeps !== recorder.isTest;
    if (operator.startsWith("<") === holds) recorder.order(left, right);
    else recorder.order(right, left);
  }
}
var ITEM = "[]";
var ENTRY = { key: "{key}", value: "{value}" };
var JSON_OPERATORS = ["->", "->>", "#>", "#>>", "?"];
function membersOf(recorder, owners, key) {
  recorder.add(owners, { kind: "member", key });
  return owners.map((owner) => (0, import_sources_magnitude_shared.memberOf)(owner, key));
}
function memberAt(recorder, whole, path, kind) {
  let members = whole.carries;
  for (const key of path) members = membersOf(recorder, members, /^-?\d+$/.test(key) ? ITEM : key);
  const value = computed([whole], kind);
  return { ...value, carries: members, parts: members, nullWith: [.../* @__PURE__ */ new Set([...value.nullWith, ...members])] };
}
function jsonOperation(recorder, whole, operator, right) {
  const key = right.literal ?? "key";
  const path = operator.startsWith("#") ? key.replace(/[{}" ]/g, "").split(",").filter(Boolean) : [key];
  recorder.vote(whole.typedBy, "jsonb", "needed");
  const member = memberAt(recorder, whole, path, operator.endsWith(">>") ? "text" : "jsonb");
  return operator === "?" ? computed([whole, right], "boolean") : member;
}
function jsonCall(recorder, name, args) {
  const [, family, action] = /^(jsonb?)_(extract_path|array_elements|array_length|each|object_keys)/.exec(name) ?? [];
  if (action === void 0) return void 0;
  const [whole = UNTRACED, ...keys] = args;
  const type = family === "json" ? "json" : "jsonb";
  const kind = name.endsWith("_text") ? "text" : type;
  recorder.need(whole, type);
  if (action === "each" || action === "object_keys") {
    const key = memberAt(recorder, whole, [ENTRY.key], "text");
    const value = memberAt(recorder, whole, [ENTRY.value], kind);
    return action === "each" ? { ...value, key } : key;
  }
  const path = action === "extract_path" ? keys.map(({ literal }) => literal ?? "key") : [ITEM];
  const member = memberAt(recorder, whole, path, kind);
  return action === "array_length" ? computed([whole], "integer") : member;
}
function recordContained(recorder, columns, value, keeps) {
  if (value === null) return;
  if (typeof value === "object") {
    for (const [key, inner] of Object.entries(value))
      recordContained(recorder, membersOf(recorder, columns, Array.isArray(value) ? ITEM : key), inner, keeps);
    return;
  }
  if (typeof value !== "string")
    recorder.add(columns, { kind: "json-scalar", content: typeof value === "number" ? "numeric" : "boolean" });
  recordValue(recorder, { ...UNTRACED, carries: columns }, String(value), keeps);
}
function asJson(text2) {
  try {
    return JSON.parse(text2);
  } catch {
    return void 0;
  }
}
function recordContains(recorder, whole, part, keeps) {
  recorder.unify([whole, { ...part, literal: void 0 }]);
  if (part.literal === void 0) return;
  const json = part.kind === "text[]" ? void 0 : asJson(part.literal);
  if (json !== void 0) {
    recorder.need(whole, "jsonb");
    recordContained(recorder, whole.carries, json, keeps);
  } else if (part.literal.startsWith("{")) {
    recorder.need(whole, "text[]");
    recordValue(recorder, whole, part.literal, keeps);
  }
}
function written({ kind, cells }, row) {
  const cell = cells[row] ?? null;
  if (cell === null) return "null";
  const isBare = (0, import_sources_kinds_shared.isJson)(kind) || ((0, import_sources_kinds_shared.isNumber)(kind) || kind === "boolean") && (0, import_sources_kinds_shared.fits)(cell, kind);
  return isBare ? cell : JSON.stringify(cell);
}
var isThere = ({ cells }, row) => cells[row] != null;
function jsonOf(members, row) {
  const rowsOf = (...parts) => (row % 2 === 0 ? [row] : [row, row - 1]).filter((at) => parts.every((part) => isThere(part, at)));
  const item = members.get(ITEM);
  if (item) {
    const items = rowsOf(item).map((at) => written(item, at));
    return `[${items.join(", ")}]`;
  }
  const entry = (key, member, at) => `${JSON.stringify(key)}: ${written(member, at)}`;
  const [keys, values] = [members.get(ENTRY.key), members.get(ENTRY.value)];
  const unnamed = keys && values ? rowsOf(keys, values).map((at) => entry(keys.cells[at], values, at)) : [];
  const named = [...members].filter(([, member]) => member !== keys && member !== values && isThere(member, row));
  return `{${[...unnamed, ...named.map(([key, member]) => entry(key, member, row))].join(", ")}}`;
}
var import_randexp = (0, import_runtime_shared.__toESM)(require_randexp(), 1);
var MOST_REPEATS = 255;
var MOST_CHOICES = 500;
var DIALECT = {
  ...{ "[:alpha:]": "a-z", "[:lower:]": "a-z", "[:upper:]": "A-Z", "[:digit:]": "0-9", "[:alnum:]": "a-z0-9" },
  ...{ "[:xdigit:]": "a-f0-9", "[:space:]": " ", "[:punct:]": "!", "\\s": " ", "(?i)": "" },
  ...{ "\\m": "", "\\M": "", "\\y": "", "\\A": "", "\\Z": "" }
};
function matchOf(pattern, seed, isDigits) {
  let choices = 0;
  try {
    const maker = new import_randexp.default(pattern.replace(/\[:\w+:\]|\\.|\(\?i\)|(?<=[*+}])\?/g, inJavaScript));
    maker.max = 3;
    maker.defaultRange.subtract(0, 127);
    const [first, last] = isDigits ? ["1", "9"] : ["a", "z"];
    maker.defaultRange.add(first.charCodeAt(0), last.charCodeAt(0));
    maker.randInt = (low, high) => {
      if (low > MOST_REPEATS || ++choices > MOST_CHOICES) throw new RangeError("The text would be too long.");
      const least = low === 0 && high === 9 ? 1 : low;
      return least + draw(seed, choices) % (Math.min(high, MOST_REPEATS) - least + 1);
    };
    return maker.gen();
  } catch {
    return void 0;
  }
}
var inJavaScript = (piece) => piece === "?" ? "" : DIALECT[piece] ?? piece;
function patterned({ patterns, content }, passes, pick) {
  const having = (...roles) => [...patterns].filter(([, role]) => roles.includes(role)).map(([pattern2]) => pattern2);
  const occasional = pick % 3 === 0 ? passes ? having("seen") : having("seen", "dropped") : [];
  const [choices = []] = [having("rule"), passes ? having("kept") : [], occasional].filter(({ length }) => length > 0);
  const pattern = choices[draw(pick) % choices.length];
  return pattern === void 0 ? void 0 : matchOf(pattern, pick, content !== void 0);
}
var HOUR = import_sources_magnitude_shared.DAY / 24;
var AGES = [0.01, 0.5, 1, 1, 3, 6, 8, 13, 20, 29, 31, 45, 61, 89, 91, 200, 364, 366, 500, 800, 1200, 1900, 2600];
var MONTHS = "January February March April May June July August September October November December".split(" ");
var WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
var WORDS = ["amber", "birch", "cedar", "delta", "ember", "fjord", "grove"];
function within({ least, most }, value, step) {
  if (value >= least && value <= most) return value;
  const steps = Math.min(Math.floor((most - least) / step) + 1, 997);
  const offset = Math.abs(Math.round(value / step)) % steps * step;
  return value < least ? Math.ceil(least / step) * step + offset : Math.floor(most / step) * step - offset;
}
function formatMoment(moment, kind, format) {
  const iso = new Date(moment).toISOString();
  if (format === void 0) return kind === "date" ? iso.slice(0, 10) : iso.slice(0, 19).replace("T", " ");
  const [year = "", month, day, hour = "", minute, second] = iso.split(/\D/);
  const monthName = MONTHS[new Date(moment).getUTCMonth()] ?? "";
  const dayName = WEEKDAYS[new Date(moment).getUTCDay()] ?? "";
  const hour12 = String(Number(hour) % 12 || 12).padStart(2, "0");
  const half = Number(hour) < 12 ? "AM" : "PM";
  const pieces = {
    ...{
      YYYY: year,
      YY: year.slice(2),
      MONTH: monthName,
      MON: monthName.slice(0, 3),
      MM: month,
      DD: day,
      DAY: dayName,
      DY: dayName.slice(0, 3)
    },
    ...{ HH24: hour, HH12: hour12, HH: hour12, MI: minute, SS: second, MS: "000", US: "000000", AM: half, PM: half }
  };
  return format.replace(
    /"([^"]*)"|FM|YYYY|YY|MONTH|MON|MM|DAY|DY|DD|HH24|HH12|HH|MI|SS|MS|US|AM|PM/gi,
    (piece, quoted) => quoted ?? pieces[piece.toUpperCase()] ?? ""
  );
}
var Values = class {
  now;
  constructor(clock) {
    this.now = Math.floor(clock.getTime() / HOUR) * HOUR;
  }
  of(spec, wish) {
    const {
      kind,
      storedKind,
      format: { template }
    } = spec;
    const pick = wish.serial ?? draw(spec.label, wish.row) % 9973;
    const match = kind === "text" || (0, import_sources_kinds_shared.isNumber)(kind) ? this.match(spec, wish, pick) : void 0;
    if (match !== void 0) return match;
    if ((0, import_sources_kinds_shared.isMoment)(kind))
      return formatMoment(
        this.moment(spec, wish),
        kind,
        template === "epoch" || storedKind !== "text" ? void 0 : template
      );
    if ((0, import_sources_kinds_shared.isJson)(kind)) return JSON.stringify({ value: pick });
    switch (kind) {
      case "integer":
      case "numeric":
        return this.number(spec, wish, pick);
      case "boolean":
        return String(pick % 2 === 0);
      case "uuid":
        return `00000000-0000-4000-8000-${String(pick + 1).padStart(12, "0")}`;
      case "inet":
        return `192.0.${Math.floor(pick / 250) % 250}.${pick % 250 + 1}`;
      case "macaddr":
        return `02:00:${pick.toString(16).padStart(8, "0").replace(/\B(?=(..)+$)/g, ":")}`;
      case "point":
        return `(${pick % 90},${Math.floor(pick / 90)})`;
      case "time":
        return formatMoment(pick * 1861e3, kind, "HH24:MI:SS");
      case "interval":
        return `${pick % 97 + 1} hours`;
      case "text[]":
        return `{${pick % 7 + 1},${pick % 5 + 8}}`;
      default:
        return text(spec, wish, pick);
    }
  }
  /** The moment, or a later one if it comes before `earlier`. */
  notBefore(moment, earlier, kind) {
    const least = (0, import_sources_magnitude_shared.magnitude)(earlier);
    if (!((0, import_sources_magnitude_shared.magnitude)(moment) < least)) return moment;
    const later = least + Math.max(this.now - least, 0) / 2;
    return formatMoment(kind === "date" ? Math.ceil(later / import_sources_magnitude_shared.DAY) * import_sources_magnitude_shared.DAY : later, kind, void 0);
  }
  /** A text for a pattern, unless it would not survive a cast of the whole column. */
  match({ kind, format, domain }, { passes, serial }, pick) {
    if (format.template !== void 0 || serial !== void 0 && !passes) return void 0;
    const match = patterned(format, passes, pick);
    if (match === void 0 || match.length > domain.longest) return void 0;
    if (format.isExtracted || kind === "text") return match;
    return (0, import_sources_kinds_shared.fits)(match, kind) && Number(match) > 0 && isWithin(domain.allowed, Number(match)) ? match : void 0;
  }
  moment({ words, ageShare, filters, domain }, { row, serial, passes }) {
    const years = /birth|dob/.test(words) ? 19 + row % 50 : 0;
    const age2 = (serial ?? (AGES[row % AGES.length] ?? 0) * ageShare) + years * 365;
    const span = Math.round(age2 * import_sources_magnitude_shared.DAY / 1e3) * 1e3;
    const isDue = passes && row % 2 === 0;
    if (isDue && filters.due === "today" && serial === void 0) return this.now;
    const moment = isDue && filters.due === "ahead" ? this.now + import_sources_magnitude_shared.DAY + span : this.now - span;
    return within(domain.allowed, passes ? within(filters.kept, moment, import_sources_magnitude_shared.DAY) : moment, import_sources_magnitude_shared.DAY);
  }
  number(spec, wish, pick) {
    const { words: name, kind, format, domain, filters } = spec;
    if (format.template === "epoch") return String(Math.round(this.moment(spec, wish) / 1e3 * format.perSecond));
    if (/^(YYYY|MM|DD)+$/i.test(format.template ?? ""))
      return formatMoment(this.moment(spec, wish), "date", format.template);
    const step = kind === "integer" || format.content === "integer" || wish.serial !== void 0 ? 1 : 0.01;
    const usual = () => {
      if (/(^|_)year$/.test(name)) return new Date(this.now).getUTCFullYear() - pick % 3;
      if (step === 1) return 1 + pick % 12 * (/cents|amount|price|total|cost/.test(name) ? 175 : 1);
      return /rate|ratio|pct|percent|discount|share/.test(name) ? (1 + pick % 19) / 20 : 1.25 + pick % 23 * 3.75;
    };
    const value = wish.serial === void 0 ? usual() : wish.serial + 1;
    const bounded = within(domain.allowed, wish.passes ? within(filters.kept, value, step) : value, step);
    return String(Number(bounded.toFixed(2)));
  }
};
function untidied({ filters: { untidy } }, value) {
  const swapped = (letter) => letter === letter.toUpperCase() ? letter.toLowerCase() : letter.toUpperCase();
  const cased = untidy.has("case") ? value.replace(/./, swapped) : value;
  return untidy.has("spaces") ? ` ${cased} ` : cased;
}
function text(spec, { serial, passes }, pick) {
  const {
    words: name,
    domain: { longest }
  } = spec;
  const word = `${WORDS[pick % WORDS.length]}${serial === void 0 ? "" : serial + 1}`;
  const tidy = name.includes("email") ? `${word}@example.com` : name.endsWith("name") ? `${word} ${WORDS[pick % 3]}` : word;
  const whole = passes ? tidy : untidied(spec, tidy);
  return whole.length <= longest ? whole : (serial ?? pick % 7).toString(36).padStart(Math.min(longest, 3), "a").slice(-longest);
}
var CHILDLESS = 4;
var MOST_REDRAWS = 200;
var cleaned = (cell) => cell?.trim().toLowerCase();
var Generator = class {
  constructor(schema, constraints, values, given) {
    this.constraints = constraints;
    this.values = values;
    this.given = given;
    this.keys = new import_sources_magnitude_shared.Keys(constraints);
    this.specOf = (0, import_sources_magnitude_shared.memoized)((column) => specOf(column, schema, constraints, this.keys));
    this.columns = new Map(given);
  }
  constraints;
  values;
  given;
  keys;
  specOf;
  columns;
  sizes = /* @__PURE__ */ new Map();
  rowsOf(table) {
    const columns = table.columns.map((column) => this.cellsOf(column));
    return Array.from({ length: this.sizeOf(table) }, (_, row) => columns.map((cells) => cells[row] ?? null));
  }
  /** The values that a key must have, as rows that are given refer to them. */
  required(column) {
    const { storedKind } = this.specOf(column);
    const cells = this.keys.joinedWith(column).flatMap((other) => this.given.get(other) ?? []);
    return distinct(cells).filter((value) => (0, import_sources_kinds_shared.fits)(value, storedKind));
  }
  sizeOf(table) {
    const known = this.sizes.get(table);
    if (known !== void 0) return known;
    this.sizes.set(table, ROWS);
    const keys = table.columns.filter(this.keys.isKey);
    const least = Math.max(ROWS, ...keys.map((key) => this.required(key).length + CHILDLESS));
    const limits = keys.map((key) => {
      const { links, domain } = this.specOf(key);
      const { parent } = links;
      if (!parent) return domain.accepted?.length ?? Math.floor(domain.allowed.most - domain.allowed.least) + 1;
      if (!this.keys.leaderOf(key)) return PASSING_ROWS;
      return parent.table.given ? distinct(this.cellsOf(parent)).length : this.sizeOf(parent.table);
    });
    this.sizes.set(table, Math.min(least, ...limits.filter((limit) => limit > 0)));
    return this.sizeOf(table);
  }
  cellsOf(column) {
    const known = this.columns.get(column);
    if (known) return known;
    this.columns.set(column, []);
    const cellAt = this.inOrder(column, this.choose(column));
    const partners = this.partnersOf(column);
    const seen = /* @__PURE__ */ new Set();
    const cells = Array.from({ length: this.sizeOf(column.table) }, (_, row) => {
      const marks = (cell2) => partners.map((others, set) => JSON.stringify([set, cleaned(cell2), others.map((other) => cleaned(other[row]))]));
      let cell = this.isNull(column, row) ? null : cellAt(row, 0);
      for (let redraw = 1; redraw < MOST_REDRAWS && marks(cell).some((mark) => seen.has(mark)); redraw++)
        cell = cellAt(row, redraw);
      for (const mark of marks(cell)) seen.add(mark);
      return cell;
    });
    if (this.keys.repeatsInLastRow(column) && cells.length > PASSING_ROWS) cells[cells.length - 1] = cells[1] ?? null;
    const { format, storedKind } = this.specOf(column);
    const isCutNumber = format.digits > 0 && storedKind === "text" && (0, import_sources_kinds_shared.isNumber)(format.content);
    const filled = isCutNumber ? cells.map((cell) => cell?.padStart(format.digits, "0") ?? null) : cells;
    this.columns.set(column, filled);
    return filled;
  }
  /** For each unique combination that is left to this column to keep, the cells of its other columns. */
  partnersOf(column) {
    const isFree = (member) => !this.keys.leaderOf(member) && !this.specOf(member).domain.accepted;
    const { uniqueSets } = this.constraints.ofTable(column.table);
    return uniqueSets.filter((set) => (set.findLast(isFree) ?? set.at(-1)) === column).map((set) => set.filter((member) => member !== column).map((member) => this.cellsOf(member)));
  }
  /** Keeps a moment after those that it follows, wherever a join or a filter has put them. */
  inOrder(column, cellAt) {
    const { kind, format, links } = this.specOf(column);
    if (!(0, import_sources_kinds_shared.isMoment)(kind) || format.template !== void 0 || this.keys.isKey(column) || this.keys.leaderOf(column))
      return cellAt;
    const earlier = links.follows.map((other) => this.cellsOf(other));
    return (row, redraw) => earlier.reduce(
      (cell, cells) => cell && this.values.notBefore(cell, cells[row] ?? cell, kind),
      cellAt(row, redraw)
    );
  }
  /** The computed keys that the column is joined to. */
  computedKeys({ links: { formula } }) {
    if (!formula) return [];
    const inputs = formula.columns.map((column) => this.cellsOf(column));
    return (inputs[0] ?? []).map((_, row) => {
      if (inputs.some((cells) => cells[row] == null)) return null;
      return evaluate(formula, (column) => this.cellsOf(column)[row] ?? "");
    });
  }
  isNull(column, row) {
    const { domain, filters, links } = this.specOf(column);
    if (column.declaredType !== void 0 && (0, import_sources_kinds_shared.kindOfType)(column.declaredType) === void 0) return true;
    if (domain.notNull || this.keys.isKey(column) || this.keys.isPartOfKey(column)) return false;
    if (row >= PASSING_ROWS) return (row + draw(column.label)) % 5 === 0;
    const isWanted = filters.wanted.has(null) && links.joined.length === 0;
    return isWanted && (filters.wanted.size + filters.unwanted.size === 1 || row % 2 === 0);
  }
  /** Says where a column's values come from: its members, the column that leads it, or itself. */
  choose(column) {
    const spec = this.specOf(column);
    const whole = this.fromMembers(column, spec);
    if (whole) return whole;
    const leader = this.keys.leaderOf(column);
    const offered = (leader ? this.cellsOf(leader) : this.computedKeys(spec)).filter(
      (cell) => cell !== null && (0, import_sources_kinds_shared.fits)(cell, spec.storedKind) && (spec.domain.accepted?.includes(cell) ?? true)
    );
    if (this.keys.isKey(column)) return this.keyCells(column, distinct(offered));
    if (offered.length > 0) return this.followingCells(column, offered);
    const filters = this.keys.joinedWith(column).map((member) => this.constraints.of(member).filters);
    return ownCells(spec, this.values, filters, this.required(column));
  }
  fromMembers(column, { format, links, filters, domain }) {
    const { members, separator, content } = format;
    const isBound = this.keys.isKey(column) || links.joined.length + filters.wanted.size > 0 || domain.accepted || content;
    if (members.size === 0 || separator !== void 0 && isBound) return void 0;
    const parts = new Map(
      [...members].map(([key, member]) => [key, { kind: this.specOf(member).kind, cells: this.cellsOf(member) }])
    );
    if (separator === void 0) return (row) => jsonOf(parts, row);
    return (row) => [...parts.values()].map(({ cells }) => cells.slice(row).find(Boolean) ?? "1").join(separator);
  }
  keyCells(column, offered) {
    const spec = this.specOf(column);
    const { parent } = spec.links;
    const size = this.sizeOf(column.table);
    const met = parent ? offered : offered.slice(0, Math.max(1, size - CHILDLESS));
    const listed = spec.domain.accepted ?? [...this.required(column), ...met, ...usable(spec, spec.filters.wanted)];
    const keys = new Set(parent && met.length > 0 ? met : listed);
    for (let tried = 0; keys.size < size && tried < size * 4; tried++) {
      const row = offered.length + tried;
      keys.add(this.values.of(spec, { row, serial: row + spec.key.firstSerial, passes: tried < size * 3 }));
    }
    const cells = [...keys];
    return (row) => cells[row] ?? null;
  }
  /** The cells of a column that repeats the values on offer, as a foreign key does. */
  followingCells(column, offered) {
    const spec = this.specOf(column);
    const { domain, links } = spec;
    const leader = this.keys.leaderOf(column);
    const followsKey = leader !== void 0 && this.keys.isKey(leader);
    if (followsKey && leader.table === column.table)
      return (row) => row === 0 && !domain.notNull ? null : offered[Math.floor(Math.max(row - 1, 0) / 3)] ?? null;
    if (this.keys.parentOf(leader) === column) return (row) => offered[row % offered.length] ?? null;
    const salt = followsKey ? column.label : column.table.label;
    const mayMiss = !links.parent && !domain.accepted;
    const mayBeUntidy = spec.kind === "text" && mayMiss && !this.keys.isPartOfKey(column);
    const reach = Math.max(1, offered.length - Math.min(CHILDLESS, Math.ceil(offered.length / 4)));
    return (row, redraw) => {
      if (redraw > MOST_REDRAWS / 2 && mayMiss) return this.values.of(spec, { row, serial: redraw, passes: false });
      const span = row < PASSING_ROWS && redraw === 0 ? Math.min(reach, PASSING_ROWS / 2) : reach;
      const cell = offered[(redraw === 0 && row < 8 ? Math.max(0, row - 2) : draw(salt, row, redraw)) % span] ?? "";
      const untidy = mayBeUntidy && row >= PASSING_ROWS && row % 4 === 3 ? untidied(spec, cell) : cell;
      return untidy.length <= domain.longest ? untidy : cell;
    };
  }
};
async function readGiven(tables, constraints) {
  const linked = new Set(tables.flatMap(({ columns }) => columns));
  const given = /* @__PURE__ */ new Map();
  for (const column of linked) {
    const { format, links } = constraints.of(column);
    const { table, name, isMember } = column;
    if (table.given && !isMember) given.set(column, await table.given(name));
    else for (const input of [...format.members.values(), ...links.formula?.columns ?? []]) linked.add(input);
    for (const other of links.joined) linked.add(other);
  }
  return given;
}
async function generateRows(tables, schema, constraints, clock) {
  const generator = new Generator(schema, constraints, new Values(clock), await readGiven(tables, constraints));
  return new Map(tables.map((table) => [table, generator.rowsOf(table)]));
}
function tuplesOf(rows) {
  return rows.map((row) => `  (${row.map((cell) => cell === null ? "null" : (0, import_sql_quoting_shared.quoteText)(cell)).join(", ")})`).join(",\n");
}
function isRefused(connection, sql) {
  return connection.query(sql).then(
    () => false,
    (error) => error instanceof import_database_errors_shared.SqlError || Promise.reject(error)
  );
}
async function acceptedRows(connection, table, rows) {
  const refused = /* @__PURE__ */ new Set();
  for (const [index, { name }] of table.columns.entries()) {
    const cells = tuplesOf(rows.map((row) => [row[index] ?? null]));
    if (await isRefused(connection, `begin; insert into ${table.name} (${(0, import_sql_quoting_shared.quoteName)(name)}) values ${cells}`))
      refused.add(index);
    await connection.query("rollback");
  }
  return rows.map((row) => row.map((cell, index) => refused.has(index) ? null : cell));
}
async function loadTable(connection, schema, table, rows) {
  const insert = (given) => `insert into ${table.name} values ${tuplesOf(given)}`;
  await connection.query((0, import_sources_magnitude_shared.createTableSql)(schema, table));
  if (await isRefused(connection, insert(rows)))
    await connection.query(insert(await acceptedRows(connection, table, rows)));
}
var WEIGHT = { hint: 1, cast: 10, needed: 1e3, neededOnBase: 1e6 };
function weightOf({ strength, onBase }) {
  const needed = onBase ? WEIGHT.neededOnBase : WEIGHT.needed;
  switch (strength) {
    case "hint":
    case "cast":
      return WEIGHT[strength];
    case "declared":
      return WEIGHT.needed;
    case "needed":
      return needed;
    case "decisive":
      return needed + 1;
    default:
      return WEIGHT.neededOnBase + 2;
  }
}
var isNeededOnBase = ({ votes }) => votes.some(([, weight]) => weight >= WEIGHT.neededOnBase);
function typeGroupsOf(tables, facts) {
  const peers = /* @__PURE__ */ new Map();
  for (const { columns } of factsOf(facts, "same-type")) {
    const [first, ...others] = columns;
    for (const other of others) {
      (0, import_group_shared.addTo)(peers, first, other);
      (0, import_group_shared.addTo)(peers, other, first);
    }
  }
  const votes = factsByColumn(factsOf(facts, "type").filter(({ strength }) => strength !== "contract"));
  const timed = new Set(factsOf(facts, "time-of-day").flatMap(({ columns }) => columns));
  const groups = /* @__PURE__ */ new Map();
  for (const column of tables.flatMap(({ columns }) => columns).filter(import_sources_magnitude_shared.isInferred)) {
    if (groups.has(column)) continue;
    const columns = (0, import_sources_magnitude_shared.connected)(column, (one) => peers.get(one) ?? []);
    const group = {
      columns,
      votes: columns.flatMap((one) => votes.get(one) ?? []).map((vote) => [vote.type, weightOf(vote)]),
      hasTime: columns.some((one) => timed.has(one))
    };
    for (const member of columns.filter(import_sources_magnitude_shared.isInferred)) groups.set(member, group);
  }
  return groups;
}
function kindOfGroup({ columns, votes, hasTime }) {
  const declared = columns.map(import_sources_magnitude_shared.declaredKind).find((kind) => kind !== void 0);
  const all = declared ? [...votes, [declared, WEIGHT.neededOnBase - 1]] : votes;
  const named = columns.map(({ name }) => (0, import_sources_kinds_shared.kindOfName)(name)).sort();
  const [best, weight = 0] = all.toSorted(([left, more], [right, less]) => less - more || (left < right ? -1 : 1))[0] ?? [];
  if (best === void 0) return named.find((kind) => kind !== "text") ?? "text";
  if (declared) return best;
  if (best === "numeric" && (named.includes("integer") || votes.some(([kind]) => kind === "integer"))) return "integer";
  if (!(0, import_sources_kinds_shared.isMoment)(best)) return best;
  if (hasTime || weight <= WEIGHT.cast && named.every((kind) => kind === "timestamp")) return "timestamp";
  return named.includes("date") ? "date" : best;
}
function inferTypes(tables, facts) {
  const inferred = /* @__PURE__ */ new Map();
  for (const group of new Set(typeGroupsOf(tables, facts).values())) {
    const kind = kindOfGroup(group);
    for (const column of group.columns.filter(import_sources_magnitude_shared.isInferred)) inferred.set(column, kind);
  }
  const contracts = factsOf(facts, "type").filter(({ strength }) => strength === "contract");
  for (const { columns, type } of contracts.reverse())
    for (const column of columns.filter(import_sources_magnitude_shared.isInferred)) inferred.set(column, type);
  return { tables, inferred };
}
var MOST_ATTEMPTS = 60;
var ALTERNATIVES = ["numeric", "integer", "timestamp", "date", "text", "boolean", "jsonb"];
var TYPE_ERRORS = ["42883", "42804", "42846", "42725", "42P18", "22P02", "22007"];
async function refusalOf(sandbox, { parsed, suspects, reads }) {
  const { node, sql, relation } = parsed;
  if (sql === void 0) return void 0;
  const refused = await sandbox.tryView((0, import_project_nodes_shared.isEphemeral)(node) ? void 0 : relation, viewSql(node, sql));
  if (!refused) return void 0;
  const { at, error } = refused;
  const { code } = error.fields;
  const [, missing, types] = /^function (?:\w+\.)?(\w+)\((.*)\)/.exec(error.message) ?? [];
  const count = types ? types.split(",").length : 0;
  const isOfType = TYPE_ERRORS.includes(code) && (missing === void 0 || await sandbox.hasFunction(missing, count));
  if (!isOfType) return { code, at, suspects: [] };
  const here = suspects.filter(({ places }) => at !== void 0 && places.includes(at));
  const involved = here.length > 0 ? here.flatMap(({ columns }) => columns) : reads;
  return { code, at, suspects: [...new Set(involved)].filter(import_sources_magnitude_shared.isInferred) };
}
function check(settings, schema, nodes) {
  return Sandbox.with(settings, schema, async (sandbox) => {
    const refusals = /* @__PURE__ */ new Map();
    for (const node of nodes) {
      const refusal = await refusalOf(sandbox, node);
      if (refusal) refusals.set(node.parsed.node.id, refusal);
    }
    return { schema, refusals };
  });
}
function retyped({ tables, inferred }, columns, kind) {
  return { tables, inferred: new Map([...inferred, ...columns.map((column) => [column, kind])]) };
}
async function correctTypes(settings, request) {
  const { facts, nodes, changed } = request;
  let best = await check(settings, request.schema, nodes);
  if (best.refusals.size === 0) return best;
  const groups = typeGroupsOf(request.schema.tables, facts);
  let attempts = 0;
  const isNoWorse = ({ refusals }) => [...refusals.keys()].every((id) => best.refusals.has(id));
  async function mended(id, column, upToIt) {
    for (const kind of ALTERNATIVES.filter((other) => other !== (0, import_sources_magnitude_shared.kindOf)(best.schema, column))) {
      if (attempts++ >= MOST_ATTEMPTS) break;
      const schema = retyped(best.schema, groups.get(column)?.columns.filter(import_sources_magnitude_shared.isInferred) ?? [], kind);
      const early = await check(settings, schema, upToIt);
      const left = early.refusals.get(id);
      const persists = left && (left.suspects.includes(column) || left.at === best.refusals.get(id)?.at);
      if (persists || !isNoWorse(early)) continue;
      const whole = await check(settings, schema, nodes);
      if (isNoWorse(whole)) return whole;
    }
    return void 0;
  }
  for (const [place, { parsed }] of nodes.entries()) {
    const { id } = parsed.node;
    const tried = /* @__PURE__ */ new Set();
    const mayTry = (column) => {
      const group = groups.get(column);
      return group !== void 0 && !tried.has(column) && !(changed.has(id) && isNeededOnBase(group));
    };
    const next = () => best.refusals.get(id)?.suspects.find(mayTry);
    for (let column = next(); column; column = next()) {
      tried.add(column);
      best = await mended(id, column, nodes.slice(0, place + 1)) ?? best;
    }
  }
  return best;
}
var MOST_GIVEN_VALUES = 5e3;
var columnsSql = (table) => `
  select attname, pg_catalog.format_type(atttypid, atttypmod) from pg_catalog.pg_attribute
  where attrelid = pg_catalog.to_regclass(${(0, import_sql_quoting_shared.quoteText)(table)}) and attnum > 0 and not attisdropped order by attnum`;
async function valuesIn(connection, table, column) {
  const { rows } = await connection.query(`select ${(0, import_sql_quoting_shared.quoteName)(column)}::text from ${table} limit ${MOST_GIVEN_VALUES}`);
  return rows.map(([value = null]) => value);
}
async function storedTable(connection, source) {
  const name = (0, import_run_warehouse_shared.sqlName)(source.relation);
  const { rows } = await connection.query(columnsSql(name));
  return (0, import_sources_magnitude_shared.tableWith)(
    { name, label: (0, import_project_nodes_shared.displayName)(source), isOpen: false, given: (column) => valuesIn(connection, name, column) },
    rows.map(([column, type]) => ({ name: column ?? "", declaredType: type ?? "text" }))
  );
}
var isFaultOfFile = (error) => error instanceof import_database_errors_shared.SqlError || error instanceof import_errors_shared.UserError;
async function seedTable(connection, project, seed) {
  let csv;
  try {
    csv = await (0, import_run_seeds_seed_table_shared.readSeedTable)(project, seed);
  } catch (error) {
    if (!isFaultOfFile(error)) throw error;
  }
  const given = async (column) => {
    const copy = "pg_temp.dbt_gate_seed";
    try {
      await connection.query(`begin; ${csv?.createSql(copy)}`);
      await csv?.copyInto(connection, copy);
      return await valuesIn(connection, copy, column);
    } catch (error) {
      if (isFaultOfFile(error)) return [];
      throw error;
    } finally {
      await connection.query("rollback");
    }
  };
  const columns = (csv?.columns ?? []).map(({ name, sqlType }) => ({
    name: (0, import_run_seeds_seed_table_shared.quotesColumns)(seed) ? name : name.toLowerCase(),
    declaredType: sqlType
  }));
  return (0, import_sources_magnitude_shared.tableWith)({ name: (0, import_run_warehouse_shared.sqlName)(seed.relation), label: seed.name, isOpen: false, given }, columns);
}
function momentColumn(parser, setting, ...more) {
  const expression = setting === void 0 ? void 0 : parser.expression(setting);
  if (!expression) return [];
  const cast2 = (0, import_sql_binder_bind_shared.nodesIn)(expression).findLast((node) => node.kind === "cast" && node.operand.kind === "column");
  const column = cast2?.kind === "cast" ? cast2.operand : expression;
  if (column.kind !== "column") return [];
  const type = { kind: "type", type: "timestamp", strength: cast2 ? "cast" : "declared" };
  return [{ name: column.name, properties: [type, { kind: "cast", content: "timestamp" }, ...more] }];
}
async function listedColumns(sources, types, parser) {
  const listed = [];
  for (const source of sources) {
    for (const column of source.columns)
      listed.push({ name: (0, import_sources_declared_types_shared.storedColumn)(column), declaredType: await types.of(column) });
    listed.push(
      ...momentColumn(parser, source.loadedAtField, { kind: "time-of-day" }),
      ...momentColumn(parser, (0, import_project_config_shared.configText)(source, "event_time"))
    );
  }
  return [...(0, import_group_shared.groupBy)(listed, ({ name }) => name)].map(([name, mentions]) => ({
    name,
    confirmed: true,
    declaredType: mentions.find(({ declaredType }) => declaredType)?.declaredType,
    properties: mentions.flatMap(({ properties = [] }) => properties)
  }));
}
async function declaredTables(connection, parser, { versions, layouts, isStored }) {
  const types = new import_sources_declared_types_shared.DeclaredTypes(connection);
  const inputs = versions.flatMap(
    ({ compiler: { project }, nodes }) => [...nodes.filter((node) => node.kind === "seed"), ...nodes.filter((node) => node.kind === "source")].map(
      (node) => ({ project, node })
    )
  );
  const tableOf = async (name, project, node, all) => {
    if (node.kind === "seed") return seedTable(connection, project, node);
    if (isStored(node.relation)) return storedTable(connection, node);
    const layout = layouts?.get(name);
    const columns = layout ? [] : await listedColumns(all, types, parser);
    for (const [column, dataType] of layout ?? [])
      columns.push({ name: column, declaredType: await types.of({ dataType }) ?? "text" });
    return (0, import_sources_magnitude_shared.tableWith)({ name, label: (0, import_project_nodes_shared.displayName)(node), isOpen: !layout }, columns);
  };
  const tables = [];
  for (const [name, mentions] of (0, import_group_shared.groupBy)(inputs, ({ node }) => (0, import_run_warehouse_shared.sqlName)(node.relation))) {
    const [first] = mentions;
    const sources = mentions.map(({ node }) => node).filter((node) => node.kind === "source");
    if (first) tables.push(await tableOf(name, first.project, first.node, sources));
  }
  return tables;
}
var KEYS_APART = 100;
function reached(reach, { joined }, columns) {
  if (reach === "unconfirmed") return columns.filter(({ confirmed }) => !confirmed);
  return reach === "all" || reach === "unjoined" && !joined ? columns : [];
}
function recordUnique(recorder, key, reach, isOnSource) {
  const isReached = (value) => reached(reach, value, value.parts).length === value.parts.length;
  const [first] = key;
  const columns = gather(key, "parts");
  const [own] = columns;
  if (!first || !own || key.some((value) => value.regrouped || !isReached(value))) return;
  if (columns.length === 1 || key.length === 1 && first.carries.length === columns.length) {
    for (const [place, column] of columns.entries())
      recorder.add([column], { kind: "unique", isOnSource, firstSerial: place * KEYS_APART });
    for (const met of first.lookups ?? [])
      if (met.every(({ table }) => !table.given && table !== own.table)) recorder.add(met, { kind: "looked-up" });
    return;
  }
  const byTable = (0, import_group_shared.groupBy)(columns, ({ table }) => table);
  if (byTable.size > 1 && key.some(({ joined }) => joined)) return;
  for (const set of byTable.values()) recorder.add(set, { kind: "unique-together" });
  if (isOnSource) recorder.add(columns, { kind: "twins", exist: false });
}
function recordAccepted(recorder, value, reach, values) {
  const columns = reached(reach, value, value.carries);
  recorder.add(columns, { kind: "accepted", values, filtered: value.filtered ?? [] });
  const kinds = new Set(values.map(import_sources_kinds_shared.kindOfLiteral));
  const [only = "text"] = kinds.size === 1 ? kinds : [];
  const typed = columns.filter((column) => value.typedBy.includes(column));
  recorder.vote(typed, only, kinds.has("text") ? "declared" : "cast");
}
function recordRelationship(recorder, value, reach, target) {
  recorder.unify([value, target]);
  const [parent] = target.carries;
  for (const child of reached(reach, value, value.carries)) {
    if (!parent || parent === child) continue;
    recorder.add([child], { kind: "references", parent });
    recorder.add([parent], { kind: "referenced" });
    recorder.join(child, parent);
  }
}
function recordDeclaration(recorder, declaration, trace) {
  const { reach } = declaration;
  const values = declaration.columns.map(trace);
  if (declaration.kind === "unique") recordUnique(recorder, values, reach, declaration.isOnSource ?? false);
  for (const value of values) {
    switch (declaration.kind) {
      case "not-null":
        recorder.add(reached(reach, value, value.nullWith), { kind: "not-null" });
        break;
      case "accepted-values":
        recordAccepted(recorder, value, reach, declaration.values);
        break;
      case "range": {
        const scale = value.scale && { ...value.scale, columns: reached(reach, value, value.scale.columns) };
        const subject = { ...value, carries: reached(reach, value, value.carries), scale };
        for (const bound of declaration.bounds) recordAllowed(recorder, subject, bound);
        break;
      }
      case "relationship":
        recordRelationship(recorder, value, reach, trace(declaration.target));
        break;
      case "type":
        if (declaration.strength === "needed") recorder.need(value, declaration.type);
        else recorder.vote(value.typedBy, declaration.type, declaration.strength);
    }
  }
  return values;
}
var kindOfTypeName = ({ name, isArray }) => isArray ? "text[]" : (0, import_sources_kinds_shared.kindOfType)(name);
function castTo(recorder, value, kind) {
  if (kind === void 0 || kind === "text") return converted(value, kind);
  const { typedBy, carries, parts, derived } = value;
  recorder.vote(kind === "uuid" ? [...typedBy, ...carries] : typedBy, kind, "cast");
  if (value.kind === void 0 || value.kind === "text") {
    const inputs = value.kind ? parts : typedBy;
    recorder.add(carries.length > 0 ? carries : inputs, { kind: "cast", content: kind });
  }
  return converted(derived?.as === "tail" && (0, import_sources_kinds_shared.isNumber)(kind) ? { ...value, carries: derived.from } : value, kind);
}
function cast(recorder, value, type) {
  const kind = kindOfTypeName(type);
  const [size, scale = 0] = type.modifiers.map(Number);
  if (size && kind === "text") recorder.add(value.carries, { kind: "longest", length: size });
  if (size && kind === "numeric") {
    const bound = 10 ** (size - scale) - 10 ** -Math.min(scale, 2);
    recorder.add(value.carries, { kind: "allowed", side: "most", bound, filtered: [] });
  }
  return castTo(recorder, value, kind);
}
var matchOfLike = (pattern) => pattern.replace(/\\(.)|[%_]/g, (mark, escaped) => escaped ?? (mark === "_" ? "_" : ""));
var fromSimilar = (pattern) => pattern.replace(/\\.|\[[^\]]*\]|[%_.]/g, (piece) => ({ "%": ".*", _: ".", ".": "\\." })[piece] ?? piece);
function roleOf({ role }, keeps) {
  if (role !== "model") return role === "obeyed test" && keeps === false ? "rule" : void 0;
  if (keeps === void 0) return "seen";
  return keeps ? "kept" : "dropped";
}
function recordPattern(recorder, subject, pattern, keeps) {
  recorder.need(subject, "text");
  const role = roleOf(recorder, keeps);
  if (pattern !== void 0 && role) recorder.add(subject.carries, { kind: "pattern", pattern, role });
}
function recordLike(recorder, subject, pattern, keeps) {
  recorder.need(subject, "text");
  if (pattern === void 0) return;
  recordValue(recorder, subject, matchOfLike(pattern), keeps);
  if (!recorder.isTest) return;
  const pieces = pattern.split("%").map((piece) => matchOfLike(piece).replace(/\W/g, "\\$&"));
  recordPattern(recorder, subject, pieces.join("[a-z]{4}"), keeps);
}
var arrayOf = (texts) => `{${texts.map((text2) => JSON.stringify(text2)).join()}}`;
var MOST_PIECES = 20;
var TAIL_DIGITS = 4;
var MOST_DIGITS = 255;
var resultOf = ({ name, args, gives }) => ({
  ...computed(args, gives),
  formula: formulaOf(name, args)
});
var deriving = (as) => (_, { carries }, call) => ({ ...resultOf(call), derived: { as, from: carries } });
var tidying = (of) => (recorder, text2, { args }) => {
  recorder.need(text2, "text");
  if (of && args.length === 1) recorder.add(text2.carries, { kind: "cleaned", of });
  return converted(text2, "text");
};
var parsing = (kind) => (recorder, text2, { args: [, template] }) => {
  if (template) {
    recorder.add(text2.carries, { kind: "parsed", content: kind, template: template.literal, perSecond: 1 });
    return converted(text2, kind);
  }
  const { columns, factor } = scaled(text2, 1);
  recorder.add(columns, { kind: "parsed", content: "integer", template: "epoch", perSecond: 1 / factor });
  return computed([text2], kind);
};
var splitPart = (recorder, whole, { args: [, delimiter, place] }) => {
  const [result, separator, index] = [computed([whole], "text"), delimiter?.literal, Number(place?.literal)];
  if (!separator || !(index >= 1 && index <= MOST_PIECES)) return result;
  for (let piece = 1; piece <= Math.max(index, 2); piece++)
    recorder.add(whole.carries, { kind: "member", key: String(piece), separator });
  return { ...result, carries: whole.carries.map((column) => (0, import_sources_magnitude_shared.memberOf)(column, String(index), separator)) };
};
var extracting = (recorder, whole, call) => {
  const [, pattern = UNTRACED] = call.args;
  if (!pattern.kind && !recorder.isTest) {
    recordPattern(recorder, whole, pattern.literal, true);
    recorder.add(whole.carries, { kind: "extracted" });
  }
  return resultOf(call);
};
var substring = (recorder, whole, call) => {
  const [, start = UNTRACED, length] = call.args;
  if (!start.kind && call.name === "substring") return extracting(recorder, whole, call);
  if (start.kind !== "integer" || !(Number(start.literal) > 1)) return resultOf(call);
  const count = Math.min(Number(start.literal) - 1 + (Number(length?.literal) || TAIL_DIGITS), MOST_DIGITS);
  recorder.add(whole.carries, { kind: "digits", count });
  return deriving("tail")(recorder, whole, call);
};
var ofTimeUnit = (recorder, { literal }, call) => {
  const [unit = "", moment = UNTRACED] = [literal?.toLowerCase(), call.args[1]];
  if (/^(hour|minute|second)/.test(unit)) recorder.add(moment.typedBy, { kind: "time-of-day" });
  if (call.name === "date_trunc") return unit === "day" ? converted(moment, "timestamp") : resultOf(call);
  return unit === "year" ? deriving("year")(recorder, moment, call) : resultOf(call);
};
var nullIf = (recorder, value, { args: [, placeholder = UNTRACED] }) => {
  const { kind, literal, at } = placeholder;
  recorder.suspect([at], [value, placeholder]);
  if (!kind && literal !== void 0) recorder.need(value, "text");
  else recorder.unify([value, placeholder]);
  if (literal !== void 0 && !recorder.isTest) recorder.add(value.carries, { kind: "placeholder", value: literal });
  return { ...value, literal: void 0, isGuarded: Number(literal) === 0 };
};
var coalesce = (recorder, { carries }, { args }) => {
  recorder.unify(args);
  return { ...anyOf(args), carries, nullWith: args.at(-1)?.nullWith ?? [] };
};
var extreme = (recorder, first, { name, args }) => {
  if (name === "least") for (const cap of args.slice(1)) compare(recorder, first, ">", cap, void 0);
  recorder.unify(args);
  return { ...anyOf(args), carries: [] };
};
var series = (recorder, _, { args }) => {
  const ends = args.slice(0, 2);
  recorder.unify(ends);
  return computed([], anyOf(ends).kind);
};
var toChar = (recorder, value, call) => {
  const template = call.args[1]?.literal ?? "";
  recorder.need(value, /[90]/.test(template) && !/YY|MM|DD/i.test(template) ? "numeric" : "timestamp");
  return resultOf(call);
};
var regexpLike = (recorder, text2, call) => {
  recordPattern(recorder, text2, call.args[1]?.literal, call.keeps);
  return resultOf(call);
};
var age = (recorder, later, call) => {
  recorder.order(call.args[1] ?? UNTRACED, later);
  return resultOf(call);
};
var HANDLERS = {
  "lower upper initcap": tidying("case"),
  "btrim ltrim rtrim": tidying("spaces"),
  "replace regexp_replace translate unaccent": tidying(),
  "round trunc floor ceil ceiling abs": (_, number) => ({ ...converted(number, "numeric"), suspects: number.suspects }),
  "min max any_value lag lead first_value last_value nth_value": (_, value) => ({
    ...value,
    literal: void 0,
    regrouped: true
  }),
  "sum avg": (_, number, call) => ({ ...resultOf(call), scale: scaled(number) }),
  "count concat concat_ws": (_, __, call) => ({ ...resultOf(call), nullWith: [] }),
  "length char_length character_length": deriving("length"),
  "left right": deriving("affix"),
  "substring substr": substring,
  "regexp_match regexp_matches regexp_substr": extracting,
  regexp_like: regexpLike,
  similar_to_escape: (_, { literal }) => ({ ...UNTRACED, literal: literal && fromSimilar(literal) }),
  split_part: splitPart,
  to_char: toChar,
  to_number: parsing("numeric"),
  to_date: parsing("date"),
  to_timestamp: parsing("timestamp"),
  date: (recorder, value) => castTo(recorder, value, "date"),
  "date_trunc date_part extract": ofTimeUnit,
  timezone: (_, first, { args: [, moment = first] }) => converted(moment, "timestamp"),
  age,
  current_date: () => ({ ...UNTRACED, kind: "date", isNow: true }),
  "now current_timestamp localtimestamp": () => ({ ...UNTRACED, kind: "timestamp", isNow: true }),
  unnest: (_, __, { args, gives = "text" }) => computed(args, gives),
  generate_series: series,
  nullif: nullIf,
  coalesce,
  "least greatest": extreme
};
var BY_NAME = new Map(
  Object.entries(HANDLERS).flatMap(([names, handler]) => names.split(" ").map((name) => [name, handler]))
);
function traceCall(recorder, call) {
  const { name, args } = call;
  return BY_NAME.get(name)?.(recorder, args[0] ?? UNTRACED, call) ?? jsonCall(recorder, name, args) ?? resultOf(call);
}
function likelyKind({ kind, typedBy: [column] }, assumed) {
  return kind ?? (column && (0, import_sources_magnitude_shared.kindOf)(assumed, column));
}
function meaningOf({ left, operator, right }, assumed) {
  const [one, other] = [likelyKind(left, assumed), likelyKind(right, assumed)];
  if (one === "interval" || other === "interval") return one === other ? "intervals" : "moment and interval";
  if (operator === "-" && ((0, import_sources_kinds_shared.isMoment)(other) || (0, import_sources_kinds_shared.isMoment)(one) && !(0, import_sources_kinds_shared.isNumber)(other))) return "difference of moments";
  return (0, import_sources_kinds_shared.isMoment)(one) ? "date and days" : "numbers";
}
function add(recorder, addition) {
  const { left, right } = addition;
  const sides = [left, right];
  const typedBy = gather(sides, "typedBy");
  const meaning = meaningOf(addition, recorder.assumed);
  const leftKind = likelyKind(left, recorder.assumed);
  recorder.add(typedBy, { kind: "addition", meaning, ...addition });
  switch (meaning) {
    case "intervals":
      return computed(sides, "interval");
    case "moment and interval":
      recorder.need(leftKind === "interval" ? right : left, "timestamp");
      return computed(sides, "timestamp");
    case "difference of moments":
      recorder.vote(typedBy, leftKind === "timestamp" ? "timestamp" : "date", "cast");
      recorder.order(right, left);
      return { ...computed(sides), derived: { as: "difference", from: typedBy } };
    case "date and days":
      if (right.literal === void 0 || right.kind) recorder.need(left, "date", true);
      recorder.need(right, "integer", true);
      return computed(sides, left.kind);
    case "numbers":
      for (const side of sides) recorder.need(side, "numeric", true);
      return computed(sides, typedBy.length > 0 || sides.some(({ kind }) => (0, import_sources_kinds_shared.isNumber)(kind)) ? "numeric" : void 0);
  }
}
function scaleOf(left, operator, right) {
  if (operator === "/") return right.literal === void 0 ? void 0 : scaled(left, 1 / Number(right.literal));
  if (operator !== "*") return void 0;
  const [number, factor] = left.literal === void 0 ? [left, right.literal] : [right, left.literal];
  return scaled(number, factor === void 0 ? void 0 : Number(factor));
}
function multiply(recorder, left, operator, right) {
  const sides = [left, right];
  for (const side of sides) recorder.need(side, "numeric");
  if (operator === "/" || operator === "%") {
    if (Number(right.literal) === 0) recorder.dividesByZero = true;
    if (!right.isGuarded) recorder.add([...right.carries, ...right.typedBy], { kind: "divisor" });
  }
  if (sides.some(({ kind }) => kind === "interval")) return computed(sides, "interval");
  return { ...computed(sides, "numeric"), scale: scaleOf(left, operator, right) };
}
function operate(recorder, left, operator, right) {
  const sides = [left, right];
  if (operator === "+" || operator === "-") return add(recorder, { left, operator, right });
  if (["*", "/", "%", "^"].includes(operator)) return multiply(recorder, left, operator, right);
  if (JSON_OPERATORS.includes(operator)) return jsonOperation(recorder, left, operator, right);
  if (operator !== "||") return computed(sides);
  const whole = sides.find(({ kind }) => (0, import_sources_kinds_shared.isJson)(kind) || kind === "text[]")?.kind;
  return whole ? computed(sides, whole) : { ...computed(sides, "text"), formula: formulaOf("concat", sides) };
}
var RARE_KINDS = [void 0, "interval", "time", "inet", "macaddr", "point"];
var isAnyType = (type) => type.startsWith("any") && !type.endsWith("range");
var isEveryday = (type) => isAnyType(type) || !RARE_KINDS.includes((0, import_sources_kinds_shared.kindOfType)(type));
function kindOfParameter(type) {
  return type === "anyarray" || type === "anycompatiblearray" ? "text[]" : (0, import_sources_kinds_shared.kindOfType)(type);
}
function commonKind(kinds) {
  if (kinds.every((kind) => kind === kinds[0])) return kinds[0];
  if (kinds.every(import_sources_kinds_shared.isNumber)) return "numeric";
  return kinds.every(import_sources_kinds_shared.isMoment) ? "timestamp" : void 0;
}
function summarize(name, count) {
  const fits2 = ({ parameters, required, traits }) => count >= required && (count <= parameters.length || traits.includes("variadic"));
  const all = (0, import_sql_binder_bind_shared.functionsNamed)(name).filter(fits2);
  const everyday = all.filter(({ parameters }) => parameters.every(isEveryday));
  const overloads = everyday.length > 0 ? everyday : all;
  const takes = Array.from(
    { length: count },
    (_, place) => commonKind(overloads.map(({ parameters }) => kindOfParameter(parameters[place] ?? parameters.at(-1) ?? "")))
  );
  return { takes, gives: commonKind(overloads.map(({ returns }) => (0, import_sources_kinds_shared.kindOfType)(returns))) };
}
var summaries = /* @__PURE__ */ new Map();
function kindSignatureOf(name, count) {
  const key = `${name}/${count}`;
  const signature = summaries.get(key) ?? summarize(name, count);
  summaries.set(key, signature);
  return signature;
}
var SOME_BOOLEAN = { ...UNTRACED, kind: "boolean" };
function ofLiteral({ type, value: literal }) {
  if (type === "number") return { ...UNTRACED, kind: /^-?\d+$/.test(literal) ? "integer" : "numeric", literal };
  if (type === "boolean") return { ...SOME_BOOLEAN, literal };
  return type === "string" ? { ...UNTRACED, literal } : UNTRACED;
}
var ExpressionWalk = class {
  constructor(binding, recorder, queries) {
    this.binding = binding;
    this.recorder = recorder;
    this.queries = queries;
  }
  binding;
  recorder;
  queries;
  value(node, keeps) {
    const value = this.trace(node, keeps);
    for (const column of value.parts) this.recorder.reads.add(column);
    return { ...value, at: node.at };
  }
  condition(node, keeps) {
    if (!node) return UNTRACED;
    const value = this.value(node, keeps);
    this.recorder.need(value, "boolean");
    this.recorder.suspect([value.at], [value]);
    recordValue(this.recorder, value, String(keeps ?? true), keeps === void 0 ? void 0 : true);
    return value;
  }
  all(nodes) {
    return nodes.map((node) => this.value(node));
  }
  trace(node, keeps) {
    switch (node.kind) {
      case "column":
        return this.queries.column(this.binding.columnOf(node));
      case "literal":
        return ofLiteral(node);
      case "cast": {
        const operand = this.value(node.operand);
        this.recorder.suspect([node.at], [operand]);
        if (operand.literal !== void 0) this.recorder.suspect([operand.at], []);
        return cast(this.recorder, operand, node.type);
      }
      case "operation":
        return this.operation(node, node.left, node.operator, [node.right], keeps);
      case "in":
        return this.operation(node, node.operand, node.negated ? "<>" : "=", node.list, keeps);
      case "distinct-from":
        return this.operation(node, node.left, "=", [node.right], node.negated ? keeps : opposite(keeps));
      case "between":
        return this.between(node, keeps);
      case "quantified":
        return this.quantified(node, keeps);
      case "and":
      case "or":
        return this.connective(node, keeps);
      case "not":
        return computed([this.condition(node.operand, opposite(keeps))], "boolean");
      case "is":
        return this.is(node, keeps);
      case "call":
        return this.call(node, keeps);
      case "case":
        return this.case(node);
      case "subquery":
        return this.subquery(node);
      case "array": {
        const items = this.all(node.items);
        const texts = items.flatMap(({ kind, literal }) => kind || literal === void 0 ? [] : literal);
        return texts.length < items.length ? computed(items) : { ...UNTRACED, kind: "text[]", literal: arrayOf(texts) };
      }
      default:
        return computed(this.all((0, import_sql_binder_bind_shared.childrenOf)(node)));
    }
  }
  /** The operands of an operator, any of which may be to blame for a type error at it. */
  operands({ at }, left, others) {
    const rights = this.all(others);
    this.recorder.suspect([at, ...others.map((other) => other.at)], [left, ...rights]);
    return rights;
  }
  /** `left <operator> right` for each of `others`, as `x in (1, 2)` has several. */
  operation(node, first, operator, others, keeps) {
    const { recorder } = this;
    const left = first ? this.value(first) : computed([], "integer");
    const rights = this.operands(node, left, others);
    const [right = UNTRACED] = rights;
    if (isComparison(operator)) for (const item of rights) compare(recorder, left, operator, item, keeps);
    else if (operator.startsWith("~") || operator.startsWith("!~")) {
      const record = operator.includes("~~") ? recordLike : recordPattern;
      for (const { literal } of rights)
        record(recorder, left, literal, operator.startsWith("!") ? opposite(keeps) : keeps);
    } else if (operator === "@>" || operator === "&&") recordContains(recorder, left, right, keeps);
    else if (operator === "<@") recordContains(recorder, right, left, keeps);
    else return operate(recorder, left, operator, right);
    return computed([left, ...rights], "boolean");
  }
  between(node, keeps) {
    const subject = this.value(node.operand);
    const [low = UNTRACED, high = UNTRACED] = this.operands(node, subject, [node.low, node.high]);
    const keepsInside = node.negated ? opposite(keeps) : keeps;
    const bounding = keepsInside === !this.recorder.isTest ? keepsInside : void 0;
    compare(this.recorder, subject, ">=", low, bounding);
    compare(this.recorder, subject, "<=", high, bounding);
    return computed([subject, low, high], "boolean");
  }
  quantified(node, keeps) {
    const { left, operator, right } = node;
    if (right.kind === "array") return this.operation(node, left, operator, right.items, keeps);
    if ((0, import_sql_binder_bind_shared.isQuery)(right)) {
      const [column, subject2] = [this.queries.subquery(right), this.value(left)];
      this.recorder.suspect([node.at], [subject2, column]);
      compare(this.recorder, subject2, "=", column, keeps !== void 0);
      return SOME_BOOLEAN;
    }
    const subject = this.value(left);
    const [array = UNTRACED] = this.operands(node, subject, [right]);
    this.recorder.need(array, "text[]");
    if (subject.literal !== void 0 && operator === "=")
      recordValue(this.recorder, array, arrayOf([subject.literal]), keeps);
    return computed([subject, array], "boolean");
  }
  connective({ kind, operands }, keeps) {
    const isNoRule = this.recorder.isTest && kind === (keeps ? "and" : "or");
    const values = operands.map((operand) => this.condition(operand, isNoRule ? void 0 : keeps));
    return computed(values, "boolean");
  }
  is({ operand, value, negated }, keeps) {
    const keepsMatches = negated ? opposite(keeps) : keeps;
    if (value === "null") recordValue(this.recorder, this.value(operand), null, keepsMatches);
    else this.condition(operand, value === "true" ? keepsMatches : opposite(keepsMatches));
    return SOME_BOOLEAN;
  }
  call(node, keeps) {
    const { recorder } = this;
    const { name, orderBy = [], over } = node;
    const args = this.all(node.args);
    if (node.distinct) recorder.distinct(args);
    this.condition(node.filter, void 0);
    const ordered = this.all(orderBy.map(({ expression }) => expression));
    const partition = this.all(over?.partitionBy ?? []);
    this.all(over?.orderBy.map(({ expression }) => expression) ?? []);
    if (name === "row_number") recorder.deduplicate(partition);
    if (!node.form || name === "nullif") recorder.suspect([node.at], [...args, ...ordered]);
    const inputs = node.withinGroup ? [...args, ...ordered] : args;
    const { takes, gives } = kindSignatureOf(name, inputs.length);
    for (const [place, input] of inputs.entries()) {
      const kind = takes[place];
      if (kind && !node.argNames?.[place] && !(0, import_sources_kinds_shared.kindOfType)(name)) recorder.need(input, kind);
    }
    return traceCall(recorder, { name, args, gives: gives ?? (0, import_sources_kinds_shared.kindOfType)(this.binding.typeOf(node)), keeps });
  }
  case({ operand, branches, otherwise }) {
    const subject = operand && this.value(operand);
    const results = branches.map(({ when, result, at }) => {
      if (subject) {
        compare(this.recorder, subject, "=", this.value(when), void 0);
        this.recorder.suspect([at], [subject]);
      } else this.condition(when, void 0);
      return this.value(result);
    });
    const fallback = otherwise && this.value(otherwise);
    if (fallback) results.push(fallback);
    this.recorder.unify(results);
    return { ...anyOf(results), carries: [], nullWith: fallback?.nullWith ?? [] };
  }
  subquery({ form, query }) {
    const first = this.queries.subquery(query);
    if (form === "scalar") return { ...first, carries: [], regrouped: true };
    return form === "exists" ? SOME_BOOLEAN : UNTRACED;
  }
};
function rangesIn(item, binding) {
  if (item.kind === "join") return [...rangesIn(item.left, binding), ...rangesIn(item.right, binding)];
  const range = binding.rangeOf(item);
  return range ? [range] : [];
}
function equatedColumns(condition, binding) {
  const columnIn = (node) => node?.kind === "cast" ? columnIn(node.operand) : node && binding.columnOf(node);
  const columns = (0, import_sql_binder_bind_shared.conjunctsOf)(condition).flatMap(
    (part) => part.kind === "operation" && part.operator === "=" ? [columnIn(part.left), columnIn(part.right)] : [void 0]
  );
  return columns.every((column) => column !== void 0) ? columns : [];
}
function lookupsOf(key) {
  const columns = gather(key, "carries");
  const isOfOneTable = new Set(columns.map(({ table }) => table)).size === 1;
  if (!isOfOneTable || key.some(({ regrouped, carries }) => regrouped || carries.length !== 1)) return [];
  return [columns, ...key.flatMap(({ lookups = [] }) => lookups)];
}
var Walk = class {
  constructor(binding, recorder, stored) {
    this.binding = binding;
    this.recorder = recorder;
    this.stored = stored;
    this.expressions = new ExpressionWalk(binding, recorder, this);
  }
  binding;
  recorder;
  stored;
  expressions;
  /** By source, as the binder copies a column when it settles its type. */
  traced = /* @__PURE__ */ new Map();
  tableCalls = /* @__PURE__ */ new Map();
  lookups = /* @__PURE__ */ new Map();
  column(column) {
    if (!column) return UNTRACED;
    const { name, source } = column;
    if (source.kind === "stored") return this.stored(source.table, name) ?? UNTRACED;
    if (source.kind === "read") {
      const [value, lookups] = [this.column(source.column), this.lookups.get(source.range)];
      return lookups ? { ...value, lookups: [.../* @__PURE__ */ new Set([...value.lookups ?? [], ...lookups])] } : value;
    }
    const known = this.traced.get(source);
    if (known) return known;
    if (source.kind === "computed") return this.ofTableFunction(name, source.expressions);
    return source.kind === "merged" ? this.either(source.columns) : UNTRACED;
  }
  subquery(query) {
    this.query(query);
    return this.column(this.binding.relationOf(query).columns[0]);
  }
  query(query) {
    for (const cte of query.ctes) this.query(cte.query);
    if (query.kind === "select") this.select(query);
    else if (query.kind === "set-operation") this.setOperation(query);
    else this.values(query);
  }
  either(columns) {
    const values = columns.map((column) => this.column(column));
    return values.length > 1 ? anyOf(values) : values[0] ?? UNTRACED;
  }
  ofTableFunction(name, [call]) {
    const value = call && this.tableCalls.get(call);
    if (!value || name === "ordinality") return UNTRACED;
    return name === "key" && value.key ? value.key : value;
  }
  values(query) {
    for (const { source } of this.binding.relationOf(query).columns) {
      const cells = source.kind === "computed" ? source.expressions.map((cell) => this.expressions.value(cell)) : [];
      this.recorder.unify(cells);
      this.traced.set(source, anyOf(cells));
    }
  }
  setOperation(query) {
    const { columns } = this.binding.relationOf(query);
    const [first, ...others] = query.operands;
    const valueIn = (operand, place) => this.column(this.binding.relationOf(operand).columns[place]);
    if (!first) return;
    this.query(first);
    for (const [place, { source }] of columns.entries()) this.traced.set(source, valueIn(first, place));
    for (const operand of others) this.query(operand);
    const operands = query.operands.filter((one) => this.binding.relationOf(one).columns.length === columns.length);
    for (const [place, { source }] of columns.entries()) {
      const values = operands.map((operand) => valueIn(operand, place));
      this.recorder.unify(values);
      this.traced.set(source, anyOf(values));
    }
  }
  select(select) {
    const { expressions, recorder } = this;
    const { from, where, groupBy: groupBy2, distinct: distinct2, distinctOn } = select;
    for (const item of from) this.from(item);
    const outputs = this.outputsOf(select);
    const keeps = recorder.isTest && select !== this.binding.query ? void 0 : true;
    const filtered = expressions.condition(where, keeps).parts;
    expressions.condition(select.having, void 0);
    for (const [source, value] of outputs) this.traced.set(source, value);
    for (const key of [...groupBy2, ...select.orderBy.map(({ expression }) => expression)]) this.key(key);
    recorder.deduplicate(distinctOn.map((key) => this.key(key)));
    const isDistinct = distinct2 && distinctOn.length === 0;
    if (isDistinct) recorder.distinct([...outputs.values()]);
    const history = {
      ...(distinct2 || groupBy2.length > 0) && { lookups: void 0 },
      ...(from.length > 1 || from[0]?.kind === "join") && { joined: true },
      ...(groupBy2.length > 0 || isDistinct && outputs.size === 1) && { regrouped: true }
    };
    if (!where && Object.keys(history).length === 0) return;
    const notNull = this.notNullUnder(where);
    for (const [source, value] of outputs) {
      this.traced.set(source, {
        ...value,
        ...history,
        filtered: value.filtered?.length ? [.../* @__PURE__ */ new Set([...filtered, ...value.filtered])] : filtered,
        nullWith: value.nullWith.filter((column) => !notNull.includes(column))
      });
    }
  }
  /** A column that only `*` selects does not count as read. */
  outputsOf(select) {
    const written2 = new Set(select.items.map(({ expression }) => expression));
    const outputs = /* @__PURE__ */ new Map();
    for (const { source } of this.binding.relationOf(select).columns) {
      if (source.kind !== "selected") continue;
      const { expression } = source;
      if (written2.has(expression)) outputs.set(source, this.expressions.value(expression));
      else outputs.set(source, this.column(this.binding.columnOf(expression)));
    }
    return outputs;
  }
  /** A key of `group by`, `order by` or `distinct on`, which may be an output's name or place. */
  key(key) {
    const column = this.binding.columnOf(key);
    return column?.source.kind === "selected" ? this.column(column) : this.expressions.value(key);
  }
  /** The source columns whose NULLs `where x is not null` takes out. */
  notNullUnder(where) {
    const tested = (0, import_sql_binder_bind_shared.conjunctsOf)(where).flatMap(
      (part) => part.kind === "is" && part.value === "null" && part.negated ? this.expressions.value(part.operand) : []
    );
    return gather(tested, "carries");
  }
  from(item) {
    if (item.kind === "join") this.join(item);
    if (item.kind === "derived") this.query(item.query);
    if (item.kind !== "table-function") return;
    for (const { call, columns } of item.calls) {
      const value = this.expressions.value(call);
      if (!columns) this.tableCalls.set(call, value);
    }
  }
  join(join) {
    this.from(join.left);
    this.from(join.right);
    const keys = this.binding.keysOf(join);
    for (const [one, other] of keys) compare(this.recorder, this.column(one), "=", this.column(other), true);
    this.expressions.condition(join.on, true);
    const [left, right] = [rangesIn(join.left, this.binding), rangesIn(join.right, this.binding)];
    const equated = equatedColumns(join.on, this.binding);
    const isOnRight = ({ source }) => source.kind === "read" && right.includes(source.range);
    const leftKey = [...keys.map(([one]) => one), ...equated.filter((column) => !isOnRight(column))];
    const rightKey = [...keys.map(([, other]) => other), ...equated.filter(isOnRight)];
    if (leftKey.length !== rightKey.length) return;
    const [ofLeft, ofRight] = [this.lookupsBy(rightKey), this.lookupsBy(leftKey)];
    for (const range of left) this.addLookups(range, ofLeft);
    for (const range of right) this.addLookups(range, ofRight);
  }
  lookupsBy(key) {
    return lookupsOf(key.map((column) => this.column(column)));
  }
  addLookups(range, lookups) {
    if (lookups.length > 0) this.lookups.set(range, [.../* @__PURE__ */ new Set([...this.lookups.get(range) ?? [], ...lookups])]);
  }
};
function walkQuery(binding, recorder, stored) {
  const walk = new Walk(binding, recorder, stored);
  walk.query(binding.query);
  return binding.output.columns.map((column) => walk.column(column));
}
var Recorder = class {
  constructor(role, onBase, assumed) {
    this.role = role;
    this.onBase = onBase;
    this.assumed = assumed;
  }
  role;
  onBase;
  assumed;
  facts = [];
  suspects = [];
  reads = /* @__PURE__ */ new Set();
  joinKeys = /* @__PURE__ */ new Set();
  dividesByZero = false;
  get isTest() {
    return this.role !== "model";
  }
  add(columns, property) {
    if (columns.length > 0) this.facts.push({ ...property, columns, onBase: this.onBase });
  }
  vote(columns, type, strength, isTentative = false) {
    if (columns.length > 0)
      this.facts.push({ kind: "type", type, strength, isTentative, columns, onBase: this.onBase });
  }
  /** The SQL only runs if the value has this type. */
  need(value, type, isTentative = false) {
    this.vote(value.typedBy, type, "needed", isTentative);
    this.vote(derivedAs(value, "difference"), (0, import_sources_kinds_shared.isNumber)(type) ? "date" : "timestamp", "decisive", isTentative);
  }
  /** The values must have one type. */
  unify(values) {
    const kind = values.find((value) => value.kind)?.kind;
    const typedBy = gather(values, "typedBy");
    const places = values.map(({ at }) => at);
    this.suspect(places, values);
    for (const value of values) {
      if (value.kind) continue;
      if (kind) this.need(value, (0, import_sources_kinds_shared.isNumber)(kind) ? "numeric" : (0, import_sources_kinds_shared.isMoment)(kind) ? "timestamp" : kind);
      if (value.literal !== void 0 && typedBy.length > 0) this.fitLiteral(typedBy, value.literal);
    }
    if (typedBy.length > 1) this.add(typedBy, { kind: "same-type" });
  }
  suspect(places, values) {
    this.suspects.push({ places, columns: gather(values, "suspects") });
  }
  join(one, other) {
    if (one === other) return;
    this.add([one], { kind: "joined", other });
    this.add([other], { kind: "joined", other: one });
  }
  /** Within a row, the one moment comes before the other. */
  order(first, second) {
    for (const earlier of first.carries) {
      const later = second.carries.filter((column) => column.table === earlier.table && column !== earlier);
      this.add(later, { kind: "follows", earlier });
    }
  }
  /** The SQL picks one row for each value of the key, and so expects repeats. */
  deduplicate(key) {
    const lookedUp = key.flatMap(({ lookups = [] }) => lookups.flat());
    this.add(lookedUp, { kind: "fans-out" });
    const isOfSourceRows = !key.some(({ joined, regrouped }) => joined || regrouped);
    if (key.length === 1) this.add(gather(key, "carries"), { kind: "deduplicated" });
    else if (isOfSourceRows && !this.isTest) this.add(gather(key, "carries"), { kind: "deduplicated-jointly" });
  }
  /** The SQL takes the distinct values. */
  distinct(values) {
    if (this.role !== "ignored test") this.add(gather(values, "parts"), { kind: "twins", exist: !this.isTest });
  }
  /** A quoted literal takes the column's type, so only one that is plainly text settles anything. */
  fitLiteral(columns, literal) {
    const kind = (0, import_sources_kinds_shared.kindOfLiteral)(literal);
    if (kind === "text") this.vote(columns, kind, "needed");
    else this.vote(columns, (0, import_sources_kinds_shared.isMoment)(kind) || kind === "jsonb" ? kind : "text", "hint");
  }
};
function collectFacts(bound, assumed) {
  const relations = new Map(
    assumed.tables.map(({ name, columns }) => [name, new Map(columns.map((one) => [one.name, ofColumn(one)]))])
  );
  const stored = (table, column) => relations.get(table)?.get(column);
  const nodes = bound.map(({ parsed, bindings, references, output }) => {
    const recorder = new Recorder(parsed.role, parsed.onBase, assumed);
    for (const [place, binding] of bindings.entries()) {
      const values = walkQuery(binding, recorder, stored);
      if (!output || place > 0) continue;
      relations.set(output.id, new Map(binding.output.columns.map(({ name }, at) => [name, values[at] ?? UNTRACED])));
    }
    const { suspects, joinKeys, dividesByZero } = recorder;
    const ofSql = { reads: [...recorder.reads], joinKeys: [...joinKeys], suspects: [...suspects], dividesByZero };
    const trace = (reference) => {
      const binding = references.get(reference);
      return (binding && walkQuery(binding, recorder, stored)[0]) ?? UNTRACED;
    };
    const declared = parsed.declarations.flatMap((declaration) => recordDeclaration(recorder, declaration, trace));
    const tested = {
      columns: gather(declared, "parts"),
      isFiltered: declared.some(({ filtered }) => filtered?.length)
    };
    return { parsed, facts: recorder.facts, tested, ...ofSql };
  });
  const stated = assumed.tables.flatMap(({ columns }) => columns).flatMap((column) => (column.properties ?? []).map((one) => ({ ...one, columns: [column], onBase: false })));
  return {
    facts: [...stated, ...nodes.flatMap(({ facts }) => facts)],
    nodes: new Map(nodes.filter(({ parsed }) => parsed.onHead).map((node) => [node.parsed.node.id, node]))
  };
}
var isOfTables = (wildcard) => wildcard.length > 0;
function bindSelect(expression, tables) {
  const select = {
    ...{ kind: "select", ctes: [], recursive: false, distinct: false, distinctOn: [], groupBy: [], orderBy: [] },
    items: [{ expression }],
    from: tables.map(({ id }) => ({ kind: "table", name: id }))
  };
  return (0, import_sql_binder_bind_shared.bind)(select, ({ name }) => tables.find(({ id }) => id === name));
}
function bindReferences({ declarations }, relations) {
  const bindings = /* @__PURE__ */ new Map();
  for (const declaration of declarations) {
    const targets = declaration.kind === "relationship" ? [declaration.target] : [];
    for (const reference of [...declaration.columns, ...targets]) {
      const [{ expression }, table] = [reference, relations.get(reference.relation ?? "")];
      if (!expression || !table) continue;
      const names = (0, import_sql_binder_bind_shared.nodesIn)(expression).flatMap((node) => node.kind === "column" ? node.name : []);
      const columns = table.columns.filter(({ name }) => names.includes(name));
      bindings.set(reference, bindSelect(expression, [{ ...table, columns }]));
    }
  }
  return bindings;
}
function outputOf(parsed, binding, parents) {
  const { node, onBase, sql } = parsed;
  const added = node.kind === "snapshot" ? SNAPSHOT_COLUMNS.map((name) => ({ name, type: import_sql_binder_bind_shared.UNKNOWN })) : [];
  const own = [...binding?.output.columns ?? [], ...added];
  const names = new Set(own.map(({ name }) => name));
  const open = parents.filter(({ wildcards = [] }) => wildcards.some(isOfTables));
  const unseen = open.flatMap(({ columns }) => columns).filter(({ name }) => !names.has(name));
  const inherited = parents.flatMap(({ wildcards = [] }) => wildcards);
  return {
    id: `${onBase ? "base" : "head"} ${node.id}`,
    columns: [...own, ...unseen],
    wildcards: [...sql === void 0 ? [[]] : binding?.output.wildcards ?? [], ...inherited]
  };
}
function bindNodes(nodes, tables) {
  const base = new Map(tables.map((table) => [table.id, table]));
  const head = new Map(base);
  return nodes.map((parsed) => {
    const { queries, relation, listed, onBase, onHead } = parsed;
    const relations = onBase ? base : head;
    const catalog = ({ schema = "public", name }) => relations.get((0, import_sql_quoting_shared.qualifiedName)(schema, name));
    const parents = relation ? listed.flatMap((name) => relations.get(name) ?? []) : [];
    const [query, ...later] = queries;
    let first = query && (0, import_sql_binder_bind_shared.bind)(query, catalog);
    if (!first && parents.length > 0) first = bindSelect({ kind: "star", qualifier: [] }, parents);
    const output = relation === void 0 ? void 0 : outputOf(parsed, first, parents);
    if (relation && output && onBase) base.set(relation, output);
    if (relation && output && onHead) head.set(relation, output);
    const bindings = first ? [first, ...later.map((one) => (0, import_sql_binder_bind_shared.bind)(one, catalog))] : [];
    return { parsed, bindings, references: bindReferences(parsed, relations), output };
  });
}
function storedTable2({ name: id, columns, isOpen }) {
  if (isOpen) return { id, columns: [], wildcards: [[id]] };
  return { id, columns: columns.map(({ name }) => ({ name, type: import_sql_binder_bind_shared.UNKNOWN })) };
}
function withMissedColumns(query, expected) {
  const filled = (item) => {
    const { expression, alias } = item;
    if (alias === void 0 || expression.kind !== "cast") return item;
    const { operand, type } = expression;
    const kind = kindOfTypeName(type);
    if (!kind || operand.kind !== "literal" || operand.type !== "null") return item;
    const reference = { kind: "column", qualifier: [], name: alias };
    expected.set(reference, kind);
    return { ...item, expression: reference };
  };
  return (0, import_sql_binder_bind_shared.rewrite)(query, (node) => node.kind === "select" ? { ...node, items: node.items.map(filled) } : node);
}
function useOf({ name, ranges, wildcards }, expected) {
  const candidates = wildcards.filter(isOfTables);
  const ofFunctions = ranges.flatMap((range) => range.item.kind === "table-function" ? range.wildcards : []);
  return { name, candidates, mayBeElsewhere: wildcards.length > candidates.length + ofFunctions.length, expected };
}
function unitedIn({ query, relationOf }) {
  const nodes = (0, import_sql_binder_bind_shared.nodesIn)(query, (node) => (0, import_sql_binder_bind_shared.isQuery)(node) || node.kind === "derived" || node.kind === "join");
  const wildcards = nodes.flatMap((node) => node.kind === "set-operation" ? relationOf(node).wildcards : []);
  return wildcards.filter((tables) => tables.length > 1);
}
function columnUsesOf(nodes, tables) {
  const expected = /* @__PURE__ */ new Map();
  const filled = nodes.map(
    (node) => node.introspects ? { ...node, queries: node.queries.map((query) => withMissedColumns(query, expected)) } : node
  );
  return bindNodes(filled, tables.map(storedTable2)).map(({ parsed, bindings, references }) => {
    const unresolved = [...bindings, ...references.values()].flatMap((binding) => binding.unresolved);
    const output = parsed.relation && parsed.sql !== void 0 ? bindings[0]?.output : void 0;
    return {
      parsed,
      uses: unresolved.map((one) => useOf(one, expected.get(one.node))).filter(({ candidates }) => candidates.length > 0),
      united: bindings.flatMap(unitedIn),
      beside: { tables: output?.wildcards.flat() ?? [], names: output?.columns.map(({ name }) => name) ?? [] }
    };
  });
}
function opened({ label, columns }) {
  const words = (0, import_sources_kinds_shared.snakeCase)(label.split(".").at(-1) ?? "").split("_");
  return {
    words: words.filter(({ length }) => length > 2).map((word) => word.replace(/e?s$/, "")),
    columns: new Map(columns.map((column) => [column.name, { ...column, readers: new Set(column.readers) }])),
    lacks: /* @__PURE__ */ new Set()
  };
}
function affinity(tables, name) {
  return Math.max(...tables.map(({ words }) => words.filter((word) => name.includes(word)).length));
}
var Placement = class {
  tables;
  constructor(tables) {
    this.tables = new Map(tables.filter(({ isOpen }) => isOpen).map((table) => [table.name, opened(table)]));
  }
  add({ parsed, uses, united, beside }, guesses) {
    for (const use of uses) this.place(use, parsed, guesses);
    for (const wildcard of united) this.unite(this.tablesOf(wildcard), parsed);
    if (!parsed.onBase) return;
    for (const { columns, lacks } of this.tablesOf(beside.tables))
      for (const name of beside.names) if (!columns.has(name)) lacks.add(name);
  }
  /** `union` matches columns by their place, so united tables get the same ones in the same order. */
  unite(tables, reader) {
    const names = new Set(tables.flatMap(({ columns }) => [...columns.keys()]));
    for (const table of tables)
      table.columns = new Map([...names].map((name) => [name, this.read(table, name, reader, false)]));
  }
  tablesOf(wildcard) {
    return wildcard.flatMap((name) => this.tables.get(name) ?? []);
  }
  place({ name, candidates, mayBeElsewhere, expected }, reader, guesses) {
    const choices = candidates.map((wildcard) => this.tablesOf(wildcard));
    const known = choices.find((tables) => tables.some(({ columns }) => columns.has(name)));
    const possible = known ? [known] : choices.filter((tables) => !tables.some(({ lacks }) => lacks.has(name)));
    const isGuess = !known && (mayBeElsewhere || new Set(possible.map(([first]) => first)).size > 1);
    if (isGuess && !guesses) return;
    const [best = []] = possible.sort((left, right) => affinity(right, name) - affinity(left, name));
    for (const table of best) {
      const column = this.read(table, name, reader, isGuess);
      if (expected)
        column.properties = [...column.properties ?? [], { kind: "type", type: expected, strength: "expected" }];
    }
  }
  read({ columns }, name, reader, placedByGuess) {
    const column = columns.get(name) ?? { name, placedByGuess, readers: /* @__PURE__ */ new Set() };
    columns.set(name, column);
    if (reader.onBase) column.confirmed = true;
    if (reader.onHead) column.readers.add(reader.node.id);
    return column;
  }
};
function withUsedColumns(tables, nodes, guesses) {
  const usesByNode = columnUsesOf(nodes, tables);
  const placement = new Placement(tables);
  for (const uses of usesByNode) placement.add(uses, false);
  for (const uses of usesByNode) placement.add(uses, guesses);
  for (const { united, parsed } of usesByNode)
    for (const wildcard of united) placement.unite(placement.tablesOf(wildcard), parsed);
  return tables.map((table) => {
    const found = placement.tables.get(table.name)?.columns;
    if (!found) return table;
    return (0, import_sources_magnitude_shared.tableWith)(table, found.size > 0 ? found.values() : [{ name: "id", confirmed: true }]);
  });
}
var MOST_PASSES = 6;
var MOST_WALKS = 3;
function typeColumns(tables, nodes) {
  const catalog = tables.map(({ name: id, columns }) => ({
    id,
    columns: columns.map(({ name, declaredType }) => ({ name, type: (0, import_sql_binder_bind_shared.storedType)(declaredType ?? import_sql_binder_bind_shared.UNKNOWN) }))
  }));
  const bound = bindNodes(nodes, catalog);
  let found = collectFacts(bound, inferTypes(tables, []));
  for (let walk = 1; walk < MOST_WALKS; walk++) {
    const additions = factsOf(found.facts, "addition");
    if (additions.length === 0) break;
    const firm = found.facts.filter((fact) => fact.kind !== "type" || !fact.isTentative);
    const likely = inferTypes(tables, firm);
    if (additions.every((addition) => meaningOf(addition, likely) === addition.meaning)) break;
    found = collectFacts(bound, likely);
  }
  return { ...found, schema: inferTypes(tables, found.facts) };
}
var columnCount = (tables) => tables.reduce((count, { columns }) => count + columns.length, 0);
async function inferSchema(declared, compile) {
  let nodes = await compile(inferTypes(declared, []));
  if (!nodes.some(({ introspects }) => introspects)) return typeColumns(withUsedColumns(declared, nodes, true), nodes);
  let inferred = typeColumns(withUsedColumns(declared, nodes, false), nodes);
  for (let pass = 2; pass <= MOST_PASSES; pass++) {
    const [earlier, known] = [nodes, inferred.schema.tables];
    nodes = await compile(inferred.schema);
    const isSameSql = nodes.every(({ sql }, place) => sql === earlier[place]?.sql);
    if (isSameSql && pass > 2) break;
    const tables = withUsedColumns(known, nodes, true);
    const hasGrown = columnCount(tables) > columnCount(known);
    if (hasGrown || !isSameSql) inferred = typeColumns(tables, nodes);
    if (!hasGrown) break;
  }
  return inferred;
}
function remembering({ statements, query, expression }) {
  return { statements: (0, import_sources_magnitude_shared.memoized)(statements), query: (0, import_sources_magnitude_shared.memoized)(query), expression: (0, import_sources_magnitude_shared.memoized)(expression) };
}
async function generate(connection, request) {
  const { affected, changed, due, sources, warehouse, layouts } = request;
  const head = versionOf(request.head.project, sources, request.head);
  const base = request.base && versionOf(request.base, sources, request.head);
  const versions = base ? [head, base] : [head];
  const parser = remembering(await (0, import_sql_binder_bind_shared.loadParser)());
  const sandbox = { connection, parser, namespaces: namespacesOf(versions) };
  const declared = await declaredTables(connection, parser, {
    versions,
    layouts,
    isStored: (relation) => warehouse.mayHold(relation)
  });
  const compiler = new QueryCompiler({ head, base, affected }, sandbox);
  const { schema: inferred, facts, nodes } = await inferSchema(declared, (schema2) => compiler.compile(schema2));
  const needed = request.head.project.buildGraph.withAncestors(due);
  const running = head.nodes.flatMap(({ id }) => needed.has(id) && nodes.get(id) || []);
  const { schema, refusals } = await correctTypes(sandbox, { schema: inferred, facts, nodes: running, changed });
  const constraints = inferConstraints(facts);
  const byName = new Map(schema.tables.map((table) => [table.name, table]));
  const wanted = [...new Set(sources.flatMap(({ relation }) => byName.get((0, import_run_warehouse_shared.sqlName)(relation)) ?? []))];
  const made = await generateRows(wanted, schema, constraints, request.head.invocation.startedAt);
  const tables = new Map([...made].map(([table, rows]) => [table.name, { table, rows }]));
  return { schema, refusals, constraints, nodes, tables };
}
async function loadGenerated(connection, { schema, tables }) {
  for (const { table, rows } of tables.values()) await loadTable(connection, schema, table, rows);
}
