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
  AbortError: () => import_chunk_F5MQYYKW.AbortError,
  Blob: () => import_chunk_3EIO4PPW.fetch_blob_default,
  FetchError: () => import_chunk_F5MQYYKW.FetchError,
  File: () => import_chunk_3EIO4PPW.file_default,
  FormData: () => import_chunk_3EIO4PPW.FormData,
  Headers: () => import_chunk_F5MQYYKW.Headers,
  Request: () => import_chunk_F5MQYYKW.Request,
  Response: () => import_chunk_F5MQYYKW.Response,
  blobFrom: () => import_chunk_3EIO4PPW.blobFrom,
  blobFromSync: () => import_chunk_3EIO4PPW.blobFromSync,
  default: () => import_chunk_F5MQYYKW.fetch,
  fileFrom: () => import_chunk_3EIO4PPW.fileFrom,
  fileFromSync: () => import_chunk_3EIO4PPW.fileFromSync,
  isRedirect: () => import_chunk_F5MQYYKW.isRedirect
});
module.exports = stdin_exports;
var import_chunk_F5MQYYKW = require("./chunk-F5MQYYKW.js");
var import_chunk_3EIO4PPW = require("./chunk-3EIO4PPW.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
