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
  BranchCoverage: () => BranchCoverage,
  Dict: () => Dict,
  Float: () => Float,
  Lexer: () => Lexer2,
  OverLimit: () => OverLimit,
  PyIterator: () => PyIterator,
  PyModule: () => PyModule,
  PyObject: () => PyObject,
  PySet: () => PySet,
  PyText: () => PyText,
  SPACE: () => SPACE,
  Source: () => Source,
  TemplateError: () => TemplateError,
  Tuple: () => Tuple,
  Undefined: () => Undefined,
  andThen: () => andThen,
  binary: () => binary,
  bindArguments: () => bindArguments,
  bindMacro: () => bindMacro,
  branches: () => branches,
  builtin: () => builtin,
  callValue: () => callValue,
  checkItems: () => checkItems,
  checkText: () => checkText,
  choicesOf: () => choicesOf,
  codePoints: () => codePoints,
  compare: () => compare,
  descend: () => descend,
  dumpJson: () => dumpJson,
  equals: () => equals,
  escapeCodePoint: () => escapeCodePoint,
  fingerprint: () => fingerprint,
  formatValue: () => formatValue,
  fractionOf: () => fractionOf,
  getAttribute: () => getAttribute,
  isInteger: () => isInteger,
  isIterable: () => isIterable,
  iterate: () => iterate,
  joinText: () => joinText,
  macroParameters: () => macroParameters,
  normalizeInt: () => normalizeInt,
  numeric: () => numeric,
  parseTemplate: () => parseTemplate,
  plain: () => plain,
  references: () => references,
  renderNative: () => renderNative,
  renderTemplate: () => renderTemplate,
  replaceEach: () => replaceEach,
  repr: () => repr,
  roundFraction: () => roundFraction,
  scanBlocks: () => scanBlocks,
  sliceText: () => sliceText,
  spend: () => spend,
  spendItems: () => spendItems,
  spendText: () => spendText,
  str: () => str,
  toList: () => toList,
  truthy: () => truthy,
  typeName: () => typeName,
  variadic: () => variadic
});
module.exports = stdin_exports;
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_v8 = require("node:v8");
var require_lib = (0, import_runtime_shared.__commonJS)({
  "node_modules/nunjucks/src/lib.js"(exports, module2) {
    "use strict";
    var ArrayProto = Array.prototype;
    var ObjProto = Object.prototype;
    var escapeMap = {
      "&": "&amp;",
      '"': "&quot;",
      "'": "&#39;",
      "<": "&lt;",
      ">": "&gt;",
      "\\": "&#92;"
    };
    var escapeRegex = /[&"'<>\\]/g;
    var _exports = module2.exports = {};
    function hasOwnProp(obj, k) {
      return ObjProto.hasOwnProperty.call(obj, k);
    }
    _exports.hasOwnProp = hasOwnProp;
    function lookupEscape(ch) {
      return escapeMap[ch];
    }
    function _prettifyError(path, withInternals, err) {
      if (!err.Update) {
        err = new _exports.TemplateError(err);
      }
      err.Update(path);
      if (!withInternals) {
        var old = err;
        err = new Error(old.message);
        err.name = old.name;
      }
      return err;
    }
    _exports._prettifyError = _prettifyError;
    function TemplateError2(message, lineno, colno) {
      var err;
      var cause;
      if (message instanceof Error) {
        cause = message;
        message = cause.name + ": " + cause.message;
      }
      if (Object.setPrototypeOf) {
        err = new Error(message);
        Object.setPrototypeOf(err, TemplateError2.prototype);
      } else {
        err = this;
        Object.defineProperty(err, "message", {
          enumerable: false,
          writable: true,
          value: message
        });
      }
      Object.defineProperty(err, "name", {
        value: "Template render error"
      });
      if (Error.captureStackTrace) {
        Error.captureStackTrace(err, this.constructor);
      }
      var getStack;
      if (cause) {
        var stackDescriptor = Object.getOwnPropertyDescriptor(cause, "stack");
        getStack = stackDescriptor && (stackDescriptor.get || function() {
          return stackDescriptor.value;
        });
        if (!getStack) {
          getStack = function getStack2() {
            return cause.stack;
          };
        }
      } else {
        var stack = new Error(message).stack;
        getStack = function getStack2() {
          return stack;
        };
      }
      Object.defineProperty(err, "stack", {
        get: function get() {
          return getStack.call(err);
        }
      });
      Object.defineProperty(err, "cause", {
        value: cause
      });
      err.lineno = lineno;
      err.colno = colno;
      err.firstUpdate = true;
      err.Update = function Update(path) {
        var msg = "(" + (path || "unknown path") + ")";
        if (this.firstUpdate) {
          if (this.lineno && this.colno) {
            msg += " [Line " + this.lineno + ", Column " + this.colno + "]";
          } else if (this.lineno) {
            msg += " [Line " + this.lineno + "]";
          }
        }
        msg += "\n ";
        if (this.firstUpdate) {
          msg += " ";
        }
        this.message = msg + (this.message || "");
        this.firstUpdate = false;
        return this;
      };
      return err;
    }
    if (Object.setPrototypeOf) {
      Object.setPrototypeOf(TemplateError2.prototype, Error.prototype);
    } else {
      TemplateError2.prototype = Object.create(Error.prototype, {
        constructor: {
          value: TemplateError2
        }
      });
    }
    _exports.TemplateError = TemplateError2;
    function escape(val) {
      return val.replace(escapeRegex, lookupEscape);
    }
    _exports.escape = escape;
    function isFunction(obj) {
      return ObjProto.toString.call(obj) === "[object Function]";
    }
    _exports.isFunction = isFunction;
    function isArray(obj) {
      return ObjProto.toString.call(obj) === "[object Array]";
    }
    _exports.isArray = isArray;
    function isString(obj) {
      return ObjProto.toString.call(obj) === "[object String]";
    }
    _exports.isString = isString;
    function isObject(obj) {
      return ObjProto.toString.call(obj) === "[object Object]";
    }
    _exports.isObject = isObject;
    function _prepareAttributeParts(attr) {
      if (!attr) {
        return [];
      }
      if (typeof attr === "string") {
        return attr.split(".");
      }
      return [attr];
    }
    function getAttrGetter(attribute2) {
      var parts = _prepareAttributeParts(attribute2);
      return function attrGetter(item2) {
        var _item = item2;
        for (var i = 0; i < parts.length; i++) {
          var part = parts[i];
          if (hasOwnProp(_item, part)) {
            _item = _item[part];
          } else {
            return void 0;
          }
        }
        return _item;
      };
    }
    _exports.getAttrGetter = getAttrGetter;
    function groupBy2(obj, val, throwOnUndefined) {
      var result = {};
      var iterator = isFunction(val) ? val : getAttrGetter(val);
      for (var i = 0; i < obj.length; i++) {
        var value = obj[i];
        var key = iterator(value, i);
        if (key === void 0 && throwOnUndefined === true) {
          throw new TypeError('groupby: attribute "' + val + '" resolved to undefined');
        }
        (result[key] || (result[key] = [])).push(value);
      }
      return result;
    }
    _exports.groupBy = groupBy2;
    function toArray(obj) {
      return Array.prototype.slice.call(obj);
    }
    _exports.toArray = toArray;
    function without2(array) {
      var result = [];
      if (!array) {
        return result;
      }
      var length2 = array.length;
      var contains2 = toArray(arguments).slice(1);
      var index = -1;
      while (++index < length2) {
        if (indexOf2(contains2, array[index]) === -1) {
          result.push(array[index]);
        }
      }
      return result;
    }
    _exports.without = without2;
    function repeat2(char_, n) {
      var str2 = "";
      for (var i = 0; i < n; i++) {
        str2 += char_;
      }
      return str2;
    }
    _exports.repeat = repeat2;
    function each(obj, func, context) {
      if (obj == null) {
        return;
      }
      if (ArrayProto.forEach && obj.forEach === ArrayProto.forEach) {
        obj.forEach(func, context);
      } else if (obj.length === +obj.length) {
        for (var i = 0, l = obj.length; i < l; i++) {
          func.call(context, obj[i], i, obj);
        }
      }
    }
    _exports.each = each;
    function map(obj, func) {
      var results = [];
      if (obj == null) {
        return results;
      }
      if (ArrayProto.map && obj.map === ArrayProto.map) {
        return obj.map(func);
      }
      for (var i = 0; i < obj.length; i++) {
        results[results.length] = func(obj[i], i);
      }
      if (obj.length === +obj.length) {
        results.length = obj.length;
      }
      return results;
    }
    _exports.map = map;
    function asyncIter(arr, iter, cb) {
      var i = -1;
      function next() {
        i++;
        if (i < arr.length) {
          iter(arr[i], i, next, cb);
        } else {
          cb();
        }
      }
      next();
    }
    _exports.asyncIter = asyncIter;
    function asyncFor(obj, iter, cb) {
      var keys = keys_(obj || {});
      var len = keys.length;
      var i = -1;
      function next() {
        i++;
        var k = keys[i];
        if (i < len) {
          iter(k, obj[k], i, len, next);
        } else {
          cb();
        }
      }
      next();
    }
    _exports.asyncFor = asyncFor;
    function indexOf2(arr, searchElement, fromIndex) {
      return Array.prototype.indexOf.call(arr || [], searchElement, fromIndex);
    }
    _exports.indexOf = indexOf2;
    function keys_(obj) {
      var arr = [];
      for (var k in obj) {
        if (hasOwnProp(obj, k)) {
          arr.push(k);
        }
      }
      return arr;
    }
    _exports.keys = keys_;
    function _entries(obj) {
      return keys_(obj).map(function(k) {
        return [k, obj[k]];
      });
    }
    _exports._entries = _entries;
    function _values(obj) {
      return keys_(obj).map(function(k) {
        return obj[k];
      });
    }
    _exports._values = _values;
    function extend2(obj1, obj2) {
      obj1 = obj1 || {};
      keys_(obj2).forEach(function(k) {
        obj1[k] = obj2[k];
      });
      return obj1;
    }
    _exports._assign = _exports.extend = extend2;
    function inOperator(key, val) {
      if (isArray(val) || isString(val)) {
        return val.indexOf(key) !== -1;
      } else if (isObject(val)) {
        return key in val;
      }
      throw new Error('Cannot use "in" operator to search for "' + key + '" in unexpected types.');
    }
    _exports.inOperator = inOperator;
  }
});
var require_lexer = (0, import_runtime_shared.__commonJS)({
  "node_modules/nunjucks/src/lexer.js"(exports, module2) {
    "use strict";
    var lib = require_lib();
    var whitespaceChars = " \n	\r\xA0";
    var delimChars = "()[]{}%*-+~/#,:|.<>=!";
    var intChars = "0123456789";
    var BLOCK_START = "{%";
    var BLOCK_END = "%}";
    var VARIABLE_START = "{{";
    var VARIABLE_END = "}}";
    var COMMENT_START = "{#";
    var COMMENT_END = "#}";
    var TOKEN_STRING = "string";
    var TOKEN_WHITESPACE = "whitespace";
    var TOKEN_DATA = "data";
    var TOKEN_BLOCK_START = "block-start";
    var TOKEN_BLOCK_END = "block-end";
    var TOKEN_VARIABLE_START = "variable-start";
    var TOKEN_VARIABLE_END = "variable-end";
    var TOKEN_COMMENT = "comment";
    var TOKEN_LEFT_PAREN = "left-paren";
    var TOKEN_RIGHT_PAREN = "right-paren";
    var TOKEN_LEFT_BRACKET = "left-bracket";
    var TOKEN_RIGHT_BRACKET = "right-bracket";
    var TOKEN_LEFT_CURLY = "left-curly";
    var TOKEN_RIGHT_CURLY = "right-curly";
    var TOKEN_OPERATOR = "operator";
    var TOKEN_COMMA = "comma";
    var TOKEN_COLON = "colon";
    var TOKEN_TILDE = "tilde";
    var TOKEN_PIPE = "pipe";
    var TOKEN_INT = "int";
    var TOKEN_FLOAT = "float";
    var TOKEN_BOOLEAN = "boolean";
    var TOKEN_NONE = "none";
    var TOKEN_SYMBOL = "symbol";
    var TOKEN_SPECIAL = "special";
    var TOKEN_REGEX = "regex";
    function token(type, value, lineno, colno) {
      return {
        type,
        value,
        lineno,
        colno
      };
    }
    var Tokenizer = /* @__PURE__ */ (function() {
      function Tokenizer2(str2, opts) {
        this.str = str2;
        this.index = 0;
        this.len = str2.length;
        this.lineno = 0;
        this.colno = 0;
        this.in_code = false;
        opts = opts || {};
        var tags = opts.tags || {};
        this.tags = {
          BLOCK_START: tags.blockStart || BLOCK_START,
          BLOCK_END: tags.blockEnd || BLOCK_END,
          VARIABLE_START: tags.variableStart || VARIABLE_START,
          VARIABLE_END: tags.variableEnd || VARIABLE_END,
          COMMENT_START: tags.commentStart || COMMENT_START,
          COMMENT_END: tags.commentEnd || COMMENT_END
        };
        this.trimBlocks = !!opts.trimBlocks;
        this.lstripBlocks = !!opts.lstripBlocks;
      }
      var _proto = Tokenizer2.prototype;
      _proto.nextToken = function nextToken() {
        var lineno = this.lineno;
        var colno = this.colno;
        var tok;
        if (this.in_code) {
          var cur = this.current();
          if (this.isFinished()) {
            return null;
          } else if (cur === '"' || cur === "'") {
            return token(TOKEN_STRING, this._parseString(cur), lineno, colno);
          } else if (tok = this._extract(whitespaceChars)) {
            return token(TOKEN_WHITESPACE, tok, lineno, colno);
          } else if ((tok = this._extractString(this.tags.BLOCK_END)) || (tok = this._extractString("-" + this.tags.BLOCK_END))) {
            this.in_code = false;
            if (this.trimBlocks) {
              cur = this.current();
              if (cur === "\n") {
                this.forward();
              } else if (cur === "\r") {
                this.forward();
                cur = this.current();
                if (cur === "\n") {
                  this.forward();
                } else {
                  this.back();
                }
              }
            }
            return token(TOKEN_BLOCK_END, tok, lineno, colno);
          } else if ((tok = this._extractString(this.tags.VARIABLE_END)) || (tok = this._extractString("-" + this.tags.VARIABLE_END))) {
            this.in_code = false;
            return token(TOKEN_VARIABLE_END, tok, lineno, colno);
          } else if (cur === "r" && this.str.charAt(this.index + 1) === "/") {
            this.forwardN(2);
            var regexBody = "";
            while (!this.isFinished()) {
              if (this.current() === "/" && this.previous() !== "\\") {
                this.forward();
                break;
              } else {
                regexBody += this.current();
                this.forward();
              }
            }
            var POSSIBLE_FLAGS = ["g", "i", "m", "y"];
            var regexFlags = "";
            while (!this.isFinished()) {
              var isCurrentAFlag = POSSIBLE_FLAGS.indexOf(this.current()) !== -1;
              if (isCurrentAFlag) {
                regexFlags += this.current();
                this.forward();
              } else {
                break;
              }
            }
            return token(TOKEN_REGEX, {
              body: regexBody,
              flags: regexFlags
            }, lineno, colno);
          } else if (delimChars.indexOf(cur) !== -1) {
            this.forward();
            var complexOps = ["==", "===", "!=", "!==", "<=", ">=", "//", "**"];
            var curComplex = cur + this.current();
            var type;
            if (lib.indexOf(complexOps, curComplex) !== -1) {
              this.forward();
              cur = curComplex;
              if (lib.indexOf(complexOps, curComplex + this.current()) !== -1) {
                cur = curComplex + this.current();
                this.forward();
              }
            }
            switch (cur) {
              case "(":
                type = TOKEN_LEFT_PAREN;
                break;
              case ")":
                type = TOKEN_RIGHT_PAREN;
                break;
              case "[":
                type = TOKEN_LEFT_BRACKET;
                break;
              case "]":
                type = TOKEN_RIGHT_BRACKET;
                break;
              case "{":
                type = TOKEN_LEFT_CURLY;
                break;
              case "}":
                type = TOKEN_RIGHT_CURLY;
                break;
              case ",":
                type = TOKEN_COMMA;
                break;
              case ":":
                type = TOKEN_COLON;
                break;
              case "~":
                type = TOKEN_TILDE;
                break;
              case "|":
                type = TOKEN_PIPE;
                break;
              default:
                type = TOKEN_OPERATOR;
            }
            return token(type, cur, lineno, colno);
          } else {
            tok = this._extractUntil(whitespaceChars + delimChars);
            if (tok.match(/^[-+]?[0-9]+$/)) {
              if (this.current() === ".") {
                this.forward();
                var dec = this._extract(intChars);
                return token(TOKEN_FLOAT, tok + "." + dec, lineno, colno);
              } else {
                return token(TOKEN_INT, tok, lineno, colno);
              }
            } else if (tok.match(/^(true|false)$/)) {
              return token(TOKEN_BOOLEAN, tok, lineno, colno);
            } else if (tok === "none") {
              return token(TOKEN_NONE, tok, lineno, colno);
            } else if (tok === "null") {
              return token(TOKEN_NONE, tok, lineno, colno);
            } else if (tok) {
              return token(TOKEN_SYMBOL, tok, lineno, colno);
            } else {
              throw new Error("Unexpected value while parsing: " + tok);
            }
          }
        } else {
          var beginChars = this.tags.BLOCK_START.charAt(0) + this.tags.VARIABLE_START.charAt(0) + this.tags.COMMENT_START.charAt(0) + this.tags.COMMENT_END.charAt(0);
          if (this.isFinished()) {
            return null;
          } else if ((tok = this._extractString(this.tags.BLOCK_START + "-")) || (tok = this._extractString(this.tags.BLOCK_START))) {
            this.in_code = true;
            return token(TOKEN_BLOCK_START, tok, lineno, colno);
          } else if ((tok = this._extractString(this.tags.VARIABLE_START + "-")) || (tok = this._extractString(this.tags.VARIABLE_START))) {
            this.in_code = true;
            return token(TOKEN_VARIABLE_START, tok, lineno, colno);
          } else {
            tok = "";
            var data;
            var inComment = false;
            if (this._matches(this.tags.COMMENT_START)) {
              inComment = true;
              tok = this._extractString(this.tags.COMMENT_START);
            }
            while ((data = this._extractUntil(beginChars)) !== null) {
              tok += data;
              if ((this._matches(this.tags.BLOCK_START) || this._matches(this.tags.VARIABLE_START) || this._matches(this.tags.COMMENT_START)) && !inComment) {
                if (this.lstripBlocks && this._matches(this.tags.BLOCK_START) && this.colno > 0 && this.colno <= tok.length) {
                  var lastLine = tok.slice(-this.colno);
                  if (/^\s+$/.test(lastLine)) {
                    tok = tok.slice(0, -this.colno);
                    if (!tok.length) {
                      return this.nextToken();
                    }
                  }
                }
                break;
              } else if (this._matches(this.tags.COMMENT_END)) {
                if (!inComment) {
                  throw new Error("unexpected end of comment");
                }
                tok += this._extractString(this.tags.COMMENT_END);
                break;
              } else {
                tok += this.current();
                this.forward();
              }
            }
            if (data === null && inComment) {
              throw new Error("expected end of comment, got end of file");
            }
            return token(inComment ? TOKEN_COMMENT : TOKEN_DATA, tok, lineno, colno);
          }
        }
      };
      _proto._parseString = function _parseString(delimiter) {
        this.forward();
        var str2 = "";
        while (!this.isFinished() && this.current() !== delimiter) {
          var cur = this.current();
          if (cur === "\\") {
            this.forward();
            switch (this.current()) {
              case "n":
                str2 += "\n";
                break;
              case "t":
                str2 += "	";
                break;
              case "r":
                str2 += "\r";
                break;
              default:
                str2 += this.current();
            }
            this.forward();
          } else {
            str2 += cur;
            this.forward();
          }
        }
        this.forward();
        return str2;
      };
      _proto._matches = function _matches(str2) {
        if (this.index + str2.length > this.len) {
          return null;
        }
        var m = this.str.slice(this.index, this.index + str2.length);
        return m === str2;
      };
      _proto._extractString = function _extractString(str2) {
        if (this._matches(str2)) {
          this.forwardN(str2.length);
          return str2;
        }
        return null;
      };
      _proto._extractUntil = function _extractUntil(charString) {
        return this._extractMatching(true, charString || "");
      };
      _proto._extract = function _extract(charString) {
        return this._extractMatching(false, charString);
      };
      _proto._extractMatching = function _extractMatching(breakOnMatch, charString) {
        if (this.isFinished()) {
          return null;
        }
        var first = charString.indexOf(this.current());
        if (breakOnMatch && first === -1 || !breakOnMatch && first !== -1) {
          var t = this.current();
          this.forward();
          var idx = charString.indexOf(this.current());
          while ((breakOnMatch && idx === -1 || !breakOnMatch && idx !== -1) && !this.isFinished()) {
            t += this.current();
            this.forward();
            idx = charString.indexOf(this.current());
          }
          return t;
        }
        return "";
      };
      _proto._extractRegex = function _extractRegex(regex) {
        var matches = this.currentStr().match(regex);
        if (!matches) {
          return null;
        }
        this.forwardN(matches[0].length);
        return matches;
      };
      _proto.isFinished = function isFinished() {
        return this.index >= this.len;
      };
      _proto.forwardN = function forwardN(n) {
        for (var i = 0; i < n; i++) {
          this.forward();
        }
      };
      _proto.forward = function forward() {
        this.index++;
        if (this.previous() === "\n") {
          this.lineno++;
          this.colno = 0;
        } else {
          this.colno++;
        }
      };
      _proto.backN = function backN(n) {
        for (var i = 0; i < n; i++) {
          this.back();
        }
      };
      _proto.back = function back() {
        this.index--;
        if (this.current() === "\n") {
          this.lineno--;
          var idx = this.src.lastIndexOf("\n", this.index - 1);
          if (idx === -1) {
            this.colno = this.index;
          } else {
            this.colno = this.index - idx;
          }
        } else {
          this.colno--;
        }
      };
      _proto.current = function current() {
        if (!this.isFinished()) {
          return this.str.charAt(this.index);
        }
        return "";
      };
      _proto.currentStr = function currentStr() {
        if (!this.isFinished()) {
          return this.str.substr(this.index);
        }
        return "";
      };
      _proto.previous = function previous() {
        return this.str.charAt(this.index - 1);
      };
      return Tokenizer2;
    })();
    module2.exports = {
      lex: function lex(src, opts) {
        return new Tokenizer(src, opts);
      },
      TOKEN_STRING,
      TOKEN_WHITESPACE,
      TOKEN_DATA,
      TOKEN_BLOCK_START,
      TOKEN_BLOCK_END,
      TOKEN_VARIABLE_START,
      TOKEN_VARIABLE_END,
      TOKEN_COMMENT,
      TOKEN_LEFT_PAREN,
      TOKEN_RIGHT_PAREN,
      TOKEN_LEFT_BRACKET,
      TOKEN_RIGHT_BRACKET,
      TOKEN_LEFT_CURLY,
      TOKEN_RIGHT_CURLY,
      TOKEN_OPERATOR,
      TOKEN_COMMA,
      TOKEN_COLON,
      TOKEN_TILDE,
      TOKEN_PIPE,
      TOKEN_INT,
      TOKEN_FLOAT,
      TOKEN_BOOLEAN,
      TOKEN_NONE,
      TOKEN_SYMBOL,
      TOKEN_SPECIAL,
      TOKEN_REGEX
    };
  }
});
var require_object = (0, import_runtime_shared.__commonJS)({
  "node_modules/nunjucks/src/object.js"(exports, module2) {
    "use strict";
    function _defineProperties(target, props) {
      for (var i = 0; i < props.length; i++) {
        var descriptor = props[i];
        descriptor.enumerable = descriptor.enumerable || false;
        descriptor.configurable = true;
        if ("value" in descriptor) descriptor.writable = true;
        Object.defineProperty(target, _toPropertyKey(descriptor.key), descriptor);
      }
    }
    function _createClass(Constructor, protoProps, staticProps) {
      if (protoProps) _defineProperties(Constructor.prototype, protoProps);
      if (staticProps) _defineProperties(Constructor, staticProps);
      Object.defineProperty(Constructor, "prototype", { writable: false });
      return Constructor;
    }
    function _toPropertyKey(arg) {
      var key = _toPrimitive(arg, "string");
      return typeof key === "symbol" ? key : String(key);
    }
    function _toPrimitive(input, hint) {
      if (typeof input !== "object" || input === null) return input;
      var prim = input[Symbol.toPrimitive];
      if (prim !== void 0) {
        var res = prim.call(input, hint || "default");
        if (typeof res !== "object") return res;
        throw new TypeError("@@toPrimitive must return a primitive value.");
      }
      return (hint === "string" ? String : Number)(input);
    }
    function _inheritsLoose(subClass, superClass) {
      subClass.prototype = Object.create(superClass.prototype);
      subClass.prototype.constructor = subClass;
      _setPrototypeOf(subClass, superClass);
    }
    function _setPrototypeOf(o, p) {
      _setPrototypeOf = Object.setPrototypeOf ? Object.setPrototypeOf.bind() : function _setPrototypeOf2(o2, p2) {
        o2.__proto__ = p2;
        return o2;
      };
      return _setPrototypeOf(o, p);
    }
    var EventEmitter = (0, import_runtime_shared.__require)("events");
    var lib = require_lib();
    function parentWrap(parent, prop) {
      if (typeof parent !== "function" || typeof prop !== "function") {
        return prop;
      }
      return function wrap2() {
        var tmp = this.parent;
        this.parent = parent;
        var res = prop.apply(this, arguments);
        this.parent = tmp;
        return res;
      };
    }
    function extendClass(cls, name, props) {
      props = props || {};
      lib.keys(props).forEach(function(k) {
        props[k] = parentWrap(cls.prototype[k], props[k]);
      });
      var subclass = /* @__PURE__ */ (function(_cls) {
        _inheritsLoose(subclass2, _cls);
        function subclass2() {
          return _cls.apply(this, arguments) || this;
        }
        _createClass(subclass2, [{
          key: "typename",
          get: function get() {
            return name;
          }
        }]);
        return subclass2;
      })(cls);
      lib._assign(subclass.prototype, props);
      return subclass;
    }
    var Obj = /* @__PURE__ */ (function() {
      function Obj2() {
        this.init.apply(this, arguments);
      }
      var _proto = Obj2.prototype;
      _proto.init = function init() {
      };
      Obj2.extend = function extend2(name, props) {
        if (typeof name === "object") {
          props = name;
          name = "anonymous";
        }
        return extendClass(this, name, props);
      };
      _createClass(Obj2, [{
        key: "typename",
        get: function get() {
          return this.constructor.name;
        }
      }]);
      return Obj2;
    })();
    var EmitterObj = /* @__PURE__ */ (function(_EventEmitter) {
      _inheritsLoose(EmitterObj2, _EventEmitter);
      function EmitterObj2() {
        var _this2;
        var _this;
        _this = _EventEmitter.call(this) || this;
        (_this2 = _this).init.apply(_this2, arguments);
        return _this;
      }
      var _proto2 = EmitterObj2.prototype;
      _proto2.init = function init() {
      };
      EmitterObj2.extend = function extend2(name, props) {
        if (typeof name === "object") {
          props = name;
          name = "anonymous";
        }
        return extendClass(this, name, props);
      };
      _createClass(EmitterObj2, [{
        key: "typename",
        get: function get() {
          return this.constructor.name;
        }
      }]);
      return EmitterObj2;
    })(EventEmitter);
    module2.exports = {
      Obj,
      EmitterObj
    };
  }
});
var require_nodes = (0, import_runtime_shared.__commonJS)({
  "node_modules/nunjucks/src/nodes.js"(exports, module2) {
    "use strict";
    function _defineProperties(target, props) {
      for (var i = 0; i < props.length; i++) {
        var descriptor = props[i];
        descriptor.enumerable = descriptor.enumerable || false;
        descriptor.configurable = true;
        if ("value" in descriptor) descriptor.writable = true;
        Object.defineProperty(target, _toPropertyKey(descriptor.key), descriptor);
      }
    }
    function _createClass(Constructor, protoProps, staticProps) {
      if (protoProps) _defineProperties(Constructor.prototype, protoProps);
      if (staticProps) _defineProperties(Constructor, staticProps);
      Object.defineProperty(Constructor, "prototype", { writable: false });
      return Constructor;
    }
    function _toPropertyKey(arg) {
      var key = _toPrimitive(arg, "string");
      return typeof key === "symbol" ? key : String(key);
    }
    function _toPrimitive(input, hint) {
      if (typeof input !== "object" || input === null) return input;
      var prim = input[Symbol.toPrimitive];
      if (prim !== void 0) {
        var res = prim.call(input, hint || "default");
        if (typeof res !== "object") return res;
        throw new TypeError("@@toPrimitive must return a primitive value.");
      }
      return (hint === "string" ? String : Number)(input);
    }
    function _inheritsLoose(subClass, superClass) {
      subClass.prototype = Object.create(superClass.prototype);
      subClass.prototype.constructor = subClass;
      _setPrototypeOf(subClass, superClass);
    }
    function _setPrototypeOf(o, p) {
      _setPrototypeOf = Object.setPrototypeOf ? Object.setPrototypeOf.bind() : function _setPrototypeOf2(o2, p2) {
        o2.__proto__ = p2;
        return o2;
      };
      return _setPrototypeOf(o, p);
    }
    var _require = require_object();
    var Obj = _require.Obj;
    function traverseAndCheck(obj, type, results) {
      if (obj instanceof type) {
        results.push(obj);
      }
      if (obj instanceof Node) {
        obj.findAll(type, results);
      }
    }
    var Node = /* @__PURE__ */ (function(_Obj) {
      _inheritsLoose(Node2, _Obj);
      function Node2() {
        return _Obj.apply(this, arguments) || this;
      }
      var _proto = Node2.prototype;
      _proto.init = function init(lineno, colno) {
        var _arguments = arguments, _this = this;
        for (var _len = arguments.length, args = new Array(_len > 2 ? _len - 2 : 0), _key = 2; _key < _len; _key++) {
          args[_key - 2] = arguments[_key];
        }
        this.lineno = lineno;
        this.colno = colno;
        this.fields.forEach(function(field, i) {
          var val = _arguments[i + 2];
          if (val === void 0) {
            val = null;
          }
          _this[field] = val;
        });
      };
      _proto.findAll = function findAll(type, results) {
        var _this2 = this;
        results = results || [];
        if (this instanceof NodeList) {
          this.children.forEach(function(child) {
            return traverseAndCheck(child, type, results);
          });
        } else {
          this.fields.forEach(function(field) {
            return traverseAndCheck(_this2[field], type, results);
          });
        }
        return results;
      };
      _proto.iterFields = function iterFields(func) {
        var _this3 = this;
        this.fields.forEach(function(field) {
          func(_this3[field], field);
        });
      };
      return Node2;
    })(Obj);
    var Value = /* @__PURE__ */ (function(_Node) {
      _inheritsLoose(Value2, _Node);
      function Value2() {
        return _Node.apply(this, arguments) || this;
      }
      _createClass(Value2, [{
        key: "typename",
        get: function get() {
          return "Value";
        }
      }, {
        key: "fields",
        get: function get() {
          return ["value"];
        }
      }]);
      return Value2;
    })(Node);
    var NodeList = /* @__PURE__ */ (function(_Node2) {
      _inheritsLoose(NodeList2, _Node2);
      function NodeList2() {
        return _Node2.apply(this, arguments) || this;
      }
      var _proto2 = NodeList2.prototype;
      _proto2.init = function init(lineno, colno, nodes) {
        _Node2.prototype.init.call(this, lineno, colno, nodes || []);
      };
      _proto2.addChild = function addChild(node) {
        this.children.push(node);
      };
      _createClass(NodeList2, [{
        key: "typename",
        get: function get() {
          return "NodeList";
        }
      }, {
        key: "fields",
        get: function get() {
          return ["children"];
        }
      }]);
      return NodeList2;
    })(Node);
    var Root = NodeList.extend("Root");
    var Literal = Value.extend("Literal");
    var _Symbol = Value.extend("Symbol");
    var Group2 = NodeList.extend("Group");
    var ArrayNode = NodeList.extend("Array");
    var Pair = Node.extend("Pair", {
      fields: ["key", "value"]
    });
    var Dict2 = NodeList.extend("Dict");
    var LookupVal = Node.extend("LookupVal", {
      fields: ["target", "val"]
    });
    var If = Node.extend("If", {
      fields: ["cond", "body", "else_"]
    });
    var IfAsync = If.extend("IfAsync");
    var InlineIf = Node.extend("InlineIf", {
      fields: ["cond", "body", "else_"]
    });
    var For = Node.extend("For", {
      fields: ["arr", "name", "body", "else_"]
    });
    var AsyncEach = For.extend("AsyncEach");
    var AsyncAll = For.extend("AsyncAll");
    var Macro = Node.extend("Macro", {
      fields: ["name", "args", "body"]
    });
    var Caller = Macro.extend("Caller");
    var Import = Node.extend("Import", {
      fields: ["template", "target", "withContext"]
    });
    var FromImport = /* @__PURE__ */ (function(_Node3) {
      _inheritsLoose(FromImport2, _Node3);
      function FromImport2() {
        return _Node3.apply(this, arguments) || this;
      }
      var _proto3 = FromImport2.prototype;
      _proto3.init = function init(lineno, colno, template, names, withContext) {
        _Node3.prototype.init.call(this, lineno, colno, template, names || new NodeList(), withContext);
      };
      _createClass(FromImport2, [{
        key: "typename",
        get: function get() {
          return "FromImport";
        }
      }, {
        key: "fields",
        get: function get() {
          return ["template", "names", "withContext"];
        }
      }]);
      return FromImport2;
    })(Node);
    var FunCall = Node.extend("FunCall", {
      fields: ["name", "args"]
    });
    var Filter = FunCall.extend("Filter");
    var FilterAsync = Filter.extend("FilterAsync", {
      fields: ["name", "args", "symbol"]
    });
    var KeywordArgs = Dict2.extend("KeywordArgs");
    var Block = Node.extend("Block", {
      fields: ["name", "body"]
    });
    var Super = Node.extend("Super", {
      fields: ["blockName", "symbol"]
    });
    var TemplateRef = Node.extend("TemplateRef", {
      fields: ["template"]
    });
    var Extends = TemplateRef.extend("Extends");
    var Include = Node.extend("Include", {
      fields: ["template", "ignoreMissing"]
    });
    var Set2 = Node.extend("Set", {
      fields: ["targets", "value"]
    });
    var Switch = Node.extend("Switch", {
      fields: ["expr", "cases", "default"]
    });
    var Case = Node.extend("Case", {
      fields: ["cond", "body"]
    });
    var Output = NodeList.extend("Output");
    var Capture = Node.extend("Capture", {
      fields: ["body"]
    });
    var TemplateData = Literal.extend("TemplateData");
    var UnaryOp = Node.extend("UnaryOp", {
      fields: ["target"]
    });
    var BinOp = Node.extend("BinOp", {
      fields: ["left", "right"]
    });
    var In = BinOp.extend("In");
    var Is = BinOp.extend("Is");
    var Or = BinOp.extend("Or");
    var And = BinOp.extend("And");
    var Not = UnaryOp.extend("Not");
    var Add = BinOp.extend("Add");
    var Concat = BinOp.extend("Concat");
    var Sub = BinOp.extend("Sub");
    var Mul = BinOp.extend("Mul");
    var Div = BinOp.extend("Div");
    var FloorDiv = BinOp.extend("FloorDiv");
    var Mod = BinOp.extend("Mod");
    var Pow = BinOp.extend("Pow");
    var Neg = UnaryOp.extend("Neg");
    var Pos = UnaryOp.extend("Pos");
    var Compare = Node.extend("Compare", {
      fields: ["expr", "ops"]
    });
    var CompareOperand = Node.extend("CompareOperand", {
      fields: ["expr", "type"]
    });
    var CallExtension = Node.extend("CallExtension", {
      init: function init(ext, prop, args, contentArgs) {
        this.parent();
        this.extName = ext.__name || ext;
        this.prop = prop;
        this.args = args || new NodeList();
        this.contentArgs = contentArgs || [];
        this.autoescape = ext.autoescape;
      },
      fields: ["extName", "prop", "args", "contentArgs"]
    });
    var CallExtensionAsync = CallExtension.extend("CallExtensionAsync");
    function print2(str2, indent2, inline) {
      var lines = str2.split("\n");
      lines.forEach(function(line, i) {
        if (line && (inline && i > 0 || !inline)) {
          process.stdout.write(" ".repeat(indent2));
        }
        var nl = i === lines.length - 1 ? "" : "\n";
        process.stdout.write("" + line + nl);
      });
    }
    function printNodes(node, indent2) {
      indent2 = indent2 || 0;
      print2(node.typename + ": ", indent2);
      if (node instanceof NodeList) {
        print2("\n");
        node.children.forEach(function(n) {
          printNodes(n, indent2 + 2);
        });
      } else if (node instanceof CallExtension) {
        print2(node.extName + "." + node.prop + "\n");
        if (node.args) {
          printNodes(node.args, indent2 + 2);
        }
        if (node.contentArgs) {
          node.contentArgs.forEach(function(n) {
            printNodes(n, indent2 + 2);
          });
        }
      } else {
        var nodes = [];
        var props = null;
        node.iterFields(function(val, fieldName) {
          if (val instanceof Node) {
            nodes.push([fieldName, val]);
          } else {
            props = props || {};
            props[fieldName] = val;
          }
        });
        if (props) {
          print2(JSON.stringify(props, null, 2) + "\n", null, true);
        } else {
          print2("\n");
        }
        nodes.forEach(function(_ref) {
          var fieldName = _ref[0], n = _ref[1];
          print2("[" + fieldName + "] =>", indent2 + 2);
          printNodes(n, indent2 + 4);
        });
      }
    }
    module2.exports = {
      Node,
      Root,
      NodeList,
      Value,
      Literal,
      Symbol: _Symbol,
      Group: Group2,
      Array: ArrayNode,
      Pair,
      Dict: Dict2,
      Output,
      Capture,
      TemplateData,
      If,
      IfAsync,
      InlineIf,
      For,
      AsyncEach,
      AsyncAll,
      Macro,
      Caller,
      Import,
      FromImport,
      FunCall,
      Filter,
      FilterAsync,
      KeywordArgs,
      Block,
      Super,
      Extends,
      Include,
      Set: Set2,
      Switch,
      Case,
      LookupVal,
      BinOp,
      In,
      Is,
      Or,
      And,
      Not,
      Add,
      Concat,
      Sub,
      Mul,
      Div,
      FloorDiv,
      Mod,
      Pow,
      Neg,
      Pos,
      Compare,
      CompareOperand,
      CallExtension,
      CallExtensionAsync,
      printNodes
    };
  }
});
var require_parser = (0, import_runtime_shared.__commonJS)({
  "node_modules/nunjucks/src/parser.js"(exports, module2) {
    "use strict";
    function _inheritsLoose(subClass, superClass) {
      subClass.prototype = Object.create(superClass.prototype);
      subClass.prototype.constructor = subClass;
      _setPrototypeOf(subClass, superClass);
    }
    function _setPrototypeOf(o, p) {
      _setPrototypeOf = Object.setPrototypeOf ? Object.setPrototypeOf.bind() : function _setPrototypeOf2(o2, p2) {
        o2.__proto__ = p2;
        return o2;
      };
      return _setPrototypeOf(o, p);
    }
    var lexer = require_lexer();
    var nodes = require_nodes();
    var Obj = require_object().Obj;
    var lib = require_lib();
    var Parser2 = /* @__PURE__ */ (function(_Obj) {
      _inheritsLoose(Parser3, _Obj);
      function Parser3() {
        return _Obj.apply(this, arguments) || this;
      }
      var _proto = Parser3.prototype;
      _proto.init = function init(tokens) {
        this.tokens = tokens;
        this.peeked = null;
        this.breakOnBlocks = null;
        this.dropLeadingWhitespace = false;
        this.extensions = [];
      };
      _proto.nextToken = function nextToken(withWhitespace) {
        var tok;
        if (this.peeked) {
          if (!withWhitespace && this.peeked.type === lexer.TOKEN_WHITESPACE) {
            this.peeked = null;
          } else {
            tok = this.peeked;
            this.peeked = null;
            return tok;
          }
        }
        tok = this.tokens.nextToken();
        if (!withWhitespace) {
          while (tok && tok.type === lexer.TOKEN_WHITESPACE) {
            tok = this.tokens.nextToken();
          }
        }
        return tok;
      };
      _proto.peekToken = function peekToken() {
        this.peeked = this.peeked || this.nextToken();
        return this.peeked;
      };
      _proto.pushToken = function pushToken(tok) {
        if (this.peeked) {
          throw new Error("pushToken: can only push one token on between reads");
        }
        this.peeked = tok;
      };
      _proto.error = function error(msg, lineno, colno) {
        if (lineno === void 0 || colno === void 0) {
          var tok = this.peekToken() || {};
          lineno = tok.lineno;
          colno = tok.colno;
        }
        if (lineno !== void 0) {
          lineno += 1;
        }
        if (colno !== void 0) {
          colno += 1;
        }
        return new lib.TemplateError(msg, lineno, colno);
      };
      _proto.fail = function fail(msg, lineno, colno) {
        throw this.error(msg, lineno, colno);
      };
      _proto.skip = function skip(type) {
        var tok = this.nextToken();
        if (!tok || tok.type !== type) {
          this.pushToken(tok);
          return false;
        }
        return true;
      };
      _proto.expect = function expect(type) {
        var tok = this.nextToken();
        if (tok.type !== type) {
          this.fail("expected " + type + ", got " + tok.type, tok.lineno, tok.colno);
        }
        return tok;
      };
      _proto.skipValue = function skipValue(type, val) {
        var tok = this.nextToken();
        if (!tok || tok.type !== type || tok.value !== val) {
          this.pushToken(tok);
          return false;
        }
        return true;
      };
      _proto.skipSymbol = function skipSymbol(val) {
        return this.skipValue(lexer.TOKEN_SYMBOL, val);
      };
      _proto.advanceAfterBlockEnd = function advanceAfterBlockEnd(name) {
        var tok;
        if (!name) {
          tok = this.peekToken();
          if (!tok) {
            this.fail("unexpected end of file");
          }
          if (tok.type !== lexer.TOKEN_SYMBOL) {
            this.fail("advanceAfterBlockEnd: expected symbol token or explicit name to be passed");
          }
          name = this.nextToken().value;
        }
        tok = this.nextToken();
        if (tok && tok.type === lexer.TOKEN_BLOCK_END) {
          if (tok.value.charAt(0) === "-") {
            this.dropLeadingWhitespace = true;
          }
        } else {
          this.fail("expected block end in " + name + " statement");
        }
        return tok;
      };
      _proto.advanceAfterVariableEnd = function advanceAfterVariableEnd() {
        var tok = this.nextToken();
        if (tok && tok.type === lexer.TOKEN_VARIABLE_END) {
          this.dropLeadingWhitespace = tok.value.charAt(tok.value.length - this.tokens.tags.VARIABLE_END.length - 1) === "-";
        } else {
          this.pushToken(tok);
          this.fail("expected variable end");
        }
      };
      _proto.parseFor = function parseFor() {
        var forTok = this.peekToken();
        var node;
        var endBlock;
        if (this.skipSymbol("for")) {
          node = new nodes.For(forTok.lineno, forTok.colno);
          endBlock = "endfor";
        } else if (this.skipSymbol("asyncEach")) {
          node = new nodes.AsyncEach(forTok.lineno, forTok.colno);
          endBlock = "endeach";
        } else if (this.skipSymbol("asyncAll")) {
          node = new nodes.AsyncAll(forTok.lineno, forTok.colno);
          endBlock = "endall";
        } else {
          this.fail("parseFor: expected for{Async}", forTok.lineno, forTok.colno);
        }
        node.name = this.parsePrimary();
        if (!(node.name instanceof nodes.Symbol)) {
          this.fail("parseFor: variable name expected for loop");
        }
        var type = this.peekToken().type;
        if (type === lexer.TOKEN_COMMA) {
          var key = node.name;
          node.name = new nodes.Array(key.lineno, key.colno);
          node.name.addChild(key);
          while (this.skip(lexer.TOKEN_COMMA)) {
            var prim = this.parsePrimary();
            node.name.addChild(prim);
          }
        }
        if (!this.skipSymbol("in")) {
          this.fail('parseFor: expected "in" keyword for loop', forTok.lineno, forTok.colno);
        }
        node.arr = this.parseExpression();
        this.advanceAfterBlockEnd(forTok.value);
        node.body = this.parseUntilBlocks(endBlock, "else");
        if (this.skipSymbol("else")) {
          this.advanceAfterBlockEnd("else");
          node.else_ = this.parseUntilBlocks(endBlock);
        }
        this.advanceAfterBlockEnd();
        return node;
      };
      _proto.parseMacro = function parseMacro() {
        var macroTok = this.peekToken();
        if (!this.skipSymbol("macro")) {
          this.fail("expected macro");
        }
        var name = this.parsePrimary(true);
        var args = this.parseSignature();
        var node = new nodes.Macro(macroTok.lineno, macroTok.colno, name, args);
        this.advanceAfterBlockEnd(macroTok.value);
        node.body = this.parseUntilBlocks("endmacro");
        this.advanceAfterBlockEnd();
        return node;
      };
      _proto.parseCall = function parseCall() {
        var callTok = this.peekToken();
        if (!this.skipSymbol("call")) {
          this.fail("expected call");
        }
        var callerArgs = this.parseSignature(true) || new nodes.NodeList();
        var macroCall = this.parsePrimary();
        this.advanceAfterBlockEnd(callTok.value);
        var body = this.parseUntilBlocks("endcall");
        this.advanceAfterBlockEnd();
        var callerName = new nodes.Symbol(callTok.lineno, callTok.colno, "caller");
        var callerNode = new nodes.Caller(callTok.lineno, callTok.colno, callerName, callerArgs, body);
        var args = macroCall.args.children;
        if (!(args[args.length - 1] instanceof nodes.KeywordArgs)) {
          args.push(new nodes.KeywordArgs());
        }
        var kwargs = args[args.length - 1];
        kwargs.addChild(new nodes.Pair(callTok.lineno, callTok.colno, callerName, callerNode));
        return new nodes.Output(callTok.lineno, callTok.colno, [macroCall]);
      };
      _proto.parseWithContext = function parseWithContext() {
        var tok = this.peekToken();
        var withContext = null;
        if (this.skipSymbol("with")) {
          withContext = true;
        } else if (this.skipSymbol("without")) {
          withContext = false;
        }
        if (withContext !== null) {
          if (!this.skipSymbol("context")) {
            this.fail("parseFrom: expected context after with/without", tok.lineno, tok.colno);
          }
        }
        return withContext;
      };
      _proto.parseImport = function parseImport() {
        var importTok = this.peekToken();
        if (!this.skipSymbol("import")) {
          this.fail("parseImport: expected import", importTok.lineno, importTok.colno);
        }
        var template = this.parseExpression();
        if (!this.skipSymbol("as")) {
          this.fail('parseImport: expected "as" keyword', importTok.lineno, importTok.colno);
        }
        var target = this.parseExpression();
        var withContext = this.parseWithContext();
        var node = new nodes.Import(importTok.lineno, importTok.colno, template, target, withContext);
        this.advanceAfterBlockEnd(importTok.value);
        return node;
      };
      _proto.parseFrom = function parseFrom() {
        var fromTok = this.peekToken();
        if (!this.skipSymbol("from")) {
          this.fail("parseFrom: expected from");
        }
        var template = this.parseExpression();
        if (!this.skipSymbol("import")) {
          this.fail("parseFrom: expected import", fromTok.lineno, fromTok.colno);
        }
        var names = new nodes.NodeList();
        var withContext;
        while (1) {
          var nextTok = this.peekToken();
          if (nextTok.type === lexer.TOKEN_BLOCK_END) {
            if (!names.children.length) {
              this.fail("parseFrom: Expected at least one import name", fromTok.lineno, fromTok.colno);
            }
            if (nextTok.value.charAt(0) === "-") {
              this.dropLeadingWhitespace = true;
            }
            this.nextToken();
            break;
          }
          if (names.children.length > 0 && !this.skip(lexer.TOKEN_COMMA)) {
            this.fail("parseFrom: expected comma", fromTok.lineno, fromTok.colno);
          }
          var name = this.parsePrimary();
          if (name.value.charAt(0) === "_") {
            this.fail("parseFrom: names starting with an underscore cannot be imported", name.lineno, name.colno);
          }
          if (this.skipSymbol("as")) {
            var alias = this.parsePrimary();
            names.addChild(new nodes.Pair(name.lineno, name.colno, name, alias));
          } else {
            names.addChild(name);
          }
          withContext = this.parseWithContext();
        }
        return new nodes.FromImport(fromTok.lineno, fromTok.colno, template, names, withContext);
      };
      _proto.parseBlock = function parseBlock2() {
        var tag = this.peekToken();
        if (!this.skipSymbol("block")) {
          this.fail("parseBlock: expected block", tag.lineno, tag.colno);
        }
        var node = new nodes.Block(tag.lineno, tag.colno);
        node.name = this.parsePrimary();
        if (!(node.name instanceof nodes.Symbol)) {
          this.fail("parseBlock: variable name expected", tag.lineno, tag.colno);
        }
        this.advanceAfterBlockEnd(tag.value);
        node.body = this.parseUntilBlocks("endblock");
        this.skipSymbol("endblock");
        this.skipSymbol(node.name.value);
        var tok = this.peekToken();
        if (!tok) {
          this.fail("parseBlock: expected endblock, got end of file");
        }
        this.advanceAfterBlockEnd(tok.value);
        return node;
      };
      _proto.parseExtends = function parseExtends() {
        var tagName = "extends";
        var tag = this.peekToken();
        if (!this.skipSymbol(tagName)) {
          this.fail("parseTemplateRef: expected " + tagName);
        }
        var node = new nodes.Extends(tag.lineno, tag.colno);
        node.template = this.parseExpression();
        this.advanceAfterBlockEnd(tag.value);
        return node;
      };
      _proto.parseInclude = function parseInclude() {
        var tagName = "include";
        var tag = this.peekToken();
        if (!this.skipSymbol(tagName)) {
          this.fail("parseInclude: expected " + tagName);
        }
        var node = new nodes.Include(tag.lineno, tag.colno);
        node.template = this.parseExpression();
        if (this.skipSymbol("ignore") && this.skipSymbol("missing")) {
          node.ignoreMissing = true;
        }
        this.advanceAfterBlockEnd(tag.value);
        return node;
      };
      _proto.parseIf = function parseIf() {
        var tag = this.peekToken();
        var node;
        if (this.skipSymbol("if") || this.skipSymbol("elif") || this.skipSymbol("elseif")) {
          node = new nodes.If(tag.lineno, tag.colno);
        } else if (this.skipSymbol("ifAsync")) {
          node = new nodes.IfAsync(tag.lineno, tag.colno);
        } else {
          this.fail("parseIf: expected if, elif, or elseif", tag.lineno, tag.colno);
        }
        node.cond = this.parseExpression();
        this.advanceAfterBlockEnd(tag.value);
        node.body = this.parseUntilBlocks("elif", "elseif", "else", "endif");
        var tok = this.peekToken();
        switch (tok && tok.value) {
          case "elseif":
          case "elif":
            node.else_ = this.parseIf();
            break;
          case "else":
            this.advanceAfterBlockEnd();
            node.else_ = this.parseUntilBlocks("endif");
            this.advanceAfterBlockEnd();
            break;
          case "endif":
            node.else_ = null;
            this.advanceAfterBlockEnd();
            break;
          default:
            this.fail("parseIf: expected elif, else, or endif, got end of file");
        }
        return node;
      };
      _proto.parseSet = function parseSet() {
        var tag = this.peekToken();
        if (!this.skipSymbol("set")) {
          this.fail("parseSet: expected set", tag.lineno, tag.colno);
        }
        var node = new nodes.Set(tag.lineno, tag.colno, []);
        var target;
        while (target = this.parsePrimary()) {
          node.targets.push(target);
          if (!this.skip(lexer.TOKEN_COMMA)) {
            break;
          }
        }
        if (!this.skipValue(lexer.TOKEN_OPERATOR, "=")) {
          if (!this.skip(lexer.TOKEN_BLOCK_END)) {
            this.fail("parseSet: expected = or block end in set tag", tag.lineno, tag.colno);
          } else {
            node.body = new nodes.Capture(tag.lineno, tag.colno, this.parseUntilBlocks("endset"));
            node.value = null;
            this.advanceAfterBlockEnd();
          }
        } else {
          node.value = this.parseExpression();
          this.advanceAfterBlockEnd(tag.value);
        }
        return node;
      };
      _proto.parseSwitch = function parseSwitch() {
        var switchStart = "switch";
        var switchEnd = "endswitch";
        var caseStart = "case";
        var caseDefault = "default";
        var tag = this.peekToken();
        if (!this.skipSymbol(switchStart) && !this.skipSymbol(caseStart) && !this.skipSymbol(caseDefault)) {
          this.fail('parseSwitch: expected "switch," "case" or "default"', tag.lineno, tag.colno);
        }
        var expr = this.parseExpression();
        this.advanceAfterBlockEnd(switchStart);
        this.parseUntilBlocks(caseStart, caseDefault, switchEnd);
        var tok = this.peekToken();
        var cases = [];
        var defaultCase;
        do {
          this.skipSymbol(caseStart);
          var cond = this.parseExpression();
          this.advanceAfterBlockEnd(switchStart);
          var body = this.parseUntilBlocks(caseStart, caseDefault, switchEnd);
          cases.push(new nodes.Case(tok.line, tok.col, cond, body));
          tok = this.peekToken();
        } while (tok && tok.value === caseStart);
        switch (tok.value) {
          case caseDefault:
            this.advanceAfterBlockEnd();
            defaultCase = this.parseUntilBlocks(switchEnd);
            this.advanceAfterBlockEnd();
            break;
          case switchEnd:
            this.advanceAfterBlockEnd();
            break;
          default:
            this.fail('parseSwitch: expected "case," "default" or "endswitch," got EOF.');
        }
        return new nodes.Switch(tag.lineno, tag.colno, expr, cases, defaultCase);
      };
      _proto.parseStatement = function parseStatement() {
        var tok = this.peekToken();
        var node;
        if (tok.type !== lexer.TOKEN_SYMBOL) {
          this.fail("tag name expected", tok.lineno, tok.colno);
        }
        if (this.breakOnBlocks && lib.indexOf(this.breakOnBlocks, tok.value) !== -1) {
          return null;
        }
        switch (tok.value) {
          case "raw":
            return this.parseRaw();
          case "verbatim":
            return this.parseRaw("verbatim");
          case "if":
          case "ifAsync":
            return this.parseIf();
          case "for":
          case "asyncEach":
          case "asyncAll":
            return this.parseFor();
          case "block":
            return this.parseBlock();
          case "extends":
            return this.parseExtends();
          case "include":
            return this.parseInclude();
          case "set":
            return this.parseSet();
          case "macro":
            return this.parseMacro();
          case "call":
            return this.parseCall();
          case "import":
            return this.parseImport();
          case "from":
            return this.parseFrom();
          case "filter":
            return this.parseFilterStatement();
          case "switch":
            return this.parseSwitch();
          default:
            if (this.extensions.length) {
              for (var i = 0; i < this.extensions.length; i++) {
                var ext = this.extensions[i];
                if (lib.indexOf(ext.tags || [], tok.value) !== -1) {
                  return ext.parse(this, nodes, lexer);
                }
              }
            }
            this.fail("unknown block tag: " + tok.value, tok.lineno, tok.colno);
        }
        return node;
      };
      _proto.parseRaw = function parseRaw(tagName) {
        tagName = tagName || "raw";
        var endTagName = "end" + tagName;
        var rawBlockRegex = new RegExp("([\\s\\S]*?){%\\s*(" + tagName + "|" + endTagName + ")\\s*(?=%})%}");
        var rawLevel = 1;
        var str2 = "";
        var matches = null;
        var begun = this.advanceAfterBlockEnd();
        while ((matches = this.tokens._extractRegex(rawBlockRegex)) && rawLevel > 0) {
          var all = matches[0];
          var pre = matches[1];
          var blockName = matches[2];
          if (blockName === tagName) {
            rawLevel += 1;
          } else if (blockName === endTagName) {
            rawLevel -= 1;
          }
          if (rawLevel === 0) {
            str2 += pre;
            this.tokens.backN(all.length - pre.length);
          } else {
            str2 += all;
          }
        }
        return new nodes.Output(begun.lineno, begun.colno, [new nodes.TemplateData(begun.lineno, begun.colno, str2)]);
      };
      _proto.parsePostfix = function parsePostfix(node) {
        var lookup;
        var tok = this.peekToken();
        while (tok) {
          if (tok.type === lexer.TOKEN_LEFT_PAREN) {
            node = new nodes.FunCall(tok.lineno, tok.colno, node, this.parseSignature());
          } else if (tok.type === lexer.TOKEN_LEFT_BRACKET) {
            lookup = this.parseAggregate();
            if (lookup.children.length > 1) {
              this.fail("invalid index");
            }
            node = new nodes.LookupVal(tok.lineno, tok.colno, node, lookup.children[0]);
          } else if (tok.type === lexer.TOKEN_OPERATOR && tok.value === ".") {
            this.nextToken();
            var val = this.nextToken();
            if (val.type !== lexer.TOKEN_SYMBOL) {
              this.fail("expected name as lookup value, got " + val.value, val.lineno, val.colno);
            }
            lookup = new nodes.Literal(val.lineno, val.colno, val.value);
            node = new nodes.LookupVal(tok.lineno, tok.colno, node, lookup);
          } else {
            break;
          }
          tok = this.peekToken();
        }
        return node;
      };
      _proto.parseExpression = function parseExpression() {
        var node = this.parseInlineIf();
        return node;
      };
      _proto.parseInlineIf = function parseInlineIf() {
        var node = this.parseOr();
        if (this.skipSymbol("if")) {
          var condNode = this.parseOr();
          var bodyNode = node;
          node = new nodes.InlineIf(node.lineno, node.colno);
          node.body = bodyNode;
          node.cond = condNode;
          if (this.skipSymbol("else")) {
            node.else_ = this.parseOr();
          } else {
            node.else_ = null;
          }
        }
        return node;
      };
      _proto.parseOr = function parseOr() {
        var node = this.parseAnd();
        while (this.skipSymbol("or")) {
          var node2 = this.parseAnd();
          node = new nodes.Or(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseAnd = function parseAnd() {
        var node = this.parseNot();
        while (this.skipSymbol("and")) {
          var node2 = this.parseNot();
          node = new nodes.And(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseNot = function parseNot() {
        var tok = this.peekToken();
        if (this.skipSymbol("not")) {
          return new nodes.Not(tok.lineno, tok.colno, this.parseNot());
        }
        return this.parseIn();
      };
      _proto.parseIn = function parseIn() {
        var node = this.parseIs();
        while (1) {
          var tok = this.nextToken();
          if (!tok) {
            break;
          }
          var invert = tok.type === lexer.TOKEN_SYMBOL && tok.value === "not";
          if (!invert) {
            this.pushToken(tok);
          }
          if (this.skipSymbol("in")) {
            var node2 = this.parseIs();
            node = new nodes.In(node.lineno, node.colno, node, node2);
            if (invert) {
              node = new nodes.Not(node.lineno, node.colno, node);
            }
          } else {
            if (invert) {
              this.pushToken(tok);
            }
            break;
          }
        }
        return node;
      };
      _proto.parseIs = function parseIs() {
        var node = this.parseCompare();
        if (this.skipSymbol("is")) {
          var not = this.skipSymbol("not");
          var node2 = this.parseCompare();
          node = new nodes.Is(node.lineno, node.colno, node, node2);
          if (not) {
            node = new nodes.Not(node.lineno, node.colno, node);
          }
        }
        return node;
      };
      _proto.parseCompare = function parseCompare() {
        var compareOps = ["==", "===", "!=", "!==", "<", ">", "<=", ">="];
        var expr = this.parseConcat();
        var ops = [];
        while (1) {
          var tok = this.nextToken();
          if (!tok) {
            break;
          } else if (compareOps.indexOf(tok.value) !== -1) {
            ops.push(new nodes.CompareOperand(tok.lineno, tok.colno, this.parseConcat(), tok.value));
          } else {
            this.pushToken(tok);
            break;
          }
        }
        if (ops.length) {
          return new nodes.Compare(ops[0].lineno, ops[0].colno, expr, ops);
        } else {
          return expr;
        }
      };
      _proto.parseConcat = function parseConcat() {
        var node = this.parseAdd();
        while (this.skipValue(lexer.TOKEN_TILDE, "~")) {
          var node2 = this.parseAdd();
          node = new nodes.Concat(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseAdd = function parseAdd() {
        var node = this.parseSub();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "+")) {
          var node2 = this.parseSub();
          node = new nodes.Add(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseSub = function parseSub() {
        var node = this.parseMul();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "-")) {
          var node2 = this.parseMul();
          node = new nodes.Sub(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseMul = function parseMul() {
        var node = this.parseDiv();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "*")) {
          var node2 = this.parseDiv();
          node = new nodes.Mul(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseDiv = function parseDiv() {
        var node = this.parseFloorDiv();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "/")) {
          var node2 = this.parseFloorDiv();
          node = new nodes.Div(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseFloorDiv = function parseFloorDiv() {
        var node = this.parseMod();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "//")) {
          var node2 = this.parseMod();
          node = new nodes.FloorDiv(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseMod = function parseMod() {
        var node = this.parsePow();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "%")) {
          var node2 = this.parsePow();
          node = new nodes.Mod(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parsePow = function parsePow() {
        var node = this.parseUnary();
        while (this.skipValue(lexer.TOKEN_OPERATOR, "**")) {
          var node2 = this.parseUnary();
          node = new nodes.Pow(node.lineno, node.colno, node, node2);
        }
        return node;
      };
      _proto.parseUnary = function parseUnary(noFilters) {
        var tok = this.peekToken();
        var node;
        if (this.skipValue(lexer.TOKEN_OPERATOR, "-")) {
          node = new nodes.Neg(tok.lineno, tok.colno, this.parseUnary(true));
        } else if (this.skipValue(lexer.TOKEN_OPERATOR, "+")) {
          node = new nodes.Pos(tok.lineno, tok.colno, this.parseUnary(true));
        } else {
          node = this.parsePrimary();
        }
        if (!noFilters) {
          node = this.parseFilter(node);
        }
        return node;
      };
      _proto.parsePrimary = function parsePrimary(noPostfix) {
        var tok = this.nextToken();
        var val;
        var node = null;
        if (!tok) {
          this.fail("expected expression, got end of file");
        } else if (tok.type === lexer.TOKEN_STRING) {
          val = tok.value;
        } else if (tok.type === lexer.TOKEN_INT) {
          val = parseInt(tok.value, 10);
        } else if (tok.type === lexer.TOKEN_FLOAT) {
          val = parseFloat(tok.value);
        } else if (tok.type === lexer.TOKEN_BOOLEAN) {
          if (tok.value === "true") {
            val = true;
          } else if (tok.value === "false") {
            val = false;
          } else {
            this.fail("invalid boolean: " + tok.value, tok.lineno, tok.colno);
          }
        } else if (tok.type === lexer.TOKEN_NONE) {
          val = null;
        } else if (tok.type === lexer.TOKEN_REGEX) {
          val = new RegExp(tok.value.body, tok.value.flags);
        }
        if (val !== void 0) {
          node = new nodes.Literal(tok.lineno, tok.colno, val);
        } else if (tok.type === lexer.TOKEN_SYMBOL) {
          node = new nodes.Symbol(tok.lineno, tok.colno, tok.value);
        } else {
          this.pushToken(tok);
          node = this.parseAggregate();
        }
        if (!noPostfix) {
          node = this.parsePostfix(node);
        }
        if (node) {
          return node;
        } else {
          throw this.error("unexpected token: " + tok.value, tok.lineno, tok.colno);
        }
      };
      _proto.parseFilterName = function parseFilterName() {
        var tok = this.expect(lexer.TOKEN_SYMBOL);
        var name = tok.value;
        while (this.skipValue(lexer.TOKEN_OPERATOR, ".")) {
          name += "." + this.expect(lexer.TOKEN_SYMBOL).value;
        }
        return new nodes.Symbol(tok.lineno, tok.colno, name);
      };
      _proto.parseFilterArgs = function parseFilterArgs(node) {
        if (this.peekToken().type === lexer.TOKEN_LEFT_PAREN) {
          var call2 = this.parsePostfix(node);
          return call2.args.children;
        }
        return [];
      };
      _proto.parseFilter = function parseFilter(node) {
        while (this.skip(lexer.TOKEN_PIPE)) {
          var name = this.parseFilterName();
          node = new nodes.Filter(name.lineno, name.colno, name, new nodes.NodeList(name.lineno, name.colno, [node].concat(this.parseFilterArgs(node))));
        }
        return node;
      };
      _proto.parseFilterStatement = function parseFilterStatement() {
        var filterTok = this.peekToken();
        if (!this.skipSymbol("filter")) {
          this.fail("parseFilterStatement: expected filter");
        }
        var name = this.parseFilterName();
        var args = this.parseFilterArgs(name);
        this.advanceAfterBlockEnd(filterTok.value);
        var body = new nodes.Capture(name.lineno, name.colno, this.parseUntilBlocks("endfilter"));
        this.advanceAfterBlockEnd();
        var node = new nodes.Filter(name.lineno, name.colno, name, new nodes.NodeList(name.lineno, name.colno, [body].concat(args)));
        return new nodes.Output(name.lineno, name.colno, [node]);
      };
      _proto.parseAggregate = function parseAggregate() {
        var tok = this.nextToken();
        var node;
        switch (tok.type) {
          case lexer.TOKEN_LEFT_PAREN:
            node = new nodes.Group(tok.lineno, tok.colno);
            break;
          case lexer.TOKEN_LEFT_BRACKET:
            node = new nodes.Array(tok.lineno, tok.colno);
            break;
          case lexer.TOKEN_LEFT_CURLY:
            node = new nodes.Dict(tok.lineno, tok.colno);
            break;
          default:
            return null;
        }
        while (1) {
          var type = this.peekToken().type;
          if (type === lexer.TOKEN_RIGHT_PAREN || type === lexer.TOKEN_RIGHT_BRACKET || type === lexer.TOKEN_RIGHT_CURLY) {
            this.nextToken();
            break;
          }
          if (node.children.length > 0) {
            if (!this.skip(lexer.TOKEN_COMMA)) {
              this.fail("parseAggregate: expected comma after expression", tok.lineno, tok.colno);
            }
          }
          if (node instanceof nodes.Dict) {
            var key = this.parsePrimary();
            if (!this.skip(lexer.TOKEN_COLON)) {
              this.fail("parseAggregate: expected colon after dict key", tok.lineno, tok.colno);
            }
            var value = this.parseExpression();
            node.addChild(new nodes.Pair(key.lineno, key.colno, key, value));
          } else {
            var expr = this.parseExpression();
            node.addChild(expr);
          }
        }
        return node;
      };
      _proto.parseSignature = function parseSignature(tolerant, noParens) {
        var tok = this.peekToken();
        if (!noParens && tok.type !== lexer.TOKEN_LEFT_PAREN) {
          if (tolerant) {
            return null;
          } else {
            this.fail("expected arguments", tok.lineno, tok.colno);
          }
        }
        if (tok.type === lexer.TOKEN_LEFT_PAREN) {
          tok = this.nextToken();
        }
        var args = new nodes.NodeList(tok.lineno, tok.colno);
        var kwargs = new nodes.KeywordArgs(tok.lineno, tok.colno);
        var checkComma = false;
        while (1) {
          tok = this.peekToken();
          if (!noParens && tok.type === lexer.TOKEN_RIGHT_PAREN) {
            this.nextToken();
            break;
          } else if (noParens && tok.type === lexer.TOKEN_BLOCK_END) {
            break;
          }
          if (checkComma && !this.skip(lexer.TOKEN_COMMA)) {
            this.fail("parseSignature: expected comma after expression", tok.lineno, tok.colno);
          } else {
            var arg = this.parseExpression();
            if (this.skipValue(lexer.TOKEN_OPERATOR, "=")) {
              kwargs.addChild(new nodes.Pair(arg.lineno, arg.colno, arg, this.parseExpression()));
            } else {
              args.addChild(arg);
            }
          }
          checkComma = true;
        }
        if (kwargs.children.length) {
          args.addChild(kwargs);
        }
        return args;
      };
      _proto.parseUntilBlocks = function parseUntilBlocks() {
        var prev = this.breakOnBlocks;
        for (var _len = arguments.length, blockNames = new Array(_len), _key = 0; _key < _len; _key++) {
          blockNames[_key] = arguments[_key];
        }
        this.breakOnBlocks = blockNames;
        var ret = this.parse();
        this.breakOnBlocks = prev;
        return ret;
      };
      _proto.parseNodes = function parseNodes() {
        var tok;
        var buf = [];
        while (tok = this.nextToken()) {
          if (tok.type === lexer.TOKEN_DATA) {
            var data = tok.value;
            var nextToken = this.peekToken();
            var nextVal = nextToken && nextToken.value;
            if (this.dropLeadingWhitespace) {
              data = data.replace(/^\s*/, "");
              this.dropLeadingWhitespace = false;
            }
            if (nextToken && (nextToken.type === lexer.TOKEN_BLOCK_START && nextVal.charAt(nextVal.length - 1) === "-" || nextToken.type === lexer.TOKEN_VARIABLE_START && nextVal.charAt(this.tokens.tags.VARIABLE_START.length) === "-" || nextToken.type === lexer.TOKEN_COMMENT && nextVal.charAt(this.tokens.tags.COMMENT_START.length) === "-")) {
              data = data.replace(/\s*$/, "");
            }
            buf.push(new nodes.Output(tok.lineno, tok.colno, [new nodes.TemplateData(tok.lineno, tok.colno, data)]));
          } else if (tok.type === lexer.TOKEN_BLOCK_START) {
            this.dropLeadingWhitespace = false;
            var n = this.parseStatement();
            if (!n) {
              break;
            }
            buf.push(n);
          } else if (tok.type === lexer.TOKEN_VARIABLE_START) {
            var e = this.parseExpression();
            this.dropLeadingWhitespace = false;
            this.advanceAfterVariableEnd();
            buf.push(new nodes.Output(tok.lineno, tok.colno, [e]));
          } else if (tok.type === lexer.TOKEN_COMMENT) {
            this.dropLeadingWhitespace = tok.value.charAt(tok.value.length - this.tokens.tags.COMMENT_END.length - 1) === "-";
          } else {
            this.fail("Unexpected token at top-level: " + tok.type, tok.lineno, tok.colno);
          }
        }
        return buf;
      };
      _proto.parse = function parse() {
        return new nodes.NodeList(0, 0, this.parseNodes());
      };
      _proto.parseAsRoot = function parseAsRoot() {
        return new nodes.Root(0, 0, this.parseNodes());
      };
      return Parser3;
    })(Obj);
    module2.exports = {
      parse: function parse(src, extensions, opts) {
        var p = new Parser2(lexer.lex(src, opts));
        if (extensions !== void 0) {
          p.extensions = extensions;
        }
        return p.parseAsRoot();
      },
      Parser: Parser2
    };
  }
});
var NO_KWARGS = /* @__PURE__ */ new Map();
var TemplateError = class extends import_errors_shared.UserError {
  /** The innermost place, then each call that led to it. The last one is in the template that was rendered. */
  trace = this.location ? [this.location] : [];
};
var PyObject = class {
  truthy() {
    return this.size ? this.size() > 0 : true;
  }
  equals(other) {
    return this === other;
  }
  toStr() {
    return this.toRepr();
  }
  toRepr() {
    return `<${this.typeName} object>`;
  }
};
var PyText = class extends PyObject {
  constructor(text) {
    super();
    this.text = text;
  }
  text;
  toStr() {
    return this.text;
  }
};
function andThen(eventual, next) {
  return eventual instanceof Promise ? eventual.then(next) : next(eventual);
}
var LIMITS = {
  /** Operations run and items visited, macros included. */
  steps: 2e8,
  callDepth: 250,
  /** Of tags and brackets in a template, and of lists and dicts in a value. */
  nesting: 200,
  /** Names, literals, operators and runs of text in one template or macro. */
  tokens: 1e6,
  /** Characters in a string or in the output. */
  textLength: 32e6,
  /** Items in a list, tuple, dict or set. */
  items: 2e6,
  /** The same as in Jinja's sandbox. */
  rangeLength: 1e5,
  integerBits: 65536
};
var STEPS_BETWEEN_HEAP_CHECKS = 2e5;
var USABLE_HEAP_SHARE = 0.6;
var CHARACTERS_PER_STEP = 128;
var Budget = class {
  steps = 0;
  nextCheck = STEPS_BETWEEN_HEAP_CHECKS;
};
var running = { budget: void 0, depth: 0, capturing: false };
var OverLimit = class extends TemplateError {
};
function overLimit(what, limit, advice) {
  return new OverLimit(`${what} is over the limit of ${limit.toLocaleString("en-US")}. ${advice}`);
}
function spend(steps) {
  const { budget } = running;
  if (budget === void 0) return;
  budget.steps += steps;
  if (budget.steps < budget.nextCheck) return;
  if (budget.steps > LIMITS.steps) {
    throw overLimit("The number of steps in this template", LIMITS.steps, "Shorten its loops or do the work in SQL.");
  }
  budget.nextCheck = budget.steps + STEPS_BETWEEN_HEAP_CHECKS;
  const heap = (0, import_node_v8.getHeapStatistics)();
  if (heap.used_heap_size > heap.heap_size_limit * USABLE_HEAP_SHARE) {
    throw new OverLimit("This template holds too much data in memory. Build fewer or smaller strings and lists.");
  }
}
function checkText(length2) {
  if (length2 > LIMITS.textLength) throw overLimit("The length of this text", LIMITS.textLength, "Produce less text.");
}
function spendText(length2) {
  if (length2 < CHARACTERS_PER_STEP) return;
  checkText(length2);
  spend(Math.floor(length2 / CHARACTERS_PER_STEP));
}
function spendSearch(text, sought) {
  spendText(text.length);
  spend(Math.floor(Math.max(0, text.length - sought.length) * sought.length / (2 * CHARACTERS_PER_STEP)));
}
function checkItems(count2) {
  if (count2 > LIMITS.items) throw overLimit("The number of items", LIMITS.items, "Build a smaller collection.");
}
function spendItems(count2) {
  checkItems(count2);
  spend(count2);
}
var valueDepth = 0;
function descend(walk) {
  if (valueDepth >= LIMITS.nesting) {
    throw overLimit("The nesting of this value", LIMITS.nesting, "Check that it does not contain itself.");
  }
  valueDepth++;
  try {
    return walk();
  } finally {
    valueDepth--;
  }
}
var SPACE = "\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";
var ONE_SPACE = new RegExp(`[${SPACE}]`);
var SURROGATE = /[\ud800-\udfff]/;
var SHORT_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t", "\\": "\\\\" };
function isSpace(code) {
  if (code < 128) return code <= 32 && (code >= 28 || code >= 9 && code <= 13);
  return ONE_SPACE.test(String.fromCharCode(code));
}
function skipSpace(text, start) {
  let offset = start;
  while (offset < text.length && isSpace(text.charCodeAt(offset))) offset++;
  return offset;
}
function skipSpaceBack(text, end, floor = 0) {
  let offset = end;
  while (offset > floor && isSpace(text.charCodeAt(offset - 1))) offset--;
  return offset;
}
function strip(text) {
  const start = skipSpace(text, 0);
  return text.slice(start, skipSpaceBack(text, text.length, start));
}
function characterList(text) {
  spendItems(text.length);
  return Array.from(text);
}
function codePoints(text) {
  spendText(text.length);
  return SURROGATE.test(text) ? characterList(text) : text;
}
function sliceText(text, start, end) {
  const part = codePoints(text).slice(start, end);
  return typeof part === "string" ? part : part.join("");
}
function compareText(left, right) {
  spendText(Math.max(left.length, right.length));
  if (left === right) return 0;
  if (!SURROGATE.test(left) && !SURROGATE.test(right)) return left < right ? -1 : 1;
  let index = 0;
  while (left.charCodeAt(index) === right.charCodeAt(index)) index++;
  return (left.codePointAt(index) ?? -1) - (right.codePointAt(index) ?? -1);
}
function replaceEach(text, pattern, replace2) {
  spendText(text.length);
  let result = "";
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    spend(8);
    result += text.slice(end, match.index) + replace2(match[0]);
    end = match.index + match[0].length;
  }
  spendText(result.length);
  return result + text.slice(end);
}
function isPrintable(text) {
  return !/(?! )[\p{C}\p{Z}]/u.test(text);
}
function escapeCodePoint(character) {
  const hex2 = (character.codePointAt(0) ?? 0).toString(16);
  if (hex2.length <= 2) return `\\x${hex2.padStart(2, "0")}`;
  return hex2.length <= 4 ? `\\u${hex2.padStart(4, "0")}` : `\\U${hex2.padStart(8, "0")}`;
}
function quoteText(text) {
  if (!/[^ -&(-[\]-~]/.test(text)) return `'${text}'`;
  const quote2 = text.includes("'") && !text.includes('"') ? '"' : "'";
  const body = replaceEach(text, /[^ -~]|['\\]/gu, (character) => {
    if (character === quote2) return "\\'";
    return SHORT_ESCAPES[character] ?? (isPrintable(character) ? character : escapeCodePoint(character));
  });
  return quote2 + body + quote2;
}
function repeatText(text, times) {
  if (times <= 0 || text === "") return "";
  spendText(text.length * times);
  return text.repeat(times);
}
function pad(text, width, fill, before) {
  const room = width - codePoints(text).length;
  return room > 0 ? repeatText(fill, before(room)) + text + repeatText(fill, room - before(room)) : text;
}
function plain(value) {
  return value instanceof PyText ? value.text : value;
}
function typeName(value) {
  if (value instanceof PyObject) return value.typeName;
  if (value === null) return "NoneType";
  if (Array.isArray(value)) return "list";
  if (typeof value === "string") return "str";
  return typeof value === "boolean" ? "bool" : "int";
}
function str(value) {
  if (typeof value === "string") return value;
  return value instanceof PyObject ? value.toStr() : repr(value);
}
function repr(value) {
  if (typeof value === "string") return quoteText(value);
  if (typeof value === "boolean") return value ? "True" : "False";
  if (value === null) return "None";
  if (typeof value === "bigint") return bigintText(value);
  if (typeof value === "number") return String(value);
  return Array.isArray(value) ? `[${reprItems(value, value, repr)}]` : value.toRepr();
}
function bigintText(value) {
  const text = String(value);
  spend(text.length);
  return text;
}
function brief(value) {
  const text = repr(value);
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}
function joinText(items, separator, show) {
  let result;
  for (const item2 of items) {
    const text = show(item2);
    result = result === void 0 ? text : result + separator + text;
    spend(1);
    checkText(result.length);
  }
  spendText(result?.length ?? 0);
  return result ?? "";
}
var beingPrinted = /* @__PURE__ */ new Set();
function reprItems(container, items, show) {
  if (beingPrinted.has(container)) return "...";
  spend(32);
  beingPrinted.add(container);
  try {
    return descend(() => joinText(items, ", ", show));
  } finally {
    beingPrinted.delete(container);
  }
}
function truthy(value) {
  if (typeof value !== "object" || value === null) return Boolean(value);
  if (Array.isArray(value)) return value.length > 0;
  return value instanceof PyText ? value.text !== "" : value.truthy();
}
function equals(first, second) {
  const left = plain(first);
  const right = plain(second);
  if (typeof left === "string" && typeof right === "string") {
    if (left.length === right.length) spendText(left.length);
    return left === right;
  }
  if (left instanceof PyObject) {
    return left.equals(right) || right instanceof PyObject && left.equals !== right.equals && right.equals(left);
  }
  if (right instanceof PyObject) return right.equals(left);
  if (left === right) return true;
  if (Array.isArray(left)) return Array.isArray(right) && equalItems(left, right);
  if (typeof left === "boolean") return Number(left) === right;
  return typeof right === "boolean" && Number(right) === left;
}
function equalItems(left, right) {
  return left.length === right.length && firstDifference(left, right) === -1;
}
function firstDifference(left, right) {
  spend(left.length + 4);
  return descend(() => left.findIndex((item2, index) => index >= right.length || !equals(item2, right[index] ?? null)));
}
function compare(first, second) {
  const left = plain(first);
  const right = plain(second);
  if (isInteger(left) && isInteger(right)) return Number(left > right) - Number(left < right);
  if (typeof left === "string" && typeof right === "string") return compareText(left, right);
  if (Array.isArray(left) && Array.isArray(right)) return compareItems(left, right);
  const order = left instanceof PyObject ? left.compare?.(right) : void 0;
  if (order !== void 0) return order;
  const reversed = right instanceof PyObject ? right.compare?.(left) : void 0;
  if (reversed !== void 0) return -reversed;
  throw new TemplateError(
    `Cannot order '${typeName(left)}' and '${typeName(right)}'. Convert one of them, for example with | int or | string.`
  );
}
function compareItems(left, right) {
  const index = firstDifference(left, right);
  if (index === -1 || index >= right.length) return left.length - right.length;
  return descend(() => compare(left[index] ?? null, right[index] ?? null));
}
function isInteger(value) {
  return typeof value === "number" || typeof value === "boolean" || typeof value === "bigint";
}
function isIterable(value) {
  if (value instanceof PyObject) return value.iterate !== void 0 || value instanceof PyText;
  return typeof value === "string" || Array.isArray(value);
}
function iterate(value) {
  if (Array.isArray(value)) return value;
  const text = plain(value);
  if (typeof text === "string") return characterList(text);
  if (value instanceof PyObject && value.iterate) return value.iterate();
  throw new TemplateError(`'${typeName(value)}' object is not iterable. Give a list here, not ${brief(value)}.`);
}
function toList(value) {
  const items = iterate(value);
  if (Array.isArray(items)) {
    spendItems(items.length);
    return items.slice();
  }
  const list = [];
  for (const item2 of items) checkItems(list.push(item2));
  spend(list.length);
  return list;
}
function sizeOf(value) {
  const subject = plain(value);
  if (typeof subject === "string") return codePoints(subject).length;
  if (Array.isArray(subject)) return subject.length;
  return subject instanceof PyObject ? subject.size?.() : void 0;
}
function contains(container, item2) {
  const subject = plain(container);
  if (typeof subject === "string") {
    const part = plain(item2);
    if (typeof part !== "string") {
      throw new TemplateError(`'in <string>' needs a string on its left, not ${typeName(item2)}. Add | string.`);
    }
    spendSearch(subject, part);
    return subject.includes(part);
  }
  if (subject instanceof PyObject && subject.contains) return subject.contains(item2);
  for (const candidate of iterate(subject)) {
    spend(1);
    if (equals(candidate, item2)) return true;
  }
  return false;
}
function unhashable(value) {
  return new TemplateError(`unhashable type: '${typeName(value)}'. Use a string, number or tuple as the key.`);
}
function hashKey(value) {
  if (typeof value === "string") {
    spendText(value.length);
    return value.charCodeAt(0) === 0 ? `\0s${value}` : value;
  }
  if (typeof value === "boolean") return Number(value);
  if (Array.isArray(value)) throw unhashable(value);
  if (value instanceof PyText) return hashKey(value.text);
  if (!(value instanceof PyObject) || !value.hashKey) return value;
  const key = value.hashKey();
  return typeof key === "string" ? `\0o${key}` : key;
}
var PyFunction = class extends PyObject {
  constructor(name, call2) {
    super();
    this.name = name;
    this.call = call2;
  }
  name;
  call;
  typeName = "function";
  toRepr() {
    return `<function ${this.name}>`;
  }
};
function parameterName(parameter) {
  return parameter.endsWith("?") ? parameter.slice(0, -1) : parameter;
}
function bindArguments(name, parameters, args, kwargs) {
  const refuse2 = (problem) => new TemplateError(`${name}() ${problem}. Call it as ${name}(${parameters.map(parameterName).join(", ")}).`);
  if (args.length > parameters.length) {
    throw refuse2(`takes at most ${parameters.length} argument(s) but got ${args.length}`);
  }
  let bound = args;
  if (kwargs.size > 0) {
    const merged = [...bound];
    for (const [keyword, value] of kwargs) {
      const index = parameters.findIndex((parameter) => parameterName(parameter) === keyword);
      if (index === -1) throw refuse2(`got an unexpected keyword argument '${keyword}'`);
      if (index < args.length) throw refuse2(`got multiple values for argument '${keyword}'`);
      merged[index] = value;
    }
    bound = merged;
  }
  for (let index = args.length; index < parameters.length; index++) {
    const parameter = parameters[index];
    if (bound[index] === void 0 && !parameter?.endsWith("?")) throw refuse2(`is missing the argument '${parameter}'`);
  }
  return bound;
}
function builtin(name, parameters, body) {
  return new PyFunction(name, (args, kwargs) => {
    const bound = bindArguments(name, parameters, args, kwargs).map((value) => value && plain(value));
    return andThen(body(...bound), (result) => result ?? null);
  });
}
function variadic(name, body) {
  return new PyFunction(name, body);
}
function callValue(callee, args, kwargs = NO_KWARGS) {
  if (callee instanceof PyObject && callee.call) return callee.call(args, kwargs);
  throw new TemplateError(`'${typeName(callee)}' object is not callable. Remove the brackets after ${brief(callee)}.`);
}
var PyModule = class extends PyObject {
  constructor(name, members) {
    super();
    this.name = name;
    this.members = members;
  }
  name;
  members;
  typeName = "module";
  attribute(name) {
    return ownEntry(this.members, name);
  }
  toRepr() {
    return `<module '${this.name}'>`;
  }
};
function method(parameters, body) {
  return (name, self, args, kwargs) => body(self, ...bindArguments(name, parameters, args, kwargs));
}
function ownEntry(table, name) {
  return Object.hasOwn(table, name) ? table[name] : void 0;
}
function boundMethod(methods, self, name) {
  const found = ownEntry(methods, name);
  return found && new PyFunction(name, (args, kwargs) => found(name, self, args, kwargs));
}
function immediate(result, place) {
  if (!(result instanceof Promise)) return result;
  result.catch(() => void 0);
  throw new TemplateError(`${place} cannot wait for a query. Work out the values beforehand, in a for loop.`);
}
var Undefined = class _Undefined extends PyObject {
  /** `hint` replaces the usual message about `name`. */
  constructor(name, hint) {
    super();
    this.name = name;
    this.hint = hint;
  }
  name;
  hint;
  typeName = "Undefined";
  error() {
    const subject = this.name === void 0 ? "The value" : `'${this.name}'`;
    return new TemplateError(
      this.hint ?? `${subject} is undefined. Check the spelling, and that its macro or package is in the project.`
    );
  }
  attribute(_name) {
    throw this.error();
  }
  item(_key) {
    throw this.error();
  }
  call() {
    throw this.error();
  }
  binary() {
    throw this.error();
  }
  unary() {
    throw this.error();
  }
  compare() {
    throw this.error();
  }
  iterate() {
    return [];
  }
  size() {
    return 0;
  }
  equals(other) {
    return other instanceof _Undefined;
  }
  hashKey() {
    return "Undefined";
  }
  toStr() {
    return "";
  }
  toRepr() {
    return "Undefined";
  }
};
var CapturingUndefined = class _CapturingUndefined extends Undefined {
  attribute(name) {
    return name === "name" ? this.name ?? null : new _CapturingUndefined(name, this.hint);
  }
  item() {
    return this;
  }
  call() {
    return this;
  }
};
function missingValue(name, hint) {
  return running.capturing ? new CapturingUndefined(name, hint) : new Undefined(name, hint);
}
var Dict = class _Dict extends PyObject {
  typeName = "dict";
  #values = /* @__PURE__ */ new Map();
  /** The keys that are not their own hash key. Most dicts have none. */
  #originals;
  constructor(entries2) {
    super();
    if (entries2) for (const entry of entries2) this.#store(entry[0], entry[1]);
  }
  static of(record) {
    return new _Dict(Object.entries(record));
  }
  #store(key, value) {
    const hash = hashKey(key);
    if (hash !== key && !this.#values.has(hash)) {
      this.#originals ??= /* @__PURE__ */ new Map();
      this.#originals.set(hash, key);
    }
    checkItems(this.#values.set(hash, value).size);
  }
  get(key) {
    return this.#values.get(hashKey(key));
  }
  set(key, value) {
    this.#store(key, value);
  }
  has(key) {
    return this.get(key) !== void 0;
  }
  delete(key) {
    const hash = hashKey(key);
    this.#originals?.delete(hash);
    return this.#values.delete(hash);
  }
  keys() {
    spend(this.#values.size);
    const hashes = [...this.#values.keys()];
    const originals = this.#originals;
    return originals ? hashes.map((hash) => originals.get(hash) ?? hash) : hashes;
  }
  values() {
    return this.keys().map((key) => this.get(key) ?? null);
  }
  entries() {
    return this.keys().map((key) => [key, this.get(key) ?? null]);
  }
  copy() {
    return new _Dict(this.entries());
  }
  size() {
    return this.#values.size;
  }
  item(key) {
    return Array.isArray(key) || key instanceof _Dict ? void 0 : this.get(key);
  }
  iterate() {
    return whileUnchanged(this, this.keys());
  }
  contains(key) {
    return this.has(key);
  }
  isMapping() {
    return true;
  }
  hashKey() {
    throw unhashable(this);
  }
  equals(other) {
    if (this === other) return true;
    if (!(other instanceof _Dict) || other.size() !== this.size()) return false;
    return descend(
      () => this.entries().every(([key, value]) => {
        const counterpart = other.get(key);
        return counterpart !== void 0 && equals(value, counterpart);
      })
    );
  }
  toRepr() {
    return `{${reprItems(this, this.entries(), ([key, value]) => `${repr(key)}: ${repr(value)}`)}}`;
  }
};
function* whileUnchanged(owner, items) {
  const size = owner.size?.();
  for (const item2 of items) {
    yield item2;
    if (owner.size?.() !== size) {
      throw new TemplateError(`The ${owner.typeName} changed size during iteration. Loop over a copy: add | list.`);
    }
  }
}
function isMapping(value) {
  return value instanceof PyObject && value.isMapping?.() === true;
}
function mappingEntries(mapping2) {
  if (mapping2 instanceof Dict) return mapping2.entries();
  if (mapping2 instanceof CapturingUndefined) return [];
  if (mapping2 instanceof Undefined) throw mapping2.error();
  if (isMapping(mapping2)) return toList(mapping2).map((key) => [key, mapping2.item?.(key) ?? null]);
  throw new TemplateError(`Expected a dict but got a '${typeName(mapping2)}' object: ${brief(mapping2)}.`);
}
function* pairsOf(source) {
  if (source instanceof Undefined || isMapping(source)) return yield* mappingEntries(source);
  const keys = source instanceof PyObject ? source.attribute?.("keys") : void 0;
  if (source instanceof PyObject && keys instanceof PyObject && keys.call) {
    for (const key of iterate(keys.call([], /* @__PURE__ */ new Map()))) yield [key, source.item?.(key) ?? null];
    return;
  }
  for (const item2 of iterate(source)) {
    const pair = toList(item2);
    if (pair.length !== 2) throw new TemplateError(`Expected a pair of a key and a value but got ${brief(item2)}.`);
    yield pair;
  }
}
function updateDict(dict2, args, kwargs) {
  if (args.length > 1) throw new TemplateError("Give one dict or one list of pairs here, or use keywords.");
  for (const source of args) for (const [key, value] of pairsOf(source)) dict2.set(key, value);
  for (const [key, value] of kwargs) dict2.set(key, value);
  return dict2;
}
var BACKSLASH = 92;
var ESCAPE = /\\(?:[0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)/gsu;
var SIMPLE_ESCAPES = {
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "	",
  v: "\v"
};
function endOfString(text, start) {
  const quote2 = text.charAt(start);
  for (let end = text.indexOf(quote2, start + 1); end !== -1; end = text.indexOf(quote2, end + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(end - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end + 1;
  }
  return -1;
}
function decodeEscapes(written, refuse2) {
  return written.replace(ESCAPE, (sequence) => {
    const body = sequence.slice(1);
    const simple = SIMPLE_ESCAPES[body];
    if (simple !== void 0) return simple;
    if (/^[0-7]/.test(body)) return String.fromCodePoint(Number.parseInt(body, 8));
    if (/^[xuUN]/.test(body)) {
      const code = Number.parseInt(body.slice(1), 16);
      return code <= 1114111 ? String.fromCodePoint(code) : refuse2(sequence);
    }
    return body.charCodeAt(0) < 128 ? sequence : escapeCodePoint(body);
  });
}
var OPENING = /\{[{%#]/g;
var RAW_OPENING = /\s*raw\s*-?%\}/y;
var RAW_CLOSING = /\{%[-+]?\s*endraw\s*[-+]?%\}/g;
var ASCII_NAME = /[A-Za-z_]\w*/y;
var FLOAT = /(?<!\.)\d+(?:_\d+){0,999}(?:(?:\.\d+(?:_\d+){0,999})?e[+-]?\d+(?:_\d+){0,999}|\.\d+(?:_\d+){0,999})/iy;
var INTEGER = /0b_?[01]+(?:_[01]+){0,999}|0o_?[0-7]+(?:_[0-7]+){0,999}|0x_?[\da-f]+(?:_[\da-f]+){0,999}|[1-9]\d*(?:_\d+){0,999}|0+(?:_0+){0,999}/iy;
var OPERATOR = /\/\/|\*\*|[=!<>]=|[-+/*%~[\](){}<>=.:|,;]/y;
var Lexer2 = class {
  constructor(source) {
    this.source = source;
    this.text = source.text;
  }
  source;
  /** How many tokens have been read. */
  count = 0;
  text;
  offset = 0;
  /** The delimiter that closes the tag being read; undefined between tags. */
  closing;
  tagStart = 0;
  openBrackets = 0;
  nextToken() {
    if (++this.count > LIMITS.tokens) {
      const { message } = overLimit("The number of tokens in this template", LIMITS.tokens, "Split it up.");
      throw this.source.error(message, this.offset);
    }
    return this.closing ? this.insideTag(this.closing) : this.betweenTags();
  }
  betweenTags() {
    const { text } = this;
    while (this.offset < text.length) {
      const at = this.offset;
      OPENING.lastIndex = at;
      const opening = OPENING.test(text) ? OPENING.lastIndex - 2 : text.length;
      const token = opening > at ? this.dataUpTo(opening) : this.openTag(at);
      if (token) return token;
    }
    return { type: "end", value: "", at: text.length };
  }
  dataUpTo(tag) {
    const { text, offset: at } = this;
    const end = text[tag + 2] === "-" ? skipSpaceBack(text, tag, at) : tag;
    this.offset = tag;
    return end > at ? { type: "data", value: text.slice(at, end), at } : void 0;
  }
  openTag(at) {
    const { text } = this;
    const kind = text[at + 1];
    const inside = at + (text[at + 2] === "-" || text[at + 2] === "+" ? 3 : 2);
    this.offset = inside;
    this.tagStart = at;
    if (kind === "#") {
      const closing = text.indexOf("#}", inside);
      if (closing === -1) throw this.source.error("This comment is never closed. End it with #}.", at);
      this.moveAfterTag(closing + 2, closing > inside);
      return void 0;
    }
    if (kind === "%" && this.take(RAW_OPENING)) return this.rawData(at);
    this.closing = kind === "%" ? "%}" : "}}";
    return kind === "%" ? { type: "block-start", value: "{%", at } : { type: "variable-start", value: "{{", at };
  }
  moveAfterTag(end, mayTrim = true) {
    this.offset = mayTrim && this.text[end - 3] === "-" ? skipSpace(this.text, end) : end;
  }
  rawData(at) {
    this.moveAfterTag(this.offset);
    RAW_CLOSING.lastIndex = this.offset;
    const closing = RAW_CLOSING.exec(this.text);
    if (!closing) throw this.source.error("This raw block is never closed. End it with {% endraw %}.", at);
    const token = this.dataUpTo(closing.index);
    this.moveAfterTag(closing.index + closing[0].length);
    return token;
  }
  take(pattern) {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) return false;
    this.offset = pattern.lastIndex;
    return true;
  }
  tokenFrom(at, type) {
    return { type, value: this.text.slice(at, this.offset), at };
  }
  insideTag(closing) {
    const { text } = this;
    const at = skipSpace(text, this.offset);
    const first = text.charAt(at);
    this.offset = at;
    if (first >= "A" && this.takeName()) return this.tokenFrom(at, "symbol");
    if (first === "'" || first === '"') return this.string(at);
    if (first >= "0" && first <= "9") {
      if (this.take(FLOAT)) return this.tokenFrom(at, "float");
      if (this.take(INTEGER)) return this.tokenFrom(at, "int");
    }
    const delimiter = first === "-" || first === "+" && closing === "%}" ? at + 1 : at;
    if (this.openBrackets <= 0 && text.startsWith(closing, delimiter)) {
      this.moveAfterTag(delimiter + 2, first === "-");
      this.closing = void 0;
      return { type: closing === "%}" ? "block-end" : "variable-end", value: closing, at };
    }
    if (!this.take(OPERATOR)) throw this.unexpected(at, closing);
    if ("([{".includes(first)) this.openBrackets++;
    else if (")]}".includes(first)) this.openBrackets--;
    return this.tokenFrom(at, "operator");
  }
  takeName() {
    const start = this.offset;
    this.take(ASCII_NAME);
    if (this.text.charCodeAt(this.offset) >= 128) {
      this.offset = start;
      this.take(new RegExp("[\\p{XID_Start}_]\\p{XID_Continue}*", "uy"));
    }
    return this.offset > start;
  }
  string(at) {
    const end = endOfString(this.text, at);
    if (end === -1) throw this.source.error(`This string is never closed. End it with ${this.text[at]}.`, at);
    this.offset = end;
    const written = this.text.slice(at + 1, end - 1);
    if (!written.includes("\\")) return { type: "string", value: written, at };
    const value = decodeEscapes(written, (sequence) => {
      throw this.source.error(`Cannot read the escape ${sequence} in this string. Write a backslash as \\\\.`, at);
    });
    return { type: "string", value, at };
  }
  unexpected(at, closing) {
    const code = this.text.codePointAt(at);
    if (code === void 0)
      return this.source.error(`This tag is never closed. End it with ${closing}.`, this.tagStart);
    const character = String.fromCodePoint(code);
    const advice = "&!".includes(character) ? "Jinja writes 'and', 'or' and 'not'." : "Remove it or put it in quotes.";
    return this.source.error(`Unexpected character ${JSON.stringify(character)} in a tag. ${advice}`, at);
  }
};
var LineCounter = class {
  constructor(text, file, firstLine = 1) {
    this.text = text;
    this.file = file;
    this.firstLine = firstLine;
    this.line = firstLine;
    this.nextBreak = text.indexOf("\n");
  }
  text;
  file;
  firstLine;
  lineStart = 0;
  nextBreak;
  line;
  locate(offset) {
    if (offset < this.lineStart) {
      this.line = this.firstLine;
      this.lineStart = 0;
      this.nextBreak = this.text.indexOf("\n");
    }
    while (this.nextBreak !== -1 && this.nextBreak < offset) {
      this.line++;
      this.lineStart = this.nextBreak + 1;
      this.nextBreak = this.text.indexOf("\n", this.lineStart);
    }
    return { file: this.file, line: this.line, column: offset - this.lineStart + 1 };
  }
};
var Source = class {
  constructor(written, file, firstLine = 1, firstColumn = 1) {
    this.file = file;
    this.firstLine = firstLine;
    this.firstColumn = firstColumn;
    const text = written.includes("\r") ? written.replace(/\r\n?/g, "\n") : written;
    this.text = text.endsWith("\n") ? text.slice(0, -1) : text;
  }
  file;
  firstLine;
  firstColumn;
  text;
  lines;
  locate(offset) {
    this.lines ??= new LineCounter(this.text, this.file, this.firstLine);
    const place = this.lines.locate(offset);
    return place.line === this.firstLine ? { ...place, column: place.column + this.firstColumn - 1 } : place;
  }
  error(message, offset) {
    return new TemplateError(message, this.locate(offset));
  }
};
function wrongType(wanted, value, advice = "") {
  if (value instanceof Undefined) return value.error();
  return new TemplateError(
    `Expected ${wanted} but got ${brief(value)}, of type '${typeName(value)}'. ${advice}`.trim()
  );
}
function asText(value) {
  const text = plain(value);
  if (typeof text !== "string") throw wrongType("a string", value, "Convert it with | string.");
  spendText(text.length);
  return text;
}
function asIndex(value) {
  if (isInteger(value)) return Number(value);
  throw wrongType("an integer", value, "Convert it with | int.");
}
var COMPARISONS = {
  "==": equals,
  "!=": (left, right) => !equals(left, right),
  "<": (left, right) => compare(left, right) < 0,
  "<=": (left, right) => compare(left, right) <= 0,
  ">": (left, right) => compare(left, right) > 0,
  ">=": (left, right) => compare(left, right) >= 0,
  in: (left, right) => contains(right, left),
  "not in": (left, right) => !contains(right, left)
};
function sorted(items, key, reverse2 = false) {
  const keyed = items.map((item2) => ({ item: item2, key: key(item2) }));
  keyed.sort((first, second) => {
    spend(2);
    return reverse2 ? compare(second.key, first.key) : compare(first.key, second.key);
  });
  return keyed.map(({ item: item2 }) => item2);
}
var Float = class extends PyObject {
  constructor(value) {
    super();
    this.value = value;
  }
  value;
  typeName = "float";
  truthy() {
    return this.value !== 0;
  }
  equals(other) {
    return this.compare(other) === 0;
  }
  compare(other) {
    const right = numeric(other);
    if (right === void 0) return void 0;
    if (this.value < right) return -1;
    if (this.value > right) return 1;
    return this.value >= right ? 0 : Number.NaN;
  }
  hashKey() {
    return Number.isInteger(this.value) ? this.toInt() : this.value;
  }
  toFloat() {
    return this.value;
  }
  toInt() {
    if (!Number.isFinite(this.value)) throw new TemplateError(`Cannot convert float ${this.toRepr()} to an integer.`);
    return normalizeInt(BigInt(Math.trunc(this.value)));
  }
  toRepr() {
    const { value } = this;
    if (Number.isNaN(value)) return "nan";
    const sign = isNegative(value) ? "-" : "";
    const size = Math.abs(value);
    if (size === Number.POSITIVE_INFINITY) return `${sign}inf`;
    if (size >= 1e16 || size < 1e-4 && size > 0) return sign + size.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
    return sign + (Number.isInteger(size) ? `${size}.0` : size);
  }
};
function isNegative(value) {
  return value < 0 || Object.is(value, -0);
}
function numeric(value) {
  if (value instanceof Float) return value.value;
  if (typeof value === "boolean") return Number(value);
  return isInteger(value) ? value : void 0;
}
function bitLength(value) {
  const hex2 = (value < 0n ? -value : value).toString(16);
  spend(hex2.length);
  return (hex2.length - 1) * 4 + 32 - Math.clz32(Number.parseInt(hex2.charAt(0), 16));
}
function checkIntegerBits(bits) {
  if (bits > LIMITS.integerBits) {
    throw overLimit("The number of bits in this integer", LIMITS.integerBits, "Use smaller numbers.");
  }
}
function normalizeInt(value) {
  if (value >= Number.MIN_SAFE_INTEGER && value <= Number.MAX_SAFE_INTEGER) return Number(value);
  checkIntegerBits(bitLength(value));
  return value;
}
function finite(converted) {
  if (Number.isFinite(converted)) return converted;
  throw new TemplateError("This integer is too large for a float. Use integer operators such as //.");
}
function toDouble(value) {
  return typeof value === "number" ? value : finite(Number(value));
}
function itemAt(items, key) {
  if (typeof key !== "number" && typeof key !== "boolean") return void 0;
  const index = Number(key);
  return items[index < 0 ? index + items.length : index];
}
var identities = /* @__PURE__ */ new WeakMap();
var identityCount = 0;
function keyText(item2) {
  const key = hashKey(item2);
  if (typeof key === "string") return `${key.length}:${key}`;
  if (typeof key !== "object" || key === null) return String(key);
  if (!identities.has(key)) identities.set(key, identityCount++);
  return `#${identities.get(key)}`;
}
var Tuple = class _Tuple extends PyObject {
  constructor(items) {
    super();
    this.items = items;
  }
  items;
  typeName = "tuple";
  item(key) {
    return itemAt(this.items, key);
  }
  iterate() {
    return this.items;
  }
  size() {
    return this.items.length;
  }
  equals(other) {
    return other instanceof _Tuple && equalItems(this.items, other.items);
  }
  compare(other) {
    return other instanceof _Tuple ? compareItems(this.items, other.items) : void 0;
  }
  hashKey() {
    spend(8);
    return `(${descend(() => joinText(this.items, ",", keyText))})`;
  }
  toRepr() {
    return `(${reprItems(this, this.items, repr)}${this.items.length === 1 ? "," : ""})`;
  }
};
function unicodeEscape(unit) {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
function quote(text) {
  return replaceEach(JSON.stringify(text), /[^ -~]/g, unicodeEscape);
}
function scalar(value) {
  if (value === null || typeof value === "boolean") return String(value);
  if (isInteger(value)) return repr(value);
  if (value instanceof Float) return Number.isFinite(value.value) ? repr(value) : String(value.value);
  throw wrongType("a value that JSON can hold", value, "Convert it with | string or | list.");
}
function write(original, options, level) {
  const value = plain(original);
  const enclose = (brackets, items2, show) => {
    if (items2.length === 0) return brackets;
    const { indent: indent2 } = options;
    const lineStart = (depth) => indent2 === void 0 ? "" : `
${repeatText(indent2, depth)}`;
    const content = descend(() => joinText(items2, `,${lineStart(level + 1) || " "}`, show));
    return brackets.charAt(0) + lineStart(level + 1) + content + lineStart(level) + brackets.charAt(1);
  };
  if (typeof value === "string") return quote(value);
  if (value instanceof Dict) {
    const keys = options.sortKeys ? sorted(value.keys(), (key) => key) : value.keys();
    return enclose("{}", keys, (key) => {
      const name = plain(key);
      return `${quote(typeof name === "string" ? name : scalar(name))}: ${write(value.get(key) ?? null, options, level + 1)}`;
    });
  }
  const items = value instanceof Tuple ? value.items : value;
  return Array.isArray(items) ? enclose("[]", items, (item2) => write(item2, options, level + 1)) : scalar(value);
}
function dumpJson(value, options = {}) {
  return write(value, options, 0);
}
var PySet = class _PySet extends PyObject {
  typeName = "set";
  #members = /* @__PURE__ */ new Map();
  constructor(items = []) {
    super();
    for (const item2 of items) this.add(item2);
  }
  add(item2) {
    spend(2);
    const hash = hashKey(item2);
    if (!this.#members.has(hash)) checkItems(this.#members.set(hash, item2).size);
  }
  has(item2) {
    return this.#members.has(hashKey(item2));
  }
  delete(item2) {
    return this.#members.delete(hashKey(item2));
  }
  /** Python lists ints by their slot in its hash table. Its order for strings differs from run to run. */
  values() {
    spend(this.#members.size);
    const items = [...this.#members.values()];
    if (!items.every((item2) => typeof item2 === "number")) return items;
    let slots = 8;
    while (items.length * 5 >= (slots - 1) * 3) slots *= 4;
    const slot = (item2) => (item2 === -1 ? -2 : item2) & slots - 1;
    return items.sort((left, right) => slot(left) - slot(right));
  }
  isSubsetOf(other) {
    return this.values().every((item2) => other.has(item2));
  }
  without(other) {
    return new _PySet(this.values().filter((item2) => !other.has(item2)));
  }
  size() {
    return this.#members.size;
  }
  iterate() {
    return whileUnchanged(this, this.values());
  }
  contains(item2) {
    return this.has(item2);
  }
  binary(operator, other, reflected) {
    return operator === "-" && !reflected && other instanceof _PySet ? this.without(other) : void 0;
  }
  equals(other) {
    return this.compare(other) === 0;
  }
  compare(other) {
    if (!(other instanceof _PySet)) return void 0;
    return this.isSubsetOf(other) || other.isSubsetOf(this) ? this.size() - other.size() : Number.NaN;
  }
  hashKey() {
    throw unhashable(this);
  }
  toRepr() {
    return this.size() === 0 ? "set()" : `{${reprItems(this, this.values(), repr)}}`;
  }
};
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "'": "&#39;", '"': "&#34;" };
var Markup = class extends PyText {
  typeName = "Markup";
  toRepr() {
    return `Markup(${quoteText(this.text)})`;
  }
};
function escapeHtml(value) {
  if (value instanceof Markup) return value.text;
  return replaceEach(str(value), /[&<>'"]/g, (character) => ENTITIES[character] ?? character);
}
function likeText(original, text) {
  return original instanceof Markup ? new Markup(text) : text;
}
function countSteps(start, stop, step) {
  return Math.max(0, Math.ceil((stop - start) / step));
}
var Range = class _Range extends PyObject {
  constructor(start, stop, step) {
    super();
    this.start = start;
    this.stop = stop;
    this.step = step;
    if (step === 0) throw new TemplateError("The step of a range cannot be zero.");
    this.length = countSteps(start, stop, step);
    if (this.length > LIMITS.rangeLength) {
      throw overLimit("The length of this range", LIMITS.rangeLength, "Use generate_series in SQL.");
    }
    if (![start, stop, step].every(Number.isSafeInteger)) {
      throw overLimit("A bound of this range", Number.MAX_SAFE_INTEGER, "Count from 0 and add the start.");
    }
  }
  start;
  stop;
  step;
  typeName = "range";
  length;
  attribute(name) {
    return ownEntry({ start: this.start, stop: this.stop, step: this.step }, name);
  }
  item(key) {
    if (typeof key !== "number" && typeof key !== "boolean") return void 0;
    const index = Number(key) + (Number(key) < 0 ? this.length : 0);
    return index >= 0 && index < this.length ? this.start + index * this.step : void 0;
  }
  *iterate() {
    for (let index = 0; index < this.length; index++) {
      spend(1);
      yield this.start + index * this.step;
    }
  }
  size() {
    return this.length;
  }
  equals(other) {
    return other instanceof _Range && equalItems([...this.iterate()], [...other.iterate()]);
  }
  toRepr() {
    return `range(${this.start}, ${this.stop}${this.step === 1 ? "" : `, ${this.step}`})`;
  }
};
function sliceBounds(length2, start, stop, stride = null) {
  const step = stride === null ? 1 : asIndex(stride);
  if (step === 0) throw new TemplateError("The step of a slice cannot be zero.");
  const lowest = step < 0 ? -1 : 0;
  const highest = length2 + lowest;
  const clamp = (bound, missing2) => {
    if (bound === null) return missing2;
    const index = asIndex(bound);
    return Math.min(highest, Math.max(lowest, index < 0 ? index + length2 : index));
  };
  return [clamp(start, step < 0 ? highest : lowest), clamp(stop, step < 0 ? lowest : highest), step];
}
function pick(items, [start, stop, step]) {
  const length2 = countSteps(start, stop, step);
  spendItems(length2);
  return Array.from({ length: length2 }, (_, index) => items[start + index * step]);
}
function slice(target, start, stop, step) {
  const subject = plain(target);
  if (Array.isArray(subject)) return pick(subject, sliceBounds(subject.length, start, stop, step));
  if (typeof subject === "string") {
    const characters = codePoints(subject);
    const bounds = sliceBounds(characters.length, start, stop, step);
    const text = bounds[2] === 1 ? sliceText(subject, bounds[0], bounds[1]) : pick(characters, bounds).join("");
    return likeText(target, text);
  }
  if (subject instanceof CapturingUndefined) return subject;
  if (subject instanceof Range) {
    const [from, to, by] = sliceBounds(subject.size(), start, stop, step);
    return new Range(subject.start + from * subject.step, subject.start + to * subject.step, by * subject.step);
  }
  const isSequence2 = subject instanceof PyObject && subject.size && subject.item && !isMapping(subject);
  if (!isSequence2 || target instanceof Undefined) throw wrongType("a list or a string to slice", target, "Add | list.");
  const items = toList(target);
  return new Tuple(pick(items, sliceBounds(items.length, start, stop, step)));
}
var DictView = class _DictView extends PyObject {
  constructor(dict2, part) {
    super();
    this.dict = dict2;
    this.part = part;
    this.typeName = `dict_${part}`;
  }
  dict;
  part;
  typeName;
  content() {
    return this.part === "items" ? this.dict.entries().map((entry) => new Tuple(entry)) : this.dict[this.part]();
  }
  asSet() {
    return this.part === "values" ? void 0 : new PySet(this.content());
  }
  iterate() {
    return whileUnchanged(this.dict, this.content());
  }
  size() {
    return this.dict.size();
  }
  contains(item2) {
    return this.part === "keys" ? this.dict.has(item2) : contains(this.content(), item2);
  }
  binary(operator, other, reflected) {
    const own = operator === "-" ? this.asSet() : void 0;
    if (!own) return void 0;
    const theirs = new PySet(iterate(other));
    return reflected ? theirs.without(own) : own.without(theirs);
  }
  compare(other) {
    const comparable = other instanceof PySet || other instanceof _DictView && other.part !== "values";
    if (this.part === "values" || !comparable) return void 0;
    const difference2 = this.size() - other.size();
    const [smaller, larger] = difference2 <= 0 ? [this, other] : [other, this];
    return [...smaller.iterate()].every((item2) => larger.contains(item2)) ? difference2 : Number.NaN;
  }
  equals(other) {
    return this === other || this.compare(other) === 0;
  }
  hashKey() {
    throw unhashable(this);
  }
  toRepr() {
    return `${this.typeName}(${repr(this.content())})`;
  }
};
function changing(parameters, change) {
  return method(parameters, (self, ...args) => {
    change(self, ...args);
    return null;
  });
}
function absent(item2, container) {
  return new TemplateError(`${brief(item2)} is not in the ${container}. Test for it with 'in' first.`);
}
function empty(container) {
  return new TemplateError(`Cannot pop from an empty ${container}. Test it first.`);
}
function indexOf(items, wanted, start = 0, stop = null) {
  const [from, to] = sliceBounds(items.length, start, stop);
  for (let index = from; index < to; index++) {
    spend(1);
    if (equals(items[index] ?? null, wanted)) return index;
  }
  throw absent(wanted, "list");
}
function extend(list, items) {
  checkItems(list.length + items.length);
  for (const item2 of items) list.push(item2);
}
function splice(list, index, removed, ...added) {
  spend(list.length - index >> 6);
  checkItems(list.length + added.length);
  return list.splice(index, removed, ...added)[0] ?? null;
}
var SEQUENCE_METHODS = {
  index: method(["value", "start?", "stop?"], indexOf),
  count: method(["value"], (items, wanted) => {
    spend(items.length);
    return items.filter((item2) => equals(item2, wanted)).length;
  })
};
var LIST_METHODS = {
  ...SEQUENCE_METHODS,
  append: changing(["object"], (list, item2) => checkItems(list.push(item2))),
  extend: changing(["iterable"], (list, items) => extend(list, toList(items))),
  insert: changing(
    ["index", "object"],
    (list, index, item2) => splice(list, sliceBounds(list.length, asIndex(index), null)[0], 0, item2)
  ),
  remove: changing(["value"], (list, item2) => splice(list, indexOf(list, item2), 1)),
  pop: method(["index?"], (list, position = -1) => {
    if (list.length === 0) throw empty("list");
    const index = asIndex(position) + (asIndex(position) < 0 ? list.length : 0);
    if (index < 0 || index >= list.length) throw new TemplateError(`The list has no item ${brief(position)} to pop.`);
    return splice(list, index, 1);
  }),
  clear: changing([], (list) => list.splice(0)),
  copy: method([], toList),
  reverse: changing([], (list) => spend(list.reverse().length)),
  sort: changing(["key?", "reverse?"], (list, key = null, reverse2 = false) => {
    const keyOf2 = (item2) => key === null ? item2 : immediate(callValue(key, [item2]), "A sort key");
    const items = sorted(list, keyOf2, truthy(reverse2));
    list.length = 0;
    extend(list, items);
  })
};
function removeKey(dict2, key) {
  const value = dict2.get(key);
  dict2.delete(key);
  return value;
}
var DICT_METHODS = {
  get: method(["key", "default?"], (dict2, key, fallback = null) => {
    const value = dict2.get(key);
    return value === void 0 ? fallback : value;
  }),
  keys: method([], (dict2) => new DictView(dict2, "keys")),
  values: method([], (dict2) => new DictView(dict2, "values")),
  items: method([], (dict2) => new DictView(dict2, "items")),
  copy: method([], (dict2) => dict2.copy()),
  update: (_, dict2, args, kwargs) => updateDict(dict2, args, kwargs) && null,
  setdefault: method(["key", "default?"], (dict2, key, fallback = null) => {
    if (!dict2.has(key)) dict2.set(key, fallback);
    return dict2.get(key) ?? null;
  }),
  pop: method(["key", "default?"], (dict2, key, fallback) => {
    const value = dict2.has(key) ? removeKey(dict2, key) : fallback;
    if (value === void 0) throw absent(key, "dict");
    return value;
  }),
  popitem: method([], (dict2) => {
    const key = dict2.keys().at(-1);
    if (key === void 0) throw empty("dict");
    return new Tuple([key, removeKey(dict2, key) ?? null]);
  }),
  clear: changing([], (dict2) => dict2.keys().map((key) => dict2.delete(key))),
  fromkeys: method(
    ["iterable", "value?"],
    (_, keys, value = null) => new Dict(toList(keys).map((key) => [key, value]))
  )
};
var union = (left, right) => new PySet([...left.values(), ...right.values()]);
var difference = (left, right) => left.without(right);
var intersection = (left, right) => left.without(left.without(right));
var symmetricDifference = (left, right) => union(left.without(right), right.without(left));
function setOf(items) {
  return new PySet(iterate(items));
}
function combining(operation) {
  return (_, set, others) => others.map(setOf).reduce(operation, setOf(set));
}
function updating(operation) {
  return (name, set, others) => {
    const result = combining(operation)(name, set, others);
    for (const item2 of set.without(result).values()) set.delete(item2);
    for (const item2 of result.values()) set.add(item2);
    return null;
  };
}
var SET_METHODS = {
  add: changing(["element"], (set, item2) => set.add(item2)),
  discard: changing(["element"], (set, item2) => set.delete(item2)),
  remove: changing(["element"], (set, item2) => {
    if (!set.delete(item2)) throw absent(item2, "set");
  }),
  pop: method([], (set) => {
    const [item2] = set.values();
    if (item2 === void 0) throw empty("set");
    set.delete(item2);
    return item2;
  }),
  clear: changing([], (set) => set.values().map((item2) => set.delete(item2))),
  copy: method([], setOf),
  union: combining(union),
  intersection: combining(intersection),
  difference: combining(difference),
  symmetric_difference: combining(symmetricDifference),
  update: (_, set, others) => {
    for (const items of others) for (const item2 of toList(items)) set.add(item2);
    return null;
  },
  intersection_update: updating(intersection),
  difference_update: updating(difference),
  symmetric_difference_update: updating(symmetricDifference),
  issubset: method(["other"], (set, other) => set.isSubsetOf(setOf(other))),
  issuperset: method(["other"], (set, other) => setOf(other).isSubsetOf(set)),
  isdisjoint: method(["other"], (set, other) => intersection(set, setOf(other)).size() === 0)
};
var LINE_BREAKS = "\\r\\n|[\\n-\\r\\x1c-\\x1e\\x85\\u2028\\u2029]";
function addPart(parts, part) {
  spend(2);
  checkItems(parts.push(part));
}
function separatorOf(value) {
  const separator = asText(value);
  if (separator === "") throw new TemplateError("The separator is empty. To get the characters, use | list.");
  return separator;
}
function splitWords(text, limit) {
  const parts = [];
  for (let start = skipSpace(text, 0); start < text.length; ) {
    let end = parts.length === limit ? text.length : start;
    while (end < text.length && !isSpace(text.charCodeAt(end))) end++;
    addPart(parts, text.slice(start, end));
    start = skipSpace(text, end);
  }
  return parts;
}
function splitWordsFromRight(text, limit) {
  const parts = [];
  for (let end = skipSpaceBack(text, text.length); end > 0; ) {
    let start = parts.length === limit ? 0 : end;
    while (start > 0 && !isSpace(text.charCodeAt(start - 1))) start--;
    addPart(parts, text.slice(start, end));
    end = skipSpaceBack(text, start);
  }
  return parts.reverse();
}
function splitAt(text, separator, limit = -1) {
  spendSearch(text, separator);
  const parts = [];
  let start = 0;
  for (let end = text.indexOf(separator); end !== -1 && parts.length !== limit; end = text.indexOf(separator, start)) {
    addPart(parts, text.slice(start, end));
    start = end + separator.length;
  }
  addPart(parts, text.slice(start));
  return parts;
}
function splitFromRight(text, separator, limit) {
  spendSearch(text, separator);
  const parts = [];
  let end = text.length;
  while (parts.length !== limit && end >= separator.length) {
    const start = text.lastIndexOf(separator, end - separator.length);
    if (start === -1) break;
    addPart(parts, text.slice(start + separator.length, end));
    end = start;
  }
  addPart(parts, text.slice(0, end));
  return parts.reverse();
}
function splitLines(text, keepsEnds = false) {
  const lines = [];
  let start = 0;
  for (const { 0: lineBreak, index } of text.matchAll(new RegExp(LINE_BREAKS, "g"))) {
    addPart(lines, text.slice(start, keepsEnds ? index + lineBreak.length : index));
    start = index + lineBreak.length;
  }
  if (start < text.length) addPart(lines, text.slice(start));
  return lines;
}
function replace(text, old, replacement, count2) {
  if (old !== "") return joinText(splitAt(text, old, count2), replacement, String);
  const parts = ["", ...characterList(text), ""];
  const joined = count2 < 0 ? parts.length : count2 + 1;
  return joinText(parts.slice(0, joined), replacement, String) + parts.slice(joined).join("");
}
var SPLITTING_METHODS = {
  split: method(
    ["sep?", "maxsplit?"],
    (text, separator = null, limit = -1) => separator === null ? splitWords(text, asIndex(limit)) : splitAt(text, separatorOf(separator), asIndex(limit))
  ),
  rsplit: method(
    ["sep?", "maxsplit?"],
    (text, separator = null, limit = -1) => separator === null ? splitWordsFromRight(text, asIndex(limit)) : splitFromRight(text, separatorOf(separator), asIndex(limit))
  ),
  splitlines: method(["keepends?"], (text, keepsEnds = false) => splitLines(text, truthy(keepsEnds))),
  partition: method(["sep"], (text, separator) => {
    const [head = "", tail] = splitAt(text, separatorOf(separator), 1);
    return new Tuple(tail === void 0 ? [head, "", ""] : [head, separator, tail]);
  }),
  rpartition: method(["sep"], (text, separator) => {
    const [head = "", tail] = splitFromRight(text, separatorOf(separator), 1);
    return new Tuple(tail === void 0 ? ["", "", head] : [head, separator, tail]);
  }),
  replace: method(
    ["old", "new", "count?"],
    (text, old, replacement, count2 = -1) => replace(text, asText(old), asText(replacement), asIndex(count2))
  )
};
var ENCODINGS = /* @__PURE__ */ new Map([
  ["utf8", { name: "utf8" }],
  ["ascii", { name: "latin1", outside: new RegExp("\\P{ASCII}", "gu") }],
  ["latin1", { name: "latin1", outside: /[\u0100-\u{10ffff}]/gu }]
]);
function encodingOf(written) {
  const encoding = ENCODINGS.get(asText(written).toLowerCase().replace(/[-_]/g, ""));
  if (encoding) return encoding;
  throw new TemplateError(`The encoding '${asText(written)}' is not supported. Use utf-8, ascii or latin-1.`);
}
var BYTES_METHODS = {
  decode: method(["encoding?", "errors?"], (data, encoding = "utf-8") => data.toString(encodingOf(encoding).name)),
  hex: method([], (data) => data.toString("hex"))
};
var Bytes = class _Bytes extends PyObject {
  constructor(data) {
    super();
    this.data = data;
  }
  data;
  typeName = "bytes";
  attribute(name) {
    return boundMethod(BYTES_METHODS, this.data, name);
  }
  item(key) {
    return itemAt(this.data, key);
  }
  iterate() {
    return this.data;
  }
  size() {
    return this.data.length;
  }
  equals(other) {
    return other instanceof _Bytes && this.data.equals(other.data);
  }
  toRepr() {
    return `b${replaceEach(quoteText(this.data.toString("latin1")), /[^ -~]/g, escapeCodePoint)}`;
  }
};
function encode(text, encoding = "utf-8", errors = "strict") {
  const { name, outside } = encodingOf(encoding);
  const substitute = (character) => {
    if (errors === "ignore" || errors === "replace") return errors === "ignore" ? "" : "?";
    throw new TemplateError(`${asText(encoding)} cannot encode '${character}'. Use utf-8, or errors='ignore'.`);
  };
  return new Bytes(Buffer.from(outside ? replaceEach(text, outside, substitute) : text, name));
}
var MANTISSA_BITS = 53;
var FINEST_SHIFT = 1074;
function fractionOf(value) {
  let scaled = value;
  let shift = 0;
  for (; !Number.isInteger(scaled); shift++) scaled *= 2;
  spend(shift + 8);
  return [BigInt(scaled), 1n << BigInt(shift)];
}
function magnitude(value) {
  return value < 0n ? -value : value;
}
function roundFraction(numerator, denominator) {
  if (numerator < 0n) return -roundFraction(-numerator, denominator);
  const quotient = numerator / denominator;
  const excess = numerator % denominator * 2n - denominator;
  return excess > 0n || excess === 0n && quotient % 2n === 1n ? quotient + 1n : quotient;
}
function scaleAndRound(value, digits) {
  const [numerator, denominator] = fractionOf(value);
  const power = 10n ** BigInt(Math.abs(digits));
  spend(Math.abs(digits));
  return digits < 0 ? roundFraction(numerator, denominator * power) : roundFraction(numerator * power, denominator);
}
function fractionToFloat(numerator, denominator) {
  const top = magnitude(numerator);
  const bottom = magnitude(denominator);
  const shifted = (by) => by < 0 ? [top, bottom << BigInt(-by)] : [top << BigInt(by), bottom];
  let shift = MANTISSA_BITS - bitLength(top) + bitLength(bottom);
  const [high, low] = shifted(shift);
  if (high >= low << BigInt(MANTISSA_BITS)) shift--;
  shift = Math.min(shift, FINEST_SHIFT);
  const half = shift >> 1;
  const size = top === 0n ? 0 : Number(roundFraction(...shifted(shift))) * 2 ** -half * 2 ** (half - shift);
  return numerator < 0n === denominator < 0n ? size : -size;
}
var PLACES = 256n;
var ONE = 1n << PLACES;
function logarithm(value) {
  const ratio = (value - ONE) * ONE / (value + ONE);
  let sum2 = 0n;
  for (let term = ratio, index = 1n; term !== 0n; index += 2n) {
    sum2 += term / index;
    term = term * ratio * ratio / (ONE * ONE);
  }
  return 2n * sum2;
}
function exponential(value) {
  let sum2 = 0n;
  for (let term = ONE, index = 1n; term !== 0n; index++) {
    sum2 += term;
    term = term * value / (index * ONE);
  }
  return sum2;
}
function nearestPower(base, exponent) {
  const estimate = base ** exponent;
  if (estimate === 0 || base === 0 || !Number.isFinite(estimate)) return estimate;
  spend(2e3);
  const [top, bottom] = fractionOf(Math.abs(base));
  const [times, parts] = fractionOf(exponent);
  const baseBits = BigInt(bitLength(top) - bitLength(bottom));
  const logTwo = logarithm(2n * ONE);
  const logResult = (logarithm((top << PLACES - baseBits) / bottom) + baseBits * logTwo) * times / parts;
  const resultBits = logResult / logTwo;
  const mantissa = exponential(logResult % logTwo) * BigInt(Math.sign(estimate));
  return resultBits < 0n ? fractionToFloat(mantissa, ONE << -resultBits) : fractionToFloat(mantissa << resultBits, ONE);
}
var SPEC = /^(?:(.)?([<>=^]))?([-+ ])?(#)?(0)?(\d*)([,_])?(?:\.(\d+))?(.)?$/su;
var RADIXES = { "": 10, d: 10, n: 10, b: 2, o: 8, x: 16, X: 16 };
var FLOAT_TYPES = "eEfFgGn%";
function alignText(text, { fill, align, width }) {
  return pad(text, width, fill, (room) => align === "^" ? Math.floor(room / 2) : align === ">" ? room : 0);
}
function groupDigits(digits, separator, size) {
  spendItems(digits.length);
  const groups = [];
  for (let end = digits.length; end > 0; end -= size) groups.push(digits.slice(Math.max(0, end - size), end));
  return groups.reverse().join(separator);
}
function layOut(negative, lead, whole, tail, spec) {
  const { fill, width, grouping, type } = spec;
  const head = (negative ? "-" : spec.sign.replace("-", "")) + lead;
  let digits = whole;
  if (grouping && whole) {
    const size = (RADIXES[type] ?? 10) === 10 ? 3 : 4;
    const room = fill === "0" && spec.align === "=" ? width - head.length - tail.length : 0;
    const zeros = room - Math.floor((room - 1) / (size + 1)) - whole.length;
    digits = groupDigits(repeatText("0", zeros) + whole, grouping, size);
  }
  return spec.align === "=" ? head + pad(digits + tail, width - head.length, fill, (room) => room) : alignText(head + digits + tail, { ...spec, align: spec.align || ">" });
}
function matchCase(text, type) {
  return type === type.toLowerCase() ? text : text.toUpperCase();
}
function formatInteger(value, spec) {
  const { type, alternate, precision = 0 } = spec;
  const radix = RADIXES[type] ?? 10;
  const digits = matchCase(magnitude(BigInt(value)).toString(radix), type);
  spend(digits.length);
  const lead = alternate && radix !== 10 ? `0${type}` : "";
  return layOut(value < 0, lead, repeatText("0", precision - digits.length) + digits, "", spec);
}
function fixed(size, places, keepsPoint) {
  const digits = String(scaleAndRound(size, places)).padStart(places + 1, "0");
  const point = digits.length - places;
  return digits.slice(0, point) + (places > 0 || keepsPoint ? "." : "") + digits.slice(point);
}
function significant(size, count2) {
  if (size === 0) return ["0".repeat(count2), 0];
  const exponent = Number(size.toExponential(20).split("e")[1]);
  const digits = String(scaleAndRound(size, count2 - 1 - exponent));
  return [digits.slice(0, count2), exponent + digits.length - count2];
}
function scientific(size, places, keepsPoint) {
  const [digits, exponent] = significant(size, places + 1);
  const power = (exponent < 0 ? "-" : "+") + String(Math.abs(exponent)).padStart(2, "0");
  return `${digits[0]}${places > 0 || keepsPoint ? "." : ""}${digits.slice(1)}e${power}`;
}
function general(size, { precision = 6, alternate, type }) {
  const count2 = Math.max(precision, 1);
  const [, exponent] = significant(size, count2);
  const isFixed = exponent >= -4 && exponent < (type === "" ? count2 - 1 : count2);
  const text = isFixed ? fixed(size, count2 - 1 - exponent, alternate) : scientific(size, count2 - 1, alternate);
  if (alternate || !text.includes(".")) return text;
  const trimmed = text.replace(/(?<!0)0+(?=e|$)/, "").replace(/\.(?=e|$)/, "");
  return type === "" && isFixed && !trimmed.includes(".") ? `${trimmed}.0` : trimmed;
}
function floatDigits(size, spec) {
  const { type, precision, alternate } = spec;
  if (!Number.isFinite(size) || type === "" && precision === void 0) return new Float(size).toRepr();
  if ("fF%".includes(type) && type !== "") return fixed(size, precision ?? 6, alternate);
  return type === "e" || type === "E" ? scientific(size, precision ?? 6, alternate) : general(size, spec);
}
function formatFloat(value, spec) {
  const { type, precision = 0 } = spec;
  if (precision > LIMITS.integerBits) throw overLimit("This precision", LIMITS.integerBits, "Ask for fewer digits.");
  const digits = floatDigits(Math.abs(type === "%" ? value * 100 : value), spec);
  const text = matchCase(digits, type) + (type === "%" ? "%" : "");
  const whole = /^\d*/.exec(text)?.[0] ?? "";
  return layOut(isNegative(value), "", whole, text.slice(whole.length), spec);
}
function characterOf(code) {
  if (code < 0 || code > 1114111) throw new TemplateError(`${code} is not the number of a character.`);
  return String.fromCodePoint(Number(code));
}
function parseSpec(written, isText) {
  const match = SPEC.exec(written);
  if (!match) return void 0;
  const [, fill, align, sign = "", alternate, zero, width, grouping = "", precision, type = ""] = match;
  return {
    fill: fill ?? zero ?? " ",
    align: align ?? (zero && !isText ? "=" : ""),
    sign,
    alternate: alternate !== void 0,
    width: Number(width),
    grouping,
    precision: precision === void 0 ? void 0 : Number(precision),
    type
  };
}
function applySpec(value, spec) {
  const { type, precision, grouping, sign, alternate } = spec;
  if (typeof value === "string") {
    if (!"s".includes(type) || sign || grouping || alternate || spec.align === "=") return void 0;
    return alignText(sliceText(value, 0, precision), spec);
  }
  if (grouping && ("nc".includes(type || "-") || grouping === "," && (RADIXES[type] ?? 10) !== 10)) return void 0;
  if (value instanceof Float) return FLOAT_TYPES.includes(type) ? formatFloat(value.value, spec) : void 0;
  if (!isInteger(value)) return void 0;
  const integer2 = typeof value === "boolean" ? Number(value) : value;
  if (type in RADIXES) return precision === void 0 ? formatInteger(integer2, spec) : void 0;
  if (type === "c") return sign || alternate ? void 0 : layOut(false, "", "", characterOf(integer2), spec);
  return FLOAT_TYPES.includes(type) ? formatFloat(toDouble(integer2), spec) : void 0;
}
function formatValue(value, written) {
  if (value instanceof PyObject && value.format) return value.format(written);
  if (written === "") return str(value);
  const subject = plain(value);
  const spec = parseSpec(written, typeof subject === "string");
  const text = spec && applySpec(subject, spec);
  if (text !== void 0) return text;
  throw new TemplateError(
    `The format '${written}' does not suit a '${typeName(value)}'. Change it or convert the value.`
  );
}
var WINDOW = ["start?", "end?"];
function capitalize(text) {
  const [first = ""] = text;
  const [initial = "", ...others] = first.toUpperCase();
  return initial + others.join("").toLowerCase() + text.toLowerCase().slice(first.toLowerCase().length);
}
function title(text) {
  return replaceEach(text, new RegExp("\\p{Cased}+", "gu"), capitalize);
}
function isLower(text) {
  return new RegExp("\\p{Lowercase}", "u").test(text) && !/[\p{Uppercase}\p{Lt}]/u.test(text);
}
function isUpper(text) {
  return new RegExp("\\p{Uppercase}", "u").test(text) && !/[\p{Lowercase}\p{Lt}]/u.test(text);
}
function trim(text, characters, sides = "both") {
  if (characters === null) {
    const start2 = sides === "right" ? 0 : skipSpace(text, 0);
    const end2 = sides === "left" ? text.length : skipSpaceBack(text, text.length, start2);
    spend(text.length - end2 + start2 >> 3);
    return text.slice(start2, end2);
  }
  const unwanted = new Set(characterList(asText(characters)));
  const points = codePoints(text);
  let start = 0;
  let end = points.length;
  while (sides !== "right" && unwanted.has(points[start])) start++;
  while (sides !== "left" && end > start && unwanted.has(points[end - 1])) end--;
  spend(points.length - end + start);
  return sliceText(text, start, end);
}
function center(text, width, fill = " ") {
  return pad(text, width, fill, (room) => Math.floor(room / 2) + (room & width & 1));
}
function justifying(justify) {
  return method(["width", "fillchar?"], (text, width, fill = " ") => {
    if (codePoints(asText(fill)).length !== 1) throw new TemplateError("The fill must be exactly one character.");
    return justify(text, asIndex(width), asText(fill));
  });
}
function windowOf(text, start, end) {
  if (start === null && end === null) return [text, 0];
  const { length: length2 } = codePoints(text);
  const position = (bound) => asIndex(bound) < 0 ? Math.max(0, asIndex(bound) + length2) : asIndex(bound);
  const from = position(start ?? 0);
  const to = Math.min(length2, position(end ?? length2));
  return from > to ? void 0 : [sliceText(text, from, to), from];
}
function finding(search, mustFind) {
  return method(["sub", ...WINDOW], (text, wanted, start = null, end = null) => {
    const window = windowOf(text, start, end);
    const sought = asText(wanted);
    spendSearch(text, sought);
    const index = window?.[0][search](sought) ?? -1;
    if (window && index !== -1) return window[1] + codePoints(window[0].slice(0, index)).length;
    if (mustFind) throw new TemplateError(`The substring ${brief(wanted)} was not found. find() gives -1 instead.`);
    return -1;
  });
}
function matching(test2) {
  return method(["affix", ...WINDOW], (text, affix, start = null, end = null) => {
    const part = windowOf(text, start, end)?.[0];
    const choices = affix instanceof Tuple ? affix.items : [affix];
    spend(choices.length);
    return choices.map(asText).some((choice) => part?.[test2](choice));
  });
}
function count(text, wanted, start = null, end = null) {
  const part = windowOf(text, start, end)?.[0];
  const sought = asText(wanted);
  if (part === void 0) return 0;
  return sought === "" ? codePoints(part).length + 1 : splitAt(part, sought).length - 1;
}
function without(other) {
  return method([], (text) => text !== "" && !other().test(text));
}
function expandTabs(text, size) {
  let column = 0;
  spend(text.length);
  const pieces = text.matchAll(/[\t\n\r]|[^\t\n\r]+/g);
  return joinText(pieces, "", ([piece]) => {
    const shown = piece === "	" ? repeatText(" ", size > 0 ? size - column % size : 0) : piece;
    column = piece === "\n" || piece === "\r" ? 0 : column + codePoints(shown).length;
    return shown;
  });
}
function translationTable(_text, from, to = null, dropped = "") {
  const codeOf = (key) => typeof key === "string" ? key.codePointAt(0) ?? 0 : key;
  if (to === null) return new Dict(mappingEntries(from).map(([key, value]) => [codeOf(key), value]));
  const [keys = [], values = [], removed = []] = [from, to, dropped].map(
    (part) => characterList(asText(part)).map(codeOf)
  );
  if (keys.length !== values.length) throw new TemplateError("maketrans() needs two strings of the same length.");
  return new Dict([...keys, ...removed].map((key, index) => [key, values[index] ?? null]));
}
function translate(text, table) {
  return joinText(characterList(text), "", (character) => {
    const code = character.codePointAt(0) ?? 0;
    const found = table instanceof PyObject ? table.item?.(code) : itemAt(toList(table), code);
    if (found === void 0) return character;
    return typeof found === "number" ? characterOf(found) : asText(found ?? "");
  });
}
var STRING_METHODS = {
  ...SPLITTING_METHODS,
  lower: method([], (text) => text.toLowerCase()),
  upper: method([], (text) => text.toUpperCase()),
  casefold: method(
    [],
    (text) => replaceEach(text.toLowerCase(), new RegExp("\\P{ASCII}", "gu"), (letter) => letter.toUpperCase().toLowerCase())
  ),
  capitalize: method([], capitalize),
  title: method([], title),
  swapcase: method(
    [],
    (text) => replaceEach(text, new RegExp("\\p{Cased}", "gu"), (letter) => isLower(letter) ? letter.toUpperCase() : letter.toLowerCase())
  ),
  strip: method(["chars?"], (text, characters = null) => trim(text, characters)),
  lstrip: method(["chars?"], (text, characters = null) => trim(text, characters, "left")),
  rstrip: method(["chars?"], (text, characters = null) => trim(text, characters, "right")),
  removeprefix: method(
    ["prefix"],
    (text, prefix) => text.startsWith(asText(prefix)) ? text.slice(asText(prefix).length) : text
  ),
  removesuffix: method(
    ["suffix"],
    (text, suffix) => text.endsWith(asText(suffix)) ? text.slice(0, text.length - asText(suffix).length) : text
  ),
  startswith: matching("startsWith"),
  endswith: matching("endsWith"),
  find: finding("indexOf", false),
  rfind: finding("lastIndexOf", false),
  index: finding("indexOf", true),
  rindex: finding("lastIndexOf", true),
  count: method(["sub", ...WINDOW], count),
  join: method(["iterable"], (separator, items) => joinText(iterate(items), separator, asText)),
  center: justifying(center),
  ljust: justifying((text, width, fill) => pad(text, width, fill, () => 0)),
  rjust: justifying((text, width, fill) => pad(text, width, fill, (room) => room)),
  zfill: method(["width"], (text, width) => {
    const sign = /^[+-]/.test(text) ? text.charAt(0) : "";
    return sign + pad(text.slice(sign.length), asIndex(width) - sign.length, "0", (room) => room);
  }),
  expandtabs: method(["tabsize?"], (text, size = 8) => expandTabs(text, asIndex(size))),
  maketrans: method(["x", "y?", "z?"], translationTable),
  translate: method(["table"], translate),
  encode: method(["encoding?", "errors?"], encode),
  isalpha: without(() => new RegExp("\\P{L}", "u")),
  isalnum: without(() => /[^\p{L}\p{N}]/u),
  isdecimal: without(() => new RegExp("\\P{Nd}", "u")),
  isdigit: without(() => /[^\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨]/u),
  isnumeric: without(() => /[^\p{N}一二三四五六七八九十百千万零]/u),
  isidentifier: without(() => new RegExp("^[^\\p{XID_Start}_]|\\P{XID_Continue}", "u")),
  isascii: method([], (text) => !new RegExp("\\P{ASCII}", "u").test(text)),
  isspace: method([], (text) => text !== "" && trim(text, null) === ""),
  isprintable: method([], isPrintable),
  islower: method([], isLower),
  isupper: method([], isUpper),
  istitle: method([], (text) => new RegExp("\\p{Cased}", "u").test(text) && title(text) === text)
};
var NAMED_ENTITIES = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: "\xA0",
  copy: "\xA9",
  reg: "\xAE",
  euro: "\u20AC",
  pound: "\xA3",
  laquo: "\xAB",
  raquo: "\xBB",
  ndash: "\u2013",
  mdash: "\u2014",
  hellip: "\u2026"
};
var INSERTING = ["replace", "center", "ljust", "rjust"];
function unescapeHtml(text) {
  return replaceEach(text, /&(?:#\d+|#x[\da-f]+|[a-z]+);/gi, (entity) => {
    const name = entity.slice(1, -1);
    if (!name.startsWith("#")) return ownEntry(NAMED_ENTITIES, name) ?? entity;
    const code = Number(`0${name.slice(1)}`);
    return String.fromCodePoint(code > 0 && code <= 1114111 ? code : 65533);
  });
}
function removeEnclosed(text, opening, closing) {
  let kept = "";
  for (let from = 0; ; ) {
    const start = text.indexOf(opening, from);
    const end = start === -1 ? -1 : text.indexOf(closing, start);
    if (end === -1) return kept + text.slice(from);
    spend(4);
    kept += text.slice(from, start);
    from = end + closing.length;
  }
}
function stripTags(text) {
  const bare = removeEnclosed(removeEnclosed(text, "<!--", "-->"), "<", ">");
  return unescapeHtml(joinText(splitWords(bare, -1), " ", String));
}
function marked(result) {
  if (Array.isArray(result)) return result.map(marked);
  if (result instanceof Tuple) return new Tuple(result.items.map(marked));
  return typeof result === "string" ? new Markup(result) : result;
}
function markupMethod(name) {
  if (name === "unescape") return (_, text) => unescapeHtml(text);
  if (name === "striptags") return (_, text) => stripTags(text);
  const plainMethod = ownEntry(STRING_METHODS, name);
  if (!plainMethod) return void 0;
  return (_, text, args, kwargs) => {
    const escaped = args.map((value, index) => {
      if (name === "join") return toList(value).map(escapeHtml);
      return index === 1 && INSERTING.includes(name) ? escapeHtml(value) : value;
    });
    return marked(plainMethod(name, text, escaped, kwargs));
  };
}
var INT_METHODS = {
  bit_length: method([], (value) => bitLength(BigInt(value))),
  bit_count: method([], (value) => splitAt(magnitude(BigInt(value)).toString(2), "1").length - 1),
  conjugate: method([], (value) => value),
  as_integer_ratio: method([], (value) => new Tuple([value, 1]))
};
function hex({ value }) {
  if (!Number.isFinite(value)) return new Float(value).toRepr();
  const sign = isNegative(value) ? "-" : "";
  if (value === 0) return `${sign}0x0.0p+0`;
  const bytes = Buffer.alloc(8);
  bytes.writeDoubleBE(Math.abs(value));
  const biased = bytes.readUInt16BE() >> 4;
  const exponent = Math.max(biased, 1) - 1023;
  return `${sign}0x${Math.min(biased, 1)}.${bytes.toString("hex").slice(3)}p${exponent < 0 ? "" : "+"}${exponent}`;
}
var FLOAT_METHODS = {
  is_integer: method([], ({ value }) => Number.isInteger(value)),
  conjugate: method([], (float) => float),
  hex: method([], hex),
  as_integer_ratio: method([], (float) => {
    if (!Number.isFinite(float.value)) throw new TemplateError(`${float.toRepr()} is not a ratio of integers.`);
    return new Tuple(fractionOf(float.value).map(normalizeInt));
  })
};
function intAttribute(value, name) {
  return ownEntry({ real: value, imag: 0, numerator: value, denominator: 1 }, name) ?? boundMethod(INT_METHODS, value, name);
}
function floatAttribute(float, name) {
  return ownEntry({ real: float, imag: new Float(0) }, name) ?? boundMethod(FLOAT_METHODS, float, name);
}
var PREFIX_BASES = { "0b": 2, "0o": 8, "0x": 16 };
var DECIMAL = /^(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/;
function splitSign(text) {
  spend(text.length >> 3);
  const bare = strip(text).toLowerCase();
  return [bare.startsWith("-"), bare.replace(/^[+-]/, "")];
}
function parseInteger(text, wantedBase) {
  const [negative, unsigned] = splitSign(text);
  const prefixed = PREFIX_BASES[unsigned.slice(0, 2)];
  const base = wantedBase || (prefixed ?? 10);
  const written = base === prefixed ? unsigned.slice(2).replace(/^_/, "") : unsigned;
  if (base < 2 || base > 36 || !/^[\da-z_]+$/.test(written) || /^_|__|_$/.test(written)) return void 0;
  const digits = written.replaceAll("_", "");
  if (new RegExp(`[^0-${Math.min(base - 1, 9)}${base > 10 ? `a-${(base - 1).toString(36)}` : ""}]`).test(digits)) {
    return void 0;
  }
  checkIntegerBits(digits.length * Math.log2(base));
  spend(digits.length * digits.length >> 8);
  let value = 0n;
  for (const digit of digits) value = value * BigInt(base) + BigInt(Number.parseInt(digit, base));
  return normalizeInt(negative ? -value : value);
}
function parseDouble(text) {
  const [negative, unsigned] = splitSign(text);
  if (unsigned === "nan") return Number.NaN;
  const bare = unsigned.replace(/(?<=\d)_(?=\d)/g, "");
  const isInfinite = bare === "inf" || bare === "infinity";
  if (!isInfinite && !DECIMAL.test(bare)) return void 0;
  return (isInfinite ? Number.POSITIVE_INFINITY : Number(bare)) * (negative ? -1 : 1);
}
function toInt(value, base = 10) {
  const subject = plain(value);
  if (typeof subject === "string") return parseInteger(subject, base);
  if (subject instanceof Undefined) throw subject.error();
  if (!(subject instanceof PyObject)) return numeric(subject);
  return Number.isNaN(subject.toFloat?.()) ? void 0 : subject.toInt?.();
}
function toFloat(value) {
  const subject = plain(value);
  if (typeof subject === "string") return parseDouble(subject);
  if (subject instanceof Undefined) throw subject.error();
  if (subject instanceof PyObject) return subject.toFloat?.();
  const number = numeric(subject);
  return number === void 0 ? void 0 : toDouble(number);
}
var DIRECTIVE = /%(?:\(([^)]*)\))?([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?[hlL]?(.?)/gsu;
function convertText(value, letter) {
  if (letter === "s") return str(value);
  if (letter === "r") return repr(value);
  return letter === "a" ? replaceEach(repr(value), new RegExp("\\P{ASCII}", "gu"), escapeCodePoint) : void 0;
}
function formatOne(value, spec, escapes) {
  const { type } = spec;
  const asText2 = { ...spec, fill: " ", align: spec.align === "<" ? "<" : ">" };
  const text = escapes && type === "s" ? escapeHtml(value) : convertText(value, type);
  if (text !== void 0) return alignText(sliceText(text, 0, spec.precision), asText2);
  const subject = plain(value);
  const isText = typeof subject === "string";
  if (type === "c") {
    return alignText(isText && codePoints(subject).length === 1 ? subject : characterOf(asIndex(value)), asText2);
  }
  if (/[diuoxX]/.test(type)) {
    const integer2 = isText || /[oxX]/.test(type) && !isInteger(value) ? void 0 : toInt(value);
    if (integer2 !== void 0) return formatInteger(integer2, spec);
  } else if (/[eEfFgG]/.test(type)) {
    const float = isText ? void 0 : toFloat(value);
    if (float !== void 0) return formatFloat(float, spec);
  } else throw new TemplateError(`'%${type}' is not a format. Write a per cent sign as %%.`);
  throw wrongType(`a number for %${type}`, value, "Convert it, or use %s.");
}
function specOf(flags, width, precision, type) {
  const isLeft = flags.includes("-") || width < 0;
  const hasZeros = flags.includes("0") && !isLeft;
  return {
    fill: hasZeros ? "0" : " ",
    align: isLeft ? "<" : hasZeros ? "=" : ">",
    sign: ["+", " "].find((sign) => flags.includes(sign)) ?? "",
    alternate: flags.includes("#"),
    width: Math.abs(width),
    grouping: "",
    precision,
    type
  };
}
function percentFormat(template, values, escapes = false) {
  const queue = values instanceof Tuple ? values.items : [values];
  const isIndexable = Array.isArray(values) || values instanceof PyObject && values.item && !(values instanceof Tuple);
  let used = 0;
  const take = () => {
    const value = queue[used++];
    if (value === void 0) throw new TemplateError("Not enough values for the format string. Give one for each %.");
    return value;
  };
  const named = (key) => {
    const value = values instanceof PyObject ? values.item?.(key) : void 0;
    used = queue.length;
    if (value === void 0) throw new TemplateError(`The format string needs a dict with the key '${key}'.`);
    return value;
  };
  const amount = (written) => written === "*" ? asIndex(take()) : Number(written);
  let result = "";
  let end = 0;
  for (const match of template.matchAll(DIRECTIVE)) {
    const [whole, key, flags = "", width = "", precision, type = ""] = match;
    result += template.slice(end, match.index);
    end = match.index + whole.length;
    if (whole === "%%") result += "%";
    else {
      const spec = specOf(
        flags,
        amount(width),
        precision === void 0 ? void 0 : Math.max(0, amount(precision)),
        type
      );
      result += formatOne(key === void 0 ? take() : named(key), spec, escapes);
    }
    spend(16);
    checkText(result.length);
  }
  if (used < queue.length && !isIndexable) {
    throw new TemplateError("Not all values were used by the format string. Give it a %s for each.");
  }
  spendText(result.length + template.length - end);
  return result + template.slice(end);
}
var FIELD = /^([^.[!:{]*)((?:\.[^.[!:{]+|\[[^\]]+\])*)(?:!(.))?(?::(.*))?$/s;
var LOOKUP = /\.([^.[]+)|\[([^\]]+)\]/g;
function keyOf(written) {
  return /^\d+$/.test(written) ? Number(written) : written;
}
function unbalanced(brace) {
  return new TemplateError(`The format string has a lone '${brace}'. Write it twice to print it.`);
}
function endOfField(template, start) {
  let open = 0;
  for (let index = start; index < template.length; index++) {
    if (template[index] === "{") open++;
    else if (template[index] === "}" && --open === 0) return index;
  }
  throw unbalanced("{");
}
var Formatter = class {
  constructor(source) {
    this.source = source;
  }
  source;
  numbering;
  nextIndex = 0;
  format(template, depth) {
    if (depth > 2) throw new TemplateError("The fields of this format string are nested too deeply.");
    const braces = /[{}]/g;
    let result = "";
    let end = 0;
    for (let match = braces.exec(template); match; match = braces.exec(template)) {
      const { 0: brace, index } = match;
      const isDoubled = template[index + 1] === brace;
      if (brace === "}" && !isDoubled) throw unbalanced(brace);
      const last = isDoubled ? index + 1 : endOfField(template, index);
      result += template.slice(end, index) + (isDoubled ? brace : this.field(template.slice(index + 1, last), depth));
      end = last + 1;
      braces.lastIndex = end;
      spend(16 + last - index);
      checkText(result.length);
    }
    spendText(result.length + template.length - end);
    return result + template.slice(end);
  }
  argument(name) {
    const key = name === "" ? this.nextIndex++ : keyOf(name);
    if (typeof key === "number") {
      const numbering = name === "" ? "automatic" : "manual";
      this.numbering ??= numbering;
      if (this.numbering !== numbering) throw new TemplateError("Number all the fields of a format string, or none.");
    }
    const value = this.source.argument(key);
    if (value === void 0) throw new TemplateError(`The format string has no value for {${key}}. Pass one.`);
    return value;
  }
  field(written, depth) {
    const match = FIELD.exec(written);
    if (!match) throw new TemplateError(`Cannot read the field {${written}}. Write a literal brace twice.`);
    const [, name = "", lookups = "", letter, spec = ""] = match;
    let value = this.argument(name);
    for (const [, attribute2, key = ""] of lookups.matchAll(LOOKUP)) {
      value = attribute2 ? this.source.attribute(value, attribute2) : this.source.item(value, keyOf(key));
    }
    const shown = letter === void 0 ? value : convertText(value, letter);
    if (shown === void 0) throw new TemplateError(`Unknown conversion !${letter}. Use !s, !r or !a.`);
    const text = formatValue(shown, spec && this.format(spec, depth + 1));
    return this.source.escapes && !(shown instanceof Markup) ? escapeHtml(text) : text;
  }
};
function formatFields(template, source) {
  return new Formatter(source).format(template, 0);
}
function format(template, argument) {
  const source = { argument, attribute: getAttribute, item: getItem, escapes: template instanceof Markup };
  return likeText(template, formatFields(str(template), source));
}
function textAttribute(target, name) {
  if (name === "format") {
    return new PyFunction(
      name,
      (args, kwargs) => format(target, (key) => typeof key === "number" ? args[key] : kwargs.get(key))
    );
  }
  if (name === "format_map") {
    return builtin(name, ["mapping"], (mapping2 = null) => format(target, (key) => findItem(mapping2, key)));
  }
  const found = target instanceof Markup ? markupMethod(name) : ownEntry(STRING_METHODS, name);
  if (!found) return void 0;
  return new PyFunction(name, (args, kwargs) => {
    const text = str(target);
    spendText(text.length);
    return found(name, text, args, kwargs);
  });
}
function builtinAttribute(target, name) {
  if (target instanceof Dict) return boundMethod(DICT_METHODS, target, name);
  if (target instanceof Tuple) return boundMethod(SEQUENCE_METHODS, target.items, name);
  if (target instanceof PySet) return boundMethod(SET_METHODS, target, name);
  if (target instanceof Range) return boundMethod(SEQUENCE_METHODS, toList(target), name);
  if (target instanceof Float) return floatAttribute(target, name);
  return target instanceof PyText ? textAttribute(target, name) : void 0;
}
function findAttribute(target, name) {
  if (target instanceof PyObject) {
    const own = target.attribute?.(name);
    return own === void 0 ? builtinAttribute(target, name) : own;
  }
  if (typeof target === "string") return textAttribute(target, name);
  if (Array.isArray(target)) return boundMethod(LIST_METHODS, target, name);
  return target === null ? void 0 : intAttribute(typeof target === "boolean" ? Number(target) : target, name);
}
function findItem(target, key) {
  const subject = plain(target);
  if (Array.isArray(subject)) return itemAt(subject, key);
  if (typeof subject !== "string") return subject instanceof PyObject ? subject.item?.(key) : void 0;
  const character = itemAt(codePoints(subject), key);
  return character && likeText(target, character);
}
function missing(target, key) {
  const name = typeof key === "string" ? key : void 0;
  const problem = `'${typeName(target)} object' has no ${name === void 0 ? "element" : "attribute"} ${brief(key)}`;
  return missingValue(name, `${problem}. Correct it, or test it with 'is defined'.`);
}
function getAttribute(target, name) {
  let found = findAttribute(target, name);
  if (found === void 0) found = findItem(target, name);
  return found === void 0 ? missing(target, name) : found;
}
function getItem(target, key) {
  let found = findItem(target, key);
  if (found === void 0 && typeof key === "string") found = findAttribute(target, key);
  return found === void 0 ? missing(target, key) : found;
}
var import_parser = (0, import_runtime_shared.__toESM)(require_parser(), 1);
function present(...nodes) {
  return nodes.filter((node) => node !== void 0);
}
function argumentNodes({ positional, keywords, spread, spreadKeywords }) {
  return [...positional, ...keywords.map(({ value }) => value), ...present(spread, spreadKeywords)];
}
function parameterNodes(parameters) {
  return parameters.flatMap(({ target, fallback }) => present(target, fallback));
}
function children(node) {
  switch (node.kind) {
    case "list":
    case "tuple":
    case "dict":
    case "concat":
    case "unpack":
      return node.items;
    case "attribute":
      return [node.target];
    case "item":
      return [node.target, node.key];
    case "slice":
      return [node.target, ...node.bounds];
    case "call":
      return [node.callee, ...argumentNodes(node.args)];
    case "filter":
    case "test":
      return [node.input, ...argumentNodes(node.args)];
    case "unary":
      return [node.operand];
    case "binary":
    case "and":
    case "or":
      return [node.left, node.right];
    case "compare":
      return [node.first, ...node.rest.map(({ operand }) => operand)];
    case "conditional":
      return present(node.test, node.chosen.body, node.otherwise?.body);
    case "member":
      return [node.namespace];
    case "output":
    case "do":
      return [node.value];
    case "if":
      return node.arms.flatMap(({ test: test2, body }) => [...present(test2), ...body]);
    case "for":
      return [node.target, node.items, ...node.each.body, ...node.otherwise?.body ?? [], ...present(node.filter)];
    case "set":
      return [node.target, node.value];
    case "capture":
      return [...present(node.target, node.value), ...node.body];
    case "with":
      return [...node.bindings.flatMap(({ target, value }) => [target, value]), ...node.body];
    case "macro":
      return [...parameterNodes(node.parameters), ...node.body];
    case "call-block":
      return [node.call, ...parameterNodes(node.parameters), ...node.body];
    default:
      return [];
  }
}
function storedNames(target) {
  if (target.kind === "unpack") return target.items.flatMap(storedNames);
  return target.kind === "store" ? [target.name] : [];
}
function describe({ type, value }) {
  if (type === "end") return "the end of the template";
  return type === "string" ? "a string" : `'${value.slice(0, 40)}'`;
}
var TokenParser = class extends import_parser.Parser {
  constructor(source) {
    const lexer = new Lexer2(source);
    super(lexer);
    this.source = source;
    this.lexer = lexer;
  }
  source;
  branches = [];
  lexer;
  nesting = 0;
  /** The offset of the next token. */
  here() {
    return this.peekToken().at;
  }
  sees(type, value) {
    const token = this.peekToken();
    return token.value === value && token.type === type;
  }
  skipOperator(operator) {
    return this.skipValue("operator", operator);
  }
  unexpected(wanted, token = this.peekToken()) {
    const advice = token.value === "{" ? " Inside a tag, leave out the inner {{ }}." : "";
    return this.source.error(`Expected ${wanted} but found ${describe(token)}.${advice}`, token.at);
  }
  demand(type, wanted) {
    if (this.peekToken().type !== type) throw this.unexpected(wanted);
    return this.nextToken();
  }
  demandOperator(operator) {
    if (!this.skipOperator(operator)) throw this.unexpected(`'${operator}'`);
  }
  /** Items with commas between them, up to and including `closing`. A comma may follow the last one. */
  parseSeparated(closing, parseItem) {
    while (!this.skipOperator(closing)) {
      parseItem();
      if (!this.skipOperator(",") && !this.sees("operator", closing)) throw this.unexpected(`',' or '${closing}'`);
    }
  }
  addBranch(branch) {
    return this.branches.push(branch) - 1;
  }
  checkNesting(depth, at) {
    if (depth <= LIMITS.nesting) return;
    const { message } = overLimit("The nesting here", LIMITS.nesting, "Move some of it into {% set %} or a macro.");
    throw this.source.error(message, at);
  }
  enter() {
    this.checkNesting(++this.nesting, this.here());
  }
  leave(result) {
    this.nesting--;
    return result;
  }
  /** A chain such as `a + b + c` is read in a loop, yet its tree is as deep as it is long. */
  checkHeight(node, depth = 0) {
    this.checkNesting(depth, node.at);
    for (const child of children(node)) this.checkHeight(child, depth + 1);
  }
  parseNot() {
    this.enter();
    return this.leave(super.parseNot());
  }
  /** Our node for what one of nunjucks's rules gave. */
  adopt(node, depth = 0) {
    if ("kind" in node) return node;
    this.checkNesting(depth, this.here());
    if (node.typename === "Not") {
      const operand = this.adopt(node.target, depth + 1);
      return { kind: "unary", at: operand.at, operator: "not", operand };
    }
    const left = this.adopt(node.left, depth + 1);
    const right = this.adopt(node.right, depth + 1);
    if (node.typename === "Pow") return { kind: "binary", at: left.at, operator: "**", left, right };
    return { kind: node.typename === "Or" ? "or" : "and", at: left.at, left, right };
  }
};
var NO_ARGUMENTS = { positional: [], keywords: [], spread: void 0, spreadKeywords: void 0 };
var LITERAL_TOKENS = ["string", "int", "float"];
function namedConstant(name) {
  if (name === "true" || name === "True") return true;
  if (name === "false" || name === "False") return false;
  return name === "none" || name === "None" ? null : void 0;
}
var OperandParser = class extends TokenParser {
  /** One item, or a tuple when there are commas. Only in brackets may it be empty. */
  parseTuple(parseItem = () => this.parseExpression()) {
    const at = this.here();
    const first = parseItem();
    if (!this.sees("operator", ",")) return first;
    const items = [first];
    while (this.skipOperator(",") && !this.atTupleEnd()) items.push(parseItem());
    return { kind: "tuple", at, items };
  }
  atTupleEnd() {
    const { type } = this.peekToken();
    return type === "variable-end" || type === "block-end" || this.sees("operator", ")");
  }
  parseUnary() {
    let node = this.parseSigned();
    for (; ; ) {
      const { at } = this.peekToken();
      if (this.skipOperator("|")) node = this.parseOneFilter(node);
      else if (this.skipSymbol("is")) node = this.parseTest(node);
      else if (this.sees("operator", "(")) node = { kind: "call", at, callee: node, args: this.parseArguments() };
      else return node;
    }
  }
  parseSigned() {
    const { type, value, at } = this.peekToken();
    if (type !== "operator" || value !== "-" && value !== "+") return this.parseLookups(this.parseAtom());
    this.nextToken();
    this.enter();
    return this.leave({ kind: "unary", at, operator: value, operand: this.parseSigned() });
  }
  parseAtom() {
    const token = this.nextToken();
    const { type, value, at } = token;
    if (type === "symbol") {
      const constant2 = namedConstant(value);
      return constant2 === void 0 ? { kind: "name", at, name: value } : { kind: "constant", at, value: constant2 };
    }
    if (type === "string") {
      let text = value;
      while (this.peekToken().type === "string") text += this.nextToken().value;
      return { kind: "constant", at, value: text };
    }
    if (type === "int") return this.integer(token);
    if (type === "float") return { kind: "constant", at, value: new Float(Number(value.replaceAll("_", ""))) };
    if (type === "operator" && value === "(") return this.parseGroup(at);
    if (type === "operator" && (value === "[" || value === "{")) return this.parseCollection(token);
    throw this.unexpected("an expression", token);
  }
  integer({ value, at }) {
    const digits = value.replaceAll("_", "");
    const small = Number(digits);
    if (Number.isSafeInteger(small)) return { kind: "constant", at, value: small };
    if (digits.length * 4 > LIMITS.integerBits) throw this.source.error("This number is too long. Quote it.", at);
    return { kind: "constant", at, value: normalizeInt(BigInt(digits)) };
  }
  parseGroup(at) {
    if (this.skipOperator(")")) return { kind: "tuple", at, items: [] };
    const node = this.parseTuple();
    this.demandOperator(")");
    return node;
  }
  parseCollection({ value, at }) {
    const isList = value === "[";
    const items = [];
    this.parseSeparated(isList ? "]" : "}", () => {
      if (!isList && this.sees("operator", "{")) throw this.unexpected("a key");
      items.push(this.parseExpression());
      if (isList) return;
      this.demandOperator(":");
      items.push(this.parseExpression());
    });
    return { kind: isList ? "list" : "dict", at, items };
  }
  parseLookups(atom) {
    let node = atom;
    for (; ; ) {
      const { type, value } = this.peekToken();
      if (type !== "operator") return node;
      if (value === "(") node = { kind: "call", at: node.at, callee: node, args: this.parseArguments() };
      else if (value === ".") node = this.parseDotted(node);
      else if (value === "[") node = this.parseSubscript(node);
      else return node;
    }
  }
  parseDotted(target) {
    this.nextToken();
    const token = this.nextToken();
    if (token.type === "symbol") return { kind: "attribute", at: token.at, target, name: token.value };
    if (token.type !== "int") throw this.unexpected("a name after the dot", token);
    return { kind: "item", at: token.at, target, key: this.integer(token) };
  }
  parseSubscript(target) {
    const { at } = this.nextToken();
    if (this.skipOperator("]")) return { kind: "item", at, target, key: { kind: "tuple", at, items: [] } };
    const none = { kind: "constant", at, value: null };
    const bound = () => this.sees("operator", ":") || this.sees("operator", "]") ? none : this.parseExpression();
    const start = this.sees("operator", ":") ? none : this.parseTuple();
    const node = this.skipOperator(":") ? { kind: "slice", at, target, bounds: [start, bound(), this.skipOperator(":") ? bound() : none] } : { kind: "item", at, target, key: start };
    this.demandOperator("]");
    return node;
  }
  parseArguments() {
    const positional = [];
    const keywords = [];
    const named = /* @__PURE__ */ new Set();
    let spread;
    let spreadKeywords;
    this.nextToken();
    this.parseSeparated(")", () => {
      const first = this.peekToken();
      if (spreadKeywords) throw this.unexpected("')' after the ** argument");
      if (this.skipOperator("**")) spreadKeywords = this.parseExpression();
      else if (!spread && this.skipOperator("*")) spread = this.parseExpression();
      else {
        const value = this.parseExpression();
        const isWord = first.type === "symbol" && (value.kind === "name" || value.kind === "constant");
        if (isWord && this.skipOperator("=")) {
          if (named.has(first.value)) throw this.source.error(`'${first.value}' is given twice. Keep one.`, first.at);
          named.add(first.value);
          keywords.push({ name: first.value, value: this.parseExpression() });
        } else if (spread || keywords.length > 0) {
          throw this.source.error("A positional argument cannot come this late. Name it or move it up.", first.at);
        } else positional.push(value);
      }
    });
    return { positional, keywords, spread, spreadKeywords };
  }
  parseDottedName(wanted) {
    let name = this.demand("symbol", wanted).value;
    while (this.skipOperator(".")) name += `.${this.demand("symbol", wanted).value}`;
    return name;
  }
  parseOneFilter(input) {
    const at = this.here();
    const name = this.parseDottedName("the name of a filter");
    return { kind: "filter", at, input, name, args: this.sees("operator", "(") ? this.parseArguments() : NO_ARGUMENTS };
  }
  parseTest(input) {
    const negated = this.skipSymbol("not");
    const at = this.here();
    const name = this.parseDottedName("the name of a test");
    const test2 = { kind: "test", at, input, name, args: this.parseTestArguments() };
    return negated ? { kind: "unary", at, operator: "not", operand: test2 } : test2;
  }
  /** A test may take one argument without brackets, as in `n is divisibleby 3`. */
  parseTestArguments() {
    if (this.sees("operator", "(")) return this.parseArguments();
    if (this.sees("symbol", "is")) throw this.unexpected("'and' or 'or' between two tests");
    const { type, value } = this.peekToken();
    const startsOperand = LITERAL_TOKENS.includes(type) || type === "symbol" && value !== "else" && value !== "or" && value !== "and" || type === "operator" && (value === "[" || value === "{");
    return startsOperand ? { ...NO_ARGUMENTS, positional: [this.parseLookups(this.parseAtom())] } : NO_ARGUMENTS;
  }
};
var COMPARISONS2 = ["==", "!=", "<", "<=", ">", ">="];
var SUMS = ["+", "-"];
var PRODUCTS = ["*", "/", "//", "%"];
var ExpressionParser = class extends OperandParser {
  /** Reads an expression that is not part of another one. */
  whole(parse) {
    const before = this.lexer.count;
    const node = parse();
    if (this.lexer.count - before > LIMITS.nesting) this.checkHeight(node);
    return node;
  }
  /** An expression without an inline `if`. */
  parseCondition() {
    return this.adopt(this.parseOr());
  }
  parseExpression() {
    const at = this.here();
    let node = this.parseCondition();
    while (this.sees("symbol", "if")) node = this.parseConditional(node, at);
    return node;
  }
  parseConditional(body, at) {
    const content = { start: at, end: this.nextToken().at };
    const start = this.here();
    const test2 = this.parseCondition();
    const condition = { start, end: this.here() };
    const chosen = { body, branch: this.addBranch({ kind: "if", at, content, condition }) };
    if (!this.skipSymbol("else")) return { kind: "conditional", at, test: test2, chosen, otherwise: void 0 };
    const elseAt = this.here();
    this.enter();
    const other = this.leave(this.parseExpression());
    const branch = this.addBranch({
      kind: "else",
      at: elseAt,
      content: { start: elseAt, end: this.here() },
      condition
    });
    return { kind: "conditional", at, test: test2, chosen, otherwise: { body: other, branch } };
  }
  takeOperator(operators) {
    const { type, value } = this.peekToken();
    if (type !== "operator" || !operators.includes(value)) return void 0;
    return this.nextToken().value;
  }
  takeComparison() {
    if (this.peekToken().type !== "symbol") return this.takeOperator(COMPARISONS2);
    if (this.skipSymbol("in")) return "in";
    if (!this.skipSymbol("not")) return void 0;
    if (!this.skipSymbol("in")) throw this.unexpected("'in' after 'not'");
    return "not in";
  }
  parseIn() {
    const first = this.parseSum();
    const at = this.here();
    const rest = [];
    for (let operator = this.takeComparison(); operator; operator = this.takeComparison()) {
      rest.push({ operator, operand: this.parseSum() });
    }
    return rest.length > 0 ? { kind: "compare", at, first, rest } : first;
  }
  parseSum() {
    let left = this.parseJoined();
    for (; ; ) {
      const at = this.here();
      const operator = this.takeOperator(SUMS);
      if (!operator) return left;
      left = { kind: "binary", at, operator, left, right: this.parseJoined() };
    }
  }
  parseJoined() {
    const first = this.parseProduct();
    if (!this.sees("operator", "~")) return first;
    const items = [first];
    while (this.skipOperator("~")) items.push(this.parseProduct());
    return { kind: "concat", at: first.at, items };
  }
  parseProduct() {
    let left = this.adopt(this.parsePow());
    for (; ; ) {
      const at = this.here();
      const operator = this.takeOperator(PRODUCTS);
      if (!operator) return left;
      left = { kind: "binary", at, operator, left, right: this.adopt(this.parsePow()) };
    }
  }
};
var TargetParser = class extends ExpressionParser {
  parseName() {
    const { value: name, at } = this.demand("symbol", "a name");
    if (namedConstant(name) !== void 0) throw this.source.error(`Cannot assign to '${name}'. Use another name.`, at);
    return { kind: "store", at, name };
  }
  parseTarget(allowsMembers = false) {
    const first = this.parseSingleTarget(allowsMembers);
    if (!this.sees("operator", ",")) return first;
    const items = [first];
    while (this.skipOperator(",") && !this.atTupleEnd()) items.push(this.parseSingleTarget(allowsMembers));
    return { kind: "unpack", at: first.at, items };
  }
  parseSingleTarget(allowsMembers) {
    if (this.skipOperator("(")) {
      this.enter();
      const inner = this.leave(this.parseTarget());
      this.demandOperator(")");
      return inner;
    }
    const store2 = this.parseName();
    if (!allowsMembers || !this.skipOperator(".")) return store2;
    const namespace = { kind: "name", at: store2.at, name: store2.name };
    return { kind: "member", at: store2.at, namespace, name: this.demand("symbol", "a name").value };
  }
  parseValue() {
    return this.whole(() => this.parseExpression());
  }
  parseParameters() {
    const parameters = [];
    const names = /* @__PURE__ */ new Set();
    this.demandOperator("(");
    if (this.skipOperator(")")) return parameters;
    do {
      const target = this.parseName();
      const { name, at } = target;
      if (names.has(name)) throw this.source.error(`There are two parameters called '${name}'. Rename one.`, at);
      names.add(name);
      if (this.skipOperator(":")) this.skipTypeHint();
      const fallback = this.skipOperator("=") ? this.parseValue() : void 0;
      if (!fallback && parameters.at(-1)?.fallback) {
        throw this.source.error(`'${name}' follows a parameter with a default. Give it one too, or move it up.`, at);
      }
      parameters.push({ target, fallback });
    } while (this.skipOperator(","));
    this.demandOperator(")");
    return parameters;
  }
  skipTypeHint() {
    this.enter();
    this.demand("symbol", "the name of a type");
    if (this.skipOperator("[")) this.parseSeparated("]", () => this.skipTypeHint());
    this.leave(void 0);
  }
  /** What follows a materialization's name. Its one parameter is `supported_languages`. */
  parseMaterializationOptions(at) {
    let fallback = { kind: "list", at, items: [{ kind: "constant", at, value: "sql" }] };
    while (this.skipOperator(",")) {
      if (this.skipSymbol("default")) continue;
      const isAdapter = this.skipSymbol("adapter");
      if (!isAdapter && !this.skipSymbol("supported_languages")) {
        throw this.unexpected("'default', 'adapter' or 'supported_languages'");
      }
      this.demandOperator("=");
      const value = this.parseValue();
      if (!isAdapter) fallback = value;
    }
    return [{ target: { kind: "store", at, name: "supported_languages" }, fallback }];
  }
};
var TemplateParser = class extends TargetParser {
  parseTemplate() {
    return { source: this.source, body: this.parseStatements([]).body, branches: this.branches };
  }
  /** Reads up to the end of the template, or just past the name of a tag that is one of `closers`. */
  parseStatements(closers) {
    const body = [];
    const start = this.here();
    for (; ; ) {
      const token = this.nextToken();
      const { type, at } = token;
      if (type === "end") return { body, content: { start, end: at }, closer: token };
      if (type === "data") body.push({ kind: "text", at, text: token.value });
      else if (type === "variable-start") {
        body.push({ kind: "output", at, value: this.parseValues() });
        this.demand("variable-end", "'}}'");
      } else {
        const tag = this.demand("symbol", "the name of a tag");
        if (closers.includes(tag.value)) return { body, content: { start, end: at }, closer: tag };
        body.push(this.parseTag(tag, closers));
        this.demand("block-end", "'%}'");
      }
    }
  }
  /** Ends the opening tag and reads its body. The first of `closers` is the end tag. */
  parseSection(tag, closers = [`end${tag.value}`]) {
    this.skipOperator(":");
    this.demand("block-end", "'%}'");
    this.enter();
    const section = this.leave(this.parseStatements(closers));
    if (section.closer.type !== "end") return section;
    throw this.source.error(`This {% ${tag.value} %} is never closed. Add {% ${closers[0]} %}.`, tag.at);
  }
  arm(kind, at, condition, { body, content }) {
    return { body, branch: this.addBranch({ kind, at, content, condition }) };
  }
  parseValues() {
    return this.whole(() => this.parseTuple());
  }
  parseConditions() {
    return this.whole(() => this.parseTuple(() => this.parseCondition()));
  }
  parseTag(tag, closers) {
    const { value: name, at } = tag;
    switch (name) {
      case "if":
        return this.parseIfTag(tag);
      case "for":
        return this.parseForTag(tag);
      case "set":
        return this.parseSetTag(tag);
      case "do":
        return { kind: "do", at, value: this.parseValues() };
      case "print":
        return { kind: "output", at, value: this.parsePrinted(at) };
      case "break":
      case "continue":
        return { kind: name, at };
      case "call":
        return this.parseCallTag(tag);
      case "filter":
        return this.parseCapture(tag, void 0, this.parseOneFilter({ kind: "captured", at }));
      case "with":
        return this.parseWithTag(tag);
      case "block":
        return this.parseBlockTag(tag);
      case "autoescape":
        return this.parseAutoescapeTag(tag);
      case "macro":
        return this.parseDefinition(tag, "dbt_macro__", () => this.parseParameters());
      case "test":
      case "data_test":
        return this.parseDefinition(tag, "dbt_macro__test_", () => this.parseParameters());
      case "materialization":
        return this.parseDefinition(tag, "dbt_macro__materialization_", () => this.parseMaterializationOptions(at));
      case "docs":
        return this.parseDefinition(tag, "dbt_docs__", () => []);
      case "include":
      case "import":
      case "from":
      case "extends":
        while (this.peekToken().type !== "block-end") this.nextToken();
        return { kind: "refusal", at, message: `dbt cannot load other templates with {% ${name} %}. Use a macro.` };
      default: {
        const advice = closers[0] ? `The open block needs {% ${closers[0]} %}.` : "Correct or remove it.";
        throw this.source.error(`Unknown tag '${name}'. ${advice}`, at);
      }
    }
  }
  parsePrinted(at) {
    const value = this.parseValues();
    return value.kind === "tuple" ? { kind: "concat", at, items: value.items } : value;
  }
  parseIfTag(tag) {
    const arms = [];
    for (let opener = tag; ; ) {
      const start = this.here();
      const test2 = this.parseConditions();
      const condition = { start, end: this.here() };
      const section = this.parseSection(tag, ["endif", "elif", "else"]);
      arms.push({ test: test2, ...this.arm(opener === tag ? "if" : "elif", opener.at, condition, section) });
      opener = section.closer;
      if (opener.value === "else") {
        arms.push({ test: void 0, ...this.arm("else", opener.at, condition, this.parseSection(tag)) });
      }
      if (opener.value !== "elif") return { kind: "if", at: tag.at, arms };
    }
  }
  parseForTag(tag) {
    const start = this.here();
    const target = this.parseTarget();
    if (!this.skipSymbol("in")) throw this.unexpected("'in'");
    const items = this.parseConditions();
    const filter = this.skipSymbol("if") ? this.parseValue() : void 0;
    const recursive = this.skipSymbol("recursive");
    const condition = { start, end: this.here() };
    const section = this.parseSection(tag, ["endfor", "else"]);
    const { closer } = section;
    const each = this.arm("for", tag.at, condition, section);
    const otherwise = closer.value === "else" ? this.arm("else", closer.at, condition, this.parseSection(tag)) : void 0;
    return { kind: "for", at: tag.at, target, items, filter, recursive, each, otherwise };
  }
  parseSetTag(tag) {
    const target = this.parseTarget(true);
    if (this.skipOperator("=")) return { kind: "set", at: tag.at, target, value: this.parseValues() };
    if (this.sees("operator", "[")) {
      throw this.source.error("{% set %} cannot assign to an item. Use {% do d.update({key: value}) %}.", this.here());
    }
    return this.parseCapture(tag, target, { kind: "captured", at: tag.at });
  }
  parseCapture(tag, target, input) {
    let value = input;
    while (this.skipOperator("|")) value = this.parseOneFilter(value);
    this.checkHeight(value);
    return { kind: "capture", at: tag.at, target, value, body: this.parseSection(tag).body };
  }
  parseCallTag(tag) {
    const parameters = this.sees("operator", "(") ? this.parseParameters() : [];
    const call2 = this.parseValue();
    if (call2.kind !== "call") throw this.source.error("{% call %} needs a call. Add () after the name.", tag.at);
    return { kind: "call-block", at: tag.at, call: call2, parameters, body: this.parseSection(tag).body };
  }
  parseWithTag(tag) {
    const bindings2 = [];
    while (this.peekToken().type !== "block-end") {
      if (bindings2.length > 0) this.demandOperator(",");
      const target = this.parseTarget();
      this.demandOperator("=");
      bindings2.push({ target, value: this.parseValue() });
    }
    return { kind: "with", at: tag.at, bindings: bindings2, body: this.parseSection(tag).body };
  }
  /** With no template to extend, a block renders where it stands. */
  parseBlockTag(tag) {
    const { name } = this.parseName();
    this.skipSymbol("scoped");
    const { body } = this.parseSection(tag);
    this.skipSymbol(name);
    return { kind: "with", at: tag.at, bindings: [], body };
  }
  parseAutoescapeTag(tag) {
    const setting = this.parseValue();
    const { body } = this.parseSection(tag);
    if (setting.kind === "constant" && setting.value === false) return { kind: "with", at: tag.at, bindings: [], body };
    return { kind: "refusal", at: tag.at, message: "{% autoescape %} is not supported. Use the escape filter." };
  }
  /** dbt prefixes these names, which is why a model cannot call a macro that it defines itself. */
  parseDefinition(tag, prefix, parseParameters) {
    const name = prefix + this.parseName().name;
    return { kind: "macro", at: tag.at, name, parameters: parseParameters(), body: this.parseSection(tag).body };
  }
};
function parseSource(source) {
  return new TemplateParser(source).parseTemplate();
}
function parseTemplate(source, file, firstLine = 1) {
  return parseSource(new Source(source, file, firstLine));
}
var ALL_KINDS = ["macro", "test", "materialization", "snapshot", "docs"];
var TAG_NAME = /[-+]?\s*([A-Za-z_]\w*)/y;
var BLOCK_NAME = /^\s+([A-Za-z_]\w*)/;
var ADAPTER = /,\s*adapter\s*=\s*["']([^"']*)/;
var STATEMENT_STOP = /['"]|%\}/g;
var EXPRESSION_STOP = /['"]|\}\}/g;
function isCallable(kind) {
  return kind !== "snapshot" && kind !== "docs";
}
var BlockScanner = class {
  constructor(text, file) {
    this.text = text;
    this.file = file;
    this.lines = new LineCounter(text, file);
  }
  text;
  file;
  offset = 0;
  lines;
  error(message, at) {
    return new TemplateError(message, this.lines.locate(at));
  }
  moveAfter(pattern, start, closing) {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) throw this.error(`This tag is never closed. End it with ${closing}.`, start);
    this.offset = pattern.lastIndex;
  }
  moveAfterTag(stop, start, closing) {
    for (; ; ) {
      this.moveAfter(stop, start, closing);
      const last = this.offset - 1;
      if (this.text[last] === "}") return;
      this.offset = endOfString(this.text, last);
      if (this.offset === -1) throw this.error(`This string is never closed. End it with ${this.text[last]}.`, last);
    }
  }
  nextTag() {
    const { text } = this;
    for (OPENING.lastIndex = this.offset; OPENING.test(text); OPENING.lastIndex = this.offset) {
      this.offset = OPENING.lastIndex;
      const start = this.offset - 2;
      if (text[start + 1] === "{") this.moveAfterTag(EXPRESSION_STOP, start, "}}");
      else if (text[start + 1] === "#") this.moveAfter(/#\}/g, start, "#}");
      else {
        TAG_NAME.lastIndex = this.offset;
        const name = TAG_NAME.exec(text)?.[1];
        if (name === "raw") this.moveAfter(RAW_CLOSING, start, "{% endraw %}");
        else if (name) {
          const nameEnd = TAG_NAME.lastIndex;
          this.moveAfterTag(STATEMENT_STOP, start, "%}");
          return { name, start, nameEnd, end: this.offset };
        }
      }
    }
    return void 0;
  }
  block(kind, opening, closing) {
    const { text, file } = this;
    const header = text.slice(opening.nameEnd, opening.end);
    const name = BLOCK_NAME.exec(header)?.[1];
    if (!name) throw this.error(`This ${kind} has no name. Write {% ${opening.name} its_name ... %}.`, opening.start);
    const bodyStart = text[opening.end - 3] === "-" ? skipSpace(text, opening.end) : opening.end;
    const bodyEnd = text[closing.start + 2] === "-" ? skipSpaceBack(text, closing.start, bodyStart) : closing.start;
    const { line, column } = this.lines.locate(opening.start);
    return {
      kind,
      name,
      adapter: kind === "materialization" ? ADAPTER.exec(header)?.[1] ?? "default" : void 0,
      file,
      line,
      column,
      source: text.slice(opening.start, closing.end),
      body: text.slice(bodyStart, bodyEnd),
      bodyLine: this.lines.locate(bodyStart).line
    };
  }
  unclosed({ name, start }) {
    return this.error(`This {% ${name} %} is never closed. Add {% end${name} %}.`, start);
  }
  closeControl(tag, opening) {
    if (!opening) throw this.error(`This {% ${tag.name} %} closes nothing. Remove it.`, tag.start);
    if (tag.name.slice(3) !== opening.name) throw this.unclosed(opening);
  }
  scan(kinds) {
    const blocks = [];
    const controls = [];
    let open;
    for (let tag = this.nextTag(); tag; tag = this.nextTag()) {
      const { name } = tag;
      const kind = name === "data_test" ? "test" : name;
      if (name === "if" || name === "for") controls.push(tag);
      else if (name === "endif" || name === "endfor") this.closeControl(tag, controls.pop());
      else if (name === open?.closer) {
        blocks.push(this.block(open.kind, open.tag, tag));
        open = void 0;
      } else if (kinds.includes(kind)) {
        if (open && open.kind !== kind && !(isCallable(open.kind) && isCallable(kind))) continue;
        if (open) throw this.unclosed(open.tag);
        const control = controls.at(-1);
        if (control) {
          throw this.error(`A ${kind} cannot be inside {% ${control.name} %}. Close that tag first.`, control.start);
        }
        open = { kind, tag, closer: `end${name}` };
      }
    }
    if (open) throw this.unclosed(open.tag);
    return blocks;
  }
};
function scanBlocks(source, file, kinds = ALL_KINDS) {
  return new BlockScanner(source, file).scan(kinds);
}
var parsedBlocks = /* @__PURE__ */ new WeakMap();
function parseBlock(block) {
  let template = parsedBlocks.get(block);
  if (!template) {
    template = isCallable(block.kind) ? parseSource(new Source(block.source, block.file, block.line, block.column)) : parseTemplate(block.body, block.file, block.bodyLine);
    parsedBlocks.set(block, template);
  }
  return template;
}
function treeOf(subject) {
  return "kind" in subject ? parseBlock(subject) : subject;
}
function dropBlankLines(text) {
  const lines = text.split("\n");
  const last = lines.length - 1;
  return lines.map((line, index) => index < last ? line.trimEnd() : line).filter((line, index) => line !== "" || index === 0 || index === last).join("\n");
}
function tidy(lexer, text) {
  let [result, start] = ["", 0];
  for (let token = lexer.next(text, 0); token; token = lexer.next(text, token.end)) {
    if (token.kind !== "quoted") continue;
    result += dropBlankLines(text.slice(start, token.start)) + text.slice(token.start, token.end);
    start = token.end;
  }
  return result + dropBlankLines(text.slice(start));
}
var SqlText = class {
  lexer = new import_sql_lexer_shared.Lexer();
  /** Equal for two places that are within the same kind of quote or comment. */
  get state() {
    return this.lexer.state;
  }
  /** Tidies the runs of text around Jinja comments as one. A comment between two spaces leaves one space. */
  tidyAround(runs) {
    if (runs.length === 1) return tidy(this.lexer, runs.join(""));
    const probe = this.lexer.copy();
    let joined = "";
    let afterSpace = false;
    for (const run of runs) {
      const text = afterSpace && !probe.isInQuotes ? run.replace(/^[ \t]+/, "") : run;
      tidy(probe, text);
      joined += text;
      if (text !== "") afterSpace = /\s/.test(text.slice(-1));
    }
    return tidy(this.lexer, joined);
  }
};
var BRANCHING = ["if", "for", "macro", "call", "set", "filter"];
var CAPTURING = ["set", "filter"];
var Canonicalizer = class {
  constructor(lexer) {
    this.lexer = lexer;
  }
  lexer;
  pieces = [];
  sql = new SqlText();
  openTags = [];
  captures = 0;
  isSure = true;
  read() {
    for (let token = this.lexer.nextToken(); token.type !== "end"; ) {
      token = token.type === "data" ? this.readText(token) : this.readTag(token);
    }
    return this.pieces;
  }
  readText(first) {
    const runs = [];
    let token = first;
    for (; token.type === "data"; token = this.lexer.nextToken()) runs.push(token.value);
    const tidied = this.sql.tidyAround(runs);
    let text = this.isSure && this.captures === 0 ? tidied : runs.join("");
    if (this.pieces.length === 0) text = text.trimStart();
    if (token.type === "end") text = text.trimEnd();
    if (text !== "") this.pieces.push({ at: first.at, text: JSON.stringify(text) });
    return token;
  }
  readTag(opening) {
    const tokens = [];
    for (let token = opening; ; token = this.lexer.nextToken()) {
      tokens.push(token);
      this.pieces.push({ at: token.at, text: token.type === "string" ? JSON.stringify(token.value) : token.value });
      if (token.type === "block-end" || token.type === "variable-end") break;
    }
    if (opening.type === "block-start") this.followTag(tokens);
    else if (mayPrintLoneQuote(tokens)) this.isSure = false;
    return this.lexer.nextToken();
  }
  followTag(tokens) {
    const name = tokens[1]?.value ?? "";
    const open = this.openTags.at(-1);
    if (BRANCHING.includes(name) && !(name === "set" && isAssignment(tokens))) {
      this.openTags.push({ name, state: this.sql.state });
      if (CAPTURING.includes(name)) this.captures++;
    } else if (open && (name === "else" || name === "elif" || name === `end${open.name}`)) {
      if (open.state !== this.sql.state) this.isSure = false;
      if (!name.startsWith("end")) return;
      this.openTags.pop();
      if (CAPTURING.includes(open.name)) this.captures--;
    }
  }
};
function isAssignment(tokens) {
  return tokens.find(({ type, value }) => type === "operator" && (value === "=" || value === "|"))?.value === "=";
}
function mayPrintLoneQuote(tokens) {
  const isArgumentList = [];
  let argumentLists = 0;
  let printed = "";
  for (const [index, { type, value }] of tokens.entries()) {
    if (type === "string" && argumentLists === 0) printed += value;
    if (type === "operator" && value === ")" && isArgumentList.pop()) argumentLists--;
    if (type !== "operator" || value !== "(") continue;
    const before = tokens[index - 1];
    const follows = before?.type === "symbol" && !["if", "else", "and", "or", "not", "in"].includes(before.value);
    isArgumentList.push(follows);
    if (follows) argumentLists++;
  }
  return ["'", '"', "$$"].some((quote2) => printed.split(quote2).length % 2 === 0);
}
function canonicalPieces(source) {
  return new Canonicalizer(new Lexer2(source)).read();
}
function joinPieces(pieces) {
  return pieces.map(({ text }) => text).join(" ");
}
function fingerprint(text) {
  const source = new Source(text, "");
  try {
    return joinPieces(canonicalPieces(source));
  } catch (error) {
    if (error instanceof TemplateError) return `! ${source.text}`;
    throw error;
  }
}
function pieceAt(pieces, offset) {
  let low = 0;
  for (let high = pieces.length; low < high; ) {
    const middle = low + high >> 1;
    if ((pieces[middle]?.at ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
function branches(subject) {
  const { source, branches: spans } = treeOf(subject);
  if (spans.length === 0) return [];
  const pieces = canonicalPieces(source);
  const within = ({ start, end }) => pieces.slice(pieceAt(pieces, start), pieceAt(pieces, end));
  const claimed = /* @__PURE__ */ new Set();
  const described = spans.map((span, index) => {
    const own = within(span.content).filter((piece) => !claimed.has(piece));
    for (const piece of own) claimed.add(piece);
    return { span, index, content: joinPieces(own) };
  });
  return described.sort((first, second) => first.span.at - second.span.at).map(({ span: { kind, at, condition }, index, content }) => {
    const { file, line } = source.locate(at);
    return { source, index, kind, file, line, content, condition: joinPieces(within(condition)) };
  });
}
var CHOOSING = ["if", "conditional", "compare", "test", "and", "or", "unary", "dict"];
var withDescendants = (node) => [node, ...children(node).flatMap(withDescendants)];
function choicesOf({ body }) {
  const nodes = body.flatMap(withDescendants);
  return {
    chooses: nodes.some(({ kind }) => CHOOSING.includes(kind)),
    constants: nodes.flatMap((node) => node.kind === "constant" ? [node.value] : [])
  };
}
function literal(node) {
  return node.kind === "constant" && typeof node.value === "string" ? node.value : void 0;
}
function dotted(node) {
  if (node.kind === "name") return node.name;
  if (node.kind !== "attribute" && node.kind !== "item") return void 0;
  const name = node.kind === "attribute" ? node.name : literal(node.key);
  const owner = name === void 0 ? void 0 : dotted(node.target);
  return owner && `${owner}.${name}`;
}
function describeCall(callee, { args }) {
  const literalKeywords = new Map(args.keywords.map(({ name, value }) => [name, literal(value)]));
  if (args.spreadKeywords) literalKeywords.set("**", void 0);
  return {
    callee,
    literalArgs: [...args.positional.map(literal), ...args.spread ? [void 0] : []],
    literalKeywords,
    computedKeywords: new Set(args.keywords.filter(({ value }) => value.kind !== "constant").map(({ name }) => name))
  };
}
function bindings(node) {
  if (node.kind === "for") return { names: [...storedNames(node.target), "loop"], body: node.each.body };
  if (node.kind !== "macro" && node.kind !== "call-block") return void 0;
  return { names: node.parameters.map(({ target }) => target.name), body: node.body };
}
function references(subject) {
  const found = { names: /* @__PURE__ */ new Set(), attributes: /* @__PURE__ */ new Set(), calls: [] };
  const visit = (node, scopes) => {
    const path = dotted(node.kind === "call" ? node.callee : node);
    if (path !== void 0) {
      if (node.kind === "call") found.calls.push(describeCall(path, node));
      else if (node.kind !== "name") found.attributes.add(path);
      else if (!scopes.some((scope) => scope.has(path))) found.names.add(path);
    }
    const bound = bindings(node);
    const body = bound && new Set(bound.body);
    const inner = bound ? [...scopes, new Set(bound.names)] : scopes;
    for (const child of children(node)) visit(child, body?.has(child) ? inner : scopes);
  };
  for (const statement of treeOf(subject).body) visit(statement, []);
  return found;
}
var BranchCoverage = class {
  /** By file, then by text: one file can hold many templates. */
  files = /* @__PURE__ */ new Map();
  record({ source, index }) {
    let texts = this.files.get(source.file);
    if (!texts) {
      texts = /* @__PURE__ */ new Map();
      this.files.set(source.file, texts);
    }
    texts.set(source.text, (texts.get(source.text) ?? /* @__PURE__ */ new Set()).add(index));
  }
  reached({ source, index }) {
    return this.files.get(source.file)?.get(source.text)?.has(index) ?? false;
  }
};
var FLOAT_DIGITS = 330;
function divisionByZero() {
  return new TemplateError("Division by zero. Test the divisor first.");
}
function floatModulo(left, right) {
  const remainder = left % right;
  if (remainder === 0) return right < 0 ? -0 : 0;
  return remainder < 0 !== right < 0 ? remainder + right : remainder;
}
function floatFloorDivide(left, right) {
  const remainder = left % right;
  const quotient = (left - remainder) / right - (remainder !== 0 && remainder < 0 !== right < 0 ? 1 : 0);
  if (quotient === 0) return isNegative(left / right) ? -0 : 0;
  return Math.floor(quotient) + (quotient - Math.floor(quotient) > 0.5 ? 1 : 0);
}
function floatPower(base, exponent) {
  if (base === 0 && exponent < 0) throw divisionByZero();
  if (!Number.isFinite(base) || !Number.isFinite(exponent)) return base === 1 ? 1 : base ** exponent;
  const result = nearestPower(base, exponent);
  if (Number.isNaN(result)) throw new TemplateError("A fractional power of a negative number is not supported.");
  if (!Number.isFinite(result)) throw new TemplateError("This power is too large for a float. Use integers.");
  return result;
}
var FLOAT_OPERATORS = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "//": floatFloorDivide,
  "%": floatModulo,
  "**": floatPower
};
function bigModulo(left, right) {
  return (left % right + right) % right;
}
function bigPower(base, exponent) {
  if (magnitude(base) <= 1n) return exponent === 0n ? 1n : base ** (2n - exponent % 2n);
  checkIntegerBits((bitLength(base) - 1) * Number(exponent));
  return base ** exponent;
}
var BIG_OPERATORS = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "//": (left, right) => (left - bigModulo(left, right)) / right,
  "%": bigModulo,
  "**": bigPower
};
function integerOperation(operator, left, right) {
  if (typeof left === "number" && typeof right === "number" && operator !== "**") {
    const result = FLOAT_OPERATORS[operator](left, right);
    if (operator === "/") return new Float(result);
    if (Number.isSafeInteger(result)) return result + 0;
  }
  spend(bitLength(BigInt(left)) * bitLength(BigInt(right)) >> 14);
  if (operator === "/") return new Float(finite(fractionToFloat(BigInt(left), BigInt(right))));
  return normalizeInt(BIG_OPERATORS[operator](BigInt(left), BigInt(right)));
}
function numberOperation(operator, first, second) {
  const left = numeric(first);
  const right = numeric(second);
  if (left === void 0 || right === void 0) return void 0;
  if (right === 0 && (operator === "/" || operator === "//" || operator === "%")) throw divisionByZero();
  if (isInteger(first) && isInteger(second) && !(operator === "**" && right < 0)) {
    return integerOperation(operator, left, right);
  }
  return new Float(FLOAT_OPERATORS[operator](toDouble(left), toDouble(right)));
}
function joinItems(left, right) {
  checkItems(left.length + right.length);
  spend(left.length + right.length >> 3);
  return left.concat(right);
}
function add(first, second) {
  const left = plain(first);
  const right = plain(second);
  if (typeof left === "string" && typeof right === "string") {
    spendText(left.length + right.length);
    const isMarkup = first instanceof Markup || second instanceof Markup;
    return isMarkup ? new Markup(escapeHtml(first) + escapeHtml(second)) : left + right;
  }
  if (Array.isArray(left) && Array.isArray(right)) return joinItems(left, right);
  return left instanceof Tuple && right instanceof Tuple ? new Tuple(joinItems(left.items, right.items)) : void 0;
}
function repeatItems(items, times) {
  const length2 = items.length && Math.max(0, items.length * times);
  spendItems(length2);
  return Array.from({ length: length2 }, (_, index) => items[index % items.length] ?? null);
}
function repeat(sequence, count2) {
  if (!isInteger(count2)) return void 0;
  const subject = plain(sequence);
  if (typeof subject === "string") return likeText(sequence, repeatText(subject, Number(count2)));
  if (Array.isArray(subject)) return repeatItems(subject, Number(count2));
  return subject instanceof Tuple ? new Tuple(repeatItems(subject.items, Number(count2))) : void 0;
}
function sequenceOperation(operator, left, right) {
  if (operator === "+") return add(left, right);
  if (operator === "*") return repeat(left, right) ?? repeat(right, left);
  const template = plain(left);
  if (operator !== "%" || typeof template !== "string") return void 0;
  return likeText(left, percentFormat(template, right, left instanceof Markup));
}
function binary(operator, left, right) {
  const result = numberOperation(operator, left, right) ?? sequenceOperation(operator, left, right) ?? (left instanceof PyObject ? left.binary?.(operator, right, false) : void 0) ?? (right instanceof PyObject ? right.binary?.(operator, left, true) : void 0);
  if (result !== void 0) return result;
  const advice = operator === "+" ? "Join text with ~, or convert one side." : "Convert them with | int or | float.";
  throw new TemplateError(`Cannot apply ${operator} to '${typeName(left)}' and '${typeName(right)}'. ${advice}`);
}
function unary(operator, operand) {
  const value = numeric(operand);
  if (value === void 0) {
    const result = operand instanceof PyObject ? operand.unary?.(operator) : void 0;
    if (result === void 0) throw wrongType("a number", operand, "Convert it with | int or | float.");
    return result;
  }
  const flips = operator === "-" || operator === "abs" && isNegative(Number(value));
  if (operand instanceof Float) return flips ? new Float(-operand.value) : operand;
  return flips && value !== 0 ? -value : value;
}
function round(value, digits) {
  if (value instanceof Float) {
    if (!Number.isFinite(value.value) || digits > FLOAT_DIGITS) return value;
    const places = Math.max(digits, -FLOAT_DIGITS);
    const size = Number(`${scaleAndRound(Math.abs(value.value), places)}e${-places}`);
    return new Float(isNegative(value.value) ? -size : size);
  }
  if (isInteger(value)) {
    const unit = bigPower(10n, BigInt(Math.max(0, -digits)));
    return normalizeInt(roundFraction(BigInt(value), unit) * unit);
  }
  if (value instanceof PyObject && value.round) return value.round(digits);
  throw wrongType("a number to round", value, "Convert it with | float.");
}
var PyIterator = class extends PyObject {
  constructor(source, typeName2 = "generator") {
    super();
    this.typeName = typeName2;
    this.#source = source[Symbol.iterator]();
  }
  typeName;
  #source;
  iterate() {
    const next = () => {
      spend(4);
      return this.#source.next();
    };
    return { [Symbol.iterator]: () => ({ next }) };
  }
};
function attributeKey(attribute2, fallback = null) {
  if (attribute2 === null) return (item2) => item2;
  const path = typeof attribute2 === "string" ? splitAt(attribute2, ".").map((part) => /^\d+$/.test(part) ? Number(part) : part) : [attribute2];
  return (item2) => {
    let value = item2;
    spend(path.length * 4);
    for (const part of path) {
      value = getItem(value, part);
      if (fallback !== null && value instanceof Undefined) value = fallback;
    }
    return value;
  };
}
function caseKey(key, caseSensitive) {
  if (truthy(caseSensitive)) return key;
  return (item2) => {
    const value = key(item2);
    return typeof plain(value) === "string" ? asText(value).toLowerCase() : value;
  };
}
function integer(value, fallback = 0, base = 10) {
  const direct = toInt(value, typeof base === "number" ? base : -1);
  if (direct !== void 0) return direct;
  const float = toFloat(value);
  return float !== void 0 && Number.isFinite(float) ? new Float(float).toInt() : fallback;
}
function truncated(value) {
  const whole = typeof plain(value) === "string" ? void 0 : toInt(value);
  if (whole === void 0) throw wrongType("a number to round", value, "Convert it with | float.");
  return whole;
}
function rounded(value, precision = 0, how = "common") {
  if (how === "common") return precision === null ? truncated(round(value, 0)) : round(value, asIndex(precision));
  if (how !== "ceil" && how !== "floor") throw new TemplateError("round's method must be 'common', 'ceil' or 'floor'.");
  const direction = how === "ceil" ? 1 : -1;
  const scale = binary("**", 10, precision);
  const scaled = binary("*", value, scale);
  const whole = truncated(scaled);
  return binary("/", compare(scaled, whole) * direction > 0 ? binary("+", whole, direction) : whole, scale);
}
function fileSize(value, isBinary = false) {
  const bytes = toFloat(value);
  if (bytes === void 0) throw wrongType("a number of bytes", value);
  const base = truthy(isBinary) ? 1024 : 1e3;
  if (bytes < base) return bytes === 1 ? "1 Byte" : `${new Float(bytes).toInt()} Bytes`;
  const prefixes = base === 1024 ? "KMGTPEZY" : "kMGTPEZY";
  let power = 1;
  while (power < prefixes.length && bytes >= base ** (power + 1)) power++;
  const amount = formatValue(new Float(base * bytes / base ** (power + 1)), ".1f");
  return `${amount} ${prefixes[power - 1]}${base === 1024 ? "iB" : "B"}`;
}
var NUMBER_FILTERS = {
  abs: method([], (value) => unary("abs", value)),
  int: method(["default?", "base?"], integer),
  float: method(["default?"], (value, fallback = new Float(0)) => {
    const float = toFloat(value);
    return float === void 0 ? fallback : new Float(float);
  }),
  round: method(["precision?", "method?"], rounded),
  filesizeformat: method(["binary?"], fileSize)
};
var Group = class extends Tuple {
  attribute(name) {
    return this.items[["grouper", "list"].indexOf(name)];
  }
};
function orUndefined(item2, which) {
  return item2 === void 0 ? missingValue(void 0, `There is no ${which} item: the sequence is empty.`) : item2;
}
function orderedItems(sequence) {
  if (sequence instanceof PyIterator || sequence instanceof PySet) throw wrongType("a list", sequence, "Add | list.");
  return Array.isArray(sequence) ? sequence : toList(sequence);
}
function length(value) {
  const size = sizeOf(value);
  if (size !== void 0) return size;
  throw wrongType("something with a length", value, value instanceof PyIterator ? "Add | list before it." : "");
}
function reverse(value) {
  if (typeof plain(value) === "string") return slice(value, null, null, -1);
  const items = toList(value).reverse();
  return value instanceof PyIterator || value instanceof PySet ? items : new PyIterator(items, "list_reverseiterator");
}
function sort(items, reversed = false, caseSensitive = false, attribute2 = null) {
  const attributes = typeof attribute2 === "string" ? splitAt(attribute2, ",") : [attribute2];
  const keys = attributes.map((one) => caseKey(attributeKey(one), caseSensitive));
  return sorted(toList(items), (item2) => keys.map((key) => key(item2)), truthy(reversed));
}
function pairs(mapping2) {
  return mappingEntries(mapping2).map((entry) => new Tuple(entry));
}
function sortDict(mapping2, caseSensitive = false, by = "key", reversed = false) {
  if (by !== "key" && by !== "value")
    throw new TemplateError("dictsort sorts by 'key' or by 'value'. Give one of them.");
  return sorted(pairs(mapping2), caseKey(attributeKey(by === "key" ? 0 : 1), caseSensitive), truthy(reversed));
}
function groupBy(items, attribute2, fallback = null, caseSensitive = false) {
  const label = attributeKey(attribute2, fallback);
  const key = caseKey(label, caseSensitive);
  const groups = [];
  for (const item2 of sorted(toList(items), key)) {
    const last = groups.at(-1);
    if (last && equals(key(last[0] ?? null), key(item2))) last.push(item2);
    else groups.push([item2]);
  }
  return groups.map((members) => new Group([label(members[0] ?? null), members]));
}
function extreme(direction) {
  return method(["case_sensitive?", "attribute?"], (items, caseSensitive = false, attribute2 = null) => {
    const key = caseKey(attributeKey(attribute2), caseSensitive);
    let best;
    for (const item2 of toList(items)) {
      const candidate = { item: item2, key: key(item2) };
      if (!best || compare(candidate.key, best.key) * direction > 0) best = candidate;
    }
    return orUndefined(best?.item, direction > 0 ? "largest" : "smallest");
  });
}
function sum(items, attribute2 = null, start = 0) {
  if (typeof start === "string") throw new TemplateError("sum cannot add strings. Use the join filter.");
  return toList(items).map(attributeKey(attribute2)).reduce((total, item2) => binary("+", total, item2), start);
}
function* unique(items, caseSensitive = false, attribute2 = null) {
  const key = caseKey(attributeKey(attribute2), caseSensitive);
  const seen = new PySet();
  for (const item2 of iterate(items)) {
    const before = seen.size();
    seen.add(key(item2));
    if (seen.size() > before) yield item2;
  }
}
function* batches(items, size, fill = null) {
  let batch = [];
  for (const item2 of iterate(items)) {
    if (equals(batch.length, size)) {
      yield batch;
      batch = [];
    }
    spend(1);
    checkItems(batch.push(item2));
  }
  if (batch.length === 0) return;
  const room = fill === null ? 0 : Math.max(0, asIndex(size) - batch.length);
  spendItems(room);
  yield batch.concat(Array(room).fill(fill));
}
function* columns(items, wanted, fill = null) {
  const all = toList(items);
  const count2 = asIndex(wanted);
  if (count2 === 0) throw new TemplateError("slice needs at least one slice.");
  const longer = all.length % count2;
  const start = (index) => index * Math.floor(all.length / count2) + Math.min(index, longer);
  for (let index = 0; index < count2; index++) {
    const column = all.slice(start(index), start(index + 1));
    yield fill !== null && index >= longer ? [...column, fill] : column;
  }
}
function* entries(mapping2) {
  if (!(mapping2 instanceof Undefined)) yield* pairs(mapping2);
}
function lazy(parameters, generate) {
  return method(parameters, (input, ...args) => new PyIterator(generate(input, ...args)));
}
var SEQUENCE_FILTERS = {
  length: method([], length),
  count: method([], length),
  list: method([], toList),
  is_list: method([], (value) => Array.isArray(value)),
  first: method([], (items) => {
    const [first] = iterate(items);
    return orUndefined(first, "first");
  }),
  last: method([], (items) => orUndefined(orderedItems(items).at(-1), "last")),
  random: method([], (items) => orUndefined(orderedItems(items)[Math.floor(Math.random() * length(items))], "random")),
  join: method(["d?", "attribute?"], (items, separator = "", attribute2 = null) => {
    const key = attributeKey(attribute2);
    return joinText(iterate(items), str(separator), (item2) => str(key(item2)));
  }),
  reverse: method([], reverse),
  sort: method(["reverse?", "case_sensitive?", "attribute?"], sort),
  dictsort: method(["case_sensitive?", "by?", "reverse?"], sortDict),
  groupby: method(["attribute", "default?", "case_sensitive?"], groupBy),
  min: extreme(-1),
  max: extreme(1),
  sum: method(["attribute?", "start?"], sum),
  unique: lazy(["case_sensitive?", "attribute?"], unique),
  batch: lazy(["linecount", "fill_with?"], batches),
  slice: lazy(["slices", "fill_with?"], columns),
  items: lazy([], entries)
};
function test(holds) {
  return method([], holds);
}
function comparing(operator, ...names) {
  const compare2 = method([operator === "in" ? "seq" : "other"], COMPARISONS[operator]);
  return Object.fromEntries([operator, ...names].map((name) => [name, compare2]));
}
function isSequence(value) {
  const subject = plain(value);
  return subject instanceof PyObject ? Boolean(subject.size && subject.item) : isIterable(subject);
}
var VALUE_TESTS = {
  defined: test((value) => !(value instanceof Undefined)),
  undefined: test((value) => value instanceof Undefined),
  none: test((value) => value === null),
  boolean: test((value) => typeof value === "boolean"),
  true: test((value) => value === true),
  false: test((value) => value === false),
  integer: test((value) => isInteger(value) && typeof value !== "boolean"),
  float: test((value) => value instanceof Float),
  number: test((value) => isInteger(value) || value instanceof PyObject && value.toFloat !== void 0),
  string: test((value) => typeof plain(value) === "string"),
  mapping: test(isMapping),
  sequence: test(isSequence),
  iterable: test(isIterable),
  callable: test((value) => value instanceof PyObject && value.call !== void 0),
  escaped: test((value) => value instanceof Markup),
  lower: test((value) => isLower(asText(str(value)))),
  upper: test((value) => isUpper(asText(str(value)))),
  odd: test((value) => equals(binary("%", value, 2), 1)),
  even: test((value) => equals(binary("%", value, 2), 0)),
  divisibleby: method(["num"], (value, divisor) => equals(binary("%", value, divisor), 0)),
  sameas: method(["other"], (value, other) => typeof value === "string" ? equals(value, other) : value === other),
  ...comparing("in"),
  ...comparing("==", "eq", "equalto"),
  ...comparing("!=", "ne"),
  ...comparing("<", "lt", "lessthan"),
  ...comparing("<=", "le"),
  ...comparing(">", "gt", "greaterthan"),
  ...comparing(">=", "ge")
};
var WIDTH = 80;
function keyOrder(key) {
  if (numeric(key) !== void 0) return ["int", key];
  return [typeName(key), typeof key === "string" ? key : repr(key)];
}
function withSortedKeys(value) {
  return descend(() => {
    spend(32);
    if (Array.isArray(value)) return value.map(withSortedKeys);
    if (value instanceof Tuple) return new Tuple(value.items.map(withSortedKeys));
    if (!(value instanceof Dict)) return value;
    return new Dict(sorted(value.keys(), keyOrder).map((key) => [key, withSortedKeys(value.get(key) ?? null)]));
  });
}
function widthOf(value) {
  return codePoints(repr(value)).length;
}
function stringPieces(text, room, reserved) {
  const lines = splitLines(text, true);
  return lines.flatMap((line, lineIndex) => {
    const finalRoom = lineIndex === lines.length - 1 ? room - reserved : room;
    if (widthOf(line) <= finalRoom) return [line];
    const words = line.match(/\S*\s+|\S+/g) ?? [];
    const pieces = [""];
    spendItems(words.length);
    for (const [index, word] of words.entries()) {
      const longer = pieces.at(-1) + word;
      if (widthOf(longer) > (index === words.length - 1 ? finalRoom : room)) pieces.push(word);
      else pieces[pieces.length - 1] = longer;
    }
    return pieces.filter(Boolean);
  });
}
function layOut2(value, column, reserved) {
  if (widthOf(value) <= WIDTH - column - reserved) return repr(value);
  const stack = (items, closing, show) => joinText(
    items.entries(),
    `,
${repeatText(" ", column + 1)}`,
    ([index, item2]) => show(item2, index === items.length - 1 ? reserved + closing.length : 1)
  ) + closing;
  const showItem = (item2, after) => layOut2(item2, column + 1, after);
  if (Array.isArray(value)) return `[${stack(value, "]", showItem)}`;
  if (value instanceof Tuple) return `(${stack(value.items, value.items.length === 1 ? ",)" : ")", showItem)}`;
  if (value instanceof Dict) {
    return `{${stack(value.entries(), "}", ([key, item2], after) => `${repr(key)}: ${layOut2(item2, column + widthOf(key) + 3, after)}`)}`;
  }
  if (typeof value !== "string") return repr(value);
  const bracket = column === 0 ? 1 : 0;
  const pieces = stringPieces(value, WIDTH - column - bracket, reserved + bracket);
  if (pieces.length <= 1) return repr(value);
  const text = joinText(pieces, `
${repeatText(" ", column + bracket)}`, repr);
  return bracket ? `(${text})` : text;
}
function prettyPrint(value) {
  return layOut2(withSortedKeys(value), 0, 0);
}
var BLANK = "[\\t-\\r ]";
var SOLID = "[^\\t-\\r ]";
var WORD = "[\\p{L}\\p{N}_]";
var LETTER = "[\\p{L}_]";
var DASH = `(?<=[\\p{L}\\p{N}_!"'&.,?])-{2,}(?=${WORD})`;
var HYPHEN = `-(?<=${LETTER}-?${LETTER}-)(?=${LETTER}-?${LETTER})`;
function piecesOf(line, atHyphens) {
  spendItems(line.length);
  const word = atHyphens ? `${DASH}|${SOLID}+?(?:${HYPHEN}|(?=${BLANK}|$|${DASH}))` : `${SOLID}+`;
  return line.match(new RegExp(`${BLANK}+|${word}`, "gu")) ?? [];
}
function cutPoint(word, room, atHyphens) {
  const head = sliceText(word, 0, room);
  const hyphen = atHyphens ? head.lastIndexOf("-") : -1;
  return hyphen > 0 && /[^-]/.test(head.slice(0, hyphen)) ? hyphen + 1 : head.length;
}
function wrap(line, { width, cutsWords, atHyphens }) {
  if (width <= 0) throw new TemplateError("wordwrap needs a width of 1 or more.");
  const pending = piecesOf(line, atHyphens).reverse();
  const nextLength = () => codePoints(pending.at(-1) ?? "").length;
  const lines = [];
  while (pending.length > 0) {
    const taken = [];
    let room = width;
    if (lines.length > 0 && strip(pending.at(-1) ?? "") === "") pending.pop();
    while (pending.length > 0 && nextLength() <= room) {
      room -= nextLength();
      taken.push(pending.pop() ?? "");
    }
    if (nextLength() > width && (cutsWords || taken.length === 0)) {
      const word = pending.pop() ?? "";
      const cut = cutsWords ? cutPoint(word, room, atHyphens) : word.length;
      taken.push(word.slice(0, cut));
      if (cutsWords) pending.push(word.slice(cut));
    }
    if (strip(taken.at(-1) ?? "") === "") taken.pop();
    if (taken.length > 0) lines.push(taken.join(""));
  }
  return lines;
}
function textual(parameters, change) {
  return method(parameters, (input, ...args) => likeText(input, change(asText(str(input)), ...args)));
}
function title2(input) {
  return replaceEach(str(input), new RegExp(`[^-({[<${SPACE}]+`, "g"), (word) => {
    const [first = ""] = word;
    return first.toUpperCase() + word.slice(first.length).toLowerCase();
  });
}
function indent(input, width = 4, first = false, blank = false) {
  const margin = typeof plain(width) === "string" ? asText(width) : repeatText(" ", asIndex(width));
  const lines = splitLines(`${asText(input)}
`);
  const isIndented = (line, index) => truthy(index === 0 ? first : line || blank);
  return likeText(
    input,
    joinText(lines.entries(), "\n", ([index, line]) => isIndented(line, index) ? margin + line : line)
  );
}
function truncate(input, length2 = 255, cutsWords = false, end = "...", leeway = null) {
  const room = asIndex(length2) - codePoints(asText(end)).length;
  const slack = asIndex(leeway ?? 5);
  if (room < 0 || slack < 0) throw new TemplateError("truncate needs room for its ending, and a leeway of 0 or more.");
  if ((sizeOf(input) ?? Number.POSITIVE_INFINITY) <= asIndex(length2) + slack) return input;
  const cut = sliceText(asText(input), 0, room);
  return binary("+", likeText(input, truthy(cutsWords) ? cut : splitFromRight(cut, " ", 1)[0] ?? ""), end);
}
function wordWrap(input, width = 79, cutsWords = true, separator = null, atHyphens = true) {
  const lineBreak = asText(separator ?? "\n");
  const options = { width: asIndex(width), cutsWords: truthy(cutsWords), atHyphens: truthy(atHyphens) };
  return joinText(splitLines(asText(input)), lineBreak, (line) => joinText(wrap(line, options), lineBreak, String));
}
function wordCount(input) {
  let count2 = 0;
  for (const _ of asText(str(input)).matchAll(/[\p{L}\p{N}_]+/gu)) {
    spend(4);
    count2++;
  }
  return count2;
}
function asString(input) {
  return input instanceof PyText ? input : str(input);
}
function format2(_name, input, args, kwargs) {
  if (args.length > 0 && kwargs.size > 0) throw new TemplateError("Give format positional or named values, not both.");
  return binary("%", asString(input), kwargs.size > 0 ? new Dict(kwargs) : new Tuple(args));
}
var TEXT_FILTERS = {
  string: method([], asString),
  lower: textual([], (text) => text.toLowerCase()),
  upper: textual([], (text) => text.toUpperCase()),
  capitalize: textual([], capitalize),
  title: method([], title2),
  trim: textual(["chars?"], (text, characters = null) => trim(text, characters)),
  center: textual(["width?"], (text, width = 80) => center(text, asIndex(width))),
  replace: method(
    ["old", "new", "count?"],
    (input, old, replacement, count2 = null) => replace(str(input), str(old), str(replacement), asIndex(count2 ?? -1))
  ),
  indent: method(["width?", "first?", "blank?"], indent),
  truncate: method(["length?", "killwords?", "end?", "leeway?"], truncate),
  wordwrap: method(["width?", "break_long_words?", "wrapstring?", "break_on_hyphens?"], wordWrap),
  wordcount: method([], wordCount),
  pprint: method([], prettyPrint),
  format: format2
};
var LONGEST_LINK = 2048;
var LABEL = "[\\p{L}\\p{N}_%-]";
var HOSTS = [
  `(?:https?://|www\\.)(?:${LABEL}+\\.)*(?:[a-z]{2,63}|xn--[\\w%]{2,59})`,
  `(?:${LABEL}{2,63}\\.)+(?:com|net|int|edu|gov|org|info|mil)`,
  "https?://(?:\\d{1,3}(?:\\.\\d{1,3}){3}|\\[(?:[\\da-f]{0,4}:){2}(?:[\\da-f]{0,4}:?){1,6}\\])"
];
var EMAIL = /^\S+@\w[\w.-]*\.\w+$/;
var BRACKETS = [
  ["(", ")"],
  ["&lt;", "&gt;"]
];
function splitPunctuation(word) {
  const head = /^(?:[(<]|&lt;)*/.exec(word)?.[0] ?? "";
  const rest = word.slice(head.length);
  let end = rest.search(/(?:[)>.,]|&gt;)*$/);
  for (const [opening, closing] of BRACKETS) {
    const count2 = (part) => rest.slice(0, end).split(part).length - 1;
    const wanted = count2(opening) > count2(closing) ? count2(opening) : 0;
    for (let moved = 0; moved < wanted && rest.includes(closing, end); moved++) {
      end = rest.indexOf(closing, end) + closing.length;
    }
  }
  return [head, rest.slice(0, end), rest.slice(end)];
}
function urlize(input, limit = null, noFollow = false, target = null, rel = null, extraSchemes = null) {
  const relations = /* @__PURE__ */ new Set([
    ...splitWords(asText(rel ?? ""), -1),
    "noopener",
    ...truthy(noFollow) ? ["nofollow"] : []
  ]);
  const attributes = ` rel="${escapeHtml([...relations].sort().join(" "))}"${truthy(target) ? ` target="${escapeHtml(target)}"` : ""}`;
  const schemes = toList(extraSchemes ?? []).map(asText);
  const webAddress = new RegExp(`^(?:${HOSTS.join("|")})(?::\\d{1,5})?(?:[/?#]\\S*)?$`, "iu");
  const link = (word) => {
    if (webAddress.test(word)) {
      const isLong = limit !== null && codePoints(word).length > asIndex(limit);
      const label = isLong ? `${sliceText(word, 0, asIndex(limit))}...` : word;
      return `<a href="${/^https?:\/\//.test(word) ? "" : "https://"}${word}"${attributes}>${label}</a>`;
    }
    const address = word.replace(/^mailto:/, "");
    if (EMAIL.test(address) && (address !== word || !/^www\.|^@|:/.test(word))) {
      return `<a href="mailto:${address}">${address}</a>`;
    }
    const hasScheme = schemes.some((scheme) => word !== scheme && word.startsWith(scheme));
    return hasScheme ? `<a href="${word}"${attributes}>${word}</a>` : word;
  };
  return replaceEach(escapeHtml(input), /\S+/g, (word) => {
    if (word.length > LONGEST_LINK) return word;
    spend(word.length * word.length + schemes.length);
    const [head, middle, tail] = splitPunctuation(word);
    return head + link(middle) + tail;
  });
}
function toJson(value, width = null) {
  const indent2 = width === null || typeof width === "string" ? width ?? void 0 : repeatText(" ", asIndex(width));
  return new Markup(replaceEach(dumpJson(value, { sortKeys: true, indent: indent2 }), /[<>&']/g, unicodeEscape));
}
function percentEncode(value, unsafe) {
  return replaceEach(
    str(value),
    unsafe,
    (character) => Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&")
  );
}
function urlEncode(value) {
  if (value instanceof Undefined) return "";
  if (typeof plain(value) === "string" || !isIterable(value)) return percentEncode(value, /[^\w.~/-]/gu);
  return joinText(
    pairsOf(value),
    "&",
    (pair) => pair.map((part) => percentEncode(part, /[^\w.~ -]/gu).replaceAll(" ", "+")).join("=")
  );
}
function xmlAttributes(mapping2, leadingSpace = true) {
  const present2 = mappingEntries(mapping2).filter(([, value]) => value !== null && !(value instanceof Undefined));
  const text = joinText(present2, " ", ([key, value]) => {
    if (/[\t-\r />=]/.test(asText(key))) throw new TemplateError(`${brief(key)} cannot be the name of an attribute.`);
    return `${escapeHtml(key)}="${escapeHtml(value)}"`;
  });
  return text && truthy(leadingSpace) ? ` ${text}` : text;
}
var escaping = method([], (value) => new Markup(escapeHtml(value)));
var WEB_FILTERS = {
  tojson: method(["indent?"], toJson),
  escape: escaping,
  e: escaping,
  forceescape: method([], (value) => new Markup(escapeHtml(str(value)))),
  safe: method([], (value) => new Markup(str(value))),
  striptags: method([], (value) => stripTags(asText(str(value)))),
  urlencode: method([], urlEncode),
  urlize: method(["trim_url_limit?", "nofollow?", "target?", "rel?", "extra_schemes?"], urlize),
  xmlattr: method(["autospace?"], xmlAttributes)
};
function findNamed(kind, name) {
  return ownEntry(kind === "filter" ? FILTERS : TESTS, name);
}
function unknownName(kind, name) {
  return `No ${kind} named '${name}'. Use one of Jinja's ${kind}s; a macro is called as ${name}(value).`;
}
function byName(kind, [named = null, ...args], kwargs) {
  const name = str(named);
  const found = findNamed(kind, name);
  return (item2) => {
    if (!found) throw new TemplateError(unknownName(kind, name));
    return found(name, item2, args, kwargs);
  };
}
function mapping(args, kwargs) {
  if (args.length > 0) return byName("filter", args, kwargs);
  if (!kwargs.has("attribute") || kwargs.size > (kwargs.has("default") ? 2 : 1)) {
    throw new TemplateError("Give map the name of a filter, or attribute= and perhaps default=.");
  }
  return attributeKey(kwargs.get("attribute") ?? null, kwargs.get("default"));
}
function* mapped(items, args, kwargs) {
  if (!truthy(items)) return;
  const change = mapping(args, kwargs);
  for (const item2 of iterate(items)) yield change(item2);
}
function selecting(wanted, byAttribute) {
  function* selected(name, items, args, kwargs) {
    if (!truthy(items)) return;
    if (byAttribute && args.length === 0) throw new TemplateError(`Give ${name} the name of an attribute.`);
    const key = attributeKey(byAttribute ? args[0] ?? null : null);
    const test2 = byAttribute ? args.slice(1) : args;
    const verdict = test2.length > 0 ? byName("test", test2, kwargs) : truthy;
    for (const item2 of iterate(items)) {
      spend(2);
      if (truthy(verdict(key(item2))) === wanted) yield item2;
    }
  }
  return (name, items, args, kwargs) => new PyIterator(selected(name, items, args, kwargs));
}
var withDefault = method(
  ["default_value?", "boolean?"],
  (value, fallback = "", ifFalse = false) => value instanceof Undefined || truthy(ifFalse) && !truthy(value) ? fallback : value
);
var unchanged = method([], (value) => value);
var FILTERS = {
  ...TEXT_FILTERS,
  ...NUMBER_FILTERS,
  ...SEQUENCE_FILTERS,
  ...WEB_FILTERS,
  default: withDefault,
  d: withDefault,
  attr: method(["name"], (target, name) => {
    const found = findAttribute(target, asText(name));
    return found === void 0 ? missing(target, name) : found;
  }),
  map: (_, items, args, kwargs) => new PyIterator(mapped(items, args, kwargs)),
  select: selecting(true, false),
  reject: selecting(false, false),
  selectattr: selecting(true, true),
  rejectattr: selecting(false, true),
  as_text: unchanged,
  as_bool: unchanged,
  as_number: unchanged,
  as_native: unchanged
};
var TESTS = {
  ...VALUE_TESTS,
  filter: method([], (name) => findNamed("filter", str(name)) !== void 0),
  test: method([], (name) => findNamed("test", str(name)) !== void 0)
};
var MacroReturn = class {
  constructor(value) {
    this.value = value;
  }
  value;
};
var Frame = class {
  constructor(routine, { context, options, outer }, slots) {
    this.routine = routine;
    this.slots = slots;
    this.context = context;
    this.options = options;
    this.outer = outer;
    this.budget = running.budget ?? outer?.budget ?? new Budget();
    this.depth = Math.max(running.depth, outer?.depth ?? 0) + 1;
    if (this.depth > LIMITS.callDepth) {
      throw overLimit("The depth of macro calls", LIMITS.callDepth, "Give the recursion a case in which it stops.");
    }
    spend(routine.steps.length + 8);
  }
  routine;
  slots;
  context;
  options;
  outer;
  stack = [];
  /** The index of the next step. */
  next = 0;
  output = "";
  result;
  budget;
  depth;
  push(value) {
    this.stack.push(value);
  }
  /** Pushes the value, or hands back the promise for the step to return. */
  pushEventual(value) {
    if (value instanceof Promise) return value;
    this.stack.push(value);
    return void 0;
  }
  pop() {
    return this.stack.pop();
  }
  popMany(count2) {
    return this.stack.splice(this.stack.length - count2, count2);
  }
  write(text) {
    this.output += text;
    checkText(this.output.length);
  }
  takeOutput() {
    spendText(this.output.length);
    return this.output;
  }
  finish(result) {
    this.result = result;
    this.next = this.routine.steps.length;
  }
  /** Runs to the end, giving what was returned or else the output. */
  run() {
    const { steps } = this.routine;
    const { budget, depth, capturing } = running;
    running.budget = this.budget;
    running.depth = this.depth;
    running.capturing = this.options.capturing === true;
    try {
      while (this.next < steps.length) {
        const waiting = steps[this.next++](this);
        if (waiting !== void 0 && waiting instanceof Promise) return this.resumeAfter(waiting);
      }
      return this.result === void 0 ? this.takeOutput() : this.result;
    } catch (thrown) {
      return this.recover(thrown);
    } finally {
      running.budget = budget;
      running.depth = depth;
      running.capturing = capturing;
    }
  }
  resumeAfter(waiting) {
    return waiting.then(
      (value) => {
        this.push(value);
        return this.run();
      },
      (thrown) => this.recover(thrown)
    );
  }
  recover(thrown) {
    const { role, source, places } = this.routine;
    if (thrown instanceof MacroReturn && role === "macro") return thrown.value;
    const error = this.explain(thrown);
    if (error instanceof TemplateError) {
      const place = source.locate(places[this.next - 1] ?? 0);
      const last = error.trace.at(-1);
      error.location ??= place;
      if (last?.file !== place.file || last.line !== place.line) error.trace.push(place);
    }
    throw error;
  }
  explain(thrown) {
    if (thrown instanceof MacroReturn && this.routine.role === "template") {
      return new TemplateError("return() works only inside a macro. Print the value with {{ }} instead.");
    }
    if (thrown instanceof RangeError && thrown.message.includes("call stack")) {
      return new TemplateError("This value is built from too many lazy filters or calls. Add | list along the way.");
    }
    return thrown;
  }
};
var Namespace = class extends PyObject {
  constructor(members) {
    super();
    this.members = members;
  }
  members;
  typeName = "Namespace";
  attribute(name) {
    return name.startsWith("_") ? void 0 : this.members.get(name);
  }
  toRepr() {
    return `<Namespace ${this.members.toRepr()}>`;
  }
};
var Cycler = class extends PyObject {
  constructor(items) {
    super();
    this.items = items;
    if (items.length === 0) throw new TemplateError("cycler() needs the values to cycle through.");
  }
  items;
  typeName = "Cycler";
  position = 0;
  moveTo(position) {
    const current = this.items[this.position] ?? null;
    this.position = position % this.items.length;
    return current;
  }
  attribute(name) {
    if (name === "current") return this.items[this.position];
    if (name === "items") return new Tuple(this.items);
    if (name === "pos") return this.position;
    if (name === "next") return builtin(name, [], () => this.moveTo(this.position + 1));
    return name === "reset" ? builtin(name, [], () => void this.moveTo(0)) : void 0;
  }
};
function joiner(separator = ", ") {
  let calls = 0;
  return builtin("joiner", [], () => calls++ === 0 ? "" : separator);
}
function dict(args, kwargs) {
  return updateDict(new Dict(), args, kwargs);
}
function range(args, kwargs) {
  const [first = 0, stop, step = 1] = args.map(asIndex);
  if (args.length < 1 || args.length > 3 || kwargs.size > 0) {
    throw new TemplateError("Call range() as range(stop) or range(start, stop, step), without keywords.");
  }
  return stop === void 0 ? new Range(0, first, 1) : new Range(first, stop, step);
}
var RETURN = new PyFunction("return", (args, kwargs) => {
  throw new MacroReturn(bindArguments("return", ["data"], args, kwargs)[0] ?? null);
});
var GLOBALS = /* @__PURE__ */ new Map([
  ["return", RETURN],
  ["range", new PyFunction("range", range)],
  ["dict", new PyFunction("dict", dict)],
  ["namespace", new PyFunction("namespace", (args, kwargs) => new Namespace(dict(args, kwargs)))],
  ["cycler", new PyFunction("cycler", (items) => new Cycler(items))],
  ["joiner", builtin("joiner", ["sep?"], joiner)]
]);
var Loop = class extends PyObject {
  constructor(items, filter, depth, recurse) {
    super();
    this.items = items;
    this.filter = filter;
    this.depth = depth;
    this.recurse = recurse;
    this.source = iterate(items)[Symbol.iterator]();
  }
  items;
  filter;
  depth;
  recurse;
  typeName = "LoopContext";
  current = null;
  /** Whether the body ever ran to its end. Jinja runs `else` if not, even after a `break`. */
  completed = false;
  source;
  index = -1;
  previous = null;
  ahead = [];
  aheadStart = 0;
  knownLength;
  lastChanged;
  waiting() {
    return this.ahead.length - this.aheadStart;
  }
  /** Reads on until `count` items are waiting, and says whether there were that many. */
  readAhead(count2) {
    while (this.waiting() < count2) {
      const next = this.source.next();
      if (next.done) return false;
      const kept = this.filter === null || callValue(this.filter, [next.value]);
      if (kept instanceof Promise) {
        return kept.then((verdict) => {
          this.offer(next.value, verdict);
          return this.readAhead(count2);
        });
      }
      this.offer(next.value, kept);
    }
    return true;
  }
  offer(item2, verdict) {
    spend(1);
    if (truthy(verdict)) checkItems(this.ahead.push(item2));
  }
  /** Moves to the next item, if there is one. */
  advance() {
    const found = this.readAhead(1);
    if (found instanceof Promise) return found.then((isThere) => isThere && this.advance());
    if (!found) return false;
    this.previous = this.current;
    this.current = this.ahead[this.aheadStart++] ?? null;
    this.index++;
    if (this.waiting() === 0) {
      this.ahead = [];
      this.aheadStart = 0;
    }
    return true;
  }
  length() {
    this.knownLength ??= this.filter === null ? sizeOf(this.items) : void 0;
    return this.knownLength ?? andThen(this.readAhead(Number.POSITIVE_INFINITY), () => this.index + 1 + this.waiting());
  }
  /** An attribute, for which the loop's filter may have to ask the database. */
  read(name) {
    switch (name) {
      case "last":
        return andThen(this.readAhead(1), (found) => !found);
      case "first":
        return this.index === 0;
      case "index":
        return this.index + 1;
      case "index0":
        return this.index;
      case "length":
        return this.length();
      case "revindex":
        return andThen(this.length(), (length2) => length2 - this.index);
      case "revindex0":
        return andThen(this.length(), (length2) => length2 - this.index - 1);
      case "depth":
        return this.depth + 1;
      case "depth0":
        return this.depth;
      case "previtem":
        return this.index > 0 ? this.previous : missingValue(name, "There is no previous item. Test loop.first.");
      case "nextitem":
        return andThen(
          this.readAhead(1),
          (found) => found ? this.ahead[this.aheadStart] ?? null : missingValue(name, "There is no next item. Test loop.last.")
        );
      case "cycle":
        return new PyFunction(name, (choices) => this.cycle(choices));
      case "changed":
        return new PyFunction(name, (values) => this.changed(values));
      default:
        return missingValue(`loop.${name}`);
    }
  }
  cycle(choices) {
    if (choices.length === 0) throw new TemplateError("loop.cycle() needs the values to cycle through.");
    return choices[this.index % choices.length] ?? null;
  }
  changed(values) {
    if (this.lastChanged && equalItems(this.lastChanged, values)) return false;
    this.lastChanged = values;
    return true;
  }
  attribute(name) {
    return immediate(this.read(name), `loop['${name}']`);
  }
  size() {
    return immediate(this.length(), "The length of a loop");
  }
  truthy() {
    return true;
  }
  call(args) {
    if (this.recurse === null) throw new TemplateError("This loop cannot be called. Add 'recursive' to its for tag.");
    if (args.length !== 1) throw new TemplateError("loop() takes one argument: the items to go through.");
    return callValue(this.recurse, [...args, this.depth + 1, this.recurse]);
  }
  toRepr() {
    return `<LoopContext ${this.index + 1}/${this.size()}>`;
  }
};
var Scope = class {
  constructor(slots, outer) {
    this.slots = slots;
    this.outer = outer;
  }
  slots;
  outer;
  variables = /* @__PURE__ */ new Map();
  /** The names that this scope reads and does not set. */
  borrowed = [];
  /** Adds a name that is given its value on entry. */
  addParameter(name) {
    return this.add(name, void 0, false);
  }
  /** Adds the names that `body` sets, and gives those that are new. */
  addAssigned(body, added = []) {
    for (const statement of body) {
      if (statement.kind === "if") for (const arm of statement.arms) this.addAssigned(arm.body, added);
      else if (statement.kind === "macro") this.addNew([statement.name], added);
      else if ((statement.kind === "set" || statement.kind === "capture") && statement.target) {
        this.addNew(storedNames(statement.target), added);
      }
    }
    return added;
  }
  addNew(names, added) {
    for (const name of names) {
      if (!this.variables.has(name)) added.push(this.add(name, this.outer, void 0));
    }
  }
  add(name, outer, fromContext2) {
    const origin = outer?.find(name);
    const variable = { name, outer, level: this.slots.level, slot: this.slots.newSlot(), origin, fromContext: fromContext2 };
    this.variables.set(name, variable);
    return variable;
  }
  find(name) {
    return this.variables.get(name) ?? this.outer?.find(name);
  }
  /** The variable that a read refers to; undefined when only the context can have it. */
  read(name) {
    const own = this.variables.get(name);
    if (own) own.fromContext ??= true;
    else this.borrowed.push(name);
    return own ?? this.outer?.find(name);
  }
  borrows(name) {
    spend(this.borrowed.length >> 4);
    return this.borrowed.includes(name) || this.outer?.borrows(name) === true;
  }
  write(name, conditionally) {
    const own = this.variables.get(name) ?? this.addParameter(name);
    own.fromContext ??= conditionally;
    return own;
  }
};
function fallsToContext({ name, outer, origin, fromContext: fromContext2 }) {
  if (origin) return fallsToContext(origin);
  return fromContext2 === true || outer?.borrows(name) === true;
}
var discard = (frame) => void frame.pop();
var print = (frame) => frame.write(str(frame.pop()));
var printText = (frame) => frame.write(asText(frame.pop()));
var negate = (frame) => frame.push(!truthy(frame.pop()));
function constant(value) {
  return (frame) => frame.push(value);
}
function write2(text) {
  return (frame) => frame.write(text);
}
function jump(label) {
  return (frame) => {
    frame.next = label.index;
  };
}
function jumpUnless(label) {
  return (frame) => {
    if (!truthy(frame.pop())) frame.next = label.index;
  };
}
function shortCircuit(decisive, label) {
  return (frame) => {
    const left = frame.pop();
    if (truthy(left) !== decisive) return;
    frame.push(left);
    frame.next = label.index;
  };
}
function fromContext(frame, name) {
  const value = frame.context.lookup(name);
  return value === void 0 ? GLOBALS.get(name) ?? missingValue(name) : value;
}
function readVariable(frame, level, variable) {
  let owner = frame;
  for (let hops = level - variable.level; hops > 0; hops--) owner = owner?.outer;
  return owner?.slots[variable.slot];
}
function load(name, level, variable) {
  if (!variable) return (frame) => frame.push(fromContext(frame, name));
  return (frame) => {
    const value = readVariable(frame, level, variable);
    if (value !== void 0) frame.push(value);
    else frame.push(fallsToContext(variable) ? fromContext(frame, name) : missingValue(name));
  };
}
function store(slot) {
  return (frame) => {
    frame.slots[slot] = frame.pop();
  };
}
function storeMember(name) {
  return (frame) => {
    const namespace = frame.pop();
    if (!(namespace instanceof Namespace)) {
      const advice = "Make it with namespace(), or change a dict with {% do d.update(...) %}.";
      throw new TemplateError(`Cannot assign an attribute on a '${typeName(namespace)}' object. ${advice}`);
    }
    namespace.members.set(name, frame.pop());
  };
}
function unpack(count2) {
  return (frame) => {
    const items = [];
    for (const item2 of iterate(frame.pop())) if (items.push(item2) > count2) break;
    if (items.length !== count2) {
      const found = items.length > count2 ? "more" : items.length;
      throw new TemplateError(`Expected ${count2} values to unpack but got ${found}. Give one name for each value.`);
    }
    for (const item2 of items.reverse()) frame.push(item2);
  };
}
function attribute(name) {
  return (frame) => {
    const target = frame.pop();
    if (target instanceof Loop) return frame.pushEventual(target.read(name));
    return frame.push(getAttribute(target, name));
  };
}
var item = (frame) => {
  const key = frame.pop();
  frame.push(getItem(frame.pop(), key));
};
var takeSlice = (frame) => {
  const [target = null, start = null, stop = null, step = null] = frame.popMany(4);
  frame.push(slice(target, start, stop, step));
};
function dictOf(items) {
  const dict2 = new Dict();
  for (let index = 0; index < items.length; index += 2) dict2.set(items[index] ?? null, items[index + 1] ?? null);
  spend(8);
  return dict2;
}
function concatenate(items) {
  let text = "";
  for (const part of items) {
    text += str(part);
    spendText(text.length);
  }
  return text;
}
function popKeywords(frame, { keywords, spreadKeywords }, hasCaller) {
  if (keywords.length === 0 && !spreadKeywords && !hasCaller) return NO_KWARGS;
  const caller = hasCaller ? frame.pop() : void 0;
  const spread = spreadKeywords ? mappingEntries(frame.pop()) : [];
  const values = frame.popMany(keywords.length);
  const kwargs = /* @__PURE__ */ new Map();
  let index = 0;
  for (const { name } of keywords) kwargs.set(name, values[index++] ?? null);
  if (caller !== void 0) kwargs.set("caller", caller);
  for (const [key, value] of spread) {
    const name = plain(key);
    if (typeof name !== "string") throw new TemplateError(`The keys after ** must be strings, not ${brief(key)}.`);
    if (kwargs.has(name)) throw new TemplateError(`The argument '${name}' is given twice. Keep one.`);
    kwargs.set(name, value);
  }
  return kwargs;
}
function popPositional(frame, { positional, spread }) {
  if (!spread) return frame.popMany(positional.length);
  const rest = toList(frame.pop());
  return frame.popMany(positional.length).concat(rest);
}
function call(shape, hasCaller) {
  return (frame) => {
    const kwargs = popKeywords(frame, shape, hasCaller);
    const args = popPositional(frame, shape);
    const callee = frame.pop();
    if (callee === RETURN && frame.routine.role === "macro" && args.length === 1 && kwargs.size === 0) {
      return frame.finish(args[0] ?? null);
    }
    return frame.pushEventual(callValue(callee, args, kwargs));
  };
}
function apply(name, method2, shape) {
  return (frame) => {
    const kwargs = popKeywords(frame, shape, false);
    const args = popPositional(frame, shape);
    frame.push(method2(name, frame.pop(), args, kwargs));
  };
}
function refuse(message) {
  return () => {
    throw new TemplateError(message);
  };
}
var BARE_POINT = /^[+-]?(?:\d+\.|\.\d+)(?:e[+-]?\d+)?$/i;
function literalValue(node, text) {
  const items = (nodes) => nodes.map((item2) => literalValue(item2, text));
  if (node.kind === "constant" && !/[tfn]/.test(text.charAt(node.at))) return node.value;
  if (node.kind === "list") return items(node.items);
  if (node.kind === "tuple") return new Tuple(items(node.items));
  if (node.kind === "dict") return dictOf(items(node.items));
  if (node.kind === "unary" && node.operator !== "not" && /\d/.test(text.charAt(node.operand.at))) {
    return unary(node.operator, literalValue(node.operand, text));
  }
  throw new TemplateError("Not a literal.");
}
function readLiteral(text) {
  if (BARE_POINT.test(strip(text))) return new Float(Number(text));
  try {
    const { body, source } = parseTemplate(`{{ ${text} }}`, "");
    return body.length === 1 && body[0]?.kind === "output" ? literalValue(body[0].value, source.text) : void 0;
  } catch (error) {
    if (error instanceof TemplateError) return void 0;
    throw error;
  }
}
var MARKS = ["as_text", "as_bool", "as_number", "as_native"];
var CONTEXT_FILTERS = ["map", "select", "reject", "selectattr", "rejectattr", "random"];
var Marker = class extends PyText {
  constructor(text, mark) {
    super(text);
    this.mark = mark;
  }
  mark;
  typeName = "str";
  toRepr() {
    return repr(this.text);
  }
  convert() {
    if (this.mark === "as_text") return this.text;
    const literal2 = readLiteral(this.text);
    if (this.mark === "as_native") return literal2 === void 0 ? this.text : literal2;
    const wanted = this.mark === "as_bool" ? "bool" : "number";
    const found = typeof literal2 === "boolean" ? "bool" : numeric(literal2 ?? null) !== void 0 && "number";
    if (found === wanted) return literal2 ?? null;
    const advice = wanted === "bool" ? "Make it True or False." : "Make it a number such as 3 or 1.5.";
    throw new TemplateError(`Could not convert value ${brief(this.text)} into type '${wanted}'. ${advice}`);
  }
};
var MARKER_FILTERS = new Map(
  MARKS.map((mark) => [mark, method([], (value) => new Marker(str(value), mark))])
);
function isConstant(node) {
  if (node.kind === "name" || node.kind === "call") return false;
  return !(node.kind === "filter" && CONTEXT_FILTERS.includes(node.name)) && children(node).every(isConstant);
}
function isLiteral(value) {
  if (Array.isArray(value)) return value.every(isLiteral);
  if (value instanceof Tuple) return value.items.every(isLiteral);
  if (value instanceof Dict) return value.values().every(isLiteral);
  return value instanceof Float || !(value instanceof PyObject);
}
function collectNative(printed) {
  const constant2 = printed !== void 0 && isConstant(printed);
  return (frame) => {
    const value = frame.pop();
    frame.slots[0] ??= [];
    checkItems(frame.slots[0].push(constant2 && isLiteral(value) ? str(value) : value));
  };
}
var finishNative = (frame) => {
  const values = frame.slots[0] ?? [];
  const [only = null] = values;
  if (values.length !== 1) frame.finish(joinText(values, "", str));
  else frame.finish(only instanceof Marker ? only.convert() : plain(only));
};
var COLLECTORS = {
  list: (items) => items,
  tuple: (items) => new Tuple(items),
  dict: dictOf,
  concat: concatenate
};
var ExpressionCompiler = class {
  constructor(unit, role, outer) {
    this.unit = unit;
    this.routine = { source: unit.source, steps: [], places: [], role };
    this.level = outer ? outer.level + 1 : 0;
    this.scope = new Scope(this, outer?.scope);
  }
  unit;
  routine;
  level;
  scope;
  /** True inside an `if` of the present scope. */
  conditional = false;
  slotCount = 0;
  newSlot() {
    return this.slotCount++;
  }
  emit(at, step) {
    this.routine.steps.push(step);
    this.routine.places.push(at);
  }
  place(label) {
    label.index = this.routine.steps.length;
  }
  markReached(at, index) {
    const branch = { source: this.unit.source, index };
    this.emit(at, (frame) => frame.options.coverage?.record(branch));
  }
  expression(node) {
    const last = this.leadUpTo(node);
    if (last) this.emit(node.at, last);
  }
  expressions(nodes) {
    for (const node of nodes) this.expression(node);
  }
  /** Emits the steps for a node's operands, and gives the step that combines them. */
  leadUpTo(node) {
    switch (node.kind) {
      case "constant":
        return constant(node.value);
      case "name":
        return load(node.name, this.level, this.scope.read(node.name));
      case "attribute":
        this.expression(node.target);
        return attribute(node.name);
      case "item":
        this.expressions([node.target, node.key]);
        return item;
      case "slice":
        this.expressions([node.target, ...node.bounds]);
        return takeSlice;
      case "call":
        this.operands(node.callee, node.args);
        return call(node.args, false);
      case "filter":
      case "test":
        this.operands(node.input, node.args);
        return this.application(node);
      case "unary":
        return this.unaryStep(node);
      case "binary":
        return this.binaryStep(node);
      case "and":
      case "or":
        return void this.logical(node);
      case "compare":
        return void this.comparison(node);
      case "conditional":
        return void this.choice(node);
      case "captured":
        return void 0;
      default:
        return this.collection(node);
    }
  }
  operands(subject, { positional, spread, keywords, spreadKeywords }) {
    this.expression(subject);
    this.expressions(positional);
    if (spread) this.expression(spread);
    for (const { value } of keywords) this.expression(value);
    if (spreadKeywords) this.expression(spreadKeywords);
  }
  application({ kind, name, args, at }) {
    const marker = this.unit.native && kind === "filter" ? MARKER_FILTERS.get(name) : void 0;
    const method2 = marker ?? findNamed(kind, name);
    if (method2) return apply(name, method2, args);
    if (this.conditional) return refuse(unknownName(kind, name));
    throw this.unit.source.error(unknownName(kind, name), at);
  }
  collection({ kind, items }) {
    const collect = COLLECTORS[kind];
    this.expressions(items);
    return (frame) => frame.push(collect(frame.popMany(items.length)));
  }
  unaryStep({ operator, operand }) {
    this.expression(operand);
    return operator === "not" ? negate : (frame) => frame.push(unary(operator, frame.pop()));
  }
  binaryStep({ operator, left, right }) {
    this.expressions([left, right]);
    return (frame) => {
      const second = frame.pop();
      frame.push(binary(operator, frame.pop(), second));
    };
  }
  logical({ kind, left, right, at }) {
    const end = { index: 0 };
    this.expression(left);
    this.emit(at, shortCircuit(kind === "or", end));
    this.expression(right);
    this.place(end);
  }
  comparison({ first, rest, at }) {
    const end = { index: 0 };
    this.expression(first);
    for (const link of rest) {
      const holds = COMPARISONS[link.operator];
      const isLast = link === rest.at(-1);
      this.expression(link.operand);
      this.emit(at, (frame) => {
        const right = frame.pop();
        const result = holds(frame.pop(), right);
        frame.push(result && !isLast ? right : result);
        if (!result) frame.next = end.index;
      });
    }
    this.place(end);
  }
  choice({ test: test2, chosen, otherwise, at }) {
    const { conditional } = this;
    const other = { index: 0 };
    const end = { index: 0 };
    this.conditional = true;
    this.expression(test2);
    this.emit(at, jumpUnless(other));
    this.markReached(at, chosen.branch);
    this.expression(chosen.body);
    this.emit(at, jump(end));
    this.place(other);
    if (otherwise) {
      this.markReached(at, otherwise.branch);
      this.expression(otherwise.body);
    } else this.emit(at, constant(new Undefined(void 0, "This inline if was false. Give it an else.")));
    this.place(end);
    this.conditional = conditional;
  }
};
var IMPLICIT_PARAMETERS = ["caller", "kwargs", "varargs"];
function refusal({ name, parameters }, problem) {
  return new TemplateError(`Macro '${name}' ${problem}. Its parameters are (${parameters.join(", ")}).`);
}
function bind(definition, args, kwargs) {
  const { parameters, implicit } = definition;
  if (args.length > parameters.length && !implicit.includes("varargs")) {
    throw refusal(definition, `takes not more than ${parameters.length} argument(s)`);
  }
  const slots = args.slice(0, parameters.length);
  if (kwargs.size === 0 && implicit.length === 0) return slots;
  const extra = [];
  for (const [keyword, value] of kwargs) {
    const index = parameters.indexOf(keyword);
    if (index >= args.length) slots[index] = value;
    else if (keyword === "caller" && implicit.includes("caller")) continue;
    else if (implicit.includes("kwargs")) extra.push([keyword, value]);
    else if (keyword === "caller") throw refusal(definition, "does not use caller(), so {% call %} cannot call it");
    else if (index === -1) throw refusal(definition, `takes no keyword argument '${keyword}'`);
    else throw refusal(definition, `got two values for '${keyword}'`);
  }
  for (const [index, name] of implicit.entries()) {
    let value;
    if (name === "kwargs") value = new Dict(extra);
    else if (name === "varargs") value = new Tuple(args.slice(parameters.length));
    else value = kwargs.get(name) ?? missingValue(name, "No caller defined. Call this macro with {% call %}.");
    slots[parameters.length + index] = value;
  }
  return slots;
}
function invoke(definition, around, args, kwargs) {
  return new Frame(definition.routine, around, bind(definition, args, kwargs)).run();
}
var Closure = class extends PyObject {
  constructor(definition, outer) {
    super();
    this.definition = definition;
    this.outer = outer;
    this.context = outer.context;
    this.options = outer.options;
  }
  definition;
  outer;
  typeName = "Macro";
  context;
  options;
  attribute(name) {
    if (name === "name") return this.definition.name;
    return name === "arguments" ? new Tuple(this.definition.parameters) : void 0;
  }
  call(args, kwargs) {
    return invoke(this.definition, this, args, kwargs);
  }
  toRepr() {
    return `<Macro '${this.definition.name}'>`;
  }
};
function readsFirst(nodes, name) {
  for (const node of nodes) {
    const isMention = (node.kind === "name" || node.kind === "store") && node.name === name;
    const reads = isMention ? node.kind === "name" : readsFirst(children(node), name);
    if (reads !== void 0) return reads;
  }
  return void 0;
}
var Compiler = class _Compiler extends ExpressionCompiler {
  exits;
  /** For each open `set` or `filter` block, the slot that keeps the output from before it. */
  captures = [];
  template(body) {
    this.newSlot();
    this.declare(0, body);
    this.statements(body);
    return this.routine;
  }
  macro(name, { parameters, body, at }) {
    const names = parameters.map(({ target }) => target.name);
    const implicit = IMPLICIT_PARAMETERS.filter(
      (special) => this.unit.source.text.includes(special) && !names.includes(special) && readsFirst(body, special)
    );
    for (const parameter of [...names, ...implicit]) this.scope.addParameter(parameter);
    this.declare(at, body);
    for (const [slot, { fallback }] of parameters.entries()) {
      if (!fallback) continue;
      const given = { index: 0 };
      this.emit(at, (frame) => {
        if (frame.slots[slot] !== void 0) frame.next = given.index;
      });
      this.expression(fallback);
      this.emit(at, store(slot));
      this.place(given);
    }
    this.statements(body);
    return { name, parameters: names, implicit, routine: this.routine };
  }
  /** Pushes a routine that sees this one's variables. */
  closure(at, define2) {
    const definition = define2(new _Compiler(this.unit, "nested", this));
    this.emit(at, (frame) => frame.push(new Closure(definition, frame)));
  }
  /** Pushes a routine of the compiler's own, whose arguments `compile` finds on the stack. */
  helper(at, parameters, compile) {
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
  declare(at, body) {
    const { level } = this;
    const variables = this.scope.addAssigned(body);
    if (variables.length === 0) return;
    this.emit(at, (frame) => {
      for (const { slot, origin } of variables) frame.slots[slot] = origin && readVariable(frame, level, origin);
    });
  }
  inScope(compile) {
    const { scope, conditional } = this;
    this.scope = new Scope(this, scope);
    this.conditional = false;
    compile();
    this.scope = scope;
    this.conditional = conditional;
  }
  statements(body) {
    for (const statement of body) this.statement(statement);
  }
  statement(node) {
    const { at } = node;
    switch (node.kind) {
      case "text":
        if (this.collectsValues()) this.output(at, { kind: "constant", at, value: node.text });
        else this.emit(at, write2(node.text));
        break;
      case "output":
        this.output(at, node.value);
        break;
      case "do":
        this.expression(node.value);
        this.emit(at, discard);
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
        this.emit(at, call(node.call.args, true));
        this.print(at);
        break;
      case "refusal":
        this.emit(at, refuse(node.message));
        break;
      default:
        this.leaveIteration(node);
    }
  }
  collectsValues() {
    return this.unit.native && this.level === 0 && this.captures.length === 0;
  }
  output(at, value) {
    this.expression(value);
    this.print(at, value);
  }
  print(at, printed) {
    const write3 = printed ? print : printText;
    this.emit(at, this.collectsValues() ? collectNative(printed) : write3);
  }
  assign(target) {
    const { at } = target;
    if (target.kind === "store" && target.name === "loop" && this.exits) {
      throw this.unit.source.error("'loop' cannot be assigned to inside a for loop. Use another name.", at);
    }
    if (target.kind === "store") this.emit(at, store(this.scope.write(target.name, this.conditional).slot));
    else if (target.kind === "member") {
      this.expression(target.namespace);
      this.emit(at, storeMember(target.name));
    } else {
      this.emit(at, unpack(target.items.length));
      for (const item2 of target.items) this.assign(item2);
    }
  }
  /** Assigns to names that belong to the present scope from its start. */
  bind(target) {
    for (const name of storedNames(target)) this.scope.addParameter(name);
    this.assign(target);
  }
  arm(at, { body, branch }) {
    this.markReached(at, branch);
    this.statements(body);
  }
  branches({ arms, at }) {
    const { conditional } = this;
    const end = { index: 0 };
    this.conditional = true;
    for (const arm of arms) {
      const next = { index: 0 };
      if (arm.test) {
        this.expression(arm.test);
        this.emit(arm.test.at, jumpUnless(next));
      }
      this.arm(at, arm);
      if (arm !== arms.at(-1)) this.emit(at, jump(end));
      this.place(next);
    }
    this.place(end);
    this.conditional = conditional;
  }
  forTag(node) {
    const { at } = node;
    this.expression(node.items);
    this.emit(at, constant(0));
    if (!node.recursive) {
      this.emit(at, constant(null));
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
  loop({ target, filter, each, otherwise, at }) {
    const { exits } = this;
    const own = { break: { index: 0 }, continue: { index: 0 }, captures: this.captures.length };
    if (filter) this.helper(at, ["item"], (compiler) => compiler.loopFilter(target, filter));
    else this.emit(at, constant(null));
    let slot = 0;
    this.inScope(() => {
      slot = this.scope.addParameter("loop").slot;
      this.emit(at, (frame) => {
        const [items = null, depth, recurse = null, test2 = null] = frame.popMany(4);
        frame.slots[slot] = new Loop(items, test2, Number(depth), recurse);
      });
      this.place(own.continue);
      this.emit(at, (frame) => frame.pushEventual(frame.slots[slot].advance()));
      this.emit(at, (frame) => {
        spend(own.break.index - own.continue.index);
        if (frame.pop()) frame.push(frame.slots[slot].current);
        else frame.next = own.break.index;
      });
      this.exits = own;
      this.bind(target);
      this.declare(at, each.body);
      this.arm(at, each);
      this.exits = exits;
    });
    this.emit(at, (frame) => {
      frame.slots[slot].completed = true;
      frame.next = own.continue.index;
    });
    this.place(own.break);
    if (otherwise) this.loopElse(at, slot, otherwise);
  }
  loopFilter(target, filter) {
    this.bind(target);
    this.expression(filter);
    this.emit(filter.at, (frame) => frame.finish(frame.pop()));
  }
  loopElse(at, slot, otherwise) {
    const end = { index: 0 };
    this.emit(at, (frame) => {
      if (frame.slots[slot].completed) frame.next = end.index;
    });
    this.inScope(() => {
      this.declare(at, otherwise.body);
      this.arm(at, otherwise);
    });
    this.place(end);
  }
  leaveIteration({ kind, at }) {
    if (!this.exits) throw this.unit.source.error(`{% ${kind} %} is outside of a loop. Remove it.`, at);
    const abandoned = this.captures[this.exits.captures];
    if (abandoned !== void 0) {
      this.emit(at, (frame) => {
        frame.output = str(frame.slots[abandoned] ?? "");
      });
    }
    this.emit(at, jump(this.exits[kind]));
  }
  capture({ target, body, value, at }) {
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
  withTag({ bindings: bindings2, body, at }) {
    for (const { value } of bindings2) this.expression(value);
    this.inScope(() => {
      for (const { target } of bindings2.toReversed()) this.bind(target);
      this.declare(at, body);
      this.statements(body);
    });
  }
};
function compileTemplate({ source, body }, native) {
  return new Compiler({ source, native }, "template").template(body);
}
function compileMacro({ source }, name, macro) {
  return new Compiler({ source, native: false }, "macro").macro(name, macro);
}
var NO_OPTIONS = {};
var textRoutines = /* @__PURE__ */ new WeakMap();
var nativeRoutines = /* @__PURE__ */ new WeakMap();
var definitions = /* @__PURE__ */ new WeakMap();
function cached(cache, key, make) {
  let value = cache.get(key);
  if (value === void 0) {
    value = make(key);
    cache.set(key, value);
  }
  return value;
}
function compileText(template) {
  return compileTemplate(template, false);
}
function compileNative(template) {
  const routine = compileTemplate(template, true);
  routine.steps.push(finishNative);
  routine.places.push(0);
  return routine;
}
function renderTemplate(template, context, options = NO_OPTIONS) {
  return new Frame(cached(textRoutines, template, compileText), { context, options }, []).run();
}
function renderNative(template, context, options = NO_OPTIONS) {
  return new Frame(cached(nativeRoutines, template, compileNative), { context, options }, []).run();
}
function macroNode(block) {
  const [node] = parseBlock(block).body;
  if (node?.kind === "macro") return node;
  throw new TemplateError(`The ${block.kind} '${block.name}' cannot be called.`, {
    file: block.file,
    line: block.line
  });
}
function define(block) {
  return compileMacro(parseBlock(block), block.name, macroNode(block));
}
var BoundMacro = class _BoundMacro extends PyObject {
  constructor(block, context, options) {
    super();
    this.block = block;
    this.context = context;
    this.options = options;
  }
  block;
  context;
  options;
  typeName = "macro";
  attribute(name) {
    const { kind, name: written, adapter } = this.block;
    if (name === "call_macro") return this;
    if (name === "get_macro")
      return builtin(
        name,
        [],
        () => new PyModule(written, { name: written, arguments: new Tuple(macroParameters(this.block)) })
      );
    if (name !== "get_name") return void 0;
    return builtin(name, [], () => kind === "macro" ? written : [kind, written, adapter].filter(Boolean).join("_"));
  }
  call(args, kwargs) {
    return invoke(cached(definitions, this.block, define), this, args, kwargs);
  }
  /** Each look-up binds the macro anew, and it must still be found in a list of macros. */
  equals(other) {
    return other instanceof _BoundMacro && other.block === this.block;
  }
  hashKey() {
    return this.block;
  }
  toRepr() {
    return `<macro ${this.block.name}>`;
  }
};
function bindMacro(block, context, options = NO_OPTIONS) {
  return new BoundMacro(block, context, options);
}
function macroParameters(block) {
  return macroNode(block).parameters.map(({ target }) => target.name);
}
