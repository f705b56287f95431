// Rewrites the tables in docs/api.md from the built custom-elements.json. With --check, fails if they are stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { dist, puzzles, root } from './project.mjs';

const { values: options } = parseArgs({ options: { check: { type: 'boolean' } } });
const { modules } = JSON.parse(readFileSync(join(dist, 'custom-elements.json'), 'utf8'));
const isBoard = ({ tagName }) => puzzles.some(({ tag }) => tag === tagName);
const elements = modules.flatMap(({ declarations }) => declarations).filter(isBoard);

const code = (text) => (text ? `\`${text}\`` : '');
const row = (cells) => `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`;
const table = (head, rows) => [head, head.map(() => '-'), ...rows].map(row).join('\n');
const typeOf = ({ type }) => code(type?.text.replace(/ \| (null|undefined)/g, ''));

/** Each item once. One that some tag lacks says whose it is. */
function listed(list) {
  const names = new Set(elements.flatMap((element) => element[list].map(({ name }) => name)));
  return [...names].map((name) => {
    const owners = elements.filter((element) => element[list].some((item) => item.name === name));
    const item = owners[0][list].find((each) => each.name === name);
    const only = owners.length < elements.length ? `${owners.map(({ tagName }) => code(tagName)).join(', ')}: ` : '';
    return { ...item, description: only + (item.description ?? '') };
  });
}

const members = (kind) => listed('members').filter((member) => member.kind === kind);
const attributeOf = ({ name }) => listed('attributes').find(({ fieldName }) => fieldName === name)?.name;

const tables = {
  properties: table(
    ['Property', 'Attribute', 'Type', 'Meaning'],
    members('field').map((field) => [
      code(field.name) + (field.readonly ? ' (read-only)' : ''),
      code(attributeOf(field)),
      typeOf(field),
      field.description,
    ]),
  ),
  methods: table(
    ['Method', 'Returns'],
    members('method').map((method) => [code(`${method.name}()`), code(method.return.type.text)]),
  ),
  events: table(
    ['Event', 'When', 'More in `detail`'],
    listed('events').map(({ name, description, type }) => [
      code(name),
      description,
      code(type.text.match(/{.*}/s)?.[0]),
    ]),
  ),
};

const filepath = join(root, 'docs/api.md');
const before = readFileSync(filepath, 'utf8');
const filled = before.replace(
  /(<!-- generated: (\w+) -->).*?(<!-- end -->)/gs,
  (_, start, name, end) => `${start}\n\n${tables[name]}\n\n${end}`,
);
const after = await format(filled, { ...(await resolveConfig(filepath)), filepath });

if (!options.check) writeFileSync(filepath, after);
else if (after !== before) {
  console.error('The tables in docs/api.md are stale. Run: npm run docs');
  process.exitCode = 1;
}
