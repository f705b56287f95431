import { inSlices } from '../../board/src/source.js';
import { PuzzleError } from '../../core/src/error.js';
import { toGrid } from '../../core/src/grid.js';
import { fill } from '../../core/src/messages.js';
import type { Puzzle } from '../../engine/src/kinds.js';
import { parsePuzzle } from '../../engine/src/parse.js';
import { describeProof, MAX_NAMED } from '../../engine/src/proof-words.js';
import { type Proof, proving } from '../../engine/src/proof.js';
import { type Draft, gapsIn, modelIn, solutionIn } from './draft.js';
import { findFixes, type Fix, repairIn } from './fixes.js';

/** What is known of a draft so far. */
export interface Report {
  tone: 'open' | 'sound' | 'doubtful' | 'broken';
  /** The verdict, then a line for each finding. */
  lines: string[];
  /** The checked puzzle, if the draft is one. */
  puzzle?: Puzzle;
  proof?: Proof;
  fixes?: Fix[];
}

/** What can be said at once, before any search. */
export function firstReport(draft: Draft): Report {
  const gaps = gapsIn(draft);
  if (gaps.length) return { tone: 'open', lines: ['Not finished yet.', ...gaps.map(({ text }) => text)] };
  try {
    return { tone: 'open', lines: ['Checking…'], puzzle: parsePuzzle(draft.puzzle) };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { tone: 'broken', lines: ['Not a puzzle yet.', fill(error.template, error.details)] };
  }
}

const toneOf = (proof: Proof): Report['tone'] =>
  proof.status === 'none' ? 'broken' : proof.status === 'unique' && !proof.stop ? 'sound' : 'doubtful';

/** The last line lists the suggested givens. Many are easier to read on the board. */
function linesOf(proof: Proof): string[] {
  const lines = describeProof(proof);
  const count = repairIn(proof)?.givens.length ?? 0;
  return count > MAX_NAMED
    ? lines.with(-1, `It would take the ${count} givens shown on the board, or more clues.`)
    : lines;
}

/** Runs the proof in slices. It is rejected once it is no longer wanted. */
export async function fullReport(draft: Draft, puzzle: Puzzle, isWanted: () => boolean): Promise<Report> {
  const solution = solutionIn(draft);
  const intended = solution && toGrid(solution, modelIn(draft).layout.size);
  const proof = await inSlices(proving(puzzle, { intended }), isWanted);
  const fixes = proof.status === 'none' ? await inSlices(findFixes(draft, proof.suspects), isWanted) : [];
  return { tone: toneOf(proof), lines: linesOf(proof), puzzle, proof, fixes };
}
