// Written by packaging/make_view_types.py.

export interface GuestView {
  version: number;
  match: string;
  phase: "lobby" | "roll" | "look" | "building" | "check" | "round_end" | "over";
  waits_for: "lobby" | "roll" | "glass" | "second_chance" | "check" | "next_round" | "taken_up" | null;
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
  miss: GuestMiss | null;
  solutions: (Placed[] | null)[];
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
  closed: "kept" | "ended" | null;
  team: GuestTeam | null;
  picture: any;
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
  stage: "out" | "waiting" | "building" | "solved" | "stopped";
  head_start: number;
  called_at: number | null;
  build: GuestBuild | null;
}

export interface GuestBuild {
  area: string;
  layers: number;
  pieces: any[];
  placed: Placed[];
}

export interface Placed {
  piece: string;
  cubes: number[][];
}

export interface GuestTask {
  area: string;
  layers: number;
  space: string[];
  pieces: string[];
  level: number;
  table: any;
  owners: Record<string, number> | null;
}

export interface GuestHint {
  piece: string;
  cubes: number[][] | null;
}

export interface GuestMiss {
  text: any;
  right: string[];
  wrong: string | null;
  marked: number[][];
  first: Placed | null;
}

export interface GuestTeam {
  built: number;
  record: number;
  points: GuestPoint[];
  blocker: string | null;
  builds: GuestBuild[];
}

export interface GuestPoint {
  seat: number;
  square: number[];
}

export interface GuestPicture {
  screen: "lobby" | "roll" | "wait" | "play" | "buzzer" | "round" | "final" | "notice";
  title: string;
  headline: string;
  text: string;
  alert: string;
  waiting: string;
  tiles: SeatTile[];
  actions: GuestAction[];
  menu: GuestAction[];
  shows_sand: boolean;
  opens_at: number | null;
  may_practise: boolean;
  other: GuestPicture | null;
}

export interface SeatTile {
  seat: number;
  detail: string;
  note: string;
  points: string;
  gems: string[];
  gain: number;
  was: number | null;
  cheering: boolean;
  faded: boolean;
  ticked: boolean;
  actions: GuestAction[];
}

export interface GuestAction {
  id: string;
  label: string;
  main: boolean;
  detail: string;
  question: Question | null;
  wanted: boolean | null;
  seat: number | null;
}

export interface Question {
  text: string;
  no: string;
}

export interface JoinOffer {
  seated: boolean;
  started: boolean;
  full: boolean;
  even: boolean;
  away: AwaySeat[];
  over: boolean;
  again: boolean;
}

export interface AwaySeat {
  seat: number;
  name: string;
  face: string;
  colour: string;
}
