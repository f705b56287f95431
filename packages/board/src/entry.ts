import { html, nothing, type TemplateResult } from 'lit';
import type { Layout } from '../../core/src/layout.js';
import { rising } from '../../core/src/lists.js';
import type { Play } from './play.js';

/** Up to 9, each note keeps its own spot, whichever others are there. */
const isListed = ({ maxValue }: Layout): boolean => maxValue > 9;

const roomIn = (layout: Layout): number => (!isListed(layout) || layout.size < 5 ? 9 : layout.size < 7 ? 6 : 4);

const spotOf = (note: number): string => `grid-area:${Math.ceil(note / 3)}/${((note - 1) % 3) + 1}`;

/** The small values in an empty cell: the player's notes, with those of the hint on show as far as they fit. */
export function marksIn(play: Play, cell: number): number[] {
  const notes = play.game.notes[cell];
  const said = play.pencilledIn(cell);
  if (!said || (notes.length && !said.isLeft)) return notes;
  const choices = [rising(new Set([...notes, ...said.values])), said.values];
  return choices.find(({ length }) => length <= roomIn(play.model.layout)) ?? notes;
}

/** A cell's value, or its small values with a stroke through each that a hint has ruled out. */
export function renderEntry(play: Play, cell: number): TemplateResult | typeof nothing {
  const value = play.shown[cell];
  if (value) return html`<span part="value">${value}</span>`;
  const { layout } = play.model;
  const marks = marksIn(play, cell);
  const said = play.pencilledIn(cell);
  const renderMark = (mark: number): TemplateResult => {
    const isOwn = play.game.notes[cell].includes(mark);
    const isOut = said && said.values.includes(mark) !== said.isLeft;
    return html`<span
      part=${(isOwn ? 'note' : 'candidate') + (isOut ? ' struck' : '')}
      .style=${isListed(layout) ? '' : spotOf(mark)}
      >${mark}
    </span>`;
  };
  const room = roomIn(layout);
  const listed =
    marks.length > room
      ? [marks.slice(0, room - 1).map(renderMark), html`<span part="note">…</span>`]
      : marks.map(renderMark);
  return marks.length ? html`<span class=${isListed(layout) ? 'notes list' : 'notes'}>${listed}</span>` : nothing;
}
