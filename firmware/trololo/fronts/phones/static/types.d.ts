// What the box sends. `fronts/phones/encoding.py` and `pages.py` write it.

export type Look = [avatar: string, colour: string];
export interface Card { face: string; label: string; who: Look[]; marked: boolean; beats: string; wrong: boolean; tap: number | null }
export interface Cards { kind: "cards"; cards: Card[]; shape: string; motion: string; label: string; who: Look[] }
export interface Runner { face: string; position: number; label: string; floor: number; marked: boolean; look: Look | null }
export interface Course { kind: "course"; runners: Runner[]; length: number }
export interface Line { label: string; value: string; note: string; marked: boolean; look: Look | null; who: Look[]; place: number; late: number; bar: [from: number, to: number] }
export interface Lines { kind: "lines"; lines: Line[]; shape: "list" | "faces" | "winners" | "podium" | "finish" | "roll" | "standings" }
export interface Poster { scenery: string; heroes: string[]; look: Look | null; title: string; detail: string }
export interface Pass { kind: "pass"; source: number; target: number; cards: string }
export type Block =
  | Cards
  | Course
  | Lines
  | Pass
  | { kind: "words"; text: string; size: string; who: Look[]; face: string }
  | { kind: "pile"; count: number; label: string }
  | { kind: "pips"; face: number | null; rolling: boolean }
  | { kind: "emblem"; art: string }
  | { kind: "posters"; posters: Poster[] }
  | { kind: "steps"; steps: { text: string; picture: Block[] }[] }
  | { kind: "lobby" }
  | { kind: "code"; rows: string[] };

export interface Offer { tap: number; label: string; detail: string; art: string | null; who: Look[]; poster: Poster | null; look: "" | "quiet" | "urged" }
export interface Asked { id: number; main: Block[]; offers: Offer[]; wait: number; alone: boolean }
export interface Seat { seat: number; name: string; look: Look | null; count: number | null; cards: number; role: string | null; away: boolean; bot: boolean; child: boolean; host: boolean }
export interface Own { seat: number | null; name: string; look: Look; free: string[]; host: boolean; child: boolean; others: { person: number; name: string }[]; pad: boolean; menu: boolean }
export interface Screen {
  type: "screen";
  mode: number | null;
  title: string;
  seats: Seat[];
  at: number | null;
  main: Block[];
  standing: Block[];
  recap: string;
  own?: Own;
  hand?: Block[];
  asked?: Asked | null;
  side?: Asked | null;
}
export interface Invite { type: "invite"; rows: string[] | null; text: string; address: string }

export type Message =
  | Screen
  | Invite
  | { type: "hello"; names: string[]; free: string[] }
  | { type: "token"; token: string }
  | { type: "lamps"; lit: number[] }
  | { type: "rules"; steps: Block[]; pages: string[] }
  | { type: "sound"; line: string[] | null; effect: string | null; volume: number }
  | { type: "told" | "refused"; text: string }
  | { type: "removed" | "replaced" };
