export type { Grid } from '../../core/src/grid.js';
export type { Save } from '../../core/src/save.js';
export type { HintResult } from './assists.js';
export type { Clock } from './clock.js';
export type { DokuEvents } from './events.js';
export type { Advice, Finding, Source } from './source.js';
