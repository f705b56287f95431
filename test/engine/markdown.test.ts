import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import MarkdownIt from 'markdown-it';
import rehypeStringify from 'rehype-stringify';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { toBlock, toCode, toTag } from '../../packages/engine/src/index.js';
import markdownItDoku from '../../packages/markdown/src/markdown-it.js';
import remarkDoku from '../../packages/markdown/src/remark.js';
import { calcudoku3, games, numdoku3 } from '../fixtures.js';

const PUBLISHED = `::: js Numdoku
{"size":3,"circles":[{"row":1,"col":1,"value":19},{"row":1,"col":2,"value":17},{"row":2,"col":1,"value":23},
 {"row":2,"col":2,"value":21}],"givens":[[0,0,0],[0,0,1],[0,0,0]]}
numdoku1
autoPlay, allowFullscreen, saveStates
:::`;
const TAG = toTag(numdoku3.puzzle, { id: 'numdoku1', autoplay: true, allowfullscreen: true, savestates: true });
const CODE = toCode(numdoku3.puzzle);

const block = (name, ...lines) => [`::: js ${name}`, ...lines, ':::'].join('\n');
const prefixed = (text, first, rest = first) => first + text.replaceAll('\n', `\n${rest}`);

const PARSERS = {
  'markdown-it': [
    markdownItDoku,
    (text, ...plugin) => new MarkdownIt({ typographer: true }).use(...plugin).render(text),
  ],
  remark: [
    remarkDoku,
    (text, ...plugin) =>
      `${unified()
        .use(remarkParse)
        .use(remarkGfm)
        .use(...plugin)
        .use(remarkRehype)
        .use(rehypeStringify)
        .processSync(text)}`,
  ],
};

