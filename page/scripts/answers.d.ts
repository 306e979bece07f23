// Generated from the engine's types, which have the comments, by `python -m tools.answer_types`.

interface Answers {
  "view": View;
  "turns": Turns;
  "deal": View;
  "link": View;
  "entry": Findings;
  "puzzles": Shelves;
  "puzzle": PuzzleView;
  "yardstick": Measured;
  "hint": Advice;
  "explain": Advice;
  "verdict": Outlook;
  "chances": Figure;
  "review": ReviewStep;
  "retry": Ruling;
  "last-win": WayBack;
  "attempt": Attempt;
  "dead-end": Standstill;
  "as-dealt": AsDealt;
  "par": AgainstPar;
}

interface View {
  "record": GameRecord;
  "status": "playing" | "won" | "lost";
  "shuffles": Shuffles | null;
  "deal": string | null;
  "mayBeStuck": boolean;
  "optionsLeft": Record<string, number>;
  "score": Progress;
  "points": Record<string, number>;
  "joiner": string;
  "piles": Array<Pile>;
  "note": Note | null;
  "paired": Array<[number, string | null]> | null;
  "arrangements": Arrangements;
  "legal": Array<Move>;
  "runs": Array<Move> | null;
  "taps": Record<string, string>;
  "finish": Array<string> | null;
  "safe": string | null;
  "last": LastMove | null;
  "daily"?: string;
}

interface Turns {
  "turns": Array<View>;
}

interface Findings {
  "columns": Record<string, TypedColumn>;
  "mistakes": Record<string, Array<string>>;
  "missing": Array<string>;
  "lack": string | null;
  "view": View | null;
}

interface Shelves {
  "habits": Array<Shelf>;
}

interface PuzzleView {
  "record": GameRecord;
  "status": "playing" | "won" | "lost";
  "shuffles": Shuffles | null;
  "deal": string | null;
  "mayBeStuck": boolean;
  "optionsLeft": Record<string, number>;
  "score": Progress;
  "points": Record<string, number>;
  "joiner": string;
  "piles": Array<Pile>;
  "note": Note | null;
  "paired": Array<[number, string | null]> | null;
  "arrangements": Arrangements;
  "legal": Array<Move>;
  "runs": Array<Move> | null;
  "taps": Record<string, string>;
  "finish": Array<string> | null;
  "safe": string | null;
  "last": LastMove | null;
  "daily"?: string;
  "puzzle": Puzzle;
}

interface Measured {
  "yardstick": Yardstick | null;
}

interface Advice {
  "move": string | null;
  "reason": Sentence;
  "why": string;
  "verdict": "winnable" | "unwinnable" | "unknown";
  "peeked": boolean;
  "win": Array<string>;
  "aim": Aim | null;
  "deals": Deals | null;
  "aside": Sentence | null;
}

interface Outlook {
  "verdict": "winnable" | "unwinnable" | "unknown";
  "peeked": boolean;
  "win": Array<string>;
  "figure": Figure;
  "says": Sentence;
}

interface Figure {
  "chances": number | null;
  "exact": boolean;
  "meaning": Sentence | null;
}

interface ReviewStep {
  "chances": Array<number | null>;
  "exact": Array<number>;
  "meaning": Sentence | null;
  "summary": Sentence | null;
  "mistakes": Array<NamedMistake>;
  "moments": Array<Moment>;
  "last_chance": Moment | null;
  "lost_from": number | null;
  "saving": Saving | null;
}

interface Ruling {
  "result": "found" | "open" | "missed";
  "says": Sentence;
  "lost": boolean;
}

interface WayBack {
  "last_chance": Moment | null;
  "says": Sentence;
  "hindsight": boolean;
}

interface Attempt {
  "lost": Sentence | null;
}

interface Standstill {
  "lost": boolean;
  "dead_end": boolean;
  "idle": boolean;
}

interface AsDealt {
  "verdict": "winnable" | "unwinnable" | "unknown";
}

interface AgainstPar {
  "shuffles": Par | null;
}

interface GameRecord {
  "format": number;
  "game": string;
  "options": Record<string, number | boolean | string>;
  "deal"?: number | string;
  "layout"?: Record<string, Array<string>>;
  "moves": Array<string>;
}

interface Shuffles {
  "move": string;
  "left": number;
  "made": Array<number>;
}

interface Progress {
  "made": number;
  "of": number;
  "unit": "pairs made" | "cards home";
}

interface Pile {
  "name": string;
  "role": "tableau" | "foundation" | "stock" | "waste" | "reserve";
  "label": string;
  "forms": Record<string, string>;
  "caption": string;
  "remark": string;
  "finished": boolean;
  "marks": Record<string, "needed" | "blocked">;
  "awaits": string;
  "cards": Array<[number, string | null]>;
  "liftable": number;
  "tap": string | null;
}

interface Note {
  "about": "tableau" | "foundation" | "stock" | "waste" | "reserve";
  "printed": string;
  "spoken": string;
  "counts": Array<[string, number]>;
  "cards": Array<string>;
}

interface Arrangements {
  "usual": Array<Arrangement>;
  "large": Array<Arrangement>;
  "close": Array<Arrangement>;
}

interface Move {
  "move": string;
  "label": string;
  "grips": Array<Grip>;
  "landings": Array<[number, string | null]>;
}

interface LastMove {
  "move": string;
  "label": string;
  "grips": Array<Grip>;
  "landings": Array<[number, string | null]>;
  "steps": Array<Array<number>>;
}

interface TypedColumn {
  "words": Array<string>;
  "down": number;
}

interface Shelf {
  "habit": string;
  "title": string;
  "advice": string;
  "numbers": Array<number>;
}

interface Puzzle {
  "number": number | null;
  "habit": string;
  "title": string;
  "advice": string;
  "line": Array<Reasoned>;
  "natural": Array<string>;
  "why": Sentence;
}

interface Yardstick {
  "made": number;
  "hidden": boolean;
  "says": Sentence;
}

interface Sentence {
  "text": string;
  "cards": Array<number>;
  "piles": Array<string>;
}

interface Aim {
  "goal": Sentence;
  "sought": Array<number>;
  "plan": Sentence | null;
  "spoken": Sentence | null;
  "cards": Array<number>;
  "moves": Array<string>;
}

interface Deals {
  "times": number;
  "reason": Sentence;
}

interface NamedMistake {
  "number": number;
  "move": string;
  "better": Array<string>;
  "habit": string;
  "title": string;
  "advice": string;
  "why": Sentence;
  "instead": Sentence;
  "far": boolean;
  "lead": number;
  "warning": Sentence | null;
}

interface Moment {
  "moves_made": number;
  "says": Sentence;
  "win": Array<string>;
}

interface Saving {
  "moves_made": number;
  "says": Sentence;
  "win": Array<string>;
  "options": Record<string, number>;
}

interface Par {
  "used": number;
  "par": number;
}

interface Arrangement {
  "width": number;
  "height": number;
  "shortest": number;
  "spots": Array<[number, number, "none" | "down" | "right" | "left", number, number] | null>;
  "note": [number, number, number, number] | null;
  "bar": [number, number, number, number] | null;
}

interface Grip {
  "card": number;
  "to": string;
}

interface Reasoned {
  "move": string;
  "reason": Sentence;
}
