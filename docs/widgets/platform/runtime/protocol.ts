// What the page and the worker say to each other.

export type Part = "worker" | "pyodide" | "wasm" | "stdlib" | "pyrules";
type File = { url: string; bytes: number };
/** Any other is named for a Python module, and is fetched when something first imports that. */
export type Parts = Record<Part, File> & Record<string, File>;

/** A finished piece of long work, which only Python reads: see `pyrules/pieces.py`. */
export type Piece = unknown;
export type Call = { type: "call"; id: number; operation: string; request: string; place?: number };

export type ToWorker =
  | { type: "start"; parts: Parts; onDevice: boolean; lifeline: string }
  | Call
  | { type: "pieces"; id: number; pieces: Piece[] }
  | { type: "cancel"; id: number };

export type FromWorker =
  | { type: "loading"; done: number }
  | { type: "waiting"; ms: number }
  | { type: "holding"; lifeline: string }
  | { type: "ready" }
  | { type: "died"; reason: string }
  | { type: "reply"; id: number; json: string };

/** One of the texts that `pyrules.api.operations.start` yields. */
export type Reply =
  | { progress: number; partial?: unknown; pieces?: Piece[] }
  | { result: unknown }
  | { error: Fault };

export interface Fault {
  field: string;
  problem: string;
  message: string;
  /** The input is not to blame, so trying again may help. */
  runtime?: boolean;
}

export const runtimeFault = (message: string): Fault => ({
  field: "",
  problem: message,
  message,
  runtime: true,
});

/** Why a call has no answer. `message` is fit to show. */
export class CallError extends Error {
  readonly field: string;
  readonly problem: string;
  readonly runtime: boolean;

  constructor(fault: Fault) {
    super(fault.message);
    this.field = fault.field;
    this.problem = fault.problem;
    this.runtime = fault.runtime ?? false;
  }
}
