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
  Headers: () => import_chunk_KOMVPHF5.Headers,
  HttpClient: () => import_chunk_KOMVPHF5.HttpClient,
  HttpClientError: () => import_chunk_KOMVPHF5.HttpClientError,
  HttpClientResponse: () => import_chunk_KOMVPHF5.HttpClientResponse,
  HttpCodes: () => import_chunk_KOMVPHF5.HttpCodes,
  MediaTypes: () => import_chunk_KOMVPHF5.MediaTypes,
  getProxyUrl: () => import_chunk_KOMVPHF5.getProxyUrl,
  isHttps: () => import_chunk_KOMVPHF5.isHttps
});
module.exports = stdin_exports;
var import_chunk_KOMVPHF5 = require("./chunk-KOMVPHF5.js");
var import_chunk_ZNLL3LVX = require("./chunk-ZNLL3LVX.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
