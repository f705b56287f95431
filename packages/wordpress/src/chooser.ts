import { inSlices } from '../../board/src/source.js';
import { generatePuzzle } from '../../core/src/generate.js';
import { kindNamed } from '../../engine/src/kinds.js';
import { type Difficulty, importPuzzles, type Puzzle, solve, type Status, toCode } from '../../engine/src/index.js';
import { Terms } from './terms.js';
import { type BlockProps, Fragment, h, ui, useEffect, useMemo, useRef, useState, type View } from './wordpress.js';

const WARNINGS: Partial<Record<Status, string>> = {
  none: 'This puzzle has no solution. Check its clues.',
  multiple: 'This puzzle has more than one solution. Any of them wins.',
};

interface Reading {
  code?: string;
  error?: string;
  warning?: string;
}

function read(text: string): Reading {
  if (!text.trim()) return {};
  try {
    const [puzzle, ...others] = importPuzzles(text);
    if (others.length) return { error: `A block holds one puzzle, and this is ${others.length + 1}.` };
    return { code: toCode(puzzle), warning: WARNINGS[solve(puzzle).status] };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

const notice = (status: string, message: string): View => h(ui.Notice, { status, isDismissible: false }, message);

/** Takes a pasted puzzle or makes one. Either way the post keeps its code, since a seed holds for one release only. */
export function Chooser(props: BlockProps): View {
  const { attributes, setAttributes } = props;
  // What was typed stays in the box until the block's puzzle changes some other way, as by Undo.
  const [draft, setDraft] = useState({ text: '', code: '' });
  const [isMaking, setMaking] = useState(false);
  const [failure, setFailure] = useState('');
  const order = useRef<object | undefined>(undefined);
  const text = draft.code === attributes.puzzle ? draft.text : attributes.puzzle;
  const { error, warning } = useMemo(() => read(text), [text]);

  useEffect(() => () => (order.current = undefined), []);

  function paste(typed: string): void {
    // Text that cannot be read never costs the post the puzzle that it has.
    const { code = attributes.puzzle } = read(typed);
    order.current = undefined;
    setDraft({ text: typed, code });
    setAttributes({ puzzle: code });
  }

  async function make(): Promise<void> {
    const { type, size, difficulty, operators } = attributes;
    const request = (order.current = {
      size: +size || undefined,
      difficulty: (difficulty as Difficulty) || undefined,
      operators: operators || undefined,
    });
    const isWanted = (): boolean => order.current === request;
    setMaking(true);
    setFailure('');
    try {
      const puzzle: Puzzle = await inSlices(generatePuzzle(kindNamed(type), request), isWanted);
      setAttributes({ puzzle: toCode(puzzle) });
    } catch (reason) {
      if (isWanted()) setFailure((reason as Error).message);
    }
    setMaking(false);
  }

  return h(
    Fragment,
    null,
    h(ui.TextareaControl, { label: 'Paste a puzzle’s code or JSON', rows: 3, value: text, onChange: paste }),
    error && notice('error', attributes.puzzle ? `${error} The post keeps the puzzle shown.` : error),
    warning && notice('warning', warning),
    h('strong', null, 'Or make one'),
    h(Terms, props),
    h(
      ui.Button,
      { variant: 'secondary', isBusy: isMaking, 'aria-disabled': isMaking, onClick: isMaking ? undefined : make },
      attributes.puzzle ? 'Make another puzzle' : 'Make a puzzle',
    ),
    failure && notice('error', failure),
  );
}
