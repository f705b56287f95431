import { html, nothing, svg, type TemplateResult } from 'lit';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { cornerOf } from '../../core/src/geometry.js';
import { drawBoard } from '../../engine/src/svg.js';
import { type Draft, modelIn } from './draft.js';
import type { Mark } from './marks.js';

function drawMark({ look, cells, values }: Mark, size: number): TemplateResult {
  const squares = [...new Set(cells)].map((cell) => {
    const [x, y] = cornerOf(size, cell);
    const value = values?.[cells.indexOf(cell)];
    // Those that can lie over another tint have shapes of their own, so that colour is not all that tells them apart.
    if (look === 'suspect') return svg`<path d="M${x + 1} ${y + 1}h-.3l.3-.3z" />`;
    const inset = look === 'suggested' ? 0.045 : 0;
    return svg`<rect x=${x + inset} y=${y + inset} width=${1 - 2 * inset} height=${1 - 2 * inset} rx=${inset} />
      ${look === 'missing' ? svg`<circle cx=${x + 0.85} cy=${y + 0.85} r="0.045" />` : nothing}
      ${value && svg`<text transform="translate(${x + 0.5} ${y + 0.68}) scale(0.01)">${value}</text>`}`;
  });
  return svg`<g class="mark ${look}">${squares}</g>`;
}

/** These lie over the board, since a badge or a circle hides what is under it. */
function drawClueMark({ look, clues = [] }: Mark): TemplateResult | typeof nothing {
  const boxes = clues.map(({ tool: { width, round }, spot: { at, height = width } }) => {
    const [x, y] = [at[0] - width / 2, at[1] - height / 2];
    const corner = Math.min(width, height) * 0.3;
    return svg`<rect x=${x} y=${y} width=${width} height=${height} rx=${round ? width : 0} />
      ${look === 'suspect' ? svg`<path d="M${x + width} ${y + height}h${-corner}l${corner} ${-corner}z" />` : nothing}`;
  });
  return boxes.length ? svg`<g class="mark on-clue ${look}">${boxes}</g>` : nothing;
}

/** The board as it is printed, over its tints. It is for the eye alone: the words beside it say the same. */
export function picture(draft: Draft, marks: Mark[], values?: number[]): TemplateResult {
  const { size } = modelIn(draft).layout;
  return html`<svg viewBox="0 0 ${size} ${size}" aria-hidden="true">
    ${marks.map((mark) => drawMark(mark, size))} ${unsafeSVG(drawBoard(draft.type, draft.puzzle, values))}
    ${marks.map(drawClueMark)}
  </svg>`;
}

export const legend = (marks: Mark[]): TemplateResult =>
  html`<p class="legend" aria-hidden="true">
    ${marks.map(({ look, meaning }) => meaning && html`<span><i class="mark ${look}"></i>${meaning}</span>`)}
  </p>`;
