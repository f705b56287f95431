import type { ReactiveController, ReactiveElement } from 'lit';
import type { Play } from './play.js';

export interface Attended extends ReactiveElement {
  autoplay?: boolean;
}

/** Watches whether a board is being looked at: runs its clock, starts `autoplay`, and saves when the player leaves. */
export class Presence implements ReactiveController {
  readonly #host: Attended;
  readonly #play: () => Play | undefined;
  readonly #settle: (leaving: boolean) => void;
  #listeners?: AbortController;
  #observer?: IntersectionObserver;
  #tick?: ReturnType<typeof setTimeout>;
  #onScreen = false;

  constructor(host: Attended, play: () => Play | undefined, settle: (leaving: boolean) => void) {
    this.#host = host;
    this.#play = play;
    this.#settle = settle;
    host.addController(this);
  }

  hostConnected(): void {
    const host = this.#host;
    const page = host.ownerDocument;
    this.#listeners = new AbortController();
    // Captured at the window, so that one target hears all three.
    for (const type of ['visibilitychange', 'pagehide', 'storage']) {
      const listener = (): void => this.#update(type === 'pagehide' || (type !== 'storage' && page.hidden));
      page.defaultView?.addEventListener(type, listener, { signal: this.#listeners.signal, capture: true });
    }
    this.#observer = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)!.isIntersecting;
      this.hostUpdated();
    });
    this.#observer.observe(host);
    this.#update(false);
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
    this.#observer?.disconnect();
    this.#onScreen = false;
    this.#update(true);
  }

  hostUpdated(): void {
    const host = this.#host;
    const play = this.#play();
    clearTimeout(this.#tick);
    if (!play) return;
    const isWatched = host.isConnected && !host.ownerDocument.hidden;
    if (isWatched && host.autoplay && this.#onScreen) play.start();
    const { clock } = play.stage.source();
    const running = isWatched && play.started && !play.locked;
    clock.run(running);
    if (running) this.#tick = setTimeout(() => host.requestUpdate(), 1000 - (clock.elapsedMs % 1000));
  }

  #update(leaving: boolean): void {
    this.#settle(leaving);
    this.hostUpdated();
    this.#host.requestUpdate();
  }
}
