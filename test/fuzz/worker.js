// Feeds one parser. Each input is first sent to the test, which can then name it if this thread hangs or dies.
import assert from 'node:assert/strict';
import { parentPort, workerData } from 'node:worker_threads';
import { mutateData, mutateText, shaped, swellings } from './inputs.js';
import { randomFrom, SCALE, SEED } from './random.js';
import { TARGETS } from './targets.js';

const MUTATIONS = 1500 * SCALE;

/** Sixteen times the text takes 16 times as long if the work is linear, and 256 times if it is quadratic. */
const SHRINK = 16;
const MOST_GROWTH = 80;
/** Below this, a time is noise. */
const FLOOR_MS = 100;
/** One fault shows in many inputs, so the run stops early. */
const MOST_FAULTS = 5;

const { samples, check, isData, shapes = [] } = TARGETS[workerData];
const random = randomFrom(SEED);
const faults = new Map();
const counts = { inputs: 0, accepted: 0 };

const brief = (text) => JSON.stringify(text.replace(/(.{1,16}?)\1{30,}/gs, '«$1»…').slice(0, 700));

/** Returns the processor time that the input took, which unlike the clock does not count other programs. */
function feed(text) {
  parentPort.postMessage({ input: text });
  const start = process.cpuUsage();
  counts.inputs++;
  try {
    counts.accepted += check(text);
  } catch (error) {
    const [cause] = error.message.split('\n');
    if (!faults.has(cause)) faults.set(cause, `${error.stack}\n${brief(text)}`);
  }
  return process.cpuUsage(start).user / 1000;
}

function checkGrowth(swollen) {
  if (faults.size >= MOST_FAULTS) return;
  const text = swollen(1);
  const long = feed(text);
  if (long < FLOOR_MS) return;
  const short = feed(swollen(1 / SHRINK));
  const most = Math.max(FLOOR_MS, short * MOST_GROWTH);
  // A second try tells a slow input from a pause to collect garbage.
  if (long > most && feed(text) > most) {
    faults.set(text, `${Math.round(long)} ms, against ${short} ms for 1/${SHRINK} of it: ${brief(text)}`);
  }
}

for (const sample of samples) assert.ok(check(sample), `a good sample is refused: ${sample}`);

for (let left = MUTATIONS; left-- && faults.size < MOST_FAULTS;) {
  feed((isData && left % 2 ? mutateData : mutateText)(random.pick(samples), random));
}

for (const pattern of shapes) checkGrowth(shaped(pattern));

for (const sample of samples) {
  const inner = Array.from({ length: Math.ceil(Math.sqrt(SCALE)) }, () => random.below(sample.length));
  for (const swollen of swellings(sample, [0, ...inner, sample.length])) checkGrowth(swollen);
}

parentPort.postMessage({ result: { ...counts, faults: [...faults.values()] } });
