import { css } from 'lit';

export const yaokuStyles = css`
  [part='frame'] {
    --keypad-height: 96px;
  }
  [part~='cell'] {
    --digit: 0.5;
    --notes-inset: 24%;
  }
  .notes > * {
    font-size: 0.19em;
  }
  [part~='blocked'] {
    gap: 0.1em;
    justify-items: end;
    background-color: var(--doku-blocked, color-mix(in srgb, var(--ink) 16%, var(--paper)));
    color: var(--ink);
    font-size: 0.32em;
    font-weight: 700;
  }
  [part~='clue'] {
    white-space: nowrap;
    &[part~='error'] {
      color: var(--error);
      text-decoration-line: underline;
      text-decoration-style: wavy;
    }
  }
  [part='arrow'] {
    display: inline-block;
    width: 1em;
    font: 400 0.9em/1 var(--small-font);
    text-align: center;
  }
  [part~='fixed']::after {
    content: '';
    position: absolute;
    top: 12%;
    left: 12%;
    border: max(2px, 0.04em) solid;
    border-radius: 50%;
  }
  [part~='badge'] {
    width: calc(36% / var(--size));
    aspect-ratio: 1;
    border: 1px solid;
    border-radius: 2px;
    box-sizing: content-box;
    font: 600 0.18em/1 var(--small-font);
    > *,
    &::after {
      position: absolute;
    }
    > :first-child {
      top: 5%;
      left: 9%;
    }
    > :last-child {
      right: 9%;
      bottom: 4%;
    }
    &::after {
      content: '';
      inset: 50% 0 auto;
      border-top: 1px solid;
      opacity: 0.7;
      rotate: -55deg;
    }
    &[part~='error'] {
      border-style: dashed;
      color: var(--error);
    }
  }
  [part~='keypad'] > [part~='card'] {
    max-width: 36px;
    height: 45px;
    margin-inline: max(0px, (100% / var(--columns) - 40.2px) / 2);
    border-color: var(--muted);
    border-radius: 4px;
    background: var(--doku-card, light-dark(#fffdf6, #2b2f36));
    box-shadow: 0 2px 0 var(--line);
    color: var(--accent);
    font-size: 20px;
  }
  [part~='noting'] > [part~='card'] {
    border-color: var(--accent);
    box-shadow: none;
    font-size: 15px;
  }
  [part~='keypad'] > [part~='card'][part~='used'] {
    border: 1px dashed var(--line);
    background: none;
    box-shadow: none;
    font-size: 0;
  }
`;
