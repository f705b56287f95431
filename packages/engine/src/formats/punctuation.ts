const OPENING = /^[([*`"'“‘«¿¡•>\s-]+/;
/** It starts only where a run does, so a long run is read once. */
const CLOSING = /(?<![.,;:!?…。)\]*`"'”’»\s])[.,;:!?…。)\]*`"'”’»\s]+$/;

/** A code or an ID without the punctuation of the sentence or the list that it was copied from. */
export const unpunctuated = (text: string): string => text.replace(OPENING, '').replace(CLOSING, '');
