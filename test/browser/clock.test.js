import { expect } from '@open-wc/testing';
import { calcudoku3 as game, movesOf } from '../fixtures.js';
import { isShown, play, until } from './player.js';

const MINUTE = 60_000;
const [first, ...rest] = movesOf(game);

describe('the clock', () => {
  // Time is skipped rather than waited for, in steps so large that a slow machine cannot blur them.
  const real = { date: Date.now, performance: performance.now.bind(performance) };
  let skipped = 0;
  const skipMinutes = (count) => (skipped += count * MINUTE);
  before(() => {
    Date.now = () => real.date() + skipped;
    performance.now = () => real.performance() + skipped;
  });
  after(() => {
    Date.now = real.date;
    performance.now = real.performance;
  });

  function setTabHidden(hidden) {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    Object.defineProperty(document, 'visibilityState', { value: hidden ? 'hidden' : 'visible', configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }

  async function minutesToSolve(player) {
    await player.enter(first, ...rest);
    return Math.floor(player.heard.solved[0].detail.elapsedMs / MINUTE);
  }

  it('rests until the first click, which also selects', async () => {
    const player = await play(game);
    skipMinutes(5);
    expect(player.heard.start).to.have.length(0);
    await player.select(0, 1);
    expect(player.marked('selected')).to.equal('01');
    skipMinutes(2);
    await until(() => /\b0?2:\d\d/.test(player.text('clock')), 'the clock shows two minutes');
    expect(await minutesToSolve(player)).to.equal(2);
    expect(player.heard.start).to.have.length(1);
  });

  it('runs unasked with autoplay, and takes no focus', async () => {
    const player = await play(game, { autoplay: '' });
    await until(() => player.heard.start.length, 'doku-start');
    expect(document.activeElement === document.body).to.equal(true);
    skipMinutes(3);
    expect(await minutesToSolve(player)).to.equal(3);
  });

  it('waits with autoplay until the board is on screen, and does not scroll to it', async () => {
    scrollTo(0, 0);
    const player = await play(game, { autoplay: '', style: 'margin-top: 300vh' });
    await player.settle();
    expect([player.heard.start.length, scrollY]).to.eql([0, 0]);
    player.element.scrollIntoView();
    await until(() => player.heard.start.length, 'doku-start');
  });

  it('stops between Pause and Resume', async () => {
    const player = await play(game);
    await player.select(0, 1);
    skipMinutes(1);
    await player.use('Pause');
    skipMinutes(10);
    await player.use('Resume');
    skipMinutes(1);
    expect(await minutesToSolve(player)).to.equal(2);
  });

  it('stops while the tab is hidden', async () => {
    const player = await play(game);
    await player.select(0, 1);
    setTabHidden(true);
    skipMinutes(10);
    setTabHidden(false);
    skipMinutes(1);
    expect(await minutesToSolve(player)).to.equal(1);
  });

  it('is not lowered by Undo', async () => {
    const player = await play(game);
    await player.select(0, 1);
    skipMinutes(1);
    await player.enter(first);
    skipMinutes(1);
    await player.use('Undo');
    expect(await minutesToSolve(player)).to.equal(2);
  });

  it('can be hidden, and goes on counting', async () => {
    const player = await play(game);
    await player.select(0, 1);
    await player.use('Show clock');
    expect(isShown(player.part('clock'))).to.equal(false);
    skipMinutes(1);
    await player.use('Show clock');
    expect(isShown(player.part('clock'))).to.equal(true);
    expect(await minutesToSolve(player)).to.equal(1);
  });
});
