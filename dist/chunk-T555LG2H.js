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
var import_chunk_3M34LN2Y = require("./chunk-3M34LN2Y.js");
var import_chunk_UZ74NTCU = require("./chunk-UZ74NTCU.js");
var import_chunk_X6SY7RJN = require("./chunk-X6SY7RJN.js");
var import_chunk_ISP4BH4W = require("./chunk-ISP4BH4W.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_PR3ZVUVG = require("./chunk-PR3ZVUVG.js");
var import_chunk_TZ22K3BH = require("./chunk-TZ22K3BH.js");
var import_chunk_NIWUI43H = require("./chunk-NIWUI43H.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
var require_types = (0, import_chunk_75QCMCYK.__commonJS)({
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
var require_sets = (0, import_chunk_75QCMCYK.__commonJS)({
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
var require_util = (0, import_chunk_75QCMCYK.__commonJS)({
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
var require_positions = (0, import_chunk_75QCMCYK.__commonJS)({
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
var require_lib = (0, import_chunk_75QCMCYK.__commonJS)({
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
var require_discontinuous_range = (0, import_chunk_75QCMCYK.__commonJS)({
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
var require_randexp = (0, import_chunk_75QCMCYK.__commonJS)({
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
function createTableSql({ name, fields }) {
  const columns = [...fields.values()].map((field) => `${(0, import_chunk_QTSMBU5Z.quoteName)(field.name)} ${(0, import_chunk_3M34LN2Y.sqlTypeOf)(field)}`);
  return `create table ${name} (${columns.join(", ")})`;
}
var Draft = class {
  constructor(connection, parse, schemas, tables) {
    this.connection = connection;
    this.parse = parse;
    this.schemas = schemas;
    this.tables = tables;
  }
  connection;
  parse;
  schemas;
  tables;
  /** How many statements templates have sent. */
  questions = 0;
  isOpen = false;
  waiting = [];
  /** The transaction starts only if the work needs it. */
  async during(work) {
    this.isOpen = false;
    this.waiting = [
      ...[...this.schemas].map((schema) => `create schema if not exists ${(0, import_chunk_QTSMBU5Z.quoteName)(schema)}`),
      ...this.tables.map(createTableSql)
    ];
    try {
      return await work();
    } finally {
      if (this.isOpen) await this.connection.query("rollback");
    }
  }
  /** Adds a view, in time for the next question. */
  promise(name, sql) {
    this.waiting.push(`create view ${name} as ${sql}
`);
  }
  async catchUp() {
    if (!this.isOpen) await this.connection.query("begin");
    this.isOpen = true;
    for (const sql of this.waiting.splice(0)) await this.attempt(sql);
  }
  /** Gives Postgres's refusal, if there is one, with the offset in bytes of the place in `sql` that it points at. */
  async view(name, sql) {
    await this.catchUp();
    const start = name === void 0 ? "explain " : `create view ${name} as `;
    const error = await this.attempt(`${start}${sql}
`);
    if (!error) return void 0;
    const { position, sql: sent } = error.fields;
    const before = position === void 0 ? void 0 : [...sent].slice(0, position - 1).join("");
    return {
      error,
      at: before === void 0 ? void 0 : Buffer.byteLength(before.slice(sent.indexOf(start) + start.length))
    };
  }
  /** Whether some types of so many arguments would do. */
  async hasFunction(name, count) {
    const { rows } = await this.connection.query(`select 1 from pg_catalog.pg_proc where proname = ${(0, import_chunk_QTSMBU5Z.quoteText)(name)}
      and pronargs - pronargdefaults <= ${count} and (pronargs >= ${count} or provariadic <> 0)`);
    return rows.length > 0;
  }
  /** A template may only read here, as anything else could end the transaction. */
  async query(sql) {
    this.questions++;
    if (!this.parse(sql).every(({ stmt }) => stmt && "SelectStmt" in stmt))
      throw new import_chunk_OGUEMIMN.UserError("Only a `select` can run while source columns are inferred.");
    await this.catchUp();
    await this.connection.query("savepoint question");
    try {
      return await this.connection.query(sql);
    } finally {
      await this.connection.query("rollback to question; release question");
    }
  }
  async begin() {
  }
  async commit() {
  }
  async attempt(sql) {
    try {
      await this.connection.query(`savepoint attempt; ${sql}; release attempt`);
      return void 0;
    } catch (error) {
      if (!(error instanceof import_chunk_UUUYE3JJ.SqlError)) throw error;
      await this.connection.query("rollback to attempt; release attempt");
      return error;
    }
  }
};
var matchOfLike = (pattern) => pattern.replace(/\\(.)|[%_]/g, (mark, escaped) => escaped ?? (mark === "_" ? "_" : ""));
var fromSimilar = (pattern) => pattern.replace(/\\.|\[[^\]]*\]|[%_.]/g, (piece2) => ({ "%": ".*", _: ".", ".": "\\." })[piece2] ?? piece2);
function roleOf({ test }, keeps) {
  if (test) return test === "binding" && keeps === false ? "rule" : void 0;
  return keeps === void 0 ? "seen" : keeps ? "kept" : "dropped";
}
function notePattern(reading, term, pattern, keeps) {
  reading.need(term, "text");
  const role = roleOf(reading, keeps);
  if (pattern === void 0 || !role) return;
  for (const { patterns } of term.carries)
    if (role === "rule" || (patterns.get(pattern) ?? "seen") === "seen") patterns.set(pattern, role);
}
function noteLike(reading, term, pattern, keeps) {
  reading.need(term, "text");
  if (pattern === void 0) return;
  (0, import_chunk_3M34LN2Y.noteValue)(reading, term, matchOfLike(pattern), keeps);
  if (!reading.test) return;
  const pieces = pattern.split("%").map((piece2) => matchOfLike(piece2).replace(/\W/g, "\\$&"));
  notePattern(reading, term, pieces.join("[a-z]{4}"), keeps);
}
function noteJson(reading, term, value, keeps) {
  for (const field of term.carries) {
    if (typeof value === "object" && value !== null) {
      for (const [key, inner] of Object.entries(value))
        noteJson(reading, (0, import_chunk_3M34LN2Y.termOf)(field.member(Array.isArray(value) ? import_chunk_3M34LN2Y.ITEM : key)), inner, keeps);
    } else if (value !== null) {
      if (typeof value !== "string") field.content ??= typeof value === "number" ? "numeric" : "boolean";
      (0, import_chunk_3M34LN2Y.noteValue)(reading, (0, import_chunk_3M34LN2Y.termOf)(field), String(value), keeps);
    }
  }
}
function asJson(text2) {
  try {
    return JSON.parse(text2);
  } catch {
    return void 0;
  }
}
function noteContains(reading, whole, part, keeps) {
  reading.unite([whole, { ...part, literal: void 0 }]);
  if (part.literal === void 0) return;
  const json = part.kind === "text[]" ? void 0 : asJson(part.literal);
  if (json === void 0 && !part.literal.startsWith("{")) return;
  reading.need(whole, json === void 0 ? "text[]" : "jsonb");
  if (json === void 0) (0, import_chunk_3M34LN2Y.noteValue)(reading, whole, part.literal, keeps);
  else noteJson(reading, whole, json, keeps);
}
var arrayOf = (texts) => `{${texts.map((text2) => JSON.stringify(text2)).join()}}`;
var SIGNATURES = [
  ["lower upper initcap btrim ltrim rtrim trim replace regexp_replace translate unaccent", ["text"], "kept"],
  ["left right lpad rpad repeat substr", ["text", "integer"], "text"],
  ["substring split_part md5 reverse overlay string_agg", ["text"], "text"],
  ["length char_length character_length octet_length ascii", ["text"], "integer"],
  ["position strpos", ["text", "text"], "integer"],
  ["starts_with regexp_like", ["text"], "boolean"],
  ["string_to_array regexp_split_to_array regexp_match regexp_matches", ["text"], "text[]"],
  ["concat concat_ws format to_char", [], "text"],
  ["sum avg stddev stddev_pop stddev_samp variance var_pop var_samp sqrt ln log exp sign", ["numeric"], "numeric"],
  ["round trunc floor ceil ceiling abs", ["numeric"], "kept"],
  ["power pow mod div corr covar_pop regr_slope atan2", ["numeric", "numeric"], "numeric"],
  ["radians degrees sin cos tan asin acos width_bucket", ["numeric"], "numeric"],
  ["count row_number rank dense_rank ntile", [], "integer"],
  ["min max any_value lag lead first_value last_value nth_value", [], "same"],
  ["bool_or bool_and every", ["boolean"], "boolean"],
  ["date_trunc", [void 0, "timestamp"], "timestamp"],
  ["timezone", [void 0, "timestamp"], "timestamp"],
  ["date_part extract", [void 0, "timestamp"], "numeric"],
  ["age", ["timestamp", "timestamp"], "interval"],
  ["now clock_timestamp statement_timestamp", [], "timestamp"],
  ["make_date", ["integer", "integer", "integer"], "date"],
  ["make_interval", [], "interval"],
  ["array_length cardinality", ["text[]"], "integer"],
  ["array_to_string unnest", ["text[]"], "text"]
];
var MOST_PIECES = 20;
var TAIL_DIGITS = 4;
var MOST_DIGITS = 255;
var BY_NAME = new Map(SIGNATURES.flatMap((signature) => signature[0].split(" ").map((name) => [name, signature])));
function cast(term, kind) {
  if (kind === void 0 || kind === "text") return (0, import_chunk_3M34LN2Y.converted)(term, kind);
  for (const field of [...term.typedBy, ...kind === "uuid" ? term.carries : []]) field.vote(kind, import_chunk_3M34LN2Y.WEIGHT.cast);
  if (term.kind === void 0 || term.kind === "text") {
    for (const field of term.carries.length > 0 ? term.carries : term.kind ? term.parts : term.typedBy)
      if (field.content !== "integer") field.content = kind;
  }
  return (0, import_chunk_3M34LN2Y.converted)(term.tailOf && (0, import_chunk_3M34LN2Y.isNumber)(kind) ? { ...term, carries: term.tailOf } : term, kind);
}
function jsonMember(reading, term, path, kind) {
  for (const field of term.typedBy) if (!field.votes.has("json")) reading.need((0, import_chunk_3M34LN2Y.termOf)(field), "jsonb");
  const members = term.carries.map(
    (field) => path.reduce((owner, key) => owner.member(/^-?\d+$/.test(key) ? import_chunk_3M34LN2Y.ITEM : key), field)
  );
  const value = (0, import_chunk_3M34LN2Y.computed)([term], kind);
  return { ...value, carries: members, parts: members, nullWith: [...value.nullWith, ...members] };
}
function piece(whole, { literal: separator }, place) {
  const result = (0, import_chunk_3M34LN2Y.computed)([whole], "text");
  const index = Number(place?.literal);
  if (!separator || !(index >= 1 && index <= MOST_PIECES)) return result;
  const fields = whole.carries.filter(
    (field) => (field.separator ?? separator) === separator && (field.separator || field.members.size === 0)
  );
  for (const field of fields) {
    field.separator = separator;
    for (let earlier = 1; earlier <= Math.max(index, 2); earlier++) field.member(String(earlier));
  }
  return { ...result, carries: fields.map((field) => field.member(String(index))) };
}
function jsonCall(reading, name, [first = import_chunk_3M34LN2Y.OPAQUE, ...rest]) {
  const [, family, action] = /^(jsonb?)_(extract_path|array_elements|array_length|each|object_keys|typeof)/.exec(name) ?? [];
  if (action === void 0) return void 0;
  const kind = family === "json" ? "json" : "jsonb";
  reading.need(first, kind);
  if (action === "each" || action === "object_keys") {
    const key = jsonMember(reading, first, [import_chunk_3M34LN2Y.ENTRY.key], "text");
    const value = jsonMember(reading, first, [import_chunk_3M34LN2Y.ENTRY.value], name.endsWith("_text") ? "text" : kind);
    return action === "each" ? { ...value, key } : key;
  }
  const path = action.startsWith("array") ? ["0"] : rest.map(({ literal }) => literal ?? "key");
  const member = jsonMember(reading, first, path, name.endsWith("_text") ? "text" : kind);
  if (action === "array_length") return (0, import_chunk_3M34LN2Y.computed)([first], "integer");
  return action === "extract_path" || action === "array_elements" ? member : (0, import_chunk_3M34LN2Y.computed)([first]);
}
function parsingCall(reading, name, [first = import_chunk_3M34LN2Y.OPAQUE, format]) {
  if (name === "date") return cast(first, "date");
  const kind = { to_date: "date", to_timestamp: "timestamp", to_number: "numeric" }[name];
  if (kind === void 0) return void 0;
  reading.need(first, format ? "text" : "numeric");
  const { fields, factor = 1 } = (format ? void 0 : (0, import_chunk_3M34LN2Y.scaled)(first, 1)) ?? { fields: first.carries };
  for (const field of fields) {
    field.perSecond = 1 / factor;
    field.content = format ? kind : "integer";
    field.format = format ? format.literal : "epoch";
  }
  return format ? (0, import_chunk_3M34LN2Y.converted)(first, kind) : (0, import_chunk_3M34LN2Y.computed)([first], kind);
}
function cut(reading, name, args) {
  const [whole = import_chunk_3M34LN2Y.OPAQUE, start = import_chunk_3M34LN2Y.OPAQUE, length] = args;
  const isByPlace = start.kind === "integer" && /^substr(ing)?$/.test(name);
  if (isByPlace && Number(start.literal) > 1) {
    const digits = Math.min(Number(start.literal) - 1 + (Number(length?.literal) || TAIL_DIGITS), MOST_DIGITS);
    for (const field of whole.carries) field.digits = Math.max(field.digits, digits);
    return { ...(0, import_chunk_3M34LN2Y.computed)(args, "text"), tailOf: whole.carries };
  }
  if (!start.kind && /^(substring|regexp_(match|matches|substr))$/.test(name) && !reading.test) {
    notePattern(reading, whole, start.literal, true);
    for (const field of whole.carries) field.isExtracted = true;
  }
  return void 0;
}
function call(reading, name, args) {
  const special = jsonCall(reading, name, args) ?? parsingCall(reading, name, args);
  if (special) return special;
  const [first = import_chunk_3M34LN2Y.OPAQUE, second = import_chunk_3M34LN2Y.OPAQUE] = args;
  if (name === "generate_series") return (0, import_chunk_3M34LN2Y.computed)([], reading.unite(args.slice(0, 2)).kind);
  const [, takes = [], gives] = BY_NAME.get(name) ?? [];
  for (const [index, kind] of takes.entries()) if (kind) reading.need(args[index], kind);
  if (name === "to_char")
    reading.need(
      first,
      /[90]/.test(second.literal ?? "") && !/YY|MM|DD/i.test(second.literal ?? "") ? "numeric" : "timestamp"
    );
  if (/^(hour|minute|second)/i.test(first.literal ?? "")) for (const field of second.typedBy) field.hasTime = true;
  const cleans = /^(lower|upper|initcap)$/.test(name) ? "case" : /^[blr]?trim$/.test(name) ? "spaces" : void 0;
  if (cleans && args.length === 1) for (const field of first.carries) field.untidy.add(cleans);
  if (name === "split_part") return piece(first, second, args[2]);
  const part = cut(reading, name, args);
  if (part) return part;
  if (gives === "same") return { ...first, literal: void 0, regrouped: true };
  if (gives === "kept") return { ...(0, import_chunk_3M34LN2Y.converted)(first, takes[0]), suspects: (0, import_chunk_3M34LN2Y.isNumber)(takes[0]) ? first.suspects : [] };
  if (name === "timezone" || name === "date_trunc" && first.literal === "day") return (0, import_chunk_3M34LN2Y.converted)(second, gives);
  if (name === "age") (0, import_chunk_3M34LN2Y.order)(second, first);
  const result = { ...(0, import_chunk_3M34LN2Y.computed)(args, gives), formula: (0, import_chunk_3M34LN2Y.formulaOfCall)(name, args) };
  if (name === "sum" || name === "avg") return { ...result, scale: (0, import_chunk_3M34LN2Y.scaled)(first) };
  if (/^(char(acter)?_)?length$/.test(name)) return { ...result, lengthOf: first.carries };
  if (name === "now") return { ...result, isNow: true };
  if (name === "left" || name === "right") return { ...result, cutFrom: first.carries };
  if (name === "count" || name.startsWith("concat")) return { ...result, nullWith: [] };
  return gives === "numeric" && first.literal?.toLowerCase() === "year" ? { ...result, yearOf: second.carries } : result;
}
var likelyKind = ({ kind, typedBy: [field] }) => kind ?? (field && (0, import_chunk_3M34LN2Y.kindOf)(field));
function sum(reading, left, operator, right) {
  const sides = [left, right];
  const [leftKind, rightKind] = sides.map(likelyKind);
  if (rightKind === "interval" || leftKind === "interval") {
    if (leftKind === rightKind) return (0, import_chunk_3M34LN2Y.computed)(sides, "interval");
    reading.need(rightKind === "interval" ? left : right, "timestamp");
    return (0, import_chunk_3M34LN2Y.computed)(sides, "timestamp");
  }
  if (operator === "-" && ((0, import_chunk_3M34LN2Y.isMoment)(rightKind) || (0, import_chunk_3M34LN2Y.isMoment)(leftKind) && !(0, import_chunk_3M34LN2Y.isNumber)(rightKind))) {
    for (const field of (0, import_chunk_3M34LN2Y.gather)(sides, "typedBy"))
      field.vote((0, import_chunk_3M34LN2Y.isMoment)(leftKind) ? leftKind ?? "date" : "date", import_chunk_3M34LN2Y.WEIGHT.cast);
    (0, import_chunk_3M34LN2Y.order)(right, left);
    return { ...(0, import_chunk_3M34LN2Y.computed)(sides), between: (0, import_chunk_3M34LN2Y.gather)(sides, "typedBy") };
  }
  if ((0, import_chunk_3M34LN2Y.isMoment)(leftKind)) {
    if (right.literal === void 0 || right.kind) reading.need(left, "date");
    reading.need(right, "integer");
    return (0, import_chunk_3M34LN2Y.computed)(sides, left.kind);
  }
  for (const side of sides) reading.need(side, "numeric");
  return (0, import_chunk_3M34LN2Y.computed)(sides, sides.some((side) => side.typedBy.length > 0 || (0, import_chunk_3M34LN2Y.isNumber)(side.kind)) ? "numeric" : void 0);
}
function noteDivisor(reading, { literal, carries, typedBy, isGuarded }) {
  reading.dividesByZero ||= Number(literal) === 0;
  for (const field of isGuarded ? [] : [...carries, ...typedBy])
    field.isDivisor ||= reading.side.base || !field.placeholders.has("0");
}
function scaleOf(left, operator, right) {
  if (operator === "/") return right.literal === void 0 ? void 0 : (0, import_chunk_3M34LN2Y.scaled)(left, 1 / Number(right.literal));
  if (operator !== "*") return void 0;
  const [number, factor] = left.literal === void 0 ? [left, right.literal] : [right, left.literal];
  return (0, import_chunk_3M34LN2Y.scaled)(number, factor === void 0 ? void 0 : Number(factor));
}
function product(reading, left, operator, right) {
  const sides = [left, right];
  for (const side of sides) reading.need(side, "numeric");
  if (operator === "/" || operator === "%") noteDivisor(reading, right);
  if (sides.some(({ kind }) => kind === "interval")) return (0, import_chunk_3M34LN2Y.computed)(sides, "interval");
  return { ...(0, import_chunk_3M34LN2Y.computed)(sides, "numeric"), scale: scaleOf(left, operator, right) };
}
function operate(reading, left, operator, right) {
  const sides = [left, right];
  if (operator === "+" || operator === "-") return sum(reading, left, operator, right);
  if (["*", "/", "%", "^"].includes(operator)) return product(reading, left, operator, right);
  if (["->", "->>", "#>", "#>>", "?"].includes(operator)) {
    const key = right.literal ?? "key";
    const path = operator.startsWith("#") ? key.replace(/[{}" ]/g, "").split(",").filter(Boolean) : [key];
    const member = jsonMember(reading, left, path, operator.endsWith(">>") ? "text" : "jsonb");
    return operator === "?" ? (0, import_chunk_3M34LN2Y.computed)(sides, "boolean") : member;
  }
  if (operator === "||") {
    const whole = sides.find(({ kind }) => (0, import_chunk_3M34LN2Y.isJson)(kind) || kind === "text[]")?.kind;
    return { ...(0, import_chunk_3M34LN2Y.computed)(sides, whole ?? "text"), formula: whole ? void 0 : (0, import_chunk_3M34LN2Y.formulaOfCall)("concat", sides) };
  }
  return (0, import_chunk_3M34LN2Y.computed)(sides);
}
function constant({ ival, fval, boolval, sval }) {
  if (ival) return { ...import_chunk_3M34LN2Y.OPAQUE, kind: "integer", literal: String(ival.ival ?? 0) };
  if (fval) return { ...import_chunk_3M34LN2Y.OPAQUE, kind: "numeric", literal: fval.fval };
  if (boolval) return { ...import_chunk_3M34LN2Y.OPAQUE, kind: "boolean", literal: String(boolval.boolval ?? false) };
  return { ...import_chunk_3M34LN2Y.OPAQUE, literal: sval && (sval.sval ?? "") };
}
function itemsOf(node) {
  if (node && "List" in node) return node.List.items ?? [];
  if (node && "A_ArrayExpr" in node) return node.A_ArrayExpr.elements ?? [];
  return node ? [node] : [];
}
function kindOfCast({ typeName }) {
  return typeName?.arrayBounds ? "text[]" : (0, import_chunk_3M34LN2Y.kindOfType)((0, import_chunk_3M34LN2Y.namesIn)(typeName?.names).at(-1) ?? "");
}
var Expressions = class {
  constructor(scope, subquery) {
    this.scope = scope;
    this.subquery = subquery;
    this.reading = scope.reading;
  }
  scope;
  subquery;
  reading;
  term(node, keeps) {
    if (!node) return import_chunk_3M34LN2Y.OPAQUE;
    const at = Object.values(node)[0].location;
    const term = this.evaluate(node, keeps, at);
    for (const field of term.parts) this.reading.fields.add(field);
    return { ...term, at };
  }
  condition(node, keeps) {
    const term = this.term(node, keeps);
    this.reading.need(term, "boolean");
    this.reading.suspect(term.at, [term]);
    (0, import_chunk_3M34LN2Y.noteValue)(this.reading, term, String(keeps ?? true), keeps === void 0 ? void 0 : true);
    return term;
  }
  all(nodes) {
    return (nodes ?? []).map((node) => this.term(node));
  }
  evaluate(node, keeps, at) {
    const { reading } = this;
    if ("ColumnRef" in node) return this.scope.column((0, import_chunk_3M34LN2Y.namesIn)(node.ColumnRef.fields));
    if ("A_Const" in node) return constant(node.A_Const);
    if ("TypeCast" in node) return this.typeCast(node.TypeCast, at);
    if ("A_Expr" in node) return this.operation(node.A_Expr, keeps);
    if ("FuncCall" in node) return this.functionCall(node.FuncCall, keeps);
    if ("CaseExpr" in node) return this.choice(node.CaseExpr);
    if ("SubLink" in node) return this.subLink(node.SubLink, keeps);
    if ("A_ArrayExpr" in node) {
      const items = this.all(node.A_ArrayExpr.elements);
      const texts = items.flatMap(({ kind, literal }) => kind || literal === void 0 ? [] : literal);
      return texts.length < items.length ? (0, import_chunk_3M34LN2Y.computed)(items) : { ...import_chunk_3M34LN2Y.OPAQUE, kind: "text[]", literal: arrayOf(texts) };
    }
    if ("BoolExpr" in node) {
      const { boolop } = node.BoolExpr;
      const isNoRule = reading.test && boolop === (keeps ? "AND_EXPR" : "OR_EXPR");
      const inner = boolop === "NOT_EXPR" ? (0, import_chunk_3M34LN2Y.opposite)(keeps) : isNoRule ? void 0 : keeps;
      return (0, import_chunk_3M34LN2Y.computed)(
        (node.BoolExpr.args ?? []).map((arg) => this.condition(arg, inner)),
        "boolean"
      );
    }
    if ("NullTest" in node) {
      const { arg, nulltesttype } = node.NullTest;
      (0, import_chunk_3M34LN2Y.noteValue)(reading, this.term(arg), null, nulltesttype === "IS_NULL" ? keeps : (0, import_chunk_3M34LN2Y.opposite)(keeps));
      return (0, import_chunk_3M34LN2Y.computed)([], "boolean");
    }
    if ("BooleanTest" in node) {
      const { arg, booltesttype } = node.BooleanTest;
      this.condition(arg, booltesttype === "IS_TRUE" || booltesttype === "IS_NOT_FALSE" ? keeps : (0, import_chunk_3M34LN2Y.opposite)(keeps));
      return (0, import_chunk_3M34LN2Y.computed)([], "boolean");
    }
    if ("CoalesceExpr" in node) {
      const args = this.all(node.CoalesceExpr.args);
      return { ...reading.unite(args), carries: args[0]?.carries ?? [], nullWith: args.at(-1)?.nullWith ?? [] };
    }
    if ("MinMaxExpr" in node) {
      const [first = import_chunk_3M34LN2Y.OPAQUE, ...others] = this.all(node.MinMaxExpr.args);
      for (const cap of node.MinMaxExpr.op === "IS_LEAST" ? others : []) (0, import_chunk_3M34LN2Y.compare)(reading, first, ">", cap, void 0);
      return { ...reading.unite([first, ...others]), carries: [] };
    }
    if ("SQLValueFunction" in node) {
      const { op = "" } = node.SQLValueFunction;
      const kind = op.endsWith("DATE") ? "date" : op.includes("TIMESTAMP") ? "timestamp" : void 0;
      return { ...(0, import_chunk_3M34LN2Y.computed)([], kind), isNow: kind !== void 0 };
    }
    return (0, import_chunk_3M34LN2Y.computed)(this.within(Object.values(node)[0]));
  }
  /** Any other syntax says nothing of types, but the columns in it must exist. */
  within(value) {
    if (typeof value !== "object" || value === null) return [];
    return Object.values(value).flatMap((child) => {
      const isNode = typeof child === "object" && child !== null && /^[A-Z]/.test(Object.keys(child)[0] ?? "");
      return isNode ? this.term(child) : this.within(child);
    });
  }
  typeCast(node, at) {
    const [inner, kind] = [this.term(node.arg), kindOfCast(node)];
    this.reading.suspect(at, [inner]);
    if (inner.literal !== void 0) this.reading.suspect(inner.at, []);
    const [size, scale] = this.all(node.typeName?.typmods).map(({ literal }) => Number(literal));
    for (const field of size === void 0 ? [] : inner.carries) {
      if (kind === "text") field.longest = Math.min(field.longest, size ?? Infinity);
      if (kind === "numeric")
        field.allowed.narrow("most", 10 ** ((size ?? 0) - (scale ?? 0)) - 10 ** -Math.min(scale ?? 0, 2));
    }
    return cast(inner, kind);
  }
  operation({ kind = "AEXPR_OP", name, lexpr, rexpr, location }, keeps) {
    const { reading } = this;
    const operator = (0, import_chunk_3M34LN2Y.namesIn)(name).at(-1) ?? "";
    const left = lexpr ? this.term(lexpr) : (0, import_chunk_3M34LN2Y.computed)([], "integer");
    const rights = this.all(kind === "AEXPR_OP" && rexpr ? [rexpr] : itemsOf(rexpr));
    const [right = import_chunk_3M34LN2Y.OPAQUE, upper = import_chunk_3M34LN2Y.OPAQUE] = rights;
    for (const at of [location, ...rights.map((term) => term.at)]) reading.suspect(at, [left, ...rights]);
    if (kind === "AEXPR_NULLIF") {
      if (right.kind || right.literal === void 0) reading.unite([left, right]);
      else reading.need(left, "text");
      if (reading.side.base && !reading.test && right.literal !== void 0)
        for (const field of left.carries) field.placeholders.add(right.literal);
      return { ...left, literal: void 0, isGuarded: Number(right.literal) === 0 };
    }
    if (kind.includes("BETWEEN")) {
      const isTrue = kind.includes("NOT") ? (0, import_chunk_3M34LN2Y.opposite)(keeps) : keeps;
      const inside = isTrue === !reading.test ? isTrue : void 0;
      (0, import_chunk_3M34LN2Y.compare)(reading, left, ">=", right, inside);
      (0, import_chunk_3M34LN2Y.compare)(reading, left, "<=", upper, inside);
    } else if (kind.startsWith("AEXPR_OP_") && rexpr && !("A_ArrayExpr" in rexpr)) {
      reading.need(right, "text[]");
      if (left.literal !== void 0 && operator === "=") (0, import_chunk_3M34LN2Y.noteValue)(reading, right, arrayOf([left.literal]), keeps);
    } else if (/^!?~/.test(operator)) {
      const note = operator.includes("~~") ? noteLike : notePattern;
      for (const { literal } of rights)
        note(reading, left, literal, operator.startsWith("!") ? (0, import_chunk_3M34LN2Y.opposite)(keeps) : keeps);
    } else if (operator === "@>" || operator === "&&") noteContains(reading, left, right, keeps);
    else if (operator === "<@") noteContains(reading, right, left, keeps);
    else if ((0, import_chunk_3M34LN2Y.isComparison)(operator)) {
      for (const item of rights)
        (0, import_chunk_3M34LN2Y.compare)(reading, left, operator, item, kind === "AEXPR_DISTINCT" ? (0, import_chunk_3M34LN2Y.opposite)(keeps) : keeps);
    } else return operate(reading, left, operator, right);
    return (0, import_chunk_3M34LN2Y.computed)([left, ...rights], "boolean");
  }
  functionCall(node, keeps) {
    const { funcname, args, agg_distinct, agg_filter, agg_order, agg_within_group, over, location } = node;
    const name = (0, import_chunk_3M34LN2Y.namesIn)(funcname).at(-1) ?? "";
    const terms = this.all(args);
    const [subject = import_chunk_3M34LN2Y.OPAQUE, pattern] = terms;
    if (name === "similar_to_escape") return { ...import_chunk_3M34LN2Y.OPAQUE, literal: subject.literal && fromSimilar(subject.literal) };
    if (name === "regexp_like") notePattern(this.reading, subject, pattern?.literal, keeps);
    if (agg_distinct) this.reading.distinct(terms);
    this.condition(agg_filter, void 0);
    const ordered = this.within(agg_order);
    if (agg_within_group && name === "percentile_cont") for (const term of ordered) this.reading.need(term, "numeric");
    const partition = this.all(over?.partitionClause);
    this.within(over?.orderClause);
    if (name === "row_number") this.reading.deduplicate(partition);
    this.reading.suspect(location, [...terms, ...ordered]);
    return call(this.reading, name, terms);
  }
  choice({ arg, args = [], defresult }) {
    const subject = arg && this.term(arg);
    const results = args.flatMap((branch) => {
      if (!("CaseWhen" in branch)) return [];
      const { expr, result, location } = branch.CaseWhen;
      if (subject) {
        (0, import_chunk_3M34LN2Y.compare)(this.reading, subject, "=", this.term(expr), void 0);
        this.reading.suspect(location, [subject]);
      } else this.condition(expr, void 0);
      return this.term(result);
    });
    const otherwise = defresult ? [this.term(defresult)] : [];
    return { ...this.reading.unite([...results, ...otherwise]), carries: [], nullWith: (0, import_chunk_3M34LN2Y.gather)(otherwise, "nullWith") };
  }
  subLink({ subLinkType, testexpr, subselect, location }, keeps) {
    const shape = subselect && "SelectStmt" in subselect ? this.subquery(subselect.SelectStmt, this.scope) : void 0;
    const first = shape?.columns[0]?.[1] ?? import_chunk_3M34LN2Y.OPAQUE;
    if (subLinkType === "EXPR_SUBLINK") return { ...first, carries: [], regrouped: true };
    if (testexpr) {
      const tested = this.term(testexpr);
      this.reading.suspect(location, [tested, first]);
      (0, import_chunk_3M34LN2Y.compare)(this.reading, tested, "=", first, keeps !== void 0);
    }
    return (0, import_chunk_3M34LN2Y.converted)(import_chunk_3M34LN2Y.OPAQUE, subLinkType === "ARRAY_SUBLINK" ? void 0 : "boolean");
  }
};
function columnPath(node) {
  if (node && "TypeCast" in node) return columnPath(node.TypeCast.arg);
  return node && "ColumnRef" in node ? (0, import_chunk_3M34LN2Y.namesIn)(node.ColumnRef.fields) : [];
}
function equated(node) {
  if (node && "BoolExpr" in node && node.BoolExpr.boolop === "AND_EXPR") {
    const parts = (node.BoolExpr.args ?? []).map(equated);
    return parts.every((part) => part !== void 0) ? parts.flat() : void 0;
  }
  const { kind, name, lexpr, rexpr } = node && "A_Expr" in node ? node.A_Expr : {};
  const sides = [lexpr, rexpr].map(columnPath);
  const isEquality = kind === "AEXPR_OP" && (0, import_chunk_3M34LN2Y.namesIn)(name)[0] === "=";
  return isEquality && sides.every(({ length }) => length === 2) ? sides : void 0;
}
function lookingUp(shape, key) {
  const fields = (0, import_chunk_3M34LN2Y.gather)(key, "carries");
  const isOfOneTable = new Set(fields.map(({ table }) => table)).size === 1;
  if (!isOfOneTable || key.some(({ regrouped, carries }) => regrouped || carries.length !== 1)) return shape;
  const met = [fields, ...key.flatMap(({ lookups = [] }) => lookups)];
  const add = (path) => ({
    ...path,
    lookups: [.../* @__PURE__ */ new Set([...path.lookups ?? [], ...met])]
  });
  return { ...shape, columns: shape.columns.map(([name, term]) => [name, add(term)]), open: shape.open.map(add) };
}
function impliedName(node) {
  if (node && "ColumnRef" in node) return (0, import_chunk_3M34LN2Y.namesIn)(node.ColumnRef.fields).at(-1) ?? "";
  if (node && "TypeCast" in node) return impliedName(node.TypeCast.arg);
  if (node && "FuncCall" in node) return (0, import_chunk_3M34LN2Y.namesIn)(node.FuncCall.funcname).at(-1) ?? "";
  return node && "CoalesceExpr" in node ? "coalesce" : "?column?";
}
function renamed(shape, names) {
  const given = (0, import_chunk_3M34LN2Y.namesIn)(names).map((name, index) => [name, shape.columns[index]?.[1] ?? import_chunk_3M34LN2Y.OPAQUE]);
  return { ...shape, columns: [...given, ...shape.columns.slice(given.length)] };
}
function marked(shape, path) {
  return {
    ...shape,
    columns: shape.columns.map(([name, term]) => [name, { ...term, ...path }]),
    open: shape.open.map((opening) => ({ ...opening, ...path }))
  };
}
function requiredNotNull(node) {
  if (node && "BoolExpr" in node && node.BoolExpr.boolop === "AND_EXPR")
    return (node.BoolExpr.args ?? []).flatMap(requiredNotNull);
  return node && "NullTest" in node && node.NullTest.nulltesttype === "IS_NOT_NULL" ? itemsOf(node.NullTest.arg) : [];
}
var Queries = class {
  constructor(reading, relations, introspects) {
    this.reading = reading;
    this.relations = relations;
    this.introspects = introspects;
  }
  reading;
  relations;
  introspects;
  select = (select, outer) => {
    const scope = new import_chunk_3M34LN2Y.Scope(this.reading, outer);
    for (const node of select.withClause?.ctes ?? []) {
      if (!("CommonTableExpr" in node)) continue;
      const { ctename = "", ctequery, aliascolnames } = node.CommonTableExpr;
      const query = ctequery && "SelectStmt" in ctequery ? ctequery.SelectStmt : {};
      if (select.withClause?.recursive && query.larg)
        scope.ctes.set(ctename, renamed(this.select(query.larg, scope), aliascolnames));
      scope.ctes.set(ctename, renamed(this.select(query, scope), aliascolnames));
    }
    if (select.larg && select.rarg) return this.union(this.select(select.larg, scope), this.select(select.rarg, scope));
    const expressions = new Expressions(scope, this.select);
    if (!select.valuesLists) return this.plainSelect(select, scope, expressions);
    const rows = select.valuesLists.map((row) => itemsOf(row).map((cell) => expressions.term(cell)));
    const columns = (rows[0] ?? []).map(
      (_, index) => [`column${index + 1}`, this.reading.unite(rows.map((row) => row[index] ?? import_chunk_3M34LN2Y.OPAQUE))]
    );
    return { columns, open: [] };
  };
  union(left, right) {
    const columns = left.columns.map(
      ([name, term], index) => [name, this.reading.unite([term, right.columns[index]?.[1] ?? import_chunk_3M34LN2Y.OPAQUE])]
    );
    const open = left.open.map((opening, index) => ({
      ...opening,
      tables: [.../* @__PURE__ */ new Set([...opening.tables, ...right.open[index]?.tables ?? []])]
    }));
    for (const { tables } of open)
      for (const name of new Set(tables.flatMap(({ fields }) => [...fields.keys()])))
        (0, import_chunk_3M34LN2Y.columnOf)([{ columns: [], open: [{ tables }] }], name, this.reading);
    return { ...left, columns, open };
  }
  plainSelect(select, scope, expressions) {
    for (const item of select.fromClause ?? []) this.from(item, scope, expressions);
    const targets = (select.targetList ?? []).flatMap(
      (node) => "ResTarget" in node ? this.target(node.ResTarget, scope, expressions) : []
    );
    const keeps = this.reading.test && scope.outer ? void 0 : true;
    const filtered = expressions.condition(select.whereClause, keeps).parts;
    expressions.condition(select.havingClause, void 0);
    expressions.within(select.windowClause);
    const sifted = (0, import_chunk_3M34LN2Y.gather)(
      requiredNotNull(select.whereClause).map((node) => expressions.term(node)),
      "carries"
    );
    const columns = targets.flatMap((target) => target.columns).map(
      ([name, term]) => [
        name,
        {
          ...term,
          filtered: [...filtered, ...term.filtered ?? []],
          nullWith: term.nullWith.filter((field) => !sifted.includes(field))
        }
      ]
    );
    const keys = [...select.groupClause ?? [], ...select.sortClause ?? [], ...select.distinctClause ?? []];
    for (const key of keys) {
      const node = "SortBy" in key ? key.SortBy.node : key;
      const isOutput = node && "ColumnRef" in node && columns.some(([name]) => name === (0, import_chunk_3M34LN2Y.namesIn)(node.ColumnRef.fields).join());
      if (node && !isOutput && Object.keys(node).length > 0) expressions.term(node);
    }
    const shape = {
      columns,
      open: targets.flatMap(({ open }) => open),
      partial: targets.some(({ partial }) => partial)
    };
    const [picked] = select.distinctClause ?? [];
    const isDistinct = picked !== void 0 && Object.keys(picked).length === 0;
    const keyOf = (node) => {
      if (!("ColumnRef" in node)) return import_chunk_3M34LN2Y.OPAQUE;
      return columns.find(([own]) => own === (0, import_chunk_3M34LN2Y.namesIn)(node.ColumnRef.fields).join())?.[1] ?? expressions.term(node);
    };
    this.reading.deduplicate((select.distinctClause ?? []).map(keyOf));
    if (isDistinct) this.reading.distinct(columns.map(([, term]) => term));
    return marked(shape, {
      ...(picked || select.groupClause) && { lookups: void 0 },
      ...scope.ranges.length > 1 && { joined: true },
      ...(select.groupClause || isDistinct && columns.length === 1) && { regrouped: true }
    });
  }
  target({ name, val }, scope, expressions) {
    const path = val && "ColumnRef" in val ? (0, import_chunk_3M34LN2Y.namesIn)(val.ColumnRef.fields) : [];
    if (path.at(-1) === "*") {
      if (path.length > 1) return scope.range(path.at(-2) ?? "") ?? import_chunk_3M34LN2Y.UNKNOWN_SHAPE;
      const { shapes, merged } = scope;
      return {
        columns: [...merged, ...shapes.flatMap(({ columns }) => columns).filter(([own]) => !merged.has(own))],
        open: shapes.flatMap(({ open }) => open),
        partial: shapes.some(({ partial }) => partial)
      };
    }
    const filler = this.introspects && name !== void 0 ? this.filler(name, val, scope) : void 0;
    return { columns: [[name ?? impliedName(val), filler ?? expressions.term(val)]], open: [] };
  }
  /** `cast(null as TYPE) as name` stands for a column that the table is expected to have. */
  filler(name, node, scope) {
    if (!node || !("TypeCast" in node)) return void 0;
    const { arg } = node.TypeCast;
    const kind = kindOfCast(node.TypeCast);
    const term = kind && arg && "A_Const" in arg && arg.A_Const.isnull ? scope.column([name]) : void 0;
    if (kind) for (const field of term?.typedBy ?? []) field.vote(kind, import_chunk_3M34LN2Y.WEIGHT.neededOnBase + 2);
    return term;
  }
  from(node, scope, expressions) {
    const add = (shape, alias, name = "") => void scope.ranges.push({ alias: alias?.aliasname ?? name, shape: renamed(shape, alias?.colnames) });
    if (!node) return;
    if ("JoinExpr" in node) this.join(node.JoinExpr, scope, expressions);
    else if ("RangeVar" in node) {
      const { schemaname, relname = "", alias } = node.RangeVar;
      const cte = schemaname === void 0 ? scope.cte(relname) : void 0;
      add(cte ?? this.relations.get((0, import_chunk_QTSMBU5Z.qualifiedName)(schemaname ?? "public", relname)) ?? import_chunk_3M34LN2Y.UNKNOWN_SHAPE, alias, relname);
    } else if ("RangeSubselect" in node) {
      const { subquery, alias, lateral } = node.RangeSubselect;
      const visible = new import_chunk_3M34LN2Y.Scope(this.reading, scope.outer);
      for (const cte of scope.ctes) visible.ctes.set(...cte);
      add(
        this.select(subquery && "SelectStmt" in subquery ? subquery.SelectStmt : {}, lateral ? scope : visible),
        alias
      );
    } else if ("RangeFunction" in node) add(this.setOf(node.RangeFunction, expressions), node.RangeFunction.alias);
    else add(import_chunk_3M34LN2Y.UNKNOWN_SHAPE, void 0);
  }
  setOf({ functions, alias, coldeflist = [], ordinality }, expressions) {
    const [called] = itemsOf(functions?.[0]);
    const [term, name] = [expressions.term(called), impliedName(called)];
    const defined = coldeflist.flatMap((node) => "ColumnDef" in node ? node.ColumnDef.colname ?? [] : []);
    const own = name.includes("_each") ? ["key", "value"] : [alias?.aliasname ?? name, ...name.startsWith("json") ? ["value"] : []];
    const names = [...defined.length > 0 ? defined : own, ...ordinality ? ["ordinality"] : []];
    return {
      columns: names.map((column) => [column, own.includes(column) ? column === "key" && term.key || term : import_chunk_3M34LN2Y.OPAQUE]),
      open: []
    };
  }
  join({ larg, rarg, usingClause, quals }, scope, expressions) {
    const start = scope.ranges.length;
    this.from(larg, scope, expressions);
    const middle = scope.ranges.length;
    this.from(rarg, scope, expressions);
    const { shapes } = scope;
    const sides = [[], []];
    for (const name of (0, import_chunk_3M34LN2Y.namesIn)(usingClause)) {
      const left = scope.merged.get(name) ?? (0, import_chunk_3M34LN2Y.columnOf)(shapes.slice(start, middle), name, this.reading);
      const right = (0, import_chunk_3M34LN2Y.columnOf)(shapes.slice(middle), name, this.reading);
      (0, import_chunk_3M34LN2Y.compare)(this.reading, left ?? import_chunk_3M34LN2Y.OPAQUE, "=", right ?? import_chunk_3M34LN2Y.OPAQUE, true);
      if (left) scope.merged.set(name, left);
      sides[0].push(left ?? import_chunk_3M34LN2Y.OPAQUE);
      sides[1].push(right ?? import_chunk_3M34LN2Y.OPAQUE);
    }
    expressions.condition(quals, true);
    for (const path of equated(quals) ?? []) {
      const place = scope.ranges.findIndex(({ alias }) => alias === path[0]);
      sides[place < middle ? 0 : 1].push(scope.column(path));
    }
    if (sides[0].length !== sides[1].length) return;
    for (const [place, range] of scope.ranges.entries())
      if (place >= start)
        scope.ranges[place] = { ...range, shape: lookingUp(range.shape, sides[place < middle ? 1 : 0]) };
  }
};
var SNAPSHOT_COLUMNS = ["dbt_scd_id", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_is_deleted"];
function shapeOfTable(table) {
  if (!table.given) return { columns: [], open: [{ tables: [table] }] };
  return { columns: [...table.fields].map(([name, field]) => [name, (0, import_chunk_3M34LN2Y.termOf)(field)]), open: [] };
}
function isNearSource(project, { attachedTo }) {
  const subject = project.nodes.get(attachedTo ?? "");
  if (!subject) return false;
  return /^(stg|base|src)_/.test(subject.name) || [subject.id, ...subject.parents].some((id) => (0, import_chunk_PNFXG6OY.nodeOf)(project, id).kind === "source");
}
function draftSql(node, { sql }) {
  if (node.kind !== "snapshot") return sql;
  const moments = SNAPSHOT_COLUMNS.slice(1, -1).map((name) => `localtimestamp as ${name}`);
  return `select *, ''::text as dbt_scd_id, ${moments.join(", ")} from (${sql}
) snapshot`;
}
var Survey = class {
  constructor(versions, tables, parse, draft) {
    this.versions = versions;
    this.tables = tables;
    this.parse = parse;
    this.draft = draft;
  }
  versions;
  tables;
  parse;
  draft;
  insights = /* @__PURE__ */ new Map();
  compiled = /* @__PURE__ */ new Map();
  asking = /* @__PURE__ */ new Set();
  get introspects() {
    return this.asking.size > 0;
  }
  /** One reading of both versions. The base goes first, as what it says of a column counts for more. */
  async pass(guesses) {
    const { base, head } = this.versions;
    for (const node of this.asking) this.compiled.delete(node);
    for (const version of base ? [base, head] : [head]) await this.draft.during(() => this.readAll(version, guesses));
  }
  async readAll(version, guesses) {
    const { head, affected } = this.versions;
    const relations = new Map([...this.tables].map(([name, table]) => [name, shapeOfTable(table)]));
    const { project } = version.compiler;
    const shapeOf = (id) => {
      const node = project.nodes.get(id ?? "");
      return node && (0, import_chunk_NIWUI43H.hasRelation)(node) ? relations.get((0, import_chunk_ISP4BH4W.sqlName)(node.relation)) : void 0;
    };
    const tests = version.nodes.filter((node) => node.kind === "test" || node.kind === "unit_test");
    for (const node of [...version.nodes.filter(({ kind }) => kind === "model" || kind === "snapshot"), ...tests]) {
      const side = { base: version !== head || !this.versions.base, head: version === head };
      const reading = new import_chunk_3M34LN2Y.Reading(
        node.id,
        side,
        node.kind === "test" ? this.forceOf(node, project, side.base) : void 0,
        guesses
      );
      if (node.kind === "unit_test") {
        for (const { input, given } of node.inputs)
          if (input !== "this") (0, import_chunk_3M34LN2Y.fitUnitRows)(given, shapeOf(project.resolver.find(input, node)?.id), reading);
      }
      if (node.kind !== "model" && node.kind !== "snapshot" && node.kind !== "test") continue;
      const twin = affected.has(node.id) ? void 0 : head.compiler.project.nodes.get(node.id);
      const subject = twin ?? node;
      const isSkipped = node.kind === "test" ? (0, import_chunk_3M34LN2Y.speaksForItself)(node) : project.fixtures.has(node.id);
      const compiled = isSkipped ? void 0 : await this.compile(twin ? head.compiler : version.compiler, subject);
      const introspects = this.asking.has(subject);
      const queries = new Queries(reading, relations, introspects);
      const [first, later] = compiled?.queries ?? [];
      const shape = first && queries.select(first);
      if (node.kind !== "test" && !isSkipped) {
        const parents = introspects ? node.parents.flatMap((id) => shapeOf(id)?.open ?? []) : [];
        relations.set((0, import_chunk_ISP4BH4W.sqlName)(node.relation), this.outputOf(node, shape, parents, reading));
        if (later) queries.select(later);
        if (compiled && !(0, import_chunk_NIWUI43H.isEphemeral)(node)) this.draft.promise((0, import_chunk_ISP4BH4W.sqlName)(node.relation), draftSql(node, compiled));
      }
      const tested = node.kind === "test" ? this.obeyTest(node, project, reading, shapeOf) : [];
      if (side.head) this.insights.set(node.id, { reading, compiled, introspects, tested });
    }
  }
  isNew({ id }) {
    return !this.versions.base?.compiler.project.nodes.has(id);
  }
  forceOf(test, project, isOnBase) {
    return isOnBase || this.isNew(test) && isNearSource(project, test) ? "binding" : "ignored";
  }
  /** A model that lists its parents' columns has any that they turn out to have. */
  outputOf(node, shape, parents, reading) {
    if (!shape) return { columns: [], open: parents, partial: true };
    if (reading.side.base) {
      for (const table of shape.open.flatMap(({ tables }) => tables))
        for (const [name] of shape.columns) if (!table.fields.has(name)) table.excluded.add(name);
    }
    const open = [...shape.open, ...parents];
    (0, import_chunk_3M34LN2Y.obeySettings)(node, { ...shape, open }, reading);
    if (reading.side.base && (0, import_chunk_TZ22K3BH.hasContract)(node)) (0, import_chunk_3M34LN2Y.obeyContract)(node, shape, reading);
    if (node.kind !== "snapshot") return { ...shape, open };
    return { ...shape, open, columns: [...shape.columns, ...SNAPSHOT_COLUMNS.map((name) => [name, import_chunk_3M34LN2Y.OPAQUE])] };
  }
  obeyTest(test, project, reading, shapeOf) {
    const subject = project.nodes.get(test.attachedTo ?? "");
    if (!subject) return [];
    const binds = (field, term) => reading.side.base || (this.isNew(test) ? isNearSource(project, test) && !term.joined : !field.confirmed);
    return (0, import_chunk_3M34LN2Y.obey)(test, {
      reading,
      subject: shapeOf(subject.id),
      target: shapeOf(test.parents.find((id) => id !== subject.id) ?? subject.id),
      isOnSource: subject.kind === "source",
      binds
    });
  }
  async compile(compiler, node) {
    if (this.compiled.has(node)) return this.compiled.get(node);
    const asked = this.draft.questions;
    const first = await this.render(compiler, node, false);
    if (this.draft.questions > asked) this.asking.add(node);
    const later = (0, import_chunk_TZ22K3BH.configText)(node, "materialized") === "incremental" ? await this.render(compiler, node, true) : void 0;
    const compiled = first && { sql: first.sql, queries: later ? [first.query, later.query] : [first.query] };
    this.compiled.set(node, compiled);
    return compiled;
  }
  /** A node that does not compile or parse teaches nothing here, and fails when it runs. */
  async render(compiler, node, isIncremental) {
    try {
      const scope = compiler.scopeOf(node, this.draft);
      scope.define(
        "is_incremental",
        (0, import_chunk_NBHXOLBO.builtin)("is_incremental", [], () => isIncremental)
      );
      const sql = await compiler.compile(scope);
      const [only, ...others] = this.parse(sql);
      return only?.stmt && "SelectStmt" in only.stmt && others.length === 0 ? { sql, query: only.stmt.SelectStmt } : void 0;
    } catch (error) {
      if (error instanceof import_chunk_UUUYE3JJ.SqlError || error instanceof import_chunk_OGUEMIMN.UserError && !(error instanceof import_chunk_UUUYE3JJ.DatabaseUnavailable))
        return void 0;
      throw error;
    }
  }
};
var MOST_TRIALS = 60;
var ALTERNATIVES = ["numeric", "integer", "timestamp", "date", "text", "boolean", "jsonb"];
var TYPE_ERRORS = ["42883", "42804", "42846", "42725", "42P18", "22P02", "22007"];
function refusalsOf({ draft, insights }, nodes) {
  return draft.during(async () => {
    const refusals = /* @__PURE__ */ new Map();
    for (const node of nodes) {
      const { compiled, reading } = insights.get(node.id) ?? {};
      if (!compiled || !reading || !("relation" in node)) continue;
      const name = node.kind === "test" || (0, import_chunk_NIWUI43H.isEphemeral)(node) ? void 0 : (0, import_chunk_ISP4BH4W.sqlName)(node.relation);
      const refused = await draft.view(name, draftSql(node, compiled));
      if (!refused) continue;
      const { at, error } = refused;
      const [, missing, types] = /^function (?:\w+\.)?(\w+)\((.*)\)/.exec(error.message) ?? [];
      const count = types ? types.split(",").length : 0;
      const isOfType = TYPE_ERRORS.includes(error.fields.code) && (missing === void 0 || await draft.hasFunction(missing, count));
      const involved = isOfType ? reading.suspects.get(at ?? -1) ?? reading.fields : [];
      const suspects = [...new Set(involved)].filter(({ isInferred }) => isInferred);
      refusals.set(node.id, { code: error.fields.code, message: error.message, at, suspects });
    }
    return refusals;
  });
}
var isNeededOnBase = (field) => (0, import_chunk_3M34LN2Y.peersOf)(field).some(({ votes }) => [...votes.values()].some((weight) => weight >= import_chunk_3M34LN2Y.WEIGHT.neededOnBase));
function retype(field, kind) {
  for (const peer of (0, import_chunk_3M34LN2Y.peersOf)(field)) peer.correctedKind = kind;
}
async function correctTypes(trial) {
  let refusals = await refusalsOf(trial, trial.nodes);
  let trials = 0;
  async function mend(id, field) {
    const [current, corrected] = [(0, import_chunk_3M34LN2Y.kindOf)(field), field.correctedKind];
    for (const kind of ALTERNATIVES.filter((other) => other !== current)) {
      if (trials++ >= MOST_TRIALS) break;
      retype(field, kind);
      const upToIt = trial.nodes.slice(0, trial.nodes.findIndex((node) => node.id === id) + 1);
      const isNoWorse = (found) => [...found.keys()].every((other) => refusals.has(other));
      const early = await refusalsOf(trial, upToIt);
      const left = early.get(id);
      if (!isNoWorse(early) || left?.suspects.includes(field) || left && left.at === refusals.get(id)?.at) continue;
      const all = await refusalsOf(trial, trial.nodes);
      if (!isNoWorse(all)) continue;
      refusals = all;
      return true;
    }
    retype(field, corrected);
    return false;
  }
  for (const { id } of trial.nodes) {
    const tried = /* @__PURE__ */ new Set();
    const next = () => refusals.get(id)?.suspects.find((field) => !tried.has(field) && !(trial.changed.has(id) && isNeededOnBase(field)));
    for (let field = next(); field; field = next()) {
      tried.add(field);
      await mend(id, field);
    }
  }
  return refusals;
}
function draw(...words) {
  let hash = 2166136261;
  for (const character of words.join(" ")) hash = Math.imul(hash ^ character.charCodeAt(0), 16777619);
  hash = Math.imul(hash ^ hash >>> 16, 2246822507);
  return (hash ^ hash >>> 13) >>> 0;
}
var import_randexp = (0, import_chunk_75QCMCYK.__toESM)(require_randexp(), 1);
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
var inJavaScript = (piece2) => piece2 === "?" ? "" : DIALECT[piece2] ?? piece2;
function patterned({ patterns, content }, passes, pick) {
  const having = (...roles) => [...patterns].filter(([, role]) => roles.includes(role)).map(([pattern2]) => pattern2);
  const occasional = pick % 3 === 0 ? passes ? having("seen") : having("seen", "dropped") : [];
  const [choices = []] = [having("rule"), passes ? having("kept") : [], occasional].filter(({ length }) => length > 0);
  const pattern = choices[draw(pick) % choices.length];
  return pattern === void 0 ? void 0 : matchOf(pattern, pick, content !== void 0);
}
var HOUR = 36e5;
var DAY = 24 * HOUR;
var AGES = [0.01, 0.5, 1, 1, 3, 6, 8, 13, 20, 29, 31, 45, 61, 89, 91, 200, 364, 366, 500, 800, 1200, 1900, 2600];
var EARLY = /start|creat|begin|open|order|first|from|sign|purchase|pickup/;
var LATE = /(^|_)end|updat|modif|clos|deliver|complet|finish|return|cancel|delet|expir|last|_to$|load|sync|drop/;
var WORDS = ["amber", "birch", "cedar", "delta", "ember", "fjord", "grove"];
function contentOf(field) {
  const kind = (0, import_chunk_3M34LN2Y.kindOf)(field);
  if (kind !== "text") return kind;
  if (field.members.size > 0 && field.separator === void 0) return "jsonb";
  const isSpokenOf = field.mentioned.size + field.wanted.size + field.patterns.size > 0;
  const content = (0, import_chunk_3M34LN2Y.joinedWith)(field).find((member) => member.content)?.content;
  const named = !isSpokenOf && (0, import_chunk_3M34LN2Y.kindOfName)(field.name);
  return content ?? (named && named !== "boolean" ? named : "text");
}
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
  const monthName = new Date(moment).toLocaleString("en-US", { month: "long", timeZone: "UTC" });
  const dayName = new Date(moment).toLocaleString("en-US", { weekday: "long", timeZone: "UTC" });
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
    (piece2, quoted) => quoted ?? pieces[piece2.toUpperCase()] ?? ""
  );
}
function ageShare(field) {
  const earlier = (0, import_chunk_3M34LN2Y.connected)(field, ({ follows }) => follows);
  const byName = (name) => LATE.test(name) ? 0.5 : EARLY.test(name) ? 1 : 0.75;
  return Math.min(...earlier.map(({ name }) => byName((0, import_chunk_3M34LN2Y.snakeCase)(name)))) * 0.9 ** (earlier.length - 1);
}
var Values = class {
  now;
  constructor(clock) {
    this.now = Math.floor(clock.getTime() / HOUR) * HOUR;
  }
  of(field, kind, wish) {
    const pick = wish.serial ?? draw(field.label, wish.row) % 9973;
    const match = kind === "text" || (0, import_chunk_3M34LN2Y.isNumber)(kind) ? this.match(field, kind, wish, pick) : void 0;
    if (match !== void 0) return match;
    if ((0, import_chunk_3M34LN2Y.isMoment)(kind))
      return formatMoment(
        this.moment(field, wish),
        kind,
        field.format === "epoch" || (0, import_chunk_3M34LN2Y.kindOf)(field) !== "text" ? void 0 : field.format
      );
    if ((0, import_chunk_3M34LN2Y.isJson)(kind)) return JSON.stringify({ value: pick });
    switch (kind) {
      case "integer":
      case "numeric":
        return this.number(field, kind, wish, pick);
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
        return text(field, wish, pick);
    }
  }
  /** The moment, or a later one if it comes before `earlier`. */
  notBefore(moment, earlier, kind) {
    const least = (0, import_chunk_3M34LN2Y.magnitude)(earlier);
    if (!((0, import_chunk_3M34LN2Y.magnitude)(moment) < least)) return moment;
    const later = least + Math.max(this.now - least, 0) / 2;
    return formatMoment(kind === "date" ? Math.ceil(later / DAY) * DAY : later, kind, void 0);
  }
  /** A text for a pattern, unless it would not survive a cast of the whole column. */
  match(field, kind, { passes, serial }, pick) {
    if (field.format !== void 0 || serial !== void 0 && !passes) return void 0;
    const match = patterned(field, passes, pick);
    if (match === void 0 || match.length > longestOf(field)) return void 0;
    return field.isExtracted || kind === "text" || (0, import_chunk_3M34LN2Y.fits)(match, kind) && Number(match) > 0 && field.allowed.holds(Number(match)) ? match : void 0;
  }
  moment(field, { row, serial, passes }) {
    const name = (0, import_chunk_3M34LN2Y.snakeCase)(field.name);
    const years = /birth|dob/.test(name) ? 19 + row % 50 : 0;
    const age = (serial ?? (AGES[row % AGES.length] ?? 0) * ageShare(field)) + years * 365;
    const span = Math.round(age * DAY / 1e3) * 1e3;
    const isDue = passes && row % 2 === 0;
    if (isDue && field.due === "today" && serial === void 0) return this.now;
    const moment = isDue && field.due === "ahead" ? this.now + DAY + span : this.now - span;
    return within(field.allowed, passes ? within(field.kept, moment, DAY) : moment, DAY);
  }
  number(field, kind, wish, pick) {
    const name = (0, import_chunk_3M34LN2Y.snakeCase)(field.name);
    if (field.format === "epoch") return String(Math.round(this.moment(field, wish) / 1e3 * field.perSecond));
    if (/^(YYYY|MM|DD)+$/i.test(field.format ?? ""))
      return formatMoment(this.moment(field, wish), "date", field.format);
    const step = kind === "integer" || field.content === "integer" || wish.serial !== void 0 ? 1 : 0.01;
    const usual = () => {
      if (/(^|_)year$/.test(name)) return new Date(this.now).getUTCFullYear() - pick % 3;
      if (step === 1) return 1 + pick % 12 * (/cents|amount|price|total|cost/.test(name) ? 175 : 1);
      return /rate|ratio|pct|percent|discount|share/.test(name) ? (1 + pick % 19) / 20 : 1.25 + pick % 23 * 3.75;
    };
    const value = wish.serial === void 0 ? usual() : wish.serial + 1;
    const bounded = within(field.allowed, wish.passes ? within(field.kept, value, step) : value, step);
    return String(Number(bounded.toFixed(2)));
  }
};
function untidied({ untidy }, value) {
  const swapped = (letter) => letter === letter.toUpperCase() ? letter.toLowerCase() : letter.toUpperCase();
  const cased = untidy.has("case") ? value.replace(/./, swapped) : value;
  return untidy.has("spaces") ? ` ${cased} ` : cased;
}
function longestOf({ declaredType = "", longest }) {
  const declared = (0, import_chunk_3M34LN2Y.kindOfType)(declaredType) === "text" && /\((\d+)\)/.exec(declaredType)?.[1];
  return Math.min(longest, declared ? Number(declared) : /^char(acter)?$/i.test(declaredType) ? 1 : Infinity);
}
function text(field, { serial, passes }, pick) {
  const name = (0, import_chunk_3M34LN2Y.snakeCase)(field.name);
  const word = `${WORDS[pick % WORDS.length]}${serial === void 0 ? "" : serial + 1}`;
  const tidy = name.includes("email") ? `${word}@example.com` : name.endsWith("name") ? `${word} ${WORDS[pick % 3]}` : word;
  const whole = passes ? tidy : untidied(field, tidy);
  const longest = longestOf(field);
  return whole.length <= longest ? whole : (serial ?? pick % 7).toString(36).padStart(Math.min(longest, 3), "a").slice(-longest);
}
var ROWS = 40;
var PASSING_ROWS = 24;
var CHILDLESS = 4;
var MOST_REDRAWS = 200;
var distinct = (cells) => [...new Set(cells)].filter((cell) => cell !== null);
var cleaned = (cell) => cell?.trim().toLowerCase();
var Generator = class _Generator {
  values;
  columns = /* @__PURE__ */ new Map();
  sizes = /* @__PURE__ */ new Map();
  constructor(clock) {
    this.values = new Values(clock);
  }
  /** Reads the given columns that the tables are joined to. */
  static async for(tables, clock) {
    const generator = new _Generator(clock);
    const fields = tables.flatMap((table) => [...table.fields.values()]);
    const all = fields.flatMap((field) => (0, import_chunk_3M34LN2Y.connected)(field, ({ members }) => members.values()));
    const read = all.flatMap((field) => [field, ...field.formula?.fields ?? []]);
    for (const field of new Set(read.flatMap(import_chunk_3M34LN2Y.joinedWith))) {
      if (field.table.given) generator.columns.set(field, await field.table.given(field.name));
    }
    return generator;
  }
  rowsOf(table) {
    const columns = [...table.fields.values()].map((field) => this.columnOf(field));
    return Array.from({ length: this.sizeOf(table) }, (_, row) => columns.map((column) => column[row] ?? null));
  }
  /** The values that a key must have, as rows that are given refer to them. */
  required(field) {
    const given = (0, import_chunk_3M34LN2Y.joinedWith)(field).filter(({ table }) => table.given);
    const kind = (0, import_chunk_3M34LN2Y.kindOf)(field);
    return distinct(given.flatMap((other) => this.columns.get(other) ?? [])).filter((value) => (0, import_chunk_3M34LN2Y.fits)(value, kind));
  }
  sizeOf(table) {
    const known = this.sizes.get(table);
    if (known !== void 0) return known;
    this.sizes.set(table, ROWS);
    const keys = [...table.fields.values()].filter(import_chunk_3M34LN2Y.isKey);
    const least = Math.max(ROWS, ...keys.map((key) => this.required(key).length + CHILDLESS));
    const limits = keys.map((key) => {
      const { parent, accepted, allowed } = key;
      if (parent && !(0, import_chunk_3M34LN2Y.leaderOf)(key)) return PASSING_ROWS;
      if (!parent) return accepted?.length ?? Math.floor(allowed.most - allowed.least) + 1;
      return parent.table.given ? distinct(this.columnOf(parent)).length : this.sizeOf(parent.table);
    });
    this.sizes.set(table, Math.min(least, ...limits.filter((limit) => limit > 0)));
    return this.sizeOf(table);
  }
  columnOf(field) {
    const known = this.columns.get(field);
    if (known) return known;
    this.columns.set(field, []);
    const cellAt = this.inOrder(field, this.cellsOf(field));
    const partners = field.table.uniqueSets.filter((set) => (set.findLast((member) => !(0, import_chunk_3M34LN2Y.leaderOf)(member) && !member.accepted) ?? set.at(-1)) === field).map((set) => set.filter((member) => member !== field).map((member) => this.columnOf(member)));
    const seen = /* @__PURE__ */ new Set();
    const column = Array.from({ length: this.sizeOf(field.table) }, (_, row) => {
      const marks = (cell2) => partners.map((others, set) => JSON.stringify([set, cleaned(cell2), others.map((other) => cleaned(other[row]))]));
      let cell = this.isNull(field, row) ? null : cellAt(row, 0);
      for (let redraw = 1; redraw < MOST_REDRAWS && marks(cell).some((mark) => seen.has(mark)); redraw++)
        cell = cellAt(row, redraw);
      for (const mark of marks(cell)) seen.add(mark);
      return cell;
    });
    if ((0, import_chunk_3M34LN2Y.repeatsInLastRow)(field) && column.length > PASSING_ROWS) column[column.length - 1] = column[1] ?? null;
    const isCutNumber = field.digits > 0 && (0, import_chunk_3M34LN2Y.kindOf)(field) === "text" && (0, import_chunk_3M34LN2Y.isNumber)(field.content);
    const filled = isCutNumber ? column.map((cell) => cell?.padStart(field.digits, "0") ?? null) : column;
    this.columns.set(field, filled);
    return filled;
  }
  /** Keeps a moment after those that it follows, wherever a join or a filter has put them. */
  inOrder(field, cellAt) {
    const kind = contentOf(field);
    if (!(0, import_chunk_3M34LN2Y.isMoment)(kind) || field.format !== void 0 || (0, import_chunk_3M34LN2Y.isKey)(field) || (0, import_chunk_3M34LN2Y.leaderOf)(field)) return cellAt;
    const columns = [...field.follows].map((earlier) => this.columnOf(earlier));
    return (row, redraw) => columns.reduce(
      (cell, column) => cell && this.values.notBefore(cell, column[row] ?? cell, kind),
      cellAt(row, redraw)
    );
  }
  /** The computed keys that the column is joined to. */
  computedKeys({ formula }) {
    const [first = []] = formula?.fields.map((field) => this.columnOf(field)) ?? [];
    return first.map((_, row) => {
      const cellOf = (field) => this.columnOf(field)[row] ?? null;
      return formula?.fields.every((field) => cellOf(field) !== null) ? formula.of((field) => cellOf(field) ?? "") : null;
    });
  }
  isNull(field, row) {
    if (field.declaredType !== void 0 && (0, import_chunk_3M34LN2Y.kindOfType)(field.declaredType) === void 0) return true;
    if (field.notNull || (0, import_chunk_3M34LN2Y.isKey)(field) || field.table.uniqueSets.some((set) => set.includes(field))) return false;
    if (row >= PASSING_ROWS) return (row + draw(field.label)) % 5 === 0;
    const isWanted = field.wanted.has(null) && field.joined.size === 0;
    return isWanted && (field.wanted.size + field.unwanted.size === 1 || row % 2 === 0);
  }
  cellsOf(field) {
    const kind = contentOf(field);
    const { members, separator } = field;
    if (members.size > 0 && separator === void 0) return (row) => this.json(field, row);
    const isFree = !(0, import_chunk_3M34LN2Y.isKey)(field) && field.joined.size + field.wanted.size === 0 && !field.accepted && !field.content;
    if (separator !== void 0 && isFree)
      return (row) => [...members.values()].map((piece2) => this.columnOf(piece2).slice(row).find(Boolean) ?? "1").join(separator);
    const leader = (0, import_chunk_3M34LN2Y.leaderOf)(field);
    const stored = (0, import_chunk_3M34LN2Y.kindOf)(field);
    const offered = (leader ? this.columnOf(leader) : this.computedKeys(field)).filter(
      (cell) => cell !== null && (0, import_chunk_3M34LN2Y.fits)(cell, stored) && (field.accepted?.includes(cell) ?? true)
    );
    if ((0, import_chunk_3M34LN2Y.isKey)(field)) return this.keys(field, kind, distinct(offered));
    if (offered.length === 0) return this.ownCells(field, kind);
    if (leader?.table === field.table && (0, import_chunk_3M34LN2Y.isKey)(leader))
      return (row) => row === 0 && !field.notNull ? null : offered[Math.floor(Math.max(row - 1, 0) / 3)] ?? null;
    if (leader?.parent === field) return (row) => offered[row % offered.length] ?? null;
    const salt = leader && (0, import_chunk_3M34LN2Y.isKey)(leader) ? field.label : field.table.label;
    const mayBeUntidy = kind === "text" && !field.parent && !field.accepted && !field.table.uniqueSets.flat().includes(field);
    const reach = Math.max(1, offered.length - Math.min(CHILDLESS, Math.ceil(offered.length / 4)));
    return (row, redraw) => {
      if (redraw > MOST_REDRAWS / 2 && !field.parent && !field.accepted)
        return this.values.of(field, kind, { row, serial: redraw, passes: false });
      const span = row < PASSING_ROWS && redraw === 0 ? Math.min(reach, PASSING_ROWS / 2) : reach;
      const cell = offered[(redraw === 0 && row < 8 ? Math.max(0, row - 2) : draw(salt, row, redraw)) % span] ?? "";
      const untidy = mayBeUntidy && row >= PASSING_ROWS && row % 4 === 3 ? untidied(field, cell) : cell;
      return untidy.length <= longestOf(field) ? untidy : cell;
    };
  }
  keys(field, kind, offered) {
    const size = this.sizeOf(field.table);
    const met = field.parent ? offered : offered.slice(0, Math.max(1, size - CHILDLESS));
    const listed = field.accepted ?? [...this.required(field), ...met, ...this.usable(field, kind, field.wanted)];
    const keys = new Set(field.parent && met.length > 0 ? met : listed);
    for (let tried = 0; keys.size < size && tried < size * 4; tried++) {
      const row = offered.length + tried;
      keys.add(this.values.of(field, kind, { row, serial: row + field.firstSerial, passes: tried < size * 3 }));
    }
    const cells = [...keys];
    return (row) => cells[row] ?? null;
  }
  /** The literals of the SQL that the column can hold. */
  usable(field, kind, literals) {
    const isMeasured = (0, import_chunk_3M34LN2Y.isNumber)(kind) || (0, import_chunk_3M34LN2Y.isMoment)(kind);
    const longest = longestOf(field);
    return distinct([...literals]).filter((value) => (0, import_chunk_3M34LN2Y.fits)(value, field.content === "integer" ? "integer" : kind) && value.length <= longest).filter((value) => !(isMeasured && (field.format !== void 0 || !field.allowed.holds((0, import_chunk_3M34LN2Y.magnitude)(value))))).filter((value) => (field.accepted?.includes(value) ?? true) && !(field.isDivisor && Number(value) === 0)).sort();
  }
  ownCells(field, kind) {
    const group = (0, import_chunk_3M34LN2Y.joinedWith)(field);
    const literals = (of) => this.usable(
      field,
      kind,
      group.flatMap((member) => [...of(member)])
    );
    const [wanted, unwanted] = [literals((member) => member.wanted), literals((member) => member.unwanted)];
    const mentioned = [...literals((member) => member.mentioned), ...this.required(field).slice(0, ROWS)];
    const accepted = field.accepted?.filter((value) => (0, import_chunk_3M34LN2Y.fits)(value, (0, import_chunk_3M34LN2Y.kindOf)(field))) ?? [];
    const listed = accepted.length > 0 ? accepted : kind === "boolean" ? ["true", "false"] : void 0;
    const isMeasured = (0, import_chunk_3M34LN2Y.isNumber)(kind) || (0, import_chunk_3M34LN2Y.isMoment)(kind);
    const passes = (value) => !unwanted.includes(value) && (!isMeasured || field.kept.holds((0, import_chunk_3M34LN2Y.magnitude)(value)));
    const passing = wanted.length > 0 ? wanted : (listed ?? mentioned).filter(passes);
    const others = listed ?? [...unwanted, ...mentioned, ...wanted];
    const isClosed = listed !== void 0;
    const turn = draw(field.label);
    const [placeholder] = field.notNull ? [] : this.usable(field, kind, field.placeholders);
    return (row, redraw) => {
      if (placeholder !== void 0 && row >= PASSING_ROWS && row % 4 === 2 && redraw === 0) return placeholder;
      const isPassing = row < PASSING_ROWS && redraw === 0;
      const choices = isPassing && (passing.length > 0 || !isClosed) ? passing : others;
      const isListed = isClosed || isPassing && wanted.length > 0 || redraw === 0 && row % (isMeasured ? 4 : 3) === 1 || !isMeasured && row % 3 === 0 && redraw === 0;
      const index = isClosed && row < choices.length ? row + turn + redraw : draw(turn, row, redraw);
      if (isListed && choices.length > 0) return choices[index % choices.length] ?? null;
      if (field.deduplicated && !(0, import_chunk_3M34LN2Y.isMoment)(kind))
        return this.values.of(field, kind, { row, serial: row % 32, passes: true });
      return this.values.of(field, kind, { row, serial: redraw > 0 ? redraw : void 0, passes: isPassing });
    };
  }
  json(field, row) {
    const written = (member, at) => {
      const cell = this.columnOf(member)[at] ?? null;
      const kind = contentOf(member);
      const isBare = (0, import_chunk_3M34LN2Y.isJson)(kind) || ((0, import_chunk_3M34LN2Y.isNumber)(kind) || kind === "boolean") && cell !== null && (0, import_chunk_3M34LN2Y.fits)(cell, kind);
      return cell !== null && isBare ? cell : JSON.stringify(cell);
    };
    const item = field.members.get(import_chunk_3M34LN2Y.ITEM);
    const isThere = (member, at) => this.columnOf(member)[at] != null;
    const rowsOf = (...members) => (row % 2 === 0 ? [row] : [row, row - 1]).filter((at) => members.every((member) => isThere(member, at)));
    if (item)
      return `[${rowsOf(item).map((at) => written(item, at)).join(", ")}]`;
    const entry = (key, member, at) => `${JSON.stringify(key)}: ${written(member, at)}`;
    const [keys, values] = [field.members.get(import_chunk_3M34LN2Y.ENTRY.key), field.members.get(import_chunk_3M34LN2Y.ENTRY.value)];
    const entries = [
      ...keys && values ? rowsOf(keys, values).map((at) => entry(this.columnOf(keys)[at], values, at)) : [],
      ...[...field.members].filter(([, member]) => member !== keys && member !== values && isThere(member, row)).map(([key, member]) => entry(key, member, row))
    ];
    return `{${entries.join(", ")}}`;
  }
};
function tuplesOf(rows) {
  return rows.map((row) => `  (${row.map((cell) => cell === null ? "null" : (0, import_chunk_QTSMBU5Z.quoteText)(cell)).join(", ")})`).join(",\n");
}
var MOST_GIVEN_VALUES = 5e3;
var columnsSql = (table) => `
  select attname, pg_catalog.format_type(atttypid, atttypmod) from pg_catalog.pg_attribute
  where attrelid = pg_catalog.to_regclass(${(0, import_chunk_QTSMBU5Z.quoteText)(table)}) and attnum > 0 and not attisdropped order by attnum`;
async function valuesIn(connection, table, column) {
  const { rows } = await connection.query(`select ${(0, import_chunk_QTSMBU5Z.quoteName)(column)}::text from ${table} limit ${MOST_GIVEN_VALUES}`);
  return rows.map(([value = null]) => value);
}
async function storedTable(connection, node) {
  const name = (0, import_chunk_ISP4BH4W.sqlName)(node.relation);
  const table = new import_chunk_3M34LN2Y.Table(name, (0, import_chunk_NIWUI43H.displayName)(node), (column) => valuesIn(connection, name, column));
  for (const [column, type] of (await connection.query(columnsSql(name))).rows)
    table.field(column ?? "").declaredType = type ?? "text";
  return table;
}
async function csvTable(connection, project, seed) {
  const isFault = (error) => error instanceof import_chunk_UUUYE3JJ.SqlError || error instanceof import_chunk_OGUEMIMN.UserError;
  let csv;
  const table = new import_chunk_3M34LN2Y.Table((0, import_chunk_ISP4BH4W.sqlName)(seed.relation), seed.name, async (column) => {
    const copy = "pg_temp.dbt_gate_seed";
    try {
      await connection.query(`begin; ${csv?.createSql(copy)}`);
      await csv?.copyInto(connection, copy);
      return await valuesIn(connection, copy, column);
    } catch (error) {
      if (isFault(error)) return [];
      throw error;
    } finally {
      await connection.query("rollback");
    }
  });
  try {
    csv = await (0, import_chunk_UZ74NTCU.readSeedTable)(project, seed);
  } catch (error) {
    if (!isFault(error)) throw error;
  }
  for (const { name, sqlType } of csv?.columns ?? [])
    table.field((0, import_chunk_UZ74NTCU.quotesColumns)(seed) ? name : name.toLowerCase()).declaredType = sqlType;
  return table;
}
async function declare(table, source, types) {
  for (const column of source.columns) {
    const field = table.field((0, import_chunk_X6SY7RJN.storedColumn)(column));
    field.confirmed = true;
    field.declaredType ??= await types.of(column);
  }
  for (const setting of [source.loadedAtField, (0, import_chunk_TZ22K3BH.configText)(source, "event_time")]) {
    const [, name, isCast] = /^(\w+|".*")(::.*)?$/.exec(setting ?? "") ?? [];
    if (name === void 0) continue;
    const field = table.field((0, import_chunk_X6SY7RJN.storedColumn)({ name, quote: false }));
    field.confirmed = true;
    field.hasTime ||= setting === source.loadedAtField;
    field.content = "timestamp";
    field.vote("timestamp", isCast ? import_chunk_3M34LN2Y.WEIGHT.cast : import_chunk_3M34LN2Y.WEIGHT.needed);
  }
}
var MOST_PASSES = 6;
function versionOf(project, { head, sources }) {
  const names = new Set(sources.map(({ relation }) => (0, import_chunk_ISP4BH4W.sqlName)(relation)));
  const nodes = [...project.nodes.values()];
  const own = nodes.filter((node) => node.kind === "source" && names.has((0, import_chunk_ISP4BH4W.sqlName)(node.relation)));
  const { buildGraph } = project;
  const involved = buildGraph.withAncestors(buildGraph.withDescendants(own.map(({ id }) => id)));
  const isInvolved = ({ id, kind, parents }) => involved.has(id) || kind === "test" && parents.every((parent) => involved.has(parent));
  const compiler = new import_chunk_PR3ZVUVG.Compiler(project, { ...head.invocation, log: () => {
  }, notice: () => {
  } }, head.templates);
  compiler.mayExist = () => false;
  return { compiler, nodes: nodes.filter(isInvolved) };
}
async function tablesOf(connection, versions, { warehouse, layouts }) {
  const tables = /* @__PURE__ */ new Map();
  const types = new import_chunk_X6SY7RJN.DeclaredTypes(connection);
  for (const { compiler, nodes } of versions) {
    for (const node of nodes.toSorted((left, right) => Number(right.kind === "seed") - Number(left.kind === "seed"))) {
      if (node.kind !== "source" && node.kind !== "seed") continue;
      const name = (0, import_chunk_ISP4BH4W.sqlName)(node.relation);
      const make = () => {
        if (node.kind === "seed") return csvTable(connection, compiler.project, node);
        return warehouse.mayHold(node.relation) ? storedTable(connection, node) : new import_chunk_3M34LN2Y.Table(name, (0, import_chunk_NIWUI43H.displayName)(node));
      };
      const table = tables.get(name) ?? await make();
      tables.set(name, table);
      const layout = layouts?.get(name);
      for (const [column, dataType] of layout ?? [])
        table.field(column).declaredType = await types.of({ dataType }) ?? "text";
      if (node.kind === "source" && !table.given && !layout) await declare(table, node, types);
    }
  }
  return tables;
}
async function generate(connection, request) {
  const { affected, changed, due, sources, layouts } = request;
  const head = versionOf(request.head.project, request);
  const base = request.base && versionOf(request.base, request);
  const versions = base ? [head, base] : [head];
  const [parse, tables] = await Promise.all([(0, import_chunk_3LGNZDZE.loadSqlParser)(), tablesOf(connection, versions, request)]);
  const relations = versions.flatMap(({ nodes }) => nodes).filter(import_chunk_NIWUI43H.hasRelation).filter(({ kind }) => kind !== "test");
  const draft = new Draft(connection, parse, new Set(relations.map(({ relation }) => (0, import_chunk_NIWUI43H.storedName)(relation).schema)), [
    ...tables.values()
  ]);
  const survey = new Survey({ head, base, affected }, tables, parse, draft);
  const fields = () => [...tables.values()].reduce((count, table) => count + table.fields.size, 0);
  await survey.pass(false);
  for (let pass = 1, known = -1; pass < MOST_PASSES && known !== fields(); pass++) {
    known = fields();
    for (const table of survey.introspects ? tables.values() : [])
      if (table.fields.size === 0) table.field("id").confirmed = true;
    await survey.pass(true);
  }
  const { insights } = survey;
  const needed = request.head.project.buildGraph.withAncestors(due);
  const refusals = await correctTypes({
    draft,
    insights,
    changed,
    nodes: head.nodes.filter(({ id }) => needed.has(id))
  });
  const wanted = [...new Set(sources.flatMap(({ relation }) => tables.get((0, import_chunk_ISP4BH4W.sqlName)(relation)) ?? []))];
  for (const { name, fields: own } of wanted) {
    for (const field of layouts?.has(name) ? own.values() : []) if (field.isInferred) own.delete(field.name);
  }
  for (const table of wanted) if (table.fields.size === 0) table.field("id");
  const generator = await Generator.for(wanted, request.head.invocation.startedAt);
  return {
    tables: new Map(wanted.map((table) => [table.name, { table, rows: generator.rowsOf(table) }])),
    insights,
    refusals
  };
}
async function acceptedRows(connection, table, rows) {
  const refused = /* @__PURE__ */ new Set();
  for (const [index, field] of [...table.fields.values()].entries()) {
    const cells = tuplesOf(rows.map((row) => [row[index] ?? null]));
    if (await isRefused(connection, `begin; insert into ${table.name} (${(0, import_chunk_QTSMBU5Z.quoteName)(field.name)}) values ${cells}`))
      refused.add(index);
    await connection.query("rollback");
  }
  return rows.map((row) => row.map((cell, index) => refused.has(index) ? null : cell));
}
function isRefused(connection, sql) {
  return connection.query(sql).then(
    () => false,
    (error) => error instanceof import_chunk_UUUYE3JJ.SqlError || Promise.reject(error)
  );
}
async function loadGenerated(connection, { tables }) {
  for (const { table, rows } of tables.values()) {
    const insert = (given) => `insert into ${table.name} values ${tuplesOf(given)}`;
    await connection.query(createTableSql(table));
    if (await isRefused(connection, insert(rows)))
      await connection.query(insert(await acceptedRows(connection, table, rows)));
  }
}
