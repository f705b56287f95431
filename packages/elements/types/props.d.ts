import type { LitElement } from 'lit';
import type { DokuEvents } from '../../board/src/events.js';
import type { BoardProperties } from '../../board/src/properties.js';
// Only its type: the tag itself comes from `doku-elements/daily`.
import type { DokuDaily } from '../../daily/src/define.js';

type Tags = HTMLElementTagNameMap;

type Ours = BoardProperties<object> | DokuDaily;

/** The name of each board's tag, and the Daily's. */
export type DokuTag = { [Tag in keyof Tags]: Tags[Tag] extends Ours ? Tag : never }[keyof Tags];

type OwnKey<Board> = Exclude<keyof Board, keyof LitElement | 'grid' | 'solved' | 'assists'>;
type Settable<Board> = {
  [Key in OwnKey<Board> as Board[Key] extends (...args: never) => unknown ? never : Key]?: Board[Key];
};

/** The attributes whose properties have other names. */
type Hyphenated<Tag> = { [Name in Tag extends 'doku-daily' ? 'sign-in-url' : 'reveal-after']?: string | null };

/** What a template may set on a tag. */
export type Props<Tag extends DokuTag> = Settable<Tags[Tag]> & Hyphenated<Tag>;

/** React and Svelte listen for a custom event under `on` and its exact name. */
export type Listeners = { [Name in keyof DokuEvents as `on${Name}`]?: (event: DokuEvents[Name]) => void };
