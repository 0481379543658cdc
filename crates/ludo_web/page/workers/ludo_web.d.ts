// What wasm-bindgen makes of src/exports.rs. A method that gives a name wants that file first.

export default function init(options: { module_or_path: Response | Uint8Array }): Promise<unknown>;

export class WasmHost {
  constructor(languages: string[], words: string, seed: bigint);
  supply(name: string, contents?: Uint8Array): void;
  load(now_ms: number, has_crashed: boolean): string | undefined;
  hear(request: string, file: Uint8Array): string | undefined;
  pass_time(elapsed_ms: number, now_ms: number): void;
  next_wake(): number | undefined;
  think(): string | undefined;
  take_replies(): string[];
  take_change(): { name: string; contents?: Uint8Array; free(): void } | undefined;
}

export function language_file(languages: string[]): string;
export function picture(address: string): string | undefined;
export function palette_sheet(): string;
export function bench(shipped: string, games: number): number | undefined;
