import { html, nothing, type TemplateResult } from 'lit';
import type { EditorKind } from '../../core/src/editor-kind.js';
import { difficultiesAt, generatePuzzle } from '../../core/src/generate.js';
import type { Difficulty } from '../../core/src/grade.js';
import { capitalised } from '../../core/src/wording.js';
import type { Work } from '../../core/src/work.js';
import { KINDS, kindNamed, type Puzzle } from '../../engine/src/kinds.js';
import { choice } from './panel.js';

const nameOf = (type: string): string => kindNamed(type).drawing.name;

/** A choice of puzzle, size and difficulty that can always be made. */
export class Recipe {
  private type: string;
  size = 4;
  private difficulty: Difficulty = 'medium';
  private readonly kinds: EditorKind<Puzzle>[];

  /** @param byHand Offers what can be drawn, in place of what can be generated. */
  constructor(
    private readonly changed: () => void,
    private readonly byHand = false,
  ) {
    this.kinds = KINDS.filter(({ editing }) => editing || !byHand);
    this.type = this.kinds[0].name;
  }

  get kind(): EditorKind<Puzzle> {
    return kindNamed(this.type);
  }

  private get sizes(): number[] {
    return (this.byHand ? this.kind.editing! : this.kind.maker).sizes;
  }

  private set(change: { type?: string; size?: number; difficulty?: Difficulty }): void {
    Object.assign(this, change);
    if (!this.sizes.includes(this.size)) this.size = this.kind.maker.usualSize;
    const difficulties = difficultiesAt(this.kind, this.size);
    if (!difficulties.includes(this.difficulty)) this.difficulty = difficulties.at(-1)!;
    this.changed();
  }

  make(): Work<Puzzle> {
    return generatePuzzle(this.kind, { size: this.size, difficulty: this.difficulty });
  }

  private renderDifficulty(): TemplateResult {
    return choice(
      'Difficulty',
      difficultiesAt(this.kind, this.size),
      this.difficulty,
      (difficulty) => this.set({ difficulty }),
      capitalised,
    );
  }

  render(): TemplateResult {
    const types = this.kinds.map(({ name }) => name);
    return html`<div class="fields recipe">
      ${choice('Puzzle', types, this.type, (type) => this.set({ type }), nameOf)}
      ${choice(
        'Size',
        this.sizes,
        this.size,
        (size) => this.set({ size }),
        (size) => `${size}×${size}`,
      )}
      ${this.byHand ? nothing : this.renderDifficulty()}
    </div>`;
  }
}
