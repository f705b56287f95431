import { html, nothing, type TemplateResult } from 'lit';
import type { HintStep } from '../../core/src/hint.js';
import type { Act } from './input.js';
import type { Play } from './play.js';
import { renderIconButton } from './toolbar.js';
import { nameLitCells, sentences, statusLine } from './words.js';

/** What the board shows of a step. */
export interface LessonStep extends Pick<HintStep, 'text' | 'marked' | 'lit' | 'clues'> {
  pencilled?: HintStep['pencilled'];
  /** In a worked solution, the board as it stands at this step. */
  values?: readonly number[];
}

/** A hint or a worked solution, and how far the player has read. */
export interface Lesson {
  steps: LessonStep[];
  index: number;
}

/**
 * The status line, which holds the hint, and the buttons that step through one. It grows for a long one.
 * Words that change are bound to `textContent`, here and elsewhere: a page translator replaces the nodes that Lit would update.
 */
export function renderStatus(play: Play, act: Act): TemplateResult {
  const { lesson, step, stage } = play;
  const turn = (name: 'back' | 'next', by: number): TemplateResult =>
    renderIconButton(
      stage.text,
      name,
      act(() => play.turn(by)),
      !lesson!.steps[lesson!.index + by],
    );
  return html`<div class="foot">
    <p part=${step ? 'status hinting' : 'status'} role="status">
      <span .textContent=${sentences(play.warning, statusLine(play))}></span>
      <span class="unseen" .textContent=${nameLitCells(play)}></span>
    </p>
    ${step && lesson!.steps.length > 1 ? html`<div part="stepper">${turn('next', 1)}${turn('back', -1)}</div>` : nothing}
  </div>`;
}
