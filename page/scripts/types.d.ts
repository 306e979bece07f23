// The shapes that the engine sends, and those that the features share.

type Options = Record<string, number | boolean | string>;

interface GameRecord {
  format: number;
  game: string;
  options: Options;
  deal?: number | string;
  layout?: Record<string, string[]>;
  moves: string[];
}

/** A card's id, and its face if that is up. */
type Card = [id: number, face: string | null];

/** A card's id, and the pile that it goes to. Null is off the table. */
type Landing = [id: number, pile: string | null];

interface Pile {
  name: string;
  role: "tableau" | "foundation" | "stock" | "waste" | "reserve" | "pairs";
  label: string;
  /** The label in each form that a sentence may need. */
  forms: import("./words/language.js").Forms;
  caption: string;
  /** What the caption means, as it is spoken. */
  remark: string;
  finished: boolean;
  /** By card id. Each is a word to speak, and a class for the card. */
  marks: Record<string, "needed" | "blocked">;
  awaits: string;
  cards: Card[];
  liftable: number;
  tap: string | null;
}

/** A standing line on the felt. It is spoken in the names of the piles that it is about. */
interface Note {
  about: Pile["role"];
  printed: string;
  spoken: string;
  counts: [heading: string, count: number][];
  cards: string[];
}

interface Move {
  move: string;
  label: string;
  grips: { card: number; to: string }[];
  landings: Landing[];
}

interface Arrangement {
  width: number;
  height: number;
  /** Null for a pile that is left out. A game of pairs has one more, for the pairs made. */
  spots: ([x: number, y: number, fan: Spot["fan"], shown: number] | null)[];
  note: [x: number, y: number, width: number, height: number] | null;
}

/** How many of the cards are home, or of the pairs are made. */
interface Score {
  made: number;
  of: number;
}

/** A game's points, by the name of each way of scoring. The table shows the first. */
type Points = Record<string, number>;

/** How somebody's game of a deal went, as a challenge carries it. */
interface SharedResult {
  made: number;
  moves: number;
  shuffles: number;
  assisted: boolean;
}

interface View {
  record: GameRecord;
  status: "playing" | "won" | "lost";
  /** The move, how many are left, and the number of each move that was one. Null in a solitaire with none. */
  shuffles: { move: string; left: number; made: number[] } | null;
  /** The move that deals from the stock, if that can be done. */
  deal: string | null;
  /** Whether the coach should be asked if only pointless moves are left. */
  mayBeStuck: boolean;
  score: Score & { unit: string };
  points: Points;
  /** What stands between two piles in the text of a move. */
  joiner: string;
  piles: Pile[];
  note: Note | null;
  /** In a game of pairs, the cards that have left, in order. */
  paired: Card[] | null;
  /** The last two, for large print and for a puzzle, may be empty. */
  arrangements: Record<"usual" | "large" | "close", Arrangement[]>;
  legal: Move[];
  /** Where cards move singly, the gestures that make several moves. Each `move` lists them, with spaces. */
  runs: Move[] | null;
  taps: Record<string, string>;
  finish: string[] | null;
  safe: string | null;
  last: (Move & { steps: number[][] }) | null;
}

/** Why the table is being drawn. */
type Cause = "deal" | "resume" | "move" | "undo" | "redo" | "jump" | "finish";

interface Point {
  x: number;
  y: number;
}

interface Box extends Point {
  width: number;
  height: number;
}

/** A pile's place on the board, in pixels. Its last card may lie `room` along the fan, and `depth` across it. */
interface Spot extends Point {
  fan: "none" | "down" | "right" | "centred";
  shown: number;
  /** Whether the arrangement leaves the pile out. */
  absent?: boolean;
  room: number;
  depth: number;
}

interface Parts {
  session: import("./play/session.js").Session;
  clock: import("./play/clock.js").Clock;
  table: import("./board/table.js").Table;
  hand: import("./hand/hand.js").Hand;
}

