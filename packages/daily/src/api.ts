// What the Daily server and <doku-daily> say to each other. Bodies are JSON, and times are milliseconds since 1970.
// "Signed in" means the header `Authorization: Bearer TOKEN`. No route uses cookies.
import type { Advice, Finding } from '../../board/src/source.js';
import type { Grid } from '../../core/src/grid.js';

export type Level = 'easy' | 'medium' | 'hard';

export type ErrorCode =
  | 'bad-request' // 400
  | 'bad-email' // 400
  | 'bad-password' // 400: not 8 to 128 characters
  | 'bad-name' // 400: not 1 to 24 characters, has an @, or was removed by the publisher
  | 'bad-token' // 400: a reset link or a publisher's token that is wrong, used or expired
  | 'signed-out' // 401: no session, or one that has ended
  | 'wrong-credentials' // 401
  | 'origin-not-allowed' // 403
  | 'not-offered' // 403: this way of signing in or resetting is not set up
  | 'not-found' // 404: also a future Daily, a type that is not served, and another player's attempt
  | 'email-taken' // 409
  | 'closed' // 409: the Daily's day is over, so it can only be played unranked
  | 'attempt-used' // 409: this player's attempt went with an account that they deleted
  | 'finished' // 409: Check or Hint after the finish
  | 'too-large' // 413
  | 'not-solved' // 422
  | 'too-many-requests' // 429, with Retry-After
  | 'internal' // 500
  | 'unavailable'; // 503: send it again

/** The body of every response from 400 up. The message is English, for developers. */
export interface Failure {
  error: { code: ErrorCode; message: string };
}

export interface DailyEntry {
  /** Such as `yaoku-2027-03-14-easy`. */
  id: string;
  difficulty: Level;
}

/** `GET /dailies?type=yaoku&date=2027-03-14`. Both are optional: the first type served, and today. It holds no puzzle. */
export interface Day {
  type: string;
  date: string;
  /** Easy, medium and hard. */
  dailies: DailyEntry[];
  /** Only today's Dailies can be started officially. */
  today: string;
  /** The earliest date that can be asked for. */
  firstDate: string;
  timezone: string;
  /** The server's time. */
  now: number;
  /** When today ends. */
  nextAt: number;
  /** How long after its day's end an attempt can still finish ranked. */
  graceMs: number;
  /** Which ways in are set up. */
  signIn: { password: boolean; reset: boolean; publisher: boolean };
}

/** `GET /dailies/{id}`: unranked play, for guests and for past days. The board checks and hints by itself. */
export interface Daily extends DailyEntry {
  type: string;
  date: string;
  /** Puzzle JSON. */
  puzzle: object;
}

/** `GET /account`, signed in. */
export interface Player {
  /** Null until chosen after a publisher's sign-in, or once the publisher has removed it. */
  name: string | null;
  /** Null for a publisher's subscriber. */
  email: string | null;
}

/** The answer to each way of signing in. `DELETE /sessions/current`, signed in, signs out: 204. */
export interface Session {
  token: string;
  player: Player;
}

/** `POST /sessions` gives a Session. */
export interface SignIn {
  email: string;
  password: string;
}

/** `POST /account` gives a Session. */
export interface SignUp extends SignIn {
  name: string;
}

/** `POST /sessions/publisher` gives a Session. The token is a JWT that the publisher's site has signed. */
export interface PublisherSignIn {
  token: string;
}

/** `POST /account/reset-request`: 204, whether or not the address is known. */
export interface ResetRequest {
  email: string;
  /** A page on an allowed origin. The mail links to it with the fragment `#doku-reset=TOKEN`. */
  returnTo: string;
  /** The mail's language, as for a hint. */
  lang?: string;
}

/** `POST /account/reset`: 204. It ends all the player's sessions. */
export interface Reset {
  token: string;
  password: string;
}

/** `PATCH /account`, signed in, gives the Player. `DELETE /account`, signed in, deletes it and its results: 204. */
export interface Rename {
  name: string;
}

/** `GET /account/export`, signed in: all that is kept about the player. */
export interface PlayerData extends Player {
  createdAt: number;
  sessions: { createdAt: number; expiresAt: number }[];
  attempts: (Attempt & { playedAsGuest: boolean })[];
}

export interface Result {
  elapsedMs: number;
  assists: number;
  finishedAt: number;
  /** Only `ranked` is on the boards. `late` came after the grace, and `removed` is the publisher's doing. */
  status: 'ranked' | 'too-fast' | 'late' | 'removed';
}

export interface Attempt {
  id: string;
  dailyId: string;
  startedAt: number;
  /** The end of the grace. */
  closesAt: number;
  assists: number;
  result: Result | null;
}

/** `GET /attempts?type=yaoku&date=2027-03-14`, signed in, with the defaults of `/dailies`. It starts nothing. */
export interface Attempts {
  attempts: Attempt[];
  /** Days in a row with a ranked result of this type, up to today or yesterday. */
  streak: number;
}

/** `POST /attempts`, signed in, gives a Started. It starts the one attempt or resumes it, so it is safe to repeat. */
export interface Start {
  dailyId: string;
  /** This browser has already been shown this Daily outside this player's attempt. */
  playedAsGuest?: boolean;
}

/** Also `GET /attempts/{id}`, signed in. The clock stands at `now - startedAt`. */
export interface Started extends Attempt {
  puzzle: object;
  now: number;
}

/** `POST /attempts/{id}/check` gives a Checked. `POST /attempts/{id}/finish` gives a Finished, and is safe to repeat. */
export interface Position {
  grid: Grid;
}

/** `assists` is the attempt's new total. Asking again about the same grid adds none. */
export interface Checked {
  finding: Finding;
  assists: number;
}

/** `POST /attempts/{id}/hint` gives a Hinted. */
export interface HintRequest extends Position {
  /** For each cell in reading order. */
  notes?: readonly number[][];
  /** A tag such as `es-MX`. A language that the server lacks gets English. */
  lang?: string;
}

export interface Hinted {
  advice: Advice;
  assists: number;
}

export interface Finished extends Attempt {
  result: Result;
}

/** Equal scores share a rank. On a Daily's board `solved` is 1. */
export interface Standing {
  rank: number;
  name: string | null;
  solved: number;
  assists: number;
  elapsedMs: number;
}

/**
 * `GET /leaderboards/daily/{dailyId}?page=1` and `GET /leaderboards/weekly/{type}/{date}?page=1`, for any date of the
 * week. Pages count from 1. A page is the same for everyone, and may be a second old.
 */
export interface Leaderboard {
  /** Its first and last dates. */
  from: string;
  to: string;
  total: number;
  page: number;
  pageSize: number;
  entries: Standing[];
}

/** Either board's path with `/me` added, signed in. It is never stale. */
export interface OwnRank {
  standing: Standing | null;
  total: number;
  streak: number;
}
