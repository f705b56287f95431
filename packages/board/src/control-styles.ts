import { css } from 'lit';

export const controlStyles = css`
  button,
  summary {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
    padding: 0;
    border: 0;
    border-radius: var(--doku-radius, 6px);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    user-select: none;
    -webkit-user-select: none;
    touch-action: manipulation;
    &:focus-visible {
      outline: 2px solid var(--accent);
      outline-offset: -2px;
    }
  }
  summary::-webkit-details-marker {
    display: none;
  }
  @media (hover: hover) {
    button:hover,
    summary:hover {
      background: var(--shade);
    }
  }
  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    opacity: 0;
  }

  [part='header'] {
    grid-area: header;
    position: relative;
    display: flex;
    align-items: center;
    min-height: 36px;
    [part~='button'] {
      flex: none;
      width: 34px;
      height: 32px;
    }
  }
  [part='title'] {
    flex: 1;
    min-width: 0;
    font-size: 16px;
    line-height: 20px;
    font-weight: 700;
    > * {
      display: block;
      width: fit-content;
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  [part='author'] {
    color: var(--muted);
    font-size: 12px;
    line-height: 15px;
    font-weight: 400;
  }
  [part='clock'] {
    padding: 0 4px;
    color: var(--muted);
  }
  [part='menu'],
  dialog {
    border: 1px solid var(--line);
    border-radius: var(--doku-radius, 6px);
    background: var(--paper);
    color: inherit;
    box-shadow: 0 6px 24px #0003;
    outline: 0;
  }
  [part='menu'] {
    position: absolute;
    z-index: 2;
    top: 100%;
    inset-inline-end: 0;
    display: grid;
    min-width: 190px;
    padding: 4px;
    button {
      justify-content: space-between;
      gap: 12px;
      height: 44px;
      padding: 0 12px;
    }
  }
  [role='switch']::after {
    content: '';
    width: 30px;
    height: 16px;
    border: 1px solid;
    border-radius: 9px;
    background: radial-gradient(circle, currentColor 5px, transparent 6px) 0 / 16px no-repeat;
    color: var(--muted);
    forced-color-adjust: none;
  }
  [aria-checked='true']::after {
    background-position: 100%;
    background-color: var(--accent);
    color: var(--paper);
  }

  [part~='keypad'] {
    grid-area: keypad;
    display: flex;
    flex-wrap: wrap;
    place-content: safe center;
    gap: 4px;
    height: var(--keypad-height);
    margin: 8px 0 2px;
  }
  [part~='key'] {
    width: calc((100% + 4px) / var(--columns) - 4.1px);
    height: 44px;
    border: 1px solid var(--line);
    background: var(--shade);
    font-size: 22px;
    &:hover {
      border-color: var(--accent);
    }
  }
  [part~='noting'] > [part~='key'] {
    border: 1px dashed var(--accent);
    background: none;
    color: var(--accent);
    font-size: 15px;
  }
  [part~='keypad'] > [part~='used'] {
    border-color: transparent;
    background: none;
    color: var(--muted);
    text-decoration: line-through;
  }
  [part='toolbar'] {
    grid-area: toolbar;
    display: flex;
    height: 48px;
    padding: 2px 0;
    button {
      flex: auto;
      flex-direction: column;
      font-size: 12px;
      line-height: 16px;
    }
    [aria-pressed='true'] {
      border: 1px solid transparent;
      background: var(--accent);
      color: var(--paper);
    }
  }
  .foot {
    grid-area: status;
    position: relative;
    display: flex;
    min-height: 76px;
  }
  [part~='answer'] .foot {
    min-height: 0;
    padding: 6px 0;
  }
  [part~='status'] {
    flex: 1;
    margin: 0;
    color: var(--muted);
    text-align: center;
  }
  [part~='hinting'] {
    padding-inline-start: 6px;
    border-inline-start: 3px solid var(--hint);
    color: var(--ink);
    line-height: 15px;
    text-align: start;
    align-content: safe center;
  }
  [part='stepper'] {
    display: grid;
    grid-template-columns: 38px;
    gap: 2px;
    margin-inline-start: 4px;
    button {
      background: var(--shade);
    }
  }
  [part='pickers'] {
    grid-area: pickers;
    display: flex;
    gap: 4px;
    padding-top: 2px;
    > * {
      height: 30px;
      padding: 0 6px;
      border: 1px solid var(--line);
      border-radius: var(--doku-radius, 6px);
      background: var(--paper);
      color: inherit;
      font: inherit;
      white-space: nowrap;
      @container (max-width: 320px) {
        padding: 0 2px;
        font-size: 13px;
      }
    }
    [part~='new'] {
      flex: 1;
    }
    [part='icon'] {
      flex: none;
    }
  }
  [part~='solved'] [part='status'] {
    color: var(--satisfied);
    font-size: 18px;
    line-height: 24px;
    font-weight: 700;
  }
  [part='alert'] {
    margin: 0;
    padding: 12px 16px;
    border: 1px solid var(--error);
    border-radius: inherit;
    overflow-wrap: anywhere;
    b {
      display: block;
      color: var(--error);
    }
  }

  dialog::backdrop {
    background: #0008;
  }
  dialog {
    width: 480px;
    padding: 16px 20px;
    font-size: 15px;
    line-height: 1.45;
    button {
      float: inline-end;
      margin-inline-start: 8px;
      padding: 10px 14px;
      border: 1px solid var(--line);
    }
    h2,
    p {
      margin: 0 0 6px;
    }
    h3 {
      margin: 14px 0 2px;
      font-size: 1em;
    }
  }
`;
