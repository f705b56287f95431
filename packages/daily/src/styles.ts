import { css } from 'lit';
import { palette } from '../../board/src/palette.js';

/** The frame, and the text and controls that every view uses. */
export const frameStyles = css`
  :host {
    display: block;
    width: 100%;
    max-width: var(--doku-max-width, 480px);
  }
  :host([hidden]) {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  [part='frame'] {
    ${palette}
    --radius: var(--doku-radius, 6px);
    --rule: var(--doku-outline, var(--ink));
    display: block;
    container-type: inline-size;
    padding: 10px 12px 12px;
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    font-size: 16px;
    font-variant-numeric: lining-nums tabular-nums;
    line-height: 1.4;
    overflow-wrap: break-word;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    &[data-theme='light'] {
      color-scheme: light;
    }
    &[data-theme='dark'] {
      color-scheme: dark;
    }
    &.playing {
      padding: 0;
    }
  }
  /* As on a board, whose controls then stand beside it. */
  @media screen and (orientation: landscape) and (max-height: 500px) {
    :host {
      max-width: var(--doku-max-width, 760px);
    }
  }
  h2,
  h3,
  p,
  ul {
    margin: 0;
    padding: 0;
  }
  [tabindex='-1'] {
    outline: 0;
  }
  small {
    color: var(--muted);
    font-size: 14px;
    font-weight: 400;
  }
  button,
  input {
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
  }
  button {
    cursor: pointer;
  }
  :is(button, a, input):focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  [part~='button'] {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    border-radius: var(--radius);
    text-decoration: none;
  }
  [part~='primary'],
  [part~='plain'],
  [part~='danger'] {
    padding: 6px 16px;
    border: 1px solid var(--line);
    color: inherit;
    font-weight: 700;
  }
  [part~='primary'] {
    border-color: transparent;
    background: var(--accent);
    color: var(--paper);
  }
  [part~='danger'] {
    border-color: currentColor;
    color: var(--error);
  }
  [part~='link'] {
    color: var(--accent);
    font-size: 15px;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  @media (hover: hover) {
    button:not([part~='primary'], [part~='selected'], [part~='link'], [aria-disabled='true']):hover {
      background: var(--shade);
    }
  }

  [part='title'] {
    padding: 4px 0 10px;
    border-bottom: 4px double var(--rule);
    font-size: clamp(26px, 8.5cqw, 38px);
    line-height: 1.1;
    letter-spacing: -0.01em;
    text-align: center;
  }
  [part='tabs'] {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
  }
  [part~='tab'] {
    flex: auto;
    height: 44px;
    padding: 0 4px;
    color: var(--muted);
    font-size: clamp(13px, 4.4cqw, 16px);
    &[part~='selected'] {
      margin-bottom: -1px;
      padding-top: 2px;
      border-bottom: 3px solid var(--accent);
      color: var(--ink);
    }
  }
  [part='page'] {
    min-height: 330px;
  }
  .waiting {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 8px;
    min-height: 375px;
  }
  [part='heading'] {
    font-size: 20px;
    line-height: 1.25;
  }
  [part='empty'] {
    padding: 44px 0;
    color: var(--muted);
    font-style: italic;
    text-align: center;
  }
  [part='alert'],
  [part='notice'] {
    margin-top: 10px;
    padding: 8px 12px;
    border-inline-start: 3px solid var(--accent);
    background: var(--shade);
    font-size: 15px;
    [part~='link'] {
      min-height: 24px;
    }
  }
  [part='alert'] {
    border-color: var(--error);
  }
  [part='footer'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-around;
    gap: 0 16px;
    padding-top: 12px;
    color: var(--muted);
    font-size: 14px;
    text-align: center;
  }
  [part='streak'] {
    color: var(--ink);
    font-weight: 700;
  }
  .column,
  [part='form'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .column {
    max-width: 360px;
    margin: auto;
    padding-top: 18px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 4px 8px;
  }
  .field {
    display: grid;
    gap: 4px;
    label {
      font-size: 14px;
      font-weight: 700;
    }
  }
  [part='input'] {
    width: 100%;
    height: 44px;
    padding: 0 10px;
    border: 1px solid var(--muted);
    border-radius: var(--radius);
    &:focus-visible {
      outline-offset: -1px;
    }
  }
`;
