"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target2, all) => {
  for (var name in all)
    __defProp(target2, name, { get: all[name], enumerable: true });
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
  Definitions: () => Definitions,
  Lineage: () => Lineage,
  UNKNOWN: () => UNKNOWN,
  UnreadableSql: () => UnreadableSql,
  bind: () => bind,
  categoryOf: () => categoryOf,
  childrenOf: () => childrenOf,
  conjunctsOf: () => conjunctsOf,
  differences: () => differences,
  emit: () => emit,
  fingerprintOf: () => fingerprintOf,
  fingerprintWith: () => fingerprintWith,
  functionsNamed: () => functionsNamed,
  impliedName: () => impliedName,
  isAggregate: () => isAggregate,
  isBuiltIn: () => isBuiltIn,
  isQuery: () => isQuery,
  isRepeatable: () => isRepeatable,
  isSameTree: () => isSameTree,
  isSelect: () => isSelect,
  isVolatile: () => isVolatile,
  itemsIn: () => itemsIn,
  loadParser: () => loadParser,
  mapChildren: () => mapChildren,
  negate: () => negate,
  nodesIn: () => nodesIn,
  normalize: () => normalize,
  returnsSet: () => returnsSet,
  rewrite: () => rewrite,
  simplify: () => simplify,
  simplifyNode: () => simplifyNode,
  sorted: () => sorted,
  storedType: () => storedType,
  typeNamed: () => typeNamed
});
module.exports = stdin_exports;
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_group_shared = require("./group.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_node_crypto = require("node:crypto");
function firstColumnName(query) {
  if (query.kind === "values") return "column1";
  if (query.kind === "set-operation") return query.operands[0] && firstColumnName(query.operands[0]);
  const [item] = query.items;
  return item && (item.alias ?? impliedName(item.expression));
}
function ownName(node) {
  switch (node?.kind) {
    case "column":
    case "call":
      return node.name;
    case "field":
      return node.name ?? ownName(node.operand);
    case "cast":
    case "collate":
    case "subscript":
      return ownName(node.operand);
    case "case":
      return ownName(node.otherwise);
    case "subquery":
      return node.form === "scalar" ? firstColumnName(node.query) : node.form;
    case "array":
    case "row":
      return node.kind;
    default:
      return void 0;
  }
}
function fallbackName(node) {
  if (node.kind === "cast") return node.type.name;
  if (node.kind === "collate" || node.kind === "subscript") return fallbackName(node.operand);
  return node.kind === "case" ? "case" : "?column?";
}
function impliedName(node) {
  return ownName(node) ?? fallbackName(node);
}
var builtins_default = {
  types: {
    bit: ["bit", "V", "false"],
    bool: ["boolean", "B", "true"],
    box: ["box", "G", "false"],
    bpchar: ["character", "S", "false"],
    bytea: ["bytea", "U", "false"],
    cidr: ["cidr", "I", "false"],
    circle: ["circle", "G", "false"],
    date: ["date", "D", "false"],
    datemultirange: ["datemultirange", "R", "false"],
    daterange: ["daterange", "R", "false"],
    float4: ["real", "N", "false"],
    float8: ["double precision", "N", "true"],
    gtsvector: ["gtsvector", "U", "false"],
    inet: ["inet", "I", "true"],
    int2: ["smallint", "N", "false"],
    int4: ["integer", "N", "false"],
    int4multirange: ["int4multirange", "R", "false"],
    int4range: ["int4range", "R", "false"],
    int8: ["bigint", "N", "false"],
    int8multirange: ["int8multirange", "R", "false"],
    int8range: ["int8range", "R", "false"],
    interval: ["interval", "T", "true"],
    json: ["json", "U", "false"],
    jsonb: ["jsonb", "U", "false"],
    jsonpath: ["jsonpath", "U", "false"],
    line: ["line", "G", "false"],
    lseg: ["lseg", "G", "false"],
    macaddr: ["macaddr", "U", "false"],
    macaddr8: ["macaddr8", "U", "false"],
    money: ["money", "N", "false"],
    name: ["name", "S", "false"],
    numeric: ["numeric", "N", "false"],
    nummultirange: ["nummultirange", "R", "false"],
    numrange: ["numrange", "R", "false"],
    oid: ["oid", "N", "true"],
    oid8: ["oid8", "N", "false"],
    path: ["path", "G", "false"],
    point: ["point", "G", "false"],
    polygon: ["polygon", "G", "false"],
    refcursor: ["refcursor", "U", "false"],
    regclass: ["regclass", "N", "false"],
    regcollation: ["regcollation", "N", "false"],
    regconfig: ["regconfig", "N", "false"],
    regdatabase: ["regdatabase", "N", "false"],
    regdictionary: ["regdictionary", "N", "false"],
    regnamespace: ["regnamespace", "N", "false"],
    regoper: ["regoper", "N", "false"],
    regoperator: ["regoperator", "N", "false"],
    regproc: ["regproc", "N", "false"],
    regprocedure: ["regprocedure", "N", "false"],
    regrole: ["regrole", "N", "false"],
    regtype: ["regtype", "N", "false"],
    text: ["text", "S", "true"],
    time: ["time without time zone", "D", "false"],
    timestamp: ["timestamp without time zone", "D", "false"],
    timestamptz: ["timestamp with time zone", "D", "true"],
    timetz: ["time with time zone", "D", "false"],
    tsmultirange: ["tsmultirange", "R", "false"],
    tsquery: ["tsquery", "U", "false"],
    tsrange: ["tsrange", "R", "false"],
    tstzmultirange: ["tstzmultirange", "R", "false"],
    tstzrange: ["tstzrange", "R", "false"],
    tsvector: ["tsvector", "U", "false"],
    uuid: ["uuid", "U", "false"],
    varbit: ["bit varying", "V", "true"],
    varchar: ["character varying", "S", "false"],
    xml: ["xml", "U", "false"]
  },
  implicitCasts: {
    bigint: ["double precision", "numeric", "oid", "oid8", "real", "regclass", "regcollation", "regconfig", "regdatabase", "regdictionary", "regnamespace", "regoper", "regoperator", "regproc", "regprocedure", "regrole", "regtype"],
    bit: ["bit varying"],
    "bit varying": ["bit"],
    character: ["character varying", "name", "text"],
    "character varying": ["character", "name", "regclass", "text"],
    cidr: ["inet"],
    date: ["timestamp with time zone", "timestamp without time zone"],
    integer: ["bigint", "double precision", "numeric", "oid", "oid8", "real", "regclass", "regcollation", "regconfig", "regdatabase", "regdictionary", "regnamespace", "regoper", "regoperator", "regproc", "regprocedure", "regrole", "regtype"],
    macaddr: ["macaddr8"],
    macaddr8: ["macaddr"],
    name: ["text"],
    numeric: ["double precision", "real"],
    oid: ["regclass", "regcollation", "regconfig", "regdatabase", "regdictionary", "regnamespace", "regoper", "regoperator", "regproc", "regprocedure", "regrole", "regtype"],
    pg_dependencies: ["bytea", "text"],
    pg_mcv_list: ["bytea", "text"],
    pg_ndistinct: ["bytea", "text"],
    pg_node_tree: ["text"],
    real: ["double precision"],
    regclass: ["oid"],
    regcollation: ["oid"],
    regconfig: ["oid"],
    regdatabase: ["oid"],
    regdictionary: ["oid"],
    regnamespace: ["oid"],
    regoper: ["oid", "regoperator"],
    regoperator: ["oid", "regoper"],
    regproc: ["oid", "regprocedure"],
    regprocedure: ["oid", "regproc"],
    regrole: ["oid"],
    regtype: ["oid"],
    smallint: ["bigint", "double precision", "integer", "numeric", "oid", "oid8", "real", "regclass", "regcollation", "regconfig", "regdatabase", "regdictionary", "regnamespace", "regoper", "regoperator", "regproc", "regprocedure", "regrole", "regtype"],
    text: ["character", "character varying", "name", "regclass"],
    "time without time zone": ["interval", "time with time zone"],
    "timestamp without time zone": ["timestamp with time zone"]
  },
  operators: {
    "!!": ["tsquery;tsquery"],
    "!~": ["character,text;boolean", "name,text;boolean", "text,text;boolean"],
    "!~*": ["character,text;boolean", "name,text;boolean", "text,text;boolean"],
    "!~~": ["bytea,bytea;boolean", "character,text;boolean", "name,text;boolean", "text,text;boolean"],
    "!~~*": ["character,text;boolean", "name,text;boolean", "text,text;boolean"],
    "#": ["bigint,bigint;bigint", "bit,bit;bit", "box,box;box", "integer,integer;integer", "line,line;point", "lseg,lseg;point", "path;integer", "polygon;integer", "smallint,smallint;smallint"],
    "##": ["line,lseg;point", "lseg,box;point", "lseg,lseg;point", "point,box;point", "point,line;point", "point,lseg;point"],
    "#-": ["jsonb,text[];jsonb"],
    "#>": ["json,text[];json", "jsonb,text[];jsonb"],
    "#>>": ["json,text[];text", "jsonb,text[];text"],
    "%": ["bigint,bigint;bigint", "integer,integer;integer", "numeric,numeric;numeric", "smallint,smallint;smallint"],
    "&": ["bigint,bigint;bigint", "bit,bit;bit", "inet,inet;inet", "integer,integer;integer", "macaddr,macaddr;macaddr", "macaddr8,macaddr8;macaddr8", "smallint,smallint;smallint"],
    "&&": ["anyarray,anyarray;boolean", "anymultirange,anymultirange;boolean", "anymultirange,anyrange;boolean", "anyrange,anymultirange;boolean", "anyrange,anyrange;boolean", "box,box;boolean", "circle,circle;boolean", "inet,inet;boolean", "polygon,polygon;boolean", "tsquery,tsquery;tsquery"],
    "&<": ["anymultirange,anymultirange;boolean", "anymultirange,anyrange;boolean", "anyrange,anymultirange;boolean", "anyrange,anyrange;boolean", "box,box;boolean", "circle,circle;boolean", "polygon,polygon;boolean"],
    "&<|": ["box,box;boolean", "circle,circle;boolean", "polygon,polygon;boolean"],
    "&>": ["anymultirange,anymultirange;boolean", "anymultirange,anyrange;boolean", "anyrange,anymultirange;boolean", "anyrange,anyrange;boolean", "box,box;boolean", "circle,circle;boolean", "polygon,polygon;boolean"],
    "*": ["anymultirange,anymultirange;anymultirange", "anyrange,anyrange;anyrange", "bigint,bigint;bigint", "bigint,integer;bigint", "bigint,money;money", "bigint,smallint;bigint", "box,point;box", "circle,point;circle", "double precision,double precision;double precision", "double precision,interval;interval", "double precision,money;money", "double precision,real;double precision", "integer,bigint;bigint", "integer,integer;integer", "integer,money;money", "integer,smallint;integer", "interval,double precision;interval", "money,bigint;money", "money,double precision;money", "money,integer;money", "money,real;money", "money,smallint;money", "numeric,numeric;numeric", "path,point;path", "point,point;point", "real,double precision;double precision", "real,money;money", "real,real;real", "smallint,bigint;bigint", "smallint,integer;integer", "smallint,money;money", "smallint,smallint;smallint"],
    "*<": ["record,record;boolean"],
    "*<=": ["record,record;boolean"],
    "*<>": ["record,record;boolean"],
    "*=": ["record,record;boolean"],
    "*>": ["record,record;boolean"],
    "*>=": ["record,record;boolean"],
    "+": ["anymultirange,anymultirange;anymultirange", "anyrange,anyrange;anyrange", "bigint,bigint;bigint", "bigint,inet;inet", "bigint,integer;bigint", "bigint,smallint;bigint", "bigint;bigint", "box,point;box", "circle,point;circle", "date,integer;date", "date,interval;timestamp without time zone", "date,time with time zone;timestamp with time zone", "date,time without time zone;timestamp without time zone", "double precision,double precision;double precision", "double precision,real;double precision", "double precision;double precision", "inet,bigint;inet", "integer,bigint;bigint", "integer,date;date", "integer,integer;integer", "integer,smallint;integer", "integer;integer", "interval,date;timestamp without time zone", "interval,interval;interval", "interval,time with time zone;time with time zone", "interval,time without time zone;time without time zone", "interval,timestamp with time zone;timestamp with time zone", "interval,timestamp without time zone;timestamp without time zone", "money,money;money", "numeric,numeric;numeric", "numeric;numeric", "path,path;path", "path,point;path", "point,point;point", "real,double precision;double precision", "real,real;real", "real;real", "smallint,bigint;bigint", "smallint,integer;integer", "smallint,smallint;smallint", "smallint;smallint", "time with time zone,date;timestamp with time zone", "time with time zone,interval;time with time zone", "time without time zone,date;timestamp without time zone", "time without time zone,interval;time without time zone", "timestamp with time zone,interval;timestamp with time zone", "timestamp without time zone,interval;timestamp without time zone"],
    "-": ["anymultirange,anymultirange;anymultirange", "anyrange,anyrange;anyrange", "bigint,bigint;bigint", "bigint,integer;bigint", "bigint,smallint;bigint", "bigint;bigint", "box,point;box", "circle,point;circle", "date,date;integer", "date,integer;date", "date,interval;timestamp without time zone", "double precision,double precision;double precision", "double precision,real;double precision", "double precision;double precision", "inet,bigint;inet", "inet,inet;bigint", "integer,bigint;bigint", "integer,integer;integer", "integer,smallint;integer", "integer;integer", "interval,interval;interval", "interval;interval", "jsonb,integer;jsonb", "jsonb,text;jsonb", "jsonb,text[];jsonb", "money,money;money", "numeric,numeric;numeric", "numeric;numeric", "path,point;path", "point,point;point", "real,double precision;double precision", "real,real;real", "real;real", "smallint,bigint;bigint", "smallint,integer;integer", "smallint,smallint;smallint", "smallint;smallint", "time with time zone,interval;time with time zone", "time without time zone,interval;time without time zone", "time without time zone,time without time zone;interval", "timestamp with time zone,interval;timestamp with time zone", "timestamp with time zone,timestamp with time zone;interval", "timestamp without time zone,interval;timestamp without time zone", "timestamp without time zone,timestamp without time zone;interval"],
    "->": ["json,integer;json", "json,text;json", "jsonb,integer;jsonb", "jsonb,text;jsonb"],
    "->>": ["json,integer;text", "json,text;text", "jsonb,integer;text", "jsonb,text;text"],
    "-|-": ["anymultirange,anymultirange;boolean", "anymultirange,anyrange;boolean", "anyrange,anymultirange;boolean", "anyrange,anyrange;boolean"],
    "/": ["bigint,bigint;bigint", "bigint,integer;bigint", "bigint,smallint;bigint", "box,point;box", "circle,point;circle", "double precision,double precision;double precision", "double precision,real;double precision", "integer,bigint;bigint", "integer,integer;integer", "integer,smallint;integer", "interval,double precision;interval", "money,bigint;money", "money,double precision;money", "money,integer;money", "money,money;double precision", "money,real;money", "money,smallint;money", "numeric,numeric;numeric", "path,point;path", "point,point;point", "real,double precision;double precision", "real,real;real", "smallint,bigint;bigint", "smallint,integer;integer", "smallint,smallint;smallint"],
    "<": ["anyarray,anyarray;boolean", "anyenum,anyenum;boolean", "anymultirange,anymultirange;boolean", "anyrange,anyrange;boolean", "bigint,bigint;boolean", "bigint,integer;boolean", "bigint,smallint;boolean", "bit varying,bit varying;boolean", "bit,bit;boolean", "boolean,boolean;boolean", "box,box;boolean", "bytea,bytea;boolean", "char,char;boolean", "character,character;boolean", "circle,circle;boolean", "date,date;boolean", "date,timestamp with time zone;boolean", "date,timestamp without time zone;boolean", "double precision,double precision;boolean", "double precision,real;boolean", "inet,inet;boolean", "integer,bigint;boolean", "integer,integer;boolean", "integer,smallint;boolean", "interval,interval;boolean", "jsonb,jsonb;boolean", "lseg,lseg;boolean", "macaddr,macaddr;boolean", "macaddr8,macaddr8;boolean", "money,money;boolean", "name,name;boolean", "name,text;boolean", "numeric,numeric;boolean", "oid,oid;boolean", "oid8,oid8;boolean", "path,path;boolean", "real,double precision;boolean", "real,real;boolean", "record,record;boolean", "smallint,bigint;boolean", "smallint,integer;boolean", "smallint,smallint;boolean", "text,name;boolean", "text,text;boolean", "time with time zone,time with time zone;boolean", "time without time zone,time without time zone;boolean", "timestamp with time zone,date;boolean", "timestamp with time zone,timestamp with time zone;boolean", "timestamp with time zone,timestamp without time zone;boolean", "timestamp without time zone,date;boolean", "timestamp without time zone,timestamp with time zone;boolean", "timestamp without time zone,timestamp without time zone;boolean", "tsquery,tsquery;boolean", "tsvector,tsvector;boolean", "uuid,uuid;boolean"],
    "<->": ["box,box;double precision", "box,lseg;double precision", "box,point;double precision", "circle,circle;double precision", "circle,point;double precision", "circle,polygon;double precision", "line,line;double precision", "line,lseg;double precision", "line,point;double precision", "lseg,box;double precision", "lseg,line;double precision", "lseg,lseg;double precision", "lseg,point;double precision", "path,path;double precision", "path,point;double precision", "point,box;double precision", "point,circle;double precision", "point,line;double precision", "point,lseg;double precision", "point,path;double precision", "point,point;double precision", "point,polygon;double precision", "polygon,circle;double precision", "polygon,point;double precision", "polygon,polygon;double precision", "tsquery,tsquery;tsquery"],
    "<<": ["anymultirange,anymultirange;boolean", "anymultirange,anyrange;boolean", "anyrange,anymultirange;boolean", "anyrange,anyrange;boolean", "bigint,integer;bigint", "bit,integer;bit", "box,box;boolean", "circle,circle;boolean", "inet,inet;boolean", "integer,integer;integer", "point,point;boolean", "polygon,polygon;boolean", "smallint,integer;smallint"],
    "<<=": ["inet,inet;boolean"],
    "<<|": ["box,box;boolean", "circle,circle;boolean", "point,point;boolean", "polygon,polygon;boolean"],
    "<=": ["anyarray,anyarray;boolean", "anyenum,anyenum;boolean", "anymultirange,anymultirange;boolean", "anyrange,anyrange;boolean", "bigint,bigint;boolean", "bigint,integer;boolean", "bigint,smallint;boolean", "bit varying,bit varying;boolean", "bit,bit;boolean", "boolean,boolean;boolean", "box,box;boolean", "bytea,bytea;boolean", "char,char;boolean", "character,character;boolean", "circle,circle;boolean", "date,date;boolean", "date,timestamp with time zone;boolean", "date,timestamp without time zone;boolean", "double precision,double precision;boolean", "double precision,real;boolean", "inet,inet;boolean", "integer,bigint;boolean", "integer,integer;boolean", "integer,smallint;boolean", "interval,interval;boolean", "jsonb,jsonb;boolean", "lseg,lseg;boolean", "macaddr,macaddr;boolean", "macaddr8,macaddr8;boolean", "money,money;boolean", "name,name;boolean", "name,text;boolean", "numeric,numeric;boolean", "oid,oid;boolean", "oid8,oid8;boolean", "path,path;boolean", "real,double precision;boolean", "real,real;boolean", "record,record;boolean", "smallint,bigint;boolean", "smallint,integer;boolean", "smallint,smallint;boolean", "text,name;boolean", "text,text;boolean", "time with time zone,time with time zone;boolean", "time without time zone,time without time zone;boolean", "timestamp with time zone,date;boolean", "timestamp with time zone,timestamp with time zone;boolean", "timestamp with time zone,timestamp without time zone;boolean", "timestamp without time zone,date;boolean", "timestamp without time zone,timestamp with time zone;boolean", "timestamp without time zone,timestamp without time zone;boolean", "tsquery,tsquery;boolean", "tsvector,tsvector;boolean", "uuid,uuid;boolean"],
    "<>": ["anyarray,anyarray;boolean", "anyenum,anyenum;boolean", "anymultirange,anymultirange;boolean", "anyrange,anyrange;boolean", "bigint,bigint;boolean", "bigint,integer;boolean", "bigint,smallint;boolean", "bit varying,bit varying;boolean", "bit,bit;boolean", "boolean,boolean;boolean", "bytea,bytea;boolean", "char,char;boolean", "character,character;boolean", "circle,circle;boolean", "date,date;boolean", "date,timestamp with time zone;boolean", "date,timestamp without time zone;boolean", "double precision,double precision;boolean", "double precision,real;boolean", "inet,inet;boolean", "integer,bigint;boolean", "integer,integer;boolean", "integer,smallint;boolean", "interval,interval;boolean", "jsonb,jsonb;boolean", "lseg,lseg;boolean", "macaddr,macaddr;boolean", "macaddr8,macaddr8;boolean", "money,money;boolean", "name,name;boolean", "name,text;boolean", "numeric,numeric;boolean", "oid,oid;boolean", "oid8,oid8;boolean", "point,point;boolean", "real,double precision;boolean", "real,real;boolean", "record,record;boolean", "smallint,bigint;boolean", "smallint,integer;boolean", "smallint,smallint;boolean", "text,name;boolean", "text,text;boolean", "time with time zone,time with time zone;boolean", "time without time zone,time without time zone;boolean", "timestamp with time zone,date;boolean", "timestamp with time zone,timestamp with time zone;boolean", "timestamp with time zone,timestamp without time zone;boolean", "timestamp without time zone,date;boolean", "timestamp without time zone,timestamp with time zone;boolean", "timestamp without time zone,timestamp without time zone;boolean", "tsquery,tsquery;boolean", "tsvector,tsvector;boolean", "uuid,uuid;boolean"],
    "<@": ["anyarray,anyarray;boolean", "anyelement,anymultirange;boolean", "anyelement,anyrange;boolean", "anymultirange,anymultirange;boolean", "anymultirange,anyrange;boolean", "anyrange,anymultirange;boolean", "anyrange,anyrange;boolean", "box,box;boolean", "circle,circle;boolean", "jsonb,jsonb;boolean", "lseg,box;boolean", "lseg,line;boolean", "point,box;boolean", "point,circle;boolean", "point,line;boolean", "point,lseg;boolean", "point,path;boolean", "point,polygon;boolean", "polygon,polygon;boolean", "tsquery,tsquery;boolean"],
    "<^": ["box,box;boolean", "point,point;boolean"],
    "=": ["anyarray,anyarray;boolean", "anyenum,anyenum;boolean", "anymultirange,anymultirange;boolean", "anyrange,anyrange;boolean", "bigint,bigint;boolean", "bigint,integer;boolean", "bigint,smallint;boolean", "bit varying,bit varying;boolean", "bit,bit;boolean", "boolean,boolean;boolean", "box,box;boolean", "bytea,bytea;boolean", "char,char;boolean", "character,character;boolean", "circle,circle;boolean", "date,date;boolean", "date,timestamp with time zone;boolean", "date,timestamp without time zone;boolean", "double precision,double precision;boolean", "double precision,real;boolean", "inet,inet;boolean", "integer,bigint;boolean", "integer,integer;boolean", "integer,smallint;boolean", "interval,interval;boolean", "jsonb,jsonb;boolean", "line,line;boolean", "lseg,lseg;boolean", "macaddr,macaddr;boolean", "macaddr8,macaddr8;boolean", "money,money;boolean", "name,name;boolean", "name,text;boolean", "numeric,numeric;boolean", "oid,oid;boolean", "oid8,oid8;boolean", "path,path;boolean", "real,double precision;boolean", "real,real;boolean", "record,record;boolean", "smallint,bigint;boolean", "smallint,integer;boolean", "smallint,smallint;boolean", "text,name;boolean", "text,text;boolean", "time with time zone,time with time zone;boolean", "time without time zone,time without time zone;boolean", "timestamp with time zone,date;boolean", "timestamp with time zone,timestamp with time zone;boolean", "timestamp with time zone,timestamp without time zone;boolean", "timestamp without time zone,date;boolean", "timestamp without time zone,timestamp with time zone;boolean", "timestamp without time zone,timestamp without time zone;boolean", "tsquery,tsquery;boolean", "tsvector,tsvector;boolean", "uuid,uuid;boolean"],
    ">": ["anyarray,anyarray;boolean", "anyenum,anyenum;boolean", "anymultirange,anymultirange;boolean", "anyrange,anyrange;boolean", "bigint,bigint;boolean", "bigint,integer;boolean", "bigint,smallint;boolean", "bit varying,bit varying;boolean", "bit,bit;boolean", "boolean,boolean;boolean", "box,box;boolean", "bytea,bytea;boolean", "char,char;boolean", "character,character;boolean", "circle,circle;boolean", "date,date;boolean", "date,timestamp with time zone;boolean", "date,timestamp without time zone;boolean", "double precision,double precision;boolean", "double precision,real;boolean", "inet,inet;boolean", "integer,bigint;boolean", "integer,integer;boolean", "integer,smallint;boolean", "interval,interval;boolean", "jsonb,jsonb;boolean", "lseg,lseg;boolean", "macaddr,macaddr;boolean", "macaddr8,macaddr8;boolean", "money,money;boolean", "name,name;boolean", "name,text;boolean", "numeric,numeric;boolean", "oid,oid;boolean", "oid8,oid8;boolean", "path,path;boolean", "real,double precision;boolean", "real,real;boolean", "record,record;boolean", "smallint,bigint;boolean", "smallint,integer;boolean", "smallint,smallint;boolean", "text,name;boolean", "text,text;boolean", "time with time zone,time with time zone;boolean", "time without time zone,time without time zone;boolean", "timestamp with time zone,date;boolean", "timestamp with time zone,timestamp with time zone;boolean", "timestamp with time zone,timestamp without time zone;boolean", "timestamp without time zone,date;boolean", "timestamp without time zone,timestamp with time zone;boolean", "timestamp without time zone,timestamp without time zone;boolean", "tsquery,tsquery;boolean", "tsvector,tsvector;boolean", "uuid,uuid;boolean"],
    ">=": ["anyarray,anyarray;boolean", "anyenum,anyenum;boolean", "anymultirange,anymultirange;boolean", "anyrange,anyrange;boolean", "bigint,bigint;boolean", "bigint,integer;boolean", "bigint,smallint;boolean", "bit varying,bit varying;boolean", "bit,bit;boolean", "boolean,boolean;boolean", "box,box;boolean", "bytea,bytea;boolean", "char,char;boolean", "character,character;boolean", "circle,circle;boolean", "date,date;boolean", "date,timestamp with time zone;boolean", "date,timestamp without time zone;boolean", "double precision,double precision;boolean", "double precision,real;boolean", "inet,inet;boolean", "integer,bigint;boolean", "integer,integer;boolean", "integer,smallint;boolean", "interval,interval;boolean", "jsonb,jsonb;boolean", "lseg,lseg;boolean", "macaddr,macaddr;boolean", "macaddr8,macaddr8;boolean", "money,money;boolean", "name,name;boolean", "name,text;boolean", "numeric,numeric;boolean", "oid,oid;boolean", "oid8,oid8;boolean", "path,path;boolean", "real,double precision;boolean", "real,real;boolean", "record,record;boolean", "smallint,bigint;boolean", "smallint,integer;boolean", "smallint,smallint;boolean", "text,name;boolean", "text,text;boolean", "time with time zone,time with time zone;boolean", "time without time zone,time without time zone;boolean", "timestamp with time zone,date;boolean", "timestamp with time zone,timestamp with time zone;boolean", "timestamp with time zone,timestamp without time zone;boolean", "timestamp without time zone,date;boolean", "timestamp without time zone,timestamp with time zone;boolean", "timestamp without time zone,timestamp without time zone;boolean", "tsquery,tsquery;boolean", "tsvector,tsvector;boolean", "uuid,uuid;boolean"],
    ">>": ["anymultirange,anymultirange;boolean", "anymultirange,anyrange;boolean", "anyrange,anymultirange;boolean", "anyrange,anyrange;boolean", "bigint,integer;bigint", "bit,integer;bit", "box,box;boolean", "circle,circle;boolean", "inet,inet;boolean", "integer,integer;integer", "point,point;boolean", "polygon,polygon;boolean", "smallint,integer;smallint"],
    ">>=": ["inet,inet;boolean"],
    ">^": ["box,box;boolean", "point,point;boolean"],
    "?": ["jsonb,text;boolean"],
    "?#": ["box,box;boolean", "line,box;boolean", "line,line;boolean", "lseg,box;boolean", "lseg,line;boolean", "lseg,lseg;boolean", "path,path;boolean"],
    "?&": ["jsonb,text[];boolean"],
    "?-": ["line;boolean", "lseg;boolean", "point,point;boolean"],
    "?-|": ["line,line;boolean", "lseg,lseg;boolean"],
    "?|": ["jsonb,text[];boolean", "line;boolean", "lseg;boolean", "point,point;boolean"],
    "?||": ["line,line;boolean", "lseg,lseg;boolean"],
    "@": ["bigint;bigint", "double precision;double precision", "integer;integer", "numeric;numeric", "real;real", "smallint;smallint"],
    "@-@": ["lseg;double precision", "path;double precision"],
    "@>": ["anyarray,anyarray;boolean", "anymultirange,anyelement;boolean", "anymultirange,anymultirange;boolean", "anymultirange,anyrange;boolean", "anyrange,anyelement;boolean", "anyrange,anymultirange;boolean", "anyrange,anyrange;boolean", "box,box;boolean", "box,point;boolean", "circle,circle;boolean", "circle,point;boolean", "jsonb,jsonb;boolean", "path,point;boolean", "polygon,point;boolean", "polygon,polygon;boolean", "tsquery,tsquery;boolean"],
    "@?": ["jsonb,jsonpath;boolean"],
    "@@": ["box;point", "circle;point", "jsonb,jsonpath;boolean", "lseg;point", "polygon;point", "text,text;boolean", "text,tsquery;boolean", "tsquery,tsvector;boolean", "tsvector,tsquery;boolean"],
    "@@@": ["tsquery,tsvector;boolean", "tsvector,tsquery;boolean"],
    "^": ["double precision,double precision;double precision", "numeric,numeric;numeric"],
    "^@": ["text,text;boolean"],
    "|": ["bigint,bigint;bigint", "bit,bit;bit", "inet,inet;inet", "integer,integer;integer", "macaddr,macaddr;macaddr", "macaddr8,macaddr8;macaddr8", "smallint,smallint;smallint"],
    "|&>": ["box,box;boolean", "circle,circle;boolean", "polygon,polygon;boolean"],
    "|/": ["double precision;double precision"],
    "|>>": ["box,box;boolean", "circle,circle;boolean", "point,point;boolean", "polygon,polygon;boolean"],
    "||": ["anycompatible,anycompatiblearray;anycompatiblearray", "anycompatiblearray,anycompatible;anycompatiblearray", "anycompatiblearray,anycompatiblearray;anycompatiblearray", "anynonarray,text;text", "bit varying,bit varying;bit varying", "bytea,bytea;bytea", "jsonb,jsonb;jsonb", "text,anynonarray;text", "text,text;text", "tsquery,tsquery;tsquery", "tsvector,tsvector;tsvector"],
    "||/": ["double precision;double precision"],
    "~": ["bigint;bigint", "bit;bit", "character,text;boolean", "inet;inet", "integer;integer", "macaddr8;macaddr8", "macaddr;macaddr", "name,text;boolean", "smallint;smallint", "text,text;boolean"],
    "~*": ["character,text;boolean", "name,text;boolean", "text,text;boolean"],
    "~<=~": ["character,character;boolean", "text,text;boolean"],
    "~<~": ["character,character;boolean", "text,text;boolean"],
    "~=": ["box,box;boolean", "circle,circle;boolean", "point,point;boolean", "polygon,polygon;boolean"],
    "~>=~": ["character,character;boolean", "text,text;boolean"],
    "~>~": ["character,character;boolean", "text,text;boolean"],
    "~~": ["bytea,bytea;boolean", "character,text;boolean", "name,text;boolean", "text,text;boolean"],
    "~~*": ["character,text;boolean", "name,text;boolean", "text,text;boolean"]
  },
  functions: {
    abbrev: ["cidr;text", "inet;text"],
    abs: ["bigint;bigint", "double precision;double precision", "integer;integer", "numeric;numeric", "real;real", "smallint;smallint"],
    acldefault: ["char,oid;aclitem[]"],
    aclexplode: ["aclitem[];record;set;grantor:oid,grantee:oid,privilege_type:text,is_grantable:boolean"],
    acos: ["double precision;double precision"],
    acosd: ["double precision;double precision"],
    acosh: ["double precision;double precision"],
    age: ["timestamp with time zone,timestamp with time zone;interval", "timestamp with time zone;interval", "timestamp without time zone,timestamp without time zone;interval", "timestamp without time zone;interval"],
    amvalidate: ["oid;boolean;volatile"],
    any_value: ["anyelement;anyelement;aggregate"],
    area: ["box;double precision", "circle;double precision", "path;double precision"],
    array_agg: ["anyarray;anyarray;aggregate", "anynonarray;anyarray;aggregate"],
    array_append: ["anycompatiblearray,anycompatible;anycompatiblearray"],
    array_dims: ["anyarray;text"],
    array_fill: ["anyelement,integer[],integer[];anyarray", "anyelement,integer[];anyarray"],
    array_length: ["anyarray,integer;integer"],
    array_lower: ["anyarray,integer;integer"],
    array_ndims: ["anyarray;integer"],
    array_position: ["anycompatiblearray,anycompatible,integer;integer", "anycompatiblearray,anycompatible;integer"],
    array_positions: ["anycompatiblearray,anycompatible;integer[]"],
    array_prepend: ["anycompatible,anycompatiblearray;anycompatiblearray"],
    array_remove: ["anycompatiblearray,anycompatible;anycompatiblearray"],
    array_replace: ["anycompatiblearray,anycompatible,anycompatible;anycompatiblearray"],
    array_reverse: ["anyarray;anyarray"],
    array_sample: ["anyarray,integer;anyarray;volatile"],
    array_shuffle: ["anyarray;anyarray;volatile"],
    array_sort: ["anyarray,boolean,boolean;anyarray", "anyarray,boolean;anyarray", "anyarray;anyarray"],
    array_to_json: ["anyarray,boolean;json", "anyarray;json"],
    array_to_string: ["anyarray,text,text;text", "anyarray,text;text"],
    array_to_tsvector: ["text[];tsvector"],
    array_upper: ["anyarray,integer;integer"],
    ascii: ["text;integer"],
    asin: ["double precision;double precision"],
    asind: ["double precision;double precision"],
    asinh: ["double precision;double precision"],
    atan: ["double precision;double precision"],
    atan2: ["double precision,double precision;double precision"],
    atan2d: ["double precision,double precision;double precision"],
    atand: ["double precision;double precision"],
    atanh: ["double precision;double precision"],
    avg: ["bigint;numeric;aggregate", "double precision;double precision;aggregate", "integer;numeric;aggregate", "interval;interval;aggregate", "numeric;numeric;aggregate", "real;double precision;aggregate", "smallint;numeric;aggregate"],
    bit: ["bigint,integer;bit", "bit,integer,boolean;bit", "integer,integer;bit"],
    bit_and: ["bigint;bigint;aggregate", "bit;bit;aggregate", "integer;integer;aggregate", "smallint;smallint;aggregate"],
    bit_count: ["bit;bigint", "bytea;bigint"],
    bit_length: ["bit;integer", "bytea;integer", "text;integer"],
    bit_or: ["bigint;bigint;aggregate", "bit;bit;aggregate", "integer;integer;aggregate", "smallint;smallint;aggregate"],
    bit_xor: ["bigint;bigint;aggregate", "bit;bit;aggregate", "integer;integer;aggregate", "smallint;smallint;aggregate"],
    bool: ["integer;boolean", "jsonb;boolean"],
    bool_and: ["boolean;boolean;aggregate"],
    bool_or: ["boolean;boolean;aggregate"],
    bound_box: ["box,box;box"],
    box: ["circle;box", "point,point;box", "point;box", "polygon;box"],
    bpchar: ["char;character", "character,integer,boolean;character", "name;character"],
    broadcast: ["inet;inet"],
    btequalimage: ["oid;boolean"],
    btrim: ["bytea,bytea;bytea", "text,text;text", "text;text"],
    btvarstrequalimage: ["oid;boolean"],
    bytea: ["bigint;bytea", "integer;bytea", "smallint;bytea", "uuid;bytea"],
    cardinality: ["anyarray;integer"],
    casefold: ["text;text"],
    cash_words: ["money;text"],
    cbrt: ["double precision;double precision"],
    ceil: ["double precision;double precision", "numeric;numeric"],
    ceiling: ["double precision;double precision", "numeric;numeric"],
    center: ["box;point", "circle;point"],
    char: ["integer;char", "text;char"],
    char_length: ["character;integer", "text;integer"],
    character_length: ["character;integer", "text;integer"],
    chr: ["integer;text"],
    cidr: ["inet;cidr"],
    circle: ["box;circle", "point,double precision;circle", "polygon;circle"],
    clock_timestamp: [";timestamp with time zone;volatile"],
    col_description: ["oid,integer;text"],
    concat: ["any;text;variadic"],
    concat_ws: ["text,any;text;variadic"],
    convert: ["bytea,name,name;bytea"],
    convert_from: ["bytea,name;text"],
    convert_to: ["text,name;bytea"],
    corr: ["double precision,double precision;double precision;aggregate"],
    cos: ["double precision;double precision"],
    cosd: ["double precision;double precision"],
    cosh: ["double precision;double precision"],
    cot: ["double precision;double precision"],
    cotd: ["double precision;double precision"],
    count: [";bigint;aggregate", "any;bigint;aggregate"],
    covar_pop: ["double precision,double precision;double precision;aggregate"],
    covar_samp: ["double precision,double precision;double precision;aggregate"],
    crc32: ["bytea;bigint"],
    crc32c: ["bytea;bigint"],
    cume_dist: [";double precision;window", "any;double precision;aggregate,variadic"],
    current_database: [";name"],
    current_query: [";text;volatile"],
    current_schema: [";name"],
    current_schemas: ["boolean;name[]"],
    current_setting: ["text,boolean;text", "text;text"],
    current_user: [";name"],
    currval: ["regclass;bigint;volatile"],
    cursor_to_xml: ["refcursor,integer,boolean,boolean,text;xml;volatile"],
    cursor_to_xmlschema: ["refcursor,boolean,boolean,text;xml;volatile"],
    database_to_xml: ["boolean,boolean,text;xml"],
    database_to_xml_and_xmlschema: ["boolean,boolean,text;xml"],
    database_to_xmlschema: ["boolean,boolean,text;xml"],
    date: ["timestamp with time zone;date", "timestamp without time zone;date"],
    date_add: ["timestamp with time zone,interval,text;timestamp with time zone", "timestamp with time zone,interval;timestamp with time zone"],
    date_bin: ["interval,timestamp with time zone,timestamp with time zone;timestamp with time zone", "interval,timestamp without time zone,timestamp without time zone;timestamp without time zone"],
    date_part: ["text,date;double precision", "text,interval;double precision", "text,time with time zone;double precision", "text,time without time zone;double precision", "text,timestamp with time zone;double precision", "text,timestamp without time zone;double precision"],
    date_subtract: ["timestamp with time zone,interval,text;timestamp with time zone", "timestamp with time zone,interval;timestamp with time zone"],
    date_trunc: ["text,interval;interval", "text,timestamp with time zone,text;timestamp with time zone", "text,timestamp with time zone;timestamp with time zone", "text,timestamp without time zone;timestamp without time zone"],
    datemultirange: [";datemultirange", "daterange;datemultirange", "daterange;datemultirange;variadic"],
    daterange: ["date,date,text;daterange", "date,date;daterange"],
    daterange_canonical: ["daterange;daterange"],
    daterange_subdiff: ["date,date;double precision"],
    decode: ["text,text;bytea"],
    degrees: ["double precision;double precision"],
    dense_rank: [";bigint;window", "any;bigint;aggregate,variadic"],
    dexp: ["double precision;double precision"],
    diagonal: ["box;lseg"],
    diameter: ["circle;double precision"],
    div: ["numeric,numeric;numeric"],
    dlog1: ["double precision;double precision"],
    dlog10: ["double precision;double precision"],
    dround: ["double precision;double precision"],
    dtrunc: ["double precision;double precision"],
    encode: ["bytea,text;text"],
    enum_first: ["anyenum;anyenum"],
    enum_last: ["anyenum;anyenum"],
    enum_range: ["anyenum,anyenum;anyarray", "anyenum;anyarray"],
    erf: ["double precision;double precision"],
    erfc: ["double precision;double precision"],
    error_on_null: ["anyelement;anyelement"],
    every: ["boolean;boolean;aggregate"],
    exp: ["double precision;double precision", "numeric;numeric"],
    extract: ["text,date;numeric", "text,interval;numeric", "text,time with time zone;numeric", "text,time without time zone;numeric", "text,timestamp with time zone;numeric", "text,timestamp without time zone;numeric"],
    factorial: ["bigint;numeric"],
    family: ["inet;integer"],
    first_value: ["anyelement;anyelement;window"],
    float4: ["bigint;real", "double precision;real", "integer;real", "jsonb;real", "numeric;real", "smallint;real"],
    float8: ["bigint;double precision", "integer;double precision", "jsonb;double precision", "numeric;double precision", "real;double precision", "smallint;double precision"],
    floor: ["double precision;double precision", "numeric;numeric"],
    fmgr_c_validator: ["oid;void"],
    fmgr_internal_validator: ["oid;void"],
    fmgr_sql_validator: ["oid;void"],
    format: ["text,any;text;variadic", "text;text"],
    format_type: ["oid,integer;text"],
    gamma: ["double precision;double precision"],
    gcd: ["bigint,bigint;bigint", "integer,integer;integer", "numeric,numeric;numeric"],
    gen_random_uuid: [";uuid;volatile"],
    generate_series: ["bigint,bigint,bigint;bigint;set", "bigint,bigint;bigint;set", "integer,integer,integer;integer;set", "integer,integer;integer;set", "numeric,numeric,numeric;numeric;set", "numeric,numeric;numeric;set", "timestamp with time zone,timestamp with time zone,interval,text;timestamp with time zone;set", "timestamp with time zone,timestamp with time zone,interval;timestamp with time zone;set", "timestamp without time zone,timestamp without time zone,interval;timestamp without time zone;set"],
    generate_subscripts: ["anyarray,integer,boolean;integer;set", "anyarray,integer;integer;set"],
    get_bit: ["bit,integer;integer", "bytea,bigint;integer"],
    get_byte: ["bytea,integer;integer"],
    get_current_ts_config: [";regconfig"],
    getdatabaseencoding: [";name"],
    getpgusername: [";name"],
    gist_translate_cmptype_common: ["integer;smallint"],
    hash_multirange: ["anymultirange;integer"],
    hash_multirange_extended: ["anymultirange,bigint;bigint"],
    hash_range: ["anyrange;integer"],
    hash_range_extended: ["anyrange,bigint;bigint"],
    height: ["box;double precision"],
    host: ["inet;text"],
    hostmask: ["inet;inet"],
    icu_unicode_version: [";text"],
    inet_client_addr: [";inet"],
    inet_client_port: [";integer"],
    inet_merge: ["inet,inet;cidr"],
    inet_same_family: ["inet,inet;boolean"],
    inet_server_addr: [";inet"],
    inet_server_port: [";integer"],
    initcap: ["text;text"],
    int2: ["bigint;smallint", "bytea;smallint", "double precision;smallint", "integer;smallint", "jsonb;smallint", "numeric;smallint", "real;smallint"],
    int4: ["bigint;integer", "bit;integer", "boolean;integer", "bytea;integer", "char;integer", "double precision;integer", "jsonb;integer", "numeric;integer", "real;integer", "smallint;integer"],
    int4inc: ["integer;integer"],
    int4multirange: [";int4multirange", "int4range;int4multirange", "int4range;int4multirange;variadic"],
    int4range: ["integer,integer,text;int4range", "integer,integer;int4range"],
    int4range_canonical: ["int4range;int4range"],
    int4range_subdiff: ["integer,integer;double precision"],
    int8: ["bit;bigint", "bytea;bigint", "double precision;bigint", "integer;bigint", "jsonb;bigint", "numeric;bigint", "oid;bigint", "real;bigint", "smallint;bigint"],
    int8dec: ["bigint;bigint"],
    int8dec_any: ["bigint,any;bigint"],
    int8inc: ["bigint;bigint"],
    int8inc_any: ["bigint,any;bigint"],
    int8multirange: [";int8multirange", "int8range;int8multirange", "int8range;int8multirange;variadic"],
    int8range: ["bigint,bigint,text;int8range", "bigint,bigint;int8range"],
    int8range_canonical: ["int8range;int8range"],
    int8range_subdiff: ["bigint,bigint;double precision"],
    interval: ["interval,integer;interval", "time without time zone;interval"],
    is_normalized: ["text,text?;boolean"],
    isclosed: ["path;boolean"],
    isempty: ["anymultirange;boolean", "anyrange;boolean"],
    isfinite: ["date;boolean", "interval;boolean", "timestamp with time zone;boolean", "timestamp without time zone;boolean"],
    ishorizontal: ["line;boolean", "lseg;boolean", "point,point;boolean"],
    isopen: ["path;boolean"],
    isparallel: ["line,line;boolean", "lseg,lseg;boolean"],
    isperp: ["line,line;boolean", "lseg,lseg;boolean"],
    isvertical: ["line;boolean", "lseg;boolean", "point,point;boolean"],
    json_agg: ["anyelement;json;aggregate"],
    json_agg_strict: ["anyelement;json;aggregate"],
    json_array_elements: ["json;json;set;value:json"],
    json_array_elements_text: ["json;text;set;value:text"],
    json_array_length: ["json;integer"],
    json_build_array: [";json", "any;json;variadic"],
    json_build_object: [";json", "any;json;variadic"],
    json_each: ["json;record;set;key:text,value:json"],
    json_each_text: ["json;record;set;key:text,value:text"],
    json_extract_path: ["json,text;json;variadic"],
    json_extract_path_text: ["json,text;text;variadic"],
    json_object: ["text[],text[];json", "text[];json"],
    json_object_agg: ["any,any;json;aggregate"],
    json_object_agg_strict: ["any,any;json;aggregate"],
    json_object_agg_unique: ["any,any;json;aggregate"],
    json_object_agg_unique_strict: ["any,any;json;aggregate"],
    json_object_keys: ["json;text;set"],
    json_populate_record: ["anyelement,json,boolean?;anyelement"],
    json_populate_recordset: ["anyelement,json,boolean?;anyelement;set"],
    json_strip_nulls: ["json,boolean?;json"],
    json_to_record: ["json;record"],
    json_to_recordset: ["json;record;set"],
    json_to_tsvector: ["json,jsonb;tsvector", "regconfig,json,jsonb;tsvector"],
    json_typeof: ["json;text"],
    jsonb_agg: ["anyelement;jsonb;aggregate"],
    jsonb_agg_strict: ["anyelement;jsonb;aggregate"],
    jsonb_array_elements: ["jsonb;jsonb;set;value:jsonb"],
    jsonb_array_elements_text: ["jsonb;text;set;value:text"],
    jsonb_array_length: ["jsonb;integer"],
    jsonb_build_array: [";jsonb", "any;jsonb;variadic"],
    jsonb_build_object: [";jsonb", "any;jsonb;variadic"],
    jsonb_each: ["jsonb;record;set;key:text,value:jsonb"],
    jsonb_each_text: ["jsonb;record;set;key:text,value:text"],
    jsonb_extract_path: ["jsonb,text;jsonb;variadic"],
    jsonb_extract_path_text: ["jsonb,text;text;variadic"],
    jsonb_insert: ["jsonb,text[],jsonb,boolean?;jsonb"],
    jsonb_object: ["text[],text[];jsonb", "text[];jsonb"],
    jsonb_object_agg: ["any,any;jsonb;aggregate"],
    jsonb_object_agg_strict: ["any,any;jsonb;aggregate"],
    jsonb_object_agg_unique: ["any,any;jsonb;aggregate"],
    jsonb_object_agg_unique_strict: ["any,any;jsonb;aggregate"],
    jsonb_object_keys: ["jsonb;text;set"],
    jsonb_path_exists: ["jsonb,jsonpath,jsonb?,boolean?;boolean"],
    jsonb_path_exists_tz: ["jsonb,jsonpath,jsonb?,boolean?;boolean"],
    jsonb_path_match: ["jsonb,jsonpath,jsonb?,boolean?;boolean"],
    jsonb_path_match_tz: ["jsonb,jsonpath,jsonb?,boolean?;boolean"],
    jsonb_path_query: ["jsonb,jsonpath,jsonb?,boolean?;jsonb;set"],
    jsonb_path_query_array: ["jsonb,jsonpath,jsonb?,boolean?;jsonb"],
    jsonb_path_query_array_tz: ["jsonb,jsonpath,jsonb?,boolean?;jsonb"],
    jsonb_path_query_first: ["jsonb,jsonpath,jsonb?,boolean?;jsonb"],
    jsonb_path_query_first_tz: ["jsonb,jsonpath,jsonb?,boolean?;jsonb"],
    jsonb_path_query_tz: ["jsonb,jsonpath,jsonb?,boolean?;jsonb;set"],
    jsonb_populate_record: ["anyelement,jsonb;anyelement"],
    jsonb_populate_record_valid: ["anyelement,jsonb;boolean"],
    jsonb_populate_recordset: ["anyelement,jsonb;anyelement;set"],
    jsonb_pretty: ["jsonb;text"],
    jsonb_set: ["jsonb,text[],jsonb,boolean?;jsonb"],
    jsonb_set_lax: ["jsonb,text[],jsonb,boolean?,text?;jsonb"],
    jsonb_strip_nulls: ["jsonb,boolean?;jsonb"],
    jsonb_to_record: ["jsonb;record"],
    jsonb_to_recordset: ["jsonb;record;set"],
    jsonb_to_tsvector: ["jsonb,jsonb;tsvector", "regconfig,jsonb,jsonb;tsvector"],
    jsonb_typeof: ["jsonb;text"],
    justify_days: ["interval;interval"],
    justify_hours: ["interval;interval"],
    justify_interval: ["interval;interval"],
    lag: ["anycompatible,integer,anycompatible;anycompatible;window", "anyelement,integer;anyelement;window", "anyelement;anyelement;window"],
    last_value: ["anyelement;anyelement;window"],
    lastval: [";bigint;volatile"],
    lcm: ["bigint,bigint;bigint", "integer,integer;integer", "numeric,numeric;numeric"],
    lead: ["anycompatible,integer,anycompatible;anycompatible;window", "anyelement,integer;anyelement;window", "anyelement;anyelement;window"],
    left: ["text,integer;text"],
    length: ["bit;integer", "bytea,name;integer", "bytea;integer", "character;integer", "lseg;double precision", "path;double precision", "text;integer", "tsvector;integer"],
    lgamma: ["double precision;double precision"],
    like: ["bytea,bytea;boolean", "name,text;boolean", "text,text;boolean"],
    like_escape: ["bytea,bytea;bytea", "text,text;text"],
    line: ["point,point;line"],
    ln: ["double precision;double precision", "numeric;numeric"],
    log: ["double precision;double precision", "numeric,numeric;numeric", "numeric;numeric"],
    log10: ["double precision;double precision", "numeric;numeric"],
    loread: ["integer,integer;bytea;volatile"],
    lower: ["anymultirange;anyelement", "anyrange;anyelement", "text;text"],
    lower_inc: ["anymultirange;boolean", "anyrange;boolean"],
    lower_inf: ["anymultirange;boolean", "anyrange;boolean"],
    lowrite: ["integer,bytea;integer;volatile"],
    lpad: ["text,integer,text;text", "text,integer;text"],
    lseg: ["box;lseg", "point,point;lseg"],
    ltrim: ["bytea,bytea;bytea", "text,text;text", "text;text"],
    macaddr: ["macaddr8;macaddr"],
    macaddr8: ["macaddr;macaddr8"],
    macaddr8_set7bit: ["macaddr8;macaddr8"],
    make_date: ["integer,integer,integer;date"],
    make_interval: ["integer?,integer?,integer?,integer?,integer?,integer?,double precision?;interval"],
    make_time: ["integer,integer,double precision;time without time zone"],
    make_timestamp: ["integer,integer,integer,integer,integer,double precision;timestamp without time zone"],
    make_timestamptz: ["integer,integer,integer,integer,integer,double precision,text;timestamp with time zone", "integer,integer,integer,integer,integer,double precision;timestamp with time zone"],
    masklen: ["inet;integer"],
    max: ["anyarray;anyarray;aggregate", "anyenum;anyenum;aggregate", "bigint;bigint;aggregate", "bytea;bytea;aggregate", "character;character;aggregate", "date;date;aggregate", "double precision;double precision;aggregate", "inet;inet;aggregate", "integer;integer;aggregate", "interval;interval;aggregate", "money;money;aggregate", "numeric;numeric;aggregate", "oid8;oid8;aggregate", "oid;oid;aggregate", "real;real;aggregate", "record;record;aggregate", "smallint;smallint;aggregate", "text;text;aggregate", "time with time zone;time with time zone;aggregate", "time without time zone;time without time zone;aggregate", "timestamp with time zone;timestamp with time zone;aggregate", "timestamp without time zone;timestamp without time zone;aggregate"],
    md5: ["bytea;text", "text;text"],
    min: ["anyarray;anyarray;aggregate", "anyenum;anyenum;aggregate", "bigint;bigint;aggregate", "bytea;bytea;aggregate", "character;character;aggregate", "date;date;aggregate", "double precision;double precision;aggregate", "inet;inet;aggregate", "integer;integer;aggregate", "interval;interval;aggregate", "money;money;aggregate", "numeric;numeric;aggregate", "oid8;oid8;aggregate", "oid;oid;aggregate", "real;real;aggregate", "record;record;aggregate", "smallint;smallint;aggregate", "text;text;aggregate", "time with time zone;time with time zone;aggregate", "time without time zone;time without time zone;aggregate", "timestamp with time zone;timestamp with time zone;aggregate", "timestamp without time zone;timestamp without time zone;aggregate"],
    min_scale: ["numeric;integer"],
    mod: ["bigint,bigint;bigint", "integer,integer;integer", "numeric,numeric;numeric", "smallint,smallint;smallint"],
    mode: ["anyelement;anyelement;aggregate"],
    money: ["bigint;money", "integer;money", "numeric;money"],
    multirange: ["anyrange;anymultirange"],
    multirange_intersect_agg_transfn: ["anymultirange,anymultirange;anymultirange"],
    multirange_minus_multi: ["anymultirange,anymultirange;anymultirange;set"],
    name: ["character varying;name", "character;name", "text;name"],
    nameconcatoid: ["name,oid;name"],
    netmask: ["inet;inet"],
    network: ["inet;cidr"],
    nextval: ["regclass;bigint;volatile"],
    normalize: ["text,text?;text"],
    notlike: ["bytea,bytea;boolean", "name,text;boolean", "text,text;boolean"],
    now: [";timestamp with time zone"],
    npoints: ["path;integer", "polygon;integer"],
    nth_value: ["anyelement,integer;anyelement;window"],
    ntile: ["integer;integer;window"],
    num_nonnulls: ["any;integer;variadic"],
    num_nulls: ["any;integer;variadic"],
    numeric: ["bigint;numeric", "double precision;numeric", "integer;numeric", "jsonb;numeric", "money;numeric", "numeric,integer;numeric", "real;numeric", "smallint;numeric"],
    numeric_div_trunc: ["numeric,numeric;numeric"],
    numeric_exp: ["numeric;numeric"],
    numeric_inc: ["numeric;numeric"],
    numeric_ln: ["numeric;numeric"],
    numeric_log: ["numeric,numeric;numeric"],
    numeric_sqrt: ["numeric;numeric"],
    nummultirange: [";nummultirange", "numrange;nummultirange", "numrange;nummultirange;variadic"],
    numnode: ["tsquery;integer"],
    numrange: ["numeric,numeric,text;numrange", "numeric,numeric;numrange"],
    numrange_subdiff: ["numeric,numeric;double precision"],
    obj_description: ["oid,name;text", "oid;text"],
    octet_length: ["bit;integer", "bytea;integer", "character;integer", "text;integer"],
    oid: ["bigint;oid"],
    oid8: ["oid;oid8"],
    overlaps: ["time with time zone,time with time zone,time with time zone,time with time zone;boolean", "time without time zone,interval,time without time zone,interval;boolean", "time without time zone,interval,time without time zone,time without time zone;boolean", "time without time zone,time without time zone,time without time zone,interval;boolean", "time without time zone,time without time zone,time without time zone,time without time zone;boolean", "timestamp with time zone,interval,timestamp with time zone,interval;boolean", "timestamp with time zone,interval,timestamp with time zone,timestamp with time zone;boolean", "timestamp with time zone,timestamp with time zone,timestamp with time zone,interval;boolean", "timestamp with time zone,timestamp with time zone,timestamp with time zone,timestamp with time zone;boolean", "timestamp without time zone,interval,timestamp without time zone,interval;boolean", "timestamp without time zone,interval,timestamp without time zone,timestamp without time zone;boolean", "timestamp without time zone,timestamp without time zone,timestamp without time zone,interval;boolean", "timestamp without time zone,timestamp without time zone,timestamp without time zone,timestamp without time zone;boolean"],
    overlay: ["bit,bit,integer,integer;bit", "bit,bit,integer;bit", "bytea,bytea,integer,integer;bytea", "bytea,bytea,integer;bytea", "text,text,integer,integer;text", "text,text,integer;text"],
    parse_ident: ["text,boolean?;text[]"],
    path: ["polygon;path"],
    pclose: ["path;path"],
    percent_rank: [";double precision;window", "any;double precision;aggregate,variadic"],
    percentile_cont: ["double precision,double precision;double precision;aggregate", "double precision,interval;interval;aggregate", "double precision[],double precision;double precision[];aggregate", "double precision[],interval;interval[];aggregate"],
    percentile_disc: ["double precision,anyelement;anyelement;aggregate", "double precision[],anyelement;anyarray;aggregate"],
    pg_backend_pid: [";integer"],
    pg_column_size: ["any;integer"],
    pg_input_error_info: ["text,text;record;;message:text,detail:text,hint:text,sql_error_code:text"],
    pg_input_is_valid: ["text,text;boolean"],
    pg_size_bytes: ["text;bigint"],
    pg_size_pretty: ["bigint;text", "numeric;text"],
    pg_sleep: ["double precision;void;volatile"],
    pg_sleep_for: ["interval;void;volatile"],
    pg_sleep_until: ["timestamp with time zone;void;volatile"],
    pg_typeof: ["any;regtype"],
    phraseto_tsquery: ["regconfig,text;tsquery", "text;tsquery"],
    pi: [";double precision"],
    plainto_tsquery: ["regconfig,text;tsquery", "text;tsquery"],
    plpgsql_validator: ["oid;void;volatile"],
    point: ["box;point", "circle;point", "double precision,double precision;point", "lseg;point", "polygon;point"],
    polygon: ["box;polygon", "circle;polygon", "integer,circle;polygon", "path;polygon"],
    popen: ["path;path"],
    position: ["bit,bit;integer", "bytea,bytea;integer", "text,text;integer"],
    postgresql_fdw_validator: ["text[],oid;boolean"],
    pow: ["double precision,double precision;double precision", "numeric,numeric;numeric"],
    power: ["double precision,double precision;double precision", "numeric,numeric;numeric"],
    query_to_xml: ["text,boolean,boolean,text;xml;volatile"],
    query_to_xml_and_xmlschema: ["text,boolean,boolean,text;xml;volatile"],
    query_to_xmlschema: ["text,boolean,boolean,text;xml;volatile"],
    querytree: ["tsquery;text"],
    quote_ident: ["text;text"],
    quote_literal: ["anyelement;text", "text;text"],
    quote_nullable: ["anyelement;text", "text;text"],
    radians: ["double precision;double precision"],
    radius: ["circle;double precision"],
    random: [";double precision;volatile", "bigint,bigint;bigint;volatile", "date,date;date;volatile", "integer,integer;integer;volatile", "numeric,numeric;numeric;volatile", "timestamp with time zone,timestamp with time zone;timestamp with time zone;volatile", "timestamp without time zone,timestamp without time zone;timestamp without time zone;volatile"],
    random_normal: ["double precision?,double precision?;double precision;volatile"],
    range_agg: ["anymultirange;anymultirange;aggregate", "anyrange;anymultirange;aggregate"],
    range_intersect_agg: ["anymultirange;anymultirange;aggregate", "anyrange;anyrange;aggregate"],
    range_intersect_agg_transfn: ["anyrange,anyrange;anyrange"],
    range_merge: ["anymultirange;anyrange", "anyrange,anyrange;anyrange"],
    range_minus_multi: ["anyrange,anyrange;anyrange;set"],
    rank: [";bigint;window", "any;bigint;aggregate,variadic"],
    regclass: ["text;regclass"],
    regexp_count: ["text,text,integer,text;integer", "text,text,integer;integer", "text,text;integer"],
    regexp_instr: ["text,text,integer,integer,integer,text,integer;integer", "text,text,integer,integer,integer,text;integer", "text,text,integer,integer,integer;integer", "text,text,integer,integer;integer", "text,text,integer;integer", "text,text;integer"],
    regexp_like: ["text,text,text;boolean", "text,text;boolean"],
    regexp_match: ["text,text,text;text[]", "text,text;text[]"],
    regexp_matches: ["text,text,text;text[];set", "text,text;text[];set"],
    regexp_replace: ["text,text,text,integer,integer,text;text", "text,text,text,integer,integer;text", "text,text,text,integer;text", "text,text,text,text;text", "text,text,text;text"],
    regexp_split_to_array: ["text,text,text;text[]", "text,text;text[]"],
    regexp_split_to_table: ["text,text,text;text;set", "text,text;text;set"],
    regexp_substr: ["text,text,integer,integer,text,integer;text", "text,text,integer,integer,text;text", "text,text,integer,integer;text", "text,text,integer;text", "text,text;text"],
    regr_avgx: ["double precision,double precision;double precision;aggregate"],
    regr_avgy: ["double precision,double precision;double precision;aggregate"],
    regr_count: ["double precision,double precision;bigint;aggregate"],
    regr_intercept: ["double precision,double precision;double precision;aggregate"],
    regr_r2: ["double precision,double precision;double precision;aggregate"],
    regr_slope: ["double precision,double precision;double precision;aggregate"],
    regr_sxx: ["double precision,double precision;double precision;aggregate"],
    regr_sxy: ["double precision,double precision;double precision;aggregate"],
    regr_syy: ["double precision,double precision;double precision;aggregate"],
    repeat: ["text,integer;text"],
    replace: ["text,text,text;text"],
    reverse: ["bytea;bytea", "text;text"],
    right: ["text,integer;text"],
    round: ["double precision;double precision", "numeric,integer;numeric", "numeric;numeric"],
    row_number: [";bigint;window"],
    row_security_active: ["oid;boolean", "text;boolean"],
    row_to_json: ["record,boolean;json", "record;json"],
    rpad: ["text,integer,text;text", "text,integer;text"],
    rtrim: ["bytea,bytea;bytea", "text,text;text", "text;text"],
    satisfies_hash_partition: ["oid,integer,integer,any;boolean;variadic"],
    scale: ["numeric;integer"],
    schema_to_xml: ["name,boolean,boolean,text;xml"],
    schema_to_xml_and_xmlschema: ["name,boolean,boolean,text;xml"],
    schema_to_xmlschema: ["name,boolean,boolean,text;xml"],
    session_user: [";name"],
    set_bit: ["bit,integer,integer;bit", "bytea,bigint,integer;bytea"],
    set_byte: ["bytea,integer,integer;bytea"],
    set_config: ["text,text,boolean;text;volatile"],
    set_masklen: ["cidr,integer;cidr", "inet,integer;inet"],
    setseed: ["double precision;void;volatile"],
    setval: ["regclass,bigint,boolean;bigint;volatile", "regclass,bigint;bigint;volatile"],
    setweight: ["tsvector,char,text[];tsvector", "tsvector,char;tsvector"],
    sha224: ["bytea;bytea"],
    sha256: ["bytea;bytea"],
    sha384: ["bytea;bytea"],
    sha512: ["bytea;bytea"],
    shobj_description: ["oid,name;text"],
    sign: ["double precision;double precision", "numeric;numeric"],
    similar_escape: ["text,text;text"],
    similar_to_escape: ["text,text;text", "text;text"],
    sin: ["double precision;double precision"],
    sind: ["double precision;double precision"],
    sinh: ["double precision;double precision"],
    slope: ["point,point;double precision"],
    spg_poly_quad_compress: ["polygon;box"],
    split_part: ["text,text,integer;text"],
    sqrt: ["double precision;double precision", "numeric;numeric"],
    statement_timestamp: [";timestamp with time zone"],
    stddev: ["bigint;numeric;aggregate", "double precision;double precision;aggregate", "integer;numeric;aggregate", "numeric;numeric;aggregate", "real;double precision;aggregate", "smallint;numeric;aggregate"],
    stddev_pop: ["bigint;numeric;aggregate", "double precision;double precision;aggregate", "integer;numeric;aggregate", "numeric;numeric;aggregate", "real;double precision;aggregate", "smallint;numeric;aggregate"],
    stddev_samp: ["bigint;numeric;aggregate", "double precision;double precision;aggregate", "integer;numeric;aggregate", "numeric;numeric;aggregate", "real;double precision;aggregate", "smallint;numeric;aggregate"],
    string_agg: ["bytea,bytea;bytea;aggregate", "text,text;text;aggregate"],
    string_to_array: ["text,text,text;text[]", "text,text;text[]"],
    string_to_table: ["text,text,text;text;set", "text,text;text;set"],
    strip: ["tsvector;tsvector"],
    strpos: ["text,text;integer"],
    substr: ["bytea,integer,integer;bytea", "bytea,integer;bytea", "text,integer,integer;text", "text,integer;text"],
    substring: ["bit,integer,integer;bit", "bit,integer;bit", "bytea,integer,integer;bytea", "bytea,integer;bytea", "text,integer,integer;text", "text,integer;text", "text,text,text;text", "text,text;text"],
    sum: ["bigint;numeric;aggregate", "double precision;double precision;aggregate", "integer;bigint;aggregate", "interval;interval;aggregate", "money;money;aggregate", "numeric;numeric;aggregate", "real;real;aggregate", "smallint;bigint;aggregate"],
    system_user: [";text"],
    table_to_xml: ["regclass,boolean,boolean,text;xml"],
    table_to_xml_and_xmlschema: ["regclass,boolean,boolean,text;xml"],
    table_to_xmlschema: ["regclass,boolean,boolean,text;xml"],
    tan: ["double precision;double precision"],
    tand: ["double precision;double precision"],
    tanh: ["double precision;double precision"],
    text: ["boolean;text", "char;text", "character;text", "inet;text", "name;text", "xml;text"],
    textlen: ["text;integer"],
    time: ["interval;time without time zone", "time with time zone;time without time zone", "time without time zone,integer;time without time zone", "timestamp with time zone;time without time zone", "timestamp without time zone;time without time zone"],
    timeofday: [";text;volatile"],
    timestamp: ["date,time without time zone;timestamp without time zone", "date;timestamp without time zone", "timestamp with time zone;timestamp without time zone", "timestamp without time zone,integer;timestamp without time zone"],
    timestamptz: ["date,time with time zone;timestamp with time zone", "date,time without time zone;timestamp with time zone", "date;timestamp with time zone", "timestamp with time zone,integer;timestamp with time zone", "timestamp without time zone;timestamp with time zone"],
    timetz: ["time with time zone,integer;time with time zone", "time without time zone;time with time zone", "timestamp with time zone;time with time zone"],
    timezone: ["interval,time with time zone;time with time zone", "interval,timestamp with time zone;timestamp without time zone", "interval,timestamp without time zone;timestamp with time zone", "text,time with time zone;time with time zone", "text,timestamp with time zone;timestamp without time zone", "text,timestamp without time zone;timestamp with time zone", "time with time zone;time with time zone", "timestamp with time zone;timestamp without time zone", "timestamp without time zone;timestamp with time zone"],
    to_ascii: ["text,integer;text", "text,name;text", "text;text"],
    to_bin: ["bigint;text", "integer;text"],
    to_char: ["bigint,text;text", "double precision,text;text", "integer,text;text", "interval,text;text", "numeric,text;text", "real,text;text", "timestamp with time zone,text;text", "timestamp without time zone,text;text"],
    to_date: ["text,text;date"],
    to_hex: ["bigint;text", "integer;text"],
    to_json: ["anyelement;json"],
    to_jsonb: ["anyelement;jsonb"],
    to_number: ["text,text;numeric"],
    to_oct: ["bigint;text", "integer;text"],
    to_regclass: ["text;regclass"],
    to_regcollation: ["text;regcollation"],
    to_regdatabase: ["text;regdatabase"],
    to_regnamespace: ["text;regnamespace"],
    to_regoper: ["text;regoper"],
    to_regoperator: ["text;regoperator"],
    to_regproc: ["text;regproc"],
    to_regprocedure: ["text;regprocedure"],
    to_regrole: ["text;regrole"],
    to_regtype: ["text;regtype"],
    to_regtypemod: ["text;integer"],
    to_timestamp: ["double precision;timestamp with time zone", "text,text;timestamp with time zone"],
    to_tsquery: ["regconfig,text;tsquery", "text;tsquery"],
    to_tsvector: ["json;tsvector", "jsonb;tsvector", "regconfig,json;tsvector", "regconfig,jsonb;tsvector", "regconfig,text;tsvector", "text;tsvector"],
    transaction_timestamp: [";timestamp with time zone"],
    translate: ["text,text,text;text"],
    trim_array: ["anyarray,integer;anyarray"],
    trim_scale: ["numeric;numeric"],
    trunc: ["double precision;double precision", "macaddr8;macaddr8", "macaddr;macaddr", "numeric,integer;numeric", "numeric;numeric"],
    ts_delete: ["tsvector,text;tsvector", "tsvector,text[];tsvector"],
    ts_filter: ['tsvector,char"[];tsvector'],
    ts_headline: ["json,tsquery,text;json", "json,tsquery;json", "jsonb,tsquery,text;jsonb", "jsonb,tsquery;jsonb", "regconfig,json,tsquery,text;json", "regconfig,json,tsquery;json", "regconfig,jsonb,tsquery,text;jsonb", "regconfig,jsonb,tsquery;jsonb", "regconfig,text,tsquery,text;text", "regconfig,text,tsquery;text", "text,tsquery,text;text", "text,tsquery;text"],
    ts_lexize: ["regdictionary,text;text[]"],
    ts_parse: ["oid,text;record;set;tokid:integer,token:text", "text,text;record;set;tokid:integer,token:text"],
    ts_rank: ["real[],tsvector,tsquery,integer;real", "real[],tsvector,tsquery;real", "tsvector,tsquery,integer;real", "tsvector,tsquery;real"],
    ts_rank_cd: ["real[],tsvector,tsquery,integer;real", "real[],tsvector,tsquery;real", "tsvector,tsquery,integer;real", "tsvector,tsquery;real"],
    ts_rewrite: ["tsquery,text;tsquery;volatile", "tsquery,tsquery,tsquery;tsquery"],
    ts_stat: ["text,text;record;set,volatile;word:text,ndoc:integer,nentry:integer", "text;record;set,volatile;word:text,ndoc:integer,nentry:integer"],
    ts_token_type: ["oid;record;set;tokid:integer,alias:text,description:text", "text;record;set;tokid:integer,alias:text,description:text"],
    tsmultirange: [";tsmultirange", "tsrange;tsmultirange", "tsrange;tsmultirange;variadic"],
    tsquery_phrase: ["tsquery,tsquery,integer;tsquery"],
    tsrange: ["timestamp without time zone,timestamp without time zone,text;tsrange", "timestamp without time zone,timestamp without time zone;tsrange"],
    tsrange_subdiff: ["timestamp without time zone,timestamp without time zone;double precision"],
    tstzmultirange: [";tstzmultirange", "tstzrange;tstzmultirange", "tstzrange;tstzmultirange;variadic"],
    tstzrange: ["timestamp with time zone,timestamp with time zone,text;tstzrange", "timestamp with time zone,timestamp with time zone;tstzrange"],
    tstzrange_subdiff: ["timestamp with time zone,timestamp with time zone;double precision"],
    tsvector_to_array: ["tsvector;text[]"],
    txid_current: [";bigint"],
    txid_current_if_assigned: [";bigint"],
    txid_status: ["bigint;text;volatile"],
    unicode_assigned: ["text;boolean"],
    unicode_version: [";text"],
    unistr: ["text;text"],
    unnest: ["anyarray;anyelement;set", "anymultirange;anyrange;set", "tsvector;record;set;lexeme:text,positions:smallint[],weights:text[]"],
    upper: ["anymultirange;anyelement", "anyrange;anyelement", "text;text"],
    upper_inc: ["anymultirange;boolean", "anyrange;boolean"],
    upper_inf: ["anymultirange;boolean", "anyrange;boolean"],
    uuid: ["bytea;uuid"],
    uuid_extract_timestamp: ["uuid;timestamp with time zone"],
    uuid_extract_version: ["uuid;smallint"],
    uuidv4: [";uuid;volatile"],
    uuidv7: [";uuid;volatile", "interval;uuid;volatile"],
    var_pop: ["bigint;numeric;aggregate", "double precision;double precision;aggregate", "integer;numeric;aggregate", "numeric;numeric;aggregate", "real;double precision;aggregate", "smallint;numeric;aggregate"],
    var_samp: ["bigint;numeric;aggregate", "double precision;double precision;aggregate", "integer;numeric;aggregate", "numeric;numeric;aggregate", "real;double precision;aggregate", "smallint;numeric;aggregate"],
    varbit: ["bit varying,integer,boolean;bit varying"],
    varchar: ["character varying,integer,boolean;character varying", "name;character varying"],
    variance: ["bigint;numeric;aggregate", "double precision;double precision;aggregate", "integer;numeric;aggregate", "numeric;numeric;aggregate", "real;double precision;aggregate", "smallint;numeric;aggregate"],
    version: [";text"],
    websearch_to_tsquery: ["regconfig,text;tsquery", "text;tsquery"],
    width: ["box;double precision"],
    width_bucket: ["anycompatible,anycompatiblearray;integer", "double precision,double precision,double precision,integer;integer", "numeric,numeric,numeric,integer;integer"],
    xml: ["text;xml"],
    xml_is_well_formed: ["text;boolean"],
    xml_is_well_formed_content: ["text;boolean"],
    xml_is_well_formed_document: ["text;boolean"],
    xmlagg: ["xml;xml;aggregate"],
    xmlcomment: ["text;xml"],
    xmlexists: ["text,xml;boolean"],
    xmltext: ["text;xml"],
    xmlvalidate: ["xml,text;boolean"],
    xpath: ["text,xml,text[];xml[]", "text,xml;xml[]"],
    xpath_exists: ["text,xml,text[];boolean", "text,xml;boolean"]
  },
  keywords: ["all", "analyse", "analyze", "and", "any", "array", "as", "asc", "asymmetric", "authorization", "between", "bigint", "binary", "bit", "boolean", "both", "case", "cast", "char", "character", "check", "coalesce", "collate", "collation", "column", "concurrently", "constraint", "create", "cross", "current_catalog", "current_date", "current_role", "current_schema", "current_time", "current_timestamp", "current_user", "dec", "decimal", "default", "deferrable", "desc", "distinct", "do", "else", "end", "except", "exists", "extract", "false", "fetch", "float", "for", "foreign", "freeze", "from", "full", "grant", "greatest", "group", "grouping", "having", "ilike", "in", "initially", "inner", "inout", "int", "integer", "intersect", "interval", "into", "is", "isnull", "join", "json", "json_array", "json_arrayagg", "json_exists", "json_object", "json_objectagg", "json_query", "json_scalar", "json_serialize", "json_table", "json_value", "lateral", "leading", "least", "left", "like", "limit", "localtime", "localtimestamp", "merge_action", "national", "natural", "nchar", "none", "normalize", "not", "notnull", "null", "nullif", "numeric", "offset", "on", "only", "or", "order", "out", "outer", "overlaps", "overlay", "placing", "position", "precision", "primary", "real", "references", "returning", "right", "row", "select", "session_user", "setof", "similar", "smallint", "some", "substring", "symmetric", "system_user", "table", "tablesample", "then", "time", "timestamp", "to", "trailing", "treat", "trim", "true", "union", "unique", "user", "using", "values", "varchar", "variadic", "verbose", "when", "where", "window", "with", "xmlattributes", "xmlconcat", "xmlelement", "xmlexists", "xmlforest", "xmlnamespaces", "xmlparse", "xmlpi", "xmlroot", "xmlserialize", "xmltable"]
};
var UNKNOWN = "unknown";
var UNTYPED = "untyped";
var byInnerName = new Map(Object.entries(builtins_default.types));
var traits = new Map(
  [...byInnerName.values()].map(([name, category, preferred]) => [
    name,
    { category, isPreferred: preferred === "true" }
  ])
);
var implicitCasts = new Map(Object.entries(builtins_default.implicitCasts));
var isArray = (type) => type.endsWith("[]");
var elementOf = (type) => isArray(type) ? type.slice(0, -2) : UNKNOWN;
var categoryOf = (type) => isArray(type) ? "A" : traits.get(type)?.category;
var isPreferred = (type) => traits.get(type)?.isPreferred ?? false;
var settled = (type) => type === UNTYPED ? "text" : type;
function arrayOf(type) {
  return type === UNKNOWN || isArray(type) ? type : `${settled(type)}[]`;
}
function typeNamed({ schema = "pg_catalog", name, isArray: isArray2 }) {
  const type = schema === "pg_catalog" && byInnerName.get(name)?.[0] || UNKNOWN;
  return isArray2 ? arrayOf(type) : type;
}
function storedType(name) {
  return traits.has(isArray(name) ? elementOf(name) : name) ? name : UNKNOWN;
}
function typeOfLiteral({ type, value }) {
  if (type === "boolean") return "boolean";
  if (type === "bits") return "bit";
  if (type !== "number") return UNTYPED;
  if (!/^-?\d+$/.test(value)) return "numeric";
  const fits = (bits) => BigInt.asIntN(bits, BigInt(value)) === BigInt(value);
  return fits(32) ? "integer" : fits(64) ? "bigint" : "numeric";
}
function convertsImplicitly(from, to) {
  if (from === to || from === UNTYPED || from === UNKNOWN) return true;
  if (isArray(from) && isArray(to)) return convertsImplicitly(elementOf(from), elementOf(to));
  return implicitCasts.get(from)?.includes(to) ?? false;
}
function commonType(types) {
  const [first = "text", ...others] = types.filter((type) => type !== UNTYPED);
  let common = first;
  for (const type of others) {
    if (type === UNKNOWN || categoryOf(type) !== categoryOf(common)) return UNKNOWN;
    if (!isPreferred(common) && convertsImplicitly(common, type) && !convertsImplicitly(type, common)) common = type;
  }
  return common;
}
function signatureOf(line) {
  const [parameters = [], [returns = UNKNOWN] = [], traits2 = [], columns = []] = line.split(";").map((part) => part === "" ? [] : part.split(","));
  return {
    parameters: parameters.map((type) => type.replace("?", "")),
    required: parameters.filter((type) => !type.endsWith("?")).length,
    returns,
    traits: traits2,
    columns: columns.map((column) => column.split(":"))
  };
}
function lookUpIn(table2) {
  const read = /* @__PURE__ */ new Map();
  return (name) => {
    if (!read.has(name) && Object.hasOwn(table2, name)) read.set(name, table2[name]?.map(signatureOf) ?? []);
    return read.get(name) ?? [];
  };
}
var functionsNamed = lookUpIn(builtins_default.functions);
var operatorsNamed = lookUpIn(builtins_default.operators);
var isPolymorphic = (type) => type.startsWith("any");
var isOpen = (type) => type === UNTYPED || type === UNKNOWN;
var wantsArray = (type) => type === "anyarray" || type === "anycompatiblearray";
function accepts(parameter, argument) {
  if (isOpen(argument) || parameter === "any") return true;
  if (!isPolymorphic(parameter)) return convertsImplicitly(argument, parameter);
  if (parameter.endsWith("range"))
    return argument.endsWith("range") && argument.includes("multi") === parameter.includes("multi");
  if (parameter.endsWith("nonarray")) return !isArray(argument);
  return parameter !== "anyenum" && (isArray(argument) || !wantsArray(parameter));
}
function elementIn(parameters, args) {
  const elements = args.flatMap((type, place) => {
    const parameter = parameters[place] ?? "";
    if (!isPolymorphic(parameter) || parameter === "any" || type === UNTYPED) return [];
    return parameter.endsWith("range") ? UNKNOWN : wantsArray(parameter) ? elementOf(type) : type;
  });
  return commonType(elements);
}
function applied(signature, args) {
  const { parameters: own, required, returns, traits: traits2 } = signature;
  if (args.length < required || args.length > own.length && !traits2.includes("variadic")) return void 0;
  const parameters = args.map((_, place) => own[place] ?? own.at(-1) ?? UNKNOWN);
  if (!args.every((type, place) => accepts(parameters[place] ?? UNKNOWN, type))) return void 0;
  if (!isPolymorphic(returns)) return { ...signature, parameters };
  const element = elementIn(parameters, args);
  if (element === UNKNOWN && !args.some((type) => type === UNKNOWN || type.endsWith("range"))) return void 0;
  if (isArray(element) && parameters.some(wantsArray)) return void 0;
  return { ...signature, parameters, returns: wantsArray(returns) ? arrayOf(element) : element };
}
function best(candidates, score) {
  const scores = candidates.map(({ parameters }) => parameters.filter(score).length);
  const highest = Math.max(...scores);
  return candidates.filter((_, index) => scores[index] === highest);
}
function narrowed(viable, args) {
  const argAt = (place) => args[place] ?? UNKNOWN;
  let left = best(viable, (parameter, place) => parameter === argAt(place));
  left = best(
    left,
    (parameter, place) => parameter === argAt(place) || isPreferred(parameter) && categoryOf(parameter) === categoryOf(argAt(place))
  );
  const isUntyped = (place) => argAt(place) === UNTYPED;
  left = best(left, (parameter, place) => isUntyped(place) && categoryOf(parameter) === "S");
  left = best(left, (parameter, place) => isUntyped(place) && isPreferred(parameter));
  const [typed, ...others] = new Set(args.filter((type) => type !== UNTYPED));
  return typed && others.length === 0 ? best(left, (parameter) => accepts(parameter, typed)) : left;
}
function resolveOverload(signatures, args) {
  const viable = signatures.flatMap((signature) => applied(signature, args) ?? []);
  const [first, ...others] = args.includes(UNKNOWN) ? viable : narrowed(viable, args);
  if (!first) return void 0;
  return others.every(({ returns }) => returns === first.returns) ? first : { ...first, returns: UNKNOWN };
}
function findOperator(operator, args) {
  const signatures = operatorsNamed(operator);
  const typed = args.find((type) => type !== UNTYPED);
  const assumed = args.map((type) => type === UNTYPED ? typed : type).join();
  return signatures.find(({ parameters }) => parameters.join() === assumed) ?? resolveOverload(signatures, args);
}
var resolvedOperators = /* @__PURE__ */ new Map();
function resolveOperator(operator, args) {
  const key = [operator, ...args].join();
  if (!resolvedOperators.has(key)) resolvedOperators.set(key, findOperator(operator, args));
  return resolvedOperators.get(key);
}
var BARE_TYPES = {
  current_date: "date",
  current_time: "time with time zone",
  current_timestamp: "timestamp with time zone",
  localtime: "time without time zone",
  localtimestamp: "timestamp without time zone"
};
function overloadsOf({ schema = "pg_catalog", name, form }) {
  return schema === "pg_catalog" && !form ? functionsNamed(name) : [];
}
function isBuiltIn(call2) {
  return call2.form !== void 0 || overloadsOf(call2).length > 0;
}
function hasTrait(node, trait) {
  return node.kind === "call" && overloadsOf(node).some(({ traits: traits2 }) => traits2.includes(trait));
}
function isAggregate(node) {
  if (node.kind !== "call" || node.over) return false;
  return hasTrait(node, "aggregate") || Boolean(node.star || node.distinct || node.orderBy || node.filter);
}
var returnsSet = (node) => hasTrait(node, "set");
var isVolatile = (node) => hasTrait(node, "volatile");
function signatureOf2(call2, parts) {
  const ordered = call2.withinGroup ? (call2.orderBy ?? []).map(({ expression }) => expression) : [];
  const types = [...call2.args, ...ordered].map((arg, place) => {
    if (call2.argNames?.[place] !== void 0) return UNKNOWN;
    return call2.variadic && place === call2.args.length - 1 ? elementOf(parts.of(arg)) : parts.of(arg);
  });
  return resolveOverload(overloadsOf(call2), types);
}
function typeOfCall(call2, parts) {
  if (call2.form === "bare") return BARE_TYPES[call2.name] ?? "name";
  if (!call2.form) return signatureOf2(call2, parts)?.returns ?? typeNamed({ ...call2, modifiers: [], isArray: false });
  const types = call2.args.map(parts.of);
  if (call2.name === "grouping") return "integer";
  if (call2.name !== "nullif") return commonType(types);
  const [taken = UNKNOWN] = types.includes(UNKNOWN) ? [] : resolveOperator("=", types)?.parameters ?? [];
  return taken.startsWith("any") ? settled(types[0] ?? UNKNOWN) : taken;
}
function typeOfExpression(node, parts) {
  switch (node.kind) {
    case "literal":
      return typeOfLiteral(node);
    case "cast":
      return typeNamed(node.type);
    case "operation": {
      const operands = node.left ? [node.left, node.right] : [node.right];
      if (node.left?.kind === "row") return "boolean";
      return resolveOperator(node.operator, operands.map(parts.of))?.returns ?? UNKNOWN;
    }
    case "call":
      return typeOfCall(node, parts);
    case "case": {
      const results = node.branches.map(({ result }) => result);
      return commonType((node.otherwise ? [node.otherwise, ...results] : results).map(parts.of));
    }
    case "subquery": {
      if (node.form === "exists") return "boolean";
      return node.form === "array" ? arrayOf(parts.ofFirstColumn(node.query)) : parts.ofFirstColumn(node.query);
    }
    case "array":
      return arrayOf(commonType(node.items.map(parts.of)));
    case "subscript": {
      const type = parts.of(node.operand);
      if (!isArray(type)) return type === "jsonb" ? type : UNKNOWN;
      return node.indices.some(({ isSlice }) => isSlice) ? type : elementOf(type);
    }
    case "collate":
      return parts.of(node.operand);
    case "row":
      return "record";
    case "and":
    case "or":
    case "not":
    case "is":
    case "distinct-from":
    case "in":
    case "between":
    case "quantified":
      return "boolean";
    default:
      return UNKNOWN;
  }
}
var isNode = (value) => "kind" in value;
function isQuery(node) {
  return node.kind === "select" || node.kind === "set-operation" || node.kind === "values";
}
function childrenOf(parent) {
  const children = [];
  const collect = (value) => {
    if (typeof value !== "object" || value === null) return;
    if (isNode(value)) children.push(value);
    else for (const part of Object.values(value)) collect(part);
  };
  for (const part of Object.values(parent)) collect(part);
  return children;
}
function nodesIn(root, enters = () => true) {
  const nodes = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    nodes.push(node);
    if (node === root || enters(node)) for (const child of childrenOf(node).reverse()) pending.push(child);
  }
  return nodes;
}
function mapChildren(parent, replace) {
  const mapped = (value) => {
    if (typeof value !== "object" || value === null) return value;
    return isNode(value) ? replace(value) : mapChildren(value, replace);
  };
  if (Array.isArray(parent)) return parent.map(mapped);
  const copy = {};
  for (const [key, value] of Object.entries(parent)) copy[key] = mapped(value);
  return copy;
}
function rewrite(root, replace) {
  const visit = (node) => replace(mapChildren(node, visit), node);
  return visit(root);
}
function conjunctsOf(condition) {
  if (!condition) return [];
  return condition.kind === "and" ? condition.operands.flatMap(conjunctsOf) : [condition];
}
function itemsIn(item) {
  return item.kind === "join" ? [item, ...itemsIn(item.left), ...itemsIn(item.right)] : [item];
}
var LONGEST_FINGERPRINT = 200;
function fingerprintWith(parent, ofChild) {
  const textOf = (value) => {
    if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "";
    if (value !== parent && isNode(value)) return ofChild(value);
    if (Array.isArray(value)) return `[${value.map(textOf)}]`;
    const entries = Object.entries(value).filter(([key, part]) => key !== "at" && part !== void 0 && part !== false);
    return `{${entries.map(([key, part]) => `${key}:${textOf(part)}`).sort()}}`;
  };
  const text = textOf(parent);
  return text.length > LONGEST_FINGERPRINT ? (0, import_node_crypto.createHash)("sha256").update(text).digest("base64") : text;
}
var fingerprints = /* @__PURE__ */ new WeakMap();
function fingerprintOf(part) {
  const known = fingerprints.get(part) ?? fingerprintWith(part, fingerprintOf);
  fingerprints.set(part, known);
  return known;
}
function isSameTree(left, right) {
  return left === right || left !== void 0 && right !== void 0 && fingerprintOf(left) === fingerprintOf(right);
}
var NO_NAMES = { ranges: [], columns: [], wildcards: [] };
var UNKNOWN_RELATION = { columns: [], wildcards: [[]] };
function combined(left, right) {
  if (left === NO_NAMES) return right;
  return {
    ranges: [...left.ranges, ...right.ranges],
    columns: [...left.columns, ...right.columns],
    wildcards: [...left.wildcards, ...right.wildcards]
  };
}
var indexes = /* @__PURE__ */ new WeakMap();
function columnsNamed({ columns }, name) {
  const index = indexes.get(columns) ?? (0, import_group_shared.groupBy)(columns, (column) => column.name);
  indexes.set(columns, index);
  return index.get(name) ?? [];
}
function levelsOf(scope) {
  const levels = [];
  for (let level = scope; level; level = level.outer) levels.push(level);
  return levels;
}
function findCte(scope, name) {
  return levelsOf(scope).find(({ ctes }) => ctes?.has(name))?.ctes?.get(name);
}
function findRange(scope, qualifier) {
  const [name, schema] = qualifier.toReversed();
  const isMeant = ({ item, name: own }) => own === name && (schema === void 0 || item.kind === "table" && (item.schema ?? schema) === schema);
  for (const { names } of levelsOf(scope)) {
    const range = names.ranges.find(isMeant);
    if (range) return range;
  }
  return void 0;
}
function wholeRow(range) {
  const [only, other] = range.columns;
  if (range.item.kind === "table-function" && only && !other) return only;
  return { name: range.name ?? "", type: UNKNOWN, source: { kind: "row", range } };
}
var ExpressionBinder = class {
  constructor(bindQuery) {
    this.bindQuery = bindQuery;
  }
  bindQuery;
  columns = /* @__PURE__ */ new Map();
  qualifiers = /* @__PURE__ */ new Map();
  unresolved = [];
  types = /* @__PURE__ */ new Map();
  of = (node) => this.types.get(node) ?? UNKNOWN;
  ofFirstColumn = (query) => this.types.get(query) ?? UNKNOWN;
  bind(node, scope) {
    if (node.kind === "column") return this.point(node, this.resolve(node, scope));
    if (node.kind === "star") {
      const range = this.rangeOf(node, scope);
      return this.point(node, range && wholeRow(range));
    }
    for (const child of childrenOf(node)) {
      if (isQuery(child)) this.types.set(child, this.bindQuery(child, scope).columns[0]?.type ?? UNKNOWN);
      else this.bind(child, scope);
    }
    const type = typeOfExpression(node, this);
    this.types.set(node, type);
    return type;
  }
  /** Records that the node stands for the column. */
  point(node, column) {
    if (!column) return UNKNOWN;
    this.columns.set(node, column);
    this.types.set(node, column.type);
    return column.type;
  }
  rangeOf(node, scope) {
    const range = findRange(scope, node.qualifier);
    if (range) this.qualifiers.set(node, range);
    else this.unresolved.push({ kind: "table", name: node.qualifier.join("."), node, ranges: [], wildcards: [] });
    return range;
  }
  /** The one column of this name. Where there is none or several, that is recorded against `node`. */
  pick(relation, ranges, name, node) {
    const [column, other] = columnsNamed(relation, name);
    if (!column) this.unresolved.push({ kind: "column", name, node, ranges, wildcards: relation.wildcards });
    if (other) this.unresolved.push({ kind: "ambiguous", name, node, ranges, wildcards: [] });
    return column;
  }
  resolve(node, scope) {
    if (node.qualifier.length > 0) {
      const range2 = this.rangeOf(node, scope);
      return range2 && this.pick(range2, [range2], node.name, node);
    }
    const levels = levelsOf(scope).map(({ names }) => names);
    const has = (relation) => columnsNamed(relation, node.name).length > 0;
    const nearest = levels.find((names) => has(names) || names.wildcards.length > 0);
    const range = nearest && has(nearest) ? void 0 : findRange(scope, [node.name]);
    if (range) return wholeRow(range);
    const searched = nearest?.ranges ?? levels.flatMap(({ ranges }) => ranges);
    return this.pick(nearest ?? scope.names, searched, node.name, node);
  }
};
function computed(name, type, expressions3) {
  return { name, type, source: { kind: "computed", expressions: expressions3 } };
}
function renamed(relation, names) {
  if (names.length === 0) return relation;
  const columns = names.map((name, place) => {
    const column = relation.columns[place];
    return column ? { name, type: column.type, source: { kind: "merged", columns: [column] } } : computed(name, UNKNOWN, []);
  });
  return { ...relation, columns: [...columns, ...relation.columns.slice(names.length)] };
}
var FromBinder = class {
  constructor(catalog, expressions3, bindQuery) {
    this.catalog = catalog;
    this.expressions = expressions3;
    this.bindQuery = bindQuery;
  }
  catalog;
  expressions;
  bindQuery;
  ranges = /* @__PURE__ */ new Map();
  keys = /* @__PURE__ */ new Map();
  stored = /* @__PURE__ */ new Map();
  /** `before` is what stands to the item's left, which only a lateral one sees. */
  bind(item, outer, before) {
    const lateral = { names: before, outer };
    if (item.kind === "join") return this.join(item, outer, before);
    if (item.kind === "table") return this.table(item, outer);
    if (item.kind === "derived") return this.range(item, this.bindQuery(item.query, item.lateral ? lateral : outer));
    const [first] = item.calls;
    return this.range(item, this.tableFunction(item, lateral), { name: first && impliedName(first.call) });
  }
  range(item, input, known = {}) {
    const columns = [];
    const range = { ...known, item, name: item.alias?.name ?? known.name, columns, wildcards: input.wildcards };
    for (const column of renamed(input, item.alias?.columns ?? []).columns)
      columns.push({ name: column.name, type: settled(column.type), source: { kind: "read", range, column } });
    this.ranges.set(item, range);
    return { ranges: [range], columns, wildcards: input.wildcards };
  }
  table(item, outer) {
    const { name } = item;
    for (const argument of childrenOf(item)) this.expressions.bind(argument, outer);
    const visible = item.schema === void 0 ? findCte(outer, name) : void 0;
    if (visible) return this.range(item, visible.relation(), { name, cte: visible.cte });
    const table2 = this.catalog(item);
    if (!table2) this.expressions.unresolved.push({ kind: "table", name, node: item, ranges: [], wildcards: [] });
    return this.range(item, table2 ? this.relationOf(table2) : UNKNOWN_RELATION, { name, table: table2 });
  }
  relationOf(table2) {
    const source = { kind: "stored", table: table2.id };
    const relation = this.stored.get(table2) ?? {
      columns: table2.columns.map(({ name, type }) => ({ name, type, source })),
      wildcards: table2.wildcards ?? []
    };
    this.stored.set(table2, relation);
    return relation;
  }
  tableFunction({ calls, alias, ordinality }, scope) {
    const results = calls.map((one) => this.resultOf(one, calls.length === 1 ? alias?.name : void 0, scope));
    const columns = results.flatMap((result) => result.columns);
    if (ordinality)
      columns.push(
        computed(
          "ordinality",
          "bigint",
          calls.map(({ call: call2 }) => call2)
        )
      );
    return { columns, wildcards: results.flatMap(({ wildcards }) => wildcards) };
  }
  resultOf({ call: call2, columns: defined }, alias, scope) {
    const type = this.expressions.bind(call2, scope);
    const closed = (columns) => ({ columns, wildcards: [] });
    if (defined) return closed(defined.map(({ name, type: type2 }) => computed(name, typeNamed(type2), [call2])));
    if (call2.kind === "call" && call2.name === "unnest" && call2.args.length > 1)
      return closed(call2.args.map((array) => computed("unnest", elementOf(this.expressions.of(array)), [array])));
    const signature = call2.kind === "call" ? signatureOf2(call2, this.expressions) : void 0;
    if (signature?.columns.length) return closed(signature.columns.map(([name, own]) => computed(name, own, [call2])));
    return { columns: [computed(alias ?? impliedName(call2), type, [call2])], wildcards: type === UNKNOWN ? [[]] : [] };
  }
  join(item, outer, before) {
    const left = this.bind(item.left, outer, before);
    const right = this.bind(item.right, outer, combined(before, left));
    const both = combined(left, right);
    if (item.on) this.expressions.bind(item.on, { names: both, outer });
    const names = item.using ? this.merged(item, left, right) : both;
    return item.alias ? this.range(item, names) : names;
  }
  /** The columns of `using` come first and once. */
  merged(item, left, right) {
    const shared = left.columns.map(({ name }) => name).filter((name) => columnsNamed(right, name).length > 0);
    const names = item.using === "natural" ? shared : item.using ?? [];
    const pairs = [];
    const keys = names.map((name) => {
      const [one, other] = [left, right].map((side) => this.expressions.pick(side, side.ranges, name, item));
      if (one && other) pairs.push([one, other]);
      const kept = { inner: [one], left: [one], right: [other], full: [one, other] }[item.type];
      const type = commonType([one?.type ?? UNKNOWN, other?.type ?? UNKNOWN]);
      return { name, type, source: { kind: "merged", columns: kept.filter((column) => column !== void 0) } };
    });
    this.keys.set(item, pairs);
    const { ranges, columns, wildcards } = combined(left, right);
    const ofKeys = item.usingAlias === void 0 ? [] : [{ ...NO_NAMES, item, name: item.usingAlias, columns: keys }];
    const others = columns.filter(({ name }) => !names.includes(name));
    return { ranges: [...ranges, ...ofKeys], columns: [...keys, ...others], wildcards };
  }
};
function withSettledTypes(relation) {
  if (relation.columns.every(({ type }) => type === settled(type))) return relation;
  return { ...relation, columns: relation.columns.map((column) => ({ ...column, type: settled(column.type) })) };
}
function groupingKeys(key) {
  return key.kind === "grouping-set" || key.kind === "row" ? key.items.flatMap(groupingKeys) : [key];
}
function outputOf({ columns: names, addedColumns = [] }, ofQuery) {
  const { columns, wildcards } = renamed(ofQuery, names);
  const added = addedColumns.map((name) => ({ name, type: UNKNOWN, source: { kind: "merged", columns } }));
  return { columns: [...columns, ...added], wildcards };
}
var Binder = class {
  relations = /* @__PURE__ */ new Map();
  expressions;
  from;
  constructor(catalog) {
    const bindQuery = this.query.bind(this);
    this.expressions = new ExpressionBinder(bindQuery);
    this.from = new FromBinder(catalog, this.expressions, bindQuery);
  }
  query(query, outer) {
    return withSettledTypes(this.operand(query, outer));
  }
  operand(query, outer) {
    const scope = this.withCtes(query, outer);
    for (const count of [query.limit, query.offset]) if (count) this.expressions.bind(count, scope);
    if (query.kind === "select") return this.select(query, scope);
    const output = query.kind === "values" ? this.values(query, scope) : this.setOperation(query, scope);
    this.relations.set(query, output);
    for (const { expression } of query.orderBy)
      this.key(expression, output, { names: { ...output, ranges: [] }, outer: scope });
    return output;
  }
  withCtes({ ctes, recursive }, outer) {
    const visible = /* @__PURE__ */ new Map();
    const scope = { names: NO_NAMES, ctes: visible, outer };
    for (const cte3 of ctes) {
      const entry = this.visibleCte(cte3, scope);
      if (!recursive) entry.relation();
      visible.set(cte3.name, entry);
    }
    for (const entry of visible.values()) entry.relation();
    return scope;
  }
  visibleCte(cte3, scope) {
    let isStarted = false;
    let finished;
    const relation = () => {
      if (!isStarted) {
        isStarted = true;
        finished = outputOf(cte3, this.query(cte3.query, scope));
      }
      return finished ?? outputOf(cte3, this.relations.get(cte3.query) ?? UNKNOWN_RELATION);
    };
    return { cte: cte3, relation };
  }
  values({ rows }, scope) {
    const columns = (rows[0] ?? []).map((_, place) => {
      const expressions3 = rows.flatMap((row) => row[place] ?? []);
      const type = commonType(expressions3.map((cell) => this.expressions.bind(cell, scope)));
      return { name: `column${place + 1}`, type, source: { kind: "computed", expressions: expressions3 } };
    });
    return { columns, wildcards: [] };
  }
  setOperation(query, scope) {
    const [head, ...rest] = query.operands;
    const first = head ? this.operand(head, scope) : UNKNOWN_RELATION;
    const columns = first.columns.map((column) => ({
      ...column,
      source: { kind: "merged", columns: [column] }
    }));
    const wildcards = first.wildcards.map((tables) => [...tables]);
    const output = { columns, wildcards };
    this.relations.set(query, output);
    for (const operand of rest) {
      const next = this.operand(operand, scope);
      for (const [place, merged] of columns.entries()) {
        const column = next.columns[place];
        merged.type = commonType([merged.type, column?.type ?? UNKNOWN]);
        if (column && query.operator !== "except") merged.source.columns.push(column);
      }
      for (const [place, tables] of wildcards.entries())
        tables.push(...(next.wildcards[place] ?? []).filter((table2) => !tables.includes(table2)));
    }
    return output;
  }
  select(select2, outer) {
    let names = NO_NAMES;
    for (const item of select2.from) names = combined(names, this.from.bind(item, outer, names));
    const scope = { names, outer };
    const items = select2.items.map((item) => this.item(select2, item, scope));
    const output = {
      columns: items.flatMap(({ columns }) => columns),
      wildcards: items.flatMap(({ wildcards }) => wildcards)
    };
    this.relations.set(select2, output);
    for (const part of [select2.where, select2.having, select2.otherClauses]) if (part) this.expressions.bind(part, scope);
    for (const key of select2.groupBy.flatMap(groupingKeys)) {
      const isInput = key.kind === "column" && columnsNamed(names, key.name).length > 0;
      if (isInput) this.expressions.bind(key, scope);
      else this.key(key, output, scope);
    }
    for (const key of [...select2.distinctOn, ...select2.orderBy.map(({ expression }) => expression)])
      this.key(key, output, scope);
    return output;
  }
  item(select2, { expression, alias }, scope) {
    const selected = (name, type2, own) => ({
      name,
      type: type2,
      source: { kind: "selected", select: select2, expression: own }
    });
    const writtenOut = (input, qualifier) => ({
      columns: input.columns.map((column) => {
        const reference = { kind: "column", at: expression.at, qualifier, name: column.name };
        return selected(column.name, this.expressions.point(reference, column), reference);
      }),
      wildcards: input.wildcards
    });
    if (expression.kind === "star") {
      const { qualifier } = expression;
      const input = qualifier.length === 0 ? scope.names : this.expressions.rangeOf(expression, scope);
      return writtenOut(input ?? UNKNOWN_RELATION, qualifier);
    }
    const type = this.expressions.bind(expression, scope);
    if (expression.kind !== "field" || expression.name !== void 0)
      return { columns: [selected(alias ?? impliedName(expression), type, expression)], wildcards: [] };
    const { operand } = expression;
    const row = this.expressions.columns.get(operand)?.source;
    if (row?.kind === "row") return writtenOut(row.range, [row.range.name ?? ""]);
    const fields = operand.kind === "call" && signatureOf2(operand, this.expressions)?.columns || [];
    const columns = fields.map(([name, own]) => selected(name, own, { ...expression, name }));
    return columns.length > 0 ? { columns, wildcards: [] } : UNKNOWN_RELATION;
  }
  /** A key of `order by` or `group by`, which may name an output column or give its place. */
  key(key, output, scope) {
    const isPlace = key.kind === "literal" && key.type === "number";
    const isName = key.kind === "column" && key.qualifier.length === 0;
    const column = isPlace ? output.columns[Number(key.value) - 1] : isName && columnsNamed(output, key.name)[0];
    if (column) this.expressions.point(key, column);
    else this.expressions.bind(key, scope);
  }
};
function bind(query, catalog) {
  const binder = new Binder(catalog);
  const { expressions: expressions3, from, relations } = binder;
  return {
    query,
    output: binder.query(query, void 0),
    unresolved: expressions3.unresolved,
    relationOf: (inner) => relations.get(inner) ?? UNKNOWN_RELATION,
    rangeOf: (item) => from.ranges.get(item),
    qualifierOf: (node) => expressions3.qualifiers.get(node),
    columnOf: (node) => expressions3.columns.get(node),
    keysOf: (join3) => from.keys.get(join3) ?? [],
    typeOf: expressions3.of
  };
}
var isColumn = (subject) => "source" in subject;
function setCallsOf({ items }) {
  const nodes = items.flatMap(({ expression }) => nodesIn(expression, (node) => !isQuery(node)));
  return nodes.filter((node) => node.kind === "call").filter(returnsSet);
}
var Lineage = class {
  constructor(binding) {
    this.binding = binding;
  }
  binding;
  steps = /* @__PURE__ */ new Map();
  /** What decides a column's value in a given row. Which rows there are, and so what an aggregate sees, is `ofRows`. */
  ofColumn(column) {
    return this.trace({ values: [column] });
  }
  /** What decides which rows a query has. All its columns are `filters`. */
  ofRows(query = this.binding.query) {
    return this.trace({ filters: [query] });
  }
  /** The ids of the stored tables that an item of a `from` reads, through any CTEs and subqueries. */
  tablesOf(item) {
    const { nodes } = this.trace({ filters: [item] });
    return nodes.flatMap((node) => node.kind === "table" && this.binding.rangeOf(node)?.table?.id || []);
  }
  trace(start) {
    const values = new Set(start.values);
    const filters = new Set(start.filters);
    for (const subject of values) {
      const step = this.stepOf(subject);
      for (const next of step.values ?? []) values.add(next);
      for (const next of step.filters ?? []) filters.add(next);
    }
    for (const subject of filters) {
      const step = this.stepOf(subject);
      for (const next of [...step.values ?? [], ...step.filters ?? []]) filters.add(next);
    }
    const inputs = (subjects) => subjects.flatMap(
      (one) => isColumn(one) && one.source.kind === "stored" ? { table: one.source.table, name: one.name } : []
    );
    const onlyFilters = [...filters].filter((subject) => !values.has(subject));
    return {
      values: inputs([...values]),
      filters: inputs(onlyFilters),
      nodes: [...values, ...onlyFilters].filter((subject) => !isColumn(subject))
    };
  }
  stepOf(subject) {
    const step = this.steps.get(subject) ?? (isColumn(subject) ? this.columnStep(subject) : this.nodeStep(subject));
    this.steps.set(subject, step);
    return step;
  }
  columnStep({ source }) {
    switch (source.kind) {
      case "stored":
        return {};
      case "selected":
        return { values: [source.expression] };
      case "read":
        return { values: [source.column] };
      case "merged":
        return { values: source.columns };
      case "computed":
        return { values: source.expressions };
      case "row":
        return { values: source.range.columns };
    }
  }
  nodeStep(node) {
    if (isQuery(node)) {
      const compared = node.otherClauses ? [node.otherClauses, ...this.binding.relationOf(node).columns] : [];
      return { filters: [...this.rowsOfQuery(node), ...compared] };
    }
    if (node.kind === "table" || node.kind === "derived" || node.kind === "table-function" || node.kind === "join")
      return { filters: this.rowsOfItem(node) };
    const column = this.binding.columnOf(node);
    if (column) return { values: [column] };
    const children = childrenOf(node);
    const queries = children.filter(isQuery);
    const filters = node.kind === "call" && node.filter ? [node.filter] : queries;
    const isExists = node.kind === "subquery" && node.form === "exists";
    const results = isExists ? [] : queries.flatMap((query) => this.binding.relationOf(query).columns);
    return { values: [...children.filter((child) => !filters.includes(child)), ...results], filters };
  }
  rowsOfItem(item) {
    const cte3 = this.binding.rangeOf(item)?.cte;
    const keys = item.kind === "join" ? this.binding.keysOf(item).flat() : [];
    return [...childrenOf(item), ...keys, ...cte3 ? [cte3.query] : []];
  }
  rowsOfQuery(query) {
    const counts = [query.limit, query.offset].filter((count) => count !== void 0);
    const picksFirst = counts.length > 0 || query.kind === "select" && query.distinctOn.length > 0;
    const picking = [...counts, ...picksFirst ? query.orderBy.map(({ expression }) => expression) : []];
    if (query.kind === "values") return picking;
    if (query.kind === "select") return [...picking, ...this.rowsOfSelect(query)];
    const comparesRows = query.operator !== "union" || !query.all;
    const compared = comparesRows ? query.operands.flatMap((operand) => this.binding.relationOf(operand).columns) : [];
    return [...picking, ...query.operands, ...compared];
  }
  rowsOfSelect(select2) {
    const { from, where, groupBy: groupBy2, having, distinct, distinctOn } = select2;
    const compared = distinct && distinctOn.length === 0 ? this.binding.relationOf(select2).columns : distinctOn;
    return [
      ...from,
      ...[where, having].filter((part) => part !== void 0),
      ...groupBy2,
      ...compared,
      ...setCallsOf(select2)
    ];
  }
};
function bothWays(pairs) {
  return new Map([...pairs, ...pairs.map(([one, other]) => [other, one])]);
}
var COMMUTED = bothWays([
  ["=", "="],
  ["<>", "<>"],
  ["<", ">"],
  ["<=", ">="],
  ["+", "+"],
  ["*", "*"]
]);
var NEGATED = bothWays([
  ["=", "<>"],
  ["<", ">="],
  [">", "<="],
  ["~~", "!~~"],
  ["~~*", "!~~*"],
  ["~", "!~"],
  ["~*", "!~*"]
]);
var truth = (value, at) => ({
  kind: "literal",
  at,
  type: "boolean",
  value: String(value)
});
function truthOf(node) {
  return node.kind === "literal" && node.type === "boolean" ? node.value === "true" : void 0;
}
function isRepeatable(root) {
  return !nodesIn(root).some((node) => node.kind === "call" && (isVolatile(node) || !isBuiltIn(node)));
}
function sorted(nodes) {
  const keyOf = (node) => `${Number(node.kind === "literal")}${fingerprintOf(node)}`;
  return nodes.toSorted((left, right) => keyOf(left) < keyOf(right) ? -1 : Number(keyOf(left) > keyOf(right)));
}
function withoutRepeats(nodes) {
  return [...(0, import_group_shared.groupBy)(nodes, fingerprintOf).values()].flatMap(
    (same) => same.every(isRepeatable) ? same.slice(0, 1) : same
  );
}
function meansTheSameInList(node) {
  return node.kind === "literal" && (node.type === "string" || node.type === "number" && /^-?\d{1,7}$/.test(node.value));
}
function operation(node) {
  const commuted = node.schema === void 0 ? COMMUTED.get(node.operator) : void 0;
  if (!node.left || !commuted) return node;
  const [left = node.left, right = node.right] = sorted([node.left, node.right]);
  const operator = left === node.left ? node.operator : commuted;
  if (operator !== "=" && operator !== "<>") return { ...node, operator, left, right };
  if (left.kind === "literal" && right.kind === "literal" && [left, right].every(meansTheSameInList) && left.type === right.type)
    return truth(left.value === right.value === (operator === "="), node.at);
  const value = left.kind === "literal" ? void 0 : truthOf(right);
  if (value === void 0) return { ...node, left, right };
  return value === (operator === "=") ? left : negate(left);
}
function inList(node) {
  if (!node.list.every(meansTheSameInList)) return node;
  const list = sorted(withoutRepeats(node.list));
  const [right, other] = list;
  if (!right || other) return { ...node, list };
  return operation({ kind: "operation", at: node.at, operator: node.negated ? "<>" : "=", left: node.operand, right });
}
function asList(node) {
  const isEquality = node.kind === "operation" && (node.operator === "=" || node.operator === "<>");
  const list = isEquality && node.left ? { kind: "in", at: node.at, operand: node.left, list: [node.right], negated: node.operator === "<>" } : node;
  return list.kind === "in" && list.list.every(meansTheSameInList) && isRepeatable(list.operand) ? list : void 0;
}
function withListsJoined(operands, negated) {
  const lists = new Map(operands.map((operand) => [operand, asList(operand)]));
  const groups = (0, import_group_shared.groupBy)(operands, (operand) => {
    const list = lists.get(operand);
    return list?.negated === negated ? fingerprintOf(list.operand) : operand;
  });
  return [...groups.values()].flatMap((group) => {
    const [first, ...others] = group.flatMap((operand) => lists.get(operand) ?? []);
    if (!first || others.length === 0) return group;
    return inList({ ...first, list: [first, ...others].flatMap(({ list }) => list) });
  });
}
function connective({ kind, operands: given, at }) {
  const neutral = kind === "and";
  const flat = given.flatMap((operand) => operand.kind === kind ? operand.operands : operand);
  const telling = withoutRepeats(flat.filter((operand) => truthOf(operand) !== neutral));
  const operands = sorted(withListsJoined(telling, kind === "and"));
  return operands.length > 1 ? { kind, at, operands } : operands[0] ?? truth(neutral, at);
}
function negate(node) {
  const plain2 = { kind: "not", at: node.at, operand: node };
  switch (node.kind) {
    case "not":
      return node.operand;
    case "literal":
      return node.type === "boolean" ? truth(!truthOf(node), node.at) : plain2;
    case "and":
    case "or":
      return connective({ ...node, kind: node.kind === "and" ? "or" : "and", operands: node.operands.map(negate) });
    case "is":
      return node.operand.kind === "row" || node.operand.kind === "star" ? plain2 : { ...node, negated: !node.negated };
    case "distinct-from":
    case "in":
    case "between":
      return { ...node, negated: !node.negated };
    case "operation":
    case "quantified": {
      const operator = node.left && NEGATED.get(node.operator);
      if (!operator) return plain2;
      if (node.kind === "operation") return { ...node, operator };
      return { ...node, operator, quantifier: node.quantifier === "any" ? "all" : "any" };
    }
    default:
      return plain2;
  }
}
function between({ operand: left, low, high, negated, at }) {
  const operands = [
    operation({ kind: "operation", at, operator: ">=", left, right: low }),
    operation({ kind: "operation", at, operator: "<=", left, right: high })
  ];
  const inside = connective({ kind: "and", at, operands });
  return negated ? negate(inside) : inside;
}
function caseOf(node) {
  const otherwise = node.otherwise?.kind === "literal" && node.otherwise.type === "null" ? void 0 : node.otherwise;
  const left = node.operand;
  if (left?.kind !== "column") return { ...node, otherwise };
  const branches = node.branches.map((branch) => ({
    ...branch,
    when: operation({ kind: "operation", at: branch.at, operator: "=", left, right: branch.when })
  }));
  return { ...node, operand: void 0, branches, otherwise };
}
function call(given) {
  const node = given.schema === "pg_catalog" ? { ...given, schema: void 0 } : given;
  const [first] = node.args;
  if (node.name === "current_timestamp" && !first) return { ...node, name: "now", form: void 0 };
  const countsRows = node.name === "count" && !node.distinct && first?.kind === "literal" && first.type !== "null";
  return countsRows ? { ...node, args: [], star: true } : node;
}
function simplifyNode(node) {
  switch (node.kind) {
    case "operation":
      return operation(node);
    case "and":
    case "or":
      return connective(node);
    case "not":
      return negate(node.operand);
    case "in":
      return inList(node);
    case "between":
      return node.symmetric ? node : between(node);
    case "distinct-from": {
      const [left = node.left, right = node.right] = sorted([node.left, node.right]);
      return { ...node, left, right };
    }
    case "case":
      return caseOf(node);
    case "call":
      return call(node);
    case "cast":
      return node.type.schema === "pg_catalog" ? { ...node, type: { ...node.type, schema: void 0 } } : node;
    default:
      return node;
  }
}
function simplify(expression) {
  return rewrite(expression, simplifyNode);
}
function named(...parts) {
  return { kind: "column", qualifier: [], name: fingerprintOf(parts) };
}
var asSet = (parts) => [...new Set(parts.map(fingerprintOf))].sort();
var Definitions = class {
  constructor(binding, renames = /* @__PURE__ */ new Map()) {
    this.binding = binding;
    this.renames = renames;
    for (const select2 of nodesIn(binding.query).filter((node) => node.kind === "select")) {
      const tables = select2.from.flatMap(itemsIn).filter(({ kind }) => kind !== "join");
      const ranges = tables.flatMap((item) => binding.rangeOf(item) ?? []);
      for (const item of tables) this.siblings.set(item, ranges);
    }
    for (const { query } of binding.query.ctes) this.subquery(query);
  }
  binding;
  renames;
  known = /* @__PURE__ */ new Map();
  rules = /* @__PURE__ */ new Map();
  /** For an item of a `from`, the ranges of that whole `from`. */
  siblings = /* @__PURE__ */ new Map();
  given = /* @__PURE__ */ new Map();
  ofColumn(column) {
    return fingerprintOf(this.column(column));
  }
  /** The tables, joins, filters, groups and limits. */
  ofRows() {
    return fingerprintOf(asSet(this.rows(this.binding.query)));
  }
  column(column) {
    const known = this.known.get(column);
    if (known) return known;
    this.known.set(column, named("recursion"));
    const definition = this.define(column);
    this.known.set(column, definition);
    return definition;
  }
  define({ name, source }) {
    switch (source.kind) {
      case "stored":
        return named(this.renames.get(source.table) ?? source.table, name);
      case "selected":
        return this.expression(source.expression);
      case "read":
        return this.read(source.range, source.column);
      case "merged": {
        const inputs = source.columns.map((column) => this.column(column));
        return inputs.length === 1 && inputs[0] ? inputs[0] : named(inputs);
      }
      case "computed":
        return named(source.expressions.map((expression) => this.expression(expression)));
      case "row":
        return named(source.range.columns.map((column) => [column.name, this.column(column)]));
    }
  }
  /** Two items of a `from` may give the same column of one table, as in a self-join. Their order tells them apart. */
  read(range, column) {
    const definition = this.column(column);
    const siblings = this.siblings.get(range.item) ?? [];
    const twins = siblings.slice(0, siblings.indexOf(range)).filter((earlier) => this.givenBy(earlier).has(fingerprintOf(definition)));
    return twins.length === 0 ? definition : named(definition, twins.length);
  }
  givenBy(range) {
    const given = this.given.get(range) ?? new Set(range.columns.flatMap(({ source }) => source.kind === "read" ? this.ofColumn(source.column) : []));
    this.given.set(range, given);
    return given;
  }
  expression(node) {
    const column = this.binding.columnOf(node);
    if (column) return this.column(column);
    if (node.kind === "column") return named(node.name);
    const inlined = mapChildren(
      node,
      (child) => isQuery(child) ? this.subquery(child) : this.expression(child)
    );
    return simplifyNode(inlined);
  }
  subquery(query) {
    return named(this.columnsOf(query), asSet(this.rows(query)));
  }
  columnsOf(query) {
    return this.binding.relationOf(query).columns.map((column) => this.column(column));
  }
  rows(query) {
    const known = this.rules.get(query);
    if (known) return known;
    this.rules.set(query, []);
    const { limit, offset, withTies, orderBy } = query;
    const picks = limit || offset || query.kind === "select" && query.distinctOn.length > 0;
    const picking = mapChildren({ limit, offset, withTies, orderBy }, (part) => this.expression(part));
    const rules = [
      ...this.rowsOfBody(query),
      ...picks ? [named(picking)] : [],
      ...this.conditions(query.otherClauses)
    ];
    const distinct = [...new Map(rules.map((rule) => [fingerprintOf(rule), rule])).values()];
    this.rules.set(query, distinct);
    return distinct;
  }
  rowsOfBody(query) {
    if (query.kind === "select") return this.rowsOfSelect(query);
    if (query.kind === "values") return [named("values", query.rows.length)];
    const operands = query.operands.map((operand) => fingerprintOf(asSet(this.rows(operand))));
    const comparesRows = query.operator !== "union" || !query.all;
    const compared = comparesRows ? query.operands.map((operand) => this.columnsOf(operand)) : [];
    return [named(query.operator, query.all, query.operator === "except" ? operands : operands.sort(), compared)];
  }
  rowsOfSelect(select2) {
    const { from, where, having, groupBy: groupBy2, distinct, distinctOn } = select2;
    const keys = (nodes) => asSet(nodes.map((node) => this.expression(node)));
    return [
      ...from.flatMap((item) => this.rowsOfItem(item)),
      ...this.conditions(where),
      ...this.conditions(having),
      ...groupBy2.length > 0 ? [named("group", keys(groupBy2))] : [],
      ...distinct ? [named("distinct", distinctOn.length > 0 ? keys(distinctOn) : asSet(this.columnsOf(select2)))] : [],
      ...setCallsOf(select2).map((call2) => this.expression(call2))
    ];
  }
  conditions(condition) {
    const parts = conjunctsOf(condition && this.expression(condition));
    return parts.filter((part) => part.kind !== "literal" || part.value !== "true");
  }
  rowsOfItem(item) {
    if (item.kind === "derived") return this.rows(item.query);
    if (item.kind === "table-function") return item.calls.map(({ call: call2 }) => this.expression(call2));
    if (item.kind === "table") {
      const { cte: cte3, table: table2 } = this.binding.rangeOf(item) ?? {};
      const id = table2?.id ?? item.name;
      return cte3 ? this.rows(cte3.query) : [named(this.renames.get(id) ?? id, item.sample)];
    }
    const keys = this.binding.keysOf(item).map(
      ([left2, right2]) => simplifyNode({ kind: "operation", operator: "=", left: this.column(left2), right: this.column(right2) })
    );
    const on = [...this.conditions(item.on), ...keys];
    const [left, right] = [this.rowsOfItem(item.left), this.rowsOfItem(item.right)];
    if (item.type === "inner") return [...left, ...right, ...on];
    const [kept, optional2] = item.type === "right" ? [right, left] : [left, right];
    return [...kept, named(item.type === "full", asSet(optional2), asSet(on))];
  }
};
var isPart = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var holdsParts = (value) => Array.isArray(value) ? value.some(holdsParts) : isPart(value);
function lacking(items, other) {
  const partners = (0, import_group_shared.groupBy)(other, fingerprintOf);
  return items.filter((item) => !partners.get(fingerprintOf(item))?.pop());
}
function paired(before, after) {
  const [gone, come] = [lacking(before, after), lacking(after, before)];
  if (gone.length + come.length === 0) return before.map((item, place) => [item, after[place]]);
  const nameOf = (item) => "alias" in item && typeof item.alias === "string" ? item.alias : "";
  const partners = (0, import_group_shared.groupBy)(gone, nameOf);
  const pairs = come.map((item) => [partners.get(nameOf(item))?.shift(), item]);
  return [...pairs, ...[...partners.values()].flat().map((item) => [item, void 0])];
}
function compare(before, after, place) {
  if (isSameTree(before, after)) return [];
  if (Array.isArray(before) || Array.isArray(after))
    return paired(before ?? [], after ?? []).flatMap(
      ([was2, now2]) => compare(was2, now2, place)
    );
  const whole = [{ before, after, ...place }];
  if (!before || !after) return whole;
  const [was, now] = [before, after];
  const keys = [.../* @__PURE__ */ new Set([...Object.keys(was), ...Object.keys(now)])].filter((key) => key !== "at");
  const nested = keys.filter((key) => holdsParts(was[key]) || holdsParts(now[key]));
  const own = (part) => keys.flatMap((key) => nested.includes(key) ? [] : [part[key] || null]);
  if (!isSameTree(own(was), own(now))) return whole;
  const within = "kind" in after ? [...place.within, after] : place.within;
  return nested.flatMap(
    (key) => compare(was[key], now[key], { path: [...place.path, key], within })
  );
}
function differences(before, after) {
  return compare(before, after, { path: [], within: [] });
}
function passedOn(binding, query) {
  if (query.kind !== "select") return void 0;
  const { from, items, where, groupBy: groupBy2, having, distinct, orderBy, limit, offset, otherClauses } = query;
  const [item, other] = from;
  const range = item && !other ? binding.rangeOf(item) : void 0;
  const hasClauses = where || having || distinct || limit || offset || otherClauses || groupBy2.length + orderBy.length > 0;
  if (!range || hasClauses || item?.alias?.columns.length) return void 0;
  const only = items.length === 1 ? items[0]?.expression : void 0;
  if (only?.kind === "star")
    return only.qualifier.length === 0 || binding.qualifierOf(only) === range ? range : void 0;
  const { columns, wildcards } = binding.relationOf(query);
  const isSame = columns.every(({ name, source }, place) => {
    const input = range.columns[place];
    return source.kind === "selected" && binding.columnOf(source.expression) === input && input?.name === name;
  });
  return isSame && columns.length === range.columns.length && range.wildcards.length + wildcards.length === 0 ? range : void 0;
}
function canQualifyAll(binding, select2) {
  const isPlain = (item) => {
    if (item.kind === "join") {
      const keys = binding.keysOf(item);
      const merges = keys.length > 0 && (item.type === "full" || keys.some(([left, right]) => left.type !== right.type));
      return !item.alias && item.usingAlias === void 0 && !merges;
    }
    const range = binding.rangeOf(item);
    const names = new Set(range?.columns.map(({ name }) => name));
    return range?.wildcards.length === 0 && names.size === range.columns.length;
  };
  return select2.from.flatMap(itemsIn).every(isPlain) && binding.relationOf(select2).wildcards.length === 0;
}
function selectsBareLiteral(query) {
  const isBare = ({ expression }) => expression.kind === "literal" && (expression.type === "string" || expression.type === "null");
  return query.kind === "select" && query.items.some(isBare);
}
var MOST_INLINED = 100;
var position = (place) => ({ kind: "literal", type: "number", value: String(place + 1) });
function unlessTrue(condition) {
  return condition?.kind === "literal" && condition.value === "true" ? void 0 : condition;
}
var Normalizer = class {
  constructor(binding) {
    this.binding = binding;
    const tables = nodesIn(binding.query).filter((node) => node.kind === "table");
    this.readers = (0, import_group_shared.groupBy)(tables, (table2) => binding.rangeOf(table2)?.cte);
    for (const { node, ranges } of binding.unresolved) if (ranges.length === 1) this.assumed.set(node, ranges[0]);
  }
  binding;
  aliases = /* @__PURE__ */ new Map();
  owners = /* @__PURE__ */ new Map();
  cteNames = /* @__PURE__ */ new Map();
  readers;
  /** For a bare name that no column is known by, the only range that can have it. */
  assumed = /* @__PURE__ */ new Map();
  inlined = 0;
  query(query, depth, isOperand = false) {
    const own = { ctes: [], depth, recursive: query.recursive };
    for (const cte3 of query.ctes) this.owners.set(cte3, own);
    const body2 = query.kind === "select" ? this.select(query, depth) : this.compound(query, depth);
    const [item] = body2.kind === "select" ? body2.from : [];
    const inner = item?.kind === "derived" && passedOn(this.binding, query) ? item.query : void 0;
    const result = inner && !(isOperand && selectsBareLiteral(inner)) ? inner : body2;
    const ctes = [...own.ctes, ...result.ctes];
    return { ...result, ctes, recursive: result.recursive || query.recursive && own.ctes.length > 0 };
  }
  compound(query, depth) {
    const { columns } = this.binding.relationOf(query);
    return mapChildren({ ...query, ctes: [], recursive: false }, (child) => {
      if (isQuery(child)) return this.query(child, depth, true);
      const place = columns.indexOf(this.binding.columnOf(child));
      return place < 0 ? this.expression(child, depth) : position(place);
    });
  }
  select(select2, depth) {
    const level = { depth, qualifiesAll: canQualifyAll(this.binding, select2), ranges: 0 };
    const from = select2.from.map((item) => this.fromItem(item, level));
    const rest = mapChildren(
      { ...select2, ctes: [], from: [], items: [], groupBy: [] },
      (child) => this.expression(child, depth)
    );
    return {
      ...rest,
      recursive: false,
      from,
      items: this.items(select2, level),
      where: unlessTrue(rest.where),
      groupBy: sorted(select2.groupBy.map((key) => this.groupKey(key, level)))
    };
  }
  /** `group by` takes a name for an input's column first, and a table that is not fully known may have one. */
  groupKey(key, level) {
    if (key.kind === "grouping-set" || key.kind === "row")
      return { ...key, items: key.items.map((item) => this.groupKey(item, level)) };
    const source = this.binding.columnOf(key)?.source;
    if (key.kind !== "column" || source?.kind !== "selected" || level.qualifiesAll)
      return this.expression(key, level.depth);
    const isSameColumn = source.expression.kind === "column" && source.expression.name === key.name;
    return isSameColumn ? this.expression(key, level.depth) : key;
  }
  items(select2, { depth, qualifiesAll }) {
    const written = qualifiesAll ? this.binding.relationOf(select2).columns.flatMap(
      ({ name, source }) => source.kind === "selected" ? [{ at: source.expression.at, expression: source.expression, alias: name }] : []
    ) : select2.items;
    return written.map(({ at, expression, alias }) => {
      const isMany = expression.kind === "star" || expression.kind === "field" && expression.name === void 0;
      return {
        at,
        expression: this.expression(expression, depth),
        alias: isMany ? void 0 : alias ?? impliedName(expression)
      };
    });
  }
  expression(node, depth) {
    const column = this.binding.columnOf(node);
    if (column?.source.kind === "selected") {
      const key = this.expression(column.source.expression, depth);
      return key.kind === "literal" ? position(this.binding.relationOf(column.source.select).columns.indexOf(column)) : key;
    }
    if (node.kind === "column" || node.kind === "star") return this.reference(node, column, depth);
    const tested = node.kind === "is" ? this.binding.columnOf(node.operand)?.source : void 0;
    if (node.kind === "is" && tested?.kind === "row")
      return { ...node, operand: { kind: "star", at: node.at, qualifier: [this.aliases.get(tested.range) ?? ""] } };
    const mapped = mapChildren(
      node,
      (child) => isQuery(child) ? this.query(child, depth + 1) : this.expression(child, depth)
    );
    return simplifyNode(mapped);
  }
  reference(node, column, depth) {
    const { source } = column ?? {};
    const [only, other] = source?.kind === "merged" ? source.columns : [];
    if (only && !other && only.type === column?.type) return this.reference(node, only, depth);
    if (source?.kind === "row")
      return { kind: "column", at: node.at, qualifier: [], name: this.aliases.get(source.range) ?? "" };
    if (column && source?.kind === "read")
      return { kind: "column", at: node.at, qualifier: [this.aliases.get(source.range) ?? ""], name: column.name };
    const range = this.binding.qualifierOf(node) ?? (depth === 0 ? this.assumed.get(node) : void 0);
    const alias = range && this.aliases.get(range);
    return alias === void 0 ? node : { ...node, qualifier: [alias] };
  }
  fromItem(item, level) {
    const { depth } = level;
    let normal;
    if (item.kind === "join") normal = this.join(item, level);
    else if (item.kind === "table") normal = this.table(item, depth);
    else if (item.kind === "derived") normal = this.derived(item.query, item.lateral, depth);
    else normal = mapChildren(item, (call2) => this.expression(call2, depth));
    const range = this.binding.rangeOf(item);
    if (!range) return normal;
    const name = `t${depth}_${++level.ranges}`;
    this.aliases.set(range, name);
    const isNamedOutside = item.kind === "table-function" || item.alias?.columns.length || range.cte?.columns.length;
    return { ...normal, alias: { name, columns: isNamedOutside ? range.columns.map((column) => column.name) : [] } };
  }
  derived(query, lateral, depth) {
    const normal = this.query(query, lateral ? depth + 1 : depth);
    const [table2] = normal.kind === "select" && normal.ctes.length === 0 ? normal.from : [];
    const isTable = table2?.kind === "table" && !lateral && this.isCopyOfTable(query);
    return isTable ? table2 : { kind: "derived", at: query.at, query: normal, lateral };
  }
  /** Whether the query passes on a table as it is, through any number of CTEs and subqueries that do the same. */
  isCopyOfTable(query) {
    const { item, cte: cte3 } = passedOn(this.binding, query) ?? {};
    if (item?.kind === "derived") return this.isCopyOfTable(item.query);
    if (cte3) return !this.owners.get(cte3)?.recursive && cte3.columns.length === 0 && this.isCopyOfTable(cte3.query);
    return item?.kind === "table" && !item.sample;
  }
  table(item, depth) {
    const cte3 = this.binding.rangeOf(item)?.cte;
    const owner = cte3 && this.owners.get(cte3);
    if (!cte3 || !owner) return mapChildren(item, (argument) => this.expression(argument, depth));
    const isReadOnce = this.readers.get(cte3)?.length === 1 && (depth === owner.depth || isRepeatable(cte3.query));
    if (!owner.recursive && (this.isCopyOfTable(cte3.query) || isReadOnce && this.inlined++ < MOST_INLINED))
      return this.derived(cte3.query, false, depth);
    const known = this.cteNames.get(cte3);
    const name = known ?? `cte_${this.cteNames.size + 1}`;
    this.cteNames.set(cte3, name);
    if (!known) owner.ctes.push({ ...cte3, name, materialized: void 0, query: this.query(cte3.query, owner.depth) });
    return { ...item, name };
  }
  join(item, level) {
    const { depth, qualifiesAll } = level;
    const swaps = qualifiesAll && item.type === "right";
    const left = this.fromItem(swaps ? item.right : item.left, level);
    const right = this.fromItem(swaps ? item.left : item.right, level);
    const on = item.on && this.expression(item.on, depth);
    if (!qualifiesAll) return { ...item, left, right, on };
    const named2 = (column) => this.reference({ kind: "column", at: item.at, qualifier: [], name: column.name }, column, depth);
    const equalities = this.binding.keysOf(item).map(
      ([one, other]) => simplifyNode({
        kind: "operation",
        at: item.at,
        operator: "=",
        left: named2(one),
        right: named2(other)
      })
    );
    const condition = on ?? simplifyNode({ kind: "and", at: item.at, operands: equalities });
    return { kind: "join", at: item.at, type: swaps ? "left" : item.type, left, right, on: condition };
  }
};
function normalize(binding) {
  return new Normalizer(binding).query(binding.query, 0);
}
var UnreadableSql = class extends Error {
};
var KEYWORDS = new Set(builtins_default.keywords);
var OPERATOR_WORDS = /* @__PURE__ */ new Map([
  ["~~", "like"],
  ["!~~", "not like"],
  ["~~*", "ilike"],
  ["!~~*", "not ilike"]
]);
var SELF_CONTAINED = ["column", "star", "call", "case", "cast", "subquery", "array", "row"];
function emitName(...parts) {
  const isPlain = (name) => /^[a-z_][a-z0-9_]*$/.test(name) && !KEYWORDS.has(name);
  return parts.flatMap((name) => name === void 0 ? [] : isPlain(name) ? name : (0, import_sql_quoting_shared.quoteName)(name)).join(".");
}
function words(...parts) {
  return parts.filter(Boolean).join(" ");
}
function emitType({ schema, name, modifiers, isArray: isArray2 }) {
  return `${emitName(schema, name)}${modifiers.length > 0 ? `(${modifiers.join(", ")})` : ""}${isArray2 ? "[]" : ""}`;
}
function literal({ type, value }) {
  if (type === "bits") return `${value[0]}${(0, import_sql_quoting_shared.quoteText)(value.slice(1))}`;
  return type === "string" ? (0, import_sql_quoting_shared.quoteText)(value) : value;
}
var ExpressionEmitter = class {
  constructor(query) {
    this.query = query;
  }
  query;
  emit = (node) => {
    const not = "negated" in node && node.negated && "not";
    switch (node.kind) {
      case "column":
        return emitName(...node.qualifier, node.name);
      case "star":
        return node.qualifier.length > 0 ? `${emitName(...node.qualifier)}.*` : "*";
      case "literal":
        return literal(node);
      case "cast":
        return `cast(${this.emit(node.operand)} as ${emitType(node.type)})`;
      case "operation": {
        const { schema, operator, left, right } = node;
        const sign = schema ? `operator(${emitName(schema)}.${operator})` : OPERATOR_WORDS.get(operator) ?? operator;
        return words(left && this.operand(left), sign, this.operand(right));
      }
      case "and":
      case "or":
        return node.operands.map((part) => part.kind === "and" || part.kind === "or" ? this.operand(part) : this.emit(part)).join(` ${node.kind} `);
      case "not":
        return `not ${this.operand(node.operand)}`;
      case "is":
        return words(this.operand(node.operand), "is", not, node.value);
      case "distinct-from":
        return words(this.operand(node.left), "is", not, "distinct from", this.operand(node.right));
      case "in":
        return words(this.operand(node.operand), not, `in (${this.list(node.list)})`);
      case "between": {
        const [operand, low, high] = [node.operand, node.low, node.high].map((part) => this.operand(part));
        return words(operand, not, "between", node.symmetric && "symmetric", low, "and", high);
      }
      case "quantified": {
        const right = isQuery(node.right) ? this.query(node.right) : this.emit(node.right);
        return `${this.operand(node.left)} ${node.operator} ${node.quantifier} (${right})`;
      }
      case "subquery":
        return `${node.form === "scalar" ? "" : node.form}(${this.query(node.query)})`;
      case "case":
        return this.caseOf(node);
      case "call":
        return this.call(node);
      case "array":
        return `array[${this.list(node.items)}]`;
      case "row":
        return `row(${this.list(node.items)})`;
      case "subscript":
        return `(${this.emit(node.operand)})${node.indices.map((index) => this.index(index)).join("")}`;
      case "field":
        return `(${this.emit(node.operand)}).${node.name === void 0 ? "*" : emitName(node.name)}`;
      case "collate":
        return `${this.operand(node.operand)} collate ${emitName(...node.collation)}`;
      case "grouping-set":
        return `${node.form} (${this.groupingKeys(node.items)})`;
      case "opaque":
        throw new UnreadableSql("The SQL has syntax that cannot be written from its tree.");
    }
  };
  list(nodes) {
    return nodes.map(this.emit).join(", ");
  }
  /** `(a, b)` groups by both columns, where `row(a, b)` would group by one value. */
  groupingKeys(keys) {
    return keys.map((key) => key.kind === "row" ? `(${this.list(key.items)})` : this.emit(key)).join(", ");
  }
  orderBy(keys = []) {
    const written = keys.map(
      ({ expression, descending, nullsFirst }) => words(
        this.emit(expression),
        descending && "desc",
        nullsFirst !== descending && `nulls ${nullsFirst ? "first" : "last"}`
      )
    );
    return keys.length > 0 && `order by ${written.join(", ")}`;
  }
  /** In brackets, unless no operator around it could bind more tightly. */
  operand(node) {
    const isWhole = node.kind === "literal" ? node.type !== "number" || node.value[0] !== "-" : SELF_CONTAINED.includes(node.kind);
    return isWhole ? this.emit(node) : `(${this.emit(node)})`;
  }
  index({ isSlice, lower, upper }) {
    const ends = (isSlice ? [lower, upper] : [upper]).map((end) => end ? this.emit(end) : "");
    return `[${ends.join(":")}]`;
  }
  caseOf({ operand, branches, otherwise }) {
    const written = branches.map(({ when, result }) => `when ${this.emit(when)} then ${this.emit(result)}`);
    return words(
      "case",
      operand && this.emit(operand),
      written.join(" "),
      otherwise && `else ${this.emit(otherwise)}`,
      "end"
    );
  }
  call(node) {
    const { schema, name, form, args, argNames, filter, over } = node;
    if (form === "bare" && args.length === 0) return name;
    const [field, source] = args;
    if (name === "extract" && field?.kind === "literal" && source)
      return `extract(${literal(field)} from ${this.emit(source)})`;
    const written = args.map((arg, place) => {
      const argName = argNames?.[place];
      const isSpread = node.variadic && place === args.length - 1;
      return words(isSpread && "variadic", argName !== void 0 && `${emitName(argName)} =>`, this.emit(arg));
    });
    const order = this.orderBy(node.orderBy);
    const inside = words(node.distinct && "distinct", node.star ? "*" : written.join(", "), !node.withinGroup && order);
    return words(
      `${form ? name : emitName(schema, name)}(${inside})`,
      node.withinGroup && `within group (${order})`,
      filter && `filter (where ${this.emit(filter)})`,
      over && `over (${this.window(over)})`
    );
  }
  window({ partitionBy, orderBy, frame }) {
    const bound = ({ side, offset }) => side === "current row" ? side : `${offset ? this.operand(offset) : "unbounded"} ${side}`;
    return words(
      partitionBy.length > 0 && `partition by ${this.list(partitionBy)}`,
      this.orderBy(orderBy),
      frame && `${frame.unit} between ${bound(frame.start)} and ${bound(frame.end)}`,
      frame?.exclude && `exclude ${frame.exclude}`
    );
  }
};
var expressions = new ExpressionEmitter(emitQuery);
function nameList(names) {
  return names.length > 0 && `(${names.map((name) => emitName(name)).join(", ")})`;
}
function aliasOf(alias) {
  return alias && words("as", emitName(alias.name), nameList(alias.columns));
}
function table({ database, schema, name, only, alias, sample }) {
  return words(
    only && "only",
    emitName(database, schema, name),
    aliasOf(alias),
    sample && `tablesample ${emitName(sample.method)} (${expressions.list(sample.args)})`,
    sample?.seed && `repeatable (${expressions.emit(sample.seed)})`
  );
}
function tableFunction({ calls, ordinality, alias }) {
  const written = calls.map(({ call: call2, columns }) => {
    const defined = columns?.map(({ name, type }) => `${emitName(name)} ${emitType(type)}`);
    return words(expressions.emit(call2), defined && `as (${defined.join(", ")})`);
  });
  const isPlain = calls.length === 1 && !calls[0]?.columns;
  return words(
    isPlain ? written[0] : `rows from (${written.join(", ")})`,
    ordinality && "with ordinality",
    aliasOf(alias)
  );
}
function join({ type, left, right, on, using, usingAlias, alias }) {
  const written = words(
    fromItem(left),
    using === "natural" && "natural",
    on || using ? type : "cross",
    "join",
    right.kind === "join" && !right.alias ? `(${fromItem(right)})` : fromItem(right),
    on && `on ${expressions.emit(on)}`,
    typeof using === "object" && `using ${nameList(using)}`,
    usingAlias !== void 0 && `as ${emitName(usingAlias)}`
  );
  return alias ? `(${written}) ${aliasOf(alias)}` : written;
}
function fromItem(item) {
  if (item.kind === "derived")
    return words(item.lateral && "lateral", `(${emitQuery(item.query)})`, aliasOf(item.alias));
  if (item.kind === "table") return table(item);
  return item.kind === "join" ? join(item) : tableFunction(item);
}
function select({ distinct, distinctOn, items, from, where, groupBy: groupBy2, groupDistinct, having }) {
  const list = items.map(
    ({ expression, alias }) => words(expressions.emit(expression), alias !== void 0 && `as ${emitName(alias)}`)
  );
  return words(
    "select",
    distinct && "distinct",
    distinctOn.length > 0 && `on (${expressions.list(distinctOn)})`,
    list.join(", "),
    from.length > 0 && `from ${from.map(fromItem).join(", ")}`,
    where && `where ${expressions.emit(where)}`,
    groupBy2.length > 0 && words("group by", groupDistinct && "distinct", expressions.groupingKeys(groupBy2)),
    having && `having ${expressions.emit(having)}`
  );
}
function body(query) {
  if (query.kind === "select") return select(query);
  if (query.kind === "values") return `values ${query.rows.map((row) => `(${expressions.list(row)})`).join(", ")}`;
  return query.operands.map((operand) => `(${emitQuery(operand)})`).join(` ${words(query.operator, query.all && "all")} `);
}
function cte({ name, columns, materialized, query }) {
  const hint = materialized !== void 0 && (materialized ? "materialized" : "not materialized");
  return words(emitName(name), nameList(columns), "as", hint, `(${emitQuery(query)})`);
}
function emitQuery(query) {
  const { ctes, recursive, limit, withTies, offset } = query;
  return words(
    ctes.length > 0 && words("with", recursive && "recursive", ctes.map(cte).join(", ")),
    body(query),
    expressions.orderBy(query.orderBy),
    offset && `offset ${expressions.emit(offset)}`,
    limit && (withTies ? `fetch first (${expressions.emit(limit)}) rows with ties` : `limit ${expressions.emit(limit)}`),
    query.otherClauses && expressions.emit(query.otherClauses)
  );
}
function emit(node) {
  return isQuery(node) ? emitQuery(node) : expressions.emit(node);
}
var DEEPEST_NESTING = 1e3;
function namesIn(nodes) {
  return (nodes ?? []).flatMap((node) => "String" in node ? node.String.sval ?? "" : []);
}
function itemsOf(node) {
  return node && "List" in node ? node.List.items ?? [] : [];
}
function optional(reader, node) {
  return node && reader.expression(node);
}
function expressions2(reader, nodes) {
  return (nodes ?? []).map((node) => reader.expression(node));
}
function typeName(reader, { names, typmods, arrayBounds } = {}) {
  const [name = "", schema] = namesIn(names).reverse();
  const modifiers = expressions2(reader, typmods).map((modifier) => {
    if (modifier.kind === "literal") return modifier.value;
    if (modifier.kind === "column") return modifier.name;
    throw new UnreadableSql(`A modifier of the type ${name} is no constant.`);
  });
  return { schema, name, modifiers, isArray: arrayBounds !== void 0 };
}
function offsetsIn(sql) {
  if (Buffer.byteLength(sql) === sql.length) return (location = 0) => location < 0 ? void 0 : location;
  const offsets = new Uint32Array(Buffer.byteLength(sql) + 1);
  let [byte, offset] = [0, 0];
  for (const character of sql) {
    offsets[byte] = offset;
    byte += Buffer.byteLength(character);
    offset += character.length;
  }
  return (location = 0) => offsets[location];
}
function depthLimit() {
  let depth = 0;
  return (level) => {
    if (++depth > DEEPEST_NESTING) throw new UnreadableSql(`The SQL nests more than ${DEEPEST_NESTING} levels deep.`);
    const result = level();
    depth--;
    return result;
  };
}
var FRAME = {
  written: 1,
  rows: 4,
  groups: 8,
  preceding: 32 | 2048,
  following: 128 | 8192,
  excludeCurrentRow: 32768,
  excludeGroup: 65536,
  excludeTies: 131072
};
function sortKeys(reader, nodes = []) {
  return nodes.map((node) => {
    const { node: key, sortby_dir, sortby_nulls, useOp } = "SortBy" in node ? node.SortBy : {};
    const operator = namesIn(useOp).at(-1) ?? (sortby_dir === "SORTBY_DESC" ? ">" : "<");
    const descending = operator === ">";
    const nullsFirst = sortby_nulls === "SORTBY_NULLS_DEFAULT" ? descending : sortby_nulls === "SORTBY_NULLS_FIRST";
    const sorted2 = reader.expression(key);
    const expression = descending || operator === "<" ? sorted2 : { kind: "opaque", syntax: `using ${operator}`, operands: [sorted2] };
    return { expression, descending, nullsFirst };
  });
}
function frameOf(reader, { frameOptions = 0, startOffset, endOffset }) {
  const has = (bits) => (frameOptions & bits) !== 0;
  if (!has(FRAME.written)) return void 0;
  const bound = (shift, offset) => {
    if (has(FRAME.preceding << shift)) return { side: "preceding", offset: optional(reader, offset) };
    if (has(FRAME.following << shift)) return { side: "following", offset: optional(reader, offset) };
    return { side: "current row" };
  };
  const exclusions = [
    [FRAME.excludeCurrentRow, "current row"],
    [FRAME.excludeGroup, "group"],
    [FRAME.excludeTies, "ties"]
  ];
  return {
    unit: has(FRAME.rows) ? "rows" : has(FRAME.groups) ? "groups" : "range",
    start: bound(0, startOffset),
    end: bound(1, endOffset),
    exclude: exclusions.find(([bit]) => has(bit))?.[1]
  };
}
function windowOf(reader, own, parentName, named2) {
  const place = named2.findIndex(({ name }) => name === parentName);
  const definition = named2[place];
  if (parentName !== void 0 && !definition) throw new UnreadableSql(`The window ${parentName} is not defined.`);
  const parent = definition && windowOf(reader, definition, definition.refname, named2.slice(0, place));
  return {
    partitionBy: parent?.partitionBy ?? expressions2(reader, own.partitionClause),
    orderBy: own.orderClause ? sortKeys(reader, own.orderClause) : parent?.orderBy ?? [],
    frame: frameOf(reader, own) ?? parent?.frame
  };
}
function functionCall(reader, node) {
  const { args = [], over } = node;
  const [name = "", schema] = namesIn(node.funcname).reverse();
  const argNames = args.map((arg) => "NamedArgExpr" in arg ? arg.NamedArgExpr.name : void 0);
  return {
    kind: "call",
    at: reader.at(node.location),
    schema,
    name,
    args: args.map((arg) => reader.expression("NamedArgExpr" in arg ? arg.NamedArgExpr.arg : arg)),
    argNames: argNames.some((argName) => argName !== void 0) ? argNames : void 0,
    star: node.agg_star,
    distinct: node.agg_distinct,
    variadic: node.func_variadic,
    orderBy: node.agg_order && sortKeys(reader, node.agg_order),
    withinGroup: node.agg_within_group,
    filter: optional(reader, node.agg_filter),
    over: over && windowOf(reader, over, over.name ?? over.refname, reader.windows)
  };
}
function keywordCall(reader, name, { args, location }) {
  return { kind: "call", at: reader.at(location), name, form: "keyword", args: expressions2(reader, args) };
}
function bareCall(reader, { op = "SVFOP_CURRENT_DATE", typmod = 0, location }) {
  const hasPrecision = op.endsWith("_N");
  return {
    kind: "call",
    at: reader.at(location),
    name: op.slice("SVFOP_".length, hasPrecision ? -2 : void 0).toLowerCase(),
    form: "bare",
    args: hasPrecision ? [{ kind: "literal", type: "number", value: String(typmod) }] : []
  };
}
function literal2({ ival, fval, boolval, sval, bsval }) {
  if (ival) return { type: "number", value: String(ival.ival ?? 0) };
  if (fval) return { type: "number", value: fval.fval ?? "0" };
  if (boolval) return { type: "boolean", value: String(boolval.boolval ?? false) };
  if (bsval) return { type: "bits", value: bsval.bsval ?? "" };
  return sval ? { type: "string", value: sval.sval ?? "" } : { type: "null", value: "null" };
}
function columnRef(reader, { fields = [], location }) {
  const [names, at] = [namesIn(fields), reader.at(location)];
  if (names.length < fields.length) return { kind: "star", at, qualifier: names };
  return { kind: "column", at, qualifier: names.slice(0, -1), name: names.at(-1) ?? "" };
}
function operation2(reader, { kind = "AEXPR_OP", name, lexpr, rexpr, location }) {
  const [operator = "", schema] = namesIn(name).reverse();
  const at = reader.at(location);
  if (!lexpr) return { kind: "operation", at, operator, schema, right: reader.expression(rexpr) };
  const left = reader.expression(lexpr);
  if (kind === "AEXPR_IN")
    return { kind: "in", at, operand: left, list: expressions2(reader, itemsOf(rexpr)), negated: operator === "<>" };
  if (kind.includes("BETWEEN")) {
    const [low, high] = [reader.expression(itemsOf(rexpr)[0]), reader.expression(itemsOf(rexpr)[1])];
    const [negated, symmetric] = [kind.includes("NOT"), kind.endsWith("SYM")];
    return { kind: "between", at, operand: left, low, high, negated, symmetric };
  }
  const right = reader.expression(rexpr);
  switch (kind) {
    case "AEXPR_NULLIF":
      return { kind: "call", at, name: "nullif", form: "keyword", args: [left, right] };
    case "AEXPR_DISTINCT":
    case "AEXPR_NOT_DISTINCT":
      return { kind: "distinct-from", at, left, right, negated: kind === "AEXPR_NOT_DISTINCT" };
    case "AEXPR_OP_ANY":
    case "AEXPR_OP_ALL":
      return { kind: "quantified", at, left, operator, quantifier: kind === "AEXPR_OP_ANY" ? "any" : "all", right };
    default:
      return { kind: "operation", at, operator, schema, left, right };
  }
}
function connective2(reader, { boolop, args = [], location }) {
  const at = reader.at(location);
  if (boolop === "NOT_EXPR") return { kind: "not", at, operand: reader.expression(args[0]) };
  return { kind: boolop === "OR_EXPR" ? "or" : "and", at, operands: expressions2(reader, args) };
}
function is(reader, test = "", { arg, location }) {
  const words2 = test.toLowerCase().split("_");
  const value = words2.at(-1);
  return { kind: "is", at: reader.at(location), operand: reader.expression(arg), value, negated: words2[1] === "not" };
}
function subquery(reader, { subLinkType, testexpr, operName, subselect, location }) {
  const [at, query] = [reader.at(location), reader.query(subselect)];
  if (testexpr) {
    const [operator = "="] = namesIn(operName).reverse();
    const quantifier = subLinkType === "ALL_SUBLINK" ? "all" : "any";
    return { kind: "quantified", at, left: reader.expression(testexpr), operator, quantifier, right: query };
  }
  const form = subLinkType === "EXISTS_SUBLINK" ? "exists" : subLinkType === "ARRAY_SUBLINK" ? "array" : "scalar";
  return { kind: "subquery", at, form, query };
}
function caseOf2(reader, { arg, args = [], defresult, location }) {
  const branches = args.flatMap((node) => {
    if (!("CaseWhen" in node)) return [];
    const { expr, result, location: location2 } = node.CaseWhen;
    return [{ at: reader.at(location2), when: reader.expression(expr), result: reader.expression(result) }];
  });
  const [operand, otherwise] = [optional(reader, arg), optional(reader, defresult)];
  return { kind: "case", at: reader.at(location), operand, branches, otherwise };
}
function indirection(reader, { arg, indirection: steps = [] }) {
  let operand = reader.expression(arg);
  let indices;
  for (const step of steps) {
    if (!("A_Indices" in step)) {
      operand = { kind: "field", at: operand.at, operand, name: namesIn([step])[0] };
      indices = void 0;
      continue;
    }
    if (!indices) {
      indices = [];
      operand = { kind: "subscript", at: operand.at, operand, indices };
    }
    const { is_slice = false, lidx, uidx } = step.A_Indices;
    indices.push({ isSlice: is_slice, lower: optional(reader, lidx), upper: optional(reader, uidx) });
  }
  return operand;
}
function groupingSet(reader, { kind, content, location }) {
  const forms = {
    GROUPING_SET_ROLLUP: "rollup",
    GROUPING_SET_CUBE: "cube",
    GROUPING_SET_SETS: "grouping sets"
  };
  const [form, at, items] = [kind && forms[kind], reader.at(location), expressions2(reader, content)];
  return form ? { kind: "grouping-set", at, form, items } : { kind: "row", at, items };
}
var OPERANDS = ["ColumnRef", "A_Const", "A_Expr", "FuncCall", "TypeCast", "SubLink", "BoolExpr", "CaseExpr"];
function opaque(reader, node) {
  const operands = [];
  const syntax = JSON.stringify(node, (key, value) => {
    if (key.endsWith("location")) return void 0;
    if (typeof value !== "object" || value === null) return value;
    if ("SelectStmt" in value)
      return operands.push({ kind: "subquery", form: "array", query: reader.query(value) });
    return OPERANDS.some((tag) => tag in value) ? operands.push(reader.expression(value)) : value;
  });
  const [{ location }] = Object.values(node);
  return { kind: "opaque", at: reader.at(location), syntax, operands };
}
function readExpression(reader, node) {
  if ("ColumnRef" in node) return columnRef(reader, node.ColumnRef);
  if ("A_Const" in node) return { kind: "literal", at: reader.at(node.A_Const.location), ...literal2(node.A_Const) };
  if ("A_Expr" in node) return operation2(reader, node.A_Expr);
  if ("FuncCall" in node) return functionCall(reader, node.FuncCall);
  if ("TypeCast" in node) {
    const { arg, typeName: type, location } = node.TypeCast;
    return { kind: "cast", at: reader.at(location), operand: reader.expression(arg), type: typeName(reader, type) };
  }
  if ("BoolExpr" in node) return connective2(reader, node.BoolExpr);
  if ("NullTest" in node) return is(reader, node.NullTest.nulltesttype, node.NullTest);
  if ("BooleanTest" in node) return is(reader, node.BooleanTest.booltesttype, node.BooleanTest);
  if ("CaseExpr" in node) return caseOf2(reader, node.CaseExpr);
  if ("SubLink" in node) return subquery(reader, node.SubLink);
  if ("CoalesceExpr" in node) return keywordCall(reader, "coalesce", node.CoalesceExpr);
  if ("MinMaxExpr" in node)
    return keywordCall(reader, node.MinMaxExpr.op === "IS_LEAST" ? "least" : "greatest", node.MinMaxExpr);
  if ("GroupingFunc" in node) return keywordCall(reader, "grouping", node.GroupingFunc);
  if ("SQLValueFunction" in node) return bareCall(reader, node.SQLValueFunction);
  if ("A_ArrayExpr" in node) {
    const { elements, location } = node.A_ArrayExpr;
    return { kind: "array", at: reader.at(location), items: expressions2(reader, elements) };
  }
  if ("RowExpr" in node)
    return { kind: "row", at: reader.at(node.RowExpr.location), items: expressions2(reader, node.RowExpr.args) };
  if ("A_Indirection" in node) return indirection(reader, node.A_Indirection);
  if ("CollateClause" in node) {
    const { arg, collname, location } = node.CollateClause;
    return { kind: "collate", at: reader.at(location), operand: reader.expression(arg), collation: namesIn(collname) };
  }
  return "GroupingSet" in node ? groupingSet(reader, node.GroupingSet) : opaque(reader, node);
}
var JOIN_TYPES = {
  JOIN_LEFT: "left",
  JOIN_RIGHT: "right",
  JOIN_FULL: "full"
};
function aliasOf2(alias) {
  return alias && { name: alias.aliasname ?? "", columns: namesIn(alias.colnames) };
}
function tableRef(reader, node = {}) {
  const { catalogname: database, schemaname: schema, relname: name = "", inh, alias, location } = node;
  return { kind: "table", at: reader.at(location), database, schema, name, only: !inh, alias: aliasOf2(alias) };
}
function definitions(reader, nodes) {
  const columns = nodes.flatMap((node) => "ColumnDef" in node ? node.ColumnDef : []);
  if (columns.length === 0) return void 0;
  return columns.map((column) => ({ name: column.colname ?? "", type: typeName(reader, column.typeName) }));
}
function tableFunction2(reader, { functions = [], coldeflist, ordinality, alias }) {
  const calls = functions.map(itemsOf).map(([call2, columns]) => ({
    call: reader.expression(call2),
    columns: definitions(reader, coldeflist ?? itemsOf(columns))
  }));
  return {
    kind: "table-function",
    at: calls[0]?.call.at,
    calls,
    ordinality: ordinality ?? false,
    alias: aliasOf2(alias)
  };
}
function join2(reader, node) {
  const [left, right] = [fromItem2(reader, node.larg), fromItem2(reader, node.rarg)];
  return {
    kind: "join",
    at: right.at,
    type: (node.jointype && JOIN_TYPES[node.jointype]) ?? "inner",
    left,
    right,
    on: optional(reader, node.quals),
    using: node.isNatural ? "natural" : node.usingClause && namesIn(node.usingClause),
    usingAlias: node.join_using_alias?.aliasname,
    alias: aliasOf2(node.alias)
  };
}
function fromItem2(reader, node) {
  if (!node) throw new UnreadableSql("A join lacks a side.");
  if ("RangeVar" in node) return tableRef(reader, node.RangeVar);
  if ("JoinExpr" in node) return join2(reader, node.JoinExpr);
  if ("RangeFunction" in node) return tableFunction2(reader, node.RangeFunction);
  if ("RangeSubselect" in node) {
    const { subquery: subquery2, lateral = false, alias: alias2 } = node.RangeSubselect;
    const query = reader.query(subquery2);
    return { kind: "derived", at: query.at, query, lateral, alias: aliasOf2(alias2) };
  }
  if ("RangeTableSample" in node) {
    const { relation, method, args, repeatable } = node.RangeTableSample;
    const [name = ""] = namesIn(method).reverse();
    const sample = { method: name, args: expressions2(reader, args), seed: optional(reader, repeatable) };
    return { ...tableRef(reader, relation && "RangeVar" in relation ? relation.RangeVar : {}), sample };
  }
  const [{ alias }] = Object.values(node);
  return { kind: "table-function", calls: [{ call: opaque(reader, node) }], ordinality: false, alias: aliasOf2(alias) };
}
function cte2(reader, node) {
  const { search_clause: search, cycle_clause: cycle } = node;
  const query = reader.query(node.ctequery);
  const added = [search?.search_seq_column, cycle?.cycle_mark_column, cycle?.cycle_path_column];
  return {
    at: reader.at(node.location),
    name: node.ctename ?? "",
    columns: namesIn(node.aliascolnames),
    addedColumns: (search ?? cycle) && added.filter((name) => name !== void 0),
    query: search || cycle ? { ...query, otherClauses: opaque(reader, { traversal: { search, cycle } }) } : query,
    materialized: node.ctematerialized === "CTEMaterializeDefault" ? void 0 : node.ctematerialized === "CTEMaterializeAlways"
  };
}
function chainOf(node) {
  const continues = ({ op, all, withClause, sortClause, limitCount, limitOffset }) => op === node.op && all === node.all && !(withClause ?? sortClause ?? limitCount ?? limitOffset);
  const operands = [node.rarg ?? {}];
  let left = node.larg ?? {};
  for (; continues(left); left = left.larg ?? {}) operands.push(left.rarg ?? {});
  return [left, ...operands.reverse()];
}
function selectItem(reader, { name, val, location }) {
  return { at: reader.at(location), expression: reader.expression(val), alias: name };
}
function readQuery(reader, node) {
  if (node.intoClause) throw new UnreadableSql("A query makes a table.");
  const ctes = (node.withClause?.ctes ?? []).flatMap((one) => "CommonTableExpr" in one ? one.CommonTableExpr : []);
  const clauses = {
    ctes: ctes.map((one) => cte2(reader, one)),
    recursive: node.withClause?.recursive ?? false,
    orderBy: sortKeys(reader, node.sortClause),
    limit: optional(reader, node.limitCount),
    withTies: node.limitOption === "LIMIT_OPTION_WITH_TIES",
    offset: optional(reader, node.limitOffset)
  };
  if (node.larg) {
    const operands = chainOf(node).map((operand) => reader.query({ SelectStmt: operand }));
    const operator = node.op?.slice("SETOP_".length).toLowerCase();
    return { kind: "set-operation", at: operands[0]?.at, ...clauses, operator, all: node.all ?? false, operands };
  }
  if (node.valuesLists) {
    const rows = node.valuesLists.map((row) => expressions2(reader, itemsOf(row)));
    return { kind: "values", at: rows[0]?.[0]?.at, ...clauses, rows };
  }
  const items = (node.targetList ?? []).flatMap((one) => "ResTarget" in one ? selectItem(reader, one.ResTarget) : []);
  const distinctOn = (node.distinctClause ?? []).filter((key) => Object.keys(key).length > 0);
  return {
    kind: "select",
    at: items[0]?.at,
    ...clauses,
    distinct: node.distinctClause !== void 0,
    distinctOn: expressions2(reader, distinctOn),
    items,
    from: (node.fromClause ?? []).map((item) => fromItem2(reader, item)),
    where: optional(reader, node.whereClause),
    groupBy: expressions2(reader, node.groupClause),
    groupDistinct: node.groupDistinct,
    having: optional(reader, node.havingClause)
  };
}
function readerOf(sql) {
  const [at, nested] = [offsetsIn(sql), depthLimit()];
  const within = (windows) => {
    const reader = {
      at,
      windows,
      expression(node) {
        if (!node) throw new UnreadableSql("An expression lacks an operand.");
        return nested(() => readExpression(reader, node));
      },
      query(node) {
        if (!node || !("SelectStmt" in node)) throw new UnreadableSql("A statement is no query.");
        const { windowClause = [], lockingClause: locks } = node.SelectStmt;
        const named2 = windowClause.flatMap((one) => "WindowDef" in one ? one.WindowDef : []);
        const query = nested(() => readQuery(within(named2), node.SelectStmt));
        const hasUnused = named2.length > 0 && !nodesIn(query).some((part) => part.kind === "call" && part.over);
        if (!hasUnused && !locks) return query;
        return { ...query, otherClauses: opaque(reader, { clauses: { locks, windows: hasUnused ? named2 : [] } }) };
      }
    };
    return reader;
  };
  return within([]);
}
function plain(node, fields) {
  const isListed = ([field, value]) => field === "location" || [true, value].includes(fields[field]);
  if (node && Object.entries(node).every(isListed)) return node;
  throw new UnreadableSql("A statement has an option that the tree does not hold.");
}
function target(reader, node) {
  const fields = { catalogname: true, schemaname: true, relname: true, inh: true, relpersistence: "p" };
  return tableRef(reader, plain(node, fields));
}
function columnDefinition(reader, node) {
  const column = "ColumnDef" in node ? node.ColumnDef : void 0;
  const { colname = "", typeName: type } = plain(column, { colname: true, typeName: true, is_local: true });
  return {
    name: colname,
    type: typeName(reader, plain(type, { names: true, typemod: true, typmods: true, arrayBounds: true }))
  };
}
function rolesIn(node) {
  const named2 = (roles) => roles.flatMap((role) => role?.rolename ?? []);
  const listed = (nodes = []) => named2(nodes.map((role) => "RoleSpec" in role ? role.RoleSpec : void 0));
  if ("GrantStmt" in node) return listed(node.GrantStmt.grantees);
  if ("AlterDefaultPrivilegesStmt" in node) return listed(node.AlterDefaultPrivilegesStmt.action?.grantees);
  if ("AlterOwnerStmt" in node) return named2([node.AlterOwnerStmt.newowner]);
  const [only, other] = "AlterTableStmt" in node ? node.AlterTableStmt.cmds ?? [] : [];
  return only && !other && "AlterTableCmd" in only ? named2([only.AlterTableCmd.newowner]) : [];
}
function creation(reader, node) {
  if ("CreateStmt" in node) {
    const { relation, tableElts = [] } = plain(node.CreateStmt, {
      relation: true,
      tableElts: true,
      oncommit: "ONCOMMIT_NOOP"
    });
    const columns = tableElts.map((element) => columnDefinition(reader, element));
    return { kind: "create-table", table: target(reader, relation), columns };
  }
  if ("CreateTableAsStmt" in node) {
    const { query, into } = plain(node.CreateTableAsStmt, { query: true, into: true, objtype: "OBJECT_TABLE" });
    const { rel } = plain(into, { rel: true, onCommit: "ONCOMMIT_NOOP" });
    return { kind: "create-table-as", table: target(reader, rel), query: reader.query(query) };
  }
  if ("ViewStmt" in node) {
    const { view, query } = plain(node.ViewStmt, { view: true, query: true, withCheckOption: "NO_CHECK_OPTION" });
    return { kind: "create-view", table: target(reader, view), query: reader.query(query) };
  }
  if (!("CreateSchemaStmt" in node)) return void 0;
  const { schemaname = "", if_not_exists = false } = plain(node.CreateSchemaStmt, {
    schemaname: true,
    if_not_exists: true
  });
  return { kind: "create-schema", name: schemaname, ifNotExists: if_not_exists };
}
function action(reader, node) {
  if ("SelectStmt" in node) return { kind: "query", query: reader.query(node) };
  if ("CopyStmt" in node) {
    const { relation, attlist, is_from } = plain(node.CopyStmt, { relation: true, attlist: true, is_from: true });
    return is_from ? { kind: "copy", table: target(reader, relation), columns: namesIn(attlist) } : void 0;
  }
  if ("VacuumStmt" in node) {
    const { rels = [] } = plain(node.VacuumStmt, { rels: true });
    const analyzed = rels.map(
      (one) => plain("VacuumRelation" in one ? one.VacuumRelation : void 0, { relation: true })
    );
    return { kind: "analyze", tables: analyzed.map(({ relation }) => target(reader, relation)) };
  }
  if ("TransactionStmt" in node) {
    const { kind } = plain(node.TransactionStmt, { kind: true });
    if (kind === "TRANS_STMT_BEGIN") return { kind: "begin" };
    return kind === "TRANS_STMT_COMMIT" ? { kind: "commit" } : void 0;
  }
  const roles = rolesIn(node);
  return roles.length > 0 ? { kind: "privileges", roles } : creation(reader, node);
}
function actionOrOther(sql, node) {
  try {
    const known = node && action(readerOf(sql), node);
    if (known) return known;
  } catch (error) {
    if (!(error instanceof UnreadableSql)) throw error;
  }
  const [tag = "Empty"] = Object.keys(node ?? {});
  return {
    kind: "other",
    name: tag.replace(/Stmt$/, "Statement").replace(/\B(?=[A-Z])/g, " ").toLowerCase()
  };
}
function readStatements(sql, parsed) {
  const bytes = Buffer.from(sql);
  return parsed.map(({ stmt, stmt_location: start = 0, stmt_len: length }) => ({
    ...actionOrOther(sql, stmt),
    text: bytes.toString("utf8", start, length ? start + length : void 0)
  }));
}
async function loadParser() {
  const parse = await (0, import_sql_postgres_library_shared.loadRawParser)();
  const statements = (sql) => {
    const parsed = parse(sql);
    return parsed && readStatements(sql, parsed);
  };
  const query = (sql) => {
    const [only, other] = statements(sql) ?? [];
    return only?.kind === "query" && !other ? only.query : void 0;
  };
  return {
    statements,
    query,
    expression(sql) {
      const wrapped = query(`select (${sql}
)`);
      const isPlain = wrapped?.kind === "select" && wrapped.items.length === 1 && wrapped.from.length === 0;
      return isPlain ? wrapped.items[0]?.expression : void 0;
    }
  };
}
function isSelect(statement) {
  return statement.kind === "query" || statement.kind === "other" && statement.name === "select statement";
}
