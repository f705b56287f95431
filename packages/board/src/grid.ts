import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { gridPath, middleOf } from '../../core/src/geometry.js';
import { range } from '../../core/src/lists.js';
import type { Model } from '../../core/src/model.js';
import { renderEntry } from './entry.js';
import type { Act } from './input.js';
import type { Play } from './play.js';
import { nameCell } from './words.js';

/** A `part` attribute: a name, and those of its states that hold. */
export const parts = (name: string, states: Record<string, unknown>): string =>
  [name, ...Object.keys(states).filter((state) => states[state])].join(' ');

/** CSS that centres an overlay among some cells. Bind it to `.style`: a strict policy forbids only the attribute. */
export function positionAmong({ layout: { size } }: Model, cells: number[]): string {
  const [x, y] = middleOf(size, cells);
  return `left:${(100 * x) / size}%;top:${(100 * y) / size}%`;
}

export function renderGrid(play: Play, act: Act, label: string): TemplateResult {
  const { model, face, marks, stage } = play;
  const { shown: values, step, over } = play;
  const { notes } = play.game;
  const { size, rivalry, cells } = model.layout;
  const isLive = play.showErrors && stage.offers('errors') && !play.game.gaveUp;
  const clueMarks = marks.clues.map((mark, index) =>
    step?.clues.includes(index) ? 'lit' : isLive || marks.solved ? mark : '',
  );
  const focus = over ? undefined : play.selected;

  const renderCell = (cell: number): TemplateResult => {
    const value = values[cell];
    const blocked = !cells.includes(cell);
    const selected = cell === focus;
    const isOther = focus !== undefined && !selected && !step;
    const checked = play.checked.includes(cell);
    const error = checked || (isLive && marks.broken.cells.includes(cell));
    const marked = step?.marked.includes(cell);
    const lit = !marked && step?.lit.includes(cell);
    const part = parts('cell', {
      marked,
      lit,
      blocked,
      selected,
      error,
      checked,
      repeated: error && marks.repeated.includes(cell),
      fixed: model.givens[cell],
      valid: isLive && value && !error,
      satisfied:
        face.tintsSatisfied &&
        play.cluesAt[cell].some((index) => clueMarks[index] === 'satisfied' && model.clues[index].cells.length > 1),
      peer: isOther && face.tintsRivals && rivalry[cell] & rivalry[focus],
      same: isOther && value && value === values[focus],
    });
    // A keystroke changes few cells, so `guard` spares the rest their words and notes.
    return html`<div
      role="gridcell"
      part=${part}
      data-cell=${blocked ? nothing : cell}
      tabindex=${blocked ? nothing : cell === (play.selected ?? cells[0]) ? 0 : -1}
      aria-label=${guard([face, value, notes[cell], error, step], () => nameCell(play, cell, { wrong: error, marked, lit }))}
      aria-selected=${blocked ? nothing : selected}
      aria-readonly=${blocked || over || !!model.givens[cell]}
      aria-invalid=${error}
    >
      ${face.renderInCell?.(cell, clueMarks)} ${guard([value, notes[cell], step], () => renderEntry(play, cell))}
    </div>`;
  };

  const select = (event: Event): void => {
    const cell = (event.target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell;
    if (cell === undefined) return;
    // Tabbing past a board selects a cell, but only a tap starts the clock.
    if (event.type === 'click') return act(() => play.select(+cell))();
    if (play.selected === +cell) return;
    play.select(+cell);
    play.prefix = undefined;
    play.notice = '';
    stage.requestUpdate();
  };

  return html`<div class="sheet" dir="ltr" translate="no" .style=${`--size:${size}`}>
    <div
      role="grid"
      part=${parts('board', { solved: marks.solved })}
      aria-label=${label}
      @click=${select}
      @focusin=${select}
    >
      ${range(size).map((row) => html`<div role="row" .style=${`--order:${row / size}`}>${range(size).map((col) => renderCell(row * size + col))}</div>`)}
    </div>
    <div class="overlay" aria-hidden="true">
      <svg viewBox="0 0 ${size} ${size}">
        <path part="lines" d=${gridPath(size)}></path>
        <path part="outline" d=${face.outline}></path>
      </svg>
      ${face.renderOverlay?.(clueMarks)}
    </div>
  </div>`;
}
