import { html, type TemplateResult } from 'lit';
import { inSlices } from '../../board/src/source.js';
import { type Frame, workedFrames } from '../../core/src/worked-solution.js';
import { tutorFor } from '../../engine/src/hint.js';
import type { Puzzle } from '../../engine/src/kinds.js';
import { draftOf } from './draft.js';
import type { Mark } from './marks.js';
import { action, Panel } from './panel.js';
import { legend, picture } from './picture.js';

/** The worked solution, a step at a time. Make a new one for each puzzle. */
export class Walkthrough extends Panel {
  static override properties = { frames: { state: true }, at: { state: true } };
  puzzle!: Puzzle;
  private frames?: Frame[];
  private at = 0;

  protected override firstUpdated(): void {
    this.work().catch((error: unknown) => this.isConnected && reportError(error));
  }

  private async work(): Promise<void> {
    this.frames = await inSlices(workedFrames(tutorFor(this.puzzle)), () => this.isConnected);
  }

  protected override render(): TemplateResult {
    const { frames, at } = this;
    const frame = frames?.[at];
    const marks: Mark[] = [
      { look: 'lit', meaning: 'the reason', cells: frame?.lit ?? [] },
      { look: 'suggested', meaning: 'what follows', cells: frame?.marked ?? [] },
    ];
    const last = (frames?.length ?? 0) - 1;
    return html`<div class="sheet">${picture(draftOf(this.puzzle), marks, frame?.values)}</div>
      ${legend(marks)}
      <div class="row">
        ${action('Previous', at > 0 && (() => this.at--))} ${action('Next', at < last && (() => this.at++), 'primary')}
        ${action('Last', at < last && (() => (this.at = last)))}
      </div>
      <p class="step" aria-live="polite" aria-atomic="true">
        ${frame ? html`<b>Step ${at + 1} of ${last + 1}.</b> ${frame.text}` : frames ? 'The givens leave nothing to work out.' : 'Working it out…'}
      </p>`;
  }
}
