// Describes the tags, from their source and its JSDoc, in the Custom Elements Manifest format.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { puzzles, root } from './project.mjs';

const parse = (path) => ts.createSourceFile(path, readFileSync(join(root, path), 'utf8'), ts.ScriptTarget.Latest, true);

/** The events are the keys of one interface, which the analyzer does not read. */
function readEvents() {
  const details = parse('packages/board/src/events.ts').statements.find(({ name }) => name?.text === 'Details');
  return details.members.map(({ name, type, jsDoc }) => ({
    name: name.text,
    description: jsDoc?.[0].comment,
    type: { text: `CustomEvent<About${type.members ? ` & ${type.getText()}` : ''}>` },
  }));
}

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#') && !name.endsWith('Callback');

/** One list from a class and those it extends. The base classes are not exported, so nothing points at them. */
function inherit(classes, list) {
  const items = new Map();
  for (const item of classes.flatMap((each) => each[list] ?? [])) {
    items.set(item.name, { ...items.get(item.name), ...item, inheritedFrom: undefined });
  }
  return [...items.values()];
}

function classIn(file) {
  const [{ declarations }] = create({ modules: [parse(`packages/${file}.ts`)] }).modules;
  return declarations.findLast(({ kind }) => kind === 'class');
}

/** The module that defines a package's tag. Its class comes last in `classes`, after those that it takes from. */
function describeModule(folder, tagName, classes, events) {
  const { name, description } = classes.at(-1);
  const all = (list) => inherit(classes, list);
  const path = `dist/${folder}/src/define.js`;
  const declaration = { name, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [
      {
        kind: 'class',
        name,
        description,
        customElement: true,
        tagName,
        superclass: { name: 'LitElement', package: 'lit' },
        attributes: all('attributes'),
        members: all('members').filter(isPublic),
        events,
        cssProperties: all('cssProperties'),
        cssParts: all('cssParts'),
      },
    ],
    exports: [
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: tagName, declaration },
    ],
  };
}

export function describeElements() {
  const bases = ['board/src/properties', 'board/src/element'].map(classIn);
  const events = readEvents();
  const boards = puzzles.map(({ name, tag }) =>
    describeModule(name, tag, [...bases, classIn(`${name}/src/element`)], events),
  );
  // The Daily is no board, but it takes a board's theme, and its board's events bubble through it.
  const theme = { cssProperties: inherit(bases, 'cssProperties') };
  const daily = describeModule('daily', 'doku-daily', [theme, classIn('daily/src/element')], events);
  return { schemaVersion: '1.0.0', modules: [...boards, daily] };
}
