import { css } from 'lit';

export const gridStyles = css`
  .sheet {
    grid-area: sheet;
    align-self: start;
    position: relative;
    container-type: inline-size;
    aspect-ratio: 1;
    line-height: 1;
    user-select: none;
    -webkit-user-select: none;
    print-color-adjust: exact;
  }
  [part~='board'],
  .overlay,
  .overlay > * {
    position: absolute;
  }
  [part~='board'],
  .overlay {
    inset: 0;
    /* Below here 1em is a cell. Container units in every cell would keep the browser from sharing their styles. */
    font-size: calc(100cqw / var(--size));
  }
  [part~='board'] {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
  }
  [role='row'] {
    display: flex;
  }
  .overlay {
    z-index: 1;
    pointer-events: none;
    > svg {
      width: 100%;
      overflow: visible;
      fill: none;
      shape-rendering: crispEdges;
    }
    > span {
      translate: -50% -50%;
      background: var(--paper);
    }
    path {
      vector-effect: non-scaling-stroke;
    }
  }
  [part='lines'] {
    stroke: var(--line);
  }
  [part='outline'] {
    stroke: var(--doku-outline, currentColor);
    stroke-width: var(--doku-outline-width, round(max(2px, 0.6cqw), 1px));
    stroke-linecap: square;
  }

  /* A cell's colour is its verdict; the wash over that says how it relates to the selection. */
  [part~='cell'] {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
    display: grid;
    place-content: center;
    color: var(--accent);
    outline: 0;
  }
  [data-cell] {
    cursor: pointer;
  }
  [part~='cell'][part~='satisfied'] {
    background-color: color-mix(in srgb, var(--satisfied) 13%, transparent);
  }
  [part~='peer'],
  [part~='same'],
  [part~='selected'] {
    --tint: color-mix(in srgb, var(--accent) var(--wash), transparent);
    background-image: linear-gradient(var(--tint), var(--tint));
  }
  [part~='peer'] {
    --wash: 7%;
  }
  [part~='same'] {
    --wash: 15%;
  }
  [part~='selected'],
  [part~='cell']:focus-visible {
    --wash: 19%;
    --ring: round(clamp(1px, 0.042em, 4px), 1px);
    outline: var(--ring) solid var(--accent);
    outline-offset: calc(-1px - var(--ring));
  }
  [part~='fixed'] {
    color: var(--ink);
    font-weight: 700;
  }
  [part~='cell'][part~='error'] {
    background-color: color-mix(in srgb, var(--error) 13%, transparent);
    color: var(--error);
    /* Blue over red is mud, so a selected error keeps only the ring. */
    --wash: 0%;
    /* Errors differ by shape too, for those who cannot tell red from teal. */
    > [part='value'] {
      /* WebKit drops the whole shorthand if it holds a style or a thickness. */
      text-decoration-line: underline;
      text-decoration-style: wavy;
      text-decoration-thickness: 0.05em;
      text-underline-offset: 0.08em;
    }
  }
  /* A hint hatches its reasons and frames its conclusion, so neither rests on colour. */
  [part~='cell']:is([part~='lit'], [part~='marked']) {
    --glow: color-mix(in srgb, var(--doku-hint, #ffb300) 22%, transparent);
    background-image: repeating-linear-gradient(135deg, var(--glow) 0 4px, transparent 0 7px);
  }
  [part~='cell'][part~='marked'] {
    background-image: linear-gradient(var(--glow), var(--glow));
    &:not([part~='selected']) {
      outline: 2px dashed var(--hint);
      outline-offset: -3px;
    }
  }
  .sheet:has([part~='marked']) [part~='selected'] {
    --wash: 0%;
  }
  .sheet span[part~='lit'] {
    background: var(--hint);
    color: var(--paper);
    box-shadow: 0 0 0 1px var(--hint);
  }
  [part='value'] {
    font-size: calc(1em * var(--doku-digit-scale, var(--digit)));
  }
  .notes {
    position: absolute;
    inset: var(--notes-inset);
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    place-items: center;
    place-content: center;
    color: var(--ink);
    > * {
      /* At this size a plain face reads better than most of a page's own. */
      font: 500 max(8px, 0.21em) / 1 var(--small-font);
      font-size-adjust: ch-width 0.58;
    }
  }
  [part~='candidate'] {
    color: var(--hint);
    font-weight: 700;
  }
  [part~='struck'] {
    color: var(--error);
    font-weight: 500;
    text-decoration: line-through;
  }
  [part~='paused'] .sheet :is([part~='board'], span) {
    visibility: hidden;
  }
  [part='cover'] {
    grid-area: sheet;
    align-self: start;
    aspect-ratio: 1;
    z-index: 1;
    outline: 2px solid var(--ink);
    outline-offset: -1px;
    display: grid;
    place-content: center;
    background: var(--shade);
    color: var(--accent);
    cursor: pointer;
    [part='icon'] {
      width: 64px;
      fill: currentColor;
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    [part~='solved'] [part='value'] {
      animation: cheer 0.5s calc(var(--order) * 0.5s) ease-in-out;
    }
  }
  @keyframes cheer {
    50% {
      scale: 1.3;
    }
  }
  /* Left to the browser, each digit would get a backplate that hides its neighbours and the borders. */
  @media (forced-colors: active) {
    .sheet {
      forced-color-adjust: none;
      --paper: Canvas;
      --ink: CanvasText;
      --muted: CanvasText;
      --accent: LinkText;
      --error: CanvasText;
      --hint: Highlight;
      --satisfied: CanvasText;
      --line: GrayText;
      color: CanvasText;
    }
  }
  @media print {
    .sheet [part~='cell'] {
      --wash: 0%;
      outline: 0;
    }
    [part~='paused'] .sheet :is([part~='board'], span) {
      visibility: inherit;
    }
  }
`;
