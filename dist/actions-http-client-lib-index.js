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
  Headers: () => import_actions_http_client_lib_index_shared.Headers,
  HttpClient: () => import_actions_http_client_lib_index_shared.HttpClient,
  HttpClientError: () => import_actions_http_client_lib_index_shared.HttpClientError,
  HttpClientResponse: () => import_actions_http_client_lib_index_shared.HttpClientResponse,
  HttpCodes: () => import_actions_http_client_lib_index_shared.HttpCodes,
  MediaTypes: () => import_actions_http_client_lib_index_shared.MediaTypes,
  getProxyUrl: () => import_actions_http_client_lib_index_shared.getProxyUrl,
  isHttps: () => import_actions_http_client_lib_index_shared.isHttps
});
module.exports = stdin_exports;
var import_actions_http_client_lib_index_shared = require("./actions-http-client-lib-index.shared.js");
var import_tunnel_index_shared = require("./tunnel-index.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
