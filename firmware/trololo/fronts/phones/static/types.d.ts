// What the box sends. `fronts/phones/drawing.py` and `pages.py` write it.

export interface Card { face: string; label: string; marked: boolean; beats: string; wrong: boolean; tap: number | null }
export interface Cards { kind: "cards"; cards: Card[]; shape: string; label: string }
export interface Runner { face: string; position: number; label: string; floor: number; marked: boolean; seat: number | null }
export interface Course { kind: "course"; runners: Runner[]; length: number }
export interface Line { label: string; value: string; marked: boolean; seat: number | null }
export type Block =
  | Cards
  | Course
  | { kind: "words"; text: string; size: string }
  | { kind: "lines"; lines: Line[] }
  | { kind: "pips"; face: number | null; rolling: boolean }
  | { kind: "emblem"; art: string }
  | { kind: "code"; rows: string[] };

export interface Offer { tap: number; label: string; detail: string; art: string | null; look: "" | "quiet" | "urged" }
export interface Asked { id: number; main: Block[]; offers: Offer[]; wait: number; alone: boolean }
export interface Seat { seat: number; name: string; count: number | null; role: string | null; away: boolean; bot: boolean; host: boolean }
export interface Own { seat: number | null; name: string; host: boolean; others: { person: number; name: string }[]; pad: boolean; menu: boolean }
export interface Screen {
  type: "screen";
  mode: number | null;
  title: string;
  seats: Seat[];
  at: number | null;
  main: Block[];
  standing: Block[];
  own?: Own;
  hand?: Block[];
  asked?: Asked | null;
  side?: Asked | null;
}

export type Message =
  | Screen
  | { type: "hello"; names: string[] }
  | { type: "token"; token: string }
  | { type: "lamps"; lit: number[] }
  | { type: "rules"; pages: string[] }
  | { type: "sound"; line: string[] | null; effect: string | null; volume: number }
  | { type: "told" | "refused"; text: string }
  | { type: "removed" | "replaced" };
