import { css } from 'lit';

/** The day's puzzles, the game, the leaderboards and Help. */
export const viewStyles = css`
  [part='dateline'],
  [part='pager'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 4px 0;
    font-size: 15px;
  }
  .date {
    position: relative;
    padding: 10px 4px;
    border-radius: var(--radius);
    text-align: center;
    &:has(input:focus-visible) {
      outline: 2px solid var(--accent);
    }
    /* The platform's own calendar opens from the date. */
    input {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      opacity: 0;
      cursor: pointer;
    }
  }
  [part='date'] {
    font: inherit;
    font-style: italic;
    text-decoration: underline dotted var(--muted);
    text-underline-offset: 4px;
  }

  [part='dailies'] {
    border-top: 1px solid var(--line);
    list-style: none;
  }
  [part~='daily'] {
    display: grid;
    grid-template: 'emblem name action' 'emblem line action' / 48px minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 12px;
    width: 100%;
    padding: 14px 2px;
    border-bottom: 1px solid var(--line);
    text-align: start;
    b {
      font-size: 21px;
      line-height: 1.2;
    }
    small {
      grid-area: line;
    }
  }
  .emblem {
    grid-area: emblem;
    fill: none;
    stroke: var(--line);
    stroke-width: 0.7;
    .filled {
      fill: var(--accent);
      stroke: none;
    }
    .edge {
      stroke: var(--rule);
      stroke-width: 1.4;
    }
  }
  .action {
    grid-area: action;
    min-width: 80px;
    padding: 6px 10px;
    border: 1px solid;
    border-radius: var(--radius);
    color: var(--accent);
    font-size: 15px;
    font-weight: 700;
    text-align: center;
  }
  [part~='solved'] {
    small {
      color: var(--satisfied);
      font-weight: 700;
    }
    .filled {
      fill: var(--satisfied);
    }
    .action {
      border-color: var(--line);
      color: var(--ink);
    }
  }

  [part='bar'] {
    display: flex;
    align-items: center;
    gap: 4px;
    margin: 0 6px;
    border-bottom: 1px solid var(--rule);
    [part~='button'] {
      min-width: 36px;
      min-height: 36px;
    }
    h2 {
      flex: 1;
      font-size: 16px;
      line-height: 1.1;
    }
    small {
      margin-inline-start: 4px;
      white-space: nowrap;
    }
  }
  [part~='label'] {
    color: var(--muted);
    font: 700 11px var(--small-font);
    letter-spacing: 0.06em;
    text-transform: uppercase;
    &[part~='official'] {
      color: var(--accent);
    }
  }
  .playing > :is([role], button, [part='result']) {
    margin-inline: 6px;
  }
  .playing > button {
    width: calc(100% - 12px);
    margin-top: 8px;
  }
  [part='result'] {
    display: grid;
    gap: 10px;
    padding: 16px 6px 12px;
    border-bottom: 4px double var(--rule);
    text-align: center;
    [part='heading'] {
      color: var(--satisfied);
      font-size: 16px;
    }
    .row > * {
      flex: 1 1 8em;
    }
    [part='footer'] {
      padding: 0;
    }
  }
  [part='score'] {
    display: block;
    color: var(--ink);
    font-size: clamp(24px, 8.5cqw, 36px);
  }
  [part='share'] {
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--shade);
    font-size: 14px;
    text-wrap: balance;
    user-select: all;
    -webkit-user-select: all;
  }

  [part='switch'] {
    display: flex;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  [part~='option'] {
    flex: auto;
    height: 38px;
    border-radius: calc(var(--radius) - 1px);
    font-size: 15px;
    &[part~='selected'] {
      border: 1px solid transparent;
      background: var(--ink);
      color: var(--paper);
    }
  }
  table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-size: 15px;
  }
  caption {
    padding: 10px 0 4px;
    color: var(--muted);
    font-size: 14px;
  }
  td,
  th {
    padding: 6px 4px 6px clamp(4px, 8cqw - 18px, 18px);
    border-bottom: 1px solid var(--line);
    font-weight: inherit;
    text-align: end;
    white-space: nowrap;
  }
  tr > :first-child {
    padding-inline-start: 0;
  }
  th:nth-child(2) {
    width: 100%;
    padding-inline-start: 8px;
    overflow: hidden;
    overflow-wrap: anywhere;
    text-align: start;
    white-space: normal;
  }
  thead th {
    border-color: var(--rule);
    color: var(--muted);
    font: 700 11px var(--small-font);
  }
  tfoot {
    border-top: 3px double var(--line);
  }
  [part~='own'] {
    background: color-mix(in srgb, var(--accent) 12%, var(--paper));
    font-weight: 700;
  }

  [part='help'] {
    font-size: 15px;
    [part='heading'] {
      margin-top: 16px;
      font-size: 17px;
    }
    p {
      margin-top: 4px;
    }
    p + p {
      margin-top: 10px;
    }
  }
`;
