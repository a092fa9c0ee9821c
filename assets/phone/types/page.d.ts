// What the game sends. These follow brickparty3d/net/messages.py and phone_pages.py.

export type Cube = number[];
export type Action = { do: string; [field: string]: unknown };
export type Play = (...actions: Action[]) => void;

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
}

export interface LobbySeat {
  seat: number;
  name: string;
  taken: boolean;
}

export interface SeatPage {
  name: string;
  round: number;
  rounds: number;
  total: number;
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
  pointer: string | null;
  choices: PhoneButton[];
}
