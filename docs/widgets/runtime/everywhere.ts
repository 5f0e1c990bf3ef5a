import { call } from "./client";

// For the browser's console, the tests and the benchmarks.
Object.assign(globalThis, { pyrules: { call } });
