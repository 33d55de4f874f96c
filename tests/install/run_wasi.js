// Runs a wasm32-wasi program that needs no files: node run_wasi.js PROGRAM
const { readFileSync } = require("fs");
const { WASI } = require("wasi");

const wasi = new WASI({ version: "preview1", returnOnExit: true });
const code = new WebAssembly.Module(readFileSync(process.argv[2]));
const program = new WebAssembly.Instance(code, { wasi_snapshot_preview1: wasi.wasiImport });
process.exitCode = wasi.start(program);
