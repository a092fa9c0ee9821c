// What the game sends. These follow brickparty3d/net/messages.py and page_parts.py.

import type { Wall } from "./wall.d.ts";
import type { Table } from "../table/rules.js";

export type Cube = number[];
export type Action = { do: string; [field: string]: unknown };

/** What a page can do. */
export interface Remote {
  send(message: object): void;
  play(...actions: Action[]): void;
  press(id: string): void;
  /** Opens a sheet of sheets.js, or with null goes back to the page. */
  open(sheet: string | null): void;
  /** Gives the page a character's colour. */
  wear(character: string): void;
}

export interface Sheet {
  parts: HTMLElement[];
  /** Takes in a page, and says whether the sheet is still of use. */
  follow(page: SeatPage): boolean;
  close?(): void;
}

export interface Card {
  name: string;
  value: number;
  cubes: Cube[];
  plan: { cubes: Cube[] }[];
}

export interface Sandtimer {
  turned_at: number;
  seconds: number;
}

export interface RuleFace {
  title: string;
  points: number;
  gist: string;
  text: string;
  picture: string;
}

export interface PhoneButton {
  id: string;
  label: string;
  actions: Action[];
  look: string;
  lasts: Sandtimer | null;
  character: string;
  note: string;
}

export interface Person {
  name: string;
  characters: string[];
  note: string;
  mood: string;
  place: number;
  button: PhoneButton | null;
}

export interface WatchedTeam {
  name: string;
  characters: string[];
  table: Table | null;
  card: Card | null;
}

export interface Headway {
  start: number;
  end: number;
  since: number;
  until: number;
}

export interface Racer {
  words: string;
  characters: string[];
  headway: Headway | null;
  done: boolean;
}

export interface LobbySeat {
  seat: number;
  name: string;
  taken: boolean;
  character: string;
}

export interface PhoneChat {
  reply: string;
  answers: string[];
  busy: boolean;
  longest: number;
  too_long: string;
  blank: string;
}

export interface SeatPage {
  name: string;
  round: number;
  rounds: number;
  total: number | null;
  character: string;
  mood: string;
  total_unit: string;
  title: string;
  line: string;
  builds: boolean;
  covered: boolean;
  rule: RuleFace | null;
  sand: Sandtimer | null;
  hand: Card[];
  hand_labels: string[];
  card: Card | null;
  upside_down: boolean;
  can_point: boolean;
  chat: PhoneChat | null;
  pointer: string | null;
  choices: PhoneButton[];
  kept: Card[];
  people: Person[];
  layout: "list" | "stage" | "podium";
  teams: WatchedTeam[];
  options: PhoneButton[];
  naming: { label: string; taken: string[]; at_once: boolean } | null;
  warm_up: boolean;
  takes_number: boolean;
  can_pause: boolean;
  awaited: string;
  wall: Wall | null;
  race: Racer[];
  comparison: { card: Card; built: Cube[][] } | null;
}
