// The module's types. The code is checked against them. Shapes are the API's.

export interface Move {
  from: string;
  to: string;
  count: number;
}

export interface MoveRequest {
  from: string;
  /** A pile, an alias such as `foundation`, or `auto` for where a tap would send the cards. */
  to: string;
  /** Left out: the number that a player would mean. */
  count?: number | null;
}

export interface Pile {
  id: string;
  kind: string;
  face_down: number;
  /** The face-up cards, bottom first. */
  cards: string[];
}

export interface Effect {
  type: "move" | "turn_up" | "pillow";
  from: string;
  to: string;
  cards: string[];
}

export interface PlayedMove extends Move {
  cards: string[];
  turned_up: string | null;
  pillows: { pile: string; card: string; replaced: string[] }[];
  effects: Effect[];
}

export type GameEvent = (
  | { type: "move"; move: Move }
  | { type: "undo" | "redo" | "restart"; steps: number }
  | { type: "resign" }
) & {
  /** Present on the first event after a hint. */
  hinted?: boolean;
};

/** A `GameEvent`, or an item of a game's history. Other fields are ignored. */
export interface StoredEvent {
  type: string;
  move?: MoveRequest | null;
  steps?: number | null;
  hinted?: boolean | null;
}

export interface Change {
  /** The new events, for `POST /v2/games/{id}/events`. */
  events: GameEvent[];
  played: PlayedMove[];
  /** Latest first, each as it was made. */
  undone: PlayedMove[];
}

export interface Options {
  draw?: number | null;
  passes?: number | null;
  scoring?: string | null;
  hard?: boolean | null;
  suits?: number | null;
  cells?: number | null;
  wraps?: boolean | null;
}

/** A game of columns, as `GET /v2/variants` and an offline game give it. */
export interface Definition {
  id: string;
  name?: string;
  packs?: number | null;
  suits?: number | null;
  columns: {
    sizes: readonly number[];
    face_down?: readonly number[] | null;
    build: string;
    moves?: string | null;
    run?: string | null;
    empty?: string | null;
    refill?: boolean | null;
    kings_under?: boolean | null;
  };
  cells?: { count?: number | null; filled?: number | null } | null;
  reserve?: { size?: number | null; stacked?: boolean | null } | null;
  stock?: { to?: string | null; draw?: number | null; passes?: number | null; needs_full_columns?: boolean | null } | null;
  foundations?: { build?: string | null; start?: string | null; reversible?: boolean | null; wraps?: boolean | null } | null;
  /** Each is a list of the values that a player may choose. `openapi.yaml` gives them no type. */
  options?: { [Name in "suits" | "draw" | "passes" | "cells" | "wraps"]?: unknown } | null;
}

/** What wins the game. All that it gives must hold at once. */
export interface Goal {
  cards?: number | null;
  rank?: string | null;
  score?: number | null;
  max_moves?: number | null;
}

export interface Progress {
  /** As the goal counts them. */
  cards: number;
  moves_left: number | null;
}

export interface Deal {
  variant: string;
  /** If it is there, the game is played by it, whatever `variant` names. */
  definition?: Definition | null;
  options?: Options | null;
  /** Null, as in the reply for a game that is not offline, is refused. */
  deck: readonly string[] | null;
  goal?: Goal | null;
  /** Made before play. They count for no move and no point. */
  setup?: readonly MoveRequest[] | null;
  allow?: { undo?: boolean | null; hints?: string | null } | null;
  /** A win from the deal, for hints to follow. One that does not win is ignored. */
  solution?: readonly Move[] | null;
}

export interface TableView {
  version: number;
  move_count: number;
  redeals_left: number | null;
  /** Null with no goal. */
  progress: Progress | null;
  piles: Pile[];
  legal_moves: Move[];
}

export interface GameView extends TableView {
  status: "playing" | "won" | "lost" | "resigned";
  score: number | null;
  undos_used: number;
  can_undo: boolean;
  can_redo: boolean;
  can_finish: boolean;
  safe_moves: Move[];
}