/** Starts a feature. It takes the parts that it uses, and gives its commands. */
type Feature = (parts: Parts) => Commands;

/** What each `data-do` button, or each key, does. A press gives it its timestamp. */
// biome-ignore lint/suspicious/noExplicitAny: each command has its own kind of argument.
type Commands = Record<string, (given?: any) => unknown>;

interface Offer {
  label: string;
  run: () => void;
}

type Verdict = "winnable" | "unwinnable" | "unknown";

/** One of the coach's sentences, with the ids of the cards and the names of the piles that it speaks of. */
interface Message {
  text: string;
  cards: number[];
  piles: string[];
}

/** A move, and the reason that reads after its name. */
interface Step {
  move: string;
  reason?: Message;
  /** Set if it is the first of several deals in a row, which are told and played as one. */
  deals?: { times: number; reason: Message } | null;
}

/** What a hint says before its move. `sought` and `cards` are lit for the goal and the plan. */
interface Aim {
  goal: Message;
  sought: number[];
  plan: Message | null;
  spoken: Message | null;
  cards: number[];
  moves: string[];
}

/** With no move, the reason is a sentence. */
interface Advice extends Omit<Step, "move"> {
  move: string | null;
  reason: Message;
  verdict: Verdict;
  peeked: boolean;
  win: string[];
  aim: Aim | null;
}

/** If it is `exact`, the chances are a plain yes or no. */
interface Figure {
  chances: number | null;
  exact: boolean;
  meaning: Message | null;
}

interface Outlook {
  verdict: Verdict;
  peeked: boolean;
  win: string[];
  figure: Figure;
  says: Message;
}

/** The move with this `number`, counted from 1, and what would have been better. */
interface Mistake {
  number: number;
  move: string;
  better: string[];
  habit: string;
  title: string;
  advice: string;
  why: Message;
  instead: Message;
  /** How far the better play is ahead. */
  lead: number;
  /** Set if the deal is known to be lost whatever is tried. */
  warning: Message | null;
}

interface Moment {
  moves_made: number;
  says: Message;
  win: string[];
}

/** `chances` has an entry for each position. The summary, and all after it, come with the last answer. */
interface Review {
  chances: (number | null)[];
  /** The counts of moves at which the chances are a plain yes or no. */
  exact: number[];
  meaning: Message | null;
  summary: Message | null;
  mistakes: Mistake[];
  moments: Moment[];
  last_chance: Moment | null;
  /** The least count of moves after which no win is left, by proof. */
  lost_from: number | null;
}

interface Ruling {
  result: "found" | "open" | "missed";
  says: Message;
}

interface Puzzle {
  number: number | null;
  habit: string;
  title: string;
  advice: string;
  line: Step[];
  /** The move that tempts, and why it loses. */
  natural: string;
  why: Message;
}

/** What each of the engine's routes answers. */
interface Answers {
  view: View;
  deal: View & { daily?: string };
  link: View;
  turns: { turns: View[] };
  entry: import("./dealing/entry.js").Findings;
  puzzles: { habits: { habit: string; numbers: number[] }[] };
  puzzle: View & { puzzle: Puzzle };
  hint: Advice;
  verdict: Outlook;
  chances: Figure;
  review: Review;
  retry: Ruling;
  "last-win": { last_chance: Moment | null; says: Message };
  attempt: { lost: Message | null };
  "dead-end": { lost: boolean; dead_end: boolean };
  "as-dealt": { never_winnable: boolean };
  par: { shuffles: { used: number; par: number } | null };
}

/** An HTTP status, and the body. */
type Answer = [number, { error: string }];

/** A language's scripts.json. */
interface Translation {
  language: string;
  /** For each of the language's plural categories, such as "one", which of a message's translations it takes. */
  plurals: Record<string, number>;
  messages: Record<string, string[]>;
}

interface Window {
  /** The request for a deal that early.js has sent ahead, and its answer if one comes. */
  earlyDeal?: { body: string; response: Promise<Response | undefined> };
}
