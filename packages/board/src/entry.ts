import { html, nothing, type TemplateResult } from 'lit';
import type { Play } from './play.js';

const spotOf = (note: number): string => `grid-area:${Math.ceil(note / 3)}/${((note - 1) % 3) + 1}`;

/** A cell's value or notes. A hint strikes out the notes that it has ruled out, and pencils in where there are none. */
export function renderEntry(play: Play, cell: number): TemplateResult | typeof nothing {
  const { game, shown, model } = play;
  if (shown[cell]) return html`<span part="value">${shown[cell]}</span>`;
  const { size, maxValue } = model.layout;
  // Up to 9, each note keeps its own spot, whichever others are there.
  const isList = maxValue > 9;
  const room = !isList || size < 5 ? 9 : size < 7 ? 6 : 4;
  const own = game.notes[cell];
  const left = play.leftIn(cell);
  const notes = own.length || !left || left.length > room ? own : left;
  const renderNote = (note: number): TemplateResult =>
    html`<span
      part=${notes === left ? 'candidate' : left?.includes(note) === false ? 'note struck' : 'note'}
      .style=${isList ? '' : spotOf(note)}
      >${note}
    </span>`;
  const listed =
    notes.length > room
      ? [notes.slice(0, room - 1).map(renderNote), html`<span part="note">…</span>`]
      : notes.map(renderNote);
  return notes.length ? html`<span class=${isList ? 'notes list' : 'notes'}>${listed}</span>` : nothing;
}
