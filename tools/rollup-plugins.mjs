import { isAscii } from 'node:buffer';
import { basename, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';
import { dist } from './project.mjs';

// One space stays, because between inline elements it shows.
const collapseLines = (text) => text.replace(/[ \t]*\n[ \t\n]*/g, ' ');

// A template may hold any fragment of CSS, which a parser would refuse, so this drops only comments, idle spaces,
// and the quotes around a plain word in an attribute selector.
const minifyCss = (text) =>
  collapseLines(text)
    .replace(/(\[[\w-]+~?=)'([a-z]+)'\]/g, '$1$2]')
    .replace(/("[^"]*"|'[^']*')|\/\*.*?\*\/ ?| ?;? ?(\}) ?| ?([{;,>]) ?|(:) /g, '$1$2$3$4');

// Terser leaves tagged templates as they are, so their non-ASCII characters are escaped here.
const asTemplateSource = (text) =>
  text
    .replace(/\\|`|\$\{/g, '\\$&')
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Minifies Lit's `html`, `svg` and `css` templates. */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  transform(code) {
    const output = new MagicString(code);
    walk(this.parse(code), {
      enter({ type, tag, quasi }) {
        if (type !== 'TaggedTemplateExpression' || !['html', 'svg', 'css'].includes(tag.name)) return;
        const minify = tag.name === 'css' ? minifyCss : collapseLines;
        for (const { start, end, value } of quasi.quasis) {
          if (end > start) output.update(start, end, asTemplateSource(minify(value.cooked)));
        }
      },
    });
    return { code: output.toString(), map: output.generateMap({ hires: true }) };
  },
});

/** One keyword for every variable lets Terser join declarations, and gzip find more repeats. */
export const constAsLet = () => ({
  name: 'const-as-let',
  transform(code) {
    const output = new MagicString(code);
    walk(this.parse(code), {
      enter({ type, kind, start }) {
        if (type === 'VariableDeclaration' && kind === 'const') output.update(start, start + kind.length, 'let');
      },
    });
    return { code: output.toString(), map: output.generateMap({ hires: true }) };
  },
});

/** Styles, then English, then the code that has no DOM in it. Each pulls in what it imports. */
const KINDS_OF_TEXT = [/styles\.js$/, /(messages|faults)\.js$/, /\bkind\.js$/, /\bcore\b/];

/** Gzip looks back only 32 kB, so modules that read alike go side by side. That saves 2%. */
export function likeWithLike() {
  const prefix = '\0ordered:';
  return {
    name: 'like-with-like',
    resolveId: (id, _importer, { isEntry }) => (isEntry ? prefix + id : null),
    async load(id) {
      if (!id.startsWith(prefix)) return null;
      const entry = id.slice(prefix.length);
      const ids = new Set([entry]);
      for (const each of ids) {
        for (const imported of (await this.load({ id: each, resolveDependencies: true })).importedIds)
          ids.add(imported);
      }
      const own = [...ids].filter((each) => each.startsWith(dist));
      const first = KINDS_OF_TEXT.flatMap((kind) => own.filter((each) => kind.test(relative(dist, each))));
      return [...first, entry].map((each) => `import ${JSON.stringify(each)};`).join('\n');
    },
  };
}

/** Lit keeps version lists and a metadata map on `window`. A bundle keeps its own, and leaves the page's names alone. */
export const privateLitGlobals = () => ({
  name: 'private-lit-globals',
  intro: 'const litGlobals = {};',
  transform(code, id) {
    if (!id.includes('node_modules')) return null;
    const globals =
      /(?:[\w$]+\.)?\b(litHtmlVersions|litElementVersions|reactiveElementVersions|litPropertyMetadata)\b/g;
    const output = new MagicString(code).replace(globals, 'litGlobals.$1');
    return { code: output.toString(), map: output.generateMap({ hires: true }) };
  },
});

/** Refuses a script that a page with no charset could garble, and prints its gzipped size against the budget. */
export const weigh = (budget) => ({
  name: 'weigh',
  writeBundle({ file }, bundle) {
    const name = basename(file);
    const bytes = Buffer.from(bundle[name].code);
    if (!isAscii(bytes)) this.error(`${name} is not pure ASCII`);
    const size = gzipSync(bytes, { level: 9 }).length;
    console.log(`${name.padEnd(22)} ${size} bytes gzipped${budget < Infinity ? ` (the goal is ${budget})` : ''}`);
  },
});
