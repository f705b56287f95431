import { hasCome } from '../../core/src/calendar.js';
import { hintMessages } from '../../core/src/hint-messages.js';
import type { Credits, Kind } from '../../core/src/kind.js';
import type { Messages, Translate } from '../../core/src/messages.js';
import type { Model } from '../../core/src/model.js';
import { fingerprint, readSave } from '../../core/src/save.js';
import { showAnswer } from './assists.js';
import type { About, Emit, Failure } from './events.js';
import type { Face } from './face.js';
import type { Action } from './input.js';
import { Language } from './language.js';
import { Loader, type Outcome } from './loader.js';
import { boardMessages } from './messages.js';
import { Play, type Stage } from './play.js';
import { Presence } from './presence.js';
import type { BoardProperties } from './properties.js';
import { countTwinsBefore, Keeper } from './storage.js';

/** Keeps an element's play in step with its attributes, its language and its save. */
export class Controller<Puzzle extends Credits> {
  readonly language: Language;
  readonly loader: Loader<Puzzle>;
  outcome: Outcome<Puzzle> = {};
  play?: Play;
  /** A `state` that waits for its puzzle. */
  pendingState?: string;

  readonly #host: BoardProperties<Puzzle>;
  readonly #kind: Kind<Puzzle>;
  readonly #createFace: (model: Model, text: Translate) => Face;
  #keeper?: Keeper;
  #twinsBefore?: number;

  constructor(
    host: BoardProperties<Puzzle>,
    kind: Kind<Puzzle>,
    messages: Messages,
    createFace: (model: Model, text: Translate) => Face,
  ) {
    this.#host = host;
    this.#kind = kind;
    this.#createFace = createFace;
    const english = { ...boardMessages, ...hintMessages, ...kind.hintMessages, ...messages };
    this.language = new Language(host, kind.name, english, () => this.#reword());
    this.loader = new Loader(kind, {
      play: () => this.play,
      name: () => this.#storageName(),
      deliver: (outcome) => this.#receive(outcome),
      requestUpdate: this.redraw,
      explain: (failure) => this.language.explain(failure),
    });
    new Presence(host, () => this.play, this.settle);
  }

  readonly redraw = (): void => this.#host.requestUpdate();

  /** The play, with any attribute or state just set taken into account. */
  refresh(): Play | undefined {
    this.language.refresh();
    this.loader.refresh(this.#host);
    if (this.play && this.play.isAnswer !== this.#showsAnswer()) this.#receive({ puzzle: this.outcome.puzzle });
    const state = this.pendingState;
    if (state) this.loader.dealer?.adopt(state);
    const { play } = this;
    if (play && state) {
      this.pendingState = undefined;
      if (restore(play, state)) this.#keeper!.write();
      else this.#report({ key: 'badState', path: 'state' });
    }
    return play;
  }

  /** Every input passes through here. */
  perform(action: Action, startsClock = false): unknown {
    const play = this.refresh();
    if (!play) return;
    const keeper = this.#keeper!;
    play.notice = play.warning = '';
    keeper.catchUp();
    const { prefix } = play;
    play.prefix = undefined;
    if (startsClock) play.start();
    const result = action(play, prefix);
    keeper.write();
    this.redraw();
    return result;
  }

  /** Brings the board and its save into step. */
  readonly settle = (leaving: boolean): void => {
    this.#keeper?.catchUp();
    if (!leaving) return;
    if (this.play?.started) this.#keeper?.write();
    this.loader.dealer?.keep();
  };

  /** An unreadable date leaves the puzzle playable, so its message goes in the status line. */
  checkRevealDate(): void {
    if (this.#mayReveal() !== undefined) return;
    if (this.play) this.play.warning = this.language.text('badDate');
    this.#report({ key: 'badDate', path: 'reveal-after' });
  }

  /** Undefined for a date that cannot be read, which keeps the solution withheld. */
  #mayReveal(): boolean | undefined {
    const host = this.#host;
    // Neither `revealAfter` written as an attribute nor a template's blank date may give an answer away.
    const date = host.revealAfter ?? host.getAttribute('revealafter');
    return date === null || (!date && !host.answer) || hasCome(`${date}`, host.timezone);
  }

  #showsAnswer(): boolean {
    return !!this.#host.answer && !!this.#mayReveal();
  }

  #storageName(): string | undefined {
    const host = this.#host;
    if (!host.savestates) return;
    // Tags that generate on the same terms have only their order to tell them apart.
    if (host.generate && host.isConnected) this.#twinsBefore ??= countTwinsBefore(host);
    return host.id || `${this.#twinsBefore || ''}`;
  }

  /** Drops what was worded in the language before. A face may keep the names of its clues. */
  #reword(): void {
    const { play } = this;
    if (play) Object.assign(play, { face: this.#createFace(play.model, this.language.text), notice: '' });
    this.redraw();
  }

  #receive(outcome: Outcome<Puzzle>): void {
    const { puzzle, failure, save } = outcome;
    const print = puzzle && fingerprint(puzzle);
    this.outcome = outcome;
    this.redraw();
    // Frameworks hand over an equal puzzle on every render, and that must not end the game.
    if (print && print === this.play?.fingerprint && this.play.isAnswer === this.#showsAnswer()) return;
    this.settle(true);
    const play = (this.play = puzzle && this.#createPlay(this.#kind.describe(puzzle), print!));
    this.#keeper = play && new Keeper(play, () => this.#storageName());
    if (save) restore(play!, save);
    this.#keeper?.catchUp();
    if (play?.isAnswer) void showAnswer(play);
    void this.#host.updateComplete.then(() => {
      if (play && play === this.play) this.#emit('doku-ready', {});
      if (failure && outcome === this.outcome) this.#report(failure);
    });
  }

  #createPlay(model: Model, print: string): Play {
    const host = this.#host;
    const { text } = this.language;
    const stage: Stage = {
      text,
      emit: this.#emit,
      source: () => host.source,
      kind: this.#kind,
      offers: (feature) =>
        !`${host.without}`.toLowerCase().includes(feature) && (feature !== 'reveal' || !!this.#mayReveal()),
      isShowing: (play) => play === this.play,
      isBusy: () => !!this.loader.dealer?.making,
      changed: () => {
        this.#keeper?.write();
        this.redraw();
      },
      requestUpdate: this.redraw,
    };
    return new Play(stage, model, this.#createFace(model, text), print, this.#showsAnswer());
  }

  #report(failure: Failure): void {
    this.#emit('doku-error', { message: this.language.explain(failure), path: failure.path });
  }

  readonly #emit: Emit = (name, detail) => {
    const about: About = {
      type: this.#kind.name,
      id: this.#host.id,
      fingerprint: this.play?.fingerprint,
      size: this.play?.model.layout.size,
      title: this.outcome.puzzle?.title,
    };
    this.#host.dispatchEvent(new CustomEvent(name, { bubbles: true, composed: true, detail: { ...about, ...detail } }));
  };
}

function restore(play: Play, save: string): boolean {
  const progress = readSave(play.model, play.fingerprint, save);
  if (progress && !play.isAnswer) play.progress = progress;
  return !!progress;
}
