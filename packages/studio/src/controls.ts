// What lies under the board.
import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../core/src/lists.js';
import type { Proof } from '../../engine/src/proof.js';
import { type Draft, kindIn, solutionIn } from './draft.js';
import { action, valueOf } from './panel.js';
import type { Pen } from './pen.js';

type Commit = (draft: Draft) => void;

const DIGITS = [...range(10).slice(1), 0];

export function keys({ tool, spot }: Pen, use: (act: (pen: Pen) => void) => void): TemplateResult {
  const signs = tool.operators?.map(
    ([op, sign, name]) =>
      html`<button
        type="button"
        class="key"
        aria-label=${name}
        aria-disabled=${!spot.sign?.(op)}
        @click=${() => use((pen) => pen.sign(op))}
      >
        ${sign}
      </button>`,
  );
  return html`<div>${DIGITS.map((digit) => action(`${digit}`, () => use((pen) => pen.type(digit)), 'key'))}</div>
    ${signs && html`<div>${signs}</div>`}`;
}

export function solutionActions(draft: Draft, proof: Proof | undefined, commit: Commit): TemplateResult {
  const solution = solutionIn(draft);
  const found = proof?.status === 'unique' ? proof.solution : proof?.status === 'multiple' && proof.repair?.solution;
  const workOut = (): void => commit({ ...draft, puzzle: kindIn(draft).editing!.workOut(draft.puzzle, solution!) });
  return html`${action('Work out the clues', solution && workOut, 'primary')}
  ${found ? action('Fill from the proof', () => commit({ ...draft, typed: found.flat() })) : nothing}`;
}

export function trayField(draft: Draft, commit: Commit): TemplateResult | undefined {
  const tray = kindIn(draft).editing?.tray;
  if (!tray) return;
  const onChange = (event: Event): void => {
    const digits = valueOf(event).normalize('NFKC').match(/\d/g) ?? [];
    commit({ ...draft, puzzle: tray.write(draft.puzzle, digits.map(Number)) });
  };
  return html`<label class="tray">
    <span>${tray.name}</span>
    <input inputmode="numeric" autocomplete="off" .value=${tray.read(draft.puzzle).join(' ')} @change=${onChange} />
  </label>`;
}
