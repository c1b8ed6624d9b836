// Written by packaging/make_view_types.py.

export interface Placed {
  piece: string;
  cubes: number[][];
}

export interface GuestBuild {
  area: string;
  layers: number;
  pieces: any[];
  placed: Placed[];
}

export interface GuestSeat {
  name: string;
  level: number;
  step: number;
  rival: number | null;
  face: string;
  colour: string;
  hints: boolean;
  real: boolean;
  box_cards: boolean;
  may_take_back: boolean;
  score: number;
  gems: string[];
  won: string[];
  awaited: boolean;
  away: boolean;
  left: boolean;
  excused: boolean;
  stage: "building" | "out" | "solved" | "stopped" | "waiting";
  head_start: number;
  called_at: number | null;
  build: GuestBuild | null;
}

export interface GuestTask {
  area: string;
  layers: number;
  pieces: string[];
  level: number;
  table: any;
}

export interface GuestHint {
  piece: string;
  cubes: number[][] | null;
}

export interface GuestView {
  version: number;
  match: string;
  phase: "building" | "check" | "lobby" | "look" | "over" | "roll" | "round_end";
  waits_for: "check" | "glass" | "lobby" | "next_round" | "roll" | "second_chance" | "taken_up" | null;
  seat: number;
  seats: GuestSeat[];
  round: number;
  rounds: number;
  play_off: boolean;
  second_chance: boolean;
  paused: boolean;
  gathering: boolean;
  roller: number;
  die: number | null;
  even: boolean;
  hourglass: number;
  seconds: number;
  sand: number;
  running: boolean;
  task: GuestTask | null;
  placed: Placed[];
  moves: number;
  hint: GuestHint | null;
  solution: Placed[] | null;
  another_way: boolean;
  finishers: number[];
  display: number;
  bag: number | null;
  winner: number | null;
  missing: number | null;
  missed: number[];
  goes_on_in: number | null;
  tied: number[];
  walkover: boolean;
  held_back: "gems" | "winner" | null;
  closed: "ended" | "kept" | null;
}

export interface AwaySeat {
  seat: number;
  name: string;
  face: string;
  colour: string;
}

export interface Offer {
  seated: boolean;
  started: boolean;
  full: boolean;
  even: boolean;
  away: AwaySeat[];
  over: boolean;
  again: boolean;
}
