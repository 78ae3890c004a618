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
  Values: () => Values,
  draw: () => draw,
  formatMoment: () => formatMoment,
  inTemplate: () => inTemplate,
  isWithin: () => isWithin,
  matchOf: () => matchOf,
  rangeOf: () => rangeOf,
  untidied: () => untidied
});
module.exports = stdin_exports;
var import_sources_magnitude_shared = require("./sources-magnitude.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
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
function draw(...words) {
  let hash = 2166136261;
  const text2 = words.join(" ");
  for (let place = 0; place < text2.length; place++) hash = Math.imul(hash ^ text2.charCodeAt(place), 16777619);
  hash = Math.imul(hash ^ hash >>> 16, 2246822507);
  return (hash ^ hash >>> 13) >>> 0;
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
function asMoments(range, template) {
  if (template?.toUpperCase() !== "YYYYMMDD") return range;
  const momentOf = (bound) => (0, import_sources_magnitude_shared.magnitude)(String(bound).replace(/^(\d{4})(\d\d)(\d\d)$|^\d{1,7}$/, "$1-$2-$3"));
  return { least: momentOf(range.least) || -Infinity, most: momentOf(range.most) || Infinity };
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
    ...{ HH24: hour, HH12: hour12, HH: hour12, MI: minute, SS: second, MS: "000", US: "000000", AM: half, PM: half },
    ...{ DDD: "100", TZH: "+00", TZM: "00" }
  };
  return format.replace(
    /"([^"]*)"|FM|YYYY|YY|MONTH|MON|MM|DAY|DY|DDD|DD|TZH|TZM|HH24|HH12|HH|MI|SS|MS|US|AM|PM/gi,
    (piece, quoted) => quoted ?? pieces[piece.toUpperCase()] ?? ""
  );
}
function inTemplate(cell, template) {
  const isOwn = template === "epoch" || template.startsWith("YYYY-") || !(0, import_sources_kinds_shared.isMoment)((0, import_sources_kinds_shared.kindOfLiteral)(cell));
  const moment = isOwn ? Number.NaN : (0, import_sources_magnitude_shared.magnitude)(cell);
  return Number.isNaN(moment) ? cell : formatMoment(moment, "timestamp", template);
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
        return formatMoment(pick * 1861e3, kind, storedKind === "text" && template || "HH24:MI:SS");
      case "interval":
        return `${pick % 97 + 1} hours`;
      case "text[]":
        return `{${pick % 7 + 1},${pick % 5 + 8}}`;
      default:
        return text(spec, wish, pick);
    }
  }
  /** Whether the cell is a moment from before the column's oldest, such as the start date in a calendar's filter. */
  isTooOld({ kind, oldest }, cell) {
    return (0, import_sources_kinds_shared.isMoment)(kind) && (0, import_sources_magnitude_shared.magnitude)(cell) < this.now - oldest * import_sources_magnitude_shared.DAY;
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
  moment({ words, ageShare, oldest, filters, domain, format }, { row, serial, passes }) {
    const years = /birth|dob/.test(words) ? 19 + row % 50 : 0;
    const age = (serial ?? (AGES[row % AGES.length] ?? 0) % oldest * ageShare) + years * 365;
    const span = Math.round(age * import_sources_magnitude_shared.DAY / 1e3) * 1e3;
    const isDue = passes && row % 2 === 0;
    if (isDue && filters.due === "today" && serial === void 0) return this.now;
    const moment = isDue && filters.due === "ahead" ? this.now + import_sources_magnitude_shared.DAY + span : this.now - span;
    const [allowed, kept] = [asMoments(domain.allowed, format.template), asMoments(filters.kept, format.template)];
    return within(allowed, passes ? within(kept, moment, import_sources_magnitude_shared.DAY) : moment, import_sources_magnitude_shared.DAY);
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
