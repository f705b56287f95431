import { css } from 'lit';

export const numdokuStyles = css`
  [part~='cell'] {
    --digit: 0.42;
  }
  /* A wrong sum shows on its circle, so its four cells stay calm. */
  [part~='cell']:where([part~='error']):not([part~='repeated'], [part~='checked']) {
    background-color: transparent;
    > [part='value'] {
      text-decoration: none;
    }
  }
  .sheet [part~='cell'][part~='fixed'] {
    color: var(--ink);
    background-color: var(--doku-fixed, color-mix(in srgb, var(--ink) 10%, transparent));
  }
  [part='lines'] {
    stroke: var(--doku-line, var(--muted));
  }
  [part~='circle'] {
    display: grid;
    place-content: center;
    width: calc(100% / var(--size) * var(--width));
    aspect-ratio: 1;
    border: max(1px, 0.06em + 0.5px) solid;
    border-radius: 50%;
    font-size: calc(0.45em * var(--width));
    font-weight: 700;
    letter-spacing: -0.03em;
  }
  .overlay > [part~='satisfied'] {
    border-color: var(--satisfied);
    background: var(--satisfied);
    color: var(--paper);
  }
  .overlay > [part~='error'] {
    border-style: dashed;
    color: var(--error);
  }
  .notes > * {
    font-size: max(8px, 0.17em);
    letter-spacing: -0.05em;
  }
  .list {
    inset: 10% 12%;
    display: flex;
    flex-wrap: wrap;
    gap: 0.02em max(5px, 0.1em);
  }
  /* Past nine values the keypad takes more rows; past three rows it scrolls, with the next one peeping out. */
  :host([size='4']) [part='frame'],
  [part~='game']:has([part~='key']:nth-child(10)) {
    --keypad-height: 92px;
  }
  :host([size='5']) [part='frame'],
  [part~='game']:has([part~='key']:nth-child(19)) {
    --keypad-height: 140px;
  }
  [part~='keypad']:has(:nth-child(28)) {
    height: 120px;
    overflow-y: scroll;
    scrollbar-width: thin;
  }
  [part~='key']:nth-last-child(n + 10),
  [part~='key']:nth-last-child(n + 10) ~ * {
    font-size: 17px;
  }
`;
