import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import MagicString from 'magic-string';
import { dist, manifest, root } from './project.mjs';
import { constAsLet, likeWithLike, minifyTemplates, privateLitGlobals, weigh } from './rollup-plugins.mjs';

/** The licence line, which credits Lit in a script that holds it. */
const notice = () => ({
  name: 'notice',
  renderChunk(code, { moduleIds }) {
    const lit = moduleIds.some((id) => id.includes('lit-html'))
      ? ' Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause.'
      : '';
    const output = new MagicString(code).prepend(`/*! ${manifest.name} ${manifest.version}, MIT.${lit} */\n`);
    return { code: output.toString(), map: output.generateMap({ hires: true }) };
  },
});

/** Carries the compiled modules' source maps on, so that a script's map leads to the TypeScript. */
const withTheirMaps = () => ({
  name: 'with-their-maps',
  load(id) {
    if (!id.startsWith(dist) || !existsSync(`${id}.map`)) return null;
    return { code: readFileSync(id, 'utf8'), map: readFileSync(`${id}.map`, 'utf8') };
  },
});

/** A build into another folder would otherwise spell out where the checkout is. */
export function asIfInCheckout(source, map) {
  const folder = dirname(map);
  const file = resolve(folder, source);
  return file.startsWith(root) ? relative(join(root, 'dist', relative(dist, folder)), file) : source;
}

export function onwarn(warning, warn) {
  // Rollup would carry on, and write a script that fails in the page.
  if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message);
  warn(warning);
}

/**
 * Rollup's settings for one self-contained classic script, bundled from the compiled modules.
 * @param file Where it goes within dist/.
 * @param entry The compiled module that it starts from, such as `elements/src/index`.
 */
export const script = (file, entry, budget) => ({
  input: join(dist, `${entry}.js`),
  preserveEntrySignatures: false,
  output: {
    file: join(dist, file),
    format: 'iife',
    generatedCode: 'es2015',
    sourcemap: true,
    sourcemapPathTransform: asIfInCheckout,
  },
  plugins: [
    budget && likeWithLike(),
    nodeResolve({ browser: true, exportConditions: ['production'], modulePaths: [join(root, 'node_modules')] }),
    withTheirMaps(),
    minifyTemplates(),
    constAsLet(),
    privateLitGlobals(),
    terser({ ecma: 2020, compress: { passes: 2 }, format: { ascii_only: true, comments: false } }),
    notice(),
    budget && weigh(budget),
  ],
  onwarn,
});
