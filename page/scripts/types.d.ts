// The shapes that the features share. The engine's answers are in answers.d.ts.

type Options = GameRecord["options"];
type Card = Pile["cards"][number];
type Landing = Move["landings"][number];
type Points = View["points"];

/** How many of the cards are home, or of the pairs are made. */
interface Score {
  made: number;
  of: number;
}

/** How somebody's game of a deal went, as a challenge carries it. */
interface SharedResult {
  made: number;
  moves: number;
  shuffles: number;
  assisted: boolean;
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

/** A pile's place on the board, in pixels. Its last card may lie `room` along the fan. */
interface Spot extends Point {
  fan: "none" | "down" | "right" | "left";
  shown: number;
  /** The width of its cards. */
  size: number;
  /** Whether the arrangement leaves the pile out. */
  absent?: boolean;
  room: number;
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

/** A move, and the reason that reads after its name. */
type Step = { move: string } & Partial<Pick<Advice, "reason" | "deals" | "aside">>;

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
