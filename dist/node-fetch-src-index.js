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
  AbortError: () => import_data_uri_to_buffer_dist_index_shared.AbortError,
  Blob: () => import_fetch_blob_file_shared.fetch_blob_default,
  FetchError: () => import_data_uri_to_buffer_dist_index_shared.FetchError,
  File: () => import_fetch_blob_file_shared.file_default,
  FormData: () => import_fetch_blob_file_shared.FormData,
  Headers: () => import_data_uri_to_buffer_dist_index_shared.Headers,
  Request: () => import_data_uri_to_buffer_dist_index_shared.Request,
  Response: () => import_data_uri_to_buffer_dist_index_shared.Response,
  blobFrom: () => import_fetch_blob_file_shared.blobFrom,
  blobFromSync: () => import_fetch_blob_file_shared.blobFromSync,
  default: () => import_data_uri_to_buffer_dist_index_shared.fetch,
  fileFrom: () => import_fetch_blob_file_shared.fileFrom,
  fileFromSync: () => import_fetch_blob_file_shared.fileFromSync,
  isRedirect: () => import_data_uri_to_buffer_dist_index_shared.isRedirect
});
module.exports = stdin_exports;
var import_data_uri_to_buffer_dist_index_shared = require("./data-uri-to-buffer-dist-index.shared.js");
var import_fetch_blob_file_shared = require("./fetch-blob-file.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
