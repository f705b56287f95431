import { difficultiesAt } from '../../core/src/generate.js';
import { capitalised } from '../../core/src/wording.js';
import { kindNamed, KINDS, takesOperators } from '../../engine/src/kinds.js';
import { type Attributes, type BlockProps, h, ui, type View } from './wordpress.js';

const OPERATORS = [
  { value: '', label: 'All' },
  { value: '+', label: '+' },
  { value: '+-', label: '+ −' },
  { value: '*/', label: '× ÷' },
];

function gradesFor({ type, size, operators }: Attributes): string[] {
  const kind = kindNamed(type);
  return difficultiesAt(kind, +size || kind.maker.usualSize, operators || undefined);
}

/** The pickers for what to generate. They offer only what can be made. */
export function Terms({ attributes, setAttributes }: BlockProps): View {
  const kind = kindNamed(attributes.type);
  const { sizes } = kind.maker;
  const open = { value: '', label: attributes.mode === 'puzzle' ? 'Usual' : 'Reader picks' };

  function change(name: keyof Attributes, value: string): void {
    const next = { ...attributes, [name]: value, ...(name === 'type' && { size: '', operators: '' }) };
    setAttributes({ ...next, difficulty: gradesFor(next).includes(next.difficulty) ? next.difficulty : '' });
  }

  const select = (label: string, name: keyof Attributes, options: (typeof open)[]): View =>
    h(ui.SelectControl, { label, options, value: `${attributes[name]}`, onChange: (value) => change(name, value) });
  const named = (value: string): typeof open => ({ value, label: capitalised(value) });
  const sized = (size: number): typeof open => ({ value: `${size}`, label: `${size}×${size}` });
  const kinds = KINDS.map(({ name, drawing }) => ({ value: name, label: drawing.name }));

  return h(
    'div',
    { className: 'doku-row' },
    select('Kind', 'type', kinds),
    sizes.length > 1 && select('Size', 'size', [open, ...sizes.map(sized)]),
    select('Difficulty', 'difficulty', [open, ...gradesFor(attributes).map(named)]),
    takesOperators(kind) && select('Operators', 'operators', OPERATORS),
  );
}