/** What `atTable` reads of a game reply. */
export interface Reply extends Omit<TableView, "legal_moves" | "progress"> {
  variant: string;
  /** As in `Deal`. The reply for an online game has none, so add its variant's. */
  definition?: Definition | null;
  options?: Options | null;
  status: string;
  goal?: Goal | null;
  /** Read only with a goal. */
  progress?: Progress | null;
  score?: number | null;
}

/** As the API's. */
export interface Hint {
  /** Null when no useful move is found, or the game is over or full. */
  move: Move | null;
  /** `winnable` has a whole line behind it, and `unwinnable` is a proof. */
  verdict: "winnable" | "unwinnable" | "unknown";
  messages: Message[];
  moves_to_win: number | null;
  /** In a lost game, the undos back to the last win that the module knew. */
  undos_to_winnable: number | null;
  /** The game's when the hint was asked for. */
  version: number;
}

/** A call that throws a `Refusal` has changed nothing. What a call returns is the caller's own. */
export interface Game {
  readonly events: GameEvent[];
  view(): GameView;
  move(request: MoveRequest): Change;
  undo(steps?: number): Change;
  redo(steps?: number): Change;
  restart(): Change;
  resign(): Change;
  finish(): Change;
  /**
   * Marks the next event `hinted`. Refused with `hints_disabled` if `allow` forbids it.
   * `positions` is the most that its search looks at, 300,000 by default.
   */
  hint(limits?: { positions?: number }): Promise<Hint>;
}

/** Face-down cards that the player has seen. */
export interface Seen {
  /** The whole stock, bottom first. */
  stock?: readonly string[] | null;
  /** By pile, as many as are known, top first. */
  tops?: Record<string, readonly string[]> | null;
}

export type Outlook = Pick<GameView, "status" | "score" | "can_finish" | "safe_moves">;

export interface SeenGame {
  readonly isWon: boolean;
  view(): TableView;
  /** Refused, with the reason `unseen_card`, if a card that the table does not show could change the answer. */
  move(request: MoveRequest): Change;
  /** Makes moves that the server has accepted, with no check. The cards that they show must be `Seen`. */
  replay(moves: readonly Move[]): Change;
  /** Only for play from a reply with no move in effect. It tells no dead end, finish or safe move that rests on an unseen card. */
  outlook(): Outlook;
  finish(): Change;
}

export interface Message {
  key: string;
  params: Record<string, string>;
}

/** The reply of `GET /v2/messages`, in any language. */
export interface Catalog {
  /** A BCP 47 tag, which decides plurals and capitals. */
  language?: string;
  items: { key: string; template: string; params: { name: string; kind: string }[] }[];
  terms: { kind: string; value: string; text: string; forms?: Record<string, string> }[];
}

/** An ICU library's class, as `IntlMessageFormat` of the package intl-messageformat. */
export type MessageFormat = new (
  template: string,
  language: string,
  formats: undefined,
  options: { ignoreTag: boolean },
) => { format(values: Record<string, string | number>): unknown };

/** As the API's Problem. With the code `invalid_request`, `message` tells the programmer why. */
export class Refusal extends Error {
  constructor(code: string, messages?: Message[], reason?: string);
  code: string;
  /** With `illegal_move`: the name of the rule. */
  reason: string | undefined;
  messages: Message[];
}

/** Stands for a card that has not been seen. */
export const UNKNOWN: "??";

/** The games that this module knows by name. Any other needs its `definition`. */
export const VARIANTS: readonly string[];

/** The game of a deck, after these events. */
export function deal(game: Deal, events?: readonly StoredEvent[]): Game;

/** Plays on from a reply with no deck. */
export function atTable(reply: Reply, seen?: Seen): SeenGame;

/** The goal in words, a sentence each. */
export function goalMessages(goal: Goal): Message[];

/** The message as a sentence, or null if the catalog lacks its key. A template with a choice in it needs `Format`. */
export function translate(catalog: Catalog, message: Message, Format?: MessageFormat): string | null;
