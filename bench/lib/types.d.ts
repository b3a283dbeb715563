// The types that the benchmark's scripts share.

/** Gives a whole number below a bound. */
export type Random = (bound: number) => number;

/** A program and its arguments. */
export type Command = string[];

/** Does the work once, and returns the seconds that it took. */
export type Contender = (shouldCheck: boolean) => number;

/** Seconds by the name of the contender. */
export type Times = Record<string, number>;

/** A checkout of Whydoku and its programs. */
export interface Build {
  name: string;
  root: string;
  whydoku: string;
  stopwatch: string;
}

export interface Comparison {
  work: string;
  /** Whydoku's seconds. */
  ours: number;
  /** The baseline's, which are infinite if there is none. */
  baseline: number;
  peers: Times;
  /** The ratio to the fastest peer that is aimed at. */
  target: number;
  note?: string;
}

export type Peer = "tdoku" | "skfr" | "hodoku" | "python" | "iss";

/** Each peer has its command, which is empty if none was given. */
export interface Settings extends Record<Peer, string> {
  seed: number;
  /** An earlier commit to race as well. */
  baseline: Build | undefined;
  /** Reads a public puzzle list by its file name. */
  list: (name: string) => string[];
}

export type Row = (settings: Settings & { random: Random }) => Generator<Comparison>;
