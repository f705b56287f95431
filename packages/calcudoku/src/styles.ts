import { css } from 'lit';

export const calcudokuStyles = css`
  [part~='cell'] {
    padding-top: 0.14em;
    --notes-inset: calc(var(--clue) + max(2px, 7%)) 10% max(2px, 6%);
    --clue: clamp(9px, 0.25em, 9px + 0.1em);
  }
  [part~='clue'] {
    position: absolute;
    z-index: 1;
    top: max(2px, 6%);
    left: max(2px, 7%);
    color: var(--ink);
    /* A long target shrinks to the room that its cage leaves it, and its digits are as wide in any typeface. */
    font-size: min(var(--clue), 1em * (var(--room) - 0.15) / (var(--digits) + 1.6) / 0.54);
    font-size-adjust: ch-width 0.54;
    font-weight: 700;
    white-space: nowrap;
    pointer-events: none;
  }
  [part='operator'] {
    /* Large and light, so that the dots of ÷ stay apart from its bar. */
    font-family: var(--small-font);
    font-size: calc(1.15em + 3.5px / var(--digits));
    font-weight: 400;
    line-height: 0;
    vertical-align: -0.09em;
  }
  [part~='cell']:has([part~='satisfied'])::after {
    content: '';
    position: absolute;
    right: 11%;
    bottom: 10%;
    width: 5%;
    height: 12%;
    border: solid var(--satisfied);
    border-width: 0 0.09em 0.09em 0;
    font-size: 0.35em;
    rotate: 45deg;
  }
`;
