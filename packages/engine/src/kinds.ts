import type { EditorKind } from '../../core/src/editor-kind.js';
import { createFinder } from '../../core/src/finder.js';
import { LIST } from './list.js';

export type Puzzle = ReturnType<(typeof LIST)[number]['read']>;

export const KINDS = LIST as readonly EditorKind<Puzzle>[];

export const { kindNamed, kindOf } = createFinder(KINDS);

/** Operators belong to cages, so only a kind that has those can be generated with a choice of them. */
export const takesOperators = ({ keys }: EditorKind<Puzzle>): boolean => keys.includes('cages');