for (const [name, [plugin, run]] of Object.entries(PARSERS)) {
  const render = (text, options) => run(text, plugin, options).replace(/\n(?=<|$)|(?<=>)\n/g, '');

  describe(name, () => {
    test('the published block becomes its tag, whatever the line endings', () => {
      for (const ending of ['\n', '\r\n', '  \n', '\n\n'])
        assert.equal(render(PUBLISHED.replaceAll('\n', ending)), TAG);
    });

    test('it needs no blank lines around it', () => {
      assert.equal(render(`Before\n${PUBLISHED}\n${PUBLISHED}\nAfter`), `<p>Before</p>${TAG}${TAG}<p>After</p>`);
    });

    test('JSON is not read as Markdown', () => {
      const puzzle = { ...calcudoku3.puzzle, title: 'a_b' };
      puzzle.cages = puzzle.cages.map((cage) => ({ ...cage, op: '*' }));
      const html = render(block('Calcudoku', JSON.stringify(puzzle, null, 4).replaceAll('},', '},\n')));
      assert.ok(html.startsWith(`<calcudoku-grid puzzle="${toCode(puzzle)}">`), html);
    });

    test('every name is read in any case, with the id and the flags each optional', () => {
      for (const each of ['CALCUDOKU', 'mathdoku', 'KenKen']) {
        assert.equal(render(block(each, toCode(calcudoku3.puzzle))), toTag(calcudoku3.puzzle));
      }
      assert.equal(render(block('Numdoku', CODE, 'saveStates')), toTag(CODE, { savestates: true }));
      assert.equal(render(block('Numdoku', CODE, 'monday')), toTag(CODE, { id: 'monday' }));
      assert.equal(render(block('Numdoku', CODE.slice(0, 22), CODE.slice(22), 'a1')), toTag(CODE, { id: 'a1' }));
    });

    test('it reads what toBlock writes', () => {
      for (const { puzzle } of games) {
        for (const id of ['week1', 'answer', 'two words', undefined]) {
          const options = { id, without: 'hint reveal', 'reveal-after': '2030-01-01', savestates: true };
          assert.equal(render(toBlock(puzzle, options)), toTag(puzzle, options));
        }
      }
    });

    test('it works in lists and quotes', () => {
      assert.equal(render(prefixed(PUBLISHED, '> ')), `<blockquote>${TAG}</blockquote>`);
      assert.equal(render(`${prefixed(PUBLISHED, '- ', '  ')}\n- b`), `<ul><li>${TAG}</li><li>b</li></ul>`);
      assert.equal(
        render(prefixed(`a\n${PUBLISHED}`, '> 1. ', '>    ')),
        `<blockquote><ol><li>a${TAG}</li></ol></blockquote>`,
      );
      assert.equal(render(`- a\n${PUBLISHED}`), `<ul><li>a</li></ul>${TAG}`);
      assert.equal(render(`> a\n${PUBLISHED}`), `<blockquote><p>a</p></blockquote>${TAG}`);
    });

    test('code, and blocks with other names, are left alone', () => {
      const others = [
        block('Chess', '*e4*'),
        block('Numdoku2', CODE),
        block('Numdoku Solver', CODE),
        '::: tip\na\n:::',
      ];
      for (const text of [`\`\`\`md\n${PUBLISHED}\n\`\`\``, prefixed(PUBLISHED, '    '), `a ${PUBLISHED}`, ...others]) {
        assert.equal(
          run(text, plugin),
          run(text, () => {}),
        );
      }
    });

    test('a title stays text', () => {
      const puzzle = { ...numdoku3.puzzle, title: '</numdoku-grid><img src=a> *b*' };
      const html = render(block('Numdoku', JSON.stringify(puzzle)));
      assert.ok(html.includes(toCode(puzzle)));
      assert.deepEqual(html.match(/<[^ >]+/g), ['<numdoku-grid', '</numdoku-grid']);
    });

    const BAD = [
      [PUBLISHED.replace('19', '"<b>"'), /circles\[0\].value: Expected a whole number/],
      [PUBLISHED.replace('Numdoku', 'Yaoku'), /named Yaoku, but holds a Numdoku/],
      [PUBLISHED.replace('saveStates', 'saveState'), /Unknown flag "saveState"/],
      [block('Numdoku', CODE, 'saveState'), /Unknown flag "saveState"/],
      [block('Numdoku', CODE, 'onclick=go'), /Unknown option "onclick"/],
      [block('Numdoku', CODE, 'theme=dark, Theme=light'), /theme: This is listed twice/],
      [PUBLISHED.replace('{', '{"size":4,'), /size: This is listed twice/],
      [block('Numdoku', CODE, '"><b>'), /id: Expected letters/],
      [block('Numdoku', CODE.slice(0, -1), 'a1'), /cut short or mistyped/],
      [block('Numdoku'), /no puzzle/],
      [`> ::: js Numdoku\n> ${CODE}`, /not closed/],
      [`- ::: js Numdoku\n  ${CODE}`, /not closed/],
      [`::: js Numdoku\n${CODE}\n\n${PUBLISHED}`, /not closed/],
    ];
    for (const [text, message] of BAD) {
      test(`a bad block fails with its line, or shows in place: ${message.source}`, () => {
        const article = `# Title\n\n${text}\n\nAfter\n\n${PUBLISHED}`;
        assert.throws(() => render(article), { line: 3, message });
        const html = render(article, { errors: 'show' });
        assert.match(html, /<p role="alert">Puzzle block at line 3: /);
        assert.doesNotMatch(html, /<b>/);
        assert.ok(html.endsWith(`<p>After</p>${TAG}`), html);
      });
    }

    test('a block that never closes loses none of the article', () => {
      assert.match(render(`::: js Numdoku\n${CODE}\n\nAfter\n`, { errors: 'show' }), /not closed.*After/s);
    });

    test('a misspelt choice of errors is refused', () => {
      assert.throws(() => render('', { errors: 'inline' }), /"throw" or "show"/);
    });
  });
}
